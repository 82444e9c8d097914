// The guides must show what the product really prints, and the manual's links must lead somewhere.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { bin } from "../../package.json";

const guides = ["student", "instructor", "programmer"]
  .map((name) => readFileSync(`docs/${name}.md`, "utf8"))
  .join("\n");
const blocks = (language) =>
  [...guides.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)\n\`\`\``, "gms"))].map(
    ([, text]) => text,
  );
const node = (...args) => execFileSync(process.execPath, args, { cwd: "docs", encoding: "utf8" });

test("each command in the guides prints the lines that are shown under it", () => {
  expect(blocks("console")).toHaveLength(2);
  for (const block of blocks("console")) {
    const [command, ...lines] = block.split("\n");
    const args = command.match(/"[^"]*"|\S+/g).map((arg) => arg.replaceAll('"', ""));
    const output = node(resolve(bin.sumsq), ...args.slice(2));
    for (const part of lines.join("\n").split("…")) expect(output).toContain(part.trim());
  }
});

test("each program in the guides prints what its comments say", () => {
  expect(blocks("js")).toHaveLength(2);
  for (const block of blocks("js")) {
    const said = [...block.matchAll(/; \/\/ (.*)/g)].map(([, text]) => `${text}\n`).join("");
    // Node would colour the numbers if the terminal's settings reached it.
    const plain =
      "console.log = (...values) => process.stdout.write(values.map(String).join(' ') + '\\n');";
    expect(node("--input-type=module", "--eval", plain + block)).toBe(said);
  }
});

test("every link and picture in the help pages exists", () => {
  const folder = "dist/site/help";
  const pages = readdirSync(folder).filter((name) => name.endsWith(".html"));
  expect(pages).toContain("student.html");
  const broken = pages.flatMap((page) =>
    [...readFileSync(join(folder, page), "utf8").matchAll(/(?:href|src)="(?!https?:)([^"]*)"/g)]
      .map(([, link]) => link)
      .filter((link) => {
        const [file, anchor] = link.split("#");
        const path = join(folder, file || page);
        return (
          !existsSync(path) || (anchor && !readFileSync(path, "utf8").includes(`id="${anchor}"`))
        );
      })
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
