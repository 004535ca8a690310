import { resolve } from 'node:path';
import { FileStore } from '../platform/node/file-store.ts';
import { Saves, type Schedule } from './saves.ts';

export type { AutosaveOptions, LoadedSave, SaveOptions, Saves, SlotInfo } from './saves.ts';

/** A game's saves, as files in a folder, which the first save makes. */
export async function openSaves(folder: string): Promise<Saves> {
  return new Saves(new FileStore(resolve(folder)), schedule);
}

const schedule: Schedule = (save, everyMs) => {
  const timer = setInterval(save, everyMs).unref();
  return () => clearInterval(timer);
};
