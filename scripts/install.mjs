// Installs the npm packages and the pinned C++ toolchain, each only when it is missing.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { keepLicences } from "./notices.mjs";
import { fail, findProgram, root, run, say, tools } from "./process.mjs";

const cache =
  process.env.SUMSQ_CACHE ?? join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "sumsq");

/**
 * Describes a conda environment. Its folder is named by a hash of its packages, so that all clones
 * and git installs with the same packages share one copy.
 * @param {string} name
 * @param {string[]} packages
 * @returns {{ folder: string, packages: string[] }}
 */
function environment(name, packages) {
  const key = createHash("sha256").update(packages.join(" ")).digest("hex").slice(0, 12);
  return { folder: join(cache, `${name}-${key}`), packages };
}

const compilers = environment("toolchain", [
  "emscripten=4.0.9",
  "clangxx=21.1.8",
  "clang-tools=21.1.8",
  "compiler-rt=21.1.8",
  "cmake=4.4.4",
  "ninja=1.13.2",
  "doctest=2.5.2",
  "eigen=5.0.1",
  "fast_float=8.1.0",
  "libboost-headers=1.91.0",
]);
// Conda's Emscripten depends on a Binaryen that is too old for it, so a newer Binaryen is installed
// in a separate environment.
const optimisers = environment("binaryen", ["binaryen=121"]);
const compilerCache = environment("ccache", ["ccache=4.14"]);

export const toolchain = compilers.folder;
export const binaryen = join(optimisers.folder, "bin");
export const ccache = join(compilerCache.folder, "bin/ccache");

/**
 * The environment for C++ build steps only. It puts the toolchain's own Node on the PATH, and that
 * Node must not run the project's JavaScript.
 */
export const toolchainEnv = {
  ...process.env,
  PATH: `${join(toolchain, "bin")}${delimiter}${process.env.PATH}`,
  EM_BINARYEN_ROOT: optimisers.folder,
  CCACHE_DIR: join(cache, "objects"),
  // Paths are made relative to the project's root, so that clones share their object files.
  CCACHE_BASEDIR: root.replace(/\/$/, ""),
  CCACHE_NOHASHDIR: "true",
  // ccache does not recognise em++ by its name.
  CCACHE_COMPILERTYPE: "clang",
  // The next two settings let ccache work with precompiled headers. CMakeLists.txt writes the
  // checksum files that they rely on.
  CCACHE_SLOPPINESS: "pch_defines,time_macros,include_file_mtime,include_file_ctime",
  CCACHE_PCH_EXTSUM: "true",
};

function checkMachine() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(
      `Node 20.19 or later is needed, not ${process.versions.node}: get it at https://nodejs.org`,
    );
  }
  if (process.platform === "win32") fail("on Windows, build inside WSL: run `wsl --install`");
  const machine = `${process.platform}-${process.arch}`;
  if (!["linux-x64", "darwin-x64", "darwin-arm64"].includes(machine)) {
    fail(
      `conda-forge has no Emscripten for ${machine}: build on x86-64 Linux or on macOS. What the build writes runs anywhere`,
    );
  }
}

function installPackages() {
  const installed = join(root, "node_modules/.package-lock.json");
  const lock = join(root, "package-lock.json");
  // After `npm install --omit=dev`, npm's record looks up to date but the build tools are missing.
  const hasTools = existsSync(join(tools, "vite"));
  const current = existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs;
  // When this script runs as part of `npm install`, the packages are already in place, but npm may
  // not have written its record of them yet.
  const installing = ["install", "ci"].includes(process.env.npm_command ?? "");
  if (hasTools && (current || installing)) return;
  say("installing the npm packages");
  // An outer `npm pack --dry-run` or `npm install --global` passes its flags down through the
  // environment, so they are turned off explicitly.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false", "--global=false"]);
}

/** @param {{ folder: string, packages: string[] }} environment */
function installEnvironment({ folder, packages }) {
  const complete = join(folder, ".complete");
  if (existsSync(complete)) return;
  const conda =
    findProgram(["micromamba", "mamba", "conda"]) ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!conda) {
    fail("a conda client is needed: install micromamba (https://mamba.readthedocs.io) and retry");
  }
  say(`installing the C++ tools in ${folder} (once; about 3 GB in all)`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  const channel = ["--override-channels", "--channel", "conda-forge"];
  run(conda, ["create", "--yes", "--quiet", "--prefix", folder, ...channel, ...packages]);
  keepLicences(folder);
  writeFileSync(complete, "");
}

export function install() {
  checkMachine();
  installPackages();
  installEnvironment(compilers);
  installEnvironment(optimisers);
  installEnvironment(compilerCache);
}
