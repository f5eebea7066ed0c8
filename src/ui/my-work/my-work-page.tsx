import type { JSX } from "preact";
import { handInOf } from "../../workbook/restoring.ts";
import { t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import { ClearSection } from "./clear-section.tsx";
import { Contents } from "./contents.tsx";
import { RestoreSection } from "./restore-section.tsx";
import { SaveSection } from "./save-section.tsx";

export function MyWorkPage(): JSX.Element {
  const { storage } = useServices();
  const present = handInOf(storage.current);
  return (
    <main class="my-work">
      <div>
        <header>
          <h1>{t("ui.myWork")}</h1>
          <p>{t("myWork.text")}</p>
        </header>
        <div class="actions">
          <SaveSection />
          <RestoreSection present={present} />
          <ClearSection present={present} />
        </div>
        <Contents present={present} />
      </div>
    </main>
  );
}
