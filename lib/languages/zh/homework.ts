// The Chinese words for an exercise without data, for Check my answer, and for refusals of either.
import { prose } from "../../maths/maths.js";
import {
  clipped,
  type HomeworkIssueSentences,
  type SlipSentences,
} from "../../phrasing/phrasing.js";
import type { enHomework } from "../en/homework.js";
import { named } from "./messages.js";

const and = (items: string[]): string => items.join("、");

export const zhHomeworkIssues: HomeworkIssueSentences = {
  unknownName: ({ text }) =>
    `无法识别“${clipped(text)}”。请写出符号及其数值，如 SST = 156。可用的符号有 n、k、SSR、SSE、R²、r、x̄、sy、Lxy、Σxy、b1、SE(b1) 等，也可以粘贴带表头的软件输出结果。`,
  needsIndex: ({ name }) => `请在方括号中注明行号或自变量，如 ${name}[1]。`,
  badValue: ({ value: { name, text }, wanted }, p) => {
    const stated = `“${p.name(name)} = ${clipped(text)}”`;
    return {
      number: `${stated}中的值不是数字。请写成小数（如 12.5）或分数（如 25/2）。`,
      plainNumber: `${stated}中的逗号可能是小数点，也可能是千位分隔符。小数请用小数点，整数请去掉逗号。`,
      count: `${stated}中的值表示个数，必须是整数。`,
      possibleValue: `${stated}不可能成立。平方和、标准差和自由度都不能为负，R² 和 P 值在 0 到 1 之间，r 在 −1 到 1 之间。${name.endsWith("Squared") ? "如果输入的是百分数，请加上 %。" : ""}`,
      level: `${stated}像是显著性水平 α。这里应输入置信水平，例如求 95% 的置信区间时输入 0.95。`,
      oneModel: `从“${clipped(text)}”这一行起似乎是第二个模型。请每次只粘贴一个模型。`,
      leastSquares: `从“${clipped(text)}”这一行看，这不是普通最小二乘线性回归的输出结果，不能套用线性回归的公式。`,
      notation: `${text} 在不同教材中含义不同，而当前所选的记号中没有这个符号。请选择与教材一致的记号，或者用 SSreg 表示回归平方和，用 SSres 表示残差平方和。`,
      hypothesis: `无法识别假设“${clipped(text)}”。没有原始数据时，只能把单个系数与一个常数作比较，如 b1 = 1 或 b2 > 0。`,
      variable: `无法确定“${clipped(text)}”指的是模型中的哪个变量。请直接写出变量名。也可以用 newX[1] 表示系数表中第一个自变量的取值，用 newY 表示因变量的取值。`,
      covariance: `题目同时给出了标准差，因此 ${text} 既可能是离差乘积和，也可能是协方差。离差乘积和请写成 SSxy，协方差请写成 cov。`,
      intercept:
        "系数表中没有截距这一行，而样本量的计算取决于模型是否含截距。含截距时请加一行 constant=yes，不含截距时请加一行 constant=no。",
      tableRow: `“${clipped(text)}”这一行的数值少于表格的列数。请在每个空缺处填上 ?。`,
    }[wanted];
  },
  badExercise: ({ fault, name, most }) => {
    const asked = `“${clipped(name)}”`;
    return {
      unknownQuestion: `无法识别题目${asked}。请写出要求学生计算的量的名称，如 slope、t[age] 或 prediction(24)。`,
      noValue: `${asked}在本题中没有定义，因此不能用来出题。`,
      needsPlace: `${asked}需要给出每个自变量的取值，如 prediction(24) 或 prediction(age=3, size=2.5)。如果题目没有原始数据，请不要在已知条件中再给出 x 的取值。`,
      needsIndex: `请在方括号中注明${asked}对应哪个自变量或哪一行，如 t[age]。`,
      noSuchRow: `${asked}指定了自变量的取值，但数据表中没有哪一行取这些值。`,
      noPlainMeaning: `不能用${asked}出题。这类题目只适用于能单独变动的数值型自变量。例如，模型同时含有 x 和 x² 时，x 就不能单独变动。`,
      tooManyRows: `一份练习最多使用 ${most} 行数据，请减少行数。`,
      tooManyShown: `分给每名学生的数据不能超过 ${most} 行。请改为从数据表中随机抽取一部分。`,
      sampleSize: `样本量必须大于模型中系数的个数。为使每名学生的样本不同，样本量还不能超过 ${most}。请修改样本量，或改为重新生成随机误差。`,
      lagged: "含滞后变量的模型需要按顺序使用全部数据，因此不能剔除行，也不能抽样。",
      needsWeight: `${asked}需要新观测值的权重。请把权重与其他取值一起给出，如 newUpper(x=12, w=3)。`,
      noTable: "本题没有数据表，因此所有学生得到的数值都相同。",
      response:
        "要重新生成随机误差，因变量必须是某个数值列，或该列的对数等变换。这一列不能同时用作自变量或权重。",
      noScatter: "模型完全拟合了所有观测值，残差全为 0，因此无法重新生成随机误差。",
      noVariants:
        "无法生成足够多的题目。每套题的系数正负号和检验结论都必须与原数据一致，而随机生成的数据大多不符合这一要求。请增加行数，或换一种生成方式。",
    }[fault];
  },
  clash: ({ values, name, value, stated }, p) => {
    const all = and(values.map((each) => `${p.name(each.name)} = ${each.text}`));
    if (name === null) return `即使考虑舍入误差，以下条件也不能同时成立：${all}。`;
    const gives = named`已知条件互相矛盾。由${all}可得${p.name(name)} = ${p.number(value)}`;
    return stated === null
      ? `${gives}，这是不可能的。`
      : `${gives}，而题目给出的是 ${stated}，两者之差超出了舍入误差的范围。`;
  },
};

