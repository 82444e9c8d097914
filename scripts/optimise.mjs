// Splits and optimises the linked core into the two modules that are shipped. core.wasm has all the
// code that a first fit can reach, and later.wasm has the rest. They share one memory and one
// function table.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { binaryen } from "./install.mjs";
import { outputOf, root, run } from "./process.mjs";

// The WebAssembly features that the optimiser may use. Safari 16.4 supports all of them.
const features = [
  "bulk-memory",
  "exception-handling",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
].map((name) => `--enable-${name}`);

const passes = [
  "-O3",
  "--low-memory-unused",
  // Inlining is limited, because a browser switches to a function's optimised code only between
  // calls. A loop body inlined into its long-running caller would stay unoptimised.
  "--one-caller-inline-max-function-size=50",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

// Matches static initialisers, which must stay in core.wasm. Each `Kind` of step registers itself
// at start-up, even though a first fit uses none of them.
const runsAtStartUp = /^(_GLOBAL__|__cxx_global_var_init|_ZN5sumsq4KindC)/;

/** @param {string} module @returns {string[]} */
function functionsIn(module) {
  const lines = outputOf(join(binaryen, "wasm-opt"), [
    module,
    ...features,
    "--print-function-map",
    "--quiet",
  ]);
  return lines
    .trim()
    .split("\n")
    .map((line) => line.slice(line.indexOf(":") + 1));
}

/**
 * Returns a map from each function in the module to the functions that it calls directly.
 * @param {string} module
 * @returns {Map<string, string[]>}
 */
function callsIn(module) {
  const args = [module, ...features, "--print-call-graph", "--quiet"];
  const graph = outputOf(join(binaryen, "wasm-opt"), args);
  const calls = new Map();
  for (const [, caller, called] of graph.matchAll(/"(.+)" -> "(.+)"; \/\/ call/g))
    calls.set(caller, [...(calls.get(caller) ?? []), called]);
  return calls;
}

/** @param {string} name @returns {string} */
const built = (name) => join(root, "build/wasm", name);

/** @returns {string[]} The functions of the core that a first fit cannot reach. */
function laterFunctions() {
  // Private functions may share a name. Binaryen then adds a numeric suffix that differs between
  // modules, so names are compared without it.
  /** @param {string} name @returns {string} */
  const unnumbered = (name) => name.replace(/[._]\d+$/, "");
  const linked = new Set(functionsIn(built("first_fit.wasm")).map(unnumbered));
  const all = functionsIn(built("core.wasm"));
  const isEntryToLater = (/** @type {string} */ name) => name.includes("perform_later");
  const needed = new Set(
    all.filter((name) => linked.has(unnumbered(name)) || runsAtStartUp.test(name)),
  );
  // Everything that a needed function calls is needed too. first_fit.wasm may lack some of those,
  // because the two links may keep different copies of an inline function.
  const calls = callsIn(built("core.wasm"));
  for (const name of needed) {
    for (const called of isEntryToLater(name) ? [] : (calls.get(name) ?? [])) needed.add(called);
  }
  return all.filter((name) => isEntryToLater(name) || !needed.has(name));
}

/** @param {string} destination The folder that gets both modules. */
export function optimise(destination) {
  writeFileSync(built("later.txt"), laterFunctions().join("\n"));

  // The module is split before it is optimised, because optimising would merge functions from the
  // two parts under one name.
  run(join(binaryen, "wasm-split"), [
    built("core.wasm"),
    ...features,
    `--split-funcs=@${built("later.txt")}`,
    "--no-placeholders",
    "--export-prefix=%",
    "--quiet",
    ...["-o1", built("split-core.wasm"), "-o2", built("split-later.wasm")],
  ]);
  for (const name of ["core.wasm", "later.wasm"]) {
    run(join(binaryen, "wasm-opt"), [
      built(`split-${name}`),
      ...features,
      ...passes,
      "-o",
      join(destination, name),
    ]);
  }
}
