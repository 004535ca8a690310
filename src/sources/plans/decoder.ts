import { badFile, type ZonekitError } from '../../base/errors.ts';
import { fileNameOf, resolvePath } from '../../base/files.ts';
import type { CreateDecoder, Notes } from '../../content/decoder.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import { readEachOnce } from '../read-once.ts';
import { contentOf } from './content.ts';
import { furnish } from './furnish.ts';
import { PLAN_EXTENSION, withFolderSlash } from './listing.ts';
import { DOWN, faultsAmong, type PlanEntry, UP } from './plan-entry.ts';
import { asFault, PlanFiles } from './plan-files.ts';

const ORIGIN = { x: 0, y: 0 };

/** Its index is one plan, or a folder's with the invalid ones last. A zone may be of any plan file. */
export const plansDecoder: CreateDecoder = (context) => {
  const url = withFolderSlash(context.url);
  const planFiles = new PlanFiles(context);

  async function zone(entry: PlanEntry): Promise<ZoneContent> {
    const plan = await planFiles.plan(entry.file);
    const chosen = Object.values(entry.templates ?? {});
    const { byRoom, faults } = await planFiles.candidates(plan, chosen);
    const { layout, choices } = furnish(plan, byRoom, entry);
    const warnings = faults.map(({ message }) => message);
    const templates = Object.fromEntries(choices);
    return contentOf(layout, entry.id, { plan: fileNameOf(entry.file), templates, warnings });
  }

  // Homes ask for the index for each floor that they design.
  const measure = readEachOnce(async (file) => {
    const { bounds, type, objects, wallsHash } = await zone(entryOf(file));
    const exits = objects.filter(({ type }) => type === 'Exit').map(({ name }) => name);
    return { bounds, type, exits, wallsHash };
  });

  async function measured(entry: PlanEntry): Promise<PlanEntry> {
    return { ...entry, ...(await measure(entry.file)) };
  }

  async function indexOfFolder(): Promise<PlanEntry[]> {
    const { plans: names } = await planFiles.listing(url);
    const read = (name: string): Promise<PlanEntry> => {
      const entry = entryOf(resolvePath(url, name));
      const own = { ...entry, space: entry.id };
      return measured(own).catch((error) => ({ ...own, fault: asFault(error).toJSON() }));
    };
    const entries = await Promise.all(names.map(read));
    const valid = entries.filter(({ fault }) => !fault);
    if (valid.length === 0) throw noValidPlan(entries, context.url);
    noteUnpairedStairs(valid, context.notes);
    return [...valid, ...entries.filter(({ fault }) => fault)];
  }

  const isFolder = new URL(url).pathname.endsWith('/');
  const indexOfPlan = async () => [await measured(entryOf(url))];
  return { index: isFolder ? indexOfFolder : indexOfPlan, zone };
};

function entryOf(file: string): PlanEntry {
  const id = fileNameOf(file).replace(PLAN_EXTENSION, '');
  return { id, space: '', origin: ORIGIN, bounds: { ...ORIGIN, width: 1, height: 1 }, file };
}

function noValidPlan(entries: readonly PlanEntry[], folder: string): ZonekitError {
  if (entries.length === 0)
    return badFile(folder, 'the folder has no floor plan; add a .json file');
  const faults = faultsAmong(entries).map((fault, index) => `(${index + 1}) ${fault}`);
  return badFile(folder, `the folder has no valid floor plan. ${faults.join('. ')}`);
}

function noteUnpairedStairs(entries: readonly PlanEntry[], notes: Notes | undefined): void {
  const having = (name: string) => entries.find(({ exits }) => exits?.includes(name));
  const [up, down] = [having(UP), having(DOWN)];
  const lone = up ?? down;
  if (!lone || (up && down)) return;
  const reason = `no plan has an Exit named "${up ? DOWN : UP}" for its stairs to lead to; add one`;
  notes?.problem({ severity: 'warning', code: 'unpaired-door', file: lone.file, reason });
}
