import { badFile } from '../../base/errors.ts';
import type { TimedFrame } from '../../content/atlas.ts';
import { tooLarge } from '../../content/limits.ts';
import type { Tag } from './json-schema.ts';
import type { StatedAnimation } from './pack.ts';

const MOST_FRAMES = 1_000_000;

/** Aseprite's frame tags, each written out as it plays. */
export function animationsOfTags(
  tags: readonly Tag[],
  frames: readonly TimedFrame[],
  url: string,
): StatedAnimation[] {
  let total = 0;
  return tags.map((tag) => {
    const { name, from, to, repeat } = tag;
    const place = `tag "${name}"`;
    if (from > to || to >= frames.length) {
      const reason =
        `runs from frame ${from} to ${to}, and the file has ${frames.length} frames; ` +
        'export the sheet with all its frames, empty ones too';
      throw badFile(url, reason, place);
    }
    total += (to - from + 1) * (repeat || 1);
    if (total > MOST_FRAMES) {
      throw tooLarge(url, 'the number of frames played', MOST_FRAMES.toLocaleString('en'), place);
    }
    return { name, frames: played(tag, frames.slice(from, to + 1)), loops: repeat === 0 };
  });
}

/** Each way of a ping-pong counts as one repeat, and the frame at a turn is shown once. */
function played({ direction, repeat }: Tag, frames: TimedFrame[]): TimedFrame[] {
  const out = direction.endsWith('reverse') ? frames.toReversed() : frames;
  const bounces = direction.startsWith('pingpong') && frames.length > 1;
  if (!bounces) return Array.from({ length: repeat || 1 }, () => out).flat();
  const back = out.toReversed();
  if (repeat === 0) return [...out, ...back.slice(1, -1)];
  const turns = Array.from({ length: repeat - 1 }, (_, turn) => (turn % 2 ? out : back).slice(1));
  return [...out, ...turns.flat()];
}
