import { spawnSync } from "node:child_process";
import { gzipSync, zipSync } from "fflate";
import { regress } from "sumsq";
import { expect, test } from "vitest";
import { bin } from "../../package.json";

const bytes = (text) => Buffer.from(text, "latin1");
const zipOf = (name, text = "") => zipSync({ [name]: bytes(text) }, { level: 0 });

test.for([
  ["Stata", bytes("<stata_dta><header><release>118</release>")],
  ["Stata", bytes("\x72\x02\x01\0\x0c\0\x22\x02")],
  ["SPSS", bytes("$FL2@(#) IBM SPSS STATISTICS")],
  [".RData", bytes("RDX3\nX\n\0\0\0\x03")],
  [".rds", bytes("X\n\0\0\0\x03\0\x04")],
  [".rds", gzipSync(bytes("X\n\0\0\0\x03\0\x04"))],
  ["SAS", bytes(`${"\0".repeat(12)}\xc2\xea\x81\x60`)],
  [".ods", zipOf("mimetype", "application/vnd.oasis.opendocument.spreadsheet")],
  ["Numbers", zipOf("Index/Document.iwa")],
  ["Word", zipOf("word/document.xml")],
  ["archive", zipOf("data.csv", "x,y\n1,2\n")],
  ["PDF", bytes("%PDF-1.7\n1 0 obj")],
  ["image", bytes("\x89PNG\r\n\x1a\n")],
  ["image", bytes("\xff\xd8\xff\xe0\0\x10JFIF")],
  ["cannot be read as a workbook or as text", bytes("\x7fELF\x02\x01\x01\0\0\x03")],
])("a file is refused as %s, with the way to CSV", async ([name, file]) => {
  const { code, message } = await regress(file).catch((error) => error);
  expect(code).toBe("unreadFormat");
  expect(message).toContain(name);
  for (const lang of ["en", "ru", "zh"])
    await expect(regress(file, { lang })).rejects.toThrow("CSV");
});

test.for(["PK,y", "PAR1,y", "BZh,y", "X,y", "%FF%FE,y", "RIFF,WEBP", "x,ftyphei"])(
  "text that starts with %s is text",
  async (header) => {
    const { coefficients } = await regress(bytes(`${header}\n1,3\n2,5\n3,7\n`));
    expect(coefficients[1].estimate).toBe(2);
  },
);

test("the limits on size and rows are refusals", async () => {
  expect(await regress(new Uint8Array(2 ** 28 + 1)).catch(({ issue }) => issue.limit)).toBe(
    "megabytes",
  );
  expect(await regress("1,2\n".repeat(5_000_001)).catch(({ issue }) => issue.limit)).toBe("rows");
});

test("the command asks about an ambiguous number, and takes the answer", () => {
  const input = "x;y\n1;1,250\n2;2,250\n";
  const run = (...args) =>
    spawnSync(process.execPath, [bin.sumsq, "--json", ...args], { input, encoding: "utf8" });
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringMatching(/1,250.*--decimal/s) });
  expect(JSON.parse(run("--decimal", "point").stdout).coefficients[1].estimate).toBe(1000);
  expect(JSON.parse(run("--decimal", "comma").stdout).coefficients[1].estimate).toBe(1);
});
