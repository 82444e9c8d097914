// `npm run fuzz -- table|formula|given [seconds]`: runs libFuzzer on one of the core's parsers. The
// corpus is kept under build/fuzz between runs.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./compile.mjs";
import { install, toolchainEnv } from "./install.mjs";
import { fail, root, run } from "./process.mjs";

// The starting inputs for each target. The table fuzzer uses an input's first byte to choose
// reading options, and "0" chooses none.
/** @type {Record<string, string[]>} */
const seeds = {
  table: [
    'Title\n\n"a",b,c\n"1,5",$2.50,2021-03-14 10:00:00+03:00\n(3),−4e2,5 Jan 2021\nTotal,1,2\n',
    "sep=;\na;b\n(h);%\n1.250,5;12 %\n2×10⁻³;#N/A\n",
    "> d\n##    a b\n## 1  1 2\n## 2  3 4\n##    c\n## 1  5\n## 2  6\n",
    "        a  b c\nNew Y   1    2\nRome    3  4 5\nOslo    6  7 8\n",
    "x <- c(1:3, NA)\nd = data.frame(y = x, 'z': np.array([1, 2, 3, 4]))\n",
    "x: 1, 2, 3\ny：4，5，6\n",
    "[(1, 2), (3; 4)]",
    "1,2 2,4 3,5\nFind y when x = 4.",
    "Age, x 1,5 2 3\ny 4 5 6\n\nAge, x 7\ny 8\n",
    "x\ny\n1 g\n0:30\n2 g\n1:45\n-\n2:00\n",
    "Table 1\nTown name x (m) y Town name x (m) y\nNew York 1 2 Rome 3 4\nLa Paz 5 6\n7\nPage 2\n",
    "x,y,,,\n2020Q1,TRUE,,b,3\n2003-04,F,,,\n5°C,1,,,\n6,7,,,\n",
    "\\begin{tabular}{cc} \\multicolumn{2}{c}{$x$} \\\\ 1 & 2\\% \\\\ % a\n\\end{tabular}",
    "x = [[1], [2]]\ny = factor(c(3, 4))\nX = sm.add_constant(x)\nsm.OLS(y, X).fit()\nlm(y ~ x, d)",
    "Pay in 2019. Use pay as the response.\nNo. Annual pay age xy\n1 41 500 2 4\n2 38 000 3 9\n3 52 750 5 25\n\n132 250 10 38\nMean 44 083 3.3\n(a) Find 2 of 3.",
    "d,a,b\n20210129,1,2\n20210130,2,5\nSubtotal,3,7\n20210131,4,1\n20210201,4,3\nTotal,11,11\nSD,1.5,1.7",
    "df = pd.DataFrame({'h': [2, 3], 's': [5, 6]})\nz = df; df['k'] = df.h * 2\nsmf.ols('s ~ h', df)\ndf.loc[1] = 0",
    "| x | 1 | 2 | 3 |\n|-|-|-|-|\n| y | 03/04/21 | 14.03.2021 | 2021年3月4日 |\n",
  ].map((text) => `0${text}`),
  formula: [
    "log(y, base = 2) ~ . - g + I(a^-2.5 * `my c` / pi) - 1",
    "sqrt(y) ~ (a + b)^2 + a:exp(b) + a/abs(b) * log10(a) + 0",
    'scale(y) ~ poly(a, 2, raw = TRUE) * relevel(g, ref = "v") + factor(b):I(a - mean(a))',
    "> fit <- summary(lm(d$y ~ d[['a']] + df['b'], data.frame(a, b = b), weights = NULL)) # m",
    `print(smf.ols('np.log(y) ~ C(g, Treatment("v")) + np.power(Q("my c"), 2)', df).fit().params)`,
    "eststo m: qui reg y a-b ib2.a##c.(a b) c.a#c.a b* /// \n, nocons vce(ols) // m",
    "reg y ibn.g if a ~= 1 [aw=b], robust",
    "E(ln ŷᵢ | a) = β̂₀ + β₁aᵢ − β₂·a²b + c_3 ln b + k/(a + 1) + 𝛽4 my c + εᵢ",
  ],
  given: [
    "n=6, sumX=17, sumY=486, sumXX=59, sumXY=1432, sumYY=39682, x1=3/2, level=90%",
    "dfModel=2; n=24; SST=9e2; msResidual=1,5; b2=-1; p2=0.04; aic=3\nterm[1]=a\nconstant=no",
    "Estimate Std. Error t value Pr(>|t|)\n(Intercept) 6.6 2.8 ? < 2e-16 ***\nx 5.07 0.92 5.5 0.005\n---\nResidual standard error: 3.032 on 4\nF-statistic: 30.38 on 1 and 4 DF, p-value: 0.005288",
    "Source df SS MS F\nRegression 1 279.2 ? (a)\nError ___ A\nTotal 5 316\nH1: β1 > 1, r<0",
    "| Source | df | Adj SS | MS |\n|-|-|-|-|\n| a | 1 | | 3 |\n| b | 2 | 8 | |\n| Error | 9 | | 2 |",
    "Model\t\tUnstandardized Coefficients\t\tt\tSig.\n\t\tB\tStd. Error\n1\t(Constant)\t-1.8\t.16\t\t.000b\n\tx\t.076\t\t3.4\t<.001",
    "Source |  SS  df  MS  Number of obs = 1,129\n---+--- F(1,30) = 76.5\n Model | 808.8  1  ?\n y | Coef. t [95% Conf. Interval]\n _cons | 2 3 .1 4",
    "Наблюдения\t32\n\tКоэффициенты\tНижние 95%\tВерхние 99,0%\nY-пересечение\t0\t#Н/Д\nПеременная X 1\t-5,3\t-6,4\t",
    "The regression equation is\ny = - 17.6 + 3.93 x\n + ? z\nS  R-sq\n2.5  82.6%\nSource\tDF\tSum of\nSquares\nModel\t1\t8",
    "LinRegTTest\ny=ax+b\nβ>0 and ρ>0\nt=2.69\np=.027\ndf=4\na=8.5\nb=?",
    "Dep. Variable: y R-squared: 0.65\nAIC: 417.2\n coef z [0.025 0.975]\nconst 1 2 0 3\nCovariance Type: HC3",
    "term[1]=my x\nH₀: β₁ ≤ 1 1/2 (none) vs Ha: -2*my x < 1 000,5, n=6\nHypothesis: slope = 3½; b1=5, se1=1",
    "For a sample of 25, x̄ = 52 and r ≈ 0.6. 已知sx=2。\n(a) Test whether b1 = 0 when x = 4.",
    "  Dependent variable:\n   y\nx 5.07***\n (0.92)\nConstant 66.6\n (2.88)\nN 6\nt statistics in parentheses",
    "Adjusted R\nSquare 0.85\nSignificance\ndf SS MS F F\nRegression 1 279.2 Q1 30.7 (ii)\nResidual 4 36.8 A = ?\nTotal 5 316",
    "Res.Df RSS Df F\n1 22 300\n2 20 200 ? ?\nSSR_r=300, Σx²=4, x̄=2, y=3, a=1",
  ],
};

const [target = "", seconds = "600"] = process.argv.slice(2);
if (!Object.hasOwn(seeds, target)) fail("name a target: table, formula or given");
install();
compile("native", [`fuzz_${target}`]);
const corpus = join(root, "build/fuzz", target);
mkdirSync(corpus, { recursive: true });
for (const [i, seed] of (seeds[target] ?? []).entries())
  writeFileSync(join(corpus, `seed-${i}`), seed);
const options = [
  `-max_total_time=${seconds}`,
  "-timeout=20",
  "-max_len=1000",
  `-artifact_prefix=${corpus}-`,
];
run(join(root, "build/native", `fuzz_${target}`), [...options, corpus], toolchainEnv);
