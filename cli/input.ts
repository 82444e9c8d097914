// Reads the command's input from a file or from standard input.
import { createReadStream, readFileSync } from "node:fs";
import { stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { forCommand, type Options } from "../lib/index.js";
import { UsageError } from "./arguments.js";

export class FileFailure extends Error {}

/**
 * Converts an operating system error to a `FileFailure` with a readable message. Any other error is
 * returned unchanged.
 */
export function explained(error: unknown, action: string): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause === undefined ? error : new FileFailure(`Cannot ${action}: ${cause}.`);
}

async function drain(stream: Readable, options: Options): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    await forCommand.refuseIfTooLarge(size, options);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * Reads a file, or standard input if `file` is undefined. Input over the size limit is refused
 * before all of it has been read.
 */
export async function readInput(file: string | undefined, options: Options): Promise<Uint8Array> {
  if (file === undefined) {
    if (process.stdin.isTTY) throw new UsageError("Give a FILE, or pipe a table to standard input");
    return drain(process.stdin, options);
  }
  try {
    const facts = await stat(file);
    await forCommand.refuseIfTooLarge(facts.size, options);
    return await (facts.isFile() ? readFileSync(file) : drain(createReadStream(file), options));
  } catch (error) {
    throw explained(error, `read ${file}`);
  }
}
