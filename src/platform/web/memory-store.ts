import { cursorOf, numberAfter, type SaveStore } from '../save-store.ts';

/** Stands in where the browser refuses storage, so that the game still plays. */
export function memoryStore(): SaveStore {
  const slots = new Map<string, Map<number, string>>();
  return {
    isDurable: false,
    slots: async () => [...slots.keys()],
    async readAll(slot) {
      const texts = new Map(slots.get(slot));
      return { texts, cursor: cursorOf(texts) };
    },
    async add({ slot, text, after, keepFrom }) {
      const texts = slots.get(slot) ?? new Map<number, string>();
      if (cursorOf(texts)?.tag !== after?.tag) return undefined;
      slots.set(slot, texts.set(numberAfter(after), text));
      for (const number of texts.keys()) if (number < keepFrom) texts.delete(number);
      return cursorOf(texts);
    },
    removeSlot: async (slot) => void slots.delete(slot),
  };
}
