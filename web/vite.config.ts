import { defineConfig } from "vite";

export default defineConfig({
  // Relative links, so that the site works under any sub-path.
  base: "./",
  worker: { format: "iife" },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: "THIRD-PARTY-NOTICES.txt" },
  },
});
