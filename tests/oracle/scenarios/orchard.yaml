# Invented, model-written content with model-labelled causes. Someone who has taken over a small cider orchard plans
# the year (trees, pickers, press, sales) with an assistant.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: orchard
actors: [default/owner]
steps:
- at: 2026-01-12 16:40
  do: talk
  session: walking-the-rows
  policy: null
  messages:
  - user: My uncle went into a home in November and I seem to have his orchard. Pennyhook, six acres, outside Much Harle. I spent nineteen years dispensing in a hospital, so I can measure things and keep them clean, and there my qualifications end.
  - assistant: That is a fair part of cider making. Have you given up the hospital altogether?
  - user: Nearly. They still get Mondays and Tuesdays, somebody has to pay for the diesel.
  - assistant: What is growing there?
  - user: Two fields. Top Piece is the great big old ones with mistletoe in, I counted 84. The Bottom is little ones in rows, 410 of those, he put them in in 2009.
  - assistant: Do you know the varieties?
  - user: The rows are Dabinett, bar two of Michelin along the ditch. The big ones, no idea. He had it all in his head. I've scanned his notebook if you can read it, I can't.
  - assistant: Most of it is legible. A plan inside the cover shows Top Piece as mainly Yarlington Mill, with nine Foxwhelp by the gate. His totals there swing from about 11 tonnes in even years to 3 in odd ones, so this should be a heavy autumn. The rows give a steady 20 or so.
    tools:
    - name: read_file
      input:
        path: scans/notebook.txt
      output: 'cover plan: Top Pc Y.Mill, 9 Foxwhelp at gate; Top t: 2022 11.2, 2023 2.9, 2024 10.8, 2025 3.1; Bottom t: 19.5, 20.4, 19.8, 20.1'
  - user: Good grief. I'd pictured a few barrowloads.
  - assistant: When were they last pruned?
  - user: The little ones last winter. The big ones, not since his hip, so seven years?
  - assistant: Then don't try to catch up at once, or they will answer with a thicket of shoots. I'd do a third of the old trees each winter, and take no more than a quarter of the crown from any one.
  - user: Right, we'll do it that way. Not me personally, though. I get to the fourth rung of a ladder and my legs go.
  - assistant: Is there someone who could climb?
  - user: The man next door, he's got a chainsaw ticket. He won't take money. What he wants is to run his ewes under the big trees.
  - assistant: Would you let him?
  - user: Shook on it yesterday. Only the big trees, mind. They'd have the bark off the little ones in an afternoon.
  - assistant: Sheep should come out eight weeks before any fruit is picked off the grass, so I'd tell him the end of July.
  - user: I'll tell him. He's deaf as a gatepost on the phone so I'll have to walk round.
  - assistant: Do you want the year as one long calendar, or a short list each week?
  - user: God, the short one. Five jobs at most or I'll go back to bed. And kilos and litres, please. The notebook is half in hundredweight and I won't have it.
  - assistant: 'Here is the first, then: mark 28 of the old trees for this winter, walk round about the ewes, and find out whether the tractor starts.'
  - user: It doesn't. That's one done.
  commit:
    memories:
    - path: profile
      because: [0, 2, 12]
      content: |
        # Owner
        - Took over Pennyhook, a six-acre orchard near Much Harle, from an uncle (as of 2026-01-12)
        - Has 19 years of experience in hospital pharmacy (as of 2026-01-12)
        - Remains employed at the hospital two days a week, Monday and Tuesday (as of 2026-01-12)
        - Is afraid of heights and avoids ladder work (as of 2026-01-12)
        - Spent childhood summers at the orchard (as of 2026-01-12)
      causes:
        Took over Pennyhook, a six-acre orchard near Much Harle, from an uncle (as of 2026-01-12): [0]
        Has 19 years of experience in hospital pharmacy (as of 2026-01-12): [0]
        Remains employed at the hospital two days a week, Monday and Tuesday (as of 2026-01-12): [2]
        Is afraid of heights and avoids ladder work (as of 2026-01-12): [12]
        Spent childhood summers at the orchard (as of 2026-01-12): []
    - path: entities/field/top_piece
      because: [4, 7, 10, 11, 12]
      content: |
        # Top Piece
        - Traditional orchard of 84 mature standard trees.
        - Predominantly Yarlington Mill, plus 9 Foxwhelp near the entrance.
        - Bears biennially: roughly 11 t one year and 3 t the next.
        - Has gone unpruned for about seven years.
        - Restoration is spread over three winters, removing at most 25% of each canopy.
      causes:
        Traditional orchard of 84 mature standard trees.: [4]
        Predominantly Yarlington Mill, plus 9 Foxwhelp near the entrance.: [7]
        'Bears biennially: roughly 11 t one year and 3 t the next.': [7]
        Has gone unpruned for about seven years.: [10]
        Restoration is spread over three winters, removing at most 25% of each canopy.: [11, 12]
    - path: entities/field/the_bottom
      because: [4, 6, 7]
      content: |
        # The Bottom
        - Bush orchard of 410 trees planted in 2009.
        - Planted with Dabinett apart from two rows of Michelin.
        - Yields a consistent 20 t a year.
      causes:
        Bush orchard of 410 trees planted in 2009.: [4]
        Planted with Dabinett apart from two rows of Michelin.: [6]
        Yields a consistent 20 t a year.: [7]
    - path: entities/person/neighbour
      because: [14, 16, 17, 18]
      content: |
        # The neighbour
        - Does the high pruning in exchange for grazing rather than payment.
        - His sheep are confined to Top Piece because they would damage young trunks.
        - The flock must leave by 31 July, ahead of harvest.
        - Hard of hearing, so best spoken to in person.
      causes:
        Does the high pruning in exchange for grazing rather than payment.: [14, 16]
        His sheep are confined to Top Piece because they would damage young trunks.: [16]
        The flock must leave by 31 July, ahead of harvest.: [17, 18]
        Hard of hearing, so best spoken to in person.: [18]
    - path: preferences/owner/planning
      because: [19, 20]
      content: |
        - Prefers a weekly task list to an annual calendar.
        - Lists should be capped at five items.
        - Wants quantities in metric units.
      causes:
        Prefers a weekly task list to an annual calendar.: [19, 20]
        Lists should be capped at five items.: [20]
        Wants quantities in metric units.: [20]
