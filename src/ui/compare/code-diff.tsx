import { MergeView } from "@codemirror/merge";
import { EditorState, type EditorStateConfig } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { framesAt } from "../../trace/calls.ts";
import { t } from "../common/locale.ts";
import { annotate, annotations, type Annotations } from "../editor/annotations.ts";
import { viewExtensions } from "../editor/setup.ts";
import type { LockstepRun } from "../player/lockstep.tsx";
import type { Comparison } from "./comparison.ts";

interface Props {
  comparison: Comparison;
  sides: [LockstepRun, LockstepRun];
}

/** The two programs side by side. They are copies, and cannot be edited. */
export function CodeDiff({ comparison, sides }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [mine, theirs] = sides;
    const show = mine.language === theirs.language ? showDiff : showApart;
    const diff = show(
      element.current!,
      readOnly(mine, t("ui.yourCode")),
      readOnly(theirs, t("ui.solutionCode")),
    );

    const stop = effect(() => {
      const move = comparison.lockstep.move.value;
      const isUnderWay =
        move > 0 &&
        (move < comparison.lockstep.total.value || move - 1 === comparison.divergence.value);
      [diff.a, diff.b].forEach((view, i) => {
        view.dispatch({
          effects: annotate.of(isUnderWay ? linesOfMove(sides[i], Math.ceil(move) - 1) : {}),
        });
      });
    });
    return () => {
      stop();
      diff.destroy();
    };
  }, [sides]);
  return <div ref={element} class="code-diff editor" />;
}

type Editors = Pick<MergeView, "a" | "b" | "destroy">;

function showDiff(parent: HTMLElement, a: EditorStateConfig, b: EditorStateConfig): Editors {
  const diff = new MergeView({ parent, a, b });
  const firstChange = diff.chunks.at(0)?.fromA;
  if (firstChange)
    diff.a.dispatch({
      effects: EditorView.scrollIntoView(firstChange, { y: "start", yMargin: 40 }),
    });
  return diff;
}

/** Across languages every line differs, so none is marked. */
function showApart(parent: HTMLElement, ...configs: EditorStateConfig[]): Editors {
  const [a, b] = configs.map((config) => new EditorView({ parent, ...config }));
  return { a, b, destroy: () => [a, b].forEach((view) => view.destroy()) };
}

function readOnly({ language, code: doc }: LockstepRun, label: string): EditorStateConfig {
  const attributes = EditorView.contentAttributes.of({ "aria-label": label });
  return {
    doc,
    extensions: [
      viewExtensions(language),
      lineNumbers(),
      annotations,
      attributes,
      EditorState.readOnly.of(true),
    ],
  };
}

function linesOfMove({ trace, moves }: LockstepRun, move: number): Annotations {
  if (move >= moves.length) return {};
  const frames = framesAt(trace, trace.marks.step[moves[move]]).slice(-2).reverse();
  const [current, caller] = frames.map(({ latest }) => trace.sites[trace.steps[latest]]?.line);
  return { current, caller };
}
