// A spreadsheet's cells as text for the core, which does all the reading.

/** A fourth place keeps 1.255 from looking like thousands. */
export function numberText(value: number): string {
  const text = String(value);
  return text[text.length - 4] === "." && !text.includes("e") ? `${text}0` : text;
}

export const dateText = (moment: Date): string =>
  moment.toISOString().replace(/(T00:00:00)?\.000Z$/, "");

/** One line for each row, so a line break within a cell becomes a space. */
export function tabSeparated(rows: string[][]): string {
  const field = (text: string): string =>
    /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""').replace(/[\t\r\n]+/g, " ")}"` : text;
  return rows.map((cells) => `${cells.map(field).join("\t")}\n`).join("");
}
