// Chinese words and steps for tests of the assumptions: equal variance, independence and Box-Cox.
import { spreadKindAt } from "../../analysis/findings.js";
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enAssumptions } from "../en/assumptions.js";
import { named } from "./messages.js";

/** Names what a test sorts the observations by: a column, or else the fitted values. */
const sortKey = (names: string[]): string => names[0] || "拟合值";

export const zhAssumptions: typeof enAssumptions = {
  assumptions: {
    title: "模型假定的检验",
    questions: {
      shape: "模型形式是否恰当？",
      spread: "误差项是否满足同方差假定？",
      normal: "误差项是否服从正态分布？",
      order: "误差项是否相互独立？",
      rows: "是否存在异常值或强影响点？",
      overlap: "是否存在多重共线性？",
    },
    more: {
      shape: "更多图形与因变量的幂变换",
      spread: "残差图与其他异方差检验",
      normal: "Q-Q 图与直方图",
      order: "残差图与 DW 临界值",
      rows: "杠杆值与影响分析",
      overlap: "各项的方差膨胀因子",
    },
    spreadTests: {
      breuschPagan: "Breusch-Pagan 检验（Koenker）",
      breuschPaganOriginal: "Breusch-Pagan 检验（原始形式）",
      white: "White 检验",
      whiteSpecial: "White 检验（拟合值形式）",
      goldfeldQuandt: "Goldfeld-Quandt 检验",
      brownForsythe: "Brown-Forsythe 检验",
      spearman: "Spearman 等级相关检验",
    },
    spreadTitle: "异方差检验",
    equalSpread: "误差项的方差相同",
    unequalSpread: "误差项的方差不全相同",
    growingSpread: "方差随排序变量增大",
    orderBy: "排序依据",
    usualOrder: "默认",
    orderedBy: (column) =>
      named`有些检验需要先把观测值排序，这里按${column ?? "拟合值"}从小到大排列。`,
    ends: "两端各取的观测值个数",
    aboutSpread: (rejects) =>
      rejects
        ? "P 值小于显著性水平，因此拒绝同方差的原假设，认为误差项存在异方差。可以考虑变换因变量，或改用加权最小二乘法或稳健标准误。"
        : "P 值不小于显著性水平，因此没有足够的证据表明误差项存在异方差。样本量较小时，即使存在异方差，检验也可能发现不了。",
    shapiroWilk: "Shapiro-Wilk 检验",
    tooFewRows: "残差自由度太小，无法根据残差判断误差项是否服从正态分布。",
    aboutNormality: (rejects) =>
      rejects
        ? "P 值小于显著性水平，因此拒绝误差项服从正态分布的原假设。样本量较大时，轻微的偏离也可能使检验结果显著，因此请结合 Q-Q 图判断。"
        : "P 值不小于显著性水平，因此没有足够的证据表明误差项偏离正态分布。但这并不能证明误差项服从正态分布。",
    histogram: "残差直方图",
    aboutShape: (rejects) =>
      rejects
        ? "P 值小于显著性水平，因此认为模型的形式不恰当。也就是说，按自变量的取值分组后，因变量的各组均值与拟合值有显著差异。"
        : "P 值不小于显著性水平，因此没有足够的证据表明模型的形式不恰当。",
    byEye: "本例无法进行失拟检验，请根据残差图判断模型的形式是否恰当。",
    largestInflation: "最大的方差膨胀因子",
    aboutInflation: (names, isSevere) =>
      !names
        ? "各项的方差膨胀因子都不超过 5，说明不存在明显的多重共线性。"
        : isSevere
          ? named`${names}的方差膨胀因子大于 10，说明存在严重的多重共线性。`
          : named`${names}的方差膨胀因子在 5 到 10 之间，说明存在中等程度的多重共线性。`,
    aliased: (names) => named`${names}可以表示为其他各项的线性组合，说明存在完全多重共线性。`,
    someReject: (names, count, total) =>
      `各种异方差检验的结论不一致。在 ${total} 种检验中，有 ${count} 种拒绝了同方差的原假设：${names}。请结合残差图作出判断。`,
    needsPower: "Box-Cox 变换参数 λ 的置信区间不包含 1，因此可以考虑对因变量作变换。",
    byQuantiles: "请根据 Q-Q 图判断误差项是否服从正态分布。",
  },
  order: {
    title: "Durbin-Watson 检验",
    statistic: "DW 统计量",
    autocorrelation: "残差的一阶自相关系数",
    p: "P 值（检验正自相关）",
    lower: "下临界值 dL",
    upper: "上临界值 dU",
    zones: {
      positive: "由于 DW < dL，可以认为误差项存在正自相关。",
      perhapsPositive: "由于 dL ≤ DW ≤ dU，仅凭临界值不能判定误差项是否存在自相关。",
      neither: "由于 dU < DW < 4 − dU，没有足够的证据表明误差项存在一阶自相关。",
      perhapsNegative: "由于 4 − dU ≤ DW ≤ 4 − dL，仅凭临界值不能判定误差项是否存在自相关。",
      negative: "由于 DW > 4 − dL，可以认为误差项存在负自相关。",
    },
    zoneNames: ["正自相关", "?", "未发现", "?", "负自相关"],
    atLevel: (alpha) => `dL 和 dU 是显著性水平 α = ${alpha} 下单侧检验的临界值。`,
    approximate: "由于样本量较大，P 值是用贝塔分布近似计算的，没有使用 DW 统计量的精确分布。",
    verdicts: {
      positive: "P 值小于显著性水平，表明误差项存在正自相关，即相邻的误差项倾向于同号。",
      negative:
        "这里的 P 值用于检验正自相关。P 值接近 1，表明误差项存在的是负自相关，即相邻的误差项倾向于正负交替。",
      none: "P 值很小表明正自相关，接近 1 表明负自相关。本例不属于这两种情况，因此没有足够的证据表明误差项存在一阶自相关。",
    },
    sorted: (by, within) =>
      named`检验时，观测值${within === null ? "" : named`先按${within}分组，各组内再`}按${by ?? "数据表中各行"}的顺序排列。`,
    needsOrder: "只有当观测值具有时间等自然顺序时，Durbin-Watson 检验才有意义。",
    lagged:
      "自变量中含有因变量的滞后项，此时 Durbin-Watson 检验不再适用，往往发现不了实际存在的自相关。",
  },
  boxCox: {
    title: "Box-Cox 变换",
    best: "最优的 λ",
    sums: "不同 λ 下的残差平方和",
    range: "变换参数 λ 的搜索范围是 −2 到 2，其中 λ = 0 表示对因变量取对数。",
    stays: "λ 的置信区间包含 1，因此不必对因变量作变换。",
    suggests: (lambda, formula) =>
      `λ 通常取便于解释的值。在置信区间内的这类值中，${lambda} 最接近最优的 λ。相应的模型为：${formula}`,
    noRound: "λ 的置信区间不包含 0（取对数）、0.5（开平方）、1（不变换）等常用值。",
  },
};