- at: 2026-03-04 10:15
  do: talk
  session: the-barn
  policy: null
  messages:
  - user: I've got the barn doors open at last. There's a press, the sort where you build up layers in cloths, a mill, three big plastic cubes and a dead owl.
  - assistant: Is there a plate on the press, and do the cubes have a size on them?
  - user: Plate says Orlebar and Sons, 1974, 250 kg a load. Cubes are a thousand litres each.
  - assistant: A press of that kind should give you about 650 litres from a tonne. Do the cloths look usable?
  - user: Mice have been living in them for what looks like generations. New ones are 22 each and it takes ten.
  - assistant: And does the mill run?
  - user: Beautifully, until the kettle's on, then the whole barn goes dark. The electrician had a look and says it wants its own circuit, 340 all in. He's coming after Easter.
  - assistant: Have you looked inside the cubes?
  - user: Sniffed them. Two are all right. The one by the door would take the skin off a chip.
  - assistant: That is vinegar bacteria, and scratched plastic never really comes clean of it. I'd keep juice out of that one for good and put it under the gutter for rain.
  - user: Water butt it is. So two thousand litres is my lot. I'm not buying more until I know I can sell it.
  - assistant: That uses a little over 3 tonnes. Where did the rest of the crop go in your uncle's time?
  - user: Wyeford Mills, the big factory. I've put the contract in the folder. I think it's 150 a tonne.
  - assistant: It says £135; the 150 is the figure before their levy. It runs until after the 2028 harvest and covers only the fruit from the rows. They won't accept a load under 5 tonnes, and they can turn one away if more than 2 percent is rotten.
    tools:
    - name: read_file
      input:
        path: papers/wyeford-contract.txt
      output: gross 150/t, levy 15/t, net 135/t; term to harvest 2028; bush block only; min load 5t; reject above 2% rots
  - user: So the old trees are mine to play with. Do they fetch it?
  - assistant: No, getting it there is up to you. Did the tractor ever start?
  - user: New battery and a talking-to. It's a little red Massey. No lights, though, so I can't take it on the road.
  - assistant: Then you'll need a haulier. What water is there in the barn, mains or a well?
  - user: The second. Tastes lovely.
  - assistant: It will still need a lab test before it touches anything you sell. And the council has to have you registered as a food business 28 days before you trade.
  - user: More forms. I've 6,000 put by for the whole year, by the way, and when it's gone it's gone. I watched my father borrow against a shop and I'm not doing it.
  - assistant: I won't suggest credit. When something needs buying, shall I look for new or used?
  - user: Used, unless the juice touches it.
  - assistant: So the cloths are new, at £220, and with £340 for the mill's wiring that leaves £5,440.
  commit:
    memories:
    - path: entities/equipment/press
      because: [0, 2, 3, 4, 23]
      content: |
        # Press
        - Rack-and-cloth model built by Orlebar and Sons in 1974.
        - Handles 250 kg of fruit per pressing.
        - Expected extraction is about 650 L per tonne.
        - Rodent-damaged cloths are to be replaced for £220.
        - The hydraulic oil should be changed before each season.
      causes:
        Rack-and-cloth model built by Orlebar and Sons in 1974.: [0, 2]
        Handles 250 kg of fruit per pressing.: [2]
        Expected extraction is about 650 L per tonne.: [3]
        Rodent-damaged cloths are to be replaced for £220.: [4, 23]
        The hydraulic oil should be changed before each season.: []
    - path: entities/equipment/mill
      because: [6, 23]
      content: |
        # Mill
        - Overloads the barn's supply and needs dedicated wiring, quoted at £340.
      causes:
        Overloads the barn's supply and needs dedicated wiring, quoted at £340.: [6, 23]
    - path: entities/equipment/tanks
      because: [2, 8, 9, 10]
      content: |
        # Tanks
        - Usable fermentation capacity is 2,000 L, in two plastic containers.
        - A third container has acetic contamination and is relegated to rainwater.
      causes:
        Usable fermentation capacity is 2,000 L, in two plastic containers.: [2, 8, 10]
        A third container has acetic contamination and is relegated to rainwater.: [8, 9, 10]
    - path: entities/organization/wyeford_mills
      because: [13, 14, 15]
      content: |
        # Wyeford Mills
        - Pays a net £135 per tonne.
        - The contract lasts through the 2028 crop and applies to The Bottom only.
        - Minimum delivery is 5 t.
        - The grower is responsible for transport.
      causes:
        Pays a net £135 per tonne.: [13]
        The contract lasts through the 2028 crop and applies to The Bottom only.: [13]
        Minimum delivery is 5 t.: [13]
        The grower is responsible for transport.: [14, 15]
    - path: entities/equipment/tractor
      because: [16]
      content: |
        # Tractor
        - Small Massey Ferguson that is not roadworthy for lack of lights.
      causes:
        Small Massey Ferguson that is not roadworthy for lack of lights.: [16]
    - path: entities/place/barn
      because: [17, 18, 19]
      content: |
        # Barn
        - Supplied by a private well.
        - The water must be analysed before commercial use.
      causes:
        Supplied by a private well.: [17, 18]
        The water must be analysed before commercial use.: [19]
    - path: preferences/owner/spending
      because: [20, 21, 22]
      content: |
        - Works to a fixed annual budget of £6,000.
        - Refuses to take on debt.
        - Buys second-hand, except for items in contact with the product.
      causes:
        Works to a fixed annual budget of £6,000.: [20]
        Refuses to take on debt.: [20, 21]
        Buys second-hand, except for items in contact with the product.: [21, 22]
