import { usageError } from './errors.ts';

/** As much of the public interfaces as is needed here. */
interface Zone {
  readonly id: string;
  readonly state: string;
  readonly status: string | undefined;
  readonly content: unknown;
  readonly error: unknown;
  pin(): () => void;
  reload(): void;
}

interface World {
  readonly isRestorePending: boolean;
  on(name: 'restored' | 'loaded' | 'failed', listener: (zone?: Zone) => void): () => void;
  settled(): Promise<void>;
}

/** Not `settled()` alone, which waits for trips too, whose fade may wait for the caller. */
export async function afterAnyRestore(world: World): Promise<void> {
  if (!world.isRestorePending) return;
  let stopListening = () => {};
  const restored = new Promise<void>((resolve) => {
    stopListening = world.on('restored', () => {
      // A hook may have asked for another.
      if (!world.isRestorePending) resolve();
    });
  });
  await Promise.race([restored, world.settled()]).finally(stopListening);
}

/** Asks something of a zone, which is loaded for as long as that takes. Rejects if it cannot load. */
export async function whileLoaded<Answer>(
  world: World,
  zone: Zone,
  ask: () => Answer,
): Promise<Answer> {
  await afterAnyRestore(world);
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
      const answerFor = (changed?: Zone) => changed === zone && answer();
      undo.push(world.on('loaded', answerFor), world.on('failed', answerFor));
      // It does the work where no update runs, but also waits for trips, whose fade may wait for this.
      world.settled().then(answer, reject);
    });
  } finally {
    for (const step of undo) step();
  }
}
