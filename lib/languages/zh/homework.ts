import { prose } from "../../maths/maths.js";
import {
  clipped,
  type HomeworkIssueSentences,
  type SlipSentences,
} from "../../phrasing/phrasing.js";
import type { enHomework } from "../en/homework.js";

const and = (items: string[]): string => items.join("、");

export const zhHomeworkIssues: HomeworkIssueSentences = {
  unknownName: ({ text }) =>
    `无法理解“${clipped(text)}”。请写出名称和数值，如 ssTotal=156。名称有 n、dfModel、ssModel、ssResidual、R²、r、x̄、sy、Sxy、Σxy、b1、se1 等。也可以粘贴带表头的软件输出。`,
  needsIndex: ({ name }) => `请在方括号中注明是哪一行或哪一项，如 ${name}[1]。`,
  badValue: ({ value: { name, text }, wanted }, p) => {
    const stated = `${p.name(name)} = ${clipped(text)}`;
    return {
      number: `${stated} 不是数。请写成 12.5 或 25/2。`,
      plainNumber: `${stated} 中的逗号可能是小数点，也可能是千位分隔符。请改用小数点，或去掉逗号。`,
      count: `${stated} 是个数，必须是整数。`,
      possibleValue: `${stated} 是不可能的。平方和、标准差和个数都不为负，R² 和 p 在 0 到 1 之间，r 在 −1 到 1 之间。${name.endsWith("Squared") ? "如果是百分数，请加上 %。" : ""}`,
      level: `${stated} 看起来是 α。要求 95% 的区间，请输入 0.95。`,
      oneModel: `“${clipped(text)}”这一行似乎是第二个模型的开始。请每次只粘贴一个模型。`,
      leastSquares: `从“${clipped(text)}”这一行看，这不是普通最小二乘的输出，其数值遵循别的规则。`,
      notation: `各教材对 ${text} 的用法不同，当前记号中没有这个名称。请选择教材所用的记号，或写 ssModel 和 ssResidual。`,
      hypothesis: `无法理解假设“${clipped(text)}”。没有原始数据时，只能检验一个系数是否为某个数，如 slope = 1 或 b2 > 0。`,
      variable: `${clipped(text)} 指的是哪一项或哪个变量并不清楚。请使用变量本身的名称，或用 newX[1] 给出该项的值、用 newY 给出因变量的值。`,
      covariance: `与标准差一起给出时，${text} 可能是离差积和，也可能是协方差。离差积和请写 SSxy，协方差请写 cov。`,
      intercept:
        "系数表中没有截距这一行，而 n 取决于模型是否含截距。请加一行 constant=yes 或 constant=no。",
      tableRow: `“${clipped(text)}”这一行不是每列都有值。未知的数值请用 ? 表示。`,
    }[wanted];
  },
  badExercise: ({ fault, name, most }) => {
    const asked = `“${clipped(name)}”`;
    return {
      unknownQuestion: `${asked}不是题目。请写出量的名称，例如 slope、t[age] 或 prediction(24)。`,
      noValue: `${asked}在这里没有值，因此不能出题。`,
      needsPlace: `${asked}需要每个自变量各一个值，例如 prediction(24) 或 prediction(age=3, size=2.5)。已知值中不能另有 x。`,
      needsIndex: `请用方括号指明${asked}属于哪一项或哪一行，例如 t[age]。`,
      noSuchRow: `${asked}需要取这些值的一行，但表中没有。`,
      noPlainMeaning: `不能出${asked}这道题：该系数不是可单独变动的数值变量的斜率。`,
      tooManyRows: `练习最多使用 ${most} 行。请少选一些。`,
      tooManyShown: `每名学生最多得到 ${most} 行。请给每人抽取部分行。`,
      sampleSize: `样本行数须多于模型的系数个数，且至多 ${most} 行，各样本才会不同。请更改样本量，或改用新的误差。`,
      lagged: "含滞后项的模型需要按顺序的全部行，因此不能排除或抽样。",
      needsWeight: `${asked}需要新观测值的权重。请把权重列与其他取值一起给出，例如 newUpper(x=12, w=3)。`,
      noTable: "没有数据表时，所有学生得到相同的数值。",
      response: "使用新的误差时，因变量须是一个数值列或其变换（如对数），且不能用于自变量或权重。",
      noScatter: "模型与每一行完全吻合，因此没有可重新抽取的误差。",
      noVariants: "能保持本表符号和检验结论的变体太少。请多取一些行，或换一种变化方式。",
    }[fault];
  },
  clash: ({ values, name, value, stated }, p) => {
    const all = and(values.map((each) => `${p.name(each.name)} = ${each.text}`));
    if (name === null) return `即使考虑舍入，这些值也不能同时成立：${all}。`;
    const gives = `这些值互相矛盾。由 ${all} 得 ${p.name(name)} = ${p.number(value)}`;
    return stated === null
      ? `${gives}，这是不可能的。`
      : `${gives}，而给出的是 ${stated}。舍入解释不了这个差别。`;
  },
};

