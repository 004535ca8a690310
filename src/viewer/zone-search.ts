import type { World, Zone } from '../core.ts';
import { element } from '../ui/dom.ts';

const SUGGESTIONS = 200;

/** A box that jumps to a zone by any part of its id, and its list of suggestions. */
export function zoneSearch(world: World, jumpTo: (zone: Zone) => void): HTMLElement[] {
  const suggestions = element('datalist', { id: 'zones' });
  const search = element('input', { placeholder: 'Jump to zone', ariaLabel: 'Jump to zone' });
  const matches = () => {
    const wanted = search.value.toLowerCase();
    return [...world.zones.keys()].filter((id) => id.toLowerCase().includes(wanted));
  };
  const suggest = () => {
    const first = matches().slice(0, SUGGESTIONS);
    suggestions.replaceChildren(...first.map((id) => element('option', { value: id })));
  };

  search.setAttribute('list', suggestions.id);
  search.addEventListener('focus', suggest);
  search.addEventListener('input', suggest);
  search.addEventListener('change', () => {
    const zone = world.zones.get(search.value) ?? world.zones.get(matches()[0] ?? '');
    if (!zone || search.value === '') return;
    jumpTo(zone);
    search.value = '';
    search.blur();
  });
  return [search, suggestions];
}
