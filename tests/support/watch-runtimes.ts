import { runnerImport, type DevEnvironment, type Plugin } from "vite";
import { LANGUAGE_IDS } from "../../src/languages/list.ts";

/** The runtimes are bundled into strings, so the watcher must be told what they are made of. */
export const watchRuntimes: Plugin = {
  name: "turtle-maze-watch-runtimes",
  enforce: "pre",
  async load(id) {
    if (id !== "\0virtual:runtimes") return undefined;
    const environment = this.environment as DevEnvironment;
    const urls = new Set(LANGUAGE_IDS.map((each) => `/src/languages/${each}/runtime/main.ts`));
    for (const url of urls) {
      await environment.transformRequest(url);
      const { file, importedModules } = (await environment.moduleGraph.getModuleByUrl(url))!;
      this.addWatchFile(file!);
      for (const each of importedModules) if (each.url.startsWith("/src/")) urls.add(each.url);
    }
    // Imported afresh, since it keeps its first bundle.
    const { module } = await runnerImport<typeof import("../../src/build/runtime-plugin.ts")>(
      "./src/build/runtime-plugin.ts",
    );
    return `export default ${JSON.stringify(await module.bundleRuntimes())};`;
  },
};
