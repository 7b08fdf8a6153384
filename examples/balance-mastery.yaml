name: Mira, from a blank chart to level 5
rulings: { balance.dice: two-dice, balance.penalty-roll: own-dice }
casters:
  - { name: Mira, system: balance, classLevel: 1, discipline: 4, attune: 1, lines: [[Water, Fire], [Life, Death]] }
steps:
  # Four rolls, quadrant then cell. The last lands on Scorch again.
  - { do: roll-spell, caster: Mira, rolls: [1, 2], expect: { outcome: new-spell } }
  - { do: learn, caster: Mira, spell: Animate Water }
  - { do: roll-spell, caster: Mira, name: Mend, healing: true, rolls: [3, 3] }
  - { do: roll-spell, caster: Mira, name: Scorch, rolls: [4, 1] }
  - { do: roll-spell, caster: Mira, rolls: [4, 1], expect: { outcome: enhanced, meters: { Mira: { chartRolls: 0 } } } }

  # Level 1 moves 300 lb. Concentration holds the water for up to an hour, and a hit leaves it ten minutes.
  - { do: cast, caster: Mira, spell: Animate Water, weight: 417, expect: { status: refused, rule: balance.reach } }
  - {
      do: cast,
      caster: Mira,
      spell: Animate Water,
      weight: 250,
      rolls: [7],
      expect: { result: 9, meters: { Mira: { spellPoints: 3 } } },
    }
  - { do: pass, time: 20m }
  - { do: hit, caster: Mira }
  - { do: let-go, caster: Mira, expect: { status: refused, rule: balance.concentration } }

  # Focus raises Flux to level 1 in two turns. The next is broken: the lower of 2d6+1, and Attune.
  - { do: start-combat }
  - {
      do: cast,
      caster: Mira,
      spell: Mend,
      level: 0,
      focus: true,
      expect: { outcome: started, meters: { Mira: { spellPoints: 2 } } },
    }
  - { do: next-turn, count: 2, rolls: [6], expect: { outcome: cast, result: 8 } }
  - { do: next-round }
  - { do: cast, caster: Mira, spell: Scorch, level: 1, focus: true }
  - {
      do: hit,
      caster: Mira,
      rolls: [10, 5],
      expect: { outcome: cast, result: 7, meters: { Mira: { spellPoints: 1 } } },
    }
  - { do: short-rest, expect: { meters: { Mira: { spellPoints: 3 } } } }

  # At Class 2, value 4 bonds Scorch, which drops from level 3 to 2.
  - {
      do: level-up,
      caster: Mira,
      classLevel: 2,
      discipline: 6,
      expect: { meters: { Mira: { spellPoints: 5, chartRolls: 2 } } },
    }
  - { do: roll-spell, caster: Mira, rolls: [4, 1], expect: { outcome: enhanced } }
  - { do: roll-spell, caster: Mira, rolls: [4, 1], expect: { outcome: bonded } }
  - { do: cast, caster: Mira, spell: Scorch, level: 3, expect: { status: refused, rule: balance.downcast } }

  # Class 3 allows a second chart. Its own two rolls come first, and Discipline's may go to either.
  - { do: level-up, caster: Mira, classLevel: 3, discipline: 8 }
  - {
      do: second-chart,
      caster: Mira,
      first: [Light, Dark],
      second: [Motion, Stillness],
      rolls: [2],
      expect: { meters: { Mira: { chartRolls: 4 } } },
    }
  - { do: roll-spell, caster: Mira, name: Sunstep, rolls: [1, 1], expect: { outcome: new-spell } }
  - { do: roll-spell, caster: Mira, name: Hush, duration: scene, rolls: [4, 2], expect: { outcome: new-spell } }
  - { do: roll-spell, caster: Mira, chart: 2, rolls: [1, 1], expect: { outcome: enhanced } }
  - {
      do: roll-spell,
      caster: Mira,
      chart: 1,
      rolls: [3, 3],
      expect: { outcome: enhanced, meters: { Mira: { chartRolls: 0 } } },
    }

  # The bond pays off: without another roll, Scorch is level 5.
  - { do: level-up, caster: Mira, classLevel: 5, discipline: 12, attune: 3 }
  - { do: sleep, expect: { meters: { Mira: { spellPoints: 12 } } } }
  - {
      do: cast,
      caster: Mira,
      spell: Scorch,
      distance: 1000,
      rolls: [21],
      expect: { result: 24, meters: { Mira: { spellPoints: 7 } } },
    }
