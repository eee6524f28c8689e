<!-- The order of the actions. Each moves up or down the list. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../language/language.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { FormOf, Palette } from "../forms";
  import Key from "./Key.svelte";

  const { face, palette }: { face: FaceInHand<FormOf<"actions">>; palette: Palette } = $props();

  async function move(from: number, to: number) {
    const pressed = document.activeElement;
    face.change(({ order }) => order.splice(to, 0, ...order.splice(from, 1)));
    // A row that is moved in the page loses the focus.
    await tick();
    if (pressed instanceof HTMLElement) pressed.focus();
  }
</script>

<ol>
  {#each face.form.order as phrase, n (phrase)}
    {const action = $derived(palette.actions[phrase])}
    {const name = $derived(t("editor-action-name", { name: action.name, colour: action.colour }))}
    <li class="row" aria-label={name}>
      <b class="num">{n + 1}</b>
      <span class={["picture", action.colour]}><Icon id={action.kind} size={32} /></span>
      <span class="name">{name}</span>
      <Key label={t("editor-earlier")} off={!n} press={() => move(n, n - 1)}>↑</Key>
      <Key
        label={t("editor-later")}
        off={n === face.form.order.length - 1}
        press={() => move(n, n + 1)}
      >
        ↓
      </Key>
    </li>
  {/each}
</ol>
<p class="remark">{t("gallery-actions-note")} {t("editor-actions-note")}</p>

<style>
  ol {
    display: grid;
    gap: 4px;
  }
  li {
    --num: 20px;
    gap: 8px;
    padding: 4px 4px 4px 12px;
    border-radius: 10px;
    background: var(--well);
  }
  .picture {
    color: var(--c);
  }
  .name {
    flex: 1;
    font-size: 16px;
  }
</style>
