# Invented, model-written content with model-labelled causes. A mechanic opens a bicycle repair shop (premises,
# suppliers, prices, an apprentice) with an assistant. `causes` has each new line and the messages that said it;
# a line with none was made up by the model.
name: bikeshop
actors: [default/owner]
steps:
- at: 2026-01-12 20:15
  do: talk
  session: going-solo
  policy: null
  messages:
  - user: Well, I've done it, handed my notice in. Fourteen years on the stands at Velomart, the last five running their workshop, and I'm opening a place of my own in Thornwick. I can build a wheel in my sleep but I have never so much as looked at a set of accounts.
  - assistant: Congratulations. Will you sell bikes as well as fix them?
  - user: God, no. Forty grand hanging from the ceiling going out of fashion. Just the spanners.
  - assistant: 'Who do you picture coming through the door: club racers, or people who ride to work?'
  - user: The second lot. Them and the school-run parents with the big box on the front. The racers all go to Apex up on Castle Street and they're welcome to each other.
  - assistant: Is Apex the only other shop in town?
  - user: Apart from the one I'm leaving, and that's out on the ring road. Ring Apex with a puncture and they'll offer you a slot in three weeks.
  - assistant: Then speed is something you can sell. What money do you have to start with?
  - user: Eleven thousand put by. And my sister's lending me six, no interest, she just wants it back by Christmas 2028 when she's doing her roof.
  - assistant: Does she want a share of the business for that?
  - user: She'd pay not to have one.
  - assistant: I'd put 4,000 of the total in a separate account and not touch it until November. Repair takings can halve between then and February.
  - user: That hurts, but I've seen a January. Do it.
  - assistant: You could be a sole trader or form a limited company. The first means one tax return a year; the second gives more protection and more filing.
  - user: Whichever has fewer forms.
  - assistant: The first, then. You'll need to register with HMRC for self assessment, by 5 October 2027 if you start trading after 5 April. Do you have a name?
  - user: It was going to be Spoke Easy but there's about nine of those. Third Hand Cycles. It's the little tool that holds the brake shut while you do up the cable.
  - assistant: I like it. And a date?
  - user: Saturday the 11th of April, just as everyone drags theirs out of the shed.
  - assistant: Shall I set up a cash-flow workbook, with a sheet for each month?
  - user: You can, but I won't open it. I read everything on my phone with one clean knuckle. Tell me the number first and the reasons after, and keep it to a few lines.
  - assistant: 'Then: 13,000 to spend. That''s your savings and the loan, less the 4,000 held back for winter. Premises next.'
  commit:
    memories:
    - path: profile
      because: [0]
      content: |
        # Owner
        - Bicycle mechanic with 14 years at Velomart, including five as workshop head (as of 2026-01-12)
        - Has resigned to start a business in Thornwick (as of 2026-01-12)
        - Skilled wheelbuilder with no bookkeeping experience (as of 2026-01-12)
        - Holds a Cytech Level 3 qualification (as of 2026-01-12)
      causes:
        Bicycle mechanic with 14 years at Velomart, including five as workshop head (as of 2026-01-12): [0]
        Has resigned to start a business in Thornwick (as of 2026-01-12): [0]
        Skilled wheelbuilder with no bookkeeping experience (as of 2026-01-12): [0]
        Holds a Cytech Level 3 qualification (as of 2026-01-12): []
    - path: entities/business/third_hand_cycles
      because: [2, 3, 4, 13, 14, 15, 16, 18]
      content: |
        # Third Hand Cycles
        - Offers repairs only and does not retail bicycles.
        - Target customers are commuters and families with cargo bikes.
        - Will operate as a sole proprietorship.
        - Named after a brake adjustment tool.
        - Opening is planned for 2026-04-11.
      causes:
        Offers repairs only and does not retail bicycles.: [2]
        Target customers are commuters and families with cargo bikes.: [3, 4]
        Will operate as a sole proprietorship.: [13, 14, 15]
        Named after a brake adjustment tool.: [16]
        Opening is planned for 2026-04-11.: [18]
    - path: entities/finance/startup_funds
      because: [8, 11, 12, 15, 21]
      content: |
        # Start-up funds
        - Personal savings contribute £11,000.
        - £4,000 is ring-fenced for the slow season from November.
        - The available set-up budget is £13,000.
        - Tax registration must be completed by 2027-10-05.
      causes:
        Personal savings contribute £11,000.: [8]
        £4,000 is ring-fenced for the slow season from November.: [11, 12, 21]
        The available set-up budget is £13,000.: [21]
        Tax registration must be completed by 2027-10-05.: [15]
    - path: entities/person/sister
      because: [8, 9, 10]
      content: |
        # Sister
        - Provides an interest-free loan of £6,000, repayable by December 2028.
        - Wants no equity in the shop.
      causes:
        Provides an interest-free loan of £6,000, repayable by December 2028.: [8]
        Wants no equity in the shop.: [9, 10]
    - path: entities/organization/apex
      because: [4, 6]
      content: |
        # Apex
        - Competitor on Castle Street that serves racing cyclists.
        - Has a wait of about three weeks even for minor jobs.
      causes:
        Competitor on Castle Street that serves racing cyclists.: [4]
        Has a wait of about three weeks even for minor jobs.: [6]
    - path: preferences/owner/replies
      because: [19, 20]
      content: |
        - Wants brief answers that lead with the figure, suitable for a mobile screen.
        - Does not use spreadsheets.
      causes:
        Wants brief answers that lead with the figure, suitable for a mobile screen.: [20]
        Does not use spreadsheets.: [19, 20]
