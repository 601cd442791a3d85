# Invented, model-written content with model-labelled causes. A retired lift engineer refits an old boat and prepares a
# summer-long voyage with an assistant. `causes` has each new line and the messages that said it; a line with none was made up.
name: sailing
actors: [default/owner]
steps:
- at: 2026-01-17 10:20
  do: talk
  session: the-survey
  policy: null
  messages:
  - user: Well, I've done it. Thirty-one years fixing lifts, took the pension at Christmas, and on Tuesday I bought a boat off a widow in a car park. She's called Dunlin. The boat, I mean. I'd like to be gone all summer and I have no idea what order to do anything in.
  - assistant: Congratulations. What is she, and how much sailing have you done?
  - user: A Corran 29, built 1978, plastic, long keel. I've crewed on other people's on Wednesday evenings for ever, but I've never been the one whose fault it is. And I've always been home for the ten o'clock news.
  - assistant: So no night passages yet. What did you pay, and what is left?
  - user: She wanted nine, I got her for six and a half. There's fourteen thousand left in the lump sum and that has to do the repairs and the trip both. When it's gone it's gone, I'm not borrowing a penny.
  - assistant: I'd split that 8,000 for the refit, 4,500 for the summer and 1,500 that you pretend you don't have.
  - user: I'm good at pretending. Done. The surveyor's thing is attached, I got as far as page three and had to go for a walk.
  - assistant: It is better than it reads. The hull is dry, with no osmosis. The three serious items are a soft patch of deck around the port chainplate, five seized seacocks, and rigging wire that dates from 2004.
    tools:
    - name: read_document
      input:
        path: survey.pdf
      output: 'hull: moisture low, no osmosis; A1 deck core wet at port chainplate; A2 seacocks x5 seized; A3 standing rigging 2004; draught 1.45 m'
  - user: Only three. Does it say how much water she needs? The widow said about up to here, and pointed at her chin.
  - assistant: 1.45 metres, so she was close. Where is the boat now?
  - user: Propped up at Pennock's, behind the gasworks. Thirty-eight a week. They don't mind you doing your own work but no grinding on a Sunday, and no kipping aboard while she's on dry land.
  - assistant: 'Which jobs will you take on yourself: wiring, engine, fibreglass, rigging?'
  - user: The first two I could do asleep. The third I'll learn. The last one I want somebody with a certificate, I've seen what happens when a wire lets go.
  - assistant: When would you like her in the water?
  - user: The yard's pencilled in the crane for 18 April.
  - assistant: And the voyage itself?
  - user: Out of Fleetwood on the first of June, up the west of Scotland, round St Kilda, back by the end of August. My dad was posted out there with the army and never shut up about it.
  - assistant: That's a fine reason. Shall I give you the whole job list, or a few at a time?
  - user: Show me the lot and I'll sell her. Three jobs, and when they're done, three more. And put the VAT in when you tell me a price, chandlers think it's funny to leave it off.
  - assistant: 'Three, then: open up the deck so it can dry, take out the seacocks, and ring a rigger. Everything works back from the crane on 18 April.'
  - user: Right. Flask, then boat.
  commit:
    memories:
    - path: profile
      because: [0, 2, 3, 11, 12]
      content: |
        # Owner
        - Retired lift engineer with 31 years in the trade (as of 2026-01-17)
        - Long-time crew member with no experience as skipper (as of 2026-01-17)
        - Has never sailed overnight (as of 2026-01-17)
        - Confident with electrical and mechanical work (as of 2026-01-17)
        - Holds a Day Skipper theory certificate (as of 2026-01-17)
      causes:
        Retired lift engineer with 31 years in the trade (as of 2026-01-17): [0]
        Long-time crew member with no experience as skipper (as of 2026-01-17): [2]
        Has never sailed overnight (as of 2026-01-17): [2, 3]
        Confident with electrical and mechanical work (as of 2026-01-17): [11, 12]
        Holds a Day Skipper theory certificate (as of 2026-01-17): []
    - path: entities/boat/dunlin
      because: [2, 4, 7, 9]
      content: |
        # Dunlin
        - A 1978 Corran 29 with a fibreglass hull and full-length keel.
        - Purchased for £6,500 against an asking price of £9,000.
        - The survey found the hull free of moisture and blistering.
        - Draws 1.45 m.
      causes:
        A 1978 Corran 29 with a fibreglass hull and full-length keel.: [2]
        Purchased for £6,500 against an asking price of £9,000.: [4]
        The survey found the hull free of moisture and blistering.: [7]
        Draws 1.45 m.: [9]
    - path: entities/project/refit
      because: [7, 11, 12, 14, 19]
      content: |
        # Refit
        - The deck has softened near the port chainplate.
        - Five seacocks are stuck and have to come out.
        - Rigging work is to be left to a qualified professional.
        - Launch is planned for 2026-04-18.
      causes:
        The deck has softened near the port chainplate.: [7]
        Five seacocks are stuck and have to come out.: [7, 19]
        Rigging work is to be left to a qualified professional.: [11, 12]
        Launch is planned for 2026-04-18.: [14, 19]
    - path: entities/finance/budget
      because: [4, 5, 6]
      content: |
        # Budget
        - A total of £14,000 from the pension must cover both the refit and the cruise.
        - £8,000 is allocated to repairs.
        - £1,500 is held back as a reserve.
      causes:
        A total of £14,000 from the pension must cover both the refit and the cruise.: [4]
        £8,000 is allocated to repairs.: [5, 6]
        £1,500 is held back as a reserve.: [5, 6]
    - path: entities/organization/pennocks_yard
      because: [10]
      content: |
        # Pennock's yard
        - Storage ashore costs £38 per week.
        - DIY is permitted, except for grinding on Sundays.
        - Owners may not stay overnight on boats that are ashore.
      causes:
        Storage ashore costs £38 per week.: [10]
        DIY is permitted, except for grinding on Sundays.: [10]
        Owners may not stay overnight on boats that are ashore.: [10]
    - path: entities/trip/summer_voyage
      because: [16]
      content: |
        # Summer voyage
        - Departs Fleetwood on 1 June and returns by the end of August.
        - The goal is St Kilda, by way of the Scottish west coast.
        - Inspired by the owner's father's military service on the islands.
      causes:
        Departs Fleetwood on 1 June and returns by the end of August.: [16]
        The goal is St Kilda, by way of the Scottish west coast.: [16]
        Inspired by the owner's father's military service on the islands.: [16]
    - path: preferences/owner/planning
      because: [18, 19]
      content: |
        - Wants tasks handed out in batches of three.
      causes:
        Wants tasks handed out in batches of three.: [18, 19]
    - path: preferences/owner/money
      because: [4, 18]
      content: |
        - Refuses to take on debt for the boat.
        - Prices should be quoted inclusive of tax.
      causes:
        Refuses to take on debt for the boat.: [4]
        Prices should be quoted inclusive of tax.: [18]
