import { badFile, checkTexts, messageOf, usageError, ZonekitError } from '../../base/errors.ts';
import { type Box, checkPosition, checkSize } from '../../base/geometry.ts';
import type { Props } from '../../content/props.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { ZoneObject } from '../../content/zone-object.ts';
import type { Look } from '../../entities/entity.ts';
import type { Original } from '../../entities/live-entity.ts';
import type { Blueprint } from '../../entities/prefabs.ts';
import { applyDelta } from '../../saves/entity-delta.ts';
import { toSavedValue } from '../../saves/saved-value.ts';
import { type Birth, checkBirth, type EntityRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { SpawnOptions } from '../world.ts';
import { type WorldZone, ZoneData } from '../world-zone.ts';
import { isLdtkId } from './ldtk-id.ts';
import { type Provenance, WorldEntity } from './world-entity.ts';

const SPAWNED_ID = /^spawned#(\d+)$/;

const NO_COMPONENTS: Blueprint = new Map();

type Needs = Pick<
  Parts,
  'prefabs' | 'population' | 'requests' | 'ledger' | 'graph' | 'zones' | 'report'
>;
type Position = readonly [x: number, y: number, z: number];
/** An entity's original, before its prefab is known. */
type Draft = Omit<Original, 'blueprint'>;

/** Makes entities: from what the author drew or the game spawned, with what was saved on top. */
export class EntityFactory {
  /** How many ids have been given out. None is given twice. */
  spawned = 0;
  /** The ids of entities that outlive zones only because each is an observer's player. */
  readonly borrowed = new Set<string>();
  readonly #parts: Needs;

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  wasSpawned(id: string): boolean {
    return Number(SPAWNED_ID.exec(id)?.[1]) <= this.spawned;
  }

  fromObject(object: ZoneObject, content: ZoneContent, home: WorldZone): WorldEntity {
    const { source, origin } = home;
    const layer = content.layers[object.layer];
    const look = { object, tilesets: content.tilesets, layer, layerName: layer?.name };
    const draft = {
      id: source.idOf(object.id),
      look,
      props: source.propsOf(object.props),
      x: origin.x + object.x,
      y: origin.y + object.y,
      z: (origin.z ?? 0) + (object.z ?? 0),
    };
    return this.#create(draft, { kind: 'drawn', home }, home);
  }

  fromBirth(id: string, birth: Birth, [x, y, z]: Position, zone: WorldZone): WorldEntity {
    const { type, name = '', width = 0, height = 0, depth = 0, layer, props = {} } = birth;
    const flat = { x: 0 - width / 2, y: 0 - height / 2, width, height };
    const box = zone.bounds.z === undefined ? flat : { ...flat, z: 0 - depth / 2, depth };
    const look = blankLook(type, name, box, props, layer);
    return this.#create({ id, look, props, x, y, z }, { kind: 'spawned', birth }, zone);
  }

  /** The entity that carries a zone's own components, which the zone's class chooses. */
  forZone(id: string, zone: WorldZone, content: ZoneContent): WorldEntity {
    const look = blankLook(content.type, zone.id, content.bounds, content.props);
    const props = zone.source.propsOf(content.props);
    const { x, y, z = 0 } = zone.origin;
    return this.#create({ id, look, props, x, y, z }, { kind: 'zone' }, zone);
  }

  spawn(type: string, options: SpawnOptions): WorldEntity {
    const { graph, zones } = this.#parts;
    const { x, y, z = 0, space = zones.firstSpace } = options;
    const { name, layer, width, height, depth, props, outlivesZones } = options;
    checkPosition(x, y, z);
    checkSize(width ?? 0, height ?? 0, depth);
    const zone = graph.nearest(space, { x, y, z });
    if (!zone) throw usageError(`no zone is in a space named "${space}"`);
    if (options.id !== undefined) this.#checkFree(options.id);
    const described = { type, name, layer, width, height, depth, props, outlivesZones };
    const birth = toSavedValue(described, `the spawned ${type}`, 'options');
    checkBirth(birth);
    const id = options.id ?? `spawned#${++this.spawned}`;
    return this.fromBirth(id, birth, [x, y, z], zone);
  }

  /** Gives an entity its saved changes and, where `zone` is given, its saved place. */
  revive(entity: WorldEntity, record: EntityRecord, zone?: WorldZone): WorldEntity {
    entity.isRevived = true;
    entity.unmatched = applyDelta(entity, record, this.#parts.prefabs.components);
    if (zone && record.at) {
      [entity.x, entity.y, entity.z] = record.at;
      entity.zone = zone;
    }
    return entity;
  }

  isFree(id: string): boolean {
    const { population, ledger } = this.#parts;
    const saved = ledger.find(id);
    return !population.roster.byId.has(id) && (!saved || saved.record.destroyed === true);
  }

  #checkFree(id: string): void {
    checkTexts({ id });
    if (id === '') throw usageError('an id cannot be empty; leave it out to get a new one');
    // The zone that has such an id may not have been read yet.
    const isReserved = id.includes('#') || isLdtkId(id);
    if (this.isFree(id) && !isReserved) return;
    throw usageError(`the id "${id}" is taken, or reserved: it has a "#", or is an LDtk iid`);
  }

  #create(draft: Draft, provenance: Provenance, zone: WorldZone): WorldEntity {
    const { prefabs, requests } = this.#parts;
    const { id, look, props, x, y, z } = draft;
    const { type } = look.object;
    const hasPrefab = prefabs.has(type);
    const ofPrefab = hasPrefab ? this.#blueprintOf(draft, provenance, zone) : NO_COMPONENTS;
    const blueprint = provenance.kind === 'zone' ? new Map(ofPrefab).set(ZoneData, {}) : ofPrefab;
    const original = { id, look, props, blueprint, x, y, z };
    const entity = new WorldEntity(original, provenance, zone, requests);
    if (provenance.kind === 'zone') return entity;
    const asked = provenance.kind === 'spawned' ? provenance.birth.outlivesZones : undefined;
    const byBirth = asked ?? (hasPrefab && prefabs.outlivesZones(type));
    entity.outlivesZones = byBirth || this.borrowed.has(id);
    return entity;
  }

  #blueprintOf({ id, look, props }: Draft, { kind }: Provenance, zone: WorldZone): Blueprint {
    const { prefabs, report } = this.#parts;
    const { type } = look.object;
    try {
      return prefabs.blueprintOf(type, props, (reason) => {
        if (kind === 'spawned') report(usageError(`entity "${id}": ${reason}`));
        else report(badFile(zone.file, `${reason}; the property is ignored`, `entity "${id}"`));
      });
    } catch (error) {
      if (error instanceof ZonekitError) throw error;
      // Most often one object among hundreds lacks a property that the function reads.
      const reason = `the prefab for "${type}" threw: ${messageOf(error)}`;
      const file = kind === 'spawned' ? undefined : zone.file;
      throw new ZonekitError({ code: 'unexpected', file, place: `entity "${id}"`, reason }, error);
    }
  }
}

function blankLook(type: string, name: string, box: Box, props: Props, layerName?: string): Look {
  const object: ZoneObject = {
    id: '',
    name,
    type,
    props,
    x: 0,
    y: 0,
    box,
    rotation: 0,
    shape: { kind: 'rectangle' },
    layer: -1,
    visible: true,
    opacity: 1,
  };
  return { object, tilesets: [], layer: undefined, layerName };
}
