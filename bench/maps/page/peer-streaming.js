// The peers read no world file, so this is the streaming that their users write.

export async function fetchJson(url) {
  return (await fetch(url)).json();
}

function overlaps(a, b) {
  const across = a.x < b.x + b.width && b.x < a.x + a.width;
  return across && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** `build(json, place)` makes a map in the engine, and returns `setVisible` and `destroy`. */
export async function streamMaps(world, build) {
  const { maps: places } = await fetchJson(`${world}.world`);
  const texts = new Map();
  const built = new Map();
  const missingUnder = (camera) =>
    places.filter((place) => overlaps(place, camera) && !built.has(place));

  return {
    async fetchAhead(camera) {
      for (const place of missingUnder(camera)) {
        texts.set(place, await (await fetch(place.fileName)).text());
      }
    },
    update(camera) {
      for (const [place, text] of texts) built.set(place, build(JSON.parse(text), place));
      texts.clear();
      for (const [place, map] of built) map.setVisible(overlaps(place, camera));
    },
    isReady: (camera) => missingUnder(camera).length === 0,
    dropUnseen(camera) {
      for (const [place, map] of built) {
        if (overlaps(place, camera)) continue;
        map.destroy();
        built.delete(place);
      }
    },
    resident: () => built.size,
  };
}
