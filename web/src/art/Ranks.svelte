<!-- The faces of the levels between and above those in `Minds.svelte`. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Mind from "./Mind.svelte";
</script>

<!-- A chick, still wearing its shell. -->
<Mind bot="beginner" coat="#ffb52e">
  <circle cy="1" r="21" fill="#ffe680" />
  <path d="M19-5Q24 18 0 21.2Q18 13 15-6Z" fill="#f0c040" stroke="none" />
  <path d="M-22-7Q-19-29 0-29T22-7L15-12L8-6L1-13L-7-7L-14-13Z" fill="#fff" />
  <path d="M6-28L3-23L8-20" fill="none" stroke-width="1.2" />
  <path d="M-9 1v2M9 1v2" stroke-width="6.5" />
  <path d="M-10 0h.1M8 0h.1" stroke="#fff" stroke-width="2.4" />
  <path d="M0 5L6 9L0 15L-6 9Z" fill="#ff9433" />
</Mind>
<!-- A seedling in its pot. -->
<Mind bot="novice" coat="#7bbf5a">
  <path d="M0-15V-24" fill="none" stroke-width="2.2" />
  <path d="M0-23Q3-32 15-30Q12-20 0-23ZM0-21Q-3-29-13-27Q-11-18 0-21Z" fill="#7bec76" />
  <path d="M-21-9H21L18 15Q17 21 11 21H-11Q-17 21-18 15Z" fill="#ffc29a" />
  <path d="M14-8H20L17.3 15Q16 20 11 20.2H4Q14 16 14-8Z" fill="#e8935f" stroke="none" />
  <rect x="-24" y="-17" width="48" height="9" rx="3" fill="#e8935f" />
  <rect x="-15" y="-4" width="30" height="19" rx="8" fill="#141a40" />
  <path d="M-7 2v2M7 2v2" stroke="#b6ff9e" stroke-width="6" />
  <path d="M-3 10Q0 12.5 3 10" fill="none" stroke="#b6ff9e" stroke-width="1.8" />
</Mind>
<!-- A pupil in big spectacles, with a pencil behind its ear. -->
<Mind bot="apprentice" coat="#e8b23c">
  <path d="M19-8L25-29L30-27L24-6Z" fill="#ffd76a" />
  <path d="M24-25L25-29L30-27L29-23Z" fill="#ff8fc8" />
  <rect x="-26" y="-4" width="52" height="11" rx="3" fill="#8a76c8" />
  <rect x="-21" y="-20" width="42" height="41" rx="13" fill="#e2d8ff" />
  <path d="M20.2-6V8Q20 20 6 20.2Q16 14 16-8Z" fill="#b9a8f5" stroke="none" />
  <path d="M-21-8Q-21-25 0-25Q21-25 21-8Q12-11 7-17Q-4-8-21-8Z" fill="#6a55b8" />
  <path d="M-1 1a8 8 0 1 0 0 .1M17 1a8 8 0 1 0 0 .1" fill="#fff" stroke-width="2.2" />
  <path d="M-8 1v.5M8 1v.5" stroke-width="6" />
  <path d="M-4 14Q1 17 6 13" fill="none" stroke-width="2" />
</Mind>
<!-- A keen club player in a sweatband. -->
<Mind bot="amateur" coat="#e8607a">
  <path d="M19-12L30-19L28-11L31-4Z" fill="#ff6b5e" />
  <path d="M0-27C14-27 22-13 22 2C22 15 12 22 0 22S-22 15-22 2C-22-13-14-27 0-27Z" fill="#bfe9ff" />
  <path d="M21 0C22 15 11 21 0 21.2Q17 15 17-6Z" fill="#7fbfe8" stroke="none" />
  <path d="M-17-18Q0-22 17-18L21-8Q0-12-21-8Z" fill="#ff6b5e" />
  <path d="M-17-13Q0-17 17-13" fill="none" stroke="#fff" stroke-width="2" />
  <rect x="-16" y="-6" width="32" height="13" rx="6.5" fill="#141a40" />
  <path d="M-11 2Q-7.5-4-4 2M4 2Q7.5-4 11 2" fill="none" stroke="#7fe9ff" stroke-width="2.6" />
  <path d="M-7 11H7Q6 17 0 17T-7 11Z" fill="#fff" />
