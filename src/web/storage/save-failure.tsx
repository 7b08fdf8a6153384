import { Dialog } from "../ui/dialog.tsx";

export function SaveFailure({ error, onClose }: { error: unknown; campaign: string; onClose(): void }) {
  return (
    <Dialog title="That was not saved" onClose={onClose}>
      <p className="notice bad">{String(error)}</p>
    </Dialog>
  );
}
