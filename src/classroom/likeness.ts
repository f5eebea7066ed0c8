// Finds answers that are more alike than right answers are anyway. It is evidence for a teacher to
// look at, and never a verdict.
import { highlight } from "../languages/highlight.ts";
import type { Source } from "../workbook/drafts.ts";

/** Code is compared as runs of this many tokens, so that moving a line changes little. */
const RUN = 5;
/** The share of the longer answer's runs that the two must have in common. */
const LEAST_SHARE = 0.8;
const LONGEST_COMPARED = 20_000;

/**
 * A match counts once what the two share weighs `ENOUGH`. A run that the solution has too is the
 * natural way to write the answer, and weighs little. Words are a writer's free choice.
 */
const WEIGHTS = { run: 1.5, naturalRun: 0.4, name: 8, commentWord: 5 };
const ENOUGH = 40;

/** A way of writing that this many of a class share, and this part of it, was probably taught. */
const COMMON = { count: 5, share: 1 / 3 };

/** What is compared of a sketch. Its names, spacing and semicolons leave the runs as they are. */
export interface Features {
  runs: Set<string>;
  names: Set<string>;
  /** Each word of a comment, with the one before it. */
  commentWords: Set<string>;
}

/** The language's parser must have been loaded. */
export function featuresOf({ language, code }: Source): Features {
  const [tokens, names, commentWords] = [[] as string[], new Set<string>(), new Set<string>()];
  const pieces = highlight(language, code.length > LONGEST_COMPARED ? "" : code);
  // The sketch's own functions can be renamed, and the turtle's cannot.
  const defined = pieces.filter((_, i) => /^(function|def)$/.test(pieces[i - 2]?.[0]));
  const ownFunctions = new Set(defined.map(([text]) => text));

  for (const [text, kind] of pieces) {
    if (kind === "code-comment") {
      const words = text.toLowerCase().match(/\p{Script=Han}{2}|[\p{L}\d]+/gu) ?? [];
      words.forEach((word, i) => commentWords.add(`${words[i - 1]} ${word}`));
    } else if (kind === "code-string") tokens.push(text.slice(1, -1));
    else if (kind === "code-keyword") tokens.push(text.replace(/^(let|var)$/, "const"));
    else if (kind === "code-number" || (kind === "code-function" && !ownFunctions.has(text)))
      tokens.push(text);
    else
      for (const [token, name] of text.matchAll(/([\p{L}_$][\p{L}\d_$]*)|[=!]==?|[^\s;{}]/gu)) {
        tokens.push(name ? "name" : token.slice(0, 2));
        if (name?.length > 2) names.add(name);
      }
  }
  const runs = tokens.slice(RUN - 1).map((_, i) => tokens.slice(i, i + RUN).join(" "));
  return { runs: new Set(runs), names, commentWords };
}

export interface Answer<T> {
  owner: T;
  features: Features;
  /** Whether the solution's code was open before this student had passed. */
  sawSolution: boolean;
}

export interface Likeness<T> {
  /** An index into the solutions. */
  solution?: number;
  classmates: T[];
}

/** `given` is what every student had before them: the starters, and the code in the task and hints. */
export function findLikenesses<T>(
  answers: Answer<T>[],
  given: Features[],
  solutions: Features[],
): Map<T, Likeness<T>> {
  const references = solutions.map((each) => without(each, given));
  const own = answers.map(({ features }) => without(features, given));
  const isNatural = (run: string): boolean => references.some(({ runs }) => runs.has(run));
  const weighRuns = (runs: string[]): number =>
    runs.reduce((sum, run) => sum + (isNatural(run) ? WEIGHTS.naturalRun : WEIGHTS.run), 0);

  const found = new Map<T, Likeness<T>>();
  answers.forEach(({ owner, sawSolution }, i) => {
    const alike = own.flatMap((other, j) => {
      const shared = j === i ? undefined : findShared(own[i], other);
      return shared ? [{ ...shared, owner: answers[j].owner }] : [];
    });
    const isTaught = alike.length + 1 >= Math.max(COMMON.count, answers.length * COMMON.share);
    const weigh = ({ runs, words }: Shared): number => words + (isTaught ? 0 : weighRuns(runs));

    const solution = references.findIndex((reference) => {
      const shared = findShared(own[i], reference);
      if (!shared) return false;
      return (sawSolution ? 2 * (shared.words + weighRuns(shared.runs)) : weigh(shared)) >= ENOUGH;
    });
    // Two students who both match the solution need not have seen each other's work.
    const classmates = alike.filter((each) => solution < 0 && weigh(each) >= ENOUGH);
    if (solution >= 0 || classmates.length > 0)
      found.set(owner, {
        solution: solution < 0 ? undefined : solution,
        classmates: classmates.map((each) => each.owner),
      });
  });
  return found;
}

interface Shared {
  runs: string[];
  /** The weight of the names and comments. */
  words: number;
}

/** Undefined unless the two are built alike. */
function findShared(a: Features, b: Features): Shared | undefined {
  const least = Math.max(a.runs.size, b.runs.size, 1) * LEAST_SHARE;
  if (Math.min(a.runs.size, b.runs.size) < least) return undefined;
  const inBoth = (kind: keyof Features): string[] => [...a[kind]].filter((it) => b[kind].has(it));
  const runs = inBoth("runs");
  if (runs.length < least) return undefined;
  const words =
    inBoth("names").length * WEIGHTS.name + inBoth("commentWords").length * WEIGHTS.commentWord;
  return { runs, words };
}

function without(features: Features, given: Features[]): Features {
  const own = (kind: keyof Features): Set<string> =>
    new Set([...features[kind]].filter((item) => !given.some((each) => each[kind].has(item))));
  return { runs: own("runs"), names: own("names"), commentWords: own("commentWords") };
}
