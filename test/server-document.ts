import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";
import { openApi } from "../src/apps/server/api/openapi.ts";
import { routes } from "../src/apps/server/api/router.ts";
import { engine } from "./engine.ts";

export const document = JSON.parse(JSON.stringify(openApi(routes, engine.systems)));

// Compiling takes far longer than the few checks that follow, so it is done the quick way.
const ajv = new Ajv2020({ strict: false, inlineRefs: false, code: { optimize: false } }).addSchema(document, "api");
const operations = Object.values(document.paths).flatMap(Object.values);

export const operation = (name) => operations.find(({ operationId }) => operationId === name);

/** What the document's schema for a body or an answer finds wrong with a value. */
export function faults({ content }, value) {
  const validate = ajv.getSchema(`api${content["application/json"].schema.$ref}`);
  return validate(value) ? [] : validate.errors;
}

/** Fails unless the document says that this route may answer so. */
export function expectDocumented(name, { status, body }) {
  const { responses } = operation(name);
  const response = responses[status] ?? responses.default;
  if (response.content) expect(faults(response, body), `${name} ${status}`).toEqual([]);
  else expect(body).toBeUndefined();
}
