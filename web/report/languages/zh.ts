// Model-written, and not yet reviewed by a native speaker.
import type { Catalogue } from "./en.js";
import { zhCourse } from "./zh/course.js";
import { zhCourseSteps } from "./zh/course-steps.js";
import { zhHomework, zhHomeworkIssues, zhSlips } from "./zh/homework.js";
import { zhIssues, zhNotices, zhReasons } from "./zh/messages.js";
import { zhPage } from "./zh/page.js";
import { zhPractice } from "./zh/practice.js";
import { zhReading } from "./zh/reading.js";
import { zhResults } from "./zh/results.js";
import { zhShare } from "./zh/share.js";
import { zhMeanings, zhSolution } from "./zh/solution.js";
import { zhSteps } from "./zh/steps.js";

export const zh: Catalogue = {
  tag: "zh-Hans",
  decimalMark: ".",
  issues: { ...zhIssues, ...zhHomeworkIssues },
  homework: zhHomework,
  slips: zhSlips,
  practice: zhPractice,
  notices: zhNotices,
  reasons: zhReasons,
  page: zhPage,
  reading: zhReading,
  share: zhShare,
  steps: { ...zhSteps, ...zhCourseSteps },
  course: zhCourse,
  solution: zhSolution,
  meanings: zhMeanings,
  ...zhResults,
};
