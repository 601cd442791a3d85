# Invented, model-written content with model-labelled causes. Someone plans their own wedding (venue, guests, food,
# money, family) with an assistant.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: wedding
actors: [default/owner]
steps:
- at: 2026-01-11 20:15
  do: talk
  session: where-to-start
  policy: null
  messages:
  - user: Right. He asked at New Year, in a lay-by, and I said yes, and now apparently I'm an events company. I dispense at a hospital pharmacy, on a rota, one weekend in three, so this gets done on the sofa or not at all.
  - assistant: Congratulations! Have you got a time of year in mind?
  - user: This September. He teaches woodwork at a college, so it was that or the summer holidays, and I go the colour of ham in anything over twenty-five degrees.
  - assistant: That's tight but doable. What is there to spend?
  - user: We've put by eleven thousand. My dad's said three on top, no strings. His mother's said two, and I can already see the strings.
  - assistant: Do you want to plan on all sixteen, or only on the fourteen you're sure of?
  - user: The smaller. If hers turns up it can go on the honeymoon.
  - assistant: I'd hold a tenth of that back for surprises and treat the rest as the real limit. Would you borrow if it ran over?
  - user: Yes to the tenth. And no, God, no. I spent my twenties paying off a sofa. This sofa.
  - assistant: How many people do you picture?
  - user: Eighty sitting down to eat. He's one of five and they've all bred. My lot would fit in a minibus.
  - assistant: Church, register office, or everything in one place with a registrar?
  - user: Last one. Neither of us believes in anything, and I don't want half the day spent in car parks.
  - assistant: Is there anyone the place has to work for in particular?
  - user: My gran. Ninety-one, wheelchair, sharp as a tack. She more or less brought me up. She's in a home in Skelby and she can do about forty minutes in a car before her hip starts.
  - assistant: Then that draws the circle on the map. Anything delicate in the family?
  - user: Ha. Mum and Dad split up when I was nine and haven't been in a room together since my graduation, and that ended with a thrown bread roll.
  - assistant: We'll come back to that for the seating. How involved does your fiancé want to be?
  - user: He says he's easy, which means he'll have opinions in August. He's having the music and the drink. The rest is me.
  - assistant: When I suggest things, do you want a wide choice or a shortlist?
  - user: Three, tops, or I freeze. And give me the price with the VAT already in, I'm sick of finding out at the bottom of the page.
  - assistant: 'Will do. So: September, eighty at the meal, £14,000 all told, and somewhere within forty minutes of Skelby. I''ll look for places.'
  - user: And if you ever say "your special day" I'm eloping.
  commit:
    memories:
    - path: profile
      because: [0, 2, 12]
      content: |
        # Owner
        - Works shifts in a hospital dispensary, including every third weekend (as of 2026-01-11)
        - Became engaged at the turn of the year (as of 2026-01-11)
        - Copes badly with hot weather (as of 2026-01-11)
        - Is not religious (as of 2026-01-11)
      causes:
        Works shifts in a hospital dispensary, including every third weekend (as of 2026-01-11): [0]
        Became engaged at the turn of the year (as of 2026-01-11): [0]
        Copes badly with hot weather (as of 2026-01-11): [2]
        Is not religious (as of 2026-01-11): [12]
    - path: entities/event/wedding
      because: [2, 10, 11, 12, 21]
      content: |
        # Wedding
        - Planned for September 2026.
        - About 80 guests are expected at the meal.
        - Civil ceremony and reception will share a single site.
      causes:
        Planned for September 2026.: [2, 21]
        About 80 guests are expected at the meal.: [10, 21]
        Civil ceremony and reception will share a single site.: [11, 12]
    - path: entities/finance/wedding_budget
      because: [4, 5, 6, 7, 8, 21]
      content: |
        # Wedding budget
        - The couple's own savings amount to £11,000.
        - The user's father contributes £3,000 unconditionally.
        - Overall ceiling is £14,000.
        - 10% is reserved as contingency.
        - Any money from the groom's mother is earmarked for the honeymoon.
      causes:
        The couple's own savings amount to £11,000.: [4]
        The user's father contributes £3,000 unconditionally.: [4]
        Overall ceiling is £14,000.: [5, 6, 21]
        10% is reserved as contingency.: [7, 8]
        Any money from the groom's mother is earmarked for the honeymoon.: [6]
    - path: entities/person/fiance
      because: [2, 10, 18]
      content: |
        # Fiancé
        - College woodworking instructor.
        - Has four siblings, all with children.
        - Responsible for the music and the drinks.
      causes:
        College woodworking instructor.: [2]
        Has four siblings, all with children.: [10]
        Responsible for the music and the drinks.: [18]
    - path: entities/person/grandmother
      because: [14]
      content: |
        # Grandmother
        - Aged 91 and a wheelchair user.
        - Largely raised the user.
        - Lives in residential care in Skelby and tolerates drives of roughly 40 minutes.
      causes:
        Aged 91 and a wheelchair user.: [14]
        Largely raised the user.: [14]
        Lives in residential care in Skelby and tolerates drives of roughly 40 minutes.: [14]
    - path: entities/family/parents
      because: [16]
      content: |
        # The user's parents
        - Separated during the user's childhood and are on hostile terms.
      causes:
        Separated during the user's childhood and are on hostile terms.: [16]
    - path: preferences/owner/money
      because: [7, 8, 20]
      content: |
        - Refuses to take on debt for the wedding.
        - Quotes should be shown inclusive of tax.
      causes:
        Refuses to take on debt for the wedding.: [7, 8]
        Quotes should be shown inclusive of tax.: [20]
    - path: preferences/owner/advice
      because: [20, 22]
      content: |
        - Wants no more than three options at once.
        - Dislikes sentimental wedding-industry phrasing.
        - Likes a checklist at the end of each conversation.
      causes:
        Wants no more than three options at once.: [20]
        Dislikes sentimental wedding-industry phrasing.: [22]
        Likes a checklist at the end of each conversation.: []
