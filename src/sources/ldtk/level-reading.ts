import { resolvePath } from '../../base/files.ts';
import type { Size } from '../../base/geometry.ts';
import type { FileReference, Notes, Problem } from '../../content/decoder.ts';
import { LIMITS, tooLarge } from '../../content/limits.ts';
import type { Tileset } from '../../content/tileset.ts';
import type { ZoneObject } from '../../content/zone-object.ts';
import { EdgeTiles } from './edge-tiles.ts';
import type { ListedLevel } from './layout.ts';
import type { LayerInstance } from './level-schema.ts';
import type { Project } from './project.ts';
import type { LayerDef } from './project-schema.ts';

const ALLOWANCES = { cells: LIMITS.mapCells, 'pieces of entity tiles': 250_000 };

export interface LevelSource {
  readonly project: Project;
  readonly level: ListedLevel;
  readonly notes: Notes | undefined;
}

export interface LayerSource {
  readonly instance: LayerInstance;
  readonly def: LayerDef;
  /** Among the zone's layers. */
  readonly index: number;
  /** The editor shows what lies between the level's corner and this. */
  readonly size: Size;
  readonly reading: LevelReading;
  readonly place: string;
}

/** What the parts of one level share while it is decoded. */
export class LevelReading {
  readonly project: Project;
  readonly file: string;
  readonly uid: number;
  readonly size: Size;
  readonly tilesets: Tileset[] = [];
  readonly edgeTiles = new EdgeTiles(this.tilesets);
  readonly objects: ZoneObject[] = [];
  /** How often each id was made up for an entity that has none. */
  readonly derivedIds = new Map<string, number>();
  readonly #notes: Notes | undefined;
  readonly #left = { ...ALLOWANCES };

  constructor({ project, level, notes }: LevelSource, uid: number, size: Size) {
    this.project = project;
    this.file = level.file;
    this.uid = uid;
    this.size = size;
    this.#notes = notes;
  }

  /** A zone holds only the tilesets that its layers use. */
  indexOfTileset(tileset: Tileset): number {
    if (!this.tilesets.includes(tileset)) this.tilesets.push(tileset);
    return this.tilesets.indexOf(tileset);
  }

  /** Call it before taking the memory. */
  spend(what: keyof typeof ALLOWANCES, count: number, place: string): void {
    this.#left[what] -= count;
    if (this.#left[what] >= 0) return;
    const limit = `${ALLOWANCES[what].toLocaleString('en')} a level`;
    throw tooLarge(this.file, `the number of ${what}`, limit, place);
  }

  /** The URL of a path, which starts at the project's folder also in a separate level file. */
  referTo(path: string, kind: FileReference['kind'], place: string): string {
    const url = resolvePath(this.project.url, path);
    this.#notes?.reference({ url, holder: this.file, place, kind });
    return url;
  }

  note(problem: Omit<Problem, 'file'>): void {
    this.#notes?.problem({ ...problem, file: this.file });
  }
}
