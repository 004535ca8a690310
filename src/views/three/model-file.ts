import { ZonekitError } from '../../base/errors.ts';
import { withRetries } from '../../base/retry.ts';
import type { Model } from '../../content/model.ts';
import { unpackZone } from '../../content/packed-zone.ts';
import {
  type Job,
  type Loader,
  type Scope,
  type World,
  waitFor,
  type Zone,
  type ZoneContent,
} from '../../core.ts';

/** A model, with where it is from: a zone's own file, or its stand-in. */
export interface ModelFile {
  readonly zone: Zone;
  readonly file: string;
  readonly model: Model;
}

export function modelFileOf(zone: Zone, file: string, content: ZoneContent): ModelFile {
  if (content.model) return { zone, file, model: content.model };
  const reason = 'is a 2D zone, which threeView() cannot show; use pixiView() or phaserView()';
  throw new ZonekitError({ code: 'usage', file, reason });
}

export function* readStandIn(world: World, zone: Zone, file: string, scope: Scope): Job<ModelFile> {
  const loader: Loader<ArrayBuffer> = {
    name: 'model',
    keep: false,
    async load({ scope: { signal }, onDownload }) {
      const read = () => zone.source.reader.zone({ ...zone.entry, file }, signal, onDownload);
      const value = await withRetries(read, signal);
      return { value, bytes: value.byteLength };
    },
  };
  // The id is in the key since one file may be placed as many zones.
  const packed = yield* waitFor(
    world.assets.hold(scope, `${file}#${encodeURIComponent(zone.id)}`, loader),
  );
  return modelFileOf(zone, file, yield* unpackZone(packed, file));
}
