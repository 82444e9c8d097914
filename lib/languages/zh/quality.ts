// Chinese words and steps for goodness of fit: s, r, R², the residuals' quartiles, AIC and BIC.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enQuality } from "../en/quality.js";
import { named } from "./messages.js";

export const zhQuality: typeof enQuality = {
  fit: {
    title: "拟合优度",
    statistic: "统计量",
    value: "数值",
    n: "样本量 n",
    sigma: "估计标准误差 s",
    r: "相关系数 r",
    multipleR: "复相关系数 R",
    rSquared: "判定系数 R²",
    adjRSquared: "调整的 R²",
  },
  residuals: {
    title: "残差",
    min: "最小值",
    firstQuartile: "下四分位数",
    median: "中位数",
    thirdQuartile: "上四分位数",
    max: "最大值",
  },
  criteria: {
    title: "信息准则与预测误差",
    logLik: "对数似然",
    aic: "AIC",
    bic: "BIC",
    standardized: "标准化系数",
  },
};

const quartiles = ["最小残差", "残差的下四分位数", "残差的中位数", "残差的上四分位数", "最大残差"];

export const zhQualitySteps = {
  sigma: (s) => [
    "估计标准误差",
    named`${s.precisions ? "在加权回归中，估计标准误差用来估计权重为 1 时" : "估计标准误差用来估计"}误差项的标准差。它反映观测值偏离拟合值的平均程度，单位与${s.y}相同。`,
  ],
  r: (s) =>
    s.shape === "line"
      ? [
          "相关系数",
          "相关系数 r 度量两个变量之间线性关系的方向和强度，取值在 −1 到 1 之间。在一元线性回归中，r 与回归系数同号，r 的平方等于判定系数 R²。",
        ]
      : [
          "复相关系数",
          "复相关系数是判定系数 R² 的平方根。模型含有截距时，复相关系数等于观测值与拟合值之间的相关系数。",
        ],
  rSquared: () => [
    "判定系数",
    "判定系数是回归平方和占总平方和的比例，取值在 0 到 1 之间。判定系数越接近 1，回归方程对样本数据的拟合越好。",
  ],
  rSquaredFromResidual: () => [
    "由残差平方和计算判定系数",
    "用 1 减去残差平方和占总平方和的比例，也可以得到判定系数。",
  ],
  adjRSquared: () => [
    "调整的 R²",
    "计算调整的 R² 时，残差平方和与总平方和要先除以各自的自由度，以免因增加自变量而高估拟合优度。",
  ],
  quartile: (s) => [
    quartiles[s.other] ?? "",
    s.other % 4 === 0
      ? `把残差从小到大排列，排在最${s.other === 0 ? "前" : "后"}面的就是${quartiles[s.other]}。`
      : `把残差从小到大排列，位于 ${25 * s.other}% 位置上的值就是${quartiles[s.other]}。如果该位置在两个残差之间，则按比例插值。`,
  ],
  spreadX: (s) => [
    named`${s.x}的离差平方和`,
    named`离差平方和是各观测值与均值之差的平方和，反映${s.x}的离散程度。`,
  ],
  rank: () => ["系数的个数", "这里只统计模型中实际估计出的系数。模型含有截距时，截距也计算在内。"],
  logLik: () => [
    "对数似然",
    "假定误差项服从正态分布，对似然函数的最大值取对数，就得到对数似然。对同一组数据，对数似然越大，模型拟合得越好。",
  ],
  aic: () => [
    "赤池信息准则",
    "AIC = −2 × 对数似然 + 2 × 参数个数，其中参数包括各个系数和误差项的方差。因变量和样本都相同时，AIC 越小的模型越好。",
  ],
  bic: () => [
    "贝叶斯信息准则",
    "BIC 与 AIC 类似，也是越小越好。区别在于，参数个数在 AIC 中乘以 2，在 BIC 中乘以 ln n。因此样本量越大，BIC 越倾向于选择参数少的模型。",
  ],
  standardizedEstimate: (s) => [
    named`${s.x}的标准化系数`,
    named`标准化系数表示${s.shape === "matrix" ? "在其他自变量不变的条件下，" : ""}${s.x}每增加 1 个标准差，${s.y}平均变动多少个标准差。`,
  ],
} satisfies Partial<StepSentences>;
