// Chinese words and steps for predictions, with their confidence and prediction intervals.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enPrediction } from "../en/prediction.js";
import { named } from "./messages.js";

export const zhPrediction: typeof enPrediction = {
  predictions: {
    title: "预测",
    label: "自变量的取值",
    hint: (columns) =>
      named`请输入或粘贴${columns || "自变量"}的取值，每行对应一次预测。${columns && "可以只写数值，也可以写成“名称\u00A0=\u00A0数值”的形式。"}`,
    fit: "预测值",
    from: "下限",
    to: "上限",
    mean: "平均值",
    single: "个别值",
    median: "中位数",
    intervals: (percent) =>
      `给定自变量的取值，第一个区间是因变量平均值的 ${percent}% 置信区间，第二个区间是因变量个别值的 ${percent}% 预测区间。`,
    wider: "由于新观测值本身还带有随机误差，预测区间比置信区间更宽。",
    options: "多个新观测值的均值与联合区间",
    weightLabel: "新观测值的权重",
    needsOwnWeight:
      "权重取决于因变量，而新观测值的因变量未知。要得到预测区间，请指定新观测值的权重。通常可以用预测值代替因变量来计算权重。",
    needsWeight: (columns) =>
      named`计算预测区间需要知道新观测值的权重。请按“名称\u00A0=\u00A0数值”的形式给出${columns}的取值，或直接指定权重。`,
    meanOfLabel: "取平均的新观测值个数",
    meanOf: (count) => `${count} 个新观测值的均值`,
    intervalsOfMean: (percent, count) =>
      `给定自变量的取值，第一个区间是因变量平均值的 ${percent}% 置信区间，第二个区间是 ${count} 个新观测值的均值的 ${percent}% 预测区间。`,
    geometric: (name) =>
      named`对预测值取指数，得到的是${name}中位数的估计值。相应的区间是这些新观测值的几何平均数的预测区间。`,
    jointLabel: "区间类型",
    joints: {
      each: "单个区间",
      bonferroni: "联合区间（Bonferroni）",
      workingHotelling: "联合区间（Working-Hotelling 与 Scheffé）",
    },
    together: {
      bonferroni: (count) =>
        `各区间已按 Bonferroni 方法调整，使同一类的 ${count} 个区间同时包含真值的概率不低于置信水平。`,
      workingHotelling: (count) =>
        `置信区间按 Working-Hotelling 方法计算，其置信水平对自变量的所有取值同时成立。预测区间按 Scheffé 方法计算，其置信水平对这 ${count} 个预测同时成立。`,
    },
    unseen: (row, message) => `第 ${row} 个新观测值：${message}`,
    extrapolated: (columns) =>
      named`${columns}的取值超出了样本数据的范围，属于外推预测。模型在样本范围之外未必成立，所得区间也可能过窄。`,
    aboutMedian: (name) =>
      named`对预测值取指数，估计的是${name}的中位数，而不是平均值。相应的区间是个别值的预测区间。`,
    meanBand: "图中的阴影带表示因变量平均值的置信区间。",
    bands: "内侧的阴影带表示因变量平均值的置信区间，外侧的阴影带表示新观测值的预测区间。",
    more: (shown) => `这里只显示前 ${shown} 个预测结果。全部结果可以通过“导出”菜单复制。`,
  },
};

export const zhPredictionSteps = {
  newX: (s) => [
    named`第 ${s.row} 个新观测值的${s.x}`,
    "该值来自你为预测输入的自变量取值。如果模型对自变量作了变换或编码，这里也作同样的处理。",
  ],
  newWeight: (s) => [
    `第 ${s.row} 个新观测值的权重`,
    "新观测值的权重按拟合时所用的权重表达式计算，也可以由你直接指定。",
  ],
  prediction: (s) => [
    `第 ${s.row} 个预测值`,
    named`把给定的自变量取值代入回归方程，就得到${s.y}的预测值。`,
  ],
  newLeverage: (s) => [
    `第 ${s.row} 个新观测值的杠杆值`,
    "新观测值的杠杆值等于该点拟合值的方差与误差项方差之比。自变量的取值离样本数据越远，杠杆值通常就越大。",
  ],
  meanLower: (s) => [
    `平均值的 ${s.percent}% 置信下限`,
    "因变量平均值的置信下限等于预测值减去边际误差。这里的边际误差只反映回归方程的估计误差。",
  ],
  meanUpper: (s) => [
    `平均值的 ${s.percent}% 置信上限`,
    "因变量平均值的置信上限等于预测值加上边际误差。这里的边际误差只反映回归方程的估计误差。",
  ],
  newCount: () => [
    "新观测值的个数",
    "预测的对象可以是一个新观测值，也可以是几个新观测值的均值。新观测值的个数由你指定。",
  ],
  meanStdError: () => [
    "平均值估计的标准误",
    "该标准误反映在给定的自变量取值下，因变量平均值的估计值在重复抽样中的波动大小。",
  ],
  newStdError: () => [
    "预测的标准误",
    "预测的标准误既包含回归方程的估计误差，也包含新观测值本身的随机误差。",
  ],
  intervalCount: () => ["区间的个数", "每一组完整的自变量取值对应一个区间，有缺失值的不计算在内。"],
  jointMultiplier: ({ other }) => [
    ["Working-Hotelling 乘数", "Scheffé 乘数", "Bonferroni 乘数"][other] ?? "",
    "构造联合区间时，用该乘数代替 t 分布的临界值，使各区间同时包含真值的概率不低于置信水平。",
  ],
  newLower: (s) => [
    `${s.percent}% 预测区间下限`,
    "预测区间的下限等于预测值减去边际误差。这里的边际误差既反映回归方程的估计误差，也反映新观测值的随机误差。",
  ],
  newUpper: (s) => [
    `${s.percent}% 预测区间上限`,
    "预测区间的上限等于预测值加上边际误差。这里的边际误差既反映回归方程的估计误差，也反映新观测值的随机误差。",
  ],
  median: () => [
    "取指数后的值",
    "对预测值和区间的两个端点分别取指数，就得到原始尺度上的结果。这样得到的预测值估计的是因变量的中位数，而不是平均值。",
  ],
} satisfies Partial<StepSentences>;
