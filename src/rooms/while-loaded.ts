import { usageError } from '../base/errors.ts';
import type { World, Zone } from '../core.ts';

/**
 * A restore takes effect in the microtask after it is asked for, and so before this resolves.
 * `settled()` would wait for trips too, whose fade may wait for the caller.
 */
export function afterAnyRestore(): Promise<void> {
  return Promise.resolve();
}

/** Asks something of a zone, which is loaded for as long as that takes. Rejects if it cannot load. */
export async function whileLoaded<Answer>(
  world: World,
  zone: Zone,
  ask: () => Answer,
): Promise<Answer> {
  await afterAnyRestore();
  if (zone.state !== 'unloaded') return ask();
  // A zone that something else still wants is not tried again by itself.
  if (zone.status === 'failed') zone.reload();
  const undo = [zone.pin()];
  try {
    return await new Promise<Answer>((resolve, reject) => {
      const answer = () => {
        try {
          if (zone.content) resolve(ask());
          else reject(zone.error ?? usageError(`the world ended before "${zone.id}" had loaded`));
        } catch (error) {
          reject(error);
        }
      };
      const answerFor = (changed: Zone) => changed === zone && answer();
      undo.push(world.on('loaded', answerFor), world.on('failed', answerFor));
      // It does the work where no update runs, but also waits for trips, whose fade may wait for this.
      world.settled().then(answer, reject);
    });
  } finally {
    for (const step of undo) step();
  }
}
