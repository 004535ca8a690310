/** Shares one reading among all who ask. A failure is not kept, so the next to ask reads again. */
export function readOnce<Value>(read: () => Promise<Value>): () => Promise<Value> {
  const readShared = readEachOnce(read);
  return () => readShared('');
}

/** As `readOnce`, for each URL or path. */
export function readEachOnce<Value>(
  read: (url: string) => Promise<Value>,
): (url: string) => Promise<Value> {
  const readings = new Map<string, Promise<Value>>();
  const start = (url: string) =>
    read(url).catch((error) => {
      readings.delete(url);
      throw error;
    });
  return (url) => {
    const reading = readings.get(url) ?? start(url);
    readings.set(url, reading);
    return reading;
  };
}
