import { untrack } from "svelte";
import { language } from "../language/language.svelte";

/** Runs a task at once, and after each change of language for as long as the page lasts. */
export function onLanguage(task: () => void) {
  $effect.root(() => {
    $effect(() => {
      void language.tag;
      untrack(task);
    });
  });
}
