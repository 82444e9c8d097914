// Converts between the values on an axis and pixels.
export type Range = [number, number];

/** Gives the pixel at which a value is drawn. */
export interface Scale {
  (value: number): number;
  /** Gives the value that is drawn at a pixel. */
  invert(pixel: number): number;
  /** The values at the two ends of the axis. */
  domain: Range;
}

function linearMap([from, to]: Range, [start, end]: Range): (value: number) => number {
  // An axis with only one value shows it in the middle.
  return (value) => start + (end - start) * (to === from ? 0.5 : (value - from) / (to - from));
}

export function linearScale(domain: Range, pixels: Range): Scale {
  return Object.assign(linearMap(domain, pixels), { invert: linearMap(pixels, domain), domain });
}
