import { arrays } from "./entries/arrays.ts";
import { boards } from "./entries/boards.ts";
import { collections } from "./entries/collections.ts";
import { marking } from "./entries/marking.ts";
import { moreTurtle } from "./entries/more-turtle.ts";
import { moving } from "./entries/moving.ts";
import { numbers } from "./entries/numbers.ts";
import { pen } from "./entries/pen.ts";
import { position } from "./entries/position.ts";
import { random } from "./entries/random.ts";
import { screen } from "./entries/screen.ts";
import { shapes } from "./entries/shapes.ts";
import { squares } from "./entries/squares.ts";
import { textIo } from "./entries/text-io.ts";
import { text } from "./entries/text.ts";
import { turtles } from "./entries/turtles.ts";
import type { Entry, Group } from "./entry.ts";

/** In the order of the reference page. */
export const GROUPS: Group[] = [
  moving,
  position,
  pen,
  marking,
  turtles,
  screen,
  shapes,
  moreTurtle,
  random,
  textIo,
  boards,
  squares,
  arrays,
  text,
  collections,
  numbers,
];

export const ENTRIES: Entry[] = GROUPS.flatMap(({ entries }) => entries);
