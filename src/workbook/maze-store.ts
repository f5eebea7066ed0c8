import { isSameMaze, type SquareMaze } from "../maze/squares.ts";
import type { CourseStore } from "./course-store.ts";
import { formatOwnMaze, parseOwnMaze, type OwnMaze } from "./own-maze.ts";
import { randomId } from "./schemas.ts";
import type { Save, SketchStore } from "./sketch-store.ts";

const PREFIX = "maze:";
/** Two of the largest mazes. Browsers store from 2.6 million characters, and the rest is for code. */
const MOST_STORED_CHARACTERS = 1_400_000;

/** The student's own mazes, each under a key of its own. What cannot be stored stays in memory. */
export class MazeStore {
  readonly #unsaved = new Map<string, OwnMaze>();
  /** Unpacked once, so that a maze keeps its identity. Undefined for an unreadable record. */
  readonly #parsed = new Map<string, OwnMaze | undefined>();

  constructor(
    private readonly store: CourseStore,
    private readonly sketches: SketchStore,
  ) {}

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  isSaved(id: string): boolean {
    return !this.#unsaved.has(id);
  }

  /** Newest first. */
  all(): OwnMaze[] {
    return this.#ids()
      .flatMap((id) => this.#parse(id) ?? [])
      .sort((a, b) => b.addedAt - a.addedAt);
  }

  find(id: string): OwnMaze | undefined {
    return this.#ids().includes(id) ? this.#parse(id) : undefined;
  }

  /** A name that another maze has gets a number. The same maze under the same name is kept once. */
  add(name: string, maze: SquareMaze): OwnMaze {
    return this.import({ id: randomId(), name, addedAt: Date.now(), maze });
  }

  /** Adds a maze from elsewhere, which keeps its id if that is free. */
  import(imported: OwnMaze): OwnMaze {
    const others = this.all();
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? imported.name : `${imported.name} (${copy})`;
      const sameName = others.find((other) => other.name === name);
      if (sameName && isSameMaze(sameName.maze, imported.maze)) return sameName;
      if (sameName) continue;
      const id = this.#ids().includes(imported.id) ? randomId() : imported.id;
      const own = { ...imported, id, name };
      this.put(own);
      return own;
    }
  }

  /** Keeps a maze under the id and name that it has, as undoing a removal must. */
  put(own: OwnMaze): void {
    this.#parsed.set(own.id, own);
    this.#unsaved.set(own.id, own);
    this.#save(own);
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    this.#parsed.delete(id);
    this.store.setItem(PREFIX + id, undefined);
    this.sketches.storeUnsaved();
    this.storeUnsaved();
  }

  storeUnsaved(): void {
    for (const own of this.#unsaved.values()) this.#save(own);
  }

  forget(): void {
    this.#unsaved.clear();
    this.#parsed.clear();
  }

  /** Moves mazes from storage to memory, largest first, until `save` works; if it never does, none. */
  makeRoomFor(save: Save): boolean {
    const stored = this.all().filter(({ id }) => this.isSaved(id));
    const moved: OwnMaze[] = [];
    for (const own of stored.sort((a, b) => b.maze.road.length - a.maze.road.length)) {
      if (!this.store.setItem(PREFIX + own.id, undefined)) break;
      this.#unsaved.set(own.id, own);
      moved.push(own);
      if (save()) return true;
    }
    for (const own of moved) this.#write(own.id, formatOwnMaze(own));
    return false;
  }

  #ids(): string[] {
    return [...new Set([...this.store.namesAfter(PREFIX), ...this.#unsaved.keys()])];
  }

  #parse(id: string): OwnMaze | undefined {
    if (!this.#parsed.has(id))
      this.#parsed.set(id, parseOwnMaze(id, this.store.getItem(PREFIX + id) ?? ""));
    return this.#parsed.get(id);
  }

  #save(own: OwnMaze): void {
    const record = formatOwnMaze(own);
    const used = this.store
      .namesAfter(PREFIX)
      .reduce((sum, id) => sum + (this.store.getItem(PREFIX + id)?.length ?? 0), 0);
    if (used + record.length > MOST_STORED_CHARACTERS) return;
    const save = (): boolean => this.#write(own.id, record);
    if (!save()) this.sketches.makeRoomFor(save);
  }

  #write(id: string, record: string): boolean {
    const isSaved = this.store.setItem(PREFIX + id, record);
    if (isSaved) this.#unsaved.delete(id);
    return isSaved;
  }
}
