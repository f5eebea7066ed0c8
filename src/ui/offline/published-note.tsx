import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { offlineState } from "./offline.ts";

const licences = document.querySelector<HTMLLinkElement>('link[rel="license"]')?.href;

/** Whether this copy of the notebook will open with no network, and what it is made with. */
export function PublishedNote(): JSX.Element {
  const state = offlineState.value;
  return (
    <p class="published-note">
      <span role="status">{state !== "unasked" && t(`ui.offline.${state}`)}</span>{" "}
      {licences && (
        <a href={licences} download={licences.startsWith("data:") ? "licenses.txt" : undefined}>
          {t("ui.licences")}
        </a>
      )}
    </p>
  );
}
