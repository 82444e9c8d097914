// The styles of a worked solution.

/**
 * The CSS of a worked solution. It is a string and not a .css file, because both the page and the
 * exported HTML file include it.
 */
export const solutionCss = `
.solution { max-width: 48rem; counter-reset: part }
.solution p { margin: 0.75rem 0 0 }
.solution h2 { margin: 1.75rem 0 0; break-after: avoid }
.solution h3 { margin: 1.5rem 0 0; font-size: 1.0625rem; font-style: italic; break-after: avoid }
.solution h3:lang(zh) { font-style: normal }
.new-page { break-before: page }
.solution pre { overflow-x: auto; font-size: 0.8125rem }
.story { overflow-wrap: anywhere } .story li p { margin: 0.25rem 0 0 }
.solution h2:not([class])::before { counter-increment: part; content: counter(part) ". " }
.solution .scroller { width: fit-content; max-width: 100%; margin: 0.75rem 0; overflow-x: auto }
.solution tfoot { display: table-row-group }
.step, .tail, .solution tr { break-inside: avoid }
math { font-family: "sumsq maths", math; font-size: 1.15em }
.overline { margin-inline: 0.1em; padding-top: 0.12em; border-top: 0.055em solid }
mtd { padding: 0.15em 0.4em; text-align: right; text-align: -webkit-right; text-align: -moz-right }
.chain, .side { display: flex; flex-wrap: wrap; gap: 0.5rem 0; align-items: baseline }
.chain { padding: 0.5rem 2px 0.375rem min(1.5rem, 3%); overflow: auto hidden }
.side { max-width: 100%; flex: none }
.tail { max-width: 22rem; margin: 0.25rem 0 0 min(1.5rem, 3%) }
.tail svg { display: block; width: 100% }
.tail path { fill: none; stroke: var(--ink) }
.tail .area { fill: currentcolor; stroke: currentcolor; stroke-width: 3; color: var(--quiet) }
.tail .statistic { fill: var(--ink); stroke: var(--paper) }
.tail text { fill: var(--quiet); font-size: 12px }
`;
