// The Russian words for a model's options: weights, reference categories, errors and terms.
import type { enModel } from "../en/model.js";

export const ruModel: typeof enModel = {
  weight: "Вес",
  weightedBy: (by, frequencies) =>
    `Наблюдениям приписаны веса «${by}». ${frequencies ? "Вес показывает, сколько раз встретилось наблюдение" : "Чем больше вес, тем меньше дисперсия ошибки наблюдения"}.`,
  weightedSums: "Во все суммы и средние каждое наблюдение входит со своим весом w.",
  weightedStep: "В этой формуле каждое наблюдение учитывается со своим весом w.",
  weightedSquares:
    "Площадь каждого квадрата на графике умножена на вес наблюдения и разделена на наибольший из весов.",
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
