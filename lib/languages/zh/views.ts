// The words of the pictures and the controls that load after the first result, in Chinese.
import type { enViews } from "../en/views.js";
import { named } from "./messages.js";

export const zhViews: typeof enViews = {
  lists: {
    fillBoth: "请填写两列数据，每一对 x 和 y 要写在同一行。",
    next: "下一个值",
    minus: "负号",
  },
  rowsOnShow: (first, last, all) => `第 ${first}–${last} 行，共 ${all} 行。`,
  profiles: {
    title: "其他自变量不变时，预测值随各自变量的变化",
    label: (y, x) => named`其他自变量不变时，${y}的预测值随${x}的变化`,
    limits: (percent) => `图中同时给出因变量均值的 ${percent}% 置信区间。`,
    held: (values) => `每幅图中，其他自变量取均值或最常见的类别：${values}。`,
    more: (shown) => `只画出了其中 ${shown} 个自变量的图。`,
  },
  turn: {
    play: (total) => `演示 ${total} 的分解`,
    slider: "把水平线转到回归直线的位置",
    flat: "图中的水平线不能解释因变量的任何变差，因此这时残差平方和等于总平方和。",
    between: (cross) =>
      `对于这条直线，回归平方和与残差平方和加起来，比总平方和少 ${cross}。把直线转到与最小二乘直线重合，差额就变为 0。`,
    label: (sum, y, x) =>
      named`图的横轴是${x}，纵轴是${y}，图中标出了计算${sum}所用的各个离差。各离差的平方见下表。`,
  },
  lineOutside:
    "直线已超出图的范围。改变斜率时，直线会绕着它与 y 轴的交点转动。请同时修改截距，或直接拖动直线。",
  heightAtMean: "x = x̄ 处的 ŷ 值",
  furtherMeasures: "百分比误差、弹性系数及其他指标",
  detectionLimits: "检出限与定量限",
  route: {
    title: "简要解答",
    rest: "完整解答（分节显示）",
    contents: "目录",
    openAll: "全部展开",
    options: "选项",
    figure: "要核对的量",
    allRows: (count) => `显示全部 ${count} 行`,
    allTerms: "显示每一项",
    tooMany: "完整的计算表见“平方和”选项卡。",
  },
  checking: {
    title: "残差图",
    lookFor:
      "注意图中是否有弯曲、漏斗形或明显离群的点。模型合适时，各点均匀地分布在 0 附近的水平带内。",
    smallSample:
      "样本量很小时，假设检验往往发现不了问题，应主要根据图形判断模型假定是否成立。展开下面各部分可查看检验结果。",
    byEye: {
      shape: "请查看残差图是否出现弯曲。",
      spread: "请查看残差图是否呈漏斗形，即散点是否一端集中、另一端分散。",
      normal: "请查看 Q-Q 图上的点是否大致落在一条直线上。",
      order: "请考虑数据是如何收集的。时间上相邻或来自同一个体的观测值可能不独立。",
    },
    about: {
      shape: "为什么需要线性假定",
      spread: "为什么需要同方差假定",
      normal: "为什么需要正态性假定",
      order: "为什么需要独立性假定",
      rows: "为什么要注意强影响点",
      overlap: "为什么要注意多重共线性",
    },
    nothing: "所有残差都等于 0，无需进行残差分析。",
  },
};
