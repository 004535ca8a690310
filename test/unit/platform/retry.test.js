import { getEventListeners } from 'node:events';
import { expect, test } from 'vitest';
import { ZonekitError } from '../../../src/base/errors.ts';
import { withRetries } from '../../../src/base/retry.ts';

test('loads that wait to try again add no listener to their signal, and end with it', async () => {
  const outage = new ZonekitError({ code: 'network', reason: 'down', transient: true });
  const opening = new AbortController();
  const load = () => withRetries(() => Promise.reject(outage), opening.signal).catch(String);
  const loads = Promise.all(Array.from({ length: 11 }, load));
  await new Promise(setImmediate);
  // Node warns of a leak at the eleventh.
  expect(getEventListeners(opening.signal, 'abort')).toHaveLength(0);
  opening.abort('given up');
  expect(await loads).toEqual(Array(11).fill('given up'));
});
