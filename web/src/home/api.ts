import { request } from "../api/client";
import type { NewTable, OwnTable, RecordRow } from "../api/types";

export const home = {
  create: (table: NewTable) => request<OwnTable>("POST", "/tables", null, table),
  guided: (passphrase?: string) =>
    request<OwnTable>("POST", "/tables/guided", null, { passphrase }),
  imported: (save: string, passphrase?: string) =>
    request<OwnTable>("POST", "/tables/import", null, { save, passphrase }),
  list: (offset: number, limit: number) =>
    request<OwnTable[]>("GET", `/tables?offset=${offset}&limit=${limit}`),
  lessons: () => request<OwnTable[]>("GET", "/tables?lessons=true"),
  forget: (id: string) => request<void>("POST", `/tables/${id}/forget`),
  record: () => request<RecordRow[]>("GET", "/record"),
};
