/** The control for any field, and those for fields with fields inside them. */
import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import {
  choicesIn,
  type Field as Described,
  describe,
  type FieldOf,
  type Fields,
  fieldAt,
  isFields,
  isList,
  isSame,
  labelFor,
  labelOf,
  optionsOf,
  own,
  type Path,
  picksOf,
  present,
  type Schema,
  sameName,
  without,
  withoutIds,
} from "../../../base/index.ts";
import { valueText } from "../../../text/index.ts";
import { type Control, FormContext, Group, Segments } from "./frame.tsx";
import { ChoiceField, NumberField, SwitchField, TextField, WordOrNumber } from "./scalars.tsx";

export type Shape = Readonly<Record<string, Schema>>;

type Props<Kind extends Described["kind"] = Described["kind"]> = Control & { readonly field: FieldOf<Kind> };

export const Field = ({ schema, ...control }: Control & { readonly schema: Schema }) => (
  <AnyField {...control} field={describe(schema)} />
);

export function FieldList({
  shape,
  ...rest
}: {
  shape: Shape;
  path: Path;
  value: Fields;
  onChange(value: Fields): void;
}) {
  return Object.entries(shape).map(([key, schema]) => (
    <Member key={key} name={key} field={describe(schema)} {...rest} />
  ));
}

interface MemberProps extends Partial<Pick<Control, "label" | "hint" | "optional">> {
  readonly name: string;
  readonly field: Described;
  /** The path, the value and the changes are those of the whole. */
  readonly path: Path;
  readonly value: Fields;
  onChange(value: Fields): void;
}

/** One field of an object or a record. An id has no control, and stays in the value as it is. */
function Member({ name, field, path, value, onChange, ...given }: MemberProps) {
  if (field.identifies) return null;
  return (
    <AnyField
      field={field}
      path={[...path, name]}
      label={labelOf(name, field)}
      hint={field.description}
      {...given}
      value={own(value, name)}
      onChange={(next) => onChange(next === undefined ? without(value, name) : { ...value, [name]: next })}
    />
  );
}

/** Keeps an entry's id through every change, even one that empties it or writes it in short and so has no place for it. */
function useKeepingId({ field, value, onChange }: Props): Control["onChange"] {
  const [kept, keep] = useState<Fields>({});
  if (isFields(value)) {
    const id = Object.fromEntries(Object.entries(value).filter(([key]) => fieldAt(field, [key])?.identifies));
    if (!isSame(id, kept)) keep(id);
  }
  return (next) => onChange(isFields(next) ? { ...kept, ...next } : next);
}

