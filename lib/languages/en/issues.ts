// The English messages for input that is refused, or about which the user is asked a question.
import {
  clipped,
  type IssueSentences,
  isOutOfRange,
  listed,
  previews,
} from "../../phrasing/phrasing.js";
import { counted, enReasons, quoted, recentre } from "./messages.js";

const place = (row: number, line: number | null): string =>
  line === null ? `row ${row}` : `row ${row} (line ${line})`;

export const enIssues: IssueSentences = {
  noData: () => "There are no data to fit. Enter a table with one row for each observation.",
  tooFewNumericColumns: ({ columns }) =>
    `A regression needs at least two columns of numbers, but this table has fewer. Its columns are: ${listed(columns)}. Check that two columns contain numbers, and that the data were split into columns correctly.`,
  raggedRow: ({ line, found, expected }) =>
    `Line ${line} has ${counted(found, "value")}, but the table has ${counted(expected, "column")}. ${
      found < expected
        ? "Add each missing value, or write NA in its place."
        : "Remove the extra values, or put quotes around a value that contains the separator."
    }`,
  unequalLists: ({ name, length, other, otherLength }) =>
    `List ${quoted(name)} has ${counted(length, "value")}, but list ${quoted(other)} has ${otherLength}. Give each list one value for every observation, and write NA for a missing value.`,
  unreadCode: ({ line }) =>
    `Line ${line} is code that computes or changes data, but code is not run here. Enter the values themselves, and put any transformation in the formula.`,
  unreadModel: ({ line }) =>
    `The model in this script depends on line ${line}, but code is not run here. Enter the formula yourself, and check that the table has the right values.`,
  rowsLeftOut: ({ line }) =>
    `This table is incomplete: line ${line} shows that some rows were not printed. Paste the whole table, or save it as CSV and open that file.`,
  ambiguousNumber: ({ column, text }) =>
    `Is the punctuation in ${quoted(text)} (column ${quoted(column)}) a decimal mark or a thousands separator? The rest of the table does not show which is meant.`,
  ambiguousDate: ({ column, text }) =>
    `In the date ${quoted(text)} (column ${quoted(column)}), does the day or the month come first? The rest of the table does not show which is meant.`,
  ambiguousTotal: ({ row, text, count, summary }) => {
    const what = {
      sum: "equals the sum of the other rows",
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
        ? "Is this row a summary (such as a total) or an observation?"
        : `Are the last ${count} rows summaries (such as totals) or observations?`;
    return `Row ${row}, ${quoted(text)}, ${what}. ${question}`;
  },
  numberInPieces: ({ text }) =>
    `Is ${quoted(text)} one number with a thousands separator, or is it two values?`,
  numbersLeftOut: ({ text, count }) =>
    `${count === 1 ? `The line ${quoted(text)} looks` : `${counted(count, "line")}, starting with ${quoted(text)}, look`} like data, but ${count === 1 ? "does" : "do"} not line up with the table. Should the model be fitted without ${count === 1 ? "this line" : "these lines"}?`,
  severalTables: ({ text }) =>
    `The column names appear again under the title ${quoted(text)}. Do all the rows belong to one data set? If the rows are from different data sets, keep only the table that you want to fit.`,
  compactDate: ({ column, text }) =>
    `Is ${quoted(text)} in column ${quoted(column)} a date, or an ordinary number?`,
  unclearColumn: ({ column, operands }) =>
    operands.length === 0
      ? `Column ${quoted(column)} counts up from row to row. Are its values just row numbers, or is it a variable?`
      : `Column ${quoted(column)} can be calculated from ${listed(operands.map(quoted))} in every row. Is this column only an intermediate step in a calculation, or is it a variable to use in the model?`,
  unknownResponse: ({ why, column }) =>
    `Which column do you want to predict? ${
      {
        unmarked: "The table does not say which column is the response.",
        twoValues: `The last column, ${quoted(column)}, has only two different values, so it is probably a predictor.`,
        time: `The last column, ${quoted(column)}, seems to hold times or row numbers, so it is probably not the response.`,
        text: `The text around the table suggests ${quoted(column)}, but the table itself suggests another column.`,
        calledPredictor: `The text around the table calls the last column, ${quoted(column)}, a predictor.`,
        repeatedNames:
          "Some column names repeat, so this may be one table that was printed in blocks.",
        sentence:
          "The column names look like the words of a sentence, so check how the table was read.",
        fewRows:
          "There are too few rows for a model of all the columns, so check how the table was read.",
      }[why]
    }`,
  spanOfYears: ({ column, text }) =>
    `Does ${quoted(text)} in column ${quoted(column)} mean two consecutive years (such as a school year), or a year and a month? Choose the column's type.`,
  unknownTypedColumn: ({ name, columns }) =>
    `A type is set for column ${quoted(name)}, but the table has no such column. The columns are: ${listed(columns)}.`,
  unclearTimeOrder: ({ time, panel, canSort }) =>
    canSort
      ? `lag() and diff() need the rows in time order, and column ${quoted(time ?? "")} is not in order. Does that column give the time order, or are the rows already in time order?`
      : panel === null
        ? `lag() and diff() need the rows in time order, but column ${quoted(time ?? "")} cannot be used to sort them, because its values repeat, are missing or are not numbers. Sort the rows from oldest to newest, or confirm that they are already in order.`
        : `lag() and diff() need the rows in time order${time === null ? "" : `, but column ${quoted(time)} alone does not give that order`}. Does the table hold a separate series for each value of ${quoted(panel)}, or a single series?`,
  ambiguousPercent: ({ column, text, value }, { number }) =>
    `The values in column ${quoted(column)} have no percent signs, so ${quoted(text)} could mean ${number(value)} or ${number(value / 100)}. Type the value in the same units as the column.`,
  twoReadings: ({ readings }) =>
    `The data can be read in two ways. Which of these two readings is correct?${previews(readings, (rows) => counted(rows, "row"))}`,
  mixedUnits: ({ column, first, text, row }) =>
    `Column ${quoted(column)} mixes units: it contains ${quoted(first)}, but row ${row} has ${quoted(text)}. Write all the values in this column in the same unit.`,
  unreadableFile: () =>
    "The file could not be read. Check that the file still exists, and open it again.",
  unreadableWorkbook: () =>
    "This workbook cannot be read. Save it as a CSV file, or as an .xlsx file without a password.",
  unreadFormat: (format) => {
    switch (format.kind) {
      case "data":
        return `${format.name} files cannot be read here. Open the file in its own program and save it as CSV${format.command ? `, with ${format.command}` : " or .xlsx"}.`;
      case "document":
        return `${format.name} documents cannot be read here. Copy the table from the document and paste it here, or save the table as CSV.`;
      case "image":
        return "This file is an image, so its numbers cannot be read. Type or paste the numbers, or save them as CSV.";
      case "compressed":
        return "This is a compressed file, such as R's .RData or .rds. If it comes from R, load it in R and save the table as CSV with write.csv(). If it is an archive, unpack it first.";
      case "archive":
        return "This file is an archive. Unpack the archive, and open the CSV file or the workbook inside.";
      case "binary":
        return "This file cannot be read as a workbook or as text. Save the table as CSV in UTF-8, or as .xlsx.";
    }
  },
  workbookTooLarge: ({ megabytes, cells }) =>
    `The workbook is too large. The limits are ${megabytes} MB (uncompressed) and ${counted(cells, "cell")}. Remove the data that you do not need, and save the sheet as CSV.`,
  unknownSheet: ({ name, sheets }) =>
    `The workbook has no sheet named ${quoted(name)}. The sheets are: ${listed(sheets)}.`,
  unknownEncoding: ({ name }) =>
    `The text encoding ${quoted(name)} is not supported. Save the file as UTF-8.`,
  notANumber: ({ column, row, line, text, amongDates }) =>
    `${quoted(text)} in column ${quoted(column)}, ${place(row, line)}, is not ${amongDates ? "a date" : "a number"}${
      isOutOfRange(text)
        ? " with a size between 10⁻³⁰⁸ and 10³⁰⁸"
        : " like the other values in that column"
    }. Correct the value, or write NA if it is missing.`,
  textColumn: ({ column, example }) =>
    `Column ${quoted(column)} holds text, such as ${quoted(example)}. A text column can be a categorical predictor, but it cannot be used as the response, as the weights or in a calculation.`,
  formulaSyntax: ({ position, found, expected }) => {
    const where = found
      ? `The formula has ${quoted(found)} at character ${position}`
      : "The formula ends";
    if (found === "~") return `${where}. Use ~ only once, as in y ~ a + b.`;
    if (found === ",") return `${where}. Join predictors with +, as in y ~ a + b.`;
    return {
      operand: `${where} where a column name is expected.${found && " If a name has spaces or symbols, put backticks around it, as in `rent ($)`."}`,
      operation: `${where} where + or another operator is expected. If a name has spaces or symbols, put backticks around it, as in \`my column\`.`,
      tilde: `${where} where ~ is expected. Write the formula as response ~ predictor, with backticks around a name that has spaces.`,
      closingBracket: `${where} where a closing bracket is expected.`,
      closingBacktick: `The backtick at character ${position} of the formula is never closed. Add a second backtick after the name.`,
    }[expected];
  },
  unreadOption: ({ text, instead }) =>
    `${quoted(text)} may change the result, but it is not supported in a formula. ${
      {
        nothing:
          "Only linear models can be fitted here, by least squares. Write the model as y ~ a + b.",
        weights:
          "Remove this option, and choose the weights under Model options or with --weights.",
        robust:
          "Remove this option, and choose robust standard errors under Model options or with --robust. Stata's robust option is the same as HC1.",
        excluded: "Remove this option, and choose the rows under Model options or with --subset.",
        level:
          "Remove this option, and set the confidence level under Model options or with --level.",
      }[instead]
    }`,
  badEquation: ({ term, fault }) =>
    `${quoted(term)} in the equation ${
      {
        noCoefficient:
          "has no coefficient of its own. A column name cannot be used as a coefficient",
        notLinear: "is not a single coefficient times a known value, so the model is not linear",
        repeated: "repeats a term or a coefficient",
      }[fault]
    }. Write the model as y = b0 + b1*x, or as y ~ x.`,
  notATerm: ({ position, text }) =>
    `${quoted(text)} at character ${position} of the formula cannot be used as a predictor. Put arithmetic inside I(), as in I(2 * x). Do not type the coefficients, because they are estimated from the data.`,
  notArithmetic: ({ position, text }) =>
    `${quoted(text)} at character ${position} of the formula cannot be calculated. Use only column names, numbers and the operators + - * / ^ in a calculation.`,
  unknownColumn: ({ name, nearest, columns }) =>
    `There is no column named ${quoted(name)}. ${nearest === null ? "" : `Did you mean ${quoted(nearest)}? `}The columns are: ${listed(columns)}.${/[²³]/.test(name) ? " Write a power as I(x^2)." : ""}`,
  unknownFunction: ({ name, functions }) =>
    `There is no function named ${quoted(name)}. The available functions are: ${functions.join(", ")}. The function log is the natural logarithm. If you meant a column whose name contains brackets, put backticks (\`) around the whole name.`,
  wrongArguments: ({ call, name }) =>
    `${quoted(call)} has arguments that the function ${name}() does not accept. Write the function as ${name}(x).`,
  noTerms: () => "The model has nothing to estimate. Add a predictor or the intercept.",
  undefinedValue: ({ term, row, line, cause, operand }, { number }) =>
    `${clipped(term)} cannot be calculated in ${place(row, line)}: ${
      {
        logOfNonPositive: `a logarithm needs a positive number, not ${number(operand)}`,
        rootOfNegative: `a root cannot be taken of the negative number ${number(operand)}`,
        divisionByZero: "the calculation divides by zero",
        outOfRange: "the result is too large or too small to compute with",
      }[cause]
    }. Correct or leave out the row, or change the term.`,
  noCompleteRows: ({ columns }) =>
    columns.length === 0
      ? "Every row is excluded. To fit the model, bring back some of the rows."
      : `Every row has a missing value in at least one of these columns: ${listed(columns)}. Fill in the missing values, or leave the incomplete columns out of the model.`,
  unclearDate: ({ column, text }) =>
    `${quoted(text)} in column ${quoted(column)} looks like a date, but the order of its year, month and day is unclear. Write dates as year-month-day, as in 2020-11-30.`,
  badCondition: ({ text }) =>
    `${quoted(text)} cannot be read as a condition for choosing rows. Write a condition such as x > 2 & g == "a", or g %in% c("a", "b").`,
  noRowMeets: ({ condition }) => `No row meets the condition ${quoted(condition)}.`,
  unquotedWord: ({ column, word }) =>
    `Column ${quoted(column)} holds text, and a text value in a condition needs double quotes. Write "${clipped(word)}" instead of ${clipped(word)}.`,
  notLikeColumn: ({ column, text, isDate }) =>
    `Column ${quoted(column)} cannot be compared with ${clipped(text)}. Compare the column with ${isDate ? 'a date in quotes, such as "2020-12-31"' : "a number"}.`,
  unsuited: ({ need, most }) =>
    ({
      line: "To estimate x from y, the model must be a straight line with one numeric predictor.",
      numericPair:
        "To compare curves, choose one numeric column as the response and one as the predictor.",
      terms: "The model has no predictors to choose from.",
      residuals:
        "Variable selection is possible only if the response is not constant and there are more observations than coefficients.",
      stableCoding:
        "For variable selection with categorical predictors, the model must have an intercept. Each variable in an interaction must also appear as a term on its own.",
      fewerTerms: `Best subsets selection can handle up to ${most} terms, or fewer if a categorical predictor has many categories. Use stepwise selection instead.`,
      fewerCoefficients: `Variable selection can handle a model with at most ${most} coefficients.`,
      checkedLayout:
        "For this model, the results can be printed only in the style of R. Other programs define some statistics differently for models with robust standard errors, with precision weights, or with dummy variables in place of the intercept.",
      plainLine:
        "A TI-84 printout is available only for a straight-line model without weights or robust standard errors.",
      criterion: "Best subsets selection compares models by AIC or BIC, not by p-values.",
    })[need],
  oneLevel: ({ variable, level }) =>
    `${clipped(variable)} is ${quoted(level)} in every row used, so there are no groups to compare. Leave this variable out of the model.`,
  tooManyLevels: ({ variable, count, onePerRow }) =>
    `${clipped(variable)} has ${onePerRow ? "a different value in every row, like an ID" : `more than ${counted(count, "different value")}`}, so it cannot be a categorical predictor. Leave this variable out of the model.`,
  unknownLevel: ({ variable, level, levels }) =>
    `${clipped(variable)} has no category ${quoted(level)} in the data used for the fit. The categories are: ${listed(levels)}.`,
  degreeTooHigh: ({ call, distinct }) =>
    `The degree of the polynomial ${quoted(call)} must be less than ${distinct}, the number of different values of the variable.`,
  badWeight: ({ weights, row, value, frequencies }, { number }) =>
    `${clipped(weights)} is ${number(value)} in row ${row}, but ${frequencies ? "a frequency must be a whole number, 0 or more, and the frequencies can total at most 2 billion" : "a weight cannot be negative"}. Correct or leave out the row.`,
  allWeightsZero: ({ weights }) =>
    `${clipped(weights)} is 0 in every row, so there is nothing to fit. Choose other weights.`,
  missingPredictors: ({ columns }) =>
    `A prediction needs a value for each of these columns: ${listed(columns)}. Give the values in this order, or write each one as name = value.`,
  ambiguousComma: ({ text }) =>
    `The comma in ${quoted(text)} can be read in more than one way. Write numbers without commas, as in 2.5 or 1500. If the comma separates two values, put a space after it.`,
  badHypothesis: ({ rest, names }) =>
    `The hypothesis ${rest ? `cannot be read, starting at ${quoted(rest)}` : "is incomplete"}. Write a hypothesis such as b1 = 1, b1 > 0, H0: b1 <= 1 or b1 = b2. To test several hypotheses together, write each of them with an equals sign. You can also refer to the coefficients by these names: ${listed(names)}.`,
  untestableHypothesis: ({ aliased }) =>
    `${aliased === null ? "The equations repeat or contradict each other, or one of them does not mention any coefficient" : `${clipped(aliased)} has no coefficient`}, so the hypothesis cannot be tested.`,
  notComparable: ({ formula, reason }) =>
    `The model cannot be tested against ${quoted(formula)}: ${enReasons[reason]}.`,
  notACategory: ({ name }) =>
    `${quoted(name)} is not a categorical predictor in this model, so it has no reference category (baseline).`,
  badLevel: () =>
    "The confidence level must lie between 0 and 1 (0% and 100%). A common choice is 0.95 (95%).",
  notATable: ({ program }) =>
    `This looks like ${program ? `a printout from ${program}` : "the values given in an exercise"}, and not a table of data.`,
  overLimit: ({ limit, most }) =>
    ({
      megabytes: `The data set exceeds the size limit of ${most} MB. Remove the columns or rows that you do not need.`,
      rows: `The table exceeds the limit of ${counted(most, "row")}. Use a sample of the rows.`,
      columns: `The table exceeds the limit of ${counted(most, "column")}. Remove the columns that you do not need.`,
      nesting: `The brackets and operations in the formula are nested more than ${most} levels deep. Simplify the formula.`,
      coefficients: `The model would exceed the limit of ${counted(most, "coefficient")}. Use fewer terms.`,
      name: `The name of a column or a category in this model exceeds the limit of ${counted(most, "character")}. Shorten the name.`,
      computed: `This model is too large: its transformed variables would contain more than ${counted(most, "value")} in total. Use a lower polynomial degree, fewer transformations or fewer rows.`,
      givenValues: `A problem can have at most ${most} given values, and this one has more. Enter one problem at a time.`,
    })[limit],
  beyondPrecision: ({ row }) =>
    row === null
      ? `The multicollinearity among the terms is so strong that the model cannot be calculated accurately. ${recentre}`
      : `The values in row ${row} are so much larger than those in the other rows that the model cannot be calculated accurately. Correct or leave out the row, or take logarithms.`,
  outOfMemory: () =>
    "There is not enough memory for this calculation. Try fewer rows, columns or terms.",
};
