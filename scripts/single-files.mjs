// Writes the two builds that are one self-contained file each: the page, and the custom element's
// script.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./process.mjs";

/** @param {string} path @returns {string} */
const read = (path) => readFileSync(join(root, path), "utf8");

/** @param {string} path @returns {string} */
function scriptIn(path) {
  // Non-ASCII characters are escaped, because a host may serve the script with any encoding. The
  // start of a closing script tag or an HTML comment is escaped too, because HTML acts on those
  // even inside a JavaScript string.
  return read(path)
    .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/<(?=\/script|!--)/gi, "\\x3c");
}

/** @returns {string} */
const browserCheck = () => scriptIn("web/public/floor.js");

/** @param {string} notices @returns {string} */
function page(notices) {
  const icon = `data:image/svg+xml,${encodeURIComponent(read("web/icon.svg"))}`;
  const body = [
    '<script type="application/json" id="sumsq-lesson"></script>',
    `<script type="text/plain" id="sumsq-licences">${notices}</script>`,
    `<script>${browserCheck()}</script>`,
    `<script>${scriptIn("build/scripts/page.js")}</script>`,
  ];
  return read("web/index.html")
    .replace(/\s*(<script.*<\/script>|<link rel="preload".*)/g, "")
    .replace("./icon.svg", icon)
    .replace("</body>", () => `${body.join("\n")}\n</body>`);
}

/**
 * Writes both single-file builds to dist/, with copies in dist/site so that anyone who hosts the
 * site also hosts them.
 * @param {string} notices
 */
export function writeSingleFiles(notices) {
  const files = {
    "sumsq.html": page(notices),
    "sumsq-element.js": `${browserCheck()}if(!self.sumsqTooOld){${scriptIn("build/scripts/element.js")}\n}\n/*!\n${notices.replaceAll("*/", "* /")}\n*/\n`,
  };
  for (const [name, text] of Object.entries(files)) {
    for (const folder of ["dist", "dist/site"]) writeFileSync(join(root, folder, name), text);
  }
}
