/** The engine's WebAssembly modules, each of which is a file in `crates/wasm/src/bin`. */

/** A game's module has the game's name. */
export const GAME_MODULES = ["lights", "match3", "pairs"];

/** The modules that every visit downloads, in this order. Any other is fetched and cached when it is first needed. */
export const PREFETCHED_MODULES = [...GAME_MODULES, "jobs"];
