// A square of cells: galleries on two storeys, around a garden. Lengths are in metres.
export const SIDE = 4;
export const CELL = 8;
export const STOREY = 4;
export const SLAB = 0.3;

/** A cell's four sides, each with the turn that brings the north side there. */
export const SIDES = [
  { turn: 0, step: [0, -1] },
  { turn: 1, step: [-1, 0] },
  { turn: 2, step: [0, 1] },
  { turn: 3, step: [1, 0] },
];

const isWithin = (least, most, ...places) => places.every((at) => at >= least && at <= most);

export const isGarden = ({ column, row }) => isWithin(1, SIDE - 2, column, row);

/** What lies across a side of a cell. */
export function beyond({ column, row }, { step }) {
  const next = { column: column + step[0], row: row + step[1] };
  if (!isWithin(0, SIDE - 1, next.column, next.row)) return 'fields';
  return isGarden(next) ? 'garden' : 'gallery';
}

export const hasStairs = ({ column, row }) => ['1,0', '2,3'].includes(`${column},${row}`);
