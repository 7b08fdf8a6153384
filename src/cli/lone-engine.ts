import { BadInput } from "../engine/bad-input.ts";
import { partyOf } from "../engine/campaign.ts";
import { createEngine, type Engine } from "../engine/engine.ts";
import { own } from "../engine/json.ts";
import { findNamed } from "../engine/names.ts";
import { loaders } from "../systems/loaders.ts";
import type { CommonOptions, Streams } from "./cli.ts";
import { withStore } from "./with-store.ts";

/**
 * An engine with one caster's system alone, which starts in half the time. It checks no other sheet, so it is only for
 * looking. There is none where the campaign does not read as it stands, since an upgrade would write to it.
 */
export async function loneEngine(streams: Streams, options: CommonOptions, name: string): Promise<Engine | undefined> {
  try {
    const bare = createEngine([]);
    const stored = withStore({ streams, options, engine: bare }, (store) => store.campaign(options.campaign).stored());
    const caster = findNamed(partyOf(bare.read(stored)), name);
    const load = caster && own(loaders, caster.system);
    const engine = load && createEngine([await load()]);
    engine?.read(stored);
    return engine;
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}
