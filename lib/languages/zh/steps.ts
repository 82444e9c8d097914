// The Chinese title and explanation of each step of a fit, from the sums to the intervals.
import { prose } from "../../maths/maths.js";
import { cellsOf, type StepSentences } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";
import { named } from "./messages.js";

export const coefficientName = ({ term, shape, x }: Subject): string => {
  if (term === 0) return "截距";
  return shape === "matrix" ? named`${x}的系数` : "回归系数";
};

/** Titles a figure of a coefficient. "广告费系数的方差" avoids the two 的 of "广告费的系数的方差". */
const ofCoefficient = (s: Subject, what: string): string =>
  named`${s.term > 0 && s.shape === "matrix" ? named`${s.x}系数` : coefficientName(s)}的${what}`;

const centre = ({ intercept }: Subject): string => (intercept ? "均值" : "0");
const fromZero = ({ intercept }: Subject): string => (intercept ? "" : "模型不含截距时，");
const inRow = ({ row }: Subject, what: string): string => named`第 ${row} 行的${what}`;
const ofRow = ({ row }: Subject, name: string, what: string): string =>
  named`${name}的${what}（第 ${row} 行）`;
const inLine = ({ shape }: Subject, value: string): string =>
  shape === "line" ? `，在一元线性回归中为 ${value}` : "";
const withConstant = ({ intercept }: Subject): string =>
  intercept ? "模型含有截距时，" : "本模型中某些项的线性组合是常数，其作用与截距相同，因此";

type Step = [title: string, meaning: string];

const cell = (s: Subject, name: string): Step => [
  inRow(s, name),
  named`在原始数据的第 ${s.row} 行中，${cellsOf(s, "，")}。`,
];
const sum = (name: string): Step => [
  named`${name}的总和`,
  named`把${name}的全部观测值相加，就得到总和。`,
];
const mean = ({ precisions }: Subject, name: string): Step => [
  named`${name}的均值`,
  precisions
    ? "把每个观测值乘以其权重后相加，再除以权重之和，就得到加权均值。"
    : "均值等于全部观测值之和除以样本量 n。",
];
const deviation = (s: Subject, name: string): Step => [
  ofRow(s, name, "离差"),
  "离差等于观测值减去均值，表示该观测值偏离均值的方向和大小。",
];
const square = (s: Subject, name: string): Step => [
  ofRow(s, name, "平方"),
  named`先求出${name}每个观测值的平方，以便随后计算平方和。`,
];
const meanOfSquares = (name: string): Step => [
  named`${name}的平方的均值`,
  named`把${name}的每个观测值平方后相加，再除以样本量，就得到平方的均值。`,
];
const squaredDeviations = (name: string): Step => [
  named`${name}的离差平方和`,
  named`离差平方和是各观测值与均值之差的平方和，反映${name}的离散程度。`,
];
const standardDeviation = (name: string): Step => [
  named`${name}的标准差`,
  "用离差平方和除以其自由度，再开平方，就得到样本标准差。",
];
const sumOfProducts = ({ intercept, term, other }: Subject, isSquare: boolean): string =>
  (isSquare
    ? "把每个观测值平方后再相加，就得到平方和。"
    : "把两列数据逐行相乘后再相加，就得到乘积和。") +
  (intercept && (term === 0 || other === 0)
    ? "计算时，把截距看作一个取值恒为 1 的自变量的系数。"
    : "");

