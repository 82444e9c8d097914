// Checks one answer for `--check`, and reports the verdict together with the correct value.
import { Refusal, type Verdict } from "../../wasm/workspace.js";
import { valueText } from "../given/given.js";
import { byNotation } from "../given/names.js";
import type { Basics } from "../numbers/quantities.js";
import type { Setting } from "../steps/setting.js";
import { type Check, checkOf } from "./verdict.js";

export interface CheckReport extends Check {
  /** The correct value, or null if the quantity is undefined. */
  value: number | null;
  /** The whole report as text: the verdict, the likely mistakes and the correct value. */
  text: string;
}

/** Checks a student's value. `check` gives the quantity and the value, as in "ssModel=279.2282". */
export function checkReport(
  check: string,
  setting: Setting<Basics>,
  judge: (name: string, answer: string) => Verdict,
): CheckReport {
  const equals = check.lastIndexOf("=");
  const [name, answer] = [check.slice(0, equals), check.slice(equals + 1)];
  const verdict = judge(byNotation(name, setting.style), answer);
  if (!verdict.isNumber)
    throw new Refusal({ code: "badValue", value: { name, text: answer }, wanted: "number" });
  const result = checkOf(verdict, setting);
  const { value } = verdict.right;
  const lines = [result.message, ...result.causes.map(({ message }) => `- ${message}`)];
  if (value !== null)
    lines.push(
      setting.style.words.homework.check[verdict.allowed ? "asTyped" : "value"](
        valueText(verdict.right, setting),
      ),
    );
  return { ...result, value, text: lines.join("\n") };
}
