import { regress, summarize } from "sumsq";
import { expect, test } from "vitest";

// At each x, y is 2x + 1 and 2x + 3. The JSON of a column takes several pieces.
const count = 9000;
const xs = Array.from({ length: count }, (_, i) => i >> 1);
const data = `x,y\n${xs.map((x, i) => `${x},${2 * x + (i % 2 ? 3 : 1)}`).join("\n")}`;

test("JSON that goes out in pieces is the whole report", async () => {
  const options = { rows: true, diagnostics: true, predict: `x\n${xs.join("\n")}` };
  const printed = JSON.parse(await summarize(data, { ...options, json: true }));
  expect(printed.rows.fitted).toEqual(xs.map((x) => 2 * x + 2));
  expect(printed.predictions.map(({ fit }) => fit)).toEqual(printed.rows.fitted);
  expect(printed).toEqual(JSON.parse(JSON.stringify(await regress(data, options))));
});

test("a long table has each row once and in order, under one head", async () => {
  const text = await summarize(data, { rows: true });
  const rows = [...text.matchAll(/^(\d+) +(\d+) +\d+ +\d+ +(\d+) /gm)];
  expect(rows.map((cells) => cells.slice(1).map(Number))).toEqual(
    xs.map((x, i) => [i + 1, x, 2 * x + 2]),
  );
  expect(text.match(/^Row /gm)).toHaveLength(1);
});

test("what a late prediction needs to say is said under the table", async () => {
  const short = await summarize(data, { predict: "x\n1\nNA\n99999" });
  const long = await summarize(data, {
    predict: `x\n${xs.join("\n")}\nNA\n99999\n${xs.join("\n")}`,
  });
  const ending = (text) => text.slice(text.lastIndexOf("\n99999")).match(/^[^\d\n].*/gm);
  expect(ending(long)).toHaveLength(ending(short).length);
  expect(long).toMatch(/outside/);
});
