// Checks the layering of the code: each part may import only from lower layers, so there are no
// cycles.
import { readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { root } from "./process.mjs";

/**
 * For each folder, its parts from the lowest layer to the highest. A part is a subfolder, or a file
 * name without its extension. In "a b|c d", b and c may use a but not each other, and d may use all
 * three.
 * @type {Record<string, string>}
 */
const layers = {
  "": "core wasm lib cli|web",
  core: "limits|progress|reading|reason issue|notice numeric text table formula design fit inference diagnostics description|selection study steps printout given check exercise simulation workspace",
  lib: "keys|digest|download|issue numbers maths analysis phrasing languages input|tables glossary|options steps documents given|lesson check exercise session fitting with-data|without-data printing exercises for-command index",
  "lib/languages": "en ru|zh style",
  web: "styles|public|vite ui|engine state|plots panels entries",
  "web/panels":
    "context|maths-font Section|useReply|useSetting issues onDemand|useDelivery figures check|glossary model data|describe|fit|squares|diagnostics|predict|compare|simulate|given steps|exercise export|share exercise-editor shell",
};

/**
 * Stricter rules for some folders. Their files may import only from the same folder and from the
 * paths listed here.
 * @type {Record<string, string[]>}
 */
const onlyUses = {
  "cli/": ["lib/index"],
  "web/ui/": [],
  "web/plots/": ["wasm/", "lib/", "web/ui/"],
};

/**
 * Returns the project files that `file` includes or imports, as paths from the project's root.
 * @param {string} file
 * @returns {string[]}
 */
function usesOf(file) {
  const text = readFileSync(join(root, file), "utf8");
  const included = [...text.matchAll(/^#include "([^"]+)"/gm)].map(([, path = ""]) => path);
  const imported = [...text.matchAll(/(?:from |import\(?)\s*"(\.[^"?]*)/g)];
  return [...included, ...imported.map(([, path = ""]) => normalize(join(dirname(file), path)))];
}

/** @param {string} folder @param {string} path @returns {string | undefined} */
function partOf(folder, path) {
  const prefix = folder && `${folder}/`;
  return path.startsWith(prefix) ? path.slice(prefix.length).split(/[/.]/)[0] : undefined;
}

/** @param {string} file @param {string} used @returns {string | undefined} */
function faultIn(file, used) {
  for (const [folder, order] of Object.entries(layers)) {
    const parts = [partOf(folder, file), partOf(folder, used)];
    if (parts.includes(undefined) || parts[0] === parts[1]) continue;
    const levels = order.split(" ").map((level) => level.split("|"));
    const [own = -1, other = -1] = parts.map((part) =>
      levels.findIndex((level) => level.includes(part ?? "")),
    );
    if (own < 0 || other < 0)
      return `${join(folder, parts[own < 0 ? 0 : 1] ?? "")} needs a place in scripts/layers.mjs`;
    if (other >= own) return `${parts[1]} is not below ${parts[0]}`;
  }
  for (const [path, allowed] of Object.entries(onlyUses)) {
    if (file.startsWith(path) && ![path, ...allowed].some((start) => used.startsWith(start)))
      return `${path} may use only ${[path, ...allowed].join(", ")}`;
  }
  return undefined;
}

/**
 * Returns a message for each include or import that breaks the layering.
 * @param {string[]} files Paths from the project's root.
 * @returns {string[]}
 */
export function layerFaults(files) {
  return files
    .filter((file) => /^(core|wasm|lib|cli|web)\/.*\.([ch]pp|tsx?)$/.test(file))
    .flatMap((file) =>
      usesOf(file).flatMap((used) => {
        const fault = faultIn(file, used);
        return fault ? `${file} uses ${used}: ${fault}` : [];
      }),
    );
}
