import type { DecoderContext } from '../../content/decoder.ts';
import { readDocument, type TiledDocument } from './format/document.ts';

/** Counted in the sizes of the files. */
const BUDGET_BYTES = 8 * 2 ** 20;

interface Entry<Value> {
  readonly value: Promise<Value>;
  bytes: number;
}

/** Files of one kind that many zones use, each read once. The least recently used are dropped. */
export class SharedFiles<Value> {
  readonly #context: DecoderContext;
  readonly #convert: (document: TiledDocument) => Value | Promise<Value>;
  readonly #entries = new Map<string, Entry<Value>>();

  constructor(
    context: DecoderContext,
    convert: (document: TiledDocument) => Value | Promise<Value>,
  ) {
    this.#context = context;
    this.#convert = convert;
  }

  get(url: string): Promise<Value> {
    const entry = this.#entries.get(url) ?? { value: this.#load(url), bytes: 0 };
    this.#entries.delete(url);
    this.#entries.set(url, entry);
    return entry.value;
  }

  async #load(url: string): Promise<Value> {
    try {
      // The decoder's signal, not a zone's: other zones may be waiting for the same file.
      const document = await readDocument(this.#context.files, url, this.#context.signal);
      const value = await this.#convert(document);
      this.#admit(url, document.bytes);
      return value;
    } catch (error) {
      this.#entries.delete(url);
      throw error;
    }
  }

  #admit(newUrl: string, bytes: number): void {
    let total = bytes;
    for (const [url, entry] of [...this.#entries].reverse()) {
      total += entry.bytes;
      if (url === newUrl) entry.bytes = bytes;
      else if (total > BUDGET_BYTES && entry.bytes > 0) this.#entries.delete(url);
    }
  }
}
