import { Emitter } from '../base/emitter.ts';
import { usageError } from '../base/errors.ts';
import { centreOf } from '../base/geometry.ts';
import { zonesIn } from '../base/zones-in.ts';
import {
  Enemy,
  type Entity,
  type IsUndone,
  type Json,
  type Point,
  type World,
  type Zone,
} from '../core.ts';
import { afterAnyRestore, afterNextFlush, whileLoaded } from '../plugins/waiting.ts';
import type { Dungeon, DungeonEvents, DungeonOptions } from './dungeon.ts';
import { DungeonProgress } from './dungeon-progress.ts';
import { RoomSurvey } from './room-survey.ts';

/** Follows which rooms of a space are cleared, whatever editor they come from. */
export function dungeon(options: DungeonOptions = {}): Dungeon {
  return new RunningDungeon(options);
}

class RunningDungeon implements Dungeon {
  readonly name: string;
  readonly rooms = new Map<string, Zone>();
  readonly #options: DungeonOptions;
  readonly #events = new Emitter<DungeonEvents>((error) => this.#world.report(error));
  readonly #loaded = new Set<Zone>();
  /** The loaded rooms that have been attached since they loaded. */
  readonly #visited = new Set<Zone>();
  #opened: World | undefined;
  #isInUse = false;
  #progress = new DungeonProgress();
  readonly #survey = new RoomSurvey(this.rooms);

  constructor(options: DungeonOptions) {
    this.#options = options;
    this.name = options.space === undefined ? 'dungeon' : `dungeon ${options.space}`;
  }

  get startRoom(): Zone {
    const [first = ''] = this.rooms.keys();
    return this.#room(this.#options.start ?? first);
  }

  get isCompleted(): boolean {
    return this.#progress.isCompleted;
  }

  readonly on: Dungeon['on'] = (name, listener) => this.#events.on(name, listener);

  roomBehind(exit: Entity): Zone | undefined {
    const { zone } = this.#world.destinationOf(exit);
    return zone && this.rooms.get(zone.id);
  }

  isCleared(roomId: string): boolean | undefined {
    return this.#isClearedNow(this.#room(roomId)) ?? this.#progress.seen.get(roomId);
  }

