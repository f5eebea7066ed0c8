// What a student's file says of how a piece of work came about. None of it changes a verdict.
import { Equal, Eye, History, Lightbulb, MessageSquare, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { parseAssigned } from "../../assignment/stored.ts";
import { checksumOfWork } from "../../classroom/gradebook.ts";
import type { Student } from "../../classroom/roster.ts";
import { isWritten, NO_WORK } from "../../workbook/work.ts";
import { phrase } from "../common/say.tsx";
import type { Match } from "./likenesses.ts";
import type { Overview } from "./overview.ts";

export const FACT_ICONS = {
  hints: Lightbulb,
  solution: Eye,
  alike: Equal,
  comment: MessageSquare,
  changed: History,
} satisfies Record<string, LucideIcon>;

export interface Fact {
  kind: keyof typeof FACT_ICONS;
  text: string;
  match?: Match;
}

export function factsOf(overview: Overview, student: Student, id: string): Fact[] {
  const { hintsShown: count, sawSolution } = student.work[id] ?? NO_WORK;
  const entry = overview.marking.entriesOf(student).get(id);
  const hasChanged = isWritten(entry) && entry!.seen !== checksumOfWork(student, id);
  const facts: (Fact | false)[] = [
    hasChanged && { kind: "changed", text: phrase("marking.legend.changed") },
    !!count && { kind: "hints", text: phrase("marking.hints", { count }) },
    sawSolution === "before" && { kind: "solution", text: phrase("marking.saw.before") },
    ...(overview.matches.value.get(id)?.get(student) ?? []).map((match): Fact => {
      const name = match.student?.name;
      const text = name ? phrase("marking.likeStudent", { name }) : phrase("marking.likeSolution");
      return { kind: "alike", text, match };
    }),
  ];
  return facts.filter((fact) => fact !== false);
}

interface Props {
  overview: Overview;
  student: Student;
  id: string;
  /** The match that is shown side by side. */
  shown?: Match;
  onShow(match: Match | undefined): void;
}

export function FactList({ overview, student, id, shown, onShow }: Props): JSX.Element {
  const [own, theirs] = [overview.findOwn(id), parseAssigned(student.work[id] ?? NO_WORK)];
  const fields = ["task", "starter", "examples", "isRecursive", "answers"] as const;
  const hasOtherCopy = own && theirs && fields.some((field) => own[field] !== theirs[field]);
  return (
    <ul class="facts" aria-label={phrase("marking.facts")}>
      {factsOf(overview, student, id).map(({ kind, text, match }, i) => {
        const Icon = FACT_ICONS[kind];
        return (
          <li key={i}>
            <Icon size={15} aria-hidden />
            <bdi>{text}</bdi>
            {match && (
              <button
                aria-pressed={match === shown}
                onClick={() => onShow(match === shown ? undefined : match)}
              >
                {phrase("marking.sideBySide")}
              </button>
            )}
          </li>
        );
      })}
      {hasOtherCopy && <li>{phrase("marking.otherCopy")}</li>}
    </ul>
  );
}

export function FactLegend(): JSX.Element {
  return (
    <p class="note fact-legend">
      {Object.entries(FACT_ICONS).map(([kind, Icon]) => (
        <span key={kind}>
          <Icon size={13} aria-hidden /> {phrase(`marking.legend.${kind as Fact["kind"]}`)}
        </span>
      ))}
    </p>
  );
}
