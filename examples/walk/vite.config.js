import { defineConfig } from 'vite';
import { makeCloister } from './make/main.js';

await makeCloister();

export default defineConfig({ base: './', appType: 'mpa' });
