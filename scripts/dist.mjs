// The build steps that write dist/: the library, the command and the pages.
import { appendFileSync, chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCore, generated } from "./core.mjs";
import { install, toolchain } from "./install.mjs";
import { compiledNotices } from "./notices.mjs";
import { root, run, say, tools } from "./process.mjs";
import { writeSingleFiles } from "./single-files.mjs";

const dist = join(root, "dist");
const notices = "THIRD-PARTY-NOTICES.txt";

/** Builds the library and the command into dist/lib. */
export function buildLibrary() {
  rmSync(join(dist, "lib"), { recursive: true, force: true });
  run(join(tools, "tsc"), ["--project", "cli"]);
  run(join(tools, "vite"), ["build", "cli", "--logLevel", "warn"]);
  for (const name of ["core.js", "core.d.ts", "core.wasm", "later.wasm", "chardetng.js"]) {
    cpSync(join(generated, name), join(dist, "lib/wasm/generated", name));
  }
  chmodSync(join(dist, "lib/cli/sumsq.js"), 0o755);
  writeFileSync(join(dist, "lib", notices), `# Licences\n${compiledNotices(toolchain)}`);
}

/** Builds the site, the one-file page and the custom element's script. */
export function buildPages() {
  for (const mode of ["production", "page", "element"]) {
    run(join(tools, "vite"), ["build", "web", "--mode", mode, "--logLevel", "warn"]);
  }
  appendFileSync(
    join(dist, "site", notices),
    `${compiledNotices(toolchain)}\n## sumsq\n\n${readFileSync(join(root, "LICENSE"))}`,
  );
  writeSingleFiles(readFileSync(join(dist, "site", notices), "utf8"));
  // This is not imported, because it needs a package that is missing until `install` has run.
  run(process.execPath, [join(root, "scripts/help.mjs")]);
}

/** Builds everything. It works in a fresh clone, because it installs the tools first. */
export function build() {
  install();
  say("compiling the core to WebAssembly (several minutes the first time)");
  buildCore("release");
  say("building the library, the command and the page");
  buildLibrary();
  buildPages();
}
