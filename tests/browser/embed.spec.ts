import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { dataBox, formulaBox, openTab } from "./fixture.js";
import { policies, test } from "./hosts.js";

const lesson = "#data=x,y%0A1,3%0A2,5%0A3,7%0A4,9";
const result = "predicted y = 1 + 2 × x";
const frame = (src, more = "") =>
  `<iframe src="${src}" width="1100" height="400" title="Lesson" ${more}></iframe>`;
const script = '<script src="/files/sumsq/sumsq-element.js"></script>';
const calculator = (attributes) =>
  `<sumsq-calculator ${attributes}>\n  x,y\n  1,3\n  2,5\n  3,7\n</sumsq-calculator>`;

for (const language of ["en", "ru", "zh"]) {
  test(`a first result in ${language} takes at most 500 KB`, async ({ page, host }) => {
    await page.goto(`${host.site}#lang=${language}`);
    await expect(page.locator(".equation")).toBeVisible();
    const bytes = host.served.reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`${language}: ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThanOrEqual(500_000);
  });
}

for (const file of ["sumsq.html", "sumsq-element.js"]) {
  test(`${file} takes less than 2 MB`, () => {
    const bytes = gzipSync(readFileSync(`dist/${file}`)).length;
    console.log(`${file}: ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThan(2_000_000);
  });
}

test("the site opens from disk", async ({ page }) => {
  await page.goto(pathToFileURL("dist/site/index.html").href + lesson);
  await expect(page.locator(".equation")).toHaveText(result);
});

test("a frame scrolls at a fixed height, and tells its host how tall it is", async ({
  page,
  host,
}) => {
  await host.open(
    `<script>onmessage = ({ data }) => { window.heard = data }</script>${frame(host.site + lesson, 'scrolling="no"')}`,
  );
  const inside = page.frameLocator("iframe");
  await expect(inside.locator(".equation")).toHaveText(result);
  await page.mouse.move(600, 300);
  await page.mouse.wheel(0, 5000);
  await expect(inside.locator(".colophon")).toBeInViewport();
  const { height } = await inside.locator(".sumsq").boundingBox();
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual({ subject: "lti.frameResize", height: Math.ceil(height) });
});

test("in a sandbox, with no storage, clipboard or downloads, text can still be selected", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    document.execCommand = () => false;
  });
  await host.open(frame(host.site + lesson, 'sandbox="allow-scripts"'));
  const inside = page.frameLocator("iframe");
  await expect(inside.locator(".equation")).toHaveText(result);
  await inside.getByText("Export", { exact: true }).click();
  const line = inside.getByRole("group", { name: "R script" });
  for (const action of ["Save", "Copy"]) {
    await line.getByRole("button", { name: action }).click();
    await expect(inside.locator(".menu textarea")).toHaveValue(/lm\(y ~ x/);
  }
});

test("frames on one origin keep their own work, even with the same lesson", async ({
  page,
  host,
}) => {
  await host.open(frame(host.site + lesson).repeat(2));
  const [first, second] = [0, 1].map((i) => page.locator("iframe").nth(i).contentFrame());
  await formulaBox(first).fill("x ~ y");
  await formulaBox(second).fill("y ~ 1");
  await page.reload();
  await expect(formulaBox(first)).toHaveValue("x ~ y");
  await expect(formulaBox(second)).toHaveValue("y ~ 1");
});

for (const [route, policy] of Object.entries(policies)) {
  test(`the ${route} works under its documented policy`, async ({ page, host }) => {
    host.policy = policy;
    if (route === "element") await host.open(script + calculator(""));
    else await page.goto(host.site + (route === "file" ? "sumsq.html" : "") + lesson);
    await expect(page.locator(".equation")).toHaveText(result);
    await expect(page.locator(".identity .model").first()).toHaveCSS("color", "rgb(21, 95, 173)");
    await dataBox(page).fill("x,y\n1,3\n2,5\n3,8\n");
    for (const tab of ["Sums of squares", "Diagnostics", "Predict", "Steps"])
      await openTab(page, tab);
    await expect(page.locator(".short math").first()).toHaveCSS("font-family", /^"sumsq maths"/);
    const fonts = () => [...document.fonts].map(({ status }) => status);
    await expect.poll(() => page.evaluate(fonts)).toEqual(["loaded"]);
    const picker = page.locator("input[type=file]");
    await picker.setInputFiles("tests/reference/workbook.xls");
    await expect(page.getByText("sheet “Exam”")).toBeVisible();
    await picker.setInputFiles({ name: "a.csv", mimeType: "", buffer: Buffer.from("é,y\n1,3\n") });
    await expect(dataBox(page)).toHaveValue("é,y\n1,3\n");
  });
}

