// The form of an exercise without data. It has a field for each quantity, and a value that follows
// from the others appears as the placeholder of its field.
import type { JSX } from "preact";
import { quantityIn, termsOf, valueText } from "../../../lib/given/given.js";
import { idOfName, type QuantityName, symbolOf, titleOf } from "../../../lib/given/names.js";
import { keysOf } from "../../../lib/keys.js";
import { mathml } from "../../../lib/maths/mathml.js";
import type { Basics } from "../../../lib/numbers/quantities.js";
import type { Setting } from "../../../lib/steps/setting.js";
import type { Deduction, Kind, Quantity } from "../../../wasm/workspace.js";
import { Select } from "../../ui/Choice.js";
import { Disclosure } from "../../ui/Disclosure.js";
import { useLesson } from "../context.js";
import { mount } from "../figures/mount.js";

export type Entries = Record<string, string>;

interface Props {
  entries: Entries;
  /**
   * The values read from a pasted printout. Their fields are read-only, because the user changes
   * them by editing the printout's text.
   */
  printed: Entries;
  /** The latest result that was not refused. It decides how many coefficients have fields. */
  deduction: Deduction;
  setting: Setting<Basics>;
  /** The names of the fields to blame if the values are refused. No derived value is shown then. */
  faults: string[] | undefined;
  onEnter(name: string, text: string): void;
}

// The quantities of the ANOVA part of the form. They fill a grid of three columns, in an order that
// puts related fields, such as the three sums of squares, in one row.
const anova: Kind[] = [
  "ssModel",
  "ssResidual",
  "ssTotal",
  "dfModel",
  "dfResidual",
  "dfTotal",
  "msModel",
  "msResidual",
  "n",
  "f",
  "p",
  "sigma",
  "rSquared",
  "adjRSquared",
  "r",
];
const moments: Kind[] = [
  "meanX",
  "sdX",
  "sxx",
  "meanY",
  "sdY",
  "syy",
  "sumX",
  "sumY",
  "sxy",
  "sumXX",
  "sumYY",
  "sumXY",
];
const predicted: Kind[] = [
  "prediction",
  "newY",
  "newResidual",
  "meanLower",
  "meanUpper",
  "newLower",
  "newUpper",
];
const smaller: Kind[] = [
  "smallerSs",
  "smallerRSquared",
  "testDf",
  "testF",
  "testP",
  "testCritical",
];
const ofTerm: Kind[] = ["estimate", "stdError", "t", "p", "lower", "upper"];

const charactersInField = 9;

// Formats a value to fit in an input field. A long one is shortened to a form such as 1.23e-12,
// because the field would cut off its end, and a number without its exponent would be misread.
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
    anova,
    moments,
    coefficients: terms.flatMap((j) => ofTerm.map((kind) => `${kind}[${j}]` as const)),
    prediction: [
      "level",
      "critical",
      ...terms.filter(Boolean).map((j) => `newX[${j}]` as const),
      ...predicted,
    ],
    claim: [
      ...terms.map((j) => `claimedValue[${j}]` as const),
      `claimT[${tested}]`,
      `claimP[${tested}]`,
      "claimCritical",
    ],
    smaller,
  } satisfies Record<string, QuantityName[]>;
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
