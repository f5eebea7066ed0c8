import { options } from "preact";

/** Inside an SVG, Preact would set `textContent` as an attribute. */
const SVG_TEXT_TAGS = new Set(["text", "tspan", "title"]);

const isText = (child: unknown): boolean => typeof child === "string" || typeof child === "number";

/**
 * A browser that translates the page swaps each text node for its own, and Preact goes on updating
 * the node that was taken out. So an element that holds only text gets it as `textContent`, which
 * replaces whatever is there. Text that changes must therefore have an element to itself.
 */
export function prepareForPageTranslation(): void {
  const earlierHook = options.vnode;
  options.vnode = (vnode) => {
    const props: Record<string, unknown> = vnode.props;
    if (typeof vnode.type === "string" && !SVG_TEXT_TAGS.has(vnode.type)) {
      if (vnode.type === "code" || vnode.type === "pre") props.translate = false;
      const { children } = props;
      const parts = Array.isArray(children) ? children : [children];
      if (parts.length > 0 && parts.every(isText)) {
        props.textContent = parts.join("");
        props.children = undefined;
      }
    }
    earlierHook?.(vnode);
  };
}
