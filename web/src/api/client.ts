import type { Gallery, NewTable, OwnTable, PackReport, TableState } from "./types";

/** A failed request, with a line fit to show. `status` is 0 if the server was not reached. */
export class RequestError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const explain = (error: unknown) => (error instanceof Error ? error.message : String(error));

export async function request<T>(
  method: string,
  path: string,
  token?: string | null,
  body?: unknown,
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
  }).catch(() => {
    throw new RequestError(0, "The server cannot be reached.");
  });
  if (response.ok) return (response.status === 204 ? undefined : await response.json()) as T;
  const detail: unknown = (await response.json().catch(() => null))?.detail;
  const line = typeof detail === "string" ? detail : `The server answered ${response.status}.`;
  throw new RequestError(response.status, line.charAt(0).toUpperCase() + line.slice(1));
}

export const api = {
  create: (table: NewTable) => request<OwnTable>("POST", "/tables", null, table),
  list: () => request<OwnTable[]>("GET", "/tables"),
  remove: (id: string) => request<void>("DELETE", `/tables/${id}`),
  state: (id: string, token: string | null, since: number) =>
    request<TableState>("GET", `/tables/${id}?since=${since}`, token),
  play: (id: string, token: string | null, version: number, move: string) =>
    request<TableState>("POST", `/tables/${id}/moves`, token, { version, move }),
  undo: (id: string, token: string | null, version: number) =>
    request<TableState>("POST", `/tables/${id}/undo`, token, { version }),

  standardPack: () => request<Gallery>("GET", "/packs/standard"),
  packOf: (id: string) => request<Gallery>("GET", `/tables/${id}/pack`),
  checkPack: (file: ArrayBuffer) => request<PackReport>("POST", "/packs/check", null, file),
};
