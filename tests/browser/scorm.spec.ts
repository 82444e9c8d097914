import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { validateXML } from "xmllint-wasm";
import { longestAnswer } from "../../web/state/attempt.js";
import { test } from "./hosts.js";

const madeUp = ["--size", "8", "--pattern", "outlier"];

function packageOf(ask, problemData = madeUp) {
  const file = test.info().outputPath("practice.zip");
  const options = ["--practice", "7", ...problemData, "--ask", ask, "--scorm", file];
  execFileSync(process.execPath, ["dist/lib/cli/sumsq.js", ...options]);
  return unzipSync(readFileSync(file));
}

/** Launches the package in scorm-again, which stands in for a course, from its stored `cmi`. */
async function launch(page, host, files, cmi) {
  host.put("/package/index.html", strFromU8(files["index.html"]));
  await host.open("");
  await page.addScriptTag({ path: "node_modules/scorm-again/dist/scorm12.min.js" });
  await page.evaluate((stored) => {
    window.API = new window.Scorm12API({});
    window.errors = [];
    window.API.on("LMSSetValue", () => window.errors.push(window.API.lastErrorCode));
    if (stored) window.API.loadFromJSON(stored);
    document.body.innerHTML =
      '<iframe src="/package/index.html" width="900" height="700"></iframe>';
  }, cmi);
  return page.frameLocator("iframe");
}

const stored = (page) => page.evaluate(() => JSON.parse(JSON.stringify(window.API.cmi)));

test("the manifest validates against SCORM 1.2's schemas, and lists every file", async () => {
  const { "imsmanifest.xml": manifest, ...others } = packageOf("slope");
  const folder = "build/scorm-schemas";
  const preload = ["imscp_rootv1p1p2.xsd", "adlcp_rootv1p2.xsd", "ims_xml.xsd"].map((fileName) => ({
    fileName,
    contents: readFileSync(`${folder}/${fileName}`, "utf8"),
  }));
  const schema = `<schema xmlns="http://www.w3.org/2001/XMLSchema">
    <import namespace="http://www.imsproject.org/xsd/imscp_rootv1p1p2" schemaLocation="imscp_rootv1p1p2.xsd"/>
    <import namespace="http://www.adlnet.org/xsd/adlcp_rootv1p2" schemaLocation="adlcp_rootv1p2.xsd"/>
  </schema>`;
  const isValid = async (xml) => (await validateXML({ xml, schema, preload })).valid;
  const text = strFromU8(manifest);
  expect(await isValid(text)).toBe(true);
  expect(await isValid(text.replace('"sco"', '"other"'))).toBe(false);
  expect([...text.matchAll(/<file href="(.*?)"/g)].map(([, name]) => name)).toEqual(
    Object.keys(others),
  );
});

test("it gives hints, resumes, and reports completion and a score", async ({ page, host }) => {
  const files = packageOf("meanX,slope,intercept,ssTotal");
  let frame = await launch(page, host, files);
  // x̄ = 40 / 8, b₁ = −612 / 68 and b₀ = 144 + 9 × 5.
  await frame.getByRole("button", { name: "Hint: Slope" }).dblclick();
  await expect(frame.locator(".chain")).toContainText("612");
  await expect(frame.locator(".chain")).not.toContainText("9");
  await frame.getByRole("textbox", { name: "Mean of age" }).fill("5");
  await frame.getByRole("textbox", { name: "Slope" }).fill("9");
  await page.keyboard.press("Enter");
  await expect(frame.locator(".verdict")).toContainText("A plus or minus sign is wrong");
  await page.evaluate(() => {
    document.querySelector("iframe").src = "about:blank";
    sessionStorage.clear();
  });
  await expect.poll(() => page.evaluate(() => window.API.isTerminated())).toBe(true);
  const { core, suspend_data } = await stored(page);
  expect(core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });
  // The stored formats: both of these texts must always resume.
  const rows = '"rows":[["5",0,0,-1],["9",1,1,-1],["",0,0,-1],["",0,0,-1]],"right":null}';
  expect(suspend_data).toBe(`{"version":3,"problem":2648489068,"seed":7,${rows}`);
  frame = await launch(page, host, files, {
    suspend_data: `{"version":2,"problem":2648489068,${rows}`,
  });
  await expect(frame.getByRole("textbox", { name: "Slope" })).toHaveValue("9");

  frame = await launch(page, host, files, { suspend_data, core: { entry: "resume" } });
  await expect(frame.getByRole("textbox", { name: "Mean of age" })).toHaveValue("5");
  await frame.getByRole("textbox", { name: "Slope" }).fill("-9");
  await frame.getByRole("textbox", { name: "Intercept" }).fill("189");
  await frame.getByRole("button", { name: "Finish" }).dblclick();
  await expect(frame.getByText("Some answers are blank")).toBeVisible();
  await frame.getByRole("button", { name: "Finish anyway" }).click();
  await expect(frame.getByText("Your score has been recorded")).toBeVisible();
  await expect(frame.getByText("You answered 3 of 4 correctly.")).toBeVisible();
  await expect(frame.getByText("an outlier, makes up most")).toBeVisible();
  await expect
    .poll(async () => (await stored(page)).core)
    .toMatchObject({ lesson_status: "completed", score: { raw: "75" } });
  expect(Object.values((await stored(page)).interactions)).toMatchObject([
    { id: "q1_meanX", student_response: "5", result: "correct" },
    { id: "q2_slope", result: "correct" },
    { id: "q3_intercept", result: "correct" },
    { id: "q4_ssTotal", student_response: "", result: "wrong" },
  ]);
  expect(new Set(await page.evaluate(() => window.errors))).toEqual(new Set(["0"]));
});

