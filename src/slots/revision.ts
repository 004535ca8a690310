import crc32 from 'crc-32';
import { ZonekitError } from '../base/errors.ts';
import type { Json } from '../base/json.ts';
import { newerSave } from '../saves/snapshot.ts';

const VERSION = 1;
const ENVELOPE =
  /^\{"format":"zonekit-save","version":(\d+),(?:"checksum":(-?\d+),"revision":(.*)\}\s*$)?/s;

/** Names one revision, sound or not, and no other that takes its number once the slot is emptied. */
export interface Stamp {
  readonly number: number;
  readonly checksum: number;
}

export interface Label {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly meta: Json;
}

interface Header extends Label {
  /** Random, so that no two stored texts are alike. An export has none. */
  readonly id?: string;
  readonly parent?: Stamp | undefined;
}

/** One commit: every part of a snapshot, or those that differ from its parent's. */
export interface Revision extends Header {
  readonly set: Readonly<Record<string, Json>>;
  readonly removed: readonly string[];
}

/** `parts` are already JSON text. Undefined is a part that is removed. */
export function encodeRevision(
  header: Header,
  parts: Iterable<readonly [name: string, text: string | undefined]>,
): string {
  const set: string[] = [];
  const removed: string[] = [];
  for (const [name, text] of parts) {
    if (text === undefined) removed.push(name);
    else set.push(`${JSON.stringify(name)}:${text}`);
  }
  const head = JSON.stringify({ ...header, removed }).slice(0, -1);
  const body = `${head},"set":{${set.join(',')}}}`;
  return `{"format":"zonekit-save","version":${VERSION},"checksum":${crc32.str(body)},"revision":${body}}`;
}

/** `what` names the text in errors. */
export function decodeRevision(text: string, what: string): Revision {
  const [, version, checksum, body] = ENVELOPE.exec(`${text}`.trimStart()) ?? [];
  if (Number(version) > VERSION) throw newerSave(`${what} has format version ${version}`);
  if (body === undefined)
    throw damaged(what, 'it is cut short or reformatted, or is not a zonekit save');
  if (crc32.str(body) !== Number(checksum)) throw damaged(what, 'its checksum does not match');
  return JSON.parse(body);
}

export function stampOf(number: number, text: string): Stamp {
  return { number, checksum: crc32.str(text) };
}

export function isSameStamp(a: Stamp | undefined, b: Stamp | undefined): boolean {
  return a?.number === b?.number && a?.checksum === b?.checksum;
}

export function damaged(what: string, cause: string): ZonekitError {
  return new ZonekitError({ code: 'bad-save', reason: `${what} is damaged: ${cause}` });
}
