// The order of the glossary's concepts, and the cross-references between them.
import type { Concept, glossary } from "../languages/en/glossary.js";

type Topic = keyof typeof glossary.topics;

/** Each topic's concepts in the order of a course, each with the concepts that it refers to. */
export const contents: Record<Topic, Partial<Record<Concept, Concept[]>>> = {
  association: {
    sampleSize: ["degreesOfFreedom", "standardError"],
    mean: ["standardDeviation"],
    standardDeviation: ["mean", "standardError"],
    scatterplot: ["correlation", "outlier"],
    correlation: ["rSquared", "causation"],
    causation: ["confounding", "correlation"],
    confounding: ["causation"],
  },
  model: {
    regression: ["leastSquares", "slope", "intercept"],
    response: ["predictor"],
    predictor: ["response", "dummy"],
    leastSquares: ["residual", "ssResidual"],
    slope: ["intercept", "causation", "tTest"],
    intercept: ["slope", "extrapolation"],
    fitted: ["residual", "extrapolation"],
    residual: ["fitted", "errorTerm", "residualPlot"],
    errorTerm: ["residual", "sigma"],
  },
  variation: {
    ssTotal: ["ssModel", "ssResidual"],
    ssModel: ["ssTotal", "rSquared"],
    ssResidual: ["ssTotal", "leastSquares"],
    anova: ["ssTotal", "meanSquare", "fTest"],
    degreesOfFreedom: ["meanSquare"],
    meanSquare: ["degreesOfFreedom", "sigma"],
    sigma: ["meanSquare", "errorTerm"],
    rSquared: ["correlation", "adjRSquared"],
    adjRSquared: ["rSquared", "overfitting"],
  },
  inference: {
    standardError: ["tTest", "confidenceInterval"],
    hypotheses: ["pValue", "errorTypes"],
    pValue: ["hypotheses", "significance"],
    significance: ["pValue", "errorTypes"],
    criticalValue: ["significance", "degreesOfFreedom"],
    errorTypes: ["hypotheses", "significance"],
    tTest: ["hypotheses", "pValue", "criticalValue"],
    fTest: ["anova", "pValue", "partialF"],
    confidenceInterval: ["standardError", "predictionInterval"],
  },
  prediction: {
    meanInterval: ["predictionInterval", "extrapolation"],
    predictionInterval: ["meanInterval", "extrapolation"],
    extrapolation: ["predictionInterval"],
  },
  assumptions: {
    residualPlot: ["linearity", "constantVariance", "outlier"],
    linearity: ["residualPlot", "transformation"],
    independence: ["durbinWatson"],
    constantVariance: ["transformation", "weights", "robustErrors"],
    normality: ["errorTerm", "outlier"],
    multicollinearity: ["vif"],
    influence: ["leverage", "outlier"],
    outlier: ["leverage", "influence"],
    leverage: ["outlier", "influence"],
    vif: ["multicollinearity"],
    durbinWatson: ["independence"],
  },
  further: {
    multipleCorrelation: ["rSquared", "correlation"],
    dummy: ["interaction"],
    interaction: ["dummy", "slope"],
    transformation: ["linearity", "elasticity"],
    standardizedCoefficient: ["slope", "standardDeviation"],
    partialF: ["fTest"],
    overfitting: ["adjRSquared", "informationCriteria"],
    informationCriteria: ["overfitting"],
    weights: ["constantVariance"],
    robustErrors: ["constantVariance"],
    elasticity: ["slope"],
    mape: ["residual"],
  },
};

export const relatedTo = (concept: Concept): Concept[] =>
  Object.values(contents).flatMap((topic) => topic[concept] ?? []);
