import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/tools/check/check.ts';
import { corpus, corpusTable } from '../support/corpus.js';

const worlds = corpusTable('MANIFEST.tsv').filter(({ format }) => /^(tiled|ldtk)/.test(format));
const isWhole = (row) => row.all_references_present === 'yes';
const errorsOf = ({ problems }) => problems.filter(({ severity }) => severity === 'error');

test.each(worlds.filter(isWhole))('$entry has its zones and tiles, and no error', async (row) => {
  const report = await check(join(corpus, row.entry));
  expect(errorsOf(report)).toEqual([]);
  expect(report.zones).toHaveLength(Number(row.maps_or_levels));
  expect(report.zones.reduce((sum, zone) => sum + zone.tiles, 0)).toBe(Number(row.tiles));
});

test.each(worlds.filter((row) => !isWhole(row)))(
  '$entry has errors that name what it lacks',
  async (row) => {
    const errors = errorsOf(await check(join(corpus, row.entry)));
    const lacks = row.all_references_present.replace('no: ', '');
    if (lacks === 'pattern matches no file') expect(errors).toMatchObject([{ code: 'no-zones' }]);
    else
      expect(errors.map(({ file }) => basename(file)).sort()).toEqual(
        lacks
          .split(', ')
          .map((path) => basename(path))
          .sort(),
      );
  },
);

/** The code of each kind of oddity, and the words that its message must have. */
const EXPECTED = {
  'missing file': (detail) => ['missing-file', basename(detail)],
  'pattern matches no file': (detail) => ['empty-pattern', detail],
  'declared image size is stale': (detail) => [
    'stale-size',
    basename(detail).replace('declared', 'is stated to be').replace(',', ' and'),
  ],
};

test.each(corpusTable('ODDITIES.tsv'))(
  'check reports "$kind" in $entry',
  async ({ entry, kind, detail }) => {
    const [code, words] = EXPECTED[kind](detail);
    const { problems } = await check(join(corpus, entry));
    expect(problems).toContainEqual(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    );
  },
);
