<!-- A field of stars that slides to rest, as the Black Angel does. -->
<script lang="ts">
  /** Returns evenly scattered points, as one path of dots. Two irrational steps never repeat. */
  const dots = (from: number, count: number) =>
    Array.from({ length: count }, (_, n) => {
      const k = from + n;
      return `M${Math.floor((k * k * 75.488) % 1000)} ${Math.floor((k * 569.84) % 1000)}h0`;
    }).join("");
</script>

<svg viewBox="0 0 1000 1000" preserveAspectRatio="xMidYMid slice" stroke-linecap="round">
  <path d={dots(1, 150)} stroke="#8fa2ee" stroke-width="1.1" />
  <path d={dots(200, 60)} stroke="#dfe8ff" stroke-width="1.7" />
  <path d={dots(300, 16)} stroke="#fff3d0" stroke-width="2.6" />
</svg>

<style>
  svg {
    position: absolute;
    width: 112%;
    height: 100%;
    animation: pass 4.2s cubic-bezier(0.1, 0.6, 0.3, 1) forwards;
  }
  @keyframes pass {
    to {
      transform: translateX(-10%);
    }
  }
</style>
