import type { Box } from '../base/geometry.ts';
import { isJsonObject } from '../base/json.ts';
import type { Props } from './props.ts';
import type { ZoneContent } from './zone-content.ts';
import type { ZoneEntry } from './zone-entry.ts';

/** An object as the author drew it, or an entity. */
interface Marker {
  readonly type: string;
  readonly name: string;
  readonly props: Props;
}

/** The bool properties of an `Exit`. */
export const EXIT_SWITCHES = ['available', 'oneWay', 'lockedUntilCleared'];

/** The id of the zone that a drawn `Exit` leads to, within its own source. */
export function zoneBehind({ type, props: { to } }: Marker): string | undefined {
  const id = isJsonObject(to) ? to.zone : to;
  return type === 'Exit' && typeof id === 'string' && id !== '' ? id : undefined;
}

/** The zones that a zone names as links, and those behind its exits. */
export function linksOf({ links, objects }: ZoneContent, entry: ZoneEntry): string[] {
  const all = new Set(entry.links?.concat(links) ?? links);
  for (const object of objects) {
    const zone = object.type === 'Exit' && zoneBehind(object);
    if (zone) all.add(zone);
  }
  return [...all];
}

/** The exits of one zone that lead to one other, in the order in which they pair: from the top left. */
export function exitsLeading<Exit extends Marker & { readonly bounds: Box }>(
  objects: Iterable<Exit>,
  leadsThere: (exit: Exit) => boolean,
): Exit[] {
  const placeOf = ({ bounds: { x, y, z = 0 } }: Exit) => x + y + z;
  return [...objects]
    .filter((object) => object.type === 'Exit' && leadsThere(object))
    .sort((a, b) => placeOf(a) - placeOf(b));
}

/** Leaves out those that lead to an `Entry`, as a pit does, if the rest then match the other side. */
export function doorsAmong<Exit extends Marker>(
  ways: readonly Exit[],
  otherSide: readonly Marker[],
): readonly Exit[] {
  const doors = ways.filter(
    ({ props: { entry } }) => !entry || otherSide.some(({ name }) => name === entry),
  );
  return doors.length === otherSide.length ? doors : ways;
}

/**
 * What an exit leads to among the objects of the zone behind it: the `Entry` or the `Exit` that its
 * `entry` names or, where it names none, the exit that leads back. Of several it takes the one whose
 * place in `exitsLeading` is its own in `waysThere`, or else the first.
 */
export function counterpartOf<Found extends Marker & { readonly bounds: Box }>(
  exit: Marker,
  waysThere: readonly Marker[],
  objects: readonly Found[],
  leadsBack: (exit: Found) => boolean,
): Found | undefined {
  const { entry } = exit.props;
  if (!entry) {
    const waysBack = exitsLeading(objects, leadsBack);
    const rank = doorsAmong(waysThere, waysBack).findIndex(({ props }) => props === exit.props);
    return doorsAmong(waysBack, waysThere)[rank] ?? waysBack[0];
  }
  const named = objects.filter(({ name }) => name === entry);
  return named.find(({ type }) => type === 'Entry') ?? named.find(({ type }) => type === 'Exit');
}
