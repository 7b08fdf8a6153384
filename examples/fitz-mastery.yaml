name: Ysolde, from hedge charms to a spell of her own
casters:
  - name: Ysolde
    system: fitz
    stats: { int: 13 } # the rest are 10, for a cap of 11 and 20 END
    points: 10
steps:
  # Anyone can learn a charm, here for 1 point. Casting it takes the Magic skill, for 3.
  - { do: learn, caster: Ysolde, spell: Clean Quench, approved: true, story: Her father's charm }
  - { do: cast, caster: Ysolde, spell: Clean Quench, expect: { status: refused, rule: fitz.magic-skill } }
  - { do: improve, caster: Ysolde, trait: magic }
  - { ask: odds, caster: Ysolde, spell: Clean Quench, expect: { answer: { cast: 20/27, backlash: 7/27 } } }
  - do: cast
    caster: Ysolde
    spell: Clean Quench
    rolls: [12]
    expect: { outcome: cast, clock: "day 1 09:00:00", meters: { Ysolde: { longTermEnd: 19 } } }

  # A real spell has to be approved and tracked down. At 15 Active Points, this one is above her cap.
  - { do: seek, caster: Ysolde, spell: Galvanic Thrust }
  - { do: approve, caster: Ysolde, spell: Galvanic Thrust }
  - { do: learn, caster: Ysolde, spell: Galvanic Thrust, expect: { status: refused, rule: fitz.acquiring } }
  - { do: learn, caster: Ysolde, spell: Galvanic Thrust, story: Stolen from a recluse's tower }
  - { do: cast, caster: Ysolde, spell: Galvanic Thrust, expect: { status: refused, rule: fitz.cap } }
  - do: cast
    caster: Ysolde
    spell: Galvanic Thrust
    push: true
    rolls: [9, 7, 11] # the Push by 2, 7 more Active Points, and Magic on the nose
    expect: { outcome: cast, meters: { Ysolde: { longTermEnd: 7 } } }
  - { do: sleep, expect: { meters: { Ysolde: { longTermEnd: 11 } } } }

  # With the 4 points left over, 30 more buy all this but the last.
  - { do: downtime, days: 30, expect: { meters: { Ysolde: { longTermEnd: 20 } } } }
  - { do: award, caster: Ysolde, points: 30 }
  - { do: improve, caster: Ysolde, trait: INT, by: 7 }
  - { do: improve, caster: Ysolde, trait: EGO, by: 4 }
  - { do: improve, caster: Ysolde, trait: PRE, by: 3, expect: { meters: { Ysolde: { cap: 16 } } } }
  - { do: improve, caster: Ysolde, trait: CON, by: 5, expect: { meters: { Ysolde: { longTermEnd: 30 } } } }
  - { do: improve, caster: Ysolde, trait: channeling, expect: { meters: { Ysolde: { cap: 21 } } } }
  - { do: improve, caster: Ysolde, trait: magic, expect: { status: refused, rule: fitz.magic-skill } }

  # A found book is free to use. For 2 points, its spell outlasts it.
  - { do: find-book, caster: Ysolde, book: The Drowned Almanac, spells: [Thunder in Waiting] }
  - do: cast
    caster: Ysolde
    spell: Thunder in Waiting
    expect: { outcome: stored, meters: { Ysolde: { longTermEnd: 28, stored: 1 } } }
  - { do: release, caster: Ysolde, spell: Thunder in Waiting, rolls: [11], expect: { outcome: cast } }
  - { do: award, caster: Ysolde, points: 84 }
  - { do: memorize, caster: Ysolde, spell: Thunder in Waiting }

  # Half a year and 21 points go into an END Reserve, and two years and 8 points into a spell that runs on it.
  - do: make-reserve
    caster: Ysolde
    reserve: Moonstone
    capacity: 40
    transfer: 2d6
    fade: 1 week
    takes: 6 months
    skills: Gem cutting
    money: 800 crowns
    approved: true
  - { do: downtime, days: 180 }
  - do: invent
    caster: Ysolde
    spell: { name: Gatebreaker, power: RKA 4d6, time: 1 Turn, endMultiplier: 5, source: reserve }
    years: 2
    approved: true
  - { do: downtime, days: 720 }
  - { do: learn, caster: Ysolde, spell: Gatebreaker }

  # Her last 54 points bring its 60 Active Points within her cap, on a roll of 20 − 6.
  - { do: improve, caster: Ysolde, trait: channeling, by: 8, expect: { meters: { Ysolde: { cap: 61 } } } }
  - { do: improve, caster: Ysolde, trait: magic, by: 7 }
  - { do: improve, caster: Ysolde, trait: INT, expect: { status: refused, rule: fitz.advance } }

  # It costs 30 END, and each point of the Transfer feeds the stone 2.
  - { do: recharge, caster: Ysolde, reserve: Moonstone, donor: her apprentice, rolls: [9] }
  - { do: cast, caster: Ysolde, spell: Gatebreaker, expect: { status: refused, rule: fitz.reserve } }
  - {
      do: recharge,
      caster: Ysolde,
      reserve: Moonstone,
      rolls: [6],
      expect: { meters: { Ysolde: { longTermEnd: 18 } } },
    }
  - { ask: odds, caster: Ysolde, spell: Gatebreaker, expect: { answer: { cast: 49/54, backlash: 5/54 } } }
  - do: cast
    caster: Ysolde
    spell: Gatebreaker
    rolls: [14]
    expect: { outcome: cast, meters: { Ysolde: { longTermEnd: 18 } } }