const keepDigits = "计算过程中请多保留几位小数，只对最终结果四舍五入。";

export const zhSlips: SlipSentences = {
  roundedCoefficients: ({ used }) => `计算时使用了四舍五入后的系数：${used}。${keepDigits}`,
  roundedStep: ({ used, place }) =>
    place === "critical"
      ? `由于分布表的位数有限，计算时所用的临界值 ${used} 只是近似值。`
      : `计算时使用了四舍五入后的中间结果：${used}。${keepDigits}`,
  roundedThroughout: () => `每一步的中间结果都做了四舍五入。${keepDigits}`,
  truncated: () => "你直接舍去了多余的位数。按照四舍五入的规则，末位应当进 1。",
  swapped: () => "x 和 y 弄反了：这是把 x 当作因变量得到的结果。",
  residualDf: ({ value, kind }) =>
    `残差自由度误取为 ${value}。残差自由度等于样本量 n 减去系数的个数（有截距时包括截距）。${kind === "sigma" ? "有些软件以 n 为分母，并把结果称为 RMSE。" : ""}`,
  sumsExchanged: ({ sums }) =>
    `回归平方和与残差平方和弄反了。这里 ${sums.model} 是回归平方和，${sums.residual} 是残差平方和，你的教材可能使用不同的记号。`,
  missedSquare: ({ step }) => `在“${step}”这一步忘了平方。`,
  missedRoot: ({ step }) => `在“${step}”这一步忘了开平方。`,
  sign: ({ step }) => `在“${step}”这一步弄错了正负号。`,
  upsideDown: () => "分子和分母弄反了。",
  uncentred: () =>
    "计算时没有先减去均值。这里应当使用 Σ(x − x̄)²、Σ(x − x̄)(y − ȳ) 等离差形式，而不是 Σx²、Σxy。",
  notDivided: () => "你算出的是各数值之和，再除以 n 才是均值。",
  variance: () =>
    "你把结果除以了 n − 1，得到的是方差或协方差。本题求的是离差平方和或离差乘积和，不需要除以 n − 1。",
  fromMean: () => "你用观测值减去了均值，而残差应等于观测值减去拟合值。",
  noCritical: () => "计算边际误差时，忘了用临界值乘以标准误。",
  oneTail: () => "只考虑了分布的一侧，而这里应当按双侧计算。",
  twoTails: () => "你把 P 值多乘了一次 2。",
  normal: () => "误用了正态分布（z），这里应当使用 t 分布。",
  otherInterval: ({ kind }) =>
    kind.startsWith("mean")
      ? "你求的是个别值的预测区间。本题求均值的置信区间，标准误公式的根号内不应加 1。"
      : "你求的是均值的置信区间。本题求个别值的预测区间，标准误公式的根号内应加 1。",
  otherLevel: ({ value }) => `置信水平误取为 ${value}。`,
  percent: () => "数值正确，但写成了百分数。请加上 %，或除以 100。",
  adjusted: () => "把 R² 和调整的 R² 弄混了。",
  populationSd: () => "分母用了 n，而样本标准差的分母应为 n − 1。",
  aicWithoutSigma: () =>
    "计算参数个数时，没有计入误差项的方差 σ²。statsmodels 就是这样计算的，但本计算器与 R 软件一样，把 σ² 也算作一个参数。",
  extractAic: () =>
    "你的答案是 R 软件中 extractAIC 函数的结果。本题应按 AIC 函数的定义计算，两者相差一个常数。",
  centredRSquared: () =>
    "计算总平方和时减去了均值。模型不含截距时，总平方和应为 Σy²，R 软件和 statsmodels 也是这样计算的。",
  plainStandardized: () =>
    "你用残差除以估计标准误差 s，得到的是 SPSS 中的“标准化残差”。本题采用 R 软件的定义，应除以 s√(1 − h)，其中 h 为杠杆值。",
  otherResidual: () =>
    "把标准化残差和学生化删除残差弄混了。注意，SPSS 所说的“学生化残差”，在本计算器和 R 软件中称为“标准化残差”。",
  meanDivisor: () => "分母用了 n − 1，而求均值时应除以 n。",
  overN: () => "本题求的是总和，不需要再除以 n。",
  modelDf: ({ value }) => `回归自由度误取为 ${value}。回归自由度等于除截距以外的系数个数。`,
  dfExchanged: () => "回归自由度和残差自由度弄反了。",
  noDf: () => "忘了先把平方和除以各自的自由度。",
  dfForN: () => "你算出的是自由度，不是样本量。样本量 n 等于残差自由度加上系数的个数。",
  tableRow: ({ used }) =>
    `查 t 分布表时用错了自由度，查得的临界值是 ${used}。应按残差自由度查表；在一元线性回归中，残差自由度为 n − 2。`,
  onLogs: () => "你给出的是因变量取对数后的回归结果。本题要求的是还原为原变量后的结果。",
  frequencies: () =>
    "把权重当成了频数，即每一行重复的次数。这里的权重与误差方差成反比，每一行只算一个观测值。",
};

