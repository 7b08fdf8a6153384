import type { Readable } from "node:stream";
import type { Command } from "commander";
import type { Engine, TableState } from "../../engine/index.ts";
import { Output, type Stream } from "./output.ts";

export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Stream;
  readonly stderr: Stream;
}

/** The options that every command takes. */
export interface CommonOptions {
  readonly json?: boolean;
  readonly campaign?: string;
  /** From `--data` or SPELLWRIGHT_DATA. */
  readonly data?: string;
  /** Set for completion, which must not so much as upgrade the database. */
  readonly readOnly?: boolean;
}

/** One run of the program. */
export class Cli {
  readonly streams: Streams;
  readonly options: CommonOptions;
  readonly engine: Engine;
  /** The files that added systems to the engine, for a worker to load in its turn. */
  readonly plugins: readonly string[];
  /** The campaign's system files, whose systems the engine has. */
  systemFiles: TableState["systemFiles"];
  /** 1 when the rules refuse, a roll is missing or an expectation fails. Bad input is thrown instead. */
  status: 0 | 1 = 0;
  /** It has added to the campaign's log. */
  hasPlayed = false;

  constructor(streams: Streams, options: CommonOptions, engine: Engine, plugins: readonly string[]) {
    this.streams = streams;
    this.options = options;
    this.engine = engine;
    this.plugins = plugins;
  }

  /** Gives the answer, as `data` under `--json` and otherwise in words. */
  show(data: unknown, inWords: (out: Output) => void): void {
    const out = new Output(this.streams.stdout);
    if (this.options.json) out.json(data);
    else inWords(out);
  }
}

/** What a file in `commands/` exports as `command`. */
export interface CliCommand {
  /** One line, for the list of commands. */
  readonly summary: string;
  /** Without the program's name: `pass 5h`. */
  readonly examples: readonly string[] | ((engine: Engine) => readonly string[]);
  /** It only plays or shows the campaign, so it needs only that campaign's systems. Otherwise all are loaded. */
  readonly staysInCampaign?: boolean | ((words: readonly string[]) => boolean);
  /** It has no use for the current campaign's systems, so no database is opened for them. */
  readonly ignoresCampaign?: boolean;
  /** It changes no campaign, so a plugin may stand in for a system that the campaign carries. */
  readonly prefersPlugins?: boolean;
  /** Adds its arguments, options and action. `words` are those that follow its name, less the common options. */
  define(command: Command, cli: Cli, words: readonly string[]): void;
}
