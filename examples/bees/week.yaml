# Needs --plugin examples/bees.mjs
name: One hive or two
days: 7
trials: 200
schedule:
  - { at: "10:00", do: fight, castings: 4 }
  - { at: "15:00", do: scene, castings: 4 }
  - { at: "22:00", do: sleep }
casters:
  - { name: Hazel, system: bees, hives: 1, charms: [{ name: Sweeten Temper, need: 4 }] }
  - { name: Rowan, system: bees, hives: 2, charms: [{ name: Sweeten Temper, need: 4 }] }
