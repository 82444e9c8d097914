import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enDecisions } from "../en/decisions.js";

export const zhDecisions: typeof enDecisions = {
  decisions: {
    title: "查表检验",
    test: "检验",
    of: "检验对象",
    correlation: "相关系数 ρ",
    model: "回归方程整体（F 检验）",
    alternative: "备择假设",
    alternatives: { twoSided: "≠ 0（双侧）", greater: "> 0", less: "< 0" },
    alpha: "显著性水平 α",
    allZero: (intercept) => (intercept ? "除截距外的系数全为 0" : "系数全为 0"),
    notAll: "至少有一个不成立",
    statistic: "统计量",
    df: "自由度",
    critical: "临界值",
    criticalR: "r 的临界值",
    decision: "结论",
    inBrief: (rejects) => (rejects ? "拒绝 H₀" : "不拒绝 H₀"),
    verdict: (comparison, rejects, alpha) =>
      `${comparison}，所以在 α = ${alpha} 下${rejects ? "" : "不"}拒绝 H₀。`,
    atLevel: (alpha) => `α = ${alpha}。`,
    classical: "ρ 的检验和方程整体的检验不使用稳健标准误。",
    own: "其他假设",
  },
  joint: {
    title: "系数的联合置信区间",
    count: "需同时成立的区间个数",
    multiplier: "乘数",
    note: (count, percent) =>
      `按 Bonferroni 方法，事先选定的任意 ${count} 个区间同时成立的置信水平不低于 ${percent}%。`,
  },
};

export const zhDecisionsSteps = {
  decisionCritical: () => [
    "临界值",
    "即查表值。H₀ 成立时，统计量落入阴影区域的概率为 α，即 1 减置信水平。",
  ],
  decisionP: () => ["检验的 p 值", "H₀ 成立时，统计量至少如此极端的概率。"],
  sidedP: (s) => [
    `${s.term === 0 ? "截距" : `${s.x} `}的 p 值`,
    "真实系数为 0 时，t 在备择假设方向上至少如此极端的概率。",
  ],
  correlationT: () => ["相关系数的 t 统计量", "用于检验 ρ = 0，等于斜率的经典 t 值。"],
  criticalR: () => ["相关系数的临界值", "使 t 恰好达到临界值的相关系数。比它更远离 0 即为显著。"],
  jointCritical: () => ["Bonferroni 乘数", "把出错的概率 α 分摊给各个区间。"],
  jointLower: () => ["联合置信下限", "估计值减去 Bonferroni 边际误差。"],
  jointUpper: () => ["联合置信上限", "估计值加上 Bonferroni 边际误差。"],
} satisfies Partial<StepSentences>;
