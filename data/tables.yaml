# Random tables, one of each sort. Dice in double brackets are rolled.
tables:
  # By ranges: every face of the die has exactly one row.
  - name: What the Label Says
    description: For any bottle that the party turns round to read.
    die: d20
    rows:
      - {roll: 1-3, name: Nothing. Snails have eaten all but the word "never".}
      - {roll: 4-5, name: "\"The Mixture, as before.\""}
      - {roll: 6-7, name: "The true name, in a doctor's handwriting. It takes ten minutes to make out."}
      - {roll: 8-9, name: "\"Pickled Walnuts\", crossed out. \"Poison\", crossed out. \"Walnuts\"."}
      - {roll: 10-11, name: "\"Attempt [[2d20]]. Better. Buy another rabbit.\""}
      - {roll: 12, name: "\"Shake well, and then put down quickly.\""}
      - {roll: 13, name: "\"For the horse. NOT for Edmund, whatever he says.\""}
      - {roll: 14, name: "A date [[1d6+1]] days from now, underlined twice."}
      - {roll: 15, name: "\"Antidote.\" It does not say to what, and the glue is fresh."}
      - {roll: 16, name: "Three testimonials, of which the last breaks off in the middle."}
      - {roll: 17, name: "\"One of a pair. On no account let them meet.\""}
      - {roll: 18, name: "\"Exhibit C\", and the stamp of a court that is still sitting."}
      - {roll: 19, name: "The whole recipe, on the side that faces in. It can be read as the level drops."}
      - {roll: 20, name: "The reader's own name, and \"You were right to come back for this.\""}

  # On two dice: the middle rows come up most often.
  - name: Who Is at the Counter
    description: For a party that sets up shop, or waits its turn in one.
    die: 2d6
    rows:
      - roll: 2
        name: A very old knight
        description: Has been dead since spring, and wants something for the smell before his wife notices.
      - roll: 3
        name: A toad with a purse
        description: Has written out the whole story, but the ink has run.
      - roll: 4
        name: The duke's food taster
        description: Asks for an antidote, and knows on which evening he will need it.
      - roll: 5
        name: An inspector from the guild
        description: Will find [[1d4+1]] faults. Blushes, and has a rash that she cannot take to a member.
      - roll: 6
        name: A farmer with a jar
        description: Would like to know what this is, since the well is full of it.
      - roll: 7
        name: Someone asking for a friend
        description: The friend is the same height and weight, and was bitten [[1d6+1]] days ago.
      - roll: 8
        name: A lover
        description: Wants a philtre. The beloved came in this morning for the same, with a third party in mind.
      - roll: 9
        name: Last week's customer
        description: Has no complaint as such, but wonders when he might expect to come down.
      - roll: 10
        name: A child with a list
        description: Has the exact money. The items, taken together, would remove a bridge.
      - roll: 11
        name: A rival in a false beard
        description: Buys one of everything. The beard was grown for the purpose an hour ago and has not stopped.
      - roll: 12
        name: The ingredient's mother
        description: Has followed the scent for sixty miles and is too large for the door.

  # By weights: a row of weight 3 is three times as likely as one with none.
  - name: An Alchemist's Pockets
    description: Search with gloves on.
    rows:
      - {weight: 3, quantity: 2d4, name: corks, description: "Each is bitten, and one is still warm."}
      - {weight: 3, quantity: 3d6, name: gold coins, description: Lead again by Thursday.}
      - {weight: 2, quantity: 1d4+1, name: false eyebrows, description: "Assorted, from mild interest to alarm."}
      - {weight: 2, quantity: 2d6, name: unpaid bills, description: "Mostly from glaziers, and all to different names."}
      - {weight: 2, quantity: 1d6+1, name: peppermints, description: All but one.}
      - {weight: 2, quantity: 1d3+1, name: spoons, description: Each stops short where it went into something.}
      - {quantity: 1d4+1, name: white mice, description: Numbered. The highest number can count.}
      - {quantity: 2d4, name: strips of test paper, description: "They turn red for acid, blue for lye and black for holy water."}
      - {name: a glass key, description: "It fits a lock in this town, and will do so once."}
      - {name: a handkerchief with nine knots, description: Untie one and you remember something of the owner's.}
      - {name: a letter of apology, description: "Printed, with blanks for the name and the number of cattle."}
      - {name: a second pocket, description: "Loose, and deeper than the arm. Something at the bottom shakes hands."}

  # Nested: `table` rolls on another, as many times as `quantity` says.
  - name: What Is on the Bench
    description: For a laboratory whose owner has just stepped out.
    die: d12
    rows:
      - {name: A bottle set apart from the rest, table: What the Label Says}
      - {name: A rack of bottles awaiting collection, quantity: 1d3+1, table: What the Label Says}
      - {name: "A coat, thrown over something that has burnt through it", quantity: 1d3, table: An Alchemist's Pockets}
      - {name: "A speaking tube from the shop, with a voice in it", table: Who Is at the Counter}
      - A pot that will boil over in [[1d4+1]] minutes, and a note reading "do not stir".
      - Two identical cups. One of them is tea.
      - A pair of scales, in which a feather is outweighing a brick.
      - A pestle, grinding by itself. It has been through the mortar and is well into the bench.
      - A notebook, open at "Day [[3d6]]. Still no ill effects", in writing that is mostly claw marks.
      - A very small man in a jar, who says that he is the alchemist and the other one is the experiment.
      - Half an apple, the other half of which is invisible.
      - The owner's shoes, side by side, with a little smoke coming out.
