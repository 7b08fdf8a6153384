import { RefreshCw, UserX } from "lucide-react";
import { useState } from "react";
import type { Client } from "../../../client/index.ts";
import { type Role, roleSchema, type Seat } from "../../../session/index.ts";
import { Group, NameField, Segments } from "../form/frame.tsx";
import { useCampaign } from "../play/context.ts";
import { useTask } from "../storage/use-task.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ROLES } from "./link-dialog.tsx";
import type { Invitation } from "./server.ts";

interface Props {
  readonly server: Client;
  onLink(invitation: Invitation): void;
  onClose(): void;
}

export function InviteDialog({ initial, server, onLink, onClose }: Props & { initial: Pick<Seat, "name" | "role"> }) {
  const [name, setName] = useState(initial.name);
  const [role, setRole] = useState<Role>(initial.role);
  const [casters, setCasters] = useState<string[]>([]);
  const { run, failure } = useTask();
  const invite = () => server.invite({ name: name.trim(), role, casters: role === "player" ? casters : [] });
  return (
    <Dialog title="A new seat" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => invite().then(onLink));
        }}
      >
        <NameField label="Name" value={name} onChange={setName} />
        <Group label="Role" hint={ROLES[role].hint}>
          <Segments
            options={roleSchema.options.map((value) => ({ value, label: ROLES[value].label }))}
            value={role}
            onChange={setRole}
          />
        </Group>
        {role === "player" && <CasterChoice value={casters} onChange={setCasters} />}
        {failure}
        <button type="submit" className="button primary wide">
          Make the link
        </button>
      </form>
    </Dialog>
  );
}

export function SeatDialog({ seat, server, onLink, onClose }: Props & { seat: Seat }) {
  const { everyone } = useCampaign();
  const [casters, setCasters] = useState(seat.casters.filter((caster) => everyone.some(({ id }) => id === caster)));
  const { run, failure } = useTask();
  return (
    <Dialog title={seat.name} eyebrow={ROLES[seat.role].label} onClose={onClose}>
      {failure}
      {seat.role === "player" && (
        <>
          <CasterChoice value={casters} onChange={setCasters} />
          <button
            type="button"
            className="button primary"
            onClick={() => run(() => server.assignCasters(seat.id, { casters }).then(onClose))}
          >
            Save the casters
          </button>
        </>
      )}
      <h3 className="rubric">The link</h3>
      <p className="facts">Either ends the old link at once, on every device. Casters and the log stay as they are.</p>
      <div className="cluster">
        <button type="button" className="button" onClick={() => run(() => server.replaceLink(seat.id).then(onLink))}>
          <RefreshCw /> Replace the link
        </button>
        <button type="button" className="button" onClick={() => run(() => server.revokeSeat(seat.id).then(onClose))}>
          <UserX /> Revoke the seat
        </button>
      </div>
    </Dialog>
  );
}

function CasterChoice({ value, onChange }: { value: readonly string[]; onChange(value: string[]): void }) {
  const { campaign, party, everyone } = useCampaign();
  // A seat may have been given a creature from Discord or the command line.
  const [given] = useState(value);
  const offered = everyone.filter(({ id }) => given.includes(id) || party.some((caster) => caster.id === id));
  return (
    <Group label="Casters">
      <div className="cluster">
        {offered.map(({ id, name, system }) => (
          <label key={id} className="chip" data-system={system}>
            <input
              type="checkbox"
              checked={value.includes(id)}
              onChange={({ target }) => onChange(target.checked ? [...value, id] : value.filter((own) => own !== id))}
            />
            {name} {campaign.actors[id]?.hidden && <span className="tag">Hidden</span>}
          </label>
        ))}
      </div>
    </Group>
  );
}
