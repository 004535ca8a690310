import { defineConfig } from 'vite';
import { makeValley } from './make/main.js';

makeValley();

export default defineConfig({ base: './', appType: 'mpa' });
