// Configures and runs CMake. The WebAssembly and native builds each have a folder under build/.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ccache, toolchain, toolchainEnv } from "./install.mjs";
import { root, run } from "./process.mjs";

/**
 * @param {"wasm" | "native"} flavour `native` is built with ASan and UBSan.
 * @param {string[]} targets
 */
export function compile(flavour, targets) {
  const folder = join(root, "build", flavour);
  const settings = join(folder, "CMakeCache.txt");
  const configured =
    existsSync(join(folder, "build.ninja")) &&
    [toolchain, ccache].every((tool) => readFileSync(settings, "utf8").includes(tool));
  if (!configured) {
    rmSync(folder, { recursive: true, force: true });
    const options = [
      ...["-S", ".", "-B", folder, "-G", "Ninja"],
      `-DSUMSQ_TOOLCHAIN=${toolchain}`,
      `-DCMAKE_CXX_COMPILER_LAUNCHER=${ccache}`,
    ];
    if (flavour === "wasm") run("emcmake", ["cmake", ...options], toolchainEnv);
    else run("cmake", [...options, "-DCMAKE_CXX_COMPILER=clang++"], toolchainEnv);
  }
  const jobs = String(availableParallelism());
  run("cmake", ["--build", folder, "--parallel", jobs, "--target", ...targets], toolchainEnv);
}