- at: 2026-02-21 18:45
  do: talk
  session: deck-and-engine
  policy: null
  messages:
  - user: I've had the top off that soft bit. Surveyor said a dinner plate. It's a door. The balsa came out with a spoon.
  - assistant: That's common, unfortunately. You can fill it with balsa again, with plywood, or with closed-cell foam, which costs most but can't rot.
  - user: I'm only doing this once, so the dear one. I mixed a test pot of resin on Monday and it's still like toffee.
  - assistant: It's too cold. That epoxy needs at least 10 degrees for a full day, so put a tent and a heater over the repair. Were you wearing gloves?
  - user: Not on Monday. Came up in blisters to the elbow, and the chemist says that's me for life now, the least smear will set it off.
  - assistant: Then sleeves and nitrile every time. How did the seacocks go?
  - user: All out. Two of them were for a sink that isn't there any more so I've glassed those over. Other three are new, bronze, 210 the lot.
  - assistant: Tie a softwood bung beside each, so it's to hand if one ever fails. And the rigger?
  - user: Had two round. Fellow from Marlin Spars says 2,300 and he can do it next week. The woman from Wyre Wire says 1,850 but not till the end of March.
  - assistant: Do both include the bottlescrews?
  - user: His does. Hers does too, I rang and asked. He never looked up from his phone and she went over every fitting with a magnifying glass, so that's that decided.
  - assistant: Wyre Wire it is. Have you run the engine?
  - user: Off a bucket. It's a Bukh, twenty horse, same age as the boat. Starts first go, then after ten minutes the water out the back goes to a dribble and she gets hot.
  - assistant: That sounds like the impeller, or scale in the waterways. Have you had the pump open?
  - user: Impeller's perfect. It was the exhaust elbow, you couldn't get a pencil through. New one's on order, 165. The man on the next boat says chuck the whole engine and go electric.
  - assistant: What do you think of that?
  - user: I think he's been on the hard eleven years. She keeps her diesel. He's all right though, he's lent me his heater and he's got every tool ever made, long as it's back by dark.
  - assistant: How big is the fuel tank?
  - user: Forty-five litres. No gauge, there's a stick.
  - assistant: At about 1.8 litres an hour and five knots, keeping a fifth in hand, count on 100 miles under power. Would videos help for the deck lamination?
  - user: God, no. Twenty minutes of some lad's dog before he picks up a brush. Write it down with numbers on and I'll print it, I can't touch a phone in those gloves.
  - assistant: 'I''ll write it out: tent, dry, bed the foam, three layers of cloth on top.'
  commit:
    memories:
    - path: entities/project/refit
      because: [0, 1, 2, 3, 6, 21]
      content: |
        # Refit
        - Rigging work is to be left to a qualified professional.
        - Launch is planned for 2026-04-18.
        - Rot in the deck by the port chainplate proved far more extensive than surveyed.
        - Closed-cell foam was chosen as the new deck core.
        - The resin needs 24 hours at 10 °C or more to cure.
        - Two redundant hull openings were sealed permanently.
        - Three bronze seacocks were installed for £210.
      causes:
        Rot in the deck by the port chainplate proved far more extensive than surveyed.: [0]
        Closed-cell foam was chosen as the new deck core.: [1, 2, 21]
        The resin needs 24 hours at 10 °C or more to cure.: [3]
        Two redundant hull openings were sealed permanently.: [6]
        Three bronze seacocks were installed for £210.: [6]
    - path: profile
      because: [4]
      content: |
        # Owner
        - Retired lift engineer with 31 years in the trade (as of 2026-01-17)
        - Long-time crew member with no experience as skipper (as of 2026-01-17)
        - Has never sailed overnight (as of 2026-01-17)
        - Confident with electrical and mechanical work (as of 2026-01-17)
        - Holds a Day Skipper theory certificate (as of 2026-01-17)
        - Has developed a lasting skin allergy to epoxy (as of 2026-02-21)
      causes:
        Has developed a lasting skin allergy to epoxy (as of 2026-02-21): [4]
    - path: entities/organization/wyre_wire
      because: [8, 9, 10, 11]
      content: |
        # Wyre Wire
        - Selected to replace the standing rigging, on a quote of £1,850.
        - Preferred over Marlin Spars for the thoroughness of her inspection.
        - The price covers the bottlescrews.
      causes:
        Selected to replace the standing rigging, on a quote of £1,850.: [8, 10, 11]
        Preferred over Marlin Spars for the thoroughness of her inspection.: [10]
        The price covers the bottlescrews.: [9, 10]
    - path: entities/equipment/engine
      because: [12, 14, 16, 18, 19]
      content: |
        # Engine
        - Original 20 hp Bukh diesel.
        - Overheating was traced to a clogged exhaust elbow.
        - Conversion to electric drive was rejected.
        - The tank holds 45 L and is checked with a dipstick.
        - Safe motoring range is roughly 100 miles.
        - Oil and filter are changed every 100 running hours.
      causes:
        Original 20 hp Bukh diesel.: [12]
        Overheating was traced to a clogged exhaust elbow.: [14]
        Conversion to electric drive was rejected.: [14, 16]
        The tank holds 45 L and is checked with a dipstick.: [18]
        Safe motoring range is roughly 100 miles.: [19]
        Oil and filter are changed every 100 running hours.: []
    - path: entities/person/yard_neighbour
      because: [16]
      content: |
        # Yard neighbour
        - Lends equipment provided that it is returned the same day.
        - His own boat has been ashore for over a decade.
      causes:
        Lends equipment provided that it is returned the same day.: [16]
        His own boat has been ashore for over a decade.: [16]
    - path: preferences/owner/instructions
      because: [20]
      content: |
        - Prefers printable numbered steps to video tutorials.
      causes:
        Prefers printable numbered steps to video tutorials.: [20]
