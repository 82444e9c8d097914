// Puts an exercise's questions into words, and writes the feedback on a student's answers.
import type { Marking, PosedQuestion, QuantityId, Stated, Topic } from "../../wasm/workspace.js";
import { causeMessage, type Feedback, feedbackOf } from "../check/verdict.js";
import { symbolOf, titleOf } from "../given/names.js";
import type { Style } from "../languages/style.js";
import { type Prose, prose } from "../maths/maths.js";
import { plainMaths } from "../maths/plain.js";
import { dateOf } from "../numbers/dates.js";
import { significant } from "../numbers/numerals.js";
import type { Basics } from "../numbers/quantities.js";
import { textFor } from "../options/exercise.js";
import type { ChoiceWords } from "../phrasing/subject.js";
import type { Setting } from "../steps/setting.js";
import { type Cell, numberCell } from "../tables/cells.js";
import { alphaOf } from "../tables/decisions.js";
import type { Posed } from "./variant.js";

export interface Question extends PosedQuestion {
  name: string;
  /**
   * The question's text alone. `prompt` is the same text followed by the quantity's symbol, if one
   * is shown.
   */
  title: string;
  prompt: Prose;
  /**
   * The options of a multiple-choice question, in display order. The list is empty if the answer is
   * a number.
   */
  choices: { text: string; why: string }[];
  /**
   * The correct answer as the answer key shows it: a rounded number, or the letter of an option.
   */
  key: string;
  slips: { value: number; within: number; code: string; message: string }[];
}

/**
 * Returns a table cell for text that the user typed. A plain decimal number is formatted for the
 * user's language, and any other text is left unchanged.
 */
export const typedCell = (text: string, style: Style): Cell =>
  /^-?[\d.]+$/.test(text) ? numberCell({ mantissa: text }, style) : { text };

function placeText(at: Stated[], style: Style): string {
  const separator = style.words.decimalMark === "," ? "; " : ", ";
  return at.map(({ name, text }) => `${name} = ${typedCell(text, style).text}`).join(separator);
}

/**
 * Returns the title of a quantity. For a quantity of one observation, such as a prediction, the
 * title includes the predictor values, such as "hours = 4".
 */
export function titleAt(id: QuantityId, at: Stated[], setting: Setting<Basics>): string {
  const words = setting.style.words.exercise;
  const title =
    id.kind === "prediction" ? words.predicted(setting.report.responseName) : titleOf(id, setting);
  return at.length > 0 && id.row > 0 ? words.at(title, placeText(at, setting.style)) : title;
}

function choiceWords(
  { choice, id, at }: Topic,
  setting: Setting<Basics>,
): ReturnType<ChoiceWords> | undefined {
  if (!choice) return undefined;
  const { style, report, symbols } = setting;
  const { x, y, parameter, intercept } = setting.subject(id);
  const mark = style.words.decimalMark;
  return style.words.choices[choice]({
    x,
    y,
    b: plainMaths(symbols.coefficient(id.term), mark),
    beta: plainMaths(parameter, mark),
    alpha: style.number(alphaOf(report)),
    place: placeText(at, style),
    hasOthers: id.term > 0 && report.coefficients.length - Number(intercept) > 1,
    intercept,
  });
}

/**
 * Returns the default text of a question, which is used unless the exercise's author supplies their
 * own.
 */
export const usualWording = (topic: Topic, setting: Setting<Basics>): string =>
  choiceWords(topic, setting)?.stem ?? titleAt(topic.id, topic.at, setting);

export const letterOf = (place: number): string => String.fromCharCode(64 + place);

export function questionsOf({ questions, problem, setting }: Posed): Question[] {
  return questions.map((question) => {
    const { topic, options, answer, tolerance } = question;
    const own = textFor(problem.wording, topic.name)?.trim();
    const title = own || usualWording(topic, setting);
    const symbol =
      own || topic.choice || topic.at.length > 0 ? undefined : symbolOf(topic.id, setting);
    const sentences = choiceWords(topic, setting)?.options ?? [];
    const { style } = setting;
    const figure = style.text(significant(answer, Math.max(style.digits, tolerance.digits + 1)));
    const date = dateOf(topic.id, answer, setting.report);
    const key = date ? `${date} (${figure})` : figure;
    return {
      ...question,
      name: topic.name,
      title,
      prompt: symbol ? prose`${title}${style.words.solution.beforeSymbol}${symbol}` : [title],
      choices: options.map((option) => {
        const [text = "", why = ""] = sentences[option] ?? [];
        return { text, why };
      }),
      key: topic.choice ? letterOf(answer) : key,
      slips: tolerance.slips.map(({ value, within, causes }) => ({
        value,
        within,
        code: causes[0]?.code ?? "",
        message: causes
          .map((cause) => causeMessage(cause, topic.id.kind, setting))
          .join(setting.style.words.exercise.orElse),
      })),
    };
  });
}

/** Returns the feedback on a student's answer. The feedback never reveals the correct answer. */
export function feedbackOn(
  { counts, follows, verdict }: Marking,
  { choices, tolerance }: Question,
  answer: string,
  setting: Setting<Basics>,
): Feedback {
  const { exercise, homework } = setting.style.words;
  if (follows.length > 0) return { tone: "coarse", message: exercise.follows(follows), causes: [] };
  if (counts) {
    const isExact = !verdict || verdict.correct;
    return {
      tone: "right",
      message: isExact ? homework.check.right : exercise.nearEnough,
      causes: [],
    };
  }
  if (!verdict)
    return {
      tone: "wrong",
      message: exercise.wrong,
      causes: [choices[Number(answer) - 1]?.why ?? ""],
    };
  if (verdict.correct)
    return { tone: "coarse", message: exercise.tooRounded(tolerance.digits), causes: [] };
  return feedbackOf(verdict, setting);
}
