# Invented, model-written content with model-labelled causes. A cook starts a food truck (vehicle, permits, menu,
# pitches, staff) with an assistant.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: foodtruck
actors: [default/owner]
steps:
- at: 2026-01-12 22:40
  do: talk
  session: handing-in-notice
  policy: null
  messages:
  - user: Well, I've done it. Told chef tonight. Fourteen years in other people's kitchens, the last five as sous at the Marlowe Hotel, and on 27 February I hang up the apron. I'm getting a truck.
  - assistant: Congratulations. How did it go down, and what will the truck sell?
  - user: He threw a cloth at me, then hugged me. Pierogi. My grandmother's, more or less. She had me crimping them on a stool when I was six, in a flat in Lublin, and I've never been let put them on a hotel menu.
  - assistant: Where will you trade?
  - user: Here, Aldermouth. Forty minutes from my front door and no further, because I fetch my daughter from swimming and I've missed enough of that. She's nine.
  - assistant: How much have you got to start with?
  - user: Twenty-six thousand of my own. My sister's putting in eight.
  - assistant: Is hers a loan, or a share of the business?
  - user: First one. She doesn't want a penny on top, she just wants it back before her wedding, which is September next year.
  - assistant: So £34,000. I'd lock £5,000 of that away and not touch it for the build. First winters are what close trucks.
  - user: That hurts. All right, consider it down the back of the sofa.
  - assistant: What's the least you can live on?
  - user: Rent, kid, car... eighteen hundred a month. Under that and I'm back doing wedding breakfasts.
  - assistant: Sole trader or limited company? The first is less paperwork, the second keeps the business's debts apart from yours.
  - user: Whichever had less paperwork. I'm dyslexic, forms take me three goes. Which reminds me, don't send me walls of text. Give it me like a prep list, numbered, one job to a line.
  - assistant: Will do. Does it have a name?
  - user: I had Dough Re Mi, and my daughter pretended to be sick. She says Little Pinch, from how you close them.
  - assistant: Hers is better, and I can't find another trader in the county using it.
  - user: Hers it is. She'll want royalties.
  - assistant: When would you like to serve the first customer?
  - user: First Saturday in May. And when you tell me what something costs, put the VAT in. I've been caught by that with fish suppliers my whole life.
  - assistant: 'Then the plan is: Little Pinch, pierogi, open on 2 May, with £29,000 to spend and the rest held back. Next job is the vehicle.'
  - user: Next job is a shower. I smell of hollandaise.
  commit:
    memories:
    - path: profile
      because: [0, 2, 4, 14]
      content: |
        # Owner
        - Professional cook with 14 years of experience (as of 2026-01-12)
        - Sous chef at the Marlowe Hotel, leaving on 2026-02-27 (as of 2026-01-12)
        - Learned dumpling making as a child from a grandmother in Lublin (as of 2026-01-12)
        - Parent of a nine-year-old girl (as of 2026-01-12)
        - Has dyslexia and finds paperwork slow (as of 2026-01-12)
        - Trained at a catering college (as of 2026-01-12)
      causes:
        Professional cook with 14 years of experience (as of 2026-01-12): [0]
        Sous chef at the Marlowe Hotel, leaving on 2026-02-27 (as of 2026-01-12): [0]
        Learned dumpling making as a child from a grandmother in Lublin (as of 2026-01-12): [2]
        Parent of a nine-year-old girl (as of 2026-01-12): [4]
        Has dyslexia and finds paperwork slow (as of 2026-01-12): [14]
        Trained at a catering college (as of 2026-01-12): []
    - path: entities/business/little_pinch
      because: [0, 2, 4, 13, 14, 16, 18, 20, 21]
      content: |
        # Little Pinch
        - Food truck specialising in pierogi.
        - The name was the daughter's idea.
        - Operates within a 40-minute radius of the owner's home in Aldermouth.
        - Structured as a sole proprietorship.
        - Launch is planned for 2026-05-02.
      causes:
        Food truck specialising in pierogi.: [0, 2, 21]
        The name was the daughter's idea.: [16, 18]
        Operates within a 40-minute radius of the owner's home in Aldermouth.: [4]
        Structured as a sole proprietorship.: [13, 14]
        Launch is planned for 2026-05-02.: [20, 21]
    - path: entities/finance/startup_funds
      because: [6, 8, 9, 10, 12, 21]
      content: |
        # Start-up funds
        - Personal savings contribute £26,000.
        - The owner's sister is lending £8,000 interest-free.
        - The family loan must be repaid by September 2027.
        - £5,000 is ring-fenced as a winter reserve.
        - The owner needs a minimum monthly income of £1,800.
      causes:
        Personal savings contribute £26,000.: [6]
        The owner's sister is lending £8,000 interest-free.: [6, 8]
        The family loan must be repaid by September 2027.: [8]
        £5,000 is ring-fenced as a winter reserve.: [9, 10, 21]
        The owner needs a minimum monthly income of £1,800.: [12]
    - path: preferences/owner/communication
      because: [14, 20]
      content: |
        - Wants instructions as short numbered steps instead of long prose.
        - Prices should be quoted inclusive of tax.
      causes:
        Wants instructions as short numbered steps instead of long prose.: [14]
        Prices should be quoted inclusive of tax.: [20]
