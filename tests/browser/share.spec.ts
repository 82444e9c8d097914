import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { awkwardNames } from "../samples.js";
import { dataBox, formulaBox, takeWay } from "./fixture.js";
import { test } from "./hosts.js";

const line = "x,y\n1,3\n2,5\n3,7\n4,9\n";
const equation = (page) => page.locator(".equation").first();
const share = (page) => page.getByRole("button", { name: "Share" }).click();
const packed = (fields) => `#v1=${deflateSync(JSON.stringify(fields)).toString("base64url")}`;

async function saveLesson(page, path) {
  await share(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as one file" }).click();
  await (await download).saveAs(path);
  return pathToFileURL(path).href;
}

test("a link gives students what the preview showed, and no more", async ({ page, host }) => {
  await page.goto(host.site);
  await dataBox(page).fill(line);
  await share(page);
  const dialog = page.getByRole("dialog");
  const before = await dialog.getByLabel("Link", { exact: true }).inputValue();
  await dialog.getByRole("checkbox", { name: "Steps" }).uncheck();
  await dialog.getByLabel("Students can change the data").uncheck();
  await page.keyboard.press("Escape");
  await share(page);
  await expect(dataBox(dialog.locator(".preview"))).not.toBeEditable();
  await expect(dialog.getByRole("tab")).toHaveCount(7);
  const link = await dialog.getByLabel("Link", { exact: true }).inputValue();
  expect(link).not.toBe(before);

  await page.goto(link);
  await expect(dialog).toBeHidden();
  await expect(equation(page)).toHaveText("predicted y = 1 + 2 × x");
  await expect(page.getByRole("tab")).toHaveText([
    "Describe",
    "Fit",
    "Sums of squares",
    "Predict",
    "Diagnostics",
    "Compare",
    "Simulate",
  ]);
  await expect(dataBox(page)).not.toBeEditable();
  await expect(page.locator("button.figure")).toHaveCount(0);
  await formulaBox(page).fill("x ~ y");
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(equation(page)).toHaveText("predicted y = 1 + 2 × x");
});

test("a link written by hand opens", async ({ page, host }) => {
  await page.goto(
    `${host.site}#data=x,y%0A1,3%%0A2,5%%0A3,7%&formula=y~1+x&lang=ru#?secret=Ab3dE6gH9k`,
  );
  await expect(equation(page)).toHaveText("прогноз «y» = 1 + 2 × x");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Модель");
});

for (const [fragment, message] of [
  [packed({ data: line }).slice(0, -6), /cut off or damaged/],
  [packed({ data: "1".repeat(9_000_000) }), /larger than 8 MB/],
  ["#v2=abc", /newer version/],
  ["#data=1&panels=<img src=x>", /panels takes one of.*<img src=x>/],
]) {
  test(`a link that cannot be opened says why: ${message.source}`, async ({ page, host }) => {
    await page.goto(host.site + fragment);
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(page.locator(".equation, img")).toHaveCount(0);
  });
}

test("a lesson that is too long for a link points to the file", async ({ page, host }) => {
  const rows = Array.from(
    { length: 8000 },
    (_, i) => `${Math.sin(i).toFixed(9)},${Math.cos(i * i).toFixed(9)}`,
  );
  await page.goto(host.site + packed({ data: rows.join("\n") }));
  await share(page);
  await expect(page.getByText("too large for a link")).toBeVisible();
  await expect(page.getByLabel("Link", { exact: true })).toHaveCount(0);
});

test("the file works offline from disk, keeps text as text, and can be shared again", async ({
  page,
  host,
  context,
}, { outputDir }) => {
  const data = awkwardNames.replace("<img src=x>", "</script><!--<img src=x>$&");
  await page.goto(host.site + packed({ data }));
  const first = await saveLesson(page, `${outputDir}/first.html`);
  await context.setOffline(true);
  await page.goto(first);
  await expect(dataBox(page)).toHaveValue(data);
  await expect(equation(page)).toContainText("</script>");
  await expect(page.locator("img")).toHaveCount(0);

  await dataBox(page).fill(line);
  await page.goto(await saveLesson(page, `${outputDir}/second.html`));
  await expect(equation(page)).toHaveText("predicted y = 1 + 2 × x");
});

test("the command writes a lesson file and a link", async ({ page, host }, info) => {
  const sumsq = (...args) =>
    execFileSync("node", ["dist/lib/cli/sumsq.js", ...args], {
      input: line,
      encoding: "utf8",
      maxBuffer: 1e7,
    });
  const path = info.outputPath("lesson.html");
  writeFileSync(path, sumsq("--lesson", "--panels", "squares", "--notation", "ess-rss"));
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole("tab")).toHaveText(["Sums of squares"]);
  await expect(page.getByRole("tabpanel")).toContainText("RSS");
  await page.goto(sumsq("--link", host.site).trim());
  await expect(equation(page)).toHaveText("predicted y = 1 + 2 × x");
});

