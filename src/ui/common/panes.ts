import { focusOn } from "./focus.ts";

/**
 * Where a notebook's text and workspace do not fit side by side, each fills the screen in turn
 * (narrow.css). On a phone the picture is also below the code. Whatever is out of sight is only
 * scrolled away, so it keeps its place, and the Tab key still reaches it.
 */
export type Pane = "text" | "code" | "picture";

function find(selector: string): HTMLElement | null {
  return document.querySelector(`.notebook ${selector}`);
}

/** Does nothing where all the panes are in sight. */
export function showPane(pane: Pane): void {
  const [text, workspace] = [find(".lesson"), find(".workspace")];
  if (!text || !workspace || workspace.offsetTop === text.offsetTop) return;
  workspace.closest(".notebook")!.scrollTop = pane === "text" ? 0 : text.offsetHeight;
  if (pane !== "text") workspace.scrollTop = pane === "code" ? 0 : pictureTop(workspace);
  const card = pane === "text" && find(".activity.open > a");
  if (card) card.focus({ preventScroll: true });
  else focusOn(pane === "text" ? text : workspace);
}

/** Lets a keyboard user skip the rest of the lesson's links. */
export function focusWorkspace(): void {
  showPane("code");
  focusOn(find(".workspace")!);
}

export function paneInSight(): Pane {
  const workspace = find(".workspace");
  if (!workspace?.closest(".notebook")!.scrollTop) return "text";
  const halfway = pictureTop(workspace) / 2;
  return halfway > 0 && workspace.scrollTop > halfway ? "picture" : "code";
}

/** Makes a change of layout, and brings back the words that were at the top of the text. */
export function keepingReadingPlace(change: () => void): void {
  const text = find(".lesson") ?? document.querySelector("main");
  if (!text?.scrollTop) return change();
  const topOf = (element: Element): number =>
    element.getBoundingClientRect().top - text.getBoundingClientRect().top;
  const blocks = text.querySelectorAll<HTMLElement>("h1, h2, h3, p, li, tr, pre, figure, a");
  const block = [...blocks].find((each) => each.offsetHeight > Math.max(0, -topOf(each)));
  if (!block) return change();
  const shareAbove = -topOf(block) / block.offsetHeight;
  change();
  text.scrollTop += topOf(block) + shareAbove * block.offsetHeight;
}

/** How far the workspace scrolls to show the picture, with any question about it. */
function pictureTop({ scrollHeight, clientHeight }: HTMLElement): number {
  const [code, picture] = [find(".code-pane"), find(".picture-pane")];
  if (!code || !picture || code.offsetTop === picture.offsetTop) return 0;
  const { offsetTop } = find(".quiz") ?? picture;
  return Math.min(offsetTop - code.offsetTop, scrollHeight - clientHeight);
}
