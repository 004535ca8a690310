import type { ErrorDetails } from '../../base/errors.ts';
import type { Download } from '../../base/files.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';
import type { Traffic } from '../stall-watch.ts';

/** Everything that the main thread can ask of a source's worker. */
export interface Calls {
  index: { input: null; output: ZoneEntry[] };
  zone: { input: ZoneEntry; output: ArrayBuffer };
  image: { input: string; output: ImageBitmap };
}

export type CallName = keyof Calls;

export type Call = {
  [Name in CallName]: { kind: Name; id: number; input: Calls[Name]['input'] };
}[CallName];

/** Each side's sign of life, which also tells the other that downloads are getting on. */
interface Heartbeat {
  kind: 'alive';
  traffic: Traffic;
}

export type ToWorker =
  | Call
  | { kind: 'open'; url: string }
  | { kind: 'abort'; id: number }
  | { kind: 'forget' }
  | Heartbeat;

export type FromWorker =
  | { kind: 'done'; id: number; output: Calls[CallName]['output'] }
  | { kind: 'failed'; id: number; error: ErrorDetails }
  | { kind: 'download'; id: number; download: Download }
  | Heartbeat;

/** A busy worker says `alive` this often, because one that is killed sends no event at all. */
export const HEARTBEAT_MS = 1000;
