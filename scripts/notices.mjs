// Collects the licences of third-party code that is compiled into WebAssembly or embedded. Vite
// collects those of the page's npm packages.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { detectorNotice } from "./detector.mjs";
import { fontNotice } from "./font.mjs";

const condaLibraries = {
  eigen: "Eigen, unmodified. Its source is at https://gitlab.com/libeigen/eigen",
  fast_float: "fast_float",
  "libboost-headers": "Boost",
};

const emscriptenParts = {
  LICENSE: "Emscripten",
  "system/lib/libc/musl/COPYRIGHT": "musl",
  "system/lib/libcxx/LICENSE.TXT": "LLVM's libc++, libc++abi, libunwind and compiler-rt",
};

/**
 * Copies the C++ libraries' licences into the toolchain when it is installed. Conda keeps them only
 * in its download cache, which users may clear.
 * @param {string} toolchain
 */
export function keepLicences(toolchain) {
  const records = join(toolchain, "conda-meta");
  for (const file of readdirSync(records).filter((name) => name.endsWith(".json"))) {
    const { name, extracted_package_dir } = JSON.parse(readFileSync(join(records, file), "utf8"));
    if (!(name in condaLibraries)) continue;
    cpSync(join(extracted_package_dir, "info/licenses"), join(toolchain, "licences", name), {
      recursive: true,
    });
  }
}

/**
 * @param {string} toolchain
 * @returns {string}
 */
export function compiledNotices(toolchain) {
  const emscripten = readdirSync(join(toolchain, "lib")).find((name) => /^emscripten/.test(name));
  const files = [
    ...Object.entries(condaLibraries).flatMap(([name, title]) => {
      const folder = join(toolchain, "licences", name);
      return readdirSync(folder).map((file) => ({ title, path: join(folder, file) }));
    }),
    ...Object.entries(emscriptenParts).map(([file, title]) => ({
      title,
      path: join(toolchain, `lib/${emscripten}`, file),
    })),
  ];
  const texts = files.map(({ title, path }) => `\n## ${title}\n\n${readFileSync(path, "utf8")}`);
  return texts.join("") + detectorNotice() + fontNotice();
}