- at: 2026-02-03 15:15
  do: talk
  session: three-vans
  policy: null
  messages:
  - user: 'On my split, sat in a lay-by, seen three. One: a Citroen H van, 1971, cream, I nearly cried, 27 grand. Two: an ex-library Iveco, 2015, bare inside, nine and a half. Three: a 2017 Ducato that''s been doing burritos, hatch and extraction already in, he wants eighteen.'
  - assistant: What's the mileage on the last two?
  - user: Library's on 61. Burrito's on 94.
  - assistant: And what is each plated at? It'll be on a sticker inside the door.
  - user: Took photos, aren't I good. Library 5,200 kilos. Burrito 3,500.
  - assistant: When did you pass your test?
  - user: 2011. Third go. Just the ordinary car one.
  - assistant: 'Then the Iveco is out, as your licence stops at 3.5 tonnes. And the Citroen would leave you £2,000 for everything else. I''ve looked up the Ducato''s MOT history: it runs to 19 November, and there''s been an advisory for a corroded rear sill two years running.'
    tools:
    - name: read_file
      input:
        path: vans/ducato-mot.txt
      output: 'expires 2026-11-19; 2025 advisory: nearside rear sill corroded; 2024 advisory: nearside rear sill corroded'
  - user: He never mentioned that. Give me ten minutes.
  - assistant: Take your time. Ask him for a weighbridge ticket too.
  - user: Sixteen four and we've shaken on it! Ticket says 3,080 empty. I collect on the 14th.
  - assistant: Well done. That leaves you 420 kg for people, water, gas and food, which goes faster than you'd think. What's in the kitchen?
  - user: Flat-top, ninety centimetres, gas, lovely. Double fryer, which is coming out, I'm not spending my life smelling of it. Pasta boiler goes in the hole. Fridge under the counter, seal's gone.
  - assistant: Which side is the hatch?
  - user: Passenger. And it's 2.9 high with the vent, so no multi-storeys.
  - assistant: For electrics, a petrol generator is about £900 and a 5 kWh battery with inverter about £2,600. The generator will run all day; the battery gives you roughly nine hours and is silent.
  - user: I've shouted over extraction fans since I was nineteen. The quiet one.
  - assistant: Who'll do the work?
  - user: Brackley Coachworks, behind the station. They said five weeks and 3,200 for the fitting. My cousin offered to do it for beer and I said no. Nobody I'm related to touches this thing, I want someone I can shout at.
  - assistant: Does their price include repainting?
  - user: No, and it's got a cactus on it the size of a door. Another 700 to go beetroot purple.
  - assistant: 'So: the Ducato at £16,400, collected on 14 February, then to Brackley to swap the fryer for a boiler and fit the battery.'
  - user: I'm still thinking about the Citroen.
  - assistant: It would have looked wonderful on the back of a recovery lorry.
  commit:
    memories:
    - path: entities/vehicle/truck
      because: [0, 2, 7, 10, 11, 13, 14, 21]
      content: |
        # The truck
        - A 2017 Fiat Ducato formerly used to sell burritos.
        - Bought for £16,400.
        - Odometer reads about 94,000 miles.
        - Available payload is 420 kg.
        - Roadworthiness certificate expires on 2026-11-19.
        - Has a recurring rust warning on a back sill.
        - Serves from the nearside.
        - Stands 2.9 m tall.
        - Has had two previous owners.
      causes:
        A 2017 Fiat Ducato formerly used to sell burritos.: [0]
        Bought for £16,400.: [10, 21]
        Odometer reads about 94,000 miles.: [2]
        Available payload is 420 kg.: [11]
        Roadworthiness certificate expires on 2026-11-19.: [7]
        Has a recurring rust warning on a back sill.: [7]
        Serves from the nearside.: [13, 14]
        Stands 2.9 m tall.: [14]
        Has had two previous owners.: []
    - path: entities/equipment/truck_kitchen
      because: [12, 15, 16, 21]
      content: |
        # Truck kitchen
        - Has a 90 cm gas griddle.
        - The deep fryer is being replaced with a pasta boiler.
        - The refrigerator door gasket is faulty.
        - Powered by a 5 kWh battery, chosen over a generator for its lack of noise.
        - One charge lasts around nine hours.
      causes:
        Has a 90 cm gas griddle.: [12]
        The deep fryer is being replaced with a pasta boiler.: [12, 21]
        The refrigerator door gasket is faulty.: [12]
        Powered by a 5 kWh battery, chosen over a generator for its lack of noise.: [15, 16]
        One charge lasts around nine hours.: [15]
    - path: entities/organization/brackley_coachworks
      because: [18, 20]
      content: |
        # Brackley Coachworks
        - Quoted £3,200 and five weeks for the refit.
        - Charges an extra £700 for a purple respray.
      causes:
        Quoted £3,200 and five weeks for the refit.: [18]
        Charges an extra £700 for a purple respray.: [20]
    - path: preferences/owner/contractors
      because: [18]
      content: |
        - Does not want family members working on the vehicle.
      causes:
        Does not want family members working on the vehicle.: [18]
    - path: profile
      because: [6, 7]
      content: |
        # Owner
        - Professional cook with 14 years of experience (as of 2026-01-12)
        - Sous chef at the Marlowe Hotel, leaving on 2026-02-27 (as of 2026-01-12)
        - Learned dumpling making as a child from a grandmother in Lublin (as of 2026-01-12)
        - Parent of a nine-year-old girl (as of 2026-01-12)
        - Has dyslexia and finds paperwork slow (as of 2026-01-12)
        - Trained at a catering college (as of 2026-01-12)
        - Holds a standard driving licence, limited to 3.5 tonnes (as of 2026-02-03)
      causes:
        Holds a standard driving licence, limited to 3.5 tonnes (as of 2026-02-03): [6, 7]
