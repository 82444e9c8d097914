// Clicks what each tab offers, and times it until the last change that it makes is laid out.
import { tableText } from "./tables.mjs";

// The last two change the model.
const tabs = ["Fit", "Sums", "Steps", "Predict", "Diagnostics", "Simulate", "Compare", "Describe"];
const controls = "summary, input[type=radio], input[type=checkbox], button:not([data-quantity])";
// Two play a film, and the others leave the table or the page.
const passedOver = /^(Draw 1$|Watch|Copy|Save|Download|Print|Make |Keep |Use |Check)/;
const mostOfATab = 14;

function watch() {
  const laidOut = () => {
    document.body.getBoundingClientRect();
    window.changed = performance.now();
  };
  const everything = { attributes: true, characterData: true, childList: true, subtree: true };
  new MutationObserver(laidOut).observe(document.body, everything);
  window.timeClick = async (element) => {
    const start = performance.now();
    window.changed = start;
    element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    while (performance.now() - window.changed < 450)
      await new Promise((later) => setTimeout(later, 50));
    return window.changed - start;
  };
}

export async function clickTimes(page, shape) {
  const tab = (name) => page.getByRole("tab", { name });
  await page.evaluate(watch);
  const click = (locator) => locator.evaluate((element) => window.timeClick(element));
  // On the example, so that the downloads are over and nothing about the table is known.
  for (const name of [...tabs, "Fit"]) await click(tab(name));
  const buffer = Buffer.from(tableText(shape));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "data.csv", mimeType: "text/csv", buffer });
  await page.locator(".equation", { hasText: "x0" }).waitFor();

  const clicks = [];
  const panel = page.getByRole("tabpanel");
  for (const name of tabs) {
    clicks.push({ name, time: await click(tab(name)) });
    const figure = panel.locator("[data-quantity]:visible").last();
    if ((await figure.count()) > 0)
      clicks.push({ name: `${name}: a figure`, time: await click(figure) });
    await page.keyboard.press("Escape");
    const offered = panel.locator(controls).filter({ visible: true });
    for (let i = 0; i < Math.min(mostOfATab, await offered.count()); i++) {
      const label = await offered
        .nth(i)
        .evaluate((it) => (it.labels?.[0] ?? it).textContent.trim());
      if (!passedOver.test(label))
        clicks.push({ name: `${name}: ${label.slice(0, 30)}`, time: await click(offered.nth(i)) });
    }
  }
  return clicks;
}
