import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enCalibration } from "../en/calibration.js";

export const zhCalibration: typeof enCalibration = {
  calibration: {
    title: "由 y 反求 x",
    section: "由 y 反求 x（校准）",
    label: (y) => `${y} 的读数`,
    hint: "同一样品的一个或多个读数，用空格分隔。",
    sample: (count) => `样品（${count} 个读数）`,
    xIntercept: "x 轴截距",
    detectionLimit: "检出限",
    quantificationLimit: "定量限",
    limitNames: ["LOD", "LOQ"],
    additions: "如果数据来自标准加入法，样品的含量等于 x 轴截距的绝对值。",
    belowDetection: "结果低于检出限，无法与空白区分，应报告为未检出。",
    belowQuantification: "结果高于检出限但低于定量限：可以认为已检出，但不能可靠地定量。",
    weak: "斜率不显著，所以这些区间意义不大：几乎任何 x 都可能给出这个 y。",
    outside: "样品超出了标准系列的范围，直线在那里未必成立。",
    picture: "虚线由读数引到对应的 x，色带是该 x 的置信区间。",
  },
};

export const zhCalibrationSteps = {
  readingCount: () => ["读数个数", "你为该样品给出的读数个数。"],
  readingWeight: () => ["读数的权重", "按权重的表达式，在该样品的 x 和 y 处算得。"],
  meanReading: (s) => ["平均读数", `样品各读数（以 ${s.y} 计）的均值。`],
  crossing: (s) =>
    s.other === 0
      ? [`样品的 ${s.x}`, "由拟合直线解出 x。若做 x 对 y 的回归，会得到另一条直线和错误的区间。"]
      : ["x 轴截距", "直线等于 0 的位置。"],
  crossingError: (s) => [
    "该 x 的标准误",
    s.other === 0
      ? "包含读数自身的误差和直线的误差，通过斜率换算到 x。"
      : "只含直线的误差，因为 0 不是读数。",
  ],
  crossingLower: (s) => [`x 的 ${s.percent}% 下限`, "估计值减去边际误差。"],
  crossingUpper: (s) => [`x 的 ${s.percent}% 上限`, "估计值加上边际误差。"],
  unloggedCrossing: () => ["还原对数", "对估计值和两个端点还原对数，即得标准系列单位下的值。"],
  detectionLimit: () => [
    "检出限",
    "按 ICH 的规则，能与 0 区分的最小 x。有的教材用 3，或用空白的标准差。",
  ],
  quantificationLimit: () => ["定量限", "按 ICH 的规则，能以约 10% 的相对误差测定的最小 x。"],
} satisfies Partial<StepSentences>;
