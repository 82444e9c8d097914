// Builds the tables and sentences that report a simulation: a permutation test, a bootstrap, or
// sampling from a population.
import type { QuantityId, Report, Simulation, Spread } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { digitsBeside, percentage, significant } from "../numbers/numerals.js";
import { coefficientOf } from "../numbers/quantities.js";
import { blank, type Cell, Cells, countCell, headings, numberCell, type Sheet } from "./cells.js";
import { levelPercent } from "./fit.js";

// Simulated values are shown to three significant digits, because further digits would be only
// simulation noise.
const digitsShown = 3;
const fewestForP = 20;

export function statisticName({ kind, term }: QuantityId, report: Report, style: Style): string {
  const words = style.words.simulation.statistics;
  if (kind !== "estimate") return kind === "rSquared" ? "R²" : kind === "f" ? "F" : kind;
  if (term === 0) return words.intercept;
  const [group] = report.categories;
  if (
    report.intercept &&
    report.coefficients.length === 2 &&
    group?.levels.length === 2 &&
    report.coefficients[1]?.variables.length === 1
  )
    return words.difference(group.levels[1] ?? "", group.levels[0] ?? "");
  const isLine =
    report.coefficients.length - Number(report.intercept) === 1 && report.categories.length === 0;
  return isLine ? words.slope : words.coefficient(coefficientOf(report, term)?.name ?? "");
}

/**
 * Returns a cell for a simulated value, with enough digits to show differences of the size of
 * `spread`, its standard error.
 */
export function drawnCell(value: number | null, spread: number | null, style: Style): Cell {
  return value === null
    ? blank
    : numberCell(significant(value, digitsBeside(value, spread, digitsShown)), style);
}

/**
 * Returns the p-value of a permutation test for display. If no shuffle was as extreme as the data,
 * it is shown as a bound and never as 0, such as p < 0.001 for 1000 shuffles.
 */
function pOf(
  { p, pDoubled, replicates }: Simulation,
  isDoubled: boolean,
  style: Style,
): { relation: "=" | "<"; cell: Cell } {
  const value = isDoubled ? pDoubled : p;
  if (value !== 0) return { relation: "=", cell: drawnCell(value, null, style) };
  const bound = Math.min(1, (isDoubled ? 2 : 1) / replicates);
  const unit = 10 ** (Math.floor(Math.log10(bound)) - 1);
  return {
    relation: "<",
    cell: drawnCell(Number((Math.ceil(bound / unit - 1e-9) * unit).toPrecision(2)), null, style),
  };
}

function shuffleSentences(
  simulation: Simulation,
  name: string,
  isDoubled: boolean,
  style: Style,
): string[] {
  const words = style.words.simulation;
  const {
    statistic: { centre, asFar, inSmallerTail },
    replicates,
    exact,
  } = simulation;
  const rule = inSmallerTail === null ? "large" : isDoubled ? "doubled" : "distance";
  const { relation, cell } = pOf(simulation, rule === "doubled", style);
  const count = (value: number): string => countText(value, style);
  const facts = {
    count: count(rule === "doubled" ? (inSmallerTail ?? 0) : asFar),
    total: count(replicates),
    name,
    observed: style.number(centre ?? 0),
  };
  const p = `p ${relation} ${cell.text}`;
  const conclusion = rule === "doubled" ? words.doubling(p) : words.so(p);
  return [
    words.counted[rule](facts),
    exact || replicates >= fewestForP ? conclusion : words.drawMore,
    exact ? words.exact : "",
  ];
}

/** Formats a count with thousands separators, such as 10,000, for use in a sentence. */
export const countText = (count: number, { words }: Style): string =>
  count.toLocaleString(words.tag);

/**
 * Returns the sentences that summarise a simulation, such as how many shuffles were as extreme as
 * the data.
 */
export function simulationSentences(
  report: Report,
  simulation: Simulation,
  isDoubled: boolean,
  style: Style,
): string[] {
  const words = style.words.simulation;
  const { method, replicates, discarded, statistic } = simulation;
  const {
    id,
    count,
    covering,
    centre,
    simulated: { stdError, lower, upper },
  } = statistic;
  const name = statisticName(id, report, style);
  const percent = levelPercent(report.level, style);
  const text = (value: number | null): string => drawnCell(value, stdError, style).text;
  const total = countText(count, style);
  const undefinedIn = replicates - discarded - count;
  const spread =
    stdError === null
      ? words.drawMore
      : words.spread(name, total, text(stdError), percent, text(lower), text(upper));
  return [
    ...(method === "shuffle" ? shuffleSentences(simulation, name, isDoubled, style) : [spread]),
    covering === null
      ? ""
      : words.covered(countText(covering, style), total, percent, style.number(centre ?? 0)),
    covering !== null && report.robust ? words.classical : "",
    discarded > 0 ? words.discarded(countText(discarded, style), countText(replicates, style)) : "",
    undefinedIn > 0 && method !== "shuffle"
      ? words.undefinedIn(countText(undefinedIn, style), name)
      : "",
  ].filter(Boolean);
}

