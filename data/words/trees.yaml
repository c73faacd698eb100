# Trees.
words:
  - name: oak
    role: type
    kinds: tree
    properties: strength
    shuns: [dark, dry]
    form: oak
    colours: [green, olive, rust]
    products: [bark, acorns, galls]
    phrase: a bough of lobed {colour} leaves
    looks: [hung with acorns, crooked at the elbow]
    lore: It is a sapling for one lifetime and timber for ten.
  - name: willow
    role: type
    kinds: tree
    properties: sleep
    traits: wet
    shuns: dark
    seasons: [spring, summer, autumn]
    form: willow
    colours: [silver, green]
    products: [bark, catkins]
    phrase: a wand of narrow {colour} leaves
    looks: [supple enough to knot, dotted with catkins]
    lore: A fence made of it takes root and becomes a wood.
  - name: pine
    role: type
    kinds: tree
    properties: heat
    shuns: dark
    form: conifer
    colours: [green, jade]
    products: [resin, needles, cones]
    phrase: a bough of long {colour} needles
    looks: [tipped with a cone, gummy at the cut]
    lore: A splinter of the heart will light in the rain.
  - name: yew
    role: type
    kinds: tree
    properties: spirit
    shuns: [dark, hot]
    rarity: uncommon
    form: conifer
    colours: [green, jade]
    products: [bark, berries]
    hazard: the seeds are poison
    phrase: a spray of flat {colour} needles
    looks: [dotted with fleshy cups, flaking at the bark]
    lore: It is always older than whatever was built beside it.
  - name: birch
    role: type
    kinds: tree
    properties: growth
    shuns: [dark, hot]
    seasons: [spring, summer, autumn]
    form: branch
    colours: [green, gold]
    products: [sap, bark, tar]
    phrase: a papery bough with {colour} leaves
    looks: [marked with dark dashes, peeling in papery curls]
    lore: Tap it early in the year and it fills a jug overnight.
  - name: rowan
    role: type
    kinds: tree
    properties: ward
    shuns: [dark, hot]
    seasons: [autumn, winter]
    form: branch
    colours: [red, orange]
    products: [berries, twigs]
    phrase: a bough of {colour} berries
    looks: [feathered with small leaves, bent under its own crop]
    lore: Each berry has a five-pointed star where the flower was.
  - name: elder
    role: type
    kinds: tree
    properties: spirit
    shuns: [dark, dry]
    seasons: [summer, autumn]
    form: branch
    colours: [purple, black]
    products: [flowers, berries, pith]
    phrase: a pithy bough with {colour} berries
    looks: [hollow at the cut end, corky in the bark]
    lore: Ask its leave before cutting. It costs nothing, and not asking may.
  - name: hazel
    role: type
    kinds: tree
    properties: sight
    shuns: [dark, dry]
    seasons: [summer, autumn]
    form: branch
    colours: [green, tan]
    products: [nuts, catkins, forked twigs]
    phrase: a straight rod with {colour} leaves
    looks: [hung with nuts in frilled caps, dangling catkins]
    lore: A forked twig of it twitches over anything buried.
  - name: -thorn
    role: type
    kinds: tree
    properties: ward
    shuns: dark
    form: branch
    colours: [green, olive, rust]
    marks: thorny
    products: [thorns, haws, blossom]
    hazard: the scratches fester
    phrase: a crooked bough with {colour} leaves
    looks: [set with inch-long spikes, knotted at every turn]
    lore: Ploughmen go round it, and cannot tell you why.
  - name: -wood
    role: type
    kinds: tree
    properties: strength
    shuns: dark
    joins: always
    form: branch
    colours: [green, olive, rust]
    products: [heartwood, bark, sawdust]
    phrase: a stout bough with {colour} leaves
    looks: [heavier than it looks, squared at the butt]
    lore: It blunts two saws to the plank.
  - name: cedar
    role: type
    kinds: tree
    properties: ward
    shuns: dark
    form: conifer
    colours: [jade, green]
    products: [shavings, pressed oil]
    phrase: a flat spray of {colour} needles
    looks: [bearing upright cones, stringy in the bark]
    lore: No moth has ever been found in a chest made of it.
  - name: juniper
    role: type
    kinds: tree
    properties: antidote
    shuns: dark
    form: conifer
    colours: [blue, indigo]
    products: [berries, twigs]
    phrase: a prickly sprig with {colour} berries
    looks: [twisted like rope, bloomed like a plum]
    lore: It burns with hardly any smoke, as every illicit distiller knows.
  - name: fig
    role: type
    kinds: tree
    properties: growth
    traits: hot
    shuns: dark
    seasons: [summer, autumn]
    form: branch
    colours: [purple, green]
    products: [fruit, milky sap]
    phrase: a bough of soft {colour} fruit
    looks: [shaded by hand-shaped leaves, oozing at the stalk]
    lore: It flowers on the inside, where nobody can criticise.
  - name: aspen
    role: type
    kinds: tree
    properties: fear
    shuns: [dark, hot]
    seasons: [spring, summer, autumn]
    form: branch
    colours: [silver, gold]
    products: [leaves, bark]
    phrase: a twig of round {colour} leaves
    looks: [trembling on flat stalks, scarred with dark diamonds]
    lore: A whole grove is one tree, and flinches as one.
  - name: alder
    role: type
    kinds: tree
    properties: water
    traits: wet
    shuns: dark
    form: branch
    colours: [rust, green]
    products: [bark, cones]
    phrase: a twig of blunt {colour} leaves
    looks: [hung with tiny cones, orange where it was cut]
    lore: The cut timber bleeds, and never rots while it stays wet.
  - name: laurel
    role: type
    kinds: tree
    properties: luck
    shuns: [dark, cold]
    form: branch
    colours: [green, jade]
    products: [leaves, pressed oil]
    phrase: a sprig of stiff {colour} leaves
    looks: [tapered like spearheads, wavy along the edges]
    lore: Lightning is supposed to avoid it, and so far has.
