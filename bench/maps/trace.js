/**
 * Runs `work` under a Chromium trace. Returns a function that gives the main thread's CPU
 * milliseconds in each of a contestant's spans of one name. Time spent waiting for a core, which
 * is most of a shared machine's noise, is not in them.
 */
export async function traceSpans(browser, work) {
  await browser.startTracing(undefined, { categories: ['blink.user_timing'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const inOrder = traceEvents.toSorted((a, b) => a.ts - b.ts);
  const threadTimes = (mark) => inOrder.filter(({ name }) => name === mark).map(({ tts }) => tts);

  return (contestant, span) => {
    const starts = threadTimes(`${contestant} ${span} start`);
    const ends = threadTimes(`${contestant} ${span} end`);
    if (starts.length === 0 || starts.length !== ends.length) {
      throw new Error(`The trace lacks marks of ${contestant}'s span "${span}"`);
    }
    return starts.map((start, index) => (ends[index] - start) / 1000);
  };
}