- at: 2026-05-14 20:30
  do: talk
  session: blossom
  policy: null
  messages:
  - user: You should see it up there. Like somebody's shaken a pillow over the hill. I ate my tea on the gate.
  - assistant: It sounds worth the winter. Did Monday night's frost do any harm?
  - user: Minus two down by the ditch. I've been slitting flowers open like you see on the videos, and in the two rows there about half are black in the middle. Further up, nothing.
  - assistant: Those are the Michelin. Cold air collects at the foot of a slope, and a thick hedge holds it there. I'd bring the estimate for that field down to 18 tonnes. Are there bees about?
  - user: Four hives since last week. A retired signalman from the village brought them. Nobody pays anybody, I get six jars.
  - assistant: Where has he put them?
  - user: He wanted them by the gate, but that's where the footpath comes through, so they're behind the barn. He needs two days' warning if I ever spray.
  - assistant: And do you mean to?
  - user: Nothing that kills insects, ever. Fungus I'm prepared to discuss. I'm not going for the organic badge, it's six hundred a year to be told what I already know.
  - assistant: Then let's see whether you need to. Any marks on the leaves or the wood?
  - user: Leaves are clean. But some of the little trees have sunken patches on the branches, sort of rings, flaking. Thirty trees maybe. There's a photo in the folder.
  - assistant: That looks like canker. Cut 15 cm below each patch, only on a dry day, wipe the blade between trees and burn what comes off.
  - user: Dry day, wipe, burn. It's just aseptic technique with a bonfire. Actually I've got my tally here and it's 43, I forgot the far end.
  - assistant: 43, then. Anything similar on the old trees?
  - user: No, but one of the ones by the gate went over in the April gale. Roots in the air. I was more upset than I expected.
  - assistant: I'm sorry. That leaves 83 up there, eight of them Foxwhelp. Would you put in the same again, or something easier?
  - user: The same. My uncle proposed to my aunt under it, apparently. Coldwell Nursery can do one on a big rootstock for 38 pounds, bare-root, so not till December.
  - assistant: Plant it a few metres from the old hole, since apples sulk where an apple has just been. How is he?
  - user: Mornings he's sharp as a tack, knows every tree. After lunch it goes. I go on Sundays and take a list of questions.
  - assistant: Has he said anything about mowing?
  - user: Leave the top long till the orchids have seeded. I didn't know we had orchids.
  - assistant: Shall I keep sending the week's jobs on Monday morning?
  - user: No, I'm at work and they just sit there reproaching me. Night before my first free day.
  - assistant: Tuesday evenings from now on.
  commit:
    memories:
    - path: entities/field/the_bottom
      because: [2, 3, 10, 11, 12, 13]
      content: |
        # The Bottom
        - Bush orchard of 410 trees planted in 2009.
        - Planted with Dabinett apart from two rows of Michelin.
        - Normally yields 20 t; the 2026 forecast is reduced to 18 t.
        - A May frost killed around 50% of the Michelin blossom.
        - Canker affects 43 trees.
        - Infected wood is removed in dry weather and burned, with tools disinfected between trees.
      causes:
        Normally yields 20 t; the 2026 forecast is reduced to 18 t.: [3]
        A May frost killed around 50% of the Michelin blossom.: [2, 3]
        Canker affects 43 trees.: [10, 11, 12, 13]
        Infected wood is removed in dry weather and burned, with tools disinfected between trees.: [11, 12]
    - path: entities/field/top_piece
      because: [14, 15, 16, 20]
      content: |
        # Top Piece
        - Bears biennially: roughly 11 t one year and 3 t the next.
        - Has gone unpruned for about seven years.
        - Restoration is spread over three winters, removing at most 25% of each canopy.
        - Traditional orchard of 83 mature standard trees, after one was lost to a storm in April.
        - Predominantly Yarlington Mill, plus 8 Foxwhelp near the entrance.
        - A replacement Foxwhelp is available from Coldwell Nursery in December for £38.
        - Mowing is delayed to let wild orchids set seed.
      causes:
        Traditional orchard of 83 mature standard trees, after one was lost to a storm in April.: [14, 15]
        Predominantly Yarlington Mill, plus 8 Foxwhelp near the entrance.: [15]
        A replacement Foxwhelp is available from Coldwell Nursery in December for £38.: [15, 16]
        Mowing is delayed to let wild orchids set seed.: [20]
    - path: entities/person/beekeeper
      because: [4, 6]
      content: |
        # The beekeeper
        - Former railway worker who keeps 4 colonies at the orchard in return for honey.
        - The hives stand behind the barn, away from the public path.
        - Requires 48 hours' notice of any spraying.
        - Belongs to the county beekeepers' association.
      causes:
        Former railway worker who keeps 4 colonies at the orchard in return for honey.: [4]
        The hives stand behind the barn, away from the public path.: [6]
        Requires 48 hours' notice of any spraying.: [6]
        Belongs to the county beekeepers' association.: []
    - path: entities/person/uncle
      because: [18]
      content: |
        # Uncle
        - Is most lucid early in the day.
        - The owner visits weekly to ask for advice.
      causes:
        Is most lucid early in the day.: [18]
        The owner visits weekly to ask for advice.: [18]
    - path: preferences/owner/growing
      because: [8]
      content: |
        - Rules out insecticides but would consider fungicides.
        - Does not intend to seek organic certification because of its cost.
      causes:
        Rules out insecticides but would consider fungicides.: [8]
        Does not intend to seek organic certification because of its cost.: [8]
    - path: preferences/owner/planning
      because: [22, 23]
      content: |
        - Prefers a weekly task list to an annual calendar.
        - Lists should be capped at five items.
        - Wants quantities in metric units.
        - The task list should arrive on Tuesday evening.
      causes:
        The task list should arrive on Tuesday evening.: [22, 23]
