import { Scale, Upload } from "lucide-react";
import { useState } from "react";
import * as z from "zod";
import { type Comparison, comparisonSchema } from "../../../advice/index.ts";
import { choicesIn, describe, type Fields, field, isList } from "../../../base/index.ts";
import { type Campaign, type Engine, invalid, type Problem } from "../../../engine/index.ts";
import { Form, ProblemNotice } from "../form/form.tsx";
import { Thread } from "../jobs/thread.ts";
import { systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { FileButton } from "../storage/files.tsx";
import { useTask } from "../storage/use-task.tsx";
import { Page } from "../ui/page.tsx";
import { A_DAY_ON_THE_ROAD, Simulated } from "./simulation.tsx";

const { days, trials, seed, schedule, spells } = comparisonSchema.shape;

export function CompareScreen() {
  const { engine, campaign, party } = useCampaign();
  const names = party.map(({ name }) => name);
  const [fields, setFields] = useState<Fields>({ casters: names.slice(0, 5), schedule: A_DAY_ON_THE_ROAD });
  const [problem, setProblem] = useState<Problem>();
  const [comparison, setComparison] = useState<Comparison>();
  const { run, busy, failure } = useTask();

  const chosen = party.filter(({ name }) => isList(fields.casters) && fields.casters.includes(name));
  const rivals = rivalRules(engine, campaign, [...new Set(chosen.map(({ system }) => system))]);
  const beside = z
    .enum([...rivals.keys()])
    .optional()
    .describe("Also play them under other rules");
  const casters = field.list(field.caster).describe("Each begins as they stand now");

  async function begin(written: Fields | File) {
    setComparison(undefined);
    setProblem(undefined);
    const thread = new Thread();
    setComparison(await thread.run("setUpComparison", { campaign, written }).finally(() => thread.stop()));
  }

  function compareForm() {
    const { beside, ...given } = fields;
    const written = { ...given, houseRules: rivals.get(String(beside)) };
    run(() => begin(written).catch((error) => setProblem(invalid(error).problem)));
  }

  const compareFile = (file: File) => run(() => begin(file));

  return (
    <Page
      title="Compare"
      lead="Play the same days many times over, and see how each caster fares. Unless you change the schedule, a day has a fight of three rounds, one more spell, and a night's sleep."
    >
      <Form
        fields={{ casters, ...(rivals.size > 0 && { beside }), days, schedule, spells, trials, seed }}
        folded={{ title: "The schedule, spells and trials", keys: ["schedule", "spells", "trials", "seed"] }}
        casters={names}
        choices={{ spells: names }}
        value={fields}
        problem={problem}
        onChange={setFields}
        onSubmit={compareForm}
      >
        <ProblemNotice problem={problem} />
        <div className="cluster">
          <button type="submit" className="button primary" disabled={busy}>
            <Scale /> Compare
          </button>
          <FileButton onFile={compareFile}>
            <Upload /> Compare from a file
          </FileButton>
        </div>
      </Form>
      {failure}
      {comparison && <Simulated comparison={comparison} onCancel={() => setComparison(undefined)} />}
    </Page>
  );
}

/** The sets of house rules that a form can put beside the campaign's own, as a comparison's `houseRules`. */
function rivalRules(engine: Engine, { table: { rulings, tables, waivers } }: Campaign, systems: readonly string[]) {
  const ours = { name: "our rules", rulings, tables, waivers };
  const isChanged = Object.keys({ ...rulings, ...tables, ...waivers }).length > 0;
  const oneChange = systems
    .flatMap((id) => systemById(engine, id)?.rulings ?? [])
    .flatMap(({ id, schema, default: usual }) =>
      choicesIn(describe(schema))
        .filter((value) => value !== (rulings[id] ?? usual))
        .map((value) => ({
          ...ours,
          name: `${id.replace(/[.-]/g, " ")}: ${value}`,
          rulings: { ...rulings, [id]: value },
        })),
    );
  const rivals = [...(isChanged ? [{ name: "no house rules" }] : []), ...oneChange];
  return new Map(rivals.map((rival) => [rival.name, [ours, rival]]));
}
