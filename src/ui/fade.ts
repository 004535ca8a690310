import { element } from './dom.ts';

export interface FadeOptions {
  /** Default: the page's body. It must be positioned, unless it is the body. */
  readonly parent?: HTMLElement;
  /** A CSS colour. Default black. */
  readonly color?: string;
  /** Each way. Default 250. */
  readonly durationMs?: number;
}

/** A fade for `travel(zone, { fade })`, over whatever engine draws the game. */
export function fade({ parent, color = 'black', durationMs = 250 }: FadeOptions = {}) {
  const curtain = element('div');
  const position = parent ? 'absolute' : 'fixed';
  Object.assign(curtain.style, {
    position,
    inset: '0',
    background: color,
    opacity: '0',
    pointerEvents: 'none',
  });

  return async (direction: 'out' | 'in'): Promise<void> => {
    (parent ?? document.body).append(curtain);
    const opacity = direction === 'out' ? '1' : '0';
    const keyframes = { opacity: [getComputedStyle(curtain).opacity, opacity] };
    for (const running of curtain.getAnimations()) running.finish();
    curtain.style.opacity = opacity;
    await curtain.animate(keyframes, durationMs).finished.catch(() => {});
    if (curtain.style.opacity === '0' && curtain.getAnimations().length === 0) curtain.remove();
  };
}
