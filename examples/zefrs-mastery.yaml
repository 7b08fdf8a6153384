# Numbers are read on the stand-in chart. With a chart of your own, type the grade, or load it like zefrs-chart.csv.
name: Tolgan, from scholar to sorcerer
casters:
  - { name: Tolgan, system: zefrs, mundane: [arcane-languages, herbalism], meters: { talentPoints: 5 } }
steps:
  # Six months of study, which a month on the road neither helps nor harms.
  - { do: study, caster: Tolgan, talent: mind-control, weakness: nocturnal }
  - { do: downtime, days: 90 }
  - { do: downtime, days: 30, activity: active, expect: { meters: { Tolgan: { studyDaysLeft: 90 } } } }
  - { do: downtime, days: 90, expect: { meters: { Tolgan: { studyDaysLeft: 0, obsession: 1 } } } }
  - { do: train, caster: Tolgan, talent: mind-control, points: 5 }

  # His first spell. The guard's Endurance leaves a rating of 3, which succeeds up to 63.
  - {
      do: research,
      caster: Tolgan,
      spell: Erasure,
      talent: mind-control,
      description: One person cannot see him,
      duration: scene,
    }
  - { do: learn, caster: Tolgan, spell: Erasure, expect: { meters: { Tolgan: { obsession: 2 } } } }
  - {
      do: cast,
      caster: Tolgan,
      spell: Erasure,
      target: the guard,
      generalEndurance: 2,
      rolls: [63],
      expect: { outcome: cast, result: marginal },
    }

  # A second talent brings a second weakness.
  - {
      do: study,
      caster: Tolgan,
      talent: alchemy,
      weakness: nocturnal,
      expect: { status: refused, rule: zefrs.weakness },
    }
  - { do: study, caster: Tolgan, talent: alchemy, weakness: disfigurement }
  - { do: downtime, days: 90, expect: { meters: { Tolgan: { obsession: 3 } } } }
  - { do: award, caster: Tolgan, points: 14 }
  - { do: train, caster: Tolgan, talent: alchemy, points: 4, expect: { meters: { Tolgan: { talentPoints: 10 } } } }

  # The poison takes a tome to learn, and an orchid for every dose.
  - { do: research, caster: Tolgan, spell: Blood-Reversing Poison }
  - { do: tempt, caster: Tolgan, prize: the poison, rolls: [8], expect: { outcome: gives-in } }
  - { do: downtime, days: 180, activity: active }
  - { do: obtain, caster: Tolgan, spell: Blood-Reversing Poison, need: the complete Hsihsian tome }
  - { do: learn, caster: Tolgan, spell: Blood-Reversing Poison, expect: { status: refused, rule: zefrs.research } }
  - { do: obtain, caster: Tolgan, spell: Blood-Reversing Poison, need: black orchid }
  - { do: learn, caster: Tolgan, spell: Blood-Reversing Poison, expect: { meters: { Tolgan: { obsession: 4 } } } }
  - { do: cast, caster: Tolgan, spell: Blood-Reversing Poison, rolls: [67], expect: { outcome: failed } }
  - { do: cast, caster: Tolgan, spell: Blood-Reversing Poison, expect: { status: refused, rule: zefrs.research } }

  # Some things take a little more of him at each use.
  - { do: gain-item, caster: Tolgan, item: Serpent Ring, rating: 6, obsession: 2 }
  - {
      do: use-item,
      caster: Tolgan,
      item: Serpent Ring,
      rolls: [black],
      expect: { result: heroic, meters: { Tolgan: { obsession: 6 } } },
    }

  # At rating 15 only 99 and 00 fail, until somebody resists.
  - { do: train, caster: Tolgan, talent: mind-control, points: 10, expect: { meters: { Tolgan: { talentPoints: 0 } } } }
  - { ask: odds, caster: Tolgan, spell: Erasure, expect: { answer: { cast: 49/50, failed: 1/50 } } }
  - do: cast
    caster: Tolgan
    spell: Erasure
    targets: [{ name: the king, generalEndurance: 3 }, { name: his vizier, magicEndurance: 9 }]
    rolls: [90, 30]
    expect: { outcome: cast, result: total }
