// The hypothesis tests and confidence intervals of a worked solution. Every test is written in the
// same order: its hypotheses, statistic, critical value and p-value, and then its conclusion.
import type { Alternative, Comparison, Hypothesis, QuantityId } from "../../wasm/workspace.js";
import { testIndex } from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import { fence, fraction, hat, letter, row, sub, sup, whole, word } from "../maths/maths.js";
import { type At, idOf } from "../numbers/quantities.js";
import type { Hypotheses, TestOutcome } from "../phrasing/subject.js";
import {
  coefficientTest,
  correlationTest,
  modelTest,
  outcomeOf,
  statedHypothesis,
  type TestStatement,
  verdictOf,
} from "../tables/decisions.js";
import { type Chain, equality } from "./blocks.js";
import { interceptLast, matrix, mostTermsShown } from "./estimation.js";
import { aboutInterval, testedBy } from "./interpretation.js";
import {
  briefStep,
  cellOf,
  formula,
  type Item,
  onlyIf,
  type StepMaker,
  step,
  steps,
  subheading,
  text,
  textAbout,
  titled,
} from "./items.js";
import type { Setting } from "./setting.js";

interface WrittenTest extends TestStatement {
  /** The steps that lead up to the test statistic. */
  working?: Item[];
  /** Says what the outcome means, in the names of the data's variables. */
  conclusion(outcome: TestOutcome): string;
}

/** Starts a test with its name and its hypotheses. */
export function openingOf(name: string, hypotheses: Hypotheses, { words }: Style): Item[] {
  return [
    subheading(name),
    titled(words.decisions.hypothesesTitle, text(words.decisions.hypotheses(...hypotheses))),
  ];
}

export function writtenTest(test: WrittenTest, setting: Setting, make: StepMaker): Item[] {
  const { report, style } = setting;
  const { betweenSentences, decisions } = style.words;
  const ids: QuantityId[] = [test.ids.statistic, test.ids.critical, test.ids.p];
  return [
    ...openingOf(test.name, test.hypotheses, style),
    ...(test.working ?? []),
    ...ids.map((id) => make(id.kind, id)),
    titled(
      decisions.conclusionTitle,
      textAbout(ids, ([statistic, critical, p]) => {
        if (!statistic || !critical || !p || p.value === null) return "";
        const outcome = outcomeOf(p.value, cellOf(p, setting), report, style);
        const { rejects } = outcome;
        const decision = { ...test, statistic: statistic.value, critical: critical.value, rejects };
        return [...verdictOf(decision, report, style), test.conclusion(outcome)].join(
          betweenSentences,
        );
      }),
    ),
  ];
}

/** Returns the population model, such as yᵢ = β₀ + β₁xᵢ + εᵢ. */
function populationModel({ plan, symbols }: Setting): Chain {
  const terms = plan.terms
    .slice(0, mostTermsShown)
    .map((term) =>
      row(symbols.parameter(term), ...(term === 0 ? [] : [symbols.of("x", { term })])),
    );
  const parts = [
    ...terms,
    ...(plan.terms.length > mostTermsShown ? [row("⋯")] : []),
    sub(letter("ε"), letter("i")),
  ];
  return {
    left: symbols.of("y"),
    sides: [{ relation: "=", pieces: parts.map((part, i) => (i === 0 ? part : row("+", part))) }],
  };
}

export function assumptions(setting: Setting): Item[] {
  const words = setting.style.words.solution;
  return [
    text(words.populationModel),
    formula(populationModel(setting)),
    text(words.assumptions(setting.subject())),
  ];
}

export function overallTest(setting: Setting): Item[] {
  const { report, style } = setting;
  if (report.summary.dfModel === 0) return [];
  const test = modelTest(report, style);
  return writtenTest(
    {
      ...test,
      ids: { ...test.ids, p: idOf("pOfF") },
      conclusion: (outcome) => style.words.meanings.fTest(setting.subject(), outcome),
    },
    setting,
    step,
  );
}

const termsInOrder = ({ plan }: Setting): number[] =>
  interceptLast(plan.terms.slice(0, mostTermsShown));

function testOfCoefficient(
  term: number,
  alternative: Alternative,
  setting: Setting,
  make: StepMaker,
): Item[] {
  const { report, style } = setting;
  const test = coefficientTest(report, term, alternative, style);
  const twoSided = { ...test.ids, critical: idOf("critical"), p: idOf("p", { term }) };
  return writtenTest(
    {
      ...test,
      ids: alternative === "twoSided" ? twoSided : test.ids,
      working: steps(["variance", "stdError"], { term }, make),
      conclusion: (outcome) =>
        style.words.meanings.tTest(setting.subject({ term }), outcome, {
          ...testedBy(term, report),
          alternative,
        }),
    },
    setting,
    make,
  );
}

