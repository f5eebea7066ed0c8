import { batch, computed, signal } from "@preact/signals";
import type { Activity } from "../../course/course.ts";
import { DEFAULT_SEED, type Inputs } from "../../engine/request.ts";
import type { LanguageId } from "../../languages/list.ts";
import { STARTERS } from "../../languages/starters.ts";
import type { Cell } from "../../maze/grid.ts";
import type { ParamValue } from "../../trace/trace.ts";
import { draftKey } from "../../workbook/drafts.ts";
import type { Work } from "../../workbook/work.ts";
import { localize } from "../common/locale.ts";
import type { WorkStorage } from "../common/storage.ts";
import { choiceOfInput, mazeFor, resolveChoice } from "./maze-choices.ts";

type Resettable = Pick<Work, "code" | "params">;

/**
 * An activity's code in one language, and its inputs, which all its drafts share. They live in the
 * workbook, so changing them saves them.
 */
export class Draft {
  /** The same activity throughout, in whichever locale is chosen. */
  readonly activity;
  /** A check's case, which stands in for the student's own inputs without replacing them. */
  readonly checkCase = signal<Inputs | undefined>(undefined);
  readonly #lastReset = signal<{ before?: Resettable; savedAt?: number }>({});
  /** What Reset replaced, until this tab or another changes the code again. */
  readonly beforeReset = computed((): Resettable | undefined => {
    const { before, savedAt } = this.#lastReset.value;
    const work = this.work;
    return work.code === undefined && work.savedAt === savedAt ? before : undefined;
  });

  readonly code = computed(
    (): string =>
      this.work.code ??
      this.activity.value.code[this.language] ??
      localize(STARTERS[this.language].blank),
  );

  /** Compared as JSON, so that saving something else does not count as a change of inputs. */
  readonly #inputsText = computed((): string => {
    const { maze: _notJson, ...chosen }: Inputs = this.checkCase.value ?? this.ownInputs;
    return JSON.stringify({ ...chosen, seed: chosen.seed ?? DEFAULT_SEED, lenient: true });
  });
  /** The student's choice of maze or, without one that still exists, the activity's. */
  readonly mazeChoice = computed((): string =>
    resolveChoice(
      this.storage,
      this.#shared.maze ?? "",
      choiceOfInput(this.activity.value.inputs.maze),
    ),
  );
  readonly #maze = computed((): Inputs["maze"] =>
    this.checkCase.value ? this.checkCase.value.maze : mazeFor(this.storage, this.mazeChoice.value),
  );
  readonly inputs = computed((): Inputs => ({
    ...JSON.parse(this.#inputsText.value),
    maze: this.#maze.value,
  }));

  constructor(
    activity: Activity,
    /** It never changes: a switch of language makes a new session, and a new editor. */
    readonly language: LanguageId,
    readonly storage: WorkStorage,
  ) {
    this.activity = signal(activity);
  }

  get id(): string {
    return this.activity.peek().id;
  }

  /** Tells this draft from the sketch's draft in another language. */
  get key(): string {
    return draftKey(this.id, this.language);
  }

  get hasChosenMaze(): boolean {
    return !!(this.#shared.maze ?? this.activity.value.inputs.maze);
  }

  get work(): Work {
    return this.storage.workOn(this.key);
  }

  get owner(): object {
    return this.storage.ownerOf(this.id);
  }

  /** The record that holds the inputs. */
  get #shared(): Work {
    return this.storage.workOn(this.id);
  }

  /** The student's inputs or, where there are none, the activity's. Never a check's case. */
  get ownInputs(): Pick<Inputs, "seed" | "params" | "answers"> {
    const { inputs } = this.activity.value;
    const { seed = inputs.seed, params = inputs.params, answers = inputs.answers } = this.#shared;
    return { seed, params, answers };
  }

  /** Where the work begins, from 1. Saved work may be shorter than the starter. */
  get firstLineToEdit(): number {
    const activity = this.activity.value;
    if (activity.type !== "exercise") return 1;
    return Math.min(
      activity.firstLineToEdit[this.language] ?? Infinity,
      this.code.value.split("\n").length,
    );
  }

  edit(code: string): void {
    this.storage.change((book) => {
      book.saveCode(this.key, code);
      book.noteLanguage(this.id, this.language);
    });
  }

  /** Puts other code in its place, and keeps what was there as an earlier version. */
  restore(code: string): void {
    this.storage.change((book) => {
      book.replaceCode(this.key, code);
      book.noteLanguage(this.id, this.language);
    });
  }

  /** Goes back to the starter, and to its own values for the controls. */
  reset(): void {
    const [{ code }, { params }] = [this.work, this.#shared];
    const isChanged = code !== undefined || params !== undefined;
    const before = isChanged ? { code, params } : this.beforeReset.value;
    batch(() => {
      this.#replace({});
      this.#lastReset.value = { before, savedAt: this.work.savedAt };
    });
  }

  /** If the controls have been set since the Reset, they stay as they are. */
  undoReset(): void {
    const before = this.beforeReset.value;
    if (!before) return;
    const { params = before.params } = this.#shared;
    batch(() => {
      this.#replace({ code: before.code, params });
      this.#lastReset.value = {};
    });
  }

  setSeed(seed: number): void {
    this.#change({ seed, route: undefined });
  }

  /** No value means the sketch's default. */
  setParam(name: string, value: ParamValue | Cell | undefined): void {
    const others = Object.entries(this.inputs.value.params ?? {}).filter(([each]) => each !== name);
    const params = Object.fromEntries(value === undefined ? others : [...others, [name, value]]);
    const isResized = name === "rows" || name === "cols";
    this.#change(isResized ? { params, route: undefined } : { params });
  }

  setAnswer(question: number, answer: string): void {
    const answers = [...(this.inputs.value.answers ?? [])];
    answers[question] = answer;
    this.#change({ answers });
  }

  /** Choosing a maze goes back from a check's case to the student's own inputs. */
  chooseMaze(choice: string): void {
    batch(() => {
      this.checkCase.value = undefined;
      this.storage.update(this.id, { maze: choice });
    });
  }

  #replace({ code, params }: Resettable): void {
    this.checkCase.value = undefined;
    this.storage.change((book) => {
      book.replaceCode(this.key, code);
      book.update(this.id, { params });
    });
  }

  #change(change: Omit<Inputs, "maze">): void {
    const { route: _onlyInCheckCases, ...saved } = change;
    if (this.checkCase.value) this.checkCase.value = { ...this.checkCase.value, ...change };
    else this.storage.update(this.id, saved);
  }
}
