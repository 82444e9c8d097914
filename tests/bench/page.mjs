// The page in Chromium: opening it, clicking, dragging a point, and opening a large file.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.mjs";
import { clickTimes } from "./clicks.mjs";
import { tableText } from "./tables.mjs";

const runs = 3;
const roots = {
  site: join(import.meta.dirname, "../../dist/site"),
  webr: join(import.meta.dirname, "node_modules/webr/dist"),
};
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const webrPage = `<script type="module">
  import { WebR } from "/webr/webr.js";
  const r = new WebR({ baseUrl: location.origin + "/webr/" });
  await r.init();
  const slope = await r.evalRNumber("coef(summary(lm(c(68, 77, 81, 82, 88, 90) ~ c(1, 2, 2, 3, 4, 5))))[2]");
  document.body.innerHTML = '<p class="equation">' + slope;
</script>`;

function serve({ url }, response) {
  const [, root, ...path] = normalize(url).split("/");
  if (url === "/webr.html") return response.setHeader("content-type", "text/html").end(webrPage);
  const file = roots[root] && join(roots[root], ...path);
  if (!file || !existsSync(file)) return response.writeHead(404).end();
  response.setHeader("content-type", types[extname(file)] ?? "application/octet-stream");
  response.end(readFileSync(file));
}

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Each in a fresh browser, so that nothing is cached or compiled. */
async function inPage(url, work) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1100 } });
    // A page that has failed may well be quick.
    page.on("pageerror", (error) => {
      throw error;
    });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(() => {
      window.firstResult = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(".equation")) return;
          observer.disconnect();
          resolve(performance.now());
        });
        observer.observe(document, { childList: true, subtree: true });
      });
    });
    // The browser's own start must be over before the page's begins.
    await page.waitForTimeout(1500);
    await page.goto(url);
    await page.evaluate(() => window.firstResult);
    return await work(page);
  } finally {
    await browser.close();
  }
}

const openFile = (page, file) => page.locator("input[type=file]").setInputFiles(file);

// The pointer moves once a frame. For each move: from its event until the point stands under it
// and the page is laid out, and the gap between frames. Then how far the sums lag behind.
async function dragTimes(page) {
  const buffer = Buffer.from(tableText({ rows: 200, predictors: 1 }));
  await openFile(page, { name: "data.csv", mimeType: "text/csv", buffer });
  await page.getByRole("tab", { name: "Sums of squares" }).click();
  await page.locator('.sum-heading [data-quantity^="ssResidual"]').click();
  await page.locator(".step-card").waitFor();
  await page.evaluate(() => {
    scrollTo(0, 0);
    window.times = { point: [], frame: [], sums: [] };
    let waiting;
    let start;
    addEventListener(
      "pointermove",
      () => {
        start = performance.now();
      },
      true,
    );
    addEventListener("pointermove", ({ buttons }) => {
      if (!buttons) return;
      waiting ??= start;
      document.querySelector("[data-held]")?.getBoundingClientRect();
      window.times.point.push(performance.now() - start);
    });
    const noteSums = () => {
      if (waiting) window.times.sums.push(performance.now() - waiting);
      waiting = undefined;
    };
    const options = { characterData: true, childList: true, subtree: true };
    new MutationObserver(noteSums).observe(document.querySelector(".sum-heading"), options);
    const frame = (last) =>
      requestAnimationFrame((now) => {
        if (document.querySelector("[data-held]")) window.times.frame.push(now - last);
        frame(now);
      });
    frame(performance.now());
  });
  const handle = await page.getByRole("button", { name: "Row 200:" }).boundingBox();
  const [x, y] = [handle.x + handle.width / 2, handle.y + handle.height / 2];
  const plot = await page.locator(".plot").first().boundingBox();
  await page.mouse.move(x, y);
  await page.mouse.down();
  // Each move is long enough to change the value.
  for (let move = 0; move < 300; move++) {
    await Promise.all([
      page.mouse.move(x, plot.y + 30 + 12 * Math.abs((move % 24) - 12)),
      new Promise((later) => setTimeout(later, 16)),
    ]);
  }
  await page.locator(".step-card").waitFor();
  return page.evaluate(() => window.times);
}

async function largeFile(page, file) {
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        window.longest = Math.max(window.longest, duration);
    }).observe({ type: "longtask" });
  });
  const until = async (action, shown) => {
    const start = performance.now();
    await action();
    await page.waitForFunction(
      (text) => document.querySelector(".equation")?.textContent.match(text),
      shown,
    );
    return (performance.now() - start) / 1000;
  };
  const opened = await until(() => openFile(page, file), "x9");
  const refit = await until(
    () => page.getByLabel("Formula", { exact: true }).fill("y ~ x1"),
    "x1$",
  );
  return { opened, refit, longest: await page.evaluate(() => window.longest) };
}

/** `file` holds 1M × 10. */
export async function reportOnPage(file) {
  const server = createServer(serve);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = `${origin}/site/index.html`;
  const opening = async (url) => {
    const times = [];
    while (times.length < runs)
      times.push(await inPage(url, (page) => page.evaluate(() => window.firstResult)));
    return quantile(times, 0.5) / 1000;
  };
  try {
    const [ours, theirs] = [await opening(site), await opening(`${origin}/webr.html`)];
    const drag = await inPage(site, dragTimes);
    const { opened, refit, longest } = await inPage(site, (page) => largeFile(page, file));
    console.log(`
Opening to a first result: ${ours.toFixed(2)} s; webR ${theirs.toFixed(2)} s, ${(theirs / ours).toFixed(1)} times that.
Dragging among 200 rows with a step open, as the median and the 95th percentile: ${Object.entries(
      drag,
    )
      .map(
        ([name, times]) =>
          `${name} ${[0.5, 0.95].map((share) => quantile(times, share).toFixed(1)).join(" and ")} ms`,
      )
      .join("; ")}.
Opening 1M × 10: ${opened.toFixed(2)} s, and another formula ${refit.toFixed(2)} s. Longest pause of the page: ${longest} ms.`);
    for (const shape of [{ predictors: 1 }, { predictors: 4, levels: 3 }]) {
      const clicks = await inPage(site, (page) => clickTimes(page, { rows: 1000, ...shape }));
      const times = clicks.map(({ time }) => time);
      const slow = clicks.filter(({ time }) => time > 100);
      console.log(`${clicks.length} clicks on 1,000 × ${shape.predictors}: median ${quantile(times, 0.5).toFixed(0)} ms.
  Over 100 ms: ${slow.map(({ name, time }) => `${name} ${time.toFixed(0)}`).join("; ") || "none"}.`);
    }
  } finally {
    server.close();
  }
}
