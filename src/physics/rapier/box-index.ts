import RBush from 'rbush';
import { type Box, touches } from '../../base/geometry.ts';
import { toGroundPlan } from '../../base/to-bbox.ts';

/** Gives what finds those of some values whose boxes, as they are now, touch another. */
export function indexBoxes<Value>(
  values: readonly Value[],
  boxOf: (value: Value) => Box,
): (other: Box) => Value[] {
  const items = values.map((value) => {
    const box = boxOf(value);
    return Object.assign(toGroundPlan(box), { value, box });
  });
  const tree = new RBush<(typeof items)[number]>().load(items);
  return (other) =>
    tree
      .search(toGroundPlan(other))
      .filter(({ box }) => touches(box, other))
      .map(({ value }) => value);
}
