import { type Command, Option } from "commander";
import { BadInput } from "../../engine/bad-input.ts";
import { own } from "../../engine/json.ts";
import { listed, requireNamed } from "../../engine/names.ts";
import { DEFAULT_PORT, originOf, reachableAt } from "../../server/addresses.ts";
import { serverLimits } from "../../server/limits.ts";
import { Room } from "../../server/room.ts";
import { Trouble } from "../../server/trouble.ts";
import type { Invitation } from "../../store/sharing.ts";
import { type Role, roleSchema } from "../../sync/seat.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { PROGRAM } from "../help.ts";
import { accent, bold, dim } from "../output.ts";
import { origin, repeated } from "../parsers.ts";
import { printQrCode } from "../qr-code.ts";
import { readCampaign, withStore } from "../with-store.ts";

export const command: CliCommand = {
  summary: "List the seats at the campaign's shared table, or give out and revoke their links",
  examples: ["share", "share invite Ann --caster Bertoz", "share invite TV --role spectator"],
  define(command, cli, words) {
    command.helpCommand(false);
    command
      .command("list", { isDefault: words.length === 0 })
      .description("List the seats")
      .action(() => list(cli));
    withUrl(command.command("invite <name>"))
      .description("Add a seat, and show its link")
      .addOption(new Option("--role <role>", "What the seat may do").choices(roleSchema.options).default("player"))
      .option("--caster <name>", "A caster whom a player acts for (repeatable)", repeated)
      .action((name: string, { role, caster: casters = [], url }: { role: Role; caster?: string[]; url?: string }) =>
        showLink(
          cli,
          inRoom(cli, (room) => room.seats.invite({ name, role, casters })),
          url,
        ),
      );
    withUrl(command.command("replace <name>"))
      .description("Give a seat a new link, and end its old one")
      .action((name: string, { url }: { url?: string }) =>
        showLink(
          cli,
          inRoom(cli, (room) => room.seats.relink(seatNamed(room, name).id)),
          url,
        ),
      );
    command
      .command("revoke <name>")
      .description("Remove a seat. Its casters stay in the party")
      .action((name: string) => {
        const seat = inRoom(cli, (room) => {
          const seat = seatNamed(room, name);
          room.seats.revoke(seat.id);
          return seat;
        });
        cli.show({ seat }, (out) => out.line(bold(seat.name), " no longer has a seat."));
      });
  },
};

const withUrl = (command: Command) =>
  command.addOption(
    new Option("--url <address>", `The server's address; by default this machine's, on port ${DEFAULT_PORT}`)
      .argParser(origin)
      .env("SPELLWRIGHT_URL"),
  );

/** A running server notices the change as it does any other of the CLI's. */
function inRoom<Result>(cli: Cli, work: (room: Room) => Result): Result {
  try {
    return withStore(cli, (store) => work(new Room(cli.engine, store.campaign(cli.options.campaign), serverLimits)));
  } catch (error) {
    throw error instanceof Trouble ? new BadInput(error.message) : error;
  }
}

/** Only a running server knows of devices. */
const seatsOf = (room: Room) => room.seats.roster().map(({ devices, ...seat }) => seat);

const seatNamed = (room: Room, name: string) => requireNamed(seatsOf(room), name, "seat");

function list(cli: Cli): void {
  const seats = inRoom(cli, seatsOf);
  const party = readCampaign(cli).casters;
  const names = (ids: readonly string[]) => listed(ids.flatMap((id) => own(party, id)?.name ?? []));
  cli.show({ seats }, (out) => {
    if (seats.length === 0)
      out.line("Nobody has a seat yet. Begin with ", accent(`${PROGRAM} share invite GM --role gm`));
    out.table(
      seats.map(({ name, role, casters }) => [bold(name), role, names(casters)]),
      { indent: 0 },
    );
  });
}

async function showLink(cli: Cli, { seat, token }: Invitation, url: string | undefined): Promise<void> {
  const address = url ?? reachableAt("0.0.0.0", DEFAULT_PORT)[0] ?? originOf("localhost", DEFAULT_PORT);
  const link = `${address}/#/join/${token}`;
  cli.show({ seat, token, link }, (out) => {
    out.whole(bold(seat.name), " joins at ", accent(link));
    out.line(dim("It is shown only this once."));
    if (!url) out.line(dim(`It works while ${PROGRAM} serve --host 0.0.0.0 runs. For another address, add --url.`));
  });
  await printQrCode(cli, link);
}
