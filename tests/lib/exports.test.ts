import { expect, test } from "vitest";
import { solutionDocument } from "../../lib/documents/formats.js";
import { rScript } from "../../lib/documents/r-script.js";
import { clipboardTable, rowsCsv } from "../../lib/documents/spreadsheet.js";
import { coefficientSheet } from "../../lib/tables/fit.js";
import { awkwardNames, hoursScore } from "../samples.js";
import { fitted, solve, workspace } from "./fitted.js";

const all = { first: 0, count: 9 };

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
  const csv = rowsCsv(
    report,
    workspace.ask("columns"),
    workspace.ask("rows", all),
    workspace.ask("influence", all).rows,
    style,
  );
  expect(csv).toContain(`Row,<img src=x>,'=1+1,a_b$%,""");q(""",fitted`);
  const { text, html } = clipboardTable(coefficientSheet(report, style), style);
  expect(text).toContain("\n'=1+1\t");
  expect(html).not.toMatch(/<img|>=1/);
  expect(text).not.toMatch(/[−×]/);
});

test("a Russian CSV has semicolons and decimal commas", () => {
  const { report, style } = fitted(hoursScore, {}, { language: "ru" });
  const csv = rowsCsv(
    report,
    workspace.ask("columns"),
    workspace.ask("rows", all),
    workspace.ask("influence", all).rows,
    style,
  );
  expect(csv).toContain(`\r\n1;1;68;${String(932 / 13).replace(".", ",")};`);
});

test("the R script quotes names, and leaves out what the fit left out", () => {
  const request = { formula: "t°C ~ log(`a\\`b`) - 1", excluded: [2] };
  const { report } = fitted("a`b,note,t°C\n1,u,2\n2,v,NA\n3,w,5\n4,x,4\n", request);
  const script = rScript(report, workspace.ask("reproduction"));
  expect(script).toContain("`t°C` = c(2, NA, 5, 4),\n  `a\\`b` = c(1, 2, 3, 4)");
  expect(script).toContain("data[-c(2), , drop = FALSE]");
  expect(script).toContain("lm(`t°C` ~ 0 + log(`a\\`b`), data = data)");
});

test("the R script keeps levels, baselines, weights and robust errors", () => {
  const request = {
    formula: "y ~ g + factor(k)",
    weights: { by: "w", frequencies: false },
    baselines: [
      { variable: "g", level: "b" },
      { variable: "k", level: "10" },
    ],
    robust: "hc1",
  };
  const { report } = fitted(
    'g,k,w,y\n"a"")",2,1,2\nb,10,2,3\nb,2,1,5\n"a"")",10,3,4\nb,2,1,9\n',
    request,
  );
  const script = rScript(report, workspace.ask("reproduction"));
  expect(script).toContain('levels = c("b", "a\\")")');
  expect(script).toContain(
    'weights = w, contrasts = list("factor(k)" = contr.treatment(c("2", "10"), base = 2))',
  );
  expect(script).toContain('vcovHC(fit, "HC1")');
});

test("the rows' CSV has the table's own columns, with dates as dates", () => {
  const text =
    "id,day,dose,y\n007,14/03/2021,5 mg,2\n010,15/03/2021 06:30,7 mg,3\n120,18/03/2021,9 mg,7";
  const { report, style } = fitted(text, { formula: "log(y) ~ day", excluded: [1] });
  const [rows, influence] = [workspace.ask("rows", all), workspace.ask("influence", all).rows];
  const lines = rowsCsv(report, workspace.ask("columns"), rows, influence, style).split("\r\n");
  expect(lines[0]).toContain("Row,id,day,dose,y,log(y),fitted");
  expect(lines[1]).toContain("2,010,2021-03-15 06:30:00,7 mg,3,1.0986");
  expect(lines[2]).toContain("3,120,2021-03-18,9 mg,7,1.9459");
});

test("the R script renames a column that R would take for something else", () => {
  const request = { formula: "`(weights)` ~ `...` + `log(z)` + log(z) + poly(T, 1, raw = T)" };
  const { report } = fitted("...,log(z),z,T,(weights)\n1,2,3,4,5\n2,1,5,3,7\n4,4,1,1,9", request);
  expect(rScript(report, workspace.ask("reproduction"))).toContain(
    "lm(column5_weights ~ column1_ + column2_logz + log(z) + poly(T, 1, raw = TRUE), data",
  );
});
