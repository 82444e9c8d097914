// A lesson as named strings. Links, lesson files and the element's attributes all hold these.
import type { ReadOptions } from "../../wasm/workspace.js";
import type { Notice } from "../issue.js";
import type { Language } from "../languages/style.js";
import { blankLesson, type Lesson } from "../options/lesson.js";
import { applyOptions, parseOptions } from "../options/read.js";
import { type OptionName, optionsFor } from "../options/table.js";

export type Fields = Partial<Record<OptionName, string>>;

const rows = optionsFor("lesson");

export const fieldNames: OptionName[] = rows.map(([name]) => name);

/** Whether the fields set up a lesson of their own, and do not merely adjust another. */
export const isWholeLesson = ({ data, given, practice }: Fields = {}): boolean =>
  (data ?? given ?? practice) !== undefined;

/** A lesson with a practice problem is fixed, and shows that alone unless it has other data. */
function defaultsFor({ practice, inputs }: Lesson): Pick<Lesson, "panels" | "editable"> {
  const isAlone = practice !== null && (practice.vary !== undefined || inputs.text.trim() === "");
  return { panels: isAlone ? ["practice"] : blankLesson.panels, editable: practice === null };
}

/** `language` is for a lesson that names none. Throws an `OptionError` for a value it cannot take. */
export function lessonOf(fields: Fields, language: Language): Lesson {
  const values = parseOptions(fields, "lesson");
  for (const [name, { type, needs = [] }] of rows) {
    // A host's page may give the element empty attributes, or a `size` with a meaning of its own.
    const isBlank = fields[name]?.trim() === "" && type.accept(values[name]) === undefined;
    const isIdle = needs.some(
      (other) => fieldNames.includes(other as OptionName) && !(other in values),
    );
    if (isBlank || isIdle) delete values[name];
  }
  const lesson = applyOptions({ lang: language, ...values }, "lesson");
  const { panels, editable } = defaultsFor(lesson);
  // Only the author's own language, never the reader's, can say what 1,050 is.
  const { inputs } = lesson;
  const isOpen = !("lang" in values) && /\d,\d{3}/.test(inputs.text);
  const reading = { accepted: true, ...inputs.reading, ...(isOpen && { usualMark: null }) };
  return {
    ...lesson,
    inputs: { ...inputs, reading },
    ...(values.panels === undefined && { panels }),
    ...(values.editable === undefined && { editable }),
  };
}

export function exerciseLesson(set: Partial<Lesson> & Pick<Lesson, "practice">): Lesson {
  const lesson = { ...blankLesson, ...set };
  return { ...lesson, ...defaultsFor(lesson) };
}

/** A lesson's fields. Those at their defaults are left out, to keep links short. */
export function fieldsOf(lesson: Lesson): Fields {
  const inputs = { ...blankLesson.inputs, reading: { accepted: true } };
  const usual = { ...blankLesson, ...defaultsFor(lesson), inputs };
  return Object.fromEntries(
    rows.flatMap(([name, { type, place, alwaysStated }]) => {
      const [text, usualText] = [lesson, usual].map((each) => {
        const value = place?.get(each) ?? null;
        return value === null ? "" : type.print(value);
      });
      return text && (alwaysStated || text !== usualText) ? [[name, text]] : [];
    }),
  );
}

/**
 * The fields that give every reader the author's numbers. A decimal mark that was only assumed is
 * stated, and a table that was checked as a paste is checked in the same way when the lesson opens.
 */
export function assumedFields(notices: Notice[] = [], { accepted }: ReadOptions = {}): Fields {
  const assumed = notices.find((notice) => notice.code === "commaAssumed");
  return {
    ...(assumed && { decimal: assumed.thousands ? "point" : "comma" }),
    ...(!accepted && { accepted: "no" }),
  };
}

/** The known fields of anything that arrives from outside. */
export function fieldsIn(lookUp: (name: string) => unknown): Fields {
  return Object.fromEntries(
    fieldNames.map((name) => [name, lookUp(name)]).filter(([, value]) => typeof value === "string"),
  );
}
