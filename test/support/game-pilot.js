// Runs in the game's page. It only reads the game and turns its clock; what it wants done, it asks
// for as keys, which game.js presses.
export function installPilot() {
  const CELL = 16;
  const STEP_MS = 40;
  const STEPS_A_PICTURE = 30;
  const FOES = ['Slime', 'Bat', 'Skeleton', 'King', 'Wisp'];
  const SIDES = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ];
  const DEEPER = { hall: 'east', gallery: 'west' };
  const { app, world, camera, step } = window.game;

  const feetOf = ({ x, bounds }) => ({ x, y: bounds.y + bounds.height });
  const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const cellOf = ({ x, y }) => [Math.floor(x / CELL), Math.floor(y / CELL)];
  const centreOf = ([column, row]) => ({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL + 2 });
  const within = (zoneId, isWanted) => [...world.zones.get(zoneId).entities].find(isWanted);
  const isAlive = () => camera.player && camera.player.animation?.name !== 'fallen';

  /** The solid cells and doors of each space, as far as they have been seen. */
  const obstacles = new Set();
  const surveyed = new Set();
  let route;

  function survey() {
    for (const zone of world.zones.values()) {
      if (zone.state === 'unloaded' || surveyed.has(zone.id)) continue;
      const { x, y, width, height } = zone.bounds;
      for (let top = y; top < y + height; top += CELL) {
        for (let left = x; left < x + width; left += CELL)
          if (zone.isSolidAt(left + 8, top + 8))
            obstacles.add(`${zone.space} ${cellOf({ x: left, y: top })}`);
      }
      for (const { type, bounds } of zone.entities)
        if (type === 'Exit') obstacles.add(`${zone.space} ${cellOf(middleOf(bounds))}`);
      surveyed.add(zone.id);
      route = undefined;
    }
  }

  /** The steps left from each cell, spreading from the target until the hero is well inside. */
  function stepsTo(target, reach) {
    const { space } = camera;
    const isFree = (cell) =>
      !obstacles.has(`${space} ${cell}`) && world.zonesAt({ ...centreOf(cell), space }).length > 0;
    const [column, row] = cellOf(target);
    const around = Array.from({ length: 81 }, (_, at) => [
      column + (at % 9) - 4,
      row + Math.floor(at / 9) - 4,
    ]);
    const queue = reach
      ? around.filter((cell) => isFree(cell) && distance(centreOf(cell), target) < reach - 2)
      : [[column, row]];
    const left = new Map(queue.map((cell) => [`${cell}`, 0]));
    const start = `${cellOf(camera.player)}`;
    for (const cell of queue) {
      if (left.get(`${cell}`) > left.get(start) + 4) break;
      for (const [across, down] of SIDES) {
        const next = [cell[0] + across, cell[1] + down];
        if (left.has(`${next}`) || !isFree(next)) continue;
        left.set(`${next}`, left.get(`${cell}`) + 1);
        queue.push(next);
      }
    }
    return left;
  }

  function keysTowards({ x, y }, slack) {
    const [across, down] = [x - camera.player.x, y - camera.player.y];
    return [
      ...(Math.abs(across) > slack ? [across > 0 ? 'ArrowRight' : 'ArrowLeft'] : []),
      ...(Math.abs(down) > slack ? [down > 0 ? 'ArrowDown' : 'ArrowUp'] : []),
    ];
  }

  function walkTo(target, reach) {
    const here = cellOf(camera.player);
    const key = `${camera.space} ${cellOf(target)} within ${reach}`;
    if (route?.key !== key || !route.left.has(`${here}`))
      route = { key, left: stepsTo(target, reach), side: SIDES[0] };
    const leftAt = ([across, down]) =>
      route.left.get(`${[here[0] + across, here[1] + down]}`) ?? Infinity;
    // Going straight on takes the fewest presses.
    const side = [[0, 0], route.side, ...SIDES].reduce((best, other) =>
      leftAt(other) < leftAt(best) ? other : best,
    );
    if (leftAt(side) === Infinity) throw new Error(`no way from ${here} to ${key}`);
    route.side = side;
    return keysTowards(centreOf([here[0] + side[0], here[1] + side[1]]), 2);
  }

  /** The zone and the name of the next door on the way to a zone, if there is one. */
  function doorTowards(zoneId) {
    const here = camera.player.zone.id;
    const [[place, part], [goalPlace, goalPart]] = [here, zoneId].map((id) => id.split('/'));
    if (here === zoneId) return undefined;
    if (place === 'manor')
      return [here, goalPlace === place && goalPart > part ? 'up' : part === '0' ? 'door' : 'down'];
    if (place === 'crypt') return [here, part === 'vault' ? 'east' : (DEEPER[part] ?? 'north')];
    return place === goalPlace ? undefined : [`summer/maps/${goalPlace}`, ''];
  }

  function nearestFoe() {
    const foes = world.query([]).filter(({ type }) => FOES.includes(type));
    return foes
      .map(feetOf)
      .sort((a, b) => distance(a, camera.player) - distance(b, camera.player))[0];
  }

  /** Each gives the keys to hold, or nothing once it is done. */
  const ERRANDS = {
    goTo({ zoneId, type, reach = 20 }, held) {
      const hero = camera.player;
      if (!isAlive()) return [];
      const foe = nearestFoe();
      const door = doorTowards(zoneId);
      if (!door && !type) return undefined;
      if (foe && distance(foe, hero) < 32)
        return held.includes('Space')
          ? []
          : [...keysTowards(foe, distance(foe, hero) / 3), 'Space'];
      if (foe && camera.space === 'crypt') return walkTo(foe, 30);
      const zone = world.zones.get(door?.[0] ?? zoneId);
      const thing = within(zone.id, (each) =>
        door ? each.type === 'Exit' && each.name === door[1] : each.type === type,
      );
      if (!thing) return walkTo(middleOf(zone.bounds), 64);
      if (door) return walkTo(middleOf(thing.bounds), 0);
      return distance(feetOf(thing), hero) < reach ? undefined : walkTo(feetOf(thing), reach);
    },
    tryDoor: ({ name }) =>
      document.getElementById('message').textContent.startsWith('Locked')
        ? undefined
        : walkTo(
            within(camera.player.zone.id, (each) => each.name === name),
            0,
          ),
    fall: () => (isAlive() ? walkTo(nearestFoe(), 0) : undefined),
    rise: () => (isAlive() ? undefined : []),
    wait: ({ untilMs }) => (world.timeMs < untilMs ? [] : undefined),
  };

  let steps = 0;
  let isTravelling = false;
  world.on('taken', () => {
    isTravelling = true;
  });
  app.ticker.stop();

  /** Plays on until the errand wants other keys than those held. */
  window.pilot = async (name, details, held) => {
    for (;;) {
      if (world.timeMs > details.deadlineMs)
        throw new Error(
          `${name} is stuck in ${camera.player.zone.id} at ${cellOf(camera.player)}, holding [${held}], with a foe at ${JSON.stringify(nearestFoe())}`,
        );
      step(STEP_MS);
      if (++steps % STEPS_A_PICTURE === 0) app.render();
      // Game time waits for downloads and fades, so a slow machine plays the same game.
      if (isTravelling || !isAlive() || world.stats.queue.length > 0) await world.settled();
      if (!isAlive()) await new Promise((resolve) => setTimeout(resolve));
      isTravelling = false;
      survey();
      const keys = camera.player ? ERRANDS[name](details, held) : [];
      if (!keys || `${keys}` !== `${held}`) return keys;
    }
  };
}
