/** Sends requests that are typed by the server's schema, each within a time limit. */
import createClient from "openapi-fetch";
import type { paths } from "../../api/schema";
import { msg, verbatim } from "../../language/messages";
import { noAnswer, refusal, RequestError } from "../errors";
import type { Token } from "../interface";
import { reachability } from "../reachability.svelte";
import { pauseAfter } from "../retries";
import { upgrade } from "../upgrade.svelte";
import { checkBuild } from "./builds";

/** A request that hangs, as on a phone that changes network, is given up after so long. */
export const TIME_LIMITS_MS = {
  /** For what is small, and is sent again without the player's help. */
  short: 10_000,
  usual: 15_000,
  /** For what the server must think about, or may take long to send. */
  long: 45_000,
};
/** A body is given this much longer for each byte, which allows for 20 KB a second. */
const UPLOAD_MS_PER_BYTE = 0.05;

/** What a reverse proxy answers, with no reason of ours, while the server behind it is down. */
const GATEWAY_FAULTS = [502, 503, 504];

/** Returns a client for one request, which throws a `RequestError` if that fails. */
export function client(token: Token = null, limitMs = TIME_LIMITS_MS.usual) {
  let bytes = 0;
  return createClient<paths>({
    cache: "no-store",
    headers: {
      "Black-Angel-Wording": "messages",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    bodySerializer(body: unknown) {
      const payload = body instanceof ArrayBuffer ? body : JSON.stringify(body);
      bytes = typeof payload === "string" ? payload.length : payload.byteLength;
      return payload;
    },
    fetch: (request) => send(request, Math.round(limitMs + bytes * UPLOAD_MS_PER_BYTE)),
  });
}

/** Returns the body of an answer. One that is not ours, such as a sign-in page, is no answer. */
export async function bodyOf<T>(answer: Promise<{ data?: T; response: Response }>): Promise<T> {
  const { data, response } = await answer.catch((error) => {
    if (error instanceof RequestError) throw error;
    return unreachable();
  });
  return data === undefined && response.status !== 204 ? unreachable() : (data as T);
}

/** Returns the parameters of a request about one table. */
export const at = (id: string) => ({ params: { path: { table_id: id } } });

/** Returns the parameters of a request about one seat. */
export const atSeat = (id: string, seat: number) => ({ params: { path: { table_id: id, seat } } });

/** Returns a successful answer, which has been read to its end within the time limit. */
async function send(request: Request, limitMs: number): Promise<Response> {
  // A reload would cut a change off on its way, or hide its result.
  const release = request.method === "GET" ? null : upgrade.postponeWhile(() => true);
  const response = await fetch(request, { signal: AbortSignal.timeout(limitMs) })
    .then(readWhole)
    .catch(unreachable)
    .finally(release);

  const { ok, status } = response;
  const { detail, reason } = (ok ? null : await response.json().catch(() => null)) ?? {};
  if (typeof detail !== "string" && GATEWAY_FAULTS.includes(status)) unreachable();
  reachability.lost = false;
  if (ok) return response;
  if (typeof detail === "string") throw refusal(status, reason ?? verbatim(detail));
  throw new RequestError(status, msg("error-status", { status }));
}

async function readWhole(response: Response) {
  const bytes = await response.arrayBuffer();
  return new Response(bytes.byteLength ? bytes : null, response);
}

function unreachable(): never {
  reachability.lost = true;
  probe();
  throw noAnswer();
}

let probing = false;

/** Asks the server again and again until it answers. */
async function probe() {
  if (probing) return;
  probing = true;
  for (let failures = 0; reachability.lost; failures++) {
    await pauseAfter(failures);
    // A server that was away may have been upgraded, and one request finds out both.
    if (await checkBuild()) reachability.lost = false;
  }
  probing = false;
}