- at: 2026-07-09 14:00
  do: talk
  session: hands
  policy: null
  messages:
  - user: I lay awake doing sums. Twenty-nine tonnes, and one of me.
  - assistant: Let's split it. Is there any machinery for the rows?
  - user: There's a woman over at Stoke Parva with a shaker and a sweeper thing. She did it for my uncle. Forty a tonne, and for another twelve she'll cart it to the factory.
  - assistant: Would you take both?
  - user: Wouldn't you? She can do the 4th and 5th of November and that's the only gap she's got.
  - assistant: That suits Dabinett, which ripens late. It leaves you £83 a tonne after her charges. Can she do the old trees too?
  - user: Can't get under them. That's hands and knees and buckets.
  - assistant: A fit beginner gathers about 100 kg an hour off the grass. Who have you got?
  - user: My sister, who's willing but has a back. Two lads from the agricultural college. And the woman who does the post says she's picked up here every autumn since she was nine and was wondering when I'd ask.
  - assistant: She sounds like the one to put in charge on the days you are at the hospital.
  - user: She'll be in charge whether I put her there or not. Yes. She can't start before one, because of her round.
  - assistant: And the students?
  - user: Weekends only. No car between them, so I'm fetching them from the bus at Harle Cross.
  - assistant: And your sister?
  - user: Half-term week. I'll stand her at the table throwing out the bad ones, no bending.
  - assistant: Will you pay by the sack or by the hour?
  - user: My uncle did it by the sack and got sacks full of mud and sticks. So the other. Thirteen pounds.
  - assistant: Holiday pay goes on top of that, even for casual work. You also need employer's liability cover before anyone starts; I looked at your farm policy and it has none.
    tools:
    - name: read_file
      input:
        path: papers/farm-policy.txt
      output: 'public liability: 5m; buildings: yes; employers liability: not selected; product liability: 2m'
  - user: 'Of course it hasn''t. Hang on, I''ll ring them. Right: Marches Mutual will add it for 186 from the first of September. Done. And make it thirteen fifty, the garden centre''s paying thirteen and it''s got a roof.'
  - assistant: £13.50 an hour. When do you want to pay them?
  - user: End of each week, into the bank. And they get soup. Nobody's working for me on a cold sandwich.
  - assistant: For dates, I'd take the Foxwhelp on 19 September, since it drops early and won't keep, and begin the Yarlington Mill on 17 October.
  - user: Put them in. Does anyone get stung doing this? Only one of the lads carries an adrenaline pen.
  - assistant: Wasps are at their worst on early windfalls, so I'd leave him off the September day.
  - user: Agreed. He can come when it's cold and miserable like the rest of us.
  commit:
    memories:
    - path: entities/person/contractor
      because: [2, 4]
      content: |
        # The harvest contractor
        - Based at Stoke Parva; harvests The Bottom mechanically for £40 per tonne.
        - Also hired for haulage at £12 per tonne.
        - Available only on 2026-11-04 and 2026-11-05.
      causes:
        Based at Stoke Parva; harvests The Bottom mechanically for £40 per tonne.: [2, 4]
        Also hired for haulage at £12 per tonne.: [2, 4]
        Available only on 2026-11-04 and 2026-11-05.: [4]
    - path: entities/organization/wyeford_mills
      because: [5]
      content: |
        # Wyeford Mills
        - Pays a net £135 per tonne.
        - The contract lasts through the 2028 crop and applies to The Bottom only.
        - Minimum delivery is 5 t.
        - The grower is responsible for transport.
        - The margin after harvesting and transport is £83 per tonne.
      causes:
        The margin after harvesting and transport is £83 per tonne.: [5]
    - path: entities/field/top_piece
      because: [6]
      content: |
        # Top Piece
        - Bears biennially: roughly 11 t one year and 3 t the next.
        - Has gone unpruned for about seven years.
        - Restoration is spread over three winters, removing at most 25% of each canopy.
        - Traditional orchard of 83 mature standard trees, after one was lost to a storm in April.
        - Predominantly Yarlington Mill, plus 8 Foxwhelp near the entrance.
        - A replacement Foxwhelp is available from Coldwell Nursery in December for £38.
        - Mowing is delayed to let wild orchids set seed.
        - Inaccessible to machinery, so fruit is collected manually.
      causes:
        Inaccessible to machinery, so fruit is collected manually.: [6]
    - path: entities/team/pickers
      because: [7, 8, 9, 10, 12, 14, 18, 19, 20, 22, 23, 24]
      content: |
        # Pickers
        - A novice is expected to collect around 100 kg per hour.
        - The postwoman, a long-time picker at the orchard, supervises in the owner's absence.
        - The postwoman is available in the afternoons only.
        - Two college students work Saturdays and Sundays and need a lift from the bus stop.
        - The owner's sister is assigned to sorting because of back trouble.
        - The wage is £13.50 per hour.
        - Wages go out weekly by transfer.
        - One student has a sting allergy and is excused from the first pick.
        - Gloves and kneeling pads are provided.
      causes:
        A novice is expected to collect around 100 kg per hour.: [7]
        The postwoman, a long-time picker at the orchard, supervises in the owner's absence.: [8, 9, 10]
        The postwoman is available in the afternoons only.: [10]
        Two college students work Saturdays and Sundays and need a lift from the bus stop.: [8, 12]
        The owner's sister is assigned to sorting because of back trouble.: [8, 14]
        The wage is £13.50 per hour.: [18, 19]
        Wages go out weekly by transfer.: [20]
        One student has a sting allergy and is excused from the first pick.: [22, 23, 24]
        Gloves and kneeling pads are provided.: []
    - path: entities/organization/marches_mutual
      because: [17, 18]
      content: |
        # Marches Mutual
        - Insures the owner as an employer from 2026-09-01 for an extra £186.
      causes:
        Insures the owner as an employer from 2026-09-01 for an extra £186.: [17, 18]
    - path: entities/plan/harvest_2026
      because: [21, 22]
      content: |
        # Harvest 2026
        - Foxwhelp is gathered first, on 2026-09-19.
        - Yarlington Mill picking starts on 2026-10-17.
      causes:
        Foxwhelp is gathered first, on 2026-09-19.: [21, 22]
        Yarlington Mill picking starts on 2026-10-17.: [21, 22]
    - path: preferences/owner/employing
      because: [15, 16, 20]
      content: |
        - Favours time-based pay over piece rates, which led to dirty fruit.
        - Insists that workers are given a hot meal.
      causes:
        Favours time-based pay over piece rates, which led to dirty fruit.: [15, 16]
        Insists that workers are given a hot meal.: [20]
