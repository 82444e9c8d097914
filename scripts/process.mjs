// Helpers that run programs for the build and the tests. Progress goes to standard error, because
// `npm pack` runs the build and uses standard output for its own result.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const tools = join(root, "node_modules/.bin");

/** @param {string} message */
export function say(message) {
  console.error(`sumsq: ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * Returns the path of the first of these programs that is found on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Runs a program in the project's root and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean}
 */
export function attempt(program, args, env = process.env) {
  return spawnSync(program, args, { cwd: root, env, stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * Runs a program in the project's root, and exits this process if the program fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env) {
  if (!attempt(program, args, env)) fail(`this step failed: ${program} ${args.join(" ")}`);
}

/**
 * Runs a program and returns its standard output. Throws if the program fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string}
 */
export function outputOf(program, args, env = process.env) {
  return execFileSync(program, args, { cwd: root, env, encoding: "utf8", maxBuffer: 2 ** 26 });
}

/**
 * Lists the source and test files, as paths from the project's root.
 * @returns {string[]}
 */
export function projectFiles() {
  return ["core", "wasm", "lib", "cli", "web", "tests"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((path) => `${folder}/${path}`),
    )
    .filter((path) => !/\/(node_modules|generated)\//.test(path));
}
