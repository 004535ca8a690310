// Fire, smoke and treasure.
import { PROPS } from '../../../island/make/art/props.js';
import {
  AMBER,
  drawn,
  glow,
  ICE,
  INK,
  Picture,
  RED,
  range,
  rowsOf,
  SAND,
  SEA,
  SNOW,
  STONE,
  speck,
  WHITE,
  WOOD,
  withMirror,
} from './kit.js';

const FLICKER = 6;

function flame(picture, x, y, radius, frame) {
  const wave = (frame / FLICKER) * 2 * Math.PI;
  for (const [scale, color] of [
    [1, AMBER[2]],
    [0.8, AMBER[3]],
    [0.58, AMBER[4]],
    [0.34, WHITE],
  ]) {
    const height = radius * scale * (2.5 + 0.35 * Math.sin(wave * 2));
    for (let up = 0; up < height; up++) {
      const width = Math.max(0.6, radius * scale * (1 - up / height));
      picture.ellipse(
        x + Math.sin(wave - up * 0.5) * up * 0.16,
        y - up - radius * scale * 0.6,
        width,
        width * 0.8,
        () => color,
      );
    }
  }
  const rise = frame / FLICKER;
  picture.set(
    Math.round(x + Math.sin(wave) * 2),
    Math.round(y - radius * (3 + 2 * rise)),
    AMBER[5],
  );
}

/** A flame on a `holder`, whose foot is the animation's, `height` above the ground. */
function burning(holder, { height, radius, light }) {
  const middle = light + 2;
  const foot = [middle, middle + height];
  const frames = range(FLICKER).map((frame) => {
    const picture = new Picture(middle * 2, middle * 2 + 8);
    picture.draw(holder, middle - holder.width / 2, foot[1] - holder.height);
    flame(picture, middle, middle, radius, frame);
    return glow(picture, middle, middle, light + (frame % 3 === 0 ? 1 : 0));
  });
  return { frames, foot };
}

export const HEARTH = (() => {
  const picture = new Picture(24).ellipse(12, 16, 8, 4, () => WOOD[0]);
  for (const stone of [5, 6, 4, 7, 3, 0, 2, 1]) {
    const angle = ((stone + 0.5) / 8) * 2 * Math.PI;
    picture.ellipse(
      12 + Math.cos(angle) * 8,
      16 + Math.sin(angle) * 4,
      2.7,
      2.2,
      (u, v) => STONE[u + v < -0.3 ? 4 : v < 0.4 ? 3 : 1],
    );
  }
  for (const y of [0, 1])
    picture.line(8, 14 + y, 15, 16 + y, WOOD[3 - y]).line(16, 14 + y, 9, 16 + y, WOOD[2 - y]);
  return picture.outline(STONE[0]);
})();

const IRON = { h: STONE[3], m: STONE[1], k: STONE[0], o: INK, w: WOOD[2], s: SNOW[5], t: STONE[2] };
const ironwork = (half) => drawn(withMirror(rowsOf(half)), IRON, INK);

const BRAZIER = ironwork('.hhhhh hoowww hhhhhh .mtttt ..kmmm ....km ....mt ....mt ..mmtt .kkkkk');
const SCONCE = ironwork('hhh .mt ..w ..w .mt ..k');
export const BEACON =
  ironwork(`h..h...h m.wmww.m mwwmwwwm hhhhhhhh .kmmtttt ...kkmmm ...ssssh ...mtthh ...kkmkk
  ...mtmth ...mtmth ...kkkmk ...mthht .sssssss smtthmth smttmmtt`);

export const FIRES = {
  campfire: burning(HEARTH, { height: 8, radius: 5, light: 34 }),
  brazier: burning(BRAZIER, { height: 10, radius: 4, light: 38 }),
};
export const TORCH = burning(SCONCE, { height: 7, radius: 2.6, light: 30 });
export const LIT_BEACON = burning(BEACON, { height: 16, radius: 6.5, light: 50 });

