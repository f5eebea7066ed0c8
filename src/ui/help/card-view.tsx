import { render, type JSX } from "preact";
import type { Card, Signature } from "../../reference/card.ts";
import { highlighted } from "../common/highlighted.tsx";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";

interface Props {
  card: Card;
  /** The argument being typed, counting from 0. */
  argument?: number;
}

export function CardView({ card, argument }: Props): JSX.Element {
  const { signatures, description, example } = card;
  return (
    <div class="help-card">
      {signatures.map((signature, i) => (
        <SignatureView key={i} signature={signature} argument={argument} />
      ))}
      {description && (
        <p>
          <MessageText text={say(description)} />
        </p>
      )}
      {example && <code class="help-example">{highlighted(example, "typescript")}</code>}
    </div>
  );
}

/** For CodeMirror, which takes an element and is to be told how to let go of it. */
export function mountCard(props: Props): { dom: HTMLElement; destroy(): void } {
  const dom = document.createElement("div");
  render(<CardView {...props} />, dom);
  return { dom, destroy: () => render(null, dom) };
}

function SignatureView({
  signature,
  argument = -1,
}: {
  signature: Signature;
  argument?: number;
}): JSX.Element {
  const { name, parameters, type } = signature;
  const parts = parameters?.map((parameter, i) => {
    const isCurrent = parameter.startsWith("...") ? argument >= i : argument === i;
    const [, label, rest] = /^([^:]*)([^]*)$/.exec(parameter)!;
    const Tag = isCurrent ? "mark" : "span";
    return [
      i > 0 && ", ",
      <Tag key={i}>
        {label}
        <span class="help-type">{rest}</span>
      </Tag>,
    ];
  });
  return (
    <code class="help-signature">
      <b>{name}</b>
      {parts && <>({parts})</>}
      {type && <span class="help-type">: {type}</span>}
    </code>
  );
}
