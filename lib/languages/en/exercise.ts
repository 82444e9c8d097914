// The text that students read in an exercise: instructions, feedback and multiple-choice questions.
import type { Choice } from "../../../wasm/workspace.js";
import type { ChoiceWords } from "../../phrasing/subject.js";

const byAlpha =
  "We reject the null hypothesis H₀ only when the p-value is below the significance level α.";

// The four options of each question cross two ideas, such as the decision and its reason. Every
// phrase then occurs in a wrong option too, and the lengths are alike, so only knowledge helps.
const decisions = (claim: string): [string, string][] => {
  const reject = (side: string): string =>
    `Reject H₀, because the p-value is ${side} α. There is statistically significant evidence that ${claim}.`;
  const keep = (side: string): string =>
    `Do not reject H₀, because the p-value is ${side} α. The data do not give enough evidence that ${claim}.`;
  return [reject("below"), keep("above"), keep("below"), reject("above")].map((text) => [
    text,
    byAlpha,
  ]);
};

const byKind =
  "A confidence interval for the mean allows only for the uncertainty in the fitted value. A prediction interval also allows for the variation of individual observations around the mean.";
const ofFit = "which allows only for the uncertainty in the estimate of the mean response.";
const ofBoth = "which allows for both uncertainty in the mean and individual variation.";

const intervals: [string, string][] = [
  [
    `A confidence interval, ${ofFit}`,
    "A confidence interval is for the mean response. An individual observation also varies around that mean, so it needs a wider interval.",
  ],
  [
    `A prediction interval, ${ofBoth}`,
    "A prediction interval is for one new observation, so it is wider than the interval for the mean response.",
  ],
  [`A confidence interval, ${ofBoth}`, byKind],
  [`A prediction interval, ${ofFit}`, byKind],
];

export const enExercise = {
  exercise: {
    title: "Exercise",
    variant: (seed: number) => `Variant ${seed}`,
    variantColumn: "Variant",
    fitLine: (y: string, x: string) =>
      `Fit the least-squares regression line for predicting ${y} (y) from ${x} (x).`,
    fitModel: (formula: string) => `Fit the model ${formula} by least squares.`,
    robust: (name: string) => `Use robust (${name}) standard errors.`,
    digits: (answer: number, way: number) =>
      `Give each answer to at least ${answer} significant digits, and keep ${way} significant digits in intermediate steps.`,
    decimalsOnly: "Type your answers as decimals, not as fractions or percentages.",
    ownTables:
      "Each question has its own table of data, so use only the numbers shown in that question.",
    premises: [
      ["sign=positive", "The slope is positive."],
      ["sign=negative", "The slope is negative."],
      [
        "alternative=greater",
        "The alternative hypothesis is that the true coefficient is greater than the value in the null hypothesis.",
      ],
      [
        "alternative=less",
        "The alternative hypothesis is that the true coefficient is less than the value in the null hypothesis.",
      ],
      ["constant=no", "The model has no intercept."],
      ["weighted=yes", "The model is fitted by weighted least squares."],
      ["robust=yes", "The model uses robust standard errors."],
    ] as [stated: string, sentence: string][],
    predicted: (y: string) => `Predicted ${y}`,
    at: (title: string, place: string) => `${title}, at ${place}`,
    student: "Your name or number",
    aboutStudent:
      "Your name or number determines which data you get, so type it the same way each time.",
    start: "Get my numbers",
    plot: (y: string, x: string) =>
      `This scatterplot shows ${y} against ${x}. The plotted values are listed in the table.`,
    scrolls: (rows: number) => `The table has ${rows} rows. Scroll to see them all.`,
    copyTable: "Copy the table",
    checksLeft: (count: number) => `Checks left: ${count}`,
    wrong: "Not correct.",
    tooRounded: (digits: number) =>
      `Your answer is rounded too much. Give at least ${digits} significant digits.`,
    datesAsDays: "When you calculate with the dates, measure time in days.",
    datesFromOrigin: "Convert each date to the number of days since 1970-01-01.",
    asPercentage: "Your answer was taken to be a percentage, and it is correct.",
    naturalLog: "Here, log means the natural logarithm (ln).",
    name: "Name:",
    moreDigits: (key: string) => `A more precise answer is ${key}.`,
    nearEnough: "Your answer is correct, allowing for rounding.",
    follows: (numbers: number[]) =>
      `This is not the correct value, but you get credit because it follows correctly from your ${numbers.length > 1 ? "answers to questions" : "answer to question"} ${new Intl.ListFormat("en-GB").format(numbers.map(String))}.`,
    orElse: " Or: ",
    ifYouGot: (value: string, cause: string) => `If you got ${value}: ${cause}`,
  },
  choices: {
    decision: ({ x, beta, alpha, hasOthers }) => ({
      stem: `${hasOthers ? `Let ${beta} be the true coefficient of ${x}. ` : ""}Test H₀: ${beta} = 0 against H₁: ${beta} ≠ 0 at the significance level α = ${alpha}. What do you conclude?`,
      options: decisions(`${beta} is not 0`),
    }),
    modelDecision: ({ alpha }) => ({
      stem: `Use the F test at the significance level α = ${alpha} to test the null hypothesis H₀ that every slope is 0. What do you conclude?`,
      options: decisions("at least one slope is not 0"),
    }),
    slopeMeaning: ({ x, y, b, hasOthers }) => {
      const held = hasOthers ? ", holding the other predictors constant" : "";
      const says = (from: string, to: string, isPercent: boolean): string =>
        `For each ${isPercent ? "one-percent" : "one-unit"} increase in ${from}, we expect ${to} to change by ${b}${isPercent ? "%" : " units"} on average${held}.`;
      const inUnits =
        "This slope is measured in units of the response per unit of the predictor, not in percent.";
      const swapped = "This answer swaps the predictor and the response.";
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
      const notCounted = "R² is a ratio of sums of squares, not a proportion of the observations.";
      return {
        stem: `What does R² measure${intercept ? "" : " in a model without an intercept"}?`,
        options: [
          [`The proportion of ${variation} that the fitted model can explain.`, ""],
          [`The proportion of ${cases} that the fitted model can predict.`, notCounted],
          [
            `The proportion of ${variation} that the fitted model cannot explain.`,
            "The proportion of the variation that the model cannot explain is 1 − R².",
          ],
          [`The proportion of ${cases} that the fitted model cannot predict.`, notCounted],
        ],
      };
    },
    intervalForMean: ({ y, place }) => ({
      stem: `You want to estimate the mean of ${y} for all individuals with ${place}. Which interval should you use?`,
      options: intervals,
    }),
    intervalForOne: ({ y, place }) => ({
      stem: `You want to predict ${y} for one new individual with ${place}. Which interval should you use?`,
      options: intervals,
    }),
  } as Record<Choice, ChoiceWords>,
};
