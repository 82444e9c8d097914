// The glossary in English: each concept's definition, and the sentences that apply it to a model.

/** A concept's name and its definition, which must be true of every model. */
export type Definition = [name: string, definition: string];

/** An assumption's definition, followed by what goes wrong without it and what to do then. */
export type AssumptionDefinition = [name: string, definition: string, harm: string, remedy: string];

const concepts = {
  regression: [
    "Linear regression",
    "Linear regression describes how the mean of a response depends on one or more predictors. Simple linear regression has one predictor and fits a straight line. The fitted equation summarizes the relationship and is used to make predictions.",
  ],
  response: [
    "Response variable",
    "The response, or dependent variable, is the quantity that the model explains or predicts. It is written y and plotted on the vertical axis.",
  ],
  predictor: [
    "Predictor",
    "A predictor is a variable that is used to explain or predict the response. It is also called an explanatory or independent variable, and is written x. Swapping the predictor and the response usually gives a different line.",
  ],
  sampleSize: [
    "Sample size",
    "The sample size, n, is the number of observations to which the model is fitted. Other things being equal, a larger sample gives smaller standard errors and narrower confidence intervals.",
  ],
  leastSquares: [
    "Least squares",
    "The method of least squares chooses the coefficients that make the sum of the squared residuals as small as possible. Squaring stops positive and negative residuals from cancelling, and gives large residuals more importance.",
  ],
  slope: [
    "Slope (regression coefficient)",
    "The slope is the change in the predicted response for each one-unit increase in the predictor. With several predictors, each coefficient gives that change while the other predictors are held constant. The slope is estimated from a sample, so another sample would give a different value.",
  ],
  intercept: [
    "Intercept",
    "The intercept is the predicted response when every predictor is 0. It has a practical meaning only if 0 is in or near the range of the data. Otherwise it only sets the height of the line.",
  ],
  fitted: [
    "Fitted value",
    "A fitted value, ŷ, is the response that the regression equation gives for an observation's predictor values. On a scatterplot it is the height of the line at that observation's x. For new values of the predictors, it is called a predicted value.",
  ],
  residual: [
    "Residual",
    "A residual is the observed value minus the fitted value, y − ŷ. It is positive when the point lies above the line (the model predicts too low a value), and negative when the point lies below the line.",
  ],
  errorTerm: [
    "Error term",
    "The error term, ε, is the vertical distance from the true regression line of the population to an observation, positive above the line and negative below it. It stands for chance and for everything that the model leaves out. Errors cannot be observed, so we use the residuals to estimate them.",
  ],
  mean: [
    "Mean",
    "The mean is the sum of the values divided by the number of values. A least-squares line with an intercept always passes through the point of means, (x̄, ȳ).",
  ],
  standardDeviation: [
    "Standard deviation",
    "The standard deviation measures how far the values typically lie from their mean, in the variable's own units. It is the square root of the sample variance, which is the sum of the squared deviations from the mean divided by n − 1.",
  ],
  scatterplot: [
    "Scatterplot",
    "A scatterplot shows each observation as a point, with the predictor on the horizontal axis and the response on the vertical axis. To describe the relationship, give its direction (positive or negative), its form (straight or curved) and its strength, and mention any outliers.",
  ],
  correlation: [
    "Correlation coefficient",
    "The correlation coefficient, r, measures the direction and strength of the linear association between two variables. It lies between −1 and 1 and has no units. A value near 0 means that there is little linear association, although there may still be a curved relationship.",
  ],
  causation: [
    "Association and causation",
    "Two variables are associated if certain values of one tend to occur with certain values of the other. That does not show that one causes the other: a third variable may affect both, or the effect may run the other way. The best evidence of causation comes from a randomized experiment.",
  ],
  confounding: [
    "Confounding variable",
    "A confounding variable is related to a predictor and also affects the response. If the model leaves it out, part of its effect is credited to that predictor, which is called omitted-variable bias. For example, ice cream sales and swimming accidents rise together because hot weather increases both.",
  ],
  ssTotal: [
    "Total sum of squares",
    "The total sum of squares, Σ(y − ȳ)², measures the total variation of the response around its mean. In a model with an intercept, it splits into the part that the model explains and the part that is left in the residuals.",
  ],
  ssModel: [
    "Regression sum of squares",
    "The regression sum of squares, Σ(ŷ − ȳ)², is the part of the variation in the response that the model explains. It is also called the model or explained sum of squares. Books abbreviate it in different ways, so check which sum your book means.",
  ],
  ssResidual: [
    "Residual sum of squares",
    "The residual sum of squares, Σ(y − ŷ)², is the part of the variation in the response that the model does not explain. It is also called the error sum of squares. It is 0 only if the model fits every observation exactly.",
  ],
  anova: [
    "Analysis of variance (ANOVA)",
    "An ANOVA table splits the total sum of squares into the regression and residual sums of squares. Each of these is divided by its degrees of freedom to give a mean square. The ratio of the two mean squares is the F statistic, which tests the model as a whole.",
  ],
  degreesOfFreedom: [
    "Degrees of freedom",
    "The degrees of freedom of a sum of squares are the number of independent pieces of information in it. Each estimated coefficient uses up one. The residuals therefore have n − 2 degrees of freedom for a line, and n − k − 1 for a model with an intercept and k predictors.",
  ],
  meanSquare: [
    "Mean square",
    "A mean square is a sum of squares divided by its degrees of freedom. The residual mean square, or mean square error, is an estimate of the variance of the errors, σ².",
  ],
  sigma: [
    "Residual standard error",
    "The residual standard error, s, is the typical size of a residual, in the units of the response. It is the square root of the mean square error, and it estimates the standard deviation of the errors. Some books call it the standard error of the estimate.",
  ],
  rSquared: [
    "Coefficient of determination, R²",
    "R² is the proportion of the variation in the response that the model explains: the regression sum of squares divided by the total sum of squares. It runs from 0, where the model explains nothing, to 1, where it fits exactly. A high R² does not show that the model has the right shape, or that a predictor causes the response.",
  ],
  adjRSquared: [
    "Adjusted R²",
    "R² never falls when a predictor is added, even a useless one. Adjusted R² includes a penalty for each predictor, and rises only if the new predictor lowers the mean square error. Use it to compare models that have the same response but different numbers of predictors.",
  ],
  standardError: [
    "Standard error",
    "The standard error measures how much an estimate would typically vary from sample to sample. The smaller the standard error, the more precise the estimate. Standard errors are used to calculate test statistics and confidence intervals.",
  ],
  hypotheses: [
    "Null and alternative hypotheses",
    "The null hypothesis, H₀, is the claim being tested, for example that the true slope is 0. The alternative hypothesis, H₁, is what we conclude if the data give strong evidence against H₀. Failing to reject H₀ does not prove that it is true.",
  ],
  significance: [
    "Statistical significance",
    "A result is statistically significant if its p-value is below the significance level, α, which is chosen in advance and is often 0.05. The null hypothesis is then rejected. A significant effect is not necessarily large or important in practice.",
  ],
  errorTypes: [
    "Type I and Type II errors",
    "A Type I error is rejecting a null hypothesis that is true. When the null hypothesis is true, this happens with probability α, the significance level. A Type II error is failing to reject a null hypothesis that is false, which is more likely when the sample is small.",
  ],
  pValue: [
    "p-value",
    "The p-value is the probability of getting a test statistic at least as extreme as the observed one, assuming that the null hypothesis is true. A small p-value is evidence against the null hypothesis. It is not the probability that the null hypothesis is true.",
  ],
  criticalValue: [
    "Critical value",
    "The critical value marks the edge of the rejection region: the null hypothesis is rejected if the test statistic lies beyond it. The critical value is looked up in a table, using the significance level and the degrees of freedom. Comparing the p-value with α leads to the same decision.",
  ],
  tTest: [
    "t test",
    "The t test of a coefficient usually tests the null hypothesis that its true value is 0. The t statistic is then the estimate divided by its standard error, so it says how many standard errors the estimate lies from 0. A value far from 0 is evidence against the null hypothesis.",
  ],
  fTest: [
    "F test",
    "The overall F test asks whether the predictors, taken together, help to predict the response. Its null hypothesis is that every slope is 0, and its statistic is the regression mean square divided by the residual mean square. In simple linear regression, F is the square of the slope's t statistic.",
  ],
  confidenceInterval: [
    "Confidence interval",
    "A confidence interval is a range of plausible values for a parameter: the estimate plus or minus a margin of error. A confidence level of 95% means that about 95% of such intervals, from repeated samples, would contain the true value. A higher level gives a wider interval.",
  ],
  meanInterval: [
    "Confidence interval for the mean response",
    "A confidence interval for the mean response estimates the average response of all individuals with the given predictor values. It reflects only the uncertainty in the fitted equation. For a line with an intercept, it is narrowest at the mean of x and widens on either side.",
  ],
  predictionInterval: [
    "Prediction interval",
    "A prediction interval is a range for the response of one new observation with the given predictor values. It is wider than the confidence interval for the mean response, because an individual also varies around that mean. Even a very large sample cannot remove that individual variation.",
  ],
  extrapolation: [
    "Extrapolation",
    "Extrapolation is using a model to predict outside the range of the data to which it was fitted. The relationship may be different there, so the prediction may be badly wrong. Confidence and prediction intervals do not allow for this risk.",
  ],
  residualPlot: [
    "Residual plot",
    "A residual plot shows the residuals against a predictor or against the fitted values. If the model suits the data, the points form an even band around 0 with no pattern. A curve suggests that the relationship is not linear, and a funnel suggests that the variance is not constant.",
  ],
  outlier: [
    "Outlier",
    "In regression, an outlier is an observation with an unusually large residual. A standardized residual, which is a residual divided by its standard error, is worth a look if it is beyond about ±2. Check an outlier for mistakes, but do not delete it only because it fits badly.",
  ],
  leverage: [
    "Leverage",
    "Leverage measures how far an observation's predictor values are from those of the other observations. It lies between 0 and 1 and does not depend on the response. A point with high leverage can pull the fitted line strongly towards itself.",
  ],
  vif: [
    "Variance inflation factor (VIF)",
    "When a predictor is correlated with the other predictors, the variance of its coefficient increases. The VIF is the factor by which it increases. The VIF equals 1 / (1 − R²), where R² comes from regressing that predictor on the others. Values above 5 or 10 are commonly taken as a sign of multicollinearity.",
  ],
  durbinWatson: [
    "Durbin-Watson statistic",
    "The Durbin-Watson statistic checks whether consecutive errors are correlated, which is called autocorrelation. It lies between 0 and 4. A value near 2 suggests no autocorrelation, a value near 0 suggests positive autocorrelation, and a value near 4 suggests negative autocorrelation.",
  ],
  multipleCorrelation: [
    "Multiple correlation coefficient",
    "The multiple correlation coefficient, R, is the square root of R², so it lies between 0 and 1 and says nothing about direction. In a model with an intercept, it equals the correlation between the observed and fitted values of the response.",
  ],
  dummy: [
    "Dummy variable",
    "A dummy, or indicator, variable is 1 for the observations in one category and 0 for the rest. In a model with an intercept, one category is the reference and has no dummy variable. The coefficient of each dummy variable then compares its category with the reference category.",
  ],
  interaction: [
    "Interaction",
    "Two predictors interact if the slope of one depends on the value of the other. The model allows for this by including their product as a term. If one of the two is categorical, each category gets its own slope, so the lines need not be parallel.",
  ],
  transformation: [
    "Transformation",
    "A transformation replaces a variable by a function of it, such as its logarithm or square root. It can straighten a curved relationship or make the variance more nearly constant. The coefficients then describe the transformed variables, and predictions of a transformed response must be back-transformed.",
  ],
  standardizedCoefficient: [
    "Standardized coefficient",
    "A standardized, or beta, coefficient is the slope that results when the predictor and the response are both measured in standard deviations. Standardized coefficients have no units, so they can be compared even if the predictors are measured on different scales.",
  ],
  partialF: [
    "Partial F test",
    "A partial F test compares a full model with a reduced model that leaves out some of its terms. The null hypothesis is that the extra terms all have a coefficient of 0. It is rejected if those terms lower the residual sum of squares by more than chance would explain.",
  ],
  overfitting: [
    "Overfitting",
    "A model is overfitted if it has so many terms that it follows the random noise in the sample. It fits that sample well but predicts new data badly. Adjusted R², AIC and checks on new data help to guard against overfitting.",
  ],
  informationCriteria: [
    "AIC and BIC",
    "The Akaike and Bayesian information criteria weigh how well a model fits against how many coefficients it has. Among models of the same response and the same observations, the one with the lower value is preferred. Except in very small samples, BIC penalizes extra coefficients more heavily than AIC does.",
  ],
  weights: [
    "Weighted least squares",
    "Weighted least squares multiplies each squared residual by a weight, so that some observations count for more than others. A precision weight is inversely proportional to the variance of the observation's error. A frequency weight is the number of times that the observation occurred.",
  ],
  robustErrors: [
    "Robust standard errors",
    "Robust standard errors remain valid in large samples even if the variance of the errors is not constant. They change the tests and confidence intervals of the coefficients, but not the coefficients themselves.",
  ],
  elasticity: [
    "Elasticity",
    "Elasticity is the approximate percentage change in the response that goes with a 1% increase in a predictor. Along a straight line it changes from point to point, so it is usually reported at the means, as the slope times x̄ / ȳ.",
  ],
  mape: [
    "Mean absolute percentage error (MAPE)",
    "The MAPE is the average size of the residuals, each expressed as a percentage of the observed value. A smaller MAPE means a closer fit. The MAPE is misleading if some observed values are near 0.",
  ],
} satisfies Record<string, Definition>;

