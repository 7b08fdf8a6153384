/** Sends to the stand-in in `DISCORD_STAND_IN` whatever this process would fetch from Discord, and with none refuses it. */
const { fetch } = globalThis;

const DISCORD = /^https?:\/\/(?:[\w-]+\.)*discord(?:app)?\.com(?=\/)/i;

globalThis.fetch = (input, init) => {
  const address = input instanceof Request ? input.url : String(input);
  if (!DISCORD.test(address)) return fetch(input, init);
  const standIn = process.env.DISCORD_STAND_IN;
  return standIn ? fetch(address.replace(DISCORD, standIn), init) : Promise.reject(new Error("no test calls Discord"));
};