function puff(time) {
  const picture = new Picture(40);
  for (const ball of range(7)) {
    const angle = (ball / 7) * 2 * Math.PI;
    const radius = (4 + speck(ball, 0) * 2) * (1 - time * 0.85);
    const [x, y] = [20 + Math.cos(angle) * (3 + 11 * time), 20 + Math.sin(angle) * (3 + 9 * time)];
    picture.ellipse(x, y, radius, radius, (u, v) => (u + v > 0.5 ? SNOW[2] : WHITE));
  }
  return picture;
}

// biome-ignore format: a table
const ICON_INKS = { r: RED[1], R: RED[0], p: RED[2], W: WHITE, w: WOOD[2], d: WOOD[1], l: WOOD[3], e: SAND[3], E: SAND[1], h: STONE[4], t: STONE[3], m: STONE[2], s: STONE[1], y: AMBER[5], a: AMBER[4], o: AMBER[3], O: AMBER[2], b: SEA[1] };
const icon = (rows) => drawn(rowsOf(rows), ICON_INKS, INK);

/** For the page, and for what rises from a chest. */
export const ICONS = {
  heart: icon('.rr...rr. rWpr.rrrR rprrrrrrR rrrrrrrrR .rrrrrrR. ..rrrrR.. ...rrR... ....R.... .'),
  wood: icon(
    '.....lll. ....lllww ...lllwwd ..lllwwd. .eeewwd.. eeEeed... eEwEe.... eeEee.... .eee.....',
  ),
  stone: icon('......... ...hhh... ..hhttm.. .hhtttmm. .htttmmms httttmmms mttmmmmss .mmmssss. .'),
  metal: icon('......... ......... ...yyyyyy ..yWyyyyo .yyyyyyoO aaaaaaoOO aaaaaaOO. ooooooO.. .'),
  chart: icon(
    'EeeeeeeeE Eebbeer.r Ebbbbeere Eebbeerer EeeeeweeE EeeweeebE EeweeebbE EeeeeeeeE .E.EE.EE.',
  ),
  ember: icon(
    '....O.... ...OO.... ...OoO.O. .O.ooOOO. .OoaaooO. OoayyaooO OoayWyaoO .OoyWyoO. ..OoooO..',
  ),
};

function rising(picture) {
  const frames = [2, 9, 14, 17, 18, 18, 19, 19, 18, 18, 19, 19, 18, 18].map((up) =>
    glow(new Picture(36, 56).draw(picture, 12, 34 - up), 17.5, 39 - up, 16, AMBER[5], 0.7),
  );
  return { frames, foot: [18, 56] };
}

export const EFFECTS = {
  puff: { frames: [0, 0.35, 0.65, 0.9].map(puff), foot: [20, 27] },
  chest: { frames: [PROPS.closedChest] },
  chest_open: { frames: [PROPS.openChest] },
  heart: rising(ICONS.heart),
  chart: rising(ICONS.chart),
  ember: rising(ICONS.ember),
};

function floe(bob) {
  const top = (u, v, x) => Math.abs(u) + Math.abs(v) < 1.25 + speck(x >> 2, 0) * 0.2;
  return new Picture(24, 16)
    .ellipse(12, 10, 11 + bob, 5, (u, v) => Math.hypot(u, v) > 0.82 && ICE[3])
    .ellipse(12, 8 + bob, 8, 4.5, (...place) => top(...place) && ICE[4])
    .ellipse(12, 6 + bob, 8, 4.5, (u, v, x) => top(u, v, x) && SNOW[u + v > 0.5 ? 3 : 5]);
}

/** It repeats over the whole window. */
export const SNOWFALL = new Picture(128).paint((x, y) =>
  speck(x >> 1, y >> 1) > 0.9985 || speck(y, x) > 0.9988 ? WHITE : 0,
);

export const FLOE = { frames: [floe(0), floe(1)], hold: 8 };
