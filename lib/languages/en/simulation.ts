// Inference by simulation.
import type { SimulationIssueSentences } from "../../phrasing/phrasing.js";
import type { Counted } from "../../phrasing/subject.js";

const the = (name: string): string => (["r", "R²", "F"].includes(name) ? name : `the ${name}`);

export const enSimulation = {
  simulation: {
    question: "What do you want to know?",
    questions: {
      shuffle: "Could it be chance?",
      bootstrap: "How precise is it?",
      population: "What if we sampled again?",
    },
    methods: {
      shuffle: "Shuffle",
      bootstrap: "Bootstrap of rows",
      residuals: "Bootstrap of residuals",
      population: "Samples from a population",
    },
    about: {
      shuffle: (y: string) =>
        `If ${y} had nothing to do with any predictor, any order of its values would be as likely as the one in the data. Shuffle them, fit again, and see how often chance does as well.`,
      bootstrap: (_y: string) =>
        "Let the data stand in for the population. Pick as many rows as there are, putting each back, and fit again. The spread of the results shows the precision.",
      residuals: (_y: string) =>
        "Keep each fitted value, add a residual picked at random, and fit again. This takes the model's shape to be right, and its errors to be alike.",
      population: (_y: string) =>
        "Here you set the truth. Each sample has the same x and new errors, so you can see how far its fit strays.",
    },
    method: "Method",
    statistic: "Statistic",
    statistics: {
      slope: "slope",
      difference: (level: string, baseline: string) =>
        `difference in means (${level} − ${baseline})`,
      intercept: "intercept",
      coefficient: (x: string) => `coefficient of ${x}`,
    },
    onlyWhole:
      "A shuffle breaks the link with every predictor at once, so it tests the whole model, and no single coefficient.",
    rule: "Two-sided p",
    rules: { distance: "As far from 0", doubled: "Twice the smaller tail" },
    seed: "Seed",
    draw: (count: string) => `Draw ${count}`,
    tryAll: (count: string) => `Try all ${count}`,
    clear: "Clear",
    empty: "Draw one to see it happen.",
    drawMore: "Draw more to see the spread.",
    counted: {
      distance: ({ count, total, name, observed }: Counted) =>
        `In ${count} of ${total} ${total === "1" ? "shuffle" : "shuffles"}, ${the(name)} was at least as far from 0 as the data's ${observed}.`,
      doubled: ({ count, total, name, observed }: Counted) =>
        `In ${count} of ${total} ${total === "1" ? "shuffle" : "shuffles"}, ${the(name)} was at or beyond the data's ${observed}, in the smaller tail.`,
      large: ({ count, total, name, observed }: Counted) =>
        `In ${count} of ${total} ${total === "1" ? "shuffle" : "shuffles"}, ${name} was at least the data's ${observed}.`,
    },
    so: (p: string) => `So ${p}.`,
    doubling: (p: string) => `Doubling that share, up to 1, gives ${p}.`,
    classical: "Those are the classical intervals, not the robust ones.",
    deviation: "SD",
    middleFrom: (percent: string) => `Middle ${percent}%, from`,
    middleTo: (percent: string) => `Middle ${percent}%, to`,
    exact: "Every order was tried once, so this p is exact.",
    spread: (
      name: string,
      total: string,
      error: string,
      percent: string,
      lower: string,
      upper: string,
    ) =>
      `Over ${total} samples, ${the(name)} has a standard deviation of ${error}, and its middle ${percent}% lie from ${lower} to ${upper}.`,
    covered: (count: string, total: string, percent: string, truth: string) =>
      `Of their ${percent}% intervals, ${count} of ${total} hold the true value, ${truth}.`,
    discarded: (count: string, total: string) =>
      `Left out, as their rows do not fix every coefficient: ${count} of the ${total} samples drawn.`,
    undefinedIn: (count: string, name: string) =>
      `In ${count} more, ${the(name)} has no finite value.`,
    title: (method: string, count: string, seed: string) =>
      `${method}: ${count} replicates, seed ${seed}`,
    mean: "Mean",
    coverage: "Coverage",
    beside: (name: string) => `Simulation and formula: ${name}`,
    simulated: "Simulated",
    twoErrors: (lower: string, upper: string) =>
      `The estimate ± 2 simulated standard errors is ${lower} to ${upper}.`,
    formula: "Formula",
    aboutFormula: {
      shuffle:
        "The formula takes the errors to be normal. Like the shuffles, it describes what chance alone would give.",
      bootstrap:
        "The simulated limits are percentiles. With few rows, they tend to be too close together.",
      residuals:
        "Residuals are smaller than the errors, so with few rows the simulated spread is less than the formula's.",
      population:
        "The formula uses the true σ, and takes the errors to be normal with that one spread.",
    },
    flatPopulation:
      "Every true slope is 0, so this is the distribution that the test assumes. It is exact when the errors are normal with constant variance.",
    fisher: "The formula is Fisher's z, for rows from a bivariate normal population.",
    noFormula:
      "The formulas behind the usual tests and intervals do not cover this distribution, so no curve is drawn.",
    count: "samples",
    dotPlot: (name: string) => `A dot plot of ${the(name)} in each sample`,
    marks: {
      shuffle: "The shaded tail is counted.",
      bootstrap: "The shaded ends lie outside the interval.",
      population: "A hollow dot's interval misses.",
    },
    curve: "The curve is the formula's.",
    perDot: (count: string) => `A dot stands for up to ${count} samples.`,
    beyond: (count: string) => `Off the axis: ${count}.`,
    observed: "data",
    truth: "truth",
    samplePlot: "The sample on show",
    aboutLines: (isTruth: boolean) =>
      `In the scatterplot, the dashed line is ${isTruth ? "the truth" : "the data's"}, the solid one this sample's, and the faint ones earlier samples'.`,
    aboutPicks: "A ring is a row that was not picked, and a larger dot one picked more often.",
    fittedAxis: (isTruth: boolean): string => (isTruth ? "true mean" : "fitted value in the data"),
    thinned: "Only some rows are drawn.",
    sample: "Sample",
    previous: "Previous sample",
    next: "Next sample",
    itsValue: (name: string, value: string) => `Its ${name} is ${value}.`,
    noValue: "Its rows are too few or too alike to give a value.",
    useSample: "Make it the page's data",
    intervals: (percent: string) =>
      `The latest samples' ${percent}% intervals. Those that miss the truth are thick, and end in a cross.`,
    trueOf: (name: string) => `True ${name}`,
    sigma: "SD of the errors, σ",
    size: "Rows, n",
    spreadOfX: "SD of x",
    errors: "Errors",
    errorShapes: { normal: "Normal", skewed: "Skewed", fanning: "Fanning out" },
    asFitted: "Back to the fit",
  },
  simulationIssues: {
    notSimulated: ({ fault, count }) =>
      ({
        lagged:
          "A model with lags has rows that depend on each other, and these methods need rows that do not.",
        noScatter:
          "This needs more rows than coefficients, and some scatter to draw from. For a population, a σ above 0 gives that.",
        noPredictor: "This needs a model with a predictor.",
        noIntercept:
          "A shuffle keeps the mean of the response, so it cannot test a model without an intercept. Add one, or choose another method.",
        precisions:
          "Weighted rows differ in their spread, so their responses cannot change places. Choose another method.",
        tooFrequent: `A simulation repeats each row as often as its frequency says. For this model the frequencies may total ${count.toLocaleString("en")} at most.`,
        tooLarge: `Observations times coefficients may come to ${count.toLocaleString("en")} at most.`,
        tooMany: `This model can have ${count.toLocaleString("en")} replicates at most.`,
        truth: `Give a true value for each coefficient that has an estimate: ${count} in all.`,
        ownDesign:
          "A population can have its own n and spread of x only for a line with an intercept and no weights.",
        statistic:
          "That statistic does not suit this model and method. A line has slope, r, rSquared and f. A shuffle of several predictors has only the last two, and other methods have estimate[TERM].",
      })[fault],
  } as SimulationIssueSentences,
};
