import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import importing, { createNodeResolver } from "eslint-plugin-import-x";
import globals from "globals";
import typescript from "typescript-eslint";

/** A folder of src/ may import only from those before it. */
const LAYERS = [
  "messages",
  "turtle",
  "maze",
  "trace",
  "compile",
  "runtime",
  "checks",
  "reference",
  "sandbox",
  "node",
  "course",
  "publish",
  "workbook",
  "classroom",
  "ui",
  "cli",
];

const layering = LAYERS.slice(0, -1).map((layer, i) => {
  const regex = `^(\\.\\./)+(${LAYERS.slice(i + 1).join("|")})/`;
  const message = `src/${layer} may import only from the layers before it.`;
  return {
    files: [`src/${layer}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
});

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
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  layering,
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
    files: ["lessons/**/check.ts", "template/**/check.ts"],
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
    ignores: ["**/check.ts"],
    rules: { "@typescript-eslint/no-unused-vars": "off", "prefer-const": "off", eqeqeq: "off" },
  },
);