test("the longest possible saved state is within 4,096 characters", async ({ page, host }) => {
  const names = Array.from({ length: 40 }, (_, i) => `prediction(${i}.123456789)`);
  const frame = await launch(page, host, packageOf(names.join()));
  const boxes = frame.getByRole("textbox");
  await expect(boxes).toHaveCount(names.length);
  // JSON takes two characters for each of these.
  for (const box of await boxes.all()) await box.fill('"'.repeat(100));
  await expect
    .poll(async () => (await stored(page)).suspend_data.split('\\"').length)
    .toBe(names.length * longestAnswer + 1);
  expect((await stored(page)).suspend_data.length).toBeLessThanOrEqual(4096);
});

function variedPackage() {
  const file = test.info().outputPath("data.csv");
  writeFileSync(file, "x,y\n1,30\n2,52\n3,81\n4,85\n5,110");
  return packageOf("slope", [file, "--vary", "errors"]);
}
const variantIn = (frame) => frame.getByText(/^Variant \d+$/).textContent();

test("each attempt and each preview has a variant of its own, which a resumed attempt keeps", async ({
  page,
  host,
}) => {
  const files = variedPackage();
  const core = { student_id: "12" };
  let frame = await launch(page, host, files, { core });
  const first = await variantIn(frame);
  await expect(frame.getByLabel("Your name")).toHaveCount(0);
  await expect
    .poll(async () => (await stored(page)).core.lesson_location)
    .toBe(first.toLowerCase());
  const { suspend_data } = await stored(page);

  expect(await variantIn(await launch(page, host, files, { core, suspend_data }))).toBe(first);
  expect(await variantIn(await launch(page, host, files, { core }))).not.toBe(first);
  frame = await launch(page, host, files, {
    core: { ...core, lesson_mode: "browse" },
    suspend_data,
  });
  await expect(frame.getByText("This is a preview")).toBeVisible();
  expect(await variantIn(frame)).not.toBe(first);
});

test("an attempt in version 2 resumes with the variant of its student's id", async ({
  page,
  host,
}) => {
  const suspend_data = '{"version":2,"problem":2184126414,"rows":[["19",0,0,-1]],"right":null}';
  const frame = await launch(page, host, variedPackage(), {
    core: { student_id: "foobar" },
    suspend_data,
  });
  await expect(frame.getByRole("textbox", { name: "Slope" })).toHaveValue("19");
  expect(await variantIn(frame)).toBe(`Variant ${0xbf9cf968 % 1e9}`);
});

/** A course that holds `cmi`, lists the calls that write, and refuses commits while `refuses`. */
async function plainCourse(page, host, cmi, refuses = false) {
  host.put("/package/index.html", strFromU8(packageOf("meanX,slope")["index.html"]));
  await host.open("");
  await page.evaluate(
    ([values, refusing]) => {
      Object.assign(window, { cmi: values, writes: [], refuses: refusing });
      const pending = {};
      const noting =
        (name, outcome) =>
        (...given) => {
          window.writes.push(name);
          return String(outcome(...given));
        };
      window.API = {
        LMSInitialize: () => "true",
        LMSGetValue: (name) => window.cmi[name.slice(4)] ?? "",
        LMSSetValue: noting("set", (name, value) =>
          Boolean(Object.assign(pending, { [name.slice(4)]: value })),
        ),
        LMSCommit: noting(
          "commit",
          () => !window.refuses && Boolean(Object.assign(window.cmi, pending)),
        ),
        LMSFinish: noting("finish", () => true),
      };
      document.body.innerHTML =
        '<iframe src="/package/index.html" width="900" height="700"></iframe>';
    },
    [cmi, refuses],
  );
  return page.frameLocator("iframe");
}

