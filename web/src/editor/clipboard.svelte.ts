import type { Form } from "./forms";

/** The face that was last copied, which can be pasted onto another of its kind, in any pack. */
class Clipboard {
  form = $state.raw<Form | null>(null);
}

export const clipboard = new Clipboard();
