import RBush, { type BBox } from 'rbush';
import { toZonekitError, type ZonekitError } from '../base/errors.ts';
import { type Box, inflate, translate } from '../base/geometry.ts';
import { type Job, waitFor } from '../base/job.ts';
import { Scope } from '../base/scope.ts';
import { toBBox } from '../base/to-bbox.ts';
import { unpackZone } from '../content/packed-zone.ts';
import { addPage, cellsOf, chunksOfPage, type LayerChunk } from '../content/pages.ts';
import type { Page, ZoneContent } from '../content/zone-content.ts';
import { applyEdits } from '../saves/cell-edits.ts';
import { Priority } from '../streaming/priority.ts';
import type { Region } from '../streaming/region.ts';
import { holdPacked } from './hold-packed.ts';
import type { Parts } from './parts.ts';
import type { WorldZone } from './world-zone.ts';

/** In pages' widths from a sight. The gap keeps a walk along an edge from loading anything twice. */
const LOAD_WITHIN = 0.5;
const KEEP_WITHIN = 1;

export type PagerNeeds = Pick<
  Parts,
  'assets' | 'levels' | 'jobs' | 'retries' | 'streamer' | 'ledger' | 'report'
>;

interface Visit {
  readonly scope: Scope;
  status: 'loading' | 'loaded' | 'failed';
  error?: ZonekitError;
}

/** Keeps in memory the pages of one zone that observers are near, or all of a pinned zone's. */
export class Pager {
  readonly pageWidth: number;
  readonly #zone: WorldZone;
  readonly #content: ZoneContent;
  readonly #parts: PagerNeeds;
  readonly #tree = new RBush<BBox & { readonly page: Page }>();
  readonly #visits = new Map<Page, Visit>();
  /** For how many sights each page is near enough to load, and to keep. */
  readonly #wanted = new Map<Page, number>();
  readonly #kept = new Map<Page, number>();
  #hasFirstPages = false;

  constructor(zone: WorldZone, content: ZoneContent, scope: Scope, parts: PagerNeeds) {
    const { pages = [] } = content;
    this.#zone = zone;
    this.#content = content;
    this.#parts = parts;
    this.#tree.load(
      pages.map((page) => ({ ...toBBox(translate(page.bounds, zone.origin)), page })),
    );
    this.pageWidth = pages.reduce((widest, page) => Math.max(widest, page.bounds.width), 0);
    scope.defer(() => {
      for (const page of this.#visits.keys()) this.#drop(page);
    });
  }

  /** Part of the zone's own load, so that it is never attached with nothing underfoot. */
  *loadFirst(): Job {
    const visits = [...this.#toLoad].map((page) => this.#visit(page));
    for (const load of visits) yield* load;
    this.#hasFirstPages = true;
  }

  /** Counts a sight in, or out again. */
  count({ space, box }: Region, change: 1 | -1): void {
    if (space !== this.#zone.space) return;
    this.#tally(this.#wanted, inflate(box, LOAD_WITHIN * this.pageWidth), change);
    this.#tally(this.#kept, inflate(box, KEEP_WITHIN * this.pageWidth), change);
  }

  update(): void {
    if (!this.#hasFirstPages) return;
    const keepsAll = this.#isPinned;
    for (const page of this.#visits.keys()) {
      if (!keepsAll && !this.#kept.has(page)) this.#drop(page);
    }
    for (const page of this.#toLoad) if (!this.#visits.has(page)) this.#loadInBackground(page);
  }

  /** Has the next update ask again for the pages that failed. */
  retry(): void {
    for (const [page, { error }] of this.#visits) if (error) this.#drop(page);
  }

  covers(box: Box): boolean {
    return this.#tree.search(toBBox(box)).every(({ page }) => this.#statusOf(page) === 'loaded');
  }

  /** Whether a page under a box is still to come. One that has failed is not. */
  isAwaiting(box: Box): boolean {
    return this.#tree.search(toBBox(box)).some(({ page }) => this.#statusOf(page) === 'loading');
  }

  /** Why a page under a box has failed, if one has. */
  errorUnder(box: Box): ZonekitError | undefined {
    const found = this.#tree.search(toBBox(box));
    return found.flatMap(({ page }) => this.#visits.get(page)?.error ?? [])[0];
  }

  #statusOf(page: Page): Visit['status'] {
    return this.#visits.get(page)?.status ?? 'loading';
  }

  get #isPinned(): boolean {
    return this.#parts.streamer.demand.isPinnedByGame(this.#zone);
  }

  get #toLoad(): Iterable<Page> {
    return this.#isPinned ? (this.#content.pages ?? []) : this.#wanted.keys();
  }

  #tally(counts: Map<Page, number>, reach: Box, change: 1 | -1): void {
    for (const { page } of this.#tree.search(toBBox(reach))) {
      const count = (counts.get(page) ?? 0) + change;
      if (count === 0) counts.delete(page);
      else counts.set(page, count);
    }
  }

  #loadInBackground(page: Page): void {
    this.#visits.get(page)?.scope.dispose();
    this.#parts.retries.noteStart(page);
    const job = this.#reporting(page, this.#visit(page));
    const cancel = this.#parts.jobs.add(job, () => Priority.attach);
    this.#visits.get(page)?.scope.defer(cancel);
  }

  /** Starts the download at once, and returns the job that puts the page in. */
  #visit(page: Page): Job {
    const scope = new Scope(this.#zone.id, this.#parts.report);
    const visit: Visit = { scope, status: 'loading' };
    this.#visits.set(page, visit);
    return this.#putIn(page, visit, holdPacked(this.#zone, page.file, scope, this.#parts));
  }

  *#putIn(page: Page, visit: Visit, packed: Promise<ArrayBuffer>): Job {
    const cells = yield* unpackZone(yield* waitFor(packed), page.file);
    const places = chunksOfPage(this.#content, cells);
    const takeOut = addPage(this.#content, cells);
    visit.scope.defer(() => {
      takeOut();
      for (const place of places) this.#announce(place);
    });
    // The page's chunks have replaced any that edits had made, so those edits are made again.
    const chunks = cells.layers.flatMap(cellsOf).flatMap((grid) => [...grid.chunks]);
    const edits = this.#parts.ledger.cellsIn(this.#zone.key, this.#content, chunks);
    yield* applyEdits(this.#content, edits);
    for (const place of places) {
      this.#announce(place);
      yield;
    }
    visit.status = 'loaded';
  }

  /** Also while the zone loads, since a plugin that is half way through `prepare` has to hear it. */
  #announce(place: LayerChunk): void {
    this.#zone.resident?.group.self?.emit('paged', place);
  }

  /** A page that fails later leaves a gap, which is better than taking the zone from under the player. */
  *#reporting(page: Page, job: Job): Job {
    try {
      yield* job;
      this.#parts.retries.forget(page);
    } catch (thrown) {
      const error = toZonekitError(thrown, page.file);
      const visit = this.#visits.get(page);
      if (visit) Object.assign(visit, { status: 'failed', error });
      this.#parts.retries.noteFailure(page, error, () => this.#loadInBackground(page));
      this.#parts.report(error);
    }
  }

  #drop(page: Page): void {
    this.#visits.get(page)?.scope.dispose();
    this.#visits.delete(page);
    this.#parts.retries.forget(page);
  }
}
