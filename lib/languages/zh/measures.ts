import type { StepSentences } from "../../phrasing/phrasing.js";
import type { enMeasures } from "../en/measures.js";

export const zhMeasures: typeof enMeasures = {
  measures: {
    title: "各项的作用",
    standardized: "标准化系数",
    partialR: "偏相关系数",
    partialRSquared: "偏决定系数",
    elasticity: "弹性系数",
    error: "平均绝对百分比误差，%",
    errorSymbol: "MAPE，%",
    index: "曲线相关系数",
    rSquared: "相关指数 R²",
  },
  ownUnits: {
    title: "还原为原始单位",
    quality: (y) => `按 ${y} 的原单位衡量的拟合`,
    note: (y) => `最小二乘是对对数做的，所以这条曲线描述 ${y} 的中位数，其 R² 与上面的不同。`,
  },
  keep: {
    what: "保存",
    fitted: "拟合值",
    residual: "残差",
    name: "列名",
    button: "加入数据",
    taken: "表中已有同名的列。",
    note: "数据会变成不含标题和注释的普通表格。新列不随以后的改动而更新。",
  },
};

export const zhMeasuresSteps = {
  partialR: (s) => [
    `${s.x} 的偏相关系数`,
    `从两者中都剔除其他项的影响后，它与 ${s.y} 的相关系数。`,
  ],
  partialRSquared: (s) => [`${s.x} 的偏决定系数`, "在其他项未能解释的变异中，该项所解释的比例。"],
  elasticity: (s) => [`${s.x} 的弹性系数`, "在均值处，自变量高 1% 时，因变量大约相差的百分数。"],
  meanApproximationError: (s) => ["平均绝对百分比误差", `残差的绝对值占 ${s.y} 的百分比的平均数。`],
  ownConstant: () => ["常数因子", "还原对数后的截距。"],
  ownExponent: (s) => [`${s.x} 的指数`, "还原对数后，系数变成指数。"],
  ownGrowth: (s) => [`${s.x} 的增长倍数`, "该项高 1 时，预测值变为原来的这么多倍。"],
  ownY: (s) => [`${s.names[0]}，第 ${s.row} 行`, "原单位下的因变量。"],
  ownFitted: (s) => [`第 ${s.row} 行 ${s.names[0]} 的拟合值`, "还原对数后的拟合值。"],
  ownMean: (s) => [`${s.names[0]} 的均值`, "按原单位计。"],
  ownSsTotal: (s) => [`${s.names[0]} 的总平方和`, "围绕均值，按原单位计。"],
  ownSsResidual: (s) => [
    `${s.names[0]} 原单位下的残差平方和`,
    "在这一单位下，各种曲线可以相互比较。",
  ],
  ownRSquared: (s) => [
    `${s.names[0]} 原单位下的 R²`,
    "1 减去未被解释的比例。对按对数拟合的曲线，电子表格给出的是另一个 R²。",
  ],
  correlationIndex: () => ["曲线相关系数", "原单位下 R² 的平方根，衡量各点贴近曲线的程度。"],
  ownF: () => [
    "由该 R² 得到的 F",
    "有些课程用它检验曲线。对按对数拟合的曲线，它只近似服从 F 分布。",
  ],
  ownApproximationError: (s) => [
    "平均绝对百分比误差",
    `偏差的绝对值占 ${s.names[0]} 的百分比的平均数。`,
  ],
  atMean: ({ other }) => [
    ["自变量的均值", "曲线在该均值处的值", "曲线在该均值处的导数"][other] ?? "",
    "两个轴都按原单位计。",
  ],
  curveElasticity: () => ["x 均值处的弹性系数", "x 比其均值高 1% 时，曲线的值大约变化的百分数。"],
} satisfies Partial<StepSentences>;