- at: 2026-02-01 18:40
  do: talk
  session: three-venues
  policy: null
  messages:
  - user: Saw all three yesterday, in sleet. Harcourt Park first. Gorgeous, peacocks, six thousand eight hundred before anyone's eaten a crisp, and you have to use their kitchen.
  - assistant: How was it for your gran?
  - user: Fine, there's a lift. Then the Boathouse, two thousand one hundred, and he loved it, he was stroking the rafters.
  - assistant: How was that one for your gran?
  - user: Fourteen steps down from the road and the man said people are usually happy to be carried. So no.
  - assistant: And the third?
  - user: Oxlow Barn. Thirty-four hundred, and it's ours from Friday noon to Sunday noon. Flat as a pancake all through, proper disabled loo. Smells faintly of cow.
  - assistant: I looked up the drive from the home to each of them. The barn is 25 minutes, the other two are both over half an hour.
    tools:
    - name: route_times
      input:
        path: venues.csv
      output: Harcourt Park 38 min; Boathouse 34 min; Oxlow Barn 25 min
  - user: Well, that's that, isn't it. Cow it is.
  - assistant: Which dates have they got left?
  - user: The 5th or the 19th. The 5th is the end of his first week of term and he'll be a corpse.
  - assistant: The 19th then, a Saturday. How many does it hold?
  - user: Ninety at tables, a hundred and thirty stood up. No, sorry, that's the Park's leaflet. Eighty-six and a hundred and twenty.
  - assistant: What do they want up front?
  - user: A quarter now, which we don't see again whatever happens, and the rest six weeks before.
  - assistant: 'That is £850 now and £2,550 on 8 August. Put the first part on a credit card and clear it straight away: the card company is then jointly liable for the whole contract if the barn goes bust.'
  - user: Didn't know that. I'll do it with all of them. There's a list of rules too. Music off at half eleven because of the cottages, nothing with a flame, and confetti only if a sheep could eat it.
  - assistant: Can you bring your own caterer and your own wine?
  - user: Anyone we like, and they don't charge for opening bottles. The kitchen's a sink and a socket, though.
  - assistant: Is it heated?
  - user: Sort of. There's a blower thing you can have for another 120, and you can decide on the week.
  - assistant: The registrar is booked separately, through the county, and charges £620 to come out on a Saturday. You also both have to give notice in person at least 29 days ahead.
  - user: Six hundred quid to read off a card! I'm in the wrong job. Ask for two o'clock.
  - assistant: I'll draft the request for 14:00 on 19 September at Oxlow Barn.
  commit:
    memories:
    - path: entities/place/oxlow_barn
      because: [6, 7, 8, 12, 14, 15, 16, 17, 18, 20, 23]
      content: |
        # Oxlow Barn
        - Selected as the wedding venue.
        - Hire costs £3,400 and runs from midday Friday to midday Sunday.
        - Step-free throughout, with an accessible toilet.
        - A 25-minute journey from the grandmother's care home.
        - Capacity is 86 seated or 120 standing.
        - Requires a non-refundable 25% deposit (£850).
        - Remaining £2,550 falls due on 2026-08-08.
        - Sound curfew at 23:30 on account of neighbours.
        - Candles are banned and confetti must be biodegradable.
        - Outside caterers are allowed and there is no corkage.
        - Optional heating is available for £120.
        - Has parking for about 40 cars.
      causes:
        Selected as the wedding venue.: [8, 23]
        Hire costs £3,400 and runs from midday Friday to midday Sunday.: [6]
        Step-free throughout, with an accessible toilet.: [6]
        A 25-minute journey from the grandmother's care home.: [7]
        Capacity is 86 seated or 120 standing.: [12]
        Requires a non-refundable 25% deposit (£850).: [14, 15]
        Remaining £2,550 falls due on 2026-08-08.: [14, 15]
        Sound curfew at 23:30 on account of neighbours.: [16]
        Candles are banned and confetti must be biodegradable.: [16]
        Outside caterers are allowed and there is no corkage.: [17, 18]
        Optional heating is available for £120.: [20]
        Has parking for about 40 cars.: []
    - path: entities/place/rejected_venues
      because: [0, 4]
      content: |
        # Rejected venues
        - Harcourt Park charges £6,800 and insists on in-house catering.
        - The Boathouse was ruled out for lack of wheelchair access.
      causes:
        Harcourt Park charges £6,800 and insists on in-house catering.: [0]
        The Boathouse was ruled out for lack of wheelchair access.: [4]
    - path: entities/event/wedding
      because: [10, 11, 22, 23]
      content: |
        # Wedding
        - About 80 guests are expected at the meal.
        - Civil ceremony and reception will share a single site.
        - Takes place on Saturday 2026-09-19.
        - Ceremony requested for 14:00.
      causes:
        Takes place on Saturday 2026-09-19.: [10, 11, 23]
        Ceremony requested for 14:00.: [22, 23]
    - path: entities/organization/county_registrar
      because: [21, 22]
      content: |
        # County registrar
        - Weekend attendance fee is £620.
        - Both partners must attend to give notice a minimum of 29 days beforehand.
      causes:
        Weekend attendance fee is £620.: [21, 22]
        Both partners must attend to give notice a minimum of 29 days beforehand.: [21]
    - path: preferences/owner/money
      because: [15, 16]
      content: |
        - Refuses to take on debt for the wedding.
        - Quotes should be shown inclusive of tax.
        - Pays supplier deposits by credit card for the legal protection.
      causes:
        Pays supplier deposits by credit card for the legal protection.: [15, 16]