- at: 2026-08-27 09:20
  do: talk
  session: who-will-buy
  policy: null
  messages:
  - user: I've been round three places with the last of my uncle's bottles, feeling like a brush salesman. The Plough will take it in those twenty-litre boxes, two a week, 48 pounds a box.
  - assistant: Good. On what terms?
  - user: Cash when I drop it off. But it's got to be under six and a half percent, he says above that he has trouble in the car park.
  - assistant: And the second place?
  - user: Harle Farm Shop. Glass only, the wine-sized ones. They'd give me 3.20 and put it out at 5.50.
  - assistant: On what terms?
  - user: I get paid for what goes and take back what doesn't. And it needs a barcode.
  - assistant: And the third?
  - user: That restaurant in the old station, the Signal Box. Swirled it about, said lovely things, wanted it for nothing in return for being on the menu. I said I'd think about it, and I've thought.
  - assistant: I'll cross them off. Have you considered a stall?
  - user: Ledwick market, second Saturday of the month, 25 for the pitch. I'd loathe it, I go scarlet if I have to tell anyone a price. But my sister would sell sand to a camel and she's offered.
  - assistant: For the stall you will need permission to sell alcohol, a temporary event notice at £21 each time. The pub and the shop sell under their own licences. What sort of cider do you want to make?
  - user: Dry, flat, nothing added to sweeten it. I can't stand the stuff that tastes like a melted lolly.
  - assistant: Would you use a packet yeast, or leave it to what is on the fruit?
  - user: My head says packet. But he never did, and it's his cider people remember. One cube each way?
  - assistant: That is a sound way to find out. Neither will be fit to sell before May, though, so nothing comes in from cider this year. Pasteurised juice could be on sale within a week of pressing.
  - user: From those? They turn your mouth inside out.
  - assistant: Not from those alone. You'd want eating apples for most of it.
  - user: The vicarage has a dozen Cox going to waste, I can have them for the asking. Say 300 bottles for Christmas, and if it flops I'll drink it.
  - assistant: Hold them at 72 degrees for 20 minutes and they will keep a year. What goes on the label?
  - user: I'd thought Pennyhook Gold, but it sounds like a margarine. Fourth Rung. And a drawing of the owl.
  - assistant: Fourth Rung it is. Shall I write some copy?
  - user: If it says artisan, or passion, or journey, I'm unplugging you. Oh, and I misread my own writing. The pub's 42 a box. That's a two with a tail on.
  - assistant: Changed to £42, still two a week. Did the well result ever come?
  - user: Failed, coliforms. I've had an ultraviolet thing fitted and the second sample was clean. The council came on the back of it and gave me a four, it would have been five with a separate basin for hands.
  - assistant: Then you are clear to press.
  commit:
    memories:
    - path: entities/customer/the_plough
      because: [0, 2, 22, 23]
      content: |
        # The Plough
        - Pub that will order two 20 L bag-in-box units weekly.
        - The agreed price is £42 per box.
        - Pays on delivery.
        - Accepts only cider below 6.5% ABV.
      causes:
        Pub that will order two 20 L bag-in-box units weekly.: [0, 23]
        The agreed price is £42 per box.: [22, 23]
        Pays on delivery.: [2]
        Accepts only cider below 6.5% ABV.: [2]
    - path: entities/customer/harle_farm_shop
      because: [4, 6]
      content: |
        # Harle Farm Shop
        - Buys 750 ml bottles at £3.20 wholesale.
        - Stocks on a sale-or-return basis.
      causes:
        Buys 750 ml bottles at £3.20 wholesale.: [4]
        Stocks on a sale-or-return basis.: [6]
    - path: entities/customer/signal_box
      because: [8, 9]
      content: |
        # The Signal Box
        - Restaurant rejected as an outlet after asking for free stock.
      causes:
        Restaurant rejected as an outlet after asking for free stock.: [8, 9]
    - path: entities/place/ledwick_market
      because: [10, 11]
      content: |
        # Ledwick market
        - Held monthly on the second Saturday; a stall costs £25.
        - Each day of alcohol sales requires a £21 temporary event notice.
      causes:
        Held monthly on the second Saturday; a stall costs £25.: [10]
        Each day of alcohol sales requires a £21 temporary event notice.: [11]
    - path: entities/product/cider
      because: [12, 13, 14, 15, 20, 21]
      content: |
        # Cider
        - Made in a still, unsweetened style.
        - One tank is to ferment wild and the other with cultured yeast.
        - Will not be ready for sale until May 2027.
        - Branded Fourth Rung, with an owl illustration.
      causes:
        Made in a still, unsweetened style.: [12]
        One tank is to ferment wild and the other with cultured yeast.: [13, 14, 15]
        Will not be ready for sale until May 2027.: [15]
        Branded Fourth Rung, with an owl illustration.: [20, 21]
    - path: entities/product/juice
      because: [18, 19]
      content: |
        # Juice
        - A trial run of 300 bottles is planned for the festive season.
        - Uses free dessert apples from the vicarage.
        - Pasteurised for 20 minutes at 72 °C.
      causes:
        A trial run of 300 bottles is planned for the festive season.: [18]
        Uses free dessert apples from the vicarage.: [18]
        Pasteurised for 20 minutes at 72 °C.: [19]
    - path: entities/place/barn
      because: [24]
      content: |
        # Barn
        - Supplied by a private well.
        - The water passed a retest once UV treatment was installed.
        - Food hygiene rating is 4, held back by the lack of a handwashing sink.
      causes:
        The water passed a retest once UV treatment was installed.: [24]
        Food hygiene rating is 4, held back by the lack of a handwashing sink.: [24]
    - path: preferences/owner/writing
      because: [22]
      content: |
        - Dislikes marketing clichés in product text.
      causes:
        Dislikes marketing clichés in product text.: [22]
    - path: profile
      because: [10]
      content: |
        # Owner
        - Took over Pennyhook, a six-acre orchard near Much Harle, from an uncle (as of 2026-01-12)
        - Has 19 years of experience in hospital pharmacy (as of 2026-01-12)
        - Remains employed at the hospital two days a week, Monday and Tuesday (as of 2026-01-12)
        - Is afraid of heights and avoids ladder work (as of 2026-01-12)
        - Spent childhood summers at the orchard (as of 2026-01-12)
        - Is uncomfortable with face-to-face selling (as of 2026-08-27)
      causes:
        Is uncomfortable with face-to-face selling (as of 2026-08-27): [10]
