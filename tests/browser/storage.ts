// These run in the page, before its own scripts.

export function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

export function fillStorage() {
  if (window !== top) return;
  for (let size = 2 ** 22, n = 0; size >= 1;) {
    try {
      localStorage.setItem(n++, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}
