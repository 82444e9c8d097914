// The Russian notices about a fit, the reasons why a value is undefined, and helpers for names and
// counts that the other catalogues share.
import type { Reason } from "../../../wasm/workspace.js";
import { clipped, listed, type NoticeSentences } from "../../phrasing/phrasing.js";

export const quoted = (text: string): string => `«${clipped(text)}»`;

const plurals = new Intl.PluralRules("ru");

/** Returns the count with the form that agrees with it. The forms are those after 1, 2 and 5. */
export function counted(count: number, one: string, few: string, many: string): string {
  const forms: Record<string, string> = { one, few };
  return `${count.toLocaleString("ru")} ${forms[plurals.select(count)] ?? many}`;
}

const leftOutRows = (count: number): string =>
  counted(count, "строка исключена", "строки исключены", "строк исключено");
export const allQuoted = (names: string[]): string => listed(names.map(quoted));

export const recentre =
  "Уменьшите степень или вычтите константу перед возведением в степень, например I((x - 2000)^2).";

export const ruNotices: NoticeSentences = {
  linesLeftOut: ({ takenFor, count, lines }) =>
    `${
      {
        title: "Пропущен текст над таблицей",
        note: "Пропущены примечания к таблице",
        total: "Пропущены итоговые строки",
        beside: "Пропущен текст рядом с таблицей",
      }[takenFor]
    }: ${listed(
      lines.map((line) => `«${line}»`),
      ", ",
      count,
    )}.`,
  blocksStacked: ({ count }) =>
    `${counted(count, "блок с одинаковыми заголовками объединён", "блока с одинаковыми заголовками объединены", "блоков с одинаковыми заголовками объединены")} в одну таблицу.`,
  commaAssumed: ({ column, text, thousands }) =>
    `Запятая в числе ${quoted(text)} (столбец ${quoted(column)}) считается ${thousands ? "разделителем тысяч" : "десятичным разделителем"}.`,
  columnsPassedOver: ({ columns }) =>
    `В модель не вошли столбцы: ${allQuoted(columns)}. Коды, номера строк, расчётные и почти пустые столбцы по умолчанию не используются.`,
  responseAssumed: ({ response, isNamedInText }) =>
    isNamedInText
      ? `В тексте рядом с таблицей зависимой переменной назван столбец ${quoted(response)}.`
      : `За зависимую переменную принят последний числовой столбец, ${quoted(response)}. Чтобы выбрать другой, задайте формулу.`,
  rowsDropped: ({ count, rows, columns }) =>
    `Из-за пропусков в ${columns.length === 1 ? "столбце" : "столбцах"} ${allQuoted(columns)} ${leftOutRows(count)}: № ${listed(rows, ", ", count)}.`,
  sheetsPassedOver: ({ sheet, sheets }) =>
    `Прочитан лист ${quoted(sheet)}. Пропущены листы, на которых нет данных или их мало: ${allQuoted(sheets)}.`,
  rowsChosen: ({ condition, leftOut }) =>
    `Модель построена по строкам, где ${clipped(condition)}. При отборе ${leftOutRows(leftOut)}.`,
  lagOrder: ({ time, panel }) =>
    `Лаги взяты в порядке ${time === null ? "строк" : `значений столбца ${quoted(time)}`}${panel === null ? "" : `, отдельно для каждого значения столбца ${quoted(panel)}`}.`,
  zeroWeights: ({ count }) => `Из-за нулевого веса ${leftOutRows(count)}.`,
  emptyCell: ({ term }) =>
    `Коэффициент при переменной «${term}» не оценён: такой категории или такого сочетания категорий нет ни в одном наблюдении.`,
  robustErrors: ({ estimator }) =>
    `Для коэффициентов, их доверительных интервалов и проверки гипотез о них использованы робастные стандартные ошибки (${estimator}). Дисперсионный анализ, его F-критерии и прогнозы рассчитаны по обычным формулам.`,
  collinear: ({ term, constant, others, exactly }, { equation }) =>
    `Коэффициент при переменной «${term}» не оценён из-за полной мультиколлинеарности: в каждом наблюдении ${term} = ${equation(constant, others)}${exactly ? "" : " с точностью до округления"}.`,
  droppedByR: ({ terms }) =>
    `Программа R исключила бы факторы, которые почти линейно выражаются через предыдущие: ${allQuoted(terms)}. Точности данных хватает, чтобы оставить их в модели, поэтому результаты отличаются от результатов R.`,
  constantPredictor: ({ term, value }, { number }) =>
    `Коэффициент при переменной «${term}» не оценён: во всех наблюдениях она равна ${number(value)}.`,
  tooFewRows: ({ terms }) =>
    `Наблюдений слишком мало, чтобы оценить ${terms.length === 1 ? "коэффициент при переменной" : "коэффициенты при переменных"} ${allQuoted(terms)}.`,
  constantResponse: ({ response }) =>
    `Переменная «${response}» во всех наблюдениях принимает одно и то же значение. Её вариация равна нулю, поэтому R² и критерии значимости не определены.`,
  perfectFit: () =>
    "Модель описывает данные точно: все остатки равны нулю. Критерии значимости не определены, так как в них пришлось бы делить на ноль.",
  noResidualDf: () =>
    "Коэффициентов столько же, сколько наблюдений, поэтому модель проходит через все точки и оценить дисперсию ошибок нельзя. Чтобы получить стандартные ошибки и проверить значимость, добавьте наблюдения.",
  noIntercept: () =>
    "В модели нет свободного члена, поэтому отклонения отсчитываются от нуля, а не от среднего. Её R² нельзя сравнивать с R² модели со свободным членом.",
  limitedPrecision: ({ digits }) =>
    `В результатах можно ручаться только за ${counted(digits, "значащую цифру", "значащие цифры", "значащих цифр")}: факторы почти линейно зависимы или значения в одних строках намного больше, чем в других. ${recentre}`,
  responseAsPredictor: ({ response }) =>
    `Переменная «${response}» является зависимой, поэтому в число факторов она не включена.`,
  powerOutsideI: ({ text }) =>
    `Запись ${text} в формуле не означает возведения в степень. Чтобы задать степень, напишите I(${text}).`,
};

