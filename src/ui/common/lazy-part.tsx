import type { ComponentType, JSX } from "preact";
import { afterFirstPicture } from "./first-picture.ts";
import { useLoaded } from "./use-loaded.ts";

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
