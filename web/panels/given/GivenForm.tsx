import type { JSX } from "preact";
import { quantityIn, termsOf, valueText } from "../../../lib/given/given.js";
import { idOfName, symbolOf, titleOf } from "../../../lib/given/names.js";
import { keysOf } from "../../../lib/keys.js";
import { mathml } from "../../../lib/maths/mathml.js";
import type { Basics } from "../../../lib/numbers/quantities.js";
import type { Setting } from "../../../lib/steps/setting.js";
import type { Deduction, Quantity } from "../../../wasm/workspace.js";
import { Select } from "../../ui/Choice.js";
import { Disclosure } from "../../ui/Disclosure.js";
import { useLesson } from "../context.js";
import { mount } from "../figures/mount.js";

export type Entries = Record<string, string>;

interface Props {
  entries: Entries;
  /** Those of a printout, which are changed there. */
  printed: Entries;
  /** The latest deduction without an issue, which gives the form its shape. */
  deduction: Deduction;
  setting: Setting<Basics>;
  /** The names at fault, if there is a problem. Nothing derived is shown then. */
  faults: string[] | undefined;
  onEnter(name: string, text: string): void;
}

// In rows of three, as the tables of a textbook have them.
const anova =
  "ssModel ssResidual ssTotal dfModel dfResidual dfTotal msModel msResidual n f p sigma rSquared adjRSquared r";
const moments = "meanX sdX sxx meanY sdY syy sumX sumY sxy sumXX sumYY sumXY";
const predicted = "prediction newY newResidual meanLower meanUpper newLower newUpper";
const smaller = "smallerSs smallerRSquared testDf testF testP testCritical";
const ofTerm = "estimate stdError t p lower upper";

const charactersInField = 9;

// A field cuts off what does not fit, and a number without its exponent would be misread.
function fitting(quantity: Quantity, setting: Setting<Basics>): string {
  const text = valueText(quantity, setting);
  if (text.length <= charactersInField || !quantity.value) return text;
  return setting.style.text({ mantissa: quantity.value.toExponential(2) }).replace("+", "");
}

function Field({
  name,
  entries,
  printed,
  deduction,
  setting,
  faults,
  onEnter,
}: Props & { name: string }): JSX.Element {
  const { editable } = useLesson();
  const id = idOfName(name);
  const symbol = symbolOf(id, setting);
  const found = !faults && quantityIn(deduction, name);
  return (
    <label>
      <span>
        {symbol && (
          <span aria-hidden>{mount(mathml(symbol, setting.style.words.decimalMark))}</span>
        )}
        <small>
          {id.kind === "newX"
            ? setting.style.words.homework.newValue(setting.subject(id).x)
            : titleOf(id, setting)}
        </small>
      </span>
      <input
        name={name}
        value={entries[name] ?? printed[name] ?? ""}
        placeholder={found ? fitting(found, setting) : undefined}
        readOnly={!editable || (name in printed && !(name in entries))}
        autocomplete="off"
        aria-invalid={faults?.includes(name) ?? false}
        onInput={({ currentTarget }) => onEnter(name, currentTarget.value)}
      />
    </label>
  );
}

export function GivenForm(props: Props): JSX.Element {
  const { entries, deduction, setting, onEnter } = props;
  const words = setting.style.words.homework;
  const { editable } = useLesson();
  const terms = termsOf(deduction);
  const tested = terms.find((j) => `claimedValue[${j}]` in entries) ?? 1;
  const { alternatives } = setting.style.words.printouts;
  const groups = {
    anova: anova.split(" "),
    moments: moments.split(" "),
    coefficients: terms.flatMap((j) => ofTerm.split(" ").map((kind) => `${kind}[${j}]`)),
    prediction: [
      "level",
      "critical",
      ...terms.filter(Boolean).map((j) => `newX[${j}]`),
      ...predicted.split(" "),
    ],
    claim: [
      ...terms.map((j) => `claimedValue[${j}]`),
      ...["claimT", "claimP"].map((kind) => `${kind}[${tested}]`),
      "claimCritical",
    ],
    smaller: smaller.split(" "),
  };
  return (
    <>
      {keysOf(groups).map((group) => {
        const isUsed = groups[group].some((name) => name in entries);
        return (
          <Disclosure
            key={group}
            title={words.groups[group]}
            startsOpen={(group === "anova" && !deduction.printout) || isUsed}
          >
            <div class="given-fields">
              {groups[group].map((name) => (
                <Field key={name} name={name} {...props} />
              ))}
            </div>
            {group === "claim" && editable && (
              <div class="toolbar">
                <Select
                  label={setting.style.words.decisions.alternative}
                  options={keysOf(alternatives).map((key) => [key, alternatives[key]])}
                  value={
                    keysOf(alternatives).find(
                      (key) => key === (entries.alternative ?? props.printed.alternative),
                    ) ?? "twoSided"
                  }
                  onChoose={(chosen) => onEnter("alternative", chosen)}
                />
              </div>
            )}
            {group === "coefficients" && deduction.terms < 2 && (
              <p class="note">{words.predictorsHint}</p>
            )}
          </Disclosure>
        );
      })}
    </>
  );
}
