import type { enModel } from "../en/model.js";

export const ruModel: typeof enModel = {
  weight: "Вес",
  weightedBy: (by, frequencies) => `Веса из ${by}, как ${frequencies ? "частоты" : "точности"}.`,
  weightedSums: "Все суммы взвешены: строка входит в среднее и в каждый итог с весом w.",
  weightedStep: "Здесь каждая строка учитывается со своим весом w.",
  weightedSquares: "Площадь каждого квадрата умножена на вес строки относительно наибольшего.",
  baselines: (list) => `Базовый уровень: ${list}.`,
  none: "Нет",
  weights: "Веса",
  weightKinds: { title: "Это", precision: "Точности", frequencies: "Частоты" },
  errors: "Стандартные ошибки",
  classical: "Обычные",
  robust: (name) => `Робастные, ${name}`,
  baseline: (variable) => `Базовый уровень ${variable}`,
  resetBaselines: "Взять первые уровни как базовые",
  time: "Порядок по времени для лагов",
  panel: "Отдельные ряды по столбцу",
  asListed: "Как в таблице",
  addTerm: "Добавить член…",
  makers: {
    log: "Логарифм",
    square: "Квадрат",
    category: "Как категорию",
    interaction: "Взаимодействие",
  },
};
