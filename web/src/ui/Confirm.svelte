<!-- Asks before something that cannot be taken back. The safe answer has the focus. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../language/language.svelte";
  import { single } from "../play/clicks";
  import { AsyncAction } from "./asyncAction.svelte";
  import ActionError from "./ActionError.svelte";

  interface Props {
    /** The words on the button that does it. */
    verb: string;
    harmless?: boolean;
    act: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }
  const { verb, harmless = false, act, onclose, children }: Props = $props();

  const action = new AsyncAction();
  const confirm = () => action.run(() => act().then(onclose));

  function holdFocus(cancel: HTMLElement) {
    const before = document.activeElement;
    cancel.focus();
    return () => before instanceof HTMLElement && before.focus();
  }
</script>

<div class="confirm framed" role="group" aria-label={verb}>
  {@render children()}
  <ActionError {action} />
  <div class="actions">
    <button class={["button", { danger: !harmless }]} onclick={single(confirm)}>{verb}</button>
    <button class="button quiet" onclick={single(onclose)} {@attach holdFocus}>
      {t("button-cancel")}
    </button>
  </div>
</div>

<style>
  .confirm {
    display: grid;
    gap: 8px;
    width: 100%;
    padding: 10px;
    border-radius: 8px;
    font-size: 15px;
    line-height: 1.3;
    overflow-wrap: anywhere;
    background: #1a2160;
  }
  .actions > .button {
    flex: 1;
  }
</style>
