# Needs --plugin examples/bees.mjs
name: Hazel seals the cider press
start: day 1 16:30
casters:
  - { name: Hazel, system: bees, hives: 1, charms: [{ name: Seal with Wax, need: 6, duration: 1 day }] }
steps:
  - { do: cast, caster: Hazel, spell: Seal with Wax, bees: 3, rolls: [5], expect: { outcome: astray } }
  - { do: cast, caster: Hazel, spell: Seal with Wax, expect: { status: refused, rule: bees.swarm } }
  - { do: pass, time: 30m, expect: { meters: { Hazel: { bees: 1 } } } }
  - { do: tell, caster: Hazel, expect: { clock: "day 1 17:10:00", meters: { Hazel: { bees: 3 } } } }
  - { do: tell, caster: Hazel, expect: { status: refused, rule: bees.news } }
  - { do: cast, caster: Hazel, spell: Seal with Wax, bees: 2, rolls: [6], expect: { outcome: charmed } }
  - { do: pass, time: 1h, expect: { meters: { Hazel: { bees: 2 } } } }
  - { do: cast, caster: Hazel, spell: Seal with Wax, expect: { status: refused, rule: bees.dark } }
  - { do: sleep, expect: { meters: { Hazel: { bees: 3 } } } }
  - { do: tell, caster: Hazel, expect: { status: accepted } }
