import { zoneBehind } from '../../content/exits.ts';
import { mapReferences, type Props, type Reference } from '../../content/props.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';
import type { Findings } from './findings.ts';

interface Mention {
  readonly target: Reference;
  readonly file: string;
  readonly place: string;
}

/** Checks the ids of zones and objects, and all that refers to them, across a whole world. */
export class IdentityCheck {
  readonly #findings: Findings;
  readonly #zones = new Map<string, ZoneEntry>();
  readonly #readZones = new Set<string>();
  readonly #zoneOfObject = new Map<string, string>();
  readonly #mentions: Mention[] = [];

  constructor(entries: readonly ZoneEntry[], worldUrl: string, findings: Findings) {
    this.#findings = findings;
    for (const entry of entries) {
      const other = this.#zones.get(entry.id);
      this.#zones.set(entry.id, other ?? entry);
      if (!other) continue;
      const files = `${findings.nameOf(other.file)} and ${findings.nameOf(entry.file)}`;
      const reason = `the zones in ${files} both have this id; rename or remove one`;
      this.#error('duplicate-id', worldUrl, `zone "${entry.id}"`, reason);
    }
  }

  add(entry: ZoneEntry, { props, layers, objects, links }: ZoneContent): void {
    // The objects of a second zone with one id would only repeat that problem.
    if (this.#zones.get(entry.id) !== entry) return;
    const { id: zone, file } = entry;
    this.#readZones.add(zone);
    // A baked index has a link for each exit, which may lead to another source and has its own check.
    const behindExits = new Set(objects.map(zoneBehind));
    const listed = entry.links?.filter((link) => !behindExits.has(link)) ?? [];
    for (const link of [...listed, ...links]) {
      if (this.#zones.has(link)) continue;
      const reason = `it links to "${link}", which is no zone of this world; correct or remove the link`;
      this.#error('broken-link', file, `zone "${zone}"`, reason);
    }

    this.#collect(props, file, `zone "${zone}"`);
    for (const layer of layers) this.#collect(layer.props, file, `layer "${layer.name}"`);
    for (const object of objects) {
      const place = `object ${object.id}`;
      this.#collect(object.props, file, place);
      const other = this.#zoneOfObject.get(object.id);
      this.#zoneOfObject.set(object.id, other ?? zone);
      if (other === undefined) continue;
      const reason = `an object in zone "${other}" has the same id; delete one and place it anew`;
      this.#error('duplicate-id', file, place, reason);
    }
  }

  checkReferences(): void {
    for (const { target, file, place } of this.#mentions) {
      const isInBrokenZone = this.#zones.has(target.zone) && !this.#readZones.has(target.zone);
      if (isInBrokenZone || this.#zoneOfObject.has(target.$ref)) continue;
      const reason = `it refers to object ${target.$ref}, which does not exist; choose another or clear it`;
      this.#error('broken-reference', file, place, reason);
    }
  }

  #collect(props: Props, file: string, owner: string): void {
    for (const [name, value] of Object.entries(props)) {
      mapReferences({ value }, (target) =>
        this.#mentions.push({ target, file, place: `${owner}, property "${name}"` }),
      );
    }
  }

  #error(code: string, file: string, place: string, reason: string): void {
    this.#findings.problem({ severity: 'error', code, file, place, reason });
  }
}
