// `npm run lint [-- quick | tidy [FOLDER…]]` runs the linters, the fastest first. `npm run format`
// runs this script with `--write`, to reformat the sources.
import { join } from "node:path";
import { buildTypes } from "./core.mjs";
import { install, toolchainEnv } from "./install.mjs";
import { layerFaults } from "./layers.mjs";
import { fail, projectFiles, run, say, tools } from "./process.mjs";
import { tidy } from "./tidy.mjs";

const [part = "all", ...folders] = process.argv.slice(2);
if (!["all", "quick", "tidy", "--write"].includes(part)) fail("name a part: quick or tidy");
install();
const files = projectFiles();
const cpp = files.filter((file) => /\.[ch]pp$/.test(file));

if (part === "--write") {
  run("clang-format", ["-i", ...cpp], toolchainEnv);
  run(join(tools, "biome"), ["check", "--write"]);
}
if (part === "all" || part === "quick") {
  say("layers, clang-format, Biome and tsc");
  const faults = layerFaults(files);
  if (faults.length > 0) fail(faults.join("\n"));
  run("clang-format", ["--dry-run", "--Werror", ...cpp], toolchainEnv);
  run(join(tools, "biome"), ["ci", "--error-on-warnings"]);
  buildTypes();
  run(join(tools, "tsc"), []);
}
if (part === "all" || part === "tidy") {
  say("clang-tidy (several minutes)");
  buildTypes();
  tidy(folders);
}
