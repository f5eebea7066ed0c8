import type { JSX } from "preact";

export function SharedPage({ payload }: { payload: string }): JSX.Element {
  return <main>{payload}</main>;
}
