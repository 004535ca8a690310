import type { TimedFrame } from '../../content/atlas.ts';
import type { StatedAnimation } from './pack.ts';

interface Sequence extends StatedAnimation {
  readonly frames: readonly TimedFrame[];
}

export interface NumberedFrame {
  readonly sequence: string;
  readonly number: number;
  readonly timed: TimedFrame;
}

/** An animation for each sequence, with its frames in the order of their numbers. */
export function animationsOf(frames: readonly NumberedFrame[]): Sequence[] {
  const sequences = new Map(frames.map(({ sequence }) => [sequence, [] as TimedFrame[]]));
  for (const { sequence, timed } of frames.toSorted((a, b) => a.number - b.number)) {
    sequences.get(sequence)?.push(timed);
  }
  return [...sequences].map(([name, frames]) => ({ name, frames, loops: true }));
}

/** `walk_2.png` and `walk_10.png` make `walk`. Names that are only numbers make `fallbackName`. */
export function animationsByName(frames: readonly TimedFrame[], fallbackName: string): Sequence[] {
  const numbered = frames.flatMap((timed) => {
    const stem = withoutExtension(timed.frame.name);
    const digits = /(?<!\d)\d+$/.exec(stem);
    if (!digits) return [];
    const sequence = stem.slice(0, digits.index).replace(/[ _./-]$/, '') || fallbackName;
    return { sequence, number: Number(digits[0]), timed };
  });
  return animationsOf(numbered).filter((animation) => animation.frames.length > 1);
}

/** Frames that are all one numbered sequence in the order of their numbers, and others as given. */
export function inNumberOrder(frames: readonly TimedFrame[]): readonly TimedFrame[] {
  const [sequence] = animationsByName(frames, '');
  return sequence?.frames.length === frames.length ? sequence.frames : frames;
}

export function withoutExtension(name: string): string {
  return name.replace(/\.[a-z]+$/i, '');
}