- at: 2026-03-04 10:05
  do: talk
  session: paperwork
  policy: null
  messages:
  - user: First week unemployed and I've got a carrier bag full of council leaflets. I've scanned the lot. Tell me what I actually have to do.
  - assistant: 1. Register as a food business, free, at least 28 days before you open. 2. Get street trading consent from Aldermouth Borough, £1,140 a year. 3. Get the gas installation certified, and again every twelve months. 4. Hold public liability cover of £5 million or more.
    tools:
    - name: read_file
      input:
        path: council/leaflets.txt
      output: 'registration: no fee, 28 days; street trading consent: 1140 pa, 6 weeks to decide, not within 100m of a school, ends 21:00; LPG certificate annual; PLI min 5m'
  - user: Did number one on Monday, believe it or not. What's the catch with two?
  - assistant: They take six weeks to decide. Once you have it, you can't stop within 100 metres of a school, and you must shut by nine at night. None of it applies on private land.
  - user: There goes the pub chucking-out crowd. Insurance, I've had two quotes. Harbour Mutual, 610 for five million. Kestrel, 690 for ten.
  - assistant: Many festivals insist on ten. I'd pay the extra eighty.
  - user: Go on then.
  - assistant: Is your own hygiene certificate current?
  - user: Level 3, hotel paid for it last June. Only thing I ever got out of them.
  - assistant: Where will you make the pierogi? At home?
  - user: With two cats? No. St Casimir's parish hall has a proper steel kitchen that nobody uses. Eleven pounds an hour, and I can have it Mondays and Wednesdays, six till noon.
  - assistant: Is there freezer space?
  - user: One chest freezer, mine if I padlock it. And the caretaker says no meat in the building on Fridays in Lent, but I think he was pulling my leg.
  - assistant: Where does the truck sleep? The consent form asks.
  - user: Unit on Tanner's Yard, 95 a month, there's a socket for charging. My landlord won't have it on the drive.
  - assistant: And the waste water? That's the next box.
  - user: Down a drain?
  - assistant: Not a street drain, those run to the river and you could be fined. It has to go into a foul sewer. Does the yard have one?
  - user: There's a gully by the toilets that the valeting lads use, that's a foul one. I'll tip it there. Sorry, I told you wrong about the hall, I've got the email open. Mondays and Thursdays. Wednesday is the pensioners' lunch.
  - assistant: Changed to Mondays and Thursdays, same hours. Shall I set reminders for the renewals? A month ahead is usual.
  - user: A month ahead I'll ignore it. One week, and text me, I've got four thousand unread emails.
  - assistant: One week, by text. The consent form is filled in and needs only your signature.
  - user: Signed and sent. That's the first form I've ever finished without swearing.
  commit:
    memories:
    - path: entities/permit/street_trading_consent
      because: [1, 3, 22]
      content: |
        # Street trading consent
        - Issued by Aldermouth Borough for an annual fee of £1,140.
        - Application submitted on 2026-03-04.
        - Processing takes six weeks.
        - Prohibits trading near schools (100 m) or after 21:00.
        - Not needed on privately owned sites.
      causes:
        Issued by Aldermouth Borough for an annual fee of £1,140.: [1]
        Application submitted on 2026-03-04.: [22]
        Processing takes six weeks.: [3]
        Prohibits trading near schools (100 m) or after 21:00.: [3]
        Not needed on privately owned sites.: [3]
    - path: entities/permit/compliance
      because: [1, 2, 4, 5, 6, 17, 18]
      content: |
        # Compliance
        - Food business registration was completed on 2026-03-02.
        - The gas system needs a yearly safety certificate.
        - Liability insurance is with Kestrel: £10 million of cover for £690.
        - Grey water is emptied into the foul drain at the storage yard.
      causes:
        Food business registration was completed on 2026-03-02.: [2]
        The gas system needs a yearly safety certificate.: [1]
        'Liability insurance is with Kestrel: £10 million of cover for £690.': [4, 5, 6]
        Grey water is emptied into the foul drain at the storage yard.: [17, 18]
    - path: entities/place/parish_hall
      because: [10, 12, 18, 19]
      content: |
        # St Casimir's parish hall
        - Production kitchen, rented at £11 per hour.
        - Available on Monday and Thursday mornings, 06:00-12:00.
        - A chest freezer may be used if kept locked.
      causes:
        Production kitchen, rented at £11 per hour.: [10]
        Available on Monday and Thursday mornings, 06:00-12:00.: [10, 18, 19]
        A chest freezer may be used if kept locked.: [12]
    - path: entities/vehicle/truck
      because: [14]
      content: |
        # The truck
        - A 2017 Fiat Ducato formerly used to sell burritos.
        - Bought for £16,400.
        - Odometer reads about 94,000 miles.
        - Available payload is 420 kg.
        - Roadworthiness certificate expires on 2026-11-19.
        - Has a recurring rust warning on a back sill.
        - Serves from the nearside.
        - Stands 2.9 m tall.
        - Has had two previous owners.
        - Stored overnight at Tanner's Yard for £95 monthly, with a power supply.
      causes:
        Stored overnight at Tanner's Yard for £95 monthly, with a power supply.: [14]
    - path: preferences/owner/communication
      because: [20, 21]
      content: |
        - Wants instructions as short numbered steps instead of long prose.
        - Prices should be quoted inclusive of tax.
        - Renewal alerts should come by SMS seven days in advance.
      causes:
        Renewal alerts should come by SMS seven days in advance.: [20, 21]
    - path: profile
      because: [0, 8, 10]
      content: |
        # Owner
        - Professional cook with 14 years of experience (as of 2026-01-12)
        - Learned dumpling making as a child from a grandmother in Lublin (as of 2026-01-12)
        - Parent of a nine-year-old girl (as of 2026-01-12)
        - Has dyslexia and finds paperwork slow (as of 2026-01-12)
        - Trained at a catering college (as of 2026-01-12)
        - Holds a standard driving licence, limited to 3.5 tonnes (as of 2026-02-03)
        - Former sous chef at the Marlowe Hotel, now out of employment (as of 2026-03-04)
        - Has an advanced (Level 3) food hygiene qualification (as of 2026-03-04)
        - Keeps two cats (as of 2026-03-04)
      causes:
        Former sous chef at the Marlowe Hotel, now out of employment (as of 2026-03-04): [0]
        Has an advanced (Level 3) food hygiene qualification (as of 2026-03-04): [8]
        Keeps two cats (as of 2026-03-04): [10]
