// Draws a worked solution for reading only.
import type { JSX } from "preact";
import { solutionMarkup } from "../../../lib/documents/html.js";
import type { Style } from "../../../lib/languages/style.js";
import type { Block } from "../../../lib/steps/blocks.js";
import { mount } from "./mount.js";
import { useRoom } from "./useRoom.js";

/** Draws a worked solution whose figures are plain text, and not buttons that open steps. */
export function Solution({ blocks, style }: { blocks: Block[]; style: Style }): JSX.Element {
  const [box, room] = useRoom();
  return <section ref={box}>{mount(solutionMarkup(blocks, { style, live: false, room }))}</section>;
}
