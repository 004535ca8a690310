import { toZonekitError, type ZonekitError } from '../base/errors.ts';
import type { Json } from '../base/json.ts';
import type { Cursor, StoredSlot } from '../platform/save-store.ts';
import { joinParts } from '../saves/parts.ts';
import { readSnapshot, type Snapshot } from '../saves/snapshot.ts';
import {
  damaged,
  decodeRevision,
  isSameStamp,
  type Label,
  type Revision,
  type Stamp,
  stampOf,
} from './revision.ts';

/** A whole revision and those that build on it, which together give one save. */
export interface Chain {
  readonly tip: Stamp;
  readonly root: number;
  readonly length: number;
  /** The size of the root's text, and of all the others'. */
  readonly rootSize: number;
  readonly addedSize: number;
}

export interface StoredSave {
  readonly chain: Chain;
  readonly label: Label;
  readonly parts: ReadonlyMap<string, Json>;
  readonly snapshot: Snapshot;
}

/**
 * What a slot holds. Saves go in turn to two chains that share nothing, so no one damaged revision
 * can take both the last save and the one before it.
 */
export interface History {
  /** The highest revision, sound or not. Undefined for an empty slot. */
  readonly head: Stamp | undefined;
  readonly cursor: Cursor | undefined;
  readonly latest: StoredSave | undefined;
  /** The last sound save of the other chain. */
  readonly previous: StoredSave | undefined;
  /** Why `latest` is not the head. */
  readonly fault: ZonekitError | undefined;
}

/** A revision joined to its parent. */
interface Link {
  readonly stamp: Stamp;
  readonly revision: Revision;
  readonly size: number;
  readonly parent: Link | undefined;
  readonly root: number;
}

export function readHistory(slot: string, { texts, cursor }: StoredSlot): History {
  const inOrder = [...texts].sort(([a], [b]) => a - b);
  const saves: StoredSave[] = [];
  let fault: ZonekitError | undefined;
  for (const link of linksOf(inOrder, `the save "${slot}"`).reverse()) {
    if (saves.length === 2) break;
    try {
      if (link instanceof Error) throw link;
      if (link.root !== saves[0]?.chain.root) saves.push(saveEndingIn(link));
    } catch (error) {
      if (saves.length === 0) fault ??= toZonekitError(error);
    }
  }
  const [latest, previous] = saves;
  const last = inOrder.at(-1);
  return { head: last && stampOf(...last), cursor, latest, previous, fault };
}

/** For each revision its link, or the error that keeps it from having one. */
function linksOf(inOrder: readonly [number, string][], what: string): (Link | Error)[] {
  const links = new Map<number, Link | Error>();
  function parentWith(stamp: Stamp): Link {
    const parent = links.get(stamp.number) ?? damaged(what, 'a part of it is missing');
    if (parent instanceof Error) throw parent;
    if (!isSameStamp(parent.stamp, stamp)) throw damaged(what, 'a part of it was replaced');
    return parent;
  }
  for (const [number, text] of inOrder) {
    try {
      const revision = decodeRevision(text, what);
      const parent = revision.parent && parentWith(revision.parent);
      const root = parent?.root ?? number;
      links.set(number, {
        stamp: stampOf(number, text),
        revision,
        size: text.length,
        parent,
        root,
      });
    } catch (error) {
      links.set(number, toZonekitError(error));
    }
  }
  return [...links.values()];
}

function saveEndingIn(tip: Link): StoredSave {
  const links: Link[] = [];
  for (let link: Link | undefined = tip; link; link = link.parent) links.unshift(link);
  const parts = new Map<string, Json>();
  for (const { revision } of links) {
    for (const [name, part] of Object.entries(revision.set)) parts.set(name, part);
    for (const name of revision.removed) parts.delete(name);
  }
  const [rootSize = 0, ...sizes] = links.map(({ size }) => size);
  const addedSize = sizes.reduce((sum, size) => sum + size, 0);
  const chain = { tip: tip.stamp, root: tip.root, length: links.length, rootSize, addedSize };
  const { savedAt, meta } = tip.revision;
  return { chain, label: { savedAt, meta }, parts, snapshot: readSnapshot(joinParts(parts)) };
}
