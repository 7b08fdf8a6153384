name: Sefa, High Mage and Necromancer, from level 1 to level 10
casters:
  - name: Sefa
    system: wwn
    classes: [partial high-mage, partial necromancer]
    attributes: { int: 14, con: 14 }
    skills: { magic: 1 }
steps:
  # A dual caster starts with four spells and an Art of each class. Each Effort is Magic 1 + 1 for Int.
  - do: pick
    caster: Sefa
    spells: [The Coruscating Coffin, The Wind of the Final Repose, Smite the Dead, Query the Skull]
    arts: [Hang Sorcery, Gravesight]
    expect: { meters: { Sefa: { casts: 1, effort.high-mage: 2, effort.necromancer: 2 } } }
  - { do: pick, caster: Sefa, arts: [Sense Magic], expect: { status: refused, rule: wwn.arts } }
  - {
      do: prepare,
      caster: Sefa,
      spells: [The Coruscating Coffin, The Wind of the Final Repose, Smite the Dead],
      expect: { clock: "day 1 09:00:00" },
    }

  # She hangs her one cast before the crypt door, where no wound can spoil it. Effort pays for the next spell.
  - { do: use, caster: Sefa, art: Gravesight }
  - {
      do: cast,
      caster: Sefa,
      spell: The Coruscating Coffin,
      hang: true,
      expect: { outcome: hung, meters: { Sefa: { casts: 0, effort.high-mage: 1 } } },
    }
  - { do: start-combat }
  - { do: hit, caster: Sefa }
  - { do: release, caster: Sefa, target: [the tomb robber], rolls: [6], expect: { outcome: cast, result: 6 } }
  - { do: cast, caster: Sefa, spell: Smite the Dead, effort: true, expect: { status: refused, rule: wwn.interruption } }
  - { do: next-round }
  - {
      do: cast,
      caster: Sefa,
      spell: Smite the Dead,
      effort: true,
      rolls: [9],
      expect: { result: 9, meters: { Sefa: { effort.necromancer: 0 } } },
    }
  - { do: sleep, expect: { meters: { Sefa: { casts: 1, effort.high-mage: 2, effort.necromancer: 1 } } } }
  - { do: revoke, caster: Sefa, art: Gravesight, expect: { meters: { Sefa: { effort.necromancer: 2 } } } }

  # Each level brings two High Magic spells, and one more that may be a Necromancer's.
  - {
      do: level-up,
      caster: Sefa,
      spells: [Command the Dead, Terrible Liveliness],
      expect: { status: refused, rule: wwn.advance },
    }
  - {
      do: level-up,
      caster: Sefa,
      spells: [Command the Dead, Phantasmal Mimesis, Velocitous Imbuement],
      arts: [Iron Resolution, Cold Flesh],
    }
  - { do: level-up, caster: Sefa, spells: [Raise Corpse], expect: { status: refused, rule: wwn.spell-level } }
  - do: level-up
    caster: Sefa
    level: 4
    spells:
      [
        Terrible Liveliness,
        Final Death,
        Wardpact Invocation,
        The Long Amber Moment,
        Extirpate Arcana,
        The Verdant Vallation,
      ]
    arts: [Retain Sorcery, Life Bridge]
    expect: { meters: { Sefa: { casts: 2 } } }

  # Other spells take study: (level 2 − Magic 1) weeks.
  - {
      do: learn,
      caster: Sefa,
      spell: Raise Corpse,
      from: a tomb wall,
      expect: { meters: { Sefa: { studyDaysLeft: 7 } } },
    }
  - { do: downtime, days: 7, expect: { meters: { Sefa: { studyDaysLeft: 0 } } } }
  - { do: prepare, caster: Sefa, spells: [Raise Corpse, The Coruscating Coffin] }
  - {
      do: cast,
      caster: Sefa,
      spell: Raise Corpse,
      target: [the tomb robber],
      expect: { meters: { Sefa: { casts: 1 } } },
    }

  # At level 10 she has 5 casts and spells of level 4. The picks that she leaves are saved.
  - { do: edit, caster: Sefa, sheet: { skills: { magic: 4 } }, expect: { meters: { Sefa: { effort.high-mage: 5 } } } }
  - do: level-up
    caster: Sefa
    level: 10
    spells: [The Howl of Light, Evert the Inwardness, Raise Grave Knight]
    arts: [Swift Casting, Counter Magic, Red Harvest, Unaging]
    expect: { meters: { Sefa: { casts: 4 } } }
  - { do: pick, caster: Sefa, spells: [Deluge of Hell], expect: { status: refused, rule: wwn.spell-level } }
  - { do: level-up, caster: Sefa, expect: { status: refused, rule: wwn.classes } }
  - { do: sleep, expect: { meters: { Sefa: { casts: 5 } } } }
  - { do: prepare, caster: Sefa, spells: [The Howl of Light, Evert the Inwardness, Raise Grave Knight] }

  # Her Physical save is 16 − level 10 − 1 for Con. She casts through a wound, and keeps the spell.
  - { do: start-combat }
  - { do: hit, caster: Sefa }
  - { do: use, caster: Sefa, art: Iron Resolution, rolls: [5], expect: { outcome: resisted } }
  - {
      do: cast,
      caster: Sefa,
      spell: The Howl of Light,
      swift: true,
      rolls: [45],
      expect: { result: 45, meters: { Sefa: { casts: 4, effort.high-mage: 3 } } },
    }
  - { do: use, caster: Sefa, art: Retain Sorcery, expect: { meters: { Sefa: { casts: 5, effort.high-mage: 2 } } } }
  - { do: next-round }
  - { do: cast, caster: Sefa, spell: Evert the Inwardness, expect: { status: refused, rule: wwn.special-arts } }
  - { do: next-round }
  - {
      do: cast,
      caster: Sefa,
      spell: Evert the Inwardness,
      target: [the lich],
      rolls: [55],
      expect: { result: 55, meters: { Sefa: { casts: 4 } } },
    }
