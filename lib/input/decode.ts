// Detects a text file's character encoding with chardetng, and decodes the file.
import { EncodingDetector, start } from "../../wasm/generated/chardetng.js";
import { FileRefusal } from "../issue.js";
import type { Language } from "../languages/style.js";
import type { Opened } from "./content.js";

/**
 * A top-level domain for each language. chardetng takes one as a hint, and favours the encodings of
 * that country.
 */
const domains: Record<Language, string> = { en: "uk", ru: "ru", zh: "cn" };

// Detection stops about 1 MB after the first non-ASCII byte. chardetng skips ASCII quickly, but
// needs about a second for 5 MB of anything else.
const chunkBytes = 2 ** 18;
const mostChunksWeighed = 4;

async function detect(bytes: Uint8Array, language: Language): Promise<string> {
  await start();
  const detector = EncodingDetector.new();
  for (
    let at = 0, weighed = 0;
    at < bytes.length && weighed < mostChunksWeighed;
    at += chunkBytes
  ) {
    const end = at + chunkBytes;
    const isPastAscii = detector.feed(bytes.subarray(at, end), end >= bytes.length);
    if (isPastAscii) weighed++;
  }
  const name = detector.guess(domains[language], true);
  detector.free();
  // GB18030 is a superset of GBK. Browsers decode all of it under either name, but Node does not.
  return name === "GBK" ? "gb18030" : name;
}

export async function decode(
  bytes: Uint8Array,
  language: Language,
  stated?: string,
): Promise<Opened> {
  const name = stated ?? (await detect(bytes, language));
  try {
    const decoder = new TextDecoder(name);
    const { encoding } = decoder;
    // Without `stream`, Node 20 fails to decode the € sign in Windows-1252.
    const content = encoding === "utf-8" ? bytes : decoder.decode(bytes, { stream: true });
    return { content, encoding };
  } catch (error) {
    throw error instanceof RangeError ? new FileRefusal({ code: "unknownEncoding", name }) : error;
  }
}
