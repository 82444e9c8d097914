import { button, dataBox, expect, openTab, test } from "./fixture.js";

test.use({ hasTouch: true, viewport: { width: 1280, height: 1700 } });
test.beforeEach(({ page }) => openTab(page, "Sums of squares"));

const point = (page, row) => page.getByRole("button", { name: `Row ${row}:` });
const sums = (page) => page.locator(".sum-heading button");

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, locator, dx, dy) {
  const { x, y } = await centreOf(locator);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 6 });
  await page.mouse.up();
}

test("dragging a point rewrites its row, and one undo takes it back", async ({ page }) => {
  await point(page, 6).click();
  await expect(button(page, "Undo")).toBeDisabled();
  await drag(page, point(page, 6), 0, 120);
  await expect(dataBox(page)).toHaveValue(/\n5\t7\d(\.\d)?\n$/);
  await expect(sums(page).first()).not.toHaveText("316");
  await button(page, "Undo").click();
  await expect(sums(page)).toHaveText(["316", "279.23", "36.77"]);
});

test("a finger drags a point", async ({ page }) => {
  const { x, y } = await centreOf(point(page, 1));
  const device = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (const up of [30, 60, 90]) await touch("touchMove", [{ x, y: y - up }]);
  await touch("touchEnd", []);
  await expect(dataBox(page)).toHaveValue(/score\n1\t7\d/);
});

test("keys and typing move, exclude and add points", async ({ page }) => {
  await point(page, 1).press("PageDown");
  await page.keyboard.press("Shift+ArrowUp");
  await expect(dataBox(page)).not.toHaveValue(/\n2\t77\n/);
  await page.keyboard.press("Control+z");
  await expect(dataBox(page)).toHaveValue(/\n2\t77\n/);

  // Without row 2, Σ(y − 81.8)² = 296.8.
  await page.keyboard.press("Delete");
  await expect(sums(page).first()).toHaveText("296.8");
  await button(page, "Bring them back").click();

  await button(page, "Add a point").click();
  await expect(page.getByLabel("Row", { exact: true })).toHaveValue("7");
  await page.getByRole("textbox", { name: "score" }).fill("81");
  await page.keyboard.press("Enter");
  await expect(dataBox(page)).toHaveValue(/\n3\t81\n$/);
  await expect(sums(page).first()).toHaveText("316");
});

test("points and rows mark each other, and squares are in proportion", async ({ page }) => {
  await point(page, 5).hover();
  await expect(page.locator("tr.marked th")).toHaveText("5");
  await page.getByRole("rowheader", { name: "1", exact: true }).hover();
  await expect(page.locator(".marked .square")).toHaveCount(3);
  const sidesOf = (square) => [square.getBBox().width, square.getBBox().height];
  const first = await page.locator(".of-total .marked .square").evaluate(sidesOf);
  const [last] = await page.locator(".of-total .square").nth(5).evaluate(sidesOf);
  expect(first[0]).toBeCloseTo(first[1], 3);
  expect(first[0] / last).toBeCloseTo(13 / 9);
});

test("one's own line breaks the identity, and the best line restores it", async ({ page }) => {
  await page.getByText("Try your own line").click();
  const yours = page.getByRole("table", { name: "Try your own line" }).getByRole("cell").nth(1);
  await page.getByRole("textbox", { name: "Intercept" }).fill("70");
  await page.getByRole("textbox", { name: "Slope" }).fill("4");
  await page.keyboard.press("Enter");
  await expect(yours).toHaveText("50");
  await expect(page.getByText("is 92 for your line")).toBeVisible();

  await drag(page, page.getByRole("button", { name: "Left end" }), 0, -40);
  await expect(yours).not.toHaveText("50");
  await button(page, "Go to the best line").click();
  await expect(page.getByText("this is the least-squares line")).toBeVisible();
  await page.getByRole("button", { name: "represents your line" }).press("Shift+ArrowUp");
  await expect(page.getByText("do not add up")).toBeVisible();
});

