import type { GathererStatus } from './api.ts';
import type { SimulatedGatherer } from './simulation/simulated-gatherer.ts';

export function statusOf(gatherer: SimulatedGatherer, timeMs: number): GathererStatus {
  const { id, spec, space, state, reason, cargo, settings, targets, baseId } = gatherer;
  return {
    id,
    type: spec.type,
    name: spec.name,
    space,
    ...gatherer.anchorAt(timeMs),
    state,
    reason,
    cargo: { ...cargo },
    capacity: settings.capacity,
    target: targets[0]?.id,
    base: baseId,
  };
}
