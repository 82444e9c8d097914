// The benchmark's seeded tables.
import { seeded } from "../random.mjs";

const spellings = {
  plain: (cells) => cells.join(),
  quoted: (cells) => `"${cells.join('","')}"`,
  "semicolons, decimal commas": (cells) => cells.join(";").replaceAll(".", ","),
};

/** `spread` is how far the predictors differ within a row: a tiny one is ill-conditioned. */
export function tableText({
  rows,
  predictors,
  digits = 6,
  spelling = "plain",
  levels,
  spread = 900,
}) {
  const random = seeded(1);
  const names = Array.from({ length: predictors }, (_, j) => `x${j}`);
  const lines = [spellings[spelling]([...names, ...(levels ? ["g"] : []), "y"])];
  for (let i = 0; i < rows; i++) {
    const shared = 100 + (900 - spread) * random();
    const xs = names.map(() => shared + spread * random());
    const y = xs.reduce((a, b) => a + b) / predictors + 50 * random();
    const group = levels ? [`level${Math.floor(levels * random())}`] : [];
    const written = (value) => value.toPrecision(digits);
    lines.push(spellings[spelling]([...xs.map(written), ...group, written(y)]));
  }
  return lines.join("\n");
}