- at: 2026-01-29 18:40
  do: talk
  session: premises
  policy: null
  messages:
  - user: Saw three places today and I can't feel my feet. First was the old florist's on Market Row. Lovely window, 1,150 a month, three steps up to the door.
  - assistant: And the second?
  - user: Arch 9, under the railway on Tanyard Lane. 720 a month, fifty-two square metres, roller shutter you could drive a bus through. Everybody going to the station rides right past it.
  - assistant: And the third?
  - user: A unit on the trading estate, 540 a month. Dry, warm, and I stood outside for half an hour and saw one bike.
  - assistant: Which way are you leaning?
  - user: The one with the trains. You try getting a box bike up three steps. I've put the landlord's draft in the folder, I got as far as "hereinafter".
  - assistant: I've read it. It runs five years from 1 March, with no way out early. You would pay for all repairs, the brickwork included. The deposit is three months' rent, and the railway can come in to inspect the structure on 48 hours' notice.
    tools:
    - name: read_file
      input:
        path: premises/draft-lease.txt
      output: 'term: 5y from 2026-03-01; break: none; repair: full, tenant; deposit: 3 months; rail inspection: 48h notice; no fixings to arch'
  - user: The brickwork? It's holding up the main line! And it drips, back left corner, whenever it's rained.
  - assistant: 'Then ask for your repairs to be limited to the inside, and for a right to leave after two years. One more clause: nothing may be drilled into the arch itself.'
  - user: There go my wall hooks. I'll weld up a rack that stands on the floor. Hang on, he's ringing me now.
  - assistant: Go ahead.
  - user: Right. Yes to inside only. He won't do two years, he'll do three. And he'll come down to 680 if I take it with the last lot's rubbish still in there.
  - assistant: That saves 480 a year for the cost of one skip. Did you accept?
  - user: Bit his hand off. He's all right, actually, owns the lease on the whole row. Deaf as a post on the phone though, I had to say everything twice, so it's texts from now on.
  - assistant: The listed rateable value is 6,900, low enough for full small business relief, so there should be no rates to pay. It isn't automatic; you have to apply to the council.
  - user: First good news from a council I've ever had.
  - assistant: Does it have water and a toilet?
  - user: Cold tap. The loo's in number 8, shared with the coffee roaster, who seems decent. She's in from six every morning and says she'll sign for parcels.
  - assistant: And heating?
  - user: Ha. I'll wear a hat. My fingers go white and dead in the cold, always have, so I suppose I'll want something over the bench.
  - assistant: 'An infrared panel would warm you without heating the whole vault. So: Arch 9 at 680 a month, internal repairs only, and you can walk away after year three.'
  - user: Put like that it sounds like I knew what I was doing.
  commit:
    memories:
    - path: entities/place/arch_9
      because: [2, 6, 8, 9, 10, 18, 21]
      content: |
        # Arch 9
        - Railway arch on Tanyard Lane chosen as the shop premises.
        - Floor area is 52 m², with a wide roller door.
        - Lies on the cycling route to the station.
        - Water leaks in at the rear after wet weather.
        - Bikes will be stored on a free-standing frame because wall fixings are forbidden.
        - Toilet facilities are shared with the neighbouring unit.
        - Has a three-phase electricity supply.
      causes:
        Railway arch on Tanyard Lane chosen as the shop premises.: [2, 6, 21]
        Floor area is 52 m², with a wide roller door.: [2]
        Lies on the cycling route to the station.: [2]
        Water leaks in at the rear after wet weather.: [8]
        Bikes will be stored on a free-standing frame because wall fixings are forbidden.: [9, 10]
        Toilet facilities are shared with the neighbouring unit.: [18]
        Has a three-phase electricity supply.: []
    - path: entities/contract/lease
      because: [7, 9, 12, 14, 15, 21]
      content: |
        # Lease
        - Five-year term beginning 2026-03-01.
        - Monthly rent is £680, reduced in return for taking the unit uncleared.
        - Includes a break option after 36 months.
        - The tenant is responsible for interior upkeep only.
        - Security deposit equals a quarter's rent.
        - Structural inspections require two days' warning.
        - Qualifies for exemption from business rates on application.
      causes:
        Five-year term beginning 2026-03-01.: [7]
        Monthly rent is £680, reduced in return for taking the unit uncleared.: [12, 14, 21]
        Includes a break option after 36 months.: [12, 21]
        The tenant is responsible for interior upkeep only.: [9, 12, 21]
        Security deposit equals a quarter's rent.: [7]
        Structural inspections require two days' warning.: [7]
        Qualifies for exemption from business rates on application.: [15]
    - path: entities/place/market_row_shop
      because: [0, 6]
      content: |
        # Former florist's, Market Row
        - Considered at £1,150 per month but rejected for its stepped entrance.
      causes:
        Considered at £1,150 per month but rejected for its stepped entrance.: [0, 6]
    - path: entities/person/landlord
      because: [14]
      content: |
        # Landlord
        - Hard of hearing, so should be contacted by text message.
      causes:
        Hard of hearing, so should be contacted by text message.: [14]
    - path: entities/person/coffee_roaster
      because: [18]
      content: |
        # Coffee roaster
        - Neighbour in Arch 8 who starts early and will accept deliveries.
      causes:
        Neighbour in Arch 8 who starts early and will accept deliveries.: [18]
    - path: profile
      because: [20]
      content: |
        # Owner
        - Bicycle mechanic with 14 years at Velomart, including five as workshop head (as of 2026-01-12)
        - Has resigned to start a business in Thornwick (as of 2026-01-12)
        - Skilled wheelbuilder with no bookkeeping experience (as of 2026-01-12)
        - Holds a Cytech Level 3 qualification (as of 2026-01-12)
        - Has poor circulation in the hands at low temperatures (as of 2026-01-29)
      causes:
        Has poor circulation in the hands at low temperatures (as of 2026-01-29): [20]
