import { PNG } from 'pngjs';
import { SHADOW } from './palette.js';

/** A small image to draw on. A colour is 0xRRGGBBAA, and 0 is clear. */
export class Picture {
  #pixels;

  constructor(width, height = width) {
    this.width = width;
    this.height = height;
    this.#pixels = new Uint32Array(width * height);
  }

  /** Pictures of one size, side by side in rows. */
  static sheet(pictures, columns) {
    const [{ width, height }] = pictures;
    const sheet = new Picture(columns * width, Math.ceil(pictures.length / columns) * height);
    return sheet.paint((x, y) => {
      const index = Math.floor(y / height) * columns + Math.floor(x / width);
      return pictures[index]?.get(x % width, y % height);
    });
  }

  get(x, y) {
    return this.#has(x, y) ? this.#pixels[y * this.width + x] : 0;
  }

  set(x, y, color) {
    if (color && this.#has(x, y)) this.#pixels[y * this.width + x] = color;
  }

  /** Sets each pixel for which `colorAt(x, y)` gives a colour. It sees the picture as it was. */
  paint(colorAt) {
    const { width } = this;
    this.#pixels = this.#pixels.map(
      (old, at) => colorAt(at % width, Math.floor(at / width)) || old,
    );
    return this;
  }

  /** Draws rows of letters, each standing for its colour in `inks`. */
  stamp(rows, inks, left, top) {
    return this.paint((x, y) => inks[rows[y - top]?.[x - left]]);
  }

  /** `color` may be a function of the place within the rectangle. */
  rect(left, top, width, height, color) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        this.set(left + x, top + y, typeof color === 'function' ? color(x, y) : color);
    }
    return this;
  }

  line(fromX, fromY, toX, toY, color) {
    const steps = Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1));
    const at = (from, to, step) => Math.round(from + ((to - from) * step) / steps);
    for (let step = 0; step <= steps; step++)
      this.set(at(fromX, toX, step), at(fromY, toY, step), color);
    return this;
  }

  draw(picture, left = 0, top = 0) {
    return this.rect(left, top, picture.width, picture.height, (x, y) => picture.get(x, y));
  }

  /** A copy, in which `change(color, x, y)` gives each pixel that is not clear. */
  recolored(change) {
    const colorAt = (x, y) => this.get(x, y) && change(this.get(x, y), x, y);
    return new Picture(this.width, this.height).paint(colorAt);
  }

  /** `colorAt(u, v, x, y)` gets the place within the ellipse, from -1 to 1, then the pixel. */
  ellipse(centreX, centreY, radiusX, radiusY, colorAt) {
    return this.paint((x, y) => {
      const u = (x + 0.5 - centreX) / radiusX;
      const v = (y + 0.5 - centreY) / radiusY;
      return Math.hypot(u, v) <= 1 && colorAt(u, v, x, y);
    });
  }

  outline(color) {
    const touches = (x, y) =>
      this.get(x - 1, y) || this.get(x + 1, y) || this.get(x, y - 1) || this.get(x, y + 1);
    return this.paint((x, y) => !this.get(x, y) && touches(x, y) && color);
  }

  /** A shadow on the ground, behind what has been drawn. */
  shadow(centreX, centreY, radiusX, radiusY) {
    const behind = (_u, _v, x, y) => !this.get(x, y) && SHADOW;
    return this.ellipse(centreX, centreY, radiusX, radiusY, behind);
  }

  mirrored() {
    return new Picture(this.width, this.height).paint((x, y) => this.get(this.width - 1 - x, y));
  }

  toPng() {
    const image = new PNG({ width: this.width, height: this.height });
    for (const [at, color] of this.#pixels.entries()) image.data.writeUInt32BE(color, at * 4);
    return PNG.sync.write(image, { filterType: 0, deflateStrategy: 0 });
  }

  #has(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}

/** The rows of a picture that is written as an indented block of text. */
export function rowsOf(block) {
  return block.trim().split(/\s+/);
}
