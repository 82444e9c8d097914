/** Light text means a dark page. A canvas turns a colour in any syntax into its channels. */
function isDarkAround(element: Element): boolean {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return false;
  context.fillStyle = getComputedStyle(element).color;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}

/** "light" or "dark" if its `theme` attribute settles that. Otherwise the reader's setting does. */
export function themeOf(element: Element): string {
  const wanted = element.getAttribute("theme");
  if (wanted !== "host") return wanted ?? "";
  return isDarkAround(element) ? "dark" : "light";
}
