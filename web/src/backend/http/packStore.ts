import type { PackStore } from "../packStore";
import { bodyOf, client } from "./client";
import { setCookie } from "./players";

const PACK = "/api/my-packs/{pack_id}";

const at = (pack_id: string) => ({ params: { path: { pack_id } } });

export const httpPackStore: PackStore = {
  list: () => bodyOf(client().GET("/api/my-packs")),
  read: (id) => bodyOf(client().GET(PACK, at(id))),
  async add(file, passphrase) {
    await setCookie();
    return bodyOf(client().POST("/api/my-packs", { body: { file, passphrase } }));
  },
  write: (id, version, file) => bodyOf(client().PUT(PACK, { ...at(id), body: { version, file } })),
  remove: (id) => bodyOf(client().DELETE(PACK, at(id))),
};
