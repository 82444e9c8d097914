import { spreadKindAt } from "../../analysis/findings.js";
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enAssumptions } from "../en/assumptions.js";

export const zhAssumptions: typeof enAssumptions = {
  assumptions: {
    title: "模型假定的检验",
    questions: {
      shape: "模型形式是否恰当？",
      spread: "误差是否等方差？",
      normal: "误差是否服从正态分布？",
      order: "误差是否相互独立？",
      rows: "有没有异常的行？",
      overlap: "是否存在多重共线性？",
    },
    more: {
      shape: "更多图形与因变量的幂变换",
      spread: "图形与其他异方差检验",
      normal: "Q-Q 图与直方图",
      order: "图形与查表界值",
      rows: "杠杆值与影响",
      overlap: "各项的方差膨胀因子",
    },
    spreadTests: {
      breuschPagan: "Breusch-Pagan（Koenker）",
      breuschPaganOriginal: "Breusch-Pagan（原始形式）",
      white: "怀特检验",
      whiteSpecial: "怀特检验（拟合值形式）",
      goldfeldQuandt: "戈德菲尔德-匡特检验",
      brownForsythe: "Brown-Forsythe 检验",
      spearman: "斯皮尔曼等级相关检验",
    },
    spreadTitle: "异方差检验",
    equalSpread: "误差的方差相同",
    unequalSpread: "方差不全相同",
    growingSpread: "方差随排序递增",
    orderBy: "排序依据",
    usualOrder: "默认",
    orderedBy: (column) => `需要排序的检验按${column === null ? "拟合值" : ` ${column} `}排序。`,
    ends: "两端各取的行数",
    aboutSpread: (rejects) =>
      rejects
        ? "误差的离散程度似乎随自变量而变。可考虑变换、加权或稳健标准误。"
        : "没有明显迹象表明离散程度有变化。行数少时，该检验很容易漏检。",
    shapiroWilk: "Shapiro-Wilk 检验",
    tooFewRows: "残差自由度太少，此结果不能说明误差的分布。",
    aboutNormality: (rejects) =>
      rejects
        ? "残差看起来不服从正态分布。行数多时，无害的偏离也会被检出，所以请查看 Q-Q 图。"
        : "没有明显偏离正态分布，但这不能证明误差是正态的。",
    histogram: "残差直方图",
    aboutShape: (rejects) =>
      rejects
        ? "重复观测的均值偏离模型的程度超出了随机性所能解释的范围。"
        : "重复观测的均值没有明显偏离模型。",
    byEye: "这里无法做失拟检验，请根据图形判断。",
    largestInflation: "最大的方差膨胀因子",
    aboutInflation: (names, isSevere) =>
      !names
        ? "各项的方差膨胀因子都不超过 5，不必担心多重共线性。"
        : isSevere
          ? `是。${names}的方差膨胀因子大于 10，存在严重的多重共线性。`
          : `有一些。${names}的方差膨胀因子在 5 到 10 之间，存在中等程度的多重共线性。`,
    aliased: (names) => `是。${names}可以由其他项精确表示，即存在完全多重共线性。`,
    someReject: (names, count, total) =>
      `各检验的结论不一致。${total} 个检验中有 ${count} 个发现异方差：${names}。请先看图再下结论。`,
    needsPower: "Box-Cox 区间不包含 1，可以考虑对因变量作变换。",
    byQuantiles: "请根据 Q-Q 图判断正态性。",
  },
  order: {
    title: "DW 检验",
    statistic: "DW 统计量",
    autocorrelation: "残差的一阶自相关系数",
    p: "p 值（备择为正自相关）",
    lower: "下界 dL",
    upper: "上界 dU",
    zones: {
      positive: "DW < dL：存在正自相关。",
      perhapsPositive: "dL ≤ DW ≤ dU：不能判定。",
      neither: "dU < DW < 4 − dU：未发现自相关。",
      perhapsNegative: "4 − dU ≤ DW ≤ 4 − dL：不能判定。",
      negative: "DW > 4 − dL：存在负自相关。",
    },
    zoneNames: ["正自相关", "?", "未发现", "?", "负自相关"],
    atLevel: (alpha) => `界值为单侧，α = ${alpha}。`,
    approximate: "数据量较大，用贝塔分布近似精确分布。",
    verdicts: {
      positive: "有证据表明相邻误差彼此相似，即存在正自相关。",
      negative: "该 p 值针对的是正自相关。它如此接近 1，表明相邻误差正负交替，即存在负自相关。",
      none: "没有证据表明相邻误差存在自相关。",
    },
    sorted: (by, within) =>
      `观测值按${by === null ? "表中各行" : `“${by}”`}的顺序排列${within === null ? "" : `，并按“${within}”逐组排列`}。`,
    needsOrder: "只有各行有自然顺序（如时间）时才有意义。",
    lagged: "自变量中含因变量的滞后项时，该检验会漏检自相关。",
  },
  boxCox: {
    title: "Box-Cox 变换",
    best: "最优幂 λ",
    sums: "各幂次的残差平方和",
    range: "尝试了 −2 到 2 的幂，0 表示取对数。",
    stays: "1 在区间内，数据不要求变换。",
    suggests: (lambda, formula) => `区间内最接近的常用幂是 ${lambda}：${formula}`,
    noRound: "区间内没有常用的幂。",
  },
};

