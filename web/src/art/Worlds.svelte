<!-- More planets and stations for the hexes. Every planet is round, and every station square. -->
<svelte:options namespace="svg" />

<!-- Craters, and two moons. -->
<symbol id="planet-2" viewBox="-45 -45 90 90">
  <circle r="36" fill="url(#g-glow-orange)" />

  <g transform="scale(0.95)">
    <circle r="27" fill="url(#g-planet)" />
    <path
      d="M-16-9a7 6.5 0 1 0 14 0a7 6.5 0 1 0-14 0M4.5 6a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M-12 13a4 3.5 0 1 0 8 0a4 3.5 0 1 0-8 0M5.8-15a3.2 2.6 0 1 0 6.4 0a3.2 2.6 0 1 0-6.4 0M-22 3a2 3 0 1 0 4 0a2 3 0 1 0-4 0"
      fill="#ffe0a8aa"
      stroke="none"
    /><path
      d="M-15.8-10a6.2 5.5 0 1 0 12.4 0a6.2 5.5 0 1 0-12.4 0M4.7 5a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0M-11.7 12.3a3.4 2.9 0 1 0 6.8 0a3.4 2.9 0 1 0-6.8 0M6-15.5a2.7 2 0 1 0 5.4 0a2.7 2 0 1 0-5.4 0"
      fill="#cf5f18"
      stroke="none"
    />
    <circle r="27" fill="url(#g-night)" />
  </g>
  <circle cx="30" cy="-19" r="5.5" fill="url(#g-planet)" /><circle
    cx="-31"
    cy="19"
    r="3.5"
    fill="#ffc27d"
  />
</symbol>
<!-- Canyons, under a cap of salt. -->
<symbol id="planet-3" viewBox="-45 -45 90 90">
  <circle r="42" fill="url(#g-glow-orange)" />

  <g transform="scale(1.1)">
    <circle r="27" fill="url(#g-planet)" />
    <path
      d="M-18-20A27 27 0 0 1 14-23Q9-17 2-19Q-3-14-8-18Q-13-16-18-20Z"
      fill="#fff1d6"
      stroke="none"
    /><path
      d="M-26.5-4Q-18-11-11-5T3-5Q9-9 13-3Q8 4 0 2T-9 8Q-15 11-17 4T-26.5-4ZM-4 16Q3 8 10 11T24 5Q24 14 15 18T-4 16ZM14-12Q20-15 23-9Q18-6 14-12Z"
      fill="#b8420f99"
      stroke="none"
    />
    <circle r="27" fill="url(#g-night)" />
  </g>
</symbol>
<!-- A storm, inside two thin rings. -->
<symbol id="planet-4" viewBox="-45 -45 90 90">
  <circle r="33" fill="url(#g-glow-orange)" />
  <path
    d="M-39 0a39 12 0 0 1 78 0M-33 0a33 8 0 0 1 66 0"
    fill="none"
    transform="rotate(32)"
    stroke="#c98a52"
    stroke-width="1.6"
  />
  <g transform="scale(0.88)">
    <circle r="27" fill="url(#g-planet)" />
    <path
      d="M-16-18Q8-17 22-2M-25-3Q-8 18 13 21"
      fill="none"
      stroke-linecap="round"
      stroke="#b8420f77"
      stroke-width="5"
    /><path
      d="M-10-5a8 5 0 1 0 16 0a8 5 0 1 0-16 0"
      fill="#ffedc9aa"
      stroke="none"
      transform="rotate(28)"
    /><path
      d="M-6.5-5a4.5 2.5 0 1 0 9 0a4.5 2.5 0 1 0-9 0"
      fill="#d2531a"
      stroke="none"
      transform="rotate(28)"
    />
    <circle r="27" fill="url(#g-night)" />
  </g>
  <path
    d="M-39 0a39 12 0 0 0 78 0M-33 0a33 8 0 0 0 66 0"
    fill="none"
    transform="rotate(32)"
    stroke="#ffdcae"
    stroke-width="1.8"
  />
</symbol>
<!-- A cross of four panels. -->
<symbol id="station-1" viewBox="-45 -45 90 90" stroke="#141830" stroke-linejoin="round">
  <g transform="rotate(14)">
    <path d="M-30-2h60v4h-60zM-2-30h4v60h-4z" fill="#aab4c6" />
    <path
      d="M19-10h17v20h-17zM-36-10h17v20h-17zM-10-36h20v17h-20zM-10 19h20v17h-20z"
      fill="#4a5878"
      stroke="#cfd7e4"
    />
    <path
      d="M27.5-10L27.5 10M19 0L36 0M-27.5-10L-27.5 10M-19 0L-36 0M-10-27.5h20M0-36v17M-10 27.5h20M0 19v17"
      fill="none"
      stroke="#aab4c6"
      stroke-width="0.7"
    />
    <path
      d="M-13-15h26a2 2 0 0 1 2 2v26a2 2 0 0 1 -2 2h-26a2 2 0 0 1 -2-2v-26a2 2 0 0 1 2-2z"
      fill="url(#g-steel)"
    />
    <path d="M-9-9h18v18h-18z" fill="#2b3348" />
    <path
      d="M1-6.5h5.5v5.5h-5.5zM-6.5-6.5h5.5v5.5h-5.5zM1 1h5.5v5.5h-5.5zM-6.5 1h5.5v5.5h-5.5z"
      fill="#bdf3ff"
      stroke="none"
    />
  </g>