export const zhSteps = {
  n: () => ["样本量", "样本量是参与拟合的观测值的个数。"],
  predictors: () => [
    "自变量个数",
    "自变量个数等于模型所估计的系数个数（不含截距），每个虚拟变量各算一个。",
  ],
  level: () => [
    "置信水平",
    "如果反复抽样并用同样的方法构造置信区间，包含参数真值的区间所占的比例就是置信水平。置信水平由你事先选定。",
  ],
  x: (s) => cell(s, s.x),
  y: (s) => cell(s, s.y),
  sumX: (s) => sum(s.x),
  sumY: (s) => sum(s.y),
  meanX: (s) => mean(s, s.x),
  meanY: (s) => mean(s, s.y),
  sumMean: () => ["均值的总和", "均值乘以样本量，等于全部观测值之和。"],
  deviationX: (s) => deviation(s, s.x),
  deviationY: (s) => deviation(s, s.y),
  deviationSquare: (s) => [
    ofRow(s, s.x, "离差平方"),
    "离差平方是观测值与均值之差的平方。先平方再求和，正负离差就不会相互抵消。",
  ],
  deviationProduct: (s) => [
    inRow(s, "离差乘积"),
    "当两个变量都大于或都小于各自的均值时，离差乘积为正；一个大于均值而另一个小于均值时，离差乘积为负。",
  ],
  rawXX: (s) => square(s, s.x),
  rawXY: (s) => [
    ofRow(s, named`${s.x}与${s.y}`, "乘积"),
    named`先求出每一行中${s.x}与${s.y}的乘积，以便随后计算乘积和。`,
  ],
  rawYY: (s) => square(s, s.y),
  sumXX: (s) => {
    const isSquare = s.term > 0 && s.term === s.other;
    return [isSquare ? named`${s.x}的平方和` : "自变量的乘积和", sumOfProducts(s, isSquare)];
  },
  sumXY: (s) =>
    s.term > 0
      ? [named`${s.x}与${s.y}的乘积和`, named`把每一行的${s.x}与${s.y}相乘后再相加，就得到乘积和。`]
      : sum(s.y),
  sumYY: (s) => [named`${s.y}的平方和`, "把每个观测值平方后再相加，就得到平方和。"],
  sxx: (s) => squaredDeviations(s.x),
  sxy: (s) => [
    "离差乘积和",
    named`离差乘积和反映相关的方向：${s.x}与${s.y}正相关时其值为正，负相关时其值为负。`,
  ],
  syy: (s) => squaredDeviations(s.y),
  sdX: (s) => standardDeviation(s.x),
  sdY: (s) => standardDeviation(s.y),
  dropped: () => ["剔除的行数", "如果某一行在模型所用的变量上有缺失值，该行就不参与拟合。"],
  estimate: (s) => [
    coefficientName(s),
    {
      line:
        s.term === 0
          ? "在一元线性回归中，回归直线一定通过点 (x̄, ȳ)，因此截距 = ȳ − 回归系数 × x̄。"
          : named`在一元线性回归中，回归系数就是回归直线的斜率，等于${s.x}与${s.y}的${s.method === "means" ? "协方差" : "离差乘积和"}除以${s.x}的${s.method === "means" ? "方差" : "离差平方和"}。`,
      origin: "过原点的回归只有一个正规方程，解这个方程就得到回归系数。",
      mean: "模型中没有自变量时，截距的最小二乘估计就是因变量的均值。",
      matrix:
        "先求出矩阵 X 的每一列与因变量的乘积和。再取逆矩阵中与所求系数对应的一行，与这些乘积和逐个相乘后相加，就得到系数的估计值。",
    }[s.shape],
  ],
  slopeFromR: () => [
    "由 r 求回归系数",
    "在一元线性回归中，回归系数也等于相关系数 r 乘以因变量的标准差，再除以自变量的标准差。",
  ],
  inverse: () => [
    "逆矩阵的元素",
    "一个矩阵乘以它的逆矩阵，结果应为单位矩阵。这一步利用这个性质，验算逆矩阵中的一个元素。",
  ],
  fitted: (s) => [
    inRow(s, "拟合值"),
    named`把该行自变量的取值代入回归方程，就得到${s.y}的拟合值。`,
  ],
  residual: (s) => [
    inRow(s, "残差"),
    "残差等于观测值减去拟合值。残差为正，说明模型低估了该观测值。",
  ],
  sumFitted: (s) => [
    "拟合值之和",
    s.spansConstant
      ? `${withConstant(s)}拟合值之和等于观测值之和。`
      : "模型没有截距时，拟合值之和不一定等于观测值之和。",
  ],
  sumResidual: (s) => [
    "残差之和",
    s.spansConstant
      ? `${withConstant(s)}由正规方程可知，残差之和等于 0。`
      : "模型没有截距时，残差之和不一定等于 0。",
  ],
  totalSquare: (s) => [
    inRow(s, "总离差平方"),
    named`${fromZero(s)}总离差是观测值与${centre(s)}之差。把各行的总离差平方后相加，就得到总平方和。`,
  ],
  modelSquare: (s) => [
    inRow(s, "回归离差平方"),
    named`${fromZero(s)}回归离差是拟合值与${centre(s)}之差。把各行的回归离差平方后相加，就得到回归平方和。`,
  ],
  residualSquare: (s) => [
    inRow(s, "残差平方"),
    "残差是观测值与拟合值之差。把各行的残差平方后相加，就得到残差平方和。",
  ],
  crossProduct: (s) => [
    inRow(s, "交叉项"),
    "总离差等于回归离差加残差。把等式两边平方，展开后除了两个平方项，还有一项是回归离差与残差乘积的 2 倍，称为交叉项。",
  ],
  sumCross: () => ["交叉项之和", "由正规方程可知，各行的交叉项正负相抵，总和恰好为 0。"],
  ssTotal: (s) => [
    "总平方和",
    named`${fromZero(s)}总平方和是各观测值与${centre(s)}之差的平方和，反映${s.y}的总变差。`,
  ],
  ssModel: (s) => [
    "回归平方和",
    named`${fromZero(s)}回归平方和是各拟合值与${centre(s)}之差的平方和，反映总变差中可以由回归方程解释的部分。`,
  ],
  ssResidual: () => [
    "残差平方和",
    "残差平方和反映总变差中不能由回归方程解释的部分。最小二乘法所求的系数使残差平方和达到最小。",
  ],
  identity: () => ["平方和分解", "由于交叉项之和为 0，总平方和等于回归平方和加上残差平方和。"],
  dfTotal: (s) => [
    "总自由度",
    s.intercept
      ? "模型含有截距时，计算总平方和要先估计均值，损失了 1 个自由度，因此总自由度为 n − 1。"
      : "模型没有截距时，计算总平方和不需要估计均值，因此总自由度等于样本量 n。",
  ],
  dfModel: (s) => ["回归自由度", `回归自由度等于所估计的系数个数（不含截距）${inLine(s, "1")}。`],
  dfResidual: (s) => [
    "残差自由度",
    `残差自由度等于样本量减去所估计的系数个数${inLine(s, "n − 2")}。`,
  ],
  msModel: () => ["回归均方", "回归均方等于回归平方和除以回归自由度。"],
  msResidual: (s) => [
    "残差均方",
    prose`残差均方等于残差平方和除以残差自由度，用来估计误差项的方差${s.precisions ? "（在加权回归中，指权重为 1 时的方差）" : ""}。残差均方的平方根就是估计标准误差 ${s.symbol("sigma")}。`,
  ],
  f: () => ["F 统计量", "F 统计量等于回归均方除以残差均方，用于检验回归方程是否显著。"],
  tSquared: () => [
    "F 检验与 t 检验的关系",
    "只有一个自变量时，F 统计量等于回归系数的 t 统计量的平方，因此 F 检验与双侧 t 检验的 P 值相同。",
  ],
  pOfF: () => [
    "F 检验的 P 值",
    "F 检验的原假设是所有自变量的系数都为 0。在原假设成立的条件下，F 统计量大于或等于当前值的概率就是 P 值。",
  ],
  covariance: () => [
    "两个估计量的协方差",
    "协方差反映在重复抽样中，两个系数的估计值共同变动的方向和程度。",
  ],
  variance: (s) => [
    ofCoefficient(s, "方差"),
    s.robust
      ? `计算稳健方差（${s.robust}）时，每个误差项的方差都根据相应残差的平方单独估计，因此不需要同方差假定。`
      : {
          line:
            s.term === 0
              ? named`截距是${s.x}等于 0 时的拟合值。${s.x}的均值离 0 越远，截距估计量的方差就越大。`
              : named`在一元线性回归中，${s.x}的取值越分散，回归系数估计量的方差就越小。误差项的方差越小，估计量的方差也越小。`,
          origin: named`在过原点的回归中，${s.x}的取值离 0 越远，回归系数估计量的方差就越小。误差项的方差越小，估计量的方差也越小。`,
          mean: "模型中没有自变量时，截距的估计量就是样本均值。样本量越大，样本均值的方差就越小。",
          matrix: "各系数估计量的方差就是协方差矩阵主对角线上的相应元素。",
        }[s.shape],
  ],
  stdError: (s) => [
    ofCoefficient(s, "标准误"),
    "先估计出系数估计量的方差，再开平方，就得到标准误。标准误反映系数的估计值在重复抽样中的波动大小。",
  ],
  t: (s) => [
    ofCoefficient(s, "t 统计量"),
    "t 统计量等于系数的估计值除以其标准误，表示估计值与 0 相差多少个标准误。",
  ],
  p: (s) => [
    ofCoefficient(s, "P 值"),
    prose`在原假设 ${s.parameter} = 0 成立的条件下，t 统计量的绝对值大于或等于当前 |t| 的概率就是 P 值。公式中的 T 表示服从 t 分布的随机变量，自由度取残差自由度。`,
  ],
  critical: (s) => [
    "临界值",
    `置信水平 1 − α 为 ${s.percent}% 时，临界值是 t 分布的上 α/2 分位数，即密度曲线下临界值右侧的面积为 α/2。查 t 分布表时，自由度取残差自由度。`,
  ],
  lower: (s) => [
    ofCoefficient(s, `${s.percent}% 置信下限`),
    "置信下限等于估计值减去边际误差，其中边际误差是临界值与标准误的乘积。",
  ],
  upper: (s) => [
    ofCoefficient(s, `${s.percent}% 置信上限`),
    "置信上限等于估计值加上边际误差，其中边际误差是临界值与标准误的乘积。",
  ],
  weight: (s) => [
    inRow(s, "权重"),
    "在加权回归中，求和时每一项都要乘以相应的权重。权重越大，该观测值在拟合中所占的分量越重。",
  ],
  sumWeight: () => ["权重之和", "计算加权均值时，分母是权重之和，而不是数据的行数。"],
  meanXX: (s) => meanOfSquares(s.x),
  meanXY: (s) => [
    named`${s.x}与${s.y}乘积的均值`,
    named`把每一行的${s.x}与${s.y}相乘后相加，再除以样本量，就得到乘积的均值。`,
  ],
  meanYY: (s) => meanOfSquares(s.y),
  rSquaredFromR: () => ["判定系数", "在一元线性回归中，判定系数等于相关系数的平方。"],
  decidingRow: (s) => [
    "决定回归直线的行",
    named`这一行中${s.x}的取值远离其他各行，回归直线在很大程度上由这一行决定。`,
  ],
  curvature: (s) => [
    "弯曲程度",
    named`在模型中加入${s.x}的平方项，看残差平方和减少了多大比例。减少得越多，说明散点的弯曲越明显。`,
  ],
  percentError: (s) => [
    `第 ${s.row} 行的绝对百分比误差`,
    "用残差除以观测值，取绝对值后再乘以 100，就得到绝对百分比误差。",
  ],
  sumPercentError: () => ["绝对百分比误差之和", "把所有观测值的绝对百分比误差相加。"],
} satisfies Partial<StepSentences>;
