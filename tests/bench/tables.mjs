// The benchmark's seeded tables.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { read, write } from "@e965/xlsx";
import { seeded } from "../random.mjs";

const spellings = {
  plain: (cells) => cells.join(),
  quoted: (cells) => `"${cells.join('","')}"`,
  "semicolons, decimal commas": (cells) => cells.join(";").replaceAll(".", ","),
};

/** `spread` is how far the predictors differ within a row: a tiny one is ill-conditioned. */
export function tableText({
  rows,
  predictors,
  digits = 6,
  spelling = "plain",
  levels,
  spread = 900,
  least = 100,
}) {
  const random = seeded(1);
  const names = Array.from({ length: predictors }, (_, j) => `x${j}`);
  const lines = [spellings[spelling]([...names, ...(levels ? ["g"] : []), "y"])];
  for (let i = 0; i < rows; i++) {
    const shared = least + (900 - spread) * random();
    const xs = names.map(() => shared + spread * random());
    const y = xs.reduce((a, b) => a + b) / predictors + 50 * random();
    const group = levels ? [`level${Math.floor(levels * random())}`] : [];
    const written = (value) => value.toPrecision(digits);
    lines.push(spellings[spelling]([...xs.map(written), ...group, written(y)]));
  }
  return lines.join("\n");
}

function workbookBytes(shape) {
  const book = read(tableText({ ...shape, spelling: "plain" }), { type: "string", dense: true });
  return write(book, { type: "buffer", bookType: "xlsx", bookSST: true, compression: true });
}

/** The table's path under build/, where it is kept between runs. */
export function tableFile(shape) {
  const folder = join(import.meta.dirname, "../../build/bench");
  const isWorkbook = shape.spelling === "xlsx";
  const name = Object.entries(shape).flat().join("-").replace(/[ ,]+/g, "-");
  const file = join(folder, `${name}.${isWorkbook ? "xlsx" : "csv"}`);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(file))
    writeFileSync(file, isWorkbook ? workbookBytes(shape) : `${tableText(shape)}\n`);
  return file;
}
