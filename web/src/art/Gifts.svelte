<!-- The subjects of Missions that only give. Each stands on the origin, in its species' colour. -->
<svelte:options namespace="svg" />

<symbol
  id="scene-nursery"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M-18-5C-20-40 20-40 18-5Z" fill="#bdf3ff99" />
  <use href="#robot" x="-10" y="-26" width="20" height="20" />
  <path d="M-13-17Q-12-25-5-28" fill="none" stroke="#fff" stroke-width="1.6" />
  <path
    d="M-3-35h6a1 1 0 0 1 1 1v2a1 1 0 0 1 -1 1h-6a1 1 0 0 1 -1-1v-2a1 1 0 0 1 1-1zM-19-7L19-7L21 0L-21 0Z"
    fill="currentColor"
  />
  <path
    d="M-1.3-3.5a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0M5.7-3.5a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0M-8.3-3.5a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0"
    fill="#1b2140"
    stroke="none"
  />
</symbol>
<symbol
  id="scene-mine"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path
    d="M-12.9-3-19.1-17.7-17-24-10.7-17.7-7.1-3ZM6.6-3 10.1-19.8 17-27 19.7-19.8 13.4-3Z"
    fill="#5ff0e6"
  />
  <path
    d="M-10-3-17-24-10.7-17.7-7.1-3ZM10-3 17-27 19.7-19.8 13.4-3Z"
    fill="#0a6f8f88"
    stroke="none"
  />
  <path d="M-4.9-2-6.3-26.5 1-37 7.7-26.5 4.9-2Z" fill="#5ff0e6" />
  <path d="M0-2 1-37 7.7-26.5 4.9-2Z" fill="#0a6f8f88" stroke="none" />
  <path d="M-21 0L-16-6L-9-4L-4-8L4-5L11-8L17-5L21 0Z" fill="currentColor" />
  <path d="M-12-35l1 3 3 1-3 1-1 3-1-3-3-1 3-1z" fill="#fff" stroke="none" />
</symbol>
<symbol
  id="scene-wreck"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M-9-2L3-22L19-33L15-14L7 0Z" fill="#dbe5f7" />
  <path d="M19-33L15-14L7 0L0-1Z" fill="#0a0c2230" stroke="none" />
  <path d="M0-17L-14-22L-7-6Z" fill="currentColor" />
  <path d="M8-21L14-26L12-18Z" fill="#1b2140" />
  <path d="M-21 0Q-4-11 21 0Z" fill="#4a5878" />
  <use href="#debris" x="-20" y="-12" width="13" height="13" />
  <use href="#debris" x="7" y="-11" width="12" height="12" />
</symbol>
<symbol
  id="scene-launch"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M-19 0L-18-25L-13-25L-12 0Z" fill="currentColor" />
  <path d="M-13-21h6M-13-13h4" fill="none" stroke="#dbe5f7" stroke-width="1.4" />
  <path d="M-2-14L8-14L3 1Z" fill="#ffd76a" stroke="none" />
  <use href="#ship" x="-10" y="-38" width="26" height="26" transform="rotate(-90 3 -25)" />
  <path d="M-12 0Q-13-6-7-6Q-4-10 0-5L3-2L6-5Q11-11 14-6Q21-7 21 0Z" fill="#f4f6ff" />
</symbol>
<symbol
  id="scene-beacon"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M0-28L22-37L22-22ZM0-28L-22-35L-22-23Z" fill="#ffe14dcc" stroke="none" />
  <path d="M-8 0L-4-24L4-24L8 0Z" fill="#fff3d0" />
  <path d="M-7-6L-6-12L5-18L6-12Z" fill="currentColor" />
  <path d="M-3.5-31h7v7h-7z" fill="#ffd76a" />
  <path d="M-6-31L0-37L6-31ZM-7-25h14v2.5h-14zM-13-3h26v3h-26z" fill="currentColor" />
</symbol>
<symbol
  id="scene-monument"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path
    d="M6-8Q17-8 19-15L16-15Q21-19 21-25L18-23Q21-29 18-36Q15-30 13-28Q15-17 5-14ZM-6-8Q-17-8-19-15L-16-15Q-21-19-21-25L-18-23Q-21-29-18-36Q-15-30-13-28Q-15-17-5-14Z"
    fill="#ffd76a"
  />
  <path d="M-7-6L-4-20L4-20L7-6Z" fill="#fff3d0" />
  <path d="M-11-8h22v4h-22zM-17-4h34v4h-34z" fill="currentColor" />
  <use href="#vp-star" x="-10" y="-37" width="20" height="20" />
</symbol>
<symbol
  id="scene-festival"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M-19 0v-33M19 0v-33M-19-32Q0-21 19-32" fill="none" stroke="#fff3d0" stroke-width="1.2" />
  <path d="M-15 0L-12-9Q-4-12 0-19Q4-12 12-9L15 0Z" fill="currentColor" />
  <path d="M-4 0L0-10L4 0Z" fill="#ffd76a" />
  <path
    d="M8.7-24a3.3 4 0 1 0 6.6 0a3.3 4 0 1 0-6.6 0M-15.3-24a3.3 4 0 1 0 6.6 0a3.3 4 0 1 0-6.6 0"
    fill="#ff70c0"
  />
  <path d="M-3.6-25a3.6 4.2 0 1 0 7.2 0a3.6 4.2 0 1 0-7.2 0" fill="#ffd76a" />
  <path d="M-4-35l-2-2M0-34v-4M4-35l2-2" fill="none" stroke="#5ff0e6" stroke-width="1.2" />
</symbol>
<symbol
  id="scene-observatory"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M-3-17L12-33L18-27L2-12Z" fill="#dbe5f7" />
  <path d="M10-34L13-37L21-29L18-26Z" fill="#ffd76a" />
  <path d="M-18-8C-18-29 12-29 12-8Z" fill="#fff3d0" />
  <path d="M-2-23.5Q7-19 6-8L1-8Q2-17-5-23.5Z" fill="#1b2140" stroke="none" />
  <path d="M-20-9h34v9h-34z" fill="currentColor" />
  <path
    d="M-15-4.5h25"
    fill="none"
    stroke-dasharray="3 4"
    stroke-linecap="butt"
    stroke="#1b2140"
    stroke-width="2.4"
  />
</symbol>
<symbol
  id="scene-memorial"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M-17 0L-15-27L-8-27L-8 0ZM17 0L15-27L8-27L8 0Z" fill="#fff3d0" />
  <path d="M-21-34Q0-30 21-34L18-26L-18-26Z" fill="currentColor" />
  <path d="M0-22Q7-13 4-8L-4-8Q-6-12-2-16Z" fill="#5ff0e6" stroke="none" />
  <path d="M-6-8L6-8L3-3L-3-3ZM-20-3h40v3h-40z" fill="currentColor" />
</symbol>
