/** Links carry their secrets in the fragment, which a browser sends to no server. */
import { api, explain, statusOf } from "../../api/client";
import { server } from "../server.svelte";
import { other } from "./otherLink.svelte";

const inAddress = (name: "key" | "invite") => new URLSearchParams(location.hash.slice(1)).get(name);

export const invitationInAddress = () => inAddress("invite");

export const hasSecretInAddress = () => !!(inAddress("key") ?? inAddress("invite"));

/** Whoever then copies the address gives away only a spectator's link. */
export const clearAddress = () =>
  history.replaceState(null, "", location.pathname + location.search);

/** What this browser holds at a table, once the server has remembered any key in the address. */
export async function claimTable(id: string) {
  const key = inAddress("key");
  if (!key) return api.own(id);
  try {
    const own = await api.remember(id, key.split(","));
    clearAddress();
    return own;
  } catch (error) {
    if (statusOf(error) === 409) other.link = { tokens: key.split(","), about: explain(error) };
    else if (statusOf(error) !== 403) throw error;
    clearAddress();
    // An old bookmark does no harm to a browser that has the new link too.
    const own = await api.own(id);
    if (own) return own;
    throw error;
  }
}

export const watchingLink = (id: string) =>
  new URL(`/tables/${id}`, server.info?.address ?? location.origin).href;

export const invitationLink = (id: string, token: string) => `${watchingLink(id)}#invite=${token}`;

export const keyLink = (id: string, tokens: (string | null)[]) =>
  `${watchingLink(id)}#key=${tokens.filter(Boolean).join(",")}`;
