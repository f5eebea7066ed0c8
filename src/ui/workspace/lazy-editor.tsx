import type { JSX } from "preact";
import { afterFirstPicture } from "../common/first-picture.ts";
import { useLoaded } from "../common/use-loaded.ts";
import type { Editor } from "../editor/editor.tsx";
import { topLineFor } from "../editor/top-line.ts";
import type { Session } from "../session/session.ts";

/** A sketch that is slow to draw must not keep its author from the code. */
const PATIENCE_MILLISECONDS = 1500;

let Ready: typeof Editor | undefined;

async function loadEditor(): Promise<typeof Editor> {
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  await Promise.race([afterFirstPicture(), patience]);
  return (Ready = (await import("../editor/editor.tsx")).Editor);
}

/** The editor is a quarter of the page's bytes, so the code is plain text until the first picture. */
export function LazyEditor({ session }: { session: Session }): JSX.Element {
  const Loaded = useLoaded(loadEditor) ?? Ready;
  if (Loaded) return <Loaded session={session} />;
  const { code, firstLineToEdit } = session.draft;
  const inSight = code.value.split("\n").slice(topLineFor(firstLineToEdit) - 1);
  return <pre class="editor plain-code">{inSight.join("\n")}</pre>;
}
