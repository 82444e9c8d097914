// Chinese words for the view that marks which rows and columns of the input are used.
import type { enMarks } from "../en/marks.js";
import { named } from "./messages.js";

export const zhMarks: typeof enMarks = {
  marks: {
    title: "数据的读取结果",
    hint: "点击某一行或某一列，可以选用或排除该行或该列。要把某一列设为因变量，请在该列下方选择 y。",
    linesHint: "点击某一行可以排除该行，再次点击即可恢复。",
    roles: { response: "因变量", predictor: "自变量", unused: "未使用" },
    predict: (column) => named`预测${column}`,
    useColumn: (column) => `使用“${column}”列`,
    useLine: (text) => `使用“${text}”这一行`,
    more: (count) => `另有 ${count} 行未显示。`,
    reset: "恢复自动读取",
    chooseFirst: "由于表中的列较多，模型先只选用一个自变量，需要时可再添加。",
  },
};
