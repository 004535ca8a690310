import { type Box, touches } from '../base/geometry.ts';

/** A box in a space. */
export interface Region {
  readonly space: string;
  readonly box: Box;
}

/** Where a zone has come, gone or been altered, or where one that is linked to it lies. */
export interface GraphChange extends Region {
  readonly isNewSpace: boolean;
}

export function touchesAny({ space, box }: Region, others: readonly Region[]): boolean {
  return others.some((other) => other.space === space && touches(other.box, box));
}