export const zhAssumptionsSteps = {
  spreadStatistic: ({ other }) => [
    "异方差检验的统计量",
    {
      breuschPagan:
        "Breusch-Pagan 检验（Koenker 形式）的统计量等于样本量乘以辅助回归的 R²。辅助回归用自变量来解释残差的平方，解释能力越强，统计量就越大。",
      breuschPaganOriginal:
        "先用残差的平方对自变量作辅助回归，再由其回归平方和算出 Breusch-Pagan 统计量。这是该检验的原始形式，要求误差项服从正态分布。",
      white:
        "White 统计量等于样本量乘以辅助回归的 R²。辅助回归以残差的平方为因变量，以原有的自变量及其平方项、交互项为自变量。",
      whiteSpecial:
        "White 检验的拟合值形式只用拟合值及其平方来解释残差的平方。用这个辅助回归的 R² 乘以样本量，就得到检验统计量。",
      goldfeldQuandt:
        "Goldfeld-Quandt 检验按某个自变量或拟合值从小到大排列观测值，取前后两组分别拟合模型。用后一组（高值组）的残差均方除以前一组（低值组）的残差均方，就得到检验统计量。",
      brownForsythe:
        "Brown-Forsythe 检验把残差分为两组，先求出每个残差到本组中位数的距离（绝对离差），再用两样本 t 检验比较两组的平均距离。",
      spearman:
        "Spearman 检验考察残差的绝对值是否随某个自变量或拟合值增减。先求出两者的等级相关系数，再用 t 统计量检验这个系数是否显著。",
    }[spreadKindAt(other)],
  ],
  auxiliaryRSquared: ({ other }) => {
    const kind = spreadKindAt(other);
    const others = kind === "white" ? "原有的自变量及其平方项、交互项" : "原有的自变量";
    const on = kind === "whiteSpecial" ? "拟合值及其平方项" : others;
    return ["辅助回归的 R²", `辅助回归以残差的平方为因变量，以${on}为自变量，并含有截距。`];
  },
  auxiliarySs: () => [
    "辅助回归的回归平方和",
    "辅助回归以残差的平方为因变量，自变量与原模型相同，并含有截距。",
  ],
  spreadDf: ({ other, term }) => {
    const kind = spreadKindAt(other);
    const usual =
      kind === "brownForsythe" || kind === "spearman"
        ? `${kind === "spearman" ? "Spearman" : "Brown-Forsythe"} 检验使用 t 统计量，其自由度等于样本量减 2。`
        : "χ² 统计量的自由度等于辅助回归中自变量的个数。因完全共线而被剔除的自变量不计算在内。";
    const ofHalf = `在 Goldfeld-Quandt 检验中，用${term === 0 ? "高" : "低"}值组的样本量减去该组估计的系数个数，就得到 F 统计量的${term === 0 ? "分子" : "分母"}自由度。`;
    return ["检验的自由度", kind === "goldfeldQuandt" ? ofHalf : usual];
  },
  halfSize: ({ term, names }) => [
    `${term === 0 ? "低" : "高"}值组的样本量`,
    named`把观测值按${sortKey(names)}从小到大排列，排在前面的为低值组，排在后面的为高值组。`,
  ],
  halfSpread: ({ other, term, names }) =>
    spreadKindAt(other) === "goldfeldQuandt"
      ? [
          `${term === 0 ? "低" : "高"}值组的残差平方和`,
          named`把观测值按${sortKey(names)}排序并分组，只用取值较${term === 0 ? "小" : "大"}的一组重新拟合模型，即可得到该组的残差平方和。`,
        ]
      : [
          `${term === 0 ? "低" : "高"}值组的平均绝对离差`,
          named`以${sortKey(names)}的中位数为界分组：大于中位数的为高值组，其余为低值组。求出每个残差到本组残差中位数的距离，再取平均，就得到平均绝对离差。`,
        ],
  pooledSd: () => [
    "合并标准差",
    "绝对离差是残差到本组中位数的距离。在每组内求出这些距离的离差平方和，两组相加后除以 n − 2，再开平方，就得到合并标准差。",
  ],
  rankSquares: ({ names }) => [
    "等级差的平方和",
    named`先把残差的绝对值与${sortKey(names)}分别按大小排出等级，再求出每个观测值的两个等级之差，最后把这些差平方后相加。`,
  ],
  rankCorrelation: ({ names }) => [
    "Spearman 等级相关系数",
    named`把残差的绝对值与${sortKey(names)}分别按大小排出等级，两组等级之间的相关系数就是等级相关系数。数值相同时取平均等级。`,
  ],
  autocorrelation: () => [
    "残差的一阶自相关系数",
    "一阶自相关系数度量相邻两个残差之间的相关程度，其值约等于 1 − DW / 2。",
  ],
  durbinWatsonP: () => [
    "Durbin-Watson 检验的 P 值",
    "假定误差项相互独立且服从正态分布。检验正自相关时，P 值是 DW 统计量小于或等于当前值的概率。检验负自相关时，P 值等于 1 减去这个概率。",
  ],
  durbinWatsonBound: ({ other }) => [
    `Durbin-Watson 检验的${other === 0 ? "下" : "上"}临界值`,
    "DW 统计量的精确临界值与自变量的具体取值有关。因此，DW 分布表只按样本量和自变量个数给出临界值的下限 dL 和上限 dU。",
  ],
  boxCox: ({ other, y }) =>
    other === 0
      ? [
          "Box-Cox 变换参数 λ",
          named`对${y}作不同幂次的变换，并统一变换后的量纲，再分别拟合模型。使残差平方和最小的幂次就是最优的 λ。`,
        ]
      : [
          "λ 的置信限",
          "在 λ 的置信区间的端点处，残差平方和恰好是最小残差平方和的 exp(χ² / n) 倍。这里 n 是样本量，χ² 是自由度为 1 的卡方分布的临界值。",
        ],
  boxCoxSs: () => [
    "给定 λ 时的残差平方和",
    "给定 λ 后，把因变量变换为 (y^λ − 1) / (λ g^(λ − 1))，重新拟合模型并求出残差平方和。这里 g 是 y 的几何平均数。当 λ = 0 时，把因变量变换为 g ln y。",
  ],
} satisfies Partial<StepSentences>;
