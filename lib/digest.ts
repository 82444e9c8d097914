// A small, non-cryptographic hash function for strings.

/**
 * Returns the 32-bit FNV-1a hash of the text's UTF-16 code units. The browser's own `crypto.subtle`
 * is not used, because it is unavailable on pages served over plain HTTP.
 */
export function digest(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
