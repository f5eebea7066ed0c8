// A slip is what fingers do: they swap two letters, miss one, or catch the key next door. Words
// that differ in any other way, such as `next` and `text`, are just different words.

const LONGEST_NAME = 40;
/** Any two shorter names are a slip apart. */
const SHORTEST_NAME = 3;
/** From this length on, few other words are two slips or a vowel away. */
const LONG_NAME = 6;
const KEYBOARD = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const LETTER = /[a-z]/;
const VOWEL = /[aeiou]/;

/** The names that a mistyped one is fewest slips from, if any is near enough to have been meant. */
export function nearestNames(typed: string, names: Iterable<string>): string[] {
  if (typed.length > LONGEST_NAME) return [];
  const word = plainSpelling(typed);
  const others = [...new Set(names)].filter((name) => name !== typed);
  for (const slips of [0, 1, 2]) {
    const near = others.filter((name) => mayBeMistyped(word, plainSpelling(name), slips));
    if (near.length > 0) return near;
  }
  return [];
}

/** Capitals, underscores and British spelling are not counted as slips. */
export function plainSpelling(name: string): string {
  return name
    .toLowerCase()
    .replaceAll("_", "")
    .replace(/(col|neighb)our/, "$1or");
}

function mayBeMistyped(typed: string, meant: string, slips: number): boolean {
  const shorter = Math.min(typed.length, meant.length);
  if (slips > 0 && shorter < SHORTEST_NAME) return false;
  // With a free start, two slips would turn `reading` into `heading`.
  if (slips > 1 && (shorter < LONG_NAME || !meant.startsWith(typed.slice(0, 2)))) return false;

  /** Whether the rest of `typed` from `t` on can stand for the rest of `meant` from `m` on. */
  function fits(t: number, m: number, slipsLeft: number): boolean {
    if (slipsLeft < 0) return false;
    const [got, due] = [typed.charAt(t), meant.charAt(m)];
    if (got === due) return got === "" || fits(t + 1, m + 1, slipsLeft);

    const isSwapped = got === meant[m + 1] && due === typed[t + 1];
    const isMissed = LETTER.test(due);
    const isExtra = areNear(got, due) || areNear(got, meant.charAt(m - 1));
    const isWrongVowel = shorter >= LONG_NAME && VOWEL.test(got) && VOWEL.test(due);
    return (
      (isSwapped && fits(t + 2, m + 2, slipsLeft - 1)) ||
      (isMissed && fits(t, m + 1, slipsLeft - 1)) ||
      (isExtra && fits(t + 1, m, slipsLeft - 1)) ||
      ((isWrongVowel || areNear(got, due)) && fits(t + 1, m + 1, slipsLeft - 1))
    );
  }
  return fits(0, 0, slips);
}

/** Whether two letters are on the same key, or on keys that touch. */
function areNear(a: string, b: string): boolean {
  if (!LETTER.test(a) || !LETTER.test(b)) return false;
  const [first, second] = [keyOf(a), keyOf(b)];
  return Math.abs(first.row - second.row) <= 1 && Math.abs(first.across - second.across) <= 1;
}

/** Each row of keys starts about half a key to the right of the one above. */
function keyOf(letter: string): { row: number; across: number } {
  const row = KEYBOARD.findIndex((keys) => keys.includes(letter));
  return { row, across: KEYBOARD[row].indexOf(letter) + row / 2 };
}
