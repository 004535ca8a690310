import { badFile, ZonekitError } from '../../base/errors.ts';
import { fileNameOf, resolvePath } from '../../base/files.ts';
import { type Box, type Point, translate } from '../../base/geometry.ts';
import type { CreateDecoder, Decoder, DecoderContext } from '../../content/decoder.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';
import { readFewAtOnce } from '../read-few-at-once.ts';
import { convertMap, measureMap } from './convert/map.ts';
import { readDocument, type TiledDocument, validateAs } from './format/document.ts';
import type { ListedMap } from './format/world.ts';
import { Links } from './links.ts';
import { Parts } from './parts.ts';
import { Project } from './project.ts';
import { checkStatedSize } from './stated-size.ts';
import { mapsOf, zoneIdOf } from './world.ts';

const KEPT_BYTES = 4 * 2 ** 20;
const NO_SIZE = { x: 0, y: 0, width: 0, height: 0 };

export const tiledDecoder: CreateDecoder = (context) => new TiledDecoder(context);

class TiledDecoder implements Decoder {
  readonly #context: DecoderContext;
  readonly #project: Project;
  readonly #parts: Parts;
  readonly #links: Links;
  /** Maps that the index had to read, each kept until its zone first loads. */
  readonly #kept = new Map<string, TiledDocument>();
  #keptBytes = 0;

  constructor(context: DecoderContext) {
    this.#context = context;
    this.#project = new Project(context);
    this.#parts = new Parts(context, this.#project);
    this.#links = new Links(context);
  }

  async index(signal: AbortSignal): Promise<ZoneEntry[]> {
    const { url, files } = this.#context;
    this.#kept.clear();
    this.#keptBytes = 0;
    const root = await readDocument(files, url, signal);
    if (root.kind === 'map') {
      return [entryOf(fileNameOf(url), url, NO_SIZE, await this.#measure(url, signal, root))];
    }
    if (root.kind !== 'world') {
      const remedy = root.kind ? ` but a ${root.kind}; give a .world file or a map` : '';
      throw badFile(url, `is not a Tiled world or map${remedy}`);
    }

    const world = validateAs('world', root);
    this.#project.sawRoot(world);
    const maps = await mapsOf(world, this.#context);
    return readFewAtOnce(maps, (map) => this.#listedEntry(map, signal));
  }

  async zone(entry: ZoneEntry, signal: AbortSignal): Promise<ZoneContent> {
    const { id, file } = entry;
    const { url: worldUrl, files, notes } = this.#context;
    const kept = this.#kept.get(file);
    this.#kept.delete(file);
    const document = kept ?? readDocument(files, file, signal);
    if (file !== worldUrl) startEarly(this.#project.classes());
    const map = validateAs('map', await document);
    if (file === worldUrl) this.#project.sawRoot(map);
    const classes = await unlessAborted(this.#project.classes(), signal);
    const links = startEarly(this.#links.of(map, file, classes));
    const content = await convertMap(
      map,
      { url: file, worldUrl, notes, classes, zoneId: id },
      (objects) => unlessAborted(this.#parts.of(map, objects, file), signal),
      signal,
    );
    checkStatedSize(entry, map, content.bounds, this.#context);
    return { ...content, links: await unlessAborted(links, signal) };
  }

  async #listedEntry(map: ListedMap, signal: AbortSignal): Promise<ZoneEntry> {
    const { url, notes } = this.#context;
    const { fileName, width, height } = map;
    const file = resolvePath(url, fileName);
    notes?.reference({ url: file, holder: url, kind: 'data' });
    const isSized = width > 0 && height > 0;
    const bounds = isSized ? { x: 0, y: 0, width, height } : await this.#measure(file, signal);
    return entryOf(fileName, file, map, bounds);
  }

  async #measure(url: string, signal: AbortSignal, read?: TiledDocument): Promise<Box> {
    try {
      const document = read ?? (await readDocument(this.#context.files, url, signal));
      if (this.#keptBytes + document.bytes <= KEPT_BYTES) {
        this.#keptBytes += document.bytes;
        this.#kept.set(url, document);
      }
      return await measureMap(validateAs('map', document), url, signal);
    } catch (error) {
      // A missing or broken map stays in the index, so that only its own zone fails.
      if (error instanceof ZonekitError && !error.transient) return NO_SIZE;
      throw error;
    }
  }
}

function entryOf(path: string, file: string, { x, y }: Point, bounds: Box): ZoneEntry {
  const origin = { x, y };
  return { id: zoneIdOf(path), space: '', origin, bounds: translate(bounds, origin), file };
}

/** For a read that goes on beside another, which saves a round trip. It fails whoever awaits it. */
function startEarly<Value>(reading: Promise<Value>): Promise<Value> {
  reading.catch(() => {});
  return reading;
}

/** Stops waiting for shared files, whose reads go on for other zones. */
function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
    if (signal.aborted) abort();
  });
}
