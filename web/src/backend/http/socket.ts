import { isLooking, watchAttention } from "../../alerts/attention";
import type { MoveUpdate, Update, View } from "../../api/types";
import { msg } from "../../language/messages";
import { refusal, RequestError, statusOf } from "../errors";
import type { Listener, Subscription } from "../interface";
import { afterMove } from "../patches";
import { backoff } from "../retries";
import { checkBuild } from "./builds";
import { at, client } from "./client";

/** A socket can die without closing, so one that is quiet for this long is pinged. */
const QUIET_MS = 20_000;
const ANSWER_MS = 5000;
/** The server closes with 4000 plus an HTTP status. After these, trying again would not help. */
const REFUSALS = [403, 404, 429, 500];
/** After any of these, the socket may be dead, or the server within reach again. */
const WAKINGS = ["online", "offline", "pageshow"];
/** The server ends a socket that sends too much, as flicking between tabs could make it. */
const BETWEEN_RETURNS_MS = 2000;

/** Whether a socket has been lost since the last message. */
let interrupted = false;

/** A table's socket, which reconnects until it is closed or refused. */
export class TableSocket implements Subscription {
  readonly #id: string;
  readonly #address: string;
  readonly #listener: Listener;
  #socket: WebSocket | null = null;
  /** Whatever is due next: a ping, the end of the wait for an answer, or a new connection. */
  #timer: number | undefined;
  #failures = 0;
  #pinged = false;
  #closed = false;
  /** Whether the server was last told that someone is looking. If so, it sends them no alert. */
  #looking = false;
  #returned = -Infinity;
  #returning: number | undefined;
  readonly #stopWatching = watchAttention(() => this.#attend());

  constructor(id: string, listener: Listener) {
    this.#id = id;
    this.#address = `${location.origin.replace(/^http/, "ws")}/api/tables/${id}/updates?wording=messages`;
    this.#listener = listener;
    for (const waking of WAKINGS) addEventListener(waking, this.check);
    this.#connect();
  }

  /** Finds out now whether the server is there, and tells it if someone has come or gone. */
  readonly check = () => {
    if (this.#closed) return;
    if (!this.#socket) return this.#connect();
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    if (this.#looking !== isLooking()) {
      this.#looking = !this.#looking;
      this.#socket.send(this.#looking ? "looking" : "away");
    } else if (!this.#pinged) this.#socket.send("ping");
    if (!this.#pinged) this.#after(ANSWER_MS, () => this.#lose());
    this.#pinged = true;
  };

  close() {
    this.#closed = true;
    for (const waking of WAKINGS) removeEventListener(waking, this.check);
    this.#stopWatching();
    clearTimeout(this.#returning);
    this.#hangUp();
  }

  /** Tells of leaving at once, since a phone may freeze a hidden page. A return can wait. */
  #attend() {
    clearTimeout(this.#returning);
    const wait = this.#returned + BETWEEN_RETURNS_MS - performance.now();
    if (!isLooking()) {
      if (this.#looking) this.check();
    } else if (wait > 0) this.#returning = setTimeout(() => this.#attend(), wait);
    else {
      this.#returned = performance.now();
      this.check();
    }
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.#address));
    this.#after(QUIET_MS, () => this.#lose());
    socket.onopen = () => {
      const looking = (this.#looking = isLooking());
      socket.send(JSON.stringify({ ...this.#listener.hello(), wording: "messages", looking }));
    };
    let view: View;
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#pinged = false;
      this.#after(QUIET_MS, this.check);
      let update: Update | MoveUpdate = JSON.parse(data);
      if (update.kind === "move") update = { kind: "table", table: afterMove(view, update) };
      if (update.kind === "table") view = update.table.view;
      this.#listener.update(update);
      // An upgrade restarts the server, which closes every socket.
      if (interrupted) checkBuild();
      interrupted = false;
    };
    socket.onclose = async ({ code, reason }) => {
      const status = code - 4000;
      if (!REFUSALS.includes(status)) return this.#lose();
      this.close();
      this.#listener.refused(await refusalOf(this.#id, status, reason));
    };
  }

  #lose() {
    interrupted = true;
    this.#hangUp();
    this.#after(backoff(this.#failures++), this.check);
    this.#listener.lost();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #after(wait: number, task: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, wait);
  }
}

/** Returns why a socket was refused. The `reason` that it closes with may have been cut short. */
async function refusalOf(id: string, status: number, reason: string): Promise<RequestError> {
  if (status === 403) return refusal(status, msg("refusal-wrong-token"));
  if (status === 404) return refusal(status, msg("refusal-no-table"));
  if (status === 429) {
    try {
      return refusal(status, JSON.parse(reason));
    } catch {
      return new RequestError(status, msg("error-many-connections"));
    }
  }
  // Fetching the table tells a damaged one from a fault of the server's own.
  const error = await client()
    .GET("/api/tables/{table_id}", at(id))
    .catch((error) => error);
  return statusOf(error) === status ? error : refusal(status, msg("refusal-fault"));
}
