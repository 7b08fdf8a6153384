import { isCollection, visit, Document as Yaml } from "yaml";
import { harmlessLines } from "../text/harmless.ts";

/** YAML to edit by hand, and safe to print. An item of a list keeps to one line unless it has parts of its own. */
export function yamlText(value: unknown): string {
  const yaml = new Yaml(value, { aliasDuplicateObjects: false });
  visit(yaml, {
    Map(key, fields) {
      if (typeof key === "number" && !fields.items.some(({ value }) => isCollection(value))) fields.flow = true;
    },
    Scalar(_, scalar) {
      // Only between double quotes does YAML read an escape back as the character.
      if (/[^\p{L}\p{N} +.-]/u.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return harmlessLines(yaml.toString({ lineWidth: 0, doubleQuotedAsJSON: true }));
}
