import { defineConfig } from 'vite';

// The world is in public/, which Vite serves and copies as it is. Anywhere else, it would take
// Tiled's .tsx tilesets for TypeScript.
export default defineConfig({
  // The built game plays from any sub-path.
  base: './',
  // A missing map is a 404, not index.html.
  appType: 'mpa',
});
