// The stories and patterns of made-up practice problems, and the words for working through one.
import type { Pattern, Story } from "../../../wasm/workspace.js";

type Telling = [x: string, y: string, text: string];

const stories: Record<Story, [Telling, Telling]> = {
  study: [
    [
      "hours",
      "score",
      "A group of students recorded their study time for a test, in hours, and their scores out of 100.",
    ],
    [
      "weeks",
      "speed",
      "Students in a typing class recorded how many weeks they had practised and their typing speed in words per minute.",
    ],
  ],
  adverts: [
    [
      "adverts",
      "orders",
      "Each week, a shop recorded the number of adverts that it ran and the number of orders that it received.",
    ],
    [
      "fertiliser",
      "crop",
      "A farmer recorded the amount of fertiliser used on each plot of tomatoes and the weight of the crop, both in kilograms.",
    ],
  ],
  seedlings: [
    [
      "weeks",
      "height",
      "For each plant, a gardener recorded the number of weeks since it was potted and its height in centimetres.",
    ],
    [
      "distance",
      "minutes",
      "For each delivery, a courier recorded the distance in kilometres and the time taken in minutes.",
    ],
  ],
  cars: [
    [
      "age",
      "price",
      "A dealer recorded the age of each used car in years and its price in hundreds of euros.",
    ],
    [
      "distance",
      "rent",
      "For each flat, an estate agent recorded its distance from the city centre (in kilometres) and its rent (in tens of euros).",
    ],
  ],
  cocoa: [
    [
      "temperature",
      "cups",
      "Each day, a café recorded the temperature in °C and the number of cups of cocoa that it sold.",
    ],
    [
      "temperature",
      "energy",
      "Each day, a family recorded the outside temperature in °C and the energy used for heating in kWh.",
    ],
  ],
  typing: [
    [
      "lessons",
      "typos",
      "A teacher recorded how many typing lessons each student had taken and how many typos (typing mistakes) the student made in a test.",
    ],
    [
      "price",
      "tickets",
      "A film club tried several ticket prices, in euros, and recorded the number of tickets sold at each price.",
    ],
  ],
};

const patterns: Record<Pattern, [name: string, lesson: string]> = {
  strong: [
    "Strong relationship",
    "The points lie close to the line, so the residual sum of squares is a small part of the total sum of squares.",
  ],
  weak: [
    "Weak relationship",
    "The linear relationship is weak, so the line leaves most of the variation unexplained. Predictions from this line would not be precise.",
  ],
  negative: [
    "Negative relationship",
    "The slope and the correlation coefficient r are both negative. R² is never negative, so it does not show the direction of the relationship.",
  ],
  outlier: [
    "An outlier",
    "One observation, an outlier, makes up most of the residual sum of squares. Find the outlier in the table, and notice how large its residual becomes when it is squared.",
  ],
  curved: [
    "A curve",
    "The residuals have one sign at both ends of the line and the opposite sign in the middle, which shows that the relationship is curved. A straight line is the wrong model for these data, even if R² is high.",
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
  score: (right: number, asked: number) => `You answered ${right} of ${asked} correctly.`,
  solution: "Worked solution",
  key: "Answer key",
  lesson: "What to notice",
  another: "Another problem",
  editable: "Students can change the problem",
  sharing: "Students will see this problem with your notation and language settings.",
  preview:
    "This is a preview, so nothing is recorded. To get a mark, go back to your course and start the activity.",
  recorded: "Your score has been recorded on the course site.",
  notRecorded:
    "Your work has not been saved on the course site. Keep this tab open, check the connection, and try again.",
  sealedPreview: "Your answers can be checked only when you start this activity from your course.",
  review:
    "You have finished this attempt. You can review your answers, but you cannot change them.",
  noCourse: "This page is not connected to a course, so your score is not recorded.",
};