const assumptions = {
  linearity: [
    "Linearity",
    "The model assumes that the mean of the response really follows the form of the equation, which for simple regression is a straight line. The residuals should then show no curve.",
    "If the model has the wrong shape, predictions are too high in some ranges and too low in others. The coefficients, tests and intervals can all mislead, even if R² is high.",
    "Transform the predictor or the response, for example by taking logarithms, or add a squared term or a missing predictor. Then look at the residual plot again.",
  ],
  independence: [
    "Independence",
    "The model assumes that the error of one observation tells us nothing about the error of another. This often fails for data collected over time, and for repeated measurements of the same person or group.",
    "If the errors are not independent, the standard errors are wrong. With positive autocorrelation they are usually too small, so the intervals are too narrow and results look more significant than they are.",
    "Think about how the data were collected, and plot the residuals in time order. Add a trend, a seasonal term or a lagged variable, or use a method designed for time series or grouped data.",
  ],
  constantVariance: [
    "Constant variance (homoscedasticity)",
    "The model assumes that the errors have the same variance at all values of the predictors. Non-constant variance is called heteroscedasticity, and it often appears as a funnel in the residual plot.",
    "If the variance is not constant, the coefficients remain unbiased, but their usual standard errors are wrong, and so are the tests and intervals. Prediction intervals are too wide in some places and too narrow in others.",
    "Transform the response, for example by taking its logarithm, or use weighted least squares or robust standard errors.",
  ],
  normality: [
    "Normality",
    "The tests and intervals assume that the errors are normally distributed. The predictors and the response need not be normal themselves. If the errors are normal, the points of a Q-Q plot of the residuals lie close to a straight line.",
    "If the errors are not normal, p-values and confidence intervals may be inaccurate in a small sample. In a large sample they are approximately right, but prediction intervals can still be wrong.",
    "Check for outliers, and transform the response if it is skewed. You can also use a bootstrap confidence interval, which does not assume normality.",
  ],
  multicollinearity: [
    "Multicollinearity",
    "Multicollinearity means that some predictors are strongly correlated, so that one can almost be predicted from the others. The data then cannot separate their effects. The variance inflation factor (VIF) measures how severe it is.",
    "With multicollinearity, the coefficients have large standard errors, and may change greatly or even change sign when the data change a little. The F test may be significant even though none of the t tests is. Predictions are much less affected, as long as the new observations resemble those in the sample.",
    "Remove or combine predictors that measure the same thing, or collect more varied data. Centre a predictor (subtract its mean) before you square it or use it in an interaction.",
  ],
  influence: [
    "Influential observations",
    "An observation is influential if removing it would change the fit substantially. Such an observation usually has high leverage and does not follow the pattern of the rest. Cook's distance measures the influence of each observation.",
    "The coefficients, R² and the conclusions may depend on one or two influential observations, and not on the data as a whole.",
    "Check the observation for a recording mistake. Fit the model with and without it, and report both results if they differ. Remove it only for a reason that you can state.",
  ],
} satisfies Record<string, AssumptionDefinition>;

