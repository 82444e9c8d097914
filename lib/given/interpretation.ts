// Interprets a printout, or an exercise's given values, in the same sentences as a fit to data.
import type { Coefficient, Deduction, Meanings, Report, Summary } from "../../wasm/workspace.js";
import { type Basics, coefficientOf } from "../numbers/quantities.js";
import type { TestOutcome } from "../phrasing/subject.js";
import { interceptLast } from "../steps/estimation.js";
import {
  aboutCoefficient,
  aboutCorrelation,
  aboutInterval,
  aboutRSquared,
  aboutSigma,
  testedBy,
} from "../steps/interpretation.js";
import { Setting } from "../steps/setting.js";
import { Cells, paragraph } from "../tables/cells.js";
import { alphaOf, outcomeOf } from "../tables/decisions.js";
import { quantityIn, termsOf, valueIn } from "./given.js";
import type { QuantityName } from "./names.js";

/**
 * Returns the named p-value and its logarithm. A p-value equal to α, such as 0.05, becomes null,
 * because it may have been rounded from either side and so cannot decide the test.
 */
function testIn(
  deduction: Deduction,
  name: QuantityName,
  basics: Basics,
): Pick<Summary, "p" | "log10P"> {
  const { value = null, log10 = null } = quantityIn(deduction, name) ?? {};
  return { p: value === alphaOf(basics) ? null : value, log10P: log10 };
}

function coefficientsIn(deduction: Deduction, basics: Basics): Coefficient[] {
  return termsOf(deduction).map((j, i) => {
    const name = basics.coefficients[i]?.name ?? "";
    return {
      term: name,
      name,
      variables: [],
      estimate: valueIn(deduction, `estimate[${j}]`),
      stdError: valueIn(deduction, `stdError[${j}]`),
      t: valueIn(deduction, `t[${j}]`),
      ...testIn(deduction, `p[${j}]`, basics),
      lower: valueIn(deduction, `lower[${j}]`),
      upper: valueIn(deduction, `upper[${j}]`),
      standardized: null,
      significance: "",
      isDate: false,
      reasons: {},
    };
  });
}

function summaryIn(deduction: Deduction, basics: Basics): Summary {
  const value = (name: QuantityName): number | null => valueIn(deduction, name);
  return {
    n: basics.summary.n,
    dropped: value("dropped") ?? 0,
    dfModel: deduction.terms,
    dfResidual: value("dfResidual") ?? Number.NaN,
    dfTotal: value("dfTotal") ?? Number.NaN,
    ssTotal: value("ssTotal"),
    ssModel: value("ssModel"),
    ssResidual: value("ssResidual"),
    msModel: value("msModel"),
    msResidual: value("msResidual"),
    // A weighted fit's residual standard error is not interpreted, because its meaning depends on
    // the kind and the scale of the weights, which a printout does not show.
    sigma: basics.weights ? null : value("sigma"),
    r: value("r"),
    rSquared: value("rSquared"),
    adjRSquared: value("adjRSquared"),
    f: value("f"),
    ...testIn(deduction, "p", basics),
    logLik: value("logLik"),
    aic: value("aic"),
    bic: value("bic"),
    reasons: {},
  };
}

/**
 * Fills in the text `reference` wherever a dummy variable's reference category has no name, as in a
 * printout that lists only the other categories.
 */
function withReference(meanings: Meanings, reference: string): Meanings {
  return {
    ...meanings,
    ofTerms: meanings.ofTerms.map((meaning) => ({
      ...meaning,
      moves: meaning.moves.map((move) => ({
        ...move,
        from: move.from.map((level) => level || reference),
      })),
      where: meaning.where.map((each) =>
        each.level === "" ? { ...each, level: reference } : each,
      ),
    })),
  };
}

/** Returns what is known as the report of a fit, in which every unknown figure is null. */
function reportOf(deduction: Deduction, { report: basics, style }: Setting<Basics>): Report {
  const { reference } = style.words.printouts;
  return {
    ...basics,
    formula: "",
    response: basics.responseName,
    rowsUsed: basics.summary.n,
    digitsCancelled: 0,
    coefficients: coefficientsIn(deduction, basics),
    summary: summaryIn(deduction, basics),
    residuals: {
      min: null,
      firstQuartile: null,
      median: null,
      thirdQuartile: null,
      max: null,
      reasons: {},
    },
    categories: [],
    meanings: withReference(deduction.interpretation.meanings, reference),
    notices: [],
  };
}

/** Returns what a coefficient means, its confidence interval and the conclusion of its t test. */
function aboutTerm(term: number, setting: Setting): string {
  const { report, style } = setting;
  const meaning = report.meanings.ofTerms.find((each) => each.term === term);
  const coefficient = coefficientOf(report, term);
  const outcome = coefficient && outcomeIn(coefficient, setting);
  return paragraph(
    [
      meaning ? aboutCoefficient(meaning, setting) : "",
      aboutInterval(term, setting),
      outcome
        ? style.words.meanings.tTest(setting.subject({ term }), outcome, testedBy(term, report))
        : "",
    ],
    style,
  );
}

function outcomeIn(
  test: Coefficient | Summary,
  { report, style }: Setting,
): TestOutcome | undefined {
  if (test.p === null) return undefined;
  return outcomeOf(test.p, new Cells(report, style).figure(test, "p", "p"), report, style);
}

function aboutFit(setting: Setting): string[] {
  const { plan, report, style } = setting;
  const words = style.words.meanings;
  const { ofTerms, throughOrigin } = report.meanings;
  const overall = outcomeIn(report.summary, setting);
  // A correlation has a direction to describe only if the one predictor is a number.
  const isNumeric = ofTerms.every(({ moves }) => moves.every(({ by }) => by !== "group"));
  return [
    throughOrigin ? words.throughOrigin(report.responseName) : "",
    ...interceptLast(plan.terms).map((term) => aboutTerm(term, setting)),
    isNumeric ? aboutCorrelation(setting) : "",
    aboutRSquared(setting),
    aboutSigma(setting),
    overall ? words.fTest(setting.subject(), overall) : "",
    ofTerms.length > 0 ? words.notCause : "",
  ];
}

/**
 * Returns a paragraph for each coefficient, and then for R², s and the F test, if they are known.
 */
export function givenInterpretation(deduction: Deduction, setting: Setting<Basics>): string[] {
  const { style, report } = setting;
  const words = style.words.printouts;
  const { linkedTerms, significantByBound, mayHideDummies } = deduction.interpretation;
  const named = (terms: number[]): string[] =>
    terms.filter(Boolean).map((term) => setting.subject({ term }).x);
  const [linked, significant] = [named(linkedTerms), named(significantByBound)];
  return [
    ...aboutFit(new Setting(reportOf(deduction, setting), setting.plan, style)),
    significant.length > 0 ? words.belowAlpha(significant, style.number(alphaOf(report))) : "",
    linked.length > 0 ? words.linkedTerms(linked) : "",
    mayHideDummies ? words.maybeDummy : "",
  ].filter(Boolean);
}
