import type { Reason } from "../../../wasm/workspace.js";
import {
  clipped,
  type IssueSentences,
  isOutOfRange,
  listed,
  type NoticeSentences,
  previews,
} from "../../phrasing/phrasing.js";

const quoted = (text: string): string => `“${clipped(text)}”`;

const place = (row: number, line: number | null): string =>
  line === null ? `row ${row}` : `row ${row} (line ${line})`;

const recentre =
  "Use a lower degree, or subtract a constant before taking powers, as in I((x - 2000)^2).";

export function counted(count: number, noun: string): string {
  return `${count < 1000 ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export const enIssues: IssueSentences = {
  noData: () => "There are no rows to fit. Give a table with a row for each observation.",
  tooFewNumericColumns: ({ columns }) =>
    `A regression needs two columns of numbers, and this table has fewer. Its columns are: ${listed(columns)}. Check that two of them are filled with numbers, and how they are separated.`,
  raggedRow: ({ line, found, expected }) =>
    `Line ${line} has ${counted(found, "value")}, but the table has ${counted(expected, "column")}. ${
      found < expected
        ? "Add what is missing, or write NA in its place."
        : "Remove the extra, or put quotes around a value that contains the separator."
    }`,
  unequalLists: ({ name, length, other, otherLength }) =>
    `List ${quoted(name)} has ${counted(length, "value")}, but list ${quoted(other)} has ${otherLength}. Give each one value for every observation, with NA for any that is missing.`,
  unreadCode: ({ line }) =>
    `Line ${line} computes or changes data, and code is not run here. Give the values themselves, and put any transform in the formula.`,
  unreadModel: ({ line }) =>
    `The script's model cannot be followed, because of line ${line}. Code is not run here. Give the formula, and check that the table has the values that you mean.`,
  rowsLeftOut: ({ line }) =>
    `Line ${line} stands for rows that were not printed. Print the whole table, or save it as CSV.`,
  ambiguousNumber: ({ column, text }) =>
    `Is ${quoted(text)} in column ${quoted(column)} a decimal fraction, or are those thousands? Nothing in the table settles the decimal mark.`,
  ambiguousDate: ({ column, text }) =>
    `Does ${quoted(text)} in column ${quoted(column)} have the day or the month first? Nothing in the table settles it.`,
  ambiguousTotal: ({ row, text, count, summary }) => {
    const what = {
      sum: "is the sum of the other rows",
      mean: "holds the means of the rows above it",
      median: "holds the medians of the rows above it",
      spread: "holds a measure of the spread of the rows above it",
      least: "holds the smallest values of the rows above it",
      most: "holds the largest values of the rows above it",
      count: "holds the number of rows above it",
      label: "is labelled as a summary, but its values do not summarise the other rows",
    }[summary];
    const question =
      count === 1
        ? "Is it a summary, or an observation?"
        : `Are the last ${count} rows summaries, or observations?`;
    return `Row ${row}, ${quoted(text)}, ${what}. ${question}`;
  },
  numberInPieces: ({ text }) =>
    `Is ${quoted(text)} one number, with its thousands set apart, or is it two values?`,
  numbersLeftOut: ({ text, count }) =>
    `${count === 1 ? `The line ${quoted(text)} looks` : `${counted(count, "line")}, starting with ${quoted(text)}, look`} like data, but ${count === 1 ? "does" : "do"} not line up with the table. Should the fit go ahead without ${count === 1 ? "it" : "them"}?`,
  severalTables: ({ text }) =>
    `The names of the columns come again under the title ${quoted(text)}. Do all the rows belong to one set of data? If they do not, keep only the table that you want to fit.`,
  compactDate: ({ column, text }) =>
    `Is ${quoted(text)} in column ${quoted(column)} a date, or an ordinary number?`,
  unclearColumn: ({ column, operands }) =>
    operands.length === 0
      ? `Column ${quoted(column)} counts up from row to row. Does it only number the rows, or is it a variable?`
      : `Column ${quoted(column)} can be calculated from ${listed(operands.map(quoted))} in every row. Is it a step in a calculation, or a variable?`,
  unknownResponse: ({ why, column }) =>
    `What do you want to predict? ${
      {
        unmarked: "The table does not say which column is the response.",
        twoValues: `The last column, ${quoted(column)}, has only two values, so it is probably a predictor.`,
        time: `The last column, ${quoted(column)}, counts time or rows, so it is probably not the response.`,
        text: `The text around the table suggests ${quoted(column)}, but the table itself suggests another column.`,
        calledPredictor: `The text around the table calls the last column, ${quoted(column)}, a predictor.`,
        repeatedNames: "Some names repeat, so this may be one table that was printed in blocks.",
        sentence:
          "The names of the columns look like the words of a sentence, so check how the table was read.",
        fewRows:
          "There are too few rows for a model of all the columns, so check how the table was read.",
      }[why]
    }`,
  spanOfYears: ({ column, text }) =>
    `Is ${quoted(text)} in column ${quoted(column)} a span of two years, or a month? Choose the column's type.`,
  unknownTypedColumn: ({ name, columns }) =>
    `A type is set for column ${quoted(name)}, but there is none of that name. The columns are: ${listed(columns)}.`,
  unclearTimeOrder: ({ time, panel, canSort }) =>
    canSort
      ? `lag() and diff() need the rows in time order, and column ${quoted(time ?? "")} is not in order. Does that column give the time order, or are the rows in order as they stand?`
      : panel === null
        ? `lag() and diff() need the rows in time order, but column ${quoted(time ?? "")} does not give one: its values repeat, are missing or are not numbers. Sort the rows from oldest to newest, or say that they are already in order.`
        : `lag() and diff() need to know which row comes before which${time === null ? "" : `, and column ${quoted(time)} alone does not settle that`}. Does the table hold a separate series for each value of ${quoted(panel)}, or one series?`,
  ambiguousPercent: ({ column, text, value }, { number }) =>
    `Column ${quoted(column)} has no percent signs, so ${quoted(text)} could mean ${number(value)} or ${number(value / 100)}. Type the value in the same units as the column.`,
  twoReadings: ({ readings }) =>
    `This can be read in two ways. Which is meant?${previews(readings, (rows) => counted(rows, "row"))}`,
  mixedUnits: ({ column, first, text, row }) =>
    `Column ${quoted(column)} has both ${quoted(first)} and, in row ${row}, ${quoted(text)}. Write all its values in one unit.`,
  unreadableFile: () =>
    "The file could not be read. Check that it is still there, and open it again.",
  unreadableWorkbook: () =>
    "This is not a workbook that can be read. Save it as .xlsx, without a password, or as CSV.",
  unreadFormat: (format) => {
    switch (format.kind) {
      case "data":
        return `${format.name} files are not read here. Open this one in its own program and save it as CSV${format.command ? `, with ${format.command}` : " or .xlsx"}.`;
      case "document":
        return `${format.name} documents are not read here. Open this one, then copy its table and paste it, or save the table as CSV.`;
      case "image":
        return "This is an image, and its numbers cannot be read. Type or paste them, or save them as CSV.";
      case "compressed":
        return "This is a compressed file, such as R's .RData or .rds. Load it in R and save the table as CSV, with write.csv(). If it is an archive, unpack it first.";
      case "archive":
        return "This is an archive. Unpack it, and open the CSV file or the workbook inside.";
      case "binary":
        return "This file is neither a workbook nor text that can be read. Save the table as CSV in UTF-8, or as .xlsx.";
    }
  },
  workbookTooLarge: ({ megabytes, cells }) =>
    `The workbook unpacks to more than ${megabytes} MB, or its table spans more than ${counted(cells, "cell")}. Remove what you do not need, and save the sheet as CSV.`,
  unknownSheet: ({ name, sheets }) =>
    `There is no sheet ${quoted(name)}. The sheets are: ${listed(sheets)}.`,
  unknownEncoding: ({ name }) =>
    `The encoding ${quoted(name)} cannot be read. Save the file as UTF-8.`,
  notANumber: ({ column, row, line, text, amongDates }) =>
    `${quoted(text)} in column ${quoted(column)}, ${place(row, line)}, is not ${amongDates ? "a date" : "a number"}${
      isOutOfRange(text) ? " within 10⁻³⁰⁸ to 10³⁰⁸" : " like the others there"
    }. Correct it, or write NA if the value is missing.`,
  textColumn: ({ column, example }) =>
    `Column ${quoted(column)} holds text, such as ${quoted(example)}. Text can be a category among the predictors, but not the response, a weight or a part of arithmetic.`,
  formulaSyntax: ({ position, found, expected }) => {
    const where = found
      ? `The formula has ${quoted(found)} at character ${position}`
      : "The formula ends";
    if (found === "~") return `${where}. Write just one response ~ predictors.`;
    if (found === ",") return `${where}. Join predictors with +, as in y ~ a + b.`;
    return {
      operand: `${where} where a column's name should come.${found && " Put backticks around a name with spaces or signs: `rent ($)`."}`,
      operation: `${where} where + or another operator should come. Put backticks around a name with spaces or signs: \`my column\`.`,
      tilde: `${where} where ~ should come. Write it as response ~ predictor, with backticks around a name that has spaces.`,
      closingBracket: `${where} where a closing bracket should come.`,
      closingBacktick: `The backtick at character ${position} of the formula is never closed. Add one after the name.`,
    }[expected];
  },
  unreadOption: ({ text, instead }) =>
    `${quoted(text)} may change the result, and cannot be followed in a formula. ${
      {
        nothing: "Only a linear model by least squares is fitted here. Write it as y ~ a + b.",
        weights: "Take it out, and choose the weights under Model options or with --weights.",
        robust:
          "Take it out, and choose robust errors under Model options or with --robust. Stata's robust is HC1.",
        excluded: "Take it out, and choose the rows under Model options or with --subset.",
        level: "Take it out, and set the confidence level under Model options or with --level.",
      }[instead]
    }`,
  badEquation: ({ term, fault }) =>
    `${quoted(term)} in the equation ${
      {
        noCoefficient: "has no coefficient of its own. A column's name always means that column",
        notLinear: "is not one coefficient times something known, as a linear model needs",
        repeated: "repeats a term or a coefficient",
      }[fault]
    }. Write the model as y = b0 + b1*x, or as y ~ x.`,
  notATerm: ({ position, text }) =>
    `${quoted(text)} at character ${position} of the formula is not a term. Arithmetic goes inside I(), as in I(2 * x); the coefficients are found for you.`,
  notArithmetic: ({ position, text }) =>
    `${quoted(text)} at character ${position} of the formula cannot be calculated. Use columns, numbers and + - * / ^ there.`,
  unknownColumn: ({ name, nearest, columns }) =>
    `There is no column ${quoted(name)}. ${nearest === null ? "" : `Did you mean ${quoted(nearest)}? `}The columns are: ${listed(columns)}.${/[²³]/.test(name) ? " Write a power as I(x^2)." : ""}`,
  unknownFunction: ({ name, functions }) =>
    `There is no function ${quoted(name)}. The functions are: ${functions.join(", ")}; log is the natural logarithm. If the brackets belong to a column's name, put backticks around it.`,
  wrongArguments: ({ call, name }) =>
    `${quoted(call)} has arguments that ${name}() does not take. Write it as ${name}(x).`,
  noTerms: () => "The model has nothing to estimate. Add a predictor or the intercept.",
  undefinedValue: ({ term, row, line, cause, operand }, { number }) =>
    `${clipped(term)} has no value in ${place(row, line)}: ${
      {
        logOfNonPositive: `a logarithm needs a positive number, not ${number(operand)}`,
        rootOfNegative: `a root needs a number that is not negative, and here it gets ${number(operand)}`,
        divisionByZero: "it divides by zero",
        outOfRange: "the result is too large or too small to compute with",
      }[cause]
    }. Correct or leave out the row, or change the term.`,
  noCompleteRows: ({ columns }) =>
    columns.length === 0
      ? "Every row is excluded. Bring some back."
      : `Every row lacks a value in one of these columns: ${listed(columns)}. Fill them in, or leave the column out of the model.`,
  unclearDate: ({ column, text }) =>
    `${quoted(text)} in column ${quoted(column)} looks like a date, but its year, month and day cannot be told apart. Write dates as 2020-11-30.`,
  badCondition: ({ text }) =>
    `${quoted(text)} is not a condition on rows. Write one such as x > 2 & g == "a", or g %in% c("a", "b").`,
  noRowMeets: ({ condition }) => `No row meets the condition ${quoted(condition)}.`,
  unquotedWord: ({ column, word }) =>
    `Column ${quoted(column)} holds words. Compare it with a word in double quotes: "${clipped(word)}".`,
  notLikeColumn: ({ column, text, isDate }) =>
    `Column ${quoted(column)} cannot be compared with ${clipped(text)}. Give ${isDate ? 'a date in quotes, such as "2020-12-31"' : "a number"}.`,
  unsuited: ({ need, most }) =>
    ({
      line: "Finding x from y needs a straight line in one numeric term.",
      numericPair: "The curves need one numeric column as the response, and one as the predictor.",
      terms: "The model has no terms to choose among.",
      residuals: "This search needs a response that varies, and more rows than coefficients.",
      stableCoding:
        "To choose among categories, the model needs an intercept, and the parts of each interaction.",
      fewerTerms: `All subsets can be tried for up to ${most} terms, or fewer if categories have many levels. Use a stepwise search.`,
      fewerCoefficients: `Terms can be chosen among at most ${most} coefficients.`,
      checkedLayout:
        "With robust standard errors, precision weights, or categories that take the place of the intercept, other programs define some figures differently. Only the R layout is available for this model.",
      plainLine: "A TI-84 prints only a straight line, without weights or robust errors.",
      criterion: "Subsets are compared by AIC or BIC, not by p.",
    })[need],
  oneLevel: ({ variable, level }) =>
    `${clipped(variable)} is ${quoted(level)} in every row used, so it has no groups to compare. Leave it out of the model.`,
  tooManyLevels: ({ variable, count, onePerRow }) =>
    `${clipped(variable)} has ${onePerRow ? "a different value in every row, like an ID" : `more than ${counted(count, "level")}`}, so it cannot be a category. Leave it out of the model.`,
  unknownLevel: ({ variable, level, levels }) =>
    `The fitted data have no level ${quoted(level)} of ${clipped(variable)}. Its levels are: ${listed(levels)}.`,
  degreeTooHigh: ({ call, distinct }) =>
    `${quoted(call)} needs a degree below the number of distinct values, which is ${distinct}.`,
  badWeight: ({ weights, row, value, frequencies }, { number }) =>
    `${clipped(weights)} is ${number(value)} in row ${row}, but ${frequencies ? "a frequency must be a whole number from 0 up, with a total of at most 2 billion" : "a weight cannot be negative"}. Correct or leave out the row.`,
  allWeightsZero: ({ weights }) =>
    `${clipped(weights)} is 0 in every row, so there is nothing to fit. Choose other weights.`,
  missingPredictors: ({ columns }) =>
    `The new values need these columns: ${listed(columns)}. Give them under their names, or in this order.`,
  ambiguousComma: ({ text }) =>
    `The comma in ${quoted(text)} can be read in more than one way. Write a number as 2.5 or 1500, and put a space after a comma that separates.`,
  badHypothesis: ({ rest, names }) =>
    `The hypothesis cannot be read ${rest ? `from ${quoted(rest)} on` : "to its end"}. Write it as x = 1, x > 0, H0: x <= 1 or a = b (only equalities can be combined), with these names: ${listed(names)}.`,
  untestableHypothesis: ({ aliased }) =>
    `${aliased === null ? "The restrictions repeat or contradict each other, or one of them names no coefficient" : `${clipped(aliased)} has no coefficient`}, so the hypothesis cannot be tested.`,
  notComparable: ({ formula, reason }) =>
    `The model cannot be tested against ${quoted(formula)}: ${enReasons[reason]}.`,
  notACategory: ({ name }) =>
    `${quoted(name)} is not a category in this model, so it has no baseline.`,
  badLevel: () =>
    "The confidence level must lie between 0 and 1 (0% and 100%), such as 0.95 (95%).",
  notATable: ({ program }) =>
    `This looks like ${program ? `a printout from ${program}` : "the figures of an exercise"}, and not a table of data.`,
  overLimit: ({ limit, most }) =>
    ({
      megabytes: `The data is larger than ${most} MB. Remove the columns or rows that you do not need.`,
      rows: `The table has more than ${counted(most, "row")}. Use a sample of them.`,
      columns: `The table has more than ${counted(most, "column")}. Remove those that you do not need.`,
      nesting: `The formula nests more than ${most} levels deep. Simplify it.`,
      coefficients: `The model would have more than ${counted(most, "coefficient")}. Use fewer terms.`,
      name: `A column's name or a category in this model has more than ${counted(most, "character")}. Shorten it.`,
      computed: `The model's transforms would come to more than ${counted(most, "value")}. Use a lower degree, fewer transforms or fewer rows.`,
    })[limit],
  beyondPrecision: ({ row }) =>
    row === null
      ? `The terms so nearly cancel that no digit of this fit can be vouched for. ${recentre}`
      : `Row ${row} is so much larger than other rows that no digit of this fit can be vouched for. Correct it, leave it out, or take logarithms.`,
  outOfMemory: () => "There is not enough memory for this. Try fewer rows, columns or terms.",
};

