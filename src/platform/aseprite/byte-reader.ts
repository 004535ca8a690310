import { badFile } from '../../base/errors.ts';
import type { Bytes } from '../../base/files.ts';

/** Reads little-endian numbers in turn, and never past the end. */
export class ByteReader {
  readonly #bytes: Bytes;
  readonly #url: string;
  #at = 0;

  constructor(bytes: Bytes, url: string) {
    this.#bytes = bytes;
    this.#url = url;
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  take(length: number): Bytes {
    if (length < 0 || length > this.left) throw badFile(this.#url, 'is cut short or damaged');
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  /** A reader of the next frame or chunk, which begins with its own length. */
  block(): ByteReader {
    return new ByteReader(this.take(this.dword() - 4), this.#url);
  }

  byte(): number {
    return this.take(1)[0] ?? 0;
  }

  word(): number {
    return this.byte() + this.byte() * 0x100;
  }

  short(): number {
    return (this.word() << 16) >> 16;
  }

  dword(): number {
    return this.word() + this.word() * 0x10000;
  }

  skipString(): void {
    this.take(this.word());
  }
}
