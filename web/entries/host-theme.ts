// Chooses the light or the dark theme for an embedded calculator.

/**
 * Returns whether the surrounding page is dark, which is assumed if the element's inherited text
 * colour is light. Painting that colour on a canvas converts any CSS colour syntax to RGB.
 */
function isDarkAround(element: Element): boolean {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return false;
  context.fillStyle = getComputedStyle(element).color;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}

/**
 * Returns the theme that the element's `theme` attribute asks for. The value "host" is resolved to
 * "light" or "dark" to match the page. An empty result leaves the choice to the user's system
 * setting.
 */
export function themeOf(element: Element): string {
  const wanted = element.getAttribute("theme");
  if (wanted !== "host") return wanted ?? "";
  return isDarkAround(element) ? "dark" : "light";
}