</Mind>
<!-- A watchmaker, with a glass in one eye. -->
<Mind bot="skilled" coat="#2f9c8f">
  <path d="M-4-22V-27H-9V-31H9V-27H4V-22Z" fill="#ffd76a" />
  <path d="M-13-23H13L25-3L14 21H-14L-25-3Z" fill="#6fd6c4" />
  <path d="M12.6-22L24-3L13.5 20.2H6L18-3Z" fill="#2f9c8f" stroke="none" />
  <path d="M-22-8L20-11" stroke-width="3" />
  <path d="M-16-3H-4V0Q-4 4-10 4T-16 0Z" fill="#141a40" />
  <path d="M-12 0H-8" stroke="#7fe9ff" stroke-width="3" />
  <circle cx="10" cy="-3" r="11" fill="#ffd76a" />
  <circle cx="10" cy="-3" r="7" fill="#141a40" />
  <circle cx="10" cy="-3" r="3.6" fill="#7fe9ff" stroke="none" />
  <path d="M-7 13Q0 15 6 12" fill="none" stroke-width="2" />
</Mind>
<!-- An iron bull. -->
<Mind bot="strong" coat="#a8423a">
  <path d="M15-17Q25-18 24-30Q35-15 20-7ZM-15-17Q-25-18-24-30Q-35-15-20-7Z" fill="#fff3d0" />
  <path d="M-12-22H12Q21-21 21-10L19 10H-19L-21-10Q-21-21-12-22Z" fill="#8f9bb8" />
  <path d="M13-21Q20-20 20.2-10L18.4 9H14Z" fill="#66739a" stroke="none" />
  <path d="M-5-22H5L3-12H-3Z" fill="#ff6b5e" />
  <path d="M-17-11L0-6L17-11V-2L0 1L-17-2Z" fill="#141a40" />
  <path d="M-12-5.5L-6-4M12-5.5L6-4" stroke="#ffb52e" stroke-width="3.2" />
  <rect x="-20" y="4" width="40" height="17" rx="8" fill="#dbe5f7" />
  <path d="M-7 11v1M7 11v1" stroke-width="4.5" />
  <path d="M-5 17a5.5 5.5 0 1 0 10 0" fill="none" stroke-width="4.6" />
  <path d="M-5 17a5.5 5.5 0 1 0 10 0" fill="none" stroke="#ffd76a" stroke-width="2" />
</Mind>
<!-- A silver fox, with a star on its brow. -->
<Mind bot="elite" coat="#5c3fa8">
  <path
    d="M0-17L9-17L23-31Q27-19 22-7L29 6L12 14L0 25L-12 14L-29 6L-22-7Q-27-19-23-31L-9-17Z"
    fill="#aab6e0"
  />
  <path d="M14-16L21-24Q22-18 19-12ZM-14-16L-21-24Q-22-18-19-12Z" fill="#5c3fa8" stroke="none" />
  <path
    d="M27 5.5L11.5 13L0 24L-11.5 13L-27 5.5Q-8 0-3 14H3Q8 0 27 5.5Z"
    fill="#fff"
    stroke="none"
  />
  <path d="M4 3Q7-7 19-6Q16 3 4 3ZM-4 3Q-7-7-19-6Q-16 3-4 3Z" fill="#141a40" />
  <path d="M9-1L14-3M-9-1L-14-3" stroke="#ff9de0" stroke-width="3" />
  <path d="M0-16L2-11.5L6-10L2-8.5L0-4L-2-8.5L-6-10L-2-11.5Z" fill="#ffd76a" stroke-width="1" />
  <path d="M-4 15H4L0 20Z" fill="#0a0c22" />
  <path d="M0-17H9L23-31Q27-19 22-7L29 6L12 14L0 25Z" fill="#0a0c2224" stroke="none" />
</Mind>
<!-- A golden lion, crowned. -->
<Mind bot="master" coat="#8f2a78">
  <path
    d="M0-24L14-25L19-17L29-13L26-4L31 5L24 11L23 21L12 22L0 30L-12 22L-23 21L-24 11L-31 5L-26-4L-29-13L-19-17L-14-25Z"
    fill="#e07a26"
  />
  <path d="M-17-14H17Q21 4 12 14Q6 23 0 23T-12 14Q-21 4-17-14Z" fill="#ffd76a" />
  <path d="M-14-14L-17-28L-7-22L0-31L7-22L17-28L14-14Z" fill="#fff3d0" />
  <path d="M0-23L3-19.5L0-16L-3-19.5Z" fill="#ff70c0" stroke-width="1" />
  <path d="M3-2L5-7L16-8Q14 1 3-2ZM-3-2L-5-7L-16-8Q-14 1-3-2Z" fill="#141a40" />
  <path d="M7.5-4L11.5-4.5M-7.5-4L-11.5-4.5" stroke="#7fe9ff" stroke-width="2.8" />
  <path d="M0 5Q11 4 10 12Q7 18 0 13Q-7 18-10 12Q-11 4 0 5Z" fill="#fff" />
  <path d="M-4.5 4H4.5L0 9V13V9Z" fill="#0a0c22" />
  <path d="M0-14H17L19-17L29-13L26-4L31 5L24 11L23 21L12 22L0 30Z" fill="#0a0c2224" stroke="none" />
</Mind>
