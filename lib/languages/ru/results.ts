// The Russian words of a first result: the sums, the interpretation and the tables' headings.
import type { Move } from "../../../wasm/workspace.js";
import { listed } from "../../phrasing/phrasing.js";
import type { enResults } from "../en/results.js";
import { quoted } from "./messages.js";

/** Returns the change in a predictor as a phrase that follows the preposition «при». */
function clause({ by, names, from, to }: Move): string {
  const [name, before, after] = [names, from, to].map((each) => each.map(quoted).join(" и "));
  if (by === "group")
    return names.length > 1
      ? `переходе от категорий ${before} к категориям ${after} (факторы ${name})`
      : `переходе от категории ${before} к категории ${after} (фактор ${name})`;
  const stride = { unit: "единицу", deviation: "одно стандартное отклонение", percent: "1%" }[by];
  return `увеличении фактора ${name} на ${stride}`;
}

export const ruResults: typeof enResults = {
  sums: { total: "общая", model: "факторная", residual: "остаточная" },
  abbreviated: (abbreviation, word) => `${abbreviation} (${word})`,
  runInTitle: (title) => `${title}.`,
  betweenSentences: " ",
  betweenItems: ", ",
  nameList: (names) => listed(names.map(quoted)),
  symbols: {
    smaller: "коротк",
    larger: "длин",
    previous: "пред",
    level: "уровень",
    adjusted: "скорр",
    elasticity: "Э",
    pValue: "p-значение",
    total: "общ",
    model: "факт",
    residual: "ост",
  },
  undefinedBecause: (reason) => `Величина не определена: ${reason}.`,
  effect: ({ move, second, othersAreHeld, y, of, size, sign }) => {
    const when = clause(move);
    const held = othersAreHeld ? "Если остальные факторы неизменны, то при" : "При";
    const verb = sign === 0 ? "не меняется" : sign > 0 ? "увеличивается" : "уменьшается";
    const by = sign === 0 ? "" : ` на ${size}`;
    if (second)
      return `Рассмотрим прирост прогнозного значения переменной ${quoted(y)} при ${when}${othersAreHeld ? ", когда остальные факторы неизменны" : ""}. При ${clause(second)} этот прирост ${verb}${by}. В этом и состоит взаимодействие факторов.`;
    const what = { mean: "значение", median: "медиана", prediction: "прогнозное значение" }[of];
    return `${held} ${when} ${what} переменной ${quoted(y)} ${of === "mean" ? "в среднем " : ""}${verb}${by}.`;
  },
  predicted: (response) => `прогноз ${quoted(response)}`,
  flatMeaning: (predictor, response) =>
    `Линия регрессии горизонтальна: в этих данных нет линейной связи между переменными ${quoted(predictor)} и ${quoted(response)}.`,
  rSquaredMeaning: (percent, response, intercept) =>
    `Модель объясняет ${percent}% вариации переменной ${quoted(response)}${intercept ? "" : " относительно нуля"}.`,
  roundedApart:
    "Каждое число округлено отдельно, поэтому левая и правая части равенства могут различаться в последней цифре.",
  coefficients: {
    title: "Коэффициенты",
    term: "Переменная",
    intercept: "Свободный член",
    estimate: "Оценка",
    stdError: "Ст. ошибка",
    lower: (percent) => `Нижняя ${percent}%`,
    upper: (percent) => `Верхняя ${percent}%`,
    significance: "Значимость",
    codes:
      "Значимость по двустороннему критерию отмечена знаками: «***» при p ≤ 0,001, «**» при p ≤ 0,01, «*» при p ≤ 0,05, «.» (точка) при p ≤ 0,1.",
  },
  anova: {
    title: "Дисперсионный анализ",
    source: "Источник",
    rows: { model: "Регрессия", residual: "Остаток", total: "Итого" },
    df: "Ст. св.",
    ss: "Сумма квадратов",
    ms: "Средний квадрат",
  },
  breakdown: {
    title: "Расчёт сумм квадратов",
    row: "Строка",
    mean: "среднее",
    fitted: "расчётное",
    residual: "остаток",
    sum: "Сумма",
  },
};
