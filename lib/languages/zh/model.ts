import type { enModel } from "../en/model.js";

export const zhModel: typeof enModel = {
  weight: "权重",
  weightedBy: (by, frequencies) => `以 ${by} 作为${frequencies ? "频数" : "精度"}加权。`,
  weightedSums: "所有求和都是加权的：每一行以权重 w 计入均值和各项合计。",
  weightedStep: "这里每一行都按其权重 w 计入。",
  weightedSquares: "每个正方形的面积按该行权重与最大权重之比缩放。",
  baselines: (list) => `基准水平：${list}。`,
  none: "无",
  weights: "权重",
  weightKinds: { title: "表示", precision: "精度", frequencies: "频数" },
  errors: "标准误",
  classical: "经典",
  robust: (name) => `稳健，${name}`,
  baseline: (variable) => `${variable} 的基准水平`,
  resetBaselines: "以第一个水平为基准",
  time: "滞后项的时间顺序",
  panel: "按此列分为多个序列",
  asListed: "按表中顺序",
  addTerm: "添加项…",
  makers: { log: "对数", square: "平方", category: "作为分类变量", interaction: "交互项" },
};