  async checkCleared(roomId: string): Promise<boolean> {
    const room = this.#room(roomId);
    const awaitsLastHooks = room.isCleared === false && !this.#hasEnemyIn(room);
    if (awaitsLastHooks) await afterNextFlush(this.#world);
    await afterAnyRestore(this.#world);
    const known = this.#isClearedNow(room) ?? this.#progress.known(roomId);
    return known ?? whileLoaded(this.#world, room, () => room.isCleared === true);
  }

  async startPoint(): Promise<Point> {
    const room = this.startRoom;
    return whileLoaded(this.#world, room, () => {
      const spawn = [...room.entities].find(({ type }) => type === 'PlayerSpawn');
      return centreOf((spawn ?? room).bounds);
    });
  }

  async arrivalPointOf(exit: Entity): Promise<Point | undefined> {
    const world = this.#world;
    const { zone } = world.destinationOf(exit);
    return zone && whileLoaded(world, zone, () => world.destinationOf(exit).point);
  }

  start(world: World): void {
    if (this.#isInUse) throw usageError('a dungeon() serves one world at a time; make another');
    this.#opened = world;
    this.#isInUse = true;
    world.on('disposing', () => {
      this.#isInUse = false;
    });
    this.restore(undefined);
    this.rooms.clear();
    const { space, start } = this.#options;
    for (const zone of zonesIn(world, space)) this.rooms.set(zone.id, zone);
    if (this.rooms.size === 0) {
      const spaces = world.spaces.join(', ');
      throw usageError(`the dungeon's space "${space}" has no zones; the spaces are: ${spaces}`);
    }
    if (start !== undefined) this.#room(start);
    this.#follow(world);
  }

  /** Announces only here, so that a wave spawned as the last enemy dies leaves no gap. */
  update(): void {
    const progress = this.#progress;
    this.#lookAtLoaded();
    for (const id of [...progress.contested]) {
      const room = this.rooms.get(id);
      // Not on a save's word: the last enemy's hooks may have yet to spawn a wave.
      if (!room || !progress.known(id)) continue;
      progress.contested.delete(id);
      this.#events.emit('cleared', room);
      // A listener may have spawned the next wave.
      this.#lookAtLoaded();
    }
    this.#surveyNext();
    if (!this.#mayComplete() || this.#survey.isUnderWay) return;
    if (this.#enemies().some(({ zone }) => this.rooms.has(zone.id))) return;
    progress.isCompleted = true;
    this.#events.emit('completed');
  }

  save(): unknown {
    this.#lookAtLoaded();
    return this.#progress.toJSON();
  }

  restore(saved: Json | undefined): void {
    this.#survey.end();
    this.#progress = new DungeonProgress(saved);
  }

  replay(saved: Json, isUndone: IsUndone): unknown {
    const isReplayed = [...this.rooms.keys()].some((id) => isUndone(id));
    return isReplayed ? undefined : saved;
  }

  get #world(): World {
    if (this.#opened) return this.#opened;
    throw usageError('the dungeon has no world; give it to openWorld() in `plugins`');
  }

  #follow(world: World): void {
    world.on('loaded', (zone) => {
      if (!this.rooms.has(zone.id)) return;
      this.#loaded.add(zone);
      this.#look(zone);
      this.#surveyNext();
    });
    world.on('unloading', (zone) => {
      if (!this.#loaded.delete(zone)) return;
      this.#look(zone);
      // A hook may yet destroy or move its enemies; one that stays is heard of as `stored`.
      // Only after a visit, or looking into the room again would never end.
      if (this.#visited.delete(zone) && !zone.isCleared) this.#progress.doubt(zone.id);
    });
    // An enemy that walks or is spawned into an unloaded room waits there.
    world.on('stored', (entity, { id }) => {
      if (this.rooms.has(id) && entity.has(Enemy)) this.#progress.note(id, false);
    });
    const doubt = (...zones: Zone[]) => {
      for (const { id } of zones) if (this.rooms.has(id)) this.#progress.doubt(id);
    };
    world.on('relocated', (_, ...zones) => doubt(...zones));
    world.on('refreshed', doubt);
    world.on('attached', (zone) => {
      if (!this.rooms.has(zone.id)) return;
      this.#progress.isEntered = true;
      this.#visited.add(zone);
    });
  }

  #room(id: string): Zone {
    const room = this.#world.zones.get(id);
    if (room && this.rooms.has(id)) return room;
    throw usageError(`the dungeon has no room "${id}"`);
  }

  /** Those in memory, which includes any that waits for its room to load. */
  #enemies(): Entity[] {
    return this.#world.query(Enemy, { paused: true });
  }

  #hasEnemyIn(room: Zone): boolean {
    return this.#enemies().some(({ zone }) => zone === room);
  }

  /** What memory alone can tell. */
  #isClearedNow(room: Zone): boolean | undefined {
    if (room.isCleared !== undefined) return room.isCleared;
    return this.#hasEnemyIn(room) ? false : undefined;
  }

  #look(room: Zone): void {
    this.#progress.note(room.id, room.isCleared === true);
  }

  #lookAtLoaded(): void {
    for (const room of this.#loaded) this.#look(room);
  }

  /** Whether nothing that is known stands in the way. */
  #mayComplete(): boolean {
    const { isEntered, isCompleted, contested } = this.#progress;
    if (!isEntered || isCompleted) return false;
    for (const id of contested) {
      if (this.rooms.has(id) && this.#progress.known(id) === false) return false;
    }
    return true;
  }

  #surveyNext(): void {
    this.#survey.goOn(this.#progress, this.#mayComplete());
  }
}
