import * as v from "valibot";

/** The last moment that a `Date` can hold. */
const LAST_TIME = 8.64e15;

export const finite = v.pipe(v.number(), v.finite());

/** In milliseconds since 1970. */
export const time = v.pipe(v.number(), v.minValue(-LAST_TIME), v.maxValue(LAST_TIME));

/** Unlike valibot's `record`, it keeps names such as `constructor`, which a student may choose. */
export function dictionary<T>(
  value: v.GenericSchema<unknown, T>,
  name: v.GenericSchema<string> = v.string(),
): v.GenericSchema<unknown, Record<string, T>> {
  return v.pipe(
    v.custom<object>((input) => typeof input === "object" && !!input && !Array.isArray(input)),
    v.transform((input) => Object.entries(input)),
    v.array(v.tuple([name, value])),
    v.transform((entries) => Object.fromEntries(entries)),
  );
}

export const params = dictionary(
  v.union([finite, v.string(), v.boolean(), v.tuple([finite, finite])]),
);

/** JSON writes a question that was passed over as null. */
export const answers = v.array(v.nullable(v.string(), ""));

/** Letters and digits. Plain http has no `crypto.randomUUID`. */
export function randomId(): string {
  return Math.random().toString(36).slice(2);
}
