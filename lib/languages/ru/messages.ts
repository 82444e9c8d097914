import type { Reason } from "../../../wasm/workspace.js";
import {
  clipped,
  type IssueSentences,
  isOutOfRange,
  listed,
  type NoticeSentences,
  previews,
} from "../../phrasing/phrasing.js";

export const quoted = (text: string): string => `«${clipped(text)}»`;

const inRow = (row: number, line: number | null): string =>
  `строке данных ${row}${line === null ? "" : ` (строка текста ${line})`}`;

const plurals = new Intl.PluralRules("ru");

/** The noun's forms after 1, 2 and 5. */
export function counted(count: number, one: string, few: string, many: string): string {
  const forms: Record<string, string> = { one, few };
  return `${count.toLocaleString("ru")} ${forms[plurals.select(count)] ?? many}`;
}

const recentre =
  "Уменьшите степень или вычтите константу перед возведением в степень, например I((x - 2000)^2).";

export const ruIssues: IssueSentences = {
  noData: () =>
    "Нет строк для расчёта. Нужна таблица, в которой каждому наблюдению отвечает одна строка.",
  tooFewNumericColumns: ({ columns }) =>
    `Для регрессии нужны два числовых столбца, а в таблице их меньше. Её столбцы: ${listed(columns)}. Проверьте, заполнены ли два из них числами и чем они разделены.`,
  raggedRow: ({ line, found, expected }) =>
    `В строке текста ${line} — ${counted(found, "значение", "значения", "значений")}, а в таблице ${counted(expected, "столбец", "столбца", "столбцов")}. ${
      found < expected
        ? "Добавьте недостающее или напишите на его месте NA."
        : "Уберите лишнее или возьмите в кавычки значение, в котором есть разделитель."
    }`,
  unequalLists: ({ name, length, other, otherLength }) =>
    `В списке ${quoted(name)} — ${counted(length, "значение", "значения", "значений")}, а в списке ${quoted(other)} — ${otherLength}. В каждом должно быть по значению на наблюдение; вместо пропущенных пишите NA.`,
  unreadCode: ({ line }) =>
    `Строка текста ${line} вычисляет или изменяет данные, а код здесь не выполняется. Укажите сами значения, а преобразования запишите в формуле.`,
  unreadModel: ({ line }) =>
    `Модель из скрипта воспроизвести нельзя из-за строки ${line}: код здесь не выполняется. Задайте формулу и проверьте, те ли значения попали в таблицу.`,
  rowsLeftOut: ({ line }) =>
    `Строка текста ${line} заменяет невыведенные строки. Выведите таблицу целиком или сохраните её в CSV.`,
  ambiguousNumber: ({ column, text }) =>
    `${quoted(text)} в столбце ${quoted(column)} — десятичная дробь или тысячи? По таблице определить десятичный разделитель нельзя.`,
  ambiguousDate: ({ column, text }) =>
    `Что стоит первым в дате ${quoted(text)} в столбце ${quoted(column)} — день или месяц? По таблице это определить нельзя.`,
  ambiguousTotal: ({ row, text }) =>
    `Строка ${row}, ${quoted(text)}, равна сумме остальных. Это итог или наблюдение?`,
  spanOfYears: ({ column, text }) =>
    `${quoted(text)} в столбце ${quoted(column)} — это два года подряд или месяц? Выберите тип столбца.`,
  unknownTypedColumn: ({ name, columns }) =>
    `Задан тип столбца ${quoted(name)}, но такого столбца нет. Есть столбцы: ${listed(columns)}.`,
  twoReadings: ({ readings }) =>
    `Эти данные можно прочитать двумя способами. Какой верен?${previews(readings, (rows) => counted(rows, "строка", "строки", "строк"))}`,
  mixedUnits: ({ column, first, text, row }) =>
    `В столбце ${quoted(column)} есть и ${quoted(first)}, и ${quoted(text)} (строка ${row}). Запишите все значения в одних единицах.`,
  unreadableFile: () =>
    "Файл не удалось прочитать. Проверьте, на месте ли он, и откройте его снова.",
  unreadableWorkbook: () =>
    "Эту книгу прочитать не удаётся. Сохраните её как .xlsx без пароля или как CSV.",
  unreadFormat: (format) => {
    switch (format.kind) {
      case "data":
        return `Файлы ${format.name} здесь не читаются. Откройте файл в его программе и сохраните как CSV${format.command ? ` командой ${format.command}` : " или .xlsx"}.`;
      case "document":
        return `Документы ${format.name} здесь не читаются. Откройте документ, скопируйте и вставьте таблицу или сохраните её как CSV.`;
      case "image":
        return "Это изображение, и числа с него прочитать нельзя. Введите или вставьте их либо сохраните как CSV.";
      case "compressed":
        return "Это сжатый файл, например .RData или .rds из R. Загрузите его в R и сохраните таблицу как CSV командой write.csv(). Если это архив, сначала распакуйте его.";
      case "archive":
        return "Это архив. Распакуйте его и откройте файл CSV или книгу из него.";
      case "binary":
        return "Этот файл — не книга и не текст, который можно прочитать. Сохраните таблицу как CSV в UTF-8 или как .xlsx.";
    }
  },
  workbookTooLarge: ({ megabytes, cells }) =>
    `В распакованном виде книга больше ${megabytes} МБ или её таблица занимает больше ${cells.toLocaleString("ru")} ячеек. Удалите лишнее и сохраните лист как CSV.`,
  unknownSheet: ({ name, sheets }) => `Листа ${quoted(name)} нет. Есть листы: ${listed(sheets)}.`,
  unknownEncoding: ({ name }) =>
    `Кодировка ${quoted(name)} не поддерживается. Сохраните файл в UTF-8.`,
  notANumber: ({ column, row, line, text, amongDates }) =>
    `${quoted(text)} в столбце ${quoted(column)}, в ${inRow(row, line)}, — не ${amongDates ? "дата" : "число"}${
      isOutOfRange(text) ? " в пределах от 10⁻³⁰⁸ до 10³⁰⁸" : " в принятой там записи"
    }. Исправьте значение или напишите NA, если оно пропущено.`,
  textColumn: ({ column, example }) =>
    `Столбец ${quoted(column)} содержит текст, например ${quoted(example)}. Текст может быть категорией среди предикторов, но не откликом, весом или частью арифметического выражения.`,
  formulaSyntax: ({ position, found, expected }) => {
    const place = found
      ? `В формуле на позиции ${position} стоит ${quoted(found)}`
      : "Формула обрывается";
    if (found === "~") return `${place}. Напишите одну формулу: отклик ~ предикторы.`;
    if (found === ",")
      return `${place}. Предикторы соединяются знаком +: y ~ a + b. Дробные числа в формуле пишутся с точкой.`;
    const backticks = " Имя с пробелами или знаками заключите в обратные кавычки: `мой столбец`.";
    return {
      operand: `${place} там, где нужно имя столбца.${found && backticks}`,
      operation: `${place} там, где нужен + или другой оператор.${backticks}`,
      tilde: `${place} там, где нужен знак ~. Запишите её как отклик ~ предиктор.${backticks}`,
      closingBracket: `${place} там, где нужна закрывающая скобка.`,
      closingBacktick: `Обратная кавычка на позиции ${position} формулы не закрыта. Поставьте вторую после имени.`,
    }[expected];
  },
  unreadOption: ({ text, instead }) =>
    `${quoted(text)} может изменить результат, а в формуле учесть это нельзя. ${
      {
        nothing: "Здесь оценивается только линейная модель по МНК. Запишите её как y ~ a + b.",
        weights: "Уберите это и задайте веса в параметрах модели или через --weights.",
        robust:
          "Уберите это и выберите робастные ошибки в параметрах модели или через --robust. В Stata robust означает HC1.",
        excluded: "Уберите это и оставьте в данных только нужные строки.",
        level:
          "Уберите это и задайте доверительную вероятность в параметрах модели или через --level.",
      }[instead]
    }`,
  badEquation: ({ term, fault }) =>
    `Слагаемое ${quoted(term)} в уравнении ${
      {
        noCoefficient: "не имеет своего коэффициента. Имя столбца всегда означает этот столбец",
        notLinear:
          "не равно одному коэффициенту, умноженному на известную величину, как нужно в линейной модели",
        repeated: "повторяет другое слагаемое или его коэффициент",
      }[fault]
    }. Запишите модель как y = b0 + b1*x или как y ~ x.`,
  notATerm: ({ position, text }) =>
    `${quoted(text)} на позиции ${position} формулы не может быть членом модели. Арифметику пишут внутри I(), например I(2 * x); коэффициенты будут найдены сами.`,
  notArithmetic: ({ position, text }) =>
    `${quoted(text)} на позиции ${position} формулы нельзя вычислить. Здесь допустимы столбцы, числа и + - * / ^.`,
  unknownColumn: ({ name, nearest, columns }) =>
    `Столбца ${quoted(name)} нет. ${nearest === null ? "" : `Возможно, вы имели в виду ${quoted(nearest)}? `}Есть столбцы: ${listed(columns)}.${/[²³]/.test(name) ? " Степень записывается как I(x^2)." : ""}`,
  unknownFunction: ({ name, functions }) =>
    `Функции ${quoted(name)} нет. Есть функции: ${functions.join(", ")}; log — натуральный логарифм. Если скобки входят в имя столбца, заключите его в обратные кавычки.`,
  wrongArguments: ({ call, name }) =>
    `В записи ${quoted(call)} есть аргументы, которых ${name}() не принимает. Напишите ${name}(x).`,
  noTerms: () => "В модели нечего оценивать. Добавьте предиктор или свободный член.",
  undefinedValue: ({ term, row, line, cause, operand }, { number }) =>
    `Выражение ${clipped(term)} не определено в ${inRow(row, line)}: ${
      {
        logOfNonPositive: `логарифму нужно положительное число, а не ${number(operand)}`,
        rootOfNegative: `корню нужно неотрицательное число, а не ${number(operand)}`,
        divisionByZero: "деление на ноль",
        outOfRange: "результат слишком велик или слишком мал для вычислений",
      }[cause]
    }. Исправьте или исключите строку либо измените выражение.`,
  noCompleteRows: ({ columns }) =>
    columns.length === 0
      ? "Исключены все строки. Верните часть из них."
      : `В каждой строке пропущено значение в одном из столбцов: ${listed(columns)}. Заполните их или уберите столбец из модели.`,
  unclearDate: ({ column, text }) =>
    `${quoted(text)} в столбце ${quoted(column)} похоже на дату, но год, месяц и день не различить. Запишите даты в виде 2020-11-30.`,
  oneLevel: ({ variable, level }) =>
    `${clipped(variable)} во всех использованных строках равно ${quoted(level)}, поэтому сравнивать нечего. Уберите его из модели.`,
  tooManyLevels: ({ variable, count, onePerRow }) =>
    `У ${clipped(variable)} ${onePerRow ? "в каждой строке своё значение, как у идентификатора" : `число уровней больше ${count}`}, поэтому категорией он быть не может. Уберите его из модели.`,
  unknownLevel: ({ variable, level, levels }) =>
    `В исходных данных у ${clipped(variable)} нет уровня ${quoted(level)}. Есть уровни: ${listed(levels)}.`,
  degreeTooHigh: ({ call, distinct }) =>
    `Степень в ${quoted(call)} должна быть меньше числа различных значений, а оно равно ${distinct}.`,
  badWeight: ({ weights, row, value, frequencies }, { number }) =>
    `${clipped(weights)} в строке ${row} равно ${number(value)}, но ${frequencies ? "частота должна быть целым неотрицательным числом, а их сумма не больше 2 млрд" : "вес не может быть отрицательным"}. Исправьте или исключите строку.`,
  allWeightsZero: ({ weights }) =>
    `${clipped(weights)} во всех строках равно 0, поэтому оценивать нечего. Выберите другие веса.`,
  missingPredictors: ({ columns }) =>
    `В новых значениях нужны столбцы: ${listed(columns)}. Дайте их с заголовками или в этом порядке.`,
  ambiguousComma: ({ text }) =>
    `Запятую в ${quoted(text)} можно понять по-разному. Запишите число как 2.5 или 1500, а после разделяющей запятой поставьте пробел.`,
  badHypothesis: ({ rest, names }) =>
    `Гипотезу не удаётся прочитать ${rest ? `начиная с ${quoted(rest)}` : "до конца"}. Запишите её как x = 1, x > 0 или a = b (объединять можно только равенства), используя имена: ${listed(names)}.`,
  untestableHypothesis: ({ aliased }) =>
    `${aliased === null ? "Ограничения повторяют друг друга, противоречат друг другу или не содержат коэффициентов" : `У ${clipped(aliased)} нет коэффициента`}, поэтому гипотезу проверить нельзя.`,
  notComparable: ({ formula, reason }) =>
    `Модель нельзя сравнить с ${quoted(formula)}: ${ruReasons[reason]}.`,
  notACategory: ({ name }) =>
    `${quoted(name)} не является категорией в этой модели, поэтому базового уровня нет.`,
  badLevel: () => "Доверительная вероятность должна лежать между 0 и 1 (0% и 100%), например 95%.",
  overLimit: ({ limit, most }) => {
    const count = most.toLocaleString("ru");
    return {
      megabytes: `Объём данных превышает ${count} МБ. Удалите ненужные столбцы или строки.`,
      rows: `В таблице больше ${count} строк. Возьмите выборку из них.`,
      columns: `В таблице больше ${count} столбцов. Удалите ненужные.`,
      nesting: `В формуле больше ${count} уровней вложенности. Упростите её.`,
      coefficients: `В модели получилось бы больше ${count} коэффициентов. Сократите число членов.`,
      name: `Имя столбца или категория в этой модели длиннее ${count} символов. Сократите их.`,
      computed: `Преобразования в модели дали бы больше ${count} значений. Уменьшите степень, число преобразований или строк.`,
    }[limit];
  },
  beyondPrecision: ({ row }) =>
    row === null
      ? `Члены модели почти сокращаются, и нельзя ручаться ни за одну цифру результата. ${recentre}`
      : `Строка ${row} настолько больше других, что нельзя ручаться ни за одну цифру результата. Исправьте или исключите её либо перейдите к логарифмам.`,
  outOfMemory: () => "Не хватает памяти. Уменьшите число строк, столбцов или членов модели.",
};