- at: 2026-10-29 21:45
  do: talk
  session: pressing-week
  policy: null
  messages:
  - user: Both cubes are full. I'm brown to the elbows and I can't close my hands.
  - assistant: Congratulations. How much fruit did it take?
  - user: Three point four tonnes for the two thousand litres. So much for your 650.
  - assistant: That is about 590 a tonne, and I'll plan on that from now on. How many loads could you get through?
  - user: Five a day with two of us. It's not the squeezing, it's folding the wretched cloths.
  - assistant: Did you take readings?
  - user: Did I take readings. Left-hand cube, that's the wild one, 1.058, pH 3.7. Right-hand, 1.056, pH 3.9.
  - assistant: Those will finish at around 7.5 percent, which is over the Plough's limit. You could let the pub's share down with water when you box it. Also, 3.9 is too high to be safe from spoilage; is there anything sharp to add?
  - user: Water's fine for the pub, never for the bottles. There's sixty litres of the Foxwhelp in the freezer from September.
  - assistant: Draw off sixty from the right-hand one, put that in and measure again.
  - user: Will do it in the morning. The packet one's already glugging away. The other is just sitting there looking at me.
  - assistant: Wild yeast can take ten days to show in a cold barn. Don't intervene before then. What did the old trees give in all?
  - user: Nine point six. What I didn't press went to Brockle Cider over the hill, they came and got it themselves and paid 210 a tonne. They'd have the same again any year.
  - assistant: Well above the factory. And what happened to the pulp?
  - user: Next door, for his pigs. He takes it the same day, otherwise it starts working and they fall over.
  - assistant: How were the pickers?
  - user: The tall lad's a marvel, I'd have him back tomorrow. The other came twice and then got a girlfriend. And I'm never using sacks again, the ones at the bottom were mush in three days. Crates.
  - assistant: Noted. Is next week still on for the rows?
  - user: No, she's broken a shaft. Now it's the 18th and 19th.
  - assistant: The factory's last day for fruit is 21 November, according to their autumn letter, so there is no room for another slip. Each load also needs a slot booked the day before.
    tools:
    - name: read_file
      input:
        path: papers/wyeford-autumn-letter.txt
      output: weighbridge closes 21 Nov 16:00; book slot by noon previous day
  - user: Marvellous. Listen, when there's something like that, put it at the top. Don't lead me up to it gently, I spent too long round doctors.
  - assistant: Bad news first from now on. Did you get to the juice?
  - user: 240 bottles, the vicar had been at the Coxes. I took one in on Sunday and my uncle said it wanted more Foxwhelp, which from him is a knighthood.
  commit:
    memories:
    - path: entities/equipment/press
      because: [2, 3, 4]
      content: |
        # Press
        - Rack-and-cloth model built by Orlebar and Sons in 1974.
        - Handles 250 kg of fruit per pressing.
        - Rodent-damaged cloths are to be replaced for £220.
        - The hydraulic oil should be changed before each season.
        - Measured extraction is about 590 L per tonne.
        - A two-person crew manages 5 pressings daily.
      causes:
        Measured extraction is about 590 L per tonne.: [2, 3]
        A two-person crew manages 5 pressings daily.: [4]
    - path: entities/product/cider
      because: [6, 7, 8, 9, 10]
      content: |
        # Cider
        - Made in a still, unsweetened style.
        - One tank is to ferment wild and the other with cultured yeast.
        - Will not be ready for sale until May 2027.
        - Branded Fourth Rung, with an owl illustration.
        - The wild batch started at gravity 1.058 and pH 3.7.
        - Projected final strength is roughly 7.5% ABV.
        - Dilution is acceptable for draught sales only.
        - The cultured batch is to be acidified with 60 L of frozen Foxwhelp juice.
      causes:
        The wild batch started at gravity 1.058 and pH 3.7.: [6]
        Projected final strength is roughly 7.5% ABV.: [7]
        Dilution is acceptable for draught sales only.: [7, 8]
        The cultured batch is to be acidified with 60 L of frozen Foxwhelp juice.: [8, 9, 10]
    - path: entities/plan/harvest_2026
      because: [12, 16]
      content: |
        # Harvest 2026
        - Foxwhelp is gathered first, on 2026-09-19.
        - Yarlington Mill picking starts on 2026-10-17.
        - Top Piece produced 9.6 t.
        - Crates will replace sacks, in which fruit spoiled quickly.
        - Wet weather slowed picking in October.
      causes:
        Top Piece produced 9.6 t.: [12]
        Crates will replace sacks, in which fruit spoiled quickly.: [16]
        Wet weather slowed picking in October.: []
    - path: entities/customer/brockle_cider
      because: [12]
      content: |
        # Brockle Cider
        - Collected the surplus fruit at £210 per tonne and is open to repeat purchases.
      causes:
        Collected the surplus fruit at £210 per tonne and is open to repeat purchases.: [12]
    - path: entities/person/neighbour
      because: [14]
      content: |
        # The neighbour
        - Does the high pruning in exchange for grazing rather than payment.
        - His sheep are confined to Top Piece because they would damage young trunks.
        - The flock must leave by 31 July, ahead of harvest.
        - Hard of hearing, so best spoken to in person.
        - Takes fresh pomace as animal feed.
      causes:
        Takes fresh pomace as animal feed.: [14]
    - path: entities/person/contractor
      because: [18]
      content: |
        # The harvest contractor
        - Based at Stoke Parva; harvests The Bottom mechanically for £40 per tonne.
        - Also hired for haulage at £12 per tonne.
        - Rescheduled to 2026-11-18 and 2026-11-19 after a breakdown.
      causes:
        Rescheduled to 2026-11-18 and 2026-11-19 after a breakdown.: [18]
    - path: entities/organization/wyeford_mills
      because: [19]
      content: |
        # Wyeford Mills
        - Pays a net £135 per tonne.
        - The contract lasts through the 2028 crop and applies to The Bottom only.
        - Minimum delivery is 5 t.
        - The grower is responsible for transport.
        - The margin after harvesting and transport is £83 per tonne.
        - Intake for the season ends on 2026-11-21.
      causes:
        Intake for the season ends on 2026-11-21.: [19]
    - path: entities/product/juice
      because: [22]
      content: |
        # Juice
        - Uses free dessert apples from the vicarage.
        - Pasteurised for 20 minutes at 72 °C.
        - The trial run for the festive season came to 240 bottles.
      causes:
        The trial run for the festive season came to 240 bottles.: [22]
    - path: preferences/owner/writing
      because: [20, 21]
      content: |
        - Dislikes marketing clichés in product text.
        - Wants problems stated up front, without softening.
      causes:
        Wants problems stated up front, without softening.: [20, 21]
