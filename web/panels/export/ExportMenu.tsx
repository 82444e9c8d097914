// The Export menu, which copies or saves tables, the worked solution, an R script and plots.
import type { ComponentChildren, JSX } from "preact";
import { type SolutionFormat, solutionDocument } from "../../../lib/documents/formats.js";
import { rScript } from "../../../lib/documents/r-script.js";
import { clipboardTable, rowsCsv } from "../../../lib/documents/spreadsheet.js";
import type { Style } from "../../../lib/languages/style.js";
import { breakdownSheet } from "../../../lib/tables/breakdown.js";
import type { Sheet } from "../../../lib/tables/cells.js";
import { descriptionSheets } from "../../../lib/tables/description.js";
import { findingSheets } from "../../../lib/tables/findings.js";
import { anovaSheet, coefficientSheet, fitSheet } from "../../../lib/tables/fit.js";
import type { Fit } from "../../engine/calculator-session.js";
import { plotPng, plotSvg } from "../../plots/picture.js";
import { useCalculator, useResult, useStyle, useView } from "../context.js";
import { DiagnosticsChoice } from "../steps/DiagnosticsChoice.js";
import { useFindings, useFindingsOnShow } from "../steps/useFindings.js";
import { useSolution } from "../steps/useSolution.js";
import { type Parcel, useDelivery } from "../useDelivery.js";

type Text = () => Promise<string> | string;

function Line(props: { name: string; waits?: boolean; children: ComponentChildren }): JSX.Element {
  const { name, waits = false, children } = props;
  return (
    <fieldset class="export" aria-label={name} disabled={waits}>
      <span>{name}</span>
      {children}
    </fieldset>
  );
}

function Action({ name, run }: { name: string; run(button: HTMLElement): unknown }): JSX.Element {
  return (
    <button type="button" onClick={({ currentTarget }) => run(currentTarget)}>
      {name}
    </button>
  );
}

function parcelsOf(sheet: Sheet, style: Style): Parcel[] {
  const { text, html } = clipboardTable(sheet, style);
  return [{ copy: text, html }];
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

function Exports({ fit }: { fit: Fit }): JSX.Element {
  const { analyser, busy } = useCalculator();
  const view = useView();
  const style = useStyle();
  const words = style.words.page.exports;
  const [deliver, outcome] = useDelivery();
  const { report } = fit;
  const { findings, pending } = useFindings(fit, view.solvesDiagnostics.value);
  const solution = useSolution(fit, findings);
  const onShow = useFindingsOnShow();
  const everyRow = { first: 0, count: report.rowsUsed };

  const copySheet = (make: () => Promise<Sheet> | Sheet): Promise<void> =>
    deliver(async () => parcelsOf(await make(), style));
  const breakdown = async (): Promise<Sheet> =>
    breakdownSheet(report, fit.totals, await analyser.ask("rows", everyRow), style);
  const saveText = (name: string, make: Text): Promise<void> =>
    deliver(async () => [{ name, content: await make() }]);
  const textLine = (name: string, file: string, make: Text, waits = false): JSX.Element => (
    <Line name={name} waits={waits}>
      <Action name={words.copy} run={() => deliver(async () => [{ copy: await make() }])} />
      <Action name={words.save} run={() => saveText(file, make)} />
    </Line>
  );
  const solutionLine = (name: string, file: string, format: SolutionFormat): JSX.Element =>
    textLine(
      name,
      file,
      () => (solution ? solutionDocument(format, solution.blocks, solution.setting) : ""),
      solution?.pending ?? true,
    );
  const script: Text = async () =>
    rScript(report, await analyser.ask("reproduction", undefined), findings);
  const csv: Text = async () => {
    const [columns, rows, influence, { values: dfbetas }] = await Promise.all([
      analyser.ask("columns", undefined),
      analyser.ask("rows", everyRow),
      analyser.ask("influence", everyRow),
      analyser.ask("dfbetas", everyRow),
    ]);
    return rowsCsv(report, columns, rows, { ...influence.rows, dfbetas }, style);
  };
  // Every plot on the screen is saved. The Steps tab has no plot, so from there the Fit tab is
  // opened first.
  const savePlots = (button: HTMLElement, format: "svg" | "png"): Promise<void> =>
    deliver(async () => {
      if (view.tab.peek() === "steps" && view.tabs.includes("fit")) view.tab.value = "fit";
      await nextFrame();
      const plots = button.closest(".sumsq")?.querySelectorAll<SVGSVGElement>(".plot svg") ?? [];
      const parcelOf = async (plot: SVGSVGElement, i: number): Promise<Parcel> => ({
        name: `plot${i > 0 ? `-${i + 1}` : ""}.${format}`,
        ...(format === "svg" ? { content: plotSvg(plot) } : await plotPng(plot)),
      });
      return Promise.all([...plots].map(parcelOf));
    });

  return (
    <>
      <DiagnosticsChoice />
      {/* Exports are disabled while the fit or its findings are pending, because they would be
          out of date or incomplete. */}
      <fieldset class="exports" disabled={busy.value || pending}>
        <h2>{words.tables}</h2>
        <div class="buttons">
          {[coefficientSheet, anovaSheet, fitSheet]
            .map((make) => make(report, style))
            .concat(findingSheets(report, { ...onShow, ...findings }, style))
            .map((sheet) => (
              <Action key={sheet.title} name={sheet.title} run={() => copySheet(() => sheet)} />
            ))}
          <Action name={style.words.breakdown.title} run={() => copySheet(breakdown)} />
        </div>
        {view.tabs.includes("steps") && (
          <>
            <h2>{words.solution}</h2>
            {solutionLine("Markdown", "solution.md", "markdown")}
            {solutionLine("LaTeX", "solution.tex", "latex")}
            {solutionLine("HTML", "solution.html", "html")}
          </>
        )}
        <hr />
        {textLine(words.script, "analysis.R", script)}
        <Line name={words.rows}>
          <Action name={words.save} run={() => saveText("rows.csv", csv)} />
        </Line>
        <Line name={words.plot}>
          <Action name="SVG" run={(button) => savePlots(button, "svg")} />
          <Action name="PNG" run={(button) => savePlots(button, "png")} />
        </Line>
      </fieldset>
      {outcome}
    </>
  );
}

/** Offers the tables of the Describe tab, which can be exported even if no model is fitted. */
function TablesAlone(): JSX.Element {
  const style = useStyle();
  const { page } = style.words;
  const [deliver, outcome] = useDelivery();
  const { describe } = useFindingsOnShow();
  if (!describe) return <p>{page.noResult}</p>;
  return (
    <>
      <h2>{page.exports.tables}</h2>
      <div class="buttons">
        {descriptionSheets(describe, style).map((sheet) => (
          <Action
            key={sheet.title}
            name={sheet.title}
            run={() => deliver(async () => parcelsOf(sheet, style))}
          />
        ))}
      </div>
      {outcome}
    </>
  );
}

export function ExportMenu(): JSX.Element {
  const fit = useResult()?.fit;
  return fit ? <Exports fit={fit} /> : <TablesAlone />;
}
