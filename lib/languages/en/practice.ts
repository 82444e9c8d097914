import type { Pattern, Story } from "../../../wasm/workspace.js";

const stories: Record<Story, { x: string; y: string; text: string }> = {
  study: {
    x: "hours",
    y: "score",
    text: "Students noted their hours of study for a test, and their scores out of 100.",
  },
  adverts: {
    x: "adverts",
    y: "orders",
    text: "Each week a shop counted the adverts that it ran and the orders that it took.",
  },
  seedlings: {
    x: "weeks",
    y: "height",
    text: "A nursery measured plants, in centimetres, some weeks after potting them.",
  },
  cars: {
    x: "age",
    y: "price",
    text: "A dealer listed used cars by age in years and price in hundreds of euros.",
  },
  cocoa: {
    x: "temperature",
    y: "cups",
    text: "Each day a kiosk noted the temperature in °C and the cups of cocoa that it sold.",
  },
  typing: {
    x: "lessons",
    y: "errors",
    text: "Learners took a typing test after some lessons, and their errors were counted.",
  },
};

const patterns: Record<Pattern, [name: string, lesson: string]> = {
  strong: [
    "A strong line",
    "The points lie close to the line, so the residual sum is a small part of the total.",
  ],
  weak: [
    "A weak line",
    "The line has a slope, but most of the variation is left over. Its predictions would be rough.",
  ],
  negative: [
    "A falling line",
    "The slope and r are negative. R² is not, so it cannot tell you which way the line goes.",
  ],
  outlier: [
    "An outlier",
    "One row makes up most of the residual sum. Find it in the table: squaring lets one point weigh that much.",
  ],
  curved: [
    "A curve",
    "The residuals have one sign at both ends and the other in the middle. A line is the wrong shape here, whatever R² says.",
  ],
};

export const enPractice = {
  stories,
  patterns,
  title: (seed: number) => `Practice problem ${seed}`,
  task: (y: string, x: string) =>
    `The data are made up. Fit the least-squares line of ${y} (y) on ${x} (x). Give three significant digits or more.`,
  questions: "Questions",
  hint: "Hint",
  finish: "Finish and see the solution",
  unfinished: {
    text: "Some answers are blank, and will count as wrong.",
    yes: "Finish anyway",
    no: "Keep working",
  },
  blank: "No answer.",
  score: (right: number, asked: number) => `${right} of ${asked} right.`,
  solution: "Worked solution",
  key: "Key",
  lesson: "What to notice",
  another: "Another problem",
  setUp: "Set up, print or export",
  seed: "Problem number",
  size: "Rows",
  pattern: "Pattern",
  ask: "Ask for",
  print: "Print with the key",
  scorm: "Save as SCORM 1.2",
  notSecret:
    "Share gives a link to this problem. It is for practice, not for exams: the answers are in the page.",
  editable: "Students can change the problem",
  sharing: "Students get this problem, with the notation and language as they are now.",
  preview: "This is a preview, so nothing is recorded. Enter the activity to get a mark.",
  recorded: "The course has recorded your score.",
  notRecorded:
    "The course has not saved your work. Keep this tab open, check the connection, and try again.",
  notPrinted:
    "Printing is not allowed here. Open this page in a tab of its own, and print from there.",
  noCourse: "No course was found, so your score is not recorded.",
};
