import type { JSX } from "preact";

export function ClassPage(): JSX.Element {
  return <main />;
}
