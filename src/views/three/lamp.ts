import { type Light, Vector3 } from 'three';

/** A lamp dims over this last part of the way from it to where a rival takes its slot. */
const FADE = 0.25;

/** A light as one camera sees it. */
export interface Lamp {
  readonly light: Light;
  readonly place: Vector3;
  readonly distanceSquared: number;
}

export function lampOf(light: Light, eye: Vector3): Lamp {
  const place = new Vector3().setFromMatrixPosition(light.matrixWorld);
  return { light, place, distanceSquared: place.distanceToSquared(eye) };
}

/** From 1 down to 0, which a lamp that has a slot reaches as `slots` others come to be nearer. */
export function brightnessOf(lamp: Lamp, nearestFirst: readonly Lamp[], slots: number): number {
  if (nearestFirst.length <= slots) return 1;
  const rank = nearestFirst.indexOf(lamp);
  const narrowLeads = nearestFirst
    .slice(rank + 1)
    .map((rival) => leadOver(rival, lamp))
    .filter((lead) => lead < FADE)
    .sort((a, b) => a - b);
  const rivalsThatFit = slots - rank - 1;
  return (narrowLeads[rivalsThatFit] ?? FADE) / FADE;
}

/**
 * It is 1 for a camera abreast of the lamp, and 0 for one midway between the two, however far off.
 * A ratio of distances would dim every lamp for a camera high above, which is about as far from all.
 */
function leadOver(rival: Lamp, lamp: Lamp): number {
  const gapSquared = lamp.place.distanceToSquared(rival.place);
  if (gapSquared === 0) return Infinity;
  return (rival.distanceSquared - lamp.distanceSquared) / gapSquared;
}
