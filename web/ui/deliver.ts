// Copies text to the clipboard and saves files, in ways that also work inside a course's frame.

/**
 * Runs `act` while some text is selected, because Safari before 18.3 ignores the copy command if
 * nothing is.
 */
function withSomethingSelected(act: () => void): void {
  const selection = getSelection();
  const before = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const filler = document.createElement("span");
  filler.textContent = ".";
  filler.style.cssText =
    "position: fixed; top: 0; opacity: 0; -webkit-user-select: text; user-select: text";
  // The filler goes inside an open dialog, because nothing outside a modal dialog can be selected.
  (focused?.closest("dialog") ?? document.body).append(filler);
  selection?.selectAllChildren(filler);
  act();
  filler.remove();
  selection?.removeAllRanges();
  if (before) selection?.addRange(before);
}

/**
 * Copies text to the clipboard, and returns whether that worked. It uses the copy event, because
 * course platforms deny their frames the asynchronous clipboard API.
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
  withSomethingSelected(() => document.execCommand("copy"));
  document.removeEventListener("copy", fill);
  return copied;
}

/**
 * Returns whether the page may be in a sandbox, which blocks downloads silently. Any frame may be
 * sandboxed, and so may a page that is served with a null origin.
 */
export const downloadsMayBeBlocked = (): boolean =>
  window.parent !== window || (origin === "null" && location.protocol !== "file:");

export function save(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
