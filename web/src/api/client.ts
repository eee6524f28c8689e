import { asSentence } from "./wording";
import { afterMove } from "./patches";
import { reachability } from "./reachability.svelte";
import type { MoveUpdate, Gallery, OwnTable, PackReport, TableState } from "./types";
import { upgrade } from "./upgrade.svelte";

/** A failed request, with a line fit to show. `status` is 0 if the server was not reached. */
export class RequestError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

const UNREACHABLE = "The server cannot be reached.";

/** Returns the line to show for a past failure, which stops blaming the server once it is back. */
export const upToDate = (line: string) =>
  line === UNREACHABLE && !reachability.lost
    ? "The server did not answer, but is back. Try again."
    : line;

export const explain = (error: unknown) =>
  upToDate(error instanceof Error ? error.message : String(error));

export const statusOf = (error: unknown) => (error instanceof RequestError ? error.status : null);

/** What a reverse proxy answers, with no reason of ours, while the server behind it is down. */
const GATEWAY_FAULTS = [502, 503, 504];

/** A request that hangs, as on a phone that changes network, is given up after so long. */
export const TIME_LIMITS_MS = {
  /** For what is small, and is sent again without the player's help. */
  short: 10_000,
  usual: 15_000,
  /** For what the server must think about, or may take long to send. */
  long: 45_000,
};
/** A file is given this much longer for each byte, which allows for 20 KB a second. */
const UPLOAD_MS_PER_BYTE = 0.05;

function unreachable(): never {
  reachability.lose();
  throw new RequestError(0, UNREACHABLE);
}

/** Returns the server's answer, which has been read to its end within the time limit. */
export async function send(
  method: string,
  path: string,
  token?: string | null,
  body?: unknown,
  limitMs = TIME_LIMITS_MS.usual,
) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const raw = body instanceof ArrayBuffer;
  if (body) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const payload = raw ? body : body ? JSON.stringify(body) : null;
  const size = payload instanceof ArrayBuffer ? payload.byteLength : (payload?.length ?? 0);
  const signal = AbortSignal.timeout(Math.round(limitMs + size * UPLOAD_MS_PER_BYTE));

  // A reload would cut a change off on its way, or hide its result.
  const release = method === "GET" ? null : upgrade.postponeWhile(() => true);
  const options = { method, headers, body: payload, cache: "no-store", signal } as const;
  const response = await fetch(`/api${path}`, options)
    .then(readWhole)
    .catch(unreachable)
    .finally(release);

  const { ok, status } = response;
  const detail: unknown = ok ? null : (await response.json().catch(() => null))?.detail;
  if (typeof detail !== "string" && GATEWAY_FAULTS.includes(status)) unreachable();
  reachability.regain();
  if (ok) return response;
  const line = typeof detail === "string" ? asSentence(detail) : `The server answered ${status}.`;
  throw new RequestError(status, line);
}

async function readWhole(response: Response) {
  const bytes = await response.arrayBuffer();
  return new Response(bytes.byteLength ? bytes : null, response);
}

/** Returns the server's answer as JSON. */
export async function request<T>(...what: Parameters<typeof send>) {
  const response = await send(...what);
  return (response.status === 204 ? undefined : await response.json().catch(unreachable)) as T;
}

export const api = {
  own: (id: string) => request<OwnTable | null>("GET", `/tables/${id}/own`),
  remember: (id: string, tokens: string[]) =>
    request<OwnTable>("POST", `/tables/${id}/remember`, null, { tokens }),
  state: (id: string, token: string | null, since: number) =>
    request<TableState>("GET", `/tables/${id}?since=${since}`, token),
  play: ({ id, version, view }: TableState, token: string | null, move: string) =>
    request<MoveUpdate>(
      "POST",
      `/tables/${id}/moves`,
      token,
      { version, move, patches: true },
      TIME_LIMITS_MS.short,
    ).then((update) => afterMove(view, update)),
  undo: (id: string, token: string | null, version: number) =>
    request<TableState>("POST", `/tables/${id}/undo`, token, { version }, TIME_LIMITS_MS.short),

  standardPack: () => request<Gallery>("GET", "/packs/standard"),
  packOf: (id: string) => request<Gallery>("GET", `/tables/${id}/pack`),
  checkPack: (file: ArrayBuffer) => request<PackReport>("POST", "/packs/check", null, file),
};
