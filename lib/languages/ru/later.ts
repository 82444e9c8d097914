// Gathers the Russian words that a first result does not need, which are downloaded later.
import type { words as english } from "../en/later.js";
import { ruAssumptions, ruAssumptionsSteps } from "./assumptions.js";
import { ruCalibration, ruCalibrationSteps } from "./calibration.js";
import { ruCompare, ruCompareSteps } from "./compare.js";
import { ruDecisions, ruDecisionsSteps } from "./decisions.js";
import { ruDescribe, ruDescribeSteps } from "./describe.js";
import { ruDiagnostics, ruDiagnosticsSteps } from "./diagnostics.js";
import { ruEditor } from "./editor.js";
import { ruExercise } from "./exercise.js";
import { ruHomework, ruHomeworkIssues, ruSlips } from "./homework.js";
import { ruIssues } from "./issues.js";
import { ruMarks } from "./marks.js";
import { ruMeanings } from "./meanings.js";
import { ruMeasures, ruMeasuresSteps } from "./measures.js";
import { ruPractice } from "./practice.js";
import { ruPrediction, ruPredictionSteps } from "./prediction.js";
import { ruPrintouts, ruPrintoutsSteps } from "./printouts.js";
import { ruQuality, ruQualitySteps } from "./quality.js";
import { ruSimulation } from "./simulation.js";
import { ruSolution } from "./solution.js";
import { ruSteps } from "./steps.js";
import { ruTests, ruTestsSteps } from "./tests.js";
import { ruViews } from "./views.js";

const steps = {
  ...ruSteps,
  ...ruQualitySteps,
  ...ruTestsSteps,
  ...ruPredictionSteps,
  ...ruDiagnosticsSteps,
  ...ruPrintoutsSteps,
  ...ruCalibrationSteps,
  ...ruCompareSteps,
  ...ruDescribeSteps,
  ...ruMeasuresSteps,
  ...ruDecisionsSteps,
  ...ruAssumptionsSteps,
};

export const words: typeof english = {
  steps,
  issues: ruIssues,
  solution: ruSolution,
  meanings: ruMeanings,
  homework: ruHomework,
  homeworkIssues: ruHomeworkIssues,
  slips: ruSlips,
  practice: ruPractice,
  ...ruQuality,
  ...ruTests,
  ...ruPrediction,
  ...ruDiagnostics,
  ...ruAssumptions,
  ...ruDecisions,
  ...ruMeasures,
  ...ruDescribe,
  ...ruCompare,
  ...ruCalibration,
  ...ruPrintouts,
  ...ruExercise,
  ...ruEditor,
  ...ruSimulation,
  ...ruViews,
  ...ruMarks,
};
