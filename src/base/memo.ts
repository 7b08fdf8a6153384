/** How many answers are kept. Users choose the texts, so there has to be a bound. */
const KEPT = 2000;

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