- at: 2026-03-22 15:05
  do: talk
  session: finding-crew
  policy: null
  messages:
  - user: Deck's done and you could dance on it. Now people. I put a card up at the club and I've had more answers than I've got bunks.
  - assistant: How many bunks is that?
  - user: Brochure says five. Three, if they've got legs.
  - assistant: Who has answered?
  - user: My niece, for a start. Nineteen, doing nursing, never been on anything smaller than the Isle of Man ferry. She can do July and only July.
  - assistant: And who else?
  - user: My old foreman. Had his own boat for twenty years and he's got the Yachtmaster. He can do June, then he's having his hip done. And a dentist from the club who can do any time and has already told me what's wrong with my anchor.
  - assistant: Would you take all three?
  - user: I had one pint with the dentist and it lasted a fortnight. No. The other two, yes.
  - assistant: That leaves August.
  - user: My sister says she'll come for the run home if there's a door on the toilet. There's a curtain. So that's a job.
  - assistant: Does anyone have a medical condition or a diet I should plan around?
  - user: Foreman's diabetic, the injecting sort. Niece won't eat anything that had a face. Sister's fine, she just can't swim.
  - assistant: There's no fridge on the survey inventory, and spare insulin should be kept between 2 and 8 degrees, so you'll need a small powered cool box. How will you share costs? Many boats ask 15 pounds a head per day for food and moorings.
  - user: Make it ten. And the young one pays nothing, she's skint, but don't put that on anything the others see.
  - assistant: I'll keep it off the crew sheet. Your foreman is more experienced than you and used to be your boss. Who is in charge?
  - user: We've had that out. I am. He gets to say "are you sure" once per decision.
  - assistant: Good. For watches, with two aboard, I'd do three hours on and three off. Or four, if you sleep badly in short spells.
  - user: I was on call-out half my life, I can sleep on a ladder. The shorter.
  - assistant: Any rules you want on the sheet?
  - user: Lifejackets whenever we're moving, no discussion. Not a drop till the anchor's down. Clipped on after dark. And soft bags, anyone who turns up with a suitcase can tow it.
  - assistant: And where will people join and leave?
  - user: Wherever there's a train. You pick.
  - assistant: Oban for the first swap and Mallaig for the second; both stations are a short walk from the pontoons. So it's your foreman in June, your niece in July and your sister in August, with a kitty of ten pounds a day.
  commit:
    memories:
    - path: entities/boat/dunlin
      because: [2]
      content: |
        # Dunlin
        - A 1978 Corran 29 with a fibreglass hull and full-length keel.
        - Purchased for £6,500 against an asking price of £9,000.
        - The survey found the hull free of moisture and blistering.
        - Draws 1.45 m.
        - Realistically sleeps three adults.
      causes:
        Realistically sleeps three adults.: [2]
    - path: entities/project/refit
      because: [0, 10]
      content: |
        # Refit
        - Rigging work is to be left to a qualified professional.
        - Launch is planned for 2026-04-18.
        - Rot in the deck by the port chainplate proved far more extensive than surveyed.
        - Closed-cell foam was chosen as the new deck core.
        - The resin needs 24 hours at 10 °C or more to cure.
        - Two redundant hull openings were sealed permanently.
        - Three bronze seacocks were installed for £210.
        - The deck repair was finished by 2026-03-22.
        - The heads needs a door in place of its curtain.
      causes:
        The deck repair was finished by 2026-03-22.: [0]
        The heads needs a door in place of its curtain.: [10]
    - path: entities/person/niece
      because: [4, 12, 14, 15, 23]
      content: |
        # Niece
        - A 19-year-old student nurse with no sailing background.
        - Crews during July.
        - Is vegetarian.
        - Is exempt from contributing, which must not be disclosed to the rest of the crew.
      causes:
        A 19-year-old student nurse with no sailing background.: [4]
        Crews during July.: [4, 23]
        Is vegetarian.: [12]
        Is exempt from contributing, which must not be disclosed to the rest of the crew.: [14, 15]
    - path: entities/person/former_foreman
      because: [6, 12, 13, 16, 23]
      content: |
        # Former foreman
        - Qualified Yachtmaster and boat owner for two decades.
        - Crews during June.
        - Has hip surgery coming up.
        - Has insulin-dependent diabetes.
        - His reserve medication must be stored at 2-8 °C.
        - Has agreed to defer to the owner as skipper.
      causes:
        Qualified Yachtmaster and boat owner for two decades.: [6]
        Crews during June.: [6, 23]
        Has hip surgery coming up.: [6]
        Has insulin-dependent diabetes.: [12]
        His reserve medication must be stored at 2-8 °C.: [13]
        Has agreed to defer to the owner as skipper.: [16]
    - path: entities/person/sister
      because: [10, 12, 23]
      content: |
        # Sister
        - Joins for the homeward leg in August.
        - Is a non-swimmer.
        - Is the niece's mother.
      causes:
        Joins for the homeward leg in August.: [10, 23]
        Is a non-swimmer.: [12]
        Is the niece's mother.: []
    - path: entities/topic/crew_arrangements
      because: [8, 14, 17, 18, 20, 22, 23]
      content: |
        # Crew arrangements
        - An applicant from the club was turned down as poor company.
        - Crew contribute £10 each per day.
        - Watches rotate every three hours.
        - Alcohol is banned while under way.
        - Tethers are compulsory at night.
        - Changeovers take place at Oban and Mallaig, for their rail links.
      causes:
        An applicant from the club was turned down as poor company.: [8]
        Crew contribute £10 each per day.: [14, 23]
        Watches rotate every three hours.: [17, 18]
        Alcohol is banned while under way.: [20]
        Tethers are compulsory at night.: [20]
        Changeovers take place at Oban and Mallaig, for their rail links.: [22, 23]
