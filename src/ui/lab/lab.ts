import { computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { DEFAULT_SEED, type Inputs } from "../../engine/request.ts";
import type { Host } from "../../languages/sketch.ts";
import type { BundledName } from "../../maze/bundled.ts";
import type { Message } from "../../messages/message.ts";
import { Latest } from "../common/latest-task.ts";
import type { WorkStorage } from "../common/storage.ts";
import { Lockstep, runSide, type Side } from "../player/lockstep.tsx";
import { mazeFor } from "../session/maze-choices.ts";
import type { Entrant } from "./exercises.ts";
import { measure, type Measures } from "./measures.ts";

type Contest = "solvers" | "generators";

/** One sketch that can take part. */
export interface Contestant {
  key: string;
  entrant: Entrant;
  isOwn: boolean;
  code: string;
}

export interface Result extends Side {
  /** Or why there are none. */
  measures: Measures | Message;
}

const FIRST_MAZE: BundledName = "loops";

/** What the student has chosen. It outlasts a visit to another page, but not a reload. */
export const settings = {
  contest: signal<Contest>("solvers"),
  seed: signal(DEFAULT_SEED),
  mazeChoice: signal<string>(FIRST_MAZE),
  /** In cells, for generators. */
  size: signal({ rows: 12, cols: 16 }),
  colorsByDistance: signal(false),
};

/** The keys of the contestants that the student has ticked or unticked. */
const ticks = signal<Record<string, boolean>>({});

/** Runs the chosen sketches on one maze or seed, whenever the choice or the inputs change. */
export class Lab {
  /** By contestant's key. One that is still running has none. */
  readonly results = signal(new Map<string, Result>());

  readonly #running = new Latest();
  readonly #stops: (() => void)[];

  readonly hasReferences = computed((): boolean =>
    this.entrants.value.some(({ reference }) => reference !== undefined),
  );

  /** The exercises that belong to the chosen contest. */
  readonly entered = computed((): Entrant[] =>
    this.entrants.value.filter(
      ({ role }) => (role === "solver") === (settings.contest.value === "solvers"),
    ),
  );

  readonly contestants = computed((): Contestant[] =>
    this.entered.value.flatMap((entrant) =>
      [
        { key: entrant.id, isOwn: false, code: entrant.reference },
        { key: `${entrant.id}/own`, isOwn: true, code: this.storage.workOn(entrant.id).code },
      ].flatMap(({ code, ...rest }) => (code ? { ...rest, entrant, code } : [])),
    ),
  );

  /**
   * At first, the references but for later carvers. The student's own code runs only when asked
   * for, so that a reload never starts one that crashes.
   */
  readonly chosen = computed((): Contestant[] =>
    this.contestants.value.filter(
      ({ key, isOwn, entrant }, i) =>
        ticks.value[key] ?? (!isOwn && (entrant.role !== "carver" || i === 0)),
    ),
  );

  readonly lockstep = new Lockstep(
    computed(() => this.chosen.value.flatMap(({ key }) => this.results.value.get(key) ?? [])),
  );

  readonly #maze = computed(() => mazeFor(this.storage, settings.mazeChoice.value));

  constructor(
    private readonly entrants: ReadonlySignal<Entrant[]>,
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
    this.#running.abandon();
    this.lockstep.seek(Infinity);
  }

  async #runMissing(chosen: Contestant[], signal: AbortSignal): Promise<void> {
    // Waits for the old results to be dropped, if it was the inputs that changed.
    await Promise.resolve();
    for (const { key, code, entrant } of chosen) {
      if (this.results.value.get(key)?.source === code) continue;
      const inputs = this.#inputsFor(entrant);
      const side = await runSide(this.host, code, inputs, signal);
      const measures = measure(side.trace, entrant.role, inputs);
      this.results.value = new Map(this.results.value).set(key, { ...side, measures });
    }
  }

  #inputsFor({ role }: Entrant): Inputs {
    const seed = settings.seed.value;
    if (role === "solver") return { seed, maze: this.#maze.value };
    const { rows, cols } = settings.size.value;
    return {
      seed,
      params: role === "carver" ? { rows, cols } : { rows: 2 * rows + 1, cols: 2 * cols + 1 },
    };
  }
}
