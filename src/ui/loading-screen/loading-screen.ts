import { usageError } from '../../base/errors.ts';
import type { Trip } from '../../core.ts';
import { Screen, type ScreenOptions } from './screen.ts';

export type LoadingScreenOptions = ScreenOptions;

type Start = () => Trip | Promise<Trip>;

/** A trip to a zone that is in memory gets this long to load the rest unseen. */
const INSTANT_MS = 200;
/** Once on show the screen stays this long, since less would be a flash. */
const LEAST_SHOWN_MS = 400;
/** Time for the bar to be seen full. */
const FULL_MS = 200;

/**
 * Covers the game until a trip has arrived, and offers Retry for as long as it fails. Given a
 * function, such as one that opens the world and then travels, it covers that too.
 */
export async function loadingScreen(
  start: Trip | Start,
  options: LoadingScreenOptions = {},
): Promise<void> {
  const screen = new Screen(options);
  await cover(start, screen).finally(() => screen.remove());
}

async function cover(start: Trip | Start, screen: Screen): Promise<void> {
  let shownAt = performance.now();
  const first = typeof start === 'function' ? await untilStarted(start, screen) : start;
  if (!first?.done) throw usageError('loadingScreen() needs a trip, or a function that gives one');
  const mayBeInstant = !screen.isShown && first.zone?.state !== 'unloaded';
  const timer = setInterval(() => {
    // A fade is no loading, but after it the place of arrival may turn out to need more.
    if (first.isLoaded || screen.isShown) return;
    shownAt = performance.now();
    screen.show();
  }, INSTANT_MS);
  if (!mayBeInstant) screen.show();
  const trip = await untilEnded(first, screen).finally(() => clearInterval(timer));

  if (screen.isShown && trip.state === 'arrived') {
    const shownMs = performance.now() - shownAt;
    await new Promise((resolve) =>
      setTimeout(resolve, Math.max(FULL_MS, LEAST_SHOWN_MS - shownMs)),
    );
  }
}

async function untilStarted(start: Start, screen: Screen): Promise<Trip> {
  screen.show();
  for (;;) {
    try {
      return await start();
    } catch (error) {
      // The game has given up, as a component that is unmounted does.
      if (error instanceof DOMException && error.name === 'AbortError') throw error;
      await screen.offerRetry(error);
    }
  }
}

/** Gives the last trip. */
async function untilEnded(first: Trip, screen: Screen): Promise<Trip> {
  const { world, observer } = first;
  let dismiss = () => {};
  let isDisposed = false;
  const stops = [
    world.on('disposing', () => {
      isDisposed = true;
      dismiss();
    }),
    // Its player has gone on, and a Retry would pull them back, or has left the game.
    world.on('travelled', (_to, _from, arrived) => {
      if (arrived === observer || ![...world.observers].includes(observer)) dismiss();
    }),
  ];
  let trip = first;
  while (!(await follow(trip, screen)) && !isDisposed) {
    const wantsRetry = await new Promise<boolean>((resolve) => {
      dismiss = () => resolve(false);
      void screen.offerRetry(trip.error).then(() => resolve(true));
    });
    if (!wantsRetry) break;
    trip = trip.retry();
  }
  for (const stop of stops) stop();
  return trip;
}

/** Returns false if the trip fails, unless no Retry could help: its door refused, or it has no zone. */
async function follow(trip: Trip, screen: Screen): Promise<boolean> {
  screen.setProgress(trip.progress);
  const stop = trip.on('progress', (progress) => screen.setProgress(progress));
  await trip.done.catch(() => {});
  stop();
  const hasNoZone = trip.zone?.isRemoved ?? true;
  return trip.state !== 'failed' || trip.error?.code === 'refused' || hasNoZone;
}
