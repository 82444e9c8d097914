// Chinese words for an exercise as students read it, with its multiple-choice questions.
import type { enExercise } from "../en/exercise.js";
import { named } from "./messages.js";

const byAlpha = "检验的决策规则是：P 值小于显著性水平 α 时拒绝 H₀，否则不拒绝 H₀。";

// The four options of a question have equal lengths, and every word of the right option also occurs
// in a wrong one, so that a student cannot guess from the wording.
const decisions = (claim: string): [string, string][] => {
  const reject = (side: string): string =>
    named`P 值${side} α，因此拒绝 H₀，已有足够的证据表明${claim}。`;
  const keep = (side: string): string =>
    named`P 值${side} α，因此不拒绝 H₀，没有足够证据表明${claim}。`;
  return [reject("小于"), keep("大于"), keep("小于"), reject("大于")].map((text) => [
    text,
    byAlpha,
  ]);
};

const byKind = "均值的置信区间只考虑拟合值的估计误差，个别值的预测区间还要考虑个体的随机波动。";
const ofFit = "因为只需考虑拟合值本身的估计误差。";
const ofBoth = "因为要同时考虑估计误差和个体波动。";

const intervals: [string, string][] = [
  [`置信区间，${ofFit}`, "置信区间估计的是因变量的均值，而个别值还会围绕均值波动。"],
  [`预测区间，${ofBoth}`, "预测区间针对的是因变量的个别值。如果用它来估计均值，区间就太宽了。"],
  [`置信区间，${ofBoth}`, byKind],
  [`预测区间，${ofFit}`, byKind],
];

export const zhExercise: typeof enExercise = {
  exercise: {
    title: "练习",
    variant: (seed) => `第 ${seed} 套`,
    variantColumn: "套号",
    fitLine: (y, x) => named`以${x}为自变量 x，${y}为因变量 y，用最小二乘法求回归方程。`,
    fitModel: (formula) => `请用最小二乘法拟合模型 ${formula}。`,
    robust: (name) => `请使用 ${name} 稳健标准误。`,
    digits: (answer, way) => `答案至少保留 ${answer} 位有效数字，中间计算至少保留 ${way} 位。`,
    decimalsOnly: "请输入小数，不要输入分数或百分数。",
    ownTables: "每道题都有各自的数据表，请按该题给出的数据作答。",
    premises: [
      ["sign=positive", "回归直线的斜率为正。"],
      ["sign=negative", "回归直线的斜率为负。"],
      ["alternative=greater", "备择假设是总体回归系数大于假设值（右侧检验）。"],
      ["alternative=less", "备择假设是总体回归系数小于假设值（左侧检验）。"],
      ["constant=no", "模型没有截距。"],
      ["weighted=yes", "模型用加权最小二乘法估计。"],
      ["robust=yes", "题中的标准误均为稳健标准误。"],
    ],
    predicted: (y) => named`${y}的预测值`,
    at: (title, place) => `${title}（${place}）`,
    student: "你的姓名或学号",
    aboutStudent: "题目的数据是根据你的姓名或学号生成的，因此每次都要输入完全相同的姓名或学号。",
    start: "获取我的数据",
    plot: (y, x) => named`${y}与${x}的散点图。具体数值见数据表。`,
    scrolls: (rows) => `表格共有 ${rows} 行，请滚动查看全部。`,
    copyTable: "复制数据表",
    checksLeft: (count) => `剩余检查次数：${count}`,
    wrong: "不正确。",
    tooRounded: (digits) => `答案保留的位数太少，不能得分。请至少保留 ${digits} 位有效数字。`,
    datesAsDays: "计算时，日期以天为单位。",
    datesFromOrigin: "计算时，请把日期换算为自 1970-01-01 起的天数。",
    asPercentage: "回答正确。你填的是省略了百分号的百分数，相当于把 0.85 写成 85。",
    naturalLog: "本题中的 log 表示自然对数 ln。",
    name: "姓名：",
    moreDigits: (key) => `更精确的答案是 ${key}。`,
    nearEnough: "回答正确，误差在四舍五入允许的范围内。",
    follows: (numbers) =>
      `你的结果与标准答案不同，但这是因为沿用了你在第 ${numbers.join("、")} 题中的答案。本题的计算方法正确，因此仍然得分。`,
    orElse: "或者：",
    ifYouGot: (value, cause) => `如果你算得 ${value}，可能的原因是：${cause}`,
  },
  choices: {
    decision: ({ x, beta, alpha, hasOthers }) => ({
      stem: `${hasOthers ? named`设 ${beta} 为${x}的总体回归系数。` : ""}在显著性水平 α = ${alpha} 下，检验原假设 H₀：${beta} = 0，备择假设为 H₁：${beta} ≠ 0。下列哪个结论是正确的？`,
      options: decisions(`${beta} ≠ 0`),
    }),
    modelDecision: ({ alpha }) => ({
      stem: `在显著性水平 α = ${alpha} 下对回归方程进行 F 检验，原假设 H₀ 为所有自变量的系数都等于 0。下列哪个结论是正确的？`,
      options: decisions("自变量的系数不全为 0"),
    }),
    slopeMeaning: ({ x, y, b, hasOthers }) => {
      const held = hasOthers ? "在其他自变量不变的条件下，" : "";
      const says = (from: string, to: string, isPercent: boolean): string =>
        named`${held}${from}每增加${isPercent ? "百分之一" : "一个单位"}，${to}平均变动${isPercent ? `幅度为 ${b}%` : ` ${b} 个单位`}。`;
      const inUnits =
        "回归系数表示自变量每增加一个单位时因变量平均变动多少个单位，而不是变动的百分比。";
      const swapped = "该选项把自变量和因变量弄反了。";
      return {
        stem: named`${x}的回归系数 ${b} 的含义是什么？`,
        options: [
          [says(x, y, false), ""],
          [says(y, x, false), swapped],
          [says(x, y, true), inUnits],
          [says(y, x, true), swapped + inUnits],
        ],
      };
    },
    rSquaredMeaning: ({ y, intercept }) => {
      const variation = named`在${y}${intercept ? "" : "围绕 0 "}的总变差中`;
      const cases = named`在${y}${intercept ? "" : "大于 0 "}的观测值中`;
      const notCounted = "R² 是两个平方和之比，而不是观测值的个数之比。";
      return {
        stem: `${intercept ? "" : "本模型不含截距。"}判定系数 R² 的含义是什么？`,
        options: [
          [`${variation}，可以由回归模型解释的比例。`, ""],
          [`${cases}，可以由模型准确预测的比例。`, notCounted],
          [
            `${variation}，不能由回归模型解释的比例。`,
            "在因变量的总变差中，回归模型不能解释的部分所占的比例是 1 − R²，而不是 R²。",
          ],
          [`${cases}，不能由模型准确预测的比例。`, notCounted],
        ],
      };
    },
    intervalForMean: ({ y, place }) => ({
      stem: named`当${place}时，要估计${y}的总体均值，应使用哪一种区间？`,
      options: intervals,
    }),
    intervalForOne: ({ y, place }) => ({
      stem: named`当${place}时，要预测${y}的一个新观测值，应使用哪一种区间？`,
      options: intervals,
    }),
  },
};
