<svg viewBox="0 0 20 20" aria-hidden="true">
  <path d="M7.4 13.4c0-2.2-2.6-3-2.6-6.2a5.2 5.2 0 0 1 10.4 0c0 3.2-2.6 4-2.6 6.2z" />
  <path d="M7.8 16h4.4M8.8 18.4h2.4" />
</svg>

<style>
  svg {
    flex: none;
    width: 20px;
    height: 20px;
    fill: var(--glow, none);
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
