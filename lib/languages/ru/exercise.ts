import type { enExercise } from "../en/exercise.js";

const byAlpha = "H₀ отвергают тогда и только тогда, когда p-значение меньше α.";

const decisions = (claim: string): [string, string][] => {
  const reject = (side: string): string =>
    `H₀ отвергается, так как p-значение ${side} α. Есть достаточные основания считать, что ${claim}.`;
  const keep = (side: string): string =>
    `H₀ не отвергается, так как p-значение ${side} α. Нет достаточных причин считать, что ${claim}.`;
  return [reject("меньше"), keep("больше"), keep("меньше"), reject("больше")].map((text) => [
    text,
    byAlpha,
  ]);
};

const byKind =
  "Доверительный интервал для среднего учитывает только ошибку расчётного значения. Интервал предсказания учитывает ещё и разброс отдельных наблюдений.";
const ofFit = "который учитывает одну лишь ошибку расчётного значения.";
const ofBoth = "который учитывает и ошибку расчёта, и разброс объектов.";

const intervals: [string, string][] = [
  [
    `Доверительный интервал, ${ofFit}`,
    "Этот интервал относится к среднему. Отдельный объект ещё и отклоняется от среднего.",
  ],
  [
    `Интервал предсказания, ${ofBoth}`,
    "Этот интервал относится к одному объекту и шире, чем нужно для среднего.",
  ],
  [`Доверительный интервал, ${ofBoth}`, byKind],
  [`Интервал предсказания, ${ofFit}`, byKind],
];

export const ruExercise: typeof enExercise = {
  exercise: {
    title: "Задание",
    variant: (seed) => `Вариант ${seed}`,
    variantColumn: "Вариант",
    fitLine: (y, x) =>
      `Найдите уравнение линейной регрессии методом наименьших квадратов, где y — «${y}», а x — «${x}».`,
    fitModel: (formula) => `Оцените модель ${formula} методом наименьших квадратов.`,
    robust: (name) => `Используйте стандартные ошибки ${name}.`,
    digits: (answer, way) =>
      `Значащих цифр в ответах — не меньше ${answer}, в промежуточных расчётах — не меньше ${way}.`,
    decimalsOnly: "Вводите десятичные числа, а не обыкновенные дроби или проценты.",
    ownTables: "У каждого вопроса своя таблица, поэтому считайте по числам, которые даны в нём.",
    premises: [
      ["sign=positive", "Наклон положителен."],
      ["sign=negative", "Наклон отрицателен."],
      ["alternative=greater", "Альтернатива: коэффициент больше."],
      ["alternative=less", "Альтернатива: коэффициент меньше."],
      ["constant=no", "В модели нет свободного члена."],
      ["weighted=yes", "Модель взвешенная."],
      ["robust=yes", "Стандартные ошибки робастные."],
    ],
    predicted: (y) => `Прогноз «${y}»`,
    at: (title, place) => `${title} при ${place}`,
    student: "Ваше имя или номер",
    aboutStudent: "От этого зависят ваши числа, поэтому каждый раз пишите одинаково.",
    start: "Получить свой вариант",
    plot: (y, x) => `Диаграмма рассеяния: «${y}» против «${x}». Значения даны в таблице.`,
    scrolls: (rows) => `Строк в таблице: ${rows}. Прокрутите её, чтобы увидеть все.`,
    copyTable: "Копировать таблицу",
    checksLeft: (count) => `Осталось проверок: ${count}`,
    wrong: "Неверно.",
    tooRounded: (digits) => `Округлено слишком грубо. Значащих цифр нужно ${digits}.`,
    datesAsDays: "Считайте даты в днях.",
    datesFromOrigin: "Отсчитывайте даты в днях от 1970-01-01.",
    asPercentage: "Верно, в процентах.",
    naturalLog: "Здесь log — натуральный логарифм, ln.",
    name: "Имя:",
    moreDigits: (key) => `С большей точностью ответ равен ${key}.`,
    nearEnough: "Верно с учётом округления.",
    follows: (numbers) =>
      `Это верно следует из ${numbers.length > 1 ? "ваших ответов на вопросы" : "вашего ответа на вопрос"} ${numbers.join(", ")}, поэтому засчитывается, хотя истинный ответ другой.`,
    orElse: " Или: ",
    ifYouGot: (value, cause) => `Если у вас ${value}. ${cause}`,
  },
  choices: {
    decision: ({ x, beta, alpha, hasOthers }) => ({
      stem: `${hasOthers ? `Пусть ${beta} — истинный коэффициент при «${x}». ` : ""}Проверьте H₀: ${beta} = 0 против ${beta} ≠ 0 при α = ${alpha}. Каков вывод?`,
      options: decisions(`${beta} ≠ 0`),
    }),
    modelDecision: ({ alpha }) => ({
      stem: `Проверьте по F-критерию при α = ${alpha} гипотезу H₀: все коэффициенты при факторах равны 0. Каков вывод?`,
      options: decisions("хотя бы один коэффициент не равен 0"),
    }),
    slopeMeaning: ({ x, y, b, hasOthers }) => {
      const held = hasOthers ? ", а прочие факторы те же" : "";
      const says = (from: string, to: string, isPercent: boolean): string =>
        `Когда переменная «${from}» больше на 1 ${isPercent ? "процент" : "единицу"}${held}, переменная «${to}» в среднем отличается на ${b} ${isPercent ? "процентов" : "единиц"}.`;
      const inUnits =
        "Коэффициент регрессии измеряется в единицах зависимой переменной на единицу фактора, а не в процентах.";
      const swapped = "Здесь фактор и зависимая переменная поменялись местами.";
      return {
        stem: `Что означает ${b}, коэффициент при «${x}»?`,
        options: [
          [says(x, y, false), ""],
          [says(y, x, false), swapped],
          [says(x, y, true), inUnits],
          [says(y, x, true), `${swapped} ${inUnits}`],
        ],
      };
    },
    rSquaredMeaning: ({ y, intercept }) => {
      const variation = `вариации переменной «${y}»${intercept ? "" : " вокруг нуля"}`;
      const cases = `значений переменной «${y}»${intercept ? "" : " больше нуля"}`;
      const notCounted = "R² сравнивает суммы квадратов, а не считает наблюдения.";
      return {
        stem: "Что показывает R²?",
        options: [
          [`Долю ${variation}, которую модели удаётся объяснить.`, ""],
          [`Долю ${cases}, которые модели удаётся угадать.`, notCounted],
          [`Долю ${variation}, которую модели не удаётся объяснить.`, "Эта доля равна 1 − R²."],
          [`Долю ${cases}, которые модели не удаётся угадать.`, notCounted],
        ],
      };
    },
    intervalForMean: ({ y, place }) => ({
      stem: `Нужно среднее «${y}» по всем объектам с ${place}. Какой интервал на это отвечает?`,
      options: intervals,
    }),
    intervalForOne: ({ y, place }) => ({
      stem: `Нужно «${y}» одного нового объекта с ${place}. Какой интервал на это отвечает?`,
      options: intervals,
    }),
  },
};