- at: 2026-02-19 12:30
  do: talk
  session: suppliers
  policy: null
  messages:
  - user: 'Two reps in one morning. Northgate Components first: order by four and it''s with me next day, carriage free over 150, otherwise 8.95.'
  - assistant: What payment terms?
  - user: Cash up front for the first six months, since I'm nobody. Then they'll think about it.
  - assistant: And the other rep?
  - user: Pedlar Wholesale. Carriage free over 250, van comes Tuesdays and that's it. But he knows me from the old job so I get thirty days straight off.
  - assistant: I compared both price lists on your forty most-used parts. Pedlar is about 12 percent lower on tyres and tubes. Northgate is lower on chains and cassettes, and it's the only one of the two that carries hub gear internals.
    tools:
    - name: compare_prices
      input:
        path: suppliers/price-lists.csv
      output: 'tyres_tubes: pedlar -12%; drivetrain: northgate -7%; hub_internals: northgate only'
  - user: So rubber from one and metal from the other. Easy enough.
  - assistant: There are also marketplace sellers with the same chains at nearly half the price.
  - user: No. I had a snide one let go under a customer on a hill, packaging was perfect. Don't show me those again, whatever they cost.
  - assistant: I won't. How much do you want on the shelves for the first day?
  - user: The Northgate man reckons five grand.
  - assistant: He would. With next-day delivery I'd stop at 2,200, and spend it on the things that wear out.
  - user: Yours, then. What about spokes? Neither of them will split a box.
  - assistant: Is there anyone local who cuts them?
  - user: Come to think of it, the frame builder out at Ketley Mill has a machine. Forty pence each, any length, but I'd have to go and fetch them. On the trike, I sold the car to pay for tools.
  - assistant: What tools are still to buy?
  - user: Just the stand. There's an ordinary clamp one at 320, or the one with the motor that lifts sixty kilos, 1,900.
  - assistant: With cargo bikes coming in, how is your back?
  - user: Two discs gone in 2021. Yes, all right. The dear one.
  - assistant: Good. Used oil and degreaser count as hazardous waste, so they need a licensed carrier. Greenloop covers your postcode, at 55 a collection, once a quarter.
  - user: Book them. Oh, and I had Pedlar's day wrong, I'm looking at his card. Thursdays. Tuesday's when he does the coast.
  - assistant: Thursdays it is. Should I reorder by myself when something runs low?
  - user: Under a hundred quid, crack on. Over that I want to see it first.
  - assistant: Understood. I'll draft the two opening orders, 2,200 between them, for you to look at.
  commit:
    memories:
    - path: entities/supplier/northgate
      because: [0, 2, 5, 6]
      content: |
        # Northgate Components
        - Delivers the following day on orders placed before 16:00.
        - Shipping costs £8.95 unless the order exceeds £150.
        - Requires prepayment during the initial half year.
        - Preferred source for drivetrain parts.
        - Unlike Pedlar, stocks spares for internally geared hubs.
      causes:
        Delivers the following day on orders placed before 16:00.: [0]
        Shipping costs £8.95 unless the order exceeds £150.: [0]
        Requires prepayment during the initial half year.: [2]
        Preferred source for drivetrain parts.: [5, 6]
        Unlike Pedlar, stocks spares for internally geared hubs.: [5]
    - path: entities/supplier/pedlar
      because: [4, 5, 6, 20, 21]
      content: |
        # Pedlar Wholesale
        - Free shipping threshold is £250.
        - Delivers once a week, on Thursday.
        - Grants 30-day credit because the rep already knows the owner.
        - Preferred source for tyres and tubes, being roughly 12% cheaper.
      causes:
        Free shipping threshold is £250.: [4]
        Delivers once a week, on Thursday.: [20, 21]
        Grants 30-day credit because the rep already knows the owner.: [4]
        Preferred source for tyres and tubes, being roughly 12% cheaper.: [5, 6]
    - path: entities/supplier/frame_builder
      because: [14]
      content: |
        # Frame builder, Ketley Mill
        - Cuts spokes to size for £0.40 apiece, collection only.
      causes:
        Cuts spokes to size for £0.40 apiece, collection only.: [14]
    - path: entities/supplier/greenloop
      because: [19, 20]
      content: |
        # Greenloop
        - Removes waste oil and solvent every three months for £55.
      causes:
        Removes waste oil and solvent every three months for £55.: [19, 20]
    - path: entities/equipment/repair_stand
      because: [16, 18]
      content: |
        # Repair stand
        - A powered lift model rated to 60 kg was chosen, costing £1,900.
      causes:
        A powered lift model rated to 60 kg was chosen, costing £1,900.: [16, 18]
    - path: entities/finance/startup_funds
      because: [11, 12, 23]
      content: |
        # Start-up funds
        - Personal savings contribute £11,000.
        - £4,000 is ring-fenced for the slow season from November.
        - The available set-up budget is £13,000.
        - Tax registration must be completed by 2027-10-05.
        - Initial inventory is capped at £2,200.
      causes:
        Initial inventory is capped at £2,200.: [11, 12, 23]
    - path: preferences/owner/purchasing
      because: [7, 8, 21, 22]
      content: |
        - Refuses parts from online marketplaces after a counterfeit chain failed.
        - The assistant may restock without approval below £100.
        - Favours Shimano components over other brands.
      causes:
        Refuses parts from online marketplaces after a counterfeit chain failed.: [7, 8]
        The assistant may restock without approval below £100.: [21, 22]
        Favours Shimano components over other brands.: []
    - path: profile
      because: [14, 18]
      content: |
        # Owner
        - Bicycle mechanic with 14 years at Velomart, including five as workshop head (as of 2026-01-12)
        - Has resigned to start a business in Thornwick (as of 2026-01-12)
        - Skilled wheelbuilder with no bookkeeping experience (as of 2026-01-12)
        - Holds a Cytech Level 3 qualification (as of 2026-01-12)
        - Has poor circulation in the hands at low temperatures (as of 2026-01-29)
        - No longer owns a car and gets about by tricycle (as of 2026-02-19)
        - Has a spinal injury dating from 2021 (as of 2026-02-19)
      causes:
        No longer owns a car and gets about by tricycle (as of 2026-02-19): [14]
        Has a spinal injury dating from 2021 (as of 2026-02-19): [18]
