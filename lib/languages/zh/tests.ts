import { testIndex } from "../../analysis/findings.js";
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enTests } from "../en/tests.js";

export const zhTests: typeof enTests = {
  terms: {
    adds: "各项在前面各项之外增加的平方和",
    heading: "逐项检验",
    title: (type) => `${type}平方和`,
    types: { typeI: "I 型", typeII: "II 型", typeIII: "III 型" },
    addedTo: "加入到",
    compares: "每一行比较最后一列的模型与加入该项后的模型。",
    notes: {
      typeI: "各项按公式中的顺序加入，因此这些平方和相加等于模型平方和，且随顺序而变。",
      typeII: "每一项加入到所有不包含它的项之后。这些平方和相加不一定等于模型平方和。",
      typeIII:
        "每一项加入到其余所有项之后，分类变量采用和为零的编码。这些平方和相加不一定等于模型平方和。",
    },
    errorDf: (df) => `残差自由度为 ${df}。`,
  },
  lackOfFit: {
    title: "失拟",
    pureError: "纯误差",
    note: "纯误差是自变量取值相同的各行之间的变异。p 值小，提示模型的形式可能不对。",
  },
  comparison: {
    title: "两个模型",
    invitation: "先固定此模型，再修改公式或自变量。",
    pin: "固定此模型",
    unpin: "取消固定",
    pinned: (formula) => `已固定：${formula}`,
    sameRows: (n) => `两个模型都用相同的 ${n} 个观测拟合。`,
    otherResponse: "因变量不同，平方和、s、R²、AIC 和 BIC 不可比较，故不列出。",
    otherTotal: "只有一个模型有截距，两者的 R² 所对应的总平方和不同，故不列出。",
    partialF: "偏 F 检验",
    larger: "较大的模型",
    note: "p 值小，说明有证据表明较大模型中多出的项起作用。",
  },
  hypothesis: {
    title: "假设检验",
    label: "假设",
    hint: "用系数的名称书写：x = 1、x > 0、b1 = b2，多个等式用逗号分隔，作联合检验。",
    claimed: "检验值",
    together: "联合",
    joint: "这些约束用 F 检验联合检验。",
    alternatives: {
      twoSided: "双侧检验：p 值小，说明有证据表明真值不等于检验值。",
      greater: "单侧检验：p 值小，说明有证据表明真值大于检验值。",
      less: "单侧检验：p 值小，说明有证据表明真值小于检验值。",
    },
  },
};

export const zhTestsSteps = {
  groupMean: (s) => [`组均值，第 ${s.row} 行`, `与该行自变量取值相同的各行中 ${s.y} 的均值。`],
  smallerSs: (s) => [
    "较小模型的残差平方和",
    s.names[1] ? `由拟合 ${s.names[1]} 得到。` : "受约束模型在相同各行上的残差平方和。",
  ],
  largerSs: (s) =>
    s.other === testIndex.lackOfFit
      ? ["纯误差", `自变量取值相同的各组内 ${s.y} 的变异。`]
      : ["较大模型的残差平方和", `由拟合 ${s.names[2]} 得到。`],
  testSs: (s) =>
    s.other === testIndex.lackOfFit
      ? ["失拟平方和", "残差平方和扣除纯误差后剩下的部分。"]
      : [
          "额外平方和",
          s.names[1]
            ? `从 ${s.names[1]} 到 ${s.names[2]}，残差平方和减少的量。`
            : "从较小模型到较大模型，残差平方和减少的量。",
        ],
  testDf: () => ["检验的自由度", "较大模型比较小模型多估计的系数个数。"],
  errorDf: () => ["较大模型的残差自由度", "每个观测一个，再减去它估计的每个系数或组均值。"],
  testF: () => ["F 统计量", "每个自由度上残差平方和的减少量与误差均方之比。"],
  testP: () => ["F 的 p 值", "若较大模型增加的部分没有作用，得到不小于此值的 F 的概率。"],
  contrast: () => ["被检验量的估计值", "假设所指定的系数估计值的组合。"],
  contrastError: () => ["它的标准误", "由其中各系数的方差和协方差得到。"],
  claimed: () => ["检验值", "取自你的假设。"],
  contrastT: () => ["t 统计量", "估计值与检验值相距多少个标准误。"],
  restrictions: () => ["约束的个数", "你的假设中方程的个数。"],
  hypothesisF: () => [
    "Wald F 统计量",
    "按协方差矩阵度量的估计值与检验值之间距离的平方，除以约束的个数。",
  ],
  hypothesisP: () => ["检验的 p 值", "若真值等于检验值，得到至少如此极端的统计量的概率。"],
} satisfies Partial<StepSentences>;
