import { prose } from "../../maths/maths.js";
import { cellsOf, type StepSentences } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";
import { quoted as q } from "./messages.js";

export const coefficientName = ({ term, shape, x }: Subject): string => {
  if (term === 0) return "截距";
  return shape === "matrix" ? `${q(x)}的系数` : "斜率";
};
const centre = ({ intercept }: Subject): string => (intercept ? "均值" : "零");
const inRow = ({ row }: Subject, what: string): string => `第 ${row} 行的${what}`;
const multiplyColumns = "把两列逐行相乘再求和。截距对应的列全为 1。";

export const zhSteps = {
  n: () => ["样本量", "拟合所用的观测个数。"],
  predictors: () => ["自变量个数", "除截距外，有系数的项的个数。"],
  level: () => ["置信水平", "这样构造的区间包含真值的样本所占的比例，由你选定。"],
  x: (s) => [inRow(s, q(s.x)), `来自你的数据，其中 ${cellsOf(s, "，")}。`],
  y: (s) => [inRow(s, q(s.y)), `来自你的数据，其中 ${cellsOf(s, "，")}。`],
  sumX: (s) => [`${q(s.x)}的总和`, "把这一列相加。"],
  sumY: (s) => [`${q(s.y)}的总和`, "把这一列相加。"],
  meanX: (s) => [`${q(s.x)}的均值`, "把这一列的总和平均分摊。"],
  meanY: (s) => [`${q(s.y)}的均值`, "没有其他信息时，对因变量的最佳猜测。"],
  sumMean: () => ["均值的总和", "用均值代替每个值，正好得到这一列的总和。"],
  deviationX: (s) => [inRow(s, `${q(s.x)}离差`), "这一行与均值相差多少。"],
  deviationY: (s) => [inRow(s, `${q(s.y)}离差`), "这一行与均值相差多少。"],
  deviationSquare: (s) => [inRow(s, `${q(s.x)}离差平方`), "平方之后，均值两侧的离差被同等看待。"],
  deviationProduct: (s) => [inRow(s, "离差乘积"), "两个值位于各自均值的同一侧时，它为正。"],
  rawXX: (s) => [inRow(s, `${q(s.x)}的平方`), "原始平方和中的一项。"],
  rawXY: (s) => [inRow(s, `${q(s.x)}与${q(s.y)}之积`), "原始乘积和中的一项。"],
  rawYY: (s) => [inRow(s, `${q(s.y)}的平方`), "原始平方和中的一项。"],
  sumXX: (s) => [
    s.term > 0 && s.term === s.other ? `${q(s.x)}的平方和` : "自变量的乘积和",
    multiplyColumns,
  ],
  sumXY: (s) => [s.term > 0 ? `${q(s.x)}与${q(s.y)}的乘积和` : `${q(s.y)}的总和`, multiplyColumns],
  sumYY: (s) => [`${q(s.y)}的平方和`, "把每个值平方再求和。"],
  sxx: (s) => [`${q(s.x)}的离差平方和`, "自变量围绕其均值的变异有多大。"],
  sxy: (s) => ["离差乘积和", `${q(s.x)}与${q(s.y)}倾向于同升同降时为正，一升一降时为负。`],
  syy: (s) => [`${q(s.y)}的离差平方和`, "因变量围绕其均值的变异有多大。"],
  sdX: (s) => [`${q(s.x)}的标准差`, "离差平方和除以自由度，再开平方。"],
  sdY: (s) => [`${q(s.y)}的标准差`, "离差平方和除以自由度，再开平方。"],
  dropped: () => ["舍去的行数", "这些行缺少模型要用的值。"],
  estimate: (s) => [
    coefficientName(s),
    {
      line:
        s.term === 0
          ? "回归直线经过两个均值构成的点，由此确定它的高度。"
          : `${q(s.x)}与${q(s.y)}的共同变异，除以${q(s.x)}自身的变异。`,
      origin: "由唯一的正规方程解出斜率。",
      mean: "没有自变量时，最小二乘估计就是均值。",
      matrix: "逆矩阵中对应的一行，乘以各列与因变量的乘积和。",
    }[s.shape],
  ],
  slopeFromR: () => ["由 r 求斜率", "同一个斜率：把 r 换算成数据的单位。"],
  inverse: () => [
    "逆矩阵的元素",
    "所有元素是一起求出的：矩阵与其逆相乘，对角线上应为 1，其余为 0。下式用其他元素验算其中一个。",
  ],
  fitted: (s) => [inRow(s, "拟合值"), `模型对这一行${q(s.y)}的预测。`],
  residual: (s) => [inRow(s, "残差"), "观测值减去拟合值：模型低估时为正。"],
  sumFitted: (s) => [
    "拟合值之和",
    s.spansConstant ? "模型含常数时，它等于观测值之和。" : "没有截距时，它不一定等于观测值之和。",
  ],
  sumResidual: (s) => [
    "残差之和",
    s.spansConstant ? "模型含常数时，正规方程使它为 0。" : "没有截距时，它不一定为 0。",
  ],
  totalSquare: (s) => [inRow(s, "总离差平方"), `观测值到${centre(s)}的距离的平方。`],
  modelSquare: (s) => [inRow(s, "回归离差平方"), `拟合值到${centre(s)}的距离的平方。`],
  residualSquare: (s) => [inRow(s, "残差平方"), "观测值到拟合值的距离的平方。"],
  crossProduct: (s) => [inRow(s, "交叉项"), "这一行的总离差平方减去另外两个平方后的差额。"],
  sumCross: () => ["交叉项之和", "由正规方程可知，正负各项恰好抵消。"],
  ssTotal: (s) => ["总平方和", `${q(s.y)}围绕${centre(s)}的全部变异。`],
  ssModel: (s) => ["回归平方和", `模型所解释的部分，即拟合值围绕${centre(s)}的变异。`],
  ssResidual: () => ["残差平方和", "未被解释的部分，最小二乘法已使它达到最小。"],
  identity: () => ["平方和分解", "交叉项抵消之后，两部分之和等于总平方和。"],
  dfTotal: (s) => [
    "总自由度",
    s.intercept ? "每个观测一个，估计均值用去一个。" : "每个观测一个，因为没有估计均值。",
  ],
  dfModel: () => ["回归自由度", "每个自变量一个。"],
  dfResidual: () => ["残差自由度", "每个观测一个，每估计一个系数用去一个。"],
  msModel: () => ["回归均方", "平均每个自变量所解释的变异。"],
  msResidual: (s) => [
    "残差均方",
    prose`平均每个自由度上未被解释的变异。它是 ${s.symbol("sigma")} 的平方，用来估计${s.precisions ? "权重为 1 时" : ""}误差的方差。`,
  ],
  f: () => ["F 统计量", "回归均方是残差均方的多少倍。"],
  tSquared: () => [
    "两种检验等价",
    "只有一个自变量时，F 等于斜率的 t 统计量的平方，二者的 p 值相同。",
  ],
  pOfF: () => ["F 检验的 p 值", "假如所有自变量的真实系数都为 0，得到不小于此值的 F 的概率。"],
  covariance: () => ["两个估计量的协方差", "在不同样本之间，这两个估计值如何共同变动。"],
  variance: (s) => [
    `${coefficientName(s)}的方差`,
    s.robust
      ? `${s.robust}：用每一行的残差平方代替其误差方差，因此不要求各误差方差相同。`
      : {
          line:
            s.term === 0
              ? `截距在 ${s.x} = 0 处取值，数据离那里越远，方差越大。`
              : `误差越小、${q(s.x)}的取值越分散，方差越小。`,
          origin: `误差越小、${q(s.x)}的取值离 0 越远，方差越小。`,
          mean: "误差越小、样本量越大，方差越小。",
          matrix: "协方差矩阵对角线上对应的元素。",
        }[s.shape],
  ],
  stdError: (s) => [`${coefficientName(s)}的标准误`, "在不同样本之间，这个估计值通常会相差多少。"],
  t: (s) => [`${coefficientName(s)}的 t 统计量`, "估计值与 0 相距多少个标准误。"],
  p: (s) => [
    `${coefficientName(s)}的 p 值`,
    prose`假如真实系数 ${s.parameter} 为 0，t 在任一方向上偏离 0 至少这么远的概率。T 服从以残差自由度为自由度的 t 分布。`,
  ],
  critical: (s) => [
    "临界值",
    `使两侧尾部之间恰好留下分布中间 ${s.percent}% 的 t 值，其余部分两侧各占一半。它取决于置信水平和残差自由度。`,
  ],
  lower: (s) => [`${coefficientName(s)}的 ${s.percent}% 置信下限`, "估计值减去边际误差。"],
  upper: (s) => [`${coefficientName(s)}的 ${s.percent}% 置信上限`, "估计值加上边际误差。"],
  weight: (s) => [`权重，第 ${s.row} 行`, "该行在每个求和中所占的分量。"],
  sumWeight: () => ["权重之和", "在加权均值中它代替 n。"],
} satisfies Partial<StepSentences>;