- at: 2026-03-24 19:50
  do: talk
  session: price-board
  policy: null
  messages:
  - user: The signwriter wants the price board by Friday and all I've got is a blank bit of plywood. I was thinking 35 an hour.
  - assistant: 48. Your overheads come to about 1,350 a month, and a lone mechanic bills only around five hours of each day. At 35 you'd take home less than you did on wages.
  - user: Apex are 60, so I suppose nobody will faint. Go on. But no 47.99 nonsense anywhere on that board, whole pounds.
  - assistant: Whole pounds. What about a puncture?
  - user: Twelve, tube and all. Twenty if it's the back end of a Dutch bike with the chaincase, that's half a morning.
  - assistant: And services? Most shops have three tiers.
  - user: Bronze, silver, gold, and nobody knows what they're getting. Two. A once-over, brakes and gears and bolts, 40. And the full strip, bearings and everything, 120.
  - assistant: How long does the full one take you?
  - user: Three hours. Oh. I see what you're getting at.
  - assistant: 145 would cover the time.
  - user: 140 and that's my last offer. Wheel builds 45 plus bits, and don't do the sum on that one, I do it for love.
  - assistant: I'll leave it alone. Will you fit parts that people have bought elsewhere?
  - user: If they like. Ten on top, and if it breaks it's their lookout. Anything I've supplied and fitted, bring it back inside ninety days and I'll sort it for nothing.
  - assistant: And electric bikes?
  - user: Proper factory ones, yes. Nothing with a kit off the internet and a battery held on with tape.
  - assistant: That matches the Harland Mutual policy you signed, which excludes conversions. It also says no batteries on the premises overnight, and any bike worth over 3,000 must be locked to a ground anchor.
    tools:
    - name: read_file
      input:
        path: insurance/harland-policy.txt
      output: 'excluded: converted e-bikes; lithium batteries: not overnight; cycles over 3000: ground anchor; premium 74/month'
  - user: So they take the battery home with them. What am I paying that lot again?
  - assistant: 74 a month. What hours go on the board?
  - user: Half seven, so they can drop off before the train, until six. Tuesday to Saturday.
  - assistant: What happens when a job turns out bigger than you quoted?
  - user: More than fifteen quid over, I down tools and ring them. At the old place we just sprang it on people at the till and I hated it.
  - assistant: And bikes that nobody comes back for?
  - user: A week's grace, then two pounds a day. I haven't the room to be a museum.
  - assistant: 'For the board: labour 48 an hour, puncture 12, once-over 40, full strip 140, wheel build 45. Open Tuesday to Saturday, 7.30 to 6.'
  - user: Send it to him. Cream on dark green, tell him, same as the shutter.
  commit:
    memories:
    - path: entities/business/price_list
      because: [1, 2, 4, 6, 10, 11, 12, 23]
      content: |
        # Price list
        - Hourly labour rate is £48.
        - Flat tyre repair costs £12 including the inner tube.
        - Rear flats on bikes with an enclosed chain cost £20.
        - Basic tune-up is £40.
        - Complete overhaul is £140.
        - Building a wheel costs £45, excluding components.
        - Customer-supplied parts carry a £10 surcharge and no guarantee.
        - Students receive a 10% discount.
      causes:
        Hourly labour rate is £48.: [1, 2, 23]
        Flat tyre repair costs £12 including the inner tube.: [4, 23]
        Rear flats on bikes with an enclosed chain cost £20.: [4]
        Basic tune-up is £40.: [6, 23]
        Complete overhaul is £140.: [10, 23]
        Building a wheel costs £45, excluding components.: [10, 23]
        Customer-supplied parts carry a £10 surcharge and no guarantee.: [11, 12]
        Students receive a 10% discount.: []
    - path: entities/business/shop_rules
      because: [12, 14, 15, 20, 21, 22]
      content: |
        # Shop rules
        - Repairs using the shop's own parts have a three-month warranty.
        - Home-converted e-bikes are not accepted.
        - Customers are phoned before an estimate is exceeded by over £15.
        - Storage is charged at £2 daily once a bike is uncollected for seven days.
      causes:
        Repairs using the shop's own parts have a three-month warranty.: [12]
        Home-converted e-bikes are not accepted.: [14, 15]
        Customers are phoned before an estimate is exceeded by over £15.: [20]
        Storage is charged at £2 daily once a bike is uncollected for seven days.: [21, 22]
    - path: entities/organization/harland_mutual
      because: [15, 17]
      content: |
        # Harland Mutual
        - Insures the shop for a monthly premium of £74.
        - Prohibits keeping e-bike batteries in the building after closing.
        - High-value bikes (above £3,000) have to be secured to the floor.
      causes:
        Insures the shop for a monthly premium of £74.: [15, 17]
        Prohibits keeping e-bike batteries in the building after closing.: [15]
        High-value bikes (above £3,000) have to be secured to the floor.: [15]
    - path: entities/business/third_hand_cycles
      because: [1, 18, 23, 24]
      content: |
        # Third Hand Cycles
        - Offers repairs only and does not retail bicycles.
        - Target customers are commuters and families with cargo bikes.
        - Will operate as a sole proprietorship.
        - Named after a brake adjustment tool.
        - Opening is planned for 2026-04-11.
        - Trades Tuesday-Saturday, 07:30-18:00.
        - Fixed costs are approximately £1,350 monthly.
        - Signage colours are cream and dark green.
      causes:
        Trades Tuesday-Saturday, 07:30-18:00.: [18, 23]
        Fixed costs are approximately £1,350 monthly.: [1]
        Signage colours are cream and dark green.: [24]
    - path: preferences/owner/pricing
      because: [2, 3]
      content: |
        - Prefers round prices without pence.
      causes:
        Prefers round prices without pence.: [2, 3]
    - path: entities/organization/apex
      because: [2]
      content: |
        # Apex
        - Competitor on Castle Street that serves racing cyclists.
        - Has a wait of about three weeks even for minor jobs.
        - Charges £60 per hour.
      causes:
        Charges £60 per hour.: [2]
