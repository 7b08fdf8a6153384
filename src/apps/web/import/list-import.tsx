import { useId, useMemo, useState } from "react";
import { capitalised, listed, own, without } from "../../../base/index.ts";
import type { Catalogue } from "../../../engine/index.ts";
import { type Column, IGNORE, NOTES, type SpellField, spellFields } from "../../../formats/index.ts";
import { Menu } from "../form/frame.tsx";
import type { Chosen } from "../jobs/imports.ts";
import { useJob } from "../jobs/use-job.ts";
import { systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { Failure } from "../storage/use-task.tsx";
import { PreviewOf, Reading } from "./preview.tsx";

type Pairs = Readonly<Record<string, string>>;

const HEADERS = [
  { value: "", label: "Find it" },
  { value: "0", label: "There is none" },
  ...Array.from({ length: 10 }, (_, index) => ({ value: String(index + 1), label: `Row ${index + 1}` })),
];

interface Props {
  readonly chosen: Chosen;
  /** Whose spells they are first taken for. */
  readonly system?: string;
  /** The file does not name its columns itself. */
  readonly seeksHeader: boolean;
}

export function ListImport({ chosen, system = "", seeksHeader }: Props) {
  const { engine } = useCampaign();
  const [game, setGame] = useState(system);
  const [header, setHeader] = useState("");
  const catalogue = systemById(engine, game)?.catalogue;
  const withSpells = engine.systems.flatMap(({ id, name, catalogue }) => (catalogue ? { value: id, label: name } : []));
  const games = game ? withSpells : [{ value: "", label: "Choose a game" }, ...withSpells];
  return (
    <>
      <div className="import-choices">
        <Menu label="Spells for" options={games} value={game} onChange={setGame} />
        {catalogue && seeksHeader && <Menu label="Header" options={HEADERS} value={header} onChange={setHeader} />}
      </div>
      {catalogue && (
        <Corrected key={game + header} {...{ chosen, catalogue }} header={header ? Number(header) : undefined} />
      )}
    </>
  );
}

function Corrected({ chosen, catalogue, header }: { chosen: Chosen; catalogue: Catalogue; header?: number }) {
  const { campaign } = useCampaign();
  const [map, setMap] = useState<Pairs>({});
  const [typed, setTyped] = useState<Pairs>({});
  const fields = useMemo(() => spellFields(catalogue), [catalogue]);
  const asked = useMemo(() => {
    // A default that is half typed is shown at fault beside its field, and is no default yet.
    const sound = fields.flatMap(({ key, read }) => {
      const text = own(typed, key);
      return text && read(text).value !== undefined ? [[key, text]] : [];
    });
    const choices = { map, header, defaults: Object.fromEntries(sound) };
    return { chosen, campaign, system: catalogue.system, choices };
  }, [chosen, campaign, catalogue, fields, map, header, typed]);
  const { output: preview, error, isPending } = useJob("previewList", asked);
  if (!preview) return isPending ? <Reading /> : <Failure error={error} />;

  // A menu shows its choice before the preview has caught up.
  const columns = preview.columns.map((column) => ({ ...column, to: own(map, column.title) ?? column.to }));
  const isWanted = ({ key, isRequired }: SpellField) => isRequired && !columns.some(({ to }) => to === key);
  const defaultFor = (field: SpellField) => (
    <Default
      key={field.key}
      field={field}
      value={own(typed, field.key) ?? ""}
      onChange={(text) => setTyped(text ? { ...typed, [field.key]: text } : without(typed, field.key))}
    />
  );
  const others = fields.filter(({ key }) => key !== "name");
  return (
    <PreviewOf {...{ preview, isPending }}>
      {preview.lacking.length > 0 && (
        <p className="notice bad">
          Every spell needs its {listed(preview.lacking)}. Choose a column for that, or give a default.
        </p>
      )}
      {others.some(isWanted) && <div className="import-choices">{others.filter(isWanted).map(defaultFor)}</div>}
      <Columns {...{ columns, fields }} onChange={(changes) => setMap({ ...map, ...changes })} />
      <details className="fold">
        <summary>Defaults, for rows that have no value</summary>
        <div className="import-choices">{others.filter((field) => !isWanted(field)).map(defaultFor)}</div>
      </details>
    </PreviewOf>
  );
}

interface ColumnsProps {
  readonly columns: readonly Column[];
  readonly fields: readonly SpellField[];
  onChange(changes: Pairs): void;
}

function Columns({ columns, fields, onChange }: ColumnsProps) {
  const options = [
    ...fields.map(({ key, label }) => ({ value: key, label: capitalised(label) })),
    { value: NOTES, label: "Keep as a note" },
    { value: IGNORE, label: "Ignore" },
  ];
  /** A field has one column, so the one that had it becomes a note. */
  function send(title: string, to: string) {
    const rivals = columns.filter((column) => column.to === to && to !== NOTES && to !== IGNORE);
    onChange({ ...Object.fromEntries(rivals.map((rival) => [rival.title, NOTES])), [title]: to });
  }
  return (
    <details className="fold" open>
      <summary>Columns</summary>
      <div className="import-choices">
        {columns.map(({ title, to, sample }) => (
          <Menu
            key={title}
            label={title}
            hint={sample.slice(0, 80)}
            options={options}
            value={to}
            onChange={(next) => send(title, next)}
          />
        ))}
      </div>
    </details>
  );
}

function Default({ field, value, onChange }: { field: SpellField; value: string; onChange(text: string): void }) {
  const id = useId();
  const label = `Default ${field.label}`;
  if (field.choices.length > 0) {
    const options = ["", ...field.choices].map((choice) => ({ value: choice, label: capitalised(choice) || "None" }));
    return <Menu {...{ label, options, value, onChange }} />;
  }
  const fault = value.trim() ? field.read(value).fault : undefined;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        value={value}
        aria-invalid={Boolean(fault)}
        aria-describedby={`${id}-fault`}
        onChange={({ target }) => onChange(target.value)}
      />
      <small id={`${id}-fault`} className="import-fault" aria-live="polite">
        {fault}
      </small>
    </div>
  );
}