export function coefficientTests(setting: Setting, alternative: Alternative): Item[] {
  const { method, plan, report, style, symbols } = setting;
  const { dfModel, f } = report.summary;
  const first = { row: plan.rows[0] ?? 0, term: termsInOrder(setting)[0] ?? 0 };
  const covariance = row(symbols.of("msResidual"), "·", symbols.inverseMatrix);
  return [
    ...onlyIf(
      plan.shape === "matrix" && !report.robust,
      text(style.words.solution.covariance),
      matrix(covariance, "covariance", setting),
    ),
    // A robust variance is built from a sensitivity, and perhaps a leverage, for each row.
    ...onlyIf(report.robust !== null, step("pull", first)),
    ...onlyIf(
      report.robust === "hc2" || report.robust === "hc3",
      step("leverage", { row: first.row }),
    ),
    // The standard errors need Sxx. A solution that finds the slope from means, such as the mean of
    // xy, has not computed Sxx yet, so it gets a step here.
    ...onlyIf(method === "means", step("sxx")),
    // Only the first test explains its steps, because the others repeat them.
    ...termsInOrder(setting).flatMap((term, i) => [
      ...testOfCoefficient(term, alternative, setting, i === 0 ? step : briefStep),
      ...onlyIf(i === 0 && f !== null && dfModel === 1 && !report.robust, step("tSquared")),
    ]),
  ];
}

export function testOfCorrelation(setting: Setting, alternative: Alternative): Item[] {
  const { style } = setting;
  return writtenTest(
    {
      ...correlationTest(alternative, style),
      conclusion: (outcome) =>
        style.words.meanings.correlationTest(setting.subject(), outcome, alternative),
    },
    setting,
    briefStep,
  );
}

/** States F = (θ̂ − θ₀)ᵀV⁻¹(θ̂ − θ₀) / q, which the core's trees of single numbers cannot hold. */
function waldFormula({ style, symbols }: Setting): Item[] {
  const [estimates, claims] = [hat(letter("θ")), symbols.of("claimed")];
  const distance = fence(row(estimates, "−", claims));
  const form = row(sup(distance, word("T")), sup(letter("V"), whole(-1)), distance);
  return [
    text(style.words.solution.jointStatistic(estimates, claims)),
    formula(equality(symbols.of("hypothesisF"), fraction(form, symbols.of("restrictions")))),
  ];
}

export function testOfHypothesis(hypothesis: Hypothesis, setting: Setting): Item[] {
  const { style } = setting;
  const test = statedHypothesis(hypothesis, style);
  const [held, alternative] = test.hypotheses;
  const isJoint = hypothesis.df > 1;
  const working = hypothesis.restrictions.flatMap((_, i) =>
    steps(["contrast", "contrastError"], { row: i + 1 }, i === 0 ? step : briefStep),
  );
  const conclusion = (outcome: TestOutcome): string =>
    isJoint
      ? style.words.meanings.jointTest(outcome, held)
      : style.words.meanings.claimTest(outcome, alternative);
  return writtenTest(
    { ...test, working: [...working, ...onlyIf(isJoint, ...waldFormula(setting))], conclusion },
    setting,
    step,
  );
}

/** Writes the F test of a reduced model against a full one. `at` says which such test it is. */
export function nestedTest(
  test: Pick<WrittenTest, "name" | "hypotheses" | "conclusion" | "working">,
  at: At,
  setting: Setting,
  make: StepMaker,
): Item[] {
  return writtenTest(
    {
      ...test,
      law: "f",
      alternative: "twoSided",
      ids: {
        statistic: idOf("testF", at),
        critical: idOf("testCritical", at),
        p: idOf("testP", at),
      },
      working: [...(test.working ?? []), make("testSs", at)],
    },
    setting,
    make,
  );
}

export function testOfComparison(
  { current, other, otherIsSmaller }: Comparison,
  setting: Setting,
): Item[] {
  const { comparison, decisions, meanings } = setting.style.words;
  const [reduced, full] = otherIsSmaller ? [other, current] : [current, other];
  return nestedTest(
    {
      name: comparison.partialF,
      hypotheses: decisions.ofComparison(reduced.formula, full.formula),
      conclusion: (outcome) =>
        meanings.comparisonTest(
          setting.report.responseName,
          outcome,
          reduced.formula,
          full.formula,
        ),
    },
    { other: testIndex.comparison },
    setting,
    step,
  );
}

export function intervals(setting: Setting): Item[] {
  return [
    text(setting.style.words.solution.intervalRule(setting.subject())),
    briefStep("critical"),
    ...termsInOrder(setting).flatMap((term) => [
      ...steps(["lower", "upper"], { term }, briefStep),
      text(aboutInterval(term, setting)),
    ]),
  ];
}
