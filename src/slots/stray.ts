import { decodeRevision, isSameStamp, type Revision, stampOf } from './revision.ts';

/**
 * Whether a revision was meant for a slot that had been deleted meanwhile. Its writer takes it back,
 * unless its page closes first. Damage to any one revision never looks like this.
 */
export function isStray(number: number, texts: ReadonlyMap<number, string>): boolean {
  const parent = asWritten(texts.get(number))?.parent;
  if (!parent) return false;
  const text = texts.get(parent.number);
  if (text === undefined) return !texts.has(number - 1);
  return asWritten(text) !== undefined && !isSameStamp(stampOf(parent.number, text), parent);
}

/** Undefined for a text that has been touched, if only by an editor's final newline. */
function asWritten(text = ''): Revision | undefined {
  try {
    return text === text.trim() ? decodeRevision(text, 'a revision') : undefined;
  } catch {
    return undefined;
  }
}
