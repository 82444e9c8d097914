// Small inputs that would cost without bound.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { regress, summarize } from "sumsq";
import { expect, test } from "vitest";
import { readSheet } from "../../lib/input/workbook.js";
import { rowsOf, workbookOf } from "../workbooks.js";

const table = rowsOf("x,y", "1,2", "2,4", "3,7");

function withRows(rowsXml, parts = {}) {
  const files = unzipSync(workbookOf([{ rows: table }]));
  const change = (name, end, more) => {
    files[name] = strToU8(strFromU8(files[name]).replace(end, more + end));
  };
  change("xl/worksheets/sheet1.xml", "</sheetData>", rowsXml);
  for (const [type, xml] of Object.entries(parts)) {
    const content = `application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml`;
    change(
      "[Content_Types].xml",
      "</Types>",
      `<Override PartName="/xl/${type}.xml" ContentType="${content}"/>`,
    );
    files[`xl/${type}.xml`] = strToU8(xml);
  }
  return zipSync(files);
}

test("a workbook whose shared string expands to gigabytes is refused", async () => {
  const rows = Array.from(
    { length: 3000 },
    (_, i) => `<row r="${i + 5}"><c r="C${i + 5}" t="s"><v>0</v></c></row>`,
  );
  const sharedStrings = `<sst><si><t>${"a".repeat(1e6)}</t></si></sst>`;
  await expect(regress(withRows(rows.join(""), { sharedStrings }))).rejects.toMatchObject({
    code: "workbookTooLarge",
  });
});

test.for(["AC1000000", "XFD1800", "XFD1048576"])(
  "a stray cell at %s costs no rectangle",
  async (place) => {
    const row = place.replace(/\D/g, "");
    const bytes = withRows(
      `<row r="${row}"><c r="${place}" t="inlineStr"><is><t>note</t></is></c></row>`,
    );
    expect(readSheet(bytes, "zip").content.length).toBeLessThan(Number(row) + 100);
    expect((await regress(bytes)).coefficients[1].estimate).toBe(2.5);
  },
);

test("a name or a level of a megabyte is refused, if the model uses it", async () => {
  const long = "a".repeat(1e6);
  const refusal = { issue: { code: "overLimit", limit: "name" } };
  await expect(summarize(`${long},y\n1,2\n2,4\n3,7`, { rows: true })).rejects.toMatchObject(
    refusal,
  );
  const text = `x,g,y\n1,${long},2\n2,b,4\n3,b,7\n4,b,9`;
  await expect(regress(text, { formula: "y ~ g" })).rejects.toMatchObject(refusal);
  expect((await regress(text, { formula: "y ~ x" })).summary.n).toBe(4);
});

test("transforms that would not fit in memory are refused before any is computed", async () => {
  const x = Float64Array.from({ length: 210_000 }, (_, i) => i);
  await expect(
    regress({ x, z: x, y: x }, { formula: "y ~ poly(x, 150) + poly(z, 150)" }),
  ).rejects.toMatchObject({ issue: { limit: "computed" } });
});

test.for(["bootstrap", "residuals", "shuffle", "population"])(
  "%s refuses frequencies that it would have to write out as millions of rows",
  async (simulate) => {
    const data = "x,f,y\n1,4000000,2\n2,4000000,5\n3,4000000,4";
    await expect(regress(data, { frequencies: "f", simulate })).rejects.toMatchObject({
      issue: { fault: "tooFrequent", count: 1e6 },
    });
  },
);
