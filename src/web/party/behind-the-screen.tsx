import { BookOpen, QrCode, Scale, Users } from "lucide-react";
import { Link } from "wouter";
import { systemById } from "../engine.ts";
import { within } from "../paths.ts";
import { useTable } from "../table/context.ts";

/** What the GM prepares with. */
export function BehindTheScreen() {
  const { shared, systemsInPlay } = useTable();
  const counting = systemsInPlay.filter((id) => systemById(id)?.calculators?.census);
  return (
    <nav className="behind-the-screen" aria-label="For the GM">
      <Link className="button quiet" href={within.houseRules()}>
        <Scale /> House rules
      </Link>
      <Link className="button quiet" href={within.spells()}>
        <BookOpen /> Spells
      </Link>
      <Link className="button quiet" href={within.share}>
        <QrCode /> {shared ? "Seats" : "Share"}
      </Link>
      {counting.map((id) => (
        <Link key={id} className="button quiet" href={within.tool(id, "census")}>
          <Users /> Census
        </Link>
      ))}
    </nav>
  );
}
