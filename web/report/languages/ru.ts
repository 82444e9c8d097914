// Model-written, and not yet reviewed by a native speaker.
import type { Catalogue } from "./en.js";
import { ruCourse } from "./ru/course.js";
import { ruCourseSteps } from "./ru/course-steps.js";
import { ruHomework, ruHomeworkIssues, ruSlips } from "./ru/homework.js";
import { ruIssues, ruNotices, ruReasons } from "./ru/messages.js";
import { ruPage } from "./ru/page.js";
import { ruPractice } from "./ru/practice.js";
import { ruReading } from "./ru/reading.js";
import { ruResults } from "./ru/results.js";
import { ruShare } from "./ru/share.js";
import { ruMeanings, ruSolution } from "./ru/solution.js";
import { ruSteps } from "./ru/steps.js";

export const ru: Catalogue = {
  tag: "ru",
  decimalMark: ",",
  issues: { ...ruIssues, ...ruHomeworkIssues },
  homework: ruHomework,
  slips: ruSlips,
  practice: ruPractice,
  notices: ruNotices,
  reasons: ruReasons,
  page: ruPage,
  reading: ruReading,
  share: ruShare,
  steps: { ...ruSteps, ...ruCourseSteps },
  course: ruCourse,
  solution: ruSolution,
  meanings: ruMeanings,
  ...ruResults,
};