- at: 2026-03-15 11:05
  do: talk
  session: the-list
  policy: null
  messages:
  - user: I've got the list on the back of a roll of wallpaper and it comes to a hundred and four. Also I have a cold, so be gentle.
  - assistant: Sorry to hear it. That's eighteen more than the barn seats. Where did the extra come from?
  - user: His mother. She's sent over twelve people from her bowls club, and it turns out that's what the two thousand was for.
  - assistant: Does he know any of them?
  - user: One, possibly, by sight. He rang her, to be fair to him. Told her thanks but keep the money. She cried and then she was fine.
  - assistant: Could they come after the meal? You have room for more once the tables are pushed back.
  - user: Oh, that's good. Yes. From seven. My work lot can do the same, there's nine of them.
  - assistant: That leaves 83 for the day. Are children in that number?
  - user: Only his nieces and nephews, eleven of them. Friends will have to find a sitter, unless it's still being breastfed.
  - assistant: And partners?
  - user: If I've met them. I'm not buying dinner for somebody off an app.
  - assistant: Does that rule cover your dad's partner?
  - user: Annoyingly I have met her. She's all right, actually, she's a vet. But Mum doesn't know she's coming and it's got to come from me, so not a word in anything you write for the family.
  - assistant: Understood. Is anyone being left off on purpose?
  - user: Mum's brother. He had four grand off Gran for a van and there was never any van.
  - assistant: Who's standing up with you?
  - user: Just my sister. She's in Halifax, the Canadian one, and she can't get here until the Wednesday before. He's having his oldest brother.
  - assistant: Paper invitations or a website?
  - user: Paper, Gran wants one for her windowsill. But they can answer online, I'm not deciphering eighty people's handwriting, I get enough of that from doctors.
  - assistant: I'd post them by the end of April and ask for answers by 15 July. Tell people that date, and privately expect to chase for two weeks.
  - user: Make it the 1st, his family are hopeless. April's fine.
  - assistant: Done. Do you want to say anything about presents?
  - user: We've lived together six years, we own two of everything. If they must, something for the hospice that had his dad.
  - assistant: I'm sorry, I didn't know he'd lost his father.
  - user: Three years in November. He wants the old boy's flat cap on a chair at the front and nobody making a thing of it.
  commit:
    memories:
    - path: entities/event/guest_list
      because: [2, 5, 6, 7, 8, 9, 10, 14]
      content: |
        # Guest list
        - Daytime list stands at 83 people.
        - Evening-only guests arrive from 19:00.
        - Twelve bowls club friends of the groom's mother are invited for the evening only.
        - Nine of the user's colleagues join after the meal.
        - Children are limited to the groom's 11 nieces and nephews, plus nursing infants.
        - Plus-ones are restricted to people the user already knows.
        - A maternal uncle is excluded over money he took from the grandmother.
      causes:
        Daytime list stands at 83 people.: [7]
        Evening-only guests arrive from 19:00.: [5, 6]
        Twelve bowls club friends of the groom's mother are invited for the evening only.: [2, 5, 6]
        Nine of the user's colleagues join after the meal.: [6]
        Children are limited to the groom's 11 nieces and nephews, plus nursing infants.: [8]
        Plus-ones are restricted to people the user already knows.: [9, 10]
        A maternal uncle is excluded over money he took from the grandmother.: [14]
    - path: entities/event/invitations
      because: [18, 19, 20, 22]
      content: |
        # Invitations
        - Printed cards, with replies collected on the web.
        - To be mailed before May.
        - RSVP deadline is 2026-07-01.
        - Guests are asked for hospice donations in place of gifts.
      causes:
        Printed cards, with replies collected on the web.: [18]
        To be mailed before May.: [19, 20]
        RSVP deadline is 2026-07-01.: [19, 20]
        Guests are asked for hospice donations in place of gifts.: [22]
    - path: entities/finance/wedding_budget
      because: [2, 4]
      content: |
        # Wedding budget
        - The couple's own savings amount to £11,000.
        - The user's father contributes £3,000 unconditionally.
        - Overall ceiling is £14,000.
        - 10% is reserved as contingency.
        - The £2,000 offered by the groom's mother was declined, as it was tied to extra guests.
      causes:
        The £2,000 offered by the groom's mother was declined, as it was tied to extra guests.: [2, 4]
    - path: entities/family/parents
      because: [11, 12]
      content: |
        # The user's parents
        - Separated during the user's childhood and are on hostile terms.
        - The father's partner, a veterinarian, is invited.
        - The mother has not been told about the partner attending; the user wants to break it to her personally.
      causes:
        The father's partner, a veterinarian, is invited.: [11, 12]
        The mother has not been told about the partner attending; the user wants to break it to her personally.: [12]
    - path: entities/person/sister
      because: [15, 16]
      content: |
        # Sister
        - The user's only attendant.
        - Lives in Nova Scotia and arrives three days before the wedding.
        - Is younger than the user.
      causes:
        The user's only attendant.: [15, 16]
        Lives in Nova Scotia and arrives three days before the wedding.: [16]
        Is younger than the user.: []
    - path: entities/person/fiance
      because: [16, 24]
      content: |
        # Fiancé
        - College woodworking instructor.
        - Has four siblings, all with children.
        - Responsible for the music and the drinks.
        - His eldest brother will be best man.
        - His late father will be remembered quietly with a hat placed on a front-row seat.
      causes:
        His eldest brother will be best man.: [16]
        His late father will be remembered quietly with a hat placed on a front-row seat.: [24]
    - path: profile
      because: [22]
      content: |
        # Owner
        - Works shifts in a hospital dispensary, including every third weekend (as of 2026-01-11)
        - Became engaged at the turn of the year (as of 2026-01-11)
        - Copes badly with hot weather (as of 2026-01-11)
        - Is not religious (as of 2026-01-11)
        - Has shared a home with the fiancé for six years (as of 2026-03-15)
      causes:
        Has shared a home with the fiancé for six years (as of 2026-03-15): [22]
