import { StudentError } from "../messages/message.ts";
import type { ColorMode } from "./colors.ts";
import type { Paper } from "./paper.ts";
import { RawTurtle } from "./raw-turtle.ts";

/** What the turtles of one run share. A handle is the object that a sketch holds for a turtle. */
export class World {
  readonly paper: Paper;
  /** Returns the student's answer to a prompt. */
  readonly ask: (prompt: string) => string;
  /** Is told of each call that binds a key, a click or a timer. */
  readonly noteBinding: (name: string) => void;
  /** The sketch's `Screen()`. */
  readonly screen: object;
  colorMode: ColorMode = 1;
  background = "white";
  tracer = 1;
  /** The handles that `turtles()` lists. */
  onScreen: object[] = [];
  private readonly turtles = new Map<unknown, RawTurtle>();
  private readonly handles = new Map<RawTurtle, object>();
  private readonly turtlePrototype: object;
  private turtleZero?: RawTurtle;
  private nextNumber = 1;

  constructor(
    paper: Paper,
    ask: World["ask"],
    noteBinding: World["noteBinding"],
    screen: object,
    turtlePrototype: object,
  ) {
    this.paper = paper;
    this.ask = ask;
    this.noteBinding = noteBinding;
    this.screen = screen;
    this.turtlePrototype = turtlePrototype;
  }

  /** Turtle 0, which appears when first used. */
  get defaultTurtle(): RawTurtle {
    if (!this.turtleZero) {
      this.turtleZero = this.addTurtle(Object.create(this.turtlePrototype) as object, 0);
      this.turtleZero.appear();
    }
    return this.turtleZero;
  }

  /** The caller makes the turtle appear, once it looks as it should. */
  addTurtle(handle: object, number = this.nextNumber++): RawTurtle {
    const turtle = new RawTurtle(this.paper, number);
    this.turtles.set(handle, turtle);
    this.handles.set(turtle, handle);
    this.onScreen.push(handle);
    return turtle;
  }

  findTurtle(handle: unknown): RawTurtle | undefined {
    return this.turtles.get(handle);
  }

  checkTurtle(name: string, handle: unknown): RawTurtle {
    const turtle = this.findTurtle(handle);
    if (!turtle) throw new StudentError("turtle.detached", { name });
    return turtle;
  }

  handleOf(turtle: RawTurtle): object {
    return this.handles.get(turtle)!;
  }

  setBackground(color: string): void {
    this.background = color;
    this.paper.background(color.toLowerCase());
  }

  setTracer(tracer: number): void {
    this.tracer = tracer;
    this.paper.setAnimated(tracer !== 0);
  }

  resetTurtles(): void {
    for (const handle of this.onScreen) this.findTurtle(handle)?.reset();
  }

  /** As in Python, turtles that the sketch still holds vanish but can go on drawing. */
  clear(): void {
    for (const turtle of this.turtles.values()) {
      turtle.clear();
      turtle.changeLook("visible", false);
    }
    this.onScreen = [];
    this.turtleZero = undefined;
    this.colorMode = 1;
    if (this.background !== "white") this.setBackground("white");
    if (this.tracer !== 1) this.setTracer(1);
  }
}
