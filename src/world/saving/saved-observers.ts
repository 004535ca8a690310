import { checkTexts } from '../../base/errors.ts';
import {
  type Box,
  boxAt,
  centreOf,
  offset,
  type Point,
  touches,
  translate,
} from '../../base/geometry.ts';
import { movedBy } from '../../base/moved-by.ts';
import { sameData } from '../../base/plain-data.ts';
import { isPlayerId, observerIdOf, playerIdOf } from '../../base/player-id.ts';
import { savedLayout } from '../../saves/ledger.ts';
import type { ObserverRecord } from '../../saves/snapshot.ts';
import { ownerOf } from '../entities/owner.ts';
import type { ObserverOptions } from '../travel/trip.ts';
import { type ObserverNeeds, WorldObserver } from '../travel/world-observer.ts';
import type { WorldZone } from '../world-zone.ts';
import { isRoom, keptInRoom } from './saved-rooms.ts';

type Place = Point & { readonly space: string };

/** An observer's last place, and where its spawned player was then. */
interface Vacancy {
  readonly record: ObserverRecord;
  readonly playerPlace: Place | undefined;
}

/** Puts observers that have an id back where a save had them. */
export class SavedObservers {
  /** A game that ends may dispose of its observers first, and its last save still needs their places. */
  isGameEnding = false;
  readonly #parts: ObserverNeeds;
  /** Places for which the game has no observer now. */
  readonly #unclaimed = new Map<string, Vacancy>();

  constructor(parts: ObserverNeeds) {
    this.#parts = parts;
  }

  observe(options: ObserverOptions): WorldObserver {
    const { streamer, zones, exits, players } = this.#parts;
    const { x, y, z, width, height, depth, id, space = zones.firstSpace, player, fade } = options;
    checkTexts({ id, player });
    const settings = { x, y, z, width, height, depth, id, space, player, fade };
    const observer = streamer.observers.add(
      (onChange) => new WorldObserver(settings, onChange, this.#parts),
    );
    players.add(observer);
    exits.watch(observer);
    if (id !== undefined) this.#putBack(id, observer);
    return observer;
  }

  save(): Record<string, ObserverRecord> {
    const present = [...this.#withIds()]
      .filter(([, observer]) => this.#isSomewhere(observer))
      .map(([id, observer]) => [id, this.#recordOf(observer)] as const);
    const absent = [...this.#unclaimed].map(([id, vacancy]) => [id, this.#upToDate(id, vacancy)]);
    return Object.fromEntries([...absent, ...present]);
  }

  restore(records: Readonly<Record<string, ObserverRecord>>): void {
    this.#unclaimed.clear();
    for (const [id, record] of Object.entries(records)) this.#keep(id, record);
    for (const [id, observer] of this.#withIds()) this.#putBack(id, observer);
    this.forgetLostSpaces();
    this.#rehouseStranded();
  }

  /** A spawned player waits for the next observer with the same id, and so must its place. */
  keepPlaceOf(observer: WorldObserver): void {
    const { id, playerId, space } = observer;
    const { graph, population } = this.#parts;
    if (id === undefined || !this.#isSomewhere(observer) || !graph.hasSpace(space)) return;
    if (playerId === playerIdOf(id)) {
      if (observer.player || observer.isPlayerToCome) this.#keep(id, this.#recordOf(observer));
    } else if (population.roster.byId.has(playerIdOf(id))) {
      // It had left that player for another, so the player counts as moved.
      this.#unclaimed.set(id, { record: this.#recordOf(observer), playerPlace: undefined });
    }
  }

  onDestroyed(entityId: string): void {
    if (isPlayerId(entityId)) this.#unclaimed.delete(observerIdOf(entityId));
  }

  /** Their players have left, so a later space of the same name must not get the observers alone. */
  forgetLostSpaces(): void {
    const { zones, graph } = this.#parts;
    for (const [id, vacancy] of this.#unclaimed) {
      // A server remembers many, and it takes a search to bring one up to date.
      if (graph.hasSpace(vacancy.record.space)) continue;
      const { space, zone } = this.#upToDate(id, vacancy);
      const isThere = graph.hasSpace(space) || (zone && zones.withKey(zone.key));
      if (!isThere) this.#unclaimed.delete(id);
    }
  }

  /** One that was not put back may be in a space that has gone. With no player, it waits for that. */
  #rehouseStranded(): void {
    const { graph, streamer } = this.#parts;
    for (const observer of streamer.observers) {
      if (observer.isWithdrawn || graph.hasSpace(observer.space)) continue;
      const place = this.#placeOf(observer.playerId);
      if (!place) continue;
      streamer.observers.place(observer, place.space, centredOn(boxAt(observer), place));
    }
  }

  #keep(id: string, record: ObserverRecord): void {
    this.#unclaimed.set(id, { record, playerPlace: this.#placeOfPlayer(id) });
  }

  /**
   * A player that has been moved while it had no observer gets the next one centred on it. So does
   * one that was saved in another space than its observer, from where no walk could lead back.
   */
  #upToDate(id: string, { record, playerPlace }: Vacancy): ObserverRecord {
    const place = this.#placeOfPlayer(id);
    if (!place) return record;
    const isApart = place.space !== record.space && this.#parts.graph.hasSpace(record.space);
    if (!isApart && sameData(place, playerPlace)) return record;
    const box = boxAt({ ...record, ...record.size });
    const onPlayer = { ...centredOn(box, place), space: place.space };
    return recordOf(onPlayer, this.#parts.graph.nearest(place.space, place));
  }

  #placeOfPlayer(observerId: string): Place | undefined {
    return this.#placeOf(playerIdOf(observerId));
  }

  #placeOf(id: string): Place | undefined {
    const { population, ledger } = this.#parts;
    const player = population.roster.byId.get(id);
    if (player) return { space: player.zone.space, x: player.x, y: player.y, z: player.z };
    const saved = ledger.find(id);
    if (!saved?.record.at || saved.record.destroyed) return undefined;
    const [x, y, z] = saved.record.at;
    return { space: saved.zone.space, x, y, z };
  }

  /** Put on such a player, an observer is outside every zone too, and so travels to the start. */
  #placeOfStrandedPlayer(observerId: string): Place | undefined {
    const place = this.#placeOfPlayer(observerId);
    return place && !this.#parts.graph.ownerAt(place.space, place) ? place : undefined;
  }

  /** Until a game's first trip has arrived, the observer's place means nothing. */
  #isSomewhere(observer: WorldObserver): boolean {
    const zone = this.#parts.streamer.observers.zoneOf(observer);
    return observer.wasPutBack || !observer.isWithdrawn || zone !== undefined;
  }

  #withIds(): Map<string, WorldObserver> {
    const { observers } = this.#parts.streamer;
    const byId = new Map<string, WorldObserver>();
    for (const observer of this.isGameEnding ? observers.known : observers) {
      if (observer.id !== undefined) byId.set(observer.id, observer);
    }
    return byId;
  }

  #recordOf(observer: WorldObserver): ObserverRecord {
    return recordOf(observer, this.#zoneToFollow(observer));
  }

  /** The zone whose fate an observer shares when the author moves or removes it. */
  #zoneToFollow(observer: WorldObserver): WorldZone | undefined {
    const { graph } = this.#parts;
    const { space, player, nearestZone, hasLostItsZone } = observer;
    // With the nearest zone, the next game would go on from a place that is outside every zone.
    if (hasLostItsZone && !graph.ownerAt(space, centreOf(observer))) return undefined;
    // A camera lags or looks ahead, so its middle may be in the next map.
    const isPlayerInSight = player?.zone.space === space && touches(observer, player.bounds);
    return isPlayerInSight && !isRoom(nearestZone) ? ownerOf(player, graph) : nearestZone;
  }

