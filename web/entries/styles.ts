// The calculator's CSS, which the full page and the embedded element share.
import { solutionCss } from "../../lib/documents/solution-css.js";
import css from "../styles/index.css?inline";

export const calculatorCss: string = css + solutionCss;

/**
 * Returns a constructed style sheet. Unlike a <style> element, it is not blocked by the host page's
 * Content Security Policy.
 */
export function sheetOf(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}
