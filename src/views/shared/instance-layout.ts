// One tile on the GPU is ten 32-bit words:
//   0-3  float32  the quad's two edges, as a, b, c, d of its matrix
//   4-5  float32  its corner, in the zone's coordinates
//   6-7  uint16   its crop: x, y, width, height
//   8-9  uint16   its image's width and height, its alpha, and the image's slot in the batch
export const WORDS_A_TILE = 10;
export const BYTES_A_TILE = WORDS_A_TILE * 4;

/** A whole chunk fits one batch, and every batch is one size, so any can stand in for another. */
export const TILES_A_BATCH = 1024;

/** The least number of texture units that WebGL 1 promises. */
export const IMAGES_A_BATCH = 8;

/** Three views of one run of tiles. */
export class TileWords {
  readonly words: Int32Array<ArrayBuffer>;
  readonly floats: Float32Array;
  readonly shorts: Uint16Array;

  constructor(tiles: number) {
    this.words = new Int32Array(tiles * WORDS_A_TILE);
    this.floats = new Float32Array(this.words.buffer);
    this.shorts = new Uint16Array(this.words.buffer);
  }
}
