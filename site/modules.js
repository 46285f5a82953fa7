/** The engine's WebAssembly modules, each of which is a file in `crates/wasm/src/bin`. */

/** A game's module has the game's name. */
export const GAME_MODULES = ["lights", "match3", "pairs"];

/** What every visit ends up with, in order. Any other module is fetched, and stored, when it is first needed. */
export const PREFETCHED_MODULES = [...GAME_MODULES, "jobs"];
