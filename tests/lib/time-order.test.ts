// The order that lag(), diff() and the Durbin-Watson test take the rows in.
import { regress, summarize } from "sumsq";
import { expect, test } from "vitest";
import { expectClose } from "../close.js";

// y is the row's number in the table, so the column of lags shows which row each one follows.
async function rowsBefore(head, lines, options = {}) {
  const data = [`${head},y`, ...lines.split(" ").map((line, i) => `${line},${i + 1}`)].join("\n");
  const { rows, notices } = await regress(data, { formula: "y ~ lag(y)", rows: true, ...options });
  const before = lines.split(" ").map((_, i) => rows.predictors[0][rows.row.indexOf(i + 1)] ?? 0);
  return [before.join(""), notices.some(({ code }) => code === "lagOrder")];
}

const stacked = "a,2001 a,2002 a,2003 b,2001 b,2002 b,2003";
const interleaved = "a,2001 b,2001 a,2002 b,2002 a,2003 b,2003";

test.for([
  ["oldest first", "year", "2001 2002 2003 2005", "0123", false],
  ["newest first", "date", "2020-04-01 2020-03-01 2020-02-01 2020-01-01", "2340", true],
  ["shuffled", "t", "3 1 4 2", "4012", true],
  ["in Russian", "год", "2004 2003 2002 2001", "2340", true],
  ["quarters", "when", "2020Q4 2020Q3 2020Q2 2020Q1", "2340", true],
  ["a measured time", "time", "31 12 48 25", "0123", false],
  ["months within years", "year,month", "2001,11 2001,12 2002,1 2002,2", "0123", false],
  ["months by name", "year,month", "2001,Jan 2001,Jul 2002,Jan 2002,Jul", "0123", false],
  ["quarters that come round", "quarter", "1 2 3 4 1 2", "012345", false],
  ["a year from July to June", "month", "7 8 9 10 11 12 1 2 3 4 5 6", "01234567891011", false],
  ["years with their months", "period", "202202 202201 202112 202111", "2340", true],
  [
    "an index beside other dates",
    "t,date",
    "1,2020-03-01 2,2020-01-01 3,2020-04-01 4,2020-02-01",
    "0123",
    false,
  ],
  ["a stacked panel", "firm,year", stacked, "012045", true],
  ["numbered firms", "id,year", stacked.replaceAll("a", "7").replaceAll("b", "9"), "012045", true],
  [
    "a panel, newest first",
    "firm,year",
    "a,2003 a,2002 a,2001 b,2003 b,2002 b,2001",
    "230560",
    true,
  ],
  [
    "a monthly panel",
    "firm,year,month",
    "a,2001,12 a,2002,1 a,2002,2 b,2001,12 b,2002,1 b,2002,2",
    "012045",
    true,
  ],
  [
    "one series in two eras",
    "era,year",
    "a,2001 a,2002 a,2003 b,2004 b,2005 b,2006",
    "012345",
    false,
  ],
])("%s", async ([, head, lines, before, isNoted]) => {
  expect(await rowsBefore(head, lines)).toEqual([before, isNoted]);
});

test.for([
  ["firm,year", interleaved, { time: "year", panel: "firm" }, { panel: "firm" }, "001234"],
  ["firm,year", interleaved, { time: "year", panel: "firm" }, { panel: "none" }, "012345"],
  ["firm", "a a a b b b", { time: null, panel: "firm" }, { panel: "firm" }, "012045"],
  [
    "firm,year",
    "a,2004 a,2005 b,2001 b,2002 b,2003",
    { time: "year", panel: "firm" },
    { panel: "none" },
    "51034",
  ],
  ["year_built", "1990 1950 2001 1975", { canSort: true }, { time: "year_built" }, "4012"],
  ["month", "3 1 4 2", { canSort: true }, { time: "none" }, "0123"],
  ["quarter", "4 3 2 1 4 3", { canSort: false }, { time: "none" }, "012345"],
  ["term", "FY2023 FY2022 FY2021 FY2020", { time: "term" }, { time: "none" }, "0123"],
  ["year", "2002 2002 2001 2001", { time: "year", panel: null }, { time: "none" }, "0123"],
  ["year,k", "2003,1 NA,2 2001,3 2002,4", { time: "year", panel: null }, { time: "k" }, "0123"],
])("%s: %s is a question, which has an answer", async ([head, lines, question, answer, before]) => {
  await expect(rowsBefore(head, lines)).rejects.toMatchObject({
    issue: { code: "unclearTimeOrder", ...question },
  });
  expect((await rowsBefore(head, lines, answer))[0]).toBe(before);
});

test("diff() and a subset follow the same order", async () => {
  const data = "year,y\n2005,20\n2004,11\n2003,12\n2002,5\n2001,1";
  const { rows } = await regress(data, {
    formula: "diff(y) ~ 1",
    subset: "diff(y) > 0",
    rows: true,
  });
  expect(rows).toMatchObject({ row: [1, 3, 4], observed: [9, 7, 4] });
});

const years = [2014, 2002, 2005, 2001, 2006, 2007, 2003, 2004, 2008, 2013, 2009, 2011, 2010, 2012];
const x = [7, 2, 4, 1, 6, 5, 3, 2, 8, 9, 6, 8, 7, 10];
const y = [14.1, 3.2, 9.9, 2.4, 13, 11.7, 5.1, 4.9, 15.2, 16.8, 10.4, 14.3, 12.2, 18.1];

// From lmtest::dwtest, with 20,000 iterations, on the rows in each order.
test.for([
  [{}, 0.710211636189, 0.000570291548849, "in order of year"],
  [{ order: "x" }, 1.98152169418, 0.359800991469, "in order of x"],
  [{ time: "none" }, 2.22724839704, 0.62408164542, "natural order"],
])(
  "Durbin-Watson with %j has R's p-value, and says its order",
  async ([order, statistic, p, said]) => {
    const options = { formula: "y ~ x", diagnostics: true, ...order };
    const { tests } = await regress({ year: years, x, y }, options);
    expectClose(tests.durbinWatson, { statistic, p }, 1e-7);
    expect(await summarize({ year: years, x, y }, options)).toContain(said);
  },
);