export const ruReasons: Record<Reason, string> = {
  aliased: "фактор линейно выражается через предыдущие",
  noResidualDf: "остаточное число степеней свободы равно нулю",
  perfectFit: "все остатки равны нулю, и пришлось бы делить на ноль",
  constantResponse: "зависимая переменная постоянна",
  noPredictors: "в модели нет факторов или все они постоянны",
  noIntercept: "в модели нет свободного члена",
  outOfRange: "значение слишком велико или слишком мало",
  leverageOne: "леверидж наблюдения равен 1, поэтому его остаток всегда равен нулю",
  othersFitPerfectly: "остальные наблюдения модель описывает точно, и пришлось бы делить на ноль",
  emptyCell: "для некоторого сочетания категорий нет наблюдений или факторы линейно зависимы",
  otherResponse: "у моделей разные зависимые переменные",
  notNested: "ни одна из моделей не вложена в другую",
  sameModel: "модели совпадают",
  missing: "в данных пропущено значение",
  noValue: "один из факторов нельзя вычислить при таких значениях",
  notEstimable: "по исходным данным нельзя дать оценку для такого сочетания значений",
  noRepeats: "нет наблюдений с одинаковыми значениями факторов",
  saturated: "коэффициентов в модели столько же, сколько групп наблюдений",
  noPureError: "повторные наблюдения точно совпадают, и пришлось бы делить на ноль",
  equalResiduals: "все остатки одинаковы по модулю",
  notGiven: "заданных значений для расчёта недостаточно",
  beyondPrecision: "не хватает точности вычислений",
  sizeForShapiro: "для теста нужно от 3 до 5000 наблюдений",
  newLevel: "в исходных данных нет такой категории",
  zeroWeight: "наблюдение с нулевым весом может принять любое значение",
  zeroResponse: "пришлось бы делить на нулевое значение зависимой переменной",
  notLinear:
    "фактор и зависимая переменная должны входить в модель по одному разу, без преобразований или под логарифмом",
  notPositive: "пришлось бы взять логарифм неположительного числа",
  tooFewRows: "наблюдений слишком мало",
  tooLarge: "модель слишком велика для такого расчёта",
  notOrdered: "для данных с частотами порядок наблюдений неизвестен",
  sameOrder: "наблюдения нельзя упорядочить, так как слишком много значений совпадает",
  flat: "коэффициент регрессии равен нулю",
  unknownWeight: "вес нового наблюдения неизвестен",
  weighted: "для модели с весами такой расчёт не выполняется",
  unread: "значения столбца не удалось прочитать как числа",
  constantColumn: "в этих строках все значения столбца одинаковы",
  noConstant: "нужна модель со свободным членом",
  worseThanMean: "в исходных единицах кривая описывает данные хуже, чем среднее значение",
  absent: "в этой модели такого показателя нет",
};
