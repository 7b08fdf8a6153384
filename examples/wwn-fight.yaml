name: Wights at the ford
casters:
  - name: Sefa
    system: wwn
    level: 4
    classes: [partial elementalist, partial necromancer]
    attributes: { int: 14 }
    skills: { magic: 1 }
    hp: 11
    spells: [The Coruscating Coffin]
    prepared: [The Coruscating Coffin]
creatures:
  - { name: Wight, count: 2, system: wwn, hitDice: 4, hp: 15, tags: [undead] } # they save on 13
steps:
  # The party rolls 7, and the foes 2.
  - { do: start-combat, rolls: [7, 2], expect: { acting: [Sefa] } }
  # The spell's 4d8 come to 17, and the save halves that.
  - do: cast
    caster: Sefa
    spell: The Coruscating Coffin
    target: Wight 1
    rolls: [17, 13]
    expect: { meters: { Sefa: { casts: 1 }, Wight 1: { hp: 7 } } }
  - { do: end-turn, expect: { acting: [Wight 1, Wight 2] } }
  - do: cast
    caster: Sefa
    spell: The Coruscating Coffin
    target: Wight 2
    expect: { status: refused, rule: table.turn-order }
  - { do: hit, caster: Sefa, damage: 5, expect: { meters: { Sefa: { hp: 6 } } } }
  - { do: end-turn, expect: { acting: [Sefa], clock: "day 1 08:00:06" } }
  # This save fails.
  - do: cast
    caster: Sefa
    spell: The Coruscating Coffin
    target: Wight 2
    rolls: [19, 12]
    expect: { meters: { Sefa: { casts: 0 }, Wight 2: { hp: 0 } } }
  - { do: end-turn, expect: { acting: [Wight 1] } }
  - { do: end-scene }
