// Keeps the sketch's realm usable whatever the sketch does.

/** A function that is turned into text, often by mistake, must not show what it was compiled to. */
export function hideCompiledCode(prefix: string): void {
  const { toString: sourceOf } = Function.prototype;
  Function.prototype.toString = function toString(this: () => unknown): string {
    const source = sourceOf.call(this);
    if (source.includes("[native code]") && !source.includes(prefix)) return source;
    return /^class\b/.test(source) ? `class ${this.name} { … }` : `function ${this.name}() { … }`;
  };
}

interface Method {
  owner: object;
  key: PropertyKey;
  original: unknown;
  /** What the sketch had put there, while `withOwnBuiltins` runs. */
  replacement: unknown;
}

const { get, set } = Reflect;
const methods: Method[] = [];

export function saveBuiltins(): void {
  const classes = [Object, Array, String, Number, Map, Set, RegExp];
  for (const owner of [Math, JSON, ...classes, ...classes.map(({ prototype }) => prototype)]) {
    for (const key of Reflect.ownKeys(owner)) {
      const original: unknown = Object.getOwnPropertyDescriptor(owner, key)!.value;
      if (typeof original === "function") {
        methods.push({ owner, key, original, replacement: original });
      }
    }
  }
}

/** Writing one's own `Array.prototype.map` is a common exercise, and it may be wrong or endless. */
export function restoreBuiltins(): void {
  for (let i = 0; i < methods.length; i++) {
    const method = methods[i];
    method.replacement = get(method.owner, method.key);
    if (method.replacement !== method.original) set(method.owner, method.key, method.original);
  }
}

/** Afterwards the sketch has its replacements back, since its functions may yet be called. */
export function withOwnBuiltins<T>(work: () => T): T {
  restoreBuiltins();
  try {
    return work();
  } finally {
    for (const { owner, key, original, replacement } of methods) {
      if (replacement !== original) set(owner, key, replacement);
    }
  }
}
