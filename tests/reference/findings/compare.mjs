// Compares the built library with R on random cases. With --keep, rewrites the committed sample.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { regress } from "sumsq";
import { firstOfTextbook, makeCase } from "./cases.mjs";
import { differences } from "./differences.mjs";

const count = 770;
// One of each formula, and those that once found a fault.
const isKept = ({ seed }) =>
  seed < 31 || seed === 517 || (seed >= firstOfTextbook && seed < firstOfTextbook + 10);

const folder = mkdtempSync(join(tmpdir(), "sumsq-"));
const [questions, answers] = [join(folder, "cases.json"), join(folder, "answers.json")];
writeFileSync(
  questions,
  JSON.stringify(Array.from({ length: count }, (_, seed) => makeCase(seed))),
);
execFileSync("Rscript", [join(import.meta.dirname, "answers.R"), questions, answers], {
  stdio: "inherit",
});
const cases = JSON.parse(readFileSync(answers, "utf8"));
rmSync(folder, { recursive: true });

const tally = { figures: 0 };
let failed = 0;
for (const { seed, data, options, expected } of cases) {
  const found = await regress(data, {
    ...options,
    rows: true,
    diagnostics: true,
    newWeight: 1,
  }).then(
    (report) => differences(report, expected, tally),
    (error) => [error.message],
  );
  if (found.length === 0) continue;
  failed++;
  console.log(`case ${seed}, ${options.formula}:\n  ${found.slice(0, 3).join("\n  ")}`);
}
console.log(`${count} cases, ${tally.figures} figures, ${failed} cases that differ`);
if (process.argv.includes("--keep")) {
  const lines = cases.filter(isKept).map((each) => JSON.stringify(each));
  writeFileSync(join(import.meta.dirname, "sample.jsonl"), `${lines.join("\n")}\n`);
}
process.exitCode = failed > 0 ? 1 : 0;
