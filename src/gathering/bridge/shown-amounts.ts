import type { Entity } from '../../core.ts';
import { type Amounts, amountsSchema, differenceOf } from '../amounts.ts';
import { checked } from './describe.ts';

/** A component's field of amounts, which both the simulation and the game may change. */
export class ShownAmounts<Field extends string> {
  readonly #entity: Entity;
  readonly #data: Record<Field, Amounts>;
  readonly #field: Field;
  #shown: Amounts;

  constructor(entity: Entity, data: Record<Field, Amounts>, field: Field, amounts: Amounts) {
    this.#entity = entity;
    this.#data = data;
    this.#field = field;
    this.#shown = amounts;
    data[field] = { ...amounts };
  }

  /** What the game has added or taken since it was last asked. */
  takeChange(): Amounts | undefined {
    const [before, given] = [this.#shown, this.#data[this.#field]];
    if (given && !differenceOf(before, given)) return undefined;
    this.#shown = checked(this.#entity, this.#field, amountsSchema, given, before);
    this.#data[this.#field] = { ...this.#shown };
    return differenceOf(before, this.#shown);
  }

  show(amounts: Amounts): void {
    if (amounts === this.#shown) return;
    this.#shown = amounts;
    this.#data[this.#field] = { ...amounts };
  }
}
