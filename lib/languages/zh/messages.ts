import type { Reason } from "../../../wasm/workspace.js";
import {
  clipped,
  type IssueSentences,
  isOutOfRange,
  listed,
  type NoticeSentences,
  previews,
} from "../../phrasing/phrasing.js";

export const quoted = (text: string): string => `“${clipped(text)}”`;

const place = (row: number, line: number | null): string =>
  `第 ${row} 个数据行${line === null ? "" : `（文本第 ${line} 行）`}`;

const recentre = "请降低次数，或先减去一个常数再乘方，如 I((x - 2000)^2)。";

export const zhIssues: IssueSentences = {
  noData: () => "没有可供拟合的数据行。请提供一张表，每个观测占一行。",
  tooFewNumericColumns: ({ columns }) =>
    `回归至少需要两列数值，而这张表不足两列。现有的列：${listed(columns, "、")}。请检查其中是否有两列填有数字，以及各列的分隔方式。`,
  raggedRow: ({ line, found, expected }) =>
    `文本第 ${line} 行有 ${found} 个值，而表格有 ${expected} 列。${found < expected ? "请补上缺少的值，或在该处写 NA。" : "请删去多余的值，或给含有分隔符的值加上引号。"}`,
  unequalLists: ({ name, length, other, otherLength }) =>
    `列表${quoted(name)}有 ${length} 个值，而列表${quoted(other)}有 ${otherLength} 个。每个列表都应为每个观测给出一个值，缺失的写 NA。`,
  unreadCode: ({ line }) =>
    `文本第 ${line} 行在计算或修改数据，而这里不会运行代码。请直接给出数值，变换请写在公式中。`,
  unreadModel: ({ line }) =>
    `由于第 ${line} 行，无法照脚本建立模型：这里不运行代码。请给出公式，并确认表中的数值正是所需的。`,
  rowsLeftOut: ({ line }) =>
    `文本第 ${line} 行表示有些数据行没有打印出来。请打印整张表，或另存为 CSV。`,
  ambiguousNumber: ({ column, text }) =>
    `${quoted(column)}列的${quoted(text)}是小数，还是带千位分隔符的数？无法从表中判断小数点的写法。`,
  ambiguousDate: ({ column, text }) =>
    `${quoted(column)}列的${quoted(text)}是日在前还是月在前？无法从表中判断。`,
  ambiguousTotal: ({ row, text, count, summary }) => {
    const what = {
      sum: "等于其余各行之和",
      mean: "是上面各行的平均值",
      median: "是上面各行的中位数",
      spread: "是上面各行的离散程度指标",
      least: "是上面各行的最小值",
      most: "是上面各行的最大值",
      count: "是上面的行数",
      label: "标为汇总行，但其数值与其余各行对不上",
    }[summary];
    return `第 ${row} 行${quoted(text)}${what}。${count === 1 ? "它" : `最后 ${count} 行`}是汇总还是观测值？`;
  },
  numberInPieces: ({ text }) => `${quoted(text)}是一个带千位分隔的数，还是两个数值？`,
  numbersLeftOut: ({ text, count }) =>
    `${count === 1 ? `${quoted(text)}这一行` : `从${quoted(text)}开始的 ${count} 行`}看起来像数据，但与表格对不齐。是否不用这些内容，继续拟合？`,
  severalTables: ({ text }) =>
    `列名在标题${quoted(text)}下再次出现。所有行都属于同一组数据吗？如果不是，请只保留要拟合的那张表。`,
  compactDate: ({ column, text }) => `${quoted(column)}列中的${quoted(text)}是日期，还是普通数值？`,
  unclearColumn: ({ column, operands }) =>
    operands.length === 0
      ? `${quoted(column)}列的数值逐行递增。它只是行号，还是一个变量？`
      : `${quoted(column)}列在每一行都能由${listed(operands.map(quoted), "、")}算出。它是中间计算结果，还是一个变量？`,
  unknownResponse: ({ why, column }) =>
    `您想预测哪个变量？${
      {
        unmarked: "表格没有指明哪一列是因变量。",
        twoValues: `最后一列${quoted(column)}只有两个取值，因此更可能是自变量。`,
        time: `最后一列${quoted(column)}是时间或序号，因此不太可能是因变量。`,
        text: `表格旁的文字指向${quoted(column)}，但表格本身指向另一列。`,
        calledPredictor: `表格旁的文字把最后一列${quoted(column)}称为自变量。`,
        repeatedNames: "列名有重复，这可能是同一张表分成几栏排印。",
        sentence: "列名像是一句话里的词，请检查表格的读取结果。",
        fewRows: "行数太少，不足以用所有列建立模型，请检查表格的读取结果。",
      }[why]
    }`,
  spanOfYears: ({ column, text }) =>
    `${quoted(column)}列中的${quoted(text)}是跨两年的年度，还是月份？请选择该列的类型。`,
  unknownTypedColumn: ({ name, columns }) =>
    `为${quoted(name)}列设置了类型，但没有这一列。现有的列：${listed(columns, "、")}。`,
  unclearTimeOrder: ({ time, panel, canSort }) =>
    canSort
      ? `lag() 和 diff() 要求观测值按时间排序，而${quoted(time ?? "")}列没有排序。时间顺序是由该列给出，还是各行已经排好？`
      : panel === null
        ? `lag() 和 diff() 要求观测值按时间排序，但${quoted(time ?? "")}列无法确定顺序：它的取值有重复、有缺失或不是数字。请把各行按时间从早到晚排序，或确认它们已经排好。`
        : `lag() 和 diff() 需要知道观测值的先后顺序${time === null ? "" : `，而仅凭${quoted(time)}列无法确定`}。表中是${quoted(panel)}的每个取值各有一个时间序列，还是只有一个序列？`,
  ambiguousPercent: ({ column, text, value }, { number }) =>
    `${quoted(column)}列没有百分号，因此${quoted(text)}可能表示 ${number(value)}，也可能表示 ${number(value / 100)}。请按该列的单位输入数值。`,
  twoReadings: ({ readings }) =>
    `这些数据有两种读法，哪一种是对的？${previews(readings, (rows) => `${rows} 行`)}`,
  mixedUnits: ({ column, first, text, row }) =>
    `${quoted(column)}列既有${quoted(first)}，又有第 ${row} 行的${quoted(text)}。请统一单位。`,
  unreadableFile: () => "无法读取该文件。请确认文件仍然存在，然后重新打开。",
  unreadableWorkbook: () => "无法读取这个工作簿。请另存为不带密码的 .xlsx，或另存为 CSV。",
  unreadFormat: (format) => {
    switch (format.kind) {
      case "data":
        return `无法读取 ${format.name} 文件。请在原程序中打开，${format.command ? `用 ${format.command} 另存为 CSV` : "另存为 CSV 或 .xlsx"}。`;
      case "document":
        return `无法读取 ${format.name} 文档。请打开文档，复制并粘贴其中的表格，或把表格另存为 CSV。`;
      case "image":
        return "这是图片，无法读取其中的数字。请输入或粘贴数字，或把它们保存为 CSV。";
      case "compressed":
        return "这是压缩文件，例如 R 的 .RData 或 .rds。请在 R 中载入，用 write.csv() 把表格另存为 CSV。如果是压缩包，请先解压。";
      case "archive":
        return "这是压缩包。请先解压，再打开其中的 CSV 文件或工作簿。";
      case "binary":
        return "这个文件既不是工作簿，也不是可读取的文本。请把表格另存为 UTF-8 编码的 CSV，或另存为 .xlsx。";
    }
  },
  workbookTooLarge: ({ megabytes, cells }) =>
    `工作簿解压后超过 ${megabytes} MB，或表格超过 ${cells} 个单元格。请删去不需要的内容，并把工作表另存为 CSV。`,
  unknownSheet: ({ name, sheets }) =>
    `没有名为${quoted(name)}的工作表。现有的工作表：${listed(sheets, "、")}。`,
  unknownEncoding: ({ name }) => `无法读取${quoted(name)}编码。请把文件另存为 UTF-8。`,
  notANumber: ({ column, row, line, text, amongDates }) =>
    `${quoted(column)}列${place(row, line)}的${quoted(text)}不是${isOutOfRange(text) ? " 10⁻³⁰⁸ 至 10³⁰⁸ 范围内" : "与该列写法一致"}的${amongDates ? "日期" : "数字"}。请更正；若该值缺失，请写 NA。`,
  textColumn: ({ column, example }) =>
    `${quoted(column)}列是文本，例如${quoted(example)}。文本可以作为分类自变量，但不能作因变量、权重或参与运算。`,
  formulaSyntax: ({ position, found, expected }) => {
    const where = found ? `公式第 ${position} 个字符处是${quoted(found)}` : "公式提前结束";
    if (found === "~") return `${where}。只需写一个“因变量 ~ 自变量”。`;
    if (found === ",") return `${where}。自变量之间请用 + 连接，如 y ~ a + b。`;
    const backticks = "含空格或符号的列名请用反引号括起：`我的 列`。";
    return {
      operand: `${where}，此处应为列名。${found && backticks}`,
      operation: `${where}，此处应为 + 或其他运算符。${backticks}`,
      tilde: `${where}，此处应为 ~。请写成“因变量 ~ 自变量”。${backticks}`,
      closingBracket: `${where}，此处应为右括号。`,
      closingBacktick: `公式第 ${position} 个字符处的反引号没有闭合。请在列名之后补上。`,
    }[expected];
  },
  unreadOption: ({ text, instead }) =>
    `${quoted(text)}可能改变结果，而公式无法体现它。${
      {
        nothing: "这里只用最小二乘法拟合线性模型。请写成 y ~ a + b。",
        weights: "请删去它，并在模型选项中或用 --weights 指定权重。",
        robust: "请删去它，并在模型选项中或用 --robust 选择稳健标准误。Stata 的 robust 即 HC1。",
        excluded: "请删去它，并在模型选项中或用 --subset 筛选行。",
        level: "请删去它，并在模型选项中或用 --level 设置置信水平。",
      }[instead]
    }`,
  badEquation: ({ term, fault }) =>
    `方程中的${quoted(term)}${
      {
        noCoefficient: "没有自己的系数。列名总是表示该列",
        notLinear: "不是一个系数乘以已知量，不符合线性模型的要求",
        repeated: "重复了某一项或某个系数",
      }[fault]
    }。请把模型写成 y = b0 + b1*x 或 y ~ x。`,
  notATerm: ({ position, text }) =>
    `公式第 ${position} 个字符处的${quoted(text)}不能作为模型的项。算术运算请写在 I() 内，如 I(2 * x)；系数会自动求出。`,
  notArithmetic: ({ position, text }) =>
    `公式第 ${position} 个字符处的${quoted(text)}无法计算。此处只能使用列、数字和 + - * / ^。`,
  unknownColumn: ({ name, nearest, columns }) =>
    `没有名为${quoted(name)}的列。${nearest === null ? "" : `是否想写${quoted(nearest)}？`}现有的列：${listed(columns, "、")}。${/[²³]/.test(name) ? "乘方请写成 I(x^2)。" : ""}`,
  unknownFunction: ({ name, functions }) =>
    `没有名为${quoted(name)}的函数。可用的函数：${functions.join("、")}；log 是自然对数。如果括号是列名的一部分，请用反引号括起列名。`,
  wrongArguments: ({ call, name }) =>
    `${quoted(call)}含有 ${name}() 不接受的参数。请写成 ${name}(x)。`,
  noTerms: () => "模型中没有可估计的内容。请加入自变量或截距。",
  undefinedValue: ({ term, row, line, cause, operand }, { number }) =>
    `${clipped(term)} 在${place(row, line)}没有定义：${
      {
        logOfNonPositive: `取对数需要正数，而这里是 ${number(operand)}`,
        rootOfNegative: `开方需要非负数，而这里是 ${number(operand)}`,
        divisionByZero: "除数为零",
        outOfRange: "结果过大或过小，无法计算",
      }[cause]
    }。请更正或排除该行，或修改这一项。`,
  noCompleteRows: ({ columns }) =>
    columns.length === 0
      ? "所有行都已排除。请恢复其中一些。"
      : `每一行都在以下某一列有缺失值：${listed(columns, "、")}。请补全，或把该列移出模型。`,
  unclearDate: ({ column, text }) =>
    `${quoted(column)}列中的${quoted(text)}像是日期，但分不清年、月、日。请把日期写成 2020-11-30 的形式。`,
  badCondition: ({ text }) =>
    `${quoted(text)}不是筛选行的条件。请写成 x > 2 & g == "a" 或 g %in% c("a", "b") 的形式。`,
  noRowMeets: ({ condition }) => `没有任何一行满足条件${quoted(condition)}。`,
  unquotedWord: ({ column, word }) =>
    `${quoted(column)}列是文字。请与加英文双引号的文字比较："${clipped(word)}"。`,
  notLikeColumn: ({ column, text, isDate }) =>
    `${quoted(column)}列不能与 ${clipped(text)} 比较。请给出${isDate ? '加引号的日期，如 "2020-12-31"' : "一个数"}。`,
  unsuited: ({ need, most }) =>
    ({
      line: "由 y 反求 x 需要只含一个数值项的直线。",
      numericPair: "拟合曲线需要一个数值列作因变量、一个数值列作自变量。",
      terms: "模型中没有可供选择的项。",
      residuals: "这种筛选要求因变量有变异，且行数多于系数个数。",
      stableCoding: "含分类变量的筛选要求模型有截距，并包含各交互项的组成部分。",
      fewerTerms: `全子集搜索最多支持 ${most} 项，分类变量水平很多时更少。请改用逐步筛选。`,
      fewerCoefficients: `变量筛选最多支持 ${most} 个系数。`,
      checkedLayout:
        "使用稳健标准误、精度权重，或用分类变量代替截距时，其他软件对某些指标的定义有所不同。此模型只能使用 R 的输出格式。",
      plainLine: "TI-84 只能输出不带权重和稳健标准误的直线。",
      criterion: "子集按 AIC 或 BIC 比较，不能按 p 值比较。",
    })[need],
  oneLevel: ({ variable, level }) =>
    `${clipped(variable)} 在所用的每一行中都是${quoted(level)}，没有可比较的组。请把它移出模型。`,
  tooManyLevels: ({ variable, count, onePerRow }) =>
    `${clipped(variable)} ${onePerRow ? "每一行的取值都不同，像是编号" : `的水平超过 ${count} 个`}，不能作为分类变量。请把它移出模型。`,
  unknownLevel: ({ variable, level, levels }) =>
    `拟合数据中 ${clipped(variable)} 没有水平${quoted(level)}。它的水平有：${listed(levels)}。`,
  degreeTooHigh: ({ call, distinct }) =>
    `${quoted(call)}的次数必须小于不同取值的个数（${distinct} 个）。`,
  badWeight: ({ weights, row, value, frequencies }, { number }) =>
    `第 ${row} 行的 ${clipped(weights)} 是 ${number(value)}，但${frequencies ? "频数必须是非负整数，且总和不超过 20 亿" : "权重不能为负"}。请更正或排除该行。`,
  allWeightsZero: ({ weights }) =>
    `${clipped(weights)} 在每一行都是 0，没有可拟合的数据。请选择其他权重。`,
  missingPredictors: ({ columns }) =>
    `新的取值需要这些列：${listed(columns)}。请加上列名，或按此顺序给出。`,
  ambiguousComma: ({ text }) =>
    `${quoted(text)}中的逗号有多种理解。数字请写成 2.5 或 1500，用作分隔的逗号后面请加空格。`,
  badHypothesis: ({ rest, names }) =>
    `假设${rest ? `从${quoted(rest)}起` : "的结尾"}无法读取。请写成 x = 1、x > 0、H0: x <= 1 或 a = b（只有等式可以联合），可用的名称有：${listed(names)}。`,
  untestableHypothesis: ({ aliased }) =>
    `${aliased === null ? "这些约束彼此重复、矛盾或不含系数" : `${clipped(aliased)} 没有系数`}，因此无法检验该假设。`,
  notComparable: ({ formula, reason }) =>
    `无法把该模型与${quoted(formula)}作检验：${zhReasons[reason]}。`,
  notACategory: ({ name }) => `${quoted(name)}不是此模型中的分类变量，因此没有基准水平。`,
  badLevel: () => "置信水平必须介于 0 和 1（0% 和 100%）之间，例如 0.95（95%）。",
  notATable: ({ program }) =>
    `这看起来是${program ? ` ${program} 的输出` : "习题给出的数值"}，而不是数据表。`,
  overLimit: ({ limit, most }) =>
    ({
      megabytes: `数据超过 ${most} MB。请删去不需要的列或行。`,
      rows: `表格超过 ${most} 行。请从中抽样。`,
      columns: `表格超过 ${most} 列。请删去不需要的列。`,
      nesting: `公式的嵌套超过 ${most} 层。请加以简化。`,
      coefficients: `模型的系数将超过 ${most} 个。请减少项数。`,
      name: `此模型中有列名或类别超过 ${most} 个字符。请缩短。`,
      computed: `模型中的变换将产生超过 ${most} 个值。请降低次数，或减少变换或行数。`,
    })[limit],
  beyondPrecision: ({ row }) =>
    row === null
      ? `各项几乎相互抵消，结果的任何一位数字都无法保证。${recentre}`
      : `第 ${row} 行比其他行大得太多，结果的任何一位数字都无法保证。请更正或排除该行，或者取对数。`,
  outOfMemory: () => "内存不足。请减少行数、列数或项数。",
};

