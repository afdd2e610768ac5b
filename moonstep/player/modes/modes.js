import { Build } from "player/modes/build.js";
import { Colour } from "player/modes/colour.js";
import { Draw } from "player/modes/draw.js";
import { Duel } from "player/modes/duel.js";
import { Grids } from "player/modes/grids.js";
import { Predict } from "player/modes/predict.js";
import { Walk } from "player/modes/walk.js";
import { Watch } from "player/modes/watch.js";
import { Why } from "player/modes/why.js";
import { World } from "player/modes/world.js";

/** @typedef {"build" | "colour" | "draw" | "duel" | "grids" | "predict" | "walk" | "watch" | "why" | "world"} ModeName */

export const MODES = {
  build: Build,
  colour: Colour,
  draw: Draw,
  duel: Duel,
  grids: Grids,
  predict: Predict,
  walk: Walk,
  watch: Watch,
  why: Why,
  world: World,
};