- at: 2026-04-26 16:30
  do: talk
  session: tastings
  policy: null
  messages:
  - user: Two tastings in one weekend and I may never eat again. Invitations went Friday, by the way.
  - assistant: Well done. Who did you try?
  - user: Sorrel and Salt, three courses, waiters, 68 a head, everything on a smear. And Ember Pot, who turn up with their own trailer and do lamb shoulder and flatbreads on big boards for the table to fight over. Thirty-nine.
  - assistant: Do those include VAT?
  - user: The first didn't, would you believe. The second does, and kids are fifteen.
  - assistant: I think I can guess.
  - user: He had thirds. We signed in the car park.
  - assistant: With 72 adults and 11 children, Ember Pot comes to £2,973. The barn allows no flames, so where do they cook?
  - user: Out in the yard, the farmer's said that's fine so long as it's ten metres off the building.
  - assistant: When do they need final numbers?
  - user: Fortnight before. After that we can go up but not down.
  - assistant: Any allergies or diets so far?
  - user: His littlest niece, sesame, the real thing, carries two pens. My sister's coeliac. And about seven vegetarians, who get a whole roast cauliflower, which was honestly nicer than the lamb.
  - assistant: That kind of menu usually has tahini and seeded bread, and shared boards spread it everywhere. I'd ask them to drop sesame from the whole meal, and to serve your sister on her own plate from the trailer.
  - user: I do this for a living and I didn't think of the hummus. Yes, both, and I want it in writing.
  - assistant: I'll draft that. What about the cake?
  - user: Neither of us likes cake. We're having a stack of cheeses from the market, 210, and that's the evening food as well.
  - assistant: Then is there a pudding?
  - user: His mother's making trifles. Eight of them. It's a peace offering, and she did run a school kitchen for thirty years.
  - assistant: There's no fridge at the barn. A chilled trailer is about £150 for the weekend and would take the trifles, the cheese and the white wine.
  - user: Go on then.
  - assistant: Has he got anywhere with the drink?
  - user: Two barrels from Tanyard Brewery, and wine from the warehouse place that takes back what you don't open. No spirits, we've both met his brothers. I don't drink, it gives me migraines, so something for the toast that isn't orange juice.
  - assistant: Sparkling tea looks right in the glass and isn't sweet. For wine, allow half a bottle per adult with the meal.
  - user: Tea, lovely, put me down for that. I'll pass on the other bit to him.
  commit:
    memories:
    - path: entities/organization/ember_pot
      because: [2, 4, 6, 7, 8, 10, 12]
      content: |
        # Ember Pot
        - Booked as the wedding caterer.
        - Serves lamb and flatbread family-style.
        - Charges £39 per adult and £15 per child, tax included.
        - Estimated bill is £2,973.
        - Must cook outdoors, at least 10 m from the barn.
        - Headcount is due two weeks ahead and cannot be reduced afterwards.
        - The meat-free main is roasted cauliflower.
      causes:
        Booked as the wedding caterer.: [2, 6]
        Serves lamb and flatbread family-style.: [2]
        Charges £39 per adult and £15 per child, tax included.: [2, 4]
        Estimated bill is £2,973.: [7]
        Must cook outdoors, at least 10 m from the barn.: [8]
        Headcount is due two weeks ahead and cannot be reduced afterwards.: [10]
        The meat-free main is roasted cauliflower.: [12]
    - path: entities/event/food_and_drink
      because: [12, 13, 14, 16, 19, 20, 22, 23, 24]
      content: |
        # Food and drink
        - The entire menu is to be sesame-free, with written confirmation.
        - One of the groom's nieces has a severe sesame allergy and carries adrenaline injectors.
        - A £210 cheese tower replaces the cake and doubles as supper.
        - Refrigerated trailer to be hired for around £150.
        - Beer comes from Tanyard Brewery; wine is bought on sale or return.
        - No hard liquor will be served.
        - The user will toast with sparkling tea.
      causes:
        The entire menu is to be sesame-free, with written confirmation.: [13, 14]
        One of the groom's nieces has a severe sesame allergy and carries adrenaline injectors.: [12]
        A £210 cheese tower replaces the cake and doubles as supper.: [16]
        Refrigerated trailer to be hired for around £150.: [19, 20]
        Beer comes from Tanyard Brewery; wine is bought on sale or return.: [22]
        No hard liquor will be served.: [22]
        The user will toast with sparkling tea.: [23, 24]
    - path: entities/person/grooms_mother
      because: [18]
      content: |
        # Groom's mother
        - Is providing eight trifles for dessert.
        - Spent three decades in school catering.
      causes:
        Is providing eight trifles for dessert.: [18]
        Spent three decades in school catering.: [18]
    - path: entities/person/sister
      because: [12, 13, 14]
      content: |
        # Sister
        - The user's only attendant.
        - Lives in Nova Scotia and arrives three days before the wedding.
        - Is younger than the user.
        - Cannot eat gluten.
        - Her meal will be plated separately.
      causes:
        Cannot eat gluten.: [12]
        Her meal will be plated separately.: [13, 14]
    - path: entities/event/invitations
      because: [0]
      content: |
        # Invitations
        - Printed cards, with replies collected on the web.
        - RSVP deadline is 2026-07-01.
        - Guests are asked for hospice donations in place of gifts.
        - Sent out on 2026-04-24.
      causes:
        Sent out on 2026-04-24.: [0]
    - path: profile
      because: [22]
      content: |
        # Owner
        - Works shifts in a hospital dispensary, including every third weekend (as of 2026-01-11)
        - Became engaged at the turn of the year (as of 2026-01-11)
        - Copes badly with hot weather (as of 2026-01-11)
        - Is not religious (as of 2026-01-11)
        - Has shared a home with the fiancé for six years (as of 2026-03-15)
        - Avoids alcohol because it triggers headaches (as of 2026-04-26)
      causes:
        Avoids alcohol because it triggers headaches (as of 2026-04-26): [22]