export const zhNotices: NoticeSentences = {
  linesLeftOut: ({ takenFor, count, lines }) =>
    `${
      {
        title: "表格上方未计入",
        note: "作为注释未计入",
        total: "作为合计未计入",
        beside: "表格旁未计入",
      }[takenFor]
    }：${listed(
      lines.map((line) => `“${line}”`),
      "、",
      count,
    )}。`,
  blocksStacked: ({ count }) => `表头相同的 ${count} 个区块已合并为一张表。`,
  commaAssumed: ({ column, text, thousands }) =>
    `${quoted(column)}列中${quoted(text)}的逗号被当作${thousands ? "千位分隔符" : "小数点"}。`,
  columnsPassedOver: ({ columns }) =>
    `未进入模型：${listed(columns, "、")}。编号、行号、计算用的列和几乎为空的列默认不使用。`,
  responseAssumed: ({ response, isNamedInText }) =>
    isNamedInText
      ? `表格旁的文字指明${quoted(response)}是因变量。`
      : `已假定最后一个数值列${quoted(response)}为因变量。如需改用其他列，请给出公式。`,
  rowsDropped: ({ count, rows, columns }) =>
    `因 ${listed(columns, "、")} 有缺失值，剔除了 ${count} 行：第 ${listed(rows, "、", count)} 行。`,
  sheetsPassedOver: ({ sheet, sheets }) =>
    `读取的是工作表${quoted(sheet)}。已跳过数据很少或没有数据的工作表：${listed(sheets.map(quoted), "、")}。`,
  rowsChosen: ({ condition, leftOut }) =>
    `只使用满足 ${clipped(condition)} 的行，略去 ${leftOut} 行。`,
  lagOrder: ({ time, panel }) =>
    `滞后项按${time === null ? "各行" : `${quoted(time)}列`}的顺序计算${panel === null ? "" : `，并在${quoted(panel)}的每个取值内分别计算`}。`,
  zeroWeights: ({ count }) => `已略去 ${count} 个权重为 0 的行。`,
  emptyCell: ({ term }) => `${term} 没有系数，因为参与拟合的行中没有这种水平或水平组合。`,
  robustErrors: ({ estimator }) =>
    `系数的标准误、检验、区间以及关于系数的假设检验是稳健的（${estimator}）。方差分析及其 F 检验和预测仍是经典的。`,
  collinear: ({ term, constant, others, exactly }, { equation }) =>
    `${term} 没有系数，因为它与前面的项共线：${exactly ? "" : "在所给数字的精度内，"}每一行都有 ${term} = ${equation(constant, others)}。`,
  droppedByR: ({ terms }) =>
    `R 会因 ${listed(terms)} 与前面的项几乎共线而将其舍去。这里所给的数字足以区分它们，因此结果与 R 不同。`,
  constantPredictor: ({ term, value }, { number }) =>
    `${term} 没有系数，因为它在每一行都等于 ${number(value)}。`,
  tooFewRows: ({ terms }) => `行数太少，无法估计 ${listed(terms, "、")} 的系数。`,
  constantResponse: ({ response }) =>
    `${response} 在每一行都相同，没有可解释的变异，因此 R² 和各项检验没有定义。`,
  perfectFit: () => "这是完全拟合：所有残差都恰好为 0。检验中会出现除以零，因此没有定义。",
  noResidualDf: () =>
    "系数个数与行数相同，拟合经过每一个点，无从估计误差。要得到标准误和检验，请增加数据行。",
  noIntercept: () =>
    "模型没有截距，因此离差从 0 算起，而不是从均值算起。这个 R² 不能与含截距模型的 R² 相比较。",
  limitedPrecision: ({ digits }) =>
    `只能保证 ${digits} 位数字正确：各项几乎相互抵消，或某些行远大于其他行。${recentre}`,
  responseAsPredictor: ({ response }) => `${response} 是因变量，因此未列入自变量。`,
  powerOutsideI: ({ text }) => `在公式中，${text} 不表示乘方。乘方请写成 I(${text})。`,
};

