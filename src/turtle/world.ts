import { StudentError, type MessageKey } from "../messages/message.ts";
import { checkOneOf } from "./arguments.ts";
import type { ColorMode } from "./colors.ts";
import { WORLD_SIZE, type Paper, type Point, type Scale, type ShapePart } from "./paper.ts";
import { RawTurtle } from "./raw-turtle.ts";
import { changeOfScale, UNSCALED } from "./scale.ts";
import { READY_SHAPES } from "./shapes.ts";
import { DEFAULT_UNDO_SIZE } from "./undo-buffer.ts";

export const MODES = ["standard", "logo", "world"] as const;
type Mode = (typeof MODES)[number];

const DEFAULT_DELAY = 10;

/** What the turtles of one run share. A handle is the object that a sketch holds for a turtle. */
export class World {
  readonly paper: Paper;
  /** Returns the student's answer to a prompt. */
  readonly ask: (prompt: string) => string;
  /** Is told of each call that is skipped, such as one that binds a key or loads an image. */
  readonly warnOnce: (key: MessageKey, name: string) => void;
  /** The sketch's `Screen()`. */
  readonly screen: object;
  colorMode: ColorMode = 1;
  background = "white";
  tracer = 1;
  mode: Mode = "standard";
  /** From the sketch's own coordinates to the paper's, once it has set any. */
  scale: Scale | undefined;
  /** The size that `setworldcoordinates` fills. Otherwise it is only reported, as are the next two. */
  windowSize: Point = [WORLD_SIZE, WORLD_SIZE];
  canvasSize: Point = [WORLD_SIZE, WORLD_SIZE];
  delay = DEFAULT_DELAY;
  /** Those that the sketch has registered. */
  readonly shapes = new Map<string, ShapePart[]>();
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
    warnOnce: World["warnOnce"],
    screen: object,
    turtlePrototype: object,
  ) {
    this.paper = paper;
    this.ask = ask;
    this.warnOnce = warnOnce;
    this.screen = screen;
    this.turtlePrototype = turtlePrototype;
  }

  /** Turtle 0, which appears when first used. */
  get defaultTurtle(): RawTurtle {
    if (!this.turtleZero) {
      const handle = Object.create(this.turtlePrototype) as object;
      this.turtleZero = this.addTurtle(handle, DEFAULT_UNDO_SIZE, 0);
      this.turtleZero.penState.setShape("turtle", this.shapes.get("turtle"));
      this.turtleZero.appear();
    }
    return this.turtleZero;
  }

  /** The caller makes the turtle appear, once it looks as it should. */
  addTurtle(handle: object, undoSize: number, number = this.nextNumber++): RawTurtle {
    const turtle = new RawTurtle(this, number, undoSize);
    turtle.navigator.isLogo = this.mode === "logo";
    turtle.navigator.reset();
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

  get shapeNames(): string[] {
    return [...new Set([...READY_SHAPES.keys(), ...this.shapes.keys()])].sort();
  }

  checkShapeName(name: string, shape: unknown): string {
    const isKnown =
      typeof shape === "string" && (READY_SHAPES.has(shape) || this.shapes.has(shape));
    return isKnown ? shape : checkOneOf(name, shape, this.shapeNames);
  }

  /** Turtles that have a shape of this name take the new one. */
  addShape(shape: string, parts: ShapePart[]): void {
    const isReplaced = READY_SHAPES.has(shape) || this.shapes.has(shape);
    this.shapes.set(shape, parts);
    if (!isReplaced) return;
    for (const turtle of this.turtles.values())
      if (turtle.pen.shape === shape) turtle.setShape(shape, parts);
  }

  /** Python resets the turtles whenever a mode is set. */
  setMode(mode: Mode): void {
    this.mode = mode;
    if (mode !== "world") this.scale = undefined;
    this.resetTurtles();
  }

  setScale(scale: Scale): void {
    if (this.mode !== "world") this.setMode("world");
    this.paper.rescale(changeOfScale(this.scale ?? UNSCALED, scale));
    this.scale = scale;
  }

  resetTurtles(): void {
    for (const handle of this.onScreen) {
      const turtle = this.findTurtle(handle)!;
      turtle.navigator.isLogo = this.mode === "logo";
      turtle.reset();
    }
  }

  /** As in Python, turtles that the sketch still holds vanish but can go on drawing. */
  clear(): void {
    for (const turtle of this.turtles.values()) {
      turtle.clear();
      turtle.setVisible(false);
    }
    this.onScreen = [];
    this.turtleZero = undefined;
    this.colorMode = 1;
    this.delay = DEFAULT_DELAY;
    if (this.background !== "white") this.setBackground("white");
    if (this.tracer !== 1) this.setTracer(1);
  }
}