  #putBack(id: string, observer: WorldObserver): void {
    const { zones, graph, streamer } = this.#parts;
    const vacancy = this.#unclaimed.get(id);
    this.#unclaimed.delete(id);
    observer.wasPutBack = false;
    if (!vacancy) return;
    const hasAssignedPlayer = observer.playerId !== '' && observer.playerId !== playerIdOf(id);
    const record = hasAssignedPlayer ? vacancy.record : this.#upToDate(id, vacancy);
    const zone = record.zone && zones.withKey(record.zone.key);
    const shift = record.zone ? movedBy(record.zone, zone?.entry) : { x: 0, y: 0 };
    const space = zone?.space ?? record.space;
    const wasInRoom = isRoom(record.zone);
    if (!graph.hasSpace(space) || (wasInRoom && !zone)) return;
    const box = { ...boxAt(observer), ...translate(cornerFor(observer, record), shift) };
    const middle = centreOf(box);
    let to = middle;
    if (!zone && !hasAssignedPlayer) to = this.#placeOfStrandedPlayer(id) ?? middle;
    if (zone && wasInRoom) to = keptInRoom(zone, middle, graph.nearest(space, middle));
    observer.wasPutBack = true;
    observer.hasLostItsZone = !zone;
    streamer.observers.place(observer, space, centredOn(box, to));
  }
}

function centredOn(box: Box, point: Point): Box {
  return translate(box, offset(centreOf(box), point));
}

function recordOf(observer: Box & Place, zone: WorldZone | undefined): ObserverRecord {
  const { space, x, y, z, width, height, depth } = observer;
  const size = { width, height, depth };
  return { space, x, y, z, size, zone: zone && { key: zone.key, ...savedLayout(zone) } };
}

/** The window may have another size now, and it is the middle that says which room an observer is in. */
function cornerFor(observer: Box, record: ObserverRecord): Point {
  const { x, y, z, size = observer } = record;
  const inset = (saved = 0, present = 0) => (saved - present) / 2;
  const shift = {
    x: inset(size.width, observer.width),
    y: inset(size.height, observer.height),
    z: inset(size.depth, observer.depth),
  };
  return translate({ x, y, z }, shift);
}