- at: 2026-05-18 10:20
  do: talk
  session: first-month
  policy: null
  messages:
  - user: Day off, allegedly. We opened a week late in the end, the 18th, because the shutter motor died with my stand on the wrong side of it. So that's a month. Am I bankrupt?
  - assistant: 'No: 5,260 taken, over 131 jobs. Punctures were the most common job by far, 47 of them. Once-overs earned the most.'
    tools:
    - name: read_file
      input:
        path: till/export.csv
      output: total 5260; jobs 131; punctures 47 (564); once-overs 38 (1520); card share 91%; fee 1.75%
  - user: Feels like four hundred and seventy. It's the towpath, they flailed the hawthorn and left it lying.
  - assistant: Nine in ten paid by card, and the reader keeps 1.75 percent. How long are people waiting?
  - user: Nine days for a booked job, which is how Apex started. Flats I still do while they stand there.
  - assistant: What eats the time?
  - user: The phone. I've got my hands in a hub and it's somebody asking if I'm open. And six o'clock's no good, the London train gets in at ten past and they're all banging on the shutter.
  - assistant: You could stay until seven every night, or only on a couple of nights.
  - user: Couple. Tuesday and Thursday. Not Wednesday, that's when I take my dad swimming and I'm not shifting it for anyone.
  - assistant: And for the phone, an online booking page, or a recorded message asking people to text?
  - user: The message. I'm not having a website decide what my day looks like.
  - assistant: I'll write it. How are the suppliers behaving?
  - user: Northgate, not a foot wrong. Pedlar have sent the wrong valves twice, so now I count everything before their driver leaves.
  - assistant: And the leak?
  - user: Gone. The landlord had a gutter thing put up inside, paid for it himself. I nearly kissed him. Also, the woman who runs Swift Larder came by, the veg box people. Eight cargo trikes and nobody to look after them.
  - assistant: Would she pay by the job or a retainer?
  - user: She said 30 a trike a month, parts extra.
  - assistant: They'll carry heavy loads every day. I'd ask 35, and have them brought in two at a time on Friday mornings, which is your quietest slot.
  - user: Texting her. Talk among yourself.
  - assistant: Take your time.
  - user: Yes to the money, yes to Fridays. But if one conks out on a round she wants it going again within a day. I said fine.
  - assistant: That's 280 a month, and it carries on through the winter. With a nine-day queue as well, it may be time for a second pair of hands.
  - user: Don't. I've only just got used to the quiet. Radio 3 and nobody asking me anything.
  commit:
    memories:
    - path: entities/business/third_hand_cycles
      because: [0, 1, 2, 3, 4, 7, 8, 21]
      content: |
        # Third Hand Cycles
        - Offers repairs only and does not retail bicycles.
        - Target customers are commuters and families with cargo bikes.
        - Will operate as a sole proprietorship.
        - Named after a brake adjustment tool.
        - Fixed costs are approximately £1,350 monthly.
        - Signage colours are cream and dark green.
        - Opened on 2026-04-18, delayed a week by a door failure.
        - Trades Tuesday-Saturday, 07:30-18:00, extended to 19:00 on Tuesdays and Thursdays.
        - First-month revenue was £5,260 from 131 repairs.
        - Flat tyres are the most frequent repair, attributed to hedge cuttings by the canal.
        - Card processing fee is 1.75%.
        - Lead time for bookings is 9 days.
      causes:
        Opened on 2026-04-18, delayed a week by a door failure.: [0]
        Trades Tuesday-Saturday, 07:30-18:00, extended to 19:00 on Tuesdays and Thursdays.: [7, 8]
        First-month revenue was £5,260 from 131 repairs.: [1]
        Flat tyres are the most frequent repair, attributed to hedge cuttings by the canal.: [1, 2]
        Card processing fee is 1.75%.: [3]
        Lead time for bookings is 9 days.: [4, 21]
    - path: preferences/owner/working_day
      because: [8, 9, 10, 22]
      content: |
        - Keeps Wednesday evenings free for a swim with their father.
        - Wants callers directed to SMS instead of using web booking.
        - Enjoys working alone with classical radio on.
      causes:
        Keeps Wednesday evenings free for a swim with their father.: [8]
        Wants callers directed to SMS instead of using web booking.: [9, 10]
        Enjoys working alone with classical radio on.: [22]
    - path: entities/supplier/pedlar
      because: [12]
      content: |
        # Pedlar Wholesale
        - Free shipping threshold is £250.
        - Delivers once a week, on Thursday.
        - Grants 30-day credit because the rep already knows the owner.
        - Preferred source for tyres and tubes, being roughly 12% cheaper.
        - Deliveries are checked on arrival following two picking errors.
      causes:
        Deliveries are checked on arrival following two picking errors.: [12]
    - path: entities/place/arch_9
      because: [13, 14]
      content: |
        # Arch 9
        - Railway arch on Tanyard Lane chosen as the shop premises.
        - Floor area is 52 m², with a wide roller door.
        - Lies on the cycling route to the station.
        - Bikes will be stored on a free-standing frame because wall fixings are forbidden.
        - Toilet facilities are shared with the neighbouring unit.
        - Has a three-phase electricity supply.
        - The rear leak has been fixed at the landlord's expense.
      causes:
        The rear leak has been fixed at the landlord's expense.: [13, 14]
    - path: entities/customer/swift_larder
      because: [14, 16, 17, 20]
      content: |
        # Swift Larder
        - Vegetable delivery firm with a fleet of 8 cargo tricycles.
        - Pays a monthly retainer of £35 per vehicle.
        - Replacement parts are billed separately.
        - Vehicles are serviced in pairs on Friday mornings.
        - Breakdowns must be resolved within 24 hours.
        - The agreement runs for twelve months.
      causes:
        Vegetable delivery firm with a fleet of 8 cargo tricycles.: [14]
        Pays a monthly retainer of £35 per vehicle.: [17, 20]
        Replacement parts are billed separately.: [16]
        Vehicles are serviced in pairs on Friday mornings.: [17, 20]
        Breakdowns must be resolved within 24 hours.: [20]
        The agreement runs for twelve months.: []
