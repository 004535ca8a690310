/** Counts from now on how often a field of any of these objects is read, as a measure of work. */
export function countReads(objects, field) {
  const reads = { count: 0 };
  for (const object of objects) {
    let value = object[field];
    Object.defineProperty(object, field, {
      get() {
        reads.count++;
        return value;
      },
      set(given) {
        value = given;
      },
    });
  }
  return reads;
}
