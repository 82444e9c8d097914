// Values and names as R source, in which the user's text stays text.

// R's parser drops long lines at the console, so vectors are wrapped.
const valuesPerLine = 10;

export function vector(items: string[]): string {
  const texts = items.map((text, i) =>
    i > 0 && i % valuesPerLine === 0 ? `\n    ${text}` : ` ${text}`,
  );
  return `c(${texts.join(",").trimStart()})`;
}

export const numbers = (values: number[]): string =>
  vector(values.map((value) => (Number.isNaN(value) ? "NA" : String(value))));

// R reads JSON's escapes in a string, and insists on them for marks of writing direction.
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
