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
    extrapolated: (columns) =>
      `外推：${columns} 超出了拟合数据的范围，那里模型未必成立，区间也可能过窄。`,
    aboutMedian: (name) => `还原对数后得到的是“${name}”的中位数而非均值，所附区间针对新观测。`,
    bands: "内侧带针对均值，外侧带针对新观测。",
    more: (shown) => `仅显示前 ${shown} 个。可从导出菜单复制全部。`,
  },
};

export const zhPredictionSteps = {
  newX: (s) => [`${s.x}，第 ${s.row} 个新观测`, "取自新的取值，变换和编码与拟合数据相同。"],
  newWeight: (s) => [`第 ${s.row} 个新观测的权重`, "新的取值中没有权重列时，它等于 1。"],
  prediction: (s) => [`第 ${s.row} 个新观测的预测值`, `把新的取值代入 ${s.y} 的拟合方程。`],
  newLeverage: (s) => [
    `第 ${s.row} 个新观测的杠杆值`,
    "以误差方差为单位的预测方差。离数据中心越远它越大。",
  ],
  meanLower: (s) => [`均值的 ${s.percent}% 下限`, "预测值减去拟合不确定性带来的边际误差。"],
  meanUpper: (s) => [`均值的 ${s.percent}% 上限`, "预测值加上拟合不确定性带来的边际误差。"],
  newLower: (s) => [`${s.percent}% 预测区间下限`, "根号内还包含该观测自身的误差。"],
  newUpper: (s) => [`${s.percent}% 预测区间上限`, "根号内还包含该观测自身的误差。"],
  median: () => ["还原对数", "还原对数后，中位数仍是中位数，区间端点仍是端点，但得不到均值。"],
} satisfies Partial<StepSentences>;
