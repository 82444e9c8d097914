// Gathers the Chinese words that a first result does not need, which are downloaded later.
import type { words as english } from "../en/later.js";
import { zhAssumptions, zhAssumptionsSteps } from "./assumptions.js";
import { zhCalibration, zhCalibrationSteps } from "./calibration.js";
import { zhCompare, zhCompareSteps } from "./compare.js";
import { zhDecisions, zhDecisionsSteps } from "./decisions.js";
import { zhDescribe, zhDescribeSteps } from "./describe.js";
import { zhDiagnostics, zhDiagnosticsSteps } from "./diagnostics.js";
import { zhEditor } from "./editor.js";
import { zhExercise } from "./exercise.js";
import { zhHomework, zhHomeworkIssues, zhSlips } from "./homework.js";
import { zhIssues } from "./issues.js";
import { zhMarks } from "./marks.js";
import { zhMeanings } from "./meanings.js";
import { zhMeasures, zhMeasuresSteps } from "./measures.js";
import { zhPractice } from "./practice.js";
import { zhPrediction, zhPredictionSteps } from "./prediction.js";
import { zhPrintouts, zhPrintoutsSteps } from "./printouts.js";
import { zhQuality, zhQualitySteps } from "./quality.js";
import { zhSimulation } from "./simulation.js";
import { zhSolution } from "./solution.js";
import { zhSteps } from "./steps.js";
import { zhTests, zhTestsSteps } from "./tests.js";
import { zhViews } from "./views.js";

const steps = {
  ...zhSteps,
  ...zhQualitySteps,
  ...zhTestsSteps,
  ...zhPredictionSteps,
  ...zhDiagnosticsSteps,
  ...zhPrintoutsSteps,
  ...zhCalibrationSteps,
  ...zhCompareSteps,
  ...zhDescribeSteps,
  ...zhMeasuresSteps,
  ...zhDecisionsSteps,
  ...zhAssumptionsSteps,
};

export const words: typeof english = {
  steps,
  issues: zhIssues,
  solution: zhSolution,
  meanings: zhMeanings,
  homework: zhHomework,
  homeworkIssues: zhHomeworkIssues,
  slips: zhSlips,
  practice: zhPractice,
  ...zhQuality,
  ...zhTests,
  ...zhPrediction,
  ...zhDiagnostics,
  ...zhAssumptions,
  ...zhDecisions,
  ...zhMeasures,
  ...zhDescribe,
  ...zhCompare,
  ...zhCalibration,
  ...zhPrintouts,
  ...zhExercise,
  ...zhEditor,
  ...zhSimulation,
  ...zhViews,
  ...zhMarks,
};
