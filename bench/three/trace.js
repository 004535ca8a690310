const TASK = 'ThreadControllerImpl::RunTask';

/**
 * Runs `work` under a Chromium trace. Returns a function that gives, for each span between a
 * contestant's marks, the CPU milliseconds of each task that its main thread ran.
 */
export async function traceTasks(browser, work) {
  await browser.startTracing(undefined, { categories: ['blink.user_timing', 'toplevel'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const inOrder = traceEvents.toSorted((a, b) => a.ts - b.ts);
  const named = (wanted) => inOrder.filter(({ name }) => name === wanted);
  const tasks = named(TASK);

  return (contestant) => {
    const starts = named(`${contestant} start`);
    const ends = named(`${contestant} end`);
    if (starts.length === 0 || starts.length !== ends.length) {
      throw new Error(`The trace lacks marks of ${contestant}`);
    }
    return starts.map((start, index) =>
      tasks
        .filter(({ pid, tid }) => pid === start.pid && tid === start.tid)
        .filter(({ ts, dur }) => ts + dur >= start.ts && ts <= ends[index].ts)
        .map(({ tdur = 0 }) => tdur / 1000),
    );
  };
}