test("elements share an engine, and nothing else with each other or their host", async ({
  page,
  host,
}) => {
  await host.open(`<style>html { font-size: 40px } * { color: red; letter-spacing: 5px } p { margin: 9px }</style>
    <script>window.results = []; addEventListener("sumsq-result", ({ target, detail }) => results.push([target.id, detail.coefficients[0].estimate]))</script>
    ${script}<p id="own" class="note">Read this.</p>${calculator('id="a"')}${calculator('id="b" formula="y ~ 1" lang="ru"')}`);
  const [a, b, address] = [page.locator("#a"), page.locator("#b"), page.url()];
  await expect(page.locator(".equation")).toHaveText([result, "прогноз «y» = 5"]);
  await expect(b.getByRole("tab", { selected: true })).toHaveText("Модель");
  expect(page.workers()).toHaveLength(1);
  expect((await page.evaluate(() => window.results)).sort()).toEqual([
    ["a", 1],
    ["b", 5],
  ]);

  await expect(a.locator(".sumsq")).toHaveCSS("font-size", "15px");
  await expect(a.locator(".equation")).toHaveCSS("letter-spacing", "normal");
  await expect(a.locator(".equation")).toHaveCSS("color", "rgb(30, 33, 38)");
  await expect(page.locator("#own")).toHaveCSS("font-size", "40px");

  await formulaBox(a).fill("y ~ 0 + x");
  await page.reload();
  await expect(page.locator(".equation")).toHaveText([
    "predicted y = 2.4286 × x",
    "прогноз «y» = 5",
  ]);
  await b.evaluate((element) => element.setAttribute("formula", "y ~ x"));
  await expect(b.locator(".equation")).toHaveText("прогноз «y» = 1 + 2 × x");
  expect(page.url()).toBe(address);
});

test("an element's data may be indented with tabs", async ({ page, host }) => {
  const table = "\tx\ty\na\t1\t3\nb\t2\t5\nc\t3\t7\n";
  const indented = table.replace(/^(?=.)/gm, "\t\t");
  await host.open(`${script}<sumsq-calculator>\n${indented}\t</sumsq-calculator>`);
  await expect(dataBox(page)).toHaveValue(table);
  await expect(page.locator(".equation")).toHaveText(result);
});

test("typing in an element does not set off the host's shortcuts", async ({ page, host }) => {
  await host.open(
    `<script>onkeydown = () => { document.title = "heard" }</script>${script}${calculator("")}`,
  );
  await formulaBox(page).pressSequentially("y ~ 1");
  await expect(page.locator(".equation")).toHaveText("predicted y = 5");
  await expect(page).toHaveTitle("Week 3");
});

test("what changes the result is said, whichever panels are hidden", async ({ page, host }) => {
  await page.goto(`${host.site}${lesson}%0A5,NA&panels=fit&exclude=2&weights=x&formula=y~x`);
  await expect(page.locator(".results")).toContainText(
    /1 row was left out.*Excluded rows: 2.*weighted by x/,
  );
});

test("the snippets from the Share dialog work as they are", async ({ page, host }) => {
  await page.goto(host.site + lesson);
  await page.getByRole("button", { name: "Share" }).click();
  const snippets = await Promise.all(
    [/^Frame/, /^Element/].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );
  await host.open(snippets.join(""));
  await expect(page.locator(".equation")).toHaveText(result);
  await expect(page.frameLocator("iframe").locator(".equation")).toHaveText(result);
});

test("the element follows a host that turns dark, if it is asked to", async ({ page, host }) => {
  await host.open(script + calculator('theme="host"') + calculator(""));
  const brightness = (index) =>
    page
      .locator(".sumsq")
      .nth(index)
      .evaluate((root) => Number(getComputedStyle(root).backgroundColor.match(/\d+/)[0]));
  await expect(page.locator(".equation")).toHaveCount(2);
  expect(await brightness(0)).toBeGreaterThan(200);
  await page.evaluate(() => Object.assign(document.body.style, { color: "#eee" }));
  await expect.poll(() => brightness(0)).toBeLessThan(60);
  expect(await brightness(1)).toBeGreaterThan(200);
});
