// Chinese words for a first result: its tables, and what a coefficient and R² mean.
import type { Move } from "../../../wasm/workspace.js";
import { listed } from "../../phrasing/phrasing.js";
import type { enResults } from "../en/results.js";
import { named, quoted } from "./messages.js";

/** Names a group by its categories, as in "土壤为“黏土”的一组". */
const group = (names: string[], levels: string[]): string =>
  `${names.map((name, i) => named`${name}为${quoted(levels[i] ?? "")}`).join("且")}的一组`;

function clause({ by, names, from, to }: Move): string {
  if (by === "group") return named`${group(names, to)}与${group(names, from)}相比`;
  return named`${names[0]}每增加 1${{ unit: " 个单位", deviation: " 个标准差", percent: "%" }[by]}`;
}

export const zhResults: typeof enResults = {
  sums: { total: "总平方和", model: "回归平方和", residual: "残差平方和" },
  abbreviated: (abbreviation, word) => `${abbreviation}（${word}）`,
  runInTitle: (title) => `${title}：`,
  betweenSentences: "",
  betweenItems: "、",
  nameList: (names) => listed(names, "、"),
  symbols: {
    smaller: "简化",
    larger: "全",
    previous: "前一行",
    level: "置信水平",
    adjusted: "调整",
    elasticity: "E",
    pValue: "P 值",
    total: "总",
    model: "回归",
    residual: "残差",
  },
  undefinedBecause: (reason) => `无法计算：${reason}。`,
  effect: ({ move, second, othersAreHeld, y, of, size, sign }) => {
    const held = othersAreHeld ? "在其他自变量不变的条件下，" : "";
    // Two groups are compared by "higher" and "lower", while a number "increases" or "decreases".
    const [same, up, down] =
      (second ?? move).by === "group" ? ["相同", "高", "低"] : ["不变", "增加", "减少"];
    const change =
      sign === 0 ? same : `${sign > 0 ? up : down} ${size}${of === "median" ? "" : " 个单位"}`;
    if (second) {
      const [first, it] =
        move.by === "group"
          ? [
              named`${group(move.names, move.to)}与${group(move.names, move.from)}的${y}预测值之差`,
              "差值",
            ]
          : [named`${clause(move)}时${y}预测值的变化量`, "变化量"];
      return named`先考察${first}。交互项的系数表示：${held}${clause(second)}，这一${it}${change}。`;
    }
    const what = {
      mean: sign === 0 ? "的均值" : "平均",
      median: "的中位数",
      prediction: "的预测值",
    }[of];
    return named`${held}${clause(move)}，${y}${what}${change}。`;
  },
  predicted: (response) => named`${response}的预测值`,
  flatMeaning: (predictor, response) =>
    named`回归直线是水平的，说明在样本数据中，${predictor}与${response}之间没有线性相关关系。`,
  rSquaredMeaning: (percent, response, intercept) =>
    named`${intercept ? "" : "模型不含截距，因此变差从 0 算起。"}在${response}的总变差中，有 ${percent}% 可以由回归方程解释。`,
  roundedApart: "由于各数值分别作了四舍五入，等式两边的末位数字略有出入。",
  coefficients: {
    title: "回归系数",
    term: "项",
    intercept: "截距",
    estimate: "估计值",
    stdError: "标准误",
    lower: (percent) => `${percent}% 下限`,
    upper: (percent) => `${percent}% 上限`,
    significance: "显著性",
    codes:
      "显著性标记（双侧检验）：*** 表示 P ≤ 0.001，** 表示 P ≤ 0.01，* 表示 P ≤ 0.05，“.”表示 P ≤ 0.1。",
  },
  anova: {
    title: "方差分析表",
    source: "来源",
    rows: { model: "回归", residual: "残差", total: "总计" },
    df: "自由度",
    ss: "平方和",
    ms: "均方",
  },
  breakdown: {
    title: "平方和计算表",
    row: "行",
    mean: "均值",
    fitted: "拟合值",
    residual: "残差",
    sum: "合计",
  },
};
