import { join } from 'node:path';
import { test } from 'vitest';
import { render } from '../../src/tools/render/render.ts';
import { corpus, corpusTable } from '../support/corpus.js';
import { expectToMatchPicture } from '../support/pictures.js';

test.each(corpusTable('PICTURES.tsv').map((row) => [row.entry, row]))(
  'render draws %s as its editor does',
  async (entry, row) => {
    const options = { zone: row.zone || undefined, background: row.background !== 'transparent' };
    await expectToMatchPicture(await render(join(corpus, entry), options), row);
  },
);
