import { usageError } from '../../base/errors.ts';
import type { WorldZone } from '../world-zone.ts';
import type { Zones } from '../zones.ts';
import type { Level } from './level.ts';

/** Which zones are in which level. */
export class LevelList {
  readonly all: readonly Level[];
  readonly #zones: Zones;
  /** Zones are only ever added at the end, so a level's first stays so until it is removed. */
  readonly #firstZones = new Map<Level, WorldZone>();

  constructor(list: readonly Level[], zones: Zones) {
    this.all = list;
    this.#zones = zones;
    for (const level of list) {
      if (this.named(level.name) !== level)
        throw usageError(`two levels are named "${level.name}"`);
      if (level.zones.length === 0) throw usageError(`level "${level.name}" lists no zones`);
      for (const part of level.zones) if (typeof part === 'string') this.#firstIn(part, level);
      if (partsOf(level).every((part) => this.#isTakenFrom(level, part))) throw allTaken(level);
    }
  }

  levelOf(zone: WorldZone | undefined): Level | undefined {
    return zone && this.all.find((level) => partsOf(level).some((part) => isIn(zone, part)));
  }

  /** Only a zone's id can tell: a space, a source or a pattern may get more zones later. */
  #isTakenFrom(level: Level, part: string): boolean {
    const zone = this.#zones.get(part);
    return zone !== undefined && this.levelOf(zone) !== level;
  }

  named(name: string | undefined): Level {
    const level = this.all.find((other) => other.name === name);
    if (level) return level;
    throw usageError(name === undefined ? 'there is no next level' : `there is no level "${name}"`);
  }

  /** The first that no earlier level has, since a trip to any other would enter that level. */
  firstZoneOf(level: Level): WorldZone {
    const known = this.#firstZones.get(level);
    const zone = known && !known.isRemoved ? known : this.#findFirstZone(level);
    this.#firstZones.set(level, zone);
    return zone;
  }

  #findFirstZone(level: Level): WorldZone {
    for (const part of partsOf(level)) {
      const first = this.#firstIn(part, level);
      // Most often no search is needed, which would make every zone of a catalogue.
      if (this.levelOf(first) === level) return first;
      for (const zone of this.#zones) {
        if (isIn(zone, part) && this.levelOf(zone) === level) return zone;
      }
    }
    throw allTaken(level);
  }

  #firstIn(part: string, level: Level): WorldZone {
    const first = isPattern(part)
      ? this.#firstFitting(part)
      : (this.#zones.get(part) ?? this.#zones.made.find((zone) => isIn(zone, part)));
    if (first) return first;
    const fault = `level "${level.name}" lists "${part}", which is no zone, space or source`;
    const remedy = `; if it is added later, list { later: '${part}' }`;
    throw usageError(level.zones.includes(part) ? fault + remedy : fault);
  }

  #firstFitting(pattern: string): WorldZone | undefined {
    for (const id of this.#zones.ids()) if (fits(id, pattern)) return this.#zones.get(id);
    return undefined;
  }
}

function allTaken({ name }: Level): Error {
  const cause = 'earlier levels have all its zones; list it before them';
  return usageError(`level "${name}" cannot be entered, since ${cause}`);
}

export function partsOf({ zones }: Level): string[] {
  return zones.map((part) => (typeof part === 'string' ? part : part.later));
}

function isPattern(part: string): boolean {
  return part.endsWith('/*');
}

function fits(id: string, pattern: string): boolean {
  return id.startsWith(pattern.slice(0, -1));
}

function isIn({ id, space, source }: WorldZone, part: string): boolean {
  if (isPattern(part)) return fits(id, part);
  return part === id || part === space || part === source.name;
}
