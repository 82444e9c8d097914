// The menu that adds a logarithm, a square, a categorical term or an interaction to the model.
import type { JSX } from "preact";
import { keysOf } from "../../../lib/keys.js";
import type { Outline, OutlineTerm, TableInfo } from "../../../wasm/workspace.js";
import type { FormulaPick } from "../../state/picks.js";
import { useDispatch, useStyle } from "../context.js";
import { columnTerm, interaction, isAmong, squared, transformed } from "./terms.js";

const mostOffered = 30;
const mostCrossed = 8;

type Offer = [OutlineTerm, FormulaPick];

/**
 * Offers the terms that can be added. `log(x)` and `factor(x)` replace x in the model, whereas x²
 * is added together with x, as is usual.
 */
export function TermMaker({ table, outline }: { table: TableInfo; outline: Outline }): JSX.Element {
  const dispatch = useDispatch();
  const words = useStyle().words.model;
  const { terms, response } = outline;
  const numeric = table.columns.filter(({ kind }) => kind === "number").map(columnTerm);
  const columns = numeric
    .filter(({ label }) => !response.columns.includes(label))
    .slice(0, mostOffered);
  const simple = terms.filter((term) => term.columns.length === 1).slice(0, mostCrossed);
  const instead = (column: OutlineTerm, term: OutlineTerm): Offer => [
    term,
    { type: "add", terms: [term], insteadOf: column.label },
  ];
  const added = (term: OutlineTerm, ...companions: OutlineTerm[]): Offer => [
    term,
    { type: "add", terms: [...companions, term] },
  ];
  const logged = transformed("log", response);
  const offers: Record<keyof typeof words.makers, Offer[]> = {
    log: [
      ...columns.map((column) => instead(column, transformed("log", column))),
      ...(isAmong(response, numeric)
        ? [[logged, { type: "response", term: logged }] satisfies Offer]
        : []),
    ],
    square: columns.map((column) => added(squared(column), column)),
    category: columns.map((column) => instead(column, transformed("factor", column))),
    interaction: simple.flatMap((first, i) =>
      simple.slice(i + 1).map((second) => added(interaction(first, second))),
    ),
  };
  const picks = new Map(
    Object.values(offers)
      .flat()
      .map(([{ label }, pick]) => [label, pick]),
  );
  return (
    <select
      class="term-maker"
      aria-label={words.addTerm}
      value=""
      onChange={({ currentTarget }) => {
        const pick = picks.get(currentTarget.value);
        if (pick) dispatch({ type: "pick", pick });
        currentTarget.value = "";
      }}
    >
      <option value="">{words.addTerm}</option>
      {keysOf(offers).map((kind) => {
        const open = offers[kind].filter(([term]) => !isAmong(term, terms));
        return (
          open.length > 0 && (
            <optgroup key={kind} label={words.makers[kind]}>
              {open.map(([{ label, name }]) => (
                <option key={label} value={label}>
                  {name}
                </option>
              ))}
            </optgroup>
          )
        );
      })}
    </select>
  );
}
