import type { Files } from '../base/files.ts';
import type { Size } from '../base/geometry.ts';
import type { ZoneContent } from './zone-content.ts';
import type { ZoneEntry } from './zone-entry.ts';

/** Reads one editor's files. The same decoder runs in a Web Worker and in Node. */
export interface Decoder {
  index(signal: AbortSignal): Promise<ZoneEntry[]>;
  /** Must work without a call to `index` before it, since a worker that dies is replaced. */
  zone(entry: ZoneEntry, signal: AbortSignal): Promise<ZoneContent>;
}

export interface DecoderContext {
  /** The absolute URL of the world, project or map. */
  readonly url: string;
  readonly files: Files;
  /** Aborts when the decoder is done with. Reads that several zones share use it. */
  readonly signal: AbortSignal;
  /** Present for tools such as `check`. */
  readonly notes?: Notes;
}

export type CreateDecoder = (context: DecoderContext) => Decoder;

/** What a decoder sees on its way that the content does not keep. */
export interface Notes {
  /**
   * A fault that does not stop the zone from loading, or one that does and is not the error thrown.
   * A decoder throws one error for a zone, and notes the others that it can still find.
   */
  problem(problem: Problem): void;
  /** Every file that another refers to, whether or not it is read or drawn. */
  reference(reference: FileReference): void;
}

export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  /** A URL. */
  readonly file: string;
  readonly place?: string;
  /** The cause and what to do. */
  readonly reason: string;
}

export interface FileReference {
  readonly url: string;
  /** The URL of the file that refers to it, and where. */
  readonly holder: string;
  readonly place?: string;
  /** A `property` is only named, in a custom property; zonekit itself never reads it. */
  readonly kind: 'data' | 'image' | 'property';
  /** The size that the holder states for an image. */
  readonly declaredSize?: Size;
}
