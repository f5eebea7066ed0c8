// A check is written once, and quotes code as TypeScript spells it. This respells it for the sketch.
import type { LanguageId } from "./list.ts";

type Rule = [pattern: RegExp, replace: (match: string, ...groups: string[]) => string];

interface Spelling {
  /** Safe for any code, even if it is in this language already. */
  names: Rule[];
  /** Whole pieces of code. A word such as `shift` may be a teacher's own, so these are asked for. */
  idioms: Rule[];
  /** How values print, to how they print in TypeScript. */
  prints: Rule[];
}

/** A rule that replaces each of a table's keys that a pattern finds. */
function lookUp(pattern: RegExp, table: Record<string, string>): Rule {
  return [pattern, (match) => (Object.hasOwn(table, match) ? table[match] : match)];
}

const SPELLINGS: Record<LanguageId, Spelling> = {
  typescript: { names: [], idioms: [], prints: [] },
  python: {
    names: [
      [
        /\b[a-z][a-z\d]*(?:[A-Z][a-z\d]*)+\b/g,
        (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      ],
      lookUp(/\w+|[=!]==|&&|\|\|/g, {
        true: "True",
        false: "False",
        null: "None",
        undefined: "None",
        "===": "==",
        "!==": "!=",
        "&&": "and",
        "||": "or",
      }),
    ],
    idioms: [
      lookUp(/^.*$/g, {
        "!": "not",
        push: "append",
        shift: "popleft",
        unshift: "appendleft",
        trim: "strip",
        "decorate(() => { … })": "with decorate():",
      }),
      [/([\w[\]]+)\.length\b/g, (_, list) => `len(${list})`],
    ],
    prints: [
      lookUp(/\w+|['()]/g, {
        True: "true",
        False: "false",
        None: "null",
        "'": '"',
        "(": "[",
        ")": "]",
      }),
      [/(?<=\d)\.0\b|,(?=\])/g, () => ""],
    ],
  },
};

function applyRules(rules: Rule[], text: string): string {
  return rules.reduce((result, [pattern, replace]) => result.replace(pattern, replace), text);
}

/** Names, constants and operators, as in `moveTo` to `move_to`. Text in quotes stays as it is. */
export function spellNames(language: LanguageId, code: string): string {
  return code
    .split(/("(?:\\.|[^"\\])*"|'[^']*')/)
    .map((piece, i) => (i % 2 ? piece : applyRules(SPELLINGS[language].names, piece)))
    .join("");
}

/** As `spellNames`, and the list methods and other idioms too, as in `shift` to `popleft`. */
export function spellCode(language: LanguageId, code: string): string {
  return spellNames(language, applyRules(SPELLINGS[language].idioms, code));
}

/** Whether two printed lines differ only in how their languages show values, as 2.0 and 2 do. */
export function printAlike(...lines: [language: LanguageId, line: string][]): boolean {
  const languages = new Set(lines.map(([language]) => language));
  const rules = languages.size > 1 ? [...languages].flatMap((id) => SPELLINGS[id].prints) : [];
  return new Set(lines.map(([, line]) => applyRules(rules, line))).size === 1;
}
