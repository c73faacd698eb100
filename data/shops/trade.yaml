# What a shop sells and buys: its shelves, its wants, what is under the counter, and how a look-alike gives itself away.
shop_lines:
  - name: shelves of plants
    fills: plants
    lines:
      - Hung from the Beams
      - Picked This Week
      - Roots and Leaves
      - From the Drying Loft
      - Gathered Before Dawn
      - Green Goods
      - By the Bunch
      - Cut with a Silver Knife
      - From Hereabouts
      - Still Growing, Some of It
      - The Damp End
      - Simples
      - In the Baskets
      - What the Goat Left
      - Washed and Sorted
      - Best Before the New Moon
      - Pulled, Plucked and Peeled
      - The Herb Rack
      - Brought In by Children
      - Mind the Thorns

  - name: shelves of other ingredients
    fills: curiosities
    lines:
      - The Small Drawers
      - Dug Up or Run Down
      - Do Not Tap the Glass
      - Caught Locally
      - In Jars, for a Reason
      - Pickled, Pinned and Powdered
      - Ask for the Tongs
      - Found Under Things
      - The Heavy Shelf
      - Dead, to the Best of Our Knowledge
      - Odds and Ends of Things
      - By the Scoop
      - Behind the Wire
      - From the Trapper's Sack
      - The Cabinet
      - Not for Eating
      - Keep the Lids On
      - Scraped, Chipped and Netted
      - The Shelf That Rustles
      - Bought at the Back Door

  - name: shelves of imports
    fills: imports
    lines:
      - From Foreign Parts
      - Off the Last Caravan
      - Come a Long Way
      - Duty Paid
      - Still in the Crate
      - Not from Round Here
      - By Mule, Mostly
      - From the Edge of the Map
      - A Traveller's Samples
      - Labelled in Another Alphabet
      - Rarely Seen So Far North
      - The Carrier's Box
      - From Our Correspondent
      - Slightly Travelled
      - Left in Lieu of Rent
      - Three Months on the Road
      - As Used Abroad
      - Ordered and Never Collected
      - Over the Hills
      - Under Foreign Seals

  - name: shelves of potions
    fills: potions
    lines:
      - Ready Made
      - Our Own Make
      - Corked and Sealed
      - To Be Taken as Directed
      - Behind the Counter
      - For Immediate Relief
      - Draughts and Doses
      - Made on the Premises
      - The Good Shelf
      - Shake Before Using
      - While You Wait
      - Tried and Found Survivable
      - In the Window
      - Out of Children's Reach
      - The House Mixtures
      - For the Road
      - This Year's Bottling
      - From the Family Book
      - No Spoon Required
      - Strong Waters

  - name: shelves of supplies
    fills: supplies
    lines:
      - For the Trade
      - Brew Your Own
      - Sundries
      - The Practitioner's Corner
      - Means and Methods
      - From the Back Room
      - For Those Who Know How
      - Workshop Goods
      - No Instruction Given
      - One Careful Owner
      - The Bottom Shelf
      - For the Home Alchemist
      - Stock in Trade
      - From a Colleague's Estate
      - Necessaries
      - At Your Own Risk
      - Wholesale and Retail
      - The Serious End
      - Apprentices Must Bring a Note
      - Everything but the Patience

  - name: wants
    fills: want
    lines:
      - The usual gatherer has married, and gone off ditches.
      - For a customer who cannot be kept waiting past the full moon.
      - The last lot got out.
      - Needed for a wedding. Do not ask which side.
      - The mice had it, and have not been the same.
      - To settle an argument with a colleague.
      - A standing order from the big house.
      - Must be fresh. We can tell.
      - The apprentice thought it was lunch.
      - For a patient who is otherwise doing nicely.
      - The carrier has been eaten.
      - Any condition, provided it has stopped.
      - There is something going round.
      - For the proprietor's own use.
      - We were sold a painted one.
      - The shop across the way has some, and is being smug.
      - Our own patch has been built on.
      - For an experiment, the eleventh of its kind.
      - No questions asked, and none answered.
      - The midwife is down to her last.
      - Promised for last week.
      - The garrison has ordered a surprising amount.
      - To replace one borrowed from a temple.
      - The recipe says a pinch, but did not say whose.
      - Bring it to the side door, and do not knock.
      - The old stock has started to sing.
      - For a horse of good family.
      - Wanted before the inspector calls.
      - It is the only thing that the cat will take.
      - The last person we sent is still out.
      - For a funeral, which may then not be needed.
      - A dream was very definite about it.
      - Lost in the small fire.
      - To finish a batch begun by our grandfather.
      - The price is good because the place is not.
      - For a gentleman who wishes to be taller.

  - name: under the counter
    fills: under the counter
    lines:
      - Put by for a customer who was hanged on Friday. Shown to anyone who mentions him kindly.
      - Stolen from a temple, and still faintly warm on holy days. Offered to those who are leaving at once.
      - Kept in a loaf. Brought out for anyone who spots a fault in the stock and is polite about it.
      - Already sold to somebody dangerous, who is late. Theirs is the name on the wrapper.
      - Evidence in a trial that begins next week. It need only be back by then, or something like it.
      - Shown to those who ask for "something for my aunt". The watch knows the phrase too.
      - The keeper's own, saved against a bad day. Parted with only for a true account of a worse one.
      - Came in a dead man's boot. The other boot is still out there, with the directions.
      - Pawned by a wizard, and the ticket ran out at noon. He may not see it that way.
      - Forbidden here since an incident that nobody will describe. The buyer must swear to use it out of earshot.
      - Offered after the third purchase, with the shutters closed and a good deal of coughing.
      - "Not for coin alone: there is also a parcel to deliver, which must be kept upright and not listened to."
      - The duty has not been paid, and the exciseman is the next customer in.
      - Delivered here by mistake for the palace. Enquiries are being made, street by street.
      - Under a floorboard, under a dog. The dog decides.
      - Left by a stranger, to be sold to the first who came in matching a description. One of the party does.
      - Won at cards from something with too many fingers. It wants a return match with whoever has the stake.
      - The guild allows one to a shop, and this is the other.
      - Shown to anyone with a scar and the story to go with it.
      - It has been sold four times, and is always back by morning. The keeper does not mention this.
      - Half of a pair. Whoever has the other can tell roughly where this one is.
      - Meant for the keeper's rival, who has paid in advance. It would be a pleasure to say that it was lost.
      - Brought out for anyone who can name three things on the shelves with the labels turned away.
      - Fell off a cart. So did the carter, and his family would like to know more.
      - Hidden from the keeper's mother, who owns the shop and is in the next room.
      - The last of a batch that made somebody famous. The buyer must promise not to say where they got it.
      - Dug up in the cellar, in a box marked with next year's date.
      - Sold only to those who have first been talked out of it, and have come back.
      - Kept for the captain of the watch, as a monthly courtesy. The keeper has had enough of courtesy.
      - Wrapped in a page from a book that was supposed to have been burned. The page is worth more.
      - Offered to whoever looks the most ill, in a tactful undertone.
      - Taken in payment from a pedlar who cast no shadow and seemed glad to be rid of it.
      - The price includes a lock of the buyer's hair. It is only for the records.
      - An heirloom, and the rest of the family count it every Sunday.
      - Smuggled in inside a cheese, and there is no disguising that.
      - Shown to those who bring in anything on the wanted list, as one professional to another.

  - name: tells
    fills: tell
    lines:
      - The colour comes off on a wet thumb.
      - The label has been stuck over another.
      - It smells of nothing at all, and then faintly of turnip.
      - The shop cat, which avoids the real thing, is asleep against it.
      - It floats, and the true sort sinks.
      - It is a little too perfect, and every piece is the same.
      - It leaves a grey streak on a tile.
      - Flies settle on it.
      - It weighs about a third less than it should.
      - A silver coin laid on it stays bright.
      - It is kept where the light is worst.
      - Vinegar makes it fizz.
      - Held to a candle, it shows veins that run the wrong way.
      - It squeaks between the teeth.
      - The scent is all on the wrapper.
      - It has not been nibbled, though everything round it has.
      - Breathed on, it takes a moment too long to clear.
      - Anyone who has gathered the real thing will miss the grit.
      - A pinch in the fire burns plain yellow.
      - The supplier's seal has a spelling mistake.
      - It turns milk blue, slowly.
      - Laid beside the real thing, it is obvious.
      - It sticks very slightly to the scoop.
      - It is the only jar in the shop with no dust on it.
      - Ants go round the real thing, and straight over this.
      - It tastes sweet, where the books say bitter.
      - Cut across, it is paler in the middle.
      - There is rather a lot of it, for the time of year.
      - It goes limp in a warm hand.
      - A drop of spirits raises a smell of wet dog.
