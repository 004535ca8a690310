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

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: '100%',
    projects: [
      project('unit', { testTimeout: 60_000 }),
      // Apart, since the unit tests come last and this long one would then run with a core idle.
      project('crash'),
      project('docs', { testTimeout: 60_000 }),
      project('browser', inBrowser),
      project('package', { ...inBrowser, globalSetup: 'test/package/install.js' }),
      project('corpus', inBrowser),
    ],
  },
});
