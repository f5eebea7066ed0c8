import { computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { course } from "virtual:course";
import type { LabListing } from "../../course/course.ts";
import type { Inputs } from "../../engine/request.ts";
import type { Host } from "../../languages/sketch.ts";
import type { Message } from "../../messages/message.ts";
import { draftKey, type Source } from "../../workbook/drafts.ts";
import { listSketches } from "../../workbook/named-sketches.ts";
import { LatestTask } from "../common/latest-task.ts";
import { activityLink } from "../common/routes.tsx";
import type { WorkStorage } from "../common/storage.ts";
import { Lockstep, runForLockstep, type LockstepRun } from "../player/lockstep.tsx";
import { COURSE_AUTHOR } from "../session/checker.ts";
import { mazeFor } from "../session/maze-choices.ts";
import { sketchLink, titleOf } from "../sketches/sketch.ts";
import { languageOfEntry } from "./entry.tsx";
import type { LabExercise } from "./exercises.ts";
import { measure, type Measures } from "./measures.ts";
import { categoryOf, entryKey, settings, type Role } from "./settings.ts";

/** An exercise's solution, the student's own code for it, or a named sketch that is entered. */
export interface LabSketch extends Source, LabListing {
  key: string;
  /** The exercise's or the named sketch's. */
  id: string;
  link: string;
  isOwn: boolean;
  /** Whether the student has code for this exercise in another language too. */
  hasTwin?: boolean;
}

export interface LabResult extends LockstepRun {
  /** Or a message that says why there are none. */
  measures: Measures | Message;
}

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
    this.exercises.value.filter(({ role }) => categoryOf(role) === settings.category.value),
  );

  readonly sketches = computed((): LabSketch[] => [
    ...this.exercisesShown.value.flatMap((exercise) => this.#sketchesFor(exercise)),
    ...this.#entries(),
  ]);

  /**
   * At first every solution is chosen, except that of the carvers only the first is. The student's
   * own code runs only when ticked, so that a reload never starts one that crashes.
   */
  readonly chosen = computed((): LabSketch[] =>
    this.sketches.value.filter(
      ({ key, isOwn, role }, i) =>
        settings.ticks.value[key] ?? (!isOwn && (role !== "carver" || i === 0)),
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

  dispose(): void {
    this.#stops.forEach((stop) => stop());
    this.#running.cancel();
    this.lockstep.seek(Infinity);
  }

  #sketchesFor({ solution, ...exercise }: LabExercise): LabSketch[] {
    const { id } = exercise;
    const listing = { ...exercise, link: activityLink({ type: "exercise", id }) };
    const own = course.languages.flatMap((language) => {
      const key = draftKey(id, language);
      const { code } = this.storage.workOn(key);
      return code ? [{ ...listing, key: `${key}/own`, isOwn: true, language, code }] : [];
    });
    const solutions = solution ? [{ ...solution, ...listing, key: id, isOwn: false }] : [];
    return [...solutions, ...own.map((each) => ({ ...each, hasTwin: own.length > 1 }))];
  }

  /** The named sketches that are entered in the chosen category. */
  #entries(): LabSketch[] {
    return listSketches(this.storage.current).flatMap((sketch) => {
      const { id, role } = sketch;
      if (!role || categoryOf(role) !== settings.category.value) return [];
      const language = languageOfEntry(this.storage, id);
      const { code = "" } = this.storage.workOn(draftKey(id, language));
      const listing = { id, role, name: titleOf(sketch), link: sketchLink(id) };
      return [{ ...listing, key: entryKey(id, role), isOwn: true, language, code }];
    });
  }

  async #runMissing(chosen: LabSketch[], signal: AbortSignal): Promise<void> {
    // Waits for the old results to be dropped, if it was the inputs that changed.
    await Promise.resolve();
    for (const sketch of chosen) {
      const { key, code, id, role, isOwn } = sketch;
      if (this.results.value.get(key)?.code === code) continue;
      const inputs = this.#inputsFor(role);
      const owner = isOwn ? this.storage.ownerOf(id) : COURSE_AUTHOR;
      const run = await runForLockstep(this.host, sketch, inputs, { signal, owner });
      const measures = measure(run.trace, role, inputs);
      this.results.value = new Map(this.results.value).set(key, { ...run, measures });
    }
  }

  #inputsFor(role: Role): Inputs {
    const seed = settings.seed.value;
    if (role === "solver") return { seed, maze: this.#maze.value };
    const { rows, cols } = settings.size.value;
    return {
      seed,
      params: role === "carver" ? { rows, cols } : { rows: 2 * rows + 1, cols: 2 * cols + 1 },
    };
  }
}
