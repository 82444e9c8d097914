// The sentences that interpret results and conclude tests, in the names of the data's variables.
import type { Conditions } from "../../phrasing/effect.js";
import { gradeOf } from "../../phrasing/phrasing.js";
import type { TestOutcome } from "../../phrasing/subject.js";
import type { enMeanings } from "../en/meanings.js";
import { counted, quoted as q } from "./messages.js";
import { ofCoefficient } from "./steps.js";

const atLevel = ({ p, alpha }: TestOutcome): string =>
  `На уровне значимости ${alpha}% (p-значение равно ${p})`;

const grounds = (outcome: TestOutcome, claim: string): string =>
  `${atLevel(outcome)} ${outcome.rejects ? "есть основания" : "нет оснований"} считать, что ${claim}.`;

const where = (conditions: Conditions): string =>
  conditions.map(([name, value]) => `${q(name)} = ${value}`).join(" и ");

// Russian courses grade a correlation by Chaddock's scale.
const strengths: [number, string][] = [
  [0.9, "весьма высокая"],
  [0.7, "высокая"],
  [0.5, "заметная"],
  [0.3, "умеренная"],
  [0.1, "слабая"],
];
const directionOf = (r: number): string => (r > 0 ? "прямая" : "обратная");
const relations = { twoSided: "отличается от нуля", greater: "больше нуля", less: "меньше нуля" };

