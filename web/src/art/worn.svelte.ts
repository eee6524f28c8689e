import type { Livery } from "../play/factions";

/** What the seats of the open table wear. `Emblems` draws each colour's symbol from it. */
export const worn = $state<{ liveries: Livery[] }>({ liveries: [] });
