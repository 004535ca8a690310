import { defineConfig } from 'vitest/config';

const project = (name, options) => ({
  test: { name, include: [`test/${name}/**/*.test.js`], ...options },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', { testTimeout: 60_000 }),
      project('corpus', { testTimeout: 120_000, hookTimeout: 120_000 }),
    ],
  },
});
