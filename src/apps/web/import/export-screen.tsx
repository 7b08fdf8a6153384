import "./import.css";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "../../../base/index.ts";
import { partyOf, sheetFileOf, visibleState } from "../../../engine/index.ts";
import {
  spellsOf,
  writeCasterPage,
  writeLogSheet,
  writeRecap,
  writeSpellList,
  yamlText,
} from "../../../formats/index.ts";
import { recapClip } from "../copy/clips.ts";
import { CopyRecap } from "../copy/table-copies.tsx";
import { useSeat } from "../hosting/seat.ts";
import { wholeCampaign } from "../link/server-copy.ts";
import { systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { download } from "../storage/files.tsx";
import { entriesBetween } from "../storage/saved-campaign.ts";
import { useTask } from "../storage/use-task.tsx";
import { Page } from "../ui/page.tsx";

/** Parts of a campaign as files. None is a backup. Markdown is for sharing, so it holds secrets only when asked. */
export function ExportScreen() {
  const { engine, row, campaign } = useCampaign();
  const { run, failure } = useTask();
  const { isGm } = useSeat();
  const seen = isGm ? visibleState(campaign) : campaign;
  async function whole() {
    if (row.shared) return wholeCampaign(row);
    return { campaign, log: (await entriesBetween(row.id, 1, row.entries)).map(({ entry }) => entry) };
  }
  const log = async () => (await whole()).log;
  const wholeRecap = async () => writeRecap(row.name, await log());
  const publicRecap = () => whole().then((all) => recapClip(row.name, all.campaign, all.log).text);
  const saver = (label: string, stem: string, ending: string, write: () => string | Promise<string>) => (
    <button
      type="button"
      className="button"
      aria-label={`${label}: ${stem}`}
      onClick={() => run(async () => download(new File([await write()], `${stem}.${ending}`)))}
    >
      <Download /> {label}
    </button>
  );
  const party = partyOf(campaign);
  return (
    <Page
      title="Export"
      eyebrow={row.name}
      lead="Files for a spreadsheet, a wiki or another table. For a backup, export the campaign."
    >
      {failure}
      <Shelf title="The log">
        <Line name="What has happened">
          {saver("Markdown", `${row.name} recap`, "md", isGm ? publicRecap : wholeRecap)}
          {isGm && saver("With secrets", `${row.name} recap, the GM’s`, "md", wholeRecap)}
          {saver(isGm ? "CSV, with secrets" : "CSV", `${row.name} log`, "csv", async () => writeLogSheet(await log()))}
          <CopyRecap />
        </Line>
      </Shelf>
      {party.length > 0 && (
        <Shelf title="Casters">
          {party.map((caster) => {
            const { id, name } = caster;
            const hasPage = systemById(engine, caster.system) !== undefined;
            const hasSecrets = isGm && Boolean(caster.hidden || caster.gmNotes || caster.concealed);
            return (
              <Line key={id} name={name}>
                {hasPage && id in seen.actors && saver("Markdown", name, "md", () => writeCasterPage(engine, seen, id))}
                {hasPage &&
                  hasSecrets &&
                  saver("With secrets", `${name}, the GM’s`, "md", () => writeCasterPage(engine, campaign, id))}
                {saver(hasSecrets ? "YAML, with secrets" : "YAML", name, "yaml", () =>
                  yamlText(sheetFileOf(engine.systems, caster, campaign.table)),
                )}
              </Line>
            );
          })}
        </Shelf>
      )}
      {campaign.table.systemFiles && (
        <Shelf title="System files">
          {Object.entries(campaign.table.systemFiles).map(([id, text]) => (
            <Line key={id} name={systemById(engine, id)?.name ?? id}>
              {saver("YAML", id, "yaml", () => text)}
            </Line>
          ))}
        </Shelf>
      )}
      <Shelf title="Spell lists, as CSV">
        {engine.systems.map(({ id, name, catalogue }) => {
          if (!catalogue) return undefined;
          if (row.shared?.isPartial)
            return (
              <Line key={id} name={name}>
                Still on its way
              </Line>
            );
          const ours = spellsOf(campaign, catalogue);
          return (
            <Line key={id} name={name}>
              {ours.length > 0 &&
                saver(`Our ${counted(ours.length, "spell")}`, `${name}, ours`, "csv", () =>
                  writeSpellList(catalogue, ours),
                )}
              {saver("All", name, "csv", () => writeSpellList(catalogue, spellsOf(campaign, catalogue, true)))}
            </Line>
          );
        })}
      </Shelf>
    </Page>
  );
}

const Shelf = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="panel">
    <h2 className="rubric">{title}</h2>
    <ul className="import-rows">{children}</ul>
  </section>
);

const Line = ({ name, children }: { name: string; children: ReactNode }) => (
  <li>
    <b>{name}</b>
    <span className="cluster">{children}</span>
  </li>
);
