import { me } from "../me/me.svelte";
import { myName } from "../online/myName";

/** Makes the name under which a club was just founded or joined the player's own. */
export async function enrolAs(name: string) {
  myName.value = name;
  // They are a member already, and a failure here must not say otherwise.
  await me.introduce().catch(() => null);
}
