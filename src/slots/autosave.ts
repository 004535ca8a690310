import { messageOf } from '../base/errors.ts';
import type { Json, World } from '../core.ts';
import type { Label } from './revision.ts';
import type { Slot } from './slot.ts';

/** Saves a world's changes when `schedule` says, and at its end. Returns what stops it. */
export function startAutosave(
  slot: Slot,
  world: World,
  readMeta: () => Json,
  schedule: (save: () => void) => () => void,
): () => void {
  let lastFailure: string | undefined;
  const label = labeller(readMeta, world);

  function save(): void {
    if (!slot.autosaves.mayWrite(world)) return;
    void reportingOnce(() => slot.save(world, label(), { isAutosave: true }));
  }

  async function reportingOnce(attempt: () => Promise<void>): Promise<void> {
    try {
      await attempt();
      lastFailure = undefined;
    } catch (error) {
      if (messageOf(error) !== lastFailure) world.report(error);
      lastFailure = messageOf(error);
    }
  }

  function onRestored(): void {
    slot.autosaves.noteUse(world);
    slot.prepareLatest();
  }

  function finish(): void {
    if (!slot.autosaves.isSpare(world)) save();
    stop();
  }

  function stop(): void {
    for (const end of ends) end();
    if (!slot.autosaves.remove(stop)) return;
    slot.rest();
    slot.prepareLatest();
  }

  const ends = [schedule(save), world.on('restored', onRestored), world.on('disposing', finish)];
  slot.autosaves.add(world, stop);
  void reportingOnce(() => slot.prepare(world));
  return stop;
}

/** A `meta` function that reads a dead player must not cost the save, so the last good value stands in. */
function labeller(readMeta: () => Json, world: World): () => Label {
  let meta: Json = null;
  let isFailing = false;
  return () => {
    try {
      meta = readMeta();
      isFailing = false;
    } catch (error) {
      if (!isFailing) world.report(error);
      isFailing = true;
    }
    return { savedAt: Date.now(), meta };
  };
}
