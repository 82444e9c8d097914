/**
 * An import ending in `?deflated` gives the file's bytes, compressed with zlib and encoded in
 * base64. A plugin in web/vite.config.ts implements it.
 */
declare module "*?deflated" {
  const text: string;
  export default text;
}
