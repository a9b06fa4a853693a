// Tells Tiled of the format.
/* global tiled */
import { read } from "./opening.mjs";
import { write } from "./saving.mjs";

tiled.registerMapFormat("chunk", { name: "Scurry chunk", extension: "chunk", read, write });
