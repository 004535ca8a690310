import { faded, INK, Picture, range } from './kit.js';

export const tile = (colorAt) => new Picture(16).rect(0, 0, 16, 16, colorAt);

/** The 16 tiles of a legend's `auto`. `colorAt` gets how far a pixel is from each open side. */
export function autoTiles(colorAt) {
  return range(16).map((joined) =>
    tile((x, y) => {
      const gaps = [y, 15 - x, 15 - y, x].map((gap, bit) => (joined & (1 << bit) ? 99 : gap));
      const [above, , , left] = gaps;
      return colorAt({ edge: Math.min(...gaps), above, left, x, y });
    }),
  );
}

export const wallTops = (rim) => autoTiles(({ edge }) => rim[edge] ?? INK);

/** The 16 tiles of a legend's `corners`, which take a wall's rim around its inner corners. */
export const wallCorners = (rim) =>
  range(16).map((inner) =>
    tile((x, y) => {
      const gaps = [y, 15 - x, 15 - y, x];
      const toCorners = gaps.map((gap, bit) => Math.max(gap, gaps[(bit + 1) % 4]));
      return rim[Math.min(...toCorners.filter((_, bit) => inner & (1 << bit)))];
    }),
  );

export const SHADE = autoTiles(({ above, left }) => {
  const near = Math.min(above, left * 1.6);
  return near < 5 && faded(INK, near < 2 ? 0.38 : 0.18);
});

export const carpet = (border, ground, motif) =>
  autoTiles(({ edge, x, y }) => {
    if (edge < 2) return 0;
    const fromMiddle = Math.abs((x % 8) - 3.5) + Math.abs((y % 8) - 3.5);
    return border[edge - 2] ?? (fromMiddle === 2 ? motif : ground);
  });

export function sheet(singles, ...autos) {
  const first = range(16).map((at) => singles[at] ?? new Picture(16));
  return Picture.sheet([...first, ...autos.flat()], 16);
}