export const zhHomework: typeof enHomework = {
  title: "由已知量求解",
  introduction: "请填入题目给出的数值。由这些数值算出的结果会以灰色显示。",
  empty: "例如，可以先填入三个平方和中的任意两个。",
  clear: "清空",
  groups: {
    anova: "平方和与拟合优度",
    moments: "均值、标准差与求和项",
    coefficients: "回归系数",
    prediction: "置信水平与预测",
    claim: "回归系数的假设检验",
    smaller: "与简化模型比较的检验",
  },
  box: "粘贴软件输出结果，或输入已知数值",
  more: "预测、检验或补充已知数值",
  boxHint:
    "可以粘贴 R、Excel、SPSS、Minitab、Stata、SAS、statsmodels、gretl、EViews、TI-84 或教材中的回归结果，空缺处用 ? 表示。也可以直接输入数值，如 n = 8，Σx = 64。",
  predictorsHint: "请同时填入回归自由度，即自变量的个数。填入后，这里会列出每个自变量的输入框。",
  isLine: "这是一元线性回归",
  missing: "暂时无法求出的量",
  newValue: (x) => named`预测时${x}的取值`,
  sharing: "学生将看到这些数值和完整的解题过程。",
  editable: "允许学生修改数值",
  main: "主要结果",
  interpretation: "结果解释",
  found: "全部结果及计算过程",
  moreInSteps:
    "加上 --steps 可查看全部结果及计算过程。如果只求某一个量，可以把它的值写成问号，如 SST = ?",
  names: {
    dfModel: "自变量个数",
    dfResidual: "残差自由度",
    dfTotal: "总自由度",
    testDf: "约束个数",
    adjRSquared: "调整的 R²",
    pOfF: "F 检验的 P 值",
    meanLower: "均值的置信下限",
    meanUpper: "均值的置信上限",
    newLower: "个别值的预测下限",
    newUpper: "个别值的预测上限",
  },
  others: (count) => `其他 ${count} 个量`,
  rearranged: (equation, wanted) => prose`由 ${equation} 解出 ${wanted}。`,
  shortcut: "这一步使用简便公式，结果与按定义计算的相同。",
  onePredictor: "由已知条件可知，本题是一元线性回归，因此只有一个自变量。",
  asTyped: "计算时直接使用题目给出的数值。如果这些数值经过四舍五入，所得结果就是近似值。",
  unknown: (names) => named`已知条件不足，无法求出${and(names)}。`,
  outOfReach: (names) =>
    named`无法计算${and(names)}，原因是公式的分母为 0，或者已知数值的有效数字太少。`,
  signOfR: "仅由 R² 不能确定 r 的正负。在一元线性回归中，r 与回归系数同号。",
  unlock: (names, gives) => named`如果再给出${and(names)}，就能求出${and(gives)}。`,
  unlockAll: (names) => named`如果再给出${and(names)}，就能求出其余各量。`,
  check: {
    title: "核对我的答案",
    label: "我的答案",
    button: "核对",
    right: "正确。",
    allowed: (least, most) =>
      `正确。已知数值经过四舍五入，因此 ${least} 到 ${most} 之间的答案都算正确。`,
    coarse: "正确，但保留的位数太少。请至少保留三位有效数字。",
    nearly: "很接近。方法正确，误差可能来自以下原因：",
    jointly: "不正确。同时出现以下两个错误，就会得到你的答案：",
    notANumber: "请输入一个数，如 12.5 或 25/2。",
    wrong: [
      "不正确，但无法判断错在哪一步。请对照解题过程逐步检查。",
      "不正确。出现以下错误，就会得到你的答案：",
      "不正确。出现以下任何一个错误，都会得到你的答案：",
    ],
    value: (value) => `正确答案是 ${value}。`,
    asTyped: (value) => `把已知数值当作精确值计算，结果是 ${value}。`,
  },
};
