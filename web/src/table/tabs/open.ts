import { getContext, setContext } from "svelte";

const KEY = Symbol();

export const setOpen = (isOpen: () => boolean) => setContext(KEY, isOpen);

/** Tells whether the tab that holds a component is open. With no tab, it is. */
export const getOpen = () => getContext<(() => boolean) | undefined>(KEY) ?? (() => true);
