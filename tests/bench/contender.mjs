// One program's run, from a file to its fit: node contender.mjs NAME FILE OPTIONS. The last column
// is the response. Only sumsq reads the options, which are the command's in JSON.
import { readFileSync } from "node:fs";

async function typedRows(file) {
  const { inferSchema, initParser } = await import("udsv");
  const text = readFileSync(file, "utf8");
  return initParser(inferSchema(text)).typedArrs(text);
}

const contenders = {
  async sumsq(file, { predict, practice, json: _, ...options }) {
    const { exercises, regress } = await import("../../dist/lib/lib/index.js");
    if (practice) {
      const variants = await exercises({ data: readFileSync(file), seed: practice, ...options });
      return variants.map(({ questions }) => questions[0].answer);
    }
    const report = await regress(readFileSync(file), {
      ...options,
      ...(predict && { predict: readFileSync(predict) }),
    });
    return report.coefficients.map(({ estimate }) => estimate);
  },
  async "udsv + ml-regression"(file) {
    const { default: Regression } = await import("ml-regression-multivariate-linear");
    const rows = await typedRows(file);
    const ys = rows.map((row) => [row.pop()]);
    return new Regression(rows, ys).weights.flat();
  },
  async "udsv + simple-statistics"(file) {
    const { linearRegression } = await import("simple-statistics");
    return Object.values(linearRegression(await typedRows(file)));
  },
  async webR(file) {
    const r = new (await import("webr")).WebR();
    await r.init();
    await r.FS.writeFile("/tmp/data.csv", readFileSync(file));
    const fit = 'summary(lm(y ~ ., read.csv("/tmp/data.csv")))';
    return r.evalRRaw(`unname(${fit}$coefficients[, 1])`, "number[]");
  },
};

const [name, file, options] = process.argv.slice(2);
const estimates = await contenders[name](file, JSON.parse(options));
// A run that has failed may well be quick.
process.exit(estimates.some(Number.isFinite) ? 0 : 1);
