import { join } from "node:path";
import { Store } from "../dist/lib/store.js";
import { inTemporaryFolder } from "./support/folder.js";
import { accepted, commands, engine, newGame } from "./support/skillset-game.js";
import { closeTo } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

/** Each command lengthens the log, so few are timed: the short one stays under 200 entries. */
const FEW = { time: 0, iterations: 11, warmupTime: 0 };

function withStore(folder, work) {
  const store = new Store(engine, folder);
  try {
    return work(store);
  } finally {
    store.close();
  }
}

function saved(folder, entries) {
  const game = newGame();
  for (const command of commands(entries - game.log.length)) accepted(game.play(command));
  withStore(folder, (store) => store.create("Bench", game));
  return folder;
}

const cast = { do: "cast", caster: "Ann", spell: "Mend", force: "to be measured" };

const works = {
  "Opening a sheet": (store) => engine.sheet(store.campaign().read().campaign, "Ann"),
  "A stored command": (store) => accepted(store.campaign().play(cast)),
};

export default function compare() {
  return inTemporaryFolder((folder) => {
    const [long, short] = [saved(join(folder, "long"), 100_000), saved(join(folder, "short"), 100)];
    return Object.entries(works).map(([name, work]) => {
      const sides = { ours: { run: () => withStore(long, work) }, theirs: { run: () => withStore(short, work) } };
      return closeTo("at 100", { work: `${name}, at 100,000 entries`, ...sideBySide(sides, FEW), target: 1.5 });
    });
  });
}
