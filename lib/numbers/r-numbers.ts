// Formats numbers as R prints them, with one notation and one number of decimals for a whole
// column.

export type Column = (number | null)[];

function present(values: Column): number[] {
  return values.filter((value) => value !== null);
}

/**
 * Rounds `value` to `digits` significant digits, and returns its decimal exponent and the number of
 * digits left once trailing zeros are dropped.
 */
function shapeOf(value: number, digits: number): { exponent: number; needed: number } {
  const [mantissa = "", exponent] = Math.abs(value)
    .toExponential(digits - 1)
    .split("e");
  return {
    exponent: Number(exponent),
    needed: Math.max(1, mantissa.replace(/\.|0*$/g, "").length),
  };
}

/** Rounds as C's `printf` does: an exact tie goes to the even digit. */
function fixed(value: number, decimals: number): string {
  const tieAfterEven = /^(.*[02468])\.?50{24}$/.exec(value.toFixed(Math.min(100, decimals + 25)));
  return tieAfterEven?.[1] ?? value.toFixed(decimals);
}

function scientific(value: number, decimals: number): string {
  return value.toExponential(decimals).replace(/e([+-])(\d)$/, "e$10$2");
}

/** Formats values as R's `format(values, digits)` does, but without padding them to one width. */
export function formatColumn(values: Column, digits: number): string[] {
  const shapes = present(values).map((value) => ({
    ...shapeOf(value, digits),
    sign: +(value < 0),
  }));
  const most = (of: (shape: (typeof shapes)[number]) => number): number =>
    Math.max(0, ...shapes.map(of));
  const decimals = most(({ needed, exponent }) => needed - exponent - 1);
  const mantissa = most(({ needed }) => needed - 1);
  const withPoint = (count: number): number => (count > 0 ? count + 1 : 0);
  const fixedWidth =
    most(({ sign, exponent }) => sign + Math.max(1, exponent + 1)) + withPoint(decimals);
  const scientificWidth =
    most(({ sign }) => sign) +
    1 +
    withPoint(mantissa) +
    most(({ exponent }) => (Math.abs(exponent) < 100 ? 4 : 5));
  return values.map((value) => {
    if (value === null) return "NA";
    return fixedWidth <= scientificWidth ? fixed(value, decimals) : scientific(value, mantissa);
  });
}

export function roundColumn(values: Column, decimals: number): Column {
  return values.map((value) =>
    value === null || decimals > 100 ? value : Number(value.toFixed(Math.max(0, decimals))),
  );
}

/** Formats a value like C's `%.4g`, which R uses in the lines below the coefficient table. */
export function general(value: number | null): string {
  if (value === null) return "NA";
  const { exponent, needed } = shapeOf(value, 4);
  if (exponent < -4 || exponent >= 4) return scientific(value, needed - 1);
  return value.toFixed(Math.max(0, needed - exponent - 1));
}

/**
 * Formats p-values as R's `format.pval` does. Fixed and scientific values are formatted as separate
 * groups, and one below machine epsilon is shown as a bound such as "< 2e-16".
 */
export function formatPValues(values: Column, digits: number): string[] {
  const isTiny = (p: number | null): boolean => p !== null && p < Number.EPSILON;
  const isFixed = (p: number | null): boolean => p !== null && p >= 1e-4;
  const large = formatColumn(
    values.map((p) => (isFixed(p) ? p : null)),
    digits,
  );
  const small = formatColumn(
    values.map((p) => (isFixed(p) || isTiny(p) ? null : p)),
    digits,
  );
  const texts = values.map((p, i) => (isFixed(p) ? large[i] : small[i]) ?? "NA");
  const width = Math.max(0, ...texts.filter((text) => text !== "NA").map((text) => text.length));
  const cap = digits > 3 ? "< 2.2e-16" : width > 6 ? "< 2e-16" : "<2e-16";
  return values.map((p, i) => (isTiny(p) ? cap : (texts[i] ?? "NA")));
}
