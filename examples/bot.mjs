// A bot that casts a spell, or says when it can be cast. It needs a join link, and nothing but fetch.
//   node bot.mjs "http://localhost:7733/#/join/TOKEN" Bertoz Cure
const [link, caster, spell] = process.argv.slice(2);
if (!spell) throw new Error("usage: node bot.mjs LINK CASTER SPELL");
const [server, token] = link.split("/#/join/");

async function call(path, body, headers = {}) {
  const response = await fetch(`${server}/api${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  const fault = answer.error ?? answer.problem;
  if (fault) throw new Error(fault.message);
  return answer;
}

const { campaign } = await call("/me");
const table = `/campaigns/${campaign.id}`;
const cast = { do: "cast", caster, spell };

const odds = await call(`${table}/odds`, cast);
for (const { outcome, chance } of odds.chances ?? []) console.log(`Odds of ${outcome}: ${chance}`);

// If the answer is lost, sending the same key again is safe. A chat bot would use the message's id.
const answer = await call(`${table}/commands`, cast, { "Idempotency-Key": crypto.randomUUID() });

if (answer.status === "accepted") {
  for (const { text } of answer.entry.events) console.log(text);
} else if (answer.status === "refused") {
  for (const { message } of answer.reasons) console.log(`Refused: ${message}`);
  const { clock } = (await call(`${table}/when`, cast)).answer;
  if (clock) console.log(`It can be cast at ${clock}.`);
} else {
  console.log(`It waits for the GM: ${answer.why}`);
}
