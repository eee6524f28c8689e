/** Makes the links that are sent to other devices, and takes up the one that this page opened. */
import { clearSecretInAddress, secretInAddress, tableLink } from "../../addresses";
import { backend } from "../../backend";
import { explain, statusOf } from "../../backend/errors";
import { facts } from "../../backend/facts.svelte";
import { other } from "./otherLink.svelte";

/** Returns what this browser holds at a table, after adding the roles of any key in the address. */
export async function claimTable(id: string) {
  const key = secretInAddress("key");
  if (!key || !backend.online) return backend.own(id);
  try {
    const own = await backend.online.remember(id, key.split(","));
    clearSecretInAddress();
    return own;
  } catch (error) {
    if (statusOf(error) === 409) other.link = { tokens: key.split(","), about: explain(error) };
    else if (statusOf(error) !== 403) throw error;
    clearSecretInAddress();
    // An old bookmark does no harm to a browser that has the new link too.
    const own = await backend.own(id);
    if (own) return own;
    throw error;
  }
}

const origin = () => facts()?.address ?? location.origin;

export const watchingLink = (id: string) => tableLink(origin(), id);

export const invitationLink = (id: string, token: string) =>
  tableLink(origin(), id, ["invite", token]);

export const keyLink = (id: string, tokens: (string | null)[]) =>
  tableLink(origin(), id, ["key", tokens.filter(Boolean).join(",")]);
