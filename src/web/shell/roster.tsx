import { useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";
import { within } from "../paths.ts";
import { Meters } from "../sheet/meters.tsx";
import { useTable } from "../table/context.ts";
import { useHasPartyPane } from "./panes.ts";

/** A link to each sheet. Where there is room, each shows the caster's chief meter. */
export function Roster() {
  const { party } = useTable();
  const [location] = useLocation();
  const hasRoom = useHasPartyPane();
  const open = party.find(({ id }) => `${location}/`.startsWith(`${within.caster(id)}/`))?.id;
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    if (open) nav.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [open]);
  return (
    <nav ref={nav} className="roster" aria-label="Casters">
      {party.map(({ id, name, system, condition, meters }) => (
        <div key={id} data-system={system}>
          <Link href={within.caster(id)} aria-current={id === open ? "page" : undefined}>
            {name}
          </Link>
          {hasRoom && condition !== "awake" && <span className="tag">{condition}</span>}
          {hasRoom && <Meters compact meters={meters.slice(0, 1)} />}
        </div>
      ))}
    </nav>
  );
}
