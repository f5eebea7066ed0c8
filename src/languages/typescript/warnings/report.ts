import { Mark, type Problem, type Trace, type Warning } from "../../../trace/trace.ts";
import { oneForEachPlace } from "../../../trace/warnings.ts";
import type { StaticWarning } from "./detect.ts";

/** Adds what the syntax tree showed to what the run found. A warning that explains an error replaces it. */
export function withStaticWarnings(trace: Trace, staticWarnings: StaticWarning[]): Trace {
  const explain = (problem: Problem): Problem =>
    staticWarnings.find((each) => isAbout(each, problem))?.warning ?? problem;
  const problem = trace.problem && explain(trace.problem);
  const readings = trace.readings.map((reading) =>
    "problem" in reading ? { problem: explain(reading.problem) } : reading,
  );
  // A misplaced brace that swallows the call is the real reason why nothing shows.
  const hasReason = staticWarnings.some(
    ({ warning }) => warning.message.key === "warning.misplacedBrace",
  );
  const isBlank = !hasReason && showsNothing(trace);
  const fromTree = staticWarnings
    .filter((each) => !each.isOnlyExplanation && (isBlank || !each.isOnlyIfBlank))
    .map(({ warning }) => warning);
  // The run's warning about a place comes first, since it can name the values.
  const warnings = oneForEachPlace([...trace.warnings, ...fromTree]).filter(
    (warning) => !isSameSpot(warning, problem) && !hasSameFix(warning, problem),
  );
  return { ...trace, problem, readings, warnings };
}

/** A run with readings was made by a check, which calls functions itself. */
function showsNothing({ status, marks, output, readings }: Trace): boolean {
  if (status !== "done" || output.length > 0 || readings.length > 0) return false;
  return marks.kind.every(
    (kind) => kind === Mark.Jump || kind === Mark.Turn || kind === Mark.Appear,
  );
}

function isAbout({ explains }: StaticWarning, { message, place }: Problem): boolean {
  if (!explains.errors.includes(message.key) || !place) return false;
  const { name } = message.values;
  if (name && explains.name && name !== explains.name) return false;
  return explains.range[0] <= place.from && place.from < explains.range[1];
}

function isSameSpot({ message, place }: Warning, problem?: Problem): boolean {
  return message.key === problem?.message.key && place.from === problem.place?.from;
}

/** A warning that the error's own fix would mend has nothing to add. */
function hasSameFix({ fix }: Warning, problem?: Problem): boolean {
  return !!fix && JSON.stringify(fix.changes) === JSON.stringify(problem?.fix?.changes);
}
