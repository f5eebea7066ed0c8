import { batch, computed, signal } from "@preact/signals";
import { framesAt, type StackFrame } from "../../trace/calls.ts";
import {
  atEnd,
  atStep,
  findStepOn,
  isBefore,
  START,
  stride,
  type Direction,
  type Position,
  type Stride,
} from "../../trace/position.ts";
import { scheduleOf } from "../../trace/schedule.ts";
import { emptyTrace, type Trace } from "../../trace/trace.ts";
import { startTicker } from "../common/frames.ts";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 16];

/** Shared by every player, so that it lasts from one sketch to the next. */
export const speed = signal(1);

/** A position in a trace, and the ways of moving it. */
export class Player {
  readonly trace = signal<Trace>(emptyTrace());
  readonly position = signal<Position>(START);
  /** Which way it is playing; 0 when paused. */
  readonly direction = signal<Direction | 0>(0);
  /** The lines that playing stops at. */
  readonly breakpoints = signal(new Set<number>());
  /** A position that nothing may move past. */
  readonly barrier = signal<Position | undefined>(undefined);

  readonly step = computed((): number => this.position.value.step);
  readonly isAtEnd = computed((): boolean => this.step.value >= this.trace.value.steps.length);
  /** Empty at the end of a run that finished; a run that stopped short keeps its open calls. */
  readonly frames = computed((): StackFrame[] => {
    const trace = this.trace.value;
    const isOver = trace.steps.length === 0 || (this.isAtEnd.value && trace.status === "done");
    return isOver ? [] : framesAt(trace, this.step.value);
  });

  readonly #schedule = computed(() => scheduleOf(this.trace.value));
  #stopTicker: (() => void) | undefined;

  load(trace: Trace): void {
    batch(() => {
      this.trace.value = trace;
      this.seek(atEnd(trace));
    });
  }

  seek(wanted: Position): void {
    const barrier = this.barrier.value;
    this.pause();
    this.position.value = barrier && isBefore(barrier, wanted) ? barrier : wanted;
  }

  stride(by: Stride, direction: Direction): void {
    this.seek(stride(this.trace.value, this.position.value, by, direction));
  }

  /** Goes through the run from its start, when the student has not pressed play. */
  replay(): void {
    if (this.#rewind()) this.advance();
  }

  /** Plays on or, for a student who wants less motion, jumps to where playing would stop. */
  advance(until = this.#end): void {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) return this.play(1, until);
    const stop = this.#findBreakpoint(until, 1);
    this.seek(stop === undefined ? until : atStep(this.trace.value, stop));
  }

  /** Pauses if playing that way; else plays, starting over if there is no way left to go. */
  toggle(direction: Direction): void {
    if (this.direction.value === direction) return this.pause();
    if (direction > 0 && !isBefore(this.position.value, this.#end) && !this.#rewind()) return;
    if (direction < 0 && !isBefore(START, this.position.value)) this.seek(this.#end);
    this.play(direction);
  }

  play(direction: Direction, goal = direction > 0 ? this.#end : START): void {
    this.pause();
    const trace = this.trace.value;
    const schedule = this.#schedule.value;
    let time = schedule.timeOf(this.position.value);

    this.direction.value = direction;
    this.#stopTicker = startTicker((seconds) => {
      time += direction * seconds * speed.value;
      const next = schedule.positionAt(time);
      const hasArrived = direction > 0 ? !isBefore(next, goal) : !isBefore(goal, next);
      const stop = this.#findBreakpoint(hasArrived ? goal : next, direction);
      if (stop !== undefined) this.seek(atStep(trace, stop));
      else if (hasArrived) this.seek(goal);
      else this.position.value = next;
    });
  }

  pause(): void {
    this.#stopTicker?.();
    this.direction.value = 0;
  }

  get #end(): Position {
    return this.barrier.value ?? atEnd(this.trace.value);
  }

  /** Goes to the start. Returns whether it may go on, which a breakpoint there forbids. */
  #rewind(): boolean {
    this.seek(START);
    return findStepOn(this.trace.value, this.breakpoints.value, 0, 0) === undefined;
  }

  /** Looks from the step after this one, so that playing can leave a breakpoint. */
  #findBreakpoint(next: Position, direction: Direction): number | undefined {
    const first = this.step.value + direction;
    if ((next.step - first) * direction < 0) return undefined;
    return findStepOn(this.trace.value, this.breakpoints.value, first, next.step);
  }
}
