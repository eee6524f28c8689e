<!-- A form with one button, and the reason if what it does fails. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import ActionError from "../ui/ActionError.svelte";
  import type { AsyncAction } from "../ui/asyncAction.svelte";

  interface Props {
    verb: string;
    action: AsyncAction;
    busy?: boolean;
    send: () => void;
    children: Snippet;
  }
  const { verb, action, busy = false, send, children }: Props = $props();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    send();
  }
</script>

<form {onsubmit}>
  {@render children()}
  <ActionError {action} />
  <button class="button" disabled={busy || action.busy}>{verb}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }
  button {
    /* It stays in reach while the form scrolls. */
    position: sticky;
    bottom: 0;
    min-height: 46px;
    font-size: 17px;
  }
</style>
