import { badFile, hasCode, usageError } from '../base/errors.ts';
import { type OnDownload, relativePath, resolvePath } from '../base/files.ts';
import { finish } from '../base/job.ts';
import { withRetries } from '../base/retry.ts';
import { hashOf } from '../base/shuffle.ts';
import { unpackZone } from '../content/packed-zone.ts';
import type { Source, SourceReader } from '../content/source.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import { withFolderSlash } from '../sources/plans/listing.ts';
import { faultsAmong, type PlanEntry, type PlanProps } from '../sources/plans/plan-entry.ts';
import type { HomesOptions } from './api.ts';
import { exitsNeededBy, type FloorPosition, type ListedPlan, pickPlan } from './pick-plan.ts';
import type { FloorRecord } from './records.ts';

/** What differs between a browser and Node. */
export interface HomesPlatform {
  plans(location: string, options: Pick<HomesOptions, 'workerUrl'>): Source;
  resolve(location: string | URL): string;
}

/** A floor to design. */
interface FloorRequest extends FloorPosition {
  readonly plan: string | URL | undefined;
  readonly type: string | undefined;
}

/** Chooses floors' plans and templates. */
export class FloorDesigner {
  /** It reads the floors' zones too, so that one worker does both. */
  readonly reader: SourceReader;
  readonly #folder: string;
  readonly #platform: HomesPlatform;
  readonly #onWarning: (message: string) => void;
  readonly #report: (error: unknown) => void;
  readonly #warned = new Set<string>();
  readonly #lifetime = new AbortController();

  constructor(options: HomesOptions, platform: HomesPlatform, report: (error: unknown) => void) {
    const { plans = '_floor_plans', onWarning = console.warn, workerUrl } = options;
    this.#folder = withFolderSlash(platform.resolve(plans));
    this.reader = platform.plans(this.#folder, { workerUrl }).open();
    this.#platform = platform;
    this.#onWarning = onWarning;
    this.#report = report;
  }

  async design(request: FloorRequest, worldSeed: number): Promise<FloorRecord> {
    const { home, plan: given } = request;
    const id = `${home.name}/${home.built}`;
    const plan =
      given === undefined ? await this.#pick(request, hashOf(worldSeed, id)) : this.#pathOf(given);
    const entry = this.entryOf({ id, plan, templates: {}, width: 0, height: 0 }, worldSeed);
    const packed = await this.#ask((signal) => this.reader.zone(entry, signal));
    const content = finish(unpackZone(packed, entry.file));
    this.inspect(request, plan, content);
    const { templates } = content.props as PlanProps;
    const { width, height } = content.bounds;
    return { id, plan, type: content.type, templates, width, height, wallsHash: content.wallsHash };
  }

  /** A floor's packed zone. One whose plan has been taken out of the folder gets another. */
  async read(
    floor: FloorRecord,
    position: FloorPosition,
    worldSeed: number,
    signal: AbortSignal,
    onDownload?: OnDownload,
  ): Promise<ArrayBuffer> {
    const readAs = (plan: string) =>
      this.reader.zone(this.entryOf({ ...floor, plan }, worldSeed), signal, onDownload);
    try {
      return await readAs(floor.plan);
    } catch (error) {
      if (!hasCode(error, 'missing-file')) throw error;
      const plan = await this.#replacementFor(floor, position, hashOf(worldSeed, floor.id));
      if (plan === undefined) throw error;
      this.#warn(`${floor.plan} is gone, so the floor "${floor.id}" becomes ${plan}`);
      return readAs(plan);
    }
  }

  /** Warns of templates that were passed over, and of exits that a floor lacks where it lies. */
  inspect(position: FloorPosition, plan: string, { props, objects }: ZoneContent): void {
    const { warnings } = props as PlanProps;
    for (const warning of warnings) this.#warn(`A template is passed over. ${warning}`);
    for (const name of exitsNeededBy(position)) {
      if (objects.some((object) => object.type === 'Exit' && object.name === name)) continue;
      const floor = `${plan} is a floor of "${position.home.name}"`;
      this.#warn(`${floor}, and lacks an Exit named "${name}"`);
    }
  }

  entryOf(floor: FloorRecord, worldSeed: number): PlanEntry {
    const { id, plan, templates, width, height, wallsHash } = floor;
    const origin = { x: 0, y: 0 };
    const file = resolvePath(this.#folder, plan);
    const seed = hashOf(worldSeed, id);
    const bounds = { ...origin, width, height };
    return { id, space: id, origin, bounds, file, templates, seed, wallsHash };
  }

  checkRunning(): void {
    this.#lifetime.signal.throwIfAborted();
  }

  dispose(): void {
    this.#lifetime.abort(usageError('the world has been disposed'));
    this.reader.dispose();
  }

  /** The folder's plans. Those that are invalid are warned of. */
  async #listPlans(): Promise<ListedPlan[]> {
    const entries: PlanEntry[] = await this.#ask((signal) => this.reader.index(signal));
    for (const fault of faultsAmong(entries)) this.#warn(`A plan is passed over. ${fault}`);
    return entries.map((entry) => ({ ...entry, path: relativePath(this.#folder, entry.file) }));
  }

  async #pick(request: FloorRequest, seed: number): Promise<string> {
    const picked = pickPlan(await this.#listPlans(), request, request.type, seed);
    if (picked === undefined)
      throw badFile(this.#folder, `no valid plan has the type "${request.type}"`);
    return picked;
  }

  /** A plan that the folder still lists, or that lies outside it, may be missing only for a moment. */
  async #replacementFor(floor: FloorRecord, position: FloorPosition, seed: number) {
    if (floor.plan.includes('/')) return undefined;
    const plans = await this.#listPlans();
    if (plans.some(({ path }) => path === floor.plan)) return undefined;
    const pick = (type: string | undefined) => pickPlan(plans, position, type, seed);
    return pick(floor.type) ?? pick(undefined);
  }

  #pathOf(plan: string | URL): string {
    const url = this.#platform.resolve(plan);
    if (new URL(url).origin === new URL(this.#folder).origin)
      return relativePath(this.#folder, url);
    throw usageError(`the plan ${url} must be on the same host as the folder of plans`);
  }

  #ask<Answer>(call: (signal: AbortSignal) => Promise<Answer>): Promise<Answer> {
    const { signal } = this.#lifetime;
    // A read that is cut short by the world's end has only its own word for that.
    return withRetries(() => call(signal), signal).finally(() => this.checkRunning());
  }

  #warn(message: string): void {
    if (this.#warned.has(message)) return;
    this.#warned.add(message);
    try {
      this.#onWarning(message);
    } catch (error) {
      // The change that it warns of may have been made already.
      this.#report(error);
    }
  }
}