- at: 2026-04-26 20:10
  do: talk
  session: afloat-and-overspent
  policy: null
  messages:
  - user: She floats. A week late, the crane had a flat, so it was yesterday. Bit of a weep from the stern gland and otherwise dry as a biscuit.
  - assistant: Well done. How much of a weep?
  - user: Drip every half minute with the shaft turning.
  - assistant: 'Leave it alone: a packed gland should drip two or three times a minute when running, or it overheats. Shall we look at the money?'
  - user: If we must. Receipts are in the spreadsheet.
  - assistant: The refit stands at 8,940, so 940 over. The largest thing we hadn't planned for was the gas system, at 620.
    tools:
    - name: sum_column
      input:
        path: receipts.csv
      output: 'total 8940; unplanned: gas 620, batteries 340, elbow 165'
  - user: The insurers made me. Harbour Mutual, 410 for the year. No cover till the gas was signed off, and they won't have me on my own for more than eighteen hours at a stretch.
  - assistant: Is there a limit on where you can go?
  - user: Thirty miles off the coast as standard. St Kilda's another sixty quid, and I've paid it.
  - assistant: What is still on the wish list?
  - user: New mainsail, 1,400. Liferaft, 1,100. Radar. One of those AIS things that tells ships you're there.
  - assistant: You can hire a raft for the three months for about 270. I'd buy the AIS and drop the radar, which your batteries couldn't feed anyway. How bad is the sail?
  - user: Shaped like a pillowcase but the cloth's sound. Sailmaker says he could restitch it and put a third reef in for 240.
  - assistant: Then I'd do that.
  - user: Go on then, all of it, like you said. Where's it coming from, though? I'm not touching the pretend money.
  - assistant: Is there anything you could sell?
  - user: There's the Honda. Hasn't been out of the garage since my back went. Lad over the road's offered 2,200 and I suppose he can have it.
  - assistant: That covers the overrun and those three. What did you end up with for electrics?
  - user: Two batteries for the cabin, a hundred amp-hours each, and a separate one that only starts the engine. Hundred-watt panel on the back rail. Every wire's labelled both ends, it's the nicest thing I've ever made.
  - assistant: And was the dentist right about the anchor?
  - user: Don't. Yes. It's a twelve kilo now, on fifty metres of chain. I've painted it every ten, red, white, blue, yellow.
  - assistant: Would you like a running total after each purchase, or one summary a week?
  - user: Sundays. I don't want to be told off daily.
  commit:
    memories:
    - path: entities/project/refit
      because: [0, 12, 13, 14]
      content: |
        # Refit
        - Rigging work is to be left to a qualified professional.
        - Rot in the deck by the port chainplate proved far more extensive than surveyed.
        - Closed-cell foam was chosen as the new deck core.
        - The resin needs 24 hours at 10 °C or more to cure.
        - Two redundant hull openings were sealed permanently.
        - Three bronze seacocks were installed for £210.
        - The deck repair was finished by 2026-03-22.
        - The heads needs a door in place of its curtain.
        - Launched on 2026-04-25, delayed a week by a crane fault.
        - The old mainsail will be repaired and given a third reef instead of being replaced.
      causes:
        Launched on 2026-04-25, delayed a week by a crane fault.: [0]
        The old mainsail will be repaired and given a third reef instead of being replaced.: [12, 13, 14]
    - path: entities/equipment/engine
      because: [3]
      content: |
        # Engine
        - Original 20 hp Bukh diesel.
        - Overheating was traced to a clogged exhaust elbow.
        - Conversion to electric drive was rejected.
        - The tank holds 45 L and is checked with a dipstick.
        - Safe motoring range is roughly 100 miles.
        - Oil and filter are changed every 100 running hours.
        - A few drops a minute from the stern gland are normal under power.
      causes:
        A few drops a minute from the stern gland are normal under power.: [3]
    - path: entities/finance/budget
      because: [5, 16, 17]
      content: |
        # Budget
        - A total of £14,000 from the pension must cover both the refit and the cruise.
        - £1,500 is held back as a reserve.
        - Repairs have cost £8,940, which is £940 over their allocation.
        - Gas work was the biggest unforeseen expense (£620).
        - The shortfall is met by selling the owner's Honda for £2,200.
      causes:
        Repairs have cost £8,940, which is £940 over their allocation.: [5]
        Gas work was the biggest unforeseen expense (£620).: [5]
        The shortfall is met by selling the owner's Honda for £2,200.: [16, 17]
    - path: entities/organization/harbour_mutual
      because: [6, 8]
      content: |
        # Harbour Mutual
        - Insures the boat for an annual premium of £410.
        - Limits single-handed passages to 18 hours.
        - Cover was extended to St Kilda for a £60 supplement.
        - The policy carries a £250 excess.
      causes:
        Insures the boat for an annual premium of £410.: [6]
        Limits single-handed passages to 18 hours.: [6]
        Cover was extended to St Kilda for a £60 supplement.: [8]
        The policy carries a £250 excess.: []
    - path: entities/equipment/safety_gear
      because: [11, 14]
      content: |
        # Safety gear
        - The liferaft is rented for the season at around £270.
        - An AIS transponder will be fitted, but no radar.
      causes:
        The liferaft is rented for the season at around £270.: [11, 14]
        An AIS transponder will be fitted, but no radar.: [11, 14]
    - path: entities/boat/dunlin
      because: [18, 20]
      content: |
        # Dunlin
        - A 1978 Corran 29 with a fibreglass hull and full-length keel.
        - Purchased for £6,500 against an asking price of £9,000.
        - The survey found the hull free of moisture and blistering.
        - Draws 1.45 m.
        - Realistically sleeps three adults.
        - Has two 100 Ah domestic batteries and a dedicated starter battery.
        - Carries 100 W of solar at the stern.
        - Ground tackle is a 12 kg anchor with 50 m of chain.
      causes:
        Has two 100 Ah domestic batteries and a dedicated starter battery.: [18]
        Carries 100 W of solar at the stern.: [18]
        Ground tackle is a 12 kg anchor with 50 m of chain.: [20]
    - path: profile
      because: [16]
      content: |
        # Owner
        - Retired lift engineer with 31 years in the trade (as of 2026-01-17)
        - Long-time crew member with no experience as skipper (as of 2026-01-17)
        - Has never sailed overnight (as of 2026-01-17)
        - Confident with electrical and mechanical work (as of 2026-01-17)
        - Holds a Day Skipper theory certificate (as of 2026-01-17)
        - Has developed a lasting skin allergy to epoxy (as of 2026-02-21)
        - Has a history of back trouble (as of 2026-04-26)
      causes:
        Has a history of back trouble (as of 2026-04-26): [16]
    - path: preferences/owner/money
      because: [21, 22]
      content: |
        - Refuses to take on debt for the boat.
        - Prices should be quoted inclusive of tax.
        - Wants spending summarised once a week, on Sunday.
      causes:
        Wants spending summarised once a week, on Sunday.: [21, 22]
