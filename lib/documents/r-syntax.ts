// Writes values and names as R source code, escaped so that the user's text cannot be run as code.

// Vectors are wrapped after this many values, because R's console cannot read very long lines.
const valuesPerLine = 10;

export function vector(items: string[]): string {
  const texts = items.map((text, i) =>
    i > 0 && i % valuesPerLine === 0 ? `\n    ${text}` : ` ${text}`,
  );
  return `c(${texts.join(",").trimStart()})`;
}

export const numbers = (values: number[]): string =>
  vector(values.map((value) => (Number.isNaN(value) ? "NA" : String(value))));

// Returns text as an R string literal, or NA for null. R understands JSON's escape sequences. It
// also requires Unicode's bidirectional control characters to be escaped, which JSON does not do.
export const quoted = (text: string | null): string =>
  text === null
    ? "NA"
    : JSON.stringify(text).replace(
        /\p{Bidi_Control}/gu,
        (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`,
      );

export function backticked(name: string): string {
  return `\`${name.replace(/[`\\]/g, "\\$&")}\``;
}
