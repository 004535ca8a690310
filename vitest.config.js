import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const project = (name, options) => ({
  test: { name, include: [`test/${name}/**/*.test.js`], ...options },
});

// Generous, since a software GPU on a busy machine is slow. No test asserts a time.
const inBrowser = {
  globalSetup: 'test/support/browser-setup.js',
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 60_000 } },
};

// Loading the library anew for each file would double the unit tests' time. So they share
// processes, but for those that replace a module, a global or the clock, or that weigh the heap.
const NEEDS_OWN_PROCESS = /vi\.(mock|doMock|stubGlobal|useFakeTimers)\(|--expose-gc/;
const isolated = readdirSync('test/unit', { recursive: true })
  .filter((name) => name.endsWith('.test.js'))
  .map((name) => `test/unit/${name}`)
  .filter((path) => NEEDS_OWN_PROCESS.test(readFileSync(path, 'utf8')));

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: '100%',
    projects: [
      project('unit', { testTimeout: 60_000, isolate: false, exclude: isolated }),
      project('unit-isolated', { testTimeout: 60_000, include: isolated }),
      // Apart, since the unit tests come last and this long one would then run with a core idle.
      project('crash'),
      project('docs', { testTimeout: 60_000 }),
      project('browser', inBrowser),
      project('package', { ...inBrowser, globalSetup: 'test/package/install.js' }),
      project('corpus', inBrowser),
    ],
  },
});