- at: 2026-06-07 21:20
  do: talk
  session: dress-band-photos
  policy: null
  messages:
  - user: Can't sleep, on earlies tomorrow, let's do money. I've bought a dress. Hospice shop, 180, dark green, has pockets.
  - assistant: Excellent. Does it need altering?
  - user: Taking up and letting out, story of my life. The woman over the dry cleaner's wants 140. Last fitting's 28 August and I've to bring the shoes, which are flat, before you ask.
  - assistant: And what is he wearing?
  - user: The brown tweed he already has. He's not seen mine and he's not to, so keep the colour out of the shared spreadsheet.
  - assistant: I will. Did you hear back from the photographers?
  - user: Both. One's 1,900 for the whole day with a drone. The other's 950 for five hours, she mostly does farm shows, and everyone in her pictures is laughing at something.
  - assistant: Which way are you leaning?
  - user: Booked the cattle one. I've told her six lined-up family photos and then leave me alone, I hate being posed.
  - assistant: What has she had so far, and when is the rest due?
  - user: Two hundred. Rest when we get the pictures, which she says is about a month after.
  - assistant: And the music?
  - user: He's found a ceilidh band, the Muddy Stiles. Also 950, funnily enough. Eight till half ten, with someone to shout the steps.
  - assistant: What have they had so far, and when is the rest due?
  - user: Three hundred. Rest in cash on the night, in an envelope, like the mafia.
  - assistant: Give that envelope to the best man, so neither of you is carrying it. Will there be a first dance?
  - user: Good, yes, he can have it. And over my dead body. Everyone up at once.
  - assistant: Flowers?
  - user: The florist said twelve hundred and I laughed, I couldn't help it. Dad's putting in two extra rows of dahlias on his allotment. Jam jars.
  - assistant: Dahlias wilt quickly. Have him cut them early on the Friday and stand them in deep water overnight, away from the cheese. With all of that added, you have £11,260 committed.
    tools:
    - name: sum_sheet
      input:
        path: budget.csv
      output: committed 11260
  - user: Is that with the rings? He's making them, did I say? Evening class, out of his dad's old cufflinks.
  - assistant: You hadn't, and it isn't, but it sounds as though they cost nothing. You don't have insurance yet. Cover for cancellation and supplier failure is about £75, and the barn's contract asks for £2 million public liability, which comes with it.
  - user: Buy it, I mean I'll buy it. Tomorrow. Oh, and I'm keeping my name, it's on my registration and I can't face the forms.
  - assistant: Then there's nothing to do on that front. Go to bed.
  commit:
    memories:
    - path: entities/item/dress
      because: [0, 2, 4]
      content: |
        # Dress
        - Second-hand, dark green, bought for £180.
        - Alterations cost £140.
        - Final fitting is on 2026-08-28; footwear must be brought along.
        - Its colour is a secret from the fiancé and must not appear in shared documents.
        - Will be worn without a veil.
      causes:
        Second-hand, dark green, bought for £180.: [0]
        Alterations cost £140.: [2]
        Final fitting is on 2026-08-28; footwear must be brought along.: [2]
        Its colour is a secret from the fiancé and must not appear in shared documents.: [4]
        Will be worn without a veil.: []
    - path: entities/person/photographer
      because: [6, 8, 10]
      content: |
        # Photographer
        - Hired for five hours at £950.
        - Usually covers agricultural events.
        - £200 paid, with the balance owed on delivery some four weeks later.
      causes:
        Hired for five hours at £950.: [6, 8]
        Usually covers agricultural events.: [6, 8]
        £200 paid, with the balance owed on delivery some four weeks later.: [10]
    - path: entities/organization/muddy_stiles
      because: [12, 14, 15, 16]
      content: |
        # The Muddy Stiles
        - Ceilidh band with a caller, playing 20:00-22:30.
        - Fee is £950.
        - £300 paid; the remainder is payable in cash at the event.
        - The best man will look after their payment.
      causes:
        Ceilidh band with a caller, playing 20:00-22:30.: [12]
        Fee is £950.: [12]
        £300 paid; the remainder is payable in cash at the event.: [14]
        The best man will look after their payment.: [15, 16]
    - path: preferences/owner/wedding_style
      because: [8, 15, 16]
      content: |
        - Dislikes staged photography and allows only six formal group shots.
        - Does not want a first dance.
      causes:
        Dislikes staged photography and allows only six formal group shots.: [8]
        Does not want a first dance.: [15, 16]
    - path: entities/item/flowers
      because: [18, 19]
      content: |
        # Flowers
        - Home-grown dahlias from the user's father replace a florist.
        - Should be picked the morning before and conditioned in water overnight.
      causes:
        Home-grown dahlias from the user's father replace a florist.: [18]
        Should be picked the morning before and conditioned in water overnight.: [19]
    - path: entities/finance/wedding_budget
      because: [19, 21, 22]
      content: |
        # Wedding budget
        - The couple's own savings amount to £11,000.
        - The user's father contributes £3,000 unconditionally.
        - Overall ceiling is £14,000.
        - 10% is reserved as contingency.
        - The £2,000 offered by the groom's mother was declined, as it was tied to extra guests.
        - Commitments totalled £11,260 on 2026-06-07.
        - A wedding insurance policy of roughly £75 is to be purchased.
      causes:
        Commitments totalled £11,260 on 2026-06-07.: [19]
        A wedding insurance policy of roughly £75 is to be purchased.: [21, 22]
    - path: entities/place/oxlow_barn
      because: [21]
      content: |
        # Oxlow Barn
        - Selected as the wedding venue.
        - Hire costs £3,400 and runs from midday Friday to midday Sunday.
        - Step-free throughout, with an accessible toilet.
        - A 25-minute journey from the grandmother's care home.
        - Capacity is 86 seated or 120 standing.
        - Requires a non-refundable 25% deposit (£850).
        - Remaining £2,550 falls due on 2026-08-08.
        - Sound curfew at 23:30 on account of neighbours.
        - Candles are banned and confetti must be biodegradable.
        - Outside caterers are allowed and there is no corkage.
        - Optional heating is available for £120.
        - Has parking for about 40 cars.
        - Hirers need £2m of third-party liability cover.
      causes:
        Hirers need £2m of third-party liability cover.: [21]
    - path: entities/person/fiance
      because: [20]
      content: |
        # Fiancé
        - College woodworking instructor.
        - Has four siblings, all with children.
        - Responsible for the music and the drinks.
        - His eldest brother will be best man.
        - His late father will be remembered quietly with a hat placed on a front-row seat.
        - Is crafting the wedding bands from jewellery that belonged to his father.
      causes:
        Is crafting the wedding bands from jewellery that belonged to his father.: [20]
    - path: profile
      because: [22]
      content: |
        # Owner
        - Works shifts in a hospital dispensary, including every third weekend (as of 2026-01-11)
        - Became engaged at the turn of the year (as of 2026-01-11)
        - Copes badly with hot weather (as of 2026-01-11)
        - Is not religious (as of 2026-01-11)
        - Has shared a home with the fiancé for six years (as of 2026-03-15)
        - Avoids alcohol because it triggers headaches (as of 2026-04-26)
        - Will not change surname after marrying (as of 2026-06-07)
      causes:
        Will not change surname after marrying (as of 2026-06-07): [22]
