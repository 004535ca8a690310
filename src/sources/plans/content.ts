import { badFile } from '../../base/errors.ts';
import { hashOf } from '../../base/shuffle.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import { escapedForId } from '../escaped-for-id.ts';
import { GridArt } from '../text-grid/grid-art.ts';
import { type GridObject, gridContent } from '../text-grid/grid-content.ts';
import type { Terrain } from '../text-grid/schema.ts';
import type { Layout } from './layout.ts';
import type { PlanProps } from './plan-entry.ts';
import { standingPlace } from './reach.ts';

/** Outside the walls nothing is drawn, and nobody walks. */
const OUTSIDE: Terrain = { solid: true, color: undefined };

export function contentOf(layout: Layout, zoneId: string, planProps: PlanProps): ZoneContent {
  const { file, url, height } = layout.plan;
  // Templates give one character different meanings, so the whole gets a legend of its own.
  // It has all the plan's tiles, so that what `setTile` builds is solid whichever are drawn.
  const keys = new Map(Object.values(file.tiles).map((terrain, index) => [terrain, `${index}`]));
  const grid = Array.from({ length: height }, (): string[] => []);
  for (const cell of layout.cells) {
    const terrain = layout.at(cell)?.terrain ?? OUTSIDE;
    const key = keys.get(terrain) ?? `${keys.size}`;
    keys.set(terrain, key);
    grid[cell.row]?.push(key);
  }
  const legend = Object.fromEntries([...keys].map(([terrain, key]) => [key, terrain]));
  const objects = objectsIn(layout).map((object) => ({ ...object, id: `${zoneId}#${object.id}` }));
  const art = new GridArt(file, legend, url);
  const props = { ...file.props, ...planProps };
  const content = gridContent({ grid, legend, art, objects, type: file.type, props });
  // Stairs stand on open floor, so they can move under furniture while every wall stays.
  const stairs = objects.filter((object) => object.type === 'Exit' && !object.props?.to);
  const cells = stairs.flatMap(({ column, row }) => [column, row]);
  return { ...content, wallsHash: hashOf(content.wallsHash ?? 0, ...cells) };
}

function objectsIn(layout: Layout): GridObject[] {
  const objects: GridObject[] = layout.cells.flatMap((cell) => {
    const entity = layout.at(cell)?.entity;
    return entity ? [{ ...entity, ...cell }] : [];
  });
  for (const { id, type, x: column, y: row, width, height } of layout.plan.rooms) {
    const room = { id: `${escapedForId(id)}/`, name: id, props: { type } };
    objects.push({ ...room, type: 'Room', column, row, width, height });
  }
  if (objects.some(({ type }) => type === 'PlayerSpawn')) return objects;

  // The middle of a floor, where a trip would end without one, may be a wall.
  const cell = standingPlace(layout);
  if (!cell) throw badFile(layout.plan.url, 'has no free cell to stand on', 'grid');
  return [...objects, { id: '@PlayerSpawn', type: 'PlayerSpawn', ...cell }];
}
