// The ground and all that is unchanged are left out of a save, and read from the zones again.
import * as v from 'valibot';
import { amountsSchema } from '../amounts.ts';
import { REASONS, STATES } from '../components.ts';
import { MOST_RANGE } from '../settings.ts';
import type { Inbox } from './inbox.ts';
import * as record from './records.ts';
import { SimulatedGatherer } from './simulated-gatherer.ts';
import type { Site } from './site.ts';
import type { State } from './state.ts';
import type { Thing } from './thing.ts';

const { id, number, pointFields, spotFields } = record;
const matrix = { a: number, b: number, c: number, d: number, tx: number, ty: number };
const stateFields = { state: v.picklist(STATES), reason: v.nullable(v.picklist(REASONS)) };

const savedThing = v.object({
  ...record.thingFields,
  whole: amountsSchema,
  dueMs: v.optional(number),
  isGone: v.optional(v.boolean()),
  spot: v.optional(v.object(spotFields)),
  zone: v.optional(id),
  /** Only where the game has since moved or destroyed it, so that its zone no longer says. */
  place: v.optional(record.place),
});

const savedGatherer = v.object({
  spec: record.gathererSpec,
  /** Where they differ from the spec's. */
  settings: v.optional(record.settings),
  leg: v.optional(v.pipe(v.array(v.object({ ...pointFields, timeMs: number })), v.nonEmpty())),
  ...stateFields,
  order: v.optional(record.order),
  targets: v.array(id),
  baseId: v.optional(id),
  site: v.optional(number),
  readyMs: number,
  dueMs: v.optional(number),
  isStarting: v.boolean(),
});

const savedSite = v.object({
  ...spotFields,
  range: v.pipe(number, v.minValue(1), v.maxValue(MOST_RANGE)),
  lattice: v.object({ ...matrix, cellsPerTile: v.picklist([1, 2, 3]) }),
  fingerprint: v.optional(number),
});

const savedZone = v.object({
  ...record.zoneFields,
  key: v.optional(id),
  origin: v.object(pointFields),
  /** Its bounds as the index gave them. */
  stated: v.optional(record.zoneFields.bounds),
});

const noticeOf = <Name extends string, Fields extends v.ObjectEntries>(
  name: Name,
  fields: Fields,
) => v.object({ name: v.literal(name), event: v.object({ timeMs: number, ...fields }) });

const savedNotice = v.variant('name', [
  noticeOf('harvested', { gatherer: id, node: id, kind: v.string(), amount: number }),
  noticeOf('depleted', { node: id }),
  noticeOf('regrown', { node: id }),
  noticeOf('deposited', { gatherer: id, base: id, amounts: amountsSchema, stock: amountsSchema }),
  noticeOf('stateChanged', { gatherer: id, ...stateFields }),
]);

const savedState = v.object({
  version: v.literal(1),
  timeMs: number,
  nowMs: number,
  things: v.array(savedThing),
  sites: v.array(savedSite),
  gatherers: v.array(savedGatherer),
  kept: v.optional(v.array(record.keptGatherer)),
  inbox: v.array(v.object({ timeMs: number, input: record.input })),
  zones: v.array(savedZone),
  /** Only in a save that a listener took: the events of the same step that had yet to be told. */
  notices: v.optional(v.array(savedNotice)),
});

export type Saved = v.InferOutput<typeof savedState>;
export type SavedZone = v.InferOutput<typeof savedZone>;

export function save(state: State, zones: SavedZone[]) {
  const { timeMs, nowMs, land, gatherers, kept, inbox, notices } = state;
  const sites = new Map<Site, number>();
  for (const { site } of gatherers.values())
    if (site && !sites.has(site)) sites.set(site, sites.size);
  const isWorthSaving = (thing: Thing) =>
    thing.isChanged || thing.role === 'base' || thing.crew.size > 0 || inbox.concerns(thing.id);
  const things = [...land.things.values()].filter(isWorthSaving);
  return {
    version: 1,
    timeMs,
    nowMs,
    things: things.map((thing) => saveThing(thing, inbox)),
    gatherers: [...gatherers.values()].map((gatherer) => saveGatherer(gatherer, sites)),
    sites: [...sites.keys()].map((site) => ({
      ...site.spec,
      fingerprint: land.lastFingerprintOf(site),
    })),
    kept: kept.size > 0 ? [...kept.values()] : undefined,
    inbox: inbox.all,
    zones,
    notices: notices.length > 0 ? [...notices] : undefined,
  };
}

function saveThing(thing: Thing, inbox: Inbox) {
  return {
    ...thing.spec,
    whole: thing.whole,
    dueMs: finite(thing.dueMs),
    isGone: thing.isGone || undefined,
    spot: thing.role === 'base' ? thing.spot : undefined,
    zone: thing.zone,
    place: inbox.concerns(thing.id) ? thing.place : undefined,
  };
}

function saveGatherer(gatherer: SimulatedGatherer, sites: ReadonlyMap<Site, number>) {
  const { spec, at, space, cargo, settings, leg, state, reason, order, baseId } = gatherer;
  return {
    spec: { ...spec, ...at, space, cargo },
    settings: settings === spec.settings ? undefined : settings,
    leg,
    state,
    reason,
    order,
    baseId,
    targets: gatherer.targets.map((thing) => thing.id),
    site: gatherer.site && sites.get(gatherer.site),
    readyMs: gatherer.readyMs,
    dueMs: finite(gatherer.dueMs),
    isStarting: gatherer.isStarting,
  };
}

/** Throws for a save that is damaged. */
export function readSaved(value: unknown): Saved {
  const result = v.safeParse(savedState, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}`);
}

/** Those that have yet to start too. */
export function gatherersIn({ gatherers, inbox }: Saved) {
  const starts = inbox.flatMap(({ input }) => (input.kind === 'start' ? input : []));
  return [...gatherers.map(({ spec }) => spec), ...starts];
}

/** Fills a new state. */
export function restore(saved: Saved, state: State): void {
  const { land, agenda } = state;
  state.timeMs = saved.timeMs;
  state.nowMs = saved.nowMs;
  state.notices.push(...(saved.notices ?? []));
  for (const kept of saved.kept ?? []) state.kept.set(kept.id, kept);
  for (const { timeMs, input } of saved.inbox) state.inbox.add(timeMs, input);
  for (const { dueMs = Infinity, place, zone, ...fields } of saved.things) {
    const thing = Object.assign(land.add(fields, zone), fields);
    thing.isChanged = true;
    land.put(thing, place);
    agenda.set(thing, dueMs);
  }
  for (const { spec, settings, targets, site, dueMs = Infinity, ...fields } of saved.gatherers) {
    const gatherer = Object.assign(new SimulatedGatherer(spec), fields);
    if (settings) gatherer.setSettings(settings);
    gatherer.aimAt(land.thingsWithIds(targets));
    const siteSpec = saved.sites[site ?? -1];
    land.assign(gatherer, siteSpec);
    if (gatherer.site) gatherer.site.formerFingerprint = siteSpec?.fingerprint;
    state.addGatherer(gatherer, dueMs);
  }
  // They have no site to tell them that a base has been drawn since.
  state.wakeTheBaseless();
}

function finite(ms: number): number | undefined {
  return ms === Infinity ? undefined : ms;
}
