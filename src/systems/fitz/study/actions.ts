import { approve, invent, learn, seek, veto } from "./acquiring.ts";
import { findBook, handOverBook, loseBook, memorize } from "./books.ts";
import { improve } from "./improve.ts";
import { award } from "./points.ts";

export const studyActions = {
  award,
  improve,
  seek,
  approve,
  veto,
  invent,
  learn,
  "find-book": findBook,
  "hand-over-book": handOverBook,
  "lose-book": loseBook,
  memorize,
};
