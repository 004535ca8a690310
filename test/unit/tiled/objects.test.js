import { describe, expect, test } from 'vitest';
import { Flip } from '../../../src/content/palette.ts';
import { objectLayer, openTiled, ROOT, readZone, sheet, tmj, tmx } from '../../support/tiled.js';

async function objectsOf(xml, { tileset = sheet(), map, files } = {}) {
  return (await readZone({ 'a.tmx': tmx(tileset + objectLayer(xml), map), ...files })).objects;
}

const box = (x, y, width, height) => ({ x, y, width, height });
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

describe('objects', () => {
  const xml = `
    <object id="1" name="door" type="Door" x="1" y="2" width="3" height="4" rotation="30" opacity="0.5" visible="0"/>
    <object id="2" class="Pond" width="3" height="4"><ellipse/></object>
    <object id="3" width="3" height="4"><capsule/></object>
    <object id="4" x="5"><point/></object>
    <object id="5"><polygon points="0,0 -2,1.5 4,3"/></object>
    <object id="6"><polyline points="0,0 4,3"/></object>
    <object id="7" width="9" height="9"><text wrap="1" bold="1" color="#80ff0000" halign="right" pixelsize="8">a &amp;\nb</text></object>`;

  test('have every shape', async () => {
    expect(await objectsOf(xml)).toMatchObject([
      {
        id: 'a#1',
        name: 'door',
        type: 'Door',
        x: 1,
        y: 2,
        box: box(0, 0, 3, 4),
        rotation: 30,
        opacity: 0.5,
        visible: false,
        shape: { kind: 'rectangle' },
      },
      { type: 'Pond', shape: { kind: 'ellipse' }, opacity: 1, visible: true },
      { shape: { kind: 'capsule' } },
      { x: 5, shape: { kind: 'point' }, box: box(0, 0, 0, 0) },
      {
        shape: { kind: 'polygon', points: points([0, 0], [-2, 1.5], [4, 3]) },
        box: box(-2, 0, 6, 3),
      },
      { shape: { kind: 'polyline' } },
      {
        text: {
          text: 'a &\nb',
          wrap: true,
          bold: true,
          italic: false,
          color: '#ff000080',
          align: 'right',
          verticalAlign: 'top',
          fontSize: 8,
          fontFamily: 'sans-serif',
        },
      },
    ]);
  });

  test('are the same in JSON', async () => {
    const size = { width: 3, height: 4 };
    const text = {
      text: 'a &\nb',
      wrap: true,
      bold: true,
      color: '#80ff0000',
      halign: 'right',
      pixelsize: 8,
    };
    const objects = [
      {
        id: 1,
        name: 'door',
        type: 'Door',
        x: 1,
        y: 2,
        ...size,
        rotation: 30,
        opacity: 0.5,
        visible: false,
      },
      { id: 2, class: 'Pond', ...size, ellipse: true },
      { id: 3, ...size, capsule: true },
      { id: 4, x: 5, point: true },
      { id: 5, polygon: points([0, 0], [-2, 1.5], [4, 3]) },
      { id: 6, polyline: points([0, 0], [4, 3]) },
      { id: 7, width: 9, height: 9, text },
    ];
    const zone = await readZone({ 'a.tmj': tmj({ layers: [{ type: 'objectgroup', objects }] }) });
    expect(zone.objects).toEqual(await objectsOf(xml));
  });

  test.each([
    ['unspecified', 0, -8],
    ['topleft', 0, 0],
    ['top', -10, 0],
    ['right', -20, -4],
    ['center', -10, -4],
    ['bottomright', -20, -8],
  ])('of a tile are aligned %s', async (objectalignment, x, y) => {
    const tileset = sheet('', { objectalignment });
    const [object] = await objectsOf('<object id="1" gid="2147483650" width="20" height="8"/>', {
      tileset,
    });
    expect(object).toMatchObject({
      box: box(x, y, 20, 8),
      tile: { tileset: 0, id: 1, flips: Flip.horizontal },
    });
  });

  test('without a size take their tile’s', async () => {
    const tileset = `${sheet()}<tileset firstgid="9"><tile id="0"><image source="t.png" width="5" height="7"/></tile></tileset>`;
    const objects = await objectsOf('<object id="1" gid="1"/><object id="2" gid="9"/>', {
      tileset,
    });
    expect(objects.map((object) => object.box)).toEqual([box(0, -16, 16, 16), box(0, -7, 5, 7)]);
  });

  test('on an isometric map are projected, while tiles stand upright on their middle', async () => {
    const map = { orientation: 'isometric', tilewidth: 32 };
    const [area, tile] = await objectsOf(
      '<object id="1" x="16" width="16" height="16"/><object id="2" gid="1" x="16" y="16"/>',
      { map },
    );
    expect(area).toMatchObject({
      x: 48,
      y: 8,
      shape: { kind: 'polygon', points: points([0, 0], [16, 8], [0, 16], [-16, 8]) },
    });
    expect(tile).toMatchObject({ x: 32, y: 16, box: box(-8, -16, 16, 16) });
  });

  test('on an oblique map are sheared', async () => {
    const map = { orientation: 'oblique', skewx: 8, skewy: 4 };
    const [line] = await objectsOf(
      '<object id="1" x="16" y="16"><polyline points="0,0 0,16"/></object>',
      { map },
    );
    expect(line).toMatchObject({
      x: 24,
      y: 20,
      shape: { kind: 'polyline', points: points([0, 0], [8, 16]) },
    });
  });

  test('of class ZoneTrigger are triggers too, moved by their layer', async () => {
    const layer = objectLayer(
      '<object id="1" type="ZoneTrigger" x="1" width="4" height="5"/><object id="2"/>',
      { offsetx: 10 },
    );
    const { triggers, objects } = await readZone({ 'a.tmx': tmx(layer) });
    expect(triggers).toEqual([box(11, 0, 4, 5)]);
    expect(objects).toHaveLength(2);
  });

  test('without an id, or with another’s, get one of their own and a note', async () => {
    const world = openTiled({
      'a.tmx': tmx(objectLayer('<object/><object id="4"/><object/><object id="4"/>')),
    });
    const { objects } = await world.zone((await world.index())[0]);
    expect(objects.map((object) => object.id)).toEqual(['a#0.1', 'a#4', 'a#0.2', 'a#4.2']);
    expect(world.problems).toMatchObject([
      { severity: 'warning', code: 'missing-id' },
      { severity: 'error', code: 'duplicate-id', place: 'object 4' },
    ]);
  });
});

