import fc from "fast-check";
import { regress, SumsqError } from "sumsq";
import { expect, test } from "vitest";

const recordsOf = (columns) =>
  Array.from(Object.values(columns)[0], (_, row) =>
    Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[row]])),
  );

test("columns and records give the same fit", async () => {
  const columns = { x: Float64Array.of(1, 2, 3, 4), y: [3, 5, 7n, "9"] };
  for (const data of [columns, recordsOf(columns)]) {
    const { formula, coefficients } = await regress(data);
    expect(formula).toBe("y ~ x");
    expect(coefficients.map(({ estimate }) => estimate)).toEqual([1, 2]);
  }
});

test("a missing value drops its row, and the others keep their numbers", async () => {
  const data = [{}, { x: 1, y: 3 }, { x: null, y: 4 }, { x: 2, y: 5 }, { x: 3, y: Number.NaN }];
  const { rows, summary } = await regress([...data, { y: 9, x: 4 }, { x: 5 }], { rows: true });
  expect(rows.row).toEqual([2, 4, 6]);
  expect(summary.dropped).toBe(4);
});

test("a last row that is the sum of the others, or is named Total, is an observation", async () => {
  const data = { g: ["a", "b", "c", "d", "Total"], x: [1, 2, 3, 4, 10], y: [2, 1, 5, 4, 12] };
  expect((await regress(data, { formula: "y ~ x" })).summary.n).toBe(5);
});

test("dates count as days, and 1.250 is never thousands", async () => {
  const day = [1, 2, 4].map((days) => new Date(days * 86_400_000));
  const { rows } = await regress({ day, y: [1.251, 2.502, 875] }, { rows: true, lang: "ru" });
  expect(rows).toMatchObject({ predictors: [[1, 2, 4]], observed: [1.251, 2.502, 875] });
});

test("whatever the names and labels, every complete row is fitted as it was given", async () => {
  const value = fc.oneof(
    { arbitrary: fc.integer({ min: -3, max: 2030 }), weight: 5 },
    { arbitrary: fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 1000), weight: 5 },
    { arbitrary: fc.constant(null), weight: 1 },
  );
  const label = fc.constantFrom("Total", "N", "# 1", "Note: a", "---", 'a"b', "a\nb", "kg", null);
  const names = fc.constantFrom(["g", "x", "y"], ["2018", "2019", "2020"], ["#", "kg", "sep=;"]);
  const rows = fc.array(fc.tuple(label, value, value), { minLength: 3, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(names, rows, async ([g, x, y], table) => {
      const complete = table.flatMap(([, a, b], row) => (a === null || b === null ? [] : [row]));
      fc.pre(complete.length > 0);
      const data = table.map((row) => ({ [g]: row[0], [x]: row[1], [y]: row[2] }));
      const report = await regress(data, { formula: `\`${y}\` ~ \`${x}\``, rows: true });
      expect(report.rows.row).toEqual(complete.map((row) => row + 1));
      expect(report.rows.observed).toEqual(complete.map((row) => table[row][2]));
      expect(report.summary.dropped).toBe(table.length - complete.length);
    }),
    { seed: 12, numRuns: 1000 },
  );
});

test.for([
  [{ x: [1, 2, 3], y: [1, 2] }, /“y” has 2 values.*“x” has 3/],
  [{ x: [1, 2, 3, 4], y: [1, 2, Infinity, 5] }, /“Infinity” in column “y”, row 3/],
  [{ x: [], y: [] }, /no data/],
  [[], /no data/],
])("arrays that make no table are refused: %#", async ([data, message]) => {
  const error = await regress(data, { formula: "y ~ x" }).catch((caught) => caught);
  expect(error).toBeInstanceOf(SumsqError);
  expect(error.message).toMatch(message);
});

test.for([[null], [[[1, 2]]], [{ x: 1 }], [{ x: "123" }], [new Map()], [{ x: [{}] }]])(
  "anything else is a mistake in the program: %#",
  async ([data]) => {
    await expect(regress(data)).rejects.toThrow(TypeError);
  },
);
