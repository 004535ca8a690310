// One level of an LDtk project, from its cells.
import { createHash } from 'node:crypto';
import { TILE } from '../../../island/make/art/terrain.js';

/** The same names give the same id, so that saves outlast a run of this script. */
export function iidOf(...names) {
  const hex = createHash('sha256').update(names.join('/')).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

export function levelOf(block, project) {
  const { uid, identifier, across, down } = block;
  const side = project.levelCells * TILE;
  return {
    identifier,
    iid: iidOf(identifier),
    uid,
    worldX: across * side,
    worldY: down * side,
    worldDepth: 0,
    pxWid: side,
    pxHei: side,
    __bgColor: project.color,
    bgColor: null,
    useAutoIdentifier: false,
    bgRelPath: null,
    bgPos: null,
    bgPivotX: 0.5,
    bgPivotY: 0.5,
    __smartColor: project.color,
    __bgPos: null,
    externalRelPath: null,
    fieldInstances: [],
    layerInstances: project.defs.layers.map((layer) => layerOf(block, layer, project)),
    __neighbours: project.blocks.flatMap((other) => neighbourOf(block, other)),
  };
}

function neighbourOf(block, { across, down, identifier }) {
  const parts = [['n', '', 's'][down - block.down + 1], ['w', '', 'e'][across - block.across + 1]];
  const dir = parts.join('');
  return parts.includes(undefined) || !dir ? [] : { levelIid: iidOf(identifier), dir };
}

function layerOf({ uid, identifier, cells }, layer, project) {
  const { levelCells, defs } = project;
  const tileset = defs.tilesets.find((each) => each.uid === layer.tilesetDefUid);
  const things = layer.type === 'Entities' ? cells.filter(({ thing }) => thing) : [];
  return {
    __identifier: layer.identifier,
    __type: layer.type,
    __cWid: levelCells,
    __cHei: levelCells,
    __gridSize: TILE,
    __opacity: layer.displayOpacity,
    __pxTotalOffsetX: 0,
    __pxTotalOffsetY: 0,
    __tilesetDefUid: layer.tilesetDefUid,
    __tilesetRelPath: tileset?.relPath ?? null,
    iid: iidOf(identifier, layer.identifier),
    levelId: uid,
    layerDefUid: layer.uid,
    pxOffsetX: 0,
    pxOffsetY: 0,
    visible: true,
    optionalRules: [],
    intGridCsv: layer.type === 'IntGrid' ? cells.map(({ isSolid }) => (isSolid ? 1 : 0)) : [],
    autoLayerTiles: [],
    seed: 1,
    overrideTilesetUid: null,
    gridTiles: tileset ? tilesOf(cells, layer, tileset, project) : [],
    entityInstances: things.map((cell) => entityOf(cell, project)),
  };
}

function tilesOf(cells, layer, tileset, { levelCells, sets, defs }) {
  const { firstGid, columns } = sets[defs.tilesets.indexOf(tileset)];
  const pixelsOf = (index, across) => [(index % across) * TILE, Math.floor(index / across) * TILE];
  return cells.flatMap(({ tiles }, at) => {
    const gid = tiles[layer.identifier.toLowerCase()];
    if (!gid) return [];
    const id = gid - firstGid;
    return { px: pixelsOf(at, levelCells), src: pixelsOf(id, columns), f: 0, t: id, d: [at], a: 1 };
  });
}

function entityOf({ x, y, thing: { type, props } }, { levelCells, defs }) {
  const definition = defs.entities.find(({ identifier }) => identifier === type);
  const [column, row] = [x % levelCells, y % levelCells];
  return {
    __identifier: type,
    __grid: [column, row],
    __pivot: [definition.pivotX, definition.pivotY],
    __tags: [],
    __tile: definition.tileRect,
    __smartColor: definition.color,
    iid: iidOf(type, x, y),
    width: definition.width,
    height: definition.height,
    defUid: definition.uid,
    px: [(column + 0.5) * TILE, (row + 1) * TILE],
    fieldInstances: definition.fieldDefs.map(({ identifier, uid }) => ({
      __identifier: identifier,
      __type: 'String',
      __value: props[identifier],
      __tile: null,
      defUid: uid,
      realEditorValues: [{ id: 'V_String', params: [props[identifier]] }],
    })),
    __worldX: (x + 0.5) * TILE,
    __worldY: (y + 1) * TILE,
  };
}
