// The Chinese notices about a fit, the reasons why a value is undefined, and helpers for names and
// counts that the other catalogues share.
import type { Reason } from "../../../wasm/workspace.js";
import { clipped, listed, type NoticeSentences } from "../../phrasing/phrasing.js";

export const quoted = (text: string): string => `“${clipped(text)}”`;

// Matches two characters, in either order, of which one is Chinese and the other is neither Chinese
// nor a space nor full-width punctuation.
const needsSpace = /^(?=.?\p{sc=Han}).?[^\p{sc=Han}\s“”…\u3000-\u303f\uff00-\uffef]/u;

const joined = (left: string, right: string): string =>
  left + (left && right && needsSpace.test(left.slice(-1) + right[0]) ? " " : "") + right;

/**
 * A template tag for a sentence that holds names. It puts a space wherever an inserted value brings
 * Latin text or a number next to a Chinese character. For example, named`求${x}的均值` gives
 * "求 hours 的均值" for a Latin name and "求广告费的均值" for a Chinese one.
 */
export const named = (texts: TemplateStringsArray, ...values: unknown[]): string =>
  texts.reduce((whole, text, i) => joined(joined(whole, String(values[i - 1])), text));

export const recentre = "请降低多项式的次数，或先将自变量减去一个常数再乘方，如 I((x - 2000)^2)。";

export const zhNotices: NoticeSentences = {
  linesLeftOut: ({ takenFor, count, lines }) =>
    `${
      {
        title: "以下内容位于表格上方",
        note: "以下内容被视为注释",
        total: "以下内容被视为合计",
        beside: "以下内容位于表格旁边",
      }[takenFor]
    }，未计入数据：${listed(
      lines.map((line) => `“${line}”`),
      "、",
      count,
    )}。`,
  blocksStacked: ({ count }) => `表头相同的 ${count} 个区块已合并为一张表。`,
  commaAssumed: ({ column, text, thousands }) =>
    `${quoted(column)}列中${quoted(text)}的逗号被当作${thousands ? "千位分隔符" : "小数点"}。`,
  columnsPassedOver: ({ columns }) =>
    `以下各列未纳入模型：${listed(columns, "、")}。编号、序号、中间计算结果以及几乎为空的列，默认不作为自变量。`,
  responseAssumed: ({ response, isNamedInText }) =>
    isNamedInText
      ? `表格旁的文字指明${quoted(response)}是因变量。`
      : `已默认把最后一个数值列${quoted(response)}作为因变量。如需改用其他列，请输入模型公式。`,
  rowsDropped: ({ count, rows, columns }) =>
    named`由于${listed(columns, "、")}有缺失值，已剔除 ${count} 行数据：第 ${listed(rows, "、", count)} 行。`,
  sheetsPassedOver: ({ sheet, sheets }) =>
    `读取的是工作表${quoted(sheet)}。已跳过数据很少或没有数据的工作表：${listed(sheets.map(quoted), "、")}。`,
  rowsChosen: ({ condition, leftOut }) =>
    `模型只使用满足条件 ${clipped(condition)} 的数据，其余 ${leftOut} 行未参与拟合。`,
  lagOrder: ({ time, panel }) =>
    `滞后项按${time === null ? "各行" : `${quoted(time)}列`}的顺序计算${panel === null ? "" : `，并按${quoted(panel)}列分组，各组分别计算`}。`,
  zeroWeights: ({ count }) => `有 ${count} 行数据的权重为 0，未参与拟合。`,
  emptyCell: ({ term }) =>
    named`${term}的系数无法估计，因为样本中没有属于该类别或类别组合的观测值。`,
  robustErrors: ({ estimator }) =>
    `回归系数的假设检验和置信区间均采用稳健标准误（${estimator}）。方差分析表、其中的 F 检验以及预测结果仍按普通方法计算。`,
  collinear: ({ term, constant, others, exactly }, { equation }) =>
    named`${term}的系数无法估计，因为该项与前面的项完全共线：${exactly ? "" : "不计舍入误差时，"}每一行都有 ${term} = ${equation(constant, others)}。`,
  droppedByR: ({ terms }) =>
    named`${listed(terms, "、")}与前面的项几乎完全共线，R 软件会将其剔除。本例数据的有效数字足够多，仍能估计其系数，因此这里的结果与 R 软件不同。`,
  constantPredictor: ({ term, value }, { number }) =>
    named`${term}的系数无法估计，因为该项在每一行都等于 ${number(value)}。`,
  tooFewRows: ({ terms }) => named`样本量太小，无法估计${listed(terms, "、")}的系数。`,
  constantResponse: ({ response }) =>
    named`因变量${response}的取值全部相同，没有需要解释的变差，因此无法计算 R²，也无法进行检验。`,
  perfectFit: () =>
    "模型完全拟合了数据，所有残差都为 0。此时检验统计量的分母为 0，因此无法进行检验。",
  noResidualDf: () =>
    "样本量等于系数个数，回归方程通过每一个样本点，因此无法估计误差项的方差。要计算标准误并进行检验，请增加观测值。",
  noIntercept: () =>
    "模型没有截距，因此离差从 0 算起，而不是从均值算起。这样算出的 R² 不能与含截距模型的 R² 相比较。",
  limitedPrecision: ({ digits }) =>
    `结果只能保证 ${digits} 位有效数字。原因是回归方程中的各项几乎正负抵消，或某些行的数值远大于其他行。${recentre}`,
  responseAsPredictor: ({ response }) =>
    named`${response}是因变量，不能同时作为自变量，已从自变量中去掉。`,
  powerOutsideI: ({ text }) => `在公式中，${text} 不表示乘方。乘方请写成 I(${text})。`,
};

