// Most phones have no font with a MATH table, without which MathML has no subscripts or roots. This
// cuts STIX Two Math down to the characters of our formulas, as a module that holds its bytes.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./process.mjs";

const home = join(root, "node_modules/@fontsource/stix-two-math");

/** @param {number} first @param {number} last @returns {string} */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

// A browser sets a lone letter in the italics of Unicode's mathematical block.
const characters = [
  range(0x20, 0x7e),
  range(0x1d434, 0x1d467),
  range(0x430, 0x44f),
  "ℎℓ𝛽𝜀𝜃𝜋𝜎𝜒𝜕𝜆𝜌βεθπσχλρЭПОК∂−×·≈≥∑√⋯⋮¯ˆ\u00a0\u202f",
].join("");

/** @param {string} path @returns {number} */
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Writes maths-font.ts, unless it is up to date: every edit to the core comes here. @param {string} folder */
async function writeFont(folder) {
  const source = join(home, "files/stix-two-math-latin-400-normal.woff2");
  const target = join(folder, "maths-font.ts");
  if (changed(target) > Math.max(changed(source), changed(import.meta.filename))) return;
  // @ts-expect-error The package has no types, and is installed only once the build has begun.
  const { default: subset } = await import("subset-font");
  const whole = readFileSync(source);
  const base64 = (await subset(whole, characters, { targetFormat: "woff2" })).toString("base64");
  writeFileSync(target, `export const woff2: string = "${base64}";\n`);
}

/** @returns {string} */
export function fontNotice() {
  return `\n## STIX Two Math, as a subset\n\n${readFileSync(join(home, "LICENSE"), "utf8")}`;
}

if (process.argv[1] === import.meta.filename) await writeFont(process.argv[2] ?? ".");
