import type { Probe } from "../engine/request.ts";
import { DEFAULT_LANGUAGE, type LanguageId } from "../languages/list.ts";
import { spellCode, spellNames } from "../languages/spelling.ts";
import type { Board } from "../maze/board.ts";
import { formatCell, type Cell } from "../maze/grid.ts";
import { indexOf, type Maze } from "../maze/maze.ts";
import { cellAt } from "../maze/square-facts.ts";
import { message, type Message, type MessageKey } from "../messages/message.ts";
import type { Text } from "../messages/text.ts";
import { summariseCalls } from "../trace/call-summary.ts";
import { depthAt } from "../trace/depth.ts";
import { hasLength } from "../trace/difference.ts";
import { segmentsOf, type Segment } from "../trace/ink.ts";
import {
  Mark,
  NO_NUMBER,
  type CallSummary,
  type Problem,
  type Status,
  type Trace,
} from "../trace/trace.ts";
import { cssColor } from "../turtle/colors.ts";
import type { Case, Failure, Spots } from "./verdict.ts";

export class CheckFailed extends Error {
  constructor(
    readonly failure: Failure,
    readonly trace: Trace,
  ) {
    super("The sketch failed a check");
  }
}

const NO_CALLS: CallSummary = { count: 0, depth: 0, recursive: [] };

/** What a sketch did with one case. Whatever a check asks for and the sketch lacks is a failure. */
export class Run {
  // Worked out when first asked for, since an endless run can leave millions of marks.
  #segments?: Segment[];
  #squares?: SquareEvent[];
  #calls?: CallSummary;

  constructor(
    readonly inputs: Case,
    readonly trace: Trace,
    private readonly probes: Probe[] = [],
  ) {}

