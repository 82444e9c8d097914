/** A file's bytes, compressed with zlib, in base64. web/vite.config.ts makes it. */
declare module "*?deflated" {
  const text: string;
  export default text;
}
