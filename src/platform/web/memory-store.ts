import type { SaveStore } from '../save-store.ts';

/** Stands in where the browser refuses storage, so that the game still plays. */
export function memoryStore(): SaveStore {
  const slots = new Map<string, Map<number, string>>();
  return {
    isDurable: false,
    slots: async () => [...slots.keys()],
    readAll: async (slot) => new Map(slots.get(slot)),
    read: async (slot, revision) => slots.get(slot)?.get(revision),
    async add(slot, revision, text) {
      const revisions = slots.get(slot) ?? new Map<number, string>();
      if (revisions.has(revision)) return false;
      slots.set(slot, revisions.set(revision, text));
      return true;
    },
    async remove(slot, revisions) {
      for (const revision of revisions) slots.get(slot)?.delete(revision);
    },
    removeSlot: async (slot) => void slots.delete(slot),
  };
}
