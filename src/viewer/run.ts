import { messageOf } from '../base/errors.ts';
import type { World, Zone } from '../core.ts';
import type { PlayChange, PlayConfig } from '../tools/play/protocol.ts';
import { element } from '../ui/dom.ts';
import { inspector } from '../ui/index.ts';
import { toolbar } from './toolbar.ts';

export const ADDRESS_EVERY_MS = 500;

/** Shows the world that the server names, and follows its files as they are saved. */
export function runViewer(show: (config: PlayConfig) => Promise<World>): void {
  const opening = fetch('/config.json')
    .then(async (response) => {
      const config: PlayConfig = await response.json();
      document.title = `${config.name} · zonekit`;
      return show(config);
    })
    .catch(showError);

  new EventSource('/changes').addEventListener('message', async ({ data }) => {
    const { paths, reopen }: PlayChange = JSON.parse(data);
    const world = await opening;
    if (reopen || !world) location.reload();
    else world.refresh(paths);
  });
}

export function firstZoneOf(world: World, name: string): Zone {
  const [first] = world.zones.values();
  if (!first) throw new Error(`${name} has no zones`);
  return first;
}

/** `keys` says how to move. */
export function addPanels(
  name: string,
  world: World,
  keys: string,
  jumpTo: (zone: Zone) => void,
): void {
  const panel = inspector(world, { onPick: jumpTo });
  document.body.append(toolbar(name, world, `${keys} · I: inspector`, jumpTo));
  addEventListener('keydown', ({ code, target }) => {
    if (code === 'KeyI' && target === document.body) panel.element.toggleAttribute('hidden');
  });
}

function showError(error: unknown): undefined {
  document.body.append(element('p', { role: 'alert' }, messageOf(error)));
}
