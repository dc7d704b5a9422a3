// Every animation goes through here, so that one place knows when to keep still.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether motion is unwanted, or would not be seen. */
export function still() {
  return (
    reducedMotion.matches || document.hidden || document.documentElement.classList.contains("calm")
  );
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Resolves once the animation has ended, however it ended.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
export async function animate(element, keyframes, timing) {
  if (!still()) await element.animate(keyframes, timing).finished.catch(() => {});
}
