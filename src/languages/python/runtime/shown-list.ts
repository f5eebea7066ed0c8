import type { Api } from "../../../engine/api.ts";
import { spend } from "../../../engine/meter.ts";
import type { CPython, Pointer } from "./cpython.ts";
import type { Values } from "./values.ts";

const COST_PER_ITEM = 2;

interface ShownList {
  show(list: Pointer): void;
  /** Nothing announces a change to a list, so this looks at its length before each step. */
  follow(): void;
  update(): void;
}

/** Keeps a copy of the list that was given to `show_list`, for the engine to read. */
export function createShownList({ c }: CPython, values: Values, api: Api): ShownList {
  const copy: unknown[] = [];
  let shown: { list: Pointer; onChange(): void } | undefined;
  /** An item is copied only once. It is kept alive, so that no other gets its address. */
  const copies = new Map<Pointer, unknown>();

  function update(): void {
    if (!shown) return;
    const items = values.listItems(shown.list);
    spend(items.length * COST_PER_ITEM);
    copy.length = 0;
    for (const item of items) {
      if (!copies.has(item)) {
        c._Py_IncRef(item);
        copies.set(item, values.readCell(item));
      }
      copy.push(copies.get(item));
    }
    shown.onChange();
  }

  return {
    show(list) {
      const onChange = api.showList(copy);
      c._Py_IncRef(list);
      shown = onChange && { list, onChange };
      update();
    },
    follow() {
      if (shown && c._PyObject_Size(shown.list) !== copy.length) update();
    },
    update,
  };
}
