name: Five systems, one week on the road
days: 7
trials: 400
schedule:
  - { at: "10:00", do: fight, castings: 3, days: [1, 2, 4, 6, 7] }
  - { at: "12:00", do: short-rest }
  - { at: "15:00", do: scene, castings: 1 }
  - { at: "20:00", do: fight, castings: 4, days: [2, 7] }
  - { at: "22:00", do: sleep }
casters:
  - name: Bertoz
    system: skillset
    skills: { alchemy: 4, sorcery: 3 }
    spells: [Cure, Animal Form, Marsh Light]
  - name: Ysolde
    system: fitz
    stats: { int: 20, ego: 14, pre: 13, end: 30, rec: 6, spd: 3 }
    magic: 1
    spells: [Galvanic Thrust]
  - name: Mira
    system: balance
    classLevel: 3
    discipline: 9
    attune: 1
    lines: [[Water, Fire], [Life, Death]]
    spells:
      - { name: Scorch, quadrant: 4, cell: 1, value: 3 }
      - { name: Water Shield, quadrant: 1, cell: 2, value: 1 }
  - name: Tolgan
    system: zefrs
    mundane: [arcane-languages]
    talents: { mind-control: 5 }
    weaknesses: [nocturnal]
    spells: [{ name: Erasure, talent: mind-control }]
  - name: Sefa
    system: wwn
    level: 4
    classes: [high mage]
    attributes: { int: 14 }
    skills: { magic: 1 }
    spells: [The Coruscating Coffin]
    prepared: [The Coruscating Coffin]
