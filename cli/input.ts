import { createReadStream, readFileSync } from "node:fs";
import { stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { forCommand, type Options } from "../lib/index.js";
import { UsageError } from "./arguments.js";

export class FileFailure extends Error {}

/** An error of the operating system as a `FileFailure` in words. Any other stays as it is. */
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

/** A file, or standard input. What is too large is refused before it is read whole. */
export async function readInput(file: string | undefined, options: Options): Promise<Uint8Array> {
  if (file === undefined) {
    if (process.stdin.isTTY) throw new UsageError("Name a file, or pipe a table in");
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