export const enNotices: NoticeSentences = {
  linesLeftOut: ({ takenFor, count, lines }) =>
    `${
      {
        title: "Left out above the table",
        note: `Left out as ${count === 1 ? "a note" : "notes"}`,
        total: `Left out as ${count === 1 ? "a total" : "totals"}`,
        beside: "Left out beside the table",
      }[takenFor]
    }: ${listed(
      lines.map((line) => `“${line}”`),
      ", ",
      count,
    )}.`,
  blocksStacked: ({ count }) => `${count} blocks under the same names were stacked into one table.`,
  commaAssumed: ({ column, text, thousands }) =>
    `The comma of ${quoted(text)} in column ${quoted(column)} is taken to ${thousands ? "separate thousands" : "be a decimal mark"}.`,
  columnsPassedOver: ({ columns }) =>
    `Not in the model: ${listed(columns)}. IDs, row numbers, worked columns and nearly empty ones are left out unless you ask for them.`,
  responseAssumed: ({ response, isNamedInText }) =>
    isNamedInText
      ? `The text around the table names ${quoted(response)} as the response.`
      : `The last numeric column, ${quoted(response)}, was assumed to be the response. Give a formula to choose another.`,
  rowsDropped: ({ count, rows, columns }) =>
    `${counted(count, "row")} dropped for a missing value in ${listed(columns)}: ${count === 1 ? "row" : "rows"} ${listed(rows, ", ", count)}.`,
  sheetsPassedOver: ({ sheet, sheets }) =>
    `Sheet ${quoted(sheet)} was read. Passed over, with little or no data: ${listed(sheets.map(quoted))}.`,
  rowsChosen: ({ condition, leftOut }) =>
    `Only the rows where ${clipped(condition)} are used: ${counted(leftOut, "row")} left out.`,
  lagOrder: ({ time, panel }) =>
    `Lags follow the order of ${time === null ? "the rows" : `column ${quoted(time)}`}${panel === null ? "" : `, separately for each value of ${quoted(panel)}`}.`,
  zeroWeights: ({ count }) => `${counted(count, "row")} with weight 0 left out.`,
  emptyCell: ({ term }) =>
    `${term} has no coefficient, because no row in the fit has that level or combination of levels.`,
  robustErrors: ({ estimator }) =>
    `The coefficients' standard errors, tests and intervals, and any hypothesis about them, are robust (${estimator}). The analysis of variance, its F tests and predictions remain classical.`,
  collinear: ({ term, constant, others, exactly }, { equation }) =>
    `${term} has no coefficient, because it adds nothing to the terms before it: ${term} = ${equation(constant, others)} in every row${exactly ? "" : ", to the digits given"}.`,
  droppedByR: ({ terms }) =>
    `R would drop ${listed(terms)} as too nearly a combination of the terms before. Here the digits given are enough to tell them apart, so the results differ from R's.`,
  constantPredictor: ({ term, value }, { number }) =>
    `${term} has no coefficient, because it is ${number(value)} in every row.`,
  tooFewRows: ({ terms }) =>
    `There are too few rows to estimate a coefficient for ${listed(terms)}.`,
  constantResponse: ({ response }) =>
    `${response} is the same in every row, so there is no variation to explain, and R² and the tests are undefined.`,
  perfectFit: () =>
    "The fit is perfect: every residual is exactly 0. The tests would divide by zero, so they are undefined.",
  noResidualDf: () =>
    "There are as many coefficients as rows, so the fit passes through every point and nothing is left to estimate the error from. Add rows to get standard errors and tests.",
  noIntercept: () =>
    "There is no intercept, so deviations are taken from 0, not from the mean. This R² cannot be compared with that of a model with an intercept.",
  limitedPrecision: ({ digits }) =>
    `Only ${counted(digits, "digit")} can be guaranteed, because the terms nearly cancel or some rows dwarf the others. ${recentre}`,
  responseAsPredictor: ({ response }) =>
    `${response} is the response, so it is left out of the predictors.`,
  powerOutsideI: ({ text }) =>
    `In a formula, ${text} is not a power. For a power, write I(${text}).`,
};

