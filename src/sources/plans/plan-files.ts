import { badFile, hasCode, ZonekitError } from '../../base/errors.ts';
import { resolvePath } from '../../base/files.ts';
import type { DecoderContext } from '../../content/decoder.ts';
import { validate } from '../../platform/validate.ts';
import { problemOf } from '../problem-of.ts';
import { readEachOnce } from '../read-once.ts';
import { parseCommentedJson } from '../text-grid/commented-json.ts';
import { readGrid } from '../text-grid/text-grid.ts';
import type { Filling } from './furnish.ts';
import { type Listing, listFolder, TEMPLATES } from './listing.ts';
import { hasSizeOf, type Plan, type Room, readPlan } from './plan.ts';
import { TemplateSchema } from './schema.ts';
import { readSquares } from './squares.ts';

interface Candidates {
  readonly byRoom: ReadonlyMap<Room, readonly Filling[]>;
  /** Why templates were passed over. */
  readonly faults: readonly ZonekitError[];
}

/** Reads plans and templates, each file once. */
export class PlanFiles {
  readonly listing: (folder: string) => Promise<Listing>;
  readonly #context: DecoderContext;
  readonly #json: (url: string) => Promise<unknown>;

  constructor(context: DecoderContext) {
    const { files, signal } = context;
    this.#context = context;
    this.listing = readEachOnce((folder) => listFolder(folder, files, signal));
    this.#json = readEachOnce(async (url) =>
      parseCommentedJson(await files.read(url, signal), url),
    );
  }

  async plan(url: string): Promise<Plan> {
    const plan = readPlan(await this.#json(url), url);
    const { tileset } = plan.file;
    if (tileset !== undefined) {
      const image = resolvePath(url, tileset);
      this.#context.notes?.reference({ url: image, holder: url, place: 'tileset', kind: 'image' });
    }
    return plan;
  }

  /**
   * The templates beside a plan that have the type and size of each room that needs one. One of
   * `chosen` that is listed has not gone, so a server that fails to find it must not change a choice.
   */
  async candidates(plan: Plan, chosen: readonly string[]): Promise<Candidates> {
    const empty = plan.rooms.filter(({ squares }) => !squares);
    const byRoom = new Map(empty.map((room): [Room, Filling[]] => [room, []]));
    if (empty.length === 0) return { byRoom, faults: [] };
    const folder = new URL('.', plan.url).href;
    const { templates: names } = await this.listing(folder);

    const offer = async (name: string) => {
      const url = resolvePath(folder + TEMPLATES, name);
      this.#context.notes?.reference({ url, holder: plan.url, kind: 'data' });
      const template = validate(TemplateSchema, await this.#json(url), url);
      // A ragged one has no size, and would pass unnoticed as meant for some other room.
      readGrid(template.grid, () => true, url, 'grid');
      const drawing = { grid: template.grid, legends: [template, plan.file], url, place: 'grid' };
      for (const [room, fillings] of byRoom) {
        if (room.type !== template.type || !hasSizeOf(room, template.grid)) continue;
        fillings.push({ name, squares: readSquares({ ...drawing, room: room.id }) });
      }
    };
    const faultOf = (name: string) =>
      offer(name).catch((error) => {
        if (chosen.includes(name) && hasCode(error, 'missing-file')) throw error;
        return asFault(error);
      });
    const outcomes = await Promise.all(names.map(faultOf));
    const faults = outcomes.filter((outcome) => outcome instanceof ZonekitError);
    for (const fault of faults) this.#context.notes?.problem(problemOf(fault, plan.url));
    for (const [room, fillings] of byRoom)
      if (fillings.length === 0) throw noTemplate(plan, room, faults);
    return { byRoom, faults };
  }
}

/** Returns what makes a file invalid. A failed download is thrown on: it must not change a choice. */
export function asFault(error: unknown): ZonekitError {
  const isOfTheFile =
    error instanceof ZonekitError &&
    !error.transient &&
    !['network', 'needs-bake'].includes(error.code);
  if (isOfTheFile) return error;
  throw error;
}

function noTemplate(plan: Plan, room: Room, faults: readonly ZonekitError[]): ZonekitError {
  const reason =
    `${TEMPLATES} has no valid "${room.type}" of ${room.width}x${room.height}; ` +
    `add one, or give the room a "grid"${faults.map(({ message }) => ` (${message})`).join('')}`;
  return badFile(plan.url, reason, `room "${room.id}"`);
}
