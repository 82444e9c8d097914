// The library and the command as a few files, since Node takes a millisecond to load each.
import { basename, join } from "node:path";

const root = join(import.meta.dirname, "..");
// These stay beside the .wasm files, whose addresses they give to a user's own bundler.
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
