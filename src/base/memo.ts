/** How many answers are kept. Users choose the texts, so there has to be a bound. */
const KEPT = 2000;

/**
 * Puts off checking each entry of a shipped list until it is first needed, so that the program starts quickly.
 * The result gives the whole list, or the entries that `keep` picks by how they are written.
 */
export function onFirstUse<Written, Entry>(written: readonly Written[], check: (entry: Written) => Entry) {
  const checked: Entry[] = [];
  const entryAt = (entry: Written, index: number): Entry => {
    checked[index] ??= check(entry);
    return checked[index];
  };
  let all: readonly Entry[] | undefined;
  return (keep?: (entry: Written) => boolean): readonly Entry[] => {
    if (keep) return written.flatMap((entry, index) => (keep(entry) ? [entryAt(entry, index)] : []));
    all ??= written.map(entryAt);
    return all;
  };
}

/** Remembers what a pure function gives for each text. */
export function byText<Value extends object | string>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= KEPT) known.clear();
      value = work(text);
      known.set(text, value);
    }
    return value;
  };
}
