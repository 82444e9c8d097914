import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enDescribe } from "../en/describe.js";

export const zhDescribe: typeof enDescribe = {
  describe: {
    title: "描述统计量",
    column: "列",
    missing: "缺失",
    mean: "均值",
    sd: "标准差",
    fiveNumbers: ["最小值", "Q₁", "中位数", "Q₃", "最大值"],
    note: "标准差除以 n − 1。四分位数按 R 和 Excel 的 QUARTILE 插值，可能与计算器的结果不同。",
    correlations: "相关系数矩阵",
    pairwise: (least, most) => `每一对都使用两个值俱全的行：${least} 至 ${most} 行。`,
    tooWide: "列数太多，无法给出相关系数矩阵（最多 200 列）。",
    count: "频数",
    commonest: (shown, all) => `${all} 个取值中最常见的 ${shown} 个。`,
    drawn: "要绘图的列",
    histograms: "直方图与箱线图",
    histogramOf: (name) => `${name} 的直方图与箱线图`,
    aboutBins: "每组含左端点。须线延伸到距箱体 1.5 倍箱长以内的最远值。",
    scatter: "散点图",
    scatterOf: (y, x) => `${y} 对 ${x} 的散点图`,
    matrix: "散点图矩阵",
    aboutMatrix: "选择一个图即可拟合：所在行为 y，所在列为 x。",
    fitPair: (y, x) => `拟合 ${y} 对 ${x} 的回归`,
  },
  filter: {
    column: "条件列",
    relation: "比较方式",
    is: "等于",
    isNot: "不等于",
    value: "值",
    apply: "使用这些行",
    and: "并且满足此条件",
    or: "或者满足此条件",
    condition: "条件",
  },
};

export const zhDescribeSteps = {
  quartileY: (s) => [
    [
      `${s.y} 的最小值`,
      `${s.y} 的下四分位数`,
      `${s.y} 的中位数`,
      `${s.y} 的上四分位数`,
      `${s.y} 的最大值`,
    ][s.other] ?? "",
    s.other % 4 === 0
      ? "排序后位于一端的值。"
      : `把各值排序，从第一个向最后一个走 ${25 * s.other}%；落在两个值之间时取其加权平均。`,
  ],
} satisfies Partial<StepSentences>;
