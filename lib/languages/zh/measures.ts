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
    title: "还原为原变量",
    quality: (y) => named`拟合优度（按${y}的原始值计算）`,
    note: (y) =>
      named`模型是对因变量取对数后拟合的，因此取指数后得到的曲线估计的是${y}的中位数。按原始值计算的 R² 与按对数值计算的 R² 一般不相等。`,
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
    "弹性系数表示自变量从其均值起增加 1% 时，因变量的预测值大约变动百分之几。",
  ],
  meanApproximationError: (s) => [
    "平均绝对百分比误差",
    named`先用每个残差除以${s.y}的观测值并取绝对值，再求平均并写成百分数，就得到平均绝对百分比误差（MAPE）。`,
  ],
  ownConstant: () => [
    "常数因子",
    "因变量取了对数时，对截距取指数，就得到曲线方程中的常数因子。例如，ln y = 2 + 3x 可化为 y = e² · e^(3x)，常数因子就是 e²。",
  ],
  ownExponent: (s) => [
    named`${s.x}对应的指数`,
    "因变量取了对数时，把回归方程化为曲线方程，回归系数就移到了指数上。例如，ln y = 2 + 3 ln x 可化为 y = e² · x³。",
  ],
  ownGrowth: (s) => [
    named`${s.x}的增长倍数`,
    named`在指数曲线中，${s.x}每增加 1 个单位，预测值就乘以一个固定的数，这个数称为增长倍数。`,
  ],
  ownY: (s) => [
    named`第 ${s.row} 行的${s.names[0]}`,
    named`这里使用${s.names[0]}的原始观测值，即取对数之前的值。`,
  ],
  ownFitted: (s) => [
    named`${s.names[0]}的拟合值（第 ${s.row} 行）`,
    named`模型的因变量是${s.names[0]}的对数。对回归方程算出的值取指数，就得到${s.names[0]}本身的拟合值。`,
  ],
  ownMean: (s) => [
    named`${s.names[0]}的均值`,
    named`${s.names[0]}的均值用取对数之前的原始观测值计算。`,
  ],
  ownSsTotal: (s) => [
    named`${s.names[0]}的总平方和`,
    "这里的总平方和按因变量的原始值计算，不取对数：把各观测值与均值之差平方后相加。",
  ],
  ownSsResidual: (s) => [
    named`残差平方和（按${s.names[0]}的原始值计算）`,
    "为了比较不同类型的曲线，残差平方和一律按因变量的原始值计算，而不按对数值计算。",
  ],
  ownRSquared: (s) => [
    named`R²（按${s.names[0]}的原始值计算）`,
    "R² = 1 − 残差平方和 / 总平方和，这里两个平方和都按因变量的原始值计算。如果拟合时对因变量取了对数，Excel 等软件会按对数值计算 R²，结果一般与这里不同。",
  ],
  correlationIndex: () => [
    "相关指数",
    "按因变量的原始值算出 R²，再开平方，就得到相关指数。相关指数越接近 1，各样本点就越靠近曲线。",
  ],
  ownF: () => [
    "由 R² 计算的 F 统计量",
    "有的教材由曲线的 R² 算出 F 统计量，用来检验曲线回归方程是否显著。如果曲线是对因变量取对数后拟合的，该统计量只是近似服从 F 分布。",
  ],
  ownApproximationError: (s) => [
    "平均绝对百分比误差",
    named`对每个观测值求出 |(y − ŷ) / y|，再取平均并写成百分数，就得到平均绝对百分比误差（MAPE）。这里 y 是${s.names[0]}的原始值，ŷ 是曲线给出的拟合值。`,
  ],
  atMean: ({ other }) => [
    ["自变量的均值", "曲线在 x 均值处的值", "曲线在 x 均值处的导数"][other] ?? "",
    "求曲线的弹性系数，需要用到自变量的均值，以及曲线在该点的函数值和导数。计算这三个量时，x 和 y 都使用未经变换的原始值。",
  ],
  curveElasticity: () => [
    "x 均值处的弹性系数",
    "弹性系数表示 x 从均值处增加 1% 时，y 的拟合值大约变动百分之几。",
  ],
} satisfies Partial<StepSentences>;
