import { render, type JSX } from "preact";
import type { Hint } from "../../languages/language.ts";
import type { LanguageId } from "../../languages/list.ts";
import { findParameter, type Card, type Signature } from "../../reference/card.ts";
import { highlighted } from "../common/highlighted.tsx";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";

interface Props {
  card: Card;
  language: LanguageId;
  /** The argument being typed. */
  argument?: Hint["argument"];
}

export function CardView({ card, language, argument }: Props): JSX.Element {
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
      {example && <code class="help-example">{highlighted(example, language)}</code>}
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
  argument?: Hint["argument"];
}): JSX.Element {
  const { name, parameters, type } = signature;
  const current = findParameter(signature, argument);
  const parts = parameters?.map((parameter, i) => {
    const [, label, rest] = /^([^:=]*)([^]*)$/.exec(parameter)!;
    const Tag = i === current ? "mark" : "span";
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
