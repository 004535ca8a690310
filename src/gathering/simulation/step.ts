import { act } from './behaviour.ts';
import { apply } from './inputs.ts';
import { SimulatedGatherer } from './simulated-gatherer.ts';
import type { State } from './state.ts';
import { regrow } from './transfers.ts';

/** `waiting` is for the zones that the land lists as unread or unscouted. */
export type Outcome = 'stepped' | 'waiting' | 'caught-up';

/**
 * Takes the earliest event or input, however late the clock is by now. That is why neither the frame
 * rate nor a slow download shows in what happens.
 */
export function step(state: State): Outcome {
  const { agenda, inbox, land, nowMs } = state;
  if (land.unscouted.size > 0) return 'waiting';
  // Those of a save are told first, once listeners can find all that they could then.
  if (state.notices.length > 0) return land.unread.size > 0 ? 'waiting' : 'stepped';
  const item = agenda.next;
  const timed = inbox.next;
  // Zones that change together are all taken in before anybody acts, so that a range is read once for them.
  const goesOnWithBatch = timed?.timeMs === state.timeMs && timed.input.kind === state.zoneBatch;
  if (!goesOnWithBatch) state.zoneBatch = undefined;
  const untilMs = timed?.timeMs ?? nowMs;
  // A start waits for the clock to move on, so that the order in which zones load makes no difference.
  const isDue = item && (item.isStarting ? item.dueMs < untilMs : item.dueMs <= untilMs);

  if (timed && (!isDue || goesOnWithBatch)) {
    state.timeMs = timed.timeMs;
    if (!apply(timed.input, state)) return 'waiting';
    inbox.dropNext();
    return 'stepped';
  }
  if (land.unread.size > 0) return 'waiting';
  state.timeMs = isDue ? item.dueMs : nowMs;
  if (!isDue) return 'caught-up';
  if (item instanceof SimulatedGatherer) act(item, state);
  else regrow(item, state);
  return 'stepped';
}
