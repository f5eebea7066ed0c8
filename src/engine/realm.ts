/** The globals that a sketch has: JavaScript's own, without those that reach outside or wait. */
export const KEPT_GLOBALS = new Set(
  `globalThis undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt Date
   RegExp Math JSON Intl Reflect Proxy Map Set WeakMap WeakSet Iterator ArrayBuffer DataView
   Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array
   Float64Array BigInt64Array BigUint64Array Error AggregateError EvalError RangeError
   ReferenceError SyntaxError TypeError URIError parseInt parseFloat isNaN isFinite encodeURI
   encodeURIComponent decodeURI decodeURIComponent`.split(/\s+/),
);

/**
 * Makes a worker's realm the same under every host. The globals that are kept become read-only, so
 * that `Map = []` without `let` cannot break the run.
 */
export function removeHostGlobals(alsoKept: string[] = []): void {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      const isKept = KEPT_GLOBALS.has(name) || alsoKept.includes(name);
      // The value is given, since a worker's `performance` is a getter.
      const value = isKept && Reflect.get(globalThis, name);
      if (isKept) Reflect.defineProperty(owner, name, { value, writable: false });
      else Reflect.deleteProperty(owner, name);
    }
  }
}
