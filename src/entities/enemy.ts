import { component } from './component.ts';

/** Marks an entity as one that keeps its room from being cleared. */
export const Enemy = component('zonekit.Enemy');
