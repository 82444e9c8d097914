import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startCore, Workspace } from "../../wasm/workspace.js";
import { CalculatorSession } from "../../web/engine/calculator-session.js";
import { Engine } from "../../web/engine/engine.js";
import { createService } from "../../web/engine/service.js";

const tables = [
  "g;day;w;x;y\na;2021-03-14;1;1,5;2\nb;2021-03-15;2;2;5\na;2021-03-19;1;4;4\nb;2021-04-01;3;7;NA\na;2021-04-02;1;8;9\nb;2021-04-09;1;9;7",
  "x <- c(1, 2, 4, 7); w <- 1:4\ny <- c(2, 4, 8, 14)",
  "x,y\n1,2\n3",
];
const formulas = [
  "y ~ x",
  "log(y) ~ g * poly(x, 2)",
  "y ~ day + I(2 * day)",
  "y ~ factor(w)",
  "y ~ z",
];

test("a first fit of any kind needs nothing from the later module", async () => {
  const session = new CalculatorSession(
    new Workspace(await startCore(readFileSync("wasm/generated/core.wasm"))),
  );
  const outcomes = tables.flatMap((text) => {
    session.read({ content: text, reading: {} });
    return formulas.map((formula) => {
      const request = {
        formula,
        excluded: [3],
        robust: "hc3",
        weights: { by: "w", frequencies: false },
      };
      session.survey({ request, policy: "keepIfSuited", basis: { text: tables[0], reading: {} } });
      return Object.keys(session.fit({ request, standing: [] }))[0];
    });
  });
  expect(new Set(outcomes)).toEqual(new Set(["value", "issue"]));
  expect(() => session.ask({ question: { name: "solve", request: { text: "n=6" } } })).toThrow(
    WebAssembly.RuntimeError,
  );
});

test("a job that calls into the later module by mistake is done again with it", async () => {
  const engine = new Engine({
    moduleBytes: async (part) =>
      readFileSync(`wasm/generated/${part === "first" ? "core" : "later"}.wasm`),
    wait: () => new Promise(() => {}),
    spawn: () => ({ service: createService(() => {}), terminate() {} }),
  });
  const question = { name: "solve", request: { text: "ssModel=3, ssTotal=4" } };
  const job = { session: engine.openSession(), source: null, name: "ask", input: { question } };
  for (const { value } of await Promise.all([engine.run(job), engine.run(job)]))
    expect(value.values.find(({ name }) => name === "rSquared").quantity.value).toBe(0.75);
});
