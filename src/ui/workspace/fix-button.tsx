import { Wrench } from "lucide-preact";
import type { JSX } from "preact";
import type { Fix } from "../../trace/trace.ts";
import { say } from "../common/say.ts";
import { Words } from "../common/words.tsx";
import type { Session } from "../session/session.ts";

export function FixButton({ session, fix }: { session: Session; fix: Fix }): JSX.Element {
  return (
    <button class="fix" onClick={() => session.applyFix(fix)}>
      <Wrench size={13} aria-hidden />
      <span>
        <Words text={say(fix.label)} />
      </span>
    </button>
  );
}
