import { STAMP_FORMAT } from './tile-formats.ts';

export const WORDS_A_STAMP = STAMP_FORMAT.bytesATile / 4;

/** Three views of one run of tiles. */
export class TileWords {
  readonly words: Int32Array<ArrayBuffer>;
  readonly floats: Float32Array;
  readonly shorts: Uint16Array;

  constructor(bytes: number) {
    this.words = new Int32Array(bytes / 4);
    this.floats = new Float32Array(this.words.buffer);
    this.shorts = new Uint16Array(this.words.buffer);
  }

  /** Copies a stamp, moved by (x, y). Word by word, since it runs for every tile that comes into sight. */
  put(tile: number, stamps: TileWords, stamp: number, x: number, y: number): void {
    const { words, floats } = this;
    const source = stamps.words;
    const to = tile * WORDS_A_STAMP;
    const from = stamp * WORDS_A_STAMP;
    words[to] = source[from] as number;
    words[to + 1] = source[from + 1] as number;
    words[to + 2] = source[from + 2] as number;
    words[to + 3] = source[from + 3] as number;
    floats[to + 4] = (stamps.floats[from + 4] as number) + x;
    floats[to + 5] = (stamps.floats[from + 5] as number) + y;
    words[to + 6] = source[from + 6] as number;
    words[to + 7] = source[from + 7] as number;
    words[to + 8] = source[from + 8] as number;
    words[to + 9] = source[from + 9] as number;
  }

  setSlot(tile: number, slot: number): void {
    this.shorts[(tile + 1) * WORDS_A_STAMP * 2 - 1] = slot;
  }
}
