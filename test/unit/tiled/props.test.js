import { expect, test } from 'vitest';
import { readZone, tmj, tmx } from '../../support/tiled.js';

const inWorld = (map) => ({
  'w.world': {
    maps: [{ fileName: 'maps/a.map' }, { fileName: './maps/b.tmx', width: 1, height: 1 }],
  },
  'maps/a.map': map,
});
const fromXml = (xml) => readZone(inWorld(tmx(`<properties>${xml}</properties>`)));
const fromJson = (properties) => readZone(inWorld(tmj({ properties })));

test.each([
  ['string', '007', '007'],
  ['string', '', ''],
  ['int', -3, -3],
  ['float', 1e21, 1e21],
  ['bool', true, true],
  ['bool', false, false],
  ['color', '#80FF0000', '#ff000080'],
  ['color', '#ff102030', '#102030'],
  ['color', '', null],
  ['file', '..\\sounds\\50% #1.ogg', 'sounds/50% #1.ogg'],
  ['file', 'https://example.com/a.ogg', 'https://example.com/a.ogg'],
  ['file', 'D:/sounds/a.ogg', 'D:/sounds/a.ogg'],
  ['file', '', ''],
  ['object', 12, { $ref: 'maps/a#12', zone: 'maps/a' }],
  ['object', 0, null],
])('a property of type %s and value %j', async (type, value, expected) => {
  expect((await fromXml(`<property name="p" type="${type}" value="${value}"/>`)).props).toEqual({
    p: expected,
  });
  expect((await fromJson([{ name: 'p', type, value }])).props).toEqual({ p: expected });
});

test('text keeps its lines, and any name is a name', async () => {
  const { props } = await fromXml('<property name="__proto__">one\r\n two</property>');
  expect(Object.entries(props)).toEqual([['__proto__', 'one\n two']]);
});

test('classes and lists nest', async () => {
  const expected = { loot: { gold: 3, more: [{ $ref: 'maps/a#1', zone: 'maps/a' }, [true], {}] } };
  const xml = `<property name="loot" type="class" propertytype="Loot"><properties>
    <property name="gold" type="int" value="3"/>
    <property name="more" type="list">
      <item type="object" value="1"/><item type="list"><item type="bool" value="true"/></item><item type="class"/>
    </property></properties></property>`;
  const more = [
    { type: 'object', value: 1 },
    { type: 'list', value: [{ type: 'bool', value: true }] },
    { type: 'class', value: {} },
  ];
  expect((await fromXml(xml)).props).toEqual(expected);
  expect(
    (await fromJson([{ name: 'loot', type: 'class', value: { gold: 3, more } }])).props,
  ).toEqual(expected);
});

test('JSON from before Tiled 1.2 keeps properties and tiles in objects', async () => {
  const tileset = {
    firstgid: 1,
    tiles: { 3: { image: 'rock.png', type: 'Rock' } },
    tileproperties: { 3: { glow: '#ff00ff00' } },
    tilepropertytypes: { 3: { glow: 'color' } },
  };
  const map = tmj({
    type: undefined,
    properties: { depth: 2, constructor: 'x' },
    propertytypes: { depth: 'int' },
    tilesets: [tileset],
  });
  const { props, tilesets } = await readZone({ 'a.json': map });
  expect(props).toEqual({ depth: 2, constructor: 'x' });
  expect(tilesets[0].details.get(3)).toMatchObject({ type: 'Rock', props: { glow: '#00ff00' } });
});

test.each([
  ['<property name="links" value="cave, maps/top floor,"/>', ['cave', 'maps/top floor']],
  ['<property name="links" type="file" value="b.tmx"/>', ['./maps/b']],
  ['<property name="links" type="file" value=".."/>', []],
  [
    '<property name="links" type="list"><item value="x,y"/><item type="file" value="../c.tmj"/></property>',
    ['x', 'y', 'c'],
  ],
])('%s gives links', async (xml, links) => {
  expect((await fromXml(xml)).links).toEqual(links);
});