export const zhReasons: Record<Reason, string> = {
  aliased: "该项与前面的项完全共线",
  noResidualDf: "残差自由度为 0",
  perfectFit: "所有残差都为 0，使公式的分母为 0",
  constantResponse: "因变量的取值全部相同",
  noPredictors: "模型中没有自变量，或自变量的取值全部相同",
  noIntercept: "模型没有截距",
  outOfRange: "数值过大或过小，超出了可以表示的范围",
  leverageOne: "有一个观测值的杠杆值为 1，无论因变量取何值，其残差都为 0",
  othersFitPerfectly: "去掉该观测值后残差全部为 0，使公式的分母为 0",
  emptyCell: "某种类别组合没有观测值，或各项之间完全共线",
  otherResponse: "两个模型的因变量不同",
  notNested: "两个模型互不包含，不是嵌套模型",
  sameModel: "两个模型相同",
  missing: "所需的数据有缺失值",
  noValue: "模型中的某一项在该取值处没有定义",
  notEstimable: "样本数据不足以确定这组取值下的预测值",
  noRepeats: "样本中没有自变量取值相同的观测值",
  saturated: "按自变量的取值分组后，组数等于系数个数，没有剩余的自由度",
  noPureError: "自变量取值相同时，因变量也完全相同，纯误差为 0，不能作分母",
  equalResiduals: "所有残差的绝对值都相同",
  notGiven: "已知条件不足以推出这个量",
  beyondPrecision: "计算精度不足，结果不可靠",
  sizeForShapiro: "该检验要求样本量在 3 至 5000 之间",
  newLevel: "样本数据中没有该类别",
  zeroWeight: "权重为 0 意味着该观测值的方差无穷大",
  zeroResponse: "公式以因变量为分母，而因变量的值为 0",
  notLinear: "该自变量和因变量都必须是数值列或其对数，且在模型中只出现一次",
  notPositive: "数据中有 0 或负数，不能取对数",
  tooFewRows: "样本量太小",
  tooLarge: "模型的规模超出了这项计算的上限",
  notOrdered: "按频数汇总的数据没有先后顺序",
  sameOrder: "排序变量中相同的取值太多",
  flat: "斜率为 0",
  unknownWeight: "新观测值的权重未知",
  weighted: "这个量不适用于加权回归",
  unread: "该列的内容无法识别为数值",
  constantColumn: "在所用的数据中，某一列的取值全部相同",
  noConstant: "这项计算要求模型含有常数项",
  worseThanMean: "按因变量的原始值计算，该曲线的拟合效果还不如直接用均值预测",
  absent: "当前模型不涉及这个量",
};
