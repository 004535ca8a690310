import { sideOf, ZONE_SIZE } from './server.js';

/**
 * Where a camera stands after each of `count` crossings, as it mows a world row by row, out of
 * sight of its last row. It keeps off the edge, and starts again once it has been everywhere.
 */
export function mowing(zones, count) {
  const inner = sideOf(zones) - 2;
  const cells = [];
  for (let row = 0; row < inner - 1 && cells.length < count; row++) {
    const across = Array.from({ length: inner }, (_, column) => ({ column, row }));
    if (row % 6 === 3) across.reverse();
    if (row % 3 === 0) cells.push(...across);
    else cells.push({ column: cells.at(-1).column, row });
  }
  const thereAndBack = [...cells, ...cells.slice(1, -1).reverse()];
  return Array.from({ length: count }, (_, step) => {
    const { column, row } = thereAndBack[step % thereAndBack.length];
    return { x: (column + 1) * ZONE_SIZE + 32, y: (row + 1) * ZONE_SIZE + 32 };
  });
}
