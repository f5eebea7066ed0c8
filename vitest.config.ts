import { defineConfig, mergeConfig } from "vitest/config";
import { watchRuntimes } from "./tests/support/watch-runtimes.ts";
import viteConfig from "./vite.config.ts";

const testsIn = (folders: string): string[] => [`tests/${folders}/**/*.test.ts`];
const [BROWSER, COURSE] = [testsIn("browser"), testsIn("{build,cli,course}")];

/** Files share a process and its libraries, but each gets our own modules afresh. */
const SHARING = { isolate: false, setupFiles: "tests/support/fresh-modules.ts" };

export default defineConfig((env) =>
  mergeConfig(viteConfig(env), {
    plugins: [watchRuntimes],
    test: {
      maxWorkers: "100%",
      // Generous, so that they catch only a test that hangs. Speed is the benchmark's business.
      testTimeout: 900_000,
      hookTimeout: 300_000,
      unstubGlobals: true,
      tags: [{ name: "slow", description: "Run only by `npm run test:all`." }],
      projects: [
        { name: "units", include: testsIn("**"), exclude: [...BROWSER, ...COURSE], ...SHARING },
        // A mock of one of Node's modules would outlast its file in a shared process.
        { name: "course", include: COURSE },
        { name: "browser", include: BROWSER, globalSetup: "tests/browser/server.ts", ...SHARING },
      ].map((test) => ({ extends: true, test })),
    },
  }),
);
