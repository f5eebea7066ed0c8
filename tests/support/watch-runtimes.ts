import { loadConfigFromFile, type DevEnvironment, type Plugin } from "vite";
import { hasInterpreter, LANGUAGE_IDS } from "../../src/languages/list.ts";

const RUNTIMES = "virtual:runtimes";

/** The runtimes are bundled into strings, so the watcher must be told what they are made of. */
export const watchRuntimes: Plugin = {
  name: "turtle-maze-watch-runtimes",
  enforce: "pre",
  async load(id) {
    if (id !== `\0${RUNTIMES}`) return undefined;
    const environment = this.environment as DevEnvironment;
    const urls = new Set(
      LANGUAGE_IDS.filter((each) => !hasInterpreter(each)).map(
        (each) => `/src/languages/${each}/runtime/main.ts`,
      ),
    );
    for (const url of urls) {
      await environment.transformRequest(url);
      const { file, importedModules } = (await environment.moduleGraph.getModuleByUrl(url))!;
      this.addWatchFile(file!);
      for (const each of importedModules) if (each.url.startsWith("/src/")) urls.add(each.url);
    }
    // The plugin that bundles them keeps its first bundle, so a new one is loaded.
    const loaded = await loadConfigFromFile({ command: "build", mode: "test" }, "vite.config.ts");
    const plugins = loaded!.config.plugins as Plugin[];
    const { load } = plugins.find(({ name }) => name === RUNTIMES)!;
    return (load as (id: string) => Promise<string>)(id);
  },
};
