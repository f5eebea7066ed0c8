import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { say } from "../common/say.ts";
import { Words } from "../common/words.tsx";
import type { Session } from "../session/session.ts";
import { FixButton } from "./fix-button.tsx";

const MOST_LISTED = 20;

export function WarningsList({ session }: { session: Session }): JSX.Element | null {
  const warnings = session.warnings.value;
  if (warnings.length === 0) return null;
  return (
    <ul class="warnings" aria-label={t("ui.warnings")}>
      {warnings.slice(0, MOST_LISTED).map(({ message, place, fix }, i) => (
        <li key={i}>
          <button class="line" onClick={() => (session.placeToShow.value = { ...place })}>
            {t("ui.warningLine", { line: place.line })}
          </button>
          <p>
            <Words text={say(message)} /> {fix && <FixButton session={session} fix={fix} />}
          </p>
        </li>
      ))}
    </ul>
  );
}
