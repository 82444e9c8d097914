import { readFileSync } from "node:fs";
import { unlessRefused } from "../../lib/analysis/analyse.js";
import { diagnosticFindings } from "../../lib/analysis/findings.js";
import { defaultChoices, loadLanguage, Style } from "../../lib/languages/style.js";
import { keyOf } from "../../lib/numbers/quantities.js";
import { fillIn, requestFor } from "../../lib/steps/items.js";
import { solutionOutline } from "../../lib/steps/outline.js";
import { Setting } from "../../lib/steps/setting.js";
import { stepBlock } from "../../lib/steps/step.js";
import { startCore, Workspace } from "../../wasm/workspace.js";

await Promise.all(["en", "ru", "zh"].map((language) => loadLanguage(language)));

const core = await startCore(readFileSync("wasm/generated/core.wasm"));
await core.addLater(readFileSync("wasm/generated/later.wasm"));
export const workspace = new Workspace(core);

export function fitted(text, request = {}, choices = {}) {
  workspace.ask("read", { data: new TextEncoder().encode(text) });
  const report = workspace.ask("fit", request);
  return new Setting(report, workspace.ask("plan"), new Style({ ...defaultChoices, ...choices }));
}

export function findings() {
  const names = [...diagnosticFindings, "predictions", "hypothesis", "comparison", "inverse"];
  const answer = (name) => unlessRefused(() => workspace.ask(name));
  const answers = names.map((name) => [name, answer(name) ?? undefined]);
  return Object.fromEntries(
    answers.filter(
      ([name, found]) =>
        !(found instanceof Error) && (name !== "inverse" || found.readings.length > 0),
    ),
  );
}

export function solve(setting, found = {}) {
  const outline = solutionOutline(setting, found);
  return fillIn(outline, workspace.ask("explain", requestFor(outline, setting)), setting);
}

/** The steps of these quantities, and of everything that they lead to. */
export function stepsFrom(ids, setting) {
  const found = new Map();
  for (const waiting = [...ids]; waiting.length > 0; ) {
    const id = waiting.pop();
    if (found.has(keyOf(id))) continue;
    const request = { method: setting.style.choices.method, steps: [id], values: [] };
    const [step] = workspace.ask("explain", request).steps;
    const block = stepBlock(step, setting);
    found.set(keyOf(id), { ...block, value: step.result.value });
    waiting.push(...block.operands.map((operand) => operand.id));
  }
  return [...found.values()];
}
