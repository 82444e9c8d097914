// The Predict tab: predictions with their intervals, and calibration, which estimates x from y.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { keysOf } from "../../../lib/keys.js";
import { calibrationSheet } from "../../../lib/tables/calibration.js";
import { type Cell, splitRows } from "../../../lib/tables/cells.js";
import { predictionSheet } from "../../../lib/tables/predictions.js";
import type { Fit } from "../../engine/calculator-session.js";
import { CalibrationPlot } from "../../plots/CalibrationPlot.js";
import { CurvePlot } from "../../plots/CurvePlot.js";
import { Select } from "../../ui/Choice.js";
import { useCalculator, useDispatch, useInputs, useStyle } from "../context.js";
import { CountField } from "../figures/CountField.js";
import { NumberField } from "../figures/NumberField.js";
import { QuestionField } from "../figures/QuestionField.js";
import { SheetTable } from "../figures/SheetTable.js";
import { IssueMessage } from "../issues/IssueMessage.js";
import { Section } from "../Section.js";
import { useReply } from "../useReply.js";

const mostShown = 200;

function IntervalOptions(): JSX.Element {
  const dispatch = useDispatch();
  const words = useStyle().words.predictions;
  const { joint, meanOf } = useInputs();
  return (
    <div class="toolbar">
      <CountField
        label={words.meanOfLabel}
        value={meanOf ?? 1}
        onEnter={(count) => dispatch({ type: "set", changes: { meanOf: count } })}
      />
      <Select
        label={words.jointLabel}
        options={keysOf(words.joints).map((key) => [key, words.joints[key]])}
        value={joint ?? "each"}
        onChoose={(chosen) =>
          dispatch({ type: "set", changes: { joint: chosen === "each" ? null : chosen } })
        }
      />
    </div>
  );
}

/**
 * Asks for the weight of a new observation, if that cannot be worked out from the model's weights.
 */
function NewWeight(): JSX.Element {
  const dispatch = useDispatch();
  const { newWeight } = useInputs();
  return (
    <div class="toolbar">
      <NumberField
        label={useStyle().words.predictions.weightLabel}
        value={{ mantissa: String(newWeight ?? "") }}
        onEnter={(text) =>
          dispatch({ type: "set", changes: { newWeight: Number(text) > 0 ? Number(text) : null } })
        }
      />
    </div>
  );
}

const isLimit = ([, cell]: Cell[]): boolean =>
  cell?.quantity?.kind === "detectionLimit" || cell?.quantity?.kind === "quantificationLimit";

function Inverse({ fit: latest }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const words = style.words.calibration;
  const { reply: unread, context: fit = latest } = useReply("calibration", undefined, latest) ?? {};
  const found = fit.findings.inverse ?? unread;
  const [sheet, limits] = found
    ? splitRows(calibrationSheet(fit.report, found, style), isLimit)
    : [];
  const title = style.words.detectionLimits;
  return (
    <>
      <div class="overview predict">
        <QuestionField
          input="readings"
          label={words.label(found?.y ?? fit.report.responseName)}
          hint={words.hint}
          issue={latest.refusals.inverse}
        />
        {found && (
          <CalibrationPlot report={fit.report} scatter={fit.scatter} found={found} style={style} />
        )}
      </div>
      {sheet && sheet.body.length > 0 && <SheetTable sheet={sheet} />}
      {limits && limits.body.length > 0 && (
        <Section name="limits" title={title} startsOpen={Boolean(found?.isBelowQuantification)}>
          <div class="narrow">
            <SheetTable
              isUntitled
              sheet={{
                ...limits,
                title,
                head: limits.head.slice(0, 2),
                body: limits.body.map((row) => row.slice(0, 2)),
              }}
            />
          </div>
        </Section>
      )}
    </>
  );
}

export function PredictTab({ fit }: { fit: Fit }): JSX.Element {
  const calculator = useCalculator();
  const style = useStyle();
  const words = style.words.predictions;
  const id = useId();
  const { report, findings, refusals } = fit;
  const { predictions } = findings;
  const drawn = useReply("bands", undefined, fit);
  const columns = report.coefficients.flatMap(({ variables }) =>
    variables.flatMap((variable) => variable.columns),
  );
  const names = predictions?.columns ?? [...new Set(columns)];
  const rows = predictions?.rows ?? [];
  const { joint, meanOf, readings, newWeight } = calculator.inputs.value;
  const asksWeight =
    report.weights?.frequencies === false &&
    (Boolean(newWeight) ||
      [...rows, findings.inverse].some((each) => each?.reasons.weight === "unknownWeight"));
  const isLine = fit.scatter.predictor !== null && report.categories.length === 0;
  return (
    <>
      <div class="overview predict">
        <div class="question">
          <label for={id}>{words.label}</label>
          <textarea
            id={id}
            rows={5}
            value={calculator.inputs.value.newData}
            spellcheck={false}
            aria-invalid={refusals.predictions !== undefined}
            aria-describedby={`${id}-hint ${id}-problem`}
            onInput={({ currentTarget }) =>
              calculator.dispatch({
                type: "set",
                changes: { newData: currentTarget.value },
                run: "newData",
              })
            }
          />
          <p id={`${id}-hint`} class="note">
            {words.hint(style.words.nameList(names))}
          </p>
          <IssueMessage id={`${id}-problem`} issue={refusals.predictions} />
          {asksWeight && <NewWeight />}
        </div>
        {drawn && drawn.reply.curves.length > 0 && (
          <CurvePlot
            report={drawn.context.report}
            curves={drawn.reply}
            predictions={drawn.context.findings.predictions?.rows ?? []}
            style={style}
          />
        )}
      </div>
      {predictions && rows.length > 0 && (
        <SheetTable
          sheet={predictionSheet(report, { ...predictions, rows: rows.slice(0, mostShown) }, style)}
        />
      )}
      {rows.length > mostShown && <p class="note">{words.more(mostShown)}</p>}
      <Section
        name="intervals"
        title={words.options}
        startsOpen={Boolean(joint) || (meanOf ?? 1) > 1}
      >
        <IntervalOptions />
      </Section>
      {(isLine || readings) && (
        <Section
          name="inverse"
          title={style.words.calibration.section}
          startsOpen={Boolean(readings)}
        >
          <Inverse fit={fit} />
        </Section>
      )}
    </>
  );
}
