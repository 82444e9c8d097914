// Resampling beside R's quickest plain loop: node tests/bench/simulation.mjs
import { execFileSync } from "node:child_process";
import { regress } from "../../dist/lib/lib/index.js";
import { findProgram } from "../../scripts/process.mjs";
import { tableText } from "./tables.mjs";

const runs = 3;
const median = (values) => values.toSorted((a, b) => a - b)[runs >> 1];

async function ours(text, simulate, replicates) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await regress(text, { formula: "y ~ .", simulate, replicates });
    times.push((performance.now() - start) / 1000);
  }
  return median(times);
}

function inR(input, replicates) {
  const script = `d <- read.csv(file("stdin")); X <- model.matrix(y ~ ., d); y <- d$y; n <- nrow(d)
    boot <- function() { b <- matrix(0, ${replicates}, ncol(X))
      for (r in seq_len(${replicates})) { i <- sample.int(n, n, TRUE); b[r, ] <- .lm.fit(X[i, ], y[i])$coefficients }
      apply(b, 2, quantile, c(0.025, 0.975)) }
    cat(replicate(${runs}, system.time(boot())[["elapsed"]]))`;
  return median(
    String(execFileSync("Rscript", ["-e", script.replaceAll("\n", ";")], { input }))
      .split(" ")
      .map(Number),
  );
}

console.log("\n| Simulation | Seconds | Native R / ours |\n|---|---|---|");
const large = tableText({ rows: 300, predictors: 3 });
const seconds = await ours(large, "bootstrap", 100_000);
const ratio = findProgram(["Rscript"]) ? (inR(`${large}\n`, 100_000) / seconds).toFixed(1) : "";
console.log(`| 100,000 bootstraps of 300 × 3 | ${seconds.toFixed(2)} | ${ratio} |`);
for (const method of ["shuffle", "bootstrap", "residuals", "population"]) {
  const time = await ours(tableText({ rows: 100, predictors: 1 }), method, 10_000);
  console.log(`| 10,000 of 100 × 1, ${method} | ${time.toFixed(3)} | |`);
}
