/**
 * What each shell needs. A script hands the line over in the environment and takes lines back, so no shell ever
 * evaluates a name. Exit status 1 asks for the shell's own completion of files.
 */
import { PROGRAM } from "../help.ts";
import { type Quote, type Quoting, splitLine } from "./line.ts";

export interface Suggestion {
  readonly value: string;
  readonly note?: string;
}

interface Shell {
  readonly script: string;
  readonly quoting: Quoting;
  /** @param word is the end of the line that bash will replace, which may be only part of a word. */
  write(suggestion: Suggestion, line: string, word: string): string;
}

const POSIX: Quoting = { none: /^\\.?/s, '"': /^\\["$`\\]/ };

const tabbed = ({ value, note }: Suggestion) => (note ? `${value}\t${note}` : value);

/** Text as bash reads it back, inside the quote that is open. */
function forBash(text: string, quote: Quote | undefined): string {
  if (!quote) return text.replace(/[^\p{L}\p{M}\p{N}_.,/=+@%-]/gu, "\\$&");
  const inside =
    quote === "'" ? text.replaceAll("'", "'\\''") : text.replace(/["$`\\]/g, "\\$&").replaceAll("!", '"\\!"');
  // Bash closes the quote itself, unless the text ends with that sign.
  return inside.endsWith(quote) ? inside + quote : inside;
}

export const shells = {
  bash: {
    quoting: POSIX,
    write({ value }, line, word) {
      const { current, quote } = splitLine(line.slice(0, line.length - word.length), POSIX);
      return forBash(value.slice(current.length), quote);
    },
    script: `_${PROGRAM}() {
  local found one
  COMPREPLY=()
  found=$(SPELLWRIGHT_LINE=\${COMP_LINE:0:COMP_POINT} SPELLWRIGHT_WORD=$2 ${PROGRAM} completion bash 2>/dev/null) ||
    compopt -o default 2>/dev/null
  while IFS= read -r one; do [[ -n $one ]] && COMPREPLY+=("$one"); done <<<"$found"
  return 0
}
complete -F _${PROGRAM} ${PROGRAM}`,
  },
  zsh: {
    quoting: POSIX,
    write: ({ value, note }) => [value.replace(/[\\:]/g, "\\$&"), ...(note ? [note] : [])].join(":"),
    script: `_${PROGRAM}() {
  local found
  found=$(SPELLWRIGHT_LINE="\${(j: :)words[1,CURRENT-1]} $QIPREFIX$PREFIX" ${PROGRAM} completion zsh 2>/dev/null) || {
    _files
    return
  }
  local -a choices=(\${(f)found})
  _describe -V choice choices -M 'm:{[:lower:][:upper:]}={[:upper:][:lower:]}'
}
compdef _${PROGRAM} ${PROGRAM}`,
  },
  fish: {
    quoting: { none: /^\\.?/s, '"': /^\\["$\\]/, "'": /^\\['\\]/ },
    write: tabbed,
    script: `function __${PROGRAM}
  set -lx SPELLWRIGHT_LINE (commandline --current-process --cut-at-cursor | string collect)
  ${PROGRAM} completion fish 2>/dev/null
  or __fish_complete_path (commandline --current-token)
end
complete --command ${PROGRAM} --no-files --keep-order --arguments '(__${PROGRAM})'`,
  },
  powershell: {
    quoting: { none: /^`.?/s, '"': /^`.|""/s, "'": /''/ },
    write: tabbed,
    script: `Register-ArgumentCompleter -Native -CommandName ${PROGRAM} -ScriptBlock {
  param($word, $command, $cursor)
  $length = $cursor - $command.Extent.StartOffset
  $encoding = [Console]::OutputEncoding
  try {
    [Console]::OutputEncoding = [Text.UTF8Encoding]::new()
    $env:SPELLWRIGHT_LINE = $command.Extent.Text.PadRight($length).Substring(0, $length)
    $found = ${PROGRAM} completion powershell 2>$null
  } finally {
    $env:SPELLWRIGHT_LINE = $null
    [Console]::OutputEncoding = $encoding
  }
  foreach ($one in $found) {
    $value, $note = $one -split "\`t"
    $text = [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($value)
    if ($value -notmatch '^[\\p{L}-][\\w=-]*$') { $text = "'$text'" }
    [Management.Automation.CompletionResult]::new($text, $value, 'ParameterValue', "$note ")
  }
}`,
  },
} satisfies Readonly<Record<string, Shell>>;
