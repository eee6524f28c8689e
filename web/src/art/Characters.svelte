<!-- The faces of the bots that have a style. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Mind from "./Mind.svelte";
</script>

<!-- A merchant in a tall hat, with a coin for an eye. -->
<Mind bot="trader" coat="#7a3fa0">
  <rect x="-20" y="-14" width="40" height="35" rx="14" fill="#ffe2b0" />
  <path d="M19.2-2V7Q19 20 5 20.2Q15 14 15-10Z" fill="#e3b673" stroke="none" />
  <path d="M-15-13L-17-30H17L15-13Z" fill="#7a3fa0" />
  <path d="M-15-13L-15.8-20H15.8L15-13Z" fill="#ffd76a" />
  <path d="M-27-16Q0-11 27-16Q26-9 18-9H-18Q-26-9-27-16Z" fill="#7a3fa0" />
  <path d="M-14 0Q-9-5-4 0" fill="none" stroke-width="2.6" />
  <circle cx="9" cy="-1" r="7" fill="#ffb52e" />
  <path d="M9-4.5L12-1L9 2.5L6-1Z" fill="#0a0c22" stroke="none" />
  <path d="M0 9Q5 5 10 9Q14 11 17 7Q16 17 0 12Q-16 17-17 7Q-14 11-10 9Q-5 5 0 9Z" fill="#5c1650" />
</Mind>
<!-- A mason in a hard hat, with three tiles for teeth. -->
<Mind bot="builder" coat="#ff9433">
  <rect x="-25" y="-3" width="50" height="12" rx="2" fill="#66739a" />
  <rect x="-20" y="-12" width="40" height="33" rx="4" fill="#dbe5f7" />
  <path d="M15-10H19.2V17Q19 20 16 20.2H15Z" fill="#a3b3d6" stroke="none" />
  <path d="M-21-11Q-21-27 0-27T21-11Z" fill="#ffd76a" />
  <rect x="-5" y="-30" width="10" height="18" rx="2.5" fill="#ffb52e" />
  <rect x="-27" y="-13" width="54" height="5.5" rx="2.7" fill="#ffb52e" />
  <path d="M-14-4h10v8h-10zM4-4h10v8H4z" fill="#141a40" />
  <path d="M-11-2h4v4h-4zM7-2h4v4H7z" fill="#7fe9ff" stroke="none" />
  <path d="M-12 9h8v8h-8z" fill="#ff9433" />
  <path d="M-4 9h8v8h-8z" fill="#8f9bb8" />
  <path d="M4 9h8v8H4z" fill="#7bec76" />
</Mind>
<!-- A hood, and one eye that is a gunsight. -->
<Mind bot="hunter" coat="#2c6b46">
  <path d="M0-31Q21-21 26 6Q26 20 0 26Q-26 20-26 6Q-21-21 0-31Z" fill="#4fa868" />
  <path d="M0-31Q21-21 26 6Q26 20 0 26Z" fill="#0a0c2233" stroke="none" />
  <path d="M0-19Q15-12 19 4Q16 17 0 20Q-16 17-19 4Q-15-12 0-19Z" fill="#141a40" />
  <path d="M-17 9L0 6L17 9Q12 18 0 20Q-12 18-17 9Z" fill="#b8b2a4" />
  <path d="M-6 11v4M0 10v6M6 11v4" />
  <path d="M-13-3L-6-1" stroke="#b6ff9e" stroke-width="3" />
  <path
    d="M13.5-3a6.5 6.5 0 1 0 0 .1M7-13v5M7 2v4M-2-3h4M12-3h5"
    fill="none"
    stroke="#ff6b5e"
    stroke-width="2"
  />
  <circle cx="7" cy="-3" r="2" fill="#fff" stroke="none" />
</Mind>
<!-- A racer in a finned helmet. -->
<Mind bot="rusher" coat="#e8502a">
  <path d="M18-12L31-22L28-9L31-7L21 8ZM-18-12L-31-22L-28-9L-31-7L-21 8Z" fill="#ffd76a" />
  <path d="M0-27C15-27 22-15 22-2Q22 15 8 22H-8Q-22 15-22-2C-22-15-15-27 0-27Z" fill="#ff6b5e" />
  <path d="M13-21C26-8 23 13 8 21.2H3Q22 8 13-21Z" fill="#c8382e" stroke="none" />
  <path d="M1-27H8L3-19H8L-5-8L-1-16H-6Z" fill="#fff3d0" stroke-width="1.2" />
  <path d="M-19-8L0-5L19-8Q20 6 7 8L0 6L-7 8Q-20 6-19-8Z" fill="#141a40" />
  <path d="M5 0L15-3Q14 4 5 3ZM-5 0L-15-3Q-14 4-5 3Z" fill="#7fe9ff" stroke="none" />
  <path d="M-8 12H9Q6 18 0 18T-8 12Z" fill="#fff" />
</Mind>
