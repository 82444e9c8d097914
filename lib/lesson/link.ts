// Encodes a lesson in a URL's fragment, which browsers never send to a server. See
// docs/lessons.md.
import { type Fields, fieldsIn } from "./fields.js";

/** The largest size of a link's lesson after decompression, in megabytes. */
export const mostLinkMegabytes = 8;

export type LinkFault = "damaged" | "tooLarge" | "newer";

export class LinkError extends Error {
  constructor(readonly fault: LinkFault) {
    super(fault);
  }
}

/**
 * Compresses a lesson into a URL fragment. Throws a `LinkError` if the lesson is too large to be
 * opened again.
 */
export async function packed(fields: Fields): Promise<string> {
  // The table's length is checked first, because serialising a huge table would freeze the page.
  if ((fields.data?.length ?? 0) > mostLinkMegabytes * 2 ** 20) throw new LinkError("tooLarge");
  const json = new Blob([JSON.stringify(fields)]);
  if (json.size > mostLinkMegabytes * 2 ** 20) throw new LinkError("tooLarge");
  const stream = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v1=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function unpacked(text: string): Promise<Fields> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > mostLinkMegabytes * 2 ** 20) {
      await reader.cancel();
      throw new LinkError("tooLarge");
    }
    chunks.push(part.value);
  }
  const record = JSON.parse(await new Blob(chunks).text());
  return fieldsIn((name) => record[name]);
}

// Splits a fragment into names and values. URLSearchParams is not used, because it would turn the +
// in a formula into a space.
function pairsOf(fragment: string): Map<string, string> {
  const pairs = fragment.split("&").map((pair): [string, string] => {
    const [name = "", ...value] = pair.split("=");
    return [name, value.join("=")];
  });
  return new Map(pairs);
}

// Decodes only well-formed percent escapes, so that "12%" in a handwritten link keeps its sign.
const decoded = (text: string): string => text.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);

/** Returns the lesson fields in a URL fragment, or undefined if it has none. */
export async function fieldsInLink(hash: string): Promise<Fields | undefined> {
  // WordPress appends a second fragment, `#?secret=…`, to embedded URLs, so that is removed.
  const pairs = pairsOf(hash.replace(/^#/, "").replace(/(#|%23)\?secret=\w*$/, ""));
  if ([...pairs.keys()].some((name) => /^v\d+$/.test(name) && name !== "v1"))
    throw new LinkError("newer");
  try {
    const compressed = pairs.get("v1");
    const fields = {
      ...(compressed !== undefined && (await unpacked(compressed))),
      ...fieldsIn((name) => pairs.has(name) && decoded(pairs.get(name) ?? "")),
    };
    return Object.keys(fields).length > 0 ? fields : undefined;
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("damaged");
  }
}
