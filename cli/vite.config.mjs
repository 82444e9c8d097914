// Bundles the library and the command into a few files. They start faster that way, because Node
// takes about a millisecond to load each module.
import { basename, join } from "node:path";

const root = join(import.meta.dirname, "..");
// These generated modules are not bundled. They stay beside the .wasm files, so that a user's own
// bundler can follow their URLs to those files.
const generated = /generated\/(core|chardetng)\.js$/;

/** @type {import("vite").UserConfig} */
export default {
  build: {
    ssr: true,
    target: "node20",
    outDir: "../dist/lib",
    emptyOutDir: false,
    rolldownOptions: {
      input: Object.fromEntries(
        ["cli/sumsq", "lib/index", "wasm/library"].map((name) => [name, join(root, `${name}.ts`)]),
      ),
      external: (id) => generated.test(id),
      makeAbsoluteExternalsRelative: false,
      output: {
        chunkFileNames: "wasm/[name]-[hash].js",
        paths: (id) => (generated.test(id) ? `../wasm/generated/${basename(id)}` : id),
      },
    },
  },
};
