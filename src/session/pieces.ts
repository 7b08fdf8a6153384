/**
 * A long message, deflated and cut into binary pieces. A browser shows nothing of a message until it is whole, so
 * only pieces tell a slow link from a dead one. A piece's first byte is 1 if it is the last, and otherwise 0.
 */
import { inflateSync, strFromU8 } from "fflate";

/** Characters in the longest message that is sent as it is. */
export const SHORT = 2 ** 15;

const PIECE = 2 ** 14;

/** The last piece is padded to a multiple of this, so that its size says little of what was compressed. */
const BLOCK = 2 ** 12;

export function inPieces(deflated: Uint8Array): Uint8Array[] {
  return Array.from({ length: Math.ceil(deflated.length / PIECE) }, (_, index) => {
    const bytes = deflated.subarray(index * PIECE, (index + 1) * PIECE);
    const piece = new Uint8Array(1 + Math.ceil(bytes.length / BLOCK) * BLOCK);
    piece[0] = Number((index + 1) * PIECE >= deflated.length);
    piece.set(bytes, 1);
    return piece;
  });
}

/** Gives a function that takes each text or piece of one connection, and returns the text that it completes, if any. */
export function joiningPieces(): (received: string | Uint8Array) => string | undefined {
  const pieces: Uint8Array[] = [];
  return (received) => {
    if (typeof received === "string") return received;
    pieces.push(received.subarray(1));
    if (received[0] === 0) return undefined;
    const deflated = new Uint8Array(pieces.length * PIECE);
    for (const [index, piece] of pieces.splice(0).entries()) deflated.set(piece, index * PIECE);
    return strFromU8(inflateSync(deflated));
  };
}
