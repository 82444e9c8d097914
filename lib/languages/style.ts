import type { DecimalMark, Method, Sum } from "../../wasm/workspace.js";
import { download } from "../download.js";
import { type LineNotation, type SumNotation, sumNotations } from "../maths/notation.js";
import { type Numeral, numeralText, significant } from "../numbers/numerals.js";
import type { words as firstWords } from "./en/index.js";
import type { words as laterWords } from "./en/later.js";

export type Catalogue = typeof firstWords & typeof laterWords;

interface LanguageFiles {
  name: string;
  usualMark: DecimalMark;
  first(): Promise<{ words: typeof firstWords }>;
  later(): Promise<{ words: typeof laterWords }>;
}

export const languages = {
  en: {
    name: "English",
    usualMark: "point",
    first: () => import("./en/index.js"),
    later: () => import("./en/later.js"),
  },
  ru: {
    name: "Русский",
    usualMark: "comma",
    first: () => import("./ru/index.js"),
    later: () => import("./ru/later.js"),
  },
  zh: {
    name: "中文",
    usualMark: "point",
    first: () => import("./zh/index.js"),
    later: () => import("./zh/later.js"),
  },
} satisfies Record<string, LanguageFiles>;
export type Language = keyof typeof languages;

const catalogues = new Map<Language, Catalogue>();

/**
 * A language must be loaded before a `Style` can use it. The page starts with only the words of a
 * first result, and the rest are added to the same catalogue before any other panel is drawn.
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

/** The reader's choices. Each is independent of the others. */
export interface Choices {
  language: Language;
  sums: SumNotation;
  line: LineNotation;
  digits: number;
  /** How Sxx, Sxy and Syy are worked. */
  method: Method;
  /** Show exact fractions in the steps, where they are short. */
  fractions: boolean;
}

export const defaultChoices: Choices = {
  language: "en",
  sums: "ssr-sse",
  line: "b0-b1",
  digits: 5,
  method: "deviations",
  fractions: false,
};

/** The first of the reader's languages that we speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return codes.find((code): code is Language => Object.hasOwn(languages, code)) ?? "en";
}

/** How a result is put to one reader. */
export class Style {
  readonly words: Catalogue;
  readonly sums: Record<Sum, string>;
  readonly digits: number;

  /** The page groups the digits of large numbers. Text that a program may read does not. */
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

  /** An abbreviation with its word, since SSR and SSE swap meanings between books. */
  sumName(sum: Sum): string {
    return this.words.abbreviated(this.sums[sum], this.words.sums[sum]);
  }
}
