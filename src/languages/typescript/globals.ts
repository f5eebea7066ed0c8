/** The globals that a sketch has: JavaScript's own, without those that reach outside or wait. */
export const KEPT_GLOBALS = new Set(
  `globalThis undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt Date
   RegExp Math JSON Intl Reflect Proxy Map Set WeakMap WeakSet Iterator ArrayBuffer DataView
   Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array
   Float64Array BigInt64Array BigUint64Array Error AggregateError EvalError RangeError
   ReferenceError SyntaxError TypeError URIError parseInt parseFloat isNaN isFinite encodeURI
   encodeURIComponent decodeURI decodeURIComponent`.split(/\s+/),
);