</symbol>
<!-- A city on a slab. -->
<symbol id="station-2" viewBox="-45 -45 90 90" stroke="#141830" stroke-linejoin="round">
  <g transform="rotate(-6)">
    <path d="M-2-26v-11M20-10v-12" fill="none" stroke="#cfd7e4" stroke-width="1.6" />
    <path d="M-19 14h38v8h-38zM-9 22h18v7h-18zM-2 29h4v7h-4z" fill="#7d899f" />
    <path d="M-27-10h15v19h-15zM10-13h16v22h-16z" fill="#aab4c6" />
    <path d="M-12-27h22v36h-22z" fill="url(#g-steel)" />
    <path d="M4-26.5h5.5v35h-5.5z" fill="#14183033" stroke="none" />
    <path
      d="M-8-20h14M-8-13h14M-8-6h14M-8 1h14M-24-3h10M-24 3h10M13-6h11M13 1h11"
      fill="none"
      stroke-dasharray="3 2"
      stroke="#2b3348"
      stroke-width="3"
    />
    <path
      d="M-34 8h68a1 1 0 0 1 1 1v6a1 1 0 0 1 -1 1h-68a1 1 0 0 1 -1-1v-6a1 1 0 0 1 1-1z"
      fill="url(#g-steel)"
    />
    <path d="M-30 12h61" fill="none" stroke-dasharray="5 3" stroke="#3c9ccb" stroke-width="2" />
    <path d="M-4-37a2 2 0 1 0 4 0a2 2 0 1 0-4 0" fill="#fff" stroke="none" />
  </g>
</symbol>
<!-- A cube with a lit dock. -->
<symbol id="station-3" viewBox="-45 -45 90 90" stroke="#141830" stroke-linejoin="round">
  <g transform="rotate(8)">
    <path d="M-36 0h72v3h-72z" fill="#aab4c6" />
    <path d="M30-13h9v28h-9zM-39-13h9v28h-9z" fill="#4a5878" stroke="#cfd7e4" />
    <path d="M-23-15L-12-26L24-26L13-15Z" fill="#f4f7fc" />
    <path d="M13-15L24-26L24 12L13 23Z" fill="#6b7790" />
    <path d="M-23-15h36v38h-36z" fill="url(#g-steel)" />
    <path d="M-16 2h22v15h-22z" fill="#2b3348" />
    <path d="M-14 15L-10 9L0 9L4 15Z" fill="#bdf3ff" stroke="none" />
    <path
      d="M-18-9h27M-18-4h27M18.5-14v26"
      fill="none"
      stroke-dasharray="3.5 2.3"
      stroke="#2b3348"
      stroke-width="2.4"
    />
    <path d="M1-21v-13m-5 4h10" fill="none" stroke="#cfd7e4" stroke-width="1.6" />
  </g>
</symbol>
<!-- Two blocks on a spine. -->
<symbol id="station-4" viewBox="-45 -45 90 90" stroke="#141830" stroke-linejoin="round">
  <g transform="rotate(-24)">
    <path d="M-30-4h60v8h-60zM-1.5-30h3v60h-3z" fill="#aab4c6" />
    <path d="M-14-35h28v13h-28zM-14 22h28v13h-28z" fill="#4a5878" stroke="#cfd7e4" />
    <path
      d="M-7-35v13m7-13v13m7-13v13M-7 22v13m7-13v13m7-13v13"
      fill="none"
      stroke="#aab4c6"
      stroke-width="0.7"
    />
    <path
      d="M13-14h20a2 2 0 0 1 2 2v24a2 2 0 0 1 -2 2h-20a2 2 0 0 1 -2-2v-24a2 2 0 0 1 2-2z"
      fill="url(#g-steel)"
    />
    <path
      d="M-33-14h20a2 2 0 0 1 2 2v24a2 2 0 0 1 -2 2h-20a2 2 0 0 1 -2-2v-24a2 2 0 0 1 2-2z"
      fill="url(#g-steel)"
    />
    <path d="M-6-7h12v14h-12z" fill="#eef2f8" />
    <path d="M15-9h16v8h-16zM-31-9h16v8h-16z" fill="#2b3348" />
    <path d="M17-7h12v4h-12zM-29-7h12v4h-12z" fill="#bdf3ff" stroke="none" />
    <path
      d="M15 5h17M15 9h17M-31 5h17M-31 9h17"
      fill="none"
      stroke-dasharray="4 2"
      stroke="#2b3348"
      stroke-width="1.6"
    />
  </g>
</symbol>