const slope = (frame) => frame.getByRole("textbox", { name: "Slope" });
const reopen = (page) =>
  page.evaluate(
    () =>
      new Promise((loaded) => {
        const frame = document.querySelector("iframe");
        frame.onload = () => loaded();
        frame.contentWindow.location.reload();
      }),
  );

async function finishRightly(frame) {
  await frame.getByRole("textbox", { name: "Mean of age" }).fill("5");
  await slope(frame).fill("-9");
  await frame.getByRole("button", { name: "Finish" }).click();
  await expect(frame.getByText("You answered 2 of 2 correctly.")).toBeVisible();
}

test("a preview tells the course nothing, and gives away no answer that will count", async ({
  page,
  host,
}) => {
  const frame = await plainCourse(page, host, {
    "core.lesson_mode": "browse",
    "core.credit": "no-credit",
  });
  await expect(frame.getByText("This is a preview")).toBeVisible();
  await slope(frame).fill("-9");
  await slope(frame).press("Enter");
  await expect(frame.getByRole("button", { name: /Finish|Check/ })).toHaveCount(0);
  await expect(frame.locator(".verdict")).toHaveCount(0);
  await reopen(page);
  expect(await page.evaluate(() => window.writes)).toEqual([]);
});

test("a finished attempt reopens as a review, and not as a preview", async ({ page, host }) => {
  const frame = await plainCourse(page, host, {});
  await finishRightly(frame);
  await expect(frame.getByText("Your score has been recorded")).toBeVisible();
  await page.evaluate(() =>
    Object.assign(window.cmi, { "core.lesson_mode": "review", "core.credit": "no-credit" }),
  );
  await reopen(page);
  await expect(frame.getByText("You have finished this attempt")).toBeVisible();
  await expect(frame.getByText("You answered 2 of 2 correctly.")).toBeVisible();
  await expect(frame.getByText("preview")).toHaveCount(0);
});

test("a refused save is shown, survives a reload, and can be sent again", async ({
  page,
  host,
}) => {
  const frame = await plainCourse(page, host, {}, true);
  await finishRightly(frame);
  await expect(frame.getByRole("alert")).toContainText("Your work has not been saved");
  await expect(frame.getByText("has been recorded")).toHaveCount(0);
  await reopen(page);
  await expect(slope(frame)).toHaveValue("-9");
  await expect(frame.getByRole("alert")).toBeVisible();
  await page.evaluate(() => Object.assign(window, { refuses: false }) && undefined);
  await frame.getByRole("button", { name: "Try again" }).click();
  await expect(frame.getByText("Your score has been recorded")).toBeVisible();
  expect(await page.evaluate(() => window.cmi["core.score.raw"])).toBe("100");
});

const rightAnswers = { meanX: "5", slope: "-9" };
for (const [name, suspended, resumes] of [
  ["this problem, in version 1", { version: 1, answers: rightAnswers, right: 2 }, true],
  ["other questions", { version: 1, answers: { ...rightAnswers, sxx: "1" }, right: 12 }, false],
  ["other numbers", { version: 1, answers: { meanX: "4", slope: "3" }, right: 2 }, false],
  [
    "another problem",
    {
      version: 2,
      problem: 1,
      rows: [
        ["5", 0, 0, 1],
        ["-9", 0, 0, 1],
      ],
      right: 2,
    },
    false,
  ],
]) {
  test(`a completed attempt at ${name} keeps its mark`, async ({ page, host }) => {
    const marked = { "core.lesson_status": "completed", "core.score.raw": "80" };
    const frame = await plainCourse(page, host, {
      ...marked,
      suspend_data: JSON.stringify(suspended),
    });
    await expect(slope(frame)).toHaveValue(resumes ? "-9" : "");
    await expect(frame.getByText(/of 2 correctly/)).toHaveCount(Number(resumes));
    await reopen(page);
    expect(await page.evaluate(() => window.cmi)).toMatchObject(marked);
  });
}
