import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { findNamed, own, unknownName } from "../../../base/index.ts";
import { operations } from "../../../client/index.ts";
import { actorsOf, partyOf } from "../../../engine/index.ts";
import { glanceJson, writeCampaignFile } from "../../../formats/index.ts";
import { linesIn, withScratchFile } from "../../../store/index.ts";
import { problemText } from "../../../text/index.ts";
import { ApiError } from "../errors.ts";
import type { Question } from "../jobs.ts";
import { logRoute } from "./log.ts";
import { type Call, type Route, reply, route } from "./route.ts";

export const campaignRoutes: readonly Route[] = [
  {
    ...operations.listCampaigns,
    handle: ({ server }) => reply({ campaigns: server.store.list().map(({ current, ...campaign }) => campaign) }),
  },
  {
    ...operations.createCampaign,
    handle: create,
  },
  {
    ...operations.me,
    handle: ({ server, room, seat }) =>
      reply({ ...room.seats.seating(seat), addresses: server.addresses, last: room.last }),
  },
  {
    ...operations.getCampaign,
    handle({ server, room, seat }) {
      const campaign = room.view(seat);
      const everyone = server.options.engine.everyone(campaign);
      const isOfParty = ({ id }: { id: string }) => partyOf(campaign).some((caster) => caster.id === id);
      const [party, others] = [everyone.filter(isOfParty), everyone.filter((one) => !isOfParty(one))];
      return reply({ campaign, party: party.map(glanceJson), others: others.map(glanceJson) });
    },
  },
  logRoute,
  {
    ...operations.exportCampaign,
    handle({ server, room, seat }) {
      server.rates.spend(seat.id, server.options.limits.exportCost);
      const pieces = writeCampaignFile({ name: room.name, ...room.contents(seat) });
      return new Response(Readable.from(inTurns(pieces)), { headers: { "Content-Type": "application/json" } });
    },
  },
];

async function create({ server: { store, tables, options }, incoming }: Call): Promise<Response> {
  const { jobs, limits } = options;
  const id = await withScratchFile(store.file, async (file) => {
    // If the disk is full, the connection is still needed to say so.
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) await file.appendFile(chunk);
    const upload = await jobs.readUpload(file.fd);
    if ("problem" in upload) throw new ApiError("malformed", problemText(upload.problem));
    if (store.list().filter(({ shared }) => shared).length >= limits.campaigns) {
      throw new ApiError("full", `The server shares ${limits.campaigns} campaigns already.`);
    }
    return store.takeIn({ ...upload, log: linesIn(upload.log) });
  });
  const room = tables.room(id);
  const invitation = room.seats.invite({ name: "GM", role: "gm", casters: [] });
  return reply({ campaign: { id: room.id, name: room.name }, ...invitation }, 201);
}

/** Lets other tables play between one entry of a long log and the next. */
async function* inTurns(pieces: Iterable<string>): AsyncGenerator<Uint8Array> {
  for (const piece of pieces) yield await setImmediate(Buffer.from(piece));
}

/** A question is put to what the seat may see, so no answer can depend on a secret. */
async function ask({ server, room, seat }: Call, question: Question): Promise<Response> {
  const answer = await server.queued("ask", room.id, ({ ask }) => ask(room.view(seat), question));
  return reply(answer, answer.status === "refused" || answer.status === "invalid" ? 422 : 200);
}

export const adviceRoutes: readonly Route[] = [
  {
    ...operations.getSheet,
    handle(call) {
      const [campaign, name] = [call.room.view(call.seat), call.param("name")];
      const party = actorsOf(campaign);
      const caster = own(campaign.actors, name) ?? findNamed(party, name);
      if (caster) return ask(call, { about: "sheet", caster: caster.id });
      const names = party.map((each) => each.name);
      throw new ApiError("not-found", unknownName("caster", name, names));
    },
  },
  route({
    ...operations.odds,
    handle: (call, command) => ask(call, { about: "odds", command }),
  }),
  route({
    ...operations.when,
    handle: (call, command) =>
      ask(call, Object.keys(command).length > 1 ? { about: "when", command } : { about: "strength" }),
  }),
  route({
    ...operations.order,
    handle: (call, wanted) => ask(call, { about: "order", ...wanted }),
  }),
  route({
    ...operations.choices,
    async handle({ server, room, seat }, question) {
      const choices = await server.queued("choices", room.id, (jobs) => jobs.choices(room.view(seat), seat, question));
      return reply({ choices });
    },
  }),
];
