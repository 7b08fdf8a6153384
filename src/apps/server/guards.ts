import { createHash, timingSafeEqual } from "node:crypto";
import { isIP, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { ApiError } from "./errors.ts";

const digest = (text: string) => createHash("sha256").update(text).digest();

/** Takes the same time however much of a guess is right. */
export const isKey = (given: string, key: string): boolean => timingSafeEqual(digest(given), digest(key));

/** What the server answers to, besides `localhost` and bare addresses. */
export interface Names {
  readonly hosts: readonly string[];
  /** The origin at which a proxy shows it. */
  readonly origin?: string;
}

/**
 * Keeps other sites' pages out. Such a page either sends its own `Origin`, or has pointed its own name at this
 * machine (DNS rebinding) and sends that as `Host`. Nobody can rebind a bare address.
 * @throws {ApiError}
 */
export function checkSender(names: Names, host = "", origin?: string): void {
  const name = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d+)?$/i.exec(host);
  const hostname = (name?.[1] ?? name?.[2] ?? "").toLowerCase();
  const isLocal = hostname === "localhost" || isIP(hostname) > 0;
  if (!isLocal && !names.hosts.includes(hostname)) {
    throw new ApiError("forbidden", "The server does not answer to this name. Start it with this address as its URL.");
  }
  // Behind a proxy that speaks HTTPS, a plain HTTP page of the same name is not ours.
  const isProxied = names.origin !== undefined && new URL(names.origin).hostname === hostname && !isLocal;
  const isOwn = origin === names.origin || (!isProxied && origin === `http://${host.toLowerCase()}`);
  if (origin !== undefined && !isOwn) {
    throw new ApiError("forbidden", "The server answers only its own pages.");
  }
}

export const DEFAULT_PORT = 7733;

export const LOOPBACK = "127.0.0.1";

export const originOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

export const isEverywhere = (address: string): boolean => address === "0.0.0.0" || address === "::";

/** Where a browser on this machine finds a server that listens on `host`. */
export const localUrl = (host: string, port: number): string =>
  `${originOf(host === LOOPBACK || isEverywhere(host) ? "localhost" : host, port)}/`;

/** The origins at which other devices reach a server that is bound to this address. Home networks come first. */
export function reachableAt(address: string, port: number, interfaces = networkInterfaces()): string[] {
  if (/^(127\.|::1$)/.test(address)) return [];
  if (!isEverywhere(address)) return [originOf(address, port)];
  const isHome = (each: string) => Number(each.startsWith("192.168."));
  return Object.values(interfaces)
    .flatMap((cards = []) => cards.filter(({ family, internal }) => family === "IPv4" && !internal))
    .map((card) => card.address)
    .sort((a, b) => isHome(b) - isHome(a))
    .map((each) => originOf(each, port));
}