export const zhSlips: SlipSentences = {
  roundedCoefficients: ({ used }) => `系数过早地舍入成了 ${used}。请多保留几位，到最后再舍入。`,
  roundedStep: ({ used, place }) =>
    place === "critical"
      ? `临界值取了查表值 ${used}。查表只能精确到这个程度。`
      : `中间结果舍入成了 ${used}。请多保留几位，到最后再舍入。`,
  roundedThroughout: () => "每个中间结果都做了舍入。请多保留几位，到最后再舍入。",
  truncated: () => "末位被直接截去了，而这里应当进位。",
  swapped: () => "x 和 y 弄反了：这个数属于 x 对 y 的回归。",
  residualDf: ({ value, kind }) =>
    `残差自由度取成了 ${value}。它应当是 n 减去系数的个数（含截距）。${kind === "sigma" ? "有些软件除以 n，并称之为 RMSE。" : ""}`,
  sumsExchanged: ({ sums }) =>
    `回归平方和与残差平方和弄反了。这里 ${sums.model} 是回归平方和，${sums.residual} 是残差平方和，但各教材的记法不同。`,
  missedSquare: ({ step }) => `在“${step}”这一步漏了平方。`,
  missedRoot: ({ step }) => `在“${step}”这一步漏了开平方。`,
  sign: ({ step }) => `在“${step}”这一步弄错了正负号。`,
  upsideDown: () => "分子和分母弄反了。",
  uncentred: () => "用了原始的和，没有扣除均值。",
  notDivided: () => "这是总和，还要除以 n。",
  variance: () => "除以 n − 1 得到的是方差或协方差，而这里要的是和本身。",
  fromMean: () => "减去的是均值。残差是观测值减去拟合值。",
  noCritical: () => "标准误没有乘以临界值。",
  oneTail: () => "只算了单侧，而这里应当算双侧。",
  twoTails: () => "尾部面积多乘了一次 2。",
  normal: () => "用了正态分布（z），而不是 t 分布。",
  otherInterval: ({ kind }) =>
    kind.startsWith("mean")
      ? "这是单个新观测值的区间端点。均值的区间在根号下没有 1。"
      : "这是均值的区间端点。单个新观测值的区间在根号下要多加 1。",
  otherLevel: ({ value }) => `置信水平取成了 ${value}。`,
  percent: () => "这是正确结果的百分数。请加上 %，或除以 100。",
  adjusted: () => "把 R² 和调整后的 R² 弄混了。",
  populationSd: () => "除以了 n，而样本标准差应除以 n − 1。",
  aicWithoutSigma: () => "没有把 σ 算作参数。statsmodels 这样定义，而 R 把它算在内。",
  extractAic: () => "这是 R 中 extractAIC 的定义，它略去了 AIC 保留的常数。",
  centredRSquared: () => "总平方和是围绕均值算的。没有截距时，R 和 statsmodels 围绕 0 计算。",
  plainStandardized: () => "残差只除以了 s，即 SPSS 的“标准化残差”。R 还考虑杠杆值。",
  otherResidual: () => "把标准化残差和学生化残差弄混了。SPSS 的“学生化”就是 R 的“标准化”。",
  meanDivisor: () => "总和除以了 n − 1，而均值应除以 n。",
  overN: () => "这是除以 n 之后的值，即方差或协方差。这里要的是和本身。",
  modelDf: ({ value }) => `回归自由度取成了 ${value}。它等于不含截距的系数个数。`,
  dfExchanged: () => "回归自由度和残差自由度弄反了。",
  noDf: () => "平方和没有除以各自的自由度。",
  dfForN: () => "这是自由度。求 n 时要加回已估计的系数个数。",
  tableRow: ({ used }) =>
    `临界值查错了 t 分布表的行，得到 ${used}。应查残差自由度所在的行，一元线性回归中为 n − 2。`,
  onLogs: () => "这是对数尺度上的值，不是原始单位下的值。",
  frequencies: () => "把权重当成了行的重复次数，而这里的权重表示精度。",
};

