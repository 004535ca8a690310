import { checkNames, usageError } from '../base/errors.ts';
import type { WorldOptions } from './world.ts';

const NAMES: readonly (keyof WorldOptions)[] = [
  'source',
  'view',
  'policy',
  'prefabs',
  'components',
  'levels',
  'plugins',
  'restore',
  'seed',
  'frameBudgetMs',
  'cacheBytes',
];

/** The slips that a game without types makes, and that would otherwise show late or never. */
export function checkOptions(options: WorldOptions): void {
  const { source, view, plugins = [] } = options;
  const sources = [source].flat();
  if (sources.length === 0 || sources.some((each) => typeof each?.open !== 'function'))
    throw usageError("openWorld() needs a source, such as tiled('maps/island.world')");
  checkNames(options, NAMES, 'openWorld()');
  if (view && typeof view.addImage !== 'function')
    throw usageError('view takes what a call such as pixiView(app) gives');
  if (!Array.isArray(plugins) || plugins.some((plugin) => !plugin || typeof plugin !== 'object'))
    throw usageError('plugins takes a list of what calls such as gathering() give');
}
