import type { Move } from "../../../wasm/workspace.js";
import type { enResults } from "../en/results.js";
import { quoted } from "./messages.js";

function clause({ by, names, from, to }: Move): string {
  const [name, before, after] = [names, from, to].map((each) => each.map(quoted).join("、"));
  if (by === "group") return `${name}取${after}而非${before}时`;
  return `${name}每高${{ unit: " 1", deviation: "一个标准差", percent: " 1%" }[by]}`;
}

export const zhResults: typeof enResults = {
  sums: { total: "总", model: "回归", residual: "残差" },
  abbreviated: (abbreviation, word) => `${abbreviation}（${word}）`,
  runInTitle: (title) => `${title}：`,
  betweenSentences: "",
  symbols: {
    smaller: "简化",
    larger: "完整",
    previous: "前一行",
    level: "置信水平",
    adjusted: "调整",
    elasticity: "E",
    pValue: "p值",
    total: "总",
    model: "回归",
    residual: "残差",
  },
  undefinedBecause: (reason) => `无定义：${reason}。`,
  effect: ({ move, second, othersAreHeld, y, of, size, sign }) => {
    const when = `${othersAreHeld ? "其他自变量相同时，" : ""}${clause(move)}`;
    const change = sign === 0 ? "不变" : `${sign > 0 ? "高" : "低"} ${size}`;
    if (second)
      return `${when}，${quoted(y)}的预测值有一个变化量。${clause(second)}，这个变化量本身${change}：这就是交互作用。`;
    const what = { mean: "平均", median: "的中位数", prediction: "的预测值" }[of];
    return `${when}，${quoted(y)}${what}${change}。`;
  },
  predicted: (response) => `${response} 的预测值`,
  flatMeaning: (predictor, response) =>
    `回归直线是水平的：这些数据未显示${quoted(predictor)}与${quoted(response)}之间有线性关联。`,
  rSquaredMeaning: (percent, response, intercept) =>
    `模型解释了${quoted(response)}围绕${intercept ? "均值" : "零"}的变异的 ${percent}%。`,
  roundedApart: "各数分别四舍五入，因此末位略有出入。",
  coefficients: {
    title: "回归系数",
    term: "项",
    intercept: "截距",
    estimate: "估计值",
    stdError: "标准误",
    lower: (percent) => `${percent}% 下限`,
    upper: (percent) => `${percent}% 上限`,
    significance: "显著性",
    codes: "双侧 p 值：*** 不超过 0.001，** 不超过 0.01，* 不超过 0.05，. 不超过 0.1。",
  },
  anova: {
    title: "方差分析",
    source: "来源",
    rows: { model: "回归", residual: "残差", total: "总计" },
    df: "自由度",
    ss: "平方和",
    ms: "均方",
  },
  breakdown: {
    title: "逐行分解平方和",
    row: "行",
    mean: "均值",
    fitted: "拟合值",
    residual: "残差",
    sum: "合计",
  },
};
