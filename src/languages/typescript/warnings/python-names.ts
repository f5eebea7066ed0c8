// Python's built-in names and methods, and what to write in their place.
import type * as ES from "estree";
import { keyName } from "../compiler/syntax.ts";
import type { Code } from "./analysis/code.ts";
import { loopVariable } from "./analysis/flow.ts";
import { kindOf } from "./analysis/kinds.ts";
import { asReceiver, callsOfMethods, isCallee, methodOf, numberIn } from "./analysis/shapes.ts";
import { quoting, rewrite, type Finding } from "./finding.ts";

function table(entries: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(entries));
}

/** Another word does the same. */
const RENAMED = table({
  ...{ True: "true", False: "false", None: "null", self: "this", elif: "else if", not: "!" },
  ...{ str: "String", float: "Number", bool: "Boolean", abs: "Math.abs", round: "Math.round" },
  ...{ pow: "Math.pow", sqrt: "Math.sqrt", floor: "Math.floor", ceil: "Math.ceil", pi: "Math.PI" },
  ...{ sin: "Math.sin", cos: "Math.cos", set: "new Set", deepcopy: "structuredClone" },
  ...{ min: "Math.min", max: "Math.max", chr: "String.fromCodePoint", inf: "Infinity" },
  ...{ randint: "random.randint", shuffle: "random.shuffle", choice: "random.choice" },
});

/** A call with one argument is written another way; `x` stands for the argument. */
const RESHAPED = table({
  ...{ len: "x.length", int: "Math.trunc(Number(x))", list: "Array.from(x)" },
  ...{ tuple: "Array.from(x)", deque: "Array.from(x)", reversed: "x.toReversed()" },
  ...{ sum: "x.reduce((a, b) => a + b, 0)", enumerate: "x.entries()", ord: "x.codePointAt(0)" },
  ...{ min: "Math.min(...x)", max: "Math.max(...x)" },
  ...{ any: "x.some(Boolean)", all: "x.every(Boolean)" },
});

/** What to write depends on the rest of the code. */
const HINTED = table({
  ...{ range: "for (let i = 0; i < n; i++)", sorted: "list.toSorted((a, b) => a - b)" },
  ...{ dict: "new Map()", zip: "a.map((item, i) => [item, b[i]])", map: "list.map(Number)" },
  ...{ filter: "list.filter((item) => …)", type: "typeof value", pass: "{ }" },
  ...{ isinstance: "typeof value", divmod: "[Math.floor(a / b), a % b]" },
});

const RENAMED_METHODS = table({
  ...{ append: "push", popleft: "shift", appendleft: "unshift", index: "indexOf", copy: "slice" },
  ...{ strip: "trim", lstrip: "trimStart", rstrip: "trimEnd", discard: "delete" },
  ...{ upper: "toUpperCase", lower: "toLowerCase", startswith: "startsWith", endswith: "endsWith" },
});

const HINTED_METHODS = table({
  ...{ extend: "list.push(...more)", insert: "list.splice(i, 0, item)" },
  ...{ remove: "list.splice(list.indexOf(item), 1)", items: "Object.entries(table)" },
  ...{ count: "list.filter((each) => each === item).length", format: '"row " + r' },
  ...{ splitlines: String.raw`text.split("\n")`, isdigit: String.raw`/^\d+$/.test(text)` },
});

function staticWarnings(
  at: ES.Node,
  name: string,
  better: string,
  replaced?: ES.Node,
  text = better,
): Finding {
  const fix = replaced && rewrite(replaced.range!, text);
  return { at, message: quoting("warning.pythonName", { name, better }), fix };
}