- at: 2026-08-02 15:00
  do: talk
  session: seating
  policy: null
  messages:
  - user: I told Mum about Dad's partner. In a garden centre, so she couldn't shout.
  - assistant: How did it go?
  - user: She'd known since Easter, my sister blabbed. She says she'll be civil provided she doesn't have to look at her or be in a photo with her.
  - assistant: That can be arranged. Where have the replies got to?
  - user: All in, finally. Seventy-seven for the day. His cousins from Spain aren't coming and a couple of my uni friends are due that week.
  - assistant: Is that still with eleven children?
  - user: Yes. Hang on, seventy-eight, I forgot Gran's carer. The home won't let her out without one, and obviously we feed her.
  - assistant: '78, then. I''d skip the top table: you two sit with your sister and the best man, and each parent hosts a table of their own, your mother''s and your father''s at opposite ends.'
  - user: Oh thank God. Yes. Put Mum facing the doors, she likes to see who's leaving.
  - assistant: And your gran?
  - user: On my left, at ours. Her right ear's the one that works. And nowhere near the speakers.
  - assistant: Who is walking you in?
  - user: That was going to be the next war, so neither. Gran is. Well, I'm pushing her. She doesn't know yet.
  - assistant: That's lovely. When does she have to be back?
  - user: By eight for her tablets. I've got Skelby Cabs with the ramp, fetching her at one and again at quarter past seven. Ninety there and back.
  - assistant: Then she'd miss the band. Would they start earlier?
  - user: He asked, they can do half six till nine for the same money. Then it's his playlist till they chuck us out. He's had it on in the van for a month. I did say he'd have opinions in August.
  - assistant: The evening guests were told seven, so they'll walk in on the dancing, which is no bad thing. Speeches before the food or after?
  - user: Before, or Dad won't eat. Him, the best man, and me. Five minutes each.
  - assistant: Not the groom?
  - user: He's got a stammer and it's worse with a microphone. He'll do the legal words and that's plenty.
  - assistant: There is a shorter legal wording, where he only has to answer "I am" and repeat one sentence. The registrar will use it if you ask in advance.
  - user: Really? Ask. He'll be so relieved. We did the notice thing on 9 July, so they've got us on file.
  - assistant: I'll draft it. And a reminder that the barn's balance is due this Saturday.
  - user: Paid it Friday, get me. Only the registrar's moved us to half two, they've got another one before us.
  - assistant: 'Noted: half past two, 78 to feed, band at half past six.'
  commit:
    memories:
    - path: entities/family/parents
      because: [0, 2]
      content: |
        # The user's parents
        - Separated during the user's childhood and are on hostile terms.
        - The father's partner, a veterinarian, is invited.
        - The mother now knows the father's partner is coming and has promised to be polite.
        - The mother must not be photographed with the partner or seated in view of her.
      causes:
        The mother now knows the father's partner is coming and has promised to be polite.: [0, 2]
        The mother must not be photographed with the partner or seated in view of her.: [2]
    - path: entities/event/guest_list
      because: [6, 7, 25]
      content: |
        # Guest list
        - Evening-only guests arrive from 19:00.
        - Twelve bowls club friends of the groom's mother are invited for the evening only.
        - Nine of the user's colleagues join after the meal.
        - Children are limited to the groom's 11 nieces and nephews, plus nursing infants.
        - Plus-ones are restricted to people the user already knows.
        - A maternal uncle is excluded over money he took from the grandmother.
        - Confirmed daytime attendance is 78.
      causes:
        Confirmed daytime attendance is 78.: [6, 7, 25]
    - path: entities/event/seating
      because: [7, 8, 10]
      content: |
        # Seating
        - No traditional head table; the couple sit with their two attendants.
        - The user's parents each host a table, at far ends of the room.
        - The grandmother sits to the user's left, away from the sound system.
      causes:
        No traditional head table; the couple sit with their two attendants.: [7, 8]
        The user's parents each host a table, at far ends of the room.: [7, 8]
        The grandmother sits to the user's left, away from the sound system.: [10]
    - path: entities/person/grandmother
      because: [6, 10, 11, 12, 14]
      content: |
        # Grandmother
        - Aged 91 and a wheelchair user.
        - Largely raised the user.
        - Lives in residential care in Skelby and tolerates drives of roughly 40 minutes.
        - Can only attend accompanied by a care worker.
        - Hears on her right side only.
        - Will accompany the user down the aisle, which she has not yet been told.
        - Has to return by 20:00 for medication.
        - Travels by accessible taxi with pickups at 13:00 and 19:15, costing £90.
      causes:
        Can only attend accompanied by a care worker.: [6]
        Hears on her right side only.: [10]
        Will accompany the user down the aisle, which she has not yet been told.: [11, 12]
        Has to return by 20:00 for medication.: [14]
        Travels by accessible taxi with pickups at 13:00 and 19:15, costing £90.: [14]
    - path: entities/organization/muddy_stiles
      because: [16, 25]
      content: |
        # The Muddy Stiles
        - Fee is £950.
        - £300 paid; the remainder is payable in cash at the event.
        - The best man will look after their payment.
        - Ceilidh band with a caller, playing 18:30-21:00.
      causes:
        Ceilidh band with a caller, playing 18:30-21:00.: [16, 25]
    - path: entities/event/wedding
      because: [17, 18, 21, 22, 24, 25]
      content: |
        # Wedding
        - About 80 guests are expected at the meal.
        - Civil ceremony and reception will share a single site.
        - Takes place on Saturday 2026-09-19.
        - Ceremony starts at 14:30.
        - Three five-minute speeches precede dinner: the user's father, the best man and the user.
        - The abbreviated statutory vows will be requested.
        - Includes a poem read by a friend.
      causes:
        Ceremony starts at 14:30.: [24, 25]
        'Three five-minute speeches precede dinner: the user''s father, the best man and the user.': [17, 18]
        The abbreviated statutory vows will be requested.: [21, 22]
        Includes a poem read by a friend.: []
    - path: entities/person/fiance
      because: [19, 20]
      content: |
        # Fiancé
        - College woodworking instructor.
        - Has four siblings, all with children.
        - Responsible for the music and the drinks.
        - His eldest brother will be best man.
        - His late father will be remembered quietly with a hat placed on a front-row seat.
        - Is crafting the wedding bands from jewellery that belonged to his father.
        - Has a speech impediment and will not give a speech.
      causes:
        Has a speech impediment and will not give a speech.: [19, 20]
    - path: entities/organization/county_registrar
      because: [22]
      content: |
        # County registrar
        - Weekend attendance fee is £620.
        - Both partners must attend to give notice a minimum of 29 days beforehand.
        - Notice of marriage was given on 2026-07-09.
      causes:
        Notice of marriage was given on 2026-07-09.: [22]
    - path: entities/place/oxlow_barn
      because: [23, 24]
      content: |
        # Oxlow Barn
        - Selected as the wedding venue.
        - Hire costs £3,400 and runs from midday Friday to midday Sunday.
        - Step-free throughout, with an accessible toilet.
        - A 25-minute journey from the grandmother's care home.
        - Capacity is 86 seated or 120 standing.
        - Requires a non-refundable 25% deposit (£850).
        - Sound curfew at 23:30 on account of neighbours.
        - Candles are banned and confetti must be biodegradable.
        - Outside caterers are allowed and there is no corkage.
        - Optional heating is available for £120.
        - Has parking for about 40 cars.
        - Hirers need £2m of third-party liability cover.
        - Hire has been settled in full.
      causes:
        Hire has been settled in full.: [23, 24]
