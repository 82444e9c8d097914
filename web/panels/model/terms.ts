// Builds the formula terms that the pickers offer, such as `log(x)` and `x:z`.
import type { ColumnInfo, OutlineTerm } from "../../../wasm/workspace.js";

export const columnTerm = ({ label, name, kind }: ColumnInfo): OutlineTerm => ({
  label,
  name,
  columns: [label],
  isNumber: kind !== "text",
});

export const transformed = (
  transform: "log" | "factor",
  { label, name, columns }: OutlineTerm,
): OutlineTerm => ({
  label: `${transform}(${label})`,
  name: `${transform}(${name})`,
  columns,
  isNumber: transform === "log",
});

export const squared = (term: OutlineTerm): OutlineTerm => ({
  ...term,
  label: `I(${term.label}^2)`,
  name: `${term.name}^2`,
});

export const interaction = (first: OutlineTerm, second: OutlineTerm): OutlineTerm => ({
  label: `${first.label}:${second.label}`,
  name: `${first.name}:${second.name}`,
  columns: [...first.columns, ...second.columns],
  isNumber: false,
});

export const isAmong = ({ label }: OutlineTerm, terms: OutlineTerm[]): boolean =>
  terms.some((term) => term.label === label);

export const distinct = (terms: OutlineTerm[]): OutlineTerm[] => [
  ...new Map(terms.map((term) => [term.label, term])).values(),
];
