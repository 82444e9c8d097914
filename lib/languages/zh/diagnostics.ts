// Chinese words and steps for residual plots, multicollinearity, outliers and influence.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enDiagnostics } from "../en/diagnostics.js";
import { named } from "./messages.js";

/** Turns a list of row numbers into "第 3, 5 行", keeping 行 ahead of a long list's total. */
const inRows = (rows: string): string => `第 ${rows.replace(/ ?(?=（|$)/, " 行")}`;

export const zhDiagnostics: typeof enDiagnostics = {
  inflation: {
    title: "方差膨胀因子",
    note: "方差膨胀因子（VIF）用来衡量多重共线性。例如，VIF = 4 表示系数估计量的方差是没有多重共线性时的 4 倍。如果一个自变量与其他自变量都不相关，它的 VIF 就等于 1。",
    general:
      "如果一个自变量对应多个系数（如分类变量），表中给出的是广义方差膨胀因子（GVIF）。与普通的 VIF 比较时，应先取 GVIF 的 1/df 次方，其中 df 是这些系数的个数。",
  },
  influence: {
    title: "各观测值的影响",
    leverage: "杠杆值",
    standardized: "标准化残差",
    studentized: "学生化删除残差",
    cooksDistance: "Cook 距离",
    dffits: "DFFITS",
  },
  plots: {
    fitted: [
      "残差与拟合值",
      "散点呈曲线形，说明模型形式可能不当；散点呈漏斗形，说明可能存在异方差。",
    ],
    normal: ["正态 Q-Q 图", "如果误差项服从正态分布，各点应大致落在图中的直线上。"],
    scaleLocation: ["尺度-位置图", "如果同方差假定成立，各点不应随拟合值呈现上升或下降的趋势。"],
    leverage: [
      "残差与杠杆值",
      "同一条等值线上各点的 Cook 距离相等。越过等值线的点 Cook 距离更大，对回归方程的影响也更大。",
    ],
    order: [
      "按顺序排列的残差",
      "如果连续多个残差的符号相同，或呈现有规律的起伏，说明误差项可能存在自相关。",
    ],
    predictor: ["残差与自变量", "如果散点呈曲线形，可以考虑对该自变量作变换。"],
    addedVariable: [
      "偏回归图",
      "偏回归图显示扣除其他自变量的线性影响后，因变量与某个自变量之间的关系。图中直线的斜率就是这个自变量的回归系数。",
    ],
  },
  axes: {
    placeInOrder: "排序后的序号",
    quantile: "正态分位数",
    rootResidual: "√|标准化残差|",
    weightedResidual: "加权残差",
    others: (name) => `${name} | 其他项`,
    undrawn: (count) =>
      `有 ${count} 个观测值没有画出，因为杠杆值为 1 或模型完全拟合时，无法计算标准化残差。`,
  },
  unusual: {
    title: "异常值与强影响点",
    head: ["判别准则", "临界值", "超过临界值的行"],
    rules: {
      residual: "残差的绝对值不小于 2s",
      leverage: "杠杆值大于平均杠杆值的 2 倍",
      studentized: "学生化删除残差的 Bonferroni 检验",
      cooksDistance: "Cook 距离大于 F 分布的中位数",
      dffits: "|DFFITS| 大于 2√(系数个数 / n)",
      dfbetas: "|DFBETAS| 大于 2 / √n",
    },
    none: "无",
    inAll: (count) => `（共 ${count} 行）`,
    largest: (row) => `最极端的观测值（第 ${row} 行）的 Bonferroni P 值`,
    note: "即使模型正确，也会有一些观测值偶然超过临界值。对这些观测值应当加以核查，但不能仅凭这一点就将其删除。",
    verdicts: {
      none: "所有观测值的残差、杠杆值和各项影响指标都没有超过临界值，未发现异常值或强影响点。",
      outlying: (rows) => `${inRows(rows)}的残差绝对值很大，可能是异常值。`,
      leverage: (rows) => `${inRows(rows)}是高杠杆点，即自变量的取值比较极端的点。`,
      influential: (rows) => `${inRows(rows)}是强影响点，去掉后回归方程会明显改变。`,
      decisive: (rows) => `${inRows(rows)}的杠杆值为 1：无论因变量取何值，拟合值都等于观测值。`,
      slight: (rows) =>
        `各观测值的残差、杠杆值和 Cook 距离都不算大。但按更严格的 DFFITS 和 DFBETAS 准则，${inRows(rows)}对回归方程有一定的影响。`,
    },
  },
  refit: {
    invitation: "在任意一幅图中选择一个点，即可查看去掉该点后的拟合结果。",
    allCopies:
      "如果某一行的频数是 3，去掉这一行就是去掉 3 个观测值。挑选影响最大的行时，比较的是去掉整行的影响；图和表中的诊断指标则只反映一个观测值的影响。",
    mostInfluential: "影响最大的观测值",
    without: (row) => `去掉第 ${row} 行重新拟合`,
    restore: (row) => `恢复第 ${row} 行`,
    title: "拟合结果的变化",
    columns: (row) => [`含第 ${row} 行`, `不含第 ${row} 行`],
  },
};

