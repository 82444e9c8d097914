// The Chinese words for other programs' printouts, and for the steps of an exercise without data.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";
import type { enPrintouts } from "../en/printouts.js";
import { named } from "./messages.js";

const perRow =
  "EViews 计算信息准则时，只把回归系数算作参数，并把结果除以样本量 n。准则值越小，模型越好。";
const variance = "样本方差等于离差平方和除以 n − 1。";
const beyond = (law: string): string =>
  `临界值可查 ${law} 分布表得到。检验统计量落入阴影区域（拒绝域）时，拒绝原假设。`;
const needsData = "没有原始数据，就无法验算这个数值。";
const source = ({ names, term }: Subject): string => names[0] ?? `第 ${term} 项`;

export const zhPrintouts: typeof enPrintouts = {
  printouts: {
    program: "软件",
    title: (program) => (program ? `${program} 的输出结果` : "题目给出的表格"),
    hint: "点击任一数字，可查看它的含义和计算过程。表中的空缺凡是能求出的，都已填好并突出显示。",
    asGiven: "这是题目给出的数值。公式中代入的数值经过四舍五入，算得的结果可能与它略有出入。",
    onlyGiven: "这是题目给出的数值。",
    unread: (numbers, more) =>
      `以下数字未能识别，计算时没有使用：${numbers.join("、")}${more > 0 ? `，另有 ${more} 个` : ""}。`,
    disagrees: (symbol, printed, value) =>
      `题目给出 ${symbol} = ${printed}，但由其他数值算得 ${value}。`,
    setAside: (sentences) =>
      `${sentences.join("")}计算时没有使用题目给出的${sentences.length === 1 ? "这个" : "这些"}数值。`,
    collinearTerms:
      "输出结果中自变量的个数大于回归自由度，说明存在完全多重共线性，因此计算时不使用这些自变量的系数。如果为分类变量的每个类别都设置了虚拟变量，就会出现这种情况。",
    byNotation: (model, residual) =>
      `这里把 ${model} 当作回归平方和，把 ${residual} 当作残差平方和。如果与你的教材不一致，请更改记号。`,
    reference: "基准类别",
    linkedTerms: (names) =>
      `从系数表中的名称看，有的变量同时出现在几项中（如 x 和 x²）。该变量变动时，这几项会一起变动，因此以下各项的系数不能单独解释：${names.join("、")}。`,
    belowAlpha: (names, alpha) =>
      `以下各项的 P 值小于 α = ${alpha}，因此其回归系数显著不为 0：${names.join("、")}。`,
    maybeDummy:
      "如果某个自变量是虚拟变量（取 0 或 1），那么“增加 1 个单位”是指从基准类别变为取值为 1 的类别。",
    extras: {
      normality: `该数值反映残差的分布接近正态分布的程度。${needsData}`,
      overlap: `该数值衡量多重共线性，即自变量之间的相关程度。${needsData}`,
      foresight: `这是预测 R²，反映模型的预测能力：计算时每次去掉一个观测值，再用其余数据来预测它。${needsData}`,
      repeats: "该数值来自失拟检验，本题的计算用不到它。失拟检验需要有自变量取值相同的观测值。",
      listing: "该数值来自输出结果中的注释或残差表等附表，本题的计算用不到它。",
      otherLevel: "这是另一个置信水平下的区间端点。如需使用，请输入相应的置信水平。",
      otherDefinition:
        "在这类模型中，生成这份输出结果的软件对该统计量另有定义，因此本计算器没有使用该数值。",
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
    "这种 AIC 只把回归系数计入参数个数，不计误差项的方差，因此比 R 软件给出的 AIC 小 2。AIC 越小，模型越好。",
  ],
  bicWithoutSigma: () => [
    "BIC（不计 σ）",
    "这种 BIC 只把回归系数计入参数个数，不计误差项的方差，因此比 R 软件给出的 BIC 小 ln n。BIC 越小，模型越好。",
  ],
  hannanQuinn: () => [
    "Hannan-Quinn 准则",
    "Hannan-Quinn 准则与 AIC、BIC 一样用于比较模型，只是对系数个数的惩罚力度不同。准则值越小，模型越好。",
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
    "原假设假定总体系数等于某个数，这个数称为假设值。",
  ],
  claimT: () => ["该假设的 t 统计量", "t 统计量表示估计值与原假设中的值相差多少个标准误。"],
  claimP: () => [
    "该假设的 P 值",
    "在原假设成立的条件下，t 统计量取到当前值或更极端值的概率就是 P 值。哪一侧算作“更极端”，由备择假设决定。",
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
    "按表中的顺序依次加入各项，加入某一项后残差平方和的减少量就是这一项的平方和。如果表中列出的是调整平方和（Adj SS），则计算每一项时，都假定其余各项已在模型中。",
  ],
  termMs: (s) => [
    named`${source(s)}的均方`,
    named`${source(s)}的均方等于其平方和除以相应的自由度。`,
  ],
  termF: (s) => [
    named`${source(s)}的 F 统计量`,
    named`F 统计量等于${source(s)}的均方除以残差均方。`,
  ],
  termP: (s) => [
    named`${source(s)}的 P 值`,
    named`原假设是加入${source(s)}不能改进模型。在原假设成立的条件下，F 统计量大于或等于当前值的概率就是 P 值。`,
  ],
} satisfies Partial<StepSentences>;
