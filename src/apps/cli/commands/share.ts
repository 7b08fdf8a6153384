import { type Command, Option } from "commander";
import { BadInput, listed, own, requireNamed } from "../../../base/index.ts";
import type { Campaign } from "../../../engine/index.ts";
import { type Role, roleSchema, type Seat } from "../../../session/index.ts";
import type { Invitation } from "../../../store/index.ts";
import { ApiError, DEFAULT_PORT, originOf, Room, reachableAt, serverLimits } from "../../server/index.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { PROGRAM, withExamples } from "../help.ts";
import { accent, bold, dim } from "../output.ts";
import { origin, repeated } from "../parsers.ts";
import { printQrCode } from "../qr-code.ts";
import { readCampaign, withCampaign } from "../with-store.ts";

const EXAMPLES = {
  list: ["share"],
  invite: ["share invite Ann --caster Bertoz", "share invite TV --role spectator"],
  assign: ["share assign Ann --caster Bertoz --caster Mira"],
  replace: ["share replace Ann"],
  revoke: ["share revoke Ann"],
};

interface Options {
  readonly role: Role;
  readonly caster?: string[];
  readonly url?: string;
}

export const command: CliCommand = {
  summary: "List the seats at the campaign's shared table, or give out and revoke their links",
  examples: Object.values(EXAMPLES).flat(),
  ignoresCampaign: true,
  define(command, cli, words) {
    command.helpCommand(false);
    const verb = (name: keyof typeof EXAMPLES, summary: string): Command =>
      withExamples(command.command(name), EXAMPLES[name]).description(summary).argument("<name>", "The seat's name");
    command
      .command("list", { isDefault: words.length === 0 })
      .description("List the seats")
      .action(() => list(cli));
    withUrl(withCasters(verb("invite", "Add a seat, and show its link")))
      .addOption(new Option("--role <role>", "What the seat may do").choices(roleSchema.options).default("player"))
      .action((name: string, { role, caster: casters = [], url }: Options) => {
        const invitation = inRoom(cli, (room) => room.seats.invite({ name, role, casters }));
        return showLink(cli, invitation, url);
      });
    withCasters(verb("assign", "Say whom a seat acts for, in place of those it had; without --caster, nobody")).action(
      (name: string, { caster: casters = [] }: Options) => {
        const seat = inRoom(cli, (room) => room.seats.assign(seatNamed(room, name).id, casters));
        const names = castersOf(readCampaign(cli), seat) || "nobody";
        cli.show({ seat }, (out) => out.line(bold(seat.name), ` acts for ${names}.`));
      },
    );
    withUrl(verb("replace", "Give a seat a new link, and end its old one")).action((name: string, { url }: Options) => {
      const invitation = inRoom(cli, (room) => room.seats.relink(seatNamed(room, name).id));
      return showLink(cli, invitation, url);
    });
    verb("revoke", "Remove a seat. Its casters stay in the party").action((name: string) => {
      const seat = inRoom(cli, (room) => {
        const seat = seatNamed(room, name);
        room.seats.revoke(seat.id);
        return seat;
      });
      cli.show({ seat }, (out) => out.line(bold(seat.name), " no longer has a seat."));
    });
  },
};

const withCasters = (command: Command) =>
  command.option("--caster <name>", "A caster whom a player acts for (repeatable)", repeated);

const withUrl = (command: Command) =>
  command.addOption(
    new Option("--url <address>", `The server's address; by default this machine's, on port ${DEFAULT_PORT}`)
      .argParser(origin)
      .env("SPELLWRIGHT_URL"),
  );

/** A running server notices the change as it does any other of the CLI's. */
function inRoom<Result>(cli: Cli, work: (room: Room) => Result): Result {
  try {
    return withCampaign(cli, (saved) => work(new Room(cli.engine, saved, serverLimits)));
  } catch (error) {
    throw error instanceof ApiError ? new BadInput(error.message) : error;
  }
}

/** Only a running server knows of devices. */
const seatsOf = (room: Room) => room.seats.roster().map(({ devices, ...seat }) => seat);

const seatNamed = (room: Room, name: string) => requireNamed(seatsOf(room), name, "seat");

const castersOf = (campaign: Campaign, { casters }: Seat) =>
  listed(casters.flatMap((id) => own(campaign.actors, id)?.name ?? []));

function list(cli: Cli): void {
  const seats = inRoom(cli, seatsOf);
  const campaign = readCampaign(cli);
  cli.show({ seats }, (out) => {
    if (seats.length === 0)
      out.line("Nobody has a seat yet. Begin with ", accent(`${PROGRAM} share invite GM --role gm`));
    out.table(
      seats.map((seat) => [bold(seat.name), seat.role, castersOf(campaign, seat)]),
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
    if (!url) out.line(dim(`It works while ${PROGRAM} serve lets phones in. For another address, add --url.`));
  });
  await printQrCode(cli, link);
}
