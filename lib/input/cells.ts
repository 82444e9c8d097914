// Writes cell values as tab-separated text, because the core reads tables only from text.

/**
 * Writes a number as text. A number with three decimals gets a trailing zero (1.255 becomes
 * 1.2550), so that its point cannot be taken for a thousands separator.
 */
export function numberText(value: number): string {
  const text = String(value);
  return text[text.length - 4] === "." && !text.includes("e") ? `${text}0` : text;
}

export const dateText = (moment: Date): string =>
  moment.toISOString().replace(/(T00:00:00)?\.000Z$/, "");

/**
 * Joins cells into tab-separated text with exactly one line per row. A line break or tab inside a
 * cell becomes a space.
 */
export function tabSeparated(rows: string[][]): string {
  const field = (text: string): string =>
    /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""').replace(/[\t\r\n]+/g, " ")}"` : text;
  return rows.map((cells) => `${cells.map(field).join("\t")}\n`).join("");
}
