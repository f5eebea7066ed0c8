/** Programs that `log` what they find. See plain.ts for `log` and `id`. */
export const TYPESCRIPT_CASES = {
  "annotations and generics": `
    type Cell = [r: number, c: number]; interface Box<T> { v: T } let late!: number; declare const outside: number;
    declare function f0(): void; declare class D {} declare enum DE { A }
    function f<T extends object = {}>(this: void, x?: T, ...r: Cell[]): x is T { return id(!!x); }
    const g = <T,>(x: T): T => id<T>(x); const h = g<number>;
    try { throw 1; } catch (e: unknown) { log(f<Box<1>>({ v: 1 }), f.length, h(2), new Map<string, Cell>().size, late); }`,
  assertions: `
    const o = { v: 1, m() { return id(this.v); } } satisfies object; let n = <number>(1 + 2) * 2;
    (n as any) += 1; n!++; (o.v as number) = 5; [n as any] = [n + 1];
    log(n, (o.m as any)(), o.m!(), o!.m(), [1] as const, (1 + 2 as number) * 3, ((() => id(1)) as any)());`,
  "optional chains with !": `
    const o: any = { a: { v: 1, m() { return id(this.v); } } }, u: any = undefined;
    log(o?.a!.m(), u?.a!.m(), u?.a!.b!.c, o?.a.m!(), u?.a.m!(), o.a!?.m(), u?.a!, u?.m()!.x, o?.a!.m?.<number>());
    try { (u?.a)!.b; } catch (e) { log(e.name); }`,
  enums: `
    enum A { X, Y = 5, Z, "a b", W = Y | Z, V = A.X + id(1) } enum S { Up = "U", Also = Up } const enum C { P = -1, Q }
    log(A, S, C.Q, A[5]);`,
  "an enum in two parts": `enum A { X } enum A { Y = 4, Z = X + 9 } log(A);`,
  "parameter properties": `
    class A { z = 3; constructor(public x: number, private readonly y = id(x + 1), plain = 0) { log(this.y); } }
    class B extends A { constructor(protected w: string) { log("before"); super(1); log(this.w); } }
    log(new B("w"));`,
  overloads: `
    function f(x: number): number; function f(x: string): string; function f(x: any) { return id(x); }
    class A { constructor(); constructor(x?: number) {} m(): void; m(x?: number) { return id(x); } optional?(): void; }
    log(f(1), new A().m(2), "optional" in new A());`,
  "abstract classes and modifiers": `
    interface I {} abstract class A<T> implements I { abstract v: number; abstract m(): T; abstract get g(): number;
      declare d: string; [key: string]: any; protected static readonly s: number = 1; o?: number; e!: number;
      public twice() { return [this.m(), this.v]; } }
    class B extends A<number> { get v() { return 2; } override m() { return id(1); } }
    log(new B().twice(), Object.keys(new B()));`,
  "wrong types": `const n: number = "text"; const f = (x: Missing): string => id(x); log(n, f(1));`,
  "a namespace of types alone": `declare namespace N { type T = 1; } const x: N.T = 1; log(x);`,
};
