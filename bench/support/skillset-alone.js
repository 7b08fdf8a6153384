export * from "../../dist/lib/engine.js";
export * from "../../dist/lib/systems/skillset.js";
