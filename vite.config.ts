import { defineConfig, mergeConfig } from "vite";
import { coursePlugin } from "./src/build/course-plugin.ts";
import { interpretersPlugin } from "./src/build/interpreter-tags.ts";
import { pythonPlugin } from "./src/build/python-interpreter.ts";
import { runtimePlugin } from "./src/build/runtime-plugin.ts";
import { APP_CONFIG, WHOLE_APP_CONFIG } from "./src/build/app-config.ts";

export default defineConfig(({ command, mode, isSsrBuild }) => {
  if (isSsrBuild) {
    return {
      plugins: [runtimePlugin(), pythonPlugin()],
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
  if (command === "build") return mode === "whole" ? WHOLE_APP_CONFIG : APP_CONFIG;
  return mergeConfig(APP_CONFIG, {
    plugins: [pythonPlugin(), interpretersPlugin(), coursePlugin("lessons")],
  });
});
