import ts from "typescript";
import type { Message, MessageKey } from "../../../messages/message.ts";
import { shorten } from "../../../messages/text.ts";
import type { Warning } from "../../../trace/trace.ts";
import { certainKind, isFixedType, kindOfType, type Kind } from "./certainty.ts";
import { hasNode, isAssigned, nodeAround } from "./nodes.ts";
import { analyse, isInSketch, isStandard, SKETCH_FILE, type Analysis } from "./project.ts";

/** Rewords a diagnostic about a node, or gives nothing if the code may well be right. */
type Rule = (analysis: Analysis, node: ts.Node) => Message | undefined;

/** The only diagnostics that a student sees, by TypeScript's code. */
const RULES: Record<number, Rule> = {
  2322: brokenAnnotation,
  2339: missingMember,
  2345: wrongArgument,
  2349: notAFunction,
  2362: badOperand,
  2363: badOperand,
  2365: badOperands,
  2367: neverEqual,
  2551: missingMember,
  2554: wrongCount,
  2588: changedConstant,
};

const LONGEST_QUOTE = 40;

const WANTED: Partial<Record<Kind, MessageKey>> = {
  number: "type.wantsNumber",
  text: "type.wantsText",
  array: "type.wantsArray",
  function: "type.wantsFunction",
};

function quote(node: ts.Node): string {
  const code = node.getText().replace(/\s+/g, " ").replaceAll("`", '"');
  return shorten(code, LONGEST_QUOTE);
}

function brokenAnnotation(analysis: Analysis, node: ts.Node): Message | undefined {
  const { checker } = analysis;
  const { parent } = node;
  const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (!declaration || !ts.isVariableDeclaration(declaration) || !declaration.type) return;
  const assigned = ts.isBinaryExpression(parent) ? parent.right : undefined;
  const value = parent === declaration ? declaration.initializer : assigned;
  const given = value && certainKind(analysis, value);
  if (!given || given === kindOfType(checker, checker.getTypeAtLocation(declaration.type))) return;
  const values = { name: quote(node), type: quote(declaration.type), code: quote(value) };
  return { key: "type.annotation", values };
}

function missingMember(analysis: Analysis, node: ts.Node): Message | undefined {
  const { parent } = node;
  if (!ts.isPropertyAccessExpression(parent) || !certainKind(analysis, parent.expression)) return;
  // Browsers give iterators more methods than these libraries know.
  if (analysis.checker.getTypeAtLocation(parent.expression).getProperty("next")) return;
  const name = parent.name.text;
  // Anything can gain a field: by assignment, through `Object.assign`, or under a quoted name.
  const mayAdd = (each: ts.Node): boolean =>
    ts.isPropertyAccessExpression(each)
      ? each.name.text === name && isAssigned(each)
      : (ts.isStringLiteral(each) && each.text === name) ||
        (ts.isObjectLiteralElement(each) && each.name?.getText() === name);
  if (hasNode(analysis.file, mayAdd)) return;
  return { key: "type.noMember", values: { code: quote(parent.expression), name } };
}

function wrongArgument(analysis: Analysis, node: ts.Node): Message | undefined {
  const { checker } = analysis;
  const call = node.parent;
  const given = certainKind(analysis, node);
  // An object may be a typed array, or stand for Python's keyword arguments.
  if (!given || given === "object") return;
  if (!ts.isCallExpression(call) || !isPlainCall(analysis, call)) return;

  const index = call.arguments.indexOf(node as ts.Expression);
  const declared = formsOf(analysis, call).flatMap((form) => declaredType(form, index) ?? []);
  if (declared.length === 0 || !declared.every((type) => isFixedType(analysis, type))) return;
  const kinds = declared.map((type) => kindOfType(checker, checker.getTypeAtLocation(type)));
  if (kinds.includes(given)) return;

  const wanted = kinds.every((kind) => kind === kinds[0]) ? kinds[0] : undefined;
  if (wanted === "number" && given === "function") return notCalled(node);
  // JavaScript's own functions convert what they get, as in `parseInt(2.5)`.
  if (isStandard(declared[0]) && !(wanted === "number" && given === "array")) return;
  const values = { name: quote(call.expression), code: quote(node) };
  return { key: (wanted && WANTED[wanted]) ?? "type.wantsOther", values };
}

function declaredType(form: ts.SignatureDeclaration, index: number): ts.TypeNode | undefined {
  const last = form.parameters.length - 1;
  if (index < last || !ts.hasRestParameter(form)) return form.parameters[index]?.type;
  const { type } = form.parameters[last];
  return type && ts.isArrayTypeNode(type) ? type.elementType : undefined;
}

