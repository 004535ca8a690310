import { type Box, contains, inflate } from '../base/geometry.ts';
import type { Job } from '../base/job.ts';
import type { Scope } from '../base/scope.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { Region } from '../streaming/region.ts';
import { Pager, type PagerNeeds } from './pager.ts';
import type { Parts } from './parts.ts';
import type { WorldZone } from './world-zone.ts';

/** In pages' widths: how far an observer moves before the pages around it are looked up again. */
const SLACK = 1 / 8;

type Needs = PagerNeeds & Pick<Parts, 'travels'>;

interface Sight extends Region {
  seenAt: number;
}

/** Tells the pager of each zone in pages where observers are. A small move costs no search. */
export class Pagers {
  readonly #parts: Needs;
  readonly #byZone = new Map<WorldZone, Pager>();
  /** A box around each observer, and around each place where a trip is about to put one. */
  readonly #sights = new Map<Box, Sight>();
  #slack = Infinity;
  #looks = 0;

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  of(zone: WorldZone): Pager | undefined {
    return this.#byZone.get(zone);
  }

  /** Loads the pages that are needed now, and follows the observers until `scope` ends. */
  *start(zone: WorldZone, content: ZoneContent, scope: Scope): Job {
    const pager = new Pager(zone, content, scope, this.#parts);
    this.#slack = Math.min(this.#slack, SLACK * pager.pageWidth);
    for (const sight of this.#sights.values()) pager.count(sight, 1);
    this.#byZone.set(zone, pager);
    scope.defer(() => {
      this.#byZone.delete(zone);
      if (this.#byZone.size === 0) this.#sights.clear();
    });
    this.#look();
    yield* pager.loadFirst();
  }

  update(): void {
    if (this.#byZone.size === 0) return;
    this.#look();
    for (const pager of this.#byZone.values()) pager.update();
  }

  #look(): void {
    const { streamer, travels } = this.#parts;
    this.#looks++;
    for (const observer of streamer.observers) {
      if (!observer.isWithdrawn) this.#follow(observer, observer.space);
    }
    for (const { box, zone } of travels.landings) this.#follow(box, zone.space);
    for (const [box, sight] of this.#sights) {
      if (sight.seenAt === this.#looks) continue;
      this.#count(sight, -1);
      this.#sights.delete(box);
    }
  }

  #follow(box: Box, space: string): void {
    const known = this.#sights.get(box);
    if (known?.space === space && this.#fits(known, box)) {
      known.seenAt = this.#looks;
      return;
    }
    const sight = { space, box: inflate(box, this.#slack), seenAt: this.#looks };
    this.#sights.set(box, sight);
    this.#count(sight, 1);
    if (known) this.#count(known, -1);
  }

  /** A sight has two slacks to spare. With twice that, its observer has shrunk, and far pages would stay. */
  #fits(sight: Sight, box: Box): boolean {
    const spare = Math.max(sight.box.width - box.width, sight.box.height - box.height);
    return contains(sight.box, box) && spare <= 4 * this.#slack;
  }

  #count(sight: Sight, change: 1 | -1): void {
    for (const pager of this.#byZone.values()) pager.count(sight, change);
  }
}
