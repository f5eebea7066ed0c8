import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import importing, { createNodeResolver } from "eslint-plugin-import-x";
import globals from "globals";
import typescript from "typescript-eslint";

/** A folder of src/ may import only from those before it. */
const LAYERS = `messages turtle maze trace picture engine reference languages prose hosts checks
  course workbook assignment classroom ui build cli`.split(/\s+/);

/** The same goes for the folders of src/ui. */
const UI_LAYERS = `common stage player session call-tree help editor mazes compare share workspace
  sketches lab assignments author class my-work pages app`.split(/\s+/);

const NODE_ONLY = ["src/build/**", "src/cli/**", "src/course/**", "src/hosts/node.ts"];

function inOrder(parent, folders) {
  return folders.slice(0, -1).map((folder, i) => ({
    target: `${parent}/${folder}`,
    from: folders.slice(i + 1).map((later) => `${parent}/${later}`),
    message: `${parent}/${folder} may import only from the folders before it in eslint.config.js.`,
  }));
}

const ZONES = [
  ...inOrder("src", LAYERS),
  ...inOrder("src/ui", UI_LAYERS),
  {
    target: LAYERS.filter((layer) => layer !== "languages").map((layer) => `src/${layer}`),
    from: ["src/languages/typescript", "src/languages/python"],
    message: "Outside src/languages, a language is known only by its id.",
  },
  ...["checks", "workbook", "classroom", "ui"].flatMap((layer) => [
    { target: `src/${layer}`, from: "src/hosts/node.ts", message: "This needs Node." },
    {
      target: `src/${layer}`,
      from: "src/course",
      except: ["./course.ts"],
      message: "This needs Node.",
    },
  ]),
];

/** A run's trace, a message's key and a segment's mark may change in any release. */
const UNPROMISED = "Identifier[name=/^(trace|key|mark)$/]";

export default defineConfig(
  globalIgnores(["dist", "**/wrong"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ["src/**"],
    plugins: { importing },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createNodeResolver()],
    },
    rules: {
      "importing/no-cycle": ["error", { ignoreExternal: true }],
      "importing/no-restricted-paths": ["error", { zones: ZONES }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["src/**"],
    ignores: [...NODE_ONLY, "!src/course/course.ts"],
    rules: {
      "importing/no-nodejs-modules": "error",
      "no-restricted-globals": ["error", "process", "Buffer"],
    },
  },
  {
    files: ["src/**", "scripts/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportSpecifier[imported.name=/^(cp|rm)(Sync)?$/]",
          message:
            "In some releases of Node it silently does nothing on a Windows path beyond ASCII.",
        },
      ],
    },
  },
  {
    files: ["lessons/**/*check.ts", "template/**/check.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(MemberExpression, ObjectPattern > Property) > ${UNPROMISED}`,
          message: "A check uses only what docs/writing-lessons.md promises.",
        },
      ],
    },
  },
  {
    // A starter declares what the student will use, and a check reads what a sketch leaves unused.
    files: ["lessons/**/*.ts", "template/**/*.ts", "tests/fixtures/**/*.ts"],
    ignores: ["**/*check.ts"],
    rules: { "@typescript-eslint/no-unused-vars": "off", "prefer-const": "off", eqeqeq: "off" },
  },
);
