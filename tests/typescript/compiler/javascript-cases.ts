/** Programs that `log` what they find. See plain.ts for `log` and `id`. */
export const JAVASCRIPT_CASES = {
  "class fields and static blocks": `
    class A { a = id(1); b = this.a + 1; static s = id(3); static { log(A.s, this.m()); }
      static m() { return id(this.s); } f = () => id(this.b); }
    const { f } = new A(); log(new A(), f(), Object.keys(A), Object.keys(A.prototype));`,
  "private members": `
    class A { #n = this.#down(3); #down(n) { return n ? this.#down(n - 1) + 1 : 0; }
      static #s(n) { return n ? A.#s(n - 1) : "s"; } get #g() { return id(this.#n); }
      *#gen() { yield this.#n; }
      static has(o) { return #down in o; } all() { return [this.#g, A.#s(2), this.#down.name, ...this.#gen()]; } }
    log(new A().all(), A.has(new A()), A.has({}));`,
  super: `
    class A { constructor(x) { this.x = id(x); } m(n) { return id(n + this.x); } static s() { return id("s"); } }
    class B extends id(A) { constructor() { const early = () => id(1); super(early()); }
      m(n) { return super.m(n) + [1].map((k) => super.m(k))[0] + super.m?.(2) + super["m"](3); }
      #p() { return super.m(id(0)); } p() { return this.#p(); } static s() { return super.s() + "!"; } }
    const o = { __proto__: { hi() { return id("hi"); } }, hi() { return id(super.hi()) + "!"; } };
    log(new B().m(5), new B().p(), B.s(), o.hi());`,
  accessors: `
    class A { get x() { log("get"); return id(this._x); } set x(v) { log("set"); this._x = id(v); } }
    const a = new A(); a.x = 1; a.x += id(2); a.x ??= id(9);
    const o = { get f() { log("f"); return function () { return id(this === o); }; } };
    log(a.x, o.f(), o.f?.());`,
  "methods with odd keys": `
    const k = "key";
    class A { [k]() { return id(1); } "a b"() { return id(2); } 3() { return id(3); } m() { return id(4); }
      m() { return id(5); } static name() { return id(6); } 0x10() { return id(7); } 1n() { return id(8); } }
    const a = new A(); log(a.key(), a["a b"](), a[3](), a.m(), A.name(), a[16](), a[1]());`,
  "subclasses of built-ins": `
    class Stack extends Array { top() { return id(this.at(-1)); } }
    class Oops extends Error { constructor() { super(id("oops")); this.name = "Oops"; } }
    const s = Stack.from([1, 2]);
    log(s.map((x) => id(x)).top(), s.filter((x) => id(x)) instanceof Stack, s.flatMap((x) => id([x])).top(), String(new Oops()));`,
  "constructor functions": `
    function P(x) { this.x = id(x); } P.prototype.m = function () { return id(this.x); };
    function Q() { return id({ other: true }); }
    function R() { if (!new.target) return new R(); this.r = (() => id(new.target.name))(); }
    log(new P(1).m(), new P(1) instanceof P, new P(1).constructor === P, new Q(), R(), new (id(P))(2), new (id({ P }).P)(3));`,
  "closures and per-iteration bindings": `
    const fs = [];
    for (let i = 0; i < 3; id(i++)) fs.push(() => id(i));
    for (var j = 0; j < 2; j++) fs.push(() => id(j));
    for (const k of id([7, 8])) fs.push(() => id(k));
    for (const k in id({ a: 1 })) { const k = "inner"; fs.push(() => k); }
    for (let i = 0, f = () => i; i < 2; i++) fs.push(f);
    log(fs.map((f) => f()));`,
  "try, catch and finally": `
    function a() { try { return id(1); } finally { log(id("cleanup")); } }
    function b() { try { throw id(1); } catch (e) { return id(e + 1); } finally { return id(3); } }
    function c() { for (let i = 0; i < 3; i++) { try { if (i) break; continue; } finally { log(id(i)); } } }
    function d(n) { try { if (!n) throw new Error("deep"); d(n - 1); } finally { log(n); } }
    try { d(2); } catch ({ message }) { log(message); }
    try { throw undefined; } catch { log("bare"); }
    try { throw (id(1), 2); } catch (e) { var e = 5; log(e); }
    log(a(), b(), c(), e);`,
  "the messages of caught errors": `
    const o = { a: {} }; let nothing;
    try { o.a.missing(id(1)); } catch (e) { log(e instanceof TypeError, e.message); }
    try { nothing(); } catch (e) { log(e.message); }
    try { id(nothing).x; } catch (e) { log(e.message); }
    try { [].reduce((a, b) => id(a)); } catch (e) { log(e.message); }
    try { throw new RangeError("too much recursion"); } catch (e) { log(e.message); }`,
  labels: `
    outer: for (let i = 0; i < 3; i++) { inner: for (const j of [0, 1, 2]) {
      if (id(j) === 1) continue outer; if (i === 2) break outer; log(i, j); } }
    block: { log(1); if (id(true)) break block; log(2); }
    let n = 0; a: b: do { if (id(++n) < 3) continue a; log(n); } while (n < 4);
    c: if (n) { break c; } d: try { break d; } finally { log("d"); }`,
  switch: `
    for (const x of [1, 2, 3, 4]) switch (id(x)) {
      case id(1): log(f()); default: log("default"); break;
      case 2: { let y = 2; log(y); continue; } case 3: function f() { return id("hoisted"); } }`,
  "dangling else and empty statements": `
    if (id(0)) if (id(1)) log(1); else log(2); if (id(1)); else log(3); for (let i = 0; id(i) < 2; i++); log(4);`,
  "destructuring and defaults": `
    const { a = id(1), b: [c, , d = id(a + c), ...e] = id([2, 3]), [id("k")]: k, ...rest } = { k: 5, z: 6 };
    function f(x = id(1), { y = id(x + 1) } = {}, [, ...z] = [1, 2], ...more) { return id([x, y, z, more]); }
    function g(x, read = () => x) { var x = 2; return id([x, read()]); }
    let p = 1, q = 2, r; [p, q] = [id(q), id(p)]; ({ p = 0, ...r } = { q }); [(q), ...r.t] = "abc";
    log(a, c, d, e, k, rest, f(), f(5, { y: 0 }, "xy", 1), g(1), p, q, r);`,
  spread: `
    const f = (...xs) => id(xs); const o = { m(...xs) { return id([this === o, xs]); }, get g() { log("g"); return 1; } };
    log(f(...id([1, 2]), 3, ..."ab"), o.m(...new Set([1])), [...[1, , 2], , ], { ...o, ...null, ..."a" }, new Array(...[1, 2]));`,
  "optional chains": `
    const o = { n: null, v: 1, m(x) { return id([this.v, x]); }, self() { return id(this); } }; const u = undefined;
    log(o?.m(1), o.n?.m(log("never")), o.m?.(2), o.x?.(3), u?.a.b.c(), o?.self().self?.().m(4), u?.[log("never")](),
      o?.["m"](5), id?.(6), u?.(), (o?.self()).v, o.self()?.n?.x ?? "none", o?.m(o?.m(u?.m())), id(0)?.toFixed(1));
    log(delete o.self()?.n, delete u?.m(), "n" in o);
    try { (u?.a).b(); } catch (e) { log(e.name); }`,
  "a bracketed optional chain keeps its this": `
    const o = { v: 1, m() { return id(this?.v); }, self() { return id(this); } };
    log((o?.m)(), (o?.self().m)(), (o.m)(), (0, o.m)(), (o?.m)?.(), (o?.self().m)\`\`);`,
  "tagged templates": `
    const o = { v: 1, tag(s, ...xs) { return id([this.v, s, s.raw, xs]); } }; const same = (s) => id(s); const get = () => same\`a\`;
    log(o.tag\`a\${id(1)}\\n$\${2}\`, get() === get(), ((s) => s[0])\`x\`, id(same)\`y\`, \`\${id(\`\${1}\`)}$_\`);
    (function (s) { log(s); })\`z\`;`,
  "this and arguments": `
    function f() { return id([this, arguments.length, [...arguments], (() => id(arguments[0]))()]); }
    function g(a) { a = 2; return id(arguments[0]); }
    const o = { v: 1, m() { return [1].map(() => [2].map(() => id(this.v))); } };
    log(f(1, 2), f.call(5), g(1), o.m(), this, (() => id(this)).call(7));`,
  "name and length": `
    function a(x, y = 1) { id(); } const b = (x, y, ...z) => id(); const c = function () { id(); }; const d = function e(x) { id(); };
    let f; f = () => id(); let g; g ??= () => id(); const { h = () => id() } = {}; const p = (() => id());
    const o = { i(x) { id(); }, j: () => id(), *k(x, y) {}, "a-b": () => id(), [Symbol.iterator]() { id(); } }; o.l = () => id();
    class K { m(x) { id(); } static n() { id(); } q = () => id(); *[Symbol.iterator]() {} } const L = class { m() { id(); } };
    log([a, b, c, d, f, g, h, p, o.i, o.j, o.k, o["a-b"], o.l, K, L, K.n, new K().m, new K().q, a.bind(0, 1),
      o[Symbol.iterator], K.prototype[Symbol.iterator], [].slice, [].fill, a.bind].map((x) => [x.name, x.length]));`,
  "functions as objects": `
    function f(n) { f.calls = id((f.calls ?? 0) + 1); return n && f(n - 1); } f(3);
    const g = function self(n) { return n ? self(n - 1) : self === g; };
    let h = (n) => (n ? h(n - 1) : "old"); const old = h; h = () => "new";
    log(f.calls, Object.keys(f), g(2), old(1), typeof f, f instanceof Function);`,
  hoisting: `
    log(f(), v, typeof later); var v = 1; function f() { return id(1); } function f() { return id(2); }
    { log(inner()); function inner() { return id(3); } } log(typeof inner);
    function p(x) { function x() {} return id(typeof x); } log(p(1));
    try { early; } catch (e) { log(e.name); } let early; var later = () => {};`,
  "evaluation order": `
    const t = (x) => (log(x), id(x)); const o = { m(a, b) { return id(a + b); } }; let x = 1;
    (t("o"), o)[t("m")](t(1), t(2)); log(x + id((x = 5)) + x); x += id((x = 10)); log(x);
    const a = []; let i = 0; a[i++] = t(i++); log(a, t(0) && t(1), t(0) || t(2), t(1) ? t(3) : t(4), { [t("k")]: t("v") });
    let f = () => id("first"); log(f((f = () => "second")));
    let p = o; log(p.m(((p = null), 1), 2)); try { o.no(t("argument")); } catch { log("then fails"); }`,
  operators: `
    let a = 2; log((-a) ** 2, -(a ** 2), - -a, + +a, a - -a, (a ?? 1) || 2, 2 ** 3 ** 2, (2 ** 3) ** 2, 1 - (2 - 3), 1..toFixed(1),
      typeof id(a), void id(1), !id(0), (1, 2), 1_000, 0b11, 2n ** 64n * 2n + 1n, /[/]\\d/.test("/1"), "\\u2028'", id(2) ** id(2));
    for (let i = ("a" in { a }) ? 1 : 0; i < 2; i++) log(i); (() => ({}))(); (function () { log("iife"); })(); ({}).toString();
    let s = "a"; s += 1; s = s + s; s = \`\${s}!\`; let b = 1n; b <<= 3n; b *= b; log(s, (s += "x").length, b);`,
  generators: `
    function* g(a) { const b = yield id(a); try { yield id(b); } catch (e) { yield "caught " + e; } finally { yield "finally"; } return 9; }
    let it = g(1); log(it.next(0), it.next(2), it.throw("x"), it.next(), it.next(), it.next());
    it = g(1); log(it.next(), it.next(), it.return(5), it.next(), it.next(), g().return(1), it[Symbol.iterator]() === it, String(it));
    try { g().throw(new Error("unstarted")); } catch (e) { log(e.message); }
    function* self() { me.next(); } const me = self(); try { me.next(); } catch (e) { log(e.name); }
    const [first] = g(7); log(first);`,
  "yield*": `
    function* inner(n) { try { log(yield n); if (n) return (yield* inner(n - 1)) + 1; return 0; } finally { log("closed", n); } }
    function* outer() { try { log(yield* inner(2)); yield* [7, 8]; yield* "ab"; } catch (e) { yield "caught " + e; } }
    log([...outer()]); for (const x of outer()) if (x === 0) break;
    let it = outer(); log(it.next(), it.next("sent"), it.throw("up"), it.next());
    const begun = inner(1); begun.next(); log([...(function* () { yield* begun; })()]);
    function* bad() { try { yield* 5; } catch (e) { yield e.name; } } log([...bad()]);`,
  "yield* while closing": `
    function* inner() { try { yield 1; } finally { yield* []; log("inner"); } }
    function* outer() { yield* inner(); log("never"); }
    const it = outer(); it.next(); log(it.return(5), it.next());`,
  "iterable classes": `
    class Tree { constructor(n) { this.n = n; this.kids = n ? [new Tree(n - 1)] : []; }
      *[Symbol.iterator]() { yield this.n; for (const kid of this.kids) yield* kid; } static *of() { yield* new this(1); } }
    const manual = { [Symbol.iterator]: () => ({ next: () => id({ value: 1 }), return() { log(id("return")); return {}; } }) };
    for (const x of manual) break; log([...new Tree(3)], [...Tree.of()]);`,
  "callbacks with holes and mutation": `
    for (const name of "forEach map filter some every find findIndex findLast findLastIndex flatMap".split(" "))
      for (const answer of [(x) => x > 2, (x) => x !== 4, (x) => [x, , [x]]]) {
        const list = [1, , 3, 4, 5], seen = [];
        const result = list[name](function (x, i, all) { seen.push([x, i, all === list, this]);
          if (i === 0) { list.push(6); delete list[4]; list[2] = 30; } return id(answer(x)); }, "self");
        log(name, result, seen, Object.keys(result ?? {}));
      }`,
  reduce: `
    const f = (a, x, i, all) => id(a + ":" + x + i + all.length);
    log([, 1, , 2].reduce(f), [1, 2].reduce(f, undefined), [1, 2, ,].reduceRight(f), [].reduce(f, 0), [5].reduce(f));`,
  "other callbacks": `
    const s = new Set([1]); s.forEach((x, y, all) => { log(x, y, all === s); if (id(x) < 3) s.add(x + 1); });
    new Map([["k", 1]]).forEach(function (v, k) { log(id(v), k, this); }, "self");
    log([3, 1, 2].sort((a, b) => id(a - b)), Array.from("ab", (x) => id(x + x)), "ab".replace(/./g, (x) => id(x + 1)),
      [...Uint8Array.of(1).map((x) => id(x + 1))], [].map.call("ab", (x) => id(x)), ["1", "2"].map(Number));`,
  "call, apply and bind": `
    function f(...xs) { return id([this, xs]); } function P(a, b) { this.v = id([a, b]); }
    log(f.call(1, 2), f.apply(1, [2, , 3]), f.apply(1), f.apply(1, { length: 1, 0: "a" }), f.bind(1, 2).bind(3, 4)(5),
      f.call.call(f, 1), Reflect.apply(f, 1, [2]), new (P.bind(null, 1))(2), Math.max.apply(null, [1, 2]), [1].map.bind([2])((x) => id(x)));
    try { f.apply(1, 2); } catch (e) { log(e.name); }`,
  "automatic semicolons": `
    let a = 1, b = 2
    a
    ++b
    function f() { return
      id(1) }
    const c = id
    (3)
    ;[a, b] = [b, a]
    do a++; while (a < 5) log(a, b, c, f())`,
  "strict mode": `
    try { undeclared = 1; } catch (e) { log(e.name); } try { Object.freeze([1])[0] = 2; } catch (e) { log(e.name); }
    function f() { "use strict"; return id(this); } log(f());`,
  "shadowed sketch names": `
    let left = 1, width = 2; const pos = [0]; var heading = 3; function forward(n) { return n ? forward(n - 1) : "mine"; }
    class Turtle {} const random = () => 4, decorate = (f) => f(); function Array(n) { return id(n); }
    log(left, width, pos, heading, forward(2), new Turtle(), random(), decorate(() => id(5)), Array(6));`,
  "names like the compiler's": `
    const $_step = 1, $__value = 2, $value = 3, $step = 4, $ = "$hooks"; log(id($_step), $__value, $value, $step, $);`,
  "CRLF line ends": "const s = `a\r\nb`; // note\r\nconst t = 'c\\\r\nd'\r\nlog(id(s), t)\r\n",
};
