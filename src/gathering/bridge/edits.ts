import type { Area } from '../../base/area.ts';
import { centreOf, translate } from '../../base/geometry.ts';
import { sameData } from '../../base/plain-data.ts';
import { cellBox } from '../../content/grid.ts';
import { type TileLayer, tileLayerNamed } from '../../content/layer.ts';
import type { EditedCell, World, Zone, ZoneContent } from '../../core.ts';
import { shapesOfCell } from '../paths/solid-cells.ts';
import type { Input } from '../simulation/records.ts';

/** Tells the simulation of each `setTile` and `setValue` that changes what is solid. */
export function followEdits(world: World, send: (input: Input) => void): void {
  // By the edit, since a listener may make another in the middle of one.
  const shapesBefore = new WeakMap<EditedCell, Area[]>();
  world.on('editing', (zone, edit) => shapesBefore.set(edit, lookAt(zone, edit).shapes));
  world.on('edited', (zone, edit) => {
    const before = shapesBefore.get(edit);
    // A listener may have disposed of the world.
    if (!before || !zone.content) return;
    const { shapes: after, bounds } = lookAt(zone, edit);
    // What was on a page that is not in memory is known only to its file.
    const { id, space, content } = zone;
    const isUnknown = content.pages && !world.isReady({ ...centreOf(bounds), space });
    if (isUnknown) send({ kind: 'reread', zone: id, space, bounds });
    else if (!sameData(before, after)) send({ kind: 'edit', zone: id, before, after });
  });
}

function lookAt(zone: Zone, { layer: name, column, row }: EditedCell) {
  const content = zone.content as ZoneContent;
  const layer = tileLayerNamed(content.layers, name) as TileLayer;
  return {
    shapes: shapesOfCell(content, zone.origin, { layer, column, row }),
    bounds: translate(cellBox(layer.grid, column, row), zone.origin),
  };
}