export const zhAssumptionsSteps = {
  spreadStatistic: ({ other }) => [
    "异方差检验的统计量",
    {
      breuschPagan: "自变量能解释残差的大小时，它就大。这是 Breusch-Pagan 检验的 Koenker 形式。",
      breuschPaganOriginal: "Breusch 和 Pagan 的原始形式，依赖误差的正态性。",
      white: "自变量及其平方和交叉乘积能解释残差的大小时，怀特统计量就大。",
      whiteSpecial: "用拟合值及其平方代替自变量的怀特统计量。",
      goldfeldQuandt: "戈德菲尔德-匡特比值：高值组的均方除以低值组的均方。",
      brownForsythe: "Brown-Forsythe 的合并 t 比较两组残差偏离各自中位数的程度。",
      spearman: "残差绝对值与排序变量的等级相关系数的 t 值。",
    }[spreadKindAt(other)],
  ],
  auxiliaryRSquared: ({ other }) => {
    const kind = spreadKindAt(other);
    const others = kind === "white" ? "自变量及其平方和交叉乘积" : "自变量";
    const on = kind === "whiteSpecial" ? "拟合值及其平方" : others;
    return ["残差平方的 R²", `来自辅助回归：残差平方对${on}的回归，含常数项。`];
  },
  auxiliarySs: () => ["残差平方的回归平方和", "来自辅助回归：残差平方对自变量的回归，含常数项。"],
  spreadDf: ({ other, term }) => {
    const kind = spreadKindAt(other);
    const usual =
      kind === "brownForsythe" || kind === "spearman"
        ? "观测数减 2。"
        : "残差平方的回归中每个自变量一个，重复的不计。";
    const ofHalf = `${term === 0 ? "高" : "低"}值组的行数减去系数个数。`;
    return ["检验的自由度", kind === "goldfeldQuandt" ? ofHalf : usual];
  },
  halfSize: ({ term, names }) => [
    `${term === 0 ? "低" : "高"}值组的大小`,
    `各行按${names[0] || "拟合值"}排序后分组。`,
  ],
  halfSpread: ({ other, term, names }) =>
    spreadKindAt(other) === "goldfeldQuandt"
      ? [
          `${term === 0 ? "低" : "高"}值组的残差平方和`,
          `各行按${names[0] || "拟合值"}排序，只对这一端重新拟合模型。`,
        ]
      : [
          `${term === 0 ? "低" : "高"}值组的平均绝对偏差`,
          `该组残差偏离本组中位数的程度。${names[0] || "拟合值"}高于其中位数的行为高值组。`,
        ],
  pooledSd: () => ["合并标准差", "各绝对偏差围绕两组均值的标准差，自由度为 n − 2。"],
  rankSquares: ({ names }) => [
    "等级差的平方和",
    `分别对残差绝对值和${names[0] || "拟合值"}排等级，把每行的等级差平方后相加。`,
  ],
  rankCorrelation: ({ names }) => [
    "斯皮尔曼等级相关系数",
    `残差绝对值的等级与${names[0] || "拟合值"}的等级之间的相关系数。并列值取平均等级。`,
  ],
  autocorrelation: () => ["残差的一阶自相关系数", "相邻残差的相似程度，约等于 1 − DW / 2。"],
  durbinWatsonP: () => [
    "DW 检验的 p 值",
    "误差独立且正态时，在这些自变量下统计量不大于当前值的概率。检验负自相关时用 1 减去它。",
  ],
  durbinWatsonBound: ({ other }) => [
    `DW 检验的${other === 0 ? "下" : "上"}界`,
    "临界值取决于自变量。表中给出的是在这一行数和自变量个数下它可能的最小值和最大值。",
  ],
  boxCox: ({ other, y }) =>
    other === 0
      ? ["Box-Cox 幂", `把各幂次换算到同一单位后，使残差平方和最小的 ${y} 的幂。`]
      : [
          "Box-Cox 幂的置信限",
          "此处的残差平方和是最小值的 exp(χ² / n) 倍，χ² 是自由度为 1 的临界值。",
        ],
  boxCoxSs: () => [
    "某一幂次的残差平方和",
    "对 (y^λ − 1) / (λ g^(λ − 1)) 拟合模型所得，g 是 y 的几何平均数。λ = 0 时即 g ln y。",
  ],
} satisfies Partial<StepSentences>;
