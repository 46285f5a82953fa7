/** The colour that each kind of tile bursts in. */
export const TILE_COLOURS = [
  "#ff3b57",
  "#ffe03d",
  "#2a86ff",
  "#26c257",
  "#9550f5",
  "#ff8c1a",
  "#8fecf2",
  "#ff9ed2",
];