- at: 2026-07-13 11:00
  do: talk
  session: apprentice
  policy: null
  messages:
  - user: You win, I need somebody. I had two in on trial, a Saturday each. One's twenty-four, done a year in a shop, very quick, and told me a headset was fine without touching it.
  - assistant: And the other?
  - user: Seventeen, straight out of school, never been paid for anything. Slow as Christmas. But she rounded off a bolt when I was out the back and came and told me.
  - assistant: I think I can guess.
  - user: You can teach quick. She starts on the 1st of September. What do I have to pay?
  - assistant: 8 pounds an hour is the legal minimum for an apprentice, and her time in class has to be paid too.
  - user: I'm not paying anybody that. Nine fifty. Thirty hours, class included.
  - assistant: That's 285 a week. Two colleges run the cycle technician course. Thornwick College takes them one day a week, on Wednesdays, for eighteen months. Eastmoor does it in two-week residential blocks, over a year.
    tools:
    - name: read_file
      input:
        path: apprentice/providers.txt
      output: 'thornwick: day release Wed, 18 months, review every 12 weeks; eastmoor: 2-week blocks, 12 months; fees: funded under 22'
  - user: I can't lose her for a fortnight at a go. The near one. What's it going to rush me?
  - assistant: Nothing; at her age the government covers the fees. A tutor will come to the arch every twelve weeks to review her progress.
  - user: I'd better tidy up. Anything else?
  - assistant: You must have employer's liability cover before her first day. Harland will add it for 19, taking you to 93 a month. And as she's under eighteen, no more than eight hours in a day.
  - user: Add it. She couldn't do the late nights anyway, last bus to her village is quarter to six.
  - assistant: What will she work on at first?
  - user: Flats till she dreams about them, then cables. No hydraulics before the new year. And nothing she's touched goes out until I've ridden it round the yard.
  - assistant: Would she ever mind the shop by herself?
  - user: Not while she's seventeen.
  - assistant: Shall I write her a workshop manual?
  - user: She's dyslexic, told me straight out, so a wall of words is no use. Photos, one step to a card. Show her once and she's got it.
  - assistant: I'll make cards. Will she use your tools?
  - user: Will she heck. Nobody touches mine. I'll get her a roll of her own, two hundred quid's worth, and if she sees the course out she keeps it.
  - assistant: So she starts on 1 September at 9.50 an hour, with Wednesdays at Thornwick College. I'll set up the payroll.
  - user: Weekly, on a Friday. I remember being seventeen and a month was for ever.
  commit:
    memories:
    - path: entities/person/apprentice
      because: [0, 2, 4, 6, 12, 14, 15, 16, 18, 20, 21, 22]
      content: |
        # Apprentice
        - A 17-year-old school leaver with no previous employment.
        - Selected over a more experienced candidate for owning up to a mistake.
        - Start date is 2026-09-01.
        - Earns £9.50 per hour.
        - Contracted for 30 hours weekly, counting study time.
        - Cannot work evenings because she depends on a 17:45 bus.
        - Begins with punctures and is kept off hydraulic brakes until January.
        - Must not be left in sole charge before turning 18.
        - Has dyslexia and learns best from pictures and demonstration.
        - Receives a £200 toolkit, hers to own on qualifying.
        - Wages are paid every Friday.
        - Rides BMX in her spare time.
      causes:
        A 17-year-old school leaver with no previous employment.: [2]
        Selected over a more experienced candidate for owning up to a mistake.: [0, 2, 4]
        Start date is 2026-09-01.: [4, 21]
        Earns £9.50 per hour.: [6, 21]
        Contracted for 30 hours weekly, counting study time.: [6]
        Cannot work evenings because she depends on a 17:45 bus.: [12]
        Begins with punctures and is kept off hydraulic brakes until January.: [14]
        Must not be left in sole charge before turning 18.: [15, 16]
        Has dyslexia and learns best from pictures and demonstration.: [18]
        Receives a £200 toolkit, hers to own on qualifying.: [20]
        Wages are paid every Friday.: [22]
        Rides BMX in her spare time.: []
    - path: entities/organization/thornwick_college
      because: [7, 8, 9, 21]
      content: |
        # Thornwick College
        - Trains the apprentice by day release on Wednesdays.
        - The programme lasts a year and a half.
        - Tuition is publicly funded.
        - Workplace assessments take place roughly quarterly.
      causes:
        Trains the apprentice by day release on Wednesdays.: [7, 8, 21]
        The programme lasts a year and a half.: [7]
        Tuition is publicly funded.: [9]
        Workplace assessments take place roughly quarterly.: [9]
    - path: entities/organization/harland_mutual
      because: [11, 12]
      content: |
        # Harland Mutual
        - Prohibits keeping e-bike batteries in the building after closing.
        - High-value bikes (above £3,000) have to be secured to the floor.
        - Insures the shop for a monthly premium of £93, now including employer's liability.
      causes:
        Insures the shop for a monthly premium of £93, now including employer's liability.: [11, 12]
    - path: entities/business/shop_rules
      because: [14]
      content: |
        # Shop rules
        - Repairs using the shop's own parts have a three-month warranty.
        - Home-converted e-bikes are not accepted.
        - Customers are phoned before an estimate is exceeded by over £15.
        - Storage is charged at £2 daily once a bike is uncollected for seven days.
        - The owner test-rides all of the apprentice's repairs before handover.
      causes:
        The owner test-rides all of the apprentice's repairs before handover.: [14]
    - path: preferences/owner/working_day
      because: [19, 20]
      content: |
        - Keeps Wednesday evenings free for a swim with their father.
        - Wants callers directed to SMS instead of using web booking.
        - Enjoys working alone with classical radio on.
        - Does not lend out personal tools.
      causes:
        Does not lend out personal tools.: [19, 20]
