// The last goal of each exercise: the recursion itself must do the work.
import { checkDeepens, type Case, type Goal, type Text } from "turtle-maze/check";

/** Even a recursion that halves its range has more calls open than this in a very long run. */
const FEWEST_OPEN_CALLS = 6;

interface Options {
  title: Text;
  /** Each at least three times the work of the one before. */
  growing: Case[];
  /** Prints more lines than a run may, so that it is stopped in the middle of its work. */
  tooLong: Case;
  /** For a sketch that is then in a loop, and not deep in calls. */
  loopWorks: Text;
}

export function recursionGoal({ title, growing, tooLong, loopWorks }: Options): Goal {
  return {
    title,
    async test({ run, attempt }) {
      let smaller = (await run(growing[0])).checkRecursion();
      for (const inputs of growing.slice(1)) {
        const larger = await run(inputs);
        checkDeepens(larger, smaller.calls, larger.calls);
        smaller = larger;
      }
      const stopped = await attempt(tooLong);
      if (stopped.status === "limit" && stopped.openCalls() < FEWEST_OPEN_CALLS)
        (await run(growing[0])).fail(loopWorks);
    },
  };
}
