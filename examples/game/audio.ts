import type { World } from 'zonekit';

const NAMES = ['swing', 'hit', 'hurt', 'chop', 'locked', 'chime', 'fanfare'] as const;

export const SOUNDS = Object.fromEntries(NAMES.map((name) => [name, `audio/${name}.mp3`]));

const context = new AudioContext();
let music: HTMLAudioElement | undefined;
let isMuted = false;

export function playSound(world: World, name: (typeof NAMES)[number]): void {
  if (isMuted) return;
  const source = new AudioBufferSourceNode(context, { buffer: world.levels.asset(name) });
  source.connect(context.destination);
  source.start();
}

export function playMusic(world: World, name: string): void {
  const next = world.levels.asset<HTMLAudioElement>(name);
  if (next !== music) music?.pause();
  music = next;
  music.muted = isMuted;
  // A browser may refuse, and the game goes on in silence.
  music.play().catch(() => {});
}

export function setMuted(muted: boolean): void {
  isMuted = muted;
  if (music) music.muted = muted;
}
