import { usageError } from '../../base/errors.ts';
import { centreOf, checkPosition } from '../../base/geometry.ts';
import { isPlayerId } from '../../base/player-id.ts';
import type { Entity } from '../../entities/entity.ts';
import { TrackedObserver } from '../../streaming/observer.ts';
import type { WorldEntity } from '../entities/world-entity.ts';
import type { Level } from '../levels/level.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { arrivalIn } from './arrival.ts';
import { Fades } from './fades.ts';
import type { Way } from './running-trip.ts';
import type { Fade, Observer, ObserverOptions, TravelOptions, Trip } from './trip.ts';

export type ObserverNeeds = Pick<
  Parts,
  | 'travels'
  | 'exits'
  | 'players'
  | 'levels'
  | 'zones'
  | 'graph'
  | 'streamer'
  | 'population'
  | 'ledger'
  | 'factory'
  | 'restorer'
  | 'state'
  | 'report'
  | 'wake'
>;

/** An observer that can travel, and take a player along. */
export class WorldObserver extends TrackedObserver implements Observer {
  readonly fade: Fade | undefined;
  readonly fades: Fades;
  /** An id, since a restore makes every entity anew. */
  playerId: string;
  /** Whether a save has said where it is. */
  wasPutBack = false;
  /** Whether that was in a zone which the world does not have. */
  hasLostItsZone = false;
  /** One that has never set out, such as a minimap, takes no part in levels. */
  isTraveller = false;
  /** The level that it last arrived in. */
  level: Level | undefined;
  readonly #prefab: string | undefined;
  readonly #parts: ObserverNeeds;
  /** As last found, since looking among a server's entities is most of what a player costs. */
  #player: WorldEntity | undefined;

  constructor(
    options: ObserverOptions & { readonly space: string },
    onChange: () => void,
    parts: ObserverNeeds,
  ) {
    super(options, onChange);
    this.#prefab = options.player;
    this.fade = options.fade;
    this.fades = new Fades(parts.wake, parts.report);
    this.playerId = options.player === undefined ? '' : parts.players.idFor(options.id);
    this.#parts = parts;
  }

  get player(): WorldEntity | undefined {
    if (!this.#player || this.#player.fate)
      this.#player = this.#parts.population.roster.byId.get(this.playerId);
    return this.#player;
  }

  set player(entity: Entity | undefined) {
    if (this.isDisposed) return;
    if (entity && entity.id === this.playerId && entity.outlivesZones) return;
    this.#givePlayerBack();
    this.playerId = entity?.id ?? '';
    this.#player = undefined;
    this.#parts.players.add(this);
    this.#parts.exits.watch(this);
    if (this.player?.outlivesZones !== false) return;
    this.#parts.factory.borrowed.add(this.playerId);
    this.#setPlayerOutlivesZones(true);
  }

  /** The prefab for a missing player. An entity that the game has assigned is not made anew. */
  get playerType(): string | undefined {
    return isPlayerId(this.playerId) ? this.#prefab : undefined;
  }

  get isWithdrawn(): boolean {
    return this.#parts.streamer.observers.isWithdrawn(this);
  }

  /** Unlike the zone that it is in, this is known while it is withdrawn. */
  get nearestZone(): WorldZone | undefined {
    return this.#parts.graph.nearest(this.space, centreOf(this));
  }

  /** Whether a restore has yet to bring the player into memory. */
  get isPlayerToCome(): boolean {
    return !this.player && this.#parts.ledger.find(this.playerId)?.record.outlivesZones === true;
  }

  /** Whether a first trip has yet to make the player. */
  get isPlayerUnborn(): boolean {
    return this.playerType !== undefined && !this.player && !this.#parts.ledger.find(this.playerId);
  }

  travel(zoneId?: string, options?: TravelOptions): Trip {
    if (zoneId !== undefined && typeof zoneId !== 'string')
      throw usageError('travel() takes a zone’s id, or undefined for the start of the game');
    return this.setOutFor(zoneId, options);
  }

  setOutFor(goal: string | Level | undefined, options: TravelOptions = {}): Trip {
    const { travels, streamer, restorer } = this.#parts;
    const { at, fade = this.fade, releaseFirst } = options;
    if (at) checkPosition(at.x, at.y, at.z);
    const isStart = !streamer.observers.zoneOf(this) || restorer.incoming !== undefined;
    const findAgain = () => this.#wayTo(goal, options);
    return travels.request(this, { ...findAgain(), fade, releaseFirst, isStart, findAgain });
  }

  /** With no fade, since the old state is already gone, and a fade may be waiting for the restore. */
  goOnFromSave(): Trip {
    const findAgain = () => this.#wayTo(undefined, {});
    return this.#parts.travels.request(this, { ...findAgain(), isStart: true, findAgain });
  }

  take(exit: Entity): ReturnType<Observer['take']> {
    return this.#parts.exits.take(this, exit);
  }

  override dispose(): void {
    if (!this.isDisposed) this.#parts.state.observers.keepPlaceOf(this);
    super.dispose();
    this.#givePlayerBack();
    this.#parts.exits.forget(this);
    this.#parts.levels.census.countObserver(this);
  }

  #wayTo(goal: string | Level | undefined, { entry, at }: TravelOptions): Way {
    const { zones, levels } = this.#parts;
    const saved = goal === undefined && this.#savedZone();
    if (saved) {
      return { key: 'its saved place', zone: saved, arrival: () => centreOf(this), staysPut: true };
    }
    const [first] = zones.ids();
    const id = typeof goal === 'string' ? goal : (levels.startOf(goal) ?? first ?? '');
    const place = at ? [at.x, at.y, at.z ?? []].flat().join(', ') : entry;
    const name = goal === undefined ? 'the start' : `"${id}"`;
    return {
      key: place === undefined ? name : `${name} at "${place}"`,
      zone: zones.get(id),
      arrival: (loaded) => at ?? arrivalIn(loaded, entry, this.player?.localBounds),
      staysPut: false,
    };
  }

  /**
   * The zone in which a save has put the observer back. Where that is gone, only one in its very
   * place will do, since a player outside every zone cannot play on.
   */
  #savedZone(): WorldZone | undefined {
    // A save from before the game began has the observer only where it happened to be.
    if (!this.wasPutBack || this.isPlayerUnborn) return undefined;
    const { graph } = this.#parts;
    return this.hasLostItsZone ? graph.ownerAt(this.space, centreOf(this)) : this.nearestZone;
  }

  /** An entity that outlives zones only as a player returns to its zone with its last observer. */
  #givePlayerBack(): void {
    const { factory, players } = this.#parts;
    players.delete(this);
    if (!factory.borrowed.has(this.playerId) || players.has(this.playerId)) return;
    factory.borrowed.delete(this.playerId);
    this.#setPlayerOutlivesZones(false);
  }

  #setPlayerOutlivesZones(outlivesZones: boolean): void {
    const { player } = this;
    if (!player) return;
    const { population } = this.#parts;
    player.outlivesZones = outlivesZones;
    // At once, since its zone may begin to unload before the next flush.
    if (outlivesZones) population.carry(player, player.zone, player);
    population.review(player);
  }
}
