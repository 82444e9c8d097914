import { expect, test } from "vitest";
import { broken } from "../../lib/maths/breaks.js";
import { plainMaths } from "../../lib/maths/plain.js";
import { hoursScore } from "../samples.js";
import { fitted, solve } from "./fitted.js";

const numbersIn = (text) => text.match(/[\d.]+/g) ?? [];

test("a formula that is broken for a phone keeps its numbers in order and its brackets paired", () => {
  const sides = solve(fitted(hoursScore))
    .flatMap(({ chain }) => (chain ? chain.sides : []))
    .flatMap(({ pieces }) => pieces);
  const cut = sides.filter((side) => broken(side, 20).length > 1);
  expect(cut.length).toBeGreaterThan(5);
  for (const side of cut) {
    const text = broken(side, 20)
      .map((piece) => plainMaths(piece, "."))
      .join(" ");
    expect(numbersIn(text)).toEqual(numbersIn(plainMaths(side, ".")));
    expect(text.split("(").length, text).toBe(text.split(")").length);
  }
});
