// `npm run lint` checks format, types and clang-tidy. `npm run format` rewrites the format.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../wasm/toolchain/compile.mjs";
import { install, toolchainEnv } from "../wasm/toolchain/install.mjs";
import { root, run, say } from "../wasm/toolchain/process.mjs";

install();
const tools = join(root, "node_modules/.bin");
const listing = ["ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.hpp"];
const cpp = execFileSync("git", listing, { cwd: root, encoding: "utf8" })
  .split("\n")
  .filter((file) => file && existsSync(join(root, file)));

if (process.argv.includes("--write")) {
  run("clang-format", ["-i", ...cpp], toolchainEnv);
  run(join(tools, "biome"), ["check", "--write"]);
} else {
  say("clang-format, Biome and tsc");
  run("clang-format", ["--dry-run", "--Werror", ...cpp], toolchainEnv);
  run(join(tools, "biome"), ["ci", "--error-on-warnings"]);
  compile("wasm", ["declarations"]);
  run(join(tools, "tsc"), []);

  say("clang-tidy (several minutes)");
  // clang-tidy reads em++ as a plain clang++, so it needs the flags that em++ would add.
  const emscripten = execFileSync(
    "em++",
    ["--cflags", "-fwasm-exceptions", "-msimd128", "-msse2"],
    {
      env: toolchainEnv,
      encoding: "utf8",
    },
  );
  const commands = readFileSync(join(root, "build/wasm/compile_commands.json"), "utf8");
  mkdirSync(join(root, "build/tidy"), { recursive: true });
  writeFileSync(
    join(root, "build/tidy/compile_commands.json"),
    commands.replaceAll("-msse2", emscripten.trim()),
  );
  run("run-clang-tidy", ["-quiet", "-p", "build/tidy", ...process.argv.slice(2)], toolchainEnv);
}
