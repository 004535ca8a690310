// Whether a slow machine keeps its frame rate on a walk over large maps.
import { traceSpans } from '../maps/trace.js';
import { WORLDS } from '../maps/workload.js';
import { median } from '../statistics.js';
import { inBrowser } from './browser.js';

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const MAPS_ACROSS = 14;
const FRAMES = 2400;
/** Sixty tiles a second, which crosses a map in about four. */
const PIXELS_A_FRAME = 16;

export function frames() {
  const { width, height } = WORLDS.large[0];
  const maps = WORLDS.large.map((map, index) => ({
    ...map,
    x: (index % MAPS_ACROSS) * width,
    y: Math.floor(index / MAPS_ACROSS) * height,
  }));
  // It weaves over the border between two rows of maps.
  const route = Array.from({ length: FRAMES }, (_, frame) => ({
    x: width / 2 + frame * PIXELS_A_FRAME,
    y: height + Math.round(Math.cos(frame / 100) * 800),
  }));

  const files = { 'wide.world': JSON.stringify({ maps }) };
  return inBrowser({ files }, async ({ browser, enter }) => {
    const { page, call } = await enter();
    await call('openTiled', 'wide.world', route[0]);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    let gaps;
    const spans = await traceSpans(browser, async () => {
      gaps = await call('walkThrough', route);
    });
    const costs = spans('zonekit', 'script');
    // From one frame to the next. The throttle spins even an idle thread, so a frame missed shows.
    const late = spans('zonekit', 'frame').filter((ms) => ms > FRAME_MS).length;
    const verdict = late + gaps === 0 ? 'met' : 'MISSED';
    const against = (ms) => ({ zonekit: ms, 'a frame': FRAME_MS });
    return {
      notes: [
        `Of ${FRAMES} frames, ${late} were late and ${gaps} lacked a zone (none: ${verdict}).`,
      ],
      baseline: 'a frame',
      measures: [
        {
          name: `ms of script a frame at ${SLOWDOWN}× throttle: median`,
          figures: against(median(costs)),
        },
        { name: 'worst', figures: against(Math.max(...costs)) },
      ],
    };
  });
}
