// The folded options of the model: reference categories, weights, time order, robust standard
// errors and a filter on rows.
import type { JSX } from "preact";
import type { Levels, Robust } from "../../../wasm/workspace.js";
import { Radios, Select } from "../../ui/Choice.js";
import { useAnalyser, useDispatch, useInputs, useResult, useStyle } from "../context.js";
import { onDemand } from "../onDemand.js";
import { Section } from "../Section.js";

const estimators: Robust[] = ["hc0", "hc1", "hc2", "hc3"];

const mostInverted = 30;
const RowFilter = onDemand(() => import("./RowFilter.js"), "RowFilter");

function Weights(): JSX.Element {
  const dispatch = useDispatch();
  const words = useStyle().words.model;
  const { weights } = useInputs();
  const columns = (useAnalyser().surveyed.value?.table?.columns ?? []).filter(
    ({ kind }) => kind === "number",
  );
  const offered = new Map([
    ["", words.none],
    ...columns.map(({ label, name }) => [label, name] as const),
    ...columns
      .slice(0, mostInverted)
      .flatMap(({ label, name }) =>
        ["", "^2"].map((power) => [`1/${label}${power}`, `1/${name}${power}`] as const),
      ),
  ]);
  if (weights && !offered.has(weights.by)) offered.set(weights.by, weights.by);
  const weigh = (by: string, frequencies = weights?.frequencies ?? false): void =>
    dispatch({
      type: "set",
      changes: { weights: by ? { by, frequencies } : null, newWeight: null },
    });
  return (
    <>
      <Select
        label={words.weights}
        options={[...offered]}
        value={weights?.by ?? ""}
        onChoose={(by) => weigh(by)}
      />
      {weights && (
        <Radios
          label={words.weightKinds.title}
          options={[
            ["precision", words.weightKinds.precision],
            ["frequencies", words.weightKinds.frequencies],
          ]}
          value={weights.frequencies ? "frequencies" : "precision"}
          onChoose={(kind) => weigh(weights.by, kind === "frequencies")}
        />
      )}
    </>
  );
}

function Baseline({ category: { variable, name, levels } }: { category: Levels }): JSX.Element {
  const dispatch = useDispatch();
  const words = useStyle().words.model;
  const others = useInputs().baselines.filter((each) => each.variable !== variable);
  return (
    <Select
      label={words.baseline(name)}
      options={levels.map((level) => [level, level])}
      value={levels[0] ?? ""}
      onChoose={(level) =>
        dispatch({ type: "set", changes: { baselines: [...others, { variable, level }] } })
      }
    />
  );
}

/**
 * Lets the user choose the time and panel columns that order the rows for `lag()` and `diff()`. It
 * is drawn only if the model uses those functions or such a column is already set.
 */
function TimeOrder(): JSX.Element | null {
  const dispatch = useDispatch();
  const { model: words, reading } = useStyle().words;
  const inputs = useInputs();
  const names = (useAnalyser().surveyed.value?.table?.columns ?? []).map(({ name }) => name);
  if (!/\b(lag|diff)\(/.test(inputs.formula + inputs.subset) && !inputs.time && !inputs.panel)
    return null;
  const choice = (key: "time" | "panel", none: string): JSX.Element => (
    <Select
      label={words[key]}
      options={[
        ["", reading.options.automatic],
        ["none", none],
        ...names.map((name): [string, string] => [name, name]),
      ]}
      value={inputs[key] ?? ""}
      onChoose={(name) => dispatch({ type: "set", changes: { [key]: name || null } })}
    />
  );
  return (
    <>
      {choice("time", words.asListed)}
      {choice("panel", words.none)}
    </>
  );
}

export function ModelOptions(): JSX.Element {
  const dispatch = useDispatch();
  const words = useStyle().words.model;
  return (
    <div class="model-options">
      {useResult()?.fit?.report.categories.map((category) => (
        <Baseline key={category.variable} category={category} />
      ))}
      <Weights />
      <TimeOrder />
      <Select<Robust | "">
        label={words.errors}
        options={[
          ["", words.classical],
          ...estimators.map((name): [Robust, string] => [name, words.robust(name.toUpperCase())]),
        ]}
        value={useInputs().robust ?? ""}
        onChoose={(robust) => dispatch({ type: "set", changes: { robust: robust || null } })}
      />
      <Section name="filter" title={useStyle().words.page.someRows}>
        <RowFilter />
      </Section>
    </div>
  );
}
