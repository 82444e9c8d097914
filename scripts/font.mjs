// Subsets the font STIX Two Math to the characters in our formulas, and writes it as a module. Most
// phones have no font with a MATH table, and without one MathML cannot lay out subscripts or roots.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./process.mjs";

const home = join(root, "node_modules/@fontsource/stix-two-math");

/** @param {number} first @param {number} last @returns {string} */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

// The characters to keep. They include Unicode's mathematical italic letters, which browsers
// substitute for single-letter variables in MathML.
const characters = [
  range(0x20, 0x7e),
  range(0x1d434, 0x1d467),
  range(0x430, 0x44f),
  "ℎℓ𝛼𝛽𝜀𝜃𝜋𝜎𝜒𝜕𝜆𝜌αβεθπσχλρЭПОК∂−×·≈≥∑√⋯⋮¯ˆ\u00a0\u202f",
].join("");

/** @param {string} path @returns {number} */
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Writes maths-font.ts. It does nothing if the file is up to date, because it runs after every edit
 * to the core.
 * @param {string} folder
 */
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
