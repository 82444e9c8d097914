// The marker shape of each group, because colour must not be the only cue. groups.css has the same
// shapes for legends.

const shapes = [
  (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  (r: number) => `m${-0.9 * r} ${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
  (r: number) => `m0 ${-1.3 * r}l${1.2 * r} ${2.1 * r}h${-2.4 * r}z`,
  (r: number) =>
    `m0 ${-1.3 * r}l${1.3 * r} ${1.3 * r} ${-1.3 * r} ${1.3 * r} ${-1.3 * r} ${-1.3 * r}z`,
];

/**
 * Returns relative SVG path data for a group's marker, to be appended to an `M` command that moves
 * to the point.
 */
export const markerPath = (group: number, radius: number): string =>
  shapes[group % shapes.length]?.(radius) ?? "";

export const isHollow = (group: number): boolean => group >= shapes.length;
