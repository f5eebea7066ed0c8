import type { Rolldown } from "vite";

/**
 * p5 fetches translations of its error messages from a CDN as soon as it is imported, and has no
 * setting against it. The notebook contacts nobody, so that one module gets a `fetch` that fails.
 */
export function offlineP5Plugin(): Rolldown.Plugin {
  return {
    name: "turtle-maze-offline-p5",
    transform: {
      filter: { id: /[\\/]p5[\\/]dist[\\/]fes-/ },
      handler: (code) => `const fetch = () => Promise.reject(new Error("offline"));${code}`,
    },
  };
}
