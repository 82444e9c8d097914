// A sandboxed frame or a page on disk may not load modules or fetch files, but the one file works.
if (self.origin === "null" || location.protocol === "file:") {
  location.replace(`sumsq.html${location.hash}`);
}
