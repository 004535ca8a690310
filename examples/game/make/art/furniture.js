// What stands in the manor and the crypt. Each piece is its left half, mirrored.
import { BARREL, CRATE } from './camp.js';
import {
  AMBER,
  BONE,
  drawn,
  EARTH,
  glow,
  ICE,
  INK,
  LEAF,
  Picture,
  PLUM,
  RED,
  rowsOf,
  SAND,
  SEA,
  STONE,
  WHITE,
  WOOD,
  withMirror,
} from './kit.js';

// biome-ignore format: a table
const INKS = {
  ...{ O: WOOD[0], d: WOOD[1], w: WOOD[2], l: WOOD[3], e: EARTH[3] },
  ...{ k: STONE[0], s: STONE[1], m: STONE[2], t: STONE[3], h: STONE[4] },
  ...{ R: RED[0], r: RED[1], q: AMBER[1], n: AMBER[2], o: AMBER[3], a: AMBER[4], y: AMBER[5] },
  ...{ B: ICE[2], b: SEA[1], i: SEA[4], G: LEAF[1], g: LEAF[3], f: LEAF[4] },
  ...{ c: SAND[4], C: SAND[2], W: WHITE, K: INK, p: PLUM[3], P: PLUM[4], v: PLUM[5], x: BONE[2] },
};

/** A row that ends in `*3` is drawn three times. */
function piece(half, { light } = {}) {
  const rows = rowsOf(half).flatMap((row) => {
    const [letters, times = 1] = row.split('*');
    return Array(Number(times)).fill(letters);
  });
  const shape = drawn(withMirror(rows), INKS, WOOD[0]);
  const picture = new Picture(64, 72).draw(shape, 32 - shape.width / 2, 48 - shape.height);
  picture.shadow(33, 47, shape.width / 2 + 1, 2.5);
  if (light) glow(picture, 32, 48 - light, 26);
  return { frames: [picture], foot: [32, 50] };
}

// biome-ignore format: a table
export const FURNITURE = {
  crate: { frames: [CRATE] },
  barrel: { frames: [BARREL] },
  bookcase: piece(`eeeeeee lllllll*2 wOOOOOO wrOObOg wrcObag*3 wllllll wOOOOOO wOgaOOR wbgaoOR*3 wllllll wOOOOOO
    wcOOrbO wcGOrbC*3 wllllll wwwwwwd wwlllwd wwlllad wwlllwd wwwwwwd ddddddd`),
  wardrobe: piece(`..eeeee eelllll lllllll ddddddd wwwwwwd wdddddd wdlllwd*6 wdllwad wdlllwd*6 wwwwwwd ddddddd
    wlllall wwwwwww dd.....`),
  clock: piece('...ee .elll wllll wwccc wcccK*2 wcccc wwccc ddddd .wwww .wOOa*6 .wOay*2 .wOOO .wwww wllll*3 ddddd'),
  bed: piece(`e....... lw.eeeee lwelllll lwwwwwww*2 ldcWWWWW*3 ldCCCCCC lccccccc*2 liiiiiii lbbbbbbb lbbibbbi lbbbbbbb*2
    lbbbbibb lbbbbbbb*2 lbbibbbi lBbbbbbb*2 eBBBBBBB leeeeeee lwwwwwww*2 ld......`),
  table: piece(`.eeeeeeeeeeeeeeeeee elllllllllllRrrrrrr elllhWWhllllRrrrrgf ellhWooWhlllRrrrfof elllhWWhllllRrrrttt
    ellllttlllllRrrrrss elllllllllllRrrrrrr*2 wwwwwwwwwwwwRaRaRaR .dddddddddddddddddd .wl................*3`),
  desk: piece(`........y ........a eeeeeeeeW llccccllW llcsscllt llccccllw lllllllll wwwwwwwww dddddddOO wlllwwdOO
    wlalwwd.. wwwwwwd.. dd.......`, { light: 13 }),
  armchair: piece('...RRRR ..Rrrrr*2 ..RrrRr ..Rrrrr*2 rrRRRRR rRrrrrr*3 RRRRRRR*2 .d.....'),
  stool: piece('.eeee ellll*2 .wwww .d... .w...*2'),
  plant: piece('......f ..f..ff ..ff.fg f..fgfg ff.gGgf .ffgGgg ..gggGg ....GgG ...oooo ...qnnn ....noo*2 ....qnn'),
  lamp: piece('...yy ..yyW*2 .ayyW*2 aaayy ....d ....l*9 ..www .dddd', { light: 16 }),
  hearth: piece(`....tttttttt ....mtmttmtt*2 ....ssssssss ....mttmttmt*2 ....ssssssss ..y.mtmttmtt ..W.mtmttmtt ..W.ssssssss
    eeeeeeeeeeee wwwwwwwwwwww .sssssssssss .mtmttkkkkkk .mtmtkKKKKKK .ssskKKKKKKn .tmtkKKKKnKo .tmtkKKKKono
    .ssskKKKnoaa .mtmkKKnoaay .mtmkKKnoayW .ssskKdwlwdl hhhhhhhhhhhh mmmmmmmmmmmm`, { light: 5 }),
  stove: piece('.....sm*9 ....kss ..nooyy tmnoooo tmqnnnn tmmqqqq ttttttt sssssss sskkkkk sskKKno sskKnoa sskkkkk sssssss .k.....'),
  counter: piece('...g... ..fgf.. cccnocc cCnoocc ccCCCcc CCCCCCC ddddddd wllllwd*2 wlllawd wllllwd wwwwwwd ddddddd'),
  globe: piece('...iii ..bgii .bgfgb abbggb*2 aBbbgb .aBbbb ..aBBB ...aaa .....l*3 ..wwww'),
  column: piece('vvvvvvv PPPPPPP .pppppp ..pPvPv*17 .vvvvvv PPPPPPP ppppppp'),
  urn: piece('..ooo .oKKK ..ooo ..qnn .qnoo qnooo qaqaq qnnoo .qnnn ..qqn'),
  tomb: piece(`..hhhh .htttt htttxx htttKx httttx htttta*2 httaaa htttta*5 .htttt*3 .mhhhh .smmmm*3 ssssss`),
};
