import { useId, useState } from "react";
import { limits } from "../../engine/limits.ts";
import { useTask } from "../storage/use-task.tsx";
import { Dialog } from "../ui/dialog.tsx";

interface Props {
  readonly title: string;
  readonly verb: string;
  readonly initial: string;
  onName(name: string): Promise<unknown>;
  onClose(): void;
}

export function NameDialog({ title, verb, initial, onName, onClose }: Props) {
  const [name, setName] = useState(initial);
  const { run, failure } = useTask();
  const id = useId();
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => onName(name.trim()).then(onClose));
        }}
      >
        <div className="field">
          <label htmlFor={id}>Campaign name</label>
          <input
            id={id}
            required
            pattern=".*\S.*"
            maxLength={limits.name}
            autoComplete="off"
            data-autofocus=""
            value={name}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setName(target.value)}
          />
        </div>
        {failure}
        <button type="submit" className="button primary wide">
          {verb}
        </button>
      </form>
    </Dialog>
  );
}
