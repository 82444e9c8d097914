// Shows the feedback on a student's answer, with the likely causes of a mistake.
import type { JSX } from "preact";
import type { Feedback } from "../../../lib/check/verdict.js";

export function VerdictView({ tone, message, causes }: Feedback): JSX.Element {
  return (
    <div class={`verdict ${tone}`}>
      <p>{message}</p>
      {causes.length > 0 && (
        <ul>
          {causes.map((cause) => (
            <li key={cause}>{cause}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
