// Handing a result to the user.

/**
 * Says whether it worked. This goes through the copy event, because course platforms deny the
 * asynchronous clipboard to their frames.
 */
export function copy(text: string, html?: string): boolean {
  let copied = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    if (html) event.clipboardData?.setData("text/html", html);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

/** A sandbox blocks a download without a sign. Any frame may have one, and so may a served file. */
export const downloadsMayBeBlocked = (): boolean =>
  window.parent !== window || (origin === "null" && location.protocol !== "file:");

export function save(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
