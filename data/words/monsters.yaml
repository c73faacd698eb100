# Monsters, each with the parts that it has.
words:
  - name: wyvern
    role: monster
    kinds: monster
    properties: poison
    only: [claw, fang, scale, egg, heart, hide, bone, eye]
    lore: Wyverns are stupid, which is how anyone comes to have this.
  - name: dragon
    role: monster
    kinds: monster
    properties: heat
    rarity: rare
    only: [claw, tooth, scale, egg, heart, horn, bone, eye]
    lore: Ask the seller how the dragon died, and leave if he says it has not.
  - name: troll
    role: monster
    kinds: monster
    properties: healing
    only: [tooth, tusk, hide, heart, bone, claw, eye]
    lore: Keep it in vinegar, or by spring you will have the rest of the troll.
  - name: basilisk
    role: monster
    kinds: monster
    properties: stone
    rarity: uncommon
    only: [eye, fang, scale, egg, claw, hide]
    hazard: it stiffens the fingers
    lore: It is collected by feel, from among some very lifelike statues.
  - name: griffin
    role: monster
    kinds: monster
    properties: air
    shuns: dark
    only: [feather, claw, egg, heart, bone, eye]
    lore: Griffins line the nest with gold, so this is what the second thief gets.
  - name: harpy
    role: monster
    kinds: monster
    properties: sound
    only: [feather, claw, egg, bone]
    lore: It still mutters, and what it says about you is accurate.
  - name: manticore
    role: monster
    kinds: monster
    properties: poison
    rarity: uncommon
    only: [tooth, fang, claw, hide, heart]
    lore: The manticore has three rows of teeth and a lovely speaking voice.
  - name: hydra
    role: monster
    kinds: monster
    properties: growth
    shuns: dry
    only: [tooth, fang, scale, heart, eye, egg]
    lore: There is a glut of these, thanks to heroes who would not be told.
  - name: minotaur
    role: monster
    kinds: monster
    properties: memory
    only: [horn, hide, heart, bone, tooth]
    lore: Whoever carries it takes every turning correctly, and arrives in the middle.
  - name: cockatrice
    role: monster
    kinds: monster
    properties: stone
    only: [feather, claw, egg, eye, scale]
    lore: It comes of a cock's egg hatched by a toad, and nobody was pleased.
  - name: chimera
    role: monster
    kinds: monster
    properties: change
    rarity: uncommon
    only: [horn, claw, fang, hide, heart, scale]
    lore: Three experts will name three different animals, and all be right.
  - name: ghoul
    role: monster
    kinds: monster
    properties: decay
    traits: haunted
    only: [claw, tooth, bone, eye, heart]
    lore: It has been buried several times, and always comes up again.
  - name: werewolf
    role: monster
    kinds: monster
    properties: beast
    only: [claw, fang, tooth, hide, heart, eye]
    lore: For most of the month it looks disturbingly human.
  - name: salamander
    role: monster
    kinds: monster
    properties: heat
    shuns: cold
    only: [scale, hide, egg, heart, eye, claw]
    marks: smoking
    lore: It is cleaned by leaving it in the fire overnight.
  - name: yeti
    role: monster
    kinds: monster
    properties: cold
    traits: cold
    only: [claw, tooth, hide, heart, bone]
    lore: No one has seen the animal, but the parts keep coming to market.
  - name: sphinx
    role: monster
    kinds: monster
    properties: memory
    rarity: rare
    only: [feather, claw, eye, heart, tooth]
    lore: It was won fairly, by someone who had heard that one before.
  - name: kelpie
    role: monster
    kinds: monster
    properties: water
    traits: wet
    only: [hide, tooth, bone, heart, eye]
    lore: It is always wet, and always a little nearer the river than you left it.
  - name: gargoyle
    role: monster
    kinds: monster
    properties: ward
    traits: built
    only: [horn, claw, tooth, eye, heart]
    lore: By day it passes for rubble, and is often sold as such.
  - name: behemoth
    role: monster
    kinds: monster
    properties: strength
    rarity: uncommon
    only: [tusk, horn, hide, bone, tooth]
    lore: This is from a very young one, and the smallest piece that could be found.
  - name: vampire
    role: monster
    kinds: monster
    properties: charm
    traits: haunted
    rarity: uncommon
    only: [fang, heart, claw, bone]
    lore: It does not show in the pan of a polished scale, so is sold by guess.
  - name: roc
    role: monster
    kinds: monster
    properties: storm
    shuns: dark
    rarity: uncommon
    only: [feather, claw, egg, bone]
    lore: It fell from a clear sky, and the parish is still paying for the roof.
  - name: bogey
    role: monster
    kinds: monster
    properties: fear
    only: [claw, tooth, eye, hide, horn]
    lore: It was found under a bed, by a child who had said so all along.
