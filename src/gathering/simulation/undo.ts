import type { IsUndone } from '../../core.ts';
import { gatherersIn, type Saved } from './saving.ts';
import { partiesOf } from './state.ts';

/** A save with no word of what a replay undoes, which is then met anew as in a new game. */
export function undo(saved: Saved, isUndone: IsUndone): Saved {
  const { things, gatherers, kept, inbox, notices } = saved;
  const zones = new Map(things.map(({ id, zone }) => [id, zone]));
  for (const { id, drawnIn } of gatherersIn(saved)) zones.set(id, drawnIn);
  const stays = ({ id }: { id: string }) => !isUndone(zones.get(id), id);
  return {
    ...saved,
    things: things.filter(stays),
    gatherers: gatherers.filter(({ spec }) => stays(spec)),
    kept: kept?.filter(({ id, drawnIn }) => !isUndone(drawnIn, id)),
    inbox: inbox.filter(({ input }) => ('id' in input ? stays(input) : !isUndone(input.zone))),
    notices: notices?.filter((notice) => partiesOf(notice).every((id) => stays({ id }))),
  };
}
