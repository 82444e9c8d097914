// Random tables and models. A case's number is its seed.
import { seeded } from "../../random.mjs";

// Each is a formula's right side, and a smaller one inside it.
const models = [
  ["x", "1"],
  ["k", "1"],
  ["x + z", "z"],
  ["x * z", "x + z"],
  ["g", "1"],
  ["g + x", "x"],
  ["g * x", "g + x"],
  ["g * h", "g + h"],
  ["g / x", "g"],
  ["g / h", "g"],
  ["x + g:x", "x"],
  ["x:h + z", "z"],
  ["g:h", "g"],
  ["h + g:x + g", "h"],
  ["(x + z + h)^2", "x + z + h"],
  ["(x + h + k)^3 - x:h:k", "x + h"],
  ["factor(k) + x", "k + x"],
  ["factor(k) * h", "h"],
  ["poly(x, 2)", "x"],
  ["poly(x, 3) + g", "poly(x, 2)"],
  ["poly(z, 2, raw = TRUE) * h", "z + h"],
  ["scale(x) + log(z)", "x"],
  ["scale(x) * h + sqrt(z)", "h"],
  ["k + I(k^2) + h", "k"],
  ["0 + x", "0 + I(x)"],
  ["0 + x + z", "0 + x"],
  ["0 + g + x", "0 + g"],
  ["0 + g + h", "0 + h"],
  ["0 + x:g + h", "0 + h"],
  ["g * x - 1", "g - 1"],
  ["x + z + I(x + z)", "x"],
];
// These have the seeds from `firstOfTextbook`.
const textbookModels = [
  ["z", "1"],
  ["x + z + k + g + h", "x + g"],
  ["x + I(x > 4) + pmax(x - 4, 0)", "x"],
  ['I(g == "ant" | z >= 5) * x', "x"],
  ["ifelse(x > 0, log(x), -1) + sin(z) + cos(z) + log1p(k)", "sin(z)"],
];

export const firstOfTextbook = 620;

export function makeCase(seed) {
  const random = seeded(1000 + seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const offered = seed < firstOfTextbook ? models : textbookModels;
  const [right, smaller] = offered[seed % offered.length];
  const response = pick(["y", "y", "y", "log(y)"]);
  const weighting = pick([null, null, null, "weights", "weights", "frequencies"]);
  const levels = ["ant", "Bee", "cat", "Dog"].slice(0, pick([2, 3, 3, 4]));
  const gaps = pick([0, 0, 0, 0.04]);
  const rows = Array.from({ length: 18 + Math.floor(random() * 14) }, (_, i) => {
    const [x, z] = [(20 * random() - 5).toFixed(2), (1 + 9 * random()).toFixed(1)];
    const g = i < levels.length ? levels[i] : pick(levels);
    const y = (40 + 1.5 * x + 3 * levels.indexOf(g) + z * 3 * random()).toFixed(2);
    const w = weighting === "frequencies" ? pick([1, 1, 2, 3]) : (0.2 + 3 * random()).toFixed(2);
    const cells = [y, x, z, g, i % 3 ? "no" : "yes", 1 + (i % 4), w];
    return cells.map((cell) => (i > 5 && random() < gaps ? "NA" : cell));
  });
  const isLine = ["x", "k", "z"].includes(right);
  // Selection needs an intercept beside categories, and the margins of what it keeps.
  const selects = !/^0.*[gh]|- 1|I\(x \+|g:h/.test(right);
  const moved = rows
    .slice(0, 2)
    .map(([, x, z, ...rest]) => [x * 2, Number(z) + 1, ...rest.slice(0, 3)]);
  return {
    seed,
    data: `y,x,z,g,h,k,w\n${rows.join("\n")}\n`,
    options: {
      formula: `${response} ~ ${right}`,
      ...(right !== "0 + x" && { compare: `${response} ~ ${smaller}` }),
      ...(weighting && { [weighting]: "w" }),
      robust: pick([undefined, undefined, undefined, "HC0", "HC1", "HC2", "HC3"]),
      level: pick([0.95, 0.9]),
      ...(selects && {
        select: pick(["subsets", "forward", "backward", "stepwise"]),
        by: pick(["aic", "bic"]),
      }),
      ...(isLine && { curves: true, inverse: [55, 61.5] }),
      ...(!/[gh]|factor|poly|scale/.test(right) &&
        seed % 2 === 0 && { subset: 'z < 9 | g %in% c("ant", "Bee")' }),
      describe: true,
      boxCox: true,
      predict: `x,z,g,h,k\n${moved.join("\n")}\n`,
    },
  };
}
