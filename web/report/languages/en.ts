import { enCourse } from "./en/course.js";
import { enCourseSteps } from "./en/course-steps.js";
import { enHomework, enHomeworkIssues, enSlips } from "./en/homework.js";
import { enIssues, enNotices, enReasons } from "./en/messages.js";
import { enPage } from "./en/page.js";
import { enPractice } from "./en/practice.js";
import { enReading } from "./en/reading.js";
import { enResults } from "./en/results.js";
import { enShare } from "./en/share.js";
import { enMeanings, enSolution } from "./en/solution.js";
import { enSteps } from "./en/steps.js";
import type { StepSentences } from "./phrasing.js";

const steps: StepSentences = { ...enSteps, ...enCourseSteps };

export const en = {
  tag: "en",
  decimalMark: ".",
  issues: { ...enIssues, ...enHomeworkIssues },
  homework: enHomework,
  slips: enSlips,
  practice: enPractice,
  notices: enNotices,
  reasons: enReasons,
  page: enPage,
  reading: enReading,
  share: enShare,
  steps,
  course: enCourse,
  solution: enSolution,
  meanings: enMeanings,
  ...enResults,
};

/** English sets the shape, so a missing translation fails the type check. */
export type Catalogue = typeof en;
