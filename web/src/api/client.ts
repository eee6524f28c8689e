import { asSentence } from "./wording";
import { afterMove } from "./patches";
import type { MoveUpdate, Gallery, OwnTable, PackReport, TableState } from "./types";

/** A failed request, with a line fit to show. `status` is 0 if the server was not reached. */
export class RequestError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const explain = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const statusOf = (error: unknown) => (error instanceof RequestError ? error.status : null);

/** What a reverse proxy answers, with no reason of ours, while the server behind it is down. */
const GATEWAY_FAULTS = [502, 503, 504];
/** A request that hangs, as on a phone that changes network, is given up after so long. */
const MOVE_MS = 10_000;
const FETCH_MS = 30_000;

function unreachable(): never {
  throw new RequestError(0, "The server cannot be reached.");
}

export async function send(
  method: string,
  path: string,
  token?: string | null,
  body?: unknown,
  patienceMs?: number,
) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const raw = body instanceof ArrayBuffer;
  if (body) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const response = await fetch(`/api${path}`, {
    method,
    headers,
    body: raw ? body : JSON.stringify(body),
    cache: "no-store",
    signal: patienceMs ? AbortSignal.timeout(patienceMs) : null,
  }).catch(unreachable);
  if (response.ok) return response;
  const { status } = response;
  const detail: unknown = (await response.json().catch(() => null))?.detail;
  if (typeof detail === "string") throw new RequestError(status, asSentence(detail));
  if (GATEWAY_FAULTS.includes(status)) unreachable();
  throw new RequestError(status, `The server answered ${status}.`);
}

export async function request<T>(...what: Parameters<typeof send>) {
  const response = await send(...what);
  return (response.status === 204 ? undefined : await response.json().catch(unreachable)) as T;
}

export const api = {
  own: (id: string) =>
    request<OwnTable | null>("GET", `/tables/${id}/own`, null, undefined, FETCH_MS),
  remember: (id: string, tokens: string[]) =>
    request<OwnTable>("POST", `/tables/${id}/remember`, null, { tokens }, FETCH_MS),
  state: (id: string, token: string | null, since: number) =>
    request<TableState>("GET", `/tables/${id}?since=${since}`, token, undefined, FETCH_MS),
  play: ({ id, version, view }: TableState, token: string | null, move: string) =>
    request<MoveUpdate>(
      "POST",
      `/tables/${id}/moves`,
      token,
      { version, move, patches: true },
      MOVE_MS,
    ).then((update) => afterMove(view, update)),
  undo: (id: string, token: string | null, version: number) =>
    request<TableState>("POST", `/tables/${id}/undo`, token, { version }, MOVE_MS),

  standardPack: () => request<Gallery>("GET", "/packs/standard"),
  packOf: (id: string) => request<Gallery>("GET", `/tables/${id}/pack`),
  checkPack: (file: ArrayBuffer) => request<PackReport>("POST", "/packs/check", null, file),
};
