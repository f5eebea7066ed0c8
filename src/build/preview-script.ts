// This function joins the previewed page as text, so it may use nothing from outside.

/** Reloads the page, at the same place, when the course changes. Shows why it could not be built. */
export function previewMain(newsAddress: string, shownEdition: string): void {
  const PLACE = "turtle-maze-preview-place";
  const findLesson = (): Element | null => document.querySelector(".lesson");
  const banner = document.createElement("pre");
  banner.role = "alert";
  banner.style.cssText =
    "position: fixed; inset: auto 0 0; z-index: 99; padding: 1em; white-space: pre-wrap;" +
    "background: #b3261e; color: white";

  new EventSource(newsAddress).onmessage = ({ data }) => {
    const { edition, fault } = JSON.parse(data);
    banner.textContent = fault;
    if (fault) document.body.append(banner);
    else if (edition !== shownEdition) {
      sessionStorage.setItem(PLACE, String(findLesson()?.scrollTop ?? 0));
      location.reload();
    }
  };

  const place = Number(sessionStorage.getItem(PLACE));
  sessionStorage.removeItem(PLACE);
  if (place === 0) return;
  // The lesson's text arrives after the page.
  new MutationObserver((_changes, observer) => {
    if (!document.querySelector(".neighbours")) return;
    observer.disconnect();
    setTimeout(() => findLesson()?.scrollTo({ top: place, behavior: "instant" }), 100);
  }).observe(document, { childList: true, subtree: true });
}
