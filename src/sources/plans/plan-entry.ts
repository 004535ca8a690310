import { type ErrorDetails, ZonekitError } from '../../base/errors.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';

/** The names of the exits that a home wires. */
export const UP = 'up';
export const DOWN = 'down';
export const DOOR = 'door';

/** A template's file name for each room, by the room's id. */
export type Choices = Record<string, string>;

/** A plan as the index lists it, or a floor as a home asks for it. */
export interface PlanEntry extends ZoneEntry {
  readonly type?: string;
  /** The names of its exits. */
  readonly exits?: readonly string[];
  /** Why it is invalid. */
  readonly fault?: ErrorDetails;
  /** Kept wherever they still fit. The seed chooses for the other rooms. */
  readonly templates?: Choices;
  readonly seed?: number;
}

/** What is wrong with each plan that is invalid. */
export function faultsAmong(entries: readonly PlanEntry[]): string[] {
  return entries.flatMap(({ fault }) => (fault ? new ZonekitError(fault).message : []));
}

/** The props of a zone that was made from a plan, beside the author's own. */
export type PlanProps = {
  /** The plan's file name. */
  plan: string;
  templates: Choices;
  /** What is wrong with each template that was passed over. */
  warnings: string[];
};
