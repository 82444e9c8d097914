// Turns the manual in docs/ into the help pages that the site links to, in dist/site/help/.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";
import { root } from "./process.mjs";

const guides = { student: "Students", instructor: "Instructors", programmer: "Programmers" };

const css = `
:root { color-scheme: light dark; --rule: #8885; --shade: #8881 }
body { max-width: 46rem; margin: 0 auto 4rem; padding: 0 1rem; font: 1rem/1.55 system-ui, sans-serif }
nav { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; padding: 0.75rem 0; border-bottom: 1px solid var(--rule) }
nav > :first-child { font-weight: 700 }
h1, h2, h3 { font-family: Charter, Cambria, Georgia, serif; line-height: 1.25 }
h2 { margin-top: 2.25rem }
img { max-width: 100%; border: 1px solid var(--rule); border-radius: 4px }
code { font-size: 0.875em; overflow-wrap: anywhere }
pre { padding: 0.75rem; overflow-x: auto; background: var(--shade); border-radius: 4px }
table { display: block; overflow-x: auto; border-collapse: collapse }
th, td { padding: 0.3rem 0.75rem 0.3rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top }
td code { overflow-wrap: normal }
`;

/**
 * Returns a heading's anchor as GitHub writes it, so that the same links work in both places.
 * @param {string} heading @returns {string}
 */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{Nd} _-]/gu, "")
    .replaceAll(" ", "-");

/** @param {string} path A path or link such as "../CHANGELOG.md#fixed". @returns {string} */
const pageOf = (path) =>
  path.replace(/^(?:\.\.\/|docs\/)?(\w+)\.md/, (_, name) => `${name.toLowerCase()}.html`);

/** @param {string} markdown @returns {string} */
function helpPage(markdown) {
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "link") token.href = pageOf(token.href);
    },
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
    },
  });
  const links = Object.entries(guides).map(
    ([name, title]) => `<a href="${name}.html">${title}</a>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/.exec(markdown)?.[1]} · sumsq</title>
<link rel="stylesheet" href="help.css">
<nav><a href="../">sumsq</a>${links.join("")}</nav>
<main>${marked.parse(markdown)}</main>
</html>
`;
}

function writeHelp() {
  const folder = join(root, "dist/site/help");
  mkdirSync(folder, { recursive: true });
  cpSync(join(root, "docs/images"), join(folder, "images"), { recursive: true });
  cpSync(join(root, "docs/exam.csv"), join(folder, "exam.csv"));
  writeFileSync(join(folder, "help.css"), css);
  const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  for (const path of [...pages.map((name) => `docs/${name}`), "CHANGELOG.md"]) {
    const page = helpPage(readFileSync(join(root, path), "utf8"));
    writeFileSync(join(folder, pageOf(basename(path))), page);
  }
}

writeHelp();
