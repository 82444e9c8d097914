// `npm run dev`: serves the page from its sources, and rebuilds the core after each C++ edit.
import { spawn } from "node:child_process";
import { readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { buildCore } from "./core.mjs";
import { install } from "./install.mjs";
import { attempt, root, say, tools } from "./process.mjs";

// The rebuild waits this long after a change, because an editor may write a file several times in
// one save.
const settlingMilliseconds = 200;

install();
buildCore("development");

if (!process.argv.includes("--once")) {
  const server = spawn(join(tools, "vite"), ["web", ...process.argv.slice(2)], {
    cwd: root,
    stdio: "inherit",
  });
  server.on("exit", (code) => process.exit(code));
  // The rebuild runs in a child process, so that a compile error does not stop the watcher.
  const relink = () => {
    if (attempt(process.execPath, [import.meta.filename, "--once"])) say("the core is linked");
  };
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  for (const folder of ["core", "wasm"]) {
    // Each folder is watched separately, because a recursive watch loses track of a file that an
    // editor saves by renaming.
    const entries = readdirSync(join(root, folder), { recursive: true, withFileTypes: true });
    const inner = entries
      .filter((entry) => entry.isDirectory())
      .map((entry) => join(entry.parentPath, entry.name));
    for (const path of [join(root, folder), ...inner]) {
      watch(path, (_, name) => {
        if (!/\.[ch]pp$/.test(name ?? "")) return;
        clearTimeout(timer);
        timer = setTimeout(relink, settlingMilliseconds);
      });
    }
  }
}
