// Finds answers that are more alike than right answers are anyway. It is evidence for a teacher to
// look at, and never a verdict.
import { highlight } from "../languages/highlight.ts";
import { trimLineEnds } from "../messages/text.ts";
import type { Source } from "../workbook/drafts.ts";

/** Code is compared as n-grams, sequences of this many tokens, so that moving a line changes little. */
const NGRAM_LENGTH = 5;
/** The share of the longer answer's n-grams that the two must have in common. */
const LEAST_SHARE = 0.8;
const LONGEST_COMPARED = 20_000;

/**
 * A match counts once what the two share weighs `ENOUGH`. An n-gram that the solution has too is the
 * natural way to write the answer, and weighs little. Words are a writer's free choice.
 */
const WEIGHTS = { ngram: 1.5, naturalNgram: 0.4, name: 8, commentWord: 5 };
const ENOUGH = 40;
/** With this many n-grams beyond the starter, the same text is enough, or having seen the other. */
const LONG = 28;

/** A way of writing that this many of a class share, and this part of it, was probably taught. */
const COMMON = { count: 5, share: 1 / 3 };

/** What is compared of a sketch. Its names, spacing and semicolons leave the n-grams as they are. */
export interface Features {
  ngrams: Set<string>;
  names: Set<string>;
  /** Each word of a comment, with the one before it. */
  commentWords: Set<string>;
  /** Without empty lines, or blanks at the ends of lines. */
  text: string;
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
  const ngrams = tokens
    .slice(NGRAM_LENGTH - 1)
    .map((_, i) => tokens.slice(i, i + NGRAM_LENGTH).join(" "));
  return { ngrams: new Set(ngrams), names, commentWords, text: trimLineEnds(code.trim()) };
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

/** What the teacher has written for one exercise. */
export interface Materials {
  /** The starters, and the code that the task quotes. */
  given: Features[];
  hints: Features[];
  solutions: Features[];
}

export function findLikenesses<T>(
  answers: Answer<T>[],
  { given, hints, solutions }: Materials,
): Map<T, Likeness<T>> {
  const references = solutions.map((each) => without(each, given));
  const own = answers.map(({ features }) => without(features, given));
  const isIn = (all: Features[], kind: Kind, item: string): boolean =>
    all.some((each) => each[kind].has(item));

  /** What a hint quotes weighs nothing. */
  function weigh(shared: Shared, isTaught: boolean): number {
    const unhinted = (kind: Kind): string[] => shared[kind].filter((it) => !isIn(hints, kind, it));
    const ngrams = isTaught ? [] : unhinted("ngrams");
    const natural = ngrams.filter((ngram) => isIn(references, "ngrams", ngram)).length;
    return (
      natural * WEIGHTS.naturalNgram +
      (ngrams.length - natural) * WEIGHTS.ngram +
      unhinted("names").length * WEIGHTS.name +
      unhinted("commentWords").length * WEIGHTS.commentWord
    );
  }

  const found = new Map<T, Likeness<T>>();
  answers.forEach(({ owner, sawSolution }, i) => {
    const alike = own.flatMap((other, j) => {
      const shared = j === i ? undefined : findShared(own[i], other);
      return shared ? [{ shared, owner: answers[j].owner }] : [];
    });
    const isTaught = alike.length + 1 >= Math.max(COMMON.count, answers.length * COMMON.share);
    function tells(shared: Shared | undefined, wasSeen = false): boolean {
      if (!shared) return false;
      const isPlain = wasSeen || (shared.isSameText && !isTaught);
      return (isPlain && shared.ngrams.length >= LONG) || weigh(shared, isTaught) >= ENOUGH;
    }

    const solution = references.findIndex((each) => tells(findShared(own[i], each), sawSolution));
    // Two students who both match the solution need not have seen each other's work.
    const classmates = alike.filter(({ shared }) => solution < 0 && tells(shared));
    if (solution >= 0 || classmates.length > 0)
      found.set(owner, {
        solution: solution < 0 ? undefined : solution,
        classmates: classmates.map((each) => each.owner),
      });
  });
  return found;
}

type Kind = "ngrams" | "names" | "commentWords";
type Shared = Record<Kind, string[]> & { isSameText: boolean };

/** Undefined unless the two are built alike. */
function findShared(a: Features, b: Features): Shared | undefined {
  const least = Math.max(a.ngrams.size, b.ngrams.size, 1) * LEAST_SHARE;
  if (Math.min(a.ngrams.size, b.ngrams.size) < least) return undefined;
  const inBoth = (kind: Kind): string[] => [...a[kind]].filter((item) => b[kind].has(item));
  const ngrams = inBoth("ngrams");
  if (ngrams.length < least) return undefined;
  const [names, commentWords] = [inBoth("names"), inBoth("commentWords")];
  return { ngrams, names, commentWords, isSameText: a.text === b.text };
}

function without(features: Features, given: Features[]): Features {
  const own = (kind: Kind): Set<string> =>
    new Set([...features[kind]].filter((item) => !given.some((each) => each[kind].has(item))));
  return {
    ...features,
    ngrams: own("ngrams"),
    names: own("names"),
    commentWords: own("commentWords"),
  };
}
