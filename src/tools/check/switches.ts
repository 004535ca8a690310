import { decodeText } from '../../base/files.ts';
import { partOf } from '../../content/accessor.ts';
import type { Model } from '../../content/model.ts';
import type { Props } from '../../content/props.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { Finding } from './findings.ts';

const OF_ANYTHING = ['solid'];
const OF_EXITS = [...OF_ANYTHING, 'available', 'oneWay', 'lockedUntilCleared'];

/** The bool properties that zonekit reads and that were typed as text, which is Tiled's default type. */
export function* switchesAsText(content: ZoneContent): Generator<Finding> {
  const { tilesets, layers, objects, model } = content;
  for (const { name, details } of tilesets) {
    for (const id of details.keys())
      yield* findingsIn(details.get(id)?.props, `tile ${id} of tileset "${name}"`);
  }
  for (const { name, props } of layers) yield* findingsIn(props, `layer "${name}"`);
  for (const { id, type, props } of objects)
    yield* findingsIn(props, `object ${id}`, type === 'Exit' ? OF_EXITS : OF_ANYTHING);
  for (const { name = '', extras } of model ? sceneryOf(model) : [])
    yield* findingsIn(extras, `node "${name}"`);
}

/** The nodes that are no entity. */
function sceneryOf(model: Model): { name?: string; extras?: Props }[] {
  return model.json
    .flatMap((part) => JSON.parse(decodeText(partOf(model, part))).nodes ?? [])
    .filter(({ extras }) => !extras?.class);
}

function* findingsIn(props: Props | undefined, place: string, names = OF_ANYTHING) {
  for (const name of names) {
    const value = props?.[name];
    if (typeof value !== 'string' || !/^(true|false)$/i.test(value)) continue;
    yield { place, reason: `${name} is the text "${value}", which is ignored; make it a bool` };
  }
}
