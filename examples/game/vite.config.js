export { default } from '../island/vite.config.js';
