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
];

const STATEMENTS = [
  ...["{ S; S }", "if (E) { S } else { S }", "{ let x = 1; S }", "throw E;"],
  ...["try { S } catch (e) { note(e); S }", "try { S } finally { S }"],
  "for (let i = 0; i < 2; i++) { try { if (E) continue; S; if (E) break; } finally { note(i); } }",
  "switch (E) { case 1: S; case E: S; break; default: S }",
  "(function () { try { return E; } finally { S } })();",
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
          try { ${body} } catch (e) { note(e); }
          log(x, o.total, notes.slice(0, 200));`),
      ),
    ),
    { seed: 1, numRuns: 120 },
  ));
