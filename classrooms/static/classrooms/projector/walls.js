// One table or sixty, a wall's cells are as large as they can be without scrolling.

/**
 * @param {HTMLElement} wall
 * @param {number} shape A cell's height over its width.
 */
export function fitCells(wall, shape) {
  const count = wall.children.length;
  const fit = () => {
    const sizes = Array.from({ length: count }, (_, index) => {
      const columns = index + 1;
      const rows = Math.ceil(count / columns);
      return Math.min(wall.clientWidth / columns, wall.clientHeight / rows / shape);
    });
    wall.style.setProperty("--size", `${Math.floor(Math.max(0, ...sizes))}px`);
  };
  new ResizeObserver(fit).observe(wall);
}
