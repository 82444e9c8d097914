// The symbol of every kind of quantity.
import type { Kind, QuantityId, SpreadKind, Sum } from "../../wasm/workspace.js";
import { kinds } from "../../wasm/workspace.js";
import { decisionIndex, spreadKindAt } from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import {
  bar,
  call,
  fence,
  hat,
  letter,
  type Maths,
  row,
  series,
  squared,
  sub,
  sup,
  whole,
  word,
} from "../maths/maths.js";
import { coefficientSymbol, deviationNotations } from "../maths/notation.js";
import { type At, type Basics, idOf } from "../numbers/quantities.js";

const spreadSymbols: Partial<Record<SpreadKind, Maths>> = {
  goldfeldQuandt: letter("F"),
  brownForsythe: letter("t"),
  spearman: letter("t"),
};

const X = letter("X");
export const designMatrix = X;
export const transposed = sup(X, word("T"));

/** Gives each quantity its symbol in the reader's notation. Row 0 means any row, as in xᵢ. */
export class Symbols {
  readonly #single: boolean;
  readonly #weighted: boolean;
  readonly #logged: boolean;

  constructor(
    report: Basics,
    readonly style: Style,
  ) {
    this.#single = report.coefficients.length - Number(report.intercept) <= 1;
    this.#weighted = report.weights !== null;
    this.#logged = typeof report.meanings.logged === "string";
  }

  /** Returns Σ of the factors over the rows, with w as a first factor if the fit is weighted. */
  total(...factors: Maths[]): Maths {
    if (this.#weighted) return series(row(this.of("weight"), ...factors));
    return factors.length > 0 ? series(row(...factors)) : letter("n");
  }

  /** The weight matrix W of XᵀWX, or nothing if the fit is not weighted. */
  get weightMatrix(): Maths[] {
    return this.#weighted ? [letter("W")] : [];
  }

  get crossMatrix(): Maths {
    return row(transposed, ...this.weightMatrix, X);
  }

  get inverseMatrix(): Maths {
    return sup(fence(this.crossMatrix), whole(-1));
  }

  /** Returns a quantity's symbol. It is empty if the quantity is only ever written as a formula. */
  of(kind: Kind, at: At = {}): Maths {
    return this.find(idOf(kind, at)) ?? row();
  }

  find(id: QuantityId): Maths | undefined {
    const symbol = this.#table[id.kind](id);
    const sum = kinds[id.kind].sum;
    return symbol && sum ? { type: "marked", of: symbol, sum } : symbol;
  }

  /** Returns βⱼ, the population parameter that a coefficient estimates. */
  parameter(term: number): Maths {
    return sub(letter("β"), whole(term));
  }

  coefficient(term: number): Maths {
    const { name, isHatted, index } = coefficientSymbol(
      this.style.choices.line,
      term,
      this.#single,
    );
    const base = isHatted ? hat(letter(name)) : letter(name);
    return index === undefined ? base : sub(base, whole(index));
  }

  /** The vector of all estimates. It is β̂ in notations such as a + bx, where b is the slope. */
  get coefficientVector(): Maths {
    return this.style.choices.line === "b0-b1" ? letter("b") : hat(letter("β"));
  }

  #inRow(base: Maths, { row: index }: Pick<QuantityId, "row">): Maths {
    return sub(base, index === 0 ? letter("i") : whole(index));
  }

  #x(id: Pick<QuantityId, "row" | "term">): Maths {
    if (this.#single) return this.#inRow(letter("x"), id);
    return sub(letter("x"), row(id.row === 0 ? letter("i") : whole(id.row), ",", whole(id.term)));
  }

