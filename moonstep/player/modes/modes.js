import { Build } from "player/modes/build.js";
import { Colour } from "player/modes/colour.js";
import { Dialogue } from "player/modes/dialogue.js";
import { Draw } from "player/modes/draw.js";
import { Duel } from "player/modes/duel.js";
import { Grids } from "player/modes/grids.js";
import { Match } from "player/modes/match.js";
import { Predict } from "player/modes/predict.js";
import { Tour } from "player/modes/tour.js";
import { Walk } from "player/modes/walk.js";
import { Watch } from "player/modes/watch.js";
import { Why } from "player/modes/why.js";
import { World } from "player/modes/world.js";

/** @typedef {import("player/schema.js").ModeName | "grids" | "why" | "world"} ModeName */

export const MODES = {
  build: Build,
  colour: Colour,
  dialogue: Dialogue,
  draw: Draw,
  duel: Duel,
  grids: Grids,
  match: Match,
  predict: Predict,
  tour: Tour,
  walk: Walk,
  watch: Watch,
  why: Why,
  world: World,
};