/**
 * Returns a table that compares the simulated standard error, interval and p-value with those from
 * the theoretical formulas.
 */
export function besideFormula(
  report: Report,
  simulation: Simulation,
  isDoubled: boolean,
  style: Style,
): Sheet {
  const { simulation: words, coefficients } = style.words;
  const {
    method,
    statistic: { id, simulated, formula, twoErrors, inSmallerTail },
  } = simulation;
  const percent = levelPercent(report.level, style);
  const cells = new Cells(report, style);
  const isBootstrap = method === "bootstrap" || method === "residuals";
  const isFits = id.kind === "estimate" && isBootstrap;
  const robust = isFits && report.robust ? `, ${report.robust.toUpperCase()}` : "";
  const drawn = (spread: Spread, key: keyof Omit<Spread, "reasons">): Cell =>
    drawnCell(spread[key], simulated.stdError, style);

  const hasFormula = (formula.lower ?? formula.p) !== null;
  const row = (text: string, key: "stdError" | "lower" | "upper"): Cell[] => [
    { text },
    drawn(simulated, key),

    ...(hasFormula ? [isFits ? cells.figure(formula, key, key, id) : drawn(formula, key)] : []),
  ];
  const { relation, cell } = pOf(simulation, isDoubled && inSmallerTail !== null, style);
  const p = [
    { text: "p" },
    relation === "<" ? { text: `<\u00a0${cell.text}` } : cell,
    cells.summary("p"),
  ];
  const isSize = method === "shuffle" && inSmallerTail === null;
  const spreads = [
    row(method === "shuffle" ? words.deviation : coefficients.stdError, "stdError"),
    // The percentiles are labelled as confidence limits only for a bootstrap. For the other methods
    // they merely bound the middle of the simulated values.
    row(isBootstrap ? coefficients.lower(percent) : words.middleFrom(percent), "lower"),
    row(isBootstrap ? coefficients.upper(percent) : words.middleTo(percent), "upper"),
  ];
  return {
    title: words.beside(statisticName(id, report, style)),
    head: headings(
      style.words.fit.statistic,
      words.simulated,

      ...(hasFormula ? [words.formula + robust] : []),
    ),
    body: [...(method === "shuffle" ? [p] : []), ...(isSize ? [] : spreads)],
    notes: [
      !hasFormula
        ? words.noFormula
        : id.kind === "r" && method === "bootstrap"
          ? words.fisher
          : method === "population" && id.kind !== "estimate"
            ? words.flatPopulation
            : words.aboutFormula[method],
      ...(twoErrors.lower === null
        ? []
        : [words.twoErrors(drawn(twoErrors, "lower").text, drawn(twoErrors, "upper").text)]),
    ],
  };
}

/**
 * Returns the simulation tables that the command prints: a summary for each coefficient, and the
 * comparison with the formulas.
 */
export function simulationSheets(report: Report, simulation: Simulation, style: Style): Sheet[] {
  const { simulation: words, coefficients: names } = style.words;
  const { method, replicates, seed, coefficients, statistic } = simulation;
  const percent = levelPercent(report.level, style);
  const covers = method === "population";
  const beside = besideFormula(report, simulation, false, style);
  const doubled =
    statistic.inSmallerTail === null
      ? []
      : simulationSentences(report, simulation, true, style).slice(0, 2);
  return [
    {
      title: words.title(
        words.methods[method],
        countText(replicates, style),
        countCell(seed, style).text,
      ),
      head: headings(
        names.term,
        words.mean,
        names.stdError,
        names.lower(percent),
        names.upper(percent),
        ...(covers ? [words.coverage] : []),
      ),
      body: coefficients.map(({ mean, stdError, lower, upper, coverage }, j) => [
        { text: report.coefficients[j]?.name ?? "" },
        ...[mean, stdError, lower, upper].map((value) => drawnCell(value, stdError, style)),
        ...(covers
          ? [coverage === null ? blank : { text: `${style.text(percentage(coverage))}%` }]
          : []),
      ]),
      notes: [simulationSentences(report, simulation, false, style), doubled]
        .map((each) => each.join(style.words.betweenSentences))
        .filter(Boolean),
    },
    beside,
  ];
}
