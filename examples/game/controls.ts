import type { Container } from 'pixi.js';
import type { Point } from 'zonekit';
import { towards } from './body.ts';
import { element } from './page.ts';

/** A pointer this near the hero is no direction. */
const DEAD_ZONE = 6;

const keys = new Set<string>();
let pointer: (() => Point) | undefined;
let wantsStrike = false;

const held = (...codes: string[]) => Number(codes.some((code) => keys.has(code)));

export const controls = {
  /** Where the player steers, by a held pointer or by keys. */
  direction(hero: Point): Point | undefined {
    const x = held('ArrowRight', 'KeyD') - held('ArrowLeft', 'KeyA');
    const y = held('ArrowDown', 'KeyS') - held('ArrowUp', 'KeyW');
    const way = pointer ? towards(hero, pointer()) : towards({ x: 0, y: 0 }, { x, y });
    return way.distance > (pointer ? DEAD_ZONE : 0) ? way : undefined;
  },

  takeStrike(): boolean {
    const wanted = wantsStrike;
    wantsStrike = false;
    return wanted;
  },
};

/** `onPoint` gets each press in the world, and returns true if it was not meant for steering. */
export function listenTo(
  canvas: HTMLCanvasElement,
  root: Container,
  onPoint: (point: Point) => boolean,
): void {
  addEventListener('keydown', (event) => {
    const { code, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    keys.add(code);
    // A button names its own key, which works while the button shows and no loading screen covers it.
    const scope = document.querySelector('dialog[open]') ?? document;
    const buttons = [...scope.querySelectorAll<HTMLElement>(`[data-key~="${code}"]`)];
    const button = buttons.find((each) => each.checkVisibility() && !each.closest('[inert]'));
    if (!button) return;
    event.preventDefault();
    if (code === 'Space') wantsStrike = true;
    else if (!repeat) button.click();
  });
  addEventListener('keyup', ({ code }) => keys.delete(code));
  addEventListener('blur', () => keys.clear());

  const strike = (event: Event) => {
    event.preventDefault();
    wantsStrike = true;
  };
  element('strike').addEventListener('pointerdown', strike);
  // A click that no pointer made, as by Enter or a screen reader.
  element('strike').addEventListener('click', (event) => event.detail === 0 && strike(event));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('mousedown', (event) => event.button === 2 && strike(event));

  // The world scrolls under a pointer that is held still.
  const inWorld =
    ({ clientX, clientY }: PointerEvent) =>
    () =>
      root.toLocal({ x: clientX, y: clientY });
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || onPoint(inWorld(event)())) return;
    canvas.setPointerCapture(event.pointerId);
    pointer = inWorld(event);
  });
  canvas.addEventListener('pointermove', (event) => {
    pointer &&= inWorld(event);
  });
  canvas.addEventListener('lostpointercapture', () => {
    pointer = undefined;
  });
}
