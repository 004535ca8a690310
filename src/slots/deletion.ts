import type { SaveStore } from '../platform/save-store.ts';
import { TOMBSTONE } from './revision.ts';

/**
 * Leaves a tombstone, so that the slot's numbers never start again. A closing tab cannot take back a
 * write that was meant for the deleted game, which would otherwise be the slot's highest revision.
 */
export async function deleteSlot(store: SaveStore, slot: string): Promise<void> {
  try {
    await bury(store, slot);
  } catch {
    // A full disk, or a file that cannot be read, may be the very reason for deleting.
    await store.removeSlot(slot);
  }
}

async function bury(store: SaveStore, slot: string): Promise<void> {
  const revisions = [...(await store.readAll(slot)).keys()].sort((a, b) => a - b);
  const last = revisions.at(-1);
  if (last === undefined) return;
  let next = last + 1;
  // Another tab may be saving meanwhile.
  while (!(await store.add(slot, next, TOMBSTONE))) revisions.push(next++);
  await store.remove(slot, revisions);
}
