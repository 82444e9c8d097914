import { expect, test } from "vitest";
import { rScript } from "../../web/report/documents/r-script.js";
import { solutionDocument } from "../../web/report/documents/solution.js";
import { clipboardTable, rowsCsv } from "../../web/report/documents/spreadsheet.js";
import { coefficientSheet } from "../../web/report/sheets.js";
import { awkwardNames, hoursScore } from "../samples.js";
import { fitted, solve, workspace } from "./fitted.js";

function written(format) {
  const setting = fitted(awkwardNames);
  return solutionDocument(format, solve(setting), setting);
}

test("names stay text in HTML", () => {
  expect(written("html")).not.toMatch(/<img|<script/);
  expect(written("html")).toContain("&#60;img src=x&#62;");
});

test("names stay text in Markdown", () => {
  expect(written("markdown")).toContain("\\<img src=x\\>");
  expect(written("markdown")).not.toMatch(/(?<!\\)<img|a_b/);
});

test("names stay text in LaTeX", () => {
  expect(written("latex")).toContain("a\\_b\\$\\%");
  expect(written("latex")).not.toMatch(/a_b|<img/);
});

test("names stay text in a spreadsheet, and numbers stay numbers", () => {
  const { report, style } = fitted(awkwardNames);
  const csv = rowsCsv(report, workspace.ask("rows", { first: 0, count: 9 }), style);
  expect(csv).toContain(`Row,<img src=x>,'=1+1,a_b$%,""");q(""",fitted`);
  const { text, html } = clipboardTable(coefficientSheet(report, style), style);
  expect(text).toContain("\n'=1+1\t");
  expect(html).not.toMatch(/<img|>=1/);
  expect(text).not.toMatch(/[−×]/);
});

test("a Russian CSV has semicolons and decimal commas", () => {
  const { report, style } = fitted(hoursScore, {}, { language: "ru" });
  const csv = rowsCsv(report, workspace.ask("rows", { first: 0, count: 9 }), style);
  expect(csv).toContain(`\r\n1;1;68;${String(932 / 13).replace(".", ",")};`);
});

test("the R script quotes names, and leaves out what the fit left out", () => {
  const request = { formula: "t°C ~ log(`a\\`b`) - 1", excluded: [2] };
  const { report } = fitted("a`b,note,t°C\n1,u,2\n2,v,NA\n3,w,5\n4,x,4\n", request);
  const script = rScript(report, workspace.ask("outline", request), workspace.ask("reproduction"));
  expect(script).toContain("`t°C` = c(2, NA, 5, 4),\n  `a\\`b` = c(1, 2, 3, 4)");
  expect(script).toContain("data[-c(2), , drop = FALSE]");
  expect(script).toContain("lm(`t°C` ~ 0 + log(`a\\`b`), data = data)");
});
