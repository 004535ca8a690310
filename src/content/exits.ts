import { isJsonObject } from '../base/json.ts';
import type { Props } from './props.ts';
import type { ZoneContent } from './zone-content.ts';

/** An object as the author drew it, or an entity. */
interface Marker {
  readonly type: string;
  readonly name: string;
  readonly props: Props;
}

/** The id of the zone that a drawn `Exit` leads to, within its own source. */
export function zoneBehind({ type, props: { to } }: Marker): string | undefined {
  const id = isJsonObject(to) ? to.zone : to;
  return type === 'Exit' && typeof id === 'string' && id !== '' ? id : undefined;
}

/** The zones that a zone names as links, and those behind its exits. */
export function linksOf({ links, objects }: ZoneContent): string[] {
  const all = new Set(links);
  for (const object of objects) {
    const zone = object.type === 'Exit' && zoneBehind(object);
    if (zone) all.add(zone);
  }
  return [...all];
}

/**
 * What an exit leads to among the objects of the zone behind it: the `Entry` or the `Exit` that its
 * `entry` names or, where it names none, the exit that leads back.
 */
export function counterpartOf<Found extends Marker>(
  exit: Marker,
  objects: readonly Found[],
  leadsBack: (exit: Found) => boolean,
): Found | undefined {
  const { entry } = exit.props;
  if (!entry) return objects.find((object) => object.type === 'Exit' && leadsBack(object));
  const named = objects.filter(({ name }) => name === entry);
  return named.find(({ type }) => type === 'Entry') ?? named.find(({ type }) => type === 'Exit');
}
