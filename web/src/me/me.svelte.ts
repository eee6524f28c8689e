import { backend } from "../backend";
import { myName } from "../online/myName";
import { portableSettings } from "../settings/portable.svelte";

export const me = {
  /** Has the server know this player, with their name, their settings and this device's label. */
  async introduce() {
    await backend.online!.player.change({ name: myName.value, settings: portableSettings() });
  },
};
