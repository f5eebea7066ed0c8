import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lessonLoaders } from "virtual:course";
import type { Exercise, LessonOutline } from "../../course/course.ts";
import type { Locale } from "../../messages/text.ts";
import { t } from "./locale.ts";

const LOOK_EVERY_MILLISECONDS = 30;
const UNFINISHED = '.loading, :is(.stage, [role="status"])[aria-busy="true"]';

/** The result of `load`, or undefined until it arrives. A failure goes to the error boundary. */
export function useLoaded<T>(load: () => Promise<T>, key = ""): T | undefined {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (error) => isWanted && setState({ error }),
    );
    return () => void (isWanted = false);
  }, [key]);
  if (state.error) throw state.error;
  return state.value;
}

/** Resolves when the page shows its words and its picture, which other downloads must not delay. */
export function afterFirstPicture(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      if (document.querySelector(UNFINISHED)) return;
      clearInterval(timer);
      resolve();
    }, LOOK_EVERY_MILLISECONDS);
  });
}

/** A component whose code loads after the first picture, or sooner if it is asked for. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | undefined {
  let Ready: ComponentType<Props> | undefined;
  // A failure is reported when the part is asked for.
  afterFirstPicture()
    .then(async () => (Ready = await load()))
    .catch(() => {});
  return function LazyPart(props) {
    const Part = useLoaded(load) ?? Ready;
    return Part && <Part {...props} />;
  };
}

/** A page whose code loads when it is first opened. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  return function LazyPage(props) {
    const Page = useLoaded(load);
    return Page ? <Page {...props} /> : <main class="notice-page">{t("ui.loading")}</main>;
  };
}

export async function loadExercises(lessons: LessonOutline[], locale: Locale): Promise<Exercise[]> {
  const loaded = await Promise.all(
    lessons.map(({ folder }) => lessonLoaders[`${locale}/${folder}`]()),
  );
  return loaded
    .flatMap((lesson) => lesson.default.blocks)
    .filter((block) => block.type === "exercise");
}
