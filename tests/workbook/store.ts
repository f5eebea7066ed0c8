/** Stands in for `localStorage`. It holds `room` characters of values, and none while `isFull`. */
export function createStore(entries = [], room = Infinity) {
  const items = new Map(entries);
  return {
    items,
    isFull: false,
    get length() {
      return items.size;
    },
    key: (i) => [...items.keys()][i],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      const used = [...new Map(items).set(key, value).values()].join("").length;
      if (this.isFull || used > room) throw new Error("full");
      items.set(key, value);
    },
  };
}
