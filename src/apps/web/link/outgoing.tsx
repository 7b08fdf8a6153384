import { Ban, Check, Hand, Hourglass, RotateCw, TriangleAlert, X } from "lucide-react";
import "./link.css";
import type { Entry } from "../../../engine/index.ts";
import { type Answer, entryId, type Outgoing } from "../../../session/index.ts";
import { problemText, refusalText } from "../../../text/index.ts";
import { useCampaign } from "../play/context.ts";
import { ResultCard } from "../play/result.tsx";
import { useUpdate } from "../pwa.tsx";
import { hasEnded } from "../storage/database.ts";
import { useTask } from "../storage/use-task.tsx";
import { AskedRollItem } from "./asked-rolls.tsx";
import { useCommandWords } from "./command-words.ts";
import { LateCommand, SaveForTheGm } from "./late.tsx";
import { dismiss } from "./saved-replica.ts";
import { serverOf } from "./server.ts";

const CAME_BACK = { label: "Came back", tone: "bad", Icon: Ban };

const FATES = {
  pending: { label: "Pending", tone: "caution", Icon: Hourglass },
  requested: { label: "Asked", tone: "caution", Icon: Hand },
  accepted: { label: "Granted", tone: "good", Icon: Check },
  declined: { ...CAME_BACK, label: "Declined" },
  refused: CAME_BACK,
  invalid: CAME_BACK,
  "needs-roll": CAME_BACK,
  late: CAME_BACK,
};

function reasonIn(answer: Answer, clock: number): string | undefined {
  switch (answer.status) {
    case "accepted":
      return undefined;
    case "refused":
      return answer.reasons.map((reason) => refusalText(reason, clock)).join(" ");
    case "invalid":
      return problemText(answer.problem);
    case "needs-roll":
      return `The table has moved on, and it now needs another roll: ${answer.next.label}.`;
    default:
      return answer.why;
  }
}

/** Sent again, it leads to the keypad or to the way past its refusal. */
const canGoOn = (answer?: Answer) =>
  answer?.status === "needs-roll" || (answer?.status === "refused" && !answer.reasons.some(({ firm }) => firm));

/** A command that is not in the server's log, and what can be done about it. */
export function OutgoingItem({ outgoing }: { outgoing: Outgoing }) {
  const { submission, answer } = outgoing;
  const { row, campaign, shared, send } = useCampaign();
  const { words } = useCommandWords(submission.command);
  const { run, failure } = useTask();
  const { label, tone, Icon } = FATES[answer?.status ?? "pending"];
  const forget = () => dismiss(row.id, submission.key);

  async function withdraw() {
    if (!shared) return;
    await serverOf(shared).declineRequest(entryId(shared.seating.seat, submission.key));
    await forget();
  }

  async function tryAgain() {
    if (await send(submission.command, { thrown: submission.thrown })) await forget();
  }

  if (answer?.status === "late") {
    return (
      <LateCommand outgoing={outgoing} why={answer.why} isGms={shared?.seating.seat.role === "gm"} onDone={forget} />
    );
  }
  return (
    <li>
      <div className={`notice ${tone}`}>
        <Icon />
        <span>
          <b>{label}</b> · {words}
          {answer && <small>{reasonIn(answer, campaign.table.clock)}</small>}
        </span>
        {canGoOn(answer) && (
          <button
            type="button"
            className="icon-button"
            aria-label="Try again"
            title="Try again"
            onClick={() => run(tryAgain)}
          >
            <RotateCw />
          </button>
        )}
        {answer?.status === "requested" && (
          <button type="button" className="button quiet" onClick={() => run(withdraw)}>
            Withdraw
          </button>
        )}
        {answer && answer.status !== "requested" && (
          <button type="button" className="icon-button" aria-label="Dismiss" onClick={() => run(forget)}>
            <X />
          </button>
        )}
      </div>
      {failure}
    </li>
  );
}

const ENDED = "This table has ended for you: the GM has ended your link. A new link takes over whatever is pending.";

const OUTDATED = "This app and the server are different versions. Anything pending is kept until they match.";

export function LinkTrouble() {
  const { row, shared } = useCampaign();
  const update = useUpdate();
  const isEnded = hasEnded(row);
  if (!shared || (shared.trouble === undefined && !isEnded)) return null;
  const isOutdated = shared.status === "outdated";
  return (
    <div role="alert" className="notice bad late">
      <TriangleAlert />
      <span>{isEnded ? ENDED : isOutdated ? OUTDATED : shared.trouble}</span>
      <div className="cluster">
        {isEnded && <SaveForTheGm shared={shared} />}
        {isOutdated && (
          <button type="button" className="button" onClick={update ?? (() => location.reload())}>
            {update ? "Update" : "Reload"}
          </button>
        )}
      </div>
    </div>
  );
}

function NewsItem({ entry }: { entry: Entry }) {
  const { row } = useCampaign();
  return (
    <li>
      <ResultCard entry={entry} onDismiss={() => dismiss(row.id, entry.id)} />
    </li>
  );
}

/** What the sheets cannot show: trouble with the link, rolls that are asked for, news, and commands that wait or came back. */
export function Notices() {
  const { shared } = useCampaign();
  if (!shared) return null;
  const { outbox, foreseen, seating, news = [] } = shared;
  const { rolls = [], seat } = seating;
  const shownElsewhere = [...foreseen, ...(seat.role === "gm" ? seating.requests.map(({ id }) => id) : [])];
  const unseen = outbox.filter(({ submission }) => !shownElsewhere.includes(entryId(seat, submission.key)));
  return (
    <div className="link-notices">
      <LinkTrouble />
      <ul className="outbox" aria-label="Answers" aria-live="polite">
        {rolls.map((asked) => (
          <AskedRollItem key={`${asked.request} ${asked.count}`} {...{ asked, shared }} />
        ))}
        {unseen.map((outgoing) => (
          <OutgoingItem key={outgoing.submission.key} outgoing={outgoing} />
        ))}
        {news.toReversed().map((entry) => (
          <NewsItem key={entry.id} entry={entry} />
        ))}
      </ul>
    </div>
  );
}
