import { badFile, ZonekitError } from '../../base/errors.ts';
import { resolvePath } from '../../base/files.ts';
import { translate, union } from '../../base/geometry.ts';
import type { CreateDecoder } from '../../content/decoder.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';
import { readFewAtOnce } from '../read-few-at-once.ts';
import { readOnce } from '../read-once.ts';
import { contentOf, listedTriggers } from './content.ts';
import { GltfDocument } from './document.ts';
import { NO_SIZE } from './objects.ts';
import { isModel, type ListedZone, readWorldFile, zoneAlone } from './world-file.ts';

export const gltfDecoder: CreateDecoder = (context) => {
  const { url, files, signal: lifetime, notes } = context;

  /** A model that stands alone, from when the index measures it until its zone first loads. */
  let kept: ZoneContent | undefined;

  const sharedWorld = readOnce(async () => {
    const zones = isModel(url)
      ? [zoneAlone(url)]
      : readWorldFile(await files.read(url, lifetime), url);
    return { zones, byId: new Map(zones.map((zone) => [zone.id, zone])) };
  });

  function locate(path: string, { id }: ListedZone): string {
    if (isModel(url)) return url;
    const file = resolvePath(url, path);
    notes?.reference({ url: file, holder: url, place: `zone "${id}"`, kind: 'data' });
    return file;
  }

  async function read(zone: ListedZone, file: string, isStandIn: boolean, signal: AbortSignal) {
    return contentOf(await GltfDocument.read(file, context, signal), zone, isStandIn, context);
  }

  async function extentOf(
    zone: ListedZone,
    file: string,
    signal: AbortSignal,
  ): Promise<Pick<ZoneContent, 'bounds' | 'triggers'>> {
    const triggers = listedTriggers(zone);
    if (triggers.length > 0) return { bounds: union(triggers), triggers };
    if (isModel(url)) {
      kept = await read(zone, file, false, signal);
      return kept;
    }
    return read(zone, file, false, signal).catch((error) => {
      const isOwnFault = error instanceof ZonekitError && !error.transient;
      if (!isOwnFault) throw error;
      // The zone fails by itself once it is wanted, and the rest of the world plays.
      return { bounds: NO_SIZE, triggers: [] };
    });
  }

  async function entryOf(zone: ListedZone, signal: AbortSignal): Promise<ZoneEntry> {
    const { id, space = '', links, standIn } = zone;
    const [x, y, z] = zone.position;
    const origin = { x, y, z };
    const file = locate(zone.file, zone);
    const { bounds, triggers } = await extentOf(zone, file, signal);
    return {
      id,
      space,
      origin,
      bounds: translate(bounds, origin),
      triggers: triggers.map((trigger) => translate(trigger, origin)),
      links,
      file,
      standIn: standIn && locate(standIn, zone),
    };
  }

  return {
    async index(signal) {
      const { zones } = await sharedWorld();
      return readFewAtOnce(zones, (zone) => entryOf(zone, signal));
    },

    async zone({ id, file }, signal) {
      const zone = (await sharedWorld()).byId.get(id);
      if (!zone) throw badFile(url, `has no zone "${id}"; it may have been renamed or removed`);
      const measured = kept;
      kept = undefined;
      return measured ?? read(zone, file, file !== locate(zone.file, zone), signal);
    },
  };
};
