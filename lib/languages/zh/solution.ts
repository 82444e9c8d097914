import { letter, prose } from "../../maths/maths.js";
import type { Conditions } from "../../phrasing/effect.js";
import type { Subject, TestOutcome } from "../../phrasing/subject.js";
import {
  adjustment,
  errorVariance,
  residualDf,
  sampleVariance,
  trueSpread,
  varianceOfRow,
} from "../../phrasing/theory.js";
import type { enMeanings, enSolution } from "../en/solution.js";
import { quoted as q } from "./messages.js";
import { coefficientName } from "./steps.js";

const several = ({ shape }: Subject): boolean => shape === "line" || shape === "matrix";

export const zhSolution: typeof enSolution = {
  title: (formula) => `详细解答：${formula}`,
  headings: {
    why: "为什么用最小二乘法",
    coefficients: "回归系数",
    residuals: "拟合值与残差",
    squares: "平方和",
    errors: "误差的大小",
    precision: "系数的精度",
    tests: "系数的显著性检验",
    intervals: "置信区间",
    fit: "拟合优度",
    fTest: "模型的整体检验",
    meaning: "结果的含义",
  },
  opening: (s, n, legend) =>
    prose`数据共 ${n} 行。在第 ${letter("i")} 行中，${s.symbol("y")} 表示${q(s.y)}${legend.flatMap(([symbol, name]) => prose`，${symbol} 表示${q(name)}`)}。数字只在显示时才四舍五入。`,
  criterion: (s) =>
    prose`任何一${s.shape === "mean" ? "个数" : "条直线"}都会与各点有偏差。把偏差平方，使正负不致抵消，再求和，得到残差平方和。最小二乘法选取使它最小的系数：`,
  matrixCriterion: (s) =>
    prose`把各自变量按列排成矩阵 ${letter("X")}${s.intercept ? "，并在最前面加一列 1 对应截距" : ""}。最小二乘法选取使残差平方和最小的系数：`,
  derivatives: (s) =>
    `这个和的图像像一只碗。在碗底，它对${several(s) ? "每个系数的偏导数都" : "系数的导数"}为零：`,
  normalEquations: (s) => `两边除以 −2 并整理，得到正规方程${several(s) ? "组" : ""}：`,
  withOurNumbers: "代入本题数据的各项和：",
  solving: (s) =>
    prose`由第一个方程解出 ${s.symbol("estimate", { term: 0 })}，代入第二个方程。此后只需要两个均值以及 ${s.symbol("sxx")} 和 ${s.symbol("sxy")}。`,
  inverting: (vector, solved) =>
    prose`正规方程组两边左乘逆矩阵，得 ${vector} 等于 ${solved}。下面用 ${letter("c")} 表示逆矩阵的元素。`,
  otherTerms: "其余系数同理可得。",
  deviationTable: "离差与乘积",
  rawTable: "平方与乘积",
  theLine: "因此，回归方程为",
  everyRow: "对每一行做同样的计算：",
  expanding: (s) =>
    `两部分为什么正好加成总和？每个观测值到${s.intercept ? "均值" : "零"}的离差都是回归部分加残差，而和的平方展开后有三项：`,
  crossColumn:
    "所以就单独一行而言，两个平方之和不一定等于总离差平方，差额就是交叉项。但正规方程保证了交叉项之和为零。",
  withoutIntercept: (s) =>
    s.intercept
      ? "这依赖于截距，它使残差之和为 0。没有截距时，只有把离差从 0 而不是从均值算起，分解才成立，R² 的含义也随之改变。"
      : s.spansConstant
        ? "这些列加起来是常数，所以残差之和为 0，与有截距时一样。不过只要公式里没有截距，离差就和 R 一样从 0 算起。"
        : "没有截距时，残差之和不一定为 0，按到均值的离差分解就不成立。因此这里的离差从 0 算起。",
  assumptions: (s) =>
    prose`到目前为止都只是代数运算。以下假定每个${q(s.y)}等于真实的线性关系加上随机误差，各误差均值为 0 且相互独立。${s.robust ? prose`稳健标准误允许方差任意不同，但 ${letter("s")}、F 和预测区间仍` : "这里还"}假定${s.precisions ? "每行误差的方差为" : "各误差具有相同的方差"} ${varianceOfRow(s)}。检验和区间还假定误差服从正态分布；样本量大时，这一点不那么重要。下面 ${letter("p")} 表示自变量的个数，${letter("ε")} 表示误差，各个 ${letter("β")} 是系数所估计的真值：`,
  whyUnbiased: (s) =>
    prose`为什么不除以 ${letter("n")}？拟合本来就是为贴近这些点而选的，所以残差比真实误差偏小。每个正规方程都给残差加上一个约束，${s.robust ? "在上述方差假定下，" : ""}${s.precisions ? "加权" : ""}残差平方和的期望是 ${errorVariance} 的 ${residualDf(s)} 倍。因此除以 ${residualDf(s)} 才使 ${sampleVariance} 成为无偏估计。`,
  covariance: "逆矩阵乘以残差均方，就是系数估计量的协方差矩阵：",
  whyT: (s) =>
    s.robust
      ? prose`真实系数有没有可能是 0？把估计值与其稳健标准误之比，同自由度为 ${residualDf(s)} 的 t 分布相比较。这是一种近似，样本量越大越准确。`
      : prose`真实系数有没有可能是 0？估计量是各因变量观测值的加权和，所以服从正态分布。其标准误用 ${letter("s")} 代替了未知的 ${trueSpread}，这份额外的不确定性使二者之比服从自由度为 ${residualDf(s)} 的 t 分布。`,
  whyAdjusted: (s) =>
    prose`每增加一个自变量，即使毫无用处，残差平方和也会略有下降。调整的做法是把未被解释的比例乘以 ${adjustment(s)}，它大于 1，所以除非完全拟合，调整后的 R² 总小于 R²。`,
  whyF: prose`假如所有自变量都不起作用，且误差符合假定，两个均方就是同一个 ${errorVariance} 的两个独立估计。这样两个估计之比服从 F 分布，通常接近 1。`,
  laws: { t: "t 分布。", f: "F 分布。", chiSquared: "χ² 分布。" },
  tailPicture: (cut, side, inView) => {
    const where = { both: `±${cut} 以外`, below: `${cut} 以左`, above: `${cut} 以右` }[side];
    return inView ? `阴影为 ${where}的区域。` : `${where}的区域太远、太薄，无法画出。`;
  },
  statisticMarked: "三角形标出统计量的位置。",
  asDate: (date) => `日期按自 1970-01-01 起的天数计算。该值对应的日期是 ${date}。`,
  digitsLost: "此公式中相互抵消的位数超过了能显示的位数。结果是用更高的精度算出的。",
  aboutWeights: (by, frequencies) =>
    `每一行都有取自 ${by} 的权重 w，并按此权重计入每个求和；矩阵 W 的对角线上是各权重。${
      frequencies
        ? "这里的权重是观测的个数，所以 n 是权重之和。"
        : "这里的权重表示精度：该行误差的方差视为 σ²/w。"
    }`,
  withDiagnostics: "包含诊断",
};

