import { type Box, translate } from '../../base/geometry.ts';
import type { Problem } from '../../content/decoder.ts';
import { decodedBytesOf } from '../../content/images.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';
import { locateWorld } from '../formats.ts';
import { type OnProgress, spaceOf, WorldFiles } from '../world-files.ts';
import { DoorMap } from './door-map.ts';
import { doorProblems } from './doors.ts';
import { type Finding, Findings, type ReportedProblem } from './findings.ts';
import { IdentityCheck } from './identities.ts';
import { namesInWrongCase, partsOf, switchesAsText } from './ignored-props.ts';
import { ImageCheck } from './images.ts';
import { ModelCheck } from './models.ts';
import { unreachableRooms } from './reachability.ts';
import { knownZones } from './sources-beside.ts';
import { checkSpelling } from './spelling.ts';
import { tilesOutside } from './tiles.ts';

export interface ZoneSummary {
  readonly id: string;
  readonly space: string;
  readonly bounds: Box;
  /** Placed tiles, hidden layers included. */
  readonly tiles: number;
  readonly entities: number;
  /** The memory of the packed zone, and of the decoded images that it needs. */
  readonly dataBytes: number;
  readonly imageBytes: number;
}

export interface Report {
  /** A zone that cannot be read has the bounds that the index gives it, and counts of 0. */
  readonly zones: readonly ZoneSummary[];
  readonly problems: readonly ReportedProblem[];
}

/** Finds every problem of a world at once. Whatever is wrong with its files, it does not throw. */
export function check(location: string | URL, onProgress?: OnProgress): Promise<Report> {
  return new WorldCheck(locateWorld(location)).run(onProgress);
}

class WorldCheck {
  readonly #findings: Findings;
  readonly #world: WorldFiles;
  readonly #images: ImageCheck;
  readonly #models: ModelCheck;
  readonly #doors = new DoorMap();

  constructor(url: string) {
    this.#findings = new Findings(url);
    this.#world = new WorldFiles(url, this.#findings);
    this.#images = new ImageCheck(this.#world, this.#findings);
    this.#models = new ModelCheck(this.#world, this.#findings, this.#images);
  }

  async run(onProgress: OnProgress | undefined): Promise<Report> {
    const entries = await this.#index();
    const identities = new IdentityCheck(entries, this.#world.url, this.#findings);
    const zones: ZoneSummary[] = [];
    for (const entry of entries) {
      onProgress?.(zones.length, entries.length);
      zones.push(await this.#checkZone(entry, identities));
      await this.#models.checkStandIn(entry);
    }
    identities.checkReferences();
    await this.#checkDoors(entries);
    await this.#images.checkReferences();
    await checkSpelling(this.#findings);
    return { zones, problems: this.#findings.report() };
  }

  async #index(): Promise<ZoneEntry[]> {
    const file = this.#world.url;
    try {
      const entries = await this.#world.index();
      if (entries.length > 0) return entries;
      const reason = 'the world has no zones; add a map to it';
      this.#findings.problem({ severity: 'error', code: 'no-zones', file, reason });
    } catch (error) {
      this.#findings.failure(error, file);
    }
    return [];
  }

  async #checkZone(entry: ZoneEntry, identities: IdentityCheck): Promise<ZoneSummary> {
    const { id, file, origin } = entry;
    const named = { id, space: spaceOf(entry) };
    const zone = await this.#world
      .zone(entry)
      .catch((error) => this.#findings.failure(error, file));
    if (!zone)
      return { ...named, bounds: entry.bounds, tiles: 0, entities: 0, dataBytes: 0, imageBytes: 0 };

    const { content } = zone;
    const bounds = translate(content.bounds, origin);
    identities.add(entry, content);
    this.#doors.add(entry, content);
    const sizes = await this.#images.sizesOf(content.images);
    const outside = tilesOutside(content, (image) => sizes.get(image));
    this.#noteAll(outside, entry, { severity: 'error', code: 'unknown-tile' });
    const parts = [...partsOf(content)];
    this.#noteAll(switchesAsText(parts), entry, { severity: 'warning', code: 'not-a-bool' });
    this.#noteAll(namesInWrongCase(parts), entry, { severity: 'warning', code: 'wrong-case' });
    let imageBytes = await this.#models.imageBytesOf(content.model, file);
    for (const size of sizes.values()) imageBytes += decodedBytesOf(size);
    const counts = { tiles: countTiles(content), entities: content.objects.length };
    return { ...named, bounds, ...counts, dataBytes: zone.bytes, imageBytes };
  }

  #noteAll(
    findings: Iterable<Finding>,
    { id, file }: ZoneEntry,
    kind: Pick<Problem, 'severity' | 'code'>,
  ): void {
    for (const { place, reason } of findings) {
      // One file may hold many zones, so the place names this one.
      this.#findings.problem({ ...kind, file, place: `zone "${id}", ${place}`, reason });
    }
  }

  async #checkDoors(entries: readonly ZoneEntry[]): Promise<void> {
    const ids = entries.map(({ id }) => id);
    const known = await knownZones(this.#world.url, ids, this.#doors);
    for (const problem of doorProblems(this.#doors, known)) this.#findings.problem(problem);
    // A zone that could not be read may hold the only door to any other.
    if (!ids.every((id) => this.#doors.zones.has(id))) return;
    for (const problem of unreachableRooms(this.#doors, known)) this.#findings.problem(problem);
  }
}

function countTiles({ layers }: ZoneContent): number {
  const planes = layers.flatMap((layer) => (layer.kind === 'tiles' ? layer.planes : []));
  return planes.reduce((sum, plane) => sum + plane.count(), 0);
}
