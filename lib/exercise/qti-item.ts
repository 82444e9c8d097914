// Writes one question of one variant as a QTI 1.2 item, in the form that Canvas imports.
import { type Element, element } from "../maths/markup.js";
import { significant } from "../numbers/numerals.js";
import type { ExerciseSettings } from "../options/exercise.js";
import type { Block } from "../steps/blocks.js";
import { bankHtml } from "./bank-html.js";
import { type WrittenRange, writtenKey, writtenPercentage } from "./bank-numbers.js";
import type { Question } from "./questions.js";
import { conclusionOf, stepsOf } from "./solution.js";
import { dataBlocks, taskBlocks } from "./statement.js";
import type { Posed } from "./variant.js";

const respident = "response1";

// The feedback on a wrong answer lists at most this many common mistakes, because the student has
// to read the whole list.
const mostSlipsTold = 6;
// The feedback on a wrong answer never lists these mistakes. Their values, such as the answer with
// its sign reversed, would reveal the correct answer to a student who can try again.
const slipsThatRevealKey = ["sign", "percent", "upsideDown"];

const paragraph = (text: string): Block => ({ type: "text", prose: [text] });

const field = (label: string, entry: string): Element =>
  element(
    "qtimetadatafield",
    {},
    element("fieldlabel", {}, label),
    element("fieldentry", {}, entry),
  );

const shows = (linkrefid: string): Element =>
  element("displayfeedback", { feedbacktype: "Response", linkrefid });

const unconditionalFeedback = (feedback: string): Element =>
  element(
    "respcondition",
    { continue: "Yes" },
    element("conditionvar", {}, element("other", {})),
    shows(feedback),
  );

function withinRange({ value, low, high }: WrittenRange): Element {
  const range = element(
    "and",
    {},
    element("vargte", { respident }, low),
    element("varlte", { respident }, high),
  );
  return element("or", {}, element("varequal", { respident }, value), range);
}

function rightAnswers(question: Question, ident: string): Element[] {
  const { answer, tolerance, choices } = question;
  if (choices.length > 0) return [element("varequal", { respident }, `${ident}_${answer}`)];
  const percentage = writtenPercentage(question);
  return [writtenKey(answer, tolerance.size), ...(percentage ? [percentage] : [])].map(withinRange);
}

/**
 * Returns whether students get more than one attempt. Canvas shows feedback after each attempt, so
 * the feedback must then not reveal the correct answer.
 */
export const hasRetries = ({ attempts }: ExerciseSettings): boolean => (attempts ?? 0) > 1;

// Returns the feedback for a wrong answer, which lists the common mistakes as text. They cannot be
// matched one by one, because Canvas gives full marks for every number that a condition names.
function wrongAnswers(
  { choices, answer, slips }: Question,
  { setting: { style }, problem }: Posed,
): Block[] {
  const told = [
    // The wrong options are not listed if the student can retry, since that would reveal the right
    // one.
    ...choices.flatMap(({ text, why }, i) =>
      i + 1 === answer || hasRetries(problem) ? [] : `${text} — ${why}`,
    ),
    ...slips
      .filter(({ code }) => !slipsThatRevealKey.includes(code))
      .slice(0, mostSlipsTold)
      .map(({ value, message }) =>
        style.words.exercise.ifYouGot(style.text(significant(value, 4)), message),
      ),
  ];
  return [style.words.exercise.wrong, ...told].map(paragraph);
}

/**
 * Returns the QTI item for one question. Canvas draws each question's variant independently, so
 * every item repeats the whole problem statement and its data.
 */
export function qtiItem(question: Question, posed: Posed, ident: string): Element {
  const { style } = posed.setting;
  const { exercise, homework } = style.words;
  const { choices, prompt } = question;
  const material = (blocks: Block[]): Element =>
    element(
      "material",
      {},
      element("mattext", { texttype: "text/html" }, bankHtml(blocks, style, "plain")),
    );
  const feedback = (name: string, blocks: Block[]): Element =>
    element("itemfeedback", { ident: name }, element("flow_mat", {}, material(blocks)));
  const options = choices.map(({ text }, i) =>
    element("response_label", { ident: `${ident}_${i + 1}` }, material([paragraph(text)])),
  );
  const isChoice = options.length > 0;
  const response = element(
    isChoice ? "response_lid" : "response_str",
    { ident: respident, rcardinality: "Single" },
    isChoice
      ? element("render_choice", {}, options)
      : element(
          "render_fib",
          { fibtype: "Decimal" },
          element("response_label", { ident: "answer1" }),
        ),
  );
  const statement: Block[] = [
    ...taskBlocks({ ...posed, questions: [question] }, exercise.decimalsOnly),
    ...dataBlocks(posed),
    { type: "text", prose: prompt },
  ];
  const isHeldBack = hasRetries(posed.problem);
  const solution =
    posed.problem.solution === "never"
      ? []
      : [...stepsOf(question, posed), ...conclusionOf(question, posed)];
  return element(
    "item",
    { ident, title: exercise.variant(posed.problem.seed) },
    element(
      "itemmetadata",
      {},
      element(
        "qtimetadata",
        {},
        field("question_type", isChoice ? "multiple_choice_question" : "numerical_question"),
        field("points_possible", "1"),
      ),
    ),
    element("presentation", {}, material(statement), response),
    element(
      "resprocessing",
      {},
      element(
        "outcomes",
        {},
        element("decvar", { varname: "SCORE", vartype: "Decimal", minvalue: 0, maxvalue: 100 }),
      ),
      unconditionalFeedback("general_fb"),
      rightAnswers(question, ident).map((condition) =>
        element(
          "respcondition",
          { continue: "No" },
          element("conditionvar", {}, condition),
          element("setvar", { action: "Set", varname: "SCORE" }, "100"),
          shows("correct_fb"),
        ),
      ),
      unconditionalFeedback("general_incorrect_fb"),
    ),
    feedback("general_fb", isHeldBack ? [] : solution),
    feedback("correct_fb", [paragraph(homework.check.right), ...(isHeldBack ? solution : [])]),
    feedback("general_incorrect_fb", wrongAnswers(question, posed)),
  );
}
