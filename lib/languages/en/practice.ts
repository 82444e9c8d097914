import type { Pattern, Story } from "../../../wasm/workspace.js";

type Telling = [x: string, y: string, text: string];

const stories: Record<Story, [Telling, Telling]> = {
  study: [
    [
      "hours",
      "score",
      "Students noted their hours of study for a test, and their scores out of 100.",
    ],
    [
      "weeks",
      "speed",
      "Learners noted their weeks of practice, and their typing speed in words a minute.",
    ],
  ],
  adverts: [
    [
      "adverts",
      "orders",
      "Each week a shop counted the adverts that it ran and the orders that it took.",
    ],
    [
      "fertiliser",
      "crop",
      "A grower gave each bed of tomatoes some kilograms of fertiliser, and weighed its crop in kilograms.",
    ],
  ],
  seedlings: [
    [
      "weeks",
      "height",
      "A nursery measured plants, in centimetres, some weeks after potting them.",
    ],
    ["distance", "minutes", "A courier logged the kilometres and the minutes of each delivery."],
  ],
  cars: [
    ["age", "price", "A dealer listed used cars by age in years and price in hundreds of euros."],
    [
      "distance",
      "rent",
      "An agent listed flats by kilometres from the centre and by rent in tens of euros.",
    ],
  ],
  cocoa: [
    [
      "temperature",
      "cups",
      "Each day a kiosk noted the temperature in °C and the cups of cocoa that it sold.",
    ],
    [
      "temperature",
      "energy",
      "A household noted the temperature outside in °C and the day’s heating in kWh.",
    ],
  ],
  typing: [
    [
      "lessons",
      "errors",
      "Learners took a typing test after some lessons, and their errors were counted.",
    ],
    [
      "price",
      "tickets",
      "A film club tried several prices, in euros, and counted the tickets that it sold.",
    ],
  ],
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
  madeUp: "The data are made up.",
  questions: "Questions",
  hint: "Hint",
  finish: "Finish and see the solution",
  finishOnly: "Finish",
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
  editable: "Students can change the problem",
  sharing: "Students get this problem, with the notation and language as they are now.",
  preview: "This is a preview, so nothing is recorded. Enter the activity to get a mark.",
  recorded: "The course has recorded your score.",
  notRecorded:
    "The course has not saved your work. Keep this tab open, check the connection, and try again.",
  sealedPreview: "Your answers can be checked only there.",
  review: "This is your finished attempt. You can look through it, but you cannot change it.",
  noCourse: "No course was found, so your score is not recorded.",
};
