// Asks the user to choose when the pasted text can be read as a table in more than one way.
import type { JSX } from "preact";
import { answersTo } from "../../../lib/input/answers.js";
import type { Issue } from "../../../lib/issue.js";
import { clipped } from "../../../lib/phrasing/phrasing.js";
import { useDispatch, useStyle } from "../context.js";

/** Shows the first rows of each possible reading of the text, with a button that chooses it. */
export function Readings({
  issue,
}: {
  issue: Extract<Issue, { code: "twoReadings" }>;
}): JSX.Element {
  const dispatch = useDispatch();
  const { reading } = useStyle().words;
  return (
    <div class="readings">
      {answersTo(issue).map(({ label, choices }, i) => {
        const { rows = 0, preview: [names = [], ...body] = [] } = issue.readings[i] ?? {};
        return (
          <div key={label(reading)}>
            <table>
              <caption>{reading.rows(rows)}</caption>
              {names.length > 0 && (
                <thead>
                  <tr>
                    {names.map((name, column) => (
                      <th key={column} scope="col">
                        {clipped(name)}
                      </th>
                    ))}
                  </tr>
                </thead>
              )}
              <tbody>
                {body.map((cells, row) => (
                  <tr key={row}>
                    {cells.map((cell, column) => (
                      <td key={column}>{clipped(cell)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
            <button type="button" onClick={() => dispatch({ type: "reread", choices })}>
              {label(reading)}
            </button>
          </div>
        );
      })}
    </div>
  );
}
