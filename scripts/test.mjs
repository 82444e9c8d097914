// `npm test [-- FILTER…]`: builds what is needed, and runs the test files whose path contains one
// of the filters, or all of them if there is no filter.
import { join } from "node:path";
import { compile } from "./compile.mjs";
import { buildCore } from "./core.mjs";
import { buildLibrary, buildPages } from "./dist.mjs";
import { install } from "./install.mjs";
import { fail, projectFiles, root, run, say, tools } from "./process.mjs";
import { fetchScormSchemas } from "./scorm-schemas.mjs";

const filters = process.argv.slice(2);
/** @param {RegExp} pattern @returns {string[]} */
const chosen = (pattern) =>
  projectFiles().filter(
    (file) =>
      pattern.test(file) &&
      (filters.length === 0 || filters.some((filter) => file.includes(filter))),
  );
const core = chosen(/^tests\/core\/.*_test\.cpp$/);
const scripts = chosen(/^tests\/.*\.test\.ts$/);
const browser = chosen(/^tests\/browser\/.*\.spec\.ts$/);
if (core.length + scripts.length + browser.length === 0)
  fail(`no test file has ${filters.join(" or ")} in its path`);
const inCore = `--source-file=${core.map((file) => `*${file}`).join()}`;

install();
if (core.length > 0) {
  say("testing the core as WebAssembly");
  compile("wasm", ["core_tests"]);
  run(process.execPath, ["build/wasm/core_tests.cjs", inCore]);
}

if (scripts.length + browser.length > 0) {
  buildCore("release");
  buildLibrary();
  buildPages();
}
if (scripts.length > 0) {
  say("testing the library, the command and the page's state");
  run(join(tools, "vitest"), ["run", "--config", "tests/vitest.config.ts", ...scripts]);
}
if (browser.length > 0) {
  say("testing the page");
  // This module is imported late, because it needs a package that `install` may only just have
  // added.
  const { findChromium, installChromium } = await import("./chromium.mjs");
  fetchScormSchemas();
  const env = { ...process.env, SUMSQ_CHROMIUM: findChromium() ?? installChromium() };
  run(join(tools, "playwright"), ["test", "--config", "tests", ...browser], env);
}

// The native tests need a second build of the core, so a filtered run skips them.
if (filters.length === 0) {
  say("testing the core natively, under ASan and UBSan");
  compile("native", ["core_tests"]);
  run(join(root, "build/native/core_tests"), []);
}
