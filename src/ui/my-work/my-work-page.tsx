import type { JSX } from "preact";

export function MyWorkPage(): JSX.Element {
  return <main />;
}
