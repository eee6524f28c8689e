<svg width="872" height="214" aria-hidden="true">
  {#each [46, 107, 168] as y (y)}
    <g transform="translate(0 {y})">
      <path d="M32-17Q0-14-26 0Q0 14 32 17z" fill="url(#g-flame)" />
      <path d="M52-15l-22-6v42l22-6z" fill="url(#g-hull)" stroke="#8793dc" />
      <path d="M30-18v36" stroke="#d6fbff" stroke-width="3" />
    </g>
  {/each}
  <path
    d="M14 0h92l14 5h610c62 0 112 50 142 102-30 52-80 102-142 102H120l-14 5H14l32-22V22z"
    fill="url(#g-hull)"
    stroke="#a9b5f5"
    stroke-width="1.5"
    stroke-linejoin="round"
  />
  <path
    d="M768 18c16 5 30 14 43 27M768 196c16-5 30-14 43-27"
    fill="none"
    stroke="#ff5fc4"
    stroke-width="2"
    stroke-linecap="round"
  />
  <ellipse cx="856" cy="107" rx="12" ry="20" fill="url(#g-glow-cyan)" />
  <path d="m864 107-12-14v28z" fill="#7fe9ff" />
  <path
    d="M130 9h596M130 205h596"
    stroke="#7fe9ff"
    stroke-width="1.5"
    stroke-dasharray="14 6 3 6 3 42"
    opacity=".8"
  />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
  }
</style>
