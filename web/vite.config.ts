// Configures the three web builds: the site, the one-file page and the custom element's script.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { defineConfig, type Plugin, type UserConfig } from "vite";

// Removes Emscripten's own URL of the WebAssembly module. The worker is handed the module's bytes,
// and that URL would make the bundler inline a second copy.
const withoutOwnFetch: Plugin = {
  name: "without-own-fetch",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("generated/core.js") ? code.replaceAll("import.meta.url", "location.href") : null,
};

// Imports a `?deflated` file as compressed Base64. It is compressed first, because Base64 hides the
// repeats from a server's own compression.
const deflated: Plugin = {
  name: "deflated",
  enforce: "pre",
  load(id) {
    const [file = "", query] = id.split("?");
    if (query !== "deflated") return null;
    return `export default "${deflateSync(readFileSync(file), { level: 9 }).toString("base64")}"`;
  },
};

const site: UserConfig = {
  // Links are relative, so that the site works under any sub-path.
  base: "./",
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: "THIRD-PARTY-NOTICES.txt" },
  },
};

/**
 * Returns the configuration for one classic script that contains everything, and so loads from disk
 * and in any sandbox.
 */
const script = (entry: string): UserConfig => ({
  publicDir: false,
  plugins: [deflated],
  resolve: { alias: { "./module-file.js": "./module-inline.js" } },
  build: {
    outDir: "../build/scripts",
    emptyOutDir: false,
    // The element's script targets older browsers, because it must parse there in order to say that
    // the browser is too old.
    ...(entry === "element" && { target: ["safari15", "chrome90", "firefox90"] }),
    lib: {
      entry: `entries/${entry}.tsx`,
      formats: ["iife"],
      name: "sumsq",
      fileName: () => `${entry}.js`,
    },
  },
});

export default defineConfig(({ mode }) => ({
  worker: { format: "iife", plugins: () => [withoutOwnFetch] },
  ...(mode === "page" || mode === "element" ? script(mode) : site),
}));
