import { badFile, usageError, ZonekitError } from '../base/errors.ts';
import { relativePath, resolvePath } from '../base/files.ts';
import { finish } from '../base/job.ts';
import { withRetries } from '../base/retry.ts';
import { hashOf, shuffled } from '../base/shuffle.ts';
import { unpackZone } from '../content/packed-zone.ts';
import type { Source, SourceReader } from '../content/source.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import { withFolderSlash } from '../sources/plans/listing.ts';
import { DOOR, DOWN, type PlanEntry, type PlanProps, UP } from '../sources/plans/plan-entry.ts';
import type { HomesOptions } from './api.ts';
import type { FloorRecord, HomeRecord } from './records.ts';

/** What differs between a browser and Node. */
export interface HomesPlatform {
  plans(location: string, options: Pick<HomesOptions, 'workerUrl'>): Source;
  resolve(location: string | URL): string;
}

/** Where a floor lies in its home. */
export interface FloorPosition {
  readonly home: HomeRecord;
  readonly index: number;
  readonly hasFloorAbove: boolean;
}

/** A floor to design. */
export interface FloorRequest extends FloorPosition {
  readonly plan: string | URL | undefined;
  readonly type: string | undefined;
}

/** Chooses floors' plans and templates. */
export class FloorDesigner {
  /** For the floors' zones. It shares one reader, and so one worker, with the choosing. */
  readonly source: Source = { open: () => this.#reader };
  readonly #reader: SourceReader;
  readonly #folder: string;
  readonly #platform: HomesPlatform;
  readonly #onWarning: (message: string) => void;
  readonly #warned = new Set<string>();
  readonly #lifetime = new AbortController();

  constructor(options: HomesOptions, platform: HomesPlatform) {
    const { plans = '_floor_plans', onWarning = console.warn, workerUrl } = options;
    this.#folder = withFolderSlash(platform.resolve(plans));
    this.#reader = platform.plans(this.#folder, { workerUrl }).open();
    this.#platform = platform;
    this.#onWarning = onWarning;
  }

  async design(request: FloorRequest, worldSeed: number): Promise<FloorRecord> {
    const { home, plan: given } = request;
    const id = `${home.name}/${home.built}`;
    const plan =
      given === undefined ? await this.#pick(request, hashOf(worldSeed, id)) : this.#pathOf(given);
    const entry = this.entryOf({ id, plan, templates: {}, width: 0, height: 0 }, worldSeed);
    const packed = await this.#ask((signal) => this.#reader.zone(entry, signal));
    const content = finish(unpackZone(packed, entry.file));
    this.inspect(request, plan, content);
    const { templates } = content.props as PlanProps;
    const { width, height } = content.bounds;
    return { id, plan, templates, width, height };
  }

  /** Warns of templates that were passed over, and of exits that a floor lacks where it lies. */
  inspect(position: FloorPosition, plan: string, { props, objects }: ZoneContent): void {
    const { warnings } = props as PlanProps;
    for (const warning of warnings) this.#warn(`A template is passed over. ${warning}`);
    for (const name of exitsNeededBy(position)) {
      if (objects.some((object) => object.type === 'Exit' && object.name === name)) continue;
      this.#warn(
        `${plan} is a floor of "${position.home.name}", and lacks an Exit named "${name}"`,
      );
    }
  }

  entryOf({ id, plan, templates, width, height }: FloorRecord, worldSeed: number): PlanEntry {
    const origin = { x: 0, y: 0 };
    const file = resolvePath(this.#folder, plan);
    const seed = hashOf(worldSeed, id);
    return { id, space: id, origin, bounds: { ...origin, width, height }, file, templates, seed };
  }

  checkRunning(): void {
    this.#lifetime.signal.throwIfAborted();
  }

  dispose(): void {
    this.#lifetime.abort(usageError('the world has been disposed'));
    this.#reader.dispose();
  }

  /** Each wish narrows the choice, unless no plan would be left. */
  async #pick(request: FloorRequest, seed: number): Promise<string> {
    const { home, index, type } = request;
    const entries: PlanEntry[] = await this.#ask((signal) => this.#reader.index(signal));
    for (const { fault } of entries) {
      if (fault) this.#warn(`A plan is passed over. ${new ZonekitError(fault).message}`);
    }
    const pathOf = ({ file }: PlanEntry) => relativePath(this.#folder, file);
    const having = (name: string) => (entry: PlanEntry) => entry.exits?.includes(name) === true;
    const wishes = [
      ...exitsNeededBy(request).map(having),
      (entry: PlanEntry) => having(DOOR)(entry) === (index === 0),
      (entry: PlanEntry) => home.floors.every(({ plan }) => plan !== pathOf(entry)),
    ];
    const fitting = entries.filter((entry) => !entry.fault && (!type || entry.type === type));
    if (fitting.length === 0) throw badFile(this.#folder, `no valid plan has the type "${type}"`);
    let left = shuffled(fitting, seed, pathOf);
    for (const wish of wishes) if (left.some(wish)) left = left.filter(wish);
    return left.map(pathOf)[0] ?? '';
  }

  #pathOf(plan: string | URL): string {
    const url = this.#platform.resolve(plan);
    if (new URL(url).origin === new URL(this.#folder).origin)
      return relativePath(this.#folder, url);
    throw usageError(`the plan ${url} must be on the same host as the folder of plans`);
  }

  #ask<Answer>(call: (signal: AbortSignal) => Promise<Answer>): Promise<Answer> {
    const { signal } = this.#lifetime;
    return withRetries(() => call(signal), signal);
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) this.#onWarning(message);
    this.#warned.add(message);
  }
}

function exitsNeededBy({ home, index, hasFloorAbove }: FloorPosition): string[] {
  const below = index > 0 ? [DOWN] : home.door ? [DOOR] : [];
  return hasFloorAbove ? [...below, UP] : below;
}
