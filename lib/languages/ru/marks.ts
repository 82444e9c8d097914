import type { enMarks } from "../en/marks.js";

export const ruMarks: typeof enMarks = {
  marks: {
    title: "Как прочитаны данные",
    hint: "Нажмите на строку или столбец, чтобы включить или исключить их. Отметьте y под столбцом, который нужно предсказать.",
    linesHint: "Нажмите на строку, чтобы исключить её или вернуть.",
    roles: { response: "зависимая", predictor: "фактор", unused: "не в модели" },
    predict: (column) => `Предсказать столбец «${column}»`,
    useColumn: (column) => `Использовать столбец «${column}»`,
    useLine: (text) => `Использовать строку «${text}»`,
    more: (count) => `Не показано строк: ${count.toLocaleString("ru")}.`,
    reset: "Читать автоматически",
    chooseFirst:
      "Столбцов много, поэтому сначала в модели будет один фактор. Остальные можно добавить потом.",
  },
};
