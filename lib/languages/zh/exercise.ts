import type { enExercise } from "../en/exercise.js";

const byAlpha = "当且仅当 p 值小于 α 时拒绝 H₀。";

const decisions = (claim: string): [string, string][] => {
  const reject = (side: string): string =>
    `p 值${side} α，所以拒绝 H₀。已有足够的证据表明 ${claim}。`;
  const keep = (side: string): string =>
    `p 值${side} α，所以不拒绝 H₀。没有足够证据表明 ${claim}。`;
  return [reject("小于"), keep("大于"), keep("小于"), reject("大于")].map((text) => [
    text,
    byAlpha,
  ]);
};

const byKind = "均值的置信区间只考虑拟合值的误差，预测区间还要考虑个体的随机波动。";
const ofFit = "它只需考虑拟合值本身的估计误差。";
const ofBoth = "它同时考虑估计误差和个体的波动。";

const intervals: [string, string][] = [
  [`置信区间，${ofFit}`, "该区间针对的是平均值，而单个个体还会围绕平均值波动。"],
  [`预测区间，${ofBoth}`, "该区间针对的是单个个体，对平均值来说太宽。"],
  [`置信区间，${ofBoth}`, byKind],
  [`预测区间，${ofFit}`, byKind],
];

export const zhExercise: typeof enExercise = {
  exercise: {
    title: "练习",
    variant: (seed) => `第 ${seed} 套`,
    variantColumn: "套号",
    fitLine: (y, x) => `请求出${y}（y）对${x}（x）的最小二乘直线。`,
    fitModel: (formula) => `请用最小二乘法拟合模型 ${formula}。`,
    robust: (name) => `请使用 ${name} 标准误。`,
    digits: (answer, way) => `答案至少保留 ${answer} 位有效数字，中间计算至少保留 ${way} 位。`,
    decimalsOnly: "请输入小数，不要输入分数或百分数。",
    ownTables: "每道题都有各自的数据表，请按该题给出的数据作答。",
    premises: [
      ["sign=positive", "斜率为正。"],
      ["sign=negative", "斜率为负。"],
      ["alternative=greater", "备择假设：系数更大。"],
      ["alternative=less", "备择假设：系数更小。"],
      ["constant=no", "模型没有截距。"],
      ["weighted=yes", "模型是加权的。"],
      ["robust=yes", "标准误是稳健标准误。"],
    ],
    predicted: (y) => `${y}的预测值`,
    at: (title, place) => `${title}（${place}）`,
    student: "你的姓名或学号",
    aboutStudent: "它决定你得到的数据，因此每次请按同样的写法输入。",
    start: "获取我的数据",
    plot: (y, x) => `${y}对${x}的散点图。数值见数据表。`,
    scrolls: (rows) => `表格共有 ${rows} 行，请滚动查看全部。`,
    copyTable: "复制数据表",
    checksLeft: (count) => `剩余检查次数：${count}`,
    wrong: "不正确。",
    tooRounded: (digits) => `舍入过多，不能得分。请保留 ${digits} 位有效数字。`,
    datesAsDays: "日期以天为单位计算。",
    datesFromOrigin: "日期按自 1970-01-01 起的天数计算。",
    asPercentage: "正确（以百分数表示）。",
    naturalLog: "这里的 log 是自然对数 ln。",
    name: "姓名：",
    moreDigits: (key) => `保留更多位数时，答案是 ${key}。`,
    nearEnough: "在舍入误差范围内正确。",
    follows: (numbers) =>
      `这是由你第 ${numbers.join("、")} 题的答案正确推出的，因此得分，但它不是真正的答案。`,
    orElse: "或者：",
    ifYouGot: (value, cause) => `如果你得到 ${value}：${cause}`,
  },
  choices: {
    decision: ({ x, beta, alpha, hasOthers }) => ({
      stem: `${hasOthers ? `设 ${beta} 为${x}的真实系数。` : ""}在 α = ${alpha} 下检验 H₀：${beta} = 0 对 ${beta} ≠ 0。结论是什么？`,
      options: decisions(`${beta} ≠ 0`),
    }),
    modelDecision: ({ alpha }) => ({
      stem: `在 α = ${alpha} 下用 F 检验 H₀：所有斜率均为 0。结论是什么？`,
      options: decisions("至少有一个斜率不为 0"),
    }),
    slopeMeaning: ({ x, y, b, hasOthers }) => {
      const held = hasOthers ? "且其他自变量不变" : "";
      const says = (from: string, to: string, isPercent: boolean): string =>
        `当${from}增加${isPercent ? "百分之一" : "一个单位"}${held}时，${to}平均变化${isPercent ? `幅度为 ${b}%` : ` ${b} 个单位`}。`;
      const inUnits = "斜率表示自变量每变化一个单位时因变量变化多少个单位，而不是百分比。";
      const swapped = "这把自变量和因变量弄反了。";
      return {
        stem: `${x}的系数 ${b} 表示什么？`,
        options: [
          [says(x, y, false), ""],
          [says(y, x, false), swapped],
          [says(x, y, true), inUnits],
          [says(y, x, true), swapped + inUnits],
        ],
      };
    },
    rSquaredMeaning: ({ y, intercept }) => {
      const variation = `${y}${intercept ? "" : "围绕 0 "}的总变差`;
      const cases = `${y}${intercept ? "" : "大于 0 "}的观测值`;
      const notCounted = "R² 比较的是平方和，而不是观测值的个数。";
      return {
        stem: "R² 衡量的是什么？",
        options: [
          [`${variation}中模型能够解释的比例。`, ""],
          [`${cases}中模型能够测准的比例。`, notCounted],
          [`${variation}中模型不能解释的比例。`, "这个比例是 1 − R²。"],
          [`${cases}中模型不能测准的比例。`, notCounted],
        ],
      };
    },
    intervalForMean: ({ y, place }) => ({
      stem: `想知道所有 ${place} 的个体的平均${y}，应使用哪个区间？`,
      options: intervals,
    }),
    intervalForOne: ({ y, place }) => ({
      stem: `想知道一个 ${place} 的新个体的${y}，应使用哪个区间？`,
      options: intervals,
    }),
  },
};
