import { defineConfig } from "vitest/config";
import { siteConfig } from "./src/course/site.ts";
import { runtimePlugin } from "./src/node/runtime-plugin.ts";

export default defineConfig(({ isSsrBuild }) => {
  if (isSsrBuild) {
    return {
      plugins: [runtimePlugin()],
      build: {
        outDir: "dist/cli",
        // Chunks stay beside main.js, two folders down, where they find the package from.
        rolldownOptions: {
          input: "src/cli/main.ts",
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    };
  }
  return {
    ...siteConfig("lessons", "dist/site"),
    // Generous, so that they catch only a test that hangs. Speed is the benchmark's business.
    test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
  };
});
