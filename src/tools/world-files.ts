import { withoutFragment } from '../base/files.ts';
import { finish } from '../base/job.ts';
import type { Notes } from '../content/decoder.ts';
import type { RgbaImage } from '../content/images.ts';
import { unpackZone } from '../content/packed-zone.ts';
import type { SourceReader } from '../content/source.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { ZoneEntry } from '../content/zone-entry.ts';
import { decoderReader } from '../platform/decoder-reader.ts';
import { decodeImage } from '../platform/node/decode-image.ts';
import { nodeFiles, resolveInNode } from '../platform/node/node-files.ts';
import { MAIN_SPACE } from '../world/open-source.ts';
import { decoderFor } from './formats.ts';

/** Called as long work goes on. */
export type OnProgress = (done: number, total: number) => void;

/** A world of any format, read as a game would receive it. */
export class WorldFiles {
  readonly url: string;
  readonly #reader: SourceReader;
  readonly #signal = new AbortController().signal;

  constructor(location: string | URL, notes?: Notes) {
    this.url = resolveInNode(location);
    this.#reader = decoderReader(decoderFor(this.url), { url: this.url, files: nodeFiles, notes });
  }

  index(): Promise<ZoneEntry[]> {
    return this.#reader.index(this.#signal);
  }

  /** With the size of the zone when packed, which is what it takes in a game's memory. */
  async zone(entry: ZoneEntry): Promise<{ content: ZoneContent; bytes: number }> {
    const packed = await this.#reader.zone(entry, this.#signal);
    return { content: finish(unpackZone(packed, entry.file)), bytes: packed.byteLength };
  }

  async image(url: string): Promise<RgbaImage> {
    return decodeImage(await nodeFiles.read(withoutFragment(url), this.#signal), url);
  }
}

/** A baked zone names its images from its own file. */
export function imageUrlIn(entry: ZoneEntry, image: string): string {
  return new URL(image, entry.file).href;
}

/** The name that a game knows the zone's space by. */
export function spaceOf(entry: ZoneEntry): string {
  return entry.space || MAIN_SPACE;
}