export const zhReasons: Record<Reason, string> = {
  aliased: "该项与前面的项完全共线",
  noResidualDf: "残差自由度为 0",
  perfectFit: "完全拟合，会出现除以零",
  constantResponse: "因变量没有变异",
  noPredictors: "模型中没有取值变化的自变量",
  noIntercept: "模型没有截距",
  outOfRange: "数值过大或过小，无法显示",
  leverageOne: "有一行的杠杆值为 1，无论取值如何拟合都会经过它",
  othersFitPerfectly: "其余各行被完全拟合，这会导致除以零",
  emptyCell: "某种水平组合没有数据，或各项完全重叠",
  otherResponse: "两个模型的因变量不同",
  notNested: "两个模型互不包含",
  sameModel: "两个模型相同",
  missing: "有缺失值",
  noValue: "某一项在该处没有取值",
  notEstimable: "拟合数据无法确定这种取值组合",
  noRepeats: "没有自变量取值相同的行",
  saturated: "模型已为每一组数据各设一个系数",
  noPureError: "重复的行完全一致，这会导致除以零",
  equalResiduals: "所有残差的大小都相同",
  notGiven: "由已知值推不出来",
  beyondPrecision: "计算精度不足以保证它",
  sizeForShapiro: "该检验需要 3 至 5000 个观测",
  newLevel: "拟合数据中没有该水平",
  zeroWeight: "权重为 0 的观测可以取任意值",
  zeroResponse: "需要除以等于 0 的因变量",
  notLinear: "该项或因变量不是单独的一列或其对数",
  notPositive: "需要对非正数取对数",
  tooFewRows: "行数太少",
  tooLarge: "模型太大",
  notOrdered: "带频数的行没有先后顺序",
  sameOrder: "排序变量的并列值太多",
  flat: "斜率为 0",
  unknownWeight: "新观测值的权重未知",
  weighted: "加权拟合下没有定义",
  unread: "该列不能读作数值",
  constantColumn: "某一列在这些行中没有变异",
  noConstant: "需要含常数项的模型",
  worseThanMean: "按原单位计，曲线还不如均值",
  absent: "本次拟合中没有这个量",
};
