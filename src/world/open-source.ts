import type { OnDownload } from '../base/files.ts';
import type { Loader } from '../base/loader.ts';
import { withRetries } from '../base/retry.ts';
import type { Catalogue } from '../content/catalogue.ts';
import { mapReferences, type Props } from '../content/props.ts';
import type { Source, SourceReader } from '../content/source.ts';
import { MAIN_SPACE, type ZoneEntry } from '../content/zone-entry.ts';

/** A source in use by one world. It turns the source's own ids into the world's. */
export class OpenSource {
  readonly given: Source;
  readonly name: string | undefined;
  reader: SourceReader;
  /** The zone of each entity that a reference has named, where the id itself does not say. */
  readonly referencedZones = new Map<string, string>();
  readonly #onUnused: (() => void) | undefined;
  #uses = 0;
  #isOpen = true;

  constructor(source: Source, onUnused?: () => void) {
    this.#onUnused = onUnused;
    this.given = source;
    this.name = source.name;
    this.reader = source.open();
  }

  /** Notes that the reader is needed, until what this returns is called, once. */
  use(): () => void {
    // A peek that was asked for before its zone was removed may begin after the end.
    if (!this.#isOpen && this.#onUnused) {
      this.reader = this.given.open();
      this.#isOpen = true;
    }
    this.#uses++;
    return () => {
      if (--this.#uses === 0) this.#onUnused?.();
    };
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.reader.dispose();
  }

  /** The reader's. Each load is a use, since another source's zones may be waiting for it too. */
  get imageLoader(): Loader | undefined {
    const loader = this.reader.imageLoader;
    if (!loader) return undefined;
    const load: Loader['load'] = async (context) => {
      const release = this.use();
      try {
        return await loader.load(context);
      } finally {
        release();
      }
    };
    return { ...loader, load };
  }

  idOf(localId: string): string {
    return this.name ? `${this.name}/${localId}` : localId;
  }

  get mainSpace(): string {
    return this.name || MAIN_SPACE;
  }

  spaceOf({ space }: ZoneEntry): string {
    return space ? this.idOf(space) : this.mainSpace;
  }

  /** Props as games see them, with each reference as an entity's id. */
  propsOf(props: Props): Props {
    return mapReferences(props, ({ $ref, zone }) => {
      if (!$ref.startsWith(`${zone}#`)) this.referencedZones.set(this.idOf($ref), this.idOf(zone));
      return this.idOf($ref);
    });
  }

  readIndex(signal: AbortSignal): Promise<ZoneEntry[] | Catalogue> {
    const { reader } = this;
    return withRetries(async () => reader.catalogue?.(signal) ?? reader.index(signal), signal);
  }

  readZone(entry: ZoneEntry, signal: AbortSignal, onDownload: OnDownload): Promise<ArrayBuffer> {
    return withRetries(() => this.reader.zone(entry, signal, onDownload), signal);
  }
}
