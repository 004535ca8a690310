import type { World } from 'zonekit';
import type { Gathering } from 'zonekit/gathering';
import { failureNotice, inspector } from 'zonekit/ui';
import { setMuted } from './audio.ts';
import { heroOf } from './body.ts';
import { Health } from './combat.ts';
import { element, onClick, write } from './page.ts';
import { hasAchieved, nextGoal } from './quest.ts';

export const isPaused = () => document.querySelector('dialog[open]') !== null;

export function addMenus(world: World): void {
  failureNotice(world);
  const panel = inspector(world).element;
  panel.id = 'inspector';
  panel.hidden = true;
  onClick('inspect', () => panel.toggleAttribute('hidden'));
  onClick('pause', () => element<HTMLDialogElement>('paused').showModal());
  onClick('mute', () => {
    const isMuted = element('mute').ariaPressed !== 'true';
    element('mute').ariaPressed = `${isMuted}`;
    setMuted(isMuted);
  });
}

export function showStatus(world: World, work: Gathering): void {
  const hero = heroOf(world);
  if (!hero) return;
  for (const [kind, amount] of Object.entries(work.stock())) write(kind, amount);
  for (const item of ['chart', 'ember']) element(item).hidden = !hasAchieved(world, item);

  const { hearts, most } = hero.get(Health);
  element('hearts').style.cssText = `--hearts: ${hearts}; --most: ${most}`;
  element('hearts').ariaLabel = `${hearts} of ${most} hearts`;

  const goal = nextGoal(world);
  write('goal', goal?.text ?? 'The ships can find their way home');
  element('ending').hidden = goal !== undefined;

  // Every zone's bounds are known, loaded or not.
  const zone = goal && world.zones.get(goal.zone);
  element('compass').hidden = zone?.space !== hero.zone.space;
  if (!zone) return;
  const { x, y, width, height } = zone.bounds;
  const angle = Math.atan2(y + height / 2 - hero.y, x + width / 2 - hero.x);
  element('compass').style.rotate = `${angle.toFixed(1)}rad`;
}
