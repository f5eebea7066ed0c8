import { computed, effect, signal, untracked } from "@preact/signals";
import type { Assignment } from "../../assignment/assignment.ts";
import { review, type Review } from "../../assignment/review.ts";
import { parseAuthored, saveAuthored } from "../../assignment/stored.ts";
import { NoVerdict } from "../../checks/verdict.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import type { LanguageId } from "../../languages/list.ts";
import { AUTHORED_PREFIX } from "../../workbook/work.ts";
import { LatestTask } from "../common/latest-task.ts";
import type { WorkStorage } from "../common/storage.ts";
import { COURSE_AUTHOR } from "../session/checker.ts";

const PAUSE_MILLISECONDS = 600;

/** One exercise that a teacher is writing. Nothing is stored until they change something. */
export class Authoring {
  readonly #stored = computed(() => this.storage.workOn(this.key).code);
  readonly draft = computed(
    (): Assignment =>
      parseAuthored(this.#stored.value) ?? {
        ...{ id: this.id, language: this.firstLanguage, isRecursive: false, hints: [] },
        ...{ title: "", task: "", starter: "", solution: "", examples: "", answers: "" },
      },
  );
  readonly isStored = computed(() => this.#stored.value !== undefined);
  /** The latest, which may be of an earlier state of the draft. */
  readonly review = signal<(Review & { of: Assignment }) | undefined>(undefined);
  readonly isReviewing = computed(
    () => this.isStored.value && this.review.value?.of !== this.draft.value,
  );

  readonly #reviewing = new LatestTask();
  readonly #stopReviewing: () => void;

  constructor(
    private readonly id: string,
    private readonly firstLanguage: LanguageId,
    private readonly storage: WorkStorage,
    sandbox: Sandbox,
  ) {
    this.#stopReviewing = effect(() => {
      if (!this.isStored.value) return;
      const draft = this.draft.value;
      const start = (): unknown =>
        this.#reviewing.start(async (signal) => {
          const found = await reviewIn(sandbox, draft, signal);
          if (!signal.aborted) this.review.value = { ...found, of: draft };
        });
      const timer = setTimeout(start, PAUSE_MILLISECONDS);
      return () => clearTimeout(timer);
    });
  }

  get key(): string {
    return AUTHORED_PREFIX + this.id;
  }

  change(change: Partial<Assignment>, how: "typed" | "whole" = "typed"): void {
    const draft = { ...untracked(() => this.draft.value), ...change, id: this.id };
    this.storage.change((book) => saveAuthored(book, draft, how));
  }

  dispose(): void {
    this.#stopReviewing();
    this.#reviewing.cancel();
  }
}

/** A run that was interrupted is reported as the solution's fault, with its reason. */
export async function reviewIn(
  { withWarmHost }: Sandbox,
  assignment: Assignment,
  signal: AbortSignal,
): Promise<Review> {
  try {
    return await withWarmHost((host) => review(assignment, host, { signal, owner: COURSE_AUTHOR }));
  } catch (error) {
    if (!(error instanceof NoVerdict)) throw error;
    return { fault: { field: "solution", message: error.reason } };
  }
}
