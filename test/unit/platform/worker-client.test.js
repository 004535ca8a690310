import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withRetries } from '../../../src/base/retry.ts';
import { WorkerClient } from '../../../src/platform/web/worker-client.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const { signal } = new AbortController();

/** Takes its calls in turn, each for `busyMsOf(input)`, and says nothing meanwhile. */
class BusyWorker extends EventTarget {
  #busyMsOf;
  #freeAt = 0;
  #isDead = false;

  constructor(busyMsOf) {
    super();
    this.#busyMsOf = busyMsOf;
  }

  postMessage({ id, input }) {
    if (id === undefined) return;
    this.#freeAt = Math.max(this.#freeAt, Date.now()) + this.#busyMsOf(input);
    const answer = new MessageEvent('message', { data: { kind: 'done', id, output: 'parsed' } });
    setTimeout(() => this.#isDead || this.dispatchEvent(answer), this.#freeAt - Date.now());
  }

  terminate() {
    this.#isDead = true;
  }
}

function clientOf(busyMsOf) {
  const workers = [];
  const spawn = () => {
    workers.push(new BusyWorker(busyMsOf));
    return workers.at(-1);
  };
  const client = new WorkerClient('land.world', spawn, '');
  /** Gives a call's outcome after a time, with a load's retries. */
  async function after(ms, kind, input) {
    const call = withRetries(() => client.call(kind, input, signal), signal);
    const outcome = call.catch((error) => error.reason);
    await vi.advanceTimersByTimeAsync(ms);
    return Promise.race([outcome, 'waiting']);
  }
  return { workers, after };
}

const HUGE = { file: 'huge.tmx' };
const SMALL = { file: 'small.tmx' };
const MINUTE_MS = 60_000;

test.each([
  ['a map', 'zone', HUGE],
  ['an image', 'image', 'huge.aseprite'],
  ['an index', 'index', null],
])('%s that keeps the worker silent for five minutes loads', async (_, kind, input) => {
  const { after } = clientOf(() => 5 * MINUTE_MS);
  expect(await after(8 * MINUTE_MS, kind, input)).toBe('parsed');
});

test('a slow map costs no worker when it loads again', async () => {
  const { workers, after } = clientOf(() => 30_000);
  await after(MINUTE_MS, 'zone', HUGE);
  const spawned = workers.length;
  expect(await after(30_000, 'zone', HUGE)).toBe('parsed');
  expect(workers).toHaveLength(spawned);
});

test('a killed worker is replaced within seconds, after a slow map too', async () => {
  const { workers, after } = clientOf((input) => (input === HUGE ? 30_000 : 10));
  expect(await after(MINUTE_MS, 'zone', HUGE)).toBe('parsed');
  workers.at(-1).terminate();
  expect(await after(7000, 'zone', SMALL)).toBe('parsed');
});
