import type { StepSentences } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";
import type { enPrintouts } from "../en/printouts.js";

const perRow = "EViews 只计系数的个数，并除以 n。";
const sample = "这是样本的值，除以 n − 1。";
const beyond = "查表所得的值。统计量落入阴影区域时拒绝 H₀。";
const source = ({ names, term }: Subject): string => names[0] ?? `第 ${term} 项`;

export const zhPrintouts: typeof enPrintouts = {
  printouts: {
    program: "软件",
    title: (program) => (program ? `${program} 的输出` : "给出的表格"),
    hint: "点选任一数字可查看其含义和计算过程。能求出的空格已填好并标出。",
    read: "读到的数值",
    unused: "未使用",
    asGiven: "这是已知数值。公式中代入的其他数值经过了舍入。",
    onlyGiven: "这是已知数值。",
    unread: (numbers, more) =>
      `未能识别、没有使用的数：${numbers.join("、")}${more > 0 ? `，另有 ${more} 个` : ""}。`,
    disagrees: (symbol, printed, value) =>
      `题目给出 ${symbol} = ${printed}，但由其他数值算得 ${value}。`,
    setAside: (sentences) => `${sentences.join("")}计算其余结果时没有使用上述给定值。`,
    collinearTerms:
      "输出中的系数个数多于模型的自由度，说明自变量之间存在完全多重共线性。为分类变量的每个水平都设置虚拟变量时，就会出现这种情况。",
    byNotation: (model, residual) =>
      `${model} 按回归平方和读取，${residual} 按残差平方和读取。如果教材不同，请更改记号。`,
    extras: {
      normality: "该数值反映残差接近正态分布的程度，计算它需要原始数据。",
      overlap: "该数值衡量多重共线性，计算它需要原始数据。",
      foresight: "这是用其余各行预测每一行所得的 R²，计算它需要原始数据。",
      repeats: "该数值属于失拟检验，即按重复的 x 分解残差平方和。这里不使用它。",
      listing: "该数值来自注释或残差等逐行列表，这里不使用它。",
      otherLevel: "该界限属于另一个置信水平。如需使用，请给出该置信水平。",
      otherDefinition: "对这类模型，该软件对此数值有自己的定义，因此这里不使用它。",
      other: "这里没有可由该数值推出的结果。",
    },
    signs: { positive: "斜率为正", negative: "斜率为负" },
    alternatives: { twoSided: "≠，双侧", greater: ">", less: "<" },
  },
};

export const zhPrintoutsSteps = {
  msTotal: (s) => ["总均方", `有截距时，它就是 ${s.y} 的方差。`],
  multipleR: () => ["复相关系数 R", "R² 的平方根。它不为负，因此直线下降时它等于 r 的绝对值。"],
  coefficientOfVariation: (s) => ["变异系数", `残差标准误占 ${s.y} 均值的百分比。`],
  aicWithoutSigma: () => ["AIC（不计 σ）", "越小越好。它只计系数的个数，因此比 R 的结果小 2。"],
  bicWithoutSigma: () => ["BIC（不计 σ）", "越小越好。它只计系数的个数，因此比 R 的结果小 ln n。"],
  hannanQuinn: () => [
    "Hannan-Quinn 准则",
    "与 AIC、BIC 类似，只是对每个系数的惩罚不同。越小越好。",
  ],
  aicPerRow: () => ["每个观测的 AIC", perRow],
  bicPerRow: () => ["每个观测的 BIC", perRow],
  hannanQuinnPerRow: () => ["每个观测的 Hannan-Quinn 准则", perRow],
  varianceX: (s) => [`${s.x} 的方差`, sample],
  varianceY: (s) => [`${s.y} 的方差`, sample],
  covarianceXY: () => ["协方差", sample],
  newY: (s) => [`${s.y} 的观测值`, "在预测点处实际观测到的值。"],
  newResidual: () => ["该点的残差", "观测值减预测值。点在直线上方时为正。"],
  claimedValue: (s) => [
    `H₀ 下${s.term === 0 ? "的截距" : ` ${s.x} 的系数`}`,
    "与估计值相比较的假设值。",
  ],
  claimT: () => ["检验的 t 值", "估计值与假设值相差多少个标准误。"],
  claimP: () => ["检验的 p 值", "若 H₀ 成立，在备择假设方向上出现至少同样极端的 t 的概率。"],
  claimCritical: () => ["检验的 t 临界值", beyond],
  smallerRSquared: () => ["较小模型的 R²", "受约束模型的 R²，因变量和所用的行均相同。"],
  smallerDf: () => ["较小模型的残差自由度", "每个约束使它增加 1。"],
  testCritical: () => ["检验的 F 临界值", beyond],
  termDf: (s) => [`${source(s)} 的自由度`, "该项每有一个系数就计 1。"],
  termSs: (s) => [
    `${source(s)} 的平方和`,
    "该项使残差平方和减少的量：在它上方各项之后加入，或在调整表中于其余所有项之后加入。",
  ],
  termMs: (s) => [`${source(s)} 的均方`, "其平方和除以自由度。"],
  termF: (s) => [`${source(s)} 的 F 值`, "其均方与残差均方之比。"],
  termP: (s) => [`${source(s)} 的 p 值`, "若该项毫无作用，出现至少同样大的 F 的概率。"],
} satisfies Partial<StepSentences>;
