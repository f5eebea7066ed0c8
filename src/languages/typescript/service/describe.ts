import ts from "typescript";
import { cardOf, type Card, type Signature } from "../../../reference/card.ts";
import { ENTRY_TAG } from "./declarations.ts";
import { fullName, type Entry } from "../../../reference/entry.ts";
import { ENTRIES } from "../../../reference/groups.ts";
import { isInSketch, isStandard, type Analysis } from "./project.ts";

const BY_FULL_NAME = new Map(ENTRIES.map((entry) => [fullName(entry), entry]));
const MOST_SIGNATURES = 3;
const LONGEST_TYPE = 80;

export function findEntry(symbol: ts.Symbol): Entry | undefined {
  const declaration = symbol.valueDeclaration;
  if (!declaration || isInSketch(declaration)) return undefined;
  if (!isStandard(declaration)) {
    const tag = ts.getJSDocTags(declaration).find(({ tagName }) => tagName.text === ENTRY_TAG);
    return BY_FULL_NAME.get(String(tag?.comment));
  }
  const { parent } = declaration;
  const holder = ts.isInterfaceDeclaration(parent) ? parent.name.text : "standard";
  const owner = holder.replace(/^Readonly/, "");
  return ENTRIES.find((entry) => entry.owner === owner && entry.names.includes(symbol.name));
}

/** A name's entry in the reference or, for any other, what TypeScript knows of it at `place`. */
export function describe({ checker }: Analysis, symbol: ts.Symbol, place: ts.Node): Card {
  const entry = findEntry(symbol);
  if (entry) return cardOf(entry, symbol.name);

  function show(type: ts.Type): string | undefined {
    const text = checker.typeToString(checker.getBaseTypeOfLiteralType(type));
    // `any` tells a beginner nothing.
    if (text === "any" || text === "void" || text.length > LONGEST_TYPE) return undefined;
    return text.replace(/: any(?![\w[])/g, "");
  }

  function showParameter(parameter: ts.Symbol): string {
    const declaration = parameter.valueDeclaration;
    if (!declaration || !ts.isParameter(declaration)) return parameter.name;
    if (isInSketch(declaration)) return declaration.getText();
    const rest = declaration.dotDotDotToken ? "..." : "";
    return rest + parameter.name + (declaration.questionToken ? "?" : "");
  }

  const { name } = symbol;
  const type = checker.getTypeOfSymbolAtLocation(symbol, place);
  const calls = [...type.getCallSignatures(), ...type.getConstructSignatures()];
  const signatures = calls.slice(0, MOST_SIGNATURES).map((call): Signature => ({
    name,
    parameters: call.parameters.map(showParameter),
    type: show(call.getReturnType()),
  }));
  const words =
    ts.displayPartsToString(symbol.getDocumentationComment(checker)) || commentOn(symbol);
  return {
    signatures: signatures.length > 0 ? signatures : [{ name, type: show(type) }],
    description: words ? { en: words.split("\n\n")[0] } : undefined,
  };
}

/** The `//` lines just above a declaration, which is how the course explains its functions. */
function commentOn({ valueDeclaration: declaration }: ts.Symbol): string {
  if (!declaration || !isInSketch(declaration)) return "";
  const statement = ts.isVariableDeclaration(declaration) ? declaration.parent : declaration;
  const before = statement.getSourceFile().text.slice(0, statement.getStart()).split("\n");
  if (before.pop()!.trim() !== "") return "";
  const lines = before.map((line) => line.trim());
  const comment = lines.slice(lines.findLastIndex((line) => !line.startsWith("//")) + 1);
  return comment.map((line) => line.slice(2).trim()).join(" ");
}
