import { usageError } from '../base/errors.ts';
import type { World, Zone } from '../core.ts';

/** Asks something of a zone, which is loaded for as long as that takes. Rejects if it cannot load. */
export async function whileLoaded<Answer>(
  world: World,
  zone: Zone,
  ask: () => Answer,
): Promise<Answer> {
  if (zone.state !== 'unloaded') return ask();
  const unpin = zone.pin();
  try {
    await world.settled();
    if (zone.content) return ask();
    throw zone.error ?? usageError(`the world ended before "${zone.id}" had loaded`);
  } finally {
    unpin();
  }
}
