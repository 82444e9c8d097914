// Chinese words and steps for descriptive statistics, and for filtering the rows.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enDescribe } from "../en/describe.js";
import { named } from "./messages.js";

export const zhDescribe: typeof enDescribe = {
  describe: {
    title: "描述统计量",
    column: "变量",
    missing: "缺失值",
    mean: "均值",
    sd: "标准差",
    fiveNumbers: ["最小值", "Q₁", "中位数", "Q₃", "最大值"],
    note: "标准差是样本标准差，即计算方差时以 n − 1 为分母。四分位数用插值法计算，结果与 R 软件和 Excel 的 QUARTILE 函数一致，但可能与手持计算器的结果不同。",
    correlations: "相关系数矩阵",
    pairwise: (least, most) =>
      `计算每个相关系数时，只使用两个变量都没有缺失的观测值，因此样本量在 ${least} 到 ${most} 之间。`,
    tooWide: "变量超过 200 个，无法给出相关系数矩阵。",
    count: "频数",
    commonest: (shown, all) => `该变量共有 ${all} 种取值，表中只列出频数最高的 ${shown} 种。`,
    drawn: "要绘图的变量",
    histograms: "直方图与箱线图",
    histogramOf: (name) => named`${name}的直方图与箱线图`,
    aboutBins:
      "直方图的每一组都包含下限，不包含上限。箱线图的须线从箱体两端画起，延伸到 1.5 倍四分位距以内最远的观测值。",
    scatter: "散点图",
    scatterOf: (y, x) => named`${y}与${x}的散点图`,
    matrix: "散点图矩阵",
    aboutMatrix:
      "点击任意一幅散点图即可拟合回归方程：该图所在行的变量是因变量，所在列的变量是自变量。",
    fitPair: (y, x) => named`作${y}对${x}的回归`,
  },
  filter: {
    column: "筛选变量",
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

const quartiles = ["最小值", "下四分位数", "中位数", "上四分位数", "最大值"];

export const zhDescribeSteps = {
  quartileY: (s) => [
    named`${s.y}的${quartiles[s.other]}`,
    s.other % 4 === 0
      ? `把数据从小到大排列，排在最${s.other === 0 ? "前" : "后"}面的就是${quartiles[s.other]}。`
      : `把数据从小到大排列，位于 ${25 * s.other}% 位置上的值就是${quartiles[s.other]}。如果该位置在两个数据之间，则按比例插值。`,
  ],
} satisfies Partial<StepSentences>;
