import { Library, RotateCw } from "lucide-react";
import { Component, type ReactNode, Suspense } from "react";
import { Link } from "wouter";
import { paths } from "../paths.ts";
import { UpdateNotice } from "../pwa.tsx";
import { lazily, NotFetched } from "../shell/lazy.ts";
import { NoSuchCampaign } from "../storage/database.ts";
import { Failure } from "../storage/use-task.tsx";
import { Page } from "../ui/page.tsx";

// It comes in the same file as a campaign's screen, so it is here by the time that one fails.
const ExportButton = lazily(async () => (await import("../storage/export-button.tsx")).ExportButton);

interface Props {
  /** The id of the campaign inside, if there is one. */
  readonly campaign?: string;
  /** It is around one screen, and the campaign's frame stays in view. */
  readonly framed?: boolean;
  readonly children: ReactNode;
}

interface State {
  readonly failed?: { readonly error: unknown };
}

/** Catches whatever stops a screen from showing, and keeps the export within reach. */
export class SafetyNet extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError = (error: unknown): State => ({ failed: { error } });

  /** One broken screen says nothing about the next. */
  readonly #tryAgain = () => this.state.failed && this.setState({ failed: undefined });

  override componentDidMount() {
    addEventListener("hashchange", this.#tryAgain);
  }

  override componentWillUnmount() {
    removeEventListener("hashchange", this.#tryAgain);
  }

  override render() {
    const { failed } = this.state;
    const { campaign, framed, children } = this.props;
    if (!failed) return children;
    const page = explanationOf(failed.error, campaign);
    return framed ? page : <main>{page}</main>;
  }
}

function explanationOf(error: unknown, campaign?: string) {
  if (error instanceof NoSuchCampaign) return <Missing />;
  return error instanceof NotFetched ? <Unfetched /> : <Broken error={error} campaign={campaign} />;
}

const Reload = () => (
  <button type="button" className="button" onClick={() => location.reload()}>
    <RotateCw /> Reload
  </button>
);

const Unfetched = () => (
  <Page title="This screen needs a reload">
    <p>The app has been updated, or the connection was lost. Everything that you have played is saved.</p>
    <div className="cluster">
      <Reload />
    </div>
  </Page>
);

const ToShelf = () => (
  <Link className="button" href={`~${paths.shelf}`}>
    <Library /> All campaigns
  </Link>
);

const Missing = () => (
  <Page title="No such campaign here">
    <p>A campaign stays in the browser that made it. To bring it here, export it there and import the file.</p>
    <div className="cluster">
      <ToShelf />
    </div>
  </Page>
);

const Broken = ({ error, campaign }: { error: unknown; campaign?: string }) => (
  <Page title={campaign ? "This will not open" : "Spellwright cannot go on"}>
    <Failure error={error} />
    <UpdateNotice />
    {campaign && <p>Nothing has been changed, and your other campaigns are not affected.</p>}
    <div className="cluster">
      {campaign && (
        <Suspense>
          <ExportButton campaign={campaign} className="button primary">
            Export the campaign
          </ExportButton>
        </Suspense>
      )}
      <Reload />
      <ToShelf />
    </div>
  </Page>
);
