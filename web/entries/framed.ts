/** In a frame, the page scrolls inside itself, and tells hosts that listen how tall it is. */
export function fitToFrame(content: Element): void {
  if (window.parent === window) return;
  document.documentElement.classList.add("framed");
  new ResizeObserver(() => {
    // A sandboxed frame cannot know its host's origin, and a height is no secret.
    const height = Math.ceil(content.getBoundingClientRect().height);
    window.parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(content);
}
