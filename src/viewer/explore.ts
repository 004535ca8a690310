import type { Box, World, Zone } from '../core.ts';
import { element } from '../ui/dom.ts';
import { inspector } from '../ui/index.ts';
import { onKey } from './keys.ts';
import { zoneSearch } from './zone-search.ts';

const ADDRESS_EVERY_MS = 500;

/** Where the viewer looks. It lives in the address too, so a reload or a link returns there. */
export interface Viewpoint {
  readonly space: string;
  /** The box whose zones are on show. */
  readonly sight: Box;
  jumpTo(zone: Zone): void;
  /** Takes the place that the address names. Returns whether it names one. */
  readAddress(saved: URLSearchParams): boolean;
  /** The address's fragment. */
  readonly address: string;
}

/** Adds the panels, where `keys` says how to move. Returns what updates the world around the viewpoint. */
export function explore(
  name: string,
  world: World,
  viewpoint: Viewpoint,
  keys: string,
): (ms: number) => void {
  const [first] = world.zones.values();
  if (!first) throw new Error(`${name} has no zones`);
  followAddress(viewpoint, world, first);

  const jumpTo = (zone: Zone) => viewpoint.jumpTo(zone);
  const panel = inspector(world, { onPick: jumpTo });
  const toggleInspector = () => panel.element.toggleAttribute('hidden');
  const toggle = element('button', { onclick: toggleInspector }, 'Inspector');
  const help = element('small', {}, `${keys} · I: inspector`);
  document.body.append(
    element('header', {}, element('b', {}, name), ...zoneSearch(world, jumpTo), toggle, help),
  );
  onKey(({ code }) => {
    if (code === 'KeyI') toggleInspector();
  });

  let observer = world.observe({ ...viewpoint.sight, space: viewpoint.space });
  return (ms) => {
    const { sight, space } = viewpoint;
    if (observer.space !== space) {
      observer.dispose();
      observer = world.observe({ ...sight, space });
    }
    observer.moveTo(sight.x, sight.y, sight.z);
    observer.resize(sight.width, sight.height, sight.depth);
    world.update(ms);
  };
}

/** An address that names no place in this world leads to `fallback`. */
function followAddress(viewpoint: Viewpoint, world: World, fallback: Zone): void {
  function goTo(url: string): void {
    const isRead = viewpoint.readAddress(new URLSearchParams(new URL(url).hash.slice(1)));
    if (!isRead || !world.spaces.includes(viewpoint.space)) viewpoint.jumpTo(fallback);
  }
  goTo(location.href);
  // The timer may have written over `location` by now.
  addEventListener('hashchange', ({ newURL }) => goTo(newURL));
  setInterval(() => {
    const hash = `#${viewpoint.address}`;
    if (hash !== location.hash) history.replaceState(null, '', hash);
  }, ADDRESS_EVERY_MS);
}
