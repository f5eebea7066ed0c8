/** As in CPython. */
export const DEFAULT_UNDO_SIZE = 1000;
/** Some actions leave no mark, so without this only the memory would limit them. */
const MOST_UNDO_SIZE = 2_000_000;

/** A stack that forgets its oldest entry when it is full. Every move is pushed, so it is a ring. */
export class UndoBuffer<Entry> {
  count = 0;
  private readonly size: number;
  /** Grows as it is used, since a sketch may make thousands of turtles. */
  private readonly ring: Entry[] = [];
  private next = 0;

  constructor(size: number) {
    this.size = Math.min(size, MOST_UNDO_SIZE);
  }

  push(entry: Entry): void {
    if (this.size <= 0) return;
    this.ring[this.next++] = entry;
    if (this.next === this.size) this.next = 0;
    if (this.count < this.size) this.count++;
  }

  pop(): Entry | undefined {
    if (this.count === 0) return undefined;
    this.count--;
    this.next = (this.next || this.size) - 1;
    return this.ring[this.next];
  }

  /** Takes out up to `most` entries that pass a test, looking from the newest. */
  remove(isUnwanted: (entry: Entry) => boolean, most: number): void {
    const kept: Entry[] = [];
    let length = 0;
    for (let removed = 0; removed < most && this.count > 0;) {
      const entry = this.pop()!;
      if (isUnwanted(entry)) removed++;
      else kept[length++] = entry;
    }
    while (length > 0) this.push(kept[--length]);
  }
}
