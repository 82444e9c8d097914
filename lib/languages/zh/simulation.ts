import type { enSimulation } from "../en/simulation.js";

export const zhSimulation: typeof enSimulation = {
  simulation: {
    question: "你想知道什么？",
    questions: {
      shuffle: "会不会只是巧合？",
      bootstrap: "估计有多精确？",
      population: "再抽一次样会怎样？",
    },
    methods: {
      shuffle: "置换",
      bootstrap: "对行自助抽样",
      residuals: "对残差自助抽样",
      population: "从总体中抽样",
    },
    about: {
      shuffle: (y) =>
        `如果${y}与自变量无关，它的取值按任何顺序排列都与数据中的顺序同样可能。把它们打乱后重新拟合，看看单凭偶然有多常达到同样的程度。`,
      bootstrap: (_y) =>
        "用数据代替总体：有放回地抽取同样多的行并重新拟合。结果的离散程度反映了精度。",
      residuals: (_y) =>
        "保留每个拟合值，加上随机抽取的一个残差，再重新拟合。这假定模型形式正确，且各误差同分布。",
      population: (_y) =>
        "在这里由你设定真值。每个样本的 x 相同、误差重新抽取，由此可见拟合结果会偏离多远。",
    },
    method: "方法",
    statistic: "统计量",
    statistics: {
      slope: "斜率",
      difference: (level, baseline) => `均值之差（${level} − ${baseline}）`,
      intercept: "截距",
      coefficient: (x) => `${x}的系数`,
    },
    onlyWhole: "置换同时打破与所有自变量的联系，因此检验的是整个模型，而不是单个系数。",
    rule: "双侧 p 值",
    rules: { distance: "离 0 至少同样远", doubled: "较小尾部的两倍" },
    seed: "随机种子",
    draw: (count) => `抽 ${count} 次`,
    tryAll: (count) => `穷举全部 ${count} 种`,
    clear: "清空",
    empty: "先抽一次，看看过程。",
    drawMore: "多抽几次即可看到离散程度。",
    counted: {
      distance: ({ count, total, name, observed }) =>
        `在 ${total} 次置换中，有 ${count} 次的${name}离 0 不比数据中的 ${observed} 近。`,
      doubled: ({ count, total, name, observed }) =>
        `在 ${total} 次置换中，有 ${count} 次的${name}在较小的尾部达到或超过数据中的 ${observed}。`,
      large: ({ count, total, name, observed }) =>
        `在 ${total} 次置换中，有 ${count} 次的 ${name} 不小于数据中的 ${observed}。`,
    },
    so: (p) => `因此 ${p}。`,
    doubling: (p) => `将此比例加倍（至多为 1），得 ${p}。`,
    classical: "这些是经典区间，而不是稳健区间。",
    deviation: "标准差",
    middleFrom: (percent) => `中间 ${percent}% 的起点`,
    middleTo: (percent) => `中间 ${percent}% 的终点`,
    exact: "每种排列恰好试了一次，因此这个 p 值是精确的。",
    spread: (name, total, error, percent, lower, upper) =>
      `在 ${total} 个样本中，${name}的标准差为 ${error}，中间 ${percent}% 的值位于 ${lower} 到 ${upper} 之间。`,
    covered: (count, total, percent, truth) =>
      `它们的 ${total} 个 ${percent}% 置信区间中，有 ${count} 个包含真值 ${truth}。`,
    discarded: (count, total) =>
      `抽取的 ${total} 个样本中，有 ${count} 个因其各行不能确定所有系数而无法拟合，已被剔除。`,
    undefinedIn: (count, name) => `另有 ${count} 个样本的${name}没有有限值。`,
    title: (method, count, seed) => `${method}：重复 ${count} 次，种子 ${seed}`,
    mean: "均值",
    coverage: "覆盖率",
    beside: (name) => `模拟与公式：${name}`,
    simulated: "模拟",
    twoErrors: (lower, upper) => `估计值 ± 2 倍模拟标准误：${lower} 到 ${upper}。`,
    formula: "公式",
    aboutFormula: {
      shuffle: "公式假定误差服从正态分布。与置换一样，它描述的是单凭偶然会得到的结果。",
      bootstrap: "模拟的上下限是百分位数。行数少时，区间往往偏窄。",
      residuals: "残差比误差小，因此行数少时，模拟的离散程度小于公式的结果。",
      population: "公式使用真实的 σ，并假定误差为同方差的正态分布。",
    },
    flatPopulation:
      "所有真实斜率均为 0，因此这正是检验所依据的分布。当误差服从正态分布且方差相等时，它是精确的。",
    fisher: "公式为 Fisher z 变换，适用于来自二元正态总体的各行。",
    noFormula: "常用检验和区间估计的公式不适用于这个分布，因此没有画出理论曲线。",
    count: "样本数",
    dotPlot: (name) => `各样本${name}的点图`,
    marks: {
      shuffle: "阴影尾部即所计的部分。",
      bootstrap: "两端阴影在区间之外。",
      population: "空心点表示其区间未包含真值。",
    },
    curve: "曲线来自公式。",
    perDot: (count) => `每个点最多代表 ${count} 个样本。`,
    beyond: (count) => `超出坐标轴：${count} 个。`,
    observed: "数据",
    truth: "真值",
    samplePlot: "当前显示的样本",
    aboutLines: (isTruth) =>
      `散点图中，虚线是${isTruth ? "真实直线" : "数据的拟合直线"}，实线是当前样本，浅色线是之前的样本。`,
    aboutPicks: "圆圈是未被抽中的行，较大的点是被多次抽中的行。",
    fittedAxis: (isTruth) => (isTruth ? "真实均值" : "数据中的拟合值"),
    thinned: "只画出了部分行。",
    sample: "样本",
    previous: "上一个样本",
    next: "下一个样本",
    itsValue: (name, value) => `其${name}为 ${value}。`,
    noValue: "它的各行过于相同，无法给出数值。",
    useSample: "用作页面数据",
    intervals: (percent) => `最近各样本的 ${percent}% 置信区间。未包含真值的画得较粗，并带叉号。`,
    trueOf: (name) => `真实${name}`,
    sigma: "误差的标准差 σ",
    size: "行数 n",
    spreadOfX: "x 的标准差",
    errors: "误差",
    errorShapes: { normal: "正态", skewed: "偏态", fanning: "扇形扩散" },
    asFitted: "恢复为拟合值",
  },
  simulationIssues: {
    notSimulated: ({ fault, count }) =>
      ({
        lagged: "含滞后项的模型中各行相互依赖，而这些方法要求各行独立。",
        noScatter: "这需要行数多于系数个数，并且数据有一定的离散。对于总体，可将 σ 设为大于 0。",
        noPredictor: "这需要含自变量的模型。",
        noIntercept:
          "置换不改变因变量的均值，因此不能检验没有截距的模型。请加上截距，或换一种方法。",
        precisions: "加权的各行离散程度不同，其因变量不能互换位置。请换一种方法。",
        tooFrequent: `模拟时每一行会按其频数重复。对于此模型，频数之和不得超过 ${count.toLocaleString("zh")}。`,
        tooLarge: `观测数乘以系数个数不得超过 ${count.toLocaleString("zh")}。`,
        tooMany: `此模型最多可重复 ${count.toLocaleString("zh")} 次。`,
        truth: `请为每个有估计值的系数给出真值，共 ${count} 个。`,
        ownDesign: "只有带截距且不加权的直线才能另设 n 和 x 的离散程度。",
        statistic:
          "该统计量不适用于此模型和方法。直线可用 slope、r、rSquared 和 f；多个自变量的置换只能用后两个，其他方法还可用 estimate[项]。",
      })[fault],
  },
};
