// A student who works simple regressions from the textbook, with or without a slip. It shares
// nothing with the core.
import { seeded } from "../random.mjs";

/** P(|T| < t) for whole df (Abramowitz and Stegun, 26.7.3 and 26.7.4). */
function centralArea(t, df) {
  const angle = Math.atan(Math.abs(t) / Math.sqrt(df));
  const odd = df % 2;
  let sum = 0;
  for (let k = odd, term = Math.cos(angle) ** odd; k <= df - 2; k += 2) {
    sum += term;
    term *= (Math.cos(angle) ** 2 * (k + 1)) / (k + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
}

function critical(level, df) {
  let [low, high] = [0, 1000];
  for (let i = 0; i < 80; i++) {
    const middle = (low + high) / 2;
    if (centralArea(middle, df) < level) low = middle;
    else high = middle;
  }
  return low;
}

/** `slip` replaces some of the steps. Each gets the right value and the figures found so far. */
export function work({ x, y, at }, slip = {}) {
  const v = { n: x.length };
  const step = (name, value) => {
    v[name] = slip[name] ? slip[name](value, v) : value;
  };
  const sum = (term) => x.reduce((total, _, i) => total + term(x[i], y[i]), 0);
  step("meanX", sum((a) => a) / v.n);
  step("meanY", sum((_, b) => b) / v.n);
  step(
    "sxx",
    sum((a) => (a - v.meanX) ** 2),
  );
  step(
    "sxy",
    sum((a, b) => (a - v.meanX) * (b - v.meanY)),
  );
  step(
    "ssTotal",
    sum((_, b) => (b - v.meanY) ** 2),
  );
  step("slope", v.sxy / v.sxx);
  step("intercept", v.meanY - v.slope * v.meanX);
  const sums = [
    sum((a) => (v.intercept + v.slope * a - v.meanY) ** 2),
    sum((a, b) => (b - v.intercept - v.slope * a) ** 2),
  ];
  [v.ssModel, v.ssResidual] = slip.exchange ? sums.toReversed() : sums;
  step("r", v.sxy / Math.sqrt(v.sxx * v.ssTotal));
  step("rSquared", v.ssModel / v.ssTotal);
  step("dfResidual", v.n - 2);
  step("msResidual", v.ssResidual / v.dfResidual);
  step("sigma", Math.sqrt(v.msResidual));
  step("f", v.ssModel / v.msResidual);
  step("stdError", Math.sqrt(v.msResidual / v.sxx));
  step("t", v.slope / v.stdError);
  step("p1", 1 - centralArea(v.t, v.dfResidual));
  step("critical", critical(0.95, v.dfResidual));
  step("lower", v.slope - v.critical * v.stdError);
  step("upper", v.slope + v.critical * v.stdError);
  step("prediction", v.intercept + v.slope * at);
  const leverage = 1 / v.n + (at - v.meanX) ** 2 / v.sxx;
  const limit = (extra) => v.prediction + v.critical * v.sigma * Math.sqrt(extra + leverage);
  [v.meanUpper, v.newUpper] = slip.otherInterval ? [limit(1), limit(0)] : [limit(0), limit(1)];
  const deviance = v.n * Math.log(v.ssResidual / v.n);
  step("aic", deviance + v.n * (1 + Math.log(2 * Math.PI)) + 6);
  if (slip.extractAic) v.aic = deviance + 4;
  return v;
}

const to = (decimals) => (value) => Number(value.toFixed(decimals));
const tests = "msResidual sigma stdError t f lower upper p1";

/** The code that should be named, the slip, and the figures that it would be noticed in. */
const slips = [
  ["roundedCoefficients", { slope: to(1), intercept: to(1) }, "ssModel ssResidual prediction"],
  ["roundedCoefficients", { slope: to(2), intercept: to(2) }, "ssModel intercept prediction"],
  ["roundedStep", { meanX: to(1) }, "sxx intercept"],
  ["swapped", "swap", "slope intercept ssModel ssResidual sigma stdError"],
  ["residualDf", { dfResidual: (df) => df + 2 }, tests],
  ["residualDf", { dfResidual: (df) => df + 1 }, tests],
  ["sumsExchanged", { exchange: true }, "ssModel ssResidual rSquared sigma f"],
  ["missedSquare", { rSquared: (_, v) => v.r }, "rSquared"],
  ["missedRoot", { sigma: (s) => s * s }, "sigma newUpper"],
  ["missedRoot", { stdError: (s) => s * s }, "stdError t lower"],
  ["sign", { intercept: (_, v) => v.meanY + v.slope * v.meanX }, "intercept prediction"],
  ["sign", { slope: (b) => -b }, "slope t intercept"],
  ["oneTail", { p1: (p) => p / 2 }, "p1"],
  ["oneTail", { critical: (_, v) => critical(0.9, v.dfResidual) }, "critical lower upper"],
  ["normal", { critical: () => 1.96 }, "lower upper meanUpper newUpper"],
  ["otherInterval", { otherInterval: true }, "meanUpper newUpper"],
  ["aicWithoutSigma", { aic: (aic) => aic - 2 }, "aic"],
  ["extractAic", { extractAic: true }, "aic"],
  ["roundedStep", { critical: to(3), stdError: to(3) }, "lower upper"],
  ["roundedStep", { critical: to(2), stdError: to(2) }, "lower upper"],
  ["meanDivisor", { meanX: (mean, v) => (mean * v.n) / (v.n - 1) }, "meanX"],
  ["overN", { sxx: (sxx, v) => sxx / v.n }, "sxx"],
  ["modelDf", { f: (f) => f / 2 }, "f"],
  [
    "residualDf",
    { dfResidual: (df) => df + 1, slope: to(2), intercept: to(2) },
    "msResidual sigma",
  ],
  ["otherInterval", { otherInterval: true, slope: to(2), intercept: to(2) }, "meanUpper newUpper"],
];

/**
 * The shares of wrong answers that get a cause: the planted one, any for a number from a fifth to
 * five times the right one, and any for a number within 2% of it. Answers have 3 to 6 digits.
 */
export async function measureChecker(regress, problems) {
  const random = seeded(5);
  const pick = (items) => items[Math.floor(items.length * random())];
  const counts = { planted: [0, 0], random: [0, 0], near: [0, 0] };
  const missed = [];
  for (let i = 0; i < problems; i++) {
    const slope = pick([-1, 1]) * (0.5 + 4 * random());
    const x = Array.from({ length: 5 + Math.floor(12 * random()) }, (_, row) =>
      to(1)(row + 8 * random()),
    );
    const y = x.map((value) => to(1)(50 + slope * (value + 12 * (random() - 0.5))));
    const data = { x, y, at: to(0)(20 * random()) };
    const [code, slip, figures] = slips[i % slips.length];
    const name = pick(figures.split(" "));
    const right = work(data)[name];
    const answers = {
      planted: (slip === "swap" ? work({ ...data, x: y, y: x }) : work(data, slip))[name],
      random: right * 5 ** (2 * random() - 1),
      near: right * (0.98 + 0.04 * random()),
    };
    for (const [sort, value] of Object.entries(answers)) {
      const check = `${name}=${value.toPrecision(pick([3, 4, 5, 6]))}`;
      const text = `x,y\n${x.map((each, row) => `${each},${y[row]}`).join("\n")}`;
      const { correct, causes } = (await regress(text, { check, predict: `x\n${data.at}` })).check;
      if (correct) continue;
      const named = causes.some((cause) => sort !== "planted" || cause.code === code);
      counts[sort][0] += Number(named);
      counts[sort][1]++;
      if (sort === "planted" && !named)
        missed.push(`${code}, ${check}: ${causes.map((cause) => cause.code)}`);
    }
  }
  const shares = Object.entries(counts).map(([sort, [named, all]]) => [sort, named / all]);
  return { ...Object.fromEntries(shares), counts, missed };
}
