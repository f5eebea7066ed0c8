// Ways to spoil a real trace in one place, for the reader's tests and the browser's.
import fc from "fast-check";

/** Between them, these fill every part of a trace. */
export const SKETCHES = [
  `makeBoard(3, 3); givenRoute(); pickCell("start"); param("n", 1, { max: 2, choices: [1, 2] });
function walk(r, c) { forward(180); if (c < 2) walk(r, c + 1); }
walk(1, 0); begin_fill(); left(90); forward(9); end_fill(); dot(); clearstamp(stamp());
write("a"); bgcolor("red"); print(-1 % 4); input("Name?");`,
  `showMaze(); fog(); const list = showList([[1, 1]]);
function spread(r, c) { paint(r, c); reveal(r, c); if (c < 3) spread(r, c + 1); }
spread(1, 1); erase(1, 1); foward(1);`,
];

const NUMBERS = [NaN, Infinity, -Infinity, -1, 0, 0.5, 1, 5, 12, 200, 2001, 65_535, 1e9, 1e300];
const OTHERS = [undefined, null, true, "", "constructor", '"><img src=x>', [], {}];

/** The paths to a value's parts, at any depth. Of a long column, only the first entries. */
function pathsIn(value) {
  if (!value || typeof value !== "object") return [];
  return Object.keys(value)
    .slice(0, 24)
    .flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

/** Each part of the trace is as likely to be hit as any other, whatever its size. */
export function tamperingsOf({ sites, ...sent }) {
  const paths = pathsIn(sent);
  const parts = Object.keys(sent).map((part) => paths.filter(([first]) => first === part));
  const oneOf = (items) => fc.noBias(fc.constantFrom(...items));
  return fc.record({
    path: oneOf(parts).chain(oneOf),
    value: fc.oneof(oneOf(NUMBERS), oneOf([...NUMBERS, ...OTHERS, "shorter"])),
  });
}

/** Also runs in the page. */
export function tamper(trace, { path, value }) {
  const owner = path.slice(0, -1).reduce((part, key) => part[key], trace);
  const key = path.at(-1);
  owner[key] = value === "shorter" ? owner[key]?.slice?.(0, -1) : value;
  return trace;
}
