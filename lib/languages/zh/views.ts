import type { enViews } from "../en/views.js";
import { quoted as q } from "./messages.js";

export const zhViews: typeof enViews = {
  lists: { fillBoth: "请填写两列，使每对数值位于同一行。", next: "下一个值", minus: "负号" },
  rowsOnShow: (first, last, all) => `第 ${first}–${last} 行，共 ${all} 行。`,
  profiles: {
    title: "其他自变量固定时，各自变量的作用",
    label: (y, x) => `其他自变量固定时，${q(y)}的预测值随${q(x)}的变化`,
    limits: (percent) => `附均值的 ${percent}% 置信限。`,
    held: (values) => `其他自变量固定在均值或最常见的水平：${values}。`,
    more: (shown) => `只画出了 ${shown} 个。`,
  },
  turn: {
    play: (total) => `观看 ${total} 的分解`,
    slider: "从水平线到回归直线",
    flat: "水平线什么也不解释，所以总平方和全是残差。",
    between: (cross) =>
      `途中，两部分之和比总平方和少 ${cross}。只有残差平方和最小时，这个缺口才消失。`,
    label: (sum, y, x) => `${sum}的各个正方形，画在${q(y)}对${q(x)}的图上。各行的数值见下表。`,
  },
  lineOutside: "直线在图外。改变斜率会使直线绕 x = 0 处转动，请同时修改截距，或拖动直线。",
  heightAtMean: "x̄ 处的高度",
  route: {
    title: "简要解答",
    rest: "完整解答（分部分）",
    contents: "目录",
    openAll: "全部展开",
    options: "选项",
    figure: "要核对的量",
    allRows: (count) => `显示全部 ${count} 行`,
    allTerms: "显示每一项",
    tooMany: "“平方和”选项卡中有每一行。",
  },
  checking: {
    title: "残差图",
    lookFor: "留意弯曲、漏斗形或远离其他点的点：模型合适时，各点在 0 附近形成均匀的带状。",
    nothing: "所有残差都是 0，没有可检查的内容。",
  },
};
