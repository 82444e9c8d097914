// Chinese words and steps for calibration, which finds x from readings of y.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enCalibration } from "../en/calibration.js";
import { named } from "./messages.js";

export const zhCalibration: typeof enCalibration = {
  calibration: {
    title: "由 y 反求 x",
    section: "由 y 反求 x（校准）",
    label: (y) => named`${y}的读数`,
    hint: "请输入同一样品的一个或多个读数，多个读数之间用空格分隔。",
    sample: (count) => `样品（${count} 个读数）`,
    xIntercept: "x 轴截距",
    detectionLimit: "检出限",
    quantificationLimit: "定量限",
    limitNames: ["LOD", "LOQ"],
    additions: "如果数据来自标准加入法，样品的含量等于 x 轴截距的绝对值。",
    belowDetection: "测定结果低于检出限，无法与空白样品区分，应报告为未检出。",
    belowQuantification:
      "测定结果高于检出限但低于定量限，因此可以认为待测物已检出，但不能准确定量。",
    weak: "回归系数不显著，说明很难根据 y 确定 x，因此表中的置信区间没有多少参考价值。",
    outside: "样品的测定结果超出了标准样品的含量范围，而线性关系在该范围之外未必成立。",
    picture: "图中的虚线表示如何由读数找到对应的 x，色带表示 x 的置信区间。",
  },
};

export const zhCalibrationSteps = {
  readingCount: () => ["读数个数", "读数个数是对同一样品重复测量的次数，即你输入的测量值的个数。"],
  readingWeight: () => [
    "读数的权重",
    "把样品的 x 和 y 代入拟合时所用的权重公式，就得到读数的权重。你也可以直接指定这个权重。",
  ],
  meanReading: (s) => ["平均读数", named`对同一样品各次测得的${s.y}取平均，就得到平均读数。`],
  crossing: (s) =>
    s.other === 0
      ? [
          named`样品的${s.x}`,
          "把平均读数代入回归方程，即可解出 x。不要交换 x 和 y 重新作回归，那样会得到另一条直线，算出的置信区间也不正确。",
        ]
      : ["x 轴截距", "x 轴截距是回归直线与 x 轴交点的横坐标，即拟合值等于 0 时 x 的值。"],
  crossingError: (s) => [
    "x 估计值的标准误",
    s.other === 0
      ? "反求 x 的误差有两个来源：读数的测量误差和回归直线的估计误差。x 估计值的标准误同时反映这两种误差。"
      : "求 x 轴截距时，y = 0 是给定的值，没有测量误差，因此标准误只反映回归直线的估计误差。",
  ],
  crossingLower: (s) => [
    `x 的 ${s.percent}% 置信下限`,
    "x 的置信下限等于 x 的估计值减去边际误差。",
  ],
  crossingUpper: (s) => [
    `x 的 ${s.percent}% 置信上限`,
    "x 的置信上限等于 x 的估计值加上边际误差。",
  ],
  unloggedCrossing: () => [
    "取指数后的值",
    "模型中的自变量取了对数，因此解出的是 x 的对数。对估计值和置信区间的两个端点分别取指数，就得到 x 本身的估计值和置信区间。",
  ],
  detectionLimit: () => [
    "检出限",
    "检出限是能够与空白样品区分的最低含量。按照 ICH 指导原则，检出限 = 3.3s / |b|，其中 s 是估计标准误差，b 是斜率。有的教材把 3.3 改为 3，或用空白样品读数的标准差代替 s。",
  ],
  quantificationLimit: () => [
    "定量限",
    "定量限是能够准确测定的最低含量，测定这一含量时相对误差约为 10%。按照 ICH 指导原则，定量限 = 10s / |b|，其中 s 是估计标准误差，b 是斜率。",
  ],
} satisfies Partial<StepSentences>;
