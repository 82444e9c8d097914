import { expect, test } from "vitest";
import {
  asPartOf,
  numeralText,
  numeralValue,
  percentage,
  proportion,
  significant,
} from "../../lib/numbers/numerals.js";
import { seeded } from "../random.mjs";

const text = (numeral) => numeralText(numeral, ".").replaceAll("\u00a0", " ");

test.for([
  [66 / 13, "5.0769"],
  [0.5, "0.5"],
  [2.00001, "2.0000"],
  [99999.7, "100000"],
  [1.00005, "1.0001"],
  [-631249979.6, "−631249980"],
  [-0, "0"],
  [-Infinity, "−∞"],
  [NaN, "NaN"],
  [3e-31, "3 × 10⁻³¹"],
  [9.99999e15, "1.0000 × 10¹⁶"],
])("%d has five digits as %s", ([value, expected]) => {
  expect(text(significant(value, 5))).toBe(expected);
});

test("parts share the decimals of their whole, but never pass for zero", () => {
  expect(text(asPartOf(478 / 13, 316, 5))).toBe("36.77");
  expect(text(asPartOf(0.0021554, 572.16, 5))).toBe("0.0022");
});

test("a proportion is 0 or 1 only when it is", () => {
  expect(text(proportion(0.88364, 5))).toBe("0.8836");
  expect(text(proportion(0.9999962, 5))).toBe("0.999996");
  expect(text(proportion(1, 5))).toBe("1");
  expect(text(percentage(0.9999962))).toBe("99.9996");
  expect(text(percentage(0.5))).toBe("50");
});

test.for([
  ["2021", ".", "2021"],
  ["-12345.6789", ".", "−12,345.6789"],
  ["1234567.5", ",", "1\u202f234\u202f567,5"],
  ["0.000123456", ".", "0.000123456"],
])("the page groups %s", ([mantissa, mark, text]) => {
  expect(numeralText({ mantissa }, mark, true)).toBe(text);
});

test("rounding agrees with Intl, on halves as elsewhere", () => {
  const random = seeded(5);
  for (let digits = 2; digits <= 15; digits++) {
    const format = new Intl.NumberFormat("en", {
      useGrouping: false,
      maximumSignificantDigits: digits,
    });
    for (let i = 0; i < 500; i++) {
      const figures = (1 + 9 * random()).toFixed(digits - 1) + (i % 2 ? "5" : "4999");
      const value = Number(`${figures}e${1 - (i % 11)}`);
      expect(numeralValue(significant(value, digits))).toBe(Number(format.format(value)));
    }
  }
});
