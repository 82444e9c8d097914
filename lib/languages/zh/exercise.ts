const byAlpha = "当且仅当 p 值小于 α 时拒绝 H₀。";

const decisions = (claim: string, opposite: string, y: string): [string, string][] => [
  [`拒绝 H₀：有证据表明 ${claim}。`, byAlpha],
  [`不拒绝 H₀：没有足够证据表明 ${claim}。`, byAlpha],
  [`不拒绝 H₀：数据证明了 ${opposite}。`, "检验无法证明 H₀，至多是缺乏反对它的证据。"],
  [`拒绝 H₀：检验证明了${y}变化的原因。`, "检验可以显示关联，但本身不能说明原因。"],
];

const intervals: [string, string][] = [
  ["因变量均值的置信区间。", "它覆盖的是平均值，而单个个体还会围绕平均值波动。"],
  ["新观测值的预测区间。", "它覆盖的是单个个体，对平均值来说太宽。"],
  ["斜率的置信区间。", "它针对的是变化率，而不是因变量的取值。"],
  ["数据中因变量的取值范围。", "它没有考虑自变量。"],
];

import type { enExercise } from "../en/exercise.js";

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
    copyTable: "复制数据表",
    checksLeft: (count) => `剩余检查次数：${count}`,
    wrong: "不正确。",
    tooRounded: (digits) => `舍入过多，不能得分。请保留 ${digits} 位有效数字。`,
    naturalLog: "这里的 log 是自然对数 ln。",
    name: "姓名：",
    nearEnough: "在舍入误差范围内正确。",
    follows: (numbers) =>
      `这是由你第 ${numbers.join("、")} 题的答案正确推出的，因此得分，但它不是真正的答案。`,
    orElse: "或者：",
    ifYouGot: (value, cause) => `如果你得到 ${value}：${cause}`,
  },
  choices: {
    decision: ({ x, y, beta, alpha, hasOthers }) => ({
      stem: `${hasOthers ? `设 ${beta} 为${x}的真实系数。` : ""}在 α = ${alpha} 下检验 H₀：${beta} = 0 对 ${beta} ≠ 0。结论是什么？`,
      options: decisions(`${beta} ≠ 0`, `${beta} = 0`, y),
    }),
    modelDecision: ({ y, alpha }) => ({
      stem: `在 α = ${alpha} 下用 F 检验 H₀：所有斜率均为 0。结论是什么？`,
      options: decisions("至少有一个斜率不为 0", "所有斜率均为 0", y),
    }),
    slopeMeaning: ({ x, y, b, hasOthers }) => {
      const held = hasOthers ? "且其他自变量不变" : "";
      return {
        stem: `${x}的系数 ${b} 表示什么？`,
        options: [
          [`当${x}高 1 个单位${held}时，${y}平均相差 ${b}。`, ""],
          [`当${y}高 1 个单位${held}时，${x}平均相差 ${b}。`, "这把自变量和因变量弄反了。"],
          [
            `把${x}提高 1 个单位，${y}必定恰好改变 ${b}。`,
            "斜率说的是平均情况，本身并不说明因果。",
          ],
          [`当${x}为 0 时，${y}的预测值是 ${b}。`, "这是截距的含义。斜率是变化率。"],
        ],
      };
    },
    rSquaredMeaning: ({ y, intercept }) => ({
      stem: "R² 衡量的是什么？",
      options: [
        [`${y}围绕${intercept ? "其均值" : " 0 "}的变异中由模型解释的比例。`, ""],
        [`模型能正确预测${y}的行所占的比例。`, "R² 比较的是平方和，而不是数行数。"],
        ["模型正确的概率。", "R² 不是概率，形式错误的模型也可能有很高的 R²。"],
        [`${y}中由自变量导致的比例。`, "R² 涉及的是变异和关联，并不说明因果。"],
      ],
    }),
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
