const FAST = 4;

/** The keys that are down, but for those typed into a field. */
export class Keys {
  readonly #held = new Set<string>();

  constructor(onPress?: (key: string) => void) {
    addEventListener('keydown', (event) => {
      if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
      this.#held.add(event.code);
      onPress?.(event.key);
    });
    addEventListener('keyup', ({ code }) => this.#held.delete(code));
    addEventListener('blur', () => this.#held.clear());
  }

  get right(): number {
    return this.#along(['ArrowRight', 'KeyD'], ['ArrowLeft', 'KeyA']);
  }

  get back(): number {
    return this.#along(['ArrowDown', 'KeyS'], ['ArrowUp', 'KeyW']);
  }

  get up(): number {
    return this.#along(['KeyE'], ['KeyQ']);
  }

  /** 1, -1 or 0, and more with Shift. */
  #along(more: readonly string[], less: readonly string[]): number {
    const isHeld = (codes: readonly string[]) => codes.some((code) => this.#held.has(code));
    const speed = isHeld(['ShiftLeft', 'ShiftRight']) ? FAST : 1;
    return speed * (Number(isHeld(more)) - Number(isHeld(less)));
  }
}
