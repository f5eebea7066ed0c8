import { computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { course } from "virtual:course";
import { DEFAULT_SEED, type Inputs } from "../../engine/request.ts";
import type { Host } from "../../languages/sketch.ts";
import type { BundledName } from "../../maze/bundled.ts";
import type { Message } from "../../messages/message.ts";
import { draftKey, type Source } from "../../workbook/drafts.ts";
import { LatestTask } from "../common/latest-task.ts";
import type { WorkStorage } from "../common/storage.ts";
import { Lockstep, runForLockstep, type LockstepRun } from "../player/lockstep.tsx";
import { COURSE_AUTHOR } from "../session/checker.ts";
import { mazeFor } from "../session/maze-choices.ts";
import type { LabExercise } from "./exercises.ts";
import { measure, type Measures } from "./measures.ts";

type Category = "solvers" | "generators";

/** An exercise's solution, or the student's own code for it. */
export interface LabSketch extends Source {
  key: string;
  exercise: LabExercise;
  isOwn: boolean;
  /** Whether the student has code for this exercise in another language too. */
  hasTwin?: boolean;
}

export interface LabResult extends LockstepRun {
  /** Or a message that says why there are none. */
  measures: Measures | Message;
}

const FIRST_MAZE: BundledName = "loops";

/** The lab's controls. Their values outlast a visit to another page, but not a reload. */
export const settings = {
  category: signal<Category>("solvers"),
  seed: signal(DEFAULT_SEED),
  mazeChoice: signal<string>(FIRST_MAZE),
  /** In cells, for generators. */
  size: signal({ rows: 12, cols: 16 }),
  colorsByDistance: signal(false),
};

/** The keys of the sketches that the student has ticked or unticked. */
const ticks = signal<Record<string, boolean>>({});

/** Runs the chosen sketches on one maze or seed, whenever the choice or the inputs change. */
export class Lab {
  /** By the sketch's key. One that is still running has none. */
  readonly results = signal(new Map<string, LabResult>());

  readonly #running = new LatestTask();
  readonly #stops: (() => void)[];

  readonly hasSolutions = computed((): boolean =>
    this.exercises.value.some(({ solution }) => solution !== undefined),
  );

  /** The exercises that belong to the chosen category. */
  readonly exercisesShown = computed((): LabExercise[] =>
    this.exercises.value.filter(
      ({ role }) => (role === "solver") === (settings.category.value === "solvers"),
    ),
  );

  readonly sketches = computed((): LabSketch[] =>
    this.exercisesShown.value.flatMap((exercise) => {
      const { id, solution } = exercise;
      const own = course.languages.flatMap((language) => {
        const key = draftKey(id, language);
        const { code } = this.storage.workOn(key);
        return code ? [{ key: `${key}/own`, exercise, isOwn: true, language, code }] : [];
      });
      const solutions = solution ? [{ ...solution, key: id, exercise, isOwn: false }] : [];
      return [...solutions, ...own.map((each) => ({ ...each, hasTwin: own.length > 1 }))];
    }),
  );

  /**
   * At first every solution is chosen, except that of the carvers only the first is. The student's
   * own code runs only when ticked, so that a reload never starts one that crashes.
   */
  readonly chosen = computed((): LabSketch[] =>
    this.sketches.value.filter(
      ({ key, isOwn, exercise }, i) =>
        ticks.value[key] ?? (!isOwn && (exercise.role !== "carver" || i === 0)),
    ),
  );

  readonly lockstep = new Lockstep(
    computed(() => this.chosen.value.flatMap(({ key }) => this.results.value.get(key) ?? [])),
  );

  readonly #maze = computed(() => mazeFor(this.storage, settings.mazeChoice.value));

  constructor(
    private readonly exercises: ReadonlySignal<LabExercise[]>,
    private readonly storage: WorkStorage,
    private readonly host: Host,
  ) {
    const inputs = computed(() => ({
      seed: settings.seed.value,
      size: settings.size.value,
      maze: this.#maze.value,
    }));
    this.#stops = [
      inputs.subscribe(() => {
        this.results.value = new Map();
        this.lockstep.seek(Infinity);
      }),
      effect(() => {
        // Read only so that a change of inputs starts the runs too.
        void inputs.value;
        const chosen = this.chosen.value;
        void untracked(() => this.#running.start((signal) => this.#runMissing(chosen, signal)));
      }),
    ];
  }

  tick(key: string, isChosen: boolean): void {
    ticks.value = { ...ticks.value, [key]: isChosen };
  }

  dispose(): void {
    this.#stops.forEach((stop) => stop());
    this.#running.cancel();
    this.lockstep.seek(Infinity);
  }

  async #runMissing(chosen: LabSketch[], signal: AbortSignal): Promise<void> {
    // Waits for the old results to be dropped, if it was the inputs that changed.
    await Promise.resolve();
    for (const sketch of chosen) {
      const { key, code, exercise, isOwn } = sketch;
      if (this.results.value.get(key)?.code === code) continue;
      const inputs = this.#inputsFor(exercise);
      const owner = isOwn ? this.storage.ownerOf(exercise.id) : COURSE_AUTHOR;
      const run = await runForLockstep(this.host, sketch, inputs, { signal, owner });
      const measures = measure(run.trace, exercise.role, inputs);
      this.results.value = new Map(this.results.value).set(key, { ...run, measures });
    }
  }

  #inputsFor({ role }: LabExercise): Inputs {
    const seed = settings.seed.value;
    if (role === "solver") return { seed, maze: this.#maze.value };
    const { rows, cols } = settings.size.value;
    return {
      seed,
      params: role === "carver" ? { rows, cols } : { rows: 2 * rows + 1, cols: 2 * cols + 1 },
    };
  }
}
