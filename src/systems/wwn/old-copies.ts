/** Format 1 copied the SRD's spells onto sheets with no id, in short fields and with a description in shorthand. */
import type { Entity } from "../../kit/index.ts";
import fingerprints from "./srd/format-1-spells.json" with { type: "json" };

/** By the fingerprint of its description: each spell's name, and the fingerprint of its `FIELDS`. */
const SHIPPED = new Map(Object.entries(fingerprints));

const FIELDS = "level tradition action damage laterDamage save onSave range duration lasts subtle".split(" ");

const fingerprint = (text: string): string =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 4_294_967_291, 0).toString(36);

interface Copy extends Entity {
  readonly description?: string;
  readonly from?: string;
}

/**
 * A copy that nobody changed, but for its name, becomes today's spell. A changed one keeps its changes, and under the
 * SRD's name takes today's description in place of the shorthand.
 */
export function renewed<Spell extends Copy>(spell: Spell, srd: () => readonly Spell[]): Spell {
  const [name, fields] = SHIPPED.get(fingerprint(spell.description ?? "")) ?? [];
  // Reading the SRD's spells is slow, and hardly any sheet needs it.
  const today = name === undefined ? undefined : srd().find((one) => one.name === name);
  if (!today) return spell;
  const written = new Map(Object.entries(spell));
  const isUnchanged =
    !written.get("effects") &&
    !written.get("forms") &&
    fields === fingerprint(FIELDS.map((key) => written.get(key)).join("|"));
  if (isUnchanged)
    return { ...today, id: spell.id ?? today.id, name: spell.name, ...(spell.from && { from: spell.from }) };
  return spell.name === name ? { ...spell, description: today.description } : spell;
}