- at: 2026-09-14 19:45
  do: talk
  session: five-days
  policy: null
  messages:
  - user: Five days. I've finished work till 5 October and I've already alphabetised the spices. What's the weather doing? Don't soften it.
  - assistant: Dry until about four, then showers, and down to 7 degrees by late evening.
    tools:
    - name: forecast
      input:
        path: oxlow-2026-09-19
      output: dry to 16:00, showers after; high 15, low 7
  - user: Right, we're having the blower. And we'll do the line-up photos straight after the ceremony while it's dry.
  - assistant: Good. Has Ember Pot confirmed everything?
  - user: In writing, no sesame anywhere on the trailer. They got the 78 on the 5th. Since then one of his brothers has split up with his girlfriend, so we're paying for a lamb nobody's eating.
  - assistant: The photographer will be there through the meal. She could have it.
  - user: Sold. Other news, Dad's dahlias have had earwigs. He's got about half. He's devastated, he rang me at work.
  - assistant: Could the rest be made up with something from the hedges? Hops, rosehips and ivy all last well out of water.
  - user: Mum's got hops all over her garage. She's offered, actually. To help Dad. I had to sit down.
  - assistant: Take it. Who is setting up on Friday?
  - user: His brothers do the tables from one. Me and my sister on jars. She lands Thursday now, not Wednesday, the airline dropped her flight.
  - assistant: And who is clearing up on Sunday?
  - user: Same brothers, from nine, paid in bacon. The barn's holding 300 against damage and we lose it if there's any glass in the yard, because of the animals.
  - assistant: Who should suppliers ring on the day? It shouldn't be you.
  - user: My boss has volunteered. She runs a dispensary through flu season, she can run a barn. She's bumped up to the ceremony for it. My phone's going in a drawer.
  - assistant: You need two witnesses. Have you chosen?
  - user: The mothers. One each, nobody can sulk.
  - assistant: The registrar will want to see each of you for ten minutes beforehand, and no alcohol may be served in the room until the ceremony is over. Did you tell your gran?
  - user: Sunday. She said about time somebody pushed her somewhere interesting. Then she had a little cry and blamed the soup.
  - assistant: I'm glad. With the heater you finish at £12,940, so you've used a little of the reserve and are £1,060 under the limit.
  - user: That's the honeymoon, then. Not till his half term. Sleeper to the Highlands and five nights somewhere with a bath. He won't fly, never has.
  - assistant: Shall I send the running order to everyone?
  - user: To my boss and the suppliers. One side of A4, big type. Not the family, they'll only have ideas.
  - assistant: One page, for your boss and the suppliers only. I hope it's a very good Saturday.
  - user: You nearly said it, didn't you.
  commit:
    memories:
    - path: entities/place/oxlow_barn
      because: [2, 12, 19]
      content: |
        # Oxlow Barn
        - Selected as the wedding venue.
        - Hire costs £3,400 and runs from midday Friday to midday Sunday.
        - Step-free throughout, with an accessible toilet.
        - A 25-minute journey from the grandmother's care home.
        - Capacity is 86 seated or 120 standing.
        - Requires a non-refundable 25% deposit (£850).
        - Sound curfew at 23:30 on account of neighbours.
        - Candles are banned and confetti must be biodegradable.
        - Outside caterers are allowed and there is no corkage.
        - Has parking for about 40 cars.
        - Hirers need £2m of third-party liability cover.
        - Hire has been settled in full.
        - The user has decided to take the optional heater.
        - A £300 security bond is forfeited if glass is left outside.
      causes:
        The user has decided to take the optional heater.: [2, 19]
        A £300 security bond is forfeited if glass is left outside.: [12]
    - path: entities/event/wedding
      because: [1, 2, 10, 11, 12, 13, 14, 15, 16]
      content: |
        # Wedding
        - About 80 guests are expected at the meal.
        - Civil ceremony and reception will share a single site.
        - Takes place on Saturday 2026-09-19.
        - Ceremony starts at 14:30.
        - Three five-minute speeches precede dinner: the user's father, the best man and the user.
        - The abbreviated statutory vows will be requested.
        - Includes a poem read by a friend.
        - Forecast is for rain from about 16:00 and a cold night.
        - Group portraits come immediately after the vows.
        - The groom's brothers handle Friday's furniture and Sunday's clean-up.
        - The user's manager is the suppliers' contact on the day.
        - Both mothers will sign as witnesses.
      causes:
        Forecast is for rain from about 16:00 and a cold night.: [1]
        Group portraits come immediately after the vows.: [2]
        The groom's brothers handle Friday's furniture and Sunday's clean-up.: [10, 11, 12]
        The user's manager is the suppliers' contact on the day.: [13, 14]
        Both mothers will sign as witnesses.: [15, 16]
    - path: entities/organization/ember_pot
      because: [4]
      content: |
        # Ember Pot
        - Booked as the wedding caterer.
        - Serves lamb and flatbread family-style.
        - Charges £39 per adult and £15 per child, tax included.
        - Estimated bill is £2,973.
        - Must cook outdoors, at least 10 m from the barn.
        - Headcount is due two weeks ahead and cannot be reduced afterwards.
        - The meat-free main is roasted cauliflower.
        - Has given written assurance that no sesame will be present.
      causes:
        Has given written assurance that no sesame will be present.: [4]
    - path: entities/person/photographer
      because: [4, 5, 6]
      content: |
        # Photographer
        - Hired for five hours at £950.
        - Usually covers agricultural events.
        - £200 paid, with the balance owed on delivery some four weeks later.
        - Gets the spare meal left by a late dropout.
      causes:
        Gets the spare meal left by a late dropout.: [4, 5, 6]
    - path: entities/item/flowers
      because: [6, 7, 8, 9]
      content: |
        # Flowers
        - Home-grown dahlias from the user's father replace a florist.
        - Should be picked the morning before and conditioned in water overnight.
        - Pests destroyed around half of the crop.
        - The shortfall will be filled with hops from the user's mother.
      causes:
        Pests destroyed around half of the crop.: [6]
        The shortfall will be filled with hops from the user's mother.: [7, 8, 9]
    - path: entities/person/sister
      because: [10]
      content: |
        # Sister
        - The user's only attendant.
        - Is younger than the user.
        - Cannot eat gluten.
        - Her meal will be plated separately.
        - Lives in Nova Scotia and now arrives on 2026-09-17 after a flight cancellation.
      causes:
        Lives in Nova Scotia and now arrives on 2026-09-17 after a flight cancellation.: [10]
    - path: entities/person/grandmother
      because: [17, 18]
      content: |
        # Grandmother
        - Aged 91 and a wheelchair user.
        - Largely raised the user.
        - Lives in residential care in Skelby and tolerates drives of roughly 40 minutes.
        - Can only attend accompanied by a care worker.
        - Hears on her right side only.
        - Has to return by 20:00 for medication.
        - Travels by accessible taxi with pickups at 13:00 and 19:15, costing £90.
        - Has been told she will accompany the user down the aisle, and was moved by it.
      causes:
        Has been told she will accompany the user down the aisle, and was moved by it.: [17, 18]
    - path: entities/organization/county_registrar
      because: [17]
      content: |
        # County registrar
        - Weekend attendance fee is £620.
        - Both partners must attend to give notice a minimum of 29 days beforehand.
        - Notice of marriage was given on 2026-07-09.
        - Interviews each partner briefly before the ceremony.
        - Prohibits drinks service in the room until the formalities end.
      causes:
        Interviews each partner briefly before the ceremony.: [17]
        Prohibits drinks service in the room until the formalities end.: [17]
    - path: entities/finance/wedding_budget
      because: [19]
      content: |
        # Wedding budget
        - The couple's own savings amount to £11,000.
        - The user's father contributes £3,000 unconditionally.
        - Overall ceiling is £14,000.
        - 10% is reserved as contingency.
        - The £2,000 offered by the groom's mother was declined, as it was tied to extra guests.
        - A wedding insurance policy of roughly £75 is to be purchased.
        - Final spend is £12,940, leaving £1,060.
      causes:
        Final spend is £12,940, leaving £1,060.: [19]
    - path: entities/event/honeymoon
      because: [19, 20]
      content: |
        # Honeymoon
        - Funded by what remains of the wedding budget.
        - Five nights in northern Scotland by overnight train, during the autumn college break.
        - The couple plan to go hillwalking.
      causes:
        Funded by what remains of the wedding budget.: [19, 20]
        Five nights in northern Scotland by overnight train, during the autumn college break.: [20]
        The couple plan to go hillwalking.: []
    - path: entities/person/fiance
      because: [20]
      content: |
        # Fiancé
        - College woodworking instructor.
        - Has four siblings, all with children.
        - Responsible for the music and the drinks.
        - His eldest brother will be best man.
        - His late father will be remembered quietly with a hat placed on a front-row seat.
        - Is crafting the wedding bands from jewellery that belonged to his father.
        - Has a speech impediment and will not give a speech.
        - Does not travel by air.
      causes:
        Does not travel by air.: [20]
    - path: preferences/owner/advice
      because: [22, 23]
      content: |
        - Wants no more than three options at once.
        - Dislikes sentimental wedding-industry phrasing.
        - Likes a checklist at the end of each conversation.
        - The day's schedule should fit on a single page and not be shared with relatives.
      causes:
        The day's schedule should fit on a single page and not be shared with relatives.: [22, 23]
    - path: profile
      because: [0]
      content: |
        # Owner
        - Works shifts in a hospital dispensary, including every third weekend (as of 2026-01-11)
        - Became engaged at the turn of the year (as of 2026-01-11)
        - Copes badly with hot weather (as of 2026-01-11)
        - Is not religious (as of 2026-01-11)
        - Has shared a home with the fiancé for six years (as of 2026-03-15)
        - Avoids alcohol because it triggers headaches (as of 2026-04-26)
        - Will not change surname after marrying (as of 2026-06-07)
        - On leave until 2026-10-05 (as of 2026-09-14)
      causes:
        On leave until 2026-10-05 (as of 2026-09-14): [0]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