  /** The lines that checks judge: those with a length, drawn outside `decorate`, in order. */
  get segments(): Segment[] {
    return (this.#segments ??= segmentsOf(this.trace).filter(
      (segment) => !segment.decorative && hasLength(segment),
    ));
  }

  /** Ends the check with one sentence for the student, and places to highlight on this run's picture. */
  fail(words: Message | Text, spots: Spots = {}): never {
    // The run-time check that stopped the sketch knows the cause, which a goal can only guess.
    if (this.trace.problem?.message.key === "warning.forgottenMarks")
      this.#failWith(this.trace.problem);
    const failure: Failure = { message: words, inputs: this.inputs, spots };
    if (this.trace.language) failure.spelling = this.language;
    throw new CheckFailed(failure, this.trace);
  }

  get language(): LanguageId {
    return (this.trace.language as LanguageId | undefined) ?? DEFAULT_LANGUAGE;
  }

  /** A piece of TypeScript, such as `shift` or `grid.length`, as the sketch's language writes it. */
  spell(code: string): string {
    return spellCode(this.language, code);
  }

  get status(): Status {
    return this.trace.status;
  }

  get output(): string[] {
    return this.trace.output.map(({ text }) => text);
  }

  /** What it painted, erased and revealed outside `decorate`, in order. */
  get squares(): SquareEvent[] {
    return (this.#squares ??= squareEventsOf(this.trace));
  }

  get paints(): SquareEvent[] {
    return this.squares.filter(({ type }) => type === "paint");
  }

  /** The squares in the order in which they were first painted. */
  get visits(): Cell[] {
    return distinct(this.paints);
  }

  /** Whether it called `fog()`. */
  get hasFog(): boolean {
    return this.trace.marks.kind.includes(Mark.Fog);
  }

  /** The cell that each call of a named, recursive function was given, in order. */
  get calledCells(): Cell[] {
    const { callCells, sites, steps } = this.trace;
    const cells: Cell[] = [];
    for (let i = 0; i < callCells.length; i += 3) {
      const [step, r, c] = callCells.subarray(i, i + 3);
      // A callback with no name is called on neighbours that the search never enters.
      if (c !== NO_NUMBER && sites[steps[step]]?.call) cells.push([r, c]);
    }
    return cells;
  }

  /** How many of the sketch's calls were open when the run ended, or a square was first painted. */
  openCalls(square?: Cell): number {
    const { marks, steps } = this.trace;
    if (!square) return depthAt(this.trace, steps.length);
    const index = indexOf(this.board, square);
    const mark = marks.kind.findIndex(
      (kind, i) => kind === Mark.Paint && marks.amount[i] === index,
    );
    return mark < 0 ? 0 : depthAt(this.trace, marks.step[mark]);
  }

  /** The calls of the sketch's own run, before any probe. */
  get calls(): CallSummary {
    return (this.#calls ??= this.trace.calls ?? summariseCalls(this.trace));
  }

  /** The calls that each probe made, in order, counting the probe's own. */
  get probeCalls(): CallSummary[] {
    return this.probes.map((_, i) => this.trace.probeCalls[i] ?? NO_CALLS);
  }

  /**
   * Whether a call of the named function, or of any, recursed or led to one that did. One such call
   * is enough, since the others may be base cases or find their answers in a memo.
   */
  usesRecursion(name?: string): boolean {
    const names = name === undefined ? undefined : [name, spellNames(this.language, name)];
    return [...this.probeCalls, this.calls].some(({ recursive }, i) => {
      const probe = this.probes.at(i);
      // The probe knows the function by its variable, which need not be its name.
      const isAsked = !names || (probe && "call" in probe && probe.call === name);
      return recursive.some((each) => isAsked || names.includes(each));
    });
  }

  /** Fails unless `usesRecursion`. */
  checkRecursion(name?: string): this {
    if (this.usesRecursion(name)) return this;
    if (name === undefined) return this.fail(message("check.noRecursion"));
    return this.fail(message("check.notRecursive", { name: spellNames(this.language, name) }));
  }

  get hasBoard(): boolean {
    return this.trace.board !== undefined;
  }

  /** Whether it called `showMaze()`. */
  get showsMaze(): boolean {
    return this.trace.maze !== undefined;
  }

  get board(): Board {
    return this.trace.board ?? this.fail(message("check.noBoard"));
  }

  /** The maze that `givenRoute()` showed. */
  get given(): Maze {
    const { rows, cols } = this.board;
    return { rows, cols, open: this.trace.given ?? this.fail(message("check.noGivenRoute")) };
  }

  marker(name: string): Cell {
    const marker = this.trace.markers.find((each) => each.name === name);
    return marker?.cell ?? this.fail(message("check.unreadMarker", { name }));
  }

  /** The value of each probe, in order. */
  get values(): unknown[] {
    return this.probes.map((probe, i) => {
      const reading = this.trace.readings[i] ?? { missing: true };
      if ("value" in reading) return reading.value;
      if ("problem" in reading) return this.#failWith(reading.problem);
      const name = spellNames(this.language, "read" in probe ? probe.read : probe.call);
      return this.fail(
        message("read" in probe ? "check.noVariable" : "check.noFunction", { name }),
      );
    });
  }

  /** As `values`, but a probe that found nothing or crashed gives `undefined`, not a failure. */
  get optionalValues(): unknown[] {
    return this.probes.map((_, i) => {
      const reading = this.trace.readings[i];
      return reading && "value" in reading ? reading.value : undefined;
    });
  }

  /** Fails unless the sketch ran to its end and read everything that the case sets. */
  checkFinished(): this {
    const { status, problem, params, board } = this.trace;
    if (problem) this.#failWith(problem);
    if (status === "needs-input") this.fail(message("check.asksForInput"));

    const { params: wanted = {}, route, maze } = this.inputs;
    for (const [name, value] of Object.entries(wanted)) {
      if (Array.isArray(value)) this.marker(name);
      else if (!params.some((param) => param.name === name))
        this.fail(message("check.unreadParam", { name }));
    }
    const { rows, cols } = wanted;
    if (board && rows && cols && (board.rows !== rows || board.cols !== cols)) {
      this.fail(
        message("check.boardSize", {
          wanted: `${rows}×${cols}`,
          made: `${board.rows}×${board.cols}`,
        }),
      );
    }
    if (route && !this.trace.given) this.fail(message("check.noGivenRoute"));
    if (maze && !this.trace.readsMaze) this.fail(message("check.unreadMaze"));
    return this;
  }

  #failWith({ message, place }: Problem): never {
    throw new CheckFailed({ message, place, inputs: this.inputs, spots: {} }, this.trace);
  }
}

/** One thing that a sketch did to a square. Only paint has a colour, as `#rrggbb`. */
export interface SquareEvent {
  type: "paint" | "erase" | "reveal";
  cell: Cell;
  color?: string;
}

const TYPES: Record<number, SquareEvent["type"]> = {
  [Mark.Paint]: "paint",
  [Mark.Erase]: "erase",
  [Mark.Reveal]: "reveal",
};

/** In order, without those made inside `decorate`. */
function squareEventsOf({ marks, pens, board }: Trace): SquareEvent[] {
  const colors = pens.map(({ color }) => cssColor(color));
  const events: SquareEvent[] = [];
  marks.kind.forEach((kind, i) => {
    const type = TYPES[kind];
    if (!type || pens[marks.pen[i]].decorative) return;
    const cell = cellAt(board!, marks.amount[i]);
    events.push(type === "paint" ? { type, cell, color: colors[marks.pen[i]] } : { type, cell });
  });
  return events;
}

/** Fails with a message about the first of some cells, and highlights them all. */
export function failAt(run: Run, key: MessageKey, cells: Cell[], placeholder = "cell"): never {
  return run.fail(message(key, { [placeholder]: formatCell(cells[0]) }), { cells });
}

/** Each cell once, where it first occurs. */
export function distinct(events: SquareEvent[]): Cell[] {
  return [...new Map(events.map(({ cell }) => [String(cell), cell])).values()];
}
