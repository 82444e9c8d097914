// The answers that a user can give when a table is ambiguous, and the ways to undo what the table
// reader assumed. Each answer is a label and the reading options that it sets.
import type { ColumnType, Notice, ReadOptions } from "../../wasm/workspace.js";
import type { Issue } from "../issue.js";
import type { Catalogue } from "../languages/style.js";

export interface Answer {
  choices: ReadOptions;
  label(words: Catalogue["reading"]): string;
}

/**
 * The most predictors that the page puts in the model that it fits by default to a new table. A
 * user hardly ever wants more.
 */
export const mostFirstPredictors = 12;

const answer = (choices: ReadOptions, label: Answer["label"]): Answer => ({ choices, label });

/**
 * Returns reading options that set one column's type, or clear it if `type` is null. The types of
 * other columns are kept.
 */
export function withType(
  { types }: ReadOptions,
  column: string,
  type: ColumnType | null,
): ReadOptions {
  const others = (types ?? []).filter((typed) => typed.column !== column);
  const all = type ? [...others, { column, type }] : others;
  return { types: all.length > 0 ? all : null };
}

const asFraction = (text: string): Answer =>
  answer(
    { decimalMark: text.includes(",") ? "comma" : "point" },
    ({ answers }) => answers.fraction,
  );
const asThousands = (text: string): Answer =>
  answer(
    { decimalMark: text.includes(",") ? "point" : "comma" },
    ({ answers }) => answers.thousands,
  );

export function answersTo(issue: Issue, reading: ReadOptions = {}): Answer[] {
  switch (issue.code) {
    case "ambiguousNumber":
      return [asFraction(issue.text), asThousands(issue.text)];
    case "ambiguousDate":
      return (["dayFirst", "monthFirst"] as const).map((dateOrder) =>
        answer({ dateOrder }, ({ dateOrders }) => dateOrders[dateOrder]),
      );
    case "ambiguousTotal":
      return [
        answer({ totals: true }, ({ answers }) => answers.total),
        answer({ totals: false }, ({ answers }) => answers.observation),
      ];
    case "numberInPieces":
      return [
        answer({ thousands: true }, ({ answers }) => answers.oneNumber),
        answer({ thousands: false }, ({ answers }) => answers.twoValues),
      ];
    case "raggedRow": {
      const leave = [...(reading.leave ?? []), issue.line];
      const left = answer({ leave }, ({ answers }) => answers.leaveLine(issue.line));
      if (!issue.pieces || reading.thousands) return [left];
      return [
        answer({ thousands: true }, ({ answers }) => answers.isOneNumber(issue.pieces)),
        left,
      ];
    }
    case "numbersLeftOut":
      return [answer({ notes: true }, ({ answers }) => answers.goWithout)];
    case "severalTables":
      return [answer({ notes: true }, ({ answers }) => answers.together)];
    case "compactDate":
      return [
        answer(withType(reading, issue.column, "date"), ({ answers }) => answers.date),
        answer(withType(reading, issue.column, "number"), ({ answers }) => answers.number),
      ];
    case "unclearColumn":
      return [
        answer(withType(reading, issue.column, "unused"), ({ answers }) => answers.notVariable),
        answer(withType(reading, issue.column, "number"), ({ answers }) => answers.variable),
      ];
    case "spanOfYears":
      return [
        answer(withType(reading, issue.column, "number"), ({ answers }) => answers.years),
        answer(withType(reading, issue.column, "date"), ({ answers }) => answers.months),
        answer(withType(reading, issue.column, "text"), ({ answers }) =>
          answers.asText(issue.column),
        ),
      ];
    case "notANumber":
    case "mixedUnits":
      return [
        answer(withType(reading, issue.column, "text"), ({ answers }) =>
          answers.asText(issue.column),
        ),
      ];
    case "twoReadings":
      return issue.readings.map(({ options }, i) => {
        const chosen = Object.entries(options).filter(([, value]) => value !== null);
        return answer(Object.fromEntries(chosen), ({ answers }) => answers.reading(i + 1));
      });
    default:
      return [];
  }
}

export function undoingOf(notice: Notice): Answer | undefined {
  switch (notice.code) {
    case "linesLeftOut": {
      const choices = {
        title: { skip: 0 },
        note: { notes: false },
        total: { totals: false },
        beside: { blocks: false },
      };
      return answer(choices[notice.takenFor], ({ answers }) => answers.bringBack);
    }
    case "blocksStacked":
      return answer({ blocks: false }, ({ answers }) => answers.unstack);
    case "commaAssumed":
      return (notice.thousands ? asFraction : asThousands)(notice.text);
    default:
      return undefined;
  }
}
