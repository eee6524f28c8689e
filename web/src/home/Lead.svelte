<!-- The home page's largest button, for what to play next. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "../ui/Icon.svelte";

  type Props = HTMLButtonAttributes & { name: string; picture: Snippet };
  const { name, picture, children, ...rest }: Props = $props();
</script>

<button class="button" {...rest}>
  <span class="picture">{@render picture()}</span>
  <span class="words"><b>{name}</b> <small>{@render children?.()}</small></span>
  <Icon id="chevron" size={26} />
</button>

<style>
  button {
    gap: 8px 22px;
    width: 100%;
    padding: 16px 26px;
    border-radius: 16px;
    text-align: left;
    background: linear-gradient(100deg, #2457e6, #4a2fc4);
    box-shadow:
      inset 0 0 0 2px #ffffffcc,
      0 0 24px #7fc4ff77;
    animation: appear 0.15s;
  }
  @media (hover: hover) {
    button.button:not(:disabled):hover {
      background-image: linear-gradient(100deg, #2f63f5, #573bd6);
    }
  }
  .picture {
    --s: 56px;
    flex: none;
    display: flex;
    gap: 8px;
  }
  .words {
    flex: 1;
    display: grid;
    gap: 5px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  b {
    font: 700 28px/1.1 var(--display);
  }
  small {
    font: 500 17px/1.25 var(--body);
  }

  @media (width < 800px) {
    button {
      gap: 12px;
      padding: 14px;
    }
    .picture {
      --s: 40px;
      display: grid;
      grid-template-columns: repeat(2, auto);
      gap: 4px;
    }
    b {
      font-size: 21px;
    }
    small {
      font-size: 15px;
    }
  }
</style>
