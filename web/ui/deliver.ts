// Handing a result to the user.

/** Safari before 18.3 ignores the copy command while nothing is selected. */
function withSomethingSelected(act: () => void): void {
  const selection = getSelection();
  const before = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const filler = document.createElement("span");
  filler.textContent = ".";
  filler.style.cssText =
    "position: fixed; top: 0; opacity: 0; -webkit-user-select: text; user-select: text";
  // Outside an open dialog nothing can be selected.
  (focused?.closest("dialog") ?? document.body).append(filler);
  selection?.selectAllChildren(filler);
  act();
  filler.remove();
  selection?.removeAllRanges();
  if (before) selection?.addRange(before);
}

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
  withSomethingSelected(() => document.execCommand("copy"));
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
