// An exercise as its students read it.
import type { Choice } from "../../../wasm/workspace.js";
import type { ChoiceWords } from "../../phrasing/subject.js";

const byAlpha = "H₀ is rejected when the p-value is below α, and only then.";

const decisions = (claim: string, opposite: string, y: string): [string, string][] => [
  [`Reject H₀: there is evidence that ${claim}.`, byAlpha],
  [`Do not reject H₀: there is not enough evidence that ${claim}.`, byAlpha],
  [
    `Do not reject H₀: the data prove that ${opposite}.`,
    "A test can never prove H₀. At most it lacks evidence against it.",
  ],
  [
    `Reject H₀: the test proves what causes ${y} to change.`,
    "A test can show an association, but on its own not a cause.",
  ],
];

const intervals: [string, string][] = [
  [
    "The confidence interval for the mean response.",
    "That covers an average. One case scatters around the average too.",
  ],
  [
    "The prediction interval for a new observation.",
    "That covers one case, and is wider than an average needs.",
  ],
  [
    "The confidence interval for the slope.",
    "That is about a rate of change, not about a value of the response.",
  ],
  ["The range of the responses in the data.", "That takes no account of the predictors."],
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
    copyTable: "Copy the table",
    checksLeft: (count: number) => `Checks left: ${count}`,
    wrong: "Not correct.",
    tooRounded: (digits: number) => `Too rounded to count. Give ${digits} significant digits.`,
    naturalLog: "Here log is the natural logarithm, ln.",
    name: "Name:",
    nearEnough: "Right, allowing for rounding.",
    follows: (numbers: number[]) =>
      `This follows rightly from what you gave for ${numbers.length > 1 ? "questions" : "question"} ${new Intl.ListFormat("en-GB").format(numbers.map(String))}, so it counts, though it is not the true answer.`,
    orElse: " Or: ",
    ifYouGot: (value: string, cause: string) => `If you got ${value}: ${cause}`,
  },
  choices: {
    decision: ({ x, y, beta, alpha, hasOthers }) => ({
      stem: `${hasOthers ? `Let ${beta} be the true coefficient of ${x}. ` : ""}Test H₀: ${beta} = 0 against ${beta} ≠ 0 at α = ${alpha}. What do you conclude?`,
      options: decisions(`${beta} is not 0`, `${beta} is 0`, y),
    }),
    modelDecision: ({ y, alpha }) => ({
      stem: `Use the F test at α = ${alpha} for H₀: every slope is 0. What do you conclude?`,
      options: decisions("some slope is not 0", "every slope is 0", y),
    }),
    slopeMeaning: ({ x, y, b, hasOthers }) => {
      const held = hasOthers ? " and the other predictors are the same" : "";
      return {
        stem: `What does ${b}, the coefficient of ${x}, mean?`,
        options: [
          [`When ${x} is higher by 1${held}, ${y} differs by ${b}, on average.`, ""],
          [
            `When ${y} is higher by 1${held}, ${x} differs by ${b}, on average.`,
            "That swaps the predictor and the response.",
          ],
          [
            `Raising ${x} by 1 is sure to change ${y} by exactly ${b}.`,
            "A slope is about averages, and on its own does not show cause.",
          ],
          [
            `When ${x} is 0, the model predicts ${b} for ${y}.`,
            "That is what an intercept says. A slope is a rate of change.",
          ],
        ],
      };
    },
    rSquaredMeaning: ({ y, intercept }) => ({
      stem: "What does R² measure?",
      options: [
        [
          `The share of the variation in ${y} around ${intercept ? "its mean" : "0"} that the model accounts for.`,
          "",
        ],
        [
          `The share of the rows whose ${y} the model predicts correctly.`,
          "R² compares sums of squares. It does not count rows.",
        ],
        [
          "The probability that the model is the right one.",
          "R² is no probability, and a model of the wrong shape can have a high one.",
        ],
        [
          `The share of ${y} that the predictors cause.`,
          "R² is about variation and association, and does not show cause.",
        ],
      ],
    }),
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
