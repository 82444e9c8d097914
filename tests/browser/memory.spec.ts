import { hoursScore } from "../samples.js";
import { dataBox, expect, paste, test } from "./fixture.js";

// 32 MB of WebAssembly memory, as on a phone that is short of it.
test.use({
  launchOptions: {
    executablePath: process.env.SUMSQ_CHROMIUM,
    args: ["--js-flags=--wasm-max-mem-pages=512"],
  },
});

test("running out of memory gives a message and a working page", async ({ page }) => {
  const buffer = Buffer.from("1,2\n3,5\n".repeat(1_500_000));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "big.csv", mimeType: "text/csv", buffer });
  await expect(dataBox(page)).toHaveAccessibleDescription(/not enough memory/);
  await paste(page, hoursScore);
  await expect(page.locator(".figures")).toHaveText("316 = 279.23 + 36.77");
});