- at: 2026-03-30 19:20
  do: talk
  session: tasting
  policy: null
  messages:
  - user: Fed twenty people at the hall yesterday, six fillings, made them vote with dried beans. Potato and curd cheese, 17 beans. Pork and marjoram, 15. Sauerkraut and mushroom, 12. Duck and plum, 12. Blueberry, 6. Spinach and feta, 2, and one of those was my sister being nice.
  - assistant: 'The boiler has three baskets, so three fillings would keep the queue moving. I''ve costed a portion of each from your invoices: potato £1.35, sauerkraut £1.60, pork £2.05, duck £3.90.'
    tools:
    - name: read_file
      input:
        path: menu/costs.csv
      output: potato 1.35; sauerkraut 1.60; pork 2.05; duck 3.90
  - user: Bye bye duck. The other three, then. Duck can come back at Christmas.
  - assistant: Is any of them vegan?
  - user: The kraut, if I do the onions in oil. There's no egg in my dough, never has been, it's flour, hot water, rapeseed and salt.
  - assistant: Then that one should keep its own basket and its own end of the griddle. How many to a portion?
  - user: Six. Seven looks better in the tray but six is lunch.
  - assistant: And the price? Similar trucks nearby charge between £8 and £11.
  - user: Eight fifty for the two without meat, nine fifty for the pork. Onions and sour cream go on for nothing. I can't stand being charged for toppings, it's like paying for the plate.
  - assistant: Will you do a gluten-free one?
  - user: Tried. It's like eating a wet envelope. And there's flour in the air, in my hair, I couldn't swear to it anyway. No, and it says so on the board.
  - assistant: Your pork recipe lists a stock paste. I checked its label and it has celery in it, which you have to declare.
  - user: Does it! Sneaky. Good catch. Stick it on the chart.
  - assistant: Done. Who's supplying the pork?
  - user: Holloway Farm. Shoulder, 6.40 a kilo, but they won't come out for less than fifteen kilos.
  - assistant: And the cheese?
  - user: Vistula Foods, the wholesaler. Order by Tuesday noon, comes Wednesday. Has to be real twarog. If they're out I take the dish off, don't you ever suggest cottage cheese to me.
  - assistant: I wouldn't dare. How fast can you make them?
  - user: On my own, 220 an hour. I freeze them raw on trays and they go straight in the water from frozen, four minutes, then onto the flat-top for a bit of colour.
  - assistant: A small forming machine would do 1,500 an hour for about £1,900.
  - user: It's called Little Pinch. Somebody pinches them. No.
  - assistant: 'Understood. The board, then: potato and cheese £8.50, sauerkraut and mushroom £8.50, pork £9.50, six in a tray.'
  - user: And put grams on any recipe you scale for me. You gave me cups last week and I had to go and lie down.
  commit:
    memories:
    - path: entities/menu/pierogi_menu
      because: [1, 2, 4, 6, 8, 9, 10, 11, 21]
      content: |
        # Menu
        - Three fillings: potato with curd cheese, pork with marjoram, and sauerkraut with mushroom.
        - A serving contains 6 dumplings.
        - Vegetarian portions sell for £8.50.
        - The meat portion sells for £9.50.
        - Garnishes are included at no charge.
        - The sauerkraut option is plant-based.
        - Duck was dropped on cost grounds but may return as a festive special.
        - No coeliac-safe option is offered.
        - Celery is a declarable allergen in the pork filling.
        - Homemade fruit compote is sold as a drink.
      causes:
        'Three fillings: potato with curd cheese, pork with marjoram, and sauerkraut with mushroom.': [1, 2, 21]
        A serving contains 6 dumplings.: [6, 21]
        Vegetarian portions sell for £8.50.: [8, 21]
        The meat portion sells for £9.50.: [8, 21]
        Garnishes are included at no charge.: [8]
        The sauerkraut option is plant-based.: [4]
        Duck was dropped on cost grounds but may return as a festive special.: [1, 2]
        No coeliac-safe option is offered.: [9, 10]
        Celery is a declarable allergen in the pork filling.: [11]
        Homemade fruit compote is sold as a drink.: []
    - path: entities/method/production
      because: [4, 18]
      content: |
        # Production
        - The dough is egg-free, made with hot water and oil.
        - The owner shapes about 220 pieces per hour unaided.
        - Dumplings are frozen uncooked, boiled for 4 minutes and finished on the griddle.
      causes:
        The dough is egg-free, made with hot water and oil.: [4]
        The owner shapes about 220 pieces per hour unaided.: [18]
        Dumplings are frozen uncooked, boiled for 4 minutes and finished on the griddle.: [18]
    - path: entities/organization/holloway_farm
      because: [14]
      content: |
        # Holloway Farm
        - Supplies pork shoulder at £6.40/kg.
        - Minimum delivery is 15 kg.
      causes:
        Supplies pork shoulder at £6.40/kg.: [14]
        Minimum delivery is 15 kg.: [14]
    - path: entities/organization/vistula_foods
      because: [16]
      content: |
        # Vistula Foods
        - Cheese wholesaler; orders placed before 12:00 on Tuesday arrive the next day.
      causes:
        Cheese wholesaler; orders placed before 12:00 on Tuesday arrive the next day.: [16]
    - path: preferences/owner/cooking
      because: [16, 19, 20, 22]
      content: |
        - Would withdraw a dish before using a substitute for twarog.
        - Insists on hand shaping and rejects mechanised production.
        - Recipe quantities should be in metric weights.
      causes:
        Would withdraw a dish before using a substitute for twarog.: [16]
        Insists on hand shaping and rejects mechanised production.: [19, 20]
        Recipe quantities should be in metric weights.: [22]
