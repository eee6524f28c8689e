<!-- One of the large buttons that begin a game. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "../ui/Icon.svelte";

  type Props = HTMLButtonAttributes & { icon: string; name: string };
  const { icon, name, children, ...rest }: Props = $props();
</script>

<button class="button quiet" {...rest}>
  <Icon id={icon} size={30} />
  <span><b>{name}</b> <small>{@render children?.()}</small></span>
</button>

<style>
  button {
    justify-content: start;
    gap: 14px;
    min-width: 0;
    min-height: 68px;
    padding: 6px 18px;
    border-radius: 12px;
    text-align: left;
  }
  span {
    display: grid;
    gap: 1px;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 21px;
  }
  small {
    font: 500 14px/1.25 var(--body);
  }

  @media (width < 800px) {
    button {
      min-height: 58px;
    }
    b {
      font-size: 19px;
    }
  }
</style>
