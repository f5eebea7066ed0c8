import { diagnosticCount, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import { h, render } from "preact";
import type { Warning } from "../../trace/trace.ts";
import { say } from "../common/say.ts";
import { Words } from "../common/words.tsx";
import type { Session } from "../session/session.ts";

export function showWarnings(view: EditorView, session: Session): void {
  const diagnostics = session.warnings.value.map((warning) => diagnosticOf(warning, session));
  if (diagnostics.length + diagnosticCount(view.state) > 0)
    view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** A warning as an underline, with its words and its fix in a tooltip. */
function diagnosticOf({ message, place, fix }: Warning, session: Session): Diagnostic {
  const code = session.draft.code.peek();
  const lineEnd = `${code}\n`.indexOf("\n", place.from);
  return {
    severity: "warning",
    from: place.from,
    to: Math.min(place.to, lineEnd),
    message: say(message),
    renderMessage() {
      const element = document.createElement("span");
      render(h(Words, { text: say(message) }), element);
      return element;
    },
    actions: fix && [
      { name: say(fix.label).replaceAll("`", ""), apply: () => session.applyFix(fix) },
    ],
  };
}