test("a number is typed as the page groups it", async ({ page }) => {
  await dataBox(page).fill("x,y\n1,22500\n2,45000\n3,67500");
  await page.getByText("Try your own line").click();
  await page.getByRole("textbox", { name: "Intercept" }).fill("0,0");
  await page.getByRole("textbox", { name: "Slope" }).fill("22,500");
  await page.keyboard.press("Enter");
  await expect(page.getByText("this is the least-squares line")).toBeVisible();
});

test("a line near a nearly perfect fit is not called the best", async ({ page }) => {
  await dataBox(page).fill("C,F\n0,32\n40,104\n100,212\n200,392");
  await expect(sums(page).first()).toHaveText("73,548");
  await page.getByText("Try your own line").click();
  await page.getByRole("textbox", { name: "Slope" }).fill("1.8");
  await page.getByRole("textbox", { name: "Intercept" }).fill("32.25");
  await page.keyboard.press("Enter");
  await expect(page.getByText("is 0.25000 above the minimum")).toBeVisible();
  await page.getByRole("textbox", { name: "Intercept" }).fill("32");
  await page.keyboard.press("Enter");
  await expect(page.getByText("this is the least-squares line")).toBeVisible();
});

test("with weights, squares are in proportion to the table's, and a new point counts", async ({
  page,
}) => {
  await page.goto(
    "./#data=x,w,y%0A1,1,0%0A2,4,3%0A3,1,12%0A4,2,4&formula=y~x&weights=w&tab=squares",
  );
  await expect(page.locator(".of-total .square")).toHaveCount(4);
  const areas = await page
    .locator(".of-total .square")
    .evaluateAll((squares) => squares.map((each) => each.getBBox().width ** 2));
  // The weighted mean is 4, so the table has 16, 4, 64 and 0.
  expect(areas[0] / areas[1]).toBeCloseTo(4);
  expect(areas[2] / areas[1]).toBeCloseTo(16);
  await button(page, "Add a point").click();
  await expect(dataBox(page)).toHaveValue(/\n[\d.]+,2,[\d.]+\s*$/);
  await expect(page.getByRole("rowheader", { name: "5", exact: true })).toBeVisible();
});

test("among many points the pictures lead a drag, and then agree with the data", async ({
  page,
}) => {
  const rows = Array.from({ length: 60 }, (_, i) => `${i},${i + ((i * i) % 7)}`);
  const text = `x,y\n${rows.join("\n")}`;
  await dataBox(page).fill(text);
  await drag(page, point(page, 60), -20, 120);
  await expect(dataBox(page)).not.toHaveValue(text);
  await expect(page.locator("[data-ahead]")).toHaveCount(0);
  const lines = (await dataBox(page).inputValue()).trim().split("\n");
  const y = lines.slice(1).map((line) => Number(line.split(",")[1]));
  const mean = y.reduce((sum, each) => sum + each) / 60;
  const total = y.reduce((sum, each) => sum + (each - mean) ** 2, 0);
  await expect(sums(page).first()).toHaveText(Math.round(total).toLocaleString("en"));
  await button(page, "Undo").click();
  await expect(dataBox(page)).toHaveValue(text);
});

test("the line turns from flat, in two still pictures if motion is unwanted", async ({ page }) => {
  const model = page.locator(".sum-heading").nth(1);
  // Half way, the model's sum is a quarter of 3630/13.
  await page.getByRole("slider").fill("0.5");
  await expect(model).toHaveText(/≠.*69\.81$/);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Watch SST split").click();
  await expect(page.getByText("explains none of the variation")).toBeVisible();
  const seen = await model.evaluate(
    (heading) =>
      new Promise((resolve) =>
        new MutationObserver(() => resolve(heading.textContent)).observe(heading, {
          subtree: true,
          childList: true,
          characterData: true,
        }),
      ),
  );
  expect(seen).toMatch(/=.*279\.23$/);
});

test("among crowded points, a press takes the one under it", async ({ page }) => {
  const rows = Array.from({ length: 30 }, (_, i) => `${i},${i}`);
  await dataBox(page).fill(`x,y\n${rows.join("\n")}`);
  const { x, y } = await centreOf(point(page, 15));
  await page.mouse.click(x, y);
  await expect(page.getByLabel("Row", { exact: true })).toHaveValue("15");
});
