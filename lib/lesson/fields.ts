// Converts a lesson to and from its fields, which are named strings. Links, lesson files and the
// custom element's attributes all store a lesson in this form.
import type { ReadOptions } from "../../wasm/workspace.js";
import type { Notice } from "../issue.js";
import type { Language } from "../languages/style.js";
import { blankLesson, type Lesson } from "../options/lesson.js";
import { applyOptions, parseOptions } from "../options/read.js";
import { type OptionName, optionsFor } from "../options/table.js";

export type Fields = Partial<Record<OptionName, string>>;

const rows = optionsFor("lesson");

export const fieldNames: OptionName[] = rows.map(([name]) => name);

/**
 * Returns whether the fields supply content of their own: a table, known values or a practice
 * problem. Otherwise they only adjust the settings of another lesson.
 */
export const isWholeLesson = ({ data, given, practice }: Fields = {}): boolean =>
  (data ?? given ?? practice) !== undefined;

/**
 * Returns the defaults that depend on the lesson's content. A lesson with a practice problem is not
 * editable, and shows only the Practice panel unless it has separate data to explore.
 */
function defaultsFor({ practice, inputs }: Lesson): Pick<Lesson, "panels" | "editable"> {
  const isAlone = practice !== null && (practice.vary !== undefined || inputs.text.trim() === "");
  return { panels: isAlone ? ["practice"] : blankLesson.panels, editable: practice === null };
}

/**
 * Builds a lesson from its fields. `language` is used if they name none. Throws an `OptionError` if
 * a field has an invalid value.
 */
export function lessonOf(fields: Fields, language: Language): Lesson {
  const values = parseOptions(fields, "lesson");
  for (const [name, { type, needs = [] }] of rows) {
    // A field is ignored if it is blank and may not be, or if a field that it depends on is
    // missing. A host page may give the element empty attributes, or a `size` that means something
    // else.
    const isBlank = fields[name]?.trim() === "" && type.accept(values[name]) === undefined;
    const isIdle = needs.some(
      (other) => fieldNames.includes(other as OptionName) && !(other in values),
    );
    if (isBlank || isIdle) delete values[name];
  }
  const lesson = applyOptions({ lang: language, ...values }, "lesson");
  const { panels, editable } = defaultsFor(lesson);
  // Only the author's language may decide whether 1,050 is about one or about a thousand. If the
  // lesson names no language, the viewer's decimal mark must not be used in its place.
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

/** Returns a lesson's fields. Fields with default values are left out, to keep links short. */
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
 * Returns the extra fields that make a shared lesson parse its table as it did for the author. A
 * decimal mark that was only guessed is stated explicitly. Unless `accepted` is set, the lesson
 * also asks the user to confirm a table that may have been misparsed, as the author's page did.
 */
export function assumedFields(notices: Notice[] = [], { accepted }: ReadOptions = {}): Fields {
  const assumed = notices.find((notice) => notice.code === "commaAssumed");
  return {
    ...(assumed && { decimal: assumed.thousands ? "point" : "comma" }),
    ...(!accepted && { accepted: "no" }),
  };
}

/**
 * Collects the known lesson fields from an untrusted source. Unknown names and values that are not
 * strings are ignored.
 */
export function fieldsIn(lookUp: (name: string) => unknown): Fields {
  return Object.fromEntries(
    fieldNames.map((name) => [name, lookUp(name)]).filter(([, value]) => typeof value === "string"),
  );
}
