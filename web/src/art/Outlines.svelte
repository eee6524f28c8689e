<!-- The icons that are drawn with one thin line. -->
<svelte:options namespace="svg" />

<script lang="ts">
  const OUTLINES = {
    chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
    link: "m9 15 6-6M11 6l1.5-1.5a5 5 0 0 1 7 7L18 13M13 18l-1.5 1.5a5 5 0 0 1-7-7L6 11",
    copy: "M9 9h12v12H9zM5 15H3V3h12v2",
    share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    "qr-code": "M3 3h6v6H3zM15 3h6v6h-6zM3 15h6v6H3zM15 15h1M21 15v1M18 18h0M15 21h0M20 21h1",
    eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
    download: "M12 3v12M7 10l5 5 5-5M4 20h16",
    upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
    check: "m4 13 5 5L20 6",
    people:
      "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20c0-7 14-7 14 0M17 4.5a3.5 3.5 0 0 1 0 6M19 15c2 .8 3 2.5 3 5",
    book: "M12 6C9 4 6 4 3 4v14c3 0 6 0 9 2 3-2 6-2 9-2V4c-3 0-6 0-9 2v14",
    bin: "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
    globe: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM2 12h20M12 2c-6 5-6 15 0 20 6-5 6-15 0-20",
    send: "M4 12h16M13 5l7 7-7 7",
  };
</script>

{#each Object.entries(OUTLINES) as [id, d] (id)}
  <symbol {id} viewBox="0 0 24 24">
    <path
      {d}
      fill="none"
      stroke="currentColor"
      stroke-width="2.4"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </symbol>
{/each}
<symbol id="gear" viewBox="0 0 24 24">
  <g fill="none" stroke="currentColor">
    <circle cx="12" cy="12" r="6.2" stroke-width="4.4" />
    <circle
      cx="12"
      cy="12"
      r="9.7"
      stroke-width="3.6"
      pathLength="16"
      stroke-dasharray="1"
      stroke-dashoffset=".5"
    />
  </g>
</symbol>
<symbol id="plus" viewBox="0 0 24 24">
  <path d="M12 3v18M3 12h18" stroke="currentColor" stroke-width="3.5" stroke-linecap="round" />
</symbol>