/** Chooses the control that suits a field. */
function AnyField({ field, ...given }: Props) {
  const { choices = {}, casters, usuals = {}, controls = {} } = use(FormContext);
  const place = given.path.filter((step) => typeof step === "string").join(".");
  const names = given.names ?? own(choices, place) ?? (picksOf(field) === "caster" ? casters : undefined);
  // A description such as "Its name" is for places with no label beside it.
  const hint =
    given.hint && !sameName(given.hint.replace(/^(Its|The \w+'s) /, ""), given.label) ? given.hint : undefined;
  const onChange = useKeepingId({ field, ...given });
  const control = {
    usual: own(usuals, place) ?? field.usual,
    optional: !field.required,
    ...given,
    names,
    hint,
    onChange,
  };
  const custom = own(controls, place);
  if (custom) return custom(control);
  switch (field.kind) {
    case "boolean":
      return <SwitchField {...control} />;
    case "number":
      return <NumberField {...control} field={field} />;
    case "choice":
      return <ChoiceField {...control} choices={field.choices} />;
    case "union":
      return <UnionField {...control} field={field} />;
    case "list":
      return <ListField {...control} field={field} />;
    case "tuple":
      return <TupleField {...control} field={field} />;
    case "record":
      return <RecordField {...control} field={field} />;
    case "object":
      return <ObjectField {...control} field={field} />;
    default:
      return <TextField {...control} most={field.kind === "text" ? field.most : undefined} />;
  }
}

/** One item of a list or a tuple, whose label only a screen reader gives. */
const Item = ({ index, label, path, ...control }: Props & { index: number }) => (
  <div className="unlabelled">
    <AnyField {...control} path={[...path, index]} label={`${label} ${index + 1}`} />
  </div>
);

function ObjectField(control: Props<"object">) {
  const { field, path, value, optional, onChange } = control;
  const isEmpty = (next: Fields) => Object.keys(next).every((key) => own(field.fields, key)?.identifies);
  const whole = isFields(value) ? value : {};
  const change = (next: Fields) => onChange(optional && isEmpty(next) ? undefined : next);
  // A spell uses few of the many parts that its effects may have, so those are shown only once they are asked for.
  const [added, setAdded] = useState<readonly string[]>([]);
  const parts = Object.entries(field.fields);
  const unused = path.includes("effects")
    ? parts.filter(([key, { required }]) => !required && !(key in whole) && !added.includes(key))
    : [];
  function add(key: string) {
    const part = own(field.fields, key);
    setAdded([...added, key]);
    if (part?.kind === "boolean") change({ ...whole, [key]: true });
    if (part?.kind === "list" && part.item.kind === "object") change({ ...whole, [key]: [undefined] });
  }
  return (
    <Group {...control}>
      <div className="fields">
        {parts
          .filter((part) => !unused.includes(part))
          .map(([key, inner]) => (
            <Member
              key={key}
              name={key}
              field={inner}
              path={path}
              value={whole}
              onChange={(next) => {
                if (!added.includes(key)) setAdded([...added, key]);
                change(next);
              }}
            />
          ))}
        {unused.length > 0 && (
          <select aria-label={`Add to ${control.label}`} value="" onChange={({ target }) => add(target.value)}>
            <option value="">Add to {control.label}…</option>
            {unused.map(([key, inner]) => (
              <option key={key} value={key}>
                {present([labelOf(key, inner), inner.description]).join(": ")}
              </option>
            ))}
          </select>
        )}
      </div>
    </Group>
  );
}

/** The simplest comes first, and is the one that an empty field opens on. */
const FORMS = ["In short", "In full", "As a list"] as const;

function formOf({ kind }: Described) {
  if (kind === "list" || kind === "tuple") return "As a list";
  return kind === "object" || kind === "record" ? "In full" : "In short";
}

function writtenAs(value: unknown) {
  if (value === undefined) return undefined;
  if (isList(value)) return "As a list";
  return isFields(value) ? "In full" : "In short";
}

/** A field that can be written in several ways, such as a spell by name or in full. */
function UnionField({ field, ...control }: Props<"union">) {
  const all = optionsOf(field);
  const forms = FORMS.slice(0, field.short ? 1 : undefined).filter((one) =>
    all.some((option) => formOf(option) === one),
  );
  const [chosen, choose] = useState(forms[0]);
  const form = writtenAs(control.value) ?? chosen;
  const options = all.filter((option) => formOf(option) === form);
  const [first, another] = options;
  const input =
    !first || (another && form === "In short") ? (
      <ShortField {...control} options={options} />
    ) : (
      <AnyField {...control} field={first} {...(forms.length > 1 && { hint: undefined })} />
    );
  if (forms.length === 1) return input;
  return (
    <Group {...control}>
      <Segments
        options={forms.map((one) => ({ value: one, label: one }))}
        value={form}
        onChange={(next) => {
          choose(next);
          control.onChange(undefined);
        }}
      />
      <div className="unlabelled">{input}</div>
    </Group>
  );
}

const MOST_LISTED = 24;

/** Every value that a field takes, or none if they are too many for a menu. */
function valuesOf(field: Described): readonly unknown[] {
  if (field.kind !== "number") return choicesIn(field).filter((choice) => typeof choice === "string");
  const { whole, least = -Infinity, most = Infinity } = field;
  return Array.from({ length: whole && most - least < MOST_LISTED ? most - least + 1 : 0 }, (_, step) => least + step);
}

/** A menu where all that can be written is known, and otherwise a box to type in. */
function ShortField({ options, ...control }: Control & { options: readonly Described[] }) {
  const values = options.map(valuesOf);
  return values.length > 0 && values.every((some) => some.length > 0) ? (
    <ChoiceField {...control} choices={[...new Set(values.flat())]} />
  ) : (
    <WordOrNumber {...control} words={options.flatMap(choicesIn).map(String)} />
  );
}

/** More names than this are easier to pick from a menu. */
const MOST_CHIPS = 16;

/** One item is a list of one, here as in a file. */
const itemsOf = (value: unknown): readonly unknown[] => (isList(value) ? value : value === undefined ? [] : [value]);

function ListField(control: Props<"list">) {
  const {
    field: { item: field },
    path,
    label,
    names,
    usual,
    value = withoutIds(control.field, usual),
    onChange,
  } = control;
  const items = itemsOf(value);
  const fixed = choicesIn(field);
  const offered = fixed.length > 0 ? fixed : (names ?? []);
  const isPlain = fixed.length > 0 || field.kind === "text";
  if (isPlain && offered.length > 0 && offered.length <= MOST_CHIPS) {
    return (
      <Group {...control}>
        <div className="cluster">
          {[...new Set([...offered, ...items])].map((item) => (
            <label key={String(item)} className="chip">
              <input
                type="checkbox"
                checked={items.includes(item)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...items, item] : items.filter((other) => other !== item))
                }
              />
              {fixed.length > 0 ? labelFor(String(item)) : String(item)}
            </label>
          ))}
        </div>
      </Group>
    );
  }
  if (isPlain && offered.length === 0) {
    // There is always an empty box for the next name, and emptying a box removes its name.
    return (
      <Group {...control}>
        {[...items, undefined].map((item, index) => (
          <Item
            key={index}
            {...{ field, path, label, index }}
            value={item}
            onChange={(next) => onChange(items.toSpliced(index, 1, ...itemsOf(next)))}
          />
        ))}
      </Group>
    );
  }
  return (
    <Rows {...control} items={items} blank={undefined}>
      {(item, index, change) => <Entry {...{ field, path, label, names, index }} value={item} onChange={change} />}
    </Rows>
  );
}

/** One row of a list. One that begins with fields of its own is folded under its name. */
function Entry({ index, ...control }: Props & { index: number }) {
  const { field, path, label, value } = control;
  const onChange = useKeepingId(control);
  const [isFolded] = useState(isFields(value) || field.kind === "object");
  const [open, setOpen] = useState(value === undefined);
  if (!isFolded) return <Item {...control} index={index} />;
  const name = isFields(value) && typeof value.name === "string" ? value.name : `${label} ${index + 1}`;
  return (
    <details className="fold" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{(isFields(value) && valueText(withoutIds(field, value))) || name}</summary>
      {open && (
        <div className="unlabelled">
          <AnyField {...control} path={[...path, index]} label={name} onChange={onChange} />
        </div>
      )}
    </details>
  );
}

interface RowsProps<Row> extends Pick<Control, "label" | "hint"> {
  readonly items: readonly Row[];
  readonly blank: Row;
  children(item: Row, index: number, change: (item: Row) => void): ReactNode;
  onChange(items: Row[]): void;
}

/** Rows that can be added and removed. */
function Rows<Row>({ label, hint, items, blank, children, onChange }: RowsProps<Row>) {
  // Rows are known by their place, so they start afresh when one above them goes.
  const [removals, setRemovals] = useState(0);
  return (
    <Group {...{ label, hint }}>
      {items.map((item, index) => (
        <div key={`${removals} ${index}`} className="row">
          {children(item, index, (next) => onChange(items.with(index, next)))}
          <button
            type="button"
            className="icon-button"
            aria-label={`Remove ${label} ${index + 1}`}
            onClick={() => {
              setRemovals(removals + 1);
              onChange(items.toSpliced(index, 1));
            }}
          >
            <Trash2 />
          </button>
        </div>
      ))}
      <button
        type="button"
        className="button quiet"
        aria-label={`Add to ${label}`}
        onClick={() => onChange([...items, blank])}
      >
        <Plus /> Add
      </button>
    </Group>
  );
}

function TupleField(control: Props<"tuple">) {
  const { field, path, label, value, onChange } = control;
  const items = field.items.map((_, index) => itemsOf(value)[index]);
  const change = (all: readonly unknown[]) => onChange(all.every((one) => one === undefined) ? undefined : all);
  return (
    <Group {...control}>
      <div className="tuple">
        {field.items.map((item, index) => (
          <Item
            key={index}
            {...{ path, label, index }}
            field={item}
            value={items[index]}
            onChange={(next) => change(items.with(index, next))}
          />
        ))}
      </div>
    </Group>
  );
}

function RecordField(control: Props<"record">) {
  const { field, path, names = [], onChange } = control;
  const value = isFields(control.value) ? control.value : {};
  const keys = [...choicesIn(field.key).map(String), ...names];
  if (keys.length === 0 || keys.length > MOST_CHIPS) return <OpenRecord {...control} />;
  return (
    <Group {...control}>
      <div className="fields">
        {[...new Set([...keys, ...Object.keys(value)])].map((key) => (
          <Member
            key={key}
            name={key}
            field={field.value}
            label={labelFor(key)}
            hint={undefined}
            optional
            {...{ path, value, onChange }}
          />
        ))}
      </div>
    </Group>
  );
}

/** Values under names that are still being typed, which is why the rows are kept here. */
function OpenRecord(control: Props<"record">) {
  const { field, path, label, names, value, onChange } = control;
  const [pairs, setPairs] = useState<[string, unknown][]>(Object.entries(isFields(value) ? value : {}));
  function change(next: [string, unknown][]) {
    setPairs(next);
    onChange(Object.fromEntries(next.filter(([key]) => key !== "")));
  }
  return (
    <Rows<[string, unknown]> {...control} items={pairs} blank={["", undefined]} onChange={change}>
      {([key, item], index, set) => (
        <div className="tuple unlabelled">
          <AnyField
            field={field.key}
            path={[]}
            label={`${label} ${index + 1}`}
            names={names}
            usual={field.key.kind === "text" ? "Name" : undefined}
            value={key}
            onChange={(next = "") => set([String(next), item])}
          />
          <AnyField
            field={field.value}
            path={[...path, key]}
            label={key || "Value"}
            value={item}
            onChange={(next) => set([key, next])}
          />
        </div>
      )}
    </Rows>
  );
}
