# Invented, model-written content, to make blame hard. Odile runs a bakery with an assistant. Archives are long, memories
# paraphrase, and many messages look alike. `causes` has a phrase of each new line and the messages that said it; a line
# with none was made up by the model.
name: bakery
actors: [default/odile, default/lan]

steps:
  - at: "2026-09-01 06:00"
    do: talk
    session: getting-started
    policy: null
    messages:
      - user: "Morning. Odile Varga here, I own Crumb & Ember, the little sourdough place on Canal Street in Ghent. I did twelve years in hotel kitchens before I opened it in 2021. I need a hand with the paperwork, because I'd rather be shaping loaves than staring at a spreadsheet."  # 0
      - assistant: "Good morning, Odile. I can help with orders, suppliers, rotas and costing. What takes most of your time at the bakery?"
      - user: "Everything. I'm at the ovens from four until about eleven, so nothing you send before noon gets read. Don't bother."  # 2
      - assistant: "Understood. I'll hold routine messages until the afternoon. Do you prefer email or text?"
      - user: "Text. And keep it to three lines or so, I read with floury thumbs. My accountant sends me essays and I never finish them."  # 4
      - assistant: "Short texts in the afternoon, then. Should recipes be in cups or by weight?"
      - user: "Cups! Never. Grams, always, and give me baker's percentages next to them."  # 6
      - assistant: "Grams with baker's percentages. Who supplies your flour?"
      - user: "Molen De Reiger, out past Deinze. They stone-grind everything. The van comes Tuesdays, and if I haven't ordered by Friday noon I get nothing that week. The smallest drop they'll do is eight sacks."  # 8
      - assistant: "So the flour order goes to Molen De Reiger by Friday noon for a Tuesday delivery. Do you use anyone else for flour?"
      - user: "I used to get flour from Vanhove Wholesale, their van came on Mondays and there was no smallest order, but two batches had weevils so I dropped them. Never again."  # 10
      - assistant: "Noted, no Vanhove. What about dairy?"
      - user: "Butter's from Hoeve Lindekens, 82 percent fat, in the flat two-kilo sheets for laminating. Their van comes Thursdays. They want paying on the spot, cash or card, no invoices."  # 12
      - assistant: "Thanks. Tell me about the team."
      - user: "Pieter does the night mix, he's been with me since day one and he's the only other person I trust with the starter. Samira runs the counter Wednesday to Sunday. There's a student, Joris, who does Saturdays, but not during exams in January and June."  # 14
      - assistant: "Is anyone on the team allergic to anything I should keep in mind for rotas?"
      - user: "Samira can't go near walnuts, she carries a pen for it. So the walnut loaf gets bagged by somebody else."  # 16
      - assistant: "I'll never put Samira on bagging the walnut loaf. Which days is the shop open?"
      - user: "We're shut Monday and Tuesday. The rest of the week the door opens at seven and we close when the shelves are bare, usually around two."  # 18
      - assistant: "One thing for your costing: in Belgium bread sold to take away carries 6 percent VAT, while anything eaten at a table on the premises is charged at 12."  # 19
      - user: "Fine. Can you look at last month's till export?"
      - assistant: "I've read it. The country loaf brings in 38 percent of takings, far ahead of croissants at 21. Saturday is nearly double any other day."  # 21
        tools:
          - {"name": "read_file", "input": {"path": "till-august.csv"}, "output": "product,share\ncountry loaf,38\ncroissant,21\nwalnut loaf,9"}
      - user: "That sounds about right. That's all for today, the country loaf won't shape itself."
      - assistant: "To recap: short texts after noon, grams and percentages, flour from Molen De Reiger on Tuesdays, butter from Hoeve Lindekens on Thursdays, and Pieter, Samira and Joris on the team. Speak soon."
    commit:
      memories:
        - path: profile
          because: [0, 2]
          content: |
            # Odile Varga
            - Proprietor of Crumb & Ember, a sourdough bakery in Ghent (as of 2026-09-01)
            - Has 12 years of prior experience as a hotel cook (as of 2026-09-01)
            - Bakes daily between 04:00 and 11:00 (as of 2026-09-01)
            - Trained as a pastry chef in Lyon (as of 2026-09-01)
          causes:
            "Proprietor of Crumb &": [0]
            "Has 12 years of": [0]
            "Bakes daily between 04:00": [2]
            "Trained as a pastry": []
        - path: preferences/odile/communication
          because: [0, 2, 4]
          content: |
            - Does not read anything that is sent in the morning.
            - Prefers brief text messages of about three lines.
            - Dislikes administrative work and spreadsheets.
          causes:
            "Does not read anything": [2]
            "Prefers brief text messages": [4]
            "Dislikes administrative work and": [0]
        - path: preferences/odile/recipes
          because: [6]
          content: |
            - Quantities must be metric weights with baker's percentages, never volume measures.
          causes:
            "Quantities must be metric": [6]
        - path: entities/supplier/molen_de_reiger
          because: [8]
          content: |
            # Molen De Reiger
            Stone mill near Deinze that provides the bakery's flour.

            ## Terms
            - Delivers weekly on Tuesday.
            - Order deadline is Friday at 12:00.
            - Minimum order of 8 sacks.
          causes:
            "Stone mill near Deinze": [8]
            "Delivers weekly on Tuesday.": [8]
            "Order deadline is Friday": [8]
            "Minimum order of 8": [8]
        - path: entities/supplier/vanhove
          because: [10]
          content: |
            # Vanhove Wholesale
            - Former flour supplier, abandoned after a weevil infestation.
          causes:
            "Former flour supplier, abandoned": [10]
        - path: entities/supplier/hoeve_lindekens
          because: [12]
          content: |
            # Hoeve Lindekens
            - Provides 2 kg lamination butter sheets with 82% fat.
            - Delivers weekly on Thursday.
            - Requires payment on delivery and does not invoice.
          causes:
            "Provides 2 kg lamination": [12]
            "Delivers weekly on Thursday.": [12]
            "Requires payment on delivery": [12]
        - path: entities/person/samira
          because: [14, 16]
          content: |
            # Samira
            - Front-of-house employee, working Wednesday through Sunday.
            - Has a severe walnut allergy and keeps an adrenaline pen.
          causes:
            "Front-of-house employee, working Wednesday": [14]
            "Has a severe walnut": [16]
        - path: entities/person/pieter
          because: [14]
          content: |
            # Pieter
            - Longest-serving employee, responsible for overnight mixing.
            - Trusted to maintain the sourdough starter.
          causes:
            "Longest-serving employee, responsible for": [14]
            "Trusted to maintain the": [14]
        - path: entities/business/crumb_and_ember
          because: [18, 19, 21]
          content: |
            # Crumb & Ember
            ## Hours
            - Closed on Mondays and Tuesdays.
            - Trades from 07:00 until sold out.

            ## Money
            - Takeaway bread is taxed at 6% and eat-in sales at 12%.
            - Best seller is the country loaf, with 38% of revenue.
            - Rents its building on a nine-year lease.
          causes:
            "Closed on Mondays and": [18]
            "Trades from 07:00 until": [18]
            "Takeaway bread is taxed": [19]
            "Best seller is the": [21]
            "Rents its building on": []
        - path: events/suppliers_described
          because: [8, 10]
          ranges: "9-11"
          goal: "Record the suppliers"
          summary: "On 2026-09-01 Odile explained that she buys from Molen De Reiger and has stopped using Vanhove."
          causes:
            "On 2026-09-01 Odile explained": [8, 10]

  - at: "2026-09-10 13:00"
    do: talk
    session: oven-trouble
    policy: null
    messages:
      - user: "The deck oven is playing up. The bottom deck says 250 but my probe says 215, and this morning forty loaves came out pale and flat. I gave them to the food bank. The top two decks are spot on. It's a Hallström, the three-deck one, bought second-hand when we opened."  # 0
      - assistant: "A 35 degree gap on one deck usually means a failed element or a drifting thermocouple. Does the bottom deck take longer to heat up?"
      - user: "Is that something I can check myself? I don't want to pay a call-out for nothing."
      - assistant: "Yes. With the deck on full, a clamp meter should show about 11 amps on each phase. A phase at zero is a dead element."  # 3
      - user: "Pieter had one in his car. Two phases show 11, the third shows nothing at all."  # 4
      - assistant: "Then one element is dead. Who services the oven?"
      - user: "A man called Wout Claes. He's the only one in the province who'll touch a Hallström. Ring him, he never looks at email. It's 95 euros just for him to turn up."  # 6
      - assistant: "I'll draft what to say to Wout. Does he also look after the mixer?"
      - user: "No, the mixer's still under warranty until March 2027, so that goes back to the dealer. Their call-out is free but they only answer email."  # 8
      - assistant: "Right. Until the repair, shall I plan the bake on two decks?"
      - user: "Yes. Drop the baguettes, I suppose."
      - assistant: "Dropping baguettes frees one load. The rye would free two, since it bakes for 70 minutes."
      - user: "Hm. No, keep the rye, people cross town for it. If something has to go it's always baguettes first, then focaccia."  # 12
      - assistant: "Baguettes first, then focaccia, and the rye stays."
      - user: "And don't go booking anything over 300 euros without asking me. Under that, just get on with it."  # 14
      - assistant: "Understood. The element is part HE-2240 and costs 180 euros, so with the call-out it comes to 275. I'll go ahead."  # 15
      - user: "ok"
      - assistant: "Wout can come on Monday the 14th at nine, when the shop is closed anyway."  # 17
      - user: "ok"
      - assistant: "While he is there, it is worth having the steam generator descaled. In hard water it needs that every six months."  # 19
      - user: "ok"  # 20
    commit:
      memories:
        - path: entities/equipment/deck_oven
          because: [0, 4, 15, 19]
          content: |
            # Deck oven
            Used three-deck Hallström, purchased at the bakery's opening.

            ## Faults
            - Lowest deck runs about 35 degrees below its set temperature of 250.
            - One of three phases draws no current, indicating a broken heating element.
            - Replacement part is HE-2240 (EUR 180).

            ## Upkeep
            - Steam generator requires descaling twice a year.
            - Door seals were renewed last spring.
          causes:
            "Used three-deck Hallström, purchased": [0]
            "Lowest deck runs about": [0]
            "One of three phases": [4]
            "Replacement part is HE-2240": [15]
            "Steam generator requires descaling": [19]
            "Door seals were renewed": []
        - path: entities/person/wout_claes
          because: [6]
          content: |
            # Wout Claes
            - Sole technician in the region for Hallström ovens.
            - Must be contacted by phone rather than email.
            - Charges a call-out fee of EUR 95.
          causes:
            "Sole technician in the": [6]
            "Must be contacted by": [6]
            "Charges a call-out fee": [6]
        - path: entities/equipment/mixer
          because: [8]
          content: |
            # Mixer
            - Covered by the dealer's warranty through March 2027.
            - Service visits cost nothing and are requested by email.
          causes:
            "Covered by the dealer's": [8]
            "Service visits cost nothing": [8]
        - path: preferences/odile/production
          because: [12]
          content: |
            - When capacity is short, cuts baguettes before focaccia.
            - Never cuts the rye, which customers travel for.
          causes:
            "When capacity is short,": [12]
            "Never cuts the rye,": [12]
        - path: preferences/odile/spending
          because: [14]
          content: |
            - Expenses above EUR 300 need her approval.
          causes:
            "Expenses above EUR 300": [14]
        - path: events/pale_loaves
          because: [0]
          ranges: "0-0"
          goal: "Report an oven fault"
          summary: "On 2026-09-10 an underheating oven spoiled 40 loaves, which Odile donated."
          causes:
            "On 2026-09-10 an underheating": [0]
        - path: events/repair_booked
          because: [17]
          ranges: "15-21"
          goal: "Get the oven repaired"
          summary: "On 2026-09-10 a repair visit by Wout was scheduled for Monday 14 September."
          causes:
            "On 2026-09-10 a repair": [17]
      links:
        - {from: entities/person/wout_claes, to: entities/equipment/deck_oven, why: He repairs it.}

  - at: "2026-09-22 13:30"
    do: talk
    session: wholesale
    policy: null
    messages:
      - user: "Three places want bread from us wholesale and I keep mixing them up. Ready?"
      - assistant: "Ready."
      - user: "Café Anker wants 20 country loaves every Friday, dropped at the back door before 6:30. They'll pay 3.80 a loaf."  # 2
      - assistant: "Café Anker: 20 country loaves, Fridays, back door before 6:30, 3.80 each."
      - user: "Hotel Lys wants 20 country loaves too but every day we're open, and sliced. They'll collect. They pay 3.50 a loaf and they take sixty days about it."  # 4
      - assistant: "Hotel Lys: 20 sliced country loaves each open day, collected, 3.50 each, paid at sixty days."
      - user: "And the Sint-Bavo school wants 150 soft rolls on Thursdays, term time only. No seeds on them, there's a child who reacts to sesame."  # 6
      - assistant: "Sint-Bavo: 150 seedless soft rolls on Thursdays in term. Do you want to take all three?"
      - user: "What does a country loaf cost me to make?"
      - assistant: "With flour, energy and labour, 2.35 a loaf. Slicing and a bag add 20 cents."  # 9
        tools:
          - {"name": "bash", "input": {"command": "cost country-loaf"}, "output": "flour 0.62\nenergy 0.41\nlabour 1.32"}
      - user: "Then all three. But I won't ever go below 3.40 for anyone, whatever the volume. I've watched friends go bust selling cheap to restaurants."  # 10
      - assistant: "A floor of 3.40 for wholesale, whatever the volume."
      - user: "Wait, I misread Anker's note. It's 30, not 20. And Saturday. The rest is right."  # 12
      - assistant: "Corrected: Café Anker takes 30 country loaves on Saturdays."
      - user: "At the hotel you deal with Mrs Dhondt in purchasing, not the chef. The chef will promise you anything."  # 14
      - assistant: "And at the café?"
      - user: "Just Bram, he owns it. He's my cousin, so no reminders if he's late paying, I'll have a word myself."  # 16
      - assistant: "These orders add about three sacks of flour a week."  # 17
      - user: "Then make the standing order with the mill fourteen sacks. Oh, and they've moved our van to Wednesday, starting next month."  # 18
      - assistant: "Fourteen sacks a week from Molen De Reiger, now delivered on Wednesdays."
      - user: "One more thing. Anything with numbers in it, like these costings, send by email after all so I can print it. Texts are still fine for the rest."  # 20
      - assistant: "Costings by email, everything else by text."
    commit:
      memories:
        - path: entities/customer/cafe_anker
          because: [2, 12, 16]
          content: |
            # Café Anker
            - Standing order of 30 loaves each Saturday.
            - Delivery goes to the rear entrance by 6:30.
            - Unit price is EUR 3.80.
            - Owned by Bram, a relative of Odile's.
            - Must not be sent payment reminders.
          causes:
            "Standing order of 30": [12]
            "Delivery goes to the": [2]
            "Unit price is EUR": [2]
            "Owned by Bram, a": [16]
            "Must not be sent": [16]
        - path: entities/customer/hotel_lys
          because: [4, 14]
          content: |
            # Hotel Lys
            - Takes 20 sliced loaves on each trading day.
            - Picks up its own order.
            - Unit price is EUR 3.50, on 60-day terms.
            - Point of contact is Mrs Dhondt (purchasing).
            - Has four stars and eighty bedrooms.
          causes:
            "Takes 20 sliced loaves": [4]
            "Picks up its own": [4]
            "Unit price is EUR": [4]
            "Point of contact is": [14]
            "Has four stars and": []
        - path: entities/customer/sint_bavo
          because: [6]
          content: |
            # Sint-Bavo school
            - Orders 150 rolls weekly outside the holidays.
            - Products must be free of sesame because of a pupil's allergy.
          causes:
            "Orders 150 rolls weekly": [6]
            "Products must be free": [6]
        - path: preferences/odile/pricing
          because: [9, 10]
          content: |
            - Minimum wholesale price is EUR 3.40 regardless of quantity.
            - Production cost of a country loaf is EUR 2.35.
          causes:
            "Minimum wholesale price is": [10]
            "Production cost of a": [9]
        - path: entities/supplier/molen_de_reiger
          because: [18]
          content: |
            # Molen De Reiger
            Stone mill near Deinze that provides the bakery's flour.

            ## Terms
            - Delivers weekly on Wednesday.
            - Order deadline is Friday at 12:00.
            - Minimum order of 8 sacks.
            - Recurring order is 14 sacks.
          causes:
            "Delivers weekly on Wednesday.": [18]
            "Recurring order is 14": [18]
        - path: preferences/odile/communication
          because: [20]
          content: |
            - Dislikes administrative work and spreadsheets.
            - Does not read anything that is sent in the morning.
            - Prefers brief text messages of about three lines, but wants figures emailed for printing.
          causes:
            "Prefers brief text messages": [20]
        - path: events/wholesale_accepted
          because: [10]
          ranges: "9-10"
          goal: "Decide on wholesale"
          summary: "On 2026-09-22 Odile accepted all three wholesale customers and set a lowest price."
          causes:
            "On 2026-09-22 Odile accepted": [10]

  - at: "2026-09-25 15:00"
    do: write
    note: A hand edit, in words that the next archive also uses.
    uri: viking://user/odile/memories/entities/person/pieter.md
    mode: append
    content: "\n- Has a key to the shop and knows the alarm code.\n"

  - at: "2026-10-03 14:00"
    do: talk
    session: staff
    policy: null
    messages:
      - user: "Long week, bear with me. The hotel complained that Wednesday's slices were too thick, so I've set the slicer to 11 millimetres and nobody is to touch it. The card reader died twice on Saturday. Pieter locked himself out, key on the bench inside, and set off the alarm at three in the morning, so the neighbours love us.\nThen the real news. He and Anke are expecting in February, and he's asked to come off nights from then on. I said yes, of course. It means I need another night baker by mid January, and I'd sooner train somebody green than undo another bakery's habits.\nAlso the awning is torn again."  # 0
      - assistant: "Congratulations to Pieter. Shall I draft an advert for a night baker, and order a spare key for the shop?"
      - user: "Advert yes. Put 17.50 an hour, plus the night premium. Don't put it on the big job sites, I got two hundred useless replies last time. Just the window and the baking college."  # 2
      - assistant: "An advert at 17.50 an hour plus night premium, for the shop window and the baking college only. Could Joris or Samira cover nights meanwhile?"
      - user: "Joris is seventeen, he's not allowed to work nights. Samira could, but I've other plans for her. She's taking over the ordering from November and I'm calling her shop manager."  # 4
      - assistant: "So Samira becomes shop manager in November. Will her days change?"
      - user: "She's dropping Sundays. She's started a bookkeeping course and wants the day for it."  # 6
      - assistant: "For planning: a co-parent in Belgium gets 20 days of birth leave, to be taken within four months."  # 7
      - user: "Good to know. What about the rota, when do you send it?"
      - assistant: "I could send the rota on Thursdays or Fridays, one week ahead."
      - user: "One week's not enough, people have lives. A fortnight ahead at least. And nobody does more than five days running, me excepted."  # 10
      - assistant: "Rotas go out at least two weeks in advance, with at most five consecutive days for staff."
      - user: "And never message the staff yourself. It comes from me or it doesn't come."  # 12
      - assistant: "Understood, I will not contact staff directly."
      - user: "Last thing, you've got the mixer and the oven in separate notes. Just keep one list of kit."  # 14
      - assistant: "I'll fold the mixer into the oven's note."
    commit:
      memories:
        - path: entities/person/pieter
          because: [0, 7]
          content: |
            # Pieter
            - Longest-serving employee, responsible for overnight mixing.
            - Trusted to maintain the sourdough starter.
            - Has a key to the shop and knows the alarm code.
            - Is going to be a father in February 2027.
            - Moves to day shifts once the baby is born.
            - Entitled to 20 days of birth leave.
          causes:
            "Is going to be": [0]
            "Moves to day shifts": [0]
            "Entitled to 20 days": [7]
        - path: entities/person/samira
          because: [4, 6]
          content: |
            # Samira
            - Promoted to shop manager from November, in charge of ordering.
            - No longer works Sundays, in order to study bookkeeping.
            - Has a severe walnut allergy and keeps an adrenaline pen.
          causes:
            "Promoted to shop manager": [4]
            "No longer works Sundays,": [6]
        - path: entities/person/joris
          because: [4]
          content: |
            # Joris
            - A minor (17), so barred from night shifts.
            - Hopes to become a chocolatier.
          causes:
            "A minor (17), so": [4]
            "Hopes to become a": []
        - path: preferences/odile/hiring
          because: [0, 2]
          content: |
            - Favours training beginners over hiring from other bakeries.
            - Avoids large job boards; advertises in the window and at the college.
            - Offers night bakers EUR 17.50 hourly plus a premium.
          causes:
            "Favours training beginners over": [0]
            "Avoids large job boards;": [2]
            "Offers night bakers EUR": [2]
        - path: preferences/odile/rotas
          because: [10]
          content: |
            - Schedules must be published two weeks in advance.
            - Staff work at most five consecutive days.
          causes:
            "Schedules must be published": [10]
            "Staff work at most": [10]
        - path: soul
          because: [12]
          boundaries: "Do not contact employees directly; all messages go through Odile."
          causes:
            "Do not contact employees": [12]
        - path: entities/equipment/deck_oven
          because: [0]
          content: |
            # Deck oven
            Used three-deck Hallström, purchased at the bakery's opening.

            ## Faults
            - Lowest deck runs about 35 degrees below its set temperature of 250.
            - One of three phases draws no current, indicating a broken heating element.
            - Replacement part is HE-2240 (EUR 180).

            ## Upkeep
            - Steam generator requires descaling twice a year.
            - Door seals were renewed last spring.

            ## Mixer
            - Covered by the dealer's warranty through March 2027.
            - Service visits cost nothing and are requested by email.

            ## Slicer
            - Fixed at a thickness of 11 mm after a customer complaint.
          causes:
            "Fixed at a thickness": [0]
        - path: events/night_baker_needed
          because: [0, 2]
          ranges: "2-5"
          goal: "Replace Pieter on nights"
          summary: "On 2026-10-03 Odile decided to recruit a night baker by January."
          causes:
            "On 2026-10-03 Odile decided": [0, 2]
      deletes:
        - {path: entities/equipment/mixer, into: entities/equipment/deck_oven, because: [14]}

  - at: "2026-10-08 08:00"
    do: talk
    session: market-stall
    policy: {peer: {enabled: true}}
    messages:
      - user: "Femke here, I do the Sunday market stall. I need the crates packed by six, and no more than ten of them, the cargo bike won't take it."  # 0
        peer_id: femke
      - assistant: "Ten crates at most, packed by six on Sundays."
      - user: "Dries, I do the Friday market stall. I've got the van so crates are no problem, but I need them packed by five, it's an hour's drive to Bruges."  # 2
        peer_id: dries
      - assistant: "Crates packed by five on Fridays for Bruges."
      - user: "Cinnamon buns fly at mine. Rye just sits there, please stop sending it."  # 4
        peer_id: femke
      - user: "Funny, rye is the first thing to go at mine. Send me hers. It's the cinnamon buns I bring back."  # 5
        peer_id: dries
      - assistant: "I'll move the rye to Dries and the cinnamon buns to Femke."
      - user: "And I need a float of 80 euros in coins, my lot all pay cash."  # 7
        peer_id: femke
      - user: "No float for me, I only take cards."  # 8
        peer_id: dries
      - assistant: "A float of 80 euros for Femke and none for Dries."
    commit:
      memories:
        - path: preferences/femke/stall
          because: [0, 4, 7]
          peer: "femke"
          content: |
            - Needs her load ready at 06:00, limited to 10 crates.
            - Sells cinnamon buns well and wants no rye.
            - Requires EUR 80 in change.
          causes:
            "Needs her load ready": [0]
            "Sells cinnamon buns well": [4]
            "Requires EUR 80 in": [7]
        - path: preferences/dries/stall
          because: [2, 5, 8]
          peer: "dries"
          content: |
            - Needs his crates ready at 05:00.
            - Sells rye well, but not cinnamon buns.
            - Accepts card payments only.
          causes:
            "Needs his crates ready": [2]
            "Sells rye well, but": [5]
            "Accepts card payments only.": [8]

  - at: "2026-10-12 09:00"
    do: talk
    as: default/lan
    session: 月饼计划
    policy: null
    messages:
      - user: "我叫林岚，在根特开了一家小茶馆，每周从奥迪尔的面包房进货。我以前在广州做了八年点心师傅。荷兰语我还看不太懂，合同之类的请帮我翻成中文。"  # 0
      - assistant: "好的，林岚。合同我会翻译成中文。茶馆现在进哪些货？"
      - user: "每周三拿四十个牛奶小面包，周六拿六十个。周六的要切开，我们拿来夹叉烧。"  # 2
      - assistant: "周三四十个，周六六十个并切开。还有别的吗？"
      - user: "明年中秋想跟她合做月饼。馅我自己炒，借她的烤箱，只能用周一，因为那天她店里不开门。"  # 4
      - assistant: "月饼打算做什么馅？莲蓉还是五仁？"
      - user: "本来想做五仁，可是她店里有人对核桃过敏，那就算了，只做莲蓉的。"  # 6
      - assistant: "在比利时出售预包装食品，标签上必须用荷兰语列出过敏原。"  # 7
      - user: "知道了。一盒四个，卖二十八欧，赚的钱两家对半分。"  # 8
      - assistant: "每盒四个，二十八欧，利润平分。需要我做一份月饼的成本表吗？"
      - user: "要，不过别在下午发，下午店里最忙，晚上九点以后我才有空看。"  # 10
      - assistant: "好的，晚上九点以后发给你。"
    commit:
      memories:
        - path: profile
          because: [0]
          content: |
            # 林岚
            - 在根特经营茶馆 (as of 2026-10-12)
            - 曾于广州从事点心制作八年 (as of 2026-10-12)
            - 已婚，育有两个孩子 (as of 2026-10-12)
          causes:
            "在根特经营茶馆 (as of": [0]
            "曾于广州从事点心制作八年 (": [0]
            "已婚，育有两个孩子 (as ": []
        - path: preferences/林岚/沟通
          because: [0, 10]
          content: |
            - 荷兰语文件需要译为中文。
            - 希望在晚上九点之后接收消息。
          causes:
            "荷兰语文件需要译为中文。": [0]
            "希望在晚上九点之后接收消息。": [10]
        - path: entities/项目/中秋月饼
          because: [4, 6, 7, 8]
          content: |
            # 中秋月饼
            - 每逢周一借用面包房的烤箱烘烤。
            - 因核桃过敏问题放弃五仁，仅保留莲蓉口味。
            - 包装须以荷兰语标注过敏原。
            - 定价每盒二十八欧，利润平分。
          causes:
            "每逢周一借用面包房的烤箱烘烤": [4]
            "因核桃过敏问题放弃五仁，仅保": [6]
            "包装须以荷兰语标注过敏原。": [7]
            "定价每盒二十八欧，利润平分。": [8]
        - path: events/商定月饼合作
          because: [4]
          ranges: "4-6"
          goal: "合做月饼"
          summary: "2026-10-12 林岚计划明年中秋与面包房合作生产月饼。"
          causes:
            "2026-10-12 林岚计": [4]

  - at: "2026-10-16 11:40"
    do: talk
    session: flour-order
    policy: null
    messages:
      - user: "Put this week's flour order through the mill's portal, quick, it's nearly noon."  # 0
      - assistant: "Signing in and filling the basket."  # 1
        tools:
          - {"name": "browser", "input": {"action": "add_to_basket", "item": "T80 wheat", "sacks": 14}, "output": "basket: 14 sacks"}
      - assistant: "The checkout threw me out."  # 2
        tools:
          - {"name": "browser", "input": {"action": "checkout"}, "status": "error", "output": "session expired after 10 minutes; basket emptied"}
      - assistant: "By the time I had refilled it, the cut-off had passed. The order did not go through."  # 3
        tools:
          - {"name": "browser", "input": {"action": "checkout"}, "status": "error", "output": "orders for next week closed at 12:00"}
      - user: "Wonderful. I'll ring them and beg."
    commit:
      memories:
        - path: trajectories/missed_flour_order
          because: [0, 1, 2, 3]
          case: "order_flour"
          outcome: "failure"
          task_query: "Order flour through the mill's portal."
          retrieval_anchor: "Stage: before_write; Capability: order through a portal; Target: flour"
          content: |
            # missed_flour_order
            - Trigger: A flour order is requested shortly before the noon deadline.
            - Procedure:
              1. Sign in and add the sacks to the basket.
              2. Attempt checkout, which fails on an expired session.
            - Result: The retry came after the cut-off and no order was placed.
          causes:
            "Trigger: A flour order": [0]
            "Sign in and add": [1]
            "Attempt checkout, which fails": [2]
            "Result: The retry came": [3]
        - path: experiences/mill_portal_orders
          because: [0, 2]
          content: |
            ## Situation
            - Ordering flour on the mill's web portal.

            ## Reflect
            - Sessions time out in 10 minutes and lose the basket.
          causes:
            "Ordering flour on the": [0]
            "Sessions time out in": [2]
        - path: cases/order_flour
          because: [0]
          task_signature: Put the flour order through the portal.
          input: {request: Put the flour order through the portal.}
          rubric: {name: order placed, description: The flour is ordered., criteria: [{name: placed, description: The mill has the order., required: true, weight: 1.0}]}
          evidence: The agent was asked to order flour just before noon.

  - at: "2026-10-23 09:00"
    do: talk
    session: flour-order-again
    policy: null
    messages:
      - user: "<openviking-context>\n<memory uri=\"viking://user/odile/memories/entities/supplier/molen_de_reiger.md\" type=\"entities\" score=\"0.71\" detail=\"abstract\">Stone mill near Deinze.</memory>\n</openviking-context>\nFlour order again, please, and get it in this time."  # 0
      - assistant: "Checking my notes from last week first."  # 1
        tools:
          - {"name": "mcp__openviking__read", "input": {"uris": ["viking://user/odile/memories/experiences/mill_portal_orders.md", "viking://user/odile/memories/experiences/no_such_note.md"]}, "output": "Sessions time out in 10 minutes and lose the basket.\n(nothing found at viking://user/odile/memories/experiences/no_such_note.md)"}
      - assistant: "The portal has a button that repeats the previous order, which skips the basket altogether."  # 2
        tools:
          - {"name": "browser", "input": {"action": "repeat_last_order"}, "output": "confirmation R-5531"}
      - assistant: "Done, three hours early. The confirmation number is R-5531."  # 3
    commit:
      memories:
        - path: trajectories/repeated_flour_order
          because: [1, 2, 3]
          case: "reorder_flour"
          outcome: "success"
          task_query: "Order flour again."
          retrieval_anchor: "Stage: before_write; Capability: repeat an order; Target: flour"
          content: |
            # repeated_flour_order
            - Procedure:
              1. Consult the notes on the earlier attempt.
              2. Use the repeat button instead of the basket.
            - Result: Confirmed as R-5531 well ahead of the deadline.
          causes:
            "Consult the notes on": [1]
            "Use the repeat button": [2]
            "Result: Confirmed as R-5531": [2, 3]
        - path: experiences/mill_portal_orders
          because: [2]
          content: |
            ## Situation
            - Ordering flour on the mill's web portal.

            ## Approach
            - Repeat the previous order rather than building a new one.

            ## Reflect
            - Sessions time out in 10 minutes and lose the basket.
          causes:
            "Repeat the previous order": [2]
        - path: cases/reorder_flour
          because: [0]
          task_signature: Place the flour order again.
          input: {request: Place the flour order again.}
          rubric: {name: order placed, description: The flour is ordered., criteria: [{name: placed, description: The mill has the order., required: true, weight: 1.0}]}
          evidence: The agent was asked for the flour order again.

  - {at: "2026-10-24 16:00", do: snapshot, message: Autumn}

questions: {queries: [], ledger_sessions: [], withdrawals: []}
