// Checks that each part of the code uses only the parts below it, so that none form a cycle.
import { readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { root } from "./process.mjs";

/**
 * Under each folder, its parts from the bottom up: a part may use those before it. A part is a
 * folder, or a file without its ending. Parts that are joined by | must not use each other.
 * @type {Record<string, string>}
 */
const layers = {
  "": "core wasm lib cli|web",
  core: "limits|progress|reading|reason issue|notice numeric text table formula design fit inference diagnostics description|selection study steps printout given check exercise simulation workspace",
  lib: "keys|digest|download|issue numbers maths analysis phrasing languages input|tables options steps documents given|lesson check exercise session fitting with-data|without-data printing exercises for-command index",
  "lib/languages": "en ru|zh style",
  web: "styles|public|vite ui|engine state|plots panels entries",
  "web/panels":
    "context|maths-font Section|useReply|useSetting issues onDemand|useDelivery figures check model data|describe|fit|squares|diagnostics|predict|compare|simulate|given steps|exercise export|share exercise-editor shell",
};

/**
 * Narrower rules: the files under a path may use, outside it, only these.
 * @type {Record<string, string[]>}
 */
const onlyUses = {
  "cli/": ["lib/index"],
  "web/ui/": [],
  "web/plots/": ["wasm/", "lib/", "web/ui/"],
};

/** @param {string} file @returns {string[]} The files that it names, from the project's root. */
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

/** @param {string[]} files From the project's root. @returns {string[]} */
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
