import { component, Enemy, type Entity, type World } from 'zonekit';
import { loadingScreen } from 'zonekit/ui';
import { playSound } from './audio.ts';
import { between, heroOf, walk } from './body.ts';
import { Health, isReeling, wound } from './combat.ts';
import { controls } from './controls.ts';
import { say } from './page.ts';

const PIXELS_A_MS = 0.085;
const SWORD_REACH = 34;
const STRIKE_MS = 300;
const SAFE_MS = 1000;
const FALLEN_MS = 1500;

export const Hero = component(
  'Hero',
  { facing: { x: 0, y: 1 }, strikeMs: 0, safeMs: 0, fallenMs: 0 },
  {
    saved: false,
    update(state, hero, ms) {
      state.strikeMs -= ms;
      state.safeMs -= ms;
      const { x, y } = state.facing;
      const side = Math.abs(x) >= Math.abs(y) ? 'right' : y < 0 ? 'up' : 'down';
      const animation = hero.get(Health).hearts > 0 ? `${act(hero, ms)}_${side}` : fall(hero, ms);
      hero.play(hero.world.levels.asset('hero'), animation, { flipX: side === 'right' && x < 0 });
    },
  },
);

/** Does what the player asks, and gives the name of that action. */
function act(hero: Entity, ms: number): string {
  const state = hero.get(Hero);
  if (isReeling(hero)) return state.safeMs > 0 ? 'hurt' : 'idle';
  if (state.strikeMs > 0) return 'strike';
  const direction = controls.direction(hero);
  if (direction) state.facing = direction;
  if (controls.takeStrike()) return strike(hero);
  if (direction) walk(hero, direction, PIXELS_A_MS * ms);
  return direction ? 'walk' : 'idle';
}

function strike(hero: Entity): string {
  const state = hero.get(Hero);
  state.strikeMs = STRIKE_MS;
  playSound(hero.world, 'swing');
  for (const enemy of hero.world.query(Enemy)) {
    const { x, y, distance } = between(hero, enemy);
    const isAhead = x * state.facing.x + y * state.facing.y > -0.2;
    if (distance > SWORD_REACH || !isAhead) continue;
    wound(enemy, hero);
    playSound(hero.world, 'hit');
  }
  return 'strike';
}

function fall(hero: Entity, ms: number): string {
  const { world } = hero;
  const [camera] = world.observers;
  const state = hero.get(Hero);
  if (camera && state.fallenMs < FALLEN_MS && state.fallenMs + ms >= FALLEN_MS) {
    // The whole world goes back to the checkpoint, and makes the hero anew.
    void loadingScreen(() => world.levels.respawn(camera), { label: 'Back to your last rest' });
  }
  state.fallenMs += ms;
  return 'fallen';
}

export function hurt(hero: Entity, attacker: Entity): void {
  const state = hero.get(Hero);
  if (state.safeMs > 0 || hero.get(Health).hearts === 0) return;
  state.safeMs = SAFE_MS;
  wound(hero, attacker);
  playSound(hero.world, 'hurt');
  if (hero.get(Health).hearts === 0) say('You have fallen');
}

/** Heals the hero, and makes this the moment to come back to. */
export function rest(world: World): void {
  const health = heroOf(world)?.get(Health);
  if (health) health.hearts = health.most;
  world.checkpoint();
}
