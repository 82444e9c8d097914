// `npm run bench`: us and the peers on the same tables, each run in a fresh process.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../../scripts/process.mjs";
import { reportOnPage } from "./page.mjs";
import { tableText } from "./tables.mjs";

const runs = 3;
const rows = 1_000_000;
const nativeR = findProgram(["Rscript"]) ? ["R"] : [];
const shapes = {
  "1M × 10": { rows, predictors: 10, peers: ["udsv + ml-regression", "webR", ...nativeR] },
  "1M × 1": { rows, predictors: 1, peers: ["udsv + simple-statistics"] },
  "100,000 × 10": { rows: rows / 10, predictors: 10 },
  "1M × 10, quoted": { rows, predictors: 10, spelling: "quoted" },
  "1M × 10, semicolons, decimal commas": {
    rows,
    predictors: 10,
    spelling: "semicolons, decimal commas",
  },
  "1M × 10, ill-conditioned, 15 digits": { rows, predictors: 10, digits: 15, spread: 1e-6 },
  "1M × 1 and a 50-level factor": { rows, predictors: 1, levels: 50 },
  "20,000 × 200": { rows: 20_000, predictors: 200 },
};

const here = import.meta.dirname;
if (!existsSync(join(here, "node_modules"))) {
  execFileSync("npm", ["install", "--no-package-lock", "--ignore-scripts"], {
    cwd: here,
    stdio: "inherit",
  });
}

function measure(name, file) {
  const all = Array.from({ length: runs }, () =>
    JSON.parse(execFileSync(process.execPath, [join(here, "contender.mjs"), name, file])),
  );
  const median = (key) => all.map((run) => run[key]).sort((a, b) => a - b)[runs >> 1];
  return { ms: median("ms"), peak: median("peak"), estimates: all[0].estimates };
}

const agree = (ours, theirs) => ours.every((value, i) => Math.abs(theirs[i] / value - 1) < 1e-6);

console.log(`Node ${process.version}, ${cpus()[0].model}. Medians of ${runs}.\n`);
console.log(
  "| Table | Program | Seconds | Time / ours | Peak memory / text |\n|---|---|---|---|---|",
);
const folder = mkdtempSync(join(tmpdir(), "sumsq-"));
const file = join(folder, "data.csv");
try {
  for (const [title, shape] of Object.entries(shapes)) {
    writeFileSync(file, tableText(shape));
    let ours;
    for (const name of ["sumsq", ...(shape.peers ?? [])]) {
      const { ms, peak, estimates } = measure(name, file);
      ours ??= { ms, estimates };
      if (!agree(ours.estimates, estimates)) throw new Error(`${name} disagrees on ${title}`);
      const memory = peak === null ? "" : (peak / statSync(file).size).toFixed(2);
      console.log(
        `| ${title} | ${name} | ${(ms / 1000).toFixed(2)} | ${(ms / ours.ms).toFixed(1)} | ${memory} |`,
      );
    }
  }
  writeFileSync(file, tableText(shapes["1M × 10"]));
  await reportOnPage(file, runs);
} finally {
  rmSync(folder, { recursive: true });
}
await import("./simulation.mjs");
