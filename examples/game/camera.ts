import type { Container } from 'pixi.js';
import type { Observer, Size, World } from 'zonekit';

/** The side of a square that holds about as much of the world as the window does. */
const SIGHT = 360;
/** Room for the page's panels, over and under a room. */
const MARGIN = 32;

/** How much of the world fits the window, at a whole zoom so that pixels stay sharp. */
export function sightOf({ width, height }: Size) {
  const zoom = Math.max(1, Math.round(Math.sqrt(width * height) / SIGHT));
  return { zoom, width: width / zoom, height: height / zoom };
}

/** Keeps the hero in the middle. */
export function follow(camera: Observer, root: Container, screen: Size): void {
  const { zoom, width, height } = sightOf(screen);
  const { player } = camera;
  if (!player) return;
  camera.resize(width, height);
  camera.moveTo(player.x - width / 2, player.y - height / 2 - gazeOf(player.world));

  // Only what is indoors has a title.
  const { bounds, props } = player.zone;
  const x = props.title ? confine(camera.x, width, bounds.x, bounds.width) : camera.x;
  const y = props.title
    ? confine(camera.y, height, bounds.y - MARGIN, bounds.height + 2 * MARGIN)
    : camera.y;
  root.scale.set(zoom);
  root.position.set(Math.round(-x * zoom), Math.round(-y * zoom));
}

/** At the ending, the gaze rises to the lamp. */
function gazeOf({ data, timeMs }: World): number {
  return typeof data.light === 'number' ? Math.min(56, 10 + (timeMs - data.light) / 40) : 10;
}

/** Along one axis: centres a room that fits the sight, and scrolls within one that does not. */
function confine(start: number, sight: number, roomStart: number, room: number): number {
  if (room <= sight) return roomStart + (room - sight) / 2;
  return Math.max(roomStart, Math.min(start, roomStart + room - sight));
}