async function followLink(page) {
  await share(page);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
}

test("an exercise keeps its level, and a table the problem that was set up", async ({
  page,
  host,
}) => {
  await page.goto(host.site + packed({ given: "n=10, slope=2, se1=1", level: "0.9" }));
  await followLink(page);
  await page.getByText("All results, step by step").click();
  await expect(page.locator(".solution")).toContainText("Lower 90% limit");

  await page.goto("about:blank");
  await page.goto(host.site);
  await page.getByRole("button", { name: "Practice" }).click();
  await page.getByRole("button", { name: "Another problem" }).click();
  await takeWay(page, "Data");
  await followLink(page);
  await expect(dataBox(page)).toBeEditable();
  await page.getByRole("button", { name: "Practice" }).click();
  await expect(page.getByText("Practice problem 2")).toBeVisible();
});

test("in a tall frame that may not download or print, the page says so", async ({ page, host }) => {
  await host.open(
    `<iframe src="${host.site}sumsq.html" sandbox="allow-scripts" width="1240" height="7000"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await share(frame);
  expect((await frame.getByRole("dialog").boundingBox()).y).toBeLessThan(100);
  await frame.getByRole("button", { name: "Save as one file" }).click();
  await expect(frame.getByText("If lesson.html did not download")).toBeVisible();
  await page.keyboard.press("Escape");

  await frame.getByText("Export", { exact: true }).click();
  await frame.getByRole("button", { name: "PNG" }).click();
  await expect(frame.getByRole("img", { name: "Plot", exact: true })).toBeVisible();
  await frame.getByText("Export", { exact: true }).click();

  await frame.getByRole("button", { name: "Practice" }).click();
  await frame.getByRole("button", { name: "Make an exercise" }).click();
  await frame.getByRole("button", { name: "Print with the answer key" }).click();
  await expect(frame.getByText("has blocked printing here")).toBeVisible();
});

test("a saved plot is light in dark mode, and has its legend", async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(
    host.site +
      packed({ data: "x,g,y\n1,clay,2\n2,clay,3\n1,loam,5\n3,loam,9", formula: "y ~ x + g" }),
  );
  await page.getByText("Export", { exact: true }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "SVG" }).click();
  const svg = readFileSync(await (await download).path(), "utf8");
  expect(svg).toMatch(/>clay<.*>loam</);
  expect(svg).toContain('fill="#fff"');
  // The ink of the light theme, and not that of the dark one.
  expect(svg).toContain("rgb(30, 33, 38)");
  expect(svg).not.toContain("rgb(232, 230, 225)");
});

test("a browser that is too old is told the floor, in every route", async ({ page, host }) => {
  await page.addInitScript(() => delete String.prototype.toWellFormed);
  const routes = [
    () => page.goto(host.site),
    () => page.goto(`${host.site}sumsq.html`),
    () =>
      host.open(
        `<script src="${host.site}sumsq-element.js"></script><sumsq-calculator>1,2</sumsq-calculator>`,
      ),
  ];
  for (const open of routes) {
    await open();
    await expect(page.locator("body")).toHaveText(/^This browser is too old.*Safari 16.4$/);
  }
});
