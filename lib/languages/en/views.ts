// The words of the pictures and the controls that load after the first result.

export const enViews = {
  lists: {
    fillBoth: "Fill in both lists, with the values of a pair side by side.",
    next: "Next value",
    minus: "Minus sign",
  },
  rowsOnShow: (first: number, last: number, all: number) => `Rows ${first} to ${last} of ${all}.`,
  profiles: {
    title: "Each predictor, with the others held fixed",
    label: (y: string, x: string) =>
      `Predicted ${y} against ${x}, with the other predictors held fixed`,
    limits: (percent: string) => `With ${percent}% limits for the mean.`,
    held: (values: string) =>
      `The others are held at their means or their commonest levels: ${values}.`,
    more: (shown: number) => `Only ${shown} are drawn.`,
  },
  turn: {
    play: (total: string) => `Watch ${total} split`,
    slider: "From the flat line to the fitted one",
    flat: "The flat line accounts for nothing, so all of the total is residual.",
    between: (cross: string) =>
      `On the way, the two parts fall ${cross} short of the total. The gap closes only where the residual sum is least.`,
    label: (sum: string, y: string, x: string) =>
      `The squares of ${sum}, on a plot of ${y} against ${x}. The table below has each row's.`,
  },
  lineOutside:
    "The line passes outside the plot. A new slope turns it about x = 0, so change the intercept too, or drag the line.",
  heightAtMean: "Height at x̄",
  route: {
    title: "The short route",
    rest: "The whole solution, part by part",
    contents: "Contents",
    openAll: "Open all",
    options: "Options",
    figure: "Figure to check",
    allRows: (count: number) => `Show all ${count} rows`,
    allTerms: "Show every term",
    tooMany: "The Sums of squares tab has every row.",
  },
  checking: {
    title: "Residual plot",
    lookFor:
      "Look for a curve, a funnel or a point far from the rest: if the model suits the data, the points form an even band around 0.",
    nothing: "Every residual is 0, so there is nothing to check.",
  },
};
