// Chinese words for inference by simulation: permutation tests, the bootstrap and repeated samples.
import type { enSimulation } from "../en/simulation.js";
import { named } from "./messages.js";

export const zhSimulation: typeof enSimulation = {
  simulation: {
    question: "你想知道什么？",
    questions: {
      shuffle: "会不会只是巧合？",
      bootstrap: "估计有多精确？",
      population: "再抽一次样会怎样？",
    },
    methods: {
      shuffle: "置换检验",
      bootstrap: "观测值自助法",
      residuals: "残差自助法",
      population: "从总体中抽样",
    },
    about: {
      shuffle: (y) =>
        named`如果${y}与自变量无关，那么${y}各观测值的任何一种排列都是等可能的。置换检验反复把${y}的值随机打乱，并重新拟合模型。打乱后的结果有时会与原数据的结果同样极端，甚至更极端，这种情况所占的比例就是 P 值。`,
      bootstrap: (_y) =>
        "自助法（bootstrap）把样本当作总体，从中有放回地抽取一个同样大小的新样本，再重新拟合。多次重复后，所得估计值越集中，说明估计越精确。",
      residuals: (_y) =>
        "残差自助法给每个拟合值加上一个随机抽取的残差，构成新的样本，再重新拟合。这种方法假定模型形式正确，且各误差项服从同一分布。",
      population: (_y) =>
        "总体参数的真值由你设定。每次抽样时，自变量的取值保持不变，只重新生成随机误差，由此可以观察估计值与真值相差多少。",
    },
    method: "方法",
    statistic: "统计量",
    statistics: {
      slope: "斜率",
      difference: (level, baseline) => `均值之差（${level} − ${baseline}）`,
      intercept: "截距",
      coefficient: (x) => named`${x}的系数`,
    },
    onlyWhole:
      "打乱因变量的顺序，会同时破坏因变量与所有自变量的联系，因此置换检验针对的是整个模型，而不是单个系数。",
    rule: "双侧 P 值",
    rules: { distance: "按绝对值比较", doubled: "较小一侧的比例乘以 2" },
    seed: "随机种子",
    draw: (count) => `抽 ${count} 次`,
    tryAll: (count) => `穷举全部 ${count} 种`,
    clear: "清空",
    empty: "请先抽取一个样本，观察模拟的过程。",
    drawMore: "请多抽取一些样本，以便观察统计量的分布。",
    counted: {
      distance: ({ count, total, name, observed }) =>
        named`原数据的${name}为 ${observed}。在 ${total} 次置换中，有 ${count} 次所得${name}的绝对值不小于 ${observed} 的绝对值。`,
      doubled: ({ count, total, name, observed }) =>
        named`原数据的${name}为 ${observed}。在 ${total} 次置换中，分别统计${name}不小于 ${observed} 和不大于 ${observed} 的次数，其中较少的是 ${count} 次。`,
      large: ({ count, total, name, observed }) =>
        named`原数据的${name}为 ${observed}。在 ${total} 次置换中，有 ${count} 次所得的${name}大于或等于 ${observed}。`,
    },
    so: (p) => `由此得到置换检验的 P 值：${p}。`,
    doubling: (p) =>
      `每次置换都得到统计量的一个值。以原数据的统计量为界，分别求出大于或等于它的值和小于或等于它的值各占多大比例。把较小的比例乘以 2（超过 1 时取 1），就得到双侧 P 值：${p}。`,
    classical: "这些置信区间是用普通标准误计算的，没有使用稳健标准误。",
    deviation: "标准差",
    middleFrom: (percent) => `中间 ${percent}% 的下限`,
    middleTo: (percent) => `中间 ${percent}% 的上限`,
    exact: "所有可能的排列都恰好计算了一次，因此所得的 P 值是精确值。",
    spread: (name, total, error, percent, lower, upper) =>
      named`在 ${total} 个模拟样本中，${name}的标准差为 ${error}。把模拟结果从小到大排列，中间的 ${percent}% 落在 ${lower} 到 ${upper} 之间。`,
    covered: (count, total, percent, truth) =>
      `由各样本共得到 ${total} 个 ${percent}% 置信区间，其中有 ${count} 个包含真值 ${truth}。`,
    discarded: (count, total) =>
      `在抽取的 ${total} 个样本中，有 ${count} 个样本无法估计出全部系数，已被剔除。`,
    undefinedIn: (count, name) => named`另有 ${count} 个样本的${name}无法计算或为无穷大。`,
    title: (method, count, seed) => `${method}：重复 ${count} 次，随机种子为 ${seed}`,
    mean: "均值",
    coverage: "覆盖率",
    beside: (name) => `模拟结果与理论结果的比较：${name}`,
    simulated: "模拟值",
    twoErrors: (lower, upper) =>
      `用估计值加减 2 倍的模拟标准误，得到的区间为 ${lower} 到 ${upper}。`,
    formula: "理论值",
    aboutFormula: {
      shuffle:
        "理论值是在误差项服从正态分布的假定下算出的。理论值和置换结果都以原假设成立为前提，即因变量与自变量无关。",
      bootstrap: "自助法的置信限取自模拟结果的百分位数。样本量较小时，这样得到的区间往往偏窄。",
      residuals:
        "残差的波动通常小于真实误差的波动，因此样本量较小时，模拟得到的标准误往往小于理论值。",
      population: "理论值用 σ 的真值计算，并假定误差项服从正态分布且方差相同。",
    },
    flatPopulation:
      "你设定的总体中，所有自变量的系数都为 0，即原假设成立。因此，这里的理论分布就是统计量在原假设下的分布。误差项服从正态分布且方差相同时，该理论分布是精确的。",
    fisher: "理论值用 Fisher z 变换计算，这种方法假定样本来自二元正态总体。",
    noFormula: "所模拟的分布没有现成的理论公式，因此没有画出理论曲线。",
    count: "样本数",
    dotPlot: (name) => named`各样本${name}的点图`,
    marks: {
      shuffle: "落在尾部阴影区域内的结果用于计算 P 值。",
      bootstrap: "两端的阴影区域位于置信区间之外。",
      population: "如果某个样本的置信区间不包含真值，该样本就用空心点表示。",
    },
    curve: "图中的曲线是按公式算出的理论分布。",
    perDot: (count) => `每个点最多代表 ${count} 个样本。`,
    beyond: (count) => `有 ${count} 个样本的结果超出了坐标轴的范围。`,
    observed: "原数据",
    truth: "真值",
    samplePlot: "当前显示的样本",
    aboutLines: (isTruth) =>
      `在散点图中，虚线是${isTruth ? "总体" : "原数据的"}回归直线，实线是当前样本的回归直线，浅色线是此前各样本的回归直线。`,
    aboutPicks: "空心圆表示没有被抽中的观测值，较大的点表示被多次抽中的观测值。",
    fittedAxis: (isTruth) => (isTruth ? "总体均值" : "原数据的拟合值"),
    thinned: "图中只画出了部分观测值。",
    sample: "样本",
    previous: "上一个样本",
    next: "下一个样本",
    itsValue: (name, value) => named`该样本的${name}为 ${value}。`,
    noValue: "该样本中不同的观测值太少，或者各观测值几乎相同，因此无法计算统计量。",
    useSample: "用作页面数据",
    intervals: (percent) =>
      `图中是最近抽取的各样本的 ${percent}% 置信区间。不包含真值的区间用粗线和叉号标出。`,
    trueOf: (name) => named`${name}的真值`,
    sigma: "误差项的标准差 σ",
    size: "样本量 n",
    spreadOfX: "x 的标准差",
    errors: "误差分布",
    errorShapes: { normal: "正态", skewed: "偏态", fanning: "异方差（漏斗形）" },
    asFitted: "恢复为样本估计值",
  },
  simulationIssues: {
    notSimulated: ({ fault, count }) =>
      ({
        lagged: "模拟方法要求各观测值相互独立，而含滞后项的模型不满足这一条件，因此无法模拟。",
        noScatter:
          "模拟要求样本量大于系数个数，且残差不全为 0。如果选择的是“从总体中抽样”，请把误差项的标准差 σ 设为正数。",
        noPredictor: "这种模拟要求模型至少含有一个自变量。请先添加自变量。",
        noIntercept:
          "置换检验不适用于没有截距的模型。这类模型的系数还与因变量的均值有关，而打乱顺序不会改变均值。请加上截距，或换一种方法。",
        precisions:
          "在加权回归中，各观测值的误差方差不同，因此不能随意置换因变量的值。请换一种方法。",
        tooFrequent: `模拟时，一行数据的频数是几，这一行就要重复几次。对于当前模型，频数之和不得超过 ${count.toLocaleString("zh")}。`,
        tooLarge: `模拟时，样本量与系数个数的乘积不得超过 ${count.toLocaleString("zh")}。请减少观测值或自变量。`,
        tooMany: `当前模型最多可以模拟 ${count.toLocaleString("zh")} 次。请减少重复次数。`,
        truth: `模型中有 ${count} 个可以估计的系数，请为每个系数设定一个真值。`,
        ownDesign: "只有在含截距且不加权的一元线性回归中，才能另行设定样本量和 x 的标准差。",
        statistic:
          "所选的统计量不适用于当前的模型和模拟方法。一元线性回归可以选用 slope（斜率）、r（相关系数）、rSquared（判定系数）或 f（F 统计量）。有多个自变量时，置换检验只能选用 rSquared 或 f，其他方法还可以选用 某个回归系数，写作 estimate[该项的名称]。",
      })[fault],
  },
};
