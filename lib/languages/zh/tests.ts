// Chinese words and steps for tests of terms, of lack of fit, of nested models and of a hypothesis.
import { testIndex } from "../../analysis/findings.js";
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enTests } from "../en/tests.js";
import { named } from "./messages.js";

export const zhTests: typeof enTests = {
  terms: {
    adds: "依次加入各项时增加的回归平方和",
    heading: "逐项检验",
    title: (type) => `${type}平方和`,
    types: { typeI: "I 型", typeII: "II 型", typeIII: "III 型" },
    addedTo: "加入前的模型",
    compares: "表中每一行都比较加入某一项前后的两个模型。加入前的模型见最后一列。",
    notes: {
      typeI:
        "计算 I 型平方和时，按公式中的顺序依次加入各项，因此结果与各项的顺序有关。各项的 I 型平方和相加等于回归平方和。",
      typeII:
        "计算某一项的 II 型平方和时，先加入其余各项（包含该项的交互项除外），再加入该项。各项的 II 型平方和相加不一定等于回归平方和。",
      typeIII:
        "计算某一项的 III 型平方和时，先加入其余所有的项，再加入该项。分类变量采用效应编码（各类别的效应之和为 0）。各项的 III 型平方和相加不一定等于回归平方和。",
    },
    errorDf: (df) => `残差自由度为 ${df}。`,
  },
  lackOfFit: {
    title: "失拟",
    pureError: "纯误差",
    note: "即使自变量的取值相同，因变量的观测值也会有差异，这部分变差称为纯误差。失拟检验的原假设是模型形式正确。",
  },
  comparison: {
    title: "两个模型的比较",
    invitation: "要比较两个模型，请先把当前模型设为对照模型，再修改公式或自变量。",
    pin: "设为对照模型",
    unpin: "取消对照",
    pinned: (formula) => `对照模型：${formula}`,
    sameRows: (n) => `两个模型都用相同的 ${n} 个观测值拟合。`,
    otherResponse: "两个模型的因变量不同，平方和、s、R²、AIC 和 BIC 都没有可比性，因此未列出。",
    otherTotal: "两个模型中只有一个含有截距，总平方和的算法不同，R² 没有可比性，因此未列出。",
    partialF: "偏 F 检验",
    larger: "全模型",
    note: "偏 F 检验的原假设是：全模型在简化模型基础上新增的系数都为 0。",
  },
  hypothesis: {
    title: "假设检验",
    label: "假设",
    hint: "请用系数的名称写出假设，如 x = 1、x > 0 或 b1 = b2。如需联合检验多个等式，请用逗号分隔。",
    claimed: "假设值",
    together: "联合检验",
    joint:
      "联合检验采用 F 统计量。原假设是所有约束条件同时成立，备择假设是至少有一个约束条件不成立。",
    alternatives: {
      twoSided: "本检验是双侧检验，备择假设是参数的真值不等于假设值。",
      greater: "本检验是右侧检验，备择假设是参数的真值大于假设值。",
      less: "本检验是左侧检验，备择假设是参数的真值小于假设值。",
    },
  },
};

export const zhTestsSteps = {
  groupMean: (s) => [
    `第 ${s.row} 行所在组的均值`,
    named`把自变量取值相同的观测值归为一组，组均值就是该组内${s.y}的均值。`,
  ],
  smallerSs: (s) => [
    "简化模型的残差平方和",
    s.names[1]
      ? `拟合简化模型“${s.names[1]}”，即可得到其残差平方和。`
      : "用同一组观测值拟合施加约束后的简化模型，即可得到其残差平方和。",
  ],
  largerSs: (s) =>
    s.other === testIndex.lackOfFit
      ? [
          "纯误差平方和",
          named`把自变量取值相同的观测值归为一组，各组内${s.y}的离差平方和相加，就得到纯误差平方和。`,
        ]
      : ["全模型的残差平方和", `拟合全模型“${s.names[2]}”，即可得到其残差平方和。`],
  testSs: (s) =>
    s.other === testIndex.lackOfFit
      ? ["失拟平方和", "失拟平方和等于残差平方和减去纯误差平方和。"]
      : [
          "额外平方和",
          s.names[1]
            ? `额外平方和是把模型“${s.names[1]}”扩充为“${s.names[2]}”后，残差平方和的减少量。`
            : "额外平方和等于简化模型的残差平方和减去全模型的残差平方和。",
        ],
  testDf: (s) => [
    "检验的自由度",
    s.other === testIndex.lackOfFit
      ? "把自变量取值相同的观测值归为一组。失拟平方和的自由度等于组数减去所估计的系数个数。"
      : "检验的自由度等于全模型的系数个数减去简化模型的系数个数。",
  ],
  errorDf: (s) =>
    s.other === testIndex.lackOfFit
      ? ["纯误差的自由度", "把自变量取值相同的观测值归为一组，纯误差的自由度等于样本量减去组数。"]
      : ["全模型的残差自由度", "全模型的残差自由度等于样本量减去全模型所估计的系数个数。"],
  testF: (s) => [
    "F 统计量",
    s.other === testIndex.lackOfFit
      ? "失拟检验的 F 统计量等于失拟均方除以纯误差均方，其中均方是平方和除以相应的自由度。"
      : "额外平方和是加入待检验的项后残差平方和的减少量。把它除以相应的自由度，再除以残差均方，就得到 F 统计量。残差均方取自包含所有项的模型。",
  ],
  testP: (s) => [
    "F 检验的 P 值",
    `原假设是${s.other === testIndex.lackOfFit ? "模型形式正确，不存在失拟" : "全模型中新增的系数都为 0"}。在原假设成立的条件下，F 统计量大于或等于当前值的概率就是 P 值。`,
  ],
  contrast: () => [
    "待检验参数的估计值",
    "待检验的参数可以是一个系数，也可以是几个系数的线性组合，如 β₁ − β₂。把其中的系数都换成估计值，就得到这个参数的估计值。",
  ],
  contrastError: () => [
    "待检验参数的标准误",
    "待检验的参数可以是几个系数的线性组合，如 β₁ − β₂。计算它的标准误时，要用到各系数估计量的方差，以及它们之间的协方差。",
  ],
  claimed: () => [
    "假设值",
    "假设值是你在原假设中为参数指定的数值。例如，原假设为 β₁ = 1 时，假设值就是 1。",
  ],
  contrastT: () => [
    "t 统计量",
    "t 统计量等于估计值与假设值之差除以标准误，表示两者相差多少个标准误。",
  ],
  restrictions: () => ["约束条件的个数", "原假设中有几个等式，就有几个约束条件。"],
  hypothesisF: () => [
    "Wald F 统计量",
    "Wald F 统计量衡量各估计值在整体上偏离假设值的程度。计算时考虑了各估计值的方差以及它们之间的协方差。",
  ],
  hypothesisP: () => [
    "检验的 P 值",
    "在参数的真值等于假设值的条件下，检验统计量取到当前值或更极端值的概率就是 P 值。",
  ],
} satisfies Partial<StepSentences>;