export const zhDiagnosticsSteps = {
  pull: (s) => [
    `第 ${s.row} 行对系数的影响`,
    `如果把第 ${s.row} 行的因变量增加 1 个单位，系数的估计值也会随之变动。这一步${s.precisions ? "求出系数的变动量；由于是加权回归，还要除以该行的权重" : "求的就是系数的变动量"}。`,
  ],
  leverage: (s) => [
    `第 ${s.row} 行的杠杆值`,
    "杠杆值在 0 到 1 之间，衡量一个样本点的自变量取值在整个样本中有多极端。杠杆值越大，该点的拟合值受它自身观测值的影响就越大。",
  ],
  standardized: (s) => [
    `第 ${s.row} 行的标准化残差`,
    "这里的标准化残差等于残差除以该残差的标准误，有的教材称之为学生化残差。",
  ],
  studentized: (s) => [
    `第 ${s.row} 行的学生化删除残差`,
    "学生化删除残差的算法与标准化残差类似，区别是计算估计标准误差 s 时，要先去掉所考察的观测值。这样，异常值就不会因为抬高了 s 而被掩盖。",
  ],
  cooksDistance: (s) => [
    `第 ${s.row} 行的 Cook 距离`,
    "Cook 距离衡量去掉一个观测值后，全部拟合值总体上变动多少。标准化残差的绝对值和杠杆值都较大的点，Cook 距离也较大。",
  ],
  dffits: (s) => [
    `第 ${s.row} 行的 DFFITS`,
    "DFFITS 表示去掉一个观测值前后，该观测值的拟合值相差多少个标准误。",
  ],
  dfbetas: (s) => [
    named`${s.term === 0 ? "截距" : s.x}的 DFBETAS（第 ${s.row} 行）`,
    "DFBETAS 表示去掉一个观测值前后，系数的估计值相差多少个标准误。",
  ],
  cutoff: () => [
    "诊断指标的临界值",
    "诊断指标的临界值来自经验准则，用于找出需要核查的观测值。不能仅因为某个指标超过临界值，就删除相应的观测值。",
  ],
  outlierP: () => [
    "异常值检验的 Bonferroni P 值",
    "异常值检验针对的是绝对值最大的学生化删除残差。由于它是 n 个残差中最极端的一个，直接作 t 检验会使 P 值偏小，因此要把双侧 P 值乘以 n。乘积超过 1 时，P 值取 1。",
  ],
  press: () => [
    "预测残差平方和",
    "每次去掉一个观测值，用其余数据拟合模型并预测该观测值。把所有预测误差平方后相加，就得到预测残差平方和（PRESS）。",
  ],
  termSpread: (s) => [
    named`${s.names[0]}的离散程度`,
    named`${s.names[0]}在模型中对应一列或几列数据。把这些列的离差平方和与离差乘积和排成矩阵，其行列式就反映了${s.names[0]}的离散程度。`,
  ],
  termInverse: (s) => [
    named`逆矩阵中${s.names[0]}的子块`,
    named`从 XᵀX（加权时为 XᵀWX）的逆矩阵中取出与${s.names[0]}对应的行和列，组成子矩阵，再求子矩阵的行列式。`,
  ],
  gvif: (s) => [
    named`${s.names[0]}的方差膨胀因子`,
    "方差膨胀因子是两个方差之比：分子是系数估计量的实际方差，分母是没有多重共线性时的方差。",
  ],
  previousResidual: (s) => [
    `第 ${s.row} 行的前一个残差`,
    `把参与拟合的观测值按顺序排好，找到排在第 ${s.row} 行前面的那一个，取它的残差。`,
  ],
  durbinWatson: () => [
    "Durbin-Watson 统计量",
    "先求出每两个相邻残差之差，把这些差平方后相加，再除以残差平方和，就得到 DW 统计量。DW 的取值在 0 到 4 之间。误差项没有一阶自相关时，DW 通常接近 2。",
  ],
  normalCorrelation: () => [
    "与正态得分的相关系数",
    "先把残差从小到大排列，再计算残差与正态得分之间的相关系数。正态得分表示：如果数据来自正态分布，排在每个位置上的值大致应有多大。这里按 Royston 的方法计算正态得分。",
  ],
  shapiroWilk: () => [
    "Shapiro-Wilk 统计量",
    "W 统计量用于检验正态性。Q-Q 图上的点越接近一条直线，W 就越接近 1。",
  ],
  shapiroWilkP: () => [
    "Shapiro-Wilk 检验的 P 值",
    "在样本来自正态总体的条件下，W 统计量小于或等于当前值的概率就是 P 值。这里用 Royston 的方法近似计算。",
  ],
} satisfies Partial<StepSentences>;
