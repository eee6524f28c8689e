/** The backend that is a server, reached by HTTP and a WebSocket. */
import type { MoveUpdate, Position, TableState } from "../../api/types";
import type { Backend } from "../interface";
import { afterMove } from "../patches";
import { watchBuild } from "./builds";
import { at, atSeat, bodyOf, client, TIME_LIMITS_MS } from "./client";
import { httpDeals } from "./deals";
import { httpOnline } from "./online";
import { httpPackStore } from "./packStore";
import { httpPractice } from "./practice";
import { TableSocket } from "./socket";
import { tryPack } from "./trials";

const { short, long } = TIME_LIMITS_MS;

/** The host's requests carry no token, since the browser's cookie is enough. */
export const backend: Backend = {
  start: watchBuild,
  facts: () => bodyOf(client().GET("/api/server")),

  tables: (offset, limit) =>
    bodyOf(client().GET("/api/tables", { params: { query: { offset, limit } } })),
  guidedTables: () => bodyOf(client().GET("/api/tables", { params: { query: { lessons: true } } })),
  own: (id) => bodyOf(client().GET("/api/tables/{table_id}/own", at(id))),
  record: (without) => bodyOf(client().GET("/api/record", { params: { query: { without } } })),
  progress: () => bodyOf(client().GET("/api/progress")),

  create: (body) => bodyOf(client().POST("/api/tables", { body })),
  createGuided: (body) => bodyOf(client().POST("/api/tables/guided", { body })),
  importSave: (save, names, passphrase) =>
    bodyOf(client().POST("/api/tables/import", { body: { save, names, passphrase } })),
  branch: (id, token, body) =>
    bodyOf(client(token, long).POST("/api/tables/{table_id}/branch", { ...at(id), body })),
  nextLevel: (id, token, body) =>
    bodyOf(client(token).POST("/api/tables/{table_id}/next-level", { ...at(id), body })),
  rematch: (id, token) => bodyOf(client(token).POST("/api/tables/{table_id}/rematch", at(id))),
  exportSave: (id, token) =>
    bodyOf(client(token).GET("/api/tables/{table_id}/export", { ...at(id), parseAs: "blob" })),
  deleteTable: (id) => bodyOf(client().DELETE("/api/tables/{table_id}", at(id))),
  deals: httpDeals,

  // Answers with events are cast, as openapi-fetch's types drop tuples and fields that are always null.
  state(id, token, since) {
    const params = { path: { table_id: id }, query: { since } };
    return bodyOf(client(token).GET("/api/tables/{table_id}", { params })) as Promise<TableState>;
  },
  async play({ id, version, view }, token, move, extras) {
    const request = { ...at(id), body: { version, move, patches: true, ...extras } };
    const answer = await bodyOf(client(token, short).POST("/api/tables/{table_id}/moves", request));
    return "patches" in answer ? afterMove(view, answer as MoveUpdate) : (answer as TableState);
  },
  redo(id, token, version) {
    const request = { ...at(id), body: { version } };
    return bodyOf(
      client(token, short).POST("/api/tables/{table_id}/redo", request),
    ) as Promise<TableState>;
  },
  undo(id, token, version, restart) {
    const request = { ...at(id), body: { version, restart } };
    return bodyOf(
      client(token, short).POST("/api/tables/{table_id}/undo", request),
    ) as Promise<TableState>;
  },
  subscribe: (id, listener) => new TableSocket(id, listener),

  rename: (id, token, name) =>
    bodyOf(client(token).PUT("/api/tables/{table_id}/name", { ...at(id), body: { name } })),
  chooseLook: (id, token, body) =>
    bodyOf(client(token).PUT("/api/tables/{table_id}/look", { ...at(id), body })),
  seatBot(id, seat, bot, only_if_free) {
    const request = { ...atSeat(id, seat), body: { bot, only_if_free } };
    return bodyOf(client().PUT("/api/tables/{table_id}/seats/{seat}/bot", request));
  },
  handBack: (id, token, seat) =>
    bodyOf(client(token).DELETE("/api/tables/{table_id}/seats/{seat}/bot", atSeat(id, seat))),
  resign: (id, token) => bodyOf(client(token).POST("/api/tables/{table_id}/resign", at(id))),

  hint(id, token, version, following) {
    const request = { ...at(id), body: { version, following } };
    return bodyOf(client(token, long).POST("/api/tables/{table_id}/hint", request));
  },
  lesson: (id, token) => bodyOf(client(token).GET("/api/tables/{table_id}/lesson", at(id))),
  review: (id, token) => bodyOf(client(token).GET("/api/tables/{table_id}/review", at(id))),
  renewReview: (id, token) => bodyOf(client(token).POST("/api/tables/{table_id}/review", at(id))),
  position(id, token, { index, better }) {
    const params = { path: { table_id: id, index }, query: { better: better ?? undefined } };
    return bodyOf(
      client(token).GET("/api/tables/{table_id}/review/positions/{index}", { params }),
    ) as Promise<Position>;
  },
  seen(id, token, { index, better }) {
    const params = { path: { table_id: id, index }, query: { better: better ?? undefined } };
    return bodyOf(client(token).GET("/api/tables/{table_id}/seen/{index}", { params }));
  },

  shippedPack: (name) => bodyOf(client().GET("/api/packs/{name}", { params: { path: { name } } })),
  shippedPackFile: (name) =>
    bodyOf(client().GET("/api/packs/{name}.toml", { params: { path: { name } }, parseAs: "text" })),
  packOf: (id) => bodyOf(client().GET("/api/tables/{table_id}/pack", at(id))),
  checkPack(file) {
    // The body is the file's own bytes, which the schema does not describe.
    const request = {
      body: file as never,
      headers: { "Content-Type": "application/octet-stream" },
    };
    return bodyOf(client().POST("/api/packs/check", request));
  },
  editing: {
    copy: (body) => bodyOf(client().POST("/api/packs/copy", { body })),
    edit: (file, edit) => bodyOf(client().POST("/api/packs/edit", { body: { file, edit } })),
    preview: (body) => bodyOf(client(null, short).POST("/api/packs/face", { body })),
  },

  packStore: httpPackStore,
  tryPack,
  practice: httpPractice,
  online: httpOnline,
  device: null,
};
