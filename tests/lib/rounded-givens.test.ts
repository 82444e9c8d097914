import { regress, solve } from "sumsq";
import { expect, test } from "vitest";
import { seeded } from "../random.mjs";

const isRight = async (given, check) => (await solve(given, { check })).check.correct;

test("the true figure is accepted from rounded values, and one well outside is not", async () => {
  const random = seeded(3);
  for (let trial = 0; trial < 40; trial++) {
    const x = Array.from({ length: 10 + trial }, () => Math.round(100 * random()));
    const { summary } = await regress({ x, y: x.map((v) => Math.round(v + 90 * random())) });
    const [sigma, rSquared] = [summary.sigma.toFixed(2), summary.rSquared.toFixed(4)];
    const given = `n=${x.length}, dfModel=1, sigma=${sigma}, rSquared=${rSquared}`;
    for (const name of ["ssTotal", "ssModel", "ssResidual", "f", "adjRSquared"]) {
      expect(await isRight(given, `${name}=${summary[name].toPrecision(6)}`), name).toBe(true);
      expect(await isRight(given, `${name}=${(1.01 * summary[name]).toPrecision(6)}`)).toBe(false);
    }
  }
});

test("the verdict says what the rounding allows", async () => {
  // 48 × 15.3745² / (1 − 0.651045), and the same at 15.3855 and 0.651155.
  const given = "n=50, dfModel=1, sigma=15.38, rSquared=0.6511";
  const { check } = await solve(given, { check: "ssTotal=32539" });
  expect(check.message).toContain("from 32514 to 32571");
});

test("made-up whole numbers allow nothing more, and a wrong method stays wrong", async () => {
  expect(await isRight("meanX=10, meanY=50, sdX=2, sdY=8, r=-0.75, n=20", "sxx=79")).toBe(false);
  expect(await isRight("slope=0.5, intercept=1.5, x1=40", "prediction=20.0")).toBe(false);
  expect(await isRight("n=25, r=0.8, ssTotal=200", "rSquared=0.7")).toBe(false);
  const { check } = await solve("n=200, dfModel=1, ssResidual=1.2", {
    check: "msResidual=0.006000",
  });
  expect(check).toMatchObject({ correct: false, causes: [{ code: "residualDf" }] });
});

test.for([
  ["rSquared=1, f=2.3e6, dfModel=1", null],
  ["rSquared=0.9999, adjRSquared=0.9998, dfResidual=20", null],
  ["rSquared=0.9, f=90, dfModel=1", 12],
  ["ssResidual=120, msResidual=4, dfModel=1", 32],
])("%s gives n = %s", async ([given, n]) => {
  expect((await solve(given)).summary.n).toBe(n);
});

test("a route that magnifies rounding gives way to one that does not", async () => {
  const { summary } = await solve("n=12, dfModel=1, sigma=2.000, rSquared=0.9999, f=125000");
  // SST = s² (F + 10), where 40 / (1 − 0.9999) would be 400,000.
  expect(summary.ssTotal).toBe(500_040);
});

test("a figure that R rounded twice does not clash", async () => {
  // From summary(lm(height ~ weight, women)), where t is 24.64531.
  expect(await isRight("b0=25.723456, se0=1.043746, t0=24.64", "t0=24.64531")).toBe(true);
});