- at: 2026-04-20 13:00
  do: talk
  session: pitches
  policy: null
  messages:
  - user: Consent came Friday! And the truck's back, very purple. I've been round everywhere with a tub of samples. Science Park will have me Tuesdays, half eleven to two, 25 quid.
  - assistant: Is there power?
  - user: No. And security want the number plate the day before, every single week, or the barrier stays down.
  - assistant: Where else?
  - user: Old Anchor Brewery, Friday evenings, five till ten, in their own yard. They don't want anything for it, food keeps people drinking.
  - assistant: Is there power?
  - user: Yes, 16 amp, by the barrels. Only thing is I'm not allowed to sell drinks, not even water.
  - assistant: Fair enough. And Saturdays?
  - user: Quayside Market. Forty-five a day or ten percent of the till, I get to pick but then I'm stuck with it for the year.
  - assistant: They come out equal at £450 of sales, about fifty portions. If you expect to beat that, take the fixed one.
  - user: If I can't sell fifty on a Saturday I should be shot. Fixed. You've to be parked by half seven and you can't move till three, they put bollards up.
  - assistant: Any others?
  - user: Station forecourt, Wednesdays, 30 quid. And a garden centre wants me Sundays.
  - assistant: The station forecourt is 70 metres from Canal Street Primary, and it's public highway, so your consent doesn't cover it.
  - user: Oh for crying out loud. Scratch that. And I'm saying no to the garden centre, actually. Sundays belong to my daughter, whatever anyone offers.
  - assistant: Three pitches, then. By my sums you cover your costs and your own wage at 165 portions a week.
  - user: That's not so frightening. The market manager's a funny one. Ex-navy, walks round with a tape measure. If you cancel after Thursday you pay anyway, and three no-shows and he gives your spot away.
  - assistant: Does he close for weather?
  - user: Wind over forty miles an hour. He puts it on the traders' WhatsApp at six in the morning.
  - assistant: How will you take payment? Cards cost 1.69 percent with the reader you were looking at, and going cashless saves trips to the bank.
  - user: Get the reader, but I'm taking cash as well. Half the old Polish ladies have never tapped anything in their lives, and they're who I most want to impress.
  - assistant: 'Your week: Tuesday lunch at the Science Park, Friday evening at the brewery, Saturday at Quayside for a flat £45.'
  - user: And Sunday on the sofa. Twelve days to go. I feel sick.
  commit:
    memories:
    - path: entities/pitch/science_park
      because: [0, 1, 2, 21]
      content: |
        # Science Park
        - Tuesday lunchtime slot, 11:30-14:00.
        - Costs £25 per visit.
        - No electrical hook-up.
        - The vehicle registration must be sent to security a day ahead of each visit.
      causes:
        Tuesday lunchtime slot, 11:30-14:00.: [0, 21]
        Costs £25 per visit.: [0]
        No electrical hook-up.: [1, 2]
        The vehicle registration must be sent to security a day ahead of each visit.: [2]
    - path: entities/pitch/old_anchor_brewery
      because: [4, 5, 6, 21]
      content: |
        # Old Anchor Brewery
        - Friday slot, 17:00-22:00.
        - The pitch is free of charge.
        - A 16 A electrical hook-up is available.
        - Beverage sales are forbidden.
      causes:
        Friday slot, 17:00-22:00.: [4, 21]
        The pitch is free of charge.: [4]
        A 16 A electrical hook-up is available.: [5, 6]
        Beverage sales are forbidden.: [6]
    - path: entities/pitch/quayside_market
      because: [8, 9, 10, 16, 18, 21]
      content: |
        # Quayside Market
        - Saturday pitch at a set fee of £45, chosen over a share of takings.
        - Vehicles must be in place from 07:30 until 15:00.
        - Late cancellations are charged, and missing three dates forfeits the pitch.
        - Closes when winds exceed 40 mph.
        - Hosts around thirty stalls.
      causes:
        Saturday pitch at a set fee of £45, chosen over a share of takings.: [8, 9, 10, 21]
        Vehicles must be in place from 07:30 until 15:00.: [10]
        Late cancellations are charged, and missing three dates forfeits the pitch.: [16]
        Closes when winds exceed 40 mph.: [18]
        Hosts around thirty stalls.: []
    - path: entities/permit/street_trading_consent
      because: [0, 13]
      content: |
        # Street trading consent
        - Issued by Aldermouth Borough for an annual fee of £1,140.
        - Prohibits trading near schools (100 m) or after 21:00.
        - Not needed on privately owned sites.
        - Granted on 2026-04-17.
        - Rules out the station forecourt, which is too close to a primary school.
      causes:
        Granted on 2026-04-17.: [0]
        Rules out the station forecourt, which is too close to a primary school.: [13]
    - path: entities/business/little_pinch
      because: [15, 19, 20]
      content: |
        # Little Pinch
        - Food truck specialising in pierogi.
        - The name was the daughter's idea.
        - Operates within a 40-minute radius of the owner's home in Aldermouth.
        - Structured as a sole proprietorship.
        - Launch is planned for 2026-05-02.
        - Break-even is 165 servings weekly, including the owner's pay.
        - Accepts both cash and cards.
      causes:
        Break-even is 165 servings weekly, including the owner's pay.: [15]
        Accepts both cash and cards.: [19, 20]
    - path: preferences/owner/schedule
      because: [14, 22]
      content: |
        - Keeps Sundays free for family.
      causes:
        Keeps Sundays free for family.: [14, 22]
