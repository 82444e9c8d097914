// Adapts the page to being shown inside an iframe.

/**
 * If the page is in an iframe, makes it scroll internally, and sends its height to the host page in
 * an `lti.frameResize` message whenever its size changes.
 */
export function fitToFrame(content: Element): void {
  if (window.parent === window) return;
  document.documentElement.classList.add("framed");
  new ResizeObserver(() => {
    // The message may go to any origin, because a sandboxed frame cannot know its host's origin and
    // the height is not sensitive.
    const height = Math.ceil(content.getBoundingClientRect().height);
    window.parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(content);
}