function wrongCount(analysis: Analysis, node: ts.Node): Message | undefined {
  // TypeScript marks the name for too few arguments, and the extra ones for too many.
  const isSeveral = ts.isCallExpression(node) && isOverfull(analysis, node);
  const call = isSeveral ? node : ts.findAncestor(node.parent, ts.isCallExpression);
  if (!call || !isPlainCall(analysis, call)) return;
  const values = { name: quote(call.expression), count: call.arguments.length };
  const forms = formsOf(analysis, call);
  const most = Math.max(...forms.map(({ parameters }) => parameters.length));
  if (isOverfull(analysis, call))
    return { key: most === 0 ? "type.takesNothing" : "type.tooMany", values: { ...values, most } };

  // A student's own function may be written to do without its last arguments.
  const missing = forms[0]?.parameters[values.count];
  if (!missing || isInSketch(missing) || node.end > call.expression.end) return;
  return { key: "type.tooFew", values: { ...values, parameter: quote(missing.name) } };
}

function formsOf({ checker }: Analysis, call: ts.CallExpression): ts.SignatureDeclaration[] {
  const signatures = checker.getTypeAtLocation(call.expression).getCallSignatures();
  return signatures.flatMap((signature) => signature.getDeclaration() ?? []);
}

function isOverfull(analysis: Analysis, call: ts.CallExpression): boolean {
  const forms = formsOf(analysis, call);
  const takesMore = (form: ts.SignatureDeclaration): boolean =>
    form.parameters.length >= call.arguments.length ||
    ts.hasRestParameter(form) ||
    hasNode(form, (each) => ts.isIdentifier(each) && each.text === "arguments");
  return forms.length > 0 && !forms.some(takesMore);
}

/** Whether it is certain which function is called, and with how many arguments. */
function isPlainCall(analysis: Analysis, call: ts.CallExpression): boolean {
  return (
    certainKind(analysis, call.expression) === "function" &&
    !call.arguments.some(ts.isSpreadElement)
  );
}

function notAFunction(analysis: Analysis, node: ts.Node): Message | undefined {
  const { parent } = node;
  const callee = ts.isPropertyAccessExpression(parent) && parent.name === node ? parent : node;
  if (!certainKind(analysis, callee)) return;
  return { key: "type.notAFunction", values: { code: quote(callee) } };
}

function notCalled(node: ts.Node): Message {
  return { key: "type.notCalled", values: { code: quote(node) } };
}

/** Booleans and digits in quotes do work as numbers, so they pass. */
function badOperand(analysis: Analysis, node: ts.Node): Message | undefined {
  const kind = certainKind(analysis, node);
  const values = { code: quote(node) };
  if (kind === "function") return notCalled(node);
  if (kind === "array") return { key: "type.arrayAsNumber", values };
  const type = analysis.checker.getTypeAtLocation(node);
  if (kind && type.isStringLiteral() && Number.isNaN(Number(type.value)))
    return { key: "type.textAsNumber", values };
}

function badOperands(analysis: Analysis, node: ts.Node): Message | undefined {
  if (!ts.isBinaryExpression(node)) return;
  return badOperand(analysis, node.left) ?? badOperand(analysis, node.right);
}

function neverEqual(analysis: Analysis, node: ts.Node): Message | undefined {
  if (!ts.isBinaryExpression(node)) return;
  const sides = [node.left, node.right];
  const [left, right] = sides.map((side) => certainKind(analysis, side));
  if (!left || !right || left === right) return;
  if (left === "function" || right === "function")
    return notCalled(sides[left === "function" ? 0 : 1]);
  // `==` converts one side to the other's kind.
  if (!["===", "!=="].includes(node.operatorToken.getText())) return;
  const isTextAndNumber = [left, right].sort().join() === "number,text";
  return {
    key: isTextAndNumber ? "type.textIsNoNumber" : "type.neverEqual",
    values: { left: quote(node.left), right: quote(node.right) },
  };
}

function changedConstant(_analysis: Analysis, node: ts.Node): Message {
  return { key: "type.constant", values: { name: quote(node) } };
}

/** A student reads the first few, and each costs a walk through the sketch. */
const MOST_WARNINGS = 50;

/** The type errors that are surely mistakes, in the order of the source. */
export function findTypeWarnings(source: string): Warning[] {
  const analysis = analyse(source);
  const { service, file } = analysis;
  // The types of code that does not parse are guesses.
  if (service.getSyntacticDiagnostics(SKETCH_FILE).length > 0) return [];

  const warnings: Warning[] = [];
  for (const { code, start: from = 0, length = 0 } of service.getSemanticDiagnostics(SKETCH_FILE)) {
    const to = from + length;
    const message = RULES[code]?.(analysis, nodeAround(file, from, to));
    if (!message) continue;
    const { line, character } = file.getLineAndCharacterOfPosition(from);
    warnings.push({ message, place: { line: line + 1, column: character + 1, from, to } });
    if (warnings.length === MOST_WARNINGS) break;
  }
  return warnings;
}
