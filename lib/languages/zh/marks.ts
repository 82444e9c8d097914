import type { enMarks } from "../en/marks.js";

export const zhMarks: typeof enMarks = {
  marks: {
    title: "数据的读取结果",
    hint: "点按某一行或某一列即可使用或排除它。在要预测的列下方选择 y。",
    linesHint: "点按某一行即可排除它，再点一次即可恢复。",
    roles: { response: "因变量", predictor: "自变量", unused: "未使用" },
    predict: (column) => `预测${column}`,
    useColumn: (column) => `使用${column}列`,
    useLine: (text) => `使用“${text}”这一行`,
    more: (count) => `另有 ${count} 行未显示。`,
    reset: "恢复自动读取",
    chooseFirst: "列数较多，因此模型先只用一个自变量，之后可以再添加。",
  },
};
