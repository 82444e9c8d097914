// Pads text to line up in a fixed-width font, where a CJK character takes two columns.

const wide =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\u3000-\u303f\uff01-\uff60]/gu;

export function widthOf(text: string): number {
  // Most text has no wide or combining characters, and the patterns for those are slow to compile.
  if (!/[\u0300-\uffff]/.test(text)) return text.length;
  return text.replace(wide, "  ").replace(/\p{Mn}/gu, "").length;
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}