export const enReasons: Record<Reason, string> = {
  aliased: "the term adds nothing to those before it",
  noResidualDf: "there are no residual degrees of freedom",
  perfectFit: "the fit is perfect, so this would divide by zero",
  constantResponse: "the response does not vary",
  noPredictors: "the model has no predictor that varies",
  noIntercept: "the model has no intercept",
  outOfRange: "the value is too large or too small to show",
  leverageOne: "a row has leverage 1, so the fit passes through it whatever its value",
  othersFitPerfectly: "the other rows fit perfectly, so this would divide by zero",
  emptyCell: "some combination of levels has no rows, or the terms overlap exactly",
  otherResponse: "the two models have different responses",
  notNested: "neither model contains the other",
  sameModel: "the two models are the same",
  missing: "a value is missing",
  noValue: "a term has no value there",
  notEstimable: "the fitted data say nothing about this combination of values",
  noRepeats: "no two rows have the same predictor values",
  saturated: "the model already has a coefficient for every group of rows",
  noPureError: "repeated rows agree exactly, so this would divide by zero",
  equalResiduals: "the residuals are all the same size",
  notGiven: "it does not follow from the values given",
  beyondPrecision: "the arithmetic cannot vouch for it",
  sizeForShapiro: "the test needs from 3 to 5,000 observations",
  newLevel: "the fitted data do not have that level",
  zeroWeight: "an observation of weight 0 could have any value",
  zeroResponse: "it would divide by a response of 0",
  notLinear: "the term is not a column or its logarithm on its own, or the response is not",
  notPositive: "it needs the logarithm of a value that is not positive",
  tooFewRows: "there are too few rows",
  tooLarge: "the model is too large for it",
  notOrdered: "rows with frequencies have no order",
  sameOrder: "too many rows tie in the order",
  flat: "the slope is 0",
  unknownWeight: "the weight of the new observation is not known",
  weighted: "it is not defined for a weighted fit",
  unread: "the column cannot be read as numbers",
  constantColumn: "a column does not vary in these rows",
  noConstant: "it needs a model with a constant",
  worseThanMean: "in these units the curve fits worse than the mean",
  absent: "it is not part of this fit",
};
