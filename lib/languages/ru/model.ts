// The Russian words for a model's options: weights, reference categories, errors and terms.
import type { enModel } from "../en/model.js";

export const ruModel: typeof enModel = {
  weight: "Вес",
  weightedBy: (by, frequencies) =>
    `Наблюдения взяты с весами «${by}», которые ${frequencies ? "означают частоты" : "считаются обратно пропорциональными дисперсиям ошибок"}.`,
  weightedSums: "Во все суммы и средние каждое наблюдение входит со своим весом w.",
  weightedStep: "В этой формуле каждое наблюдение учитывается со своим весом w.",
  weightedSquares:
    "Площадь каждого квадрата умножена на отношение веса наблюдения к наибольшему весу.",
  baselines: (list) => `Базовая категория: ${list}.`,
  none: "Нет",
  weights: "Веса",
  weightKinds: { title: "Смысл весов", precision: "Обратные дисперсии", frequencies: "Частоты" },
  errors: "Стандартные ошибки",
  classical: "Обычные",
  robust: (name) => `Робастные, ${name}`,
  baseline: (variable) => `Базовая категория фактора «${variable}»`,
  resetBaselines: "Сделать первые категории базовыми",
  time: "Порядок по времени для лагов",
  panel: "Отдельные ряды по столбцу",
  asListed: "Как в таблице",
  addTerm: "Добавить фактор…",
  makers: {
    log: "Логарифм",
    square: "Квадрат",
    category: "Фиктивные переменные",
    interaction: "Взаимодействие",
  },
};