- at: 2026-05-25 16:45
  do: talk
  session: need-hands
  policy: null
  messages:
  - user: Four Saturdays in. Sold out at the market by one o'clock again, 130 trays, and I watched people walk off from the queue. I can't cook and take money. Also my right wrist has started clicking, the doctor says tendonitis and a splint at night.
  - assistant: 'I''m sorry, that''s the crimping. It sounds like two jobs: one at the hatch and one in the hall. Anyone in mind?'
  - user: For the hatch there's a student who did breakfasts with me at the Marlowe. Quick, cheerful, can add up. And for the hall, a widow from the parish, seventy-one, who watched me for ten minutes, said I was doing it wrong, and did three hundred in an hour.
  - assistant: Were you doing it wrong?
  - user: Apparently.
  - assistant: What days can the student do?
  - user: Fridays and Saturdays. Away all of August, though, fruit picking. Doesn't drive.
  - assistant: And the widow?
  - user: Mondays only, and not before eight because of Mass. She won't set foot in the truck. She wants paying in pierogi.
  - assistant: She has to be paid in money, at least the legal minimum, and so does the student. I'd suggest £13.20 an hour for both.
  - user: Call it thirteen fifty. Same for both. And tips get split between whoever's on, not me. I had a boss who kept them and I still dream about it.
  - assistant: 'Before either starts: 1. Register as an employer with HMRC. 2. Add employers'' liability, which Kestrel will do for £140 a year. 3. Put the student through Level 2 hygiene, about three hours online.'
  - user: Do one and two for me now. The student's already got that from the hotel.
  - assistant: Both submitted. Weekly pay or monthly?
  - user: Weekly. Fridays. People on that money can't wait a month.
  - assistant: Does either have anything I should put on the staff sheet?
  - user: Student's allergic to sesame, carries a pen. We don't use any, but the falafel stall's right next door. The widow's deaf on the left and has no mobile, you ring the landline and let it ring.
  - assistant: 'Noted. With a second person in the cab, watch the weight: fill the water tank only halfway, 40 litres, and you''ll stay legal.'
  - user: I never use more than thirty anyway. Oh, and the inspector turned up at the Science Park last Tuesday. Five out of five!
  - assistant: That's excellent. Any comments?
  - user: She liked the new fridge seal, Brackley did that in the end. Only moan was I do the temperatures in my head. She wants them written down every two hours.
  - assistant: I'll print a sheet. So from 5 June the student is on the hatch Fridays and Saturdays, and from 1 June the widow is in the hall on Mondays, both at £13.50.
  - user: I'm somebody's boss. God help them.
  commit:
    memories:
    - path: entities/person/hatch_assistant
      because: [2, 6, 11, 12, 16, 21]
      content: |
        # Hatch assistant
        - A student and former hotel colleague of the owner.
        - Works Fridays and Saturdays.
        - Unavailable throughout August.
        - Already holds a Level 2 hygiene certificate.
        - Has a sesame allergy and carries an adrenaline injector.
        - Is studying business at the local university.
      causes:
        A student and former hotel colleague of the owner.: [2]
        Works Fridays and Saturdays.: [6, 21]
        Unavailable throughout August.: [6]
        Already holds a Level 2 hygiene certificate.: [11, 12]
        Has a sesame allergy and carries an adrenaline injector.: [16]
        Is studying business at the local university.: []
    - path: entities/person/prep_helper
      because: [2, 8, 16, 21]
      content: |
        # Prep helper
        - A 71-year-old widowed parishioner who shapes 300 dumplings an hour.
        - Works on Mondays, from 08:00 at the earliest.
        - Hard of hearing on one side and reachable only by home phone.
      causes:
        A 71-year-old widowed parishioner who shapes 300 dumplings an hour.: [2]
        Works on Mondays, from 08:00 at the earliest.: [8, 21]
        Hard of hearing on one side and reachable only by home phone.: [16]
    - path: entities/finance/payroll
      because: [10, 14, 21]
      content: |
        # Payroll
        - Both employees earn £13.50 per hour.
        - Wages are paid every Friday.
        - Gratuities are shared among staff on shift, excluding the owner.
      causes:
        Both employees earn £13.50 per hour.: [10, 21]
        Wages are paid every Friday.: [14]
        Gratuities are shared among staff on shift, excluding the owner.: [10]
    - path: entities/permit/compliance
      because: [11, 12, 13, 18, 20]
      content: |
        # Compliance
        - Food business registration was completed on 2026-03-02.
        - The gas system needs a yearly safety certificate.
        - Liability insurance is with Kestrel: £10 million of cover for £690.
        - Grey water is emptied into the foul drain at the storage yard.
        - Employers' liability cover was added for £140 annually.
        - Received the top food hygiene rating on 2026-05-19.
        - The inspector requires a written temperature log at two-hour intervals.
      causes:
        Employers' liability cover was added for £140 annually.: [11, 12, 13]
        Received the top food hygiene rating on 2026-05-19.: [18]
        The inspector requires a written temperature log at two-hour intervals.: [20]
    - path: entities/equipment/truck_kitchen
      because: [17, 20]
      content: |
        # Truck kitchen
        - Has a 90 cm gas griddle.
        - The deep fryer is being replaced with a pasta boiler.
        - Powered by a 5 kWh battery, chosen over a generator for its lack of noise.
        - One charge lasts around nine hours.
        - The refrigerator door gasket has been replaced.
        - Fresh water is limited to 40 litres to keep within the weight limit.
      causes:
        The refrigerator door gasket has been replaced.: [20]
        Fresh water is limited to 40 litres to keep within the weight limit.: [17]
    - path: profile
      because: [0]
      content: |
        # Owner
        - Professional cook with 14 years of experience (as of 2026-01-12)
        - Learned dumpling making as a child from a grandmother in Lublin (as of 2026-01-12)
        - Parent of a nine-year-old girl (as of 2026-01-12)
        - Has dyslexia and finds paperwork slow (as of 2026-01-12)
        - Trained at a catering college (as of 2026-01-12)
        - Holds a standard driving licence, limited to 3.5 tonnes (as of 2026-02-03)
        - Former sous chef at the Marlowe Hotel, now out of employment (as of 2026-03-04)
        - Has an advanced (Level 3) food hygiene qualification (as of 2026-03-04)
        - Keeps two cats (as of 2026-03-04)
        - Has tendon inflammation in the right wrist and wears a night brace (as of 2026-05-25)
      causes:
        Has tendon inflammation in the right wrist and wears a night brace (as of 2026-05-25): [0]