  #labelled(name: string, sum: Sum): Maths {
    return sub(word(name), word(this.style.words.symbols[sum]));
  }

  #named(name: string, role: "smaller" | "larger" | "previous", ...index: Maths[]): Maths {
    const label = word(this.style.words.symbols[role]);
    return sub(word(name), row(label, ...index.flatMap((part) => [",", part] as const)));
  }

  /**
   * Returns the symbol of a sum of squares for use in a formula. In a name such as Lyy or SSобщ,
   * the ending (yy, общ) becomes a subscript.
   */
  #sum(sum: Sum): Maths {
    const [, base, script] = /^(L|SS)(yy|[а-я]+)$/.exec(this.style.sums[sum]) ?? [];
    if (base === "L") return sub(letter(base), row(letter("y"), letter("y")));
    return base && script ? sub(word(base), word(script)) : word(this.style.sums[sum]);
  }

  #deviationSum(first: string, second: string): Maths {
    const { deviations, sums } = this.style.choices;
    const name = deviationNotations[sums === "u-q" ? "lxx" : deviations];
    return sub(letter(name), row(letter(first), letter(second)));
  }

  #mean(of: Maths): Maths {
    return { type: "overline", of, name: this.style.words.solution.meanOf };
  }

  /** A critical value is t* in English and Chinese, and tтабл in Russian. */
  #critical(statistic: string): Maths {
    const mark = this.style.words.decisions.criticalMark;
    return (mark === "*" ? sup : sub)(letter(statistic), word(mark));
  }

  #meanSquare(sum: Sum, usual: string): Maths {
    return this.style.choices.sums === "ssr-sse" ? word(usual) : this.#labelled("MS", sum);
  }

  #quartile(of: string, quarters: number): Maths {
    return quarters % 4 === 0
      ? sub(letter(of), word(quarters === 0 ? "min" : "max"))
      : sub(letter("Q"), whole(quarters));
  }

  /**
   * Marks a symbol as being in the response's original units, by adding the subscript Y if the
   * response is logged. Y then stands for the original response, and y for its logarithm.
   */
  #own(base: Maths): Maths {
    return this.#logged ? sub(base, letter("Y")) : base;
  }

  #entry(matrix: Maths, { term, other }: Pick<QuantityId, "term" | "other">): Maths {
    return sub(matrix, row(whole(term), ",", whole(other)));
  }

  // The function that makes the symbol of each kind of quantity. It returns undefined if the
  // quantity has no symbol and is written as its formula.
  readonly #table: Record<Kind, (id: QuantityId) => Maths | undefined> = {
    n: () => letter("n"),
    predictors: () => letter("k"),
    level: () => word(this.style.words.symbols.level),
    x: (id) => this.#x(id),
    y: (id) => this.#inRow(letter("y"), id),
    sumX: ({ term }) => this.total(this.#x({ row: 0, term })),
    sumY: () => this.total(this.of("y")),
    meanX: ({ term }) => (this.#single ? bar(letter("x")) : sub(bar(letter("x")), whole(term))),
    meanY: () => bar(letter("y")),
    meanXX: () => this.#mean(squared(letter("x"))),
    meanXY: () => this.#mean(row(letter("x"), letter("y"))),
    meanYY: () => this.#mean(squared(letter("y"))),
    sumMean: () => undefined,
    deviationX: () => undefined,
    deviationY: () => undefined,
    deviationSquare: () => undefined,
    deviationProduct: () => undefined,
    rawXX: () => undefined,
    rawXY: () => undefined,
    rawYY: () => undefined,
    sumXX: ({ term, other }) => {
      const factors = [term, other].filter(Boolean).map((j) => this.#x({ row: 0, term: j }));
      return this.total(...(factors[0] && term === other ? [squared(factors[0])] : factors));
    },
    sumXY: ({ term }) => this.total(...(term === 0 ? [] : [this.of("x", { term })]), this.of("y")),
    sumYY: () => this.total(squared(this.of("y"))),
    sxx: () => this.#deviationSum("x", "x"),
    sxy: () => this.#deviationSum("x", "y"),
    syy: () => this.#deviationSum("y", "y"),
    sdX: () => sub(letter("s"), letter("x")),
    sdY: () => sub(letter("s"), letter("y")),
    dropped: () => undefined,
    estimate: ({ term }) => this.coefficient(term),
    slopeFromR: ({ term }) => this.coefficient(term),
    inverse: (id) => this.#entry(letter("c"), id),
    fitted: (id) => this.#inRow(hat(letter("y")), id),
    residual: (id) => this.#inRow(letter("e"), id),
    sumFitted: () => undefined,
    sumResidual: () => undefined,
    quartile: ({ other }) => this.#quartile("e", other),
    totalSquare: () => undefined,
    modelSquare: () => undefined,
    residualSquare: () => undefined,
    crossProduct: () => undefined,
    sumCross: () => undefined,
    ssTotal: () => this.#sum("total"),
    ssModel: () => this.#sum("model"),
    ssResidual: () => this.#sum("residual"),
    identity: () => this.#sum("total"),
    dfTotal: () => this.#labelled("df", "total"),
    dfModel: () => this.#labelled("df", "model"),
    dfResidual: () => this.#labelled("df", "residual"),
    msModel: () => this.#meanSquare("model", "MSR"),
    msResidual: () => this.#meanSquare("residual", "MSE"),
    sigma: () => letter("s"),
    r: () => letter(this.#single ? "r" : "R"),
    rSquared: () => squared(letter("R")),
    rSquaredFromResidual: () => squared(letter("R")),
    rSquaredFromR: () => squared(letter("R")),
    curvature: () => undefined,
    decidingRow: () => undefined,
    adjRSquared: () => squared(sub(letter("R"), word(this.style.words.symbols.adjusted))),
    f: () => letter("F"),
    tSquared: () => letter("F"),
    pOfF: () => word(this.style.words.symbols.pValue),
    covariance: ({ term, other }) =>
      call(word("Cov"), row(this.coefficient(term), ",", this.coefficient(other))),
    variance: ({ term }) => call(word("Var"), this.coefficient(term)),
    stdError: ({ term }) => call(word("SE"), this.coefficient(term)),
    t: () => letter("t"),
    p: () => word(this.style.words.symbols.pValue),
    critical: () => this.#critical("t"),
    lower: () => undefined,
    upper: () => undefined,
    weight: (id) => this.#inRow(letter("w"), id),
    sumWeight: () => this.total(),
    spreadX: ({ term }) => this.#entry(letter("S"), { term, other: term }),
    rank: () => letter("K"),
    logLik: () => letter("ℓ"),
    aic: () => word("AIC"),
    bic: () => word("BIC"),
    standardizedEstimate: ({ term }) => sup(this.coefficient(term), word("*")),
    pull: (id) =>
      sub(letter("u"), row(id.row === 0 ? letter("i") : whole(id.row), ",", whole(id.term))),
    leverage: (id) => this.#inRow(letter("h"), id),
    standardized: (id) => this.#inRow(letter("r"), id),
    studentized: (id) => this.#inRow(letter("t"), id),
    cooksDistance: (id) => this.#inRow(letter("D"), id),
    dffits: (id) => this.#inRow(word("DFFITS"), id),
    press: () => word("PRESS"),
    msTotal: () => this.#meanSquare("total", "MST"),
    multipleR: () => letter("R"),
    coefficientOfVariation: () => word("CV"),
    aicWithoutSigma: () => word("AIC"),
    bicWithoutSigma: () => word("BIC"),
    hannanQuinn: () => word("HQ"),
    aicPerRow: () => undefined,
    bicPerRow: () => undefined,
    hannanQuinnPerRow: () => undefined,
    varianceX: () => squared(this.of("sdX")),
    varianceY: () => squared(this.of("sdY")),
    covarianceXY: () => word("cov"),
    newY: () => letter("y"),
    newResidual: () => letter("e"),
    claimedValue: ({ term }) => sub(letter("β"), row(whole(term), ",", whole(0))),
    claimT: () => letter("t"),
    claimP: () => this.of("p"),
    claimCritical: () => this.#critical("t"),
    smallerRSquared: () => sub(this.of("rSquared"), word(this.style.words.symbols.smaller)),
    smallerDf: () => this.#named("df", "smaller"),
    testCritical: () => this.#critical("F"),
    termDf: ({ term }) => sub(word("df"), whole(term)),
    termSs: ({ term }) => sub(word("SS"), whole(term)),
    termMs: ({ term }) => sub(word("MS"), whole(term)),
    termF: ({ term }) => sub(letter("F"), whole(term)),
    termP: () => this.of("p"),
    groupMean: (id) => this.#inRow(letter("m"), id),
    smallerSs: () => this.#named(this.style.sums.residual, "smaller"),
    largerSs: () => this.#named(this.style.sums.residual, "larger"),
    testSs: () => word("SS"),
    testDf: () => word("df"),
    errorDf: () => this.#named("df", "larger"),
    testF: () => letter("F"),
    testP: () => word(this.style.words.symbols.pValue),
    termSpread: () => call(word("det"), letter("S")),
    termInverse: () => call(word("det"), letter("C")),
    gvif: () => word("VIF"),
    auxiliaryRSquared: () => squared(sub(letter("R"), letter("e"))),
    auxiliarySs: () => sup(word(this.style.sums.model), word("*")),
    spreadDf: ({ term, other }) =>
      spreadKindAt(other) === "goldfeldQuandt" ? sub(word("df"), whole(2 - term)) : word("df"),
    spreadStatistic: ({ other }) => spreadSymbols[spreadKindAt(other)] ?? squared(letter("χ")),
    halfSize: ({ term }) => sub(letter("n"), whole(term + 1)),
    halfSpread: ({ term, other }) =>
      sub(
        spreadKindAt(other) === "goldfeldQuandt"
          ? word(this.style.sums.residual)
          : bar(letter("d")),
        whole(term + 1),
      ),
    pooledSd: () => sub(letter("s"), letter("d")),
    rankSquares: () => series(squared(sub(letter("d"), letter("i")))),
    rankCorrelation: () => sub(letter("r"), letter("s")),
    autocorrelation: () => sub(letter("r"), whole(1)),
    durbinWatsonP: () => this.of("p"),
    durbinWatsonBound: ({ other }) => sub(letter("d"), letter(other === 0 ? "L" : "U")),
    boxCox: ({ other }) => (other === 0 ? hat(letter("λ")) : letter("λ")),
    boxCoxSs: () => word(this.style.sums.residual),
    dfbetas: (id) =>
      sub(word("DFBETAS"), row(id.row === 0 ? letter("i") : whole(id.row), ",", whole(id.term))),
    cutoff: () => undefined,
    outlierP: () => this.of("p"),
    previousResidual: ({ row: index }) =>
      this.#named("e", "previous", index === 0 ? letter("i") : whole(index)),
    durbinWatson: () => word("DW"),
    normalCorrelation: () => sub(letter("r"), letter("z")),
    shapiroWilk: () => letter("W"),
    shapiroWilkP: () => word(this.style.words.symbols.pValue),
    newX: ({ term }) => sup(this.#single ? letter("x") : sub(letter("x"), whole(term)), word("*")),
    newWeight: () => sup(letter("w"), word("*")),
    prediction: () => sup(hat(letter("y")), word("*")),
    newLeverage: () => sup(letter("h"), word("*")),
    meanLower: () => undefined,
    meanUpper: () => undefined,
    newLower: () => undefined,
    newUpper: () => undefined,
    median: () => undefined,
    contrast: (id) => this.#inRow(hat(letter("θ")), id),
    contrastError: (id) => call(word("SE"), this.of("contrast", id)),
    claimed: () => sub(letter("θ"), whole(0)),
    contrastT: () => letter("t"),
    restrictions: () => letter("q"),
    hypothesisF: () => letter("F"),
    hypothesisP: () => this.of("p"),
    decisionCritical: ({ other }) => {
      if (other === decisionIndex.model) return this.#critical("F");
      return other <= decisionIndex.correlation ? this.#critical("t") : undefined;
    },
    decisionP: () => this.of("p"),
    sidedP: () => this.of("p"),
    correlationT: () => letter("t"),
    criticalR: () => this.#critical("r"),
    jointCritical: () => letter("B"),
    jointLower: () => undefined,
    jointUpper: () => undefined,
    newCount: () => letter("m"),
    intervalCount: () => letter("g"),
    meanStdError: () => call(word("SE"), this.of("prediction")),
    newStdError: () => call(word("SE"), sup(letter("y"), word("*"))),
    jointMultiplier: ({ other }) => letter("WSB".charAt(other)),
    readingCount: () => letter("m"),
    readingWeight: () => sub(letter("w"), whole(0)),
    meanReading: () => sub(bar(letter("y")), whole(0)),
    crossing: ({ other }) => (other === 0 ? hat(letter("x")) : sub(letter("x"), letter("E"))),
    crossingError: ({ other }) => call(word("SE"), this.of("crossing", { other })),
    crossingLower: () => undefined,
    crossingUpper: () => undefined,
    unloggedCrossing: () => undefined,
    detectionLimit: () => word(this.style.words.calibration.limitNames[0] ?? ""),
    quantificationLimit: () => word(this.style.words.calibration.limitNames[1] ?? ""),
    quartileY: ({ other }) => this.#quartile("y", other),
    partialR: ({ term }) => sub(letter("r"), row(letter("y"), whole(term))),
    partialRSquared: ({ term }) => squared(sub(letter("R"), row(letter("y"), whole(term)))),
    elasticity: ({ term }) => sub(this.of("curveElasticity"), whole(term)),
    curveElasticity: () => word(this.style.words.symbols.elasticity),
    percentError: (id) => this.#inRow(letter("A"), id),
    sumPercentError: () => series(this.of("percentError")),
    meanApproximationError: () => bar(letter("A")),
    ownApproximationError: () => bar(letter("A")),
    ownConstant: () => letter("A"),
    ownExponent: ({ term }) => sub(letter("k"), whole(term)),
    ownGrowth: ({ term }) => sub(letter("B"), whole(term)),
    ownY: (id) => this.#inRow(letter("Y"), id),
    ownFitted: (id) => this.#inRow(hat(letter("Y")), id),
    ownMean: () => bar(letter(this.#logged ? "Y" : "y")),
    ownSsTotal: () => this.#own(word(this.style.sums.total)),
    ownSsResidual: () => this.#own(word(this.style.sums.residual)),
    ownRSquared: () => squared(this.#own(letter("R"))),
    correlationIndex: () => letter("ρ"),
    ownF: () => letter("F"),
    atMean: ({ other }) => {
      const mean = bar(letter("x"));
      return other === 0 ? mean : call(word(other === 1 ? "f" : "f'"), mean);
    },
    candidateSs: (id) => this.#inRow(word(this.style.sums.residual), id),
    candidateRank: (id) => this.#inRow(letter("K"), id),
    cp: () => sub(letter("C"), letter("p")),
    stepF: () => letter("F"),
    stepP: () => this.of("p"),
  };
}
