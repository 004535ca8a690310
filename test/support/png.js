import { PNG } from 'pngjs';

/** A PNG whose pixel at (x, y) is `colorAt(x, y)`, as `[r, g, b]` or `[r, g, b, a]`. */
export function png(width, height, colorAt) {
  const image = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [r, g, b, a = 255] = colorAt(x, y);
      image.data.set([r, g, b, a], (y * width + x) * 4);
    }
  }
  return PNG.sync.write(image);
}

export function pixelAt({ width, data }, x, y) {
  const start = (y * width + x) * 4;
  return [...data.subarray(start, start + 4)];
}
