import { STATUS_CODES } from "node:http";
import * as z from "zod";
import manifest from "../../../../package.json" with { type: "json" };
import { describe, field } from "../../../base/index.ts";
import { schemas } from "../../../client/index.ts";
import type { System } from "../../../engine/index.ts";
import { actionList, commonFields, planFields } from "../../../engine/index.ts";
import type { Route } from "./route.ts";

const uri = (name: string) => `#/components/schemas/${name}`;
const json = (schema: object) => ({ "application/json": { schema } });

/** A schema for each action, with its own fields, under a name such as `wwn.cast`. */
function actionSchemas(systems: readonly System[]): [string, z.ZodType][] {
  const actions = actionList(systems).map(
    ({ name, needsCaster, system = needsCaster ? "caster" : "table", summary, fields }): [string, z.ZodType] => {
      const own = { do: z.literal(name), ...(needsCaster && { caster: field.name }), ...fields };
      return [`${system}.${name}`, commonFields.extend(own).describe(summary)];
    },
  );
  const reversal = commonFields.extend({ do: z.enum(["undo", "redo"]) }).describe("Take a command back, or restore it");
  const plan = commonFields.extend({ do: z.literal("plan"), ...planFields.shape }).describe("Several commands as one");
  return [...actions, ["table.undo", reversal], ["table.plan", plan]];
}

/** The OpenAPI 3.1 document of some routes. */
export function openApi(routes: readonly Route[], systems: readonly System[]) {
  const registry = z.registry<{ id: string }>();
  const actions = actionSchemas(systems);
  const action = z.union(actions.map(([, schema]) => schema));
  for (const [id, schema] of [...Object.entries(schemas), ...actions]) registry.add(schema, { id });

  const refer = (schema: z.ZodType, name: string) => {
    if (!registry.has(schema)) registry.add(schema, { id: name });
    return json({ $ref: uri(registry.get(schema)?.id ?? name) });
  };

  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const { name, method, path, summary, who, replies } = route;
    const body = route.body === schemas.Command ? action : (route.body ?? route.upload);
    const responses = Object.entries(replies).map(([status, schema]) => [
      status,
      { description: STATUS_CODES[status], ...(schema && { content: refer(schema, `${name}${status}`) }) },
    ]);
    paths[path] = {
      ...paths[path],
      [method.toLowerCase()]: {
        operationId: name,
        summary,
        description: `For: ${[who].flat().join(", ")}.`,
        security: who === "anyone" ? [] : [{ bearer: [] }],
        parameters: parametersOf(route),
        ...(body && { requestBody: { required: !body.safeParse({}).success, content: refer(body, `${name}Body`) } }),
        responses: {
          ...Object.fromEntries(responses),
          default: { description: "The call came to nothing", content: refer(schemas.Error, "Error") },
        },
      },
    };
  }

  const converted = z.toJSONSchema(registry, { uri, io: "input", unrepresentable: "any" }).schemas;
  // An `$id` may not be a fragment, and the references need none.
  const named = Object.entries(converted).map(([name, { $id, $schema, ...schema }]) => [name, schema]);
  const Command = { type: "object", required: ["do"], properties: { do: { type: "string" } } };
  return {
    openapi: "3.1.0",
    info: { title: "Spellwright", version: manifest.version, description: manifest.description },
    paths,
    components: {
      schemas: { ...Object.fromEntries(named), Command },
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer", description: "A seat's token, or the server's key" },
      },
    },
  };
}

function parametersOf({ path, query, headers }: Route) {
  const fields = (where: string, shape: Readonly<Record<string, z.ZodType>> = {}) =>
    Object.entries(shape).map(([name, field]) => {
      const { $schema, ...schema } = z.toJSONSchema(field, { io: "input" });
      return { name, in: where, required: describe(field).required, schema };
    });
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, name === "id" ? z.int() : z.string()]);
  return [
    ...fields("path", Object.fromEntries(inPath)),
    ...fields("query", query?.shape),
    ...fields("header", headers?.shape),
  ];
}
