import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enCompare } from "../en/compare.js";

export const zhCompare: typeof enCompare = {
  families: {
    title: (y, x) => `${y} 对 ${x} 的各种曲线`,
    curve: "曲线",
    names: {
      linear: "线性",
      logarithmic: "对数",
      hyperbola: "双曲线",
      exponential: "指数",
      power: "幂函数",
      quadratic: "二次",
    },
    onLogs: "按对数",
    index: "相关系数",
    elasticity: "弹性",
    note: (y) =>
      `各指标均按 ${y} 的原单位计。指数曲线和幂曲线是对 ln y 拟合的，电子表格给出的是按对数计的 R²。`,
    best: (name) => `残差平方和最小的是：${name}。二次曲线多一个系数，所以不会比直线差。`,
    needsOne: "只有一个数值自变量时，这里会比较六种曲线。",
    use: "采用",
    inUse: "当前",
  },
  selection: {
    title: "自变量的选择",
    method: "方法",
    none: "请选择…",
    methods: { subsets: "最优子集", forward: "前进法", backward: "后退法", stepwise: "逐步回归" },
    by: "准则",
    terms: "入选的项",
    step: "步骤",
    start: "起点",
    noTerms: "无自变量",
    chosen: (by, terms) => `★ 按 ${by} 选出：${terms}。`,
    byP: "p 小于 0.05 时引入，大于 0.10 时剔除。",
    sameRows: (n) => `这里的每个模型都使用全模型的行：n = ${n}。单独采用某个模型时，行数可能更多。`,
    warning: "筛选之后，p 值偏小、区间偏窄，因为各项是用同一份数据选出的。",
  },
};

export const zhCompareSteps = {
  candidateSs: (s) => ["候选模型的残差平方和", `来自模型 ${s.names[0]}。`],
  candidateRank: (s) => ["候选模型的系数个数", `${s.names[0]} 估计的全部系数，含截距。`],
  cp: (s) => [
    "Mallows Cp 统计量",
    `用全模型的均方来评价 ${s.names[0]}。没有偏倚时它接近系数个数。`,
  ],
  stepF: () => ["这一步的偏 F 值", "该项使残差平方和减少的量，与较大模型的均方之比。"],
  stepP: () => ["这一步的 p 值", "假如该项是事先选定的且不起作用，F 至少这么大的概率。"],
} satisfies Partial<StepSentences>;
