import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enQuality } from "../en/quality.js";
import { quoted as q } from "./messages.js";

export const zhQuality: typeof enQuality = {
  fit: {
    title: "拟合优度",
    statistic: "统计量",
    value: "数值",
    n: "样本量 n",
    sigma: "残差标准误 s",
    r: "相关系数 r",
    multipleR: "复相关系数 R",
    rSquared: "决定系数 R²",
    adjRSquared: "调整后的 R²",
  },
  residuals: {
    title: "残差",
    min: "最小值",
    firstQuartile: "第一四分位数",
    median: "中位数",
    thirdQuartile: "第三四分位数",
    max: "最大值",
  },
  criteria: {
    title: "似然与预测误差",
    logLik: "对数似然",
    aic: "AIC",
    bic: "BIC",
    standardized: "标准化系数",
  },
};

const quartiles = ["最小残差", "第一四分位数", "中位数", "第三四分位数", "最大残差"];

export const zhQualitySteps = {
  sigma: (s) => [
    "残差标准误",
    `${s.precisions ? "权重为 1 时" : ""}误差的典型大小，单位与${q(s.y)}相同。`,
  ],
  r: (s) =>
    s.shape === "line"
      ? ["相关系数", "各点贴近一条直线的程度，取值从 −1 到 1。它与斜率同号，其平方就是 R²。"]
      : ["复相关系数", "观测值与拟合值之间的相关系数。"],
  rSquared: () => ["决定系数", "总平方和中被模型解释的比例。"],
  rSquaredFromResidual: () => ["由残差计算决定系数", "1 减去未被解释的比例。"],
  adjRSquared: () => ["调整后的 R²", "同样的比较，但每个平方和先除以各自的自由度。"],
  quartile: (s) => [
    quartiles[s.other] ?? "",
    s.other % 4 === 0
      ? "把残差排序后位于一端的值。"
      : `把残差排序，取 ${25 * s.other}% 处的值；若落在两个值之间，则取二者的加权平均。`,
  ],
  spreadX: (s) => [`${s.x} 的离差平方和`, `${s.x} 围绕其均值的变异大小。`],
  rank: () => ["系数的个数", "所有被估计的系数，有截距时包括截距。"],
  logLik: () => ["对数似然", "在误差为正态的拟合模型下，这些数据的密度的对数。越大越好。"],
  aic: () => [
    "赤池信息准则",
    "拟合不足的程度，再对每个系数和误差方差各加 2。因变量和数据行相同时，越小越好。",
  ],
  bic: () => ["贝叶斯信息准则", "与 AIC 类似，但惩罚随样本量增加。"],
  standardizedEstimate: (s) => [
    `${s.x} 的标准化系数`,
    `${s.x} 增加一个标准差时 ${s.y} 的变化，以 ${s.y} 的标准差为单位。`,
  ],
} satisfies Partial<StepSentences>;
