// The main journey, run by the browser itself in a frame, since Playwright cannot drive these two.
const frame = document.querySelector("iframe");
const find = (selector, root = frame.contentDocument) => root?.querySelector(selector);

async function until(name, check) {
  for (const end = Date.now() + 60_000; Date.now() < end; ) {
    if (check()) return fetch("/passed", { method: "POST", body: name });
    await new Promise((later) => setTimeout(later, 100));
  }
  throw new Error(name);
}

const shows = (selector, text, root) =>
  until(`${selector} shows ${text}`, () => find(selector, root?.())?.textContent.includes(text));
const press = (text) =>
  [...frame.contentDocument.querySelectorAll("button")]
    .find((button) => button.textContent === text)
    .click();

function type(selector, text) {
  const field = find(selector);
  field.value = text;
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
}

async function journey() {
  await shows(".figures", "316 = 279.23 + 36.77");
  type(".data textarea", "x,y\n1,3\n2,4\n3,8\n");
  await shows(".equation", "2.5 × x");
  press("2.5");
  await shows(".step-card", "Slope");
  press("Sums of squares");
  await shows("tfoot", "12.5");
  press("Steps");
  await shows(".solution", "Slope");
  await until("the maths font", () => [...frame.contentDocument.fonts].length > 0);
  press("Diagnostics");
  await shows("[role=tabpanel]", "look for a curve");
  press("Predict");
  await until("the box for new values", () => find(".question textarea"));
  type(".question textarea", "7");
  await shows("table", "17.5");
  press("Share");
  await shows(".preview .equation", "2.5 × x");
  await until("a link", () => find(".snippet textarea"));
  frame.src = find(".snippet textarea").value.replace("index.html", "sumsq.html");
  await until(
    "the link opens in the one file",
    () => find("#sumsq-lesson") && find(".equation")?.textContent.includes("2.5 × x"),
  );
  await shows(
    ".equation",
    "1 + 2 × x",
    () => document.querySelector("sumsq-calculator").shadowRoot,
  );
  press("Steps");
  await shows(".solution", "Slope");
}

journey().then(
  () => fetch("/end", { method: "POST", body: "" }),
  (error) => fetch("/end", { method: "POST", body: String(error) }),
);
