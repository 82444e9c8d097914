// Hypothesis tests by the critical-value approach, and joint confidence intervals.
import { listed, type StepSentences } from "../../phrasing/phrasing.js";
import type { enDecisions } from "../en/decisions.js";
import { named } from "./messages.js";
import { coefficientName } from "./steps.js";

export const zhDecisions: typeof enDecisions = {
  decisions: {
    title: "用临界值进行假设检验",
    test: "检验",
    of: "检验对象",
    coefficient: (name, isIntercept) => (isIntercept ? "截距" : named`${name}的系数`),
    correlation: "相关系数 ρ",
    model: "回归方程整体",
    alternative: "备择假设",
    alternatives: { twoSided: "≠ 0（双侧）", greater: "> 0", less: "< 0" },
    alpha: "显著性水平 α",
    hypothesesTitle: "提出假设",
    conclusionTitle: "结论",
    hypotheses: (held, alternative) => `原假设 H₀：${held}；备择假设 H₁：${alternative}。`,
    ofModel: () => ["各自变量的回归系数全为 0", "各自变量的回归系数不全为 0"],
    ofComparison: (reduced, full) => [
      `简化模型（${reduced}）成立`,
      `全模型（${full}）中新增的系数不全为 0`,
    ],
    ofTerm: (name, before) => [
      named`在${before.length > 0 ? named`已有${listed(before, "、")}` : "不含其他自变量"}的模型中加入${name}时，${name}的系数全为 0`,
      named`${name}的系数不全为 0`,
    ],
    ofLackOfFit: (y) => [named`${y}的回归模型形式设定正确`, "模型形式设定有误"],
    ofNormality: ["误差项服从正态分布", "误差项不服从正态分布"],
    ofIndependence: ["误差项不存在自相关", "误差项存在正自相关"],
    notAll: "原假设中至少有一个等式不成立",
    statistic: "检验统计量",
    df: "自由度",
    critical: "临界值",
    criticalR: "r 的临界值",
    statisticMark: "",
    criticalMark: "*",
    decision: "结论",
    inBrief: (rejects) => (rejects ? "拒绝 H₀" : "不拒绝 H₀"),
    verdict: (comparison, rejects, alpha) =>
      `由于 ${comparison}，在 α = ${alpha} 时${rejects ? "" : "不"}拒绝原假设。`,
    atLevel: (alpha) => `显著性水平 α = ${alpha}。`,
    classical: "虽然模型选用了稳健标准误，相关系数的检验和回归方程的 F 检验仍按普通方法计算。",
    own: "其他假设",
  },
  joint: {
    title: "回归系数的联合置信区间",
    count: "区间个数",
    multiplier: "乘数",
    note: (count, percent) =>
      `这些区间按 Bonferroni 方法构造。如果事先选定 ${count} 个系数，那么至少有 ${percent}% 的把握认为，这些系数的真值全都落在各自的区间内。`,
  },
};

const fromTable =
  "临界值可以查分布表得到。在临界值的记号中，下标表示分布曲线下临界值右侧的面积，括号内的数是自由度。";

export const zhDecisionsSteps = {
  decisionCritical: () => ["临界值", fromTable],
  testCritical: () => ["临界值", fromTable],
  decisionP: () => [
    "检验的 P 值",
    "在原假设成立的条件下，检验统计量取到当前值或更极端值的概率就是 P 值。",
  ],
  sidedP: (s) => [
    named`${coefficientName(s)}的 P 值`,
    "在总体系数为 0 的条件下，t 统计量取到当前值或更极端值的概率就是 P 值。哪一侧算作“更极端”，由备择假设决定。",
  ],
  correlationT: () => [
    "相关系数的 t 统计量",
    "这个 t 统计量用于检验总体相关系数 ρ 是否为 0。不使用稳健标准误时，它与回归系数的 t 统计量相等。",
  ],
  criticalR: () => [
    "相关系数的临界值",
    "相关系数 r 越大，其 t 统计量也越大。使 t 统计量恰好等于 t 临界值的那个 r，就是 r 的临界值。因此，用 r 检验与用 t 检验的结论相同。",
  ],
  jointCritical: () => [
    "Bonferroni 乘数",
    "同时构造 m 个区间时，把每个区间的显著性水平取为 α / m。按这一水平查 t 分布表，所得的双侧临界值就是 Bonferroni 乘数。",
  ],
  jointLower: () => [
    "联合置信下限",
    "联合置信下限等于估计值减去边际误差，其中边际误差是 Bonferroni 乘数与标准误的乘积。",
  ],
  jointUpper: () => [
    "联合置信上限",
    "联合置信上限等于估计值加上边际误差，其中边际误差是 Bonferroni 乘数与标准误的乘积。",
  ],
} satisfies Partial<StepSentences>;
