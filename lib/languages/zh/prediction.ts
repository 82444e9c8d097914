import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enPrediction } from "../en/prediction.js";

export const zhPrediction: typeof enPrediction = {
  predictions: {
    title: "预测",
    label: "新的取值",
    hint: (columns) =>
      `每个预测输入或粘贴一行${columns && `，包含：${columns}`}。${columns && "可以只写数值，也可以写成“名称 = 值”。"}`,
    fit: "预测值",
    from: "下限",
    to: "上限",
    mean: "均值",
    single: "新观测",
    median: "中位数",
    intervals: (percent) =>
      `两个区间的水平都是 ${percent}%。第一个针对这些取值下的平均响应；第二个针对单个新观测。`,
    wider: "新观测带有自身的误差，所以第二个更宽。",
    options: "多个观测的均值与联合区间",
    weightLabel: "新观测值的权重",
    needsOwnWeight:
      "权重取决于因变量，而新观测值的因变量未知。要得到预测区间，请指定它的权重，通常可以用预测值来计算。",
    needsWeight: (columns) =>
      `计算新观测值的预测区间需要它的权重。请按“名称\u00A0=\u00A0数值”的形式给出 ${columns} 的取值，或直接指定权重。`,
    meanOfLabel: "取平均的新观测个数",
    meanOf: (count) => `${count} 个新观测的均值`,
    intervalsOfMean: (percent, count) =>
      `两个区间的水平都是 ${percent}%。第一个针对这些取值下的平均响应；第二个针对 ${count} 个新观测的均值。`,
    geometric: (name) => `还原对数后得到“${name}”的中位数，所附区间针对新观测的几何平均数。`,
    jointLabel: "区间成立的方式",
    joints: {
      each: "各自成立",
      bonferroni: "同时成立（Bonferroni）",
      workingHotelling: "同时成立（Working-Hotelling 与 Scheffé）",
    },
    together: {
      bonferroni: (count) => `按 Bonferroni 方法，该水平针对同一类的 ${count} 个区间同时成立。`,
      workingHotelling: (count) =>
        `该水平针对所有取值处的均值同时成立（Working-Hotelling），以及另外 ${count} 个区间同时成立（Scheffé）。`,
    },
    unseen: (row, message) => `第 ${row} 个新观测：${message}`,
    extrapolated: (columns) =>
      `外推：${columns} 超出了拟合数据的范围，那里模型未必成立，区间也可能过窄。`,
    aboutMedian: (name) => `还原对数后得到的是“${name}”的中位数而非均值，所附区间针对新观测。`,
    meanBand: "阴影带是因变量均值的置信带。",
    bands: "内侧带针对均值，外侧带针对新观测。",
    more: (shown) => `仅显示前 ${shown} 个。可从导出菜单复制全部。`,
  },
};

export const zhPredictionSteps = {
  newX: (s) => [`${s.x}，第 ${s.row} 个新观测`, "取自新的取值，变换和编码与拟合数据相同。"],
  newWeight: (s) => [
    `第 ${s.row} 个新观测的权重`,
    "它按与拟合时相同的方式由新的取值算出；无法算出时，使用你指定的权重。",
  ],
  prediction: (s) => [`第 ${s.row} 个新观测的预测值`, `把新的取值代入 ${s.y} 的拟合方程。`],
  newLeverage: (s) => [
    `第 ${s.row} 个新观测的杠杆值`,
    "以误差方差为单位的预测方差。离数据中心越远它越大。",
  ],
  meanLower: (s) => [`均值的 ${s.percent}% 下限`, "预测值减去拟合不确定性带来的边际误差。"],
  meanUpper: (s) => [`均值的 ${s.percent}% 上限`, "预测值加上拟合不确定性带来的边际误差。"],
  newCount: () => ["新观测的个数", "预测的是它们的均值。由你指定。"],
  meanStdError: () => ["平均响应的标准误", "此处的拟合值在不同样本间的变动程度。"],
  newStdError: () => ["预测的标准误", "根号内既有拟合的误差，也有新数据自身的误差。"],
  intervalCount: () => ["区间的个数", "取值齐全的新观测的个数。"],
  jointMultiplier: ({ other }) => [
    ["Working-Hotelling 乘数", "Scheffé 乘数", "Bonferroni 乘数"][other] ?? "",
    "用它代替 t*，使各区间同时成立。",
  ],
  newLower: (s) => [`${s.percent}% 预测区间下限`, "预测值减去拟合与新数据共同带来的边际误差。"],
  newUpper: (s) => [`${s.percent}% 预测区间上限`, "预测值加上拟合与新数据共同带来的边际误差。"],
  median: () => ["还原对数", "还原对数后，中位数仍是中位数，区间端点仍是端点，但得不到均值。"],
} satisfies Partial<StepSentences>;
