// The limit on the size of an input file.
import { FileRefusal } from "../issue.js";

/** The largest input, in megabytes. It must match `text_bytes` in core/limits.hpp. */
export const mostMegabytes = 256;
export const mostBytes = mostMegabytes * 2 ** 20;

/** Throws a `FileRefusal` if the size is over the limit, so that such a file need not be read. */
export function checkSize(bytes: number): void {
  if (bytes > mostBytes)
    throw new FileRefusal({ code: "overLimit", limit: "megabytes", most: mostMegabytes });
}
