/** Schemas for the values in a stored state. */
import * as v from 'valibot';

export const STORED_NUMBER = v.pipe(v.number(), v.finite());

export const STORED_BOX = v.object({
  left: STORED_NUMBER,
  top: STORED_NUMBER,
  right: STORED_NUMBER,
  bottom: STORED_NUMBER,
});
