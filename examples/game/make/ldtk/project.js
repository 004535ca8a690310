// Cuts rows of cells into the levels of an LDtk project, each in a file of its own.
import { TILE } from '../../../island/make/art/terrain.js';
import { blocksOf } from '../../../island/make/cells.js';
import {
  entityDefinition,
  layerDefinition,
  textFieldDefinition,
  tilesetDefinition,
} from './definitions.js';
import { iidOf, levelOf } from './level.js';

const HEADER = {
  fileType: 'LDtk Project JSON',
  app: 'LDtk',
  doc: 'https://ldtk.io/json',
  schema: 'https://ldtk.io/files/JSON_SCHEMA.json',
  appAuthor: "Sebastien 'deepnight' Benard",
  appVersion: '1.5.3',
  url: 'https://ldtk.io',
};

/** `layers` are those of tiles, from the back, each a `name` and the name of its `set`. */
export function* ldtkFiles(name, rows, { levelCells, tilesets: { sets }, layers, color, nameOf }) {
  let nextUid = 1;
  const newUid = () => nextUid++;
  const imageOf = (set) => `art/${name}-${set.name}.png`;
  const tilesets = sets.map((set) => tilesetDefinition(newUid(), imageOf(set), set));
  const defs = {
    layers: layersOf(layers, sets, tilesets, newUid),
    entities: entitiesOf(rows, sets, tilesets, newUid),
    tilesets,
    enums: [],
    externalEnums: [],
    levelFields: [],
  };
  const blocks = [...blocksOf(rows, levelCells)].map((block) => {
    const identifier = nameOf(block.cells) ?? `Level_${block.across}_${block.down}`;
    return { ...block, identifier, uid: newUid() };
  });
  const project = {
    levelCells,
    sets,
    defs,
    blocks,
    color: `#${(color >>> 8).toString(16).toUpperCase()}`,
  };

  const levels = [];
  for (const block of blocks) {
    const level = levelOf(block, project);
    const externalRelPath = `${name}/${level.identifier}.ldtkl`;
    levels.push({ ...level, externalRelPath, layerInstances: null });
    yield [externalRelPath, `${JSON.stringify({ __header__: HEADER, ...level })}\n`];
  }
  const file = { __header__: HEADER, ...settingsOf(name, project), nextUid, defs, levels };
  yield [`${name}.ldtk`, `${JSON.stringify(file)}\n`];
  for (const set of sets) yield [imageOf(set), set.sheet.toPng()];
}

/** LDtk lists layers from the front. */
function layersOf(layers, sets, tilesets, newUid) {
  const wall = { value: 1, identifier: 'wall', color: '#DB4A4A', tile: null, groupUid: 0 };
  return [
    layerDefinition(newUid(), 'things', 'Entities'),
    layerDefinition(newUid(), 'obstacles', 'IntGrid', {
      intGridValues: [wall],
      inactiveOpacity: 0,
      renderInWorldView: false,
    }),
    ...layers.toReversed().map(({ name, set }) => {
      const { uid } = tilesets[sets.findIndex((each) => each.name === set)];
      return layerDefinition(newUid(), name, 'Tiles', { tilesetDefUid: uid });
    }),
  ];
}

/** A class has the picture of its name, and a text field for each of its things' props. */
function entitiesOf(rows, sets, tilesets, newUid) {
  const samples = new Map(rows.flat().flatMap(({ thing }) => (thing ? [[thing.type, thing]] : [])));
  function tileRectOf(type) {
    const at = sets.findIndex(({ tileNames }) => tileNames?.includes(type));
    if (at < 0) return null;
    const [{ width: w, height: h }] = sets[at].pictures;
    return { tilesetUid: tilesets[at].uid, x: sets[at].tileNames.indexOf(type) * w, y: 0, w, h };
  }
  return [...samples].map(([type, { props = {} }]) => {
    const fields = Object.keys(props).map((field) => textFieldDefinition(newUid(), field));
    return entityDefinition(newUid(), type, tileRectOf(type), fields);
  });
}

function settingsOf(name, { levelCells, color }) {
  const side = levelCells * TILE;
  return {
    iid: iidOf(name),
    jsonVersion: HEADER.appVersion,
    appBuildId: 473702,
    identifierStyle: 'Capitalize',
    toc: [],
    worldLayout: 'GridVania',
    worldGridWidth: side,
    worldGridHeight: side,
    defaultLevelWidth: side,
    defaultLevelHeight: side,
    defaultPivotX: 0.5,
    defaultPivotY: 1,
    defaultGridSize: TILE,
    defaultEntityWidth: TILE,
    defaultEntityHeight: TILE,
    bgColor: '#14131F',
    defaultLevelBgColor: color,
    minifyJson: true,
    externalLevels: true,
    exportTiled: false,
    simplifiedExport: false,
    imageExportMode: 'None',
    exportLevelBg: true,
    pngFilePattern: null,
    backupOnSave: false,
    backupLimit: 10,
    backupRelPath: null,
    levelNamePattern: 'Level_%idx',
    tutorialDesc: null,
    customCommands: [],
    flags: [],
    worlds: [],
    dummyWorldIid: iidOf(name, 'world'),
  };
}
