import { readFileSync } from "node:fs";
import { CFB } from "@e965/xlsx";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { regress, summarize } from "sumsq";
import { describe, expect, test } from "vitest";
import { textIn } from "../../lib/input/open.js";
import { rowsOf, workbookOf } from "../workbooks.js";

const codeOf = (data, options) => regress(data, options).catch(({ code }) => code);
const linesOf = async (bytes) =>
  (await textIn(bytes)).replaceAll("\t", ",").split("\n").slice(0, -1);

// Saved by LibreOffice 7.4 from workbook.fods.
describe.for(["xlsx", "xls"])("a workbook in .%s", (ending) => {
  const workbook = readFileSync(`tests/reference/workbook.${ending}`);

  test("is read from its first sheet, without the title and the total", async () => {
    const { summary, reading, notices } = await regress(workbook);
    expect(summary).toMatchObject({ n: 6, ssModel: 3630 / 13 });
    expect(reading).toMatchObject({ sheet: "Exam", skippedAbove: 1, totalsRows: 1 });
    expect(notices.map(({ code }) => code)).not.toContain("sheetsPassedOver");
  });

  test("has dates, an error cell, hidden decimals and percentages on another", async () => {
    const byDay = await regress(workbook, { sheet: "Рост", formula: "height ~ day", rows: true });
    expect(byDay.rows.predictors[0]).toEqual([18687, 18688, 18691.5]);
    expect(byDay.coefficients[1].estimate).toBe(0.25);
    expect(byDay.summary.dropped).toBe(1);
    const byShare = await regress(workbook, { sheet: "2", formula: "height ~ share", rows: true });
    expect(byShare.rows.predictors[0]).toEqual([7, 14, 38.5]);
    expect(await codeOf(workbook, { sheet: "Other" })).toBe("unknownSheet");
  });

  test("is refused if it is cut short", async () => {
    for (let length = 100; length < workbook.length - 512; length += 97) {
      expect(await codeOf(workbook.subarray(0, length)), `${length}`).toBe("unreadableWorkbook");
    }
  });
});

test("an explosive workbook, or one with a damaged sheet, is refused", async () => {
  const parts = unzipSync(readFileSync("tests/reference/workbook.xlsx"));
  const sheet = "xl/worksheets/sheet1.xml";
  const withRow = (row) =>
    zipSync({
      ...parts,
      [sheet]: strToU8(strFromU8(parts[sheet]).replace("</sheetData>", `${row}</sheetData>`)),
    });
  const lostText = '<row r="20"><c r="A20" t="s"><v>999</v></c></row>';
  expect(await codeOf(withRow(lostText))).toBe("unreadableWorkbook");
  const bomb = zipSync({ [sheet]: new Uint8Array(2 ** 28 + 1) }, { level: 1 });
  expect(await codeOf(bomb)).toBe("workbookTooLarge");
});

// 44269 is 14 March 2021 in Excel's 1900 system, and 42807 in its 1904 system.
test.for([
  ["0.00%", 0.125, "12.5%"],
  [9, 0.07, "7%"],
  ["0.00_%", 0.5, "0.5"],
  ['0.0"%"', 0.5, "0.5"],
  ["0.0\\%", 0.5, "0.5"],
  ['[Red]0.0" days"', 3, "3"],
  ["[$-419]General", 3, "3"],
  ["#,##0.00\\ [$kr-41D]", 3, "3"],
  ["0.00E+00", 3, "3"],
  ["h:mm AM/PM", 0.75, "0.75"],
  ["mm:ss.0", 0.0625, "0.0625"],
  ["[h]:mm:ss", 1.5, "1.5"],
  ["[mm]", 2.5, "2.5"],
  ["d hh:mm", 2.5, "2.5"],
  [46, -1.5, "-1.5"],
  [32, 0.25, "0.25"],
  [22, 0.25, "0.25"],
  [14, 44269, "2021-03-14"],
  [31, 44269, "2021-03-14"],
  ["mmm", 44269, "2021-03-14"],
  ["dd.mm hh:mm", 44269.5, "2021-03-14T12:00:00"],
  ['yyyy"年"m"月"', 44269, "2021-03-14"],
  [14, 1, "1900-01-01"],
  [14, 61, "1900-03-01"],
])("in the format %s, %d is %s", async ([format, value, text]) => {
  expect(await linesOf(workbookOf([{ rows: [[{ value, format }]] }]))).toEqual([text]);
});

test.for([
  ["true", "2021-03-14"],
  ["1", "2021-03-14"],
  ["false", "2017-03-13"],
])("with date1904=%s, a date is %s and a time is unmoved", async ([flag, date]) => {
  const row = [
    { value: 42807, format: 14 },
    { value: 0.25, format: 20 },
  ];
  const workbook = workbookOf([{ rows: [row] }], `date1904="${flag}"`);
  expect(await linesOf(workbook)).toEqual([`${date},0.25`]);
});

