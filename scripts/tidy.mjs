// Runs clang-tidy with the flags of the WebAssembly build.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { toolchainEnv } from "./install.mjs";
import { outputOf, root, run } from "./process.mjs";

/** @typedef {{ file: string, command: string }} Unit */

const folder = join(root, "build/tidy");

/**
 * Combines each folder's sources into one translation unit. Nearly all of clang-tidy's time goes
 * into library headers, and this way it reads them once per folder.
 * @param {Unit[]} units
 * @returns {Unit[]}
 */
function joinedByFolder(units) {
  /** @type {Map<string, [Unit, ...Unit[]]>} */
  const groups = new Map();
  for (const unit of units) {
    const path = relative(root, unit.file);
    const name = /^(core\/\w+|tests\/core|core|wasm)\//.exec(path)?.[1] ?? path.replace(".cpp", "");
    groups.set(name, [unit, ...(groups.get(name) ?? [])]);
  }
  return [...groups].map(([name, members]) => {
    const [first] = members;
    if (members.length === 1) return first;
    const file = join(folder, `${name.replace("/", "-")}.cpp`);
    const lines = members.map((each) => `#include "${each.file}"  // NOLINT\n`);
    writeFileSync(file, lines.toReversed().join(""));
    // Shadowing warnings are off for the combined file, because the compiler has already checked
    // each source on its own.
    return {
      ...first,
      file,
      command: first.command.replace(` ${first.file}`, ` -Wno-shadow ${file}`),
    };
  });
}

/**
 * Runs clang-tidy on some folders, or on everything if `paths` is empty.
 * @param {string[]} paths The folders to check, such as core/fit.
 */
export function tidy(paths) {
  // clang-tidy treats em++ as a plain clang++, so it must be given the flags that em++ would add.
  // The -Xclang flags are removed, because they name a precompiled header that it does not use.
  const added = outputOf(
    "em++",
    ["--cflags", "-fwasm-exceptions", "-msimd128", "-msse2"],
    toolchainEnv,
  );
  /** @type {Unit[]} */
  const compiled = JSON.parse(readFileSync(join(root, "build/wasm/compile_commands.json"), "utf8"));
  mkdirSync(folder, { recursive: true });
  const units = joinedByFolder(compiled.filter(({ file }) => !file.includes("cmake_pch"))).map(
    (unit) => ({
      ...unit,
      command: unit.command.replace(/ -Xclang \S+/g, "").replace("-msse2", added.trim()),
    }),
  );
  writeFileSync(join(folder, "compile_commands.json"), JSON.stringify(units));
  const patterns = paths.map((path) => path.replaceAll("/", "."));
  run("run-clang-tidy", ["-quiet", "-p", folder, ...patterns], toolchainEnv);
}