export type AssumptionName = keyof typeof assumptions;

/** The name of an entry in the glossary. "Term" is avoided, because a model has terms too. */
export type Concept = keyof typeof concepts | AssumptionName;

const definitions: Record<Concept, Definition | AssumptionDefinition> = {
  ...concepts,
  ...assumptions,
};

const evidence = (isFound: boolean): string => (isFound ? "evidence" : "not enough evidence");

/** Every name and number reaches these sentences as text that is ready to print. */
const inModel = {
  names: (names: string[]) => new Intl.ListFormat("en-GB").format(names),
  betweenConditions: ", ",
  equation: (equation: string) => `The fitted equation is: ${equation}.`,
  response: (y: string) => `The response is ${y}.`,
  predictors: (names: string, count: number): string =>
    count === 1 ? `The predictor is ${names}.` : `The predictors are ${names}.`,
  sampleSize: (n: string) => `The sample size is n = ${n}.`,
  leastSquares: (sum: string) =>
    `The fitted coefficients give the smallest possible residual sum of squares, which is ${sum}.`,
  intercept: (value: string) => `The intercept is ${value}.`,
  predictionAt: (where: string, y: string, value: string) =>
    `At ${where}, the predicted value of ${y} is ${value}.`,
  noIntercept: "This model is fitted without an intercept.",
  fitted: (row: number, y: string, fitted: string, observed: string) =>
    `In row ${row}, the fitted value of ${y} is ${fitted} and the observed value is ${observed}.`,
  residual: (value: string) => `The residual of that observation is ${value}.`,
  errorSpread: (s: string) => `The standard deviation of the errors is estimated by s = ${s}.`,
  mean: (y: string, value: string) =>
    `For the observations used to fit the model, the mean of ${y} is ${value}.`,
  correlation: (x: string, y: string, r: string, sign: number) =>
    `The correlation between ${x} and ${y} is r = ${r}. ${
      sign === 0
        ? "The sample shows no linear association."
        : `It is ${sign > 0 ? "positive" : "negative"}, so the fitted line slopes ${sign > 0 ? "upwards" : "downwards"}.`
    }`,
  multipleCorrelation: (y: string, r: string) =>
    `The correlation between the observed and fitted values of ${y} is R = ${r}.`,
  causation: (y: string, xs: string) =>
    `The model describes how ${y} is associated with ${xs}. The fit alone cannot show that changing a predictor would change ${y}.`,
  confounding: (xs: string) =>
    `The model takes account of ${xs} only. It cannot adjust for any variable that it leaves out.`,
  ssTotal: (y: string, sum: string) =>
    `The total sum of squares, which measures all the variation in ${y}, is ${sum}.`,
  ssModel: (sum: string, total: string) =>
    `The total sum of squares is ${total}, of which the model explains ${sum}.`,
  ssResidual: (sum: string, total: string) =>
    `The total sum of squares is ${total}, of which the model leaves ${sum} unexplained.`,
  fromZero: "The model has no intercept, so variation is measured from 0 instead of from the mean.",
  weighted: "The calculation uses the weights of the observations.",
  degreesOfFreedom: (n: string, estimated: string, df: string) =>
    `The residual degrees of freedom are the sample size minus the number of estimated coefficients: ${n} − ${estimated} = ${df}.`,
  meanSquare: (sum: string, df: string, value: string) =>
    `The mean square error is ${sum} / ${df} = ${value}.`,
  sigma: (y: string, s: string) =>
    `The observed values of ${y} typically differ from the fitted values by about ${s}.`,
  weightedSigma: (s: string) =>
    `The fit is weighted, so s = ${s} is the typical size of the error for an observation with weight 1.`,
  adjRSquared: (plain: string, adjusted: string) =>
    `R² is ${plain}, and adjusted R² is ${adjusted}.`,
  standardError: (x: string, estimate: string, error: string) =>
    `The coefficient of ${x} is estimated as ${estimate}, with a standard error of ${error}.`,
  robust: (kind: string) => `The coefficients have robust standard errors, of type ${kind}.`,
  hypotheses: (x: string) =>
    `In the table of coefficients, the null hypothesis for ${x} is that its true coefficient is 0. The alternative hypothesis is that the coefficient is not 0.`,
  significant: (alpha: string, names: string) =>
    `At α = ${alpha}, these terms have a coefficient that differs significantly from 0: ${names}.`,
  notSignificant: (alpha: string, names: string) =>
    `At α = ${alpha}, these terms have a coefficient that does not differ significantly from 0: ${names}.`,
  errorType: (x: string, alpha: string, rejects: boolean): string =>
    rejects
      ? `At α = ${alpha}, we reject the hypothesis that the coefficient of ${x} is 0. If that decision is wrong, it is a Type I error.`
      : `At α = ${alpha}, we do not reject the hypothesis that the coefficient of ${x} is 0. If that decision is wrong, it is a Type II error.`,
  pValue: (x: string, t: string, p: string) =>
    `For ${x}, t = ${t}. If its true coefficient were 0, the probability of a t statistic at least this far from 0 would be ${p}.`,
  criticalValue: (alpha: string, df: string, t: string) =>
    `For a two-sided t test of a coefficient, with α = ${alpha} and df = ${df}, the critical value is ${t}.`,
  tTest: (x: string, t: string, p: string, alpha: string, rejects: boolean) =>
    `For ${x}, t = ${t} and the two-sided p-value is ${p}. At α = ${alpha}, there is ${evidence(rejects)} that the true coefficient differs from 0.`,
  fTest: (y: string, f: string, p: string, alpha: string, rejects: boolean) =>
    `The overall F test gives F = ${f}, with a p-value of ${p}. At α = ${alpha}, there is ${evidence(rejects)} that the model helps to predict ${y}.`,
  confidenceInterval: (percent: string, x: string, lower: string, upper: string) =>
    `We are ${percent}% confident that the true coefficient of ${x} lies between ${lower} and ${upper}.`,
  meanInterval: (percent: string, where: string, y: string, lower: string, upper: string) =>
    `At ${where}, we are ${percent}% confident that the mean of ${y} lies between ${lower} and ${upper}.`,
  predictionInterval: (percent: string, where: string, y: string, lower: string, upper: string) =>
    `At ${where}, the ${percent}% prediction interval for one new value of ${y} runs from ${lower} to ${upper}.`,
  range: (x: string, least: string, most: string) =>
    `In the data, ${x} runs from ${least} to ${most}. A prediction outside that range is an extrapolation.`,
  smallSample: (n: string) =>
    `With a sample size of only ${n}, a formal test can easily miss a problem. Rely on the plots and on what you know about how the data were collected.`,
  lackOfFit: (p: string, alpha: string, rejects: boolean) =>
    `The lack-of-fit test has a p-value of ${p}. At α = ${alpha}, there is ${evidence(rejects)} that the model has the wrong shape.`,
  breuschPagan: (p: string, alpha: string, rejects: boolean) =>
    `The Breusch-Pagan test has a p-value of ${p}. At α = ${alpha}, this test ${rejects ? "finds" : "does not find"} evidence of heteroscedasticity.`,
  weightedVariance:
    "The model uses precision weights, so it assumes that the error variance of each observation is inversely proportional to that observation's weight.",
  shapiroWilk: (p: string, alpha: string, rejects: boolean) =>
    `The Shapiro-Wilk test has a p-value of ${p}. At α = ${alpha}, there is ${evidence(rejects)} that the errors depart from normality.`,
  durbinWatson: (value: string) =>
    `The Durbin-Watson statistic is ${value}. It is meaningful only if the observations have a natural order, such as time.`,
  laggedResponse:
    "The Durbin-Watson test is not valid here, because an earlier value (a lag) of the response is one of the predictors.",
  largestVif: (x: string, value: string) =>
    `The term with the largest VIF is ${x}, with a VIF of ${value}.`,
  aliased: (names: string) =>
    `There is perfect multicollinearity, because ${names} can be calculated exactly from the other terms.`,
  onePredictor: "With only one predictor, multicollinearity cannot arise.",
  outliers: (cutoff: string, rows: string): string =>
    rows
      ? `These rows have a residual whose absolute value is at least ${cutoff} (twice the residual standard error): ${rows}.`
      : `Every residual has an absolute value below ${cutoff}, which is twice the residual standard error.`,
  leverage: (cutoff: string, rows: string): string =>
    rows
      ? `These rows have a leverage above ${cutoff} (twice the mean leverage): ${rows}.`
      : `No observation has a leverage above ${cutoff}, which is twice the mean leverage.`,
  cooksDistance: (cutoff: string, rows: string): string =>
    rows
      ? `These rows have a Cook's distance above the cutoff of ${cutoff}: ${rows}.`
      : `No observation has a Cook's distance above the cutoff of ${cutoff}.`,
  leverageOne: (rows: string) =>
    `If a row has leverage 1, its fitted value always equals its observed value. These rows have leverage 1: ${rows}.`,
  reference: (x: string, level: string) => `The reference category of ${x} is ${level}.`,
  logged: (response: string, y: string) =>
    `The response, ${response}, is the logarithm of ${y}. The residuals and R² therefore describe how well the model fits that logarithm, and not ${y} itself.`,
  standardizedCoefficient: (x: string, value: string) =>
    `The standardized coefficient of ${x} is ${value}.`,
  size: (estimated: string, n: string) =>
    `The number of estimated coefficients is ${estimated}, and the sample size is ${n}.`,
  informationCriteria: (aic: string, bic: string) =>
    `AIC is ${aic} and BIC is ${bic}. These values are useful only for comparison with another model.`,
  elasticity: (x: string, value: string) =>
    `The elasticity of the response with respect to ${x}, calculated at the sample means, is ${value}.`,
  mape: (y: string, percent: string) =>
    `On average, the fitted values of ${y} differ from the observed values by ${percent}%.`,
};

export const glossary = {
  definitions,
  inModel,
  headings: {
    harm: "What can go wrong",
    remedy: "What to do",
    inModel: "In this model",
    related: "See also:",
    all: "All terms",
  },
  topics: {
    model: "The regression equation",
    association: "Describing data",
    variation: "Variation and goodness of fit",
    inference: "Tests and confidence intervals",
    prediction: "Prediction",
    assumptions: "Assumptions and diagnostics",
    further: "Multiple regression and further topics",
  },
};