- at: 2026-10-26 09:45
  do: talk
  session: before-winter
  policy: null
  messages:
  - user: Clocks have gone back and so have the customers. You could have a bike in tomorrow if you wanted, there's no queue at all. Tell me the worst.
  - assistant: 6,500 in the winter account. You never touched the original sum and you added to it in August. The year is heading for about 61,000, well short of the 90,000 where you'd have to register for VAT.
    tools:
    - name: read_file
      input:
        path: accounts/summary.txt
      output: 'reserve 6500; projected turnover 61000; northgate: 30-day account approved; pedlar: carriage threshold 300 from Nov'
  - user: That's the worst? I'll take it.
  - assistant: There are also two letters. Northgate have approved you for thirty days' credit. Pedlar are moving free carriage up to 300 from November.
  - user: I'll never make that every week in winter. Do them every other week and bunch it up.
  - assistant: Will do. Do you want an offer to fill the stands in the quiet months?
  - user: I don't do sales, it makes mugs of the ones who paid full whack. But I'd fetch and return for nothing, inside three miles, December to February.
  - assistant: Evening classes are another option. Six people at 25 each, learning to fix a flat, would make 150 a night.
  - user: Four people, I've only so many pumps. Price is fine. First Thursday of the month, and the apprentice's cards will do for handouts.
  - assistant: How is she getting on?
  - user: Seven minutes for a flat, down from twenty-five. Laced her first wheel on Saturday and it was very nearly round. College has moved her to Mondays, which suits, since we're shut.
  - assistant: That's real progress. Is she still off hydraulics?
  - user: Nothing's changed there. I'm putting her up to ten pounds after Christmas, but it's a surprise, so keep it off anything she might see.
  - assistant: I will. On prices, tubes have gone up twice since April, and you now lose money on each puncture.
  - user: Fourteen, then. Leave the Dutch ones where they are. And school kids on their own still pay whatever's in their pocket, I never told you about that.
  - assistant: That explains some entries for 60p. Any change at Swift Larder?
  - user: Up to eleven trikes. Same money each. They pay on the dot, which is more than I can say for the dentist with the titanium thing, he's owed me 210 since August.
  - assistant: Shall I send him a formal reminder?
  - user: One polite one. And he doesn't get booked in again until it's paid.
  - assistant: Drafted. Do you want to start paying your sister back?
  - user: Two fifty a month from January. She says there's no rush, which is how I know there is.
  - assistant: At 250 you'd finish in December 2028, right on her date. Will you close over Christmas?
  - user: The 24th to the 4th. I'm going to lie on the floor and not look at a bicycle.
  - assistant: You've earned it. I'll put the closure on the phone message and change punctures to 14 on the till.
  commit:
    memories:
    - path: entities/business/third_hand_cycles
      because: [0, 1, 6, 22]
      content: |
        # Third Hand Cycles
        - Offers repairs only and does not retail bicycles.
        - Target customers are commuters and families with cargo bikes.
        - Will operate as a sole proprietorship.
        - Named after a brake adjustment tool.
        - Fixed costs are approximately £1,350 monthly.
        - Signage colours are cream and dark green.
        - Opened on 2026-04-18, delayed a week by a door failure.
        - Trades Tuesday-Saturday, 07:30-18:00, extended to 19:00 on Tuesdays and Thursdays.
        - First-month revenue was £5,260 from 131 repairs.
        - Flat tyres are the most frequent repair, attributed to hedge cuttings by the canal.
        - Card processing fee is 1.75%.
        - Next-day appointments are available as of late October.
        - Projected annual turnover of £61,000 is below the VAT threshold.
        - Free pick-up and delivery within 3 miles is offered over the winter.
        - Closed for the holidays from 2026-12-24 to 2027-01-04.
      causes:
        Next-day appointments are available as of late October.: [0]
        Projected annual turnover of £61,000 is below the VAT threshold.: [1]
        Free pick-up and delivery within 3 miles is offered over the winter.: [6]
        Closed for the holidays from 2026-12-24 to 2027-01-04.: [22]
    - path: entities/finance/startup_funds
      because: [1]
      content: |
        # Start-up funds
        - Personal savings contribute £11,000.
        - The available set-up budget is £13,000.
        - Tax registration must be completed by 2027-10-05.
        - Initial inventory is capped at £2,200.
        - The slow-season reserve has grown to £6,500.
      causes:
        The slow-season reserve has grown to £6,500.: [1]
    - path: entities/supplier/northgate
      because: [3]
      content: |
        # Northgate Components
        - Delivers the following day on orders placed before 16:00.
        - Shipping costs £8.95 unless the order exceeds £150.
        - Preferred source for drivetrain parts.
        - Unlike Pedlar, stocks spares for internally geared hubs.
        - Now allows payment within 30 days.
      causes:
        Now allows payment within 30 days.: [3]
    - path: entities/supplier/pedlar
      because: [3, 4]
      content: |
        # Pedlar Wholesale
        - Delivers once a week, on Thursday.
        - Grants 30-day credit because the rep already knows the owner.
        - Preferred source for tyres and tubes, being roughly 12% cheaper.
        - Deliveries are checked on arrival following two picking errors.
        - Free shipping threshold rises to £300 in November.
        - Orders are consolidated fortnightly in the off-season.
      causes:
        Free shipping threshold rises to £300 in November.: [3]
        Orders are consolidated fortnightly in the off-season.: [4]
    - path: preferences/owner/pricing
      because: [6]
      content: |
        - Prefers round prices without pence.
        - Opposes promotional discounts as unfair to other customers.
      causes:
        Opposes promotional discounts as unfair to other customers.: [6]
    - path: entities/business/price_list
      because: [14, 23]
      content: |
        # Price list
        - Hourly labour rate is £48.
        - Rear flats on bikes with an enclosed chain cost £20.
        - Basic tune-up is £40.
        - Complete overhaul is £140.
        - Building a wheel costs £45, excluding components.
        - Customer-supplied parts carry a £10 surcharge and no guarantee.
        - Students receive a 10% discount.
        - Flat tyre repair costs £14 including the inner tube.
        - Unaccompanied children pay what they can afford.
      causes:
        Flat tyre repair costs £14 including the inner tube.: [14, 23]
        Unaccompanied children pay what they can afford.: [14]
    - path: entities/event/evening_class
      because: [7, 8]
      content: |
        # Evening class
        - Teaches puncture repair for £25 per person.
        - Held monthly on the first Thursday, limited to 4 participants.
        - Attendees must bring their own bicycle.
      causes:
        Teaches puncture repair for £25 per person.: [7, 8]
        Held monthly on the first Thursday, limited to 4 participants.: [8]
        Attendees must bring their own bicycle.: []
    - path: entities/person/apprentice
      because: [10, 12]
      content: |
        # Apprentice
        - A 17-year-old school leaver with no previous employment.
        - Selected over a more experienced candidate for owning up to a mistake.
        - Start date is 2026-09-01.
        - Contracted for 30 hours weekly, counting study time.
        - Cannot work evenings because she depends on a 17:45 bus.
        - Begins with punctures and is kept off hydraulic brakes until January.
        - Must not be left in sole charge before turning 18.
        - Has dyslexia and learns best from pictures and demonstration.
        - Receives a £200 toolkit, hers to own on qualifying.
        - Wages are paid every Friday.
        - Rides BMX in her spare time.
        - Earns £9.50 per hour, with a rise to £10 planned for January that she must not hear about.
        - Now fixes a puncture in 7 minutes and has begun wheelbuilding.
      causes:
        Earns £9.50 per hour, with a rise to £10 planned for January that she must not hear about.: [12]
        Now fixes a puncture in 7 minutes and has begun wheelbuilding.: [10]
    - path: entities/organization/thornwick_college
      because: [10]
      content: |
        # Thornwick College
        - The programme lasts a year and a half.
        - Tuition is publicly funded.
        - Workplace assessments take place roughly quarterly.
        - Trains the apprentice by day release on Mondays.
      causes:
        Trains the apprentice by day release on Mondays.: [10]
    - path: entities/customer/swift_larder
      because: [16]
      content: |
        # Swift Larder
        - Pays a monthly retainer of £35 per vehicle.
        - Replacement parts are billed separately.
        - Vehicles are serviced in pairs on Friday mornings.
        - Breakdowns must be resolved within 24 hours.
        - The agreement runs for twelve months.
        - Vegetable delivery firm with a fleet of 11 cargo tricycles.
        - Settles invoices punctually.
      causes:
        Vegetable delivery firm with a fleet of 11 cargo tricycles.: [16]
        Settles invoices punctually.: [16]
    - path: entities/customer/dentist
      because: [16, 18]
      content: |
        # Dentist
        - Has an outstanding bill of £210 and is refused further work until it is settled.
      causes:
        Has an outstanding bill of £210 and is refused further work until it is settled.: [16, 18]
    - path: entities/person/sister
      because: [20, 21]
      content: |
        # Sister
        - Provides an interest-free loan of £6,000, repayable by December 2028.
        - Wants no equity in the shop.
        - Will be repaid in monthly instalments of £250 starting January 2027.
      causes:
        Will be repaid in monthly instalments of £250 starting January 2027.: [20, 21]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
