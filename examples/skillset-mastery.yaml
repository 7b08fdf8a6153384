name: Bertoz, from Apprentice to Arch Master
casters:
  - name: Bertoz
    system: skillset
    skills: { alchemy: 2, sorcery: 1 }
    spells: [Mend, Animal Form, Marsh Light] # one pick for each level
    firstSign: healing
    belief: naturalist
steps:
  # An Apprentice has two spells in him, if the harder comes first.
  - { do: cast, caster: Bertoz, spell: Animal Form, expect: { outcome: cast, meters: { Bertoz: { burn: 1 } } } }
  - {
      do: cast,
      caster: Bertoz,
      spell: Mend,
      target: a cracked jug,
      expect: { clock: "day 1 08:01:00", meters: { Bertoz: { burn: 2 } } },
    }
  - { do: cast, caster: Bertoz, spell: Marsh Light, expect: { status: refused, rule: skillset.cast-limit } }
  - { do: pass, until: sunset }
  - { do: meditate, caster: Bertoz, expect: { meters: { Bertoz: { burn: 1 } } } }

  # From here on he meditates unasked.
  - { do: edit, caster: Bertoz, sheet: { meditates: always } }
  - { do: pass, until: sunrise, expect: { clock: "day 2 06:00:00", meters: { Bertoz: { burn: 0 } } } }

  # The GM prices each level. A spell costs twice its own.
  - { do: award, caster: Bertoz, xp: 12 }
  - { do: learn, caster: Bertoz, spell: Cure, expect: { status: refused, rule: skillset.learn-limit } }
  - { do: raise-skill, caster: Bertoz, skill: alchemy, xp: 6 }
  - { do: learn, caster: Bertoz, spell: Cure, expect: { meters: { Bertoz: { xp: 0 } } } }
  - {
      do: cast,
      caster: Bertoz,
      spell: Cure,
      miracle: true,
      target: the miller,
      expect: { meters: { Bertoz: { burn: 1, actionPoints: 6 } } },
    }

  - { do: downtime, days: 360, expect: { meters: { Bertoz: { burn: 0 } } } }
  - { do: award, caster: Bertoz, xp: 42, actionPoints: 2 }
  - { do: raise-skill, caster: Bertoz, skill: alchemy, xp: 8 }
  - { do: raise-skill, caster: Bertoz, skill: alchemy, xp: 10 }
  - { do: raise-skill, caster: Bertoz, skill: alchemy, xp: 12 }
  - { do: raise-skill, caster: Bertoz, skill: alchemy, xp: 0, expect: { status: refused, rule: skillset.advance } }
  - { do: learn, caster: Bertoz, spell: Second Spring, expect: { meters: { Bertoz: { xp: 0 } } } }

  # An Arch Master's great work takes 8 hours on each of 30 days, and is paid for at the end.
  - { do: cast, caster: Bertoz, spell: Second Spring, miracle: true, target: the queen, expect: { outcome: started } }
  - {
      do: work,
      caster: Bertoz,
      expect: { clock: "day 362 14:00:00", meters: { Bertoz: { burn: 0, actionPoints: 8 } } },
    }
  - { do: pass, time: 18h }
  # Its 3 Burn come at midnight, and the sunrise halves them.
  - { do: downtime, days: 29, expect: { outcome: cast, meters: { Bertoz: { burn: 1, actionPoints: 0 } } } }