export const ruNotices: NoticeSentences = {
  linesLeftOut: ({ takenFor, count, lines }) =>
    `${
      {
        title: "Не учтено над таблицей",
        note: "Не учтено как примечание",
        total: "Не учтено как итог",
        beside: "Не учтено рядом с таблицей",
      }[takenFor]
    }: ${listed(
      lines.map((line) => `«${line}»`),
      ", ",
      count,
    )}.`,
  blocksStacked: ({ count }) =>
    `Блоки с одинаковыми заголовками (${count}) объединены в одну таблицу.`,
  commaAssumed: ({ column, text, thousands }) =>
    `Запятая в ${quoted(text)} (столбец ${quoted(column)}) считается ${thousands ? "разделителем тысяч" : "десятичной"}.`,
  columnsPassedOver: ({ columns }) =>
    `Не вошли в модель: ${listed(columns)}. Коды, номера строк, расчётные и почти пустые столбцы по умолчанию не используются.`,
  rowsDropped: ({ count, rows, columns }) =>
    `Из-за пропусков (${listed(columns)}) отброшено строк: ${count.toLocaleString("ru")}. ${count === 1 ? "Её номер" : "Их номера"}: ${listed(rows, ", ", count)}.`,
  sheetsPassedOver: ({ sheet, sheets }) =>
    `Прочитан лист ${quoted(sheet)}. Пропущены листы, где данных мало или нет: ${listed(sheets.map(quoted))}.`,
  zeroWeights: ({ count }) => `Исключено строк с нулевым весом: ${count}.`,
  emptyCell: ({ term }) =>
    `У ${term} нет коэффициента: такого уровня или сочетания уровней нет ни в одной использованной строке.`,
  robustErrors: ({ estimator }) =>
    `Стандартные ошибки, критерии и интервалы для коэффициентов, а также гипотезы о них робастные (${estimator}). Дисперсионный анализ, его F-критерии и прогнозы остаются обычными.`,
  collinear: ({ term, constant, others, exactly }, { equation }) =>
    `У ${term} нет коэффициента: этот член ничего не добавляет к предыдущим, так как в каждой строке ${term} = ${equation(constant, others)}${exactly ? "" : " с точностью до заданных цифр"}.`,
  droppedByR: ({ terms }) =>
    `R отбросил бы ${listed(terms)} как почти линейную комбинацию предыдущих членов. Здесь заданных цифр хватает, чтобы их различить, поэтому результаты отличаются от R.`,
  constantPredictor: ({ term, value }, { number }) =>
    `У ${term} нет коэффициента: во всех строках его значение равно ${number(value)}.`,
  tooFewRows: ({ terms }) => `Строк слишком мало, чтобы оценить коэффициенты при ${listed(terms)}.`,
  constantResponse: ({ response }) =>
    `Значение ${response} во всех строках одно и то же, поэтому объяснять нечего: R² и критерии не определены.`,
  perfectFit: () =>
    "Модель описывает данные точно: все остатки равны 0. В критериях пришлось бы делить на ноль, поэтому они не определены.",
  noResidualDf: () =>
    "Коэффициентов столько же, сколько строк, поэтому модель проходит через все точки и оценить ошибку не по чему. Чтобы получить стандартные ошибки и критерии, добавьте строки.",
  noIntercept: () =>
    "Свободного члена нет, поэтому отклонения отсчитываются от 0, а не от среднего. Такой R² нельзя сравнивать с R² модели со свободным членом.",
  limitedPrecision: ({ digits }) =>
    `Число гарантированно верных цифр — только ${digits}: члены модели почти сокращаются или одни строки несоизмеримо больше других. ${recentre}`,
  responseAsPredictor: ({ response }) =>
    `${response} — отклик, поэтому в число предикторов он не включён.`,
  powerOutsideI: ({ text }) =>
    `В формуле ${text} не означает степень. Для степени напишите I(${text}).`,
};

