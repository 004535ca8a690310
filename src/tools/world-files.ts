import { type Bytes, withoutFragment } from '../base/files.ts';
import { finish } from '../base/job.ts';
import type { Notes } from '../content/decoder.ts';
import type { RgbaImage } from '../content/images.ts';
import { unpackZone } from '../content/packed-zone.ts';
import { addPage } from '../content/pages.ts';
import type { SourceReader } from '../content/source.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import { MAIN_SPACE, type ZoneEntry } from '../content/zone-entry.ts';
import { decoderReader } from '../platform/decoder-reader.ts';
import { decodeImage } from '../platform/node/decode-image.ts';
import { nodeFiles } from '../platform/node/node-files.ts';
import { type Format, fetchFormatOf, locateWorld } from './formats.ts';

/** Called as long work goes on. */
export type OnProgress = (done: number, total: number) => void;

/** A world of any format, read as a game would receive it. */
export class WorldFiles {
  readonly url: string;
  readonly #notes: Notes | undefined;
  readonly #signal = new AbortController().signal;
  #format: Promise<Format> | undefined;
  #opening: Promise<SourceReader> | undefined;

  constructor(location: string | URL, notes?: Notes) {
    this.url = locateWorld(location);
    this.#notes = notes;
  }

  format(): Promise<Format> {
    this.#format ??= fetchFormatOf(this.url, this.#signal);
    return this.#format;
  }

  async index(): Promise<ZoneEntry[]> {
    return (await this.#reader()).index(this.#signal);
  }

  /** With the size of the zone when packed, which is what it takes in a game's memory. */
  async zone(entry: ZoneEntry): Promise<{ content: ZoneContent; bytes: number }> {
    const packed = await (await this.#reader()).zone(entry, this.#signal);
    const { pages = [], ...content } = finish(unpackZone(packed, entry.file));
    let bytes = packed.byteLength;
    for (const { file } of pages) {
      const page = await this.zone({ ...entry, file });
      addPage(content, page.content);
      bytes += page.bytes;
    }
    return { content, bytes };
  }

  read(url: string): Promise<Bytes> {
    return nodeFiles.read(withoutFragment(url), this.#signal);
  }

  async image(url: string): Promise<RgbaImage> {
    return decodeImage(await this.read(url), url);
  }

  #reader(): Promise<SourceReader> {
    this.#opening ??= this.format().then(({ createDecoder }) =>
      decoderReader(createDecoder, { url: this.url, files: nodeFiles, notes: this.#notes }),
    );
    return this.#opening;
  }
}

export function is3d({ bounds }: ZoneEntry): boolean {
  return bounds.z !== undefined;
}

/** The name that a game knows the zone's space by. */
export function spaceOf(entry: ZoneEntry): string {
  return entry.space || MAIN_SPACE;
}
