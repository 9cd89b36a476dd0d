// The seventeen opponents' portraits, lowest first. Each is a head on a square of 64, facing right,
// with the marks by which a birdwatcher would know it.

type Paint = readonly [colour: string, outline: string];

const bust = 'M7 66C7 50 12 44 13 32C14 19 22 13 31 13C42 13 48 21 48 31C48 42 51 50 52 66z';
const flatBust = 'M6 66C7 50 12 42 14 31C16 19 24 15 33 15C43 15 49 21 49 29C47 40 52 50 53 66z';
const breast = 'M30 66C26 52 30 39 48 35C48 44 51 52 52 66z';
const cap = 'M14 28C16 18 23 13 31 13C40 13 45 18 47 25C37 20 24 22 14 28z';
const wing = 'M7 66C7 57 9 50 11 45C21 46 27 55 27 66z';

const stubby = 'M46 26L57 31L46 36z';
const slim = 'M46 27L60 31L46 34z';
const stout = 'M44 24C52 24 59 27 62 33L45 36z';
const hook = 'M46 23C55 22 60 28 57 38C55 34 52 33 46 34z';

const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const ink = '#17191c';
const white = '#fbfaf5';

const eye = (iris = ink, x = 38, y = 27, r = 3): Paint[] => [
  [iris, dot(x, y, r)],
  [ink, dot(x, y, 0.62 * r)],
  [white, dot(x + 0.3 * r, y - 0.35 * r, 0.28 * r)],
];

const brow = (colour: string): Paint => [colour, 'M31 20L47 24L46 27L33 24z'];
const specks = (colour: string, ...places: number[]): Paint[] =>
  places.map((place) => [colour, dot(Math.floor(place / 100), place % 100, 1.2)]);

