import type { Move } from "../../../wasm/workspace.js";
import type { enResults } from "../en/results.js";
import { quoted } from "./messages.js";

function clause({ by, names, from, to }: Move): string {
  const [name, before, after] = [names, from, to].map((each) => each.map(quoted).join(" и "));
  if (by === "group") return `${name} — это ${after}, а не ${before}`;
  const stride = { unit: "1", deviation: "одно стандартное отклонение", percent: "1%" }[by];
  return `значение ${name} больше на ${stride}`;
}

export const ruResults: typeof enResults = {
  sums: { total: "общая", model: "объяснённая", residual: "остаточная" },
  abbreviated: (abbreviation, word) => `${abbreviation} (${word})`,
  runInTitle: (title) => `${title}.`,
  betweenSentences: " ",
  symbols: {
    smaller: "меньш",
    larger: "больш",
    previous: "перед",
    level: "уровень",
    adjusted: "скорр",
    elasticity: "Э",
    pValue: "p-значение",
    total: "общ",
    model: "регр",
    residual: "ост",
  },
  undefinedBecause: (reason) => `Не определено: ${reason}.`,
  effect: ({ move, second, othersAreHeld, y, of, size, sign }) => {
    const when = `${clause(move)}${othersAreHeld ? ", а остальные предикторы те же" : ""}`;
    const change = sign === 0 ? "не меняется" : `${sign > 0 ? "больше" : "меньше"} на ${size}`;
    if (second)
      return `Возьмём изменение прогноза ${quoted(y)}, когда ${when}. Само это изменение ${change}, когда ${clause(second)}: в этом и состоит взаимодействие.`;
    const what = {
      mean: `значение ${quoted(y)} в среднем`,
      median: `медиана ${quoted(y)}`,
      prediction: `прогноз ${quoted(y)}`,
    }[of];
    return `Когда ${when}, ${what} ${change}.`;
  },
  predicted: (response) => `прогноз ${quoted(response)}`,
  flatMeaning: (predictor, response) =>
    `Прямая горизонтальна: линейной связи между ${quoted(predictor)} и ${quoted(response)} в этих данных не видно.`,
  rSquaredMeaning: (percent, response, intercept) =>
    `Модель объясняет ${percent}% разброса ${quoted(response)} вокруг ${intercept ? "среднего" : "нуля"}.`,
  roundedApart: "Каждое число округлено отдельно, поэтому последние цифры расходятся.",
  coefficients: {
    title: "Коэффициенты",
    term: "Член модели",
    intercept: "Свободный член",
    estimate: "Оценка",
    stdError: "Ст. ошибка",
    lower: (percent) => `Нижняя ${percent}%`,
    upper: (percent) => `Верхняя ${percent}%`,
    significance: "Значимость",
    codes: "Двустороннее p: *** до 0,001; ** до 0,01; * до 0,05; . до 0,1.",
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
    title: "Суммы квадратов по строкам",
    row: "Строка",
    mean: "среднее",
    fitted: "расчётное",
    residual: "остаток",
    sum: "Сумма",
  },
};
