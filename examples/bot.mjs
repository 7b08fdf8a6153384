// A bot that casts a spell, or says when it can be cast. It needs a join link.
//   node bot.mjs "http://localhost:7733/#/join/TOKEN" Bertoz Cure
import { createClient } from "spellwright/client";

const [link, caster, spell] = process.argv.slice(2);
if (!link || !caster || !spell) throw new Error("usage: node bot.mjs LINK CASTER SPELL");

const table = createClient({ link });
const cast = { do: "cast", caster, spell };

const odds = await table.odds(cast);
if (odds.status === "accepted") {
  for (const { outcome, chance } of odds.chances) console.log(`Odds of ${outcome}: ${chance}`);
}

// A command counts once for each key. A chat bot would give the id of the message that asked for it.
const answer = await table.sendCommand(cast, { key: crypto.randomUUID() });

if (answer.status === "accepted") {
  for (const { text } of answer.entry?.events ?? []) console.log(text);
} else if (answer.status === "refused") {
  for (const { message } of answer.reasons) console.log(`Refused: ${message}`);
  const when = await table.when(cast);
  if (when.status === "accepted" && when.answer.clock) console.log(`It can be cast at ${when.answer.clock}.`);
} else if (answer.status === "requested") {
  console.log(`It waits for the GM: ${answer.why}`);
} else if (answer.status === "invalid") {
  throw new Error(answer.problem.message);
}
