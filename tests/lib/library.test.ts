import { regress, SumsqError, summarize } from "sumsq";
import { expect, test } from "vitest";
import { hoursScore } from "../samples.js";

test("a report is plain data", async () => {
  const report = await regress(new TextEncoder().encode(hoursScore), { rows: true });
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  expect(report.coefficients[1].estimate).toBe(66 / 13);
});

test.for([
  ["", undefined, "noData", /no data/],
  [hoursScore, "score ~ huors", "unknownColumn", /“huors”.*Did you mean “hours”/],
  [hoursScore, "score ~ hours +", "formulaSyntax", /ends where a column name/],
  [hoursScore, "score ~ log(hours - 3)", "undefinedValue", /row 1 \(line 2\).*not −2/],
  ["x,y\n1,2\n3,4,5\n6,7\n", undefined, "raggedRow", /Line 3 has 3 values/],
])("a refusal names its cause: %#", async ([data, formula, code, message]) => {
  const error = await regress(data, { formula }).catch((caught) => caught);
  expect(error).toBeInstanceOf(SumsqError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});

test("a dependency is written out", async () => {
  const { notices } = await regress("a,b,y\n1,0,3\n0,1,4\n1,0,7\n0,1,1\n");
  expect(notices[0].message).toContain("b = 1 − a in every row");
});

test.for([
  "x,y\n1,5\n",
  "x,y\n1,0\n2,0\n3,0\n",
  "x,y\n2,1\n2,3\n2,8\n",
  "x,y\n1,0.8\n2,1.1\n3,1.4\n",
  "x,y\n1e-300,1e300\n2e-300,3e300\n4e-300,2e300\n",
])("no NaN, Infinity or −0 reaches the text: %j", async (data) => {
  expect(await summarize(data, { rows: true })).not.toMatch(/NaN|Inf|undefined\d|[-−]0(\.0*)?\s/);
});

test("a p-value below the smallest double keeps its digits in the text", async () => {
  const rows = Array.from({ length: 2000 }, (_, i) => `${i},${i + (i % 2)}`);
  // R: pf(f, 1, 1998, lower.tail = FALSE, log.p = TRUE) / log(10) is -6120.5634028.
  expect(await summarize(`x,y\n${rows.join("\n")}`)).toMatch(/2.7327\s×\s10⁻⁶¹²¹/);
});

test("memory stays level over thousands of calls, failing ones included", async () => {
  const data = `x,y\n${Array.from({ length: 300 }, (_, i) => `${i},${(i * i) % 17}`).join("\n")}`;
  const { libraryCore } = await import("../../dist/lib/wasm/library.js");
  const round = async () => {
    await regress(data, { formula: "y ~ sqrt(x)", rows: true });
    await regress(data, { formula: "y ~ log(200 - x)" }).catch(() => {});
    await regress(`${data}\n1,2,3`).catch(() => {});
  };
  await round();
  const core = await libraryCore();
  const before = core.bytesInUse();
  for (let i = 0; i < 1000; i++) await round();
  expect(core.bytesInUse()).toBe(before);
});

test("the printed equation gives the fitted values when its terms nearly cancel", async () => {
  const text = await summarize("x,y\n1000001,5.1\n1000002,5.43\n1000004,6.2\n1000007,7.07\n");
  const [, intercept, slope] = /y = −([\d.]+) \+ ([\d.]+) × x/.exec(text);
  expect(slope * 1000003.5 - intercept).toBeCloseTo(5.95, 2);
});

test("a new row of weight 0 has its mean, and no interval for an observation", async () => {
  const data = "x,y,w\n1,1,1\n2,3,1\n3,9,0\n3,2,1";
  const { predictions } = await regress(data, { formula: "y ~ x", weights: "w", predict: data });
  expect(predictions[2]).toMatchObject({
    fit: 2.5,
    meanStdError: expect.closeTo(Math.sqrt(1.25), 14),
    newLower: null,
    reasons: { newLower: "zeroWeight" },
  });
});

test("the summary says why a robust interval is undefined", async () => {
  const text = await summarize("g,y\na,1\na,2\nb,4", { formula: "y ~ g", robust: "HC3" });
  expect(text).toMatch(/^— .*leverage/m);
});
