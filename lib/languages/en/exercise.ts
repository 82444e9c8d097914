// An exercise as its students read it.
import type { Choice } from "../../../wasm/workspace.js";
import type { ChoiceWords } from "../../phrasing/subject.js";

const byAlpha = "H₀ is rejected when the p-value is below α, and only then.";

// The four options of each question cross two ideas, such as the decision and its reason. Every
// phrase then occurs in a wrong option too, and the lengths are alike, so only knowledge helps.
const decisions = (claim: string): [string, string][] => {
  const reject = (side: string): string =>
    `Reject H₀, because the p-value is ${side} α. There is statistically significant evidence that ${claim}.`;
  const keep = (side: string): string =>
    `Do not reject H₀, because the p-value is ${side} α. The data give too little evidence that ${claim}.`;
  return [reject("below"), keep("above"), keep("below"), reject("above")].map((text) => [
    text,
    byAlpha,
  ]);
};

const byKind =
  "A confidence interval for the mean allows only for the uncertainty of the fitted value. A prediction interval also allows for the scatter of single cases.";
const ofFit = "which allows only for the error in the fitted value itself.";
const ofBoth = "which allows for both the fit's error and a case's scatter.";

const intervals: [string, string][] = [
  [
    `A confidence interval, ${ofFit}`,
    "That interval is for an average. One case also scatters around the average.",
  ],
  [
    `A prediction interval, ${ofBoth}`,
    "That interval is for one case, and is wider than an average needs.",
  ],
  [`A confidence interval, ${ofBoth}`, byKind],
  [`A prediction interval, ${ofFit}`, byKind],
];

export const enExercise = {
  exercise: {
    title: "Exercise",
    variant: (seed: number) => `Variant ${seed}`,
    variantColumn: "Variant",
    fitLine: (y: string, x: string) => `Fit the least-squares line of ${y} (y) on ${x} (x).`,
    fitModel: (formula: string) => `Fit the model ${formula} by least squares.`,
    robust: (name: string) => `Use ${name} standard errors.`,
    digits: (answer: number, way: number) =>
      `Give at least ${answer} significant digits, and keep ${way} in your working.`,
    decimalsOnly: "Type decimals, not fractions or percentages.",
    ownTables:
      "Each question comes with its own table, so work each from the numbers that it shows.",
    premises: [
      ["sign=positive", "The slope is positive."],
      ["sign=negative", "The slope is negative."],
      ["alternative=greater", "The alternative is that the coefficient is greater."],
      ["alternative=less", "The alternative is that the coefficient is less."],
      ["constant=no", "The model has no intercept."],
      ["weighted=yes", "The model is weighted."],
      ["robust=yes", "The standard errors are robust."],
    ] as [stated: string, sentence: string][],
    predicted: (y: string) => `Predicted ${y}`,
    at: (title: string, place: string) => `${title}, at ${place}`,
    student: "Your name or number",
    aboutStudent: "It chooses your numbers, so type it the same way each time.",
    start: "Get my numbers",
    plot: (y: string, x: string) => `A scatterplot of ${y} against ${x}. The table has its values.`,
    scrolls: (rows: number) => `The table has ${rows} rows. Scroll it to see them all.`,
    copyTable: "Copy the table",
    checksLeft: (count: number) => `Checks left: ${count}`,
    wrong: "Not correct.",
    tooRounded: (digits: number) => `Too rounded to count. Give ${digits} significant digits.`,
    datesAsDays: "Count the dates in days.",
    datesFromOrigin: "Count the dates in days from 1970-01-01.",
    asPercentage: "Right, as a percentage.",
    naturalLog: "Here log is the natural logarithm, ln.",
    name: "Name:",
    moreDigits: (key: string) => `To more digits, the answer is ${key}.`,
    nearEnough: "Right, allowing for rounding.",
    follows: (numbers: number[]) =>
      `This follows rightly from what you gave for ${numbers.length > 1 ? "questions" : "question"} ${new Intl.ListFormat("en-GB").format(numbers.map(String))}, so it counts, though it is not the true answer.`,
    orElse: " Or: ",
    ifYouGot: (value: string, cause: string) => `If you got ${value}: ${cause}`,
  },
  choices: {
    decision: ({ x, beta, alpha, hasOthers }) => ({
      stem: `${hasOthers ? `Let ${beta} be the true coefficient of ${x}. ` : ""}Test H₀: ${beta} = 0 against ${beta} ≠ 0 at α = ${alpha}. What do you conclude?`,
      options: decisions(`${beta} is not 0`),
    }),
    modelDecision: ({ alpha }) => ({
      stem: `Use the F test at α = ${alpha} for H₀: every slope is 0. What do you conclude?`,
      options: decisions("some slope is not 0"),
    }),
    slopeMeaning: ({ x, y, b, hasOthers }) => {
      const held = hasOthers ? " and the other predictors are the same" : "";
      const says = (from: string, to: string, isPercent: boolean): string =>
        `When ${from} is higher by ${isPercent ? "one percent" : "1 unit"}${held}, ${to} differs on average by ${b}${isPercent ? "%" : " units"}.`;
      const inUnits =
        "A slope is measured in units of the response for each unit of the predictor, and not in percent.";
      const swapped = "That swaps the predictor and the response.";
      return {
        stem: `What does ${b}, the coefficient of ${x}, mean?`,
        options: [
          [says(x, y, false), ""],
          [says(y, x, false), swapped],
          [says(x, y, true), inUnits],
          [says(y, x, true), `${swapped} ${inUnits}`],
        ],
      };
    },
    rSquaredMeaning: ({ y, intercept }) => {
      const variation = `the variation in ${y}${intercept ? "" : " around 0"}`;
      const cases = `the values of ${y}${intercept ? "" : " above 0"}`;
      const notCounted = "R² compares sums of squares. It does not count observations.";
      return {
        stem: "What does R² measure?",
        options: [
          [`The proportion of ${variation} that the fitted model can explain.`, ""],
          [`The proportion of ${cases} that the fitted model can predict.`, notCounted],
          [
            `The proportion of ${variation} that the fitted model cannot explain.`,
            "That proportion is 1 − R².",
          ],
          [`The proportion of ${cases} that the fitted model cannot predict.`, notCounted],
        ],
      };
    },
    intervalForMean: ({ y, place }) => ({
      stem: `You want the average ${y} of all cases with ${place}. Which interval answers that?`,
      options: intervals,
    }),
    intervalForOne: ({ y, place }) => ({
      stem: `You want the ${y} of one new case with ${place}. Which interval answers that?`,
      options: intervals,
    }),
  } as Record<Choice, ChoiceWords>,
};