- at: 2026-05-24 08:30
  do: talk
  session: shakedown-and-route
  policy: null
  messages:
  - user: Back from the trial run. Isle of Man and home, and the way back was in the dark, so I've done a night. Saw the sun come up over Blackpool Tower and had a bit of a cry.
  - assistant: That's a milestone. What did you learn?
  - user: That I'm sick for the first six hours and then I'm fine. Took the foreman's Stugeron and slept through a whole watch, so never again. The patch behind the ear worked coming back.
  - assistant: And about the boat?
  - user: You had her down for five knots. Over the whole trip it was four and a bit, so call it four. She wants the first reef at fifteen knots of wind or she tries to pull your arm off. And she won't go backwards in any direction you've chosen.
  - assistant: I'll plan on four. Did anything break?
  - user: The tiller pilot sulks when it gets wet. I've made it a coat out of a welly.
  - assistant: Good enough. Going north you can round the Mull of Kintyre or cut through the Crinan Canal. The Mull is free but has a bad tide race; the canal is about 150 pounds and has fifteen locks.
  - user: With his hip? He's not doing fifteen of anything. Outside.
  - assistant: Then Peel, Portpatrick, Campbeltown, Gigha, Oban. What is the most wind you'd set out in?
  - user: If there's a six anywhere in the forecast we stop in and do the crossword.
  - assistant: 'And for St Kilda I''d want more than that: three settled days in a row. Village Bay is the only real anchorage, and it''s untenable in anything from the east or south-east.'
  - user: Three days, agreed. Where do we wait for them?
  - assistant: Leverburgh, in the Sound of Harris. But set a date on which you stop waiting, or you'll talk yourself into a bad forecast. The 20th of July?
  - user: The 24th. She's not due on her train till the 31st.
  - assistant: The 24th. Marinas up there are about 30 pounds a night. How often?
  - user: One night in four, for a shower and the washing. Rest of the time on the hook. Oh, and we're not off on the first any more, it's the third. Foreman's got his pre-op.
  - assistant: Who will know where you are?
  - user: Man on the next boat, seeing as he's never anywhere else. I text him when we leave and when we get in, and if I'm six hours over he rings the coastguard.
  - assistant: Paper charts or the tablet?
  - user: Tablet's for checking. I do it on paper first or I don't understand it. And give me the tides in clock time, I got an hour wrong at Peel with that UT business and we sat outside like lemons.
  - assistant: 'BST from now on. So: leave on 3 June, round the Mull, and no departures with force 6 in the forecast.'
  commit:
    memories:
    - path: profile
      because: [0, 2]
      content: |
        # Owner
        - Retired lift engineer with 31 years in the trade (as of 2026-01-17)
        - Long-time crew member with no experience as skipper (as of 2026-01-17)
        - Confident with electrical and mechanical work (as of 2026-01-17)
        - Holds a Day Skipper theory certificate (as of 2026-01-17)
        - Has developed a lasting skin allergy to epoxy (as of 2026-02-21)
        - Has a history of back trouble (as of 2026-04-26)
        - Completed a first night passage, returning from the Isle of Man (as of 2026-05-24)
        - Suffers from seasickness during the first hours of a trip (as of 2026-05-24)
      causes:
        Completed a first night passage, returning from the Isle of Man (as of 2026-05-24): [0]
        Suffers from seasickness during the first hours of a trip (as of 2026-05-24): [2]
    - path: preferences/owner/seasickness
      because: [2]
      content: |
        - Uses a skin patch and avoids Stugeron because of drowsiness.
      causes:
        Uses a skin patch and avoids Stugeron because of drowsiness.: [2]
    - path: entities/boat/dunlin
      because: [4, 5, 6]
      content: |
        # Dunlin
        - A 1978 Corran 29 with a fibreglass hull and full-length keel.
        - Purchased for £6,500 against an asking price of £9,000.
        - The survey found the hull free of moisture and blistering.
        - Draws 1.45 m.
        - Realistically sleeps three adults.
        - Has two 100 Ah domestic batteries and a dedicated starter battery.
        - Carries 100 W of solar at the stern.
        - Ground tackle is a 12 kg anchor with 50 m of chain.
        - Passage planning assumes an average of 4 knots.
        - Needs sail reduced from 15 knots of wind.
        - Steers unpredictably astern.
        - The autopilot is unreliable in the wet and has an improvised cover.
      causes:
        Passage planning assumes an average of 4 knots.: [4, 5]
        Needs sail reduced from 15 knots of wind.: [4]
        Steers unpredictably astern.: [4]
        The autopilot is unreliable in the wet and has an improvised cover.: [6]
    - path: entities/trip/summer_voyage
      because: [7, 8, 9, 11, 12, 14, 15, 16, 21]
      content: |
        # Summer voyage
        - The goal is St Kilda, by way of the Scottish west coast.
        - Inspired by the owner's father's military service on the islands.
        - Departure from Fleetwood has moved to 3 June.
        - The route rounds the Mull of Kintyre instead of using the canal.
        - Outbound stops are Peel, Portpatrick, Campbeltown, Gigha and Oban.
        - The St Kilda crossing requires a three-day window of calm weather.
        - The attempt is abandoned if it has not begun by 24 July.
      causes:
        Departure from Fleetwood has moved to 3 June.: [16, 21]
        The route rounds the Mull of Kintyre instead of using the canal.: [7, 8, 21]
        Outbound stops are Peel, Portpatrick, Campbeltown, Gigha and Oban.: [9]
        The St Kilda crossing requires a three-day window of calm weather.: [11, 12]
        The attempt is abandoned if it has not begun by 24 July.: [14, 15]
    - path: entities/place/st_kilda
      because: [11]
      content: |
        # St Kilda
        - Its sole anchorage is exposed to easterly and south-easterly winds.
      causes:
        Its sole anchorage is exposed to easterly and south-easterly winds.: [11]
    - path: entities/person/yard_neighbour
      because: [18]
      content: |
        # Yard neighbour
        - Lends equipment provided that it is returned the same day.
        - His own boat has been ashore for over a decade.
        - Acts as shore contact and alerts the coastguard if the boat is six hours overdue.
      causes:
        Acts as shore contact and alerts the coastguard if the boat is six hours overdue.: [18]
    - path: preferences/owner/navigation
      because: [10, 16, 20, 21]
      content: |
        - Stays in harbour when force 6 is forecast.
        - Mostly anchors, using a marina about every fourth night.
        - Plans on paper charts, with electronics only as a cross-check.
        - Tide times should be given in British Summer Time.
        - Likes to reach unfamiliar harbours in daylight.
      causes:
        Stays in harbour when force 6 is forecast.: [10, 21]
        Mostly anchors, using a marina about every fourth night.: [16]
        Plans on paper charts, with electronics only as a cross-check.: [20]
        Tide times should be given in British Summer Time.: [20, 21]
        Likes to reach unfamiliar harbours in daylight.: []
