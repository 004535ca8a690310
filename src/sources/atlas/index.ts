export {
  type Atlas,
  type AtlasAnimation,
  type AtlasFrame,
  frameOfAnimation,
  type Insets,
  type TimedFrame,
} from '../../content/atlas.ts';
export { atlasLoader } from './loader.ts';
