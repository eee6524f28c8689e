import { facts } from "../backend/facts.svelte";

/** Returns the address from which links for other people start. The static site's has a path. */
export const publicOrigin = () => facts()?.address ?? location.href;