export const ruMeanings: typeof enMeanings = {
  scatterplot: ({ x, y }, r, isCurved) => {
    const strength = gradeOf(r, strengths);
    return strength
      ? `Судя по полю корреляции, между переменными ${q(x)} и ${q(y)} есть ${directionOf(r)}${isCurved ? "" : " линейная"} связь: с ростом фактора значения зависимой переменной в целом ${r > 0 ? "растут" : "убывают"}. Теснота связи ${strength}.`
      : `Судя по полю корреляции, линейная связь между переменными ${q(x)} и ${q(y)} практически отсутствует.`;
  },
  decidedBy: ({ x }, row) =>
    `На поле корреляции точка из строки ${row} лежит далеко от остальных по значению переменной ${q(x)}. Линия регрессии и коэффициент корреляции в основном определяются этим влиятельным наблюдением и могут плохо описывать остальные данные. Проверьте это наблюдение и повторите расчёт без него.`,
  notInterpreted: (names) =>
    `Коэффициенты при следующих переменных нельзя истолковать по отдельности: ${names}. Так бывает, например, когда фактор входит в модель вместе со своим квадратом: изменить фактор, не изменив его квадрат, невозможно. Чтобы описать связь, используйте прогнозы или график.`,
  median: (y, value) =>
    `После потенцирования получаем прогноз медианы переменной ${q(y)} в исходных единицах: ${value}.`,
  medianInterval: (lower, upper) =>
    `В исходных единицах интервал прогноза имеет границы ${lower} и ${upper}.`,
  curved: ({ x }, percent) =>
    `Однако точки, по-видимому, располагаются вдоль кривой: если добавить в модель квадрат переменной ${q(x)}, остаточная сумма квадратов уменьшится на ${percent}%. Прямая может плохо описывать эти данные, поэтому изучите график остатков.`,
  correlation: ({ x, y }, r, shown) => {
    const strength = gradeOf(r, strengths);
    const start = `Так как r = ${shown}, линейная связь между переменными ${q(x)} и ${q(y)}`;
    return strength
      ? `${start} ${directionOf(r)}, а её теснота по шкале Чеддока ${strength}.`
      : `${start} практически отсутствует.`;
  },
  holdsWhere: (conditions) => `Этот вывод относится к случаю, когда ${where(conditions)}.`,
  predicts: (s, conditions, value) =>
    `Если ${where(conditions)}, прогнозное значение переменной ${q(s.y)} равно ${value}.`,
  onlyNear:
    "Такой прогноз имеет смысл, только если заданные значения факторов лежат в пределах исходных данных или близко к ним.",
  mean: (s, value) => `Оценка среднего значения переменной ${q(s.y)} равна ${value}.`,
  throughOrigin: (y) =>
    `В модели нет свободного члена, поэтому коэффициенты отражают не только связь с факторами, но и средний уровень переменной ${q(y)}.`,
  notCause:
    "Регрессия описывает статистическую связь. Сама по себе она не доказывает, что изменение фактора служит причиной изменения зависимой переменной.",
  sigma: (s, size) =>
    s.precisions
      ? `В наблюдении с весом w фактическое значение переменной ${q(s.y)} обычно отклоняется от расчётного примерно на ${size}/√w.`
      : `Фактические значения переменной ${q(s.y)} отклоняются от расчётных в среднем примерно на ${size}.`,
  interval: (s, lower, upper) =>
    `С доверительной вероятностью ${s.percent}% истинное значение ${ofCoefficient(s)} находится в интервале от ${lower} до ${upper}.`,
  meanInterval: (s, lower, upper) =>
    `С доверительной вероятностью ${s.percent}% среднее значение переменной ${q(s.y)} при заданных значениях факторов находится в интервале от ${lower} до ${upper}.`,
  newInterval: (s, lower, upper, count) =>
    `${count > 1 ? "Среднее" : "Индивидуальное"} значение переменной ${q(s.y)}${count > 1 ? ` в ${counted(count, "новом наблюдении", "новых наблюдениях", "новых наблюдениях")}` : ""} с доверительной вероятностью ${s.percent}% попадёт в интервал от ${lower} до ${upper}.`,
  tTest: (s, outcome, { is, x, givenOthers, groups, alternative = "twoSided" }) => {
    const given = givenOthers ? " при учёте остальных факторов" : "";
    const significant = `статистически ${outcome.rejects ? "" : "не"}значим`;
    const claim = {
      coefficient: `отличие ${ofCoefficient(s)} от нуля ${significant}о`,
      association: `связь между переменными ${q(x)} и ${q(s.y)}${given} ${significant}а`,
      difference: `различие средних значений переменной ${q(s.y)} в ${groups ? `группах ${groups.map(q).join(" и ")}` : "этих двух группах"}${given} ${significant}о`,
    }[is];
    const found =
      alternative === "twoSided"
        ? `${atLevel(outcome)} ${claim}.`
        : grounds(outcome, `истинное значение ${ofCoefficient(s)} ${relations[alternative]}`);
    return outcome.rejects ? found : `${found} Это не доказывает, что коэффициент равен нулю.`;
  },
  fTest: (s, outcome) =>
    `${atLevel(outcome)} уравнение регрессии для переменной ${q(s.y)} в целом статистически ${outcome.rejects ? "" : "не"}значимо.`,
  correlationTest: (s, outcome, alternative) =>
    grounds(
      outcome,
      `коэффициент корреляции между переменными ${q(s.x)} и ${q(s.y)} в генеральной совокупности ${relations[alternative]}`,
    ),
  claimTest: (outcome, claim) =>
    grounds(outcome, `для истинных коэффициентов верно соотношение ${claim}`),
  jointTest: (outcome, equations) =>
    grounds(outcome, `для истинных коэффициентов нарушается хотя бы одно из равенств ${equations}`),
  comparisonTest: (y, outcome, reduced, full) =>
    grounds(
      outcome,
      `длинная модель (${full}) объясняет вариацию переменной ${q(y)} лучше, чем короткая (${reduced})`,
    ),
  termTest: (s, outcome, name, before) =>
    grounds(
      outcome,
      `фактор ${q(name)} помогает объяснить вариацию переменной ${q(s.y)}${before.length > 0 ? " сверх того, что объясняют предшествующие факторы" : ""}`,
    ),
  lackOfFitTest: (y, outcome) =>
    grounds(outcome, `форма зависимости для переменной ${q(y)} выбрана неверно`),
  varianceTest: (s, outcome) =>
    grounds(outcome, `ошибки в модели для переменной ${q(s.y)} гетероскедастичны`),
};