- at: 2026-07-09 21:15
  do: talk
  session: stuck-in-tobermory
  policy: null
  messages:
  - user: Tobermory, day four, raining upwards. Keep your answers short from here on, I've one bar and only if I stand on the hatch.
  - assistant: Will do. What's keeping you?
  - user: Engine died coming up the Sound. Filter full of black snot. That's the second time, the first was off Gigha.
  - assistant: Diesel bug, stirred up from the tank bottom. Drain and scrub the tank, then add biocide at every fill.
  - user: Did the scrubbing yesterday, through a hole the size of a jam jar. I'll get the stuff. Filters are coming on Saturday's ferry, I've ordered six so I never have to think about it again.
  - assistant: How did June end?
  - user: Foreman got off at Oban and only said "are you sure" twice all month. He was right the once, we dragged at Gigha at three in the morning. All weed, that bay. He's left us his cool box for keeps.
  - assistant: How much chain did you have out?
  - user: Three times the depth, like the book says.
  - assistant: Use five, and go astern on it hard for a minute before you trust it.
  - user: Five it is. It's the hauling up that kills me, so the niece does that now.
  - assistant: How is she getting on?
  - user: Sickening. Never felt queasy once, steers better than I do. Won't light the cooker, though, it went woof at her the first morning. So I cook and she washes up.
  - assistant: And the money?
  - user: You tell me, it's all in the sheet.
  - assistant: '2,050 of the summer''s 4,500 is gone. Berthing is the leak: you''ve paid for one night in two.'
    tools:
    - name: sum_column
      input:
        path: cruise.csv
      output: total 2050; berthing 540 (18 of 36 nights)
  - user: It's the showers. All right, what's cheaper?
  - assistant: Visitor buoys. Here they're 18 against 32 on the pontoon, and you can still use the showers for 2.
  - user: We'll move out to one in the morning, and that's the rule from now on. Also my sister's rung. She can't get to Mallaig, she wants picking up at Kyle, and on the 5th of August, not the 1st.
  - assistant: Kyle has a station too. Your niece leaves on the 31st, so you'd be alone for five days. Keep the hops short, for the insurance.
  - user: Quite looking forward to it. I've started drawing, did I say? A harbour a day in the back of the log. They all look like the same harbour.
  - assistant: 'You hadn''t. After Saturday: Canna, Lochmaddy, then Leverburgh to wait.'
  commit:
    memories:
    - path: preferences/owner/instructions
      because: [0]
      content: |
        - Prefers printable numbered steps to video tutorials.
        - Wants brief replies while cruising, owing to poor reception.
      causes:
        Wants brief replies while cruising, owing to poor reception.: [0]
    - path: entities/equipment/engine
      because: [2, 3, 4]
      content: |
        # Engine
        - Original 20 hp Bukh diesel.
        - Overheating was traced to a clogged exhaust elbow.
        - Conversion to electric drive was rejected.
        - The tank holds 45 L and is checked with a dipstick.
        - Safe motoring range is roughly 100 miles.
        - Oil and filter are changed every 100 running hours.
        - A few drops a minute from the stern gland are normal under power.
        - Has stalled twice because of microbial growth in the fuel.
        - The tank was cleaned out on 2026-07-08.
        - Biocide is to be added at each refuelling.
        - Six spare fuel filters were ordered.
      causes:
        Has stalled twice because of microbial growth in the fuel.: [2, 3]
        The tank was cleaned out on 2026-07-08.: [4]
        Biocide is to be added at each refuelling.: [3, 4]
        Six spare fuel filters were ordered.: [4]
    - path: entities/person/former_foreman
      because: [6]
      content: |
        # Former foreman
        - Qualified Yachtmaster and boat owner for two decades.
        - Has hip surgery coming up.
        - Has insulin-dependent diabetes.
        - His reserve medication must be stored at 2-8 °C.
        - Has agreed to defer to the owner as skipper.
        - Completed the June leg and left the boat at Oban.
        - Donated his cooler to the boat.
      causes:
        Completed the June leg and left the boat at Oban.: [6]
        Donated his cooler to the boat.: [6]
    - path: entities/place/gigha
      because: [6]
      content: |
        # Gigha
        - Holding is poor on a weedy bottom; the anchor slipped there overnight.
      causes:
        Holding is poor on a weedy bottom; the anchor slipped there overnight.: [6]
    - path: preferences/owner/navigation
      because: [9, 10, 17, 18]
      content: |
        - Stays in harbour when force 6 is forecast.
        - Plans on paper charts, with electronics only as a cross-check.
        - Tide times should be given in British Summer Time.
        - Likes to reach unfamiliar harbours in daylight.
        - Anchors with a scope of 5:1.
        - Chooses visitor moorings over pontoon berths to save money.
      causes:
        Anchors with a scope of 5:1.: [9, 10]
        Chooses visitor moorings over pontoon berths to save money.: [17, 18]
    - path: entities/person/niece
      because: [10, 12]
      content: |
        # Niece
        - A 19-year-old student nurse with no sailing background.
        - Crews during July.
        - Is vegetarian.
        - Is exempt from contributing, which must not be disclosed to the rest of the crew.
        - Is responsible for raising the anchor.
        - Has proved a natural at the helm and is not prone to seasickness.
        - Avoids the stove after a flare-up.
      causes:
        Is responsible for raising the anchor.: [10]
        Has proved a natural at the helm and is not prone to seasickness.: [12]
        Avoids the stove after a flare-up.: [12]
    - path: entities/finance/budget
      because: [15]
      content: |
        # Budget
        - A total of £14,000 from the pension must cover both the refit and the cruise.
        - £1,500 is held back as a reserve.
        - Repairs have cost £8,940, which is £940 over their allocation.
        - Gas work was the biggest unforeseen expense (£620).
        - The shortfall is met by selling the owner's Honda for £2,200.
        - £2,050 of the £4,500 cruising allowance was spent by 2026-07-09.
        - Harbour fees are the main source of overspending on the trip.
      causes:
        £2,050 of the £4,500 cruising allowance was spent by 2026-07-09.: [15]
        Harbour fees are the main source of overspending on the trip.: [15]
    - path: entities/person/sister
      because: [18]
      content: |
        # Sister
        - Is a non-swimmer.
        - Is the niece's mother.
        - Joins for the homeward leg at Kyle on 5 August.
      causes:
        Joins for the homeward leg at Kyle on 5 August.: [18]
    - path: entities/topic/crew_arrangements
      because: [18, 19]
      content: |
        # Crew arrangements
        - An applicant from the club was turned down as poor company.
        - Crew contribute £10 each per day.
        - Watches rotate every three hours.
        - Alcohol is banned while under way.
        - Tethers are compulsory at night.
        - The second changeover was moved from Mallaig to Kyle.
        - The owner will sail solo for five days between crews.
      causes:
        The second changeover was moved from Mallaig to Kyle.: [18]
        The owner will sail solo for five days between crews.: [19]
    - path: profile
      because: [20]
      content: |
        # Owner
        - Retired lift engineer with 31 years in the trade (as of 2026-01-17)
        - Long-time crew member with no experience as skipper (as of 2026-01-17)
        - Confident with electrical and mechanical work (as of 2026-01-17)
        - Holds a Day Skipper theory certificate (as of 2026-01-17)
        - Has developed a lasting skin allergy to epoxy (as of 2026-02-21)
        - Has a history of back trouble (as of 2026-04-26)
        - Completed a first night passage, returning from the Isle of Man (as of 2026-05-24)
        - Suffers from seasickness during the first hours of a trip (as of 2026-05-24)
        - Has taken up sketching the ports visited (as of 2026-07-09)
      causes:
        Has taken up sketching the ports visited (as of 2026-07-09): [20]
