import { expect } from "vitest";

/** Numbers agree to a relative tolerance, so a zero must be exact. Extra keys in `got` are free. */
export function expectClose(got, wanted, tolerance, path = "") {
  if (typeof wanted === "number") {
    const agrees =
      typeof got === "number" && Math.abs(got - wanted) <= tolerance * Math.abs(wanted);
    expect(agrees, `${path}: got ${got}, wanted ${wanted}`).toBe(true);
  } else if (wanted !== null && typeof wanted === "object") {
    if (Array.isArray(wanted)) expect(got, path).toHaveLength(wanted.length);
    for (const key of Object.keys(wanted)) {
      expectClose(got[key], wanted[key], tolerance, `${path}.${key}`);
    }
  } else {
    expect(got, path).toBe(wanted);
  }
}
