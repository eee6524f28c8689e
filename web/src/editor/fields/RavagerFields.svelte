<script lang="ts">
  import { t, text } from "../../language/language.svelte";
  import Penalty from "../../pieces/Penalty.svelte";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { FormOf, Palette } from "../forms";
  import Key from "./Key.svelte";
  import Keys from "./Keys.svelte";
  import Numbers from "./Numbers.svelte";

  interface Props {
    face: FaceInHand<FormOf<"ravager">>;
    palette: Palette;
    /** How many actions the frigate has. */
    actions: number;
  }
  const { face, palette, actions }: Props = $props();

  function nameOf({ penalty, colour, label }: Palette["penalties"][string]) {
    // Its own label names an action, which follows from the card's.
    if (penalty === "damage-action") return t("editor-hits-next-action");
    return colour ? t("editor-penalty-colour", { label, colour }) : text(label);
  }
</script>

<Numbers
  title={t("editor-action")}
  most={actions}
  value={face.form.action}
  onchoose={(action) => face.change((form) => (form.action = action))}
/>
<Keys title={t("editor-penalty")} columns={2}>
  {#each Object.entries(palette.penalties) as [phrase, card] (phrase)}
    <Key
      label={nameOf(card)}
      caption={nameOf(card)}
      worded
      chosen={phrase === face.form.penalty}
      press={() => face.change((form) => (form.penalty = phrase))}
    >
      <Penalty {card} />
    </Key>
  {/each}
</Keys>
