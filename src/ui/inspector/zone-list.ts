import type { World, Zone } from '../../core.ts';
import { element } from '../dom.ts';

const LABEL = 'Pick a zone';

/** Asks for its zones each time that it gains the focus. */
export function zoneList(
  world: World,
  zones: () => readonly Zone[],
  onPick: ((zone: Zone) => void) | undefined,
): HTMLSelectElement {
  const list = element('select', { ariaLabel: LABEL, hidden: !onPick }, new Option(LABEL));
  let isClicked = false;
  list.addEventListener('pointerdown', () => {
    isClicked = true;
  });
  list.addEventListener('blur', () => {
    isClicked = false;
  });
  list.addEventListener('focus', () => {
    list.length = 1;
    for (const { id } of zones()) list.add(new Option(id, id));
  });
  list.addEventListener('change', () => {
    // After a click the next keys are meant for the game. By keys, each arrow is a change.
    if (isClicked) list.blur();
    const zone = world.zones.get(list.value);
    if (zone) onPick?.(zone);
  });
  // The game would walk, and might keep the keys from the list.
  list.addEventListener('keydown', (event) => event.stopPropagation());
  return list;
}
