// Paths are in a 48 by 48 square, which is clipped to a circle. Changing a list's length or order changes
// every player's avatar.

/** Three layers, from back to front. `cutout` has the backdrop's colour. */
export interface Figure {
  readonly body: string;
  readonly ornament: string;
  readonly cutout: string;
}

export interface Palette {
  readonly background: string;
  readonly backdrop: string;
  readonly body: string;
  readonly ornament: string;
}

const buildCirclePath = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .01z`;

export const FIGURES: readonly Figure[] = [
  // Jackal
  {
    body: 'M21 17l1-13 6 11 4-11 3 15c2 6 0 11-2 14l3 15H18l3-17c-4-2-9-1-14-3-2-1-2-3 0-4l10-3z',
    ornament: 'M30 19c6 0 9 6 9 14v15H29zM19.5 38q5 2 10 1v4q-6 1-10.5-1z',
    cutout: 'M19 22q3-3 7-.5-3 2.5-7 .5z',
  },
  // Falcon
  {
    body: 'M14 17c3-7 15-9 20-2 4 6 3 16 6 33H14c0-8 3-14 3-20l-4-3z',
    ornament: 'M15 16c-6 1-8 6-6 11 1-3 4-3 8-2zM15.5 37q11 6 22.5 0l.7 5q-12 6-24.2 0z',
    cutout: 'M19 19q4-4 8-.5h4v1.5h-4l-2 1.5c0 4 1 6 3 8-4 0-5-4-5-8z',
  },
  // Cat
  {
    body: 'M11 8l9 6h8l9-6v17c0 4-3 7-6 9l3 14H14l3-14c-3-2-6-5-6-9z',
    ornament: 'M16.3 37q7.7 4 15.4 0l1 4.5q-8.7 4.5-17.4 0zM13.5 12.5l4 3-4 3zM34.5 12.5l-4 3 4 3z',
    cutout: 'M14 22q5-2 7.5 2.5-5 2-7.5-2.5zM34 22q-5-2-7.5 2.5 5 2 7.5-2.5zM22 28h4l-2 3z',
  },
  // Ibis
  {
    body: 'M22 13c4-5 13-3 13 4 0 6-4 9-3 15 5 3 8 8 9 16H17c1-6 4-10 8-13-2-6 2-10 2-13-9-4-17 1-21 10 0-11 7-17 16-19z',
    ornament: 'M22.5 37q7 3 13-2l3 4q-9 7-19 2z',
    cutout: buildCirclePath(27.5, 15.5, 1.7),
  },
  // Crocodile
  {
    body: 'M4 24c0-4 4-4 5-2l11-2c1-6 8-6 9-2 7 1 10 7 11 30H19l2-15-14-2c-2 0-3-2-3-4z',
    ornament: 'M31 18l6-3v6l5 1-3 5 5 3-4 4c-2-7-4-12-9-16zM20.3 38q10 4 19.3 0l.2 4.5q-10 4-20.1 0z',
    cutout: `${buildCirclePath(24.5, 20.5, 1.8)}M5 26h20l2-2v3l-3 1-2 2-2-2-2 2-2-2-2 2-2-2-2 2-2-2H5z`,
  },
  // Scarab
  {
    body: 'M18 20a6 5 0 0 1 12 0c3 2 3 5 3 10 0 7-4 11-9 11s-9-4-9-11c0-5 0-8 3-10zM18 23l-7-5 5-8 2 1-4 6 6 4zM30 23l7-5-5-8-2 1 4 6-6 4zM16 32l-6 3 3 7 2-1-2-5 4-2zM32 32l6 3-3 7-2-1 2-5-4-2z',
    ornament: `${buildCirclePath(24, 9.5, 5)}M15 24L3 22c0 6 5 9 12 8zM33 24l12-2c0 6-5 9-12 8z`,
    cutout: 'M15 25.5h18V27h-8.2v14h-1.6V27H15z',
  },
  // Eye of Horus
  {
    body: 'M5 23q14-13 29-2h10v3H34q-6 5-12 5l-1 12-4-3 1-9q-7-1-13-6zM23 28c4 7 11 12 15 9 2-2 0-5-3-3-1-5 7-5 7 0 0 9-14 9-21-6z',
    ornament: 'M6 16q14-11 28-3h8v4h-9q-13-7-26 2z',
    cutout:
      'M11 23q3-2.5 5.5-3.2a4.5 4.5 0 0 0 2 6.4Q14 25.5 11 23zM30 23q-3 2.5-7.5 3.2a4.5 4.5 0 0 0 2-6.2q3 1 5.5 3z',
  },
  // Lotus
  {
    body: 'M24 7c6 7 7 14 3 22 3-6 8-11 16-12-1 11-7 18-17 19v12h-4V36C12 35 6 28 5 17c8 1 13 6 16 12-4-8-3-15 3-22z',
    ornament: 'M11 9c5 2 6 5 6 12l-5-4zM37 9c-5 2-6 5-6 12l5-4zM17 36h14l-2 4H19z',
    cutout: 'M24 15q2 6 0 12-2-6 0-12z',
  },
  // Ankh
  {
    body: 'M24 5c10 0 11 11 4 18l11-2v9l-12-2 3 16H18l3-16-12 2v-9l11 2c-7-7-6-18 4-18z',
    ornament: 'M20 22.5h8v6h-8z',
    cutout: 'M24 9.5c5 0 5 6 0 11-5-5-5-11 0-11z',
  },
  // Pharaoh
  {
    body: 'M24 6c-8 0-11 3-13 9L6 33l9 3v12h7v-7h4v7h7V36l9-3-5-18c-2-6-5-9-13-9z',
    ornament: 'M16 17h16v9c0 5-3 8-6 9l1 9h-6l1-9c-3-1-6-4-6-9zM24 7c3 2 2 5 1 8h-2c-1-3-2-6 1-8z',
    cutout:
      'M10.5 17l4 1v2l-4.6-1zM8.8 23l5.7 1v2l-6.3-1zM7.1 29l8.4 1v2l-9-1zM37.5 17l-4 1v2l4.6-1zM39.2 23l-5.7 1v2l6.3-1zM40.9 29l-8.4 1v2l9-1zM17.5 23q2.5-2.5 5 0-2.5 2-5 0zM25.5 23q2.5-2.5 5 0-2.5 2-5 0z',
  },
  // Cobra
  {
    body: 'M24 6c9 0 14 6 14 13 0 8-9 12-9 18h7c6 0 6 8 0 8H13c-6 0-6-8 0-8h6c0-6-9-10-9-18 0-7 5-13 14-13z',
    ornament: 'M19 19l5 3 5-3-.5 5h-9zM19.7 25.5h8.6l-.6 3.5h-7.4zM20.5 30.5h7l-.5 3.5h-6z',
    cutout: 'M17 12l5 2.5q-4 2-5-2.5zM31 12l-5 2.5q4 2 5-2.5z',
  },
  // Bull
  {
    body: 'M17 21h14l10 1c-2 4-6 5-9 4l-3 11c2 6-2 7-5 7s-7-1-5-7l-3-11c-3 1-7 0-9-4z',
    ornament: `${buildCirclePath(24, 12, 6)}M18 22C8 20 7 12 12 6c-1 7 2 11 8 13.5h8C34 17 37 13 36 6c5 6 4 14-6 16z`,
    cutout: 'M18 27q3-1 4 2-3 1-4-2zM30 27q-3-1-4 2 3 1 4-2zM21 39h2v2h-2zM25 39h2v2h-2z',
  },
];

export const PALETTES: readonly Palette[] = [
  { background: '#21409a', backdrop: '#162c6e', body: '#f0c255', ornament: '#fffaf0' },
  { background: '#e9b63f', backdrop: '#f8dc8f', body: '#171c30', ornament: '#2f56c4' },
  { background: '#b5371f', backdrop: '#8c2413', body: '#fff1d2', ornament: '#f0c255' },
  { background: '#3fbdb0', backdrop: '#9be3d8', body: '#12264f', ornament: '#b5371f' },
  { background: '#17694d', backdrop: '#0d4a35', body: '#f5dc9c', ornament: '#f08a4b' },
  { background: '#5e3a94', backdrop: '#422570', body: '#fff1d2', ornament: '#5fd6c6' },
  { background: '#ee8f4e', backdrop: '#fbc48f', body: '#3a1a12', ornament: '#17694d' },
  { background: '#7fb4e6', backdrop: '#c4e0f7', body: '#21409a', ornament: '#a86a0c' },
  { background: '#343a56', backdrop: '#171c30', body: '#5fd6c6', ornament: '#f0c255' },
  { background: '#e58ba0', backdrop: '#f7c9d2', body: '#5a1430', ornament: '#21409a' },
  { background: '#a9bf5a', backdrop: '#d9e6a3', body: '#1c3a22', ornament: '#a8421b' },
];

/** A sun, a pyramid, rays and a horizon. */
export const BACKDROPS: readonly string[] = [
  buildCirclePath(24, 24, 19),
  'M24-4l34 52h-68z',
  'M24 30L-9 6 3-6zM24 30L14-9h20zM24 30L45-6 57 6zM24 30l-33 8V20zM24 30l33-10v18z',
  'M0 0h48v29q-12-6-24 0T0 29z',
];
