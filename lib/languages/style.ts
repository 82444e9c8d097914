// The languages, and the other choices that decide how results are written for a reader.
import type { DecimalMark, Method, Sum } from "../../wasm/workspace.js";
import { download } from "../download.js";
import {
  type DeviationNotation,
  type LineNotation,
  type SumNotation,
  sumNotations,
} from "../maths/notation.js";
import { type Numeral, numeralText, significant } from "../numbers/numerals.js";
import type { words as firstWords } from "./en/index.js";
import type { words as laterWords } from "./en/later.js";

export type Catalogue = typeof firstWords & typeof laterWords;

interface LanguageFiles {
  name: string;
  usualMark: DecimalMark;
  /** What textbooks in this language write, where that differs from `defaultChoices`. */
  usualNotation: Partial<Notation>;
  first(): Promise<{ words: typeof firstWords }>;
  later(): Promise<{ words: typeof laterWords }>;
}

export const languages = {
  en: {
    name: "English",
    usualMark: "point",
    usualNotation: {},
    first: () => import("./en/index.js"),
    later: () => import("./en/later.js"),
  },
  ru: {
    name: "Русский",
    usualMark: "comma",
    usualNotation: { sums: "fakt-ost", line: "a+bx", method: "means" },
    first: () => import("./ru/index.js"),
    later: () => import("./ru/later.js"),
  },
  zh: {
    name: "中文",
    usualMark: "point",
    usualNotation: { line: "beta", method: "rawSums" },
    first: () => import("./zh/index.js"),
    later: () => import("./zh/later.js"),
  },
} satisfies Record<string, LanguageFiles>;
export type Language = keyof typeof languages;

const catalogues = new Map<Language, Catalogue>();

/**
 * Downloads a language's text, which must be done before a `Style` can use it. The extent "first"
 * loads only what the page needs to show its first fit, and "whole" adds the rest to that object.
 */
export async function loadLanguage(
  language: Language,
  extent: "first" | "whole" = "whole",
): Promise<Catalogue> {
  const files: LanguageFiles = languages[language];
  const [first, later] = await Promise.all([
    download(files.first),
    extent === "whole" ? download(files.later) : undefined,
  ]);
  const words = Object.assign(
    catalogues.get(language) ?? {},
    first.words,
    later?.words,
  ) as Catalogue;
  catalogues.set(language, words);
  return words;
}

export const isWhole = (words: Catalogue): boolean => "steps" in words;

export const digitRange = { least: 2, most: 15 };

/** The symbols and formulas on which textbooks differ. */
export interface Notation {
  sums: SumNotation;
  line: LineNotation;
  deviations: DeviationNotation;
  /**
   * Which formulas work out a simple linear regression by hand: those that use deviations from the
   * means, raw sums such as Σxy, or means such as that of xy.
   */
  method: Method;
}

/** The user's display settings, such as language and digits. Each is independent of the others. */
export interface Choices extends Notation {
  language: Language;
  digits: number;
  /** Show exact fractions in the steps, where they are short. */
  fractions: boolean;
}

const defaultNotation: Notation = {
  sums: "ssr-sse",
  line: "b0-b1",
  deviations: "sxx",
  method: "deviations",
};

/**
 * The default display settings. They must never change, because saved links and commands omit any
 * setting that has its default value.
 */
export const defaultChoices: Choices = {
  language: "en",
  ...defaultNotation,
  digits: 5,
  fractions: false,
};

/** Returns the notation that a new visitor who reads this language starts with. */
export const usualNotation = (language: Language): Notation => ({
  ...defaultNotation,
  ...languages[language].usualNotation,
});

/** Returns the first of these language tags that sumsq speaks, or else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return codes.find((code): code is Language => Object.hasOwn(languages, code)) ?? "en";
}

/** The words, symbols and number format in which results are shown to one reader. */
export class Style {
  readonly words: Catalogue;
  readonly sums: Record<Sum, string>;
  readonly digits: number;

  /**
   * `grouped` adds thousands separators to large numbers. The page turns it on, but it stays off
   * for text that a program may read.
   */
  constructor(
    readonly choices: Choices = defaultChoices,
    readonly grouped = false,
  ) {
    const words = catalogues.get(choices.language);
    if (!words) throw new Error(`The language ${choices.language} is not loaded`);
    this.words = words;
    this.sums = sumNotations[choices.sums];
    this.digits = choices.digits;
  }

  static async load(choices: Choices): Promise<Style> {
    await loadLanguage(choices.language);
    return new Style(choices);
  }

  text(numeral: Numeral): string {
    return numeralText(numeral, this.words.decimalMark, this.grouped);
  }

  number(value: number): string {
    return this.text(significant(value, this.digits));
  }

  /** Returns a name such as "SSE (residual)", because SSR and SSE swap meanings between books. */
  sumName(sum: Sum): string {
    return this.words.abbreviated(this.sums[sum], this.words.sums[sum]);
  }
}
