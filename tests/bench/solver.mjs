// Times reading and fitting, each shape in a fresh process: node tests/bench/solver.mjs
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { libraryCore } from "../../dist/lib/wasm/library.js";
import { Workspace } from "../../dist/lib/wasm/workspace.js";
import { seeded } from "../random.mjs";

const shapes = [
  { rows: 1_000_000, predictors: 10, digits: 6 },
  { rows: 1_000_000, predictors: 10, digits: 17 },
  { rows: 1_000_000, predictors: 1, digits: 6 },
  { rows: 20_000, predictors: 200, digits: 6 },
];
const runs = 3;

function table({ rows, predictors, digits }) {
  const random = seeded(1);
  const lines = [[...Array.from({ length: predictors }, (_, j) => `x${j}`), "y"].join()];
  for (let i = 0; i < rows; i++) {
    const xs = Array.from({ length: predictors }, () => 100 + 900 * random());
    const y = xs.reduce((a, b) => a + b) / predictors + 50 * random();
    lines.push([...xs, y].map((value) => value.toPrecision(digits)).join());
  }
  return lines.join("\n");
}

function milliseconds(work) {
  const start = performance.now();
  work();
  return Math.round(performance.now() - start);
}

if (process.argv[2]) {
  const workspace = new Workspace(await libraryCore());
  const data = readFileSync(process.argv[2]);
  const read = milliseconds(() => workspace.ask("read", { data }));
  const fit = milliseconds(() => workspace.ask("fit", {}));
  console.log(JSON.stringify({ read, fit }));
} else {
  const folder = mkdtempSync(join(tmpdir(), "sumsq-"));
  const file = join(folder, "data.csv");
  const results = shapes.map((shape) => {
    writeFileSync(file, table(shape));
    const times = Array.from({ length: runs }, () =>
      JSON.parse(execFileSync(process.execPath, [process.argv[1], file])),
    );
    const median = (key) => times.map((time) => time[key]).sort((a, b) => a - b)[runs >> 1];
    return { ...shape, "read, ms": median("read"), "fit, ms": median("fit") };
  });
  rmSync(folder, { recursive: true });
  console.table(results);
}
