# yaml-language-server: $schema=../../openapi/dungeon-pack.schema.json
extends: dungeon
name: Mushroom Caves

adventurers:
  - { id: knight, speed: 3 }
  - id: forager
    name: Forager
    nickname: forager
    speed: 3
    attack: 2
    health: 5
    hand: 4
    talent: Rummage
    powers:
      ability: [{ kind: burn-card }, { kind: loot, from: deck }]

bosses:
  - remove: all # so that ours is always the one
  - id: mould-queen
    name: Mould Queen
    nickname: queen
    attack: [5, 8, 11, 14]
    health: [9, 11, 14, 16]
    area: |
      xxx
      x@x
      xxx
    pips: 1
    ability: { on: fighters, effects: [{ kind: burn-gear, slot: armor }] }

cards:
  - id: toadstool-shield
    nickname: toadstool
    item:
      kind: armor
      name: Toadstool Shield
      powers: { health: 2 }
      upgrade: { rooms: trap, count: 2, powers: { health: 3, traps: 2 } }
    room:
      kind: trap
      name: Spore Cloud
      doors: NES
      challenge: 6
      success: [{ kind: heal, amount: 1, who: self }]
      failure: [{ kind: damage, amount: 1 }, { kind: halt }]

monsters:
  - { id: cellar-rat, remove: true }
  - &puffball # an anchor, to copy from below
    id: puffball
    name: Puffball
    nickname: puffball
    attack: 1
    health: 1
    loot: 1
    pips: 0
    area: |
      x@x
      .x.
  - { <<: *puffball, id: puffball-2 }
