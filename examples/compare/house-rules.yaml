name: May a spent mage pay in STUN?
days: 3
trials: 1000
schedule:
  - { at: "09:00", do: fight, castings: 3 }
  - { at: "14:00", do: fight, castings: 3 }
  - { at: "22:00", do: sleep }
casters:
  - name: Ysolde
    system: fitz
    stats: { int: 20, ego: 14, pre: 13, end: 30, rec: 6, spd: 3 }
    magic: 1
    spells: [Galvanic Thrust]
houseRules:
  - name: as written
  - name: paying in STUN
    rulings: { fitz.overdraw: stun }