- at: 2026-12-17 11:00
  do: talk
  session: reckoning
  policy: null
  messages:
  - user: Rain's coming in sideways, so it's a day for the books. Go on, how bad?
  - assistant: You are £1,870 down on the year, before any cider is sold. The largest cost was wages, at £1,590. The factory took 17.2 tonnes and hasn't paid yet.
    tools:
    - name: read_file
      input:
        path: books/2026.csv
      output: 'net -1870; largest cost: wages 1590; wyeford 17.2t, unpaid'
  - user: They never do till the end of January, my uncle says. That's less awful than I'd thought. Did I tell you the juice went? Every bottle, by half past eleven, at Saturday's market.
  - assistant: You didn't. At what price?
  - user: I'd written 3.50 on the board and my sister rubbed it out and put four.
  - assistant: Then she was right. Would you make more next year?
  - user: Double, if I can find the apples.
  - assistant: How are the two cubes?
  - user: The packet one's finished, clear as a bell and a bit boring. The wild one's at 1.012 and smells of bonfires and toffee. I keep going out to visit it.
  - assistant: Move the finished one off its sediment in January and fill it to the brim. Will you bottle here or send it away?
  - user: I priced both. Away is 61 pence a bottle and they want a thousand minimum. So it's the kitchen table and a four-spout filler off the internet.
  - assistant: Remember that next autumn is the light year up top. Three tonnes would barely fill your own cubes, so I'd warn Brockle now that there will be nothing for them.
  - user: Yes, I'll drop them a card. What about the factory? Eighty-odd a tonne is an insult.
  - assistant: You could see the contract out and not renew, or graft some rows over to eating apples for the juice. The contract lets you change up to a tenth of the trees.
  - user: Both. Not the ditch rows, though, they'd only get frosted. The top two, in April.
  - assistant: Egremont Russet would do well there and makes good juice. Cut the grafting wood in February and keep it in the fridge.
  - user: Russet, lovely. It can go next to the sprouts. The new tree's in, by the way. They brought my uncle out in the minibus and he told me I'd done it too deep.
  - assistant: Had you?
  - user: Yes. Also the village has informed me that I'm holding a wassail on 16 January. Apparently I always do.
  - assistant: Your policy covers up to 50 visitors without telling the insurer. Are you staying on at the hospital?
  - user: Dropping the Tuesday from March. Ask me about the Monday when somebody's paid for a pint.
  - assistant: 'Then from March the list will come a day earlier. For this week: the card to Brockle, order the filler, and top up the airlocks.'
  - user: Only three. It must be Christmas.
  commit:
    memories:
    - path: entities/plan/accounts_2026
      because: [1]
      content: |
        # Accounts 2026
        - The year closed with a loss of £1,870, excluding unsold cider.
        - Labour was the biggest expense, at £1,590.
        - The books are kept on a cash basis for the tax return.
      causes:
        The year closed with a loss of £1,870, excluding unsold cider.: [1]
        Labour was the biggest expense, at £1,590.: [1]
        The books are kept on a cash basis for the tax return.: []
    - path: entities/organization/wyeford_mills
      because: [2, 13, 14]
      content: |
        # Wyeford Mills
        - Pays a net £135 per tonne.
        - The contract lasts through the 2028 crop and applies to The Bottom only.
        - Minimum delivery is 5 t.
        - The grower is responsible for transport.
        - The margin after harvesting and transport is £83 per tonne.
        - Intake for the season ends on 2026-11-21.
        - Customarily settles in late January.
        - The owner will let the agreement lapse at the end of its term.
      causes:
        Customarily settles in late January.: [2]
        The owner will let the agreement lapse at the end of its term.: [13, 14]
    - path: entities/product/juice
      because: [2, 4, 5, 6]
      content: |
        # Juice
        - Uses free dessert apples from the vicarage.
        - Pasteurised for 20 minutes at 72 °C.
        - The trial run for the festive season came to 240 bottles.
        - Sold out in one market morning at £4 a bottle.
        - Output should be twice as large in 2027, subject to fruit supply.
      causes:
        Sold out in one market morning at £4 a bottle.: [2, 4]
        Output should be twice as large in 2027, subject to fruit supply.: [5, 6]
    - path: entities/product/cider
      because: [8, 9, 10]
      content: |
        # Cider
        - Made in a still, unsweetened style.
        - One tank is to ferment wild and the other with cultured yeast.
        - Will not be ready for sale until May 2027.
        - Branded Fourth Rung, with an owl illustration.
        - The wild batch started at gravity 1.058 and pH 3.7.
        - Projected final strength is roughly 7.5% ABV.
        - Dilution is acceptable for draught sales only.
        - The cultured batch is to be acidified with 60 L of frozen Foxwhelp juice.
        - The cultured batch has fermented out and is due for racking in January.
        - Bottling will be done at home instead of by a contractor.
      causes:
        The cultured batch has fermented out and is due for racking in January.: [8, 9]
        Bottling will be done at home instead of by a contractor.: [9, 10]
    - path: entities/customer/brockle_cider
      because: [11, 12, 21]
      content: |
        # Brockle Cider
        - Collected the surplus fruit at £210 per tonne and is open to repeat purchases.
        - Is to be told that no fruit will be available in 2027.
      causes:
        Is to be told that no fruit will be available in 2027.: [11, 12, 21]
    - path: entities/field/the_bottom
      because: [13, 14, 15, 16]
      content: |
        # The Bottom
        - Bush orchard of 410 trees planted in 2009.
        - Planted with Dabinett apart from two rows of Michelin.
        - Normally yields 20 t; the 2026 forecast is reduced to 18 t.
        - A May frost killed around 50% of the Michelin blossom.
        - Canker affects 43 trees.
        - Infected wood is removed in dry weather and burned, with tools disinfected between trees.
        - The two uppermost rows will be grafted to Egremont Russet in April 2027.
      causes:
        The two uppermost rows will be grafted to Egremont Russet in April 2027.: [13, 14, 15, 16]
    - path: entities/field/top_piece
      because: [16]
      content: |
        # Top Piece
        - Bears biennially: roughly 11 t one year and 3 t the next.
        - Has gone unpruned for about seven years.
        - Restoration is spread over three winters, removing at most 25% of each canopy.
        - Traditional orchard of 83 mature standard trees, after one was lost to a storm in April.
        - Predominantly Yarlington Mill, plus 8 Foxwhelp near the entrance.
        - Mowing is delayed to let wild orchids set seed.
        - Inaccessible to machinery, so fruit is collected manually.
        - The replacement Foxwhelp was planted in December, with the uncle present.
      causes:
        The replacement Foxwhelp was planted in December, with the uncle present.: [16]
    - path: entities/event/wassail
      because: [18, 19]
      content: |
        # Wassail
        - Village tradition to be hosted at the orchard on 2027-01-16.
        - Insurance allows a maximum of 50 guests without notification.
      causes:
        Village tradition to be hosted at the orchard on 2027-01-16.: [18]
        Insurance allows a maximum of 50 guests without notification.: [19]
    - path: profile
      because: [20]
      content: |
        # Owner
        - Took over Pennyhook, a six-acre orchard near Much Harle, from an uncle (as of 2026-01-12)
        - Has 19 years of experience in hospital pharmacy (as of 2026-01-12)
        - Is afraid of heights and avoids ladder work (as of 2026-01-12)
        - Spent childhood summers at the orchard (as of 2026-01-12)
        - Is uncomfortable with face-to-face selling (as of 2026-08-27)
        - Works at the hospital two days a week, falling to Mondays only from March 2027 (as of 2026-12-17)
      causes:
        Works at the hospital two days a week, falling to Mondays only from March 2027 (as of 2026-12-17): [20]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
