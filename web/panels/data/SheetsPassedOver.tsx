// The note that says which sheets of a workbook were skipped.
import { Fragment, type JSX } from "preact";
import { fileNotices } from "../../../lib/input/content.js";
import { noticeMessage } from "../../../lib/tables/messages.js";
import { useCalculator, useStyle } from "../context.js";

const mostOffered = 3;

/**
 * Names the workbook's sheets that come before the one that was read, each with a button that reads
 * it instead.
 */
export function SheetsPassedOver(): JSX.Element | null {
  const calculator = useCalculator();
  const style = useStyle();
  const opened = calculator.intent.value.file;
  const [notice] = fileNotices(opened ?? {});
  if (!opened || !notice) return null;
  const { file } = opened;
  return (
    <p class="note">
      <strong>{noticeMessage(notice, style)}</strong>
      {notice.sheets.slice(0, mostOffered).map((sheet) => (
        <Fragment key={sheet}>
          {" "}
          <button
            type="button"
            onClick={() => calculator.dispatch({ type: "open", file, choices: { sheet } })}
          >
            {style.words.reading.readSheet(sheet)}
          </button>
        </Fragment>
      ))}
    </p>
  );
}