- at: 2026-09-06 11:00
  do: talk
  session: laying-up
  policy: null
  messages:
  - user: Home. Tied up on the 29th, 1,130 miles on the log. The house feels enormous and it keeps moving.
  - assistant: Welcome back. The last I heard, you were heading for Leverburgh. Did you get there?
  - user: Sat there six days, and then it went flat calm and we went. Got in on the 23rd, motored most of it. Two nights. I found the hut Dad slept in and left his cap badge in the wall.
  - assistant: I'm very glad. How was the run home?
  - user: Sister was marvellous as long as she could see land. She did all the talking on the radio, she used to do taxis. We had one bad day off the Mull and the main went from one side to the other, right along under the second reef.
  - assistant: Repairable?
  - user: Sailmaker laughed. So it's the new one after all. Still 1,400, but he knocks fifteen percent off if you order before November.
  - assistant: 'That''s 1,190. Here are the final figures: the summer cost 4,310, and the reserve was never touched.'
    tools:
    - name: sum_column
      input:
        path: cruise.csv
      output: total 4310; reserve 1500
  - user: Then the pretend money can buy a real sail. What else have I got to do before the frost?
  - assistant: 'Three jobs: fill the diesel tank to the top so it can''t sweat, run antifreeze through the engine, and take the cushions home. Is she wintering at Pennock''s?'
  - user: They've gone up to forty-six a week. The club's got a mud berth for 300, October to March, and with her keel she'll just sit in it. So no.
  - assistant: Tell the insurer about the move. Has the raft gone back?
  - user: Friday, or they start charging by the day. It's in the hall, I keep hanging my coat on it.
  - assistant: Did the deck repair hold?
  - user: Not a drop. The forehatch, on the other hand, drips straight on whoever's in the front bunk. Didn't find out till August because the niece was too polite to say.
  - assistant: That goes in the next three. Will you keep the boat?
  - user: The dentist's offered me twelve for her, if you please. I enjoyed that conversation very much. I'm thinking Ireland next year, right the way round.
  - assistant: Clockwise or the other way? Clockwise puts the prevailing wind behind you up the Atlantic side.
  - user: Then that. Niece has bagged a bunk already, and she's doing her Competent Crew at Easter. My treat, it's her birthday.
  - assistant: What would you do differently?
  - user: Never promise anybody a place and a date. One or the other. Every stupid thing I did all summer, I did to meet a train.
  - assistant: I'll plan that way. So, the mud berth for the winter, the sail ordered by the end of October, and Ireland in 2027.
  - user: And the club want me to give a talk in January. With slides. I'd rather do the Mull again.
  commit:
    memories:
    - path: entities/trip/summer_voyage
      because: [0, 2]
      content: |
        # Summer voyage
        - The goal is St Kilda, by way of the Scottish west coast.
        - Inspired by the owner's father's military service on the islands.
        - The route rounds the Mull of Kintyre instead of using the canal.
        - Outbound stops are Peel, Portpatrick, Campbeltown, Gigha and Oban.
        - The St Kilda crossing requires a three-day window of calm weather.
        - Ended on 2026-08-29 after 1,130 miles.
        - St Kilda was reached on 23 July, largely under engine.
      causes:
        Ended on 2026-08-29 after 1,130 miles.: [0]
        St Kilda was reached on 23 July, largely under engine.: [2]
    - path: entities/place/st_kilda
      because: [2]
      content: |
        # St Kilda
        - Its sole anchorage is exposed to easterly and south-easterly winds.
        - The owner left a memento of their father at his old quarters.
      causes:
        The owner left a memento of their father at his old quarters.: [2]
    - path: profile
      because: [22]
      content: |
        # Owner
        - Retired lift engineer with 31 years in the trade (as of 2026-01-17)
        - Confident with electrical and mechanical work (as of 2026-01-17)
        - Holds a Day Skipper theory certificate (as of 2026-01-17)
        - Has developed a lasting skin allergy to epoxy (as of 2026-02-21)
        - Has a history of back trouble (as of 2026-04-26)
        - Completed a first night passage, returning from the Isle of Man (as of 2026-05-24)
        - Suffers from seasickness during the first hours of a trip (as of 2026-05-24)
        - Has taken up sketching the ports visited (as of 2026-07-09)
        - Is due to speak at the sailing club in January (as of 2026-09-06)
      causes:
        Is due to speak at the sailing club in January (as of 2026-09-06): [22]
    - path: entities/person/sister
      because: [4]
      content: |
        # Sister
        - Is a non-swimmer.
        - Is the niece's mother.
        - Joins for the homeward leg at Kyle on 5 August.
        - Handled VHF calls, drawing on past work with taxis.
      causes:
        Handled VHF calls, drawing on past work with taxis.: [4]
    - path: entities/project/refit
      because: [4, 6, 7, 14, 21]
      content: |
        # Refit
        - Rigging work is to be left to a qualified professional.
        - Rot in the deck by the port chainplate proved far more extensive than surveyed.
        - Closed-cell foam was chosen as the new deck core.
        - The resin needs 24 hours at 10 °C or more to cure.
        - Two redundant hull openings were sealed permanently.
        - Three bronze seacocks were installed for £210.
        - The deck repair was finished by 2026-03-22.
        - The heads needs a door in place of its curtain.
        - Launched on 2026-04-25, delayed a week by a crane fault.
        - The mainsail tore beyond repair on the way home.
        - A replacement sail costs £1,190 if ordered by 31 October.
        - The forward hatch leaks onto the berth below.
      causes:
        The mainsail tore beyond repair on the way home.: [4, 6]
        A replacement sail costs £1,190 if ordered by 31 October.: [6, 7, 21]
        The forward hatch leaks onto the berth below.: [14]
    - path: entities/finance/budget
      because: [7, 8]
      content: |
        # Budget
        - A total of £14,000 from the pension must cover both the refit and the cruise.
        - Repairs have cost £8,940, which is £940 over their allocation.
        - Gas work was the biggest unforeseen expense (£620).
        - The shortfall is met by selling the owner's Honda for £2,200.
        - Harbour fees are the main source of overspending on the trip.
        - The cruise cost £4,310 in total.
        - The intact reserve will pay for the new mainsail.
      causes:
        The cruise cost £4,310 in total.: [7]
        The intact reserve will pay for the new mainsail.: [7, 8]
    - path: entities/equipment/engine
      because: [9]
      content: |
        # Engine
        - Original 20 hp Bukh diesel.
        - Overheating was traced to a clogged exhaust elbow.
        - Conversion to electric drive was rejected.
        - The tank holds 45 L and is checked with a dipstick.
        - Safe motoring range is roughly 100 miles.
        - Oil and filter are changed every 100 running hours.
        - A few drops a minute from the stern gland are normal under power.
        - Has stalled twice because of microbial growth in the fuel.
        - The tank was cleaned out on 2026-07-08.
        - Biocide is to be added at each refuelling.
        - Six spare fuel filters were ordered.
        - Winterising involves a full fuel tank and antifreeze.
      causes:
        Winterising involves a full fuel tank and antifreeze.: [9]
    - path: entities/organization/pennocks_yard
      because: [10]
      content: |
        # Pennock's yard
        - DIY is permitted, except for grinding on Sundays.
        - Owners may not stay overnight on boats that are ashore.
        - The weekly storage rate has risen to £46.
      causes:
        The weekly storage rate has risen to £46.: [10]
    - path: entities/boat/dunlin
      because: [10, 16, 21]
      content: |
        # Dunlin
        - A 1978 Corran 29 with a fibreglass hull and full-length keel.
        - Purchased for £6,500 against an asking price of £9,000.
        - The survey found the hull free of moisture and blistering.
        - Draws 1.45 m.
        - Realistically sleeps three adults.
        - Has two 100 Ah domestic batteries and a dedicated starter battery.
        - Carries 100 W of solar at the stern.
        - Ground tackle is a 12 kg anchor with 50 m of chain.
        - Passage planning assumes an average of 4 knots.
        - Needs sail reduced from 15 knots of wind.
        - Steers unpredictably astern.
        - The autopilot is unreliable in the wet and has an improvised cover.
        - Will spend the winter in a club mud berth costing £300.
        - An offer of £12,000 for the boat was declined.
      causes:
        Will spend the winter in a club mud berth costing £300.: [10, 21]
        An offer of £12,000 for the boat was declined.: [16]
    - path: entities/trip/ireland_2027
      because: [16, 17, 18, 21]
      content: |
        # Ireland 2027
        - A circumnavigation of Ireland is being considered for next year.
        - It would be sailed clockwise for favourable winds.
        - Expected to take about ten weeks.
      causes:
        A circumnavigation of Ireland is being considered for next year.: [16, 21]
        It would be sailed clockwise for favourable winds.: [17, 18]
        Expected to take about ten weeks.: []
    - path: entities/person/niece
      because: [18]
      content: |
        # Niece
        - A 19-year-old student nurse with no sailing background.
        - Crews during July.
        - Is vegetarian.
        - Is exempt from contributing, which must not be disclosed to the rest of the crew.
        - Is responsible for raising the anchor.
        - Has proved a natural at the helm and is not prone to seasickness.
        - Avoids the stove after a flare-up.
        - Will take a sailing course at Easter as a gift from the owner.
      causes:
        Will take a sailing course at Easter as a gift from the owner.: [18]
    - path: preferences/owner/planning
      because: [20, 21]
      content: |
        - Wants tasks handed out in batches of three.
        - Will commit to either a location or a day for meeting crew, never both.
      causes:
        Will commit to either a location or a day for meeting crew, never both.: [20, 21]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
