import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { defineConfig, type Plugin, type UserConfig } from "vite";

// The worker is handed the module's bytes. Emscripten's own link to them would inline them again.
const withoutOwnFetch: Plugin = {
  name: "without-own-fetch",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("generated/core.js") ? code.replaceAll("import.meta.url", "location.href") : null,
};

// Base64 hides the repeats in a module from a server's own compression.
const deflated: Plugin = {
  name: "deflated",
  enforce: "pre",
  load(id) {
    const [file = "", query] = id.split("?");
    if (query !== "deflated") return null;
    return `export default "${deflateSync(readFileSync(file), { level: 9 }).toString("base64")}"`;
  },
};

// A language's messages.ts holds both its notices, which a first result needs, and its refusals,
// which it does not. The bundler never splits a module, so later.ts gets its own copy under another
// id, and tree-shaking leaves in each copy only the sentences that are imported from it.
const refusalsApart: Plugin = {
  name: "refusals-apart",
  enforce: "pre",
  resolveId: (source, importer) =>
    source === "./messages.js" && importer?.endsWith("/later.ts")
      ? importer.replace(/later\.ts$/, "messages.ts?refusals")
      : null,
};

const site: UserConfig = {
  plugins: [refusalsApart],
  // Relative links, so that the site works under any sub-path.
  base: "./",
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: "THIRD-PARTY-NOTICES.txt" },
  },
};

/** One classic script with everything in it, which loads from disk and in any sandbox. */
const script = (entry: string): UserConfig => ({
  publicDir: false,
  plugins: [deflated],
  resolve: { alias: { "./module-file.js": "./module-inline.js" } },
  build: {
    outDir: "../build/scripts",
    emptyOutDir: false,
    // The element says that a browser is too old from within its one script, which must parse.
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
