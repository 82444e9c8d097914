// What a course platform, or a student who knows no statistics, could make of an exercise.
import { strFromU8, unzipSync } from "fflate";
import { canvasQuiz, exercises, moodleBank, regress, summarize, worksheet } from "sumsq";
import { expect, test } from "vitest";
import { hoursScore } from "../samples.js";
import { readMoodle, readQti } from "./bank-readers.js";

const data = hoursScore;
const choices = [
  "decision",
  "modelDecision",
  "slopeMeaning",
  "rSquaredMeaning",
  "intervalForMean(3)",
  "intervalForOne(3)",
];

// The emoticons that a new Moodle site draws as pictures.
const emoticons =
  ":-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X :o( P-| 8-o 8-[ xx-P |-. }-] (h) (heart) (y) (Y) (yes) (n) (N) (no) (martin)".split(
    " ",
  );

test.for(["en", "ru", "zh"])("nothing in a Moodle question is an emoticon: %s", async (lang) => {
  const { questions } = readMoodle(
    await moodleBank({
      data: "height (h),y\n1,68\n2,77\n2,81\n3,82\n4,88\n5,90",
      lang,
      ask: ["slope", "bic", "upper", ...choices],
      text: emoticons.join(" and "),
      wording: { slope: "Find it (y) :)" },
    }),
  );
  const [{ text, solution, gaps }] = questions;
  const inGaps = gaps.flatMap(({ alternatives }) =>
    alternatives.flatMap(({ answer, feedback }) => [answer, feedback]),
  );
  const shown = [text, solution, ...inGaps].map((node) => node.textContent).join("\n");
  expect(emoticons.filter((face) => shown.includes(face))).toEqual([]);
  expect(shown.replaceAll("\u2060", "")).toContain("(martin)");
});

test("different exercises get different categories, with a title or without", async () => {
  const sets = [
    { data },
    { data, ask: ["r"] },
    { data: data.replace("68", "69") },
    { given: "n=9, r=0.8" },
  ];
  for (const title of [undefined, "Week 3"]) {
    const banks = await Promise.all([...sets, sets[0]].map((set) => moodleBank({ ...set, title })));
    expect(new Set(banks.map((bank) => readMoodle(bank).category)).size).toBe(sets.length);
  }
});

// R² is 3630 / 13 / 316 = 0.88364.
test("both banks take R² as a percentage, which a course reads without its sign", async () => {
  const options = { data, ask: ["rSquared"] };
  const [gap] = readMoodle(await moodleBank(options)).questions[0].gaps;
  const [item] = readQti(await canvasQuiz(options)).groups[0].items;
  const typed = [0.884, 88.4, 8.84, 94, 11.6];
  expect(typed.map((value) => gap.grade(value).share)).toEqual([100, 100, 0, 0, 0]);
  expect(typed.map(item.grade)).toEqual([true, true, false, false, false]);
});

test("between attempts, Canvas shows neither the key nor what would give it away", async () => {
  const bytes = await canvasQuiz({ data, ask: ["slope", "decision"], attempts: 3 });
  const settings = Object.entries(unzipSync(bytes)).find(([name]) => name.includes("meta"))[1];
  expect(strFromU8(settings)).toContain("<show_correct_answers_last_attempt>true<");
  const [slope, decision] = readQti(bytes).groups.map(({ items }) => items[0].feedback);
  const afterWrong = (feedback) =>
    feedback.general_fb.textContent + feedback.general_incorrect_fb.textContent;
  expect(afterWrong(slope)).not.toContain("5.07");
  expect(afterWrong(decision)).not.toContain("H₀");
  expect(slope.correct_fb.textContent).toContain("5.0769");
});

test("no tolerance reaches 0 or the wrong sign", async () => {
  const ask = [
    "slope",
    "intercept",
    "r",
    "t",
    "lower",
    "residual(3)",
    "residual(5)",
    "prediction(0)",
  ];
  const flat = "x,y\n1,5.1\n2,-4.9\n3,0.01\n4,4.8\n5,-0.02\n6,-5.2\n7,0.3\n8,-3.1\n9,3.05";
  for (const { questions } of await exercises({ data: flat, ask, vary: "none" })) {
    for (const { name, answer, tolerance } of questions)
      expect(tolerance, name).toBeLessThan(Math.abs(answer));
  }
});

// The residuals are ±0.6, so SSE is 1.44 beside a total of 50,001.44.
test("a solution ends in a figure that would count", async () => {
  const close = "x,y\n1,100.6\n2,199.4\n3,299.4\n4,400.6";
  expect(await worksheet({ data: close, ask: ["ssResidual"] })).toContain("answer is 1.44.");
});

test("under an author's story every made-up variant has the same columns, and its own numbers", async () => {
  const variants = await exercises({ seed: 3, count: 12, pattern: "weak", text: "My story." });
  expect(new Set(variants.map((each) => each.data.split("\n")[0])).size).toBe(1);
  expect(new Set(variants.map(({ variant }) => variant)).size).toBe(12);
  for (const { variant, data: table } of variants)
    expect((await exercises({ seed: variant, pattern: "weak" }))[0].data).toBe(table);
});

const daily =
  "day,sales\n2024-03-01,10\n2024-03-02,12\n2024-03-04,15\n2024-03-05,19\n2024-03-08,24";

test("an exercise on dates asks what does not depend on day 0, or else says which day that is", async () => {
  const [usual] = await exercises({ data: daily });
  expect(usual.questions.map(({ name }) => name)).toEqual([
    "meanY",
    "sxx",
    "sxy",
    "slope",
    "ssTotal",
    "ssResidual",
    "rSquared",
  ]);
  const paper = await worksheet({ data: daily, ask: ["meanX"] });
  expect(paper).toContain("in days from 1970-01-01");
  expect(paper).toContain("2024-03-04 (19786)");
  expect((await regress(daily, { check: "meanX=2024-03-04" })).check.correct).toBe(true);
});

test("x from y on dates is a date, and so is x in the table of rows", async () => {
  const text = await summarize(daily, { inverse: "16", rows: true });
  expect(text).toMatch(/Sample, from 1 reading +2024-03-04 /);
  expect(text).toMatch(/\n1 +2024-03-01 /);
  expect(text).not.toContain("Detection limit");
});

test.for(["en", "ru", "zh"])(
  "a guesser gains nothing from the options' lengths or words: %s",
  async (lang) => {
    const noise = "x,y\n1,5\n2,3\n3,6\n4,4\n5,4\n6,5";
    const sets = await Promise.all(
      [data, noise].map((table) => exercises({ data: table, ask: choices, lang })),
    );
    const questions = sets.flatMap(([each]) => each.questions);
    const chanceWith = (extreme) => {
      const chances = questions.map(({ choices: options, answer }) => {
        const chosen = options.filter(
          ({ length }) => length === extreme(...options.map((each) => each.length)),
        );
        return chosen.includes(options[answer - 1]) ? 1 / chosen.length : 0;
      });
      return chances.reduce((a, b) => a + b) / questions.length;
    };
    expect(chanceWith(Math.max)).toBeLessThanOrEqual(0.25);
    expect(chanceWith(Math.min)).toBeLessThanOrEqual(0.25);
    // No word, or Chinese character, belongs to the right option alone.
    const wordsOf = (text) => text.match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}%])+/gu);
    for (const { choices: options, answer, name } of questions) {
      const ofWrong = options.filter((_, i) => i + 1 !== answer).flatMap(wordsOf);
      expect(
        wordsOf(options[answer - 1]).filter((word) => !ofWrong.includes(word)),
        name,
      ).toEqual([]);
    }
  },
);
