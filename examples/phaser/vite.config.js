import { defineConfig } from 'vite';

// The world and the art are the island's.
export default defineConfig({ base: './', appType: 'mpa', publicDir: '../island/public' });
