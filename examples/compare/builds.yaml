name: Two ways to spend eight character points
days: 3
trials: 1000
schedule:
  - { at: "09:00", do: fight, castings: 2 }
  - { at: "11:00", do: rest, time: 4h }
  - { at: "17:00", do: fight, castings: 2 }
  - { at: "22:00", do: sleep }
casters:
  - name: Four levels of Magic
    system: fitz
    stats: { int: 20, ego: 14, pre: 13, end: 30, rec: 6, spd: 3 }
    magic: 4
    spells: [Galvanic Thrust]
  - name: Sixteen more END
    system: fitz
    stats: { int: 20, ego: 14, pre: 13, end: 46, rec: 6, spd: 3 }
    magic: 0
    spells: [Galvanic Thrust]
