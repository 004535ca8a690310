export { type Inspector, type InspectorOptions, inspector } from './inspector/inspector.ts';
