<!-- @component The sun behind three pyramids. It fills the width of its container. -->
<script lang="ts"></script>

<svg viewBox="0 0 240 112" aria-hidden="true">
  <g class="sun">
    <circle cx="150" cy="52" r="50" opacity="0.14" />
    <circle cx="150" cy="52" r="39" opacity="0.24" />
    <circle cx="150" cy="52" r="28" />
  </g>
  <path class="lit" d="M14 104l36-42 36 42zM150 104l42-50 40 50z" />
  <path class="shaded" d="M50 62l36 42H60zM192 54l40 50h-28z" />
  <path class="lit" d="M46 104l70-84 70 84z" />
  <path class="shaded" d="M116 20l70 84h-50z" />
  <path class="courses" d="M96 44h40M86 56h60M76 68h80M66 80h100M56 92h120" />
  <path fill="var(--gold)" d="M116 20l11 13h-22z" />
  <path fill="var(--gold-deep)" d="M116 20l11 13h-8z" />
  <path class="ground" d="M2 104h236M44 110h60m12 0h14m12 0h54" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 100%;
  }

  .sun {
    fill: var(--sun);
    animation: rise 1.2s var(--ease);
  }

  .lit {
    fill: var(--stone-lit);
  }

  .shaded {
    fill: var(--stone-shaded);
  }

  .courses {
    stroke: var(--page);
    stroke-width: 0.7;
    opacity: 0.5;
  }

  .ground {
    stroke: var(--stone-shaded);
    stroke-width: 1.5;
    stroke-linecap: round;
  }
</style>
