// The Russian words of the view that shows which rows and columns of the data are used.
import type { enMarks } from "../en/marks.js";
import { counted } from "./messages.js";

export const ruMarks: typeof enMarks = {
  marks: {
    title: "Как прочитаны данные",
    hint: "Нажмите на строку или столбец, чтобы исключить их из расчёта, и ещё раз, чтобы вернуть. Чтобы сделать столбец зависимой переменной, нажмите «y» под ним.",
    linesHint:
      "Нажмите на строку, чтобы исключить её из расчёта. Чтобы вернуть строку, нажмите на неё ещё раз.",
    roles: { response: "зависимая", predictor: "фактор", unused: "не в модели" },
    predict: (column) => `Сделать столбец «${column}» зависимой переменной`,
    useColumn: (column) => `Использовать столбец «${column}»`,
    useLine: (text) => `Использовать строку «${text}»`,
    more: (count) =>
      `Ещё ${counted(count, "строка не показана", "строки не показаны", "строк не показано")}.`,
    reset: "Читать автоматически",
    chooseFirst:
      "Столбцов много, поэтому сначала в модели будет один фактор. Остальные можно добавить потом.",
  },
};
