<!-- A number between a key that lowers it and one that raises it. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Key from "./Key.svelte";

  interface Props {
    label: string;
    /** Undefined while there is nothing to change. */
    value: number | undefined;
    least: number;
    most: number;
    onchange: (value: number) => void;
  }
  const { label, value, least, most, onchange }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  <Key
    label={t("editor-less")}
    off={value === undefined || value <= least}
    press={() => onchange(value! - 1)}
  >
    −
  </Key>
  <output class="num">{value ?? ""}</output>
  <Key
    label={t("editor-more")}
    off={value === undefined || value >= most}
    press={() => onchange(value! + 1)}
  >
    +
  </Key>
</div>

<style>
  output {
    --num: 18px;
    min-width: 1.4em;
    text-align: center;
  }
</style>
