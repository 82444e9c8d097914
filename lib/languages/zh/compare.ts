// Chinese words and steps for comparing families of curves, and for selecting predictors.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enCompare } from "../en/compare.js";
import { named } from "./messages.js";

export const zhCompare: typeof enCompare = {
  families: {
    title: (y, x) => named`${y}对${x}的曲线拟合`,
    curve: "曲线",
    names: {
      linear: "直线",
      logarithmic: "对数曲线",
      hyperbola: "双曲线",
      exponential: "指数曲线",
      power: "幂函数曲线",
      quadratic: "二次曲线",
    },
    onLogs: "按 ln y 计算",
    index: "相关指数",
    elasticity: "弹性系数",
    note: (y) =>
      named`除另有注明外，各项指标都按${y}的原始值计算。指数曲线和幂函数曲线是以 ln y 为因变量拟合的；对这两种曲线，Excel 等软件给出的 R² 是按 ln y 计算的。`,
    best: (name) =>
      `残差平方和最小的是${name}。比较时请注意：二次曲线是在直线方程中加入平方项得到的，因此其残差平方和一定不会比直线的大。`,
    needsOne: "当模型只有一个数值型自变量时，可以在这里比较六种曲线的拟合效果。",
    use: "采用",
    inUse: "当前",
  },
  selection: {
    title: "自变量的选择",
    method: "方法",
    none: "请选择…",
    methods: { subsets: "最优子集", forward: "前进法", backward: "后退法", stepwise: "逐步回归" },
    by: "准则",
    terms: "入选的自变量",
    step: "步骤",
    start: "初始模型",
    noTerms: "无自变量",
    chosen: (by, terms) => `★ 表示按 ${by === "p" ? "P 值" : `${by} 准则`}选出的模型：${terms}。`,
    byP: "引入自变量的标准是 P 值小于 0.05，剔除自变量的标准是 P 值大于 0.10。",
    sameRows: (n) =>
      `为便于比较，表中各模型都使用与全模型相同的 ${n} 个观测值。单独拟合某个模型时，可用的观测值可能更多。`,
    warning: "由于筛选自变量和进行检验用的是同一组数据，所选模型的 P 值会偏小，置信区间会偏窄。",
  },
};

export const zhCompareSteps = {
  candidateSs: (s) => [
    "候选模型的残差平方和",
    `拟合候选模型“${s.names[0]}”，即可得到其残差平方和。`,
  ],
  candidateRank: (s) => [
    "候选模型的系数个数",
    `这里统计的是模型“${s.names[0]}”中所估计的系数个数。模型含有截距时，截距也计算在内。`,
  ],
  cp: (s) => [
    "Mallows Cp 统计量",
    `Cp 统计量把候选模型“${s.names[0]}”与包含全部自变量的模型相比较。如果候选模型没有遗漏重要的自变量，Cp 应接近候选模型的系数个数。`,
  ],
  stepF: () => [
    "这一步的偏 F 统计量",
    "偏 F 统计量用于判断一个自变量是否应留在模型中。先求出加入该自变量后残差平方和减少了多少，再除以新增的系数个数。所得的商除以加入后的残差均方，就是偏 F 统计量。",
  ],
  stepP: () => [
    "这一步的 P 值",
    "在所考察的自变量系数为 0 的条件下，偏 F 统计量大于或等于当前值的概率就是 P 值。计算时假定这个自变量是事先指定的，没有考虑筛选过程的影响。",
  ],
} satisfies Partial<StepSentences>;
