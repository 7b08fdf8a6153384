import { text } from "node:stream/consumers";
import { BadInput, either, own } from "../../../base/index.ts";
import { missedText, type Poster, readAddress, type WebhookStatus } from "../../../webhook/index.ts";
import type { Cli, CliCommand } from "../cli.ts";
import { PROGRAM } from "../help.ts";
import { accent, bold, type Output } from "../output.ts";
import { withPoster } from "../posting.ts";

const VERBS: Readonly<Record<string, (poster: Poster, cli: Cli) => Promise<void>>> = {
  set: async (poster, cli) => poster.set(await pasted(cli)),
  test: (poster) => poster.test(),
  pause: (poster) => poster.pause(true),
  resume: (poster) => poster.pause(false),
  remove: (poster) => poster.remove(),
};

const CHOICE = either(Object.keys(VERBS));

export const command: CliCommand = {
  summary: "Post the campaign's public results to a Discord channel, or show whether they are",
  examples: ["webhook", "webhook pause", "webhook remove"],
  staysInCampaign: true,
  define(command, cli) {
    command
      .argument("[verb...]", `${CHOICE}. set asks for the address, or reads it from standard input`)
      .action(async ([verb, ...more]: string[]) => {
        const work = verb === undefined ? undefined : own(VERBS, verb.toLowerCase());
        // What was typed may be the address, so it is not quoted.
        if (more.length > 0 || (verb && !work)) {
          throw new BadInput(
            `expected only ${CHOICE}; set asks for the address, to keep it out of the shell's history`,
          );
        }
        const webhook = await withPoster(cli, async (poster) => {
          await work?.(poster, cli);
          return poster.status();
        });
        cli.show({ webhook: webhook ?? null }, (out) => print(out, webhook));
      });
  },
};

async function pasted({ streams }: Cli): Promise<string> {
  if (!streams.stdin.isTTY) return text(streams.stdin);
  const { askSecret } = await import("../ask.ts");
  const address = await askSecret("Paste the webhook's address", streams, readAddress);
  if (address === undefined) throw new BadInput("no address was given, so nothing has changed");
  return address;
}

function print(out: Output, webhook: WebhookStatus | undefined): void {
  if (!webhook) out.line("No results are posted. Begin with ", accent(`${PROGRAM} webhook set`));
  else out.line(bold(webhook.name ?? "A webhook"), `: ${webhook.text}`);
  if (webhook?.missed) out.line(missedText(webhook.missed));
}