export const zhHomework: typeof enHomework = {
  title: "由已知量求解",
  introduction: "填入题目给出的值。其余的值会以灰色显示，并附有计算过程。",
  empty: "三个平方和中给出两个就可以开始。",
  clear: "清空",
  groups: {
    anova: "平方和与拟合优度",
    moments: "均值、离散程度与各项和",
    coefficients: "系数",
    prediction: "置信水平与预测",
    claim: "系数的检验",
    smaller: "与较小模型比较的检验",
  },
  box: "粘贴软件输出，或输入已知数值",
  more: "预测、检验或补充数值",
  boxHint:
    "可来自 R、Excel、SPSS、Minitab、Stata、SAS、statsmodels、gretl、EViews、TI-84 或教材，空格用 ? 表示。也可以写 n = 8, Σx = 64。",
  predictorsHint: "请同时给出回归自由度：直线为 1。每多一个自变量，这里就多一组输入框。",
  isLine: "这是一条直线，只有一个自变量",
  missing: "暂时求不出的量",
  newValue: (x) => `用于预测的 ${x} 值`,
  sharing: "学生会得到这些值，以及由它们推出的全部结果和计算过程。",
  editable: "学生可以更改这些值",
  found: "可以推出的结果",
  rearranged: (equation, wanted) => prose`由 ${equation} 解出 ${wanted}。`,
  shortcut: "这是由定义推出的简便公式。",
  onePredictor: "给出的值属于一条直线，即只有一个自变量。",
  asTyped: "各值按输入的原样使用，所以结果不会比它们更精确。",
  unknown: (names) => `由这些值无法确定 ${and(names)}。`,
  outOfReach: (names) => `求不出 ${and(names)}：要么需要除以 0，要么需要位数更多的值。`,
  signOfR: "R² 不能确定 r 的正负。只有一个自变量时，r 与斜率同号。",
  unlock: (names, gives) => `如果再知道 ${and(names)}，就能求出 ${and(gives)}。`,
  unlockAll: (names) => `只要知道 ${and(names)}，其余的都能求出。`,
  check: {
    title: "核对我的答案",
    label: "我的答案",
    button: "核对",
    right: "正确。",
    allowed: (least, most) => `正确。已知值经过四舍五入，${least} 到 ${most} 之间的值都有可能。`,
    coarse: "对，但位数太少。请保留三位有效数字。",
    nearly: "很接近。方法是对的，差别可能来自：",
    jointly: "不对。以下两处合在一起会得到你的数：",
    notANumber: "请输入一个数，如 12.5 或 25/2。",
    wrong: [
      "不对，也不符合常见的错误。请逐行对照计算过程。",
      "不对。可能的原因：",
      "不对。以下任何一种都可能是原因：",
    ],
    value: (value) => `正确的值是 ${value}。`,
    asTyped: (value) => `按所给数字直接计算得 ${value}。`,
  },
};
