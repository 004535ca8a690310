import type { World, Zone } from '../core.ts';
import { element, widget } from './dom.ts';
import { describeFailure, FAILURE_CSS } from './failure.ts';

export interface FailureNoticeOptions {
  /** Default `Retry`. */
  readonly retryLabel?: string;
}

const CSS = `
:host {
  position: fixed; left: 50%; bottom: 20%; translate: -50%; z-index: 800; padding: 12px 16px !important;
  text-align: center; border-radius: var(--zonekit-radius, 5px);
  background: var(--zonekit-background, #14171d); color: var(--zonekit-color, #dfe3ea);
  font: var(--zonekit-font, 16px system-ui, sans-serif);
}${FAILURE_CSS}`;

/**
 * Tells the player, over the running game, of a zone in sight or behind a door that has failed, and
 * offers Retry. It goes with the world, or when what it returns is called.
 */
export function failureNotice(world: World, options: FailureNoticeOptions = {}): () => void {
  const alert = element('div', { role: 'alert' });
  const retry = element('button', {}, options.retryLabel ?? 'Retry');
  const host = widget(CSS, alert);
  let behindDoor: Zone | undefined;

  function failedZones(): Zone[] {
    const inSight = [...world.observers].flatMap((observer) => world.zonesAt(observer));
    return [...inSight, ...(behindDoor ? [behindDoor] : [])].filter(({ error }) => error);
  }

  function show(): void {
    const [zone] = failedZones();
    if (zone) alert.replaceChildren(...describeFailure(zone.error), retry);
    if (!zone) host.remove();
    else if (!host.isConnected) document.body.append(host);
  }

  retry.addEventListener('click', () => {
    for (const zone of failedZones()) zone.reload();
  });
  const events = ['failed', 'loaded', 'entered'] as const;
  const stops = [
    ...events.map((name) => world.on(name, show)),
    world.on('taken', (_exit, trip) => {
      behindDoor = trip.zone;
      show();
    }),
    world.on('exited', () => {
      behindDoor = undefined;
      show();
    }),
    world.on('disposing', stop),
  ];

  function stop(): void {
    for (const unsubscribe of stops) unsubscribe();
    host.remove();
  }
  show();
  return stop;
}
