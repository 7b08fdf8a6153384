/** Schemas for the fields of sheets and commands, within the limits that files and forms keep to. */
export { bookkeeping, caster, count, dice, lasting, list, name, namedList, text, whole } from "../engine/field.ts";
