import { badFile } from '../../base/errors.ts';
import { fileNameOf } from '../../base/files.ts';
import type { Atlas, AtlasAnimation, TimedFrame } from '../../content/atlas.ts';
import type { Pack } from './pack.ts';
import { animationsByName, withoutExtension } from './sequences.ts';

/** Joins the files of the atlas at `url`. Of two frames or animations with one name, the first counts. */
export function assemble(packs: readonly Pack[], url: string): Omit<Atlas, 'images'> {
  const timedByName = new Map<string, TimedFrame>();
  for (const timed of packs.flatMap((pack) => pack.frames)) {
    if (!timedByName.has(timed.frame.name)) timedByName.set(timed.frame.name, timed);
  }
  if (timedByName.size === 0) throw badFile(url, 'has no frames; it is cut short, or is no atlas');

  const statesAnimations = packs.some((pack) => pack.animations.length > 0);
  const ownName = withoutExtension(fileNameOf(url));
  const lists = statesAnimations
    ? packs
    : [{ url, animations: animationsByName([...timedByName.values()], ownName) }];

  const animations = new Map<string, AtlasAnimation>();
  for (const list of lists) {
    for (const { name, frames: stated, loops } of list.animations) {
      const frames = stated.map((frame) => {
        const timed = typeof frame === 'string' ? timedByName.get(frame) : frame;
        if (timed) return timed;
        throw badFile(list.url, `the atlas has no frame "${frame}"`, `animation "${name}"`);
      });
      const [first, ...rest] = frames;
      if (!first || animations.has(name)) continue;
      const durationMs = frames.reduce((sum, frame) => sum + frame.durationMs, 0);
      animations.set(name, { frames: [first, ...rest], durationMs, loops });
    }
  }
  return {
    frames: new Map([...timedByName].map(([name, { frame }]) => [name, frame])),
    animations,
  };
}
