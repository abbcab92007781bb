<!-- @component The back of a card. The design is symmetric under a half turn. -->
<script lang="ts"></script>

<svg viewBox="0 0 100 140" aria-hidden="true">
  <rect width="100" height="140" rx="9" class="border" />
  <rect x="7" y="7" width="86" height="126" rx="5" />
  <path
    d="M15 19l7-5 7 5 7-5 7 5 7-5 7 5 7-5 7 5 7-5 7 5M15 121l7 5 7-5 7 5 7-5 7 5 7-5 7 5 7-5 7 5 7-5"
    fill="none"
  />
  <path
    d="M50 51c-7-8-7-17 0-27 7 10 7 19 0 27zM46 52c-11-2-17-10-18-21 9 3 14 10 18 21zM54 52c11-2 17-10 18-21-9 3-14 10-18 21zM50 89c-7 8-7 17 0 27 7-10 7-19 0-27zM46 88c-11 2-17 10-18 21 9-3 14-10 18-21zM54 88c11 2 17 10 18 21-9-3-14-10-18-21zM39 70a11 11 0 1 1 0 .1z"
    class="lotus"
  />
  <path d="M34 70l-19-9v18zM66 70l19-9v18z" class="sails" />
</svg>

<style>
  svg {
    display: block;
    fill: var(--lapis-deep);
    stroke: var(--gold);
    stroke-width: 2;
  }

  .border {
    fill: var(--lapis);
    stroke: none;
  }

  .lotus {
    fill: var(--gold);
    stroke: none;
  }

  .sails {
    fill: var(--ivory);
    fill-opacity: 0.85;
    stroke: none;
  }
</style>
