import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { bin } from "../../package.json";
import { hoursScore } from "../samples.js";

const folder = mkdtempSync(join(tmpdir(), "sumsq-"));
afterAll(() => rmSync(folder, { recursive: true }));

const sumsq = (args, input = hoursScore) =>
  spawnSync(process.execPath, [bin.sumsq, ...args], { input, encoding: "utf8" });

test("prints the summary and the sums of squares", () => {
  const { status, stdout } = sumsq([]);
  expect(status).toBe(0);
  expect(stdout).toContain("316 = 279.23 + 36.77");
});

test("a value may start with a dash, and a flag is never taken for a value", () => {
  const table =
    "-----\n y | Coef. Std. Err. t P>|t|\n-----\n x | 2.5 .5 5.00 0.000\n _cons | 1 2 0.50 0.630";
  expect(JSON.parse(sumsq(["--given", table, "--json"]).stdout).coefficients[1].estimate).toBe(2.5);
  expect(sumsq(["--hypothesis", "-hours = 2"]).status).toBe(0);
  expect(sumsq(["--formula", "--json"]).status).toBe(2);
});

test("a figure of a single column can be checked", () => {
  const { stdout } = sumsq(["--describe", "--check", "median[v]=4", "--json"], "v\n9\n1\n4\n");
  expect(JSON.parse(stdout).check).toMatchObject({ correct: true, value: 4 });
});

test("a question about the time order comes with the flags that answer it", () => {
  const panel = "firm,y\na,1\na,3\na,4\nb,9\nb,7\nb,8\n";
  expect(sumsq(["--formula", "y ~ lag(y)"], panel).stderr).toContain("--panel firm | --panel none");
});

test("stops quietly when its reader has had enough", () => {
  const rows = Array.from({ length: 20_000 }, (_, i) => `${i},${i % 7}`);
  const line = `set -o pipefail; "$0" "$1" --rows | head -n 1`;
  const input = `x,y\n${rows.join("\n")}`;
  expect(
    spawnSync("bash", ["-c", line, process.execPath, bin.sumsq], { input, encoding: "utf8" }),
  ).toMatchObject({ status: 0, stderr: "", stdout: expect.stringMatching(/^.+\n$/) });
});

test("reads a file, and gives JSON", () => {
  writeFileSync(join(folder, "data.csv"), hoursScore);
  const report = JSON.parse(sumsq([join(folder, "data.csv"), "--json", "--rows"], "").stdout);
  expect(report.summary.ssModel).toBe(3630 / 13);
  expect(report.rows.fitted.at(-1)).toBe(92);
});

test.for([
  [["--formula", "score ~ huors"], 1, "huors"],
  [["missing.csv"], 1, "no such file"],
  [["--level", "95"], 2, "0.95"],
  [["--fromula", "y ~ x"], 2, "--fromula"],
  [["a.csv", "b.csv"], 2, "one file"],
])("%j exits with %i and names the cause", ([args, exit, cause]) => {
  expect(sumsq(args)).toMatchObject({
    status: exit,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a column's name cannot steer the terminal", () => {
  expect(sumsq([], "\u001b[2Jx,y\n1,2\n2,5\n3,4\n").stdout).not.toContain("\u001b");
});

test("the packed library and command work outside the checkout, with their types", () => {
  const run = (program, args, cwd = folder) =>
    execFileSync(program, args, { cwd, input: hoursScore, encoding: "utf8" });
  const packed = run(
    "npm",
    ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder],
    ".",
  );
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  run("npm", ["install", "--silent", "--prefer-offline", `./${packed.trim()}`]);
  expect(run(join(folder, "node_modules/.bin/sumsq"), [])).toContain("0.8836");

  const program = `import { regress, type Report } from "sumsq";
    const report: Report = await regress(${JSON.stringify(hoursScore)});
    console.log(report.summary.ssTotal);`;
  writeFileSync(join(folder, "use.ts"), program);
  run(join(process.cwd(), "node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "use.ts"]);
  expect(run(process.execPath, ["use.js"])).toContain("316");
  const notices = readFileSync(
    join(folder, "node_modules/sumsq/dist/lib/THIRD-PARTY-NOTICES.txt"),
    "utf8",
  );
  expect(notices).toContain("Mozilla Public License");
});

test("--steps follows the notation and the language", () => {
  const { stdout } = sumsq(["--steps", "--notation", "ess-rss,a+bx", "--lang", "ru"]);
  expect(stdout).toContain("TSS = ESS + RSS = 279,23 + 36,77");
  expect(sumsq(["--notation", "rss"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("ess-rss"),
  });
  expect(sumsq(["--lang", "zh", "--formula", "score ~ z"]).stderr).toContain("没有名为");
});

test("--check and --given print text, and --practice a worksheet with its key", () => {
  expect(sumsq(["--check", "ssModel=279.2282"]).stdout).toMatch(/66\.615.*The value is 279\.23/s);
  expect(sumsq(["--given", "ssModel=137.5, ssTotal=156", "--steps"]).stdout).toContain(
    "156 − 137.5 = 18.5",
  );
  expect(sumsq("--practice 7 --size 8 --pattern outlier --ask slope".split(" ")).stdout).toMatch(
    /b₁ = ….*Answer key\s+\(1\) Slope, b₁ = −9/s,
  );
});

test.each([
  "--given n=3 --formula y~x",
  "--size 6",
  "--practice 1 --size 4",
  "--practice 1 --ask all",
  "--practice 1 --formula y~x",
  "--qti a.zip",
  "--check 279",
])("%s is wrong usage", (args) => expect(sumsq(args.split(" ")).status).toBe(2));

test("--practice sets a file or standard input as an exercise", () => {
  const file = join(folder, "bank.xml");
  const { stdout } = sumsq([
    "-",
    "--practice",
    "2",
    "--ask",
    "SSR,prediction(0)",
    "--count",
    "2",
    "--moodle",
    file,
    "--json",
  ]);
  expect(JSON.parse(stdout).exercise.questions).toMatchObject([
    { name: "ssModel", answer: 3630 / 13 },
    { answer: 866 / 13 },
  ]);
  expect(readFileSync(file, "utf8").match(/type="cloze"/g)).toHaveLength(2);
});

test("a long problem's solution has every row, and no step that its questions do not need", () => {
  const { stdout } = sumsq("--practice 1 --size 30 --ask f".split(" "));
  expect(stdout).not.toMatch(/⋮|Critical value/);
  expect(stdout).toContain("Mean square error");
});
