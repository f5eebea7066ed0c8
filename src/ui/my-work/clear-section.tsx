import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isEmpty, type HandIn } from "../../workbook/hand-in.ts";
import { SmallDialog } from "../common/dialog.tsx";
import { t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import { Decision } from "./decision.tsx";
import { Tally } from "./tally.tsx";

/** In the history's state, which outlasts a reload and leaves nothing in storage. */
const CLEARED = "cleared";

export function ClearSection({ present }: { present: HandIn }): JSX.Element {
  const { storage } = useServices();
  const isAsking = useSignal(false);
  const wasCleared = useSignal(false);
  useEffect(() => {
    wasCleared.value = history.state === CLEARED;
    if (wasCleared.value) history.replaceState(null, "");
  }, []);

  function clear(): void {
    storage.clear();
    history.replaceState(CLEARED, "");
    storage.reload();
  }

  const cancel = (): void => void (isAsking.value = false);
  return (
    <section>
      <h2>{t("myWork.clearTitle")}</h2>
      <p>{t("myWork.clearText")}</p>
      <button onClick={() => (isAsking.value = true)}>
        <Trash2 size={15} aria-hidden />
        {t("myWork.clearOpen")}
      </button>
      <div role="status">
        {wasCleared.value && isEmpty(present) && <p class="verdict met">{t("myWork.cleared")}</p>}
      </div>
      {isAsking.value && (
        <SmallDialog title={t("myWork.clearQuestion")} onClose={cancel}>
          <p>
            <Tally handIn={present} />
          </p>
          <p>{t("myWork.clearWarning")}</p>
          <Decision action={t("myWork.clear")} isDestructive onConfirm={clear} onCancel={cancel} />
        </SmallDialog>
      )}
    </section>
  );
}