describe('templates', () => {
  const properties = (fields) =>
    `<properties>${Object.entries(fields)
      .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
      .join('')}</properties>`;
  const files = {
    'kit/chest.tx': `<template><tileset firstgid="5" source="sets/items.tsx"/>
      <object name="chest" gid="6" width="20" height="10" rotation="90" visible="0">${properties({ b: 'template', c: 'template' })}</object></template>`,
    'kit/sets/items.tsx': sheet(
      `<tile id="1" type="Chest">${properties({ a: 'tile', b: 'tile', c: 'tile' })}</tile>`,
    ),
    'kit/pond.tj': {
      object: {
        type: 'Pond',
        width: 4,
        height: 4,
        ellipse: true,
        properties: [{ name: 'sound', type: 'file', value: 'splash.ogg' }],
      },
    },
  };

  test('give their tile from their own tileset, and props pass from tile to template to object', async () => {
    const instance = `<object id="1" template="kit/chest.tx" x="3">${properties({ c: 'own' })}</object>`;
    const zone = await readZone({ 'a.tmx': tmx(sheet() + objectLayer(instance)), ...files });
    expect(zone.objects[0]).toMatchObject({
      name: 'chest',
      type: 'Chest',
      x: 3,
      rotation: 90,
      visible: false,
      box: box(0, -10, 20, 10),
      tile: { tileset: 1, id: 1 },
      props: { a: 'tile', b: 'template', c: 'own' },
    });
    expect(zone.images).toEqual([`${ROOT}kit/sets/land.png`]);
  });

  test('are overridden', async () => {
    const instances = `
      <object id="1" template="kit/chest.tx" name="big" type="Safe" gid="3" width="40" height="30" rotation="0" visible="1"/>
      <object id="2" template="kit/pond.tj"><polygon points="0,0 1,0 1,1"/></object>
      <object id="3" template="kit/pond.tj"/>`;
    expect(await objectsOf(instances, { files })).toMatchObject([
      {
        name: 'big',
        type: 'Safe',
        tile: { tileset: 0, id: 2 },
        box: box(0, -30, 40, 30),
        rotation: 0,
        visible: true,
      },
      { type: 'Pond', shape: { kind: 'polygon' } },
      { shape: { kind: 'ellipse' }, props: { sound: 'kit/splash.ogg' } },
    ]);
  });
});
