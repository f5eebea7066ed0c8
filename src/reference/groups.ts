import { arrays } from "./entries/arrays.ts";
import { boards } from "./entries/boards.ts";
import { collections } from "./entries/collections.ts";
import { marking } from "./entries/marking.ts";
import { moving } from "./entries/moving.ts";
import { numbers } from "./entries/numbers.ts";
import { pen } from "./entries/pen.ts";
import { random } from "./entries/random.ts";
import { screen } from "./entries/screen.ts";
import { squares } from "./entries/squares.ts";
import { talking } from "./entries/talking.ts";
import { text } from "./entries/text.ts";
import { turtles } from "./entries/turtles.ts";
import { whereabouts } from "./entries/whereabouts.ts";
import type { Entry, Group } from "./entry.ts";

/** In the order of the reference page. */
export const GROUPS: Group[] = [
  moving,
  whereabouts,
  pen,
  marking,
  turtles,
  screen,
  random,
  talking,
  boards,
  squares,
  arrays,
  text,
  collections,
  numbers,
];

export const ENTRIES: Entry[] = GROUPS.flatMap(({ entries }) => entries);
