import { StudentError } from "../messages/message.ts";
import { Artist } from "./artist.ts";
import type { ColorMode } from "./colors.ts";
import type { Paper } from "./paper.ts";

/** What the turtles of one run share. A handle is the object that a sketch holds for a turtle. */
export class World {
  readonly paper: Paper;
  readonly ask: (prompt: string) => string;
  /** The sketch's `Screen()`. */
  readonly screen: object;
  colorMode: ColorMode = 1;
  background = "white";
  tracer = 1;
  /** The handles that `turtles()` lists. */
  onScreen: object[] = [];
  private readonly artists = new Map<unknown, Artist>();
  private readonly handles = new Map<Artist, object>();
  private readonly turtlePrototype: object;
  private turtleZero?: Artist;
  private nextNumber = 1;

  constructor(paper: Paper, ask: World["ask"], screen: object, turtlePrototype: object) {
    this.paper = paper;
    this.ask = ask;
    this.screen = screen;
    this.turtlePrototype = turtlePrototype;
  }

  /** Turtle 0, which appears when first used. */
  get defaultArtist(): Artist {
    if (!this.turtleZero) {
      this.turtleZero = this.addTurtle(Object.create(this.turtlePrototype) as object, 0);
      this.turtleZero.appear();
    }
    return this.turtleZero;
  }

  /** The caller makes the turtle appear, once it looks as it should. */
  addTurtle(handle: object, number = this.nextNumber++): Artist {
    const artist = new Artist(this.paper, number);
    this.artists.set(handle, artist);
    this.handles.set(artist, handle);
    this.onScreen.push(handle);
    return artist;
  }

  findArtist(handle: unknown): Artist | undefined {
    return this.artists.get(handle);
  }

  checkArtist(name: string, handle: unknown): Artist {
    const artist = this.findArtist(handle);
    if (!artist) throw new StudentError("turtle.detached", { name });
    return artist;
  }

  handleOf(artist: Artist): object {
    return this.handles.get(artist)!;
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
    for (const handle of this.onScreen) this.findArtist(handle)?.reset();
  }

  /** As in Python, turtles that the sketch still holds vanish but can go on drawing. */
  clear(): void {
    for (const artist of this.artists.values()) {
      artist.clear();
      artist.changeLook("visible", false);
    }
    this.onScreen = [];
    this.turtleZero = undefined;
    this.colorMode = 1;
    if (this.background !== "white") this.setBackground("white");
    if (this.tracer !== 1) this.setTracer(1);
  }
}
