import type { Props } from '../../content/props.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { Finding } from './findings.ts';

const OF_ANYTHING = ['solid'];
const OF_EXITS = [...OF_ANYTHING, 'available', 'oneWay', 'lockedUntilCleared'];

/** The bool properties that zonekit reads and that were typed as text, which is Tiled's default type. */
export function* switchesAsText({ tilesets, layers, objects }: ZoneContent): Generator<Finding> {
  for (const { name, details } of tilesets) {
    for (const id of details.keys())
      yield* findingsIn(details.get(id)?.props, `tile ${id} of tileset "${name}"`);
  }
  for (const { name, props } of layers) yield* findingsIn(props, `layer "${name}"`);
  for (const { id, type, props } of objects)
    yield* findingsIn(props, `object ${id}`, type === 'Exit' ? OF_EXITS : OF_ANYTHING);
}

function* findingsIn(props: Props | undefined, place: string, names = OF_ANYTHING) {
  for (const name of names) {
    const value = props?.[name];
    if (typeof value !== 'string' || !/^(true|false)$/i.test(value)) continue;
    yield { place, reason: `${name} is the text "${value}", which is ignored; make it a bool` };
  }
}