const atLevel = ({ p, alpha, rejects }: TestOutcome): string =>
  `p 值为 ${p}，在 ${alpha}% 的显著性水平下，${rejects ? "有" : "没有足够的"}证据表明`;

const where = (conditions: Conditions): string =>
  conditions.map(([name, value]) => `${q(name)}为 ${value}`).join("、");

export const zhMeanings: typeof enMeanings = {
  holdsWhere: (conditions) => `这在${where(conditions)} 时成立。`,
  predicts: (s, conditions, value) => `当${where(conditions)} 时，模型预测${q(s.y)}为 ${value}。`,
  onlyNear: "只有当数据接近这个位置时，这个值才有实际意义。",
  mean: (s, value) => `${q(s.y)}的均值估计为 ${value}。`,
  throughOrigin: (y) => `模型被限定经过原点，因此系数既反映趋势，也反映${q(y)}的总体水平。`,
  interval: (s, lower, upper) =>
    `在 ${s.percent}% 的置信水平下，${coefficientName(s)}的真值介于 ${lower} 和 ${upper} 之间。`,
  tTest: (s, verdict, { is, x, givenOthers }) =>
    `${atLevel(verdict)}${givenOthers ? "在控制其他自变量后，" : ""}${
      {
        coefficient: `${coefficientName(s)}不等于 0`,
        association: `${q(x)}与${q(s.y)}有关联`,
        difference: `这两组的${q(s.y)}均值不同`,
      }[is]
    }。${verdict.rejects ? "" : "这并不证明该系数等于 0。"}`,
  sigma: (s, size) =>
    s.precisions
      ? `对权重为 w 的一行，${q(s.y)}的预测通常相差约 ${size} 除以 √w。`
      : `对${q(s.y)}的预测通常相差约 ${size}。`,
  fTest: (s, verdict) =>
    `F 检验把模型与“每一行都用${s.intercept ? "均值" : "零"}预测”相比较。${atLevel(verdict)}模型对${q(s.y)}的预测更好。`,
  notCause: "以上都是关联。仅凭这些，不能说明存在因果关系。",
};
