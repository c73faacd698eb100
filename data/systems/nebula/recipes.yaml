potions:
  - name: Fog Cloud
    rarity: common
    value: 15
    properties: [water, illusion]
    appearance: A tightly packed vial, full of something like wet wool.
    effect: Fog fills 30 feet around for ten minutes, and nobody in it sees past their own arm. It soaks powder, damps small fires and shows the wake of anything unseen.
    drawing: {form: vial, colour: white, marks: [smoking]}
    systems:
      nebula:
        work: simple
        dc: 8
        gases: [Fleece Mist, Rimefume]
        critical_success: It goes where you point.
        critical_failure: It bursts, and ices the deck.
  - name: Stink Cloud
    rarity: common
    value: 20
    properties: [decay, fear]
    appearance: A brown bottle, corked, waxed and corked again.
    effect: A stench fills 15 feet around for a minute. Whoever breathes it saves or leaves by the nearest way. Those it touches can be tracked by nose for three days.
    drawing: {form: bottle, colour: brown, marks: [smoking]}
    systems:
      nebula:
        work: simple
        dc: 10
        gases: [Carrion Air, Sourdamp]
        critical_success: The place reeks for a week.
        critical_failure: It bursts. You reek for a week.
  - name: Flash Powder
    rarity: common
    value: 30
    properties: [light, storm]
    appearance: A twist of silver grit, which prickles through the paper.
    effect: One soundless white flash. All within 20 feet who face it save or are blind for d4 rounds. It can be seen ten leagues off, and prints every shadow on the wall.
    drawing: {form: pouch, colour: silver, marks: [glowing]}
    systems:
      nebula:
        work: simple
        dc: 11
        gases: [Noonglow, Mastfire]
        critical_success: There is no save.
        critical_failure: It blinds you for an hour.
  - name: Fire Acid
    rarity: common
    value: 25
    properties: [acid, heat]
    appearance: A thick flask of orange liquid, always just short of boiling.
    effect: Deals 2d6 where it lands and d6 the round after. Poured with care, it cuts through a chain, a hinge or three inches of oak. Water only spreads it; use sand.
    drawing: {form: flask, colour: orange, marks: [burning]}
    systems:
      nebula:
        work: simple
        dc: 12
        gases: [Forge Breath, Sourdamp]
        critical_success: It burns three rounds more.
        critical_failure: It explodes for 2d6.
  - name: Nausea Cloud
    rarity: common
    value: 30
    properties: [poison]
    appearance: A vial of green mist, which tilts the wrong way.
    effect: A scentless vapour fills 15 feet around for a minute. All within save, or can do nothing but hold on to something. It brings up whatever was swallowed, keys included.
    drawing: {form: vial, colour: green, marks: [slimy]}
    systems:
      nebula:
        work: simple
        dc: 12
        gases: [Green Qualm, Fleece Mist]
        critical_success: The sickness lasts an hour.
        critical_failure: It bursts. An hour at the rail.
  - name: Pain Salve
    rarity: common
    value: 30
    properties: [healing, cold]
    appearance: A jar of pale blue grease, beaded with frost.
    effect: Restores d6 hit points, and the part anointed feels nothing for an hour. The wearer can walk on a broken foot, lift a hot shot or sit politely through surgery.
    drawing: {form: jar, colour: sky, marks: [frosted]}
    systems:
      nebula:
        work: complex
        dc: 11
        gases: [Saint Orrin's Breath, Rimefume]
        time: an hour's distilling
        critical_success: It restores 2d6, with no scar.
        critical_failure: It bursts. Numb hands all day.
  - name: Energy Tincture
    rarity: common
    value: 35
    properties: [vigour, speed]
    appearance: A small amber bottle, which hums against the teeth.
    effect: The drinker needs no sleep for a day and a night, and acts first in any fight; then sleeps twelve hours, wherever they are. A drop will rouse the drugged or stunned.
    drawing: {form: bottle, colour: amber, marks: [shiny]}
    systems:
      nebula:
        work: complex
        dc: 12
        gases: [Quickwind, Mastfire]
        time: a night's fermenting
        critical_success: There is no sleep to pay back.
        critical_failure: It explodes for d6.
  - name: Detox Tincture
    rarity: uncommon
    value: 40
    properties: [antidote, healing]
    appearance: A slim vial of blue liquid, cleaner inside than out.
    effect: Ends one poison, drug or drunkenness within a minute, by way of the pores. Stirred into a cask, it makes the water safe, and turns black if the need was somebody's doing.
    drawing: {form: vial, colour: blue}
    systems:
      nebula:
        work: complex
        dc: 13
        gases: [Scouring Blue, Saint Orrin's Breath]
        time: two hours' distilling
        critical_success: It bars poison for a day.
        critical_failure: It bursts. The rum is water.
  - name: Sleep Powder
    rarity: uncommon
    value: 45
    properties: [sleep]
    appearance: A pillbox of pink dust, fine as the bloom on a plum.
    effect: Blown in a face or stirred into a cup, it forces a save against an hour's sleep. Pain wakes the sleeper; being carried does not. Sleepers use a tenth of the air.
    drawing: {form: pillbox, colour: pink}
    systems:
      nebula:
        work: complex
        dc: 13
        gases: [Poppy Haze, Rimefume]
        time: three hours' subliming
        critical_success: It will fell a whole watch.
        critical_failure: It bursts. You sleep till dawn.
  - name: Black Powder
    rarity: uncommon
    value: 50
    properties: [storm, heat]
    appearance: A horn of coarse dark grains, smelling of bad eggs.
    effect: Ten shots for a pistol or one for a cannon. Lit all at once, it deals 3d6 within 10 feet and opens most doors. A trail burns ten feet a round. Useless when wet.
    drawing: {form: powder-horn, colour: black}
    systems:
      nebula:
        work: complex
        dc: 14
        gases: [Mastfire, Sootwind, Forge Breath]
        time: four hours' subliming
        critical_success: It burns wet, and smokeless.
        critical_failure: It explodes, for the full 3d6.
  - name: Forgetfulness Powder
    rarity: uncommon
    value: 70
    properties: [memory, sleep]
    appearance: A pouch of grey dust, with a knot tied in the string.
    effect: Whoever breathes it saves or loses the last ten minutes, and will accept any likely account of them. Dusted over a page, it lifts the most recent ink.
    drawing: {form: pouch, colour: grey}
    systems:
      nebula:
        work: complex
        dc: 15
        gases: [Widow's Pause, Poppy Haze]
        time: six hours' subliming
        critical_success: It takes any hour you name.
        critical_failure: It bursts. Forget it for a week.
  - name: Invisibility Salve
    rarity: rare
    value: 130
    properties: [illusion, darkness]
    appearance: A heavy jar with, to all appearances, no bottom.
    effect: Whatever it is spread on cannot be seen for ten minutes, or until it is wetted. A jar covers one person, a sea chest, or enough of a wall to make a window.
    drawing: {form: jar, colour: silver, marks: [shiny]}
    systems:
      nebula:
        work: complex
        dc: 17
        gases: [Glass Ether, Sootwind, Noonglow]
        time: a day's distilling
        critical_success: It lasts an hour, wet or dry.
        critical_failure: It explodes, unseen, for d6.
  - name: Polymorph Tincture
    rarity: rare
    value: 160
    properties: [change, beast]
    appearance: A flask of marbled liquid, growing a little fur at the neck.
    effect: Add a hair, scale or feather, and the drinker is that beast for an hour, from a rat to an ox in size. Wits are kept; speech and clothes are not. The unwilling save.
    drawing: {form: flask, colour: purple, marks: [hairy]}
    systems:
      nebula:
        work: complex
        dc: 18
        gases: [Turncoat Vapour, Kennel Musk, Quickwind]
        time: three days' fermenting
        critical_success: Speech is kept as well.
        critical_failure: It bursts. A goat until dawn.
