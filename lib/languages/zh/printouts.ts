// The Chinese words for other programs' printouts, and for the steps of an exercise without data.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";
import type { enPrintouts } from "../en/printouts.js";
import { named } from "./messages.js";

const perRow = "EViews 只把回归系数计入参数个数，并把准则值除以 n。该值越小，模型越好。";
const variance = "样本方差等于离差平方和除以 n − 1。";
const beyond = (law: string): string =>
  `临界值可查 ${law} 分布表得到。检验统计量落入阴影区域（拒绝域）时，拒绝原假设。`;
const needsData = "没有原始数据就无法计算它。";
const source = ({ names, term }: Subject): string => names[0] ?? `第 ${term} 项`;

export const zhPrintouts: typeof enPrintouts = {
  printouts: {
    program: "软件",
    title: (program) => (program ? `${program} 的输出结果` : "题目给出的表格"),
    hint: "点击任一数字，可查看它的含义和计算过程。能求出的空缺已填好并突出显示。",
    asGiven: "这是题目给出的数值。公式中代入的数值经过四舍五入，算得的结果可能与它略有出入。",
    onlyGiven: "这是题目给出的数值。",
    unread: (numbers, more) =>
      `以下数字未能识别，计算时没有使用：${numbers.join("、")}${more > 0 ? `，另有 ${more} 个` : ""}。`,
    disagrees: (symbol, printed, value) =>
      `题目给出 ${symbol} = ${printed}，但由其他数值算得 ${value}。`,
    setAside: (sentences) =>
      `${sentences.join("")}计算时没有使用题目给出的${sentences.length === 1 ? "这个" : "这些"}数值。`,
    collinearTerms:
      "输出结果中自变量的个数多于回归自由度，说明自变量之间存在完全多重共线性，因此这里不使用它们的系数。为分类变量的每个类别都设置虚拟变量时，就会出现这种情况。",
    byNotation: (model, residual) =>
      `这里把 ${model} 当作回归平方和，把 ${residual} 当作残差平方和。如果与你的教材不一致，请更改记号。`,
    reference: "基准类别",
    linkedTerms: (names) =>
      `从名称看，同一个变量出现在不止一项中，不可能只改变其中一项而保持其他各项不变。因此，以下各项的系数不能单独解释：${names.join("、")}。`,
    belowAlpha: (names, alpha) =>
      `以下各项的 P 值小于 α = ${alpha}，因此其回归系数显著不为 0：${names.join("、")}。`,
    maybeDummy:
      "如果某个自变量是虚拟变量（取 0 或 1），那么“增加 1 个单位”是指从基准类别变为取值为 1 的类别。",
    extras: {
      normality: `该数值反映残差的分布接近正态分布的程度。${needsData}`,
      overlap: `该数值衡量多重共线性，即自变量之间的相关程度。${needsData}`,
      foresight: `这是预测 R²，反映用其余观测值拟合的模型预测每个观测值的效果。${needsData}`,
      repeats: "该数值属于失拟检验，这种检验利用 x 取值相同的重复观测。这里不使用该数值。",
      listing: "该数字来自注释或残差表等列表，这里不使用它。",
      otherLevel: "这是另一个置信水平下的区间端点。如需使用，请输入相应的置信水平。",
      otherDefinition: "对于这类模型，该软件对这个量采用了不同的定义，因此这里不使用它。",
      other: "这里的计算没有用到该数值。",
    },
    signs: { positive: "回归系数为正", negative: "回归系数为负" },
    alternatives: { twoSided: "≠，双侧", greater: ">", less: "<" },
  },
};

export const zhPrintoutsSteps = {
  msTotal: (s) => [
    "总均方",
    named`总均方等于总平方和除以总自由度。模型含截距且不加权时，它就是${s.y}的样本方差。`,
  ],
  multipleR: () => [
    "复相关系数 R",
    "复相关系数是 R² 的算术平方根，不会为负。在一元线性回归中，它等于相关系数 r 的绝对值。",
  ],
  coefficientOfVariation: (s) => [
    "变异系数",
    named`这里的变异系数是估计标准误差与${s.y}的均值之比，用百分数表示。`,
  ],
  aicWithoutSigma: () => [
    "AIC（不计 σ）",
    "这种 AIC 只把回归系数计入参数个数，因此比 R 给出的 AIC 小 2。该值越小，模型越好。",
  ],
  bicWithoutSigma: () => [
    "BIC（不计 σ）",
    "这种 BIC 只把回归系数计入参数个数，因此比 R 给出的 BIC 小 ln n。该值越小，模型越好。",
  ],
  hannanQuinn: () => [
    "Hannan-Quinn 准则",
    "该准则与 AIC、BIC 一样用于比较模型，只是对系数个数的惩罚力度不同。该值越小，模型越好。",
  ],
  aicPerRow: () => ["AIC（除以样本量）", perRow],
  bicPerRow: () => ["BIC（除以样本量）", perRow],
  hannanQuinnPerRow: () => ["Hannan-Quinn 准则（除以样本量）", perRow],
  varianceX: (s) => [named`${s.x}的方差`, variance],
  varianceY: (s) => [named`${s.y}的方差`, variance],
  covarianceXY: () => ["协方差", "样本协方差等于离差乘积和除以 n − 1。"],
  newY: (s) => [named`${s.y}的观测值`, "这是自变量取给定值时，因变量的实际观测值。"],
  newResidual: () => ["该观测值的残差", "残差等于观测值减去预测值。预测值偏低时，残差为正。"],
  claimedValue: (s) => [
    named`H₀ 中${s.term === 0 ? "截距的值" : named`${s.x}的系数值`}`,
    "原假设认为该系数的真值等于这个数。",
  ],
  claimT: () => ["该假设的 t 统计量", "t 统计量表示估计值与原假设中的值相差多少个标准误。"],
  claimP: () => [
    "该假设的 P 值",
    "P 值是原假设成立时，t 统计量朝备择假设的方向偏离到观测结果或更极端程度的概率。",
  ],
  claimCritical: () => ["该假设的 t 临界值", beyond("t")],
  smallerRSquared: () => [
    "简化模型的 R²",
    "简化模型（受约束模型）必须与全模型使用相同的因变量和相同的观测值。",
  ],
  smallerDf: () => [
    "简化模型的残差自由度",
    "简化模型的残差自由度等于全模型的残差自由度加上约束个数。",
  ],
  termDf: (s) => [named`${source(s)}的自由度`, "某一项的自由度等于该项所含系数的个数。"],
  termSs: (s) => [
    named`${source(s)}的平方和`,
    "这是在表中位于它之前的各项的基础上加入该项后，残差平方和的减少量。如果表中列出的是调整平方和，则该项在其他所有项之后加入。",
  ],
  termMs: (s) => [named`${source(s)}的均方`, "该项的均方等于它的平方和除以它的自由度。"],
  termF: (s) => [named`${source(s)}的 F 统计量`, "F 统计量等于该项的均方除以残差均方。"],
  termP: (s) => [
    named`${source(s)}的 P 值`,
    "P 值是加入该项实际上不能改进模型时，F 统计量不小于其观测值的概率。",
  ],
} satisfies Partial<StepSentences>;
