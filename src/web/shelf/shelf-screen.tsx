import { useLocation } from "wouter";
import { createGame } from "../../engine/index.ts";
import { engine } from "../engine.ts";
import { paths, within } from "../paths.ts";
import { saveNew } from "../storage/saved-campaign.ts";
import { Page } from "../ui/page.tsx";

export function ShelfScreen() {
  const [, navigate] = useLocation();
  async function playExample() {
    const game = createGame(engine);
    game.play({ do: "add", casters: engine.systems.map(({ id, example }) => ({ ...example, system: id })) });
    const [first = ""] = Object.keys(game.campaign.casters);
    navigate(paths.campaign(await saveNew("Example", game.campaign, game.log)) + within.caster(first));
  }
  return (
    <main>
      <Page title="Spellwright">
        <button type="button" className="button primary" onClick={playExample}>
          Play the example
        </button>
      </Page>
    </main>
  );
}