export const ruReasons: Record<Reason, string> = {
  aliased: "этот член ничего не добавляет к предыдущим",
  noResidualDf: "нет остаточных степеней свободы",
  perfectFit: "модель точна, и пришлось бы делить на ноль",
  constantResponse: "отклик не меняется",
  noPredictors: "в модели нет меняющегося предиктора",
  noIntercept: "в модели нет свободного члена",
  outOfRange: "значение слишком велико или слишком мало",
  leverageOne: "у строки рычаг равен 1, и модель проходит через неё при любом значении",
  othersFitPerfectly: "остальные строки описываются точно, и пришлось бы делить на ноль",
  emptyCell: "для некоторого сочетания уровней нет строк, или члены точно повторяют друг друга",
  otherResponse: "у моделей разные отклики",
  notNested: "ни одна из моделей не вложена в другую",
  sameModel: "модели совпадают",
  missing: "пропущено значение",
  noValue: "один из членов там не определён",
  notEstimable: "исходные данные ничего не говорят об этом сочетании значений",
  noRepeats: "нет двух строк с одинаковыми значениями предикторов",
  saturated: "в модели уже есть коэффициент для каждой группы строк",
  noPureError: "повторные строки совпадают точно, и пришлось бы делить на ноль",
  equalResiduals: "все остатки одинаковы по величине",
  notGiven: "из заданных значений это не следует",
  beyondPrecision: "точности вычислений не хватает",
  sizeForShapiro: "критерию нужно от 3 до 5000 наблюдений",
  absent: "этой величины нет в данной модели",
};
