import { type Box, component } from '../../core.ts';

export interface BodyData {
  /** In pixels a second. */
  vx: number;
  vy: number;
  /** From the entity's anchor. Default: the box around its tile's collision shapes, or else its bounds. */
  box: Box | null;
  /** The largest circle in the middle of the box, in place of the box. */
  round: boolean;
  /** It goes where its velocity takes it, pushes other bodies, and is stopped by nothing. */
  kinematic: boolean;
  mass: number;
  /** 0 slides along walls and floors. */
  friction: number;
  /** 1 comes back at full speed. */
  bounce: number;
  /** How fast it slows by itself: each second leaves e^-damping of its speed. */
  damping: number;
  gravityScale: number;
  /** The layers that it is on. Solid tiles and objects are on `solid`. */
  layers: string[];
  /** The layers that block it. Default: all. */
  meets: string[] | null;
}

/** Makes an entity move by its velocity, and be blocked by what is solid and by other bodies. */
export const Body = component<BodyData>('zonekit.Body', {
  vx: 0,
  vy: 0,
  box: null,
  round: false,
  kinematic: false,
  mass: 1,
  friction: 0,
  bounce: 0,
  damping: 0,
  gravityScale: 1,
  layers: ['default'],
  meets: null,
});
