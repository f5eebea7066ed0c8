// No lesson's sketch has an id that starts with `#`.

export const PLAYGROUND_ID = "#playground";

/** Starts the id of a reader's copy of a shared sketch. */
export const SHARED_PREFIX = "#shared-";
