// The data sets of the Examples menu.
import type { Catalogue } from "../../../lib/languages/style.js";

export interface Example {
  text: string;
  formula: string;
  credit?: string;
}

export type ExampleName = keyof Catalogue["page"]["exampleNames"];

/**
 * Builds a tab-separated table. Each argument is one column: its name and then its values,
 * separated by spaces.
 */
function table(...columns: string[]): string {
  const cells = columns.map((column) => column.split(" "));
  return `${cells[0]?.map((_, row) => cells.map((column) => column[row]).join("\t")).join("\n")}\n`;
}

function anscombe(y: string, x = "10 8 13 9 11 14 6 4 12 7 5"): Example {
  return {
    text: table(`x ${x}`, `y ${y}`),
    formula: "y ~ x",
    credit:
      "F. J. Anscombe, “Graphs in Statistical Analysis”, The American Statistician 27 (1973), 17–21.",
  };
}

export const examples: Record<ExampleName, Example> = {
  hoursScore: {
    text: table("hours 1 2 2 3 4 5", "score 68 77 81 82 88 90"),
    formula: "score ~ hours",
  },
  gpaAct: {
    text: table(
      "gpa 2.931 3.682 3.113 3.91 2.568 3.292 3.684 3.835 3.18 3.516 3.358 2.801 2.729 3.989 2.679",
      "act 28 31 26 36 27 31 28 34 29 32 28 24 30 33 26",
    ),
    formula: "act ~ gpa",
  },
  rent: {
    text: table(
      "area 32 45 51 38 72 64 55 85 41 60",
      "distance 2 6 3 9 4 11 7 8 1 5",
      "rent 760 790 990 590 1210 840 880 1190 930 1010",
    ),
    formula: "rent ~ area + distance",
  },
  plants: {
    text: table(
      "soil clay clay clay clay loam loam loam loam sand sand sand sand",
      "water 1 2 4 4 1 2 3 5 2 2 3 5",
      "height 12 16 19 21 17 22 25 33 11 13 14 20",
    ),
    formula: "height ~ water + soil",
  },
  anscombe1: anscombe("8.04 6.95 7.58 8.81 8.33 9.96 7.24 4.26 10.84 4.82 5.68"),
  anscombe2: anscombe("9.14 8.14 8.74 8.77 9.26 8.10 6.13 3.10 9.13 7.26 4.74"),
  anscombe3: anscombe("7.46 6.77 12.74 7.11 7.81 8.84 6.08 5.39 8.15 6.42 5.73"),
  anscombe4: anscombe(
    "6.58 5.76 7.71 8.84 8.47 7.04 5.25 12.50 5.56 7.91 6.89",
    "8 8 8 8 8 8 8 19 8 8 8",
  ),
};
