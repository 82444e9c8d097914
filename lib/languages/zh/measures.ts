// Chinese words and steps for partial correlations, elasticities and a fit on the original scale.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enMeasures } from "../en/measures.js";
import { named } from "./messages.js";

export const zhMeasures: typeof enMeasures = {
  measures: {
    title: "各自变量的作用",
    standardized: "标准化系数",
    partialR: "偏相关系数",
    partialRSquared: "偏判定系数",
    elasticity: "弹性系数",
    error: "平均绝对百分比误差（%）",
    errorSymbol: "MAPE（%）",
    index: "相关指数",
    rSquared: "判定系数 R²",
  },
  ownUnits: {
    title: "还原为原始尺度",
    quality: (y) => named`${y}原始尺度上的拟合优度`,
    note: (y) =>
      named`模型是对因变量取对数后拟合的，因此取指数后得到的曲线估计的是${y}的中位数。原始尺度上的 R² 与对数尺度上的 R² 一般不相等。`,
  },
  keep: {
    what: "保存",
    fitted: "拟合值",
    residual: "残差",
    name: "列名",
    button: "加入数据",
    taken: "表中已有同名的列，请换一个列名。",
    note: "加入新列后，原数据中的标题和注释将被去掉，只保留表格。以后修改数据或模型时，新列不会自动更新。",
  },
};

export const zhMeasuresSteps = {
  partialR: (s) => [
    named`${s.x}的偏相关系数`,
    named`偏相关系数是扣除其他自变量的线性影响后，${s.x}与${s.y}之间的相关系数。`,
  ],
  partialRSquared: (s) => [
    named`${s.x}的偏判定系数`,
    named`偏判定系数表示：在其他自变量未能解释的变差中，有多大比例可以由${s.x}解释。`,
  ],
  elasticity: (s) => [
    named`${s.x}的弹性系数`,
    "弹性系数表示在均值附近，自变量每增加 1%，因变量平均变动百分之几。",
  ],
  meanApproximationError: (s) => [
    "平均绝对百分比误差",
    named`先用每个残差除以${s.y}的观测值并取绝对值，再求平均并写成百分数，就得到平均绝对百分比误差（MAPE）。`,
  ],
  ownConstant: () => ["常数因子", "对截距取指数，就得到原始尺度上曲线方程的常数因子。"],
  ownExponent: (s) => [
    named`${s.x}对应的指数`,
    "对回归方程的两边取指数后，原来的回归系数就出现在曲线方程的指数上。",
  ],
  ownGrowth: (s) => [
    named`${s.x}的增长倍数`,
    named`增长倍数表示${s.x}每增加 1 个单位，原始尺度上的预测值变为原来的多少倍。`,
  ],
  ownY: (s) => [
    named`第 ${s.row} 行的${s.names[0]}`,
    named`这里使用${s.names[0]}的原始观测值，即取对数之前的值。`,
  ],
  ownFitted: (s) => [
    named`${s.names[0]}的拟合值（第 ${s.row} 行）`,
    "回归方程给出的是对数尺度上的拟合值，取指数后就得到原始尺度上的拟合值。",
  ],
  ownMean: (s) => [
    named`${s.names[0]}的均值`,
    named`${s.names[0]}的均值用取对数之前的原始观测值计算。`,
  ],
  ownSsTotal: (s) => [
    named`${s.names[0]}的总平方和`,
    "原始尺度上的总平方和，是因变量各原始观测值与其均值之差的平方和。",
  ],
  ownSsResidual: (s) => [
    named`${s.names[0]}原始尺度上的残差平方和`,
    "为了比较不同类型的曲线，各曲线的残差平方和都要在因变量的原始尺度上计算。",
  ],
  ownRSquared: (s) => [
    named`${s.names[0]}原始尺度上的 R²`,
    "在原始尺度上，用 1 减去残差平方和占总平方和的比例，就得到 R²。如果曲线是对因变量取对数后拟合的，Excel 等软件给出的是对数尺度上的 R²，两者一般不相等。",
  ],
  correlationIndex: () => [
    "相关指数",
    "相关指数是原始尺度上 R² 的平方根。相关指数越接近 1，各样本点就越靠近曲线。",
  ],
  ownF: () => [
    "由 R² 计算的 F 统计量",
    "有的教材用这个 F 统计量检验曲线回归方程是否显著。如果曲线是对因变量取对数后拟合的，该统计量只是近似服从 F 分布。",
  ],
  ownApproximationError: (s) => [
    "平均绝对百分比误差",
    named`在原始尺度上，先用每个残差除以${s.names[0]}的观测值并取绝对值，再求平均并写成百分数，就得到平均绝对百分比误差（MAPE）。`,
  ],
  atMean: ({ other }) => [
    ["自变量的均值", "曲线在 x 均值处的值", "曲线在 x 均值处的导数"][other] ?? "",
    "求曲线的弹性系数，需要用到自变量的均值，以及曲线在该点的函数值和导数。这三个量都在原始尺度上计算。",
  ],
  curveElasticity: () => [
    "x 均值处的弹性系数",
    "弹性系数表示 x 从均值处增加 1% 时，y 的拟合值大约变动百分之几。",
  ],
} satisfies Partial<StepSentences>;
