<script lang="ts">
  import Icon from "../ui/Icon.svelte";

  const { href, icon, name, about }: Record<"href" | "icon" | "name" | "about", string> = $props();
</script>

<a class="button" {href}>
  <Icon id={icon} />
  <span><b>{name}</b> <small>{about}</small></span>
  <Icon id="chevron" size={20} />
</a>

<style>
  a {
    --s: 46px;
    gap: 16px;
    min-height: 78px;
    padding: 8px 20px;
    border-radius: 14px;
    background: linear-gradient(100deg, #1b3699, #2e2283);
    box-shadow:
      inset 0 0 0 1.5px #8b95d8,
      0 2px 6px #0008;
  }
  span {
    flex: 1;
    display: grid;
    gap: 3px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  b {
    font: 700 22px/1.1 var(--display);
  }
  small {
    font: 500 15px/1.2 var(--body);
  }
  small::first-letter {
    text-transform: uppercase;
  }

  @media (width < 800px) {
    a {
      --s: 36px;
      gap: 12px;
      min-height: 64px;
      padding: 6px 14px;
    }
    b {
      font-size: 18px;
    }
    small {
      font-size: 14px;
    }
  }
</style>
