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

export function readHistory(slot: string, { texts, cursor }: StoredSlot): History {
  const latestFirst = [...texts].sort(([a], [b]) => b - a);
  const reader = new ChainReader(`the save "${slot}"`, texts);
  const saves: StoredSave[] = [];
  let fault: ZonekitError | undefined;
  for (const [number] of latestFirst) {
    if (saves.length === 2) break;
    try {
      if (reader.rootOf(number) !== saves[0]?.chain.root) saves.push(reader.saveAt(number));
    } catch (error) {
      if (saves.length === 0) fault ??= toZonekitError(error);
    }
  }
  const [latest, previous] = saves;
  const [last] = latestFirst;
  return { head: last && stampOf(...last), cursor, latest, previous, fault };
}

interface Link {
  readonly stamp: Stamp;
  readonly revision: Revision;
  readonly size: number;
  readonly parent: Link | undefined;
  readonly root: number;
}

class ChainReader {
  readonly #what: string;
  /** Each revision joined to its parent, or the error that keeps it from being. */
  readonly #links = new Map<number, Link | Error>();

  constructor(what: string, texts: ReadonlyMap<number, string>) {
    this.#what = what;
    for (const [number, text] of [...texts].sort(([a], [b]) => a - b)) {
      try {
        this.#links.set(number, this.#link(number, text));
      } catch (error) {
        this.#links.set(number, toZonekitError(error));
      }
    }
  }

  rootOf(number: number): number {
    return this.#get(number).root;
  }

  saveAt(number: number): StoredSave {
    const tip = this.#get(number);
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

  #link(number: number, text: string): Link {
    const revision = decodeRevision(text, this.#what);
    const parent = revision.parent && this.#get(revision.parent.number);
    if (!isSameStamp(parent?.stamp, revision.parent))
      throw damaged(this.#what, 'a part of it was replaced');
    return {
      stamp: stampOf(number, text),
      revision,
      size: text.length,
      parent,
      root: parent?.root ?? number,
    };
  }

  #get(number: number): Link {
    const link = this.#links.get(number) ?? damaged(this.#what, 'a part of it is missing');
    if (link instanceof Error) throw link;
    return link;
  }
}