- at: 2026-07-13 11:30
  do: talk
  session: ten-weeks-in
  policy: null
  messages:
  - user: Right, I've uploaded the till. Be honest, I've had a coffee.
  - assistant: You're averaging 268 portions a week since June, well clear of what you need. Quayside does 160, the brewery 85, the Science Park 23. Potato and cheese is nearly half of everything you sell.
    tools:
    - name: read_file
      input:
        path: till/summary.csv
      output: weekly mean 268; quayside 160; brewery 85; science park 23; potato 47%; pork 34%; sauerkraut 19%
  - user: Twenty-three. They all work from home, that's what it is, I sit there looking at a pond. And twice I've forgotten the number plate thing.
  - assistant: Would you drop it, or try another day there?
  - user: Drop it. The 28th can be the last. The infirmary's asked if I'd do their staff car park, same day, twelve to three, and they only want 20.
  - assistant: That's private land, so no trouble with the consent. Take it?
  - user: Already said yes, I was just seeing if you'd agree. From the 4th of August.
  - assistant: I do. Any changes from suppliers?
  - user: Holloway's gone up to 7.10. Vistula's the same. Gas is the same. The brewery's started wanting 20 as well, now they've seen the queue.
  - assistant: That puts the pork tray at £2.20 to make. I'd take it to £10 and leave the other two where they are.
  - user: A tenner's easier for change anyway. Do it. Now, Saltmarsh Folk Festival, 21 to 23 August. Six hundred for the pitch, they reckon I'd do nine hundred trays.
  - assistant: That's 5,400 pierogi, and the hall freezer holds about 3,000. It's also in the month the student is away, and the 23rd is a Sunday.
  - user: You could have stopped at Sunday. Tell them no, but nicely, I might want it when she's older and thinks I'm embarrassing.
  - assistant: I'll draft it. Who's covering the hatch in August?
  - user: My sister. She says she's protecting her investment.
  - assistant: 'On that: you could start paying her back. £600 a month from August would clear it just in time.'
  - user: Make it eight hundred, I want it gone by the spring. She's got a dress to buy.
  - assistant: £800 a month from August, so the last payment is in May. How's the truck?
  - user: Battery died on me at two o'clock on that hot Saturday. In a heatwave it's more like six and a half hours, with the fridge flat out. And the garage had a poke at that sill and says it won't pass again. 480 to weld, booked for 12 October.
  - assistant: And the wrist?
  - user: Better, splint's in a drawer. The widow does Thursdays too now, she says she can't bear to think of me doing them alone. Oh, and one of the old ladies came back for a second tray and said they were nearly as good as hers.
  - assistant: Nearly. That may be the best review you'll ever get.
  - user: I'm having it painted on the side.
  commit:
    memories:
    - path: entities/business/little_pinch
      because: [1, 10, 12, 13, 14]
      content: |
        # Little Pinch
        - Food truck specialising in pierogi.
        - The name was the daughter's idea.
        - Operates within a 40-minute radius of the owner's home in Aldermouth.
        - Structured as a sole proprietorship.
        - Break-even is 165 servings weekly, including the owner's pay.
        - Accepts both cash and cards.
        - Sells an average of 268 servings per week.
        - Declined the Saltmarsh Folk Festival for 2026 but may consider it in future.
        - The owner's sister will stand in at the counter during August.
        - Most new customers come through Instagram.
      causes:
        Sells an average of 268 servings per week.: [1]
        Declined the Saltmarsh Folk Festival for 2026 but may consider it in future.: [10, 12]
        The owner's sister will stand in at the counter during August.: [13, 14]
        Most new customers come through Instagram.: []
    - path: entities/pitch/science_park
      because: [2, 4]
      content: |
        # Science Park
        - Costs £25 per visit.
        - No electrical hook-up.
        - The vehicle registration must be sent to security a day ahead of each visit.
        - Tuesday slot is being given up after 2026-07-28 because of weak sales.
      causes:
        Tuesday slot is being given up after 2026-07-28 because of weak sales.: [2, 4]
    - path: entities/pitch/infirmary
      because: [4, 6]
      content: |
        # Infirmary
        - Tuesday pitch in the employee car park, 12:00-15:00, starting 2026-08-04.
        - Costs £20 per visit.
      causes:
        Tuesday pitch in the employee car park, 12:00-15:00, starting 2026-08-04.: [4, 6]
        Costs £20 per visit.: [4]
    - path: entities/pitch/old_anchor_brewery
      because: [8]
      content: |
        # Old Anchor Brewery
        - Friday slot, 17:00-22:00.
        - A 16 A electrical hook-up is available.
        - Beverage sales are forbidden.
        - The pitch now costs £20.
      causes:
        The pitch now costs £20.: [8]
    - path: entities/organization/holloway_farm
      because: [8]
      content: |
        # Holloway Farm
        - Minimum delivery is 15 kg.
        - Supplies pork shoulder at £7.10/kg.
      causes:
        Supplies pork shoulder at £7.10/kg.: [8]
    - path: entities/menu/pierogi_menu
      because: [1, 9, 10]
      content: |
        # Menu
        - Three fillings: potato with curd cheese, pork with marjoram, and sauerkraut with mushroom.
        - A serving contains 6 dumplings.
        - Vegetarian portions sell for £8.50.
        - Garnishes are included at no charge.
        - The sauerkraut option is plant-based.
        - Duck was dropped on cost grounds but may return as a festive special.
        - No coeliac-safe option is offered.
        - Celery is a declarable allergen in the pork filling.
        - Homemade fruit compote is sold as a drink.
        - The meat portion sells for £10.
        - The potato filling is the best seller.
      causes:
        The meat portion sells for £10.: [9, 10]
        The potato filling is the best seller.: [1]
    - path: entities/place/parish_hall
      because: [11]
      content: |
        # St Casimir's parish hall
        - Production kitchen, rented at £11 per hour.
        - Available on Monday and Thursday mornings, 06:00-12:00.
        - A chest freezer may be used if kept locked.
        - Frozen storage capacity is roughly 3,000 dumplings.
      causes:
        Frozen storage capacity is roughly 3,000 dumplings.: [11]
    - path: entities/finance/startup_funds
      because: [16, 17]
      content: |
        # Start-up funds
        - Personal savings contribute £26,000.
        - The owner's sister is lending £8,000 interest-free.
        - The family loan must be repaid by September 2027.
        - £5,000 is ring-fenced as a winter reserve.
        - The owner needs a minimum monthly income of £1,800.
        - Repayments of £800 monthly run from August 2026 to May 2027.
      causes:
        Repayments of £800 monthly run from August 2026 to May 2027.: [16, 17]
    - path: entities/equipment/truck_kitchen
      because: [18]
      content: |
        # Truck kitchen
        - Has a 90 cm gas griddle.
        - The deep fryer is being replaced with a pasta boiler.
        - Powered by a 5 kWh battery, chosen over a generator for its lack of noise.
        - The refrigerator door gasket has been replaced.
        - Fresh water is limited to 40 litres to keep within the weight limit.
        - One charge lasts around nine hours, falling to 6.5 in very hot weather.
      causes:
        One charge lasts around nine hours, falling to 6.5 in very hot weather.: [18]
    - path: entities/vehicle/truck
      because: [18]
      content: |
        # The truck
        - A 2017 Fiat Ducato formerly used to sell burritos.
        - Bought for £16,400.
        - Odometer reads about 94,000 miles.
        - Available payload is 420 kg.
        - Roadworthiness certificate expires on 2026-11-19.
        - Serves from the nearside.
        - Stands 2.9 m tall.
        - Has had two previous owners.
        - Stored overnight at Tanner's Yard for £95 monthly, with a power supply.
        - The rusted back sill will be repaired on 2026-10-12 for £480.
      causes:
        The rusted back sill will be repaired on 2026-10-12 for £480.: [18]
    - path: entities/person/prep_helper
      because: [20]
      content: |
        # Prep helper
        - A 71-year-old widowed parishioner who shapes 300 dumplings an hour.
        - Hard of hearing on one side and reachable only by home phone.
        - Works on Mondays and Thursdays, from 08:00 at the earliest.
      causes:
        Works on Mondays and Thursdays, from 08:00 at the earliest.: [20]
    - path: profile
      because: [20]
      content: |
        # Owner
        - Professional cook with 14 years of experience (as of 2026-01-12)
        - Learned dumpling making as a child from a grandmother in Lublin (as of 2026-01-12)
        - Parent of a nine-year-old girl (as of 2026-01-12)
        - Has dyslexia and finds paperwork slow (as of 2026-01-12)
        - Trained at a catering college (as of 2026-01-12)
        - Holds a standard driving licence, limited to 3.5 tonnes (as of 2026-02-03)
        - Former sous chef at the Marlowe Hotel, now out of employment (as of 2026-03-04)
        - Has an advanced (Level 3) food hygiene qualification (as of 2026-03-04)
        - Keeps two cats (as of 2026-03-04)
        - Right wrist tendon inflammation has eased and no longer needs a brace (as of 2026-07-13)
      causes:
        Right wrist tendon inflammation has eased and no longer needs a brace (as of 2026-07-13): [20]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