test("a formula that was never calculated is missing, not 0", async () => {
  const rows = [[1, { xml: "<f>A1*2</f><v></v>" }, { xml: "<f>A1*3</f><v>3</v>" }]];
  expect(await linesOf(workbookOf([{ rows }]))).toEqual(["1,,3"]);
});

test("a line's number is its row's in the sheet", async () => {
  const rows = rowsOf("", "", ",x,long\nname", ",1,2", "", ",2,3", ",3,oops", ",4,4");
  const refusal = await regress(workbookOf([{ rows }])).catch(({ issue }) => issue);
  expect(refusal).toMatchObject({ code: "notANumber", column: "long name", line: 7 });
});

describe("merged cells", () => {
  const fitted = (lines, merges, formula) =>
    regress(workbookOf([{ rows: rowsOf(...lines), merges }]), { formula, rows: true });
  // y = x, and 10 more in group B.
  const groups = ["A,1,1", ",2,2", ",3,3", "B,1,11", ",2,12"];

  test.for([
    [["g,x,y"], []],
    [["Trial of 2021", "", "g,x,y"], ["A1:C2"]],
    [
      ["g,Measured", ",x,y"],
      ["A1:A2", "B1:C1"],
    ],
    [[",Measured", "g,x,y"], ["B1:C1"]],
    [
      ["Trial", "g,Measured", ",x,y"],
      ["A1:C1", "A2:A3", "B2:C2"],
    ],
    [
      ["g,x,y", ""],
      ["A1:A2", "B1:B2", "C1:C2"],
    ],
    [
      ["g,x,y", ",,(kg)"],
      ["A1:A2", "B1:B2"],
    ],
  ])("give a label to each of its rows, under the header %j", async ([header, merges]) => {
    const top = header.length;
    const labels = [`A${top + 1}:A${top + 3}`, `A${top + 4}:A${top + 5}`];
    const report = await fitted([...header, ...groups], [...merges, ...labels], "y ~ x + g");
    expect(report.summary).toMatchObject({ n: 5, dropped: 0 });
    expect(report.coefficients.map(({ estimate }) => estimate)).toEqual([0, 1, 10]);
    expect(report.reading.renamed).toEqual([]);
  });

  test.for([
    [["Before,,After", "x,y,x,y"], ["A1:B1", "C1:D1"], "`After y` ~ `Before x`"],
    [["2019,,2020", "x,y,x,y"], ["A1:B1", "C1:D1"], "`y 2020` ~ `x 2019`"],
    [["Year,2021", "", "Before,,After", "x,y,x,y"], ["A3:B3", "C3:D3"], "`After y` ~ `Before x`"],
    [["dose,Trial", ",1,2,3"], ["A1:A2", "B1:D1"], "`Trial 3` ~ dose"],
    [["Study", "Before,,After", "x,y,x,y"], ["A1:D1", "A2:B2", "C2:D2"], "`After y` ~ `Before x`"],
  ])("tell the columns of %j apart", async ([header, merges, formula]) => {
    const { rows, reading } = await fitted(
      [...header, "1,5,8,3", "2,7,6,5", "4,6,1,8"],
      merges,
      formula,
    );
    expect(rows).toMatchObject({ predictors: [[1, 2, 4]], observed: [3, 5, 8] });
    expect(reading.renamed).toEqual([]);
  });

  test.for([
    ["a number", ["d,y", "10,1", ",2"], ["A2:A3"], ["d,y", "10,1", "10,2"]],
    ["a hidden value", ["g,y", "A,1", "old,2"], ["A2:A3"], ["g,y", "A,1", "A,2"]],
    ["a first row with a gap", ["g,y", "A,NA", ",2"], ["A2:A3"], ["g,y", "A,NA", "A,2"]],
    ["tall rows", ["x,y", "1,2", "", "3,4"], ["A2:A3", "B2:B3"], ["x,y", "1,2", "", "3,4"]],
    ["wide cells", ["x,,y", "1,,2"], ["A1:B1", "A2:B2"], ["x,,y", "1,,2"]],
    ["a side note", ["x,y", "1,2,Hi", "3,4"], ["C2:E3"], ["x,y,", "1,2,Hi", "3,4,"]],
  ])("are written out for %s", async ([, lines, merges, expected]) => {
    expect(await linesOf(workbookOf([{ rows: rowsOf(...lines), merges }]))).toEqual(expected);
  });
});

