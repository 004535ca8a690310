import { badFile } from '../../base/errors.ts';
import { relativePath, resolvePath } from '../../base/files.ts';
import { isJsonObject } from '../../base/json.ts';
import { namesIn } from '../../base/names-in.ts';
import type { DecoderContext } from '../../content/decoder.ts';
import { readOnce } from '../read-once.ts';
import type { Classes } from './convert/classes.ts';
import { readDocument, validateAs } from './format/document.ts';
import type { TiledMap } from './format/map.ts';
import type { Property } from './format/values.ts';
import { zoneIdOf } from './world.ts';

/** Reads the map property `links`: zone ids with commas between, a map's file, or a list of either. */
export class Links {
  readonly #worldUrl: string;
  /** The world may spell a map's path in a roundabout way, and the zone's id follows that. */
  readonly #pathsByUrl: () => Promise<Map<string, string>>;

  constructor({ url, files, signal }: DecoderContext) {
    this.#worldUrl = url;
    this.#pathsByUrl = readOnce(async () => {
      const root = await readDocument(files, url, signal);
      const maps = root.kind === 'world' ? validateAs('world', root).maps : [];
      return new Map(maps.map(({ fileName }) => [resolvePath(url, fileName), fileName]));
    });
  }

  async of(map: TiledMap, url: string, classes: Classes | undefined): Promise<string[]> {
    const own = map.properties.findLast(isLinks);
    if (own) return this.#idsIn(own, url);
    const usual = classes?.membersOf('map', map.class).findLast(isLinks);
    return classes && usual ? this.#idsIn(usual, classes.url) : [];
  }

  /** `url` is of the file that holds the property. */
  async #idsIn(property: Property, url: string): Promise<string[]> {
    const ids: string[] = [];
    for (const item of Array.isArray(property.value) ? property.value : [property]) {
      if (!isJsonObject(item) || typeof item.value !== 'string') {
        throw badFile(url, 'must be zone ids, a file, or a list of those', 'map, property "links"');
      }
      if (item.type !== 'file') ids.push(...namesIn(item.value));
      else if (item.value !== '') ids.push(await this.#idOfFile(resolvePath(url, item.value)));
    }
    // The file `.` is the world's folder, which names no zone.
    return [...new Set(ids)].filter(Boolean);
  }

  async #idOfFile(url: string): Promise<string> {
    const paths = await this.#pathsByUrl();
    return zoneIdOf(paths.get(url) ?? relativePath(this.#worldUrl, url));
  }
}

function isLinks({ name }: Property): boolean {
  return name === 'links';
}