/** Advice on a name that nothing declares, if Python has it. */
export function adviseOnPythonName(code: Code, id: ES.Identifier): Finding | undefined {
  const { name } = id;
  const user = code.parentOf(id);
  const call = user.type === "CallExpression" && isCallee(code, id) ? user : undefined;
  if (name === "math" && user.type === "MemberExpression") return adviseOnMath(id, user);
  // `max` and `list` are also what students call their own variables.
  if (!call && !/^(True|False|None|self|pass|pi|inf)$/.test(name)) {
    const converter = methodOf(code, user) === "map" && /^(int|float)$/.test(name);
    return converter ? staticWarnings(id, name, "Number", id) : undefined;
  }
  if (call && name === "range") return adviseOnRange(code, id, call);

  const [first, ...more] = call?.arguments ?? [];
  const shape = RESHAPED.get(name);
  if (shape && call && !first && /^(list|deque)$/.test(name))
    return staticWarnings(id, name, "[]", call);
  if (shape && first && more.length === 0 && first.type !== "SpreadElement") {
    const given = shape.startsWith("x.") ? asReceiver(code, first) : code.text(first);
    const fitting = name === "len" && kindOf(code, first) === "setOrMap" ? "x.size" : shape;
    return staticWarnings(
      id,
      name,
      fitting.replace(/\bx\b/, () => given),
      call,
    );
  }
  const renamed = RENAMED.get(name);
  if (renamed) return staticWarnings(id, name, renamed, name === "self" ? undefined : id);
  const hint = HINTED.get(name) ?? shape;
  return hint ? staticWarnings(id, name, hint) : undefined;
}

function adviseOnMath(id: ES.Identifier, member: ES.MemberExpression): Finding {
  const name = keyName(member) ?? "";
  const found = [name, name.toUpperCase()].find((each) => each in Math);
  const better = name === "inf" ? "Infinity" : found && `Math.${found}`;
  return better
    ? staticWarnings(id, `math.${name}`, better, member)
    : staticWarnings(id, "math", "Math");
}

function adviseOnRange(code: Code, id: ES.Identifier, call: ES.CallExpression): Finding {
  const loop = code.parentOf(call);
  const given = call.arguments.map((each) => code.outerText(each));
  const [start, stop] = given.length === 1 ? ["0", given[0]] : given;
  const step = given.length === 3 ? numberIn(call.arguments[2]) : 1;
  const isLoop = loop.type === "ForOfStatement" || loop.type === "ForInStatement";
  if (!isLoop && given.length === 1)
    return staticWarnings(id, "range", `Array.from({ length: ${stop} }, (_, i) => i)`, call);
  if (!isLoop || !step || !stop) return staticWarnings(id, "range", HINTED.get("range")!);
  const i = code.text(loopVariable(loop));
  const advance =
    step === 1 ? "++" : step === -1 ? "--" : ` ${step < 0 ? "-" : "+"}= ${Math.abs(step)}`;
  const header = `let ${i} = ${start}; ${i} ${step < 0 ? ">" : "<"} ${stop}; ${i}${advance}`;
  const fix = rewrite([loop.left.range![0], code.outerRange(call)[1]], header);
  return { ...staticWarnings(id, "range", `for (${header})`), fix };
}

export function* pythonMethods(code: Code): Iterable<Finding> {
  for (const call of callsOfMethods(code, /./)) {
    const { callee } = call;
    const name = methodOf(code, call);
    const better = RENAMED_METHODS.get(name) ?? HINTED_METHODS.get(name);
    if (!better || callee.computed || call.optional || code.globalName(callee.object)) continue;
    if (name === "format" && kindOf(code, callee.object) !== "text") continue;
    // `strip("#")` has no equivalent, and a Set has no `slice`.
    const isCertain =
      RENAMED_METHODS.has(name) &&
      !(name.endsWith("strip") && call.arguments.length > 0) &&
      !(name === "copy" && kindOf(code, callee.object) !== "array");
    yield {
      ...staticWarnings(callee.property, name, better, isCertain ? callee.property : undefined),
      explains: { node: callee.property, errors: ["run.notAFunction", "run.badCall"] },
    };
  }
}
