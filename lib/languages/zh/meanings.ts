// The sentences that interpret results and conclude tests, in the names of the data's variables.
import type { Conditions } from "../../phrasing/effect.js";
import { gradeOf, listed } from "../../phrasing/phrasing.js";
import type { TestOutcome } from "../../phrasing/subject.js";
import type { enMeanings } from "../en/meanings.js";
import { named } from "./messages.js";
import { coefficientName } from "./steps.js";

const atLevel = ({ p, alpha }: TestOutcome): string => `P 值为 ${p}，在 ${alpha}% 的显著性水平下，`;

const concluded = (outcome: TestOutcome, claim: string): string =>
  named`${atLevel(outcome)}${outcome.rejects ? "可以" : "还不能"}认为${claim}。`;

const where = (conditions: Conditions): string =>
  conditions.map(([name, value]) => named`${name}为${value}`).join("、");

// These are the grades of most mainland textbooks. Below the last, r counts as about 0.
const strengths: [number, string][] = [
  [0.8, "高度"],
  [0.5, "中度"],
  [0.3, "低度"],
];
const directionOf = (r: number): string => (r > 0 ? "正" : "负");
const relations = { twoSided: "不等于 0", greater: "大于 0", less: "小于 0" };

export const zhMeanings: typeof enMeanings = {
  scatterplot: ({ x, y }, r, isCurved) => {
    const strength = gradeOf(r, strengths);
    return strength
      ? named`从散点图可以看出，${x}与${y}之间存在${strength}的${directionOf(r)}${isCurved ? "" : "线性"}相关关系。总的来看，随着${x}增加，${y}呈${r > 0 ? "上升" : "下降"}趋势。`
      : named`从散点图可以看出，${x}与${y}之间的线性相关关系极弱。`;
  },
  decidedBy: ({ x }, row) =>
    named`从散点图可以看出，第 ${row} 行的样本点在${x}的取值上远离其他各点。回归直线和相关系数在很大程度上由这个强影响点决定，未必能反映其余数据的规律。请核对该点，并与剔除该点后的结果进行比较。`,
  notInterpreted: (names) =>
    named`以下各项的系数不能单独解释：${names}。例如，模型同时含有某个自变量及其平方时，不可能只改变该自变量而保持其平方不变。这时请借助预测值或图形来描述变量之间的关系。`,
  median: (y, value) => named`取指数还原后，${y}的中位数的预测值为 ${value}。`,
  medianInterval: (lower, upper) => `还原后的预测区间为 ${lower} 至 ${upper}。`,
  curved: ({ x }, percent) =>
    named`不过，各点似乎沿一条曲线分布：若在模型中加入${x}的平方项，残差平方和将减少 ${percent}%。用直线描述这些数据可能并不合适，请查看残差图。`,
  correlation: ({ x, y }, r, shown) => {
    const strength = gradeOf(r, strengths);
    return strength
      ? named`相关系数为 ${shown}，说明${x}与${y}之间呈${strength}${directionOf(r)}相关。`
      : named`相关系数为 ${shown}，说明${x}与${y}之间的线性相关程度极弱。`;
  },
  holdsWhere: (conditions) => named`这一结论适用于${where(conditions)}的情形。`,
  predicts: (s, conditions, value) => named`当${where(conditions)}时，${s.y}的预测值为 ${value}。`,
  onlyNear: "只有当自变量的取值在样本数据的范围之内或附近时，预测值才有实际意义。",
  mean: (s, value) => named`${s.y}的总体均值估计为 ${value}。`,
  throughOrigin: (y) =>
    named`模型不含截距，回归直线必须经过原点。因此，回归系数不仅取决于${y}的变化趋势，还受${y}整体高低的影响。`,
  notCause: "回归分析描述的是相关关系。仅凭回归结果，不能说明自变量的变化是因变量变化的原因。",
  sigma: (s, size) =>
    s.precisions
      ? named`在加权回归中，误差的大小与权重 w 有关：${s.y}的观测值与拟合值一般相差约 ${size}/√w。`
      : named`用回归方程估计${s.y}时，平均的估计误差约为 ${size}。`,
  interval: (s, lower, upper) =>
    named`在 ${s.percent}% 的置信水平下，${coefficientName(s)}的真值在 ${lower} 与 ${upper} 之间。`,
  meanInterval: (s, lower, upper) =>
    named`在自变量的这组取值下，${s.y}均值的 ${s.percent}% 置信区间为 ${lower} 至 ${upper}。`,
  newInterval: (s, lower, upper, count) =>
    named`${count > 1 ? named`对${s.y}再作 ${count} 次观测，其均值` : named`${s.y}个别值`}的 ${s.percent}% 预测区间为 ${lower} 至 ${upper}。`,
  tTest: (s, outcome, { is, x, givenOthers, groups, alternative = "twoSided" }) => {
    const significant = outcome.rejects ? "显著" : "不显著";
    const claim = {
      coefficient: named`${coefficientName(s)}与 0 的差异${significant}`,
      association: named`${x}与${s.y}之间的线性关系${significant}`,
      difference: named`${groups ? named`${groups[0]}组与${groups[1]}组` : "这两组"}的${s.y}均值差异${significant}`,
    }[is];
    const found =
      alternative === "twoSided"
        ? `${atLevel(outcome)}${givenOthers ? "控制其他自变量后，" : ""}${claim}。`
        : concluded(outcome, named`${coefficientName(s)}的真值${relations[alternative]}`);
    return outcome.rejects ? found : `${found}这并不能证明该系数等于 0。`;
  },
  fTest: (s, outcome) =>
    named`${atLevel(outcome)}以${s.y}为因变量的回归方程整体上${outcome.rejects ? "显著" : "不显著"}。`,
  correlationTest: (s, outcome, alternative) =>
    concluded(outcome, named`${s.x}与${s.y}的总体相关系数${relations[alternative]}`),
  claimTest: (outcome, claim) => concluded(outcome, named`总体回归系数满足${claim}`),
  jointTest: (outcome, equations) =>
    concluded(outcome, named`约束条件${equations}中至少有一个不成立`),
  comparisonTest: (y, outcome, reduced, full) =>
    concluded(outcome, named`全模型（${full}）对${y}的解释能力强于简化模型（${reduced}）`),
  termTest: (s, outcome, name, before) =>
    concluded(
      outcome,
      named`${before.length > 0 ? named`在已有${listed(before, "、")}的基础上，` : ""}${name}有助于解释${s.y}的变差`,
    ),
  lackOfFitTest: (y, outcome) => concluded(outcome, named`${y}的回归模型存在失拟`),
  varianceTest: (s, outcome) => concluded(outcome, named`${s.y}的回归模型存在异方差`),
};
