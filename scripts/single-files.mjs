// The two builds that are one file each: the page, and the element's script.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./process.mjs";

/** @param {string} path @returns {string} */
const read = (path) => readFileSync(join(root, path), "utf8");

/** @param {string} path @returns {string} */
function scriptIn(path) {
  // A host may serve a script in any encoding, and HTML ends one at these marks wherever they are.
  return read(path)
    .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/<(?=\/script|!--)/gi, "\\x3c");
}

/** @returns {string} */
const floor = () => scriptIn("web/public/floor.js");

/** @param {string} notices @returns {string} */
function page(notices) {
  const icon = `data:image/svg+xml,${encodeURIComponent(read("web/icon.svg"))}`;
  const body = [
    '<script type="application/json" id="sumsq-lesson"></script>',
    `<script type="text/plain" id="sumsq-licences">${notices}</script>`,
    `<script>${floor()}</script>`,
    `<script>${scriptIn("build/scripts/page.js")}</script>`,
  ];
  return read("web/index.html")
    .replace(/\s*(<script.*<\/script>|<link rel="preload".*)/g, "")
    .replace("./icon.svg", icon)
    .replace("</body>", () => `${body.join("\n")}\n</body>`);
}

/** The site gets copies, so that hosting it hosts all three. @param {string} notices */
export function writeSingleFiles(notices) {
  const files = {
    "sumsq.html": page(notices),
    "sumsq-element.js": `${floor()}if(!self.sumsqTooOld){${scriptIn("build/scripts/element.js")}\n}\n/*!\n${notices.replaceAll("*/", "* /")}\n*/\n`,
  };
  for (const [name, text] of Object.entries(files)) {
    for (const folder of ["dist", "dist/site"]) writeFileSync(join(root, folder, name), text);
  }
}
