// One table or sixty, a wall's cells are as large as they can be without scrolling.

/**
 * @param {HTMLElement} wall
 * @param {number} shape A cell's height over its width.
 */
export function fitCells(wall, shape) {
  const fit = () => {
    const count = wall.children.length;
    // `clientWidth` may round up, and a row too wide by a fraction of a pixel would wrap.
    const { width, height } = wall.getBoundingClientRect();
    const sizes = Array.from({ length: count }, (_, index) => {
      const columns = index + 1;
      const rows = Math.ceil(count / columns);
      return Math.min(width / columns, height / rows / shape);
    });
    const size = Math.max(0, ...sizes);
    wall.style.setProperty("--size", `${Math.floor(size)}px`);
    wall.style.setProperty("--columns", String(sizes.indexOf(size) + 1));
  };
  new ResizeObserver(fit).observe(wall);
  new MutationObserver(fit).observe(wall, { childList: true });
}
