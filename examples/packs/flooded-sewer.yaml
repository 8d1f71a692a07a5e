# yaml-language-server: $schema=../../openapi/escape-pack.schema.json
extends: escape
name: Flooded Sewer
standIns: The tiles, the Swimmer and the Second Wind and Undertow cards were made for Turnkeep.

ooze: { dice: 4 } # its other numbers stay

boggarts:
  - { id: sprinter, remove: true }
  - { id: swimmer, name: Swimmer, letter: W, dice: 4, health: 1, maxShields: 1, maxGoods: 1 }

tiles:
  middle:
    - - id: weir # a new tile, with one face
        name: Weir
        rows: |
          ##$##
          ..^..
          .#.#.
          ..^..
          #####

actionCards:
  - { id: dodge, copies: 5 }
  - id: second-wind
    name: Second Wind
    nickname: wind
    copies: 2
    when: [own-round]
    effects:
      - { kind: extra-steps, amount: 3 }
      - { kind: damage, amount: 1 }

tileCards:
  - { id: pitfall-of-doom, remove: true }
  - id: undertow
    name: Undertow
    copies: 2
    effects: [{ kind: bog-down }, { kind: draw-card }]
