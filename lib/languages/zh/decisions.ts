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
      named`在${before.length > 0 ? named`已有${listed(before, "、")}` : "不含其他自变量"}的模型中加入${name}，其系数全为 0`,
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
    classical: "相关系数的检验和回归方程的 F 检验不使用稳健标准误。",
    own: "其他假设",
  },
  joint: {
    title: "回归系数的联合置信区间",
    count: "区间个数",
    multiplier: "乘数",
    note: (count, percent) =>
      `这些区间按 Bonferroni 方法构造。事先任选其中 ${count} 个，所选区间同时包含各自真值的置信水平不低于 ${percent}%。`,
  },
};

const fromTable = "临界值由查分布表得到。下标是临界值右侧的面积，括号内是自由度。";

export const zhDecisionsSteps = {
  decisionCritical: () => ["临界值", fromTable],
  testCritical: () => ["临界值", fromTable],
  decisionP: () => ["检验的 P 值", "P 值是原假设成立时，得到当前的检验统计量或更极端结果的概率。"],
  sidedP: (s) => [
    named`${coefficientName(s)}的 P 值`,
    "P 值是总体系数为 0 时，t 统计量在备择假设的方向上达到当前值或更极端的概率。",
  ],
  correlationT: () => [
    "相关系数的 t 统计量",
    "该统计量用于检验总体相关系数 ρ 是否为 0，其值与回归系数通常的 t 统计量相等。",
  ],
  criticalR: () => [
    "相关系数的临界值",
    "相关系数取该值时，t 统计量恰好等于临界值。样本相关系数超出该值即为显著。",
  ],
  jointCritical: () => [
    "Bonferroni 乘数",
    "把显著性水平 α 平均分配给各个区间，再查 t 分布表，即得该乘数。",
  ],
  jointLower: () => ["联合置信下限", "用估计值减去 Bonferroni 方法的边际误差。"],
  jointUpper: () => ["联合置信上限", "用估计值加上 Bonferroni 方法的边际误差。"],
} satisfies Partial<StepSentences>;
