// Chinese words for the options of a model: weights, reference categories, errors and terms.
import type { enModel } from "../en/model.js";
import { named } from "./messages.js";

export const zhModel: typeof enModel = {
  weight: "权重",
  weightedBy: (by, frequencies) =>
    named`模型以${by}为权重，${frequencies ? "权重表示观测值的频数" : "权重与误差项的方差成反比"}。`,
  weightedSums: "计算均值和各项合计时，每个观测值都按其权重 w 加权。",
  weightedStep: "在这一步中，每个观测值都按其权重 w 加权。",
  weightedSquares:
    "每个正方形对应一个观测值，面积按权重的比例缩小。权重最大的观测值，其正方形不缩小。",
  baselines: (list) => `分类变量的基准类别：${list}。`,
  none: "无",
  weights: "权重",
  weightKinds: { title: "权重类型", precision: "与方差成反比", frequencies: "频数" },
  errors: "标准误",
  classical: "普通",
  robust: (name) => `稳健（${name}）`,
  baseline: (variable) => named`${variable}的基准类别`,
  resetBaselines: "以第一个类别为基准",
  time: "滞后项的时间顺序",
  panel: "按此列分为多个序列",
  asListed: "按表中顺序",
  addTerm: "添加项…",
  makers: { log: "对数", square: "平方", category: "作为分类变量", interaction: "交互项" },
};
