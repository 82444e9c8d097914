// Gathers the English words that a first result does not need. They are downloaded with the first
// panel or refusal that uses them.

import type { StepSentences } from "../../phrasing/phrasing.js";
import { enAssumptions, enAssumptionsSteps } from "./assumptions.js";
import { enCalibration, enCalibrationSteps } from "./calibration.js";
import { enCompare, enCompareSteps } from "./compare.js";
import { enDecisions, enDecisionsSteps } from "./decisions.js";
import { enDescribe, enDescribeSteps } from "./describe.js";
import { enDiagnostics, enDiagnosticsSteps } from "./diagnostics.js";
import { enEditor } from "./editor.js";
import { enExercise } from "./exercise.js";
import { enHomework, enHomeworkIssues, enSlips } from "./homework.js";
import { enIssues } from "./issues.js";
import { enMarks } from "./marks.js";
import { enMeanings } from "./meanings.js";
import { enMeasures, enMeasuresSteps } from "./measures.js";
import { enPractice } from "./practice.js";
import { enPrediction, enPredictionSteps } from "./prediction.js";
import { enPrintouts, enPrintoutsSteps } from "./printouts.js";
import { enQuality, enQualitySteps } from "./quality.js";
import { enSimulation } from "./simulation.js";
import { enSolution } from "./solution.js";
import { enSteps } from "./steps.js";
import { enTests, enTestsSteps } from "./tests.js";
import { enViews } from "./views.js";

const steps: StepSentences = {
  ...enSteps,
  ...enQualitySteps,
  ...enTestsSteps,
  ...enPredictionSteps,
  ...enDiagnosticsSteps,
  ...enPrintoutsSteps,
  ...enCalibrationSteps,
  ...enCompareSteps,
  ...enDescribeSteps,
  ...enMeasuresSteps,
  ...enDecisionsSteps,
  ...enAssumptionsSteps,
};

export const words = {
  steps,
  issues: enIssues,
  solution: enSolution,
  meanings: enMeanings,
  homework: enHomework,
  homeworkIssues: enHomeworkIssues,
  slips: enSlips,
  practice: enPractice,
  ...enQuality,
  ...enTests,
  ...enPrediction,
  ...enDiagnostics,
  ...enAssumptions,
  ...enDecisions,
  ...enMeasures,
  ...enDescribe,
  ...enCompare,
  ...enCalibration,
  ...enPrintouts,
  ...enExercise,
  ...enEditor,
  ...enSimulation,
  ...enViews,
  ...enMarks,
};
