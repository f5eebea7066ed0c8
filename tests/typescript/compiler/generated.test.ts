/** @module-tag slow */
import fc from "fast-check";
import { test } from "vitest";
import { CONTEXTS, expectPlainMeaning } from "./plain.ts";

/** Fills each `E` of a shape with an expression, and each `S` with a statement. */
function shaped(shapes, tie) {
  return shapes.map((shape) => {
    const holes = shape.match(/\b[ES]\b/g).map((hole) => tie(hole));
    return fc.tuple(...holes).map((parts) => {
      let next = 0;
      return shape.replace(/\b[ES]\b/g, () => parts[next++]);
    });
  });
}

const EXPRESSIONS = [
  ...["id(E)", "note(E)", "(E + E)", "(E && E)", "(E ?? E)", "(E ? E : E)", "(x = E)", "(x += E)"],
  ...["o.add(E)", "o?.add(E)", "o.no?.(E)", "(E)?.toString()", "(E as any)!", "`${E}`", "risky(E)"],
  ...["[E, E].map((x) => E)[1]", "[E, ...[E]].some((y) => E)", "((y = E) => E)()"],
  ...[
    "o.add.call(o, E)",
    "(() => { S; return E; })()",
    "[...(function* () { yield* [E]; S })()][0]",
  ],
  "new (class { v = E; m() { S; return this.v; } })().m()",
  // Operators and assignments
  ...["(E, E)", "(E || E)", "(x ||= E)", "(x &&= E)", "(typeof E)", "(o[E] = E)", "(o[E] ??= E)"],
  ...["(o[E] += E)", "(delete o[E])", "[E, E]?.[E]", "((_, v) => v)`a${E}`", "Math.max(E, ...[E])"],
  // Destructuring
  ...["([x, o.last = E] = [E])[0]", "({ a: x = E, ...o.rest } = { a: E, [E]: E }).a"],
  "(({ a = E }, [b = E, ...c] = [E, E]) => a + b + c)({})",
  // Closures and recursion
  ...["((y) => () => (y += E))(E)()", "(function f(n) { S; return n ? f(n - 1) + E : E; })(1)"],
  ...[
    "(function () { return arguments[1] + E; })(E, E)",
    "((f) => f(f, 1))((f, n) => n ? f(f, 0) : E)",
  ],
  "({ m(n) { return n ? (() => this.m(0))() : E; } }).m(1)",
  // Callbacks
  ...["[E, E].reduce((sum, y) => sum + y + E, 0)", "[E, E].find((y) => y === E)"],
  ...[
    "[1, 2].filter(() => E).length",
    "[1, 2].flatMap((y) => [y, E]).join()",
    "o.add.bind(o, E)()",
  ],
  ...["Array.from([E], (y) => y + E)[0]", '"a".replace(/a/, () => E)', "o.add.apply(o, [E])"],
  // Classes and accessors
  "new (class extends Base { constructor() { super(E); S } m() { return super.m(E) + E; } })().m()",
  "new (class { #v = E; #m(n) { return n ? this.#m(0) : this.#v + E; } m() { return this.#m(1); } })().m()",
  "(class { static v = E; static { S } static m() { return this.v + E; } }).m()",
  "({ get v() { S; return E; }, set v(y) { note(y); S } }).v++",
];

const STATEMENTS = [
  ...["{ S; S }", "if (E) { S } else { S }", "{ let x = 1; S }", "throw E;"],
  ...["try { S } catch (e) { note(e); S }", "try { S } finally { S }"],
  "for (let i = 0; i < 2; i++) { try { if (E) continue; S; if (E) break; } finally { note(i); } }",
  "switch (E) { case 1: S; case E: S; break; default: S }",
  "(function () { try { return E; } finally { S } })();",
  "note((() => { try { S } catch { return E; } finally { if (E) return E; } })());",
  // Loops and labels. Each label has a function to itself, so that the shapes can nest.
  "(() => { a: for (const i of [0, 1]) for (const j of [0, 1]) { if (E) continue a; S; if (E) break a; note(i + j); } })();",
  "(() => { a: b: for (let i = 0; i < 2; i++) try { if (E) continue a; if (E) break b; } finally { S } })();",
  "(() => { a: { S; if (E) break a; S } })();",
  ...[
    "{ let n = 0; do { if (E) continue; S } while (E && ++n < 2); }",
    "for (const k in { a: E, b: E }) { note(k); S }",
  ],
  "{ let n = 0; while (n++ < 2 && E) if (E) break; else { S } }",
  "for (const [a, { b = E }] of [[E, {}]]) { note(a + b); S }",
  "{ const { a = E, ...rest } = { b: E }, [c, [d] = [E]] = [E]; note([a, rest, c, d]); }",
  // Closures, hoisting and generators that are left early
  "{ const fs = []; for (let i = 0; i < 2; i++) { fs.push(() => i + E); S } note(fs.map((f) => f())); }",
  "{ note(even(2)); function even(n) { return n ? odd(n - 1) : E; } function odd(n) { S; return even(n - 1); } }",
  "(function () { note(v); var v = E; S; note(v); })();",
  "for (const v of (function* () { try { yield E; yield E; } finally { S } })()) { if (E) break; S }",
  "{ const g = (function* () { try { note(yield E); } catch (e) { yield E; } })(); note([g.next(), E ? g.next(E) : g.throw(E), g.return(E)]); }",
  ...[
    "[1, 2].forEach((y) => { if (E) return; S });",
    "new Map([[1, E]]).forEach((y) => { note(y); S });",
  ],
];

const { S: statement } = fc.letrec((tie) => {
  const depth = { maxDepth: 5, depthIdentifier: "program", depthSize: "large" };
  return {
    E: fc.oneof(
      depth,
      fc.constantFrom("0", "1", "2", "x", "x++", "null"),
      ...shaped(EXPRESSIONS, tie),
    ),
    S: fc.oneof(depth, ...shaped(["note(E);", ...STATEMENTS], tie)),
  };
});

test("generated programs mean what plain JavaScript means", () =>
  fc.assert(
    fc.asyncProperty(statement, fc.constantFrom(...Object.values(CONTEXTS)), (body, wrap) =>
      expectPlainMeaning(
        wrap(`let x = 0; const notes = [];
          const note = (v) => (notes.push(v), id(v));
          const risky = (v) => { if (id(v) === 2) throw "two"; return v; };
          const o = { total: 0, add(v) { return (this.total += id(v)); } };
          class Base { constructor(v) { this.v = id(v); } m(v) { return this.v + note(v); } }
          try { ${body} } catch (e) { note(e); }
          log(x, o, notes.slice(0, 200));`),
      ),
    ),
    { seed: 1, numRuns: 200 },
  ));
