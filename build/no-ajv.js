/**
 * Stands in for ajv, which electron-store loads at every launch but uses only when given a schema. Stored
 * files are checked with valibot instead.
 */
export function Ajv2020() {
  throw new Error('ajv is left out of the bundle, so a store cannot have a schema.');
}

export default {};