describe("the sheet that is read", () => {
  const data = { rows: rowsOf("x,y", "1,3", "2,5", "3,7", "4,9") };
  const other = rowsOf("x,y", ...Array.from({ length: 30 }, (_, i) => `${i},${-i}`));
  const named = (name, ...lines) => ({ name, rows: rowsOf(...lines) });

  test.for([
    [named("Notes", "Hours and scores", "Version,2", "Year,2021"), ["Notes"]],
    [named("Codebook", "No,Name,Meaning", "1,x,hours", "2,y,score"), ["Codebook"]],
    [named("Results", "SUMMARY OUTPUT", "Regression,1,20,20,9", "Residual,2,4,2"), ["Results"]],
    [{ name: "Old", rows: other, state: "hidden" }, undefined],
    [{ name: "Old", rows: other, state: "veryHidden" }, undefined],
    [{ name: "Chart", isChart: true }, undefined],
    [{ name: "Empty" }, undefined],
  ])("is not the one in front: %#", async ([first, passedOver]) => {
    const { reading, coefficients, notices } = await regress(workbookOf([first, data]));
    expect([reading.sheet, coefficients[1].estimate]).toEqual(["Data", 2]);
    expect(notices.find(({ code }) => code === "sheetsPassedOver")?.sheets).toEqual(passedOver);
  });

  test("is the first table, even if a later one is longer", async () => {
    const { reading } = await regress(workbookOf([data, { name: "More", rows: other }]));
    expect(reading.sheet).toBe("Data");
  });

  test("may be mostly text, or have its numbers stored as text", async () => {
    const rows = [["g", "y"], ...["1", "2", "4", "6"].map((y, i) => ["ab"[i % 2], y])];
    const workbook = workbookOf([named("Notes", "Made in,2021"), { rows }]);
    expect((await regress(workbook, { formula: "y ~ g" })).coefficients[1].estimate).toBe(1.5);
  });

  test("may be a hidden one, if it is named", async () => {
    const workbook = workbookOf([{ name: "Old", rows: other, state: "hidden" }, data]);
    expect((await regress(workbook, { sheet: "Old" })).coefficients[1].estimate).toBe(-1);
  });

  test("is named in a refusal, with the others", async () => {
    const workbook = workbookOf([data, named("More", "a,b", "1,2")]);
    await expect(regress(workbook, { formula: "b ~ a" })).rejects.toThrow(/“Data”.*More/);
  });

  test("is named in the printed summary and the worked solution", async () => {
    const workbook = workbookOf([named("Notes", "Read me"), data]);
    for (const steps of [false, true])
      expect(await summarize(workbook, { steps })).toMatch(/“Data” was read.*Notes/s);
  });
});

/** An Excel 95 workbook of one sheet, with two names in a code page above three rows of numbers. */
function excel95(codePage, names) {
  const words = (...values) => values.flatMap((value) => [value & 255, value >> 8]);
  const record = (type, ...bytes) => [...words(type, bytes.length), ...bytes];
  const start = (kind) => record(0x809, ...words(0x500, kind, 0, 0));
  const globals = (offset) => [
    ...start(5),
    ...record(0x42, ...words(codePage)),
    ...record(0x85, ...words(offset, 0, 0), 1, 0x41),
    ...record(0xa),
  ];
  const number = (row, column, value) =>
    record(0x203, ...words(row, column, 0), ...new Uint8Array(Float64Array.of(value).buffer));
  const sheet = [
    ...start(0x10),
    ...names.flatMap((name, column) => record(0x204, ...words(0, column, 0, name.length), ...name)),
    ...[2, 4, 7].flatMap((y, i) => [...number(i + 1, 0, i), ...number(i + 1, 1, y)]),
    ...record(0xa),
  ];
  const file = CFB.utils.cfb_new();
  CFB.utils.cfb_add(file, "/Book", [...globals(globals(0).length), ...sheet]);
  return Uint8Array.from(CFB.write(file, { type: "buffer" }));
}

test.for([
  [
    1251,
    [
      [0xf0, 0xee, 0xf1, 0xf2],
      [0xe2, 0xe5, 0xf1],
    ],
    "вес ~ рост",
  ],
  [
    936,
    [
      [0xc9, 0xed, 0xb8, 0xdf],
      [0xcc, 0xe5, 0xd6, 0xd8],
    ],
    "体重 ~ 身高",
  ],
  [
    1252,
    [
      [0x9c, 0x75, 0x66],
      [0xe9, 0x74, 0xe9],
    ],
    "été ~ œuf",
  ],
])("an Excel 95 workbook in code page %i keeps its names", async ([codePage, names, formula]) => {
  expect((await regress(excel95(codePage, names))).formula).toBe(formula);
});
