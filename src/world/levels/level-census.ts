import { SetsByKey } from '../../base/sets-by-key.ts';
import { TwoWayIndex } from '../../base/two-way-index.ts';
import type { Parts } from '../parts.ts';
import type { WorldObserver } from '../travel/world-observer.ts';
import type { WorldZone } from '../world-zone.ts';
import type { Level } from './level.ts';
import type { LevelList } from './level-list.ts';

type Needs = Pick<Parts, 'streamer'>;

/** Who is in each level, and which of its zones are attached. It is kept up by changes. */
export class LevelCensus {
  readonly #list: LevelList;
  readonly #parts: Needs;
  readonly #travellers = new TwoWayIndex<WorldObserver>();
  readonly #attached = new SetsByKey<WorldZone>();

  constructor(list: LevelList, parts: Needs) {
    this.#list = list;
    this.#parts = parts;
  }

  hasTravellers(level: Level): boolean {
    return this.#travellers.has(level.name);
  }

  attachedIn(level: Level): ReadonlySet<WorldZone> {
    return this.#attached.get(level.name);
  }

  /** Call it when a zone has attached or detached. */
  countZone(zone: WorldZone): void {
    const level = this.#list.levelOf(zone);
    if (!level) return;
    if (zone.state === 'attached') this.#attached.add(level.name, zone);
    else this.#attached.delete(level.name, zone);
  }

  /** Call it when an observer has set out, is in other zones, or has been disposed of. */
  countObserver(observer: WorldObserver): void {
    if (!observer.isTraveller || this.#list.all.length === 0) return;
    this.#travellers.delete(observer);
    const { observers } = this.#parts.streamer;
    const zone = observers.zoneOf(observer);
    if (!zone || observer.isDisposed) return;
    const here = this.#list.levelOf(zone);
    const isItsOwn = (other: WorldZone) => this.#list.levelOf(other) === observer.level;
    // From a zone in no level, or from a border, it can walk back into its own.
    const keepsItsOwn = !here || observers.zonesOf(observer).some(isItsOwn);
    if (here) this.#travellers.add(here.name, observer);
    if (keepsItsOwn && observer.level) this.#travellers.add(observer.level.name, observer);
  }
}
