/** Discord's errors: the HTTP status, the code and the message. */
const ERRORS = {
  unauthorized: [401, 0, "401: Unauthorized"],
  noRoute: [404, 0, "404: Not Found"],
  userAgent: [403, 40333, "internal network error"],
  unknownApplication: [404, 10002, "Unknown Application"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownUser: [404, 10013, "Unknown User"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  acknowledged: [400, 40060, "Interaction has already been acknowledged."],
  notAuthor: [403, 50005, "Cannot edit a message authored by another user"],
  empty: [400, 50006, "Cannot send an empty message"],
  closedDms: [403, 50007, "Cannot send messages to this user"],
  forbidden: [403, 50013, "Missing Permissions"],
  webhookToken: [401, 50027, "Invalid Webhook Token"],
  form: [400, 50035, "Invalid Form Body"],
  json: [400, 50109, "The request body contains invalid JSON."],
};

export class Refusal extends Error {
  /** `isBlameless` marks what a correct caller can meet, such as closed DMs. Any other refusal is a violation. */
  constructor(kind, { detail = "", isBlameless = false } = {}) {
    const [status, code, message] = ERRORS[kind];
    super(`${code} ${message} ${detail}`.trim());
    Object.assign(this, { status, isBlameless, body: { code, message } });
  }
}

export function refuse(kind, options?): never {
  throw new Refusal(kind, options);
}
