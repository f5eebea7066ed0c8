/** Resolves once the next frame has been rendered, for work that must not hold a picture up. */
export function afterNextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
