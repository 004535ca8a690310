import { defineConfig } from 'vite';
import { makeLevels } from './make.js';

makeLevels();

export default defineConfig({ base: './', appType: 'mpa' });
