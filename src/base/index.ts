export {
  amended,
  type Change,
  changeSchema,
  changesBetween,
  firstMisfit,
  isSame,
  pathSchema,
  reversed,
  stepsIn,
  valueAt,
  withChanges,
} from "./changes.ts";
export {
  DAY,
  dayOf,
  formatClock,
  formatTimeOfDay,
  HOUR,
  MINUTE,
  nextTimeOfDay,
  parseClock,
  parseTimeOfDay,
  TURNS_A_ROUND,
} from "./clock.ts";
export {
  choicesIn,
  describe,
  expected,
  explainIssue,
  type Field,
  type FieldOf,
  fieldAt,
  fieldsIn,
  labelFor,
  labelOf,
  offeredIn,
  offeredKeys,
  optionsOf,
  picksOf,
  type Schema,
  spaced,
  withoutIds,
} from "./description.ts";
export { type Calendar, formatDuration, isInDays, parseDuration, secondsIn, type Unit } from "./duration.ts";
export { BadInput, backoff, caught, inside, type Path, type Problem } from "./errors.ts";
export * as field from "./field.ts";
export { lastingWord, rolledLength } from "./field.ts";
export { extended, type Fields, isFields, isList, mapValues, nestsDeeperThan, own, without } from "./json.ts";
export { limits } from "./limits.ts";
export { byText, onFirstUse } from "./memo.ts";
export {
  capitalised,
  counted,
  type Entity,
  either,
  excluding,
  findNamed,
  findWord,
  foldName,
  foldWord,
  idOf,
  including,
  listed,
  type Named,
  namesOf,
  present,
  quoted,
  referredTo,
  requireNamed,
  requireWord,
  ruleTitle,
  sameName,
  titled,
  unknownName,
  unusedName,
} from "./names.ts";
export { lostEntries, merged, nameOf, patchBetween } from "./patch.ts";
export { readAs, refuseTooDeep } from "./reading.ts";
