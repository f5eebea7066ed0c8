// Some detectors compare each thing with every other, which on a huge sketch would hold the page.
// Their questions are counted, not timed, so that every computer gives the same warnings.

/** For each detector. A sketch of a thousand lines takes a small part of it. */
const MOST_QUESTIONS = 3_000_000;

const EXHAUSTED = new Error("The detector has asked too many questions");

let questionsLeft = Infinity;

export function countQuestions(count: number): void {
  if ((questionsLeft -= count) < 0) throw EXHAUSTED;
}

/** What a search finds before it has asked too much. */
export function findWithinReason<T>(search: () => Iterable<T>): T[] {
  const found: T[] = [];
  questionsLeft = MOST_QUESTIONS;
  try {
    for (const each of search()) found.push(each);
  } catch (error) {
    if (error !== EXHAUSTED) throw error;
  } finally {
    questionsLeft = Infinity;
  }
  return found;
}
