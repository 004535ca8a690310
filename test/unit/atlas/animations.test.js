import { expect, test } from 'vitest';
import { frameOfAnimation } from '../../../src/sources/atlas/index.ts';
import { atlasFrom } from '../../support/atlas.js';

const frame = { x: 0, y: 0, w: 1, h: 1 };

function sheet(names, frameTags) {
  const frames = names.map((filename, index) => ({ filename, frame, duration: 10 * (index + 1) }));
  return atlasFrom({ frames, meta: { image: 'page.png', frameTags } });
}

function namesIn({ animations }) {
  const namesOf = ({ frames }) => frames.map((timed) => timed.frame.name).join(' ');
  return Object.fromEntries([...animations].map(([name, animation]) => [name, namesOf(animation)]));
}

test('libGDX indices make animations, across pages', async () => {
  const region = (name, index) => `${name}\nbounds:0,0,1,1\nindex:${index}\n`;
  const first = `a.png\n${region('walk', 10)}${region('jump', 0)}${region('logo', -1)}`;
  const atlas = await atlasFrom(`${first}\nb.png\n${region('walk', 2)}`);
  expect([...atlas.frames.keys()]).toEqual(['walk_10', 'jump_0', 'logo', 'walk_2']);
  expect(namesIn(atlas)).toEqual({ walk: 'walk_2 walk_10', jump: 'jump_0' });
  expect(atlas.animations.get('walk')).toMatchObject({ durationMs: 200, loops: true });
  expect([...atlas.images.keys()]).toEqual(['file:///a.png', 'file:///b.png']);
});

test('numbered names make animations where the file states none', async () => {
  const names = ['run_10.png', 'run_9.png', 'fly/01', 'fly/02', 'only1', 'logo', '1.png', '0.png'];
  expect(namesIn(await sheet(names))).toEqual({
    run: 'run_9.png run_10.png',
    fly: 'fly/01 fly/02',
    hero: '0.png 1.png',
  });
  expect(namesIn(await sheet(names, [{ name: 'one', from: 5, to: 5 }]))).toEqual({ one: 'logo' });
});

test.each([
  ['forward', undefined, 'b c d'],
  ['reverse', undefined, 'd c b'],
  ['pingpong', undefined, 'b c d c'],
  ['pingpong_reverse', undefined, 'd c b c'],
  ['forward', '2', 'b c d b c d'],
  ['pingpong', '1', 'b c d'],
  ['pingpong', '2', 'b c d c b'],
  ['pingpong_reverse', '3', 'd c b c d c b'],
])('a tag that plays %s with repeat %s', async (direction, repeat, order) => {
  const atlas = await sheet([...'abcde'], [{ name: 'tag', from: 1, to: 3, direction, repeat }]);
  expect(namesIn(atlas)).toEqual({ tag: order });
  expect(atlas.animations.get('tag').loops).toBe(repeat === undefined);
});

test('tags hold after a tool has sorted the frames’ names as text', async () => {
  const frames = { 'a 10.ase': { frame }, 'a 8.ase': { frame }, 'a 9.ase': { frame } };
  const meta = { image: 'page.png', frameTags: [{ name: 'tag', from: 1, to: 2 }] };
  expect(namesIn(await atlasFrom({ frames, meta }))).toEqual({ tag: 'a 9.ase a 10.ase' });
});

test('an animation gives its frame at a time, looping or once', async () => {
  const tag = { from: 0, to: 2 };
  const tags = [
    { ...tag, name: 'looping' },
    { ...tag, name: 'once', repeat: '1' },
  ];
  const { animations } = await sheet([...'abc'], tags);
  const play = (name, options) =>
    [0, 9, 10, 59, 60, 75]
      .map((ms) => frameOfAnimation(animations.get(name), ms, options).name)
      .join('');
  expect([play('looping'), play('once', { loop: true })]).toEqual(['aabcab', 'aabcab']);
  expect([play('once'), play('looping', { loop: false })]).toEqual(['aabccc', 'aabccc']);
});
