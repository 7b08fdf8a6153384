import { WifiOff } from "lucide-react";
import { Suspense, useState } from "react";
import { Group, Labelled, Segments } from "../form/frame.tsx";
import { serverAs } from "../link/server.ts";
import { lazily } from "../shell/lazy.ts";
import { useTask } from "../storage/use-task.tsx";
import { Caution } from "../ui/caution.tsx";
import type { Hosting } from "./server.ts";

const QrCode = lazily(async () => (await import("./qr-code.tsx")).QrCode);

interface SwitchProps {
  readonly hosting: Hosting;
  onSwitched(): void;
}

export function PhonesSwitch({ hosting: { key, phones, addresses }, onSwitched }: SwitchProps) {
  const { run, failure } = useTask();
  const hint = phones
    ? "Devices on this computer’s network can connect, until you switch this off or stop the server."
    : "Only this computer can connect. Switch it on for a network that you trust.";
  return (
    <>
      <Labelled label="Let phones in" hint={hint} className="field switch">
        {(wiring) => (
          <input
            {...wiring}
            type="checkbox"
            checked={phones}
            onChange={() => run(() => serverAs(key).letPhonesIn({ phones: !phones }).finally(onSwitched))}
          />
        )}
      </Labelled>
      {failure}
      {phones && addresses.length === 0 && (
        <Caution icon={WifiOff}>This computer is on no network. Connect it to the same Wi-Fi as the phones.</Caution>
      )}
    </>
  );
}

/** For a device that cannot work the switch. */
export const ShutOut = () => (
  <Caution icon={WifiOff}>
    The server listens to its own computer alone, so phones cannot reach it. Let them in on the GM’s page there. The
    seats will still be here.
  </Caution>
);

export const Scannable = (props: { text: string; label: string }) => (
  <Suspense fallback={<div className="qr-code" />}>
    <QrCode {...props} />
  </Suspense>
);

/** One of the server's origins, by default the first, and the control to choose another if there are several. */
export function useOrigin(origins: readonly string[] = []) {
  const [chosen, choose] = useState<string>();
  const origin = origins.find((each) => each === chosen) ?? origins[0];
  const choice = origins.length > 1 && (
    <Group label="The server’s address" hint="If a phone cannot open the link, try another.">
      <Segments
        options={origins.map((value) => ({ value, label: new URL(value).host }))}
        value={origin}
        onChange={choose}
      />
    </Group>
  );
  return { origin, choice };
}
