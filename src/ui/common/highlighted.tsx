import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { canHighlight, highlight, loadParser } from "../../languages/highlight.ts";
import type { LanguageId } from "../../languages/list.ts";

/** Code in the editor's colours. It is plain until its language's parser has arrived. */
export function highlighted(code: string, language: LanguageId): JSX.Element {
  return <Highlighted code={code} language={language} />;
}

function Highlighted({ code, language }: { code: string; language: LanguageId }): JSX.Element {
  const [, setLoaded] = useState<LanguageId>();
  const isReady = canHighlight(language);
  useEffect(() => {
    if (isReady) return;
    // If the download fails, the code stays plain.
    loadParser(language).then(
      () => setLoaded(language),
      () => {},
    );
  }, [language]);
  const pieces = useMemo(() => highlight(language, code), [language, code, isReady]);
  return (
    <>{pieces.map(([text, classes]) => (classes ? <span class={classes}>{text}</span> : text))}</>
  );
}
