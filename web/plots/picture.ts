// Turns a plot on the page into a standalone SVG or PNG file, in the light theme and with its
// legend under it.

import { isHollow, markerPath } from "./markers.js";

const painted = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-linecap",
  "stroke-dasharray",
  "opacity",
  "font-family",
  "font-size",
];
const lineHeight = 20;
const margin = 12;
const characterWidth = 6.5;

type Attributes = Record<string, string | number>;

function part(name: string, attributes: Attributes, text = ""): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return element;
}

/**
 * Returns the SVG elements of each line of the legend and the caption. Every line is drawn at y =
 * 0, and the caller moves it down.
 */
function captionOf(plot: SVGSVGElement, width: number): Element[][] {
  const caption = plot.parentElement?.querySelector("figcaption");
  const { color: ink, fontFamily } = getComputedStyle(plot);
  const words = (x: number, text: string): Element =>
    part("text", { x, y: 4, fill: ink, "font-family": fontFamily, "font-size": 12 }, text);
  const entries = [...(caption?.querySelectorAll(".legend li") ?? [])].map((entry, group) => {
    const { color } = getComputedStyle(entry);
    const line = plot.querySelector(`.${entry.className} .line`);
    const dashes = line ? getComputedStyle(line).strokeDasharray : "none";
    return [
      part("path", {
        d: `M${margin} 0h36`,
        stroke: color,
        "stroke-width": 2,
        "stroke-dasharray": dashes,
      }),
      part("path", {
        d: `M${margin + 18} 0${markerPath(group, 4)}`,
        stroke: color,
        fill: isHollow(group) ? "#fff" : color,
      }),
      words(margin + 44, entry.textContent),
    ];
  });
  const most = Math.floor((width - 2 * margin) / characterWidth);
  const notes = [...(caption?.querySelectorAll("span") ?? [])].flatMap(
    ({ textContent }) =>
      textContent.match(new RegExp(`.{1,${most}}(?: |$)|.{1,${most >> 1}}`, "gu")) ?? [],
  );
  return [...entries, ...notes.map((line) => [words(margin, line)])];
}

function standingAlone(plot: SVGSVGElement): SVGSVGElement {
  const copy = plot.cloneNode(true) as SVGSVGElement;
  const originals = plot.querySelectorAll("*");
  for (const [i, each] of [...copy.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(originals.item(i));
    for (const name of painted) each.setAttribute(name, style.getPropertyValue(name));
    each.removeAttribute("class");
  }
  const { width, height: top } = plot.viewBox.baseVal;
  const lines = captionOf(plot, width);
  for (const [i, line] of lines.entries()) {
    const transform = `translate(0 ${top + (i + 0.5) * lineHeight})`;
    copy.appendChild(part("g", { transform })).append(...line);
  }
  const height = top + lines.length * lineHeight;
  copy.prepend(part("rect", { width, height, fill: "#fff" }));
  for (const [name, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` }))
    copy.setAttribute(name, String(value));
  return copy;
}

export function plotSvg(plot: SVGSVGElement): string {
  // The light theme is applied only while the styles are copied. The browser does not paint in
  // between, so nothing flashes.
  const root = plot.closest(".sumsq");
  root?.classList.add("on-paper");
  const copy = standingAlone(plot);
  root?.classList.remove("on-paper");
  return new XMLSerializer().serializeToString(copy);
}

/** Renders the plot as a PNG at three times its size on the screen, which is enough for print. */
export async function plotPng(plot: SVGSVGElement): Promise<{ content: Blob; picture: string }> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(plotSvg(plot))}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [3 * image.width, 3 * image.height];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const content = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!content) throw new Error("The picture could not be encoded");
  return { content, picture: canvas.toDataURL() };
}
