// As much of the `idb` package as the save store uses, with one object store and keys that are arrays.

const RANKS = ['number', 'string', 'object'];

function compare(a, b) {
  if (typeof a !== typeof b) return RANKS.indexOf(typeof a) - RANKS.indexOf(typeof b);
  if (!Array.isArray(a)) return Number(a > b) - Number(a < b);
  for (let at = 0; at < Math.min(a.length, b.length); at++) {
    const order = compare(a[at], b[at]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

export const KeyRange = { bound: (lower, upper) => ({ lower, upper }) };

function isIn(query, key) {
  if (!query) return true;
  const { lower = query, upper = query } = query;
  return compare(lower, key) <= 0 && compare(key, upper) <= 0;
}

/** Each takes `{ rows }`, where a row is `{ key, value }`, and the request's arguments. */
const REQUESTS = {
  getAll: ({ rows }, query) => rows.filter(({ key }) => isIn(query, key)).map(({ value }) => value),
  getAllKeys: ({ rows }, query) => rows.map(({ key }) => key).filter((key) => isIn(query, key)),
  get: (table, query) => REQUESTS.getAll(table, query)[0],
  getKey: (table, query) => REQUESTS.getAllKeys(table, query)[0],
  add(table, value, key) {
    if (REQUESTS.getKey(table, key)) throw new DOMException('taken', 'ConstraintError');
    table.rows = [...table.rows, { key, value }].sort((a, b) => compare(a.key, b.key));
  },
  delete(table, query) {
    table.rows = table.rows.filter(({ key }) => !isIn(query, key));
  },
};

/** As Firefox does after `commit()`: only a failure of the last request undoes the others. */
function runAll(table, requests) {
  const draft = { rows: table.rows };
  let failure;
  const results = requests.map((request) => {
    try {
      return request(draft);
    } catch (error) {
      if (request === requests.at(-1)) throw error;
      failure ??= error;
      return undefined;
    }
  });
  table.rows = draft.rows;
  if (failure) throw failure;
  return results;
}

/** A connection to `table`. `schedule(run, mode)` says when a transaction runs, and when it is answered. */
export function fakeDatabase(table, schedule) {
  function transaction(_name, mode) {
    const requests = [];
    const done = schedule(() => runAll(table, requests), mode);
    const store = {};
    for (const [name, request] of Object.entries(REQUESTS)) {
      store[name] = async (...args) => {
        const at = requests.push((draft) => request(draft, ...args)) - 1;
        return (await done)[at];
      };
    }
    return { store, done, commit() {} };
  }
  return {
    transaction,
    close() {},
    get: (name, query) => transaction(name).store.get(query),
    getAllKeys: (name) => transaction(name).store.getAllKeys(),
    delete: (name, query) => transaction(name, 'readwrite').store.delete(query),
  };
}
