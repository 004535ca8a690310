import { describe, test } from 'vitest';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { corpus, corpusTable } from '../support/corpus.js';
import { expectToMatchPicture } from '../support/pictures.js';
import { FLAT_ENGINES } from '../support/views.js';

const { open } = useBrowser();

describe.each(FLAT_ENGINES)('%s', (engine) => {
  test.each(corpusTable('PICTURES.tsv').map((row) => [row.entry, row]))(
    'draws %s as its editor does',
    async (entry, row) => {
      const { page } = await open(corpus, { engine });
      const options = { zone: row.zone, framed: true };
      const url = await page.evaluate((args) => drawZone(...args), [entry, options]);
      await expectToMatchPicture(decodeDataUrl(url), row, { isFromCanvas: true });
    },
  );
});
