// Words for the view that marks which rows and columns of the pasted text are used.
export const enMarks = {
  marks: {
    title: "How the data were read",
    hint: "Tap a row or a column to include it or leave it out. Select “y” under the column that you want to predict.",
    linesHint: "Tap a line to leave it out, or to use it again.",
    roles: { response: "response", predictor: "predictor", unused: "not used" },
    predict: (column: string) => `Predict ${column}`,
    useColumn: (column: string) => `Use column ${column}`,
    useLine: (text: string) => `Use the line “${text}”`,
    more: (count: number) =>
      `${count.toLocaleString("en")} more ${count === 1 ? "row is" : "rows are"} not shown.`,
    reset: "Read automatically",
    chooseFirst:
      "There are many columns, so the model starts with one predictor. You can add more predictors later.",
  },
};
