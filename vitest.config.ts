import { defineConfig, mergeConfig } from "vitest/config";
import { watchRuntimes } from "./tests/support/watch-runtimes.ts";
import viteConfig from "./vite.config.ts";

const testsIn = (folders: string): string[] => [`tests/${folders}/**/*.test.ts`];
const [BROWSER, COURSE] = [testsIn("browser"), testsIn("{build,cli,course}")];

/** Files share a process and its libraries, but each gets our own modules afresh. */
const SHARING = { isolate: false, setupFiles: "tests/support/fresh-modules.ts" };

/** `quick` is the filter of tags for `--mode quick`. Without that mode, every test runs. */
const PROJECTS = [
  {
    name: "units",
    quick: "!slow",
    include: testsIn("**"),
    exclude: [...BROWSER, ...COURSE],
    ...SHARING,
  },
  // Not shared: a mock of one of Node's modules would outlast its file.
  { name: "course", quick: "!slow", include: COURSE },
  {
    name: "browser",
    quick: "journey",
    include: BROWSER,
    globalSetup: "tests/browser/server.ts",
    ...SHARING,
  },
];

export default defineConfig((env) =>
  mergeConfig(viteConfig(env), {
    plugins: [watchRuntimes],
    test: {
      maxWorkers: "100%",
      // Generous, so that they catch only a test that hangs. Speed is the benchmark's business.
      testTimeout: 900_000,
      hookTimeout: 300_000,
      unstubGlobals: true,
      tags: [
        { name: "slow", description: "A test without a browser that `npm test` leaves out." },
        { name: "journey", description: "A browser test that `npm test` runs." },
      ],
      projects: PROJECTS.map(({ quick, ...project }) => ({
        extends: true,
        test: { ...project, tagsFilter: env.mode === "quick" ? [quick] : undefined },
      })),
    },
  }),
);
