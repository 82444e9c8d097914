// R keeps about this many digits on these tables; p-values far in a tail keep fewer.
const tolerance = (path) => (path.endsWith(".p") ? 1e-6 : 1e-8);

// The place of a flat minimum has only half the digits of its value.
const allowance = (path) => (path.endsWith(".lambda") ? 1e-5 : path.endsWith(".p") ? 0 : 1e-10);

/** Each place where a report departs from what is expected. `tally.figures` counts the figures. */
export function differences(actual, expected, tally = { figures: 0 }, path = "") {
  if (expected !== null && typeof expected === "object") {
    if (!actual || (Array.isArray(expected) && actual.length !== expected.length)) {
      return [`${path}: ${JSON.stringify(actual)}, but R has ${JSON.stringify(expected)}`];
    }
    return Object.entries(expected).flatMap(([key, value]) =>
      differences(actual[key], value, tally, `${path}.${key}`),
    );
  }
  tally.figures++;
  const close =
    typeof actual === "number" &&
    typeof expected === "number" &&
    Math.abs(actual - expected) <= tolerance(path) * Math.abs(expected) + allowance(path);
  return close || actual === expected ? [] : [`${path}: ${actual}, but R has ${expected}`];
}
