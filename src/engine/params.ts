import { StudentError } from "../messages/message.ts";
import { LIMITS } from "../trace/limits.ts";
import type { Param, ParamValue } from "../trace/trace.ts";
import { describeValue } from "../turtle/describe.ts";
import { halt } from "./meter.ts";
import type { Inputs } from "./request.ts";

/** The value that the run was given under a name, converted; undefined if the default applies. */
export function findSupplied<T>(
  { params = {}, lenient }: Inputs,
  name: string,
  convert: (supplied: unknown) => T | undefined,
  complain: (value: string) => StudentError,
): T | undefined {
  if (!Object.hasOwn(params, name)) return undefined;
  const value = convert(params[name]);
  if (value === undefined && !lenient) throw complain(describeValue(params[name]));
  return value;
}

export function checkControlName(caller: string, name: unknown): string {
  if (typeof name === "string" && name !== "") return checkLength(caller, name, LIMITS.nameLength);
  throw new StudentError("run.controlName", { caller, value: describeValue(name) });
}

function checkLength<T>(caller: string, value: T, limit: number = LIMITS.labelLength): T {
  if (typeof value !== "string" || value.length <= limit) return value;
  throw new StudentError("run.controlText", { caller, limit, value: describeValue(value) });
}

/** Makes `param`, which lists what it is asked for in `params`. */
export function createParam(inputs: Inputs, params: Param[]) {
  return function param(givenName: unknown, initial: unknown, options?: unknown): ParamValue {
    const name = checkControlName("param", givenName);
    const known = params.find((each) => each.name === name);
    if (known) return known.value;
    if (params.length >= LIMITS.controls) halt("controls");

    checkLength("param", initial);
    initial ??= guessDefault(inputs.params?.[name]);
    if (!isParamValue(initial)) {
      throw new StudentError("run.paramDefault", { name, value: describeValue(initial) });
    }
    const key = typeof initial === "number" ? "run.paramNumber" : "run.paramSwitch";
    const supplied = findSupplied(
      inputs,
      name,
      (value) => convertLike(initial, value),
      (value) => new StudentError(key, { name, value }),
    );
    const value = supplied ?? initial;
    params.push({ name, value, initial, ...readOptions(options) });
    return value;
  };
}

function isParamValue(value: unknown): value is ParamValue {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** With no default to take a type from, a supplied value is a number if it can be one. */
function guessDefault(supplied: unknown): unknown {
  return typeof supplied === "string" ? (convertLike(0, supplied) ?? supplied) : supplied;
}

function convertLike(initial: ParamValue, value: unknown): ParamValue | undefined {
  if (typeof value === typeof initial && isParamValue(value)) return value;
  const text = String(value);
  if (typeof initial === "string") return text;
  const tidy = text.normalize("NFKC").trim().toLowerCase();
  if (typeof initial === "number") {
    return tidy !== "" && Number.isFinite(Number(tidy)) ? Number(tidy) : undefined;
  }
  if (["true", "1", "yes", "on"].includes(tidy)) return true;
  return ["false", "0", "no", "off"].includes(tidy) ? false : undefined;
}

function readOptions(options: unknown = {}): Partial<Param> {
  const { min, max, step, choices } = Object(options);
  const areNumbers = [min, max, step].every((each) => each === undefined || Number.isFinite(each));
  const areChoices =
    choices === undefined || (Array.isArray(choices) && choices.every(isParamValue));
  if (typeof options !== "object" || Array.isArray(options) || !areNumbers || !areChoices) {
    throw new StudentError("run.paramOptions");
  }
  if (choices?.length > LIMITS.choices) {
    throw new StudentError("run.paramChoices", { count: choices.length, limit: LIMITS.choices });
  }
  return {
    min,
    max,
    step,
    choices: choices && [...choices].map((each) => checkLength("param", each)),
  };
}