export const birds: readonly { sky: string; paints: readonly Paint[] }[] = [
  // Chick
  {
    sky: '#cfeaf7',
    paints: [
      ['#f7c928', 'M27 15C23 9 25 6 29 11C29 4 34 4 33 11C38 7 40 10 35 16z'],
      ['#fbd93f', bust],
      ['#f3c12a', wing],
      ['#f9b3a0', dot(35, 37, 3.5)],
      ['#ef7f24', stubby],
      ...eye(ink, 38, 27, 3.6),
    ],
  },
  // Duckling
  {
    sky: '#d3efe0',
    paints: [
      ['#f5dd6b', bust],
      ['#8d7137', cap],
      ['#8d7137', wing],
      ['#8d7137', 'M17 32L36 26L36 29z'],
      ['#ea8b2e', 'M45 28C50 31 55 31 61 31C63 35 58 38 45 37z'],
      ...eye(ink, 38, 28, 3.3),
    ],
  },
  // Sparrow
  {
    sky: '#f5e7c8',
    paints: [
      ['#8f5a33', bust],
      ['#ece6da', 'M27 66C26 52 22 44 23 35C30 31 40 31 48 33C48 44 51 52 52 66z'],
      ['#8d9096', cap],
      [ink, 'M41 36L48 34L50 51C43 51 40 44 41 36z'],
      ['#3a3632', stubby],
      ...eye(),
    ],
  },
  // Robin
  {
    sky: '#dcebcd',
    paints: [
      ['#87704f', bust],
      ['#f2ede2', breast],
      [
        '#e8682b',
        'M44 19C48 25 48 32 48 35C48 42 50 48 51 56C36 60 28 50 30 36C31 26 35 20 44 19z',
      ],
      ['#3a3632', 'M47 28L56 31L47 33z'],
      ...eye(),
    ],
  },
  // Starling
  {
    sky: '#e9dff3',
    paints: [
      ['#25303d', bust],
      ['#4d3670', breast],
      ['#1f5a4e', wing],
      ...specks('#e8e2c8', 2034, 2741, 1843, 3445, 4246, 3754, 4557, 1654, 3160, 2326),
      ['#f4cd37', slim],
      ...eye('#6b5a4a'),
    ],
  },
  // Magpie
  {
    sky: '#cfe3f2',
    paints: [
      ['#1c2026', bust],
      [white, 'M28 66C30 58 40 55 51 57L52 66z'],
      ['#2c5fa8', wing],
      [white, 'M10 47C20 44 28 52 29 62C23 55 17 52 9 53z'],
      ['#3b4048', stout],
      ...eye('#59616b'),
    ],
  },
  // Jay
  {
    sky: '#d6ecdf',
    paints: [
      ['#cfa08a', 'M18 22L15 10L23 14L24 7L31 14z'],
      ['#cfa08a', bust],
      [white, 'M39 37L48 34L49 46C43 46 40 42 39 37z'],
      [ink, 'M46 32L45 36L35 43L33 38z'],
      ['#3e8fd8', wing],
      [ink, 'M9 52L21 51L23 54L8 55zM8 59L25 58L26 61L7 62z'],
      ['#33363b', slim],
      ...eye('#bfe0f2'),
    ],
  },
  // Jackdaw
  {
    sky: '#f3e3d1',
    paints: [
      ['#23272d', bust],
      ['#8f98a3', 'M12 40C13 26 17 19 24 15C27 26 30 36 36 43C28 48 18 47 12 40z'],
      ['#3b4048', 'M45 25L58 31L45 35z'],
      ...eye('#e9f1f5', 38, 26, 3.4),
    ],
  },
  // Rook
  {
    sky: '#e5ecc9',
    paints: [
      ['#242635', 'M7 66C7 50 12 44 13 32C14 19 22 9 32 10C40 11 47 21 48 31C48 42 51 50 52 66z'],
      ['#393560', wing],
      ['#d6d2c8', 'M42 24L50 26L50 36L43 41C41 36 41 29 42 24z'],
      ['#6f7076', 'M50 26L63 33L50 36z'],
      ...eye('#6b6258', 36, 25),
    ],
  },
  // Raven
  {
    sky: '#d9d6ee',
    paints: [
      ['#15181e', flatBust],
      ['#15181e', 'M46 34L54 44L49 43L55 51L50 50L55 58L44 56z'],
      ['#27324d', wing],
      ['#3b4048', 'M44 21C54 20 61 25 63 33L45 36z'],
      ...eye('#70685c', 37, 25),
    ],
  },
  // Heron
  {
    sky: '#c4e4e6',
    paints: [
      ['#8e9aa6', 'M2 66C5 55 15 51 26 54L36 66z'],
      [
        white,
        'M20 66C14 52 26 44 22 34C14 29 16 17 28 16C35 16 39 20 40 28C37 32 34 34 34 38C37 48 30 54 38 66z',
      ],
      [ink, 'M34 18C24 13 14 18 4 30C14 23 24 21 34 22z'],
      ['#f0b429', 'M38 21L63 28L38 29z'],
      ...eye('#f4d23c', 32, 24, 2.5),
    ],
  },
  // Kestrel
  {
    sky: '#f7ecc6',
    paints: [
      ['#8d9db0', flatBust],
      ['#efd9b4', breast],
      ['#bd6635', 'M6 66C7 56 9 49 11 43C23 44 31 53 31 66z'],
      ...specks(ink, 1451, 2156, 1360, 2562, 3951, 4458, 3760),
      ['#4d5866', 'M36 30L41 30L38 42z'],
      ['#56606c', hook],
      ['#f4cd37', 'M45 23L49 23L49 34L45 34z'],
      ...eye('#f4cd37', 38, 26, 3.4),
      [ink, dot(38, 26, 2.6)],
      [white, dot(39, 25, 0.9)],
    ],
  },
  // Owl
  {
    sky: '#34406b',
    paints: [
      [
        '#8c6743',
        'M9 66C7 44 10 30 13 22L11 7L24 15C29 13 35 13 40 15L53 7L51 22C54 30 57 44 55 66z',
      ],
      ['#ecdcbc', dot(23, 31, 10.5) + dot(41, 31, 10.5)],
      ['#c9ab7e', 'M20 66C20 46 44 46 44 66z'],
      ...eye('#f39a1e', 23, 31, 6),
      ...eye('#f39a1e', 41, 31, 6),
      ['#3a3632', 'M29 36L35 36L32 45z'],
    ],
  },
  // Hawk
  {
    sky: '#cfe2cf',
    paints: [
      ['#56616e', flatBust],
      ['#f1ece2', breast],
      ['#a5653a', 'M34 44H49V46H33zM31 51H50V53H31zM30 58H52V60H30z'],
      ['#2f343a', hook],
      ...eye('#f5a623', 39, 27, 3.4),
      brow(white),
    ],
  },
  // Falcon
  {
    sky: '#f6d9c8',
    paints: [
      ['#2f3946', flatBust],
      [white, 'M28 66C27 54 23 46 25 35L31 33C31 45 41 46 42 34L48 33C48 44 52 52 53 66z'],
      ...specks('#2f3946', 3554, 4252, 4758, 3960, 3362),
      ['#69737f', hook],
      ['#f4cd37', 'M45 23L49 23L49 34L45 34z'],
      ['#f4cd37', dot(37, 26, 3.8)],
      ...eye(ink, 37, 26),
    ],
  },
  // Osprey
  {
    sky: '#7fb6d9',
    paints: [
      [white, 'M18 26L8 19L19 18L14 11L29 16z'],
      [white, flatBust],
      ['#4e3829', 'M47 25L34 22C24 24 16 30 12 39L6 66H27C26 54 20 48 21 41C26 34 36 31 47 31z'],
      ['#23262b', hook],
      ...eye('#f4d23c', 39, 26, 3.4),
    ],
  },
  // Eagle
  {
    sky: '#f0c75e',
    paints: [
      ['#43301f', flatBust],
      [
        white,
        'M10 46C13 24 20 15 33 15C43 15 49 21 49 29C48 36 49 42 50 50L44 46L40 54L34 47L28 55L23 47L16 53L15 45z',
      ],
      ['#e08e0b', 'M44 21C57 20 64 27 60 40C57 35 53 35 42 35z'],
      ...eye('#e9c23a', 38, 26),
      brow('#8d8a80'),
    ],
  },
];
