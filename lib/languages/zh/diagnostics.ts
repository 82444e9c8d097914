import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enDiagnostics } from "../en/diagnostics.js";

export const zhDiagnostics: typeof enDiagnostics = {
  inflation: {
    title: "方差膨胀",
    note: "与其他项的重叠使系数的方差扩大的倍数。1 表示没有重叠。",
    general: "对于有多个系数的项，请比较 GVIF 的 1/df 次方。",
  },
  influence: {
    title: "每一行的影响",
    leverage: "杠杆值",
    standardized: "标准化残差",
    studentized: "学生化残差",
    cooksDistance: "库克距离",
    dffits: "DFFITS",
  },
  plots: {
    fitted: ["残差与拟合值", "留意弯曲或漏斗形。"],
    normal: ["正态 Q-Q 图", "正态误差应靠近直线。"],
    scaleLocation: ["尺度-位置图", "等方差时没有趋势。"],
    leverage: ["残差与杠杆值", "库克距离等值线之外的点对拟合影响最大。"],
    order: ["按顺序排列的残差", "留意连续同号和波动。"],
    predictor: ["残差与自变量", "出现弯曲时可考虑对它作变换。"],
    addedVariable: ["附加变量图", "两个轴都已去除其他项的影响，斜率就是该系数。"],
  },
  axes: {
    placeInOrder: "排序后的序号",
    quantile: "正态分位数",
    rootResidual: "√|标准化残差|",
    weightedResidual: "加权残差",
    others: (name) => `${name} | 其他项`,
    undrawn: (count) => `有 ${count} 行未画出：杠杆值为 1 或完全拟合时，残差无法标准化。`,
  },
  unusual: {
    title: "异常的行",
    head: ["规则", "界值", "超出的行"],
    rules: {
      residual: "残差不小于 2s",
      leverage: "杠杆值大于 2k / n",
      studentized: "学生化残差的 Bonferroni 检验",
      cooksDistance: "库克距离大于 F 的中位数",
      dffits: "DFFITS 大于 2√(k / n)",
      dfbetas: "DFBETAS 大于 2 / √n",
    },
    none: "无",
    inAll: (count) => `（共 ${count} 行）`,
    largest: (row) => `最远一行（第 ${row} 行）的 Bonferroni p 值`,
    note: "k 是系数个数，均按绝对值比较。有些行会偶然超出界值：应当查看，但不要仅因此删除。",
    verdicts: {
      none: "没有。所有观测值的残差、杠杆值和影响度量都没有超过界限。",
      outlying: (rows) => `残差异常大的观测值：第 ${rows} 行。`,
      leverage: (rows) => `自变量取值远离其他观测值的高杠杆点：第 ${rows} 行。`,
      influential: (rows) => `去掉后会使拟合明显改变的强影响点：第 ${rows} 行。`,
      decisive: (rows) =>
        `第 ${rows} 行单独决定了模型的一部分：无论因变量取何值，拟合都会通过该点。`,
      slight: (rows) =>
        `没有残差、杠杆值或 Cook 距离过大的观测值。按更严格的 DFFITS 和 DFBETAS 界限，第 ${rows} 行有一定影响。`,
    },
  },
  refit: {
    invitation: "在任一图中选择一个点。",
    allCopies: "去掉一行会去掉它的全部重复，这里也按此判断。图和表只针对其中一个观测。",
    mostInfluential: "影响最大的行",
    without: (row) => `去掉第 ${row} 行重新拟合`,
    restore: (row) => `恢复第 ${row} 行`,
    title: "有何变化",
    columns: (row) => [`含第 ${row} 行`, `不含第 ${row} 行`],
  },
};

export const zhDiagnosticsSteps = {
  pull: (s) => [`第 ${s.row} 行对系数的拉力`, "该行因变量增加 1 时，每单位权重使系数移动的量。"],
  leverage: (s) => [
    `杠杆值，第 ${s.row} 行`,
    "该行自变量离其余各行有多远，取值 0 到 1：即其自身观测值在拟合值中所占的份额。",
  ],
  standardized: (s) => [`标准化残差，第 ${s.row} 行`, "残差除以它自身的标准误，也称内学生化残差。"],
  studentized: (s) => [
    `学生化残差，第 ${s.row} 行`,
    "用其余观测估计 s 的标准化残差，使离群点无法掩盖自己。",
  ],
  cooksDistance: (s) => [
    `库克距离，第 ${s.row} 行`,
    "去掉该观测后全部拟合值移动的幅度。残差和杠杆值都大时它才大。",
  ],
  dffits: (s) => [`DFFITS，第 ${s.row} 行`, "该观测使自己的拟合值移动了多少个标准误。"],
  dfbetas: (s) => [
    `第 ${s.row} 行对${s.term === 0 ? "截距" : ` ${s.x} `}的 DFBETAS`,
    "该观测使这个系数移动了多少个标准误。",
  ],
  cutoff: () => [
    "异常行的判定界值",
    "教材中决定该查看哪些行的规则。超过界值并不是删除该行的理由。",
  ],
  outlierP: () => [
    "最大学生化残差的 Bonferroni p 值",
    "因为挑的是最大的一个，所以把双侧 p 值乘以观测数，最大取 1。",
  ],
  press: () => ["预测残差平方和", "用其余观测的拟合预测每个观测，再把误差的平方相加。"],
  termSpread: (s) => [`${s.names[0]} 的离散程度`, "该项各列的中心化平方和与乘积和矩阵的行列式。"],
  termInverse: (s) => [`逆矩阵中 ${s.names[0]} 的子块`, "逆矩阵中该项对应的行和列构成的行列式。"],
  gvif: (s) => [`${s.names[0]} 的方差膨胀因子`, "实际方差与该项同其他项无关时的方差之比。"],
  previousResidual: (s) => [`第 ${s.row} 行之前的残差`, "参与拟合的前一行的残差。"],
  durbinWatson: () => [
    "Durbin-Watson 统计量",
    "相邻残差之差的平方和与残差平方和之比，介于 0 和 4 之间。",
  ],
  normalCorrelation: () => [
    "与正态得分的相关系数",
    "把残差排序，再计算它们与同样大小的正态样本的 Royston 得分的相关系数。",
  ],
  shapiroWilk: () => ["Shapiro-Wilk 统计量", "Q-Q 图接近直线时它接近 1。"],
  shapiroWilkP: () => [
    "Shapiro-Wilk 的 p 值",
    "按 Royston 近似，正态样本中得到不大于此值的 W 的概率。",
  ],
} satisfies Partial<StepSentences>;
