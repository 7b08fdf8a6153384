import { BookOpen, Library, Menu, ScrollText, Undo2, Users } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { Link, useLocation } from "wouter";
import { formatClock } from "../../engine/index.ts";
import { paths, within } from "../paths.ts";
import { useTable } from "../table/context.ts";
import { Result } from "../table/result.tsx";

const TABS = [
  { href: within.party, label: "Party", Icon: Users },
  { href: within.log(), label: "Log", Icon: ScrollText },
  { href: within.rules(), label: "Rules", Icon: BookOpen },
  { href: within.more, label: "More", Icon: Menu },
];

/** What surrounds every screen of a campaign. The clock and Undo stay under the thumb. */
export function Frame({ children }: { children: ReactNode }) {
  const { row, campaign, party, send, compose } = useTable();
  const [location] = useLocation();
  const current = (href: string) =>
    href === location || (href !== "/" && location.startsWith(href)) ? "page" : undefined;
  return (
    <div className="frame">
      <header className="masthead">
        <Link className="icon-button" href={`~${paths.shelf}`} aria-label="All campaigns">
          <Library />
        </Link>
        <span className="campaign-name">{row.name}</span>
        <nav className="roster" aria-label="Casters">
          {party.map(({ id, name, system }) => (
            <Link key={id} href={within.caster(id)} data-system={system} aria-current={current(within.caster(id))}>
              {name}
            </Link>
          ))}
        </nav>
      </header>
      <main>
        <Suspense>{children}</Suspense>
      </main>
      <footer className="dock">
        <Result />
        <div className="dock-bar">
          <button type="button" className="clock" onClick={() => compose({ do: "pass" })}>
            {formatClock(campaign.table.clock)}
          </button>
          <button type="button" className="button" onClick={() => send({ do: "undo" })}>
            <Undo2 /> Undo
          </button>
        </div>
        <nav className="tabs" aria-label="Campaign">
          {TABS.map(({ href, label, Icon }) => (
            <Link key={href} href={href} aria-current={current(href)}>
              <Icon /> {label}
            </Link>
          ))}
        </nav>
      </footer>
    </div>
  );
}
