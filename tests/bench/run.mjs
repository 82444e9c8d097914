// `npm run bench -- WORDS`: the jobs with any of those words in their names, and `page`. By default,
// all. Each time is of a whole process, from its start to the last byte that it prints.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { findProgram } from "../../scripts/process.mjs";
import { jobs, scriptFor } from "./jobs.mjs";
import { reportOnPage } from "./page.mjs";
import { tableFile } from "./tables.mjs";

const here = import.meta.dirname;
const command = join(here, "../../dist/lib/cli/sumsq.js");
const words = process.argv.slice(2);
const isWanted = (name) => words.length === 0 || words.some((word) => name.includes(word));

const [time, rscript] = [findProgram(["gtime", "time"]), findProgram(["Rscript"])];
if (!time || !rscript) throw new Error("The benchmark needs GNU time and R");
if (!existsSync(join(here, "node_modules"))) {
  execFileSync("npm", ["install", "--no-package-lock", "--ignore-scripts"], {
    cwd: here,
    stdio: "inherit",
  });
}

function runOnce(args) {
  const { status, stderr } = spawnSync(time, ["-f", "%e %U %S %M", ...args], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${args.join(" ")}\n${stderr}`);
  const [clock, user, system, kilobytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { clock, cpu: user + system, megabytes: kilobytes / 1024 };
}

/** The median of three runs, unless one is long. */
function measure(...args) {
  const first = runOnce(args);
  if (first.clock > 2) return first;
  return [first, runOnce(args), runOnce(args)].sort((a, b) => a.clock - b.clock)[1];
}

function flagsOf(options) {
  return Object.entries(options).flatMap(([name, value]) => [
    `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
    ...(value === true ? [] : [String(value)]),
  ]);
}

function line(name, job, share) {
  const rows = job.table.rows * share;
  const file = tableFile({ ...job.table, rows });
  const options = {
    ...(job.table.levels && { formula: "y ~ ." }),
    ...job.options,
    ...(job.options?.predict && { predict: file }),
  };
  const contender = (who) =>
    measure(process.execPath, join(here, "contender.mjs"), who, file, JSON.stringify(options));
  const ours = measure(process.execPath, command, file, ...flagsOf(options));
  const shown = ({ clock, cpu, megabytes }) =>
    `${clock.toFixed(2)} (${cpu.toFixed(2)}) s, ${megabytes.toFixed(0)} MB`;
  const ratio = ({ clock, cpu }) =>
    `${(clock / ours.clock).toFixed(1)} (${(cpu / ours.cpu).toFixed(1)})`;
  writeFileSync(`${file}.R`, scriptFor(job, file));
  const r = job.r !== null && measure(rscript, `${file}.R`);
  const peers = (job.peers ?? []).map((peer) => `${peer} ${ratio(contender(peer))}`);
  const cells = [name, rows, shown(ours), shown(contender("sumsq")), r ? shown(r) : ""];
  return `| ${[...cells, r ? ratio(r) : "", peers.join(", ")].join(" | ")} |`;
}

console.log(`Node ${process.version}, ${cpus()[0].model}. By the clock, with CPU time in brackets.

| Job | Rows | Command | Library | R | R / command | Peer / command |
|---|---|---|---|---|---|---|`);
for (const [name, job] of Object.entries(jobs)) {
  for (const share of isWanted(name) ? (job.sizes ?? [0.1, 1]) : [])
    console.log(line(name, job, share));
}
if (isWanted("page")) await reportOnPage(tableFile(jobs.fit.table));
