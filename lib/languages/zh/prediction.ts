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
    mean: "均值",
    single: "个别值",
    median: "中位数",
    intervals: (percent) =>
      `给定自变量的取值，第一个区间是因变量均值的 ${percent}% 置信区间，第二个区间是因变量个别值的 ${percent}% 预测区间。`,
    wider: "由于新观测值本身还带有随机误差，预测区间比置信区间更宽。",
    options: "多个新观测值的均值与联合区间",
    weightLabel: "新观测值的权重",
    needsOwnWeight:
      "本模型的权重由因变量算出，而预测时因变量的值是未知的。要得到预测区间，请指定新观测值的权重。通常可以用预测值代替因变量来计算权重。",
    needsWeight: (columns) =>
      named`计算预测区间需要知道新观测值的权重。请按“名称\u00A0=\u00A0数值”的形式给出${columns}的取值，或直接指定权重。`,
    meanOfLabel: "取平均的新观测值个数",
    meanOf: (count) => `${count} 个新观测值的均值`,
    intervalsOfMean: (percent, count) =>
      `给定自变量的取值，第一个区间是因变量均值的 ${percent}% 置信区间。第二个区间是 ${percent}% 预测区间，预测的是 ${count} 个新观测值的均值。`,
    geometric: (name) =>
      named`模型的因变量是${name}的对数，因此预测值取指数后，估计的是${name}的中位数。预测区间的端点取指数后，得到的是几个新观测值的几何平均数的预测区间。`,
    jointLabel: "区间类型",
    joints: {
      each: "单个区间",
      bonferroni: "联合区间（Bonferroni）",
      workingHotelling: "联合区间（Working-Hotelling 与 Scheffé）",
    },
    together: {
      bonferroni: (count) =>
        `按 Bonferroni 方法，${count} 个置信区间同时包含各自真值的概率不低于置信水平。${count} 个预测区间同时包含各自新观测值的概率也不低于置信水平。`,
      workingHotelling: (count) =>
        `置信区间按 Working-Hotelling 方法构造，在给定的置信水平下对自变量的所有取值同时成立。预测区间按 Scheffé 方法构造，在同一置信水平下对这 ${count} 次预测同时成立。`,
    },
    unseen: (row, message) => `第 ${row} 个新观测值：${message}`,
    extrapolated: (columns) =>
      named`${columns}的取值超出了样本数据的范围，属于外推预测。模型在样本范围之外未必成立，所得区间也可能过窄。`,
    aboutMedian: (name) =>
      named`模型的因变量是${name}的对数，因此预测值取指数后，估计的是${name}的中位数，而不是均值。对预测区间的端点取指数，就得到${name}个别值的预测区间。`,
    meanBand: "图中的阴影带表示因变量均值的置信区间。",
    bands: "内侧的阴影带表示因变量均值的置信区间，外侧的阴影带表示新观测值的预测区间。",
    more: (shown) => `这里只显示前 ${shown} 个预测结果。全部结果可以通过“导出”菜单复制。`,
  },
};

export const zhPredictionSteps = {
  newX: (s) => [
    named`第 ${s.row} 个新观测值的${s.x}`,
    "预测时使用你输入的自变量取值。如果模型对自变量作了变换或编码，输入的值也要作同样的处理。",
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
    "用预测值的方差除以误差项的方差，就得到新观测值的杠杆值。自变量的新取值离样本的中心越远，杠杆值通常就越大。",
  ],
  meanLower: (s) => [
    `均值的 ${s.percent}% 置信下限`,
    "因变量均值的置信下限等于预测值减去边际误差。这里的边际误差只反映回归方程的估计误差。",
  ],
  meanUpper: (s) => [
    `均值的 ${s.percent}% 置信上限`,
    "因变量均值的置信上限等于预测值加上边际误差。这里的边际误差只反映回归方程的估计误差。",
  ],
  newCount: () => [
    "新观测值的个数",
    "预测的对象可以是一个新观测值，也可以是几个新观测值的均值。新观测值的个数由你指定。",
  ],
  meanStdError: () => [
    "均值估计的标准误",
    "给定自变量的取值，因变量均值的估计值会随样本的不同而波动。标准误用来估计这种波动的大小。",
  ],
  newStdError: () => [
    "预测的标准误",
    "预测的标准误既包含回归方程的估计误差，也包含新观测值本身的随机误差。",
  ],
  intervalCount: () => [
    "区间的个数",
    "你输入的每一组自变量取值对应一个区间。统计区间个数时，含缺失值的组不计在内。",
  ],
  jointMultiplier: ({ other }) => [
    ["Working-Hotelling 乘数", "Scheffé 乘数", "Bonferroni 乘数"][other] ?? "",
    "构造联合区间时，边际误差等于标准误乘以一个乘数，该乘数代替了通常的 t 临界值。这样，所有区间同时包含真值的概率就不低于置信水平。",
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
    "因变量取了对数时，要对预测值和区间的两个端点分别取指数，才能还原为原变量的值。还原后的预测值估计的是原变量的中位数，而不是均值。",
  ],
} satisfies Partial<StepSentences>;
