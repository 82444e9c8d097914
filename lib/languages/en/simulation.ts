// Words for inference by simulation: shuffling, the bootstrap and sampling from a population.
import type { SimulationIssueSentences } from "../../phrasing/phrasing.js";
import type { Counted } from "../../phrasing/subject.js";

const the = (name: string): string => (["r", "R²", "F"].includes(name) ? name : `the ${name}`);

/** Puts a noun after a count that is already formatted, as in "1 shuffle" or "1,000 shuffles". */
const some = (count: string, noun: string): string => `${count} ${noun}${count === "1" ? "" : "s"}`;

export const enSimulation = {
  simulation: {
    question: "What do you want to know?",
    questions: {
      shuffle: "Could it be chance?",
      bootstrap: "How precise is the estimate?",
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
        `If ${y} were unrelated to the predictors, every order of its values would be equally likely. A permutation test shuffles the values of ${y}, refits the model, and counts how often chance alone gives a result at least as extreme as the observed one.`,
      bootstrap: (_y: string) =>
        "The bootstrap treats the data as if they were the population. Each bootstrap sample is the same size as the original sample, and its rows are drawn at random with replacement. The variation in the estimates from these samples shows how precise the original estimate is.",
      residuals: (_y: string) =>
        "The residual bootstrap adds a randomly chosen residual to each fitted value and then refits the model. This method assumes that the model has the right shape and that all the errors come from the same distribution.",
      population: (_y: string) =>
        "In this simulation, you choose the true model for the population. Each sample has the same x values but new random errors, so you can see how the estimates vary from sample to sample.",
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
      "Shuffling breaks the link between the response and all the predictors at once, so it tests the whole model rather than a single coefficient.",
    rule: "Two-sided p-value",
    rules: { distance: "As far from 0", doubled: "Twice the smaller tail" },
    seed: "Seed",
    draw: (count: string) => `Draw ${count}`,
    tryAll: (count: string) => `Try all ${count}`,
    clear: "Clear",
    empty: "Draw one sample to see how the simulation works.",
    drawMore: "Draw more samples to see how the results vary.",
    counted: {
      distance: ({ count, total, name, observed }: Counted) =>
        `In ${count} of ${some(total, "shuffle")}, ${the(name)} was at least as far from 0 as the observed value, ${observed}.`,
      doubled: ({ count, total, name, observed }: Counted) =>
        `In ${count} of ${some(total, "shuffle")}, ${the(name)} was at least as extreme as the observed value, ${observed}. Only the shuffles in the smaller tail of the distribution are counted.`,
      large: ({ count, total, name, observed }: Counted) =>
        `In ${count} of ${some(total, "shuffle")}, ${name} was at least as large as the observed value, ${observed}.`,
    },
    so: (p: string) =>
      `The p-value is the proportion of shuffles with a result at least as extreme as the observed one, so ${p}.`,
    doubling: (p: string) =>
      `The two-sided p-value is twice the proportion of shuffles in the smaller tail (but at most 1), so ${p}.`,
    classical: "These confidence intervals use the classical standard errors, not the robust ones.",
    deviation: "SD",
    middleFrom: (percent: string) => `Middle ${percent}%, from`,
    middleTo: (percent: string) => `Middle ${percent}%, to`,
    exact: "Every possible order of the responses was tried once, so this p-value is exact.",
    spread: (
      name: string,
      total: string,
      error: string,
      percent: string,
      lower: string,
      upper: string,
    ) =>
      `Across ${total} samples, ${the(name)} has a standard deviation of ${error}. The middle ${percent}% of the simulated values lie between ${lower} and ${upper}.`,
    covered: (count: string, total: string, percent: string, truth: string) =>
      `The ${percent}% confidence interval contains the true value, ${truth}, in ${count} of ${some(total, "sample")}.`,
    discarded: (count: string, total: string) =>
      `In ${count} of the ${some(total, "sample")} drawn, some coefficients could not be estimated, so ${count === "1" ? "that sample was" : "those samples were"} left out.`,
    undefinedIn: (count: string, name: string) =>
      `In ${some(count, "other sample")}, ${the(name)} could not be calculated.`,
    title: (method: string, count: string, seed: string) =>
      `${method}: ${some(count, "replicate")}, seed ${seed}`,
    mean: "Mean",
    coverage: "Coverage",
    beside: (name: string) => `Simulation and formula: ${name}`,
    simulated: "Simulated",
    twoErrors: (lower: string, upper: string) =>
      `A rough 95% confidence interval runs from ${lower} to ${upper}. It is the estimate plus or minus twice the standard error from the simulation.`,
    formula: "Formula",
    aboutFormula: {
      shuffle:
        "The Simulated and Formula columns both describe what would happen if the null hypothesis were true. The Formula column also assumes that the errors are normally distributed.",
      bootstrap:
        "The simulated confidence limits are percentiles of the bootstrap estimates. In a small sample, a percentile interval tends to be too narrow.",
      residuals:
        "Residuals tend to be smaller than the true errors, so in a small sample the residual bootstrap tends to give a smaller standard error than the usual formula does.",
      population:
        "The values in the Formula column assume that the errors are normally distributed and all have the population's standard deviation, σ.",
    },
    flatPopulation:
      "Every slope in this population is 0, so the null hypothesis is true. The Formula column shows what theory predicts for the statistic in that case. These values are exact if the errors are normal with constant variance.",
    fisher:
      "The confidence limits in the Formula column use Fisher's z transformation, which assumes that the observations come from a bivariate normal population.",
    noFormula:
      "No theoretical curve is drawn, because the standard formulas do not give the distribution of this statistic in this simulation.",
    count: "samples",
    dotPlot: (name: string) => `A dot plot of ${the(name)} in each sample`,
    marks: {
      shuffle: "The shuffles in the shaded area count towards the p-value.",
      bootstrap: "The samples in the shaded tails lie outside the bootstrap confidence interval.",
      population:
        "A hollow dot marks a sample whose confidence interval does not contain the true value.",
    },
    curve: "The curve shows the theoretical distribution of the statistic.",
    perDot: (count: string) => `Each dot represents up to ${count} samples.`,
    beyond: (count: string) =>
      `${some(count, "sample")} ${count === "1" ? "lies" : "lie"} beyond the ends of the axis.`,
    observed: "observed",
    truth: "true value",
    samplePlot: "The current sample",
    aboutLines: (isTruth: boolean) =>
      `In the scatterplot, the dashed line is ${isTruth ? "the true population line" : "fitted to the original data"}. The solid line is fitted to the current sample, and the faint lines are fitted to earlier samples.`,
    aboutPicks:
      "A ring marks a row that was not drawn in this bootstrap sample, and a larger dot marks a row that was drawn more than once.",
    fittedAxis: (isTruth: boolean): string => (isTruth ? "true mean" : "fitted value in the data"),
    thinned: "The plot shows only some of the observations.",
    sample: "Sample",
    previous: "Previous sample",
    next: "Next sample",
    itsValue: (name: string, value: string) => `In this sample, ${the(name)} is ${value}.`,
    noValue:
      "The statistic cannot be calculated for this sample, because the sample has too few observations or their values vary too little.",
    useSample: "Use this sample as the data",
    intervals: (percent: string) =>
      `The plot shows the ${percent}% confidence intervals from the most recent samples. An interval that does not contain the true value is drawn as a thick line that ends in a cross.`,
    trueOf: (name: string) => `True ${name}`,
    sigma: "SD of the errors, σ",
    size: "Sample size, n",
    spreadOfX: "SD of x",
    errors: "Errors",
    errorShapes: { normal: "Normal", skewed: "Skewed", fanning: "Fanning out" },
    asFitted: "Reset to the fitted model",
  },
  simulationIssues: {
    notSimulated: ({ fault, count }) =>
      ({
        lagged:
          "These simulations need independent observations, but the observations in a model with lags depend on each other.",
        noScatter:
          "A simulation needs more observations than coefficients, and the model must not fit the data perfectly. To sample from a population, set the standard deviation of the errors, σ, above 0.",
        noPredictor: "This simulation needs a model with at least one predictor.",
        noIntercept:
          "Shuffling does not change the mean of the response, so it cannot test a model without an intercept. Add an intercept, or choose another method.",
        precisions:
          "Observations with different precision weights have different variances, so their responses cannot be shuffled. Choose another method.",
        tooFrequent: `The frequencies are too large to simulate this model. Their total can be at most ${count.toLocaleString("en")}.`,
        tooLarge: `This model is too large to simulate. The number of observations times the number of coefficients can be at most ${count.toLocaleString("en")}.`,
        tooMany: `A simulation of this model can draw at most ${count.toLocaleString("en")} samples (replicates).`,
        truth: `Give one true value for each estimated coefficient. This model has ${some(String(count), "estimated coefficient")}.`,
        ownDesign:
          "You can change the sample size and the standard deviation of x only for a simple linear regression with an intercept and no weights.",
        statistic:
          "The chosen statistic is not available for this model and method. With one predictor, choose “slope”, “r”, “rSquared” or “f”. With several predictors, choose “rSquared” or “f”. Unless you are shuffling, you can also choose a coefficient by its predictor's name, as in “estimate[age]”.",
      })[fault],
  } as SimulationIssueSentences,
};
