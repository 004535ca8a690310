import { type Area, translateArea } from '../base/area.ts';
import { usageError } from '../base/errors.ts';
import { finish, type Job } from '../base/job.ts';
import { CHUNK_SHIFT } from '../content/cells.ts';
import { type TileLayer, tileLayerNamed } from '../content/layer.ts';
import { chunksOfLayer, type LayerChunk } from '../content/pages.ts';
import { contoursOfObject, piecesOf } from '../content/solid-pieces.ts';
import { LayerShapes } from '../content/solid-shapes.ts';
import type { Entity } from '../entities/entity.ts';
import type { CellEdit } from '../saves/snapshot.ts';
import type { Zone } from './zone.ts';

export interface Solids {
  /** Makes anew the chunks that `setTile` and `setValue` have changed. Call it before each step. */
  update(): void;
}

/** Takes one shape into an engine, and returns what takes it out again. */
type AddShape = (shape: Area) => () => void;

/**
 * Gives `add` the merged shapes of a zone's solid cells, in world coordinates, and keeps them in
 * step with pages and edits until the zone unloads. It is a job for a plugin's `prepare`.
 */
export function* followSolids(zone: Zone, add: AddShape): Job<Solids> {
  const { content, scope, origin } = zone;
  if (!content) throw usageError(`zone "${zone.id}" is not loaded`);
  const layers = content.layers.filter((layer) => layer.kind === 'tiles');
  const makers = new Map(layers.map((layer) => [layer, new LayerShapes(layer, content.tilesets)]));
  /** For each chunk, what removes each of its shapes, by the shape's JSON. */
  const built = new Map<string, Map<string, () => void>>();
  const edited = new Map<string, LayerChunk>();
  const keyOf = ({ layer, column, row }: LayerChunk) => `${layers.indexOf(layer)} ${column} ${row}`;

  // Shapes that stay are left alone, so that a body does not lose the ground that it stands on.
  function* build(chunk: LayerChunk): Job {
    const shapes = makers.get(chunk.layer)?.of(chunk) ?? [];
    const wanted = new Map(shapes.map((shape) => [JSON.stringify(shape), shape]));
    const present = built.get(keyOf(chunk)) ?? new Map<string, () => void>();
    built.set(keyOf(chunk), present);
    for (const [name, remove] of present) {
      if (wanted.has(name)) continue;
      present.delete(name);
      remove();
    }
    for (const [name, shape] of wanted) {
      yield;
      // A page has come or gone meanwhile, and the chunk was made anew.
      if (built.get(keyOf(chunk)) !== present) return;
      if (!present.has(name)) present.set(name, add(translateArea(shape, origin)));
    }
    if (present.size === 0) built.delete(keyOf(chunk));
  }

  function rebuild(chunk: LayerChunk): void {
    built.set(keyOf(chunk), new Map(built.get(keyOf(chunk))));
    finish(build(chunk));
  }

  const stopPages = zone.on('paged', rebuild);
  const stopEdits = zone.on('edited', ({ layer: name, column, row }: CellEdit) => {
    const layer = tileLayerNamed(content.layers, name) as TileLayer;
    const chunk = { layer, column: column >> CHUNK_SHIFT, row: row >> CHUNK_SHIFT };
    edited.set(keyOf(chunk), chunk);
  });
  scope.deferJob(function* () {
    stopPages();
    stopEdits();
    edited.clear();
    for (const remove of [...built.values()].flatMap((present) => [...present.values()])) {
      remove();
      yield;
    }
  });
  for (const layer of layers) {
    for (const chunk of chunksOfLayer(layer)) {
      yield* build(chunk);
      yield;
    }
  }
  return {
    update() {
      // Arcade calls it for each body, and clearing even an empty map allocates.
      if (edited.size === 0) return;
      for (const chunk of edited.values()) rebuild(chunk);
      edited.clear();
    },
  };
}

/** What an entity blocks, from its anchor: convex shapes, and none unless it is solid. */
export function solidShapesOf({ look, props }: Entity): Area[] {
  return contoursOfObject(look.object, look.tilesets, look.layer, props).flatMap(piecesOf);
}
