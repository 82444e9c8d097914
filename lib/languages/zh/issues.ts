// The Chinese messages for input that is refused, or about which the user is asked a question.
import {
  clipped,
  type IssueSentences,
  isOutOfRange,
  listed,
  previews,
} from "../../phrasing/phrasing.js";
import { quoted, recentre, zhReasons } from "./messages.js";

const place = (row: number, line: number | null): string =>
  `第 ${row} 行${line === null ? "" : `（文本第 ${line} 行）`}`;

export const zhIssues: IssueSentences = {
  noData: () => "没有可用于拟合的数据。请输入一张数据表，每个观测值占一行。",
  tooFewNumericColumns: ({ columns }) =>
    `回归分析至少需要两列数值，而表中的数值列不足两列。现有的列：${listed(columns, "、")}。请检查各列是否填有数字，分隔符是否正确。`,
  raggedRow: ({ line, found, expected }) =>
    `文本第 ${line} 行有 ${found} 个值，而表格有 ${expected} 列。${found < expected ? "请补上缺少的值，或在该处写 NA。" : "请删去多余的值，或给含有分隔符的值加上引号。"}`,
  unequalLists: ({ name, length, other, otherLength }) =>
    `列表${quoted(name)}有 ${length} 个值，而列表${quoted(other)}有 ${otherLength} 个。请使各列表的数据个数相同，缺失值用 NA 表示。`,
  unreadCode: ({ line }) =>
    `文本第 ${line} 行是计算或修改数据的代码，而本计算器不运行代码。请直接输入数值，并把变量变换写在公式中。`,
  unreadModel: ({ line }) =>
    `脚本中的模型依赖第 ${line} 行的代码，而本计算器不运行代码。请直接输入模型公式，并核对表中的数据。`,
  rowsLeftOut: ({ line }) =>
    `从文本第 ${line} 行可以看出，原软件显示数据时省略了一部分行。请粘贴完整的数据表，或将数据另存为 CSV 文件。`,
  ambiguousNumber: ({ column, text }) =>
    `无法判断表中用哪个符号作小数点。${quoted(column)}列中的${quoted(text)}是小数，还是带千位分隔符的整数？`,
  ambiguousDate: ({ column, text }) =>
    `无法判断表中日期的格式。${quoted(column)}列中的${quoted(text)}是日在前，还是月在前？`,
  ambiguousTotal: ({ row, text, count, summary }) => {
    const what = {
      sum: "等于其余各行之和",
      mean: "是上面各行的均值",
      median: "是上面各行的中位数",
      spread: "是上面各行的离散程度指标",
      least: "是上面各行的最小值",
      most: "是上面各行的最大值",
      count: "等于上面数据的行数",
      label: "标为汇总行，但数值与其余各行的汇总结果不符",
    }[summary];
    return `第 ${row} 行${quoted(text)}${what}。${count === 1 ? "这一行" : `最后 ${count} 行`}是汇总结果，还是观测值？`;
  },
  numberInPieces: ({ text }) => `${quoted(text)}是一个带千位分隔符的数，还是两个数值？`,
  numbersLeftOut: ({ text, count }) =>
    `${count === 1 ? `${quoted(text)}这一行` : `从${quoted(text)}开始的 ${count} 行`}看起来像数据，但与表格的各列对不齐。是否忽略这些内容，继续拟合？`,
  severalTables: ({ text }) =>
    `标题${quoted(text)}下面再次出现了相同的列名。这几张表属于同一组数据吗？如果不是，请只保留要拟合的那张表。`,
  compactDate: ({ column, text }) => `${quoted(column)}列中的${quoted(text)}是日期，还是普通数值？`,
  unclearColumn: ({ column, operands }) =>
    operands.length === 0
      ? `${quoted(column)}列的数值逐行递增。该列只是序号，还是一个变量？`
      : `${quoted(column)}列的每个值都能由${listed(operands.map(quoted), "、")}算出。该列是中间计算结果，还是一个变量？`,
  unknownResponse: ({ why, column }) =>
    `你想预测哪个变量？${
      {
        unmarked: "表格没有指明哪一列是因变量。",
        twoValues: `最后一列${quoted(column)}只有两个取值，因此更可能是自变量。`,
        time: `最后一列${quoted(column)}是时间或序号，因此不太可能是因变量。`,
        text: `从表格旁的文字看，因变量是${quoted(column)}；但从表格本身看，因变量是另一列。`,
        calledPredictor: `表格旁的文字把最后一列${quoted(column)}称为自变量。`,
        repeatedNames: "列名有重复，可能是同一张表被分成了几栏。",
        sentence: "读到的列名像是从一句话中拆出来的，请检查表格的读取结果。",
        fewRows: "样本量太小，不足以用所有的列建立模型，请检查表格的读取结果。",
      }[why]
    }`,
  spanOfYears: ({ column, text }) =>
    `${quoted(column)}列中的${quoted(text)}表示跨年的年度，还是某年的某个月？请选择该列的类型。`,
  unknownTypedColumn: ({ name, columns }) =>
    `无法设置${quoted(name)}列的类型，因为表中没有这一列。现有的列：${listed(columns, "、")}。`,
  unclearTimeOrder: ({ time, panel, canSort }) =>
    canSort
      ? `lag() 和 diff() 要求观测值按时间排序，而${quoted(time ?? "")}列不是按顺序排列的。应当按该列排序，还是保持各行现有的顺序？`
      : panel === null
        ? `lag() 和 diff() 要求观测值按时间排序，但${quoted(time ?? "")}列含有重复值、缺失值或非数值，不能用来排序。请把各行按时间从早到晚排列，或确认现有顺序就是时间顺序。`
        : `lag() 和 diff() 需要知道观测值的先后顺序${time === null ? "" : `，而仅凭${quoted(time)}列无法确定`}。整张表是一个时间序列，还是应按${quoted(panel)}列分成多个时间序列？`,
  ambiguousPercent: ({ column, text, value }, { number }) =>
    `${quoted(column)}列原有的数值不带百分号，因此${quoted(text)}可能表示 ${number(value)}，也可能表示 ${number(value / 100)}。请按该列的单位输入数值。`,
  twoReadings: ({ readings }) =>
    `这些数据有两种读取方式，哪一种是正确的？${previews(readings, (rows) => `${rows} 行`)}`,
  mixedUnits: ({ column, first, text, row }) =>
    `${quoted(column)}列的单位不一致：前面有${quoted(first)}，第 ${row} 行却是${quoted(text)}。请统一单位。`,
  unreadableFile: () => "无法读取该文件。请确认文件仍然存在，然后重新打开。",
  unreadableWorkbook: () => "无法读取这个工作簿。请另存为不带密码的 .xlsx 文件或 CSV 文件。",
  unreadFormat: (format) => {
    switch (format.kind) {
      case "data":
        return `无法读取 ${format.name} 文件。请在原软件中打开该文件，${format.command ? `用 ${format.command} 另存为 CSV` : "另存为 CSV 或 .xlsx"} 文件。`;
      case "document":
        return `无法读取 ${format.name} 文档。请打开文档，复制并粘贴其中的表格，或把表格另存为 CSV 文件。`;
      case "image":
        return "无法读取图片中的数字。请直接输入或粘贴数据，或把数据保存为 CSV 文件。";
      case "compressed":
        return "无法读取压缩文件。如果是 .RData 或 .rds 文件，请在 R 软件中载入后用 write.csv() 另存为 CSV 文件；如果是压缩包，请先解压。";
      case "archive":
        return "该文件是压缩包。请先解压，再打开其中的 CSV 文件或工作簿。";
      case "binary":
        return "这个文件既不是工作簿，也不是可读取的文本。请把表格另存为 UTF-8 编码的 CSV 文件或 .xlsx 文件。";
    }
  },
  workbookTooLarge: ({ megabytes, cells }) =>
    `工作簿解压后超过 ${megabytes} MB，或表格超过 ${cells} 个单元格。请删去不需要的内容，并把工作表另存为 CSV 文件。`,
  unknownSheet: ({ name, sheets }) =>
    `没有名为${quoted(name)}的工作表。现有的工作表：${listed(sheets, "、")}。`,
  unknownEncoding: ({ name }) => `不支持${quoted(name)}编码。请用 UTF-8 编码重新保存文件。`,
  notANumber: ({ column, row, line, text, amongDates }) =>
    `${quoted(column)}列${place(row, line)}的${quoted(text)}${isOutOfRange(text) ? "超出了 10⁻³⁰⁸ 至 10³⁰⁸ 的范围" : `不是${amongDates ? "日期" : "数字"}，或与该列其他值的格式不一致`}。请更正；若该值缺失，请写 NA。`,
  textColumn: ({ column, example }) =>
    `${quoted(column)}列是文本，例如${quoted(example)}。文本列可以作为分类自变量，但不能作为因变量或权重，也不能参与运算。`,
  formulaSyntax: ({ position, found, expected }) => {
    const where = found ? `公式第 ${position} 个字符处是${quoted(found)}` : "公式不完整";
    const wanted = `${where}，${found ? "但此处应为" : "末尾缺少"}`;
    if (found === "~") return `${where}。公式中只能有一个 ~，请写成“因变量 ~ 自变量”。`;
    if (found === ",") return `${where}。自变量之间请用 + 连接，如 y ~ a + b。`;
    const backticks = "含空格或符号的列名请用反引号括起来，如 `广告 费用`。";
    return {
      operand: `${wanted}列名。${found && backticks}`,
      operation: `${wanted} + 或其他运算符。${backticks}`,
      tilde: `${wanted} ~。请写成“因变量 ~ 自变量”。${backticks}`,
      closingBracket: `${wanted}右括号。`,
      closingBacktick: `公式第 ${position} 个字符处的反引号没有配对。请在列名之后补上一个反引号。`,
    }[expected];
  },
  unreadOption: ({ text, instead }) =>
    `${quoted(text)}可能影响结果，但公式中不支持这种写法。${
      {
        nothing: "本计算器只用最小二乘法拟合线性模型，请把公式写成 y ~ a + b 的形式。",
        weights: "请删去这部分内容，改在“模型选项”中指定权重（命令行用 --weights）。",
        robust:
          "请删去这部分内容，改在“模型选项”中选择稳健标准误（命令行用 --robust）。Stata 的 robust 选项相当于 HC1。",
        excluded: "请删去这部分内容，改在“模型选项”中筛选数据（命令行用 --subset）。",
        level: "请删去这部分内容，改在“模型选项”中设置置信水平（命令行用 --level）。",
      }[instead]
    }`,
  badEquation: ({ term, fault }) =>
    `方程中的${quoted(term)}${
      {
        noCoefficient: "缺少系数（系数的符号不能与列名相同）",
        notLinear: "不是“系数 × 已知量”的形式，不符合线性模型的要求",
        repeated: "含有重复的项或重复的系数",
      }[fault]
    }。请把模型写成 y = b0 + b1*x 或 y ~ x。`,
  notATerm: ({ position, text }) =>
    `公式第 ${position} 个字符处的${quoted(text)}不能作为模型的项。算术运算请写在 I() 内，如 I(2 * x)。回归系数由计算器估计，不必写出。`,
  notArithmetic: ({ position, text }) =>
    `公式第 ${position} 个字符处的${quoted(text)}无法计算。此处只能使用列名、数字和运算符 + - * / ^。`,
  unknownColumn: ({ name, nearest, columns }) =>
    `表中没有名为${quoted(name)}的列。${nearest === null ? "" : `你要输入的是不是${quoted(nearest)}？`}现有的列：${listed(columns, "、")}。${/[²³]/.test(name) ? "乘方请写成 I(x^2)。" : ""}`,
  unknownFunction: ({ name, functions }) =>
    `没有名为${quoted(name)}的函数。可用的函数：${functions.join("、")}；log 是自然对数。如果括号是列名的一部分，请用反引号括起列名。`,
  wrongArguments: ({ call, name }) =>
    `${quoted(call)}含有 ${name}() 不接受的参数。请写成 ${name}(x)。`,
  noTerms: () => "模型中没有需要估计的系数。请加入自变量或截距。",
  undefinedValue: ({ term, row, line, cause, operand }, { number }) =>
    `无法计算${place(row, line)}的${quoted(term)}：${
      {
        logOfNonPositive: `只有正数才能取对数，而该行的值是 ${number(operand)}`,
        rootOfNegative: `负数不能开方，而该行的值是 ${number(operand)}`,
        divisionByZero: "除数为零",
        outOfRange: "结果过大或过小",
      }[cause]
    }。请更正或排除该行，或修改这一项。`,
  noCompleteRows: ({ columns }) =>
    columns.length === 0
      ? "所有的行都已被排除。请至少恢复一部分数据。"
      : `每一行数据都有缺失值，涉及的列有：${listed(columns, "、")}。请补全数据，或从模型中去掉有缺失值的列。`,
  unclearDate: ({ column, text }) =>
    `${quoted(column)}列中的${quoted(text)}像是日期，但分不清年、月、日。请把日期写成 2020-11-30 的形式。`,
  badCondition: ({ text }) =>
    `${quoted(text)}不是有效的筛选条件。请写成 x > 2 & g == "a" 或 g %in% c("a", "b") 的形式。`,
  noRowMeets: ({ condition }) => `没有任何一行满足条件${quoted(condition)}。请修改筛选条件。`,
  unquotedWord: ({ column, word }) =>
    `${quoted(column)}列是文本。请给条件中的文本加上英文双引号，写成 "${clipped(word)}"。`,
  notLikeColumn: ({ column, text, isDate }) =>
    `筛选条件无法比较${quoted(column)}列与${quoted(text)}。${isDate ? '这一列是日期，请把用来比较的日期写成 "2020-12-31" 的形式（带英文双引号）' : "这一列是数值，只能与数字比较"}。`,
  unsuited: ({ need, most }) =>
    ({
      line: "由 y 反求 x 时，模型必须是只含一个数值型自变量的回归直线。",
      numericPair: "拟合曲线时，需要一个数值型因变量和一个数值型自变量。",
      terms: "模型中没有可供筛选的自变量。",
      residuals: "用这种方法筛选自变量时，因变量的取值不能全部相同，且样本量必须大于系数个数。",
      stableCoding:
        "要在含分类变量的模型中筛选自变量，模型必须含有截距。如果有交互项 a:b，模型还必须同时含有 a 和 b。",
      fewerTerms: `最优子集法最多支持 ${most} 个自变量，分类变量的类别较多时上限更低。请改用逐步回归。`,
      fewerCoefficients: `筛选自变量时，模型的系数不能超过 ${most} 个。`,
      checkedLayout:
        "本模型的结果只能按 R 软件的格式显示，因为其他软件对某些统计量的定义不同。有三类模型受此限制：（1）使用稳健标准误的模型；（2）加权回归模型（权重为频数的除外）；（3）不含截距、而为每个类别各设一个虚拟变量的模型。",
      plainLine: "TI-84 格式只适用于一元线性回归，且不支持权重和稳健标准误。",
      criterion: "最优子集法不能以 P 值为准则。请改用 AIC 或 BIC。",
    })[need],
  oneLevel: ({ variable, level }) =>
    `在所用的数据中，${quoted(variable)}只有${quoted(level)}一个类别，无法进行组间比较。请从模型中去掉该变量。`,
  tooManyLevels: ({ variable, count, onePerRow }) =>
    `${quoted(variable)}${onePerRow ? "在每一行的取值都不同，像是编号" : `的类别超过 ${count} 个`}，不能作为分类变量。请从模型中去掉该变量。`,
  unknownLevel: ({ variable, level, levels }) =>
    `在样本数据中，${quoted(variable)}没有${quoted(level)}这个类别。现有的类别：${listed(levels, "、")}。`,
  degreeTooHigh: ({ call, distinct }) =>
    `${quoted(call)}中的变量只有 ${distinct} 个不同的取值，因此多项式的次数必须小于 ${distinct}。请降低次数。`,
  badWeight: ({ weights, row, value, frequencies }, { number }) =>
    `第 ${row} 行的${quoted(weights)}是 ${number(value)}，但${frequencies ? "频数必须是非负整数，且总和不超过 20 亿" : "权重不能为负"}。请更正或排除该行。`,
  allWeightsZero: ({ weights }) =>
    `权重${quoted(weights)}在每一行都是 0，因此没有可用于拟合的数据。请选择其他权重。`,
  missingPredictors: ({ columns }) =>
    `预测时需要给出以下变量的取值：${listed(columns, "、")}。请在每个值前注明变量名，或按上述顺序输入各个值。`,
  ambiguousComma: ({ text }) =>
    `${quoted(text)}中的逗号有歧义。数字请写成 2.5 或 1500 的形式；如果用逗号分隔多个值，请在逗号后加一个空格。`,
  badHypothesis: ({ rest, names }) =>
    `${rest ? `无法识别假设中从${quoted(rest)}开始的部分` : "输入的假设不完整"}。请写成 x = 1、x > 0、H0: x <= 1 或 a = b 的形式。同时检验多个假设时，只能使用等式。可用的名称：${listed(names, "、")}。`,
  untestableHypothesis: ({ aliased }) =>
    `${aliased === null ? "约束条件有重复或矛盾，或者某个约束条件不含任何系数" : `${quoted(aliased)}的系数无法估计`}，因此无法检验该假设。`,
  notComparable: ({ formula, reason }) =>
    `无法用 F 检验比较当前模型与${quoted(formula)}：${zhReasons[reason]}。`,
  notACategory: ({ name }) => `${quoted(name)}不是此模型中的分类变量，因此不能设置基准类别。`,
  badLevel: () => "置信水平必须大于 0 且小于 1，例如 0.95（即 95%）。",
  notATable: ({ program }) =>
    `输入的内容看起来是${program ? ` ${program} 的输出结果` : "习题的已知条件"}，而不是数据表。`,
  overLimit: ({ limit, most }) =>
    ({
      megabytes: `数据超过 ${most} MB。请删去不需要的列或行。`,
      rows: `表格超过 ${most} 行。请只使用其中的一部分行。`,
      columns: `表格超过 ${most} 列。请删去不需要的列。`,
      nesting: `公式的嵌套超过 ${most} 层。请简化公式。`,
      coefficients: `模型的系数将超过 ${most} 个。请减少项数。`,
      name: `模型中有的列名或类别名称超过 ${most} 个字符。请缩短名称。`,
      computed: `模型太大：变量变换产生的数值总共超过了 ${most} 个。请降低多项式的次数，减少变换，或减少数据的行数。`,
      givenValues: `已知数值最多只能有 ${most} 个。请每次只输入一道题。`,
    })[limit],
  beyondPrecision: ({ row }) =>
    row === null
      ? `回归方程中各项的数值很大，正负又几乎抵消，导致计算精度不足，无法得到可靠的结果。${recentre}`
      : `第 ${row} 行的数值远大于其他行，计算精度不足，无法得到可靠的结果。请更正或排除该行，或者对数据取对数。`,
  outOfMemory: () => "内存不足。请减少行数、列数或项数。",
};
