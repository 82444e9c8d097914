// The two plots of the Simulate tab.
import type { JSX } from "preact";
import { countText, drawnCell, statisticName } from "../../../lib/tables/simulation.js";
import type { Fit } from "../../engine/calculator-session.js";
import { DotPlot } from "../../plots/DotPlot.js";
import { SamplePlot } from "../../plots/SamplePlot.js";
import { useStyle } from "../context.js";
import type { Draws } from "./useDraws.js";

const errorsInView = 2.5;
const fewestUnderCurve = 20;

/**
 * Draws a scatterplot of one simulated sample, beside a dot plot of the statistic from all samples.
 */
export function DrawPlots({
  draws,
  fit: { report, scatter },
  onChoose,
}: {
  draws: Draws;
  fit: Fit;
  onChoose(replicate: number): void;
}): JSX.Element {
  const style = useStyle();
  const words = style.words.simulation;
  const {
    picture: { simulation, dots, lines, population },
    sample,
    replicate,
    isNew,
  } = draws;
  const { method, statistic, replicates } = simulation;
  const isTruth = method === "population";
  const joined = (...sentences: (string | false)[]): string =>
    sentences.filter(Boolean).join(style.words.betweenSentences);
  const hasMarks = isTruth ? statistic.covering !== null : (dots.below ?? dots.above) !== null;
  const groups =
    sample.hasTerm && report.intercept && report.coefficients[1]?.variables.length === 1
      ? report.categories[0]
      : undefined;
  const moves = isTruth || method === "residuals";
  return (
    <div class="overview even">
      <SamplePlot
        sample={sample}
        lines={isNew ? lines.slice(0, sample.line ? -1 : undefined) : lines}
        across={
          sample.hasTerm ? (groups?.name ?? scatter.predictor ?? "") : words.fittedAxis(isTruth)
        }
        xIsDate={sample.hasTerm && scatter.xIsDate}
        up={report.responseName}
        scatter={moves && !report.weights ? (isTruth ? errorsInView : 1) * population.sigma : 0}
        playing={isNew && replicate !== null ? replicate : undefined}
        levels={groups?.levels}
        style={style}
      />
      <DotPlot
        plot={dots}
        name={statisticName(statistic.id, report, style)}
        mark={
          statistic.centre === null
            ? undefined
            : {
                value: statistic.centre,
                name: `${isTruth ? words.truth : words.observed} ${drawnCell(statistic.centre, statistic.formula.stdError, style).text}`,
              }
        }
        chosen={
          replicate === null || sample.value === null
            ? undefined
            : { replicate, value: sample.value, isNew }
        }
        caption={joined(
          hasMarks && words.marks[method === "residuals" ? "bootstrap" : method],
          dots.curve.length > 0 && replicates >= fewestUnderCurve && words.curve,
          dots.perDot > 1 && words.perDot(countText(dots.perDot, style)),
          dots.beyond > 0 && words.beyond(countText(dots.beyond, style)),
        )}
        style={style}
        onChoose={onChoose}
      />
      <p class="note">
        {joined(
          sample.hasTerm && words.aboutLines(isTruth),
          method === "bootstrap" && replicates > 0 && words.aboutPicks,
          sample.points.length < population.size && words.thinned,
        )}
      </p>
    </div>
  );
}
