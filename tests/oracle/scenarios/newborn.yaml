# Invented, model-written content with model-labelled causes. A new parent chats with a general assistant over a year
# about the baby, work, home and friends.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: newborn
actors: [default/owner]
steps:
- at: 2026-01-19 08:40
  do: talk
  session: night-feed
  policy: null
  messages:
  - user: typing with one thumb so excuse everything. is it normal for a baby to hiccup this much
  - assistant: 'Very normal. A newborn''s diaphragm is easily set off, most often by a full stomach or swallowed air, and bouts of ten minutes several times a day are common. They tend to bother the adult more than the baby. You can try pausing halfway through a feed to burp, and holding the baby upright for a while afterwards. Skip the grown-up cures: no water, no sugar, no surprises. If they come with a lot of arching and crying, mention it at a checkup. How old is yours?'
  - user: she came on the 6th, three weeks ahead of schedule, 2.9 kilos. our first. ended up going out through the sunroof after 20 hours of getting nowhere so I'm not to pick up anything heavier than her until mid february, which is hilarious when you live three flights up with no elevator. and my husband's back at the bakery already, out the door at 3:30 every morning
  - assistant: Congratulations, and that's a lot at once. Is she on breast, bottle or some of each?
  - user: the last one. wasn't the plan but she dropped too much weight and I've made my peace, so please never give me the speech about it
  - assistant: No speech. Is anyone helping during the day?
  - user: lady across the hall keeps leaving soup on the mat. she ran a kindergarten for thirty years, has our spare key, and is the only person who hasn't given me advice
  - assistant: She sounds like a treasure.
  - user: why do their heads smell so good
  - assistant: Nobody is quite sure. The best guess is a mix of skin oils and traces of vernix, the waxy coating they're born with. In one small brain-imaging study, the smell of two-day-old babies activated reward areas in women, mothers or not, much as food does when you're hungry. It usually fades over the first couple of months, so sniff while you can.
  - user: and can she actually see me or am I just a warm blur
  - assistant: A bit of both. Newborns focus best at 20 to 30 cm, which is about the distance from the crook of your arm to your face. They pick up strong contrast first, so your hairline and eyes are the interesting parts. Colour fills in over the next few months, and depth after that. Eyes that drift or cross now and then are usual at this stage.
  - user: ok. one thing, if I ask you something medical put whether I need to call somebody in the very first line. I can't go digging for it at this hour. ramble all you like after that
  - assistant: 'Will do: whether to call comes first, and the explanation after.'
  commit:
    memories:
    - path: profile
      because: [2]
      content: |
        # Owner
        - Lives in a walk-up apartment, three flights above the street (as of 2026-01-19)
        - First-time mother (as of 2026-01-19)
        - Recovering from a caesarean, with lifting restricted until mid-February (as of 2026-01-19)
        - Takes iron supplements after the delivery (as of 2026-01-19)
      causes:
        Lives in a walk-up apartment, three flights above the street (as of 2026-01-19): [2]
        First-time mother (as of 2026-01-19): [2]
        Recovering from a caesarean, with lifting restricted until mid-February (as of 2026-01-19): [2]
        Takes iron supplements after the delivery (as of 2026-01-19): []
    - path: entities/person/daughter
      because: [2, 4]
      content: |
        # Daughter
        - Receives both breast milk and formula, following early weight loss.
        - Born on 2026-01-06 at about 37 weeks.
        - Birth weight was 2.9 kg.
      causes:
        Receives both breast milk and formula, following early weight loss.: [4]
        Born on 2026-01-06 at about 37 weeks.: [2]
        Birth weight was 2.9 kg.: [2]
    - path: entities/person/husband
      because: [2]
      content: |
        # Husband
        - Works at a bakery and leaves home at 03:30.
      causes:
        Works at a bakery and leaves home at 03:30.: [2]
    - path: entities/person/neighbour
      because: [6]
      content: |
        # Neighbour
        - Holds an extra key to the apartment.
        - Former early-years educator who lives on the same landing and brings meals.
        - Is widowed and lives alone.
      causes:
        Holds an extra key to the apartment.: [6]
        Former early-years educator who lives on the same landing and brings meals.: [6]
        Is widowed and lives alone.: []
    - path: preferences/owner/answers
      because: [4, 5, 12, 13]
      content: |
        - Health answers should open with whether professional help is needed.
        - Does not want to be lectured on infant feeding choices.
      causes:
        Health answers should open with whether professional help is needed.: [12, 13]
        Does not want to be lectured on infant feeding choices.: [4, 5]
- at: 2026-02-03 19:15
  do: talk
  session: laundry
  policy: null
  messages:
  - user: how do you get the yellow stains out of sleepers
  - assistant: 'Rinse from the back in cold water first, since heat sets protein stains. Rub in a drop of dish soap or an enzyme detergent, leave it for a quarter of an hour, then wash as usual. Check before it goes in the dryer. If a shadow is left, lay it damp in a sunny window for a few hours: the pigment breaks down in light, and even winter sun will do it. Chlorine bleach is rarely needed and wears out the elastic.'
  - user: sun it is. has to be the unscented detergent here btw, anything perfumed gives me a migraine. why do baby clothes even have pockets
  - assistant: Mostly because they're scaled-down copies of adult clothes, and adults are the ones buying them. A tiny pocket makes a garment look like real jeans or a real cardigan, and costs the maker a few cents. Some parents park a soother in there. Otherwise they exist to collect lint and be admired.
  commit:
    memories:
    - path: preferences/owner/household
      because: [2]
      content: |
        - Uses only fragrance-free laundry products, since scents trigger headaches.
      causes:
        Uses only fragrance-free laundry products, since scents trigger headaches.: [2]
- at: 2026-03-10 15:30
  do: talk
  session: two-month-visit
  policy: null
  messages:
  - user: Two hands today, she's asleep in the wrap. Back from the two month visit. 4.8 kilos, had her needles, screamed like a kettle. The doctor thinks the rash and the streaks in her diapers are from cow's milk, so I'm off dairy and the bottles change to the pre-digested stuff, which is 54 dollars a can and smells like old potatoes. My husband, who handles butter for a living, took it personally.
  - assistant: No need to call anyone today. It can take two to four weeks to see the full effect of the change, so don't judge it by the weekend. Do either of you have a drug plan? Some cover that kind of formula when it's prescribed.
  - user: Mine does, I checked in the waiting room. Eighty percent back as long as I send the receipts within 90 days. He gets nothing through his job but day-old bread.
  - assistant: That helps. Which clinic is she with?
  - user: Alder Street Family Health. Love the doctor, hate the phone. You have to ring at eight on the dot if you want to be seen that day. There's a nurse line after hours at least.
  - assistant: Good to know.
  - user: Is a lactose allergy the same thing? People keep saying that
  - assistant: 'They''re different. Lactose is the sugar in milk, and intolerance means the gut is short of the enzyme that splits it, which gives gas and cramps but doesn''t involve the immune system. It''s rare in young babies, since human milk is full of lactose. A milk allergy is a reaction to the proteins, casein and whey. That''s why lactose-free milk is no help with an allergy: the proteins are all still there.'
  - user: Huh. Are eggs dairy? I feel stupid asking
  - assistant: Not stupid, they're shelved together. Dairy means made from a mammal's milk, so eggs aren't, and neither is ordinary mayonnaise. Coconut milk, cocoa butter, peanut butter and cream of tartar are all innocent too, despite the names. The confusion partly goes back to farms selling eggs and milk from the same cart.
  - user: What goes in coffee then, oat or soy or almond
  - assistant: Oat is the closest in body and the least likely to split. Soy has the most protein but can curdle in a very hot or acidic cup, and some babies who react to milk react to soy as well. Almond is thin and a little bitter. Cartons marked barista have added oil and foam better.
  - user: The first, then. One cup a day is all I have anyway, and I'd fight a bear for it.
  - assistant: Understood. How are the nights?
  - user: She's in the bassinet by our bed, up about three times. We've split it, he has her from seven to eleven while I sleep and then she's mine. Only thing that knocks her out is the range hood on high.
  - assistant: That's a workable split. And how are you doing yourself?
  - user: Honestly? I check she's breathing about forty times a night. I filled in the questionnaire truthfully for once and now I'm being referred to someone for anxiety. My mother doesn't know and isn't going to, so if you ever help me write to her, leave it out.
  - assistant: I'm glad you answered it honestly. It's common and it responds well to treatment. I'll keep it out of anything meant for your mother.
  - user: Thanks. Change of subject. Why does white noise work
  - assistant: Two reasons, probably. The womb is loud, with a constant rush of blood flow, so steady noise is familiar and silence is the strange thing. It also masks sudden sounds, like a door or a floorboard, which are what really wake a light sleeper. The usual advice for sound machines is to keep them across the room and no louder than a quiet conversation.
  - user: What's brown noise then, is that a joke
  - assistant: It's real. White noise has equal power at every frequency and sounds like a hiss. Pink noise tilts toward the low end, like steady rain. Brown tilts further still and rumbles like a waterfall or an airplane cabin. It's named for Brownian motion, the random jiggle of particles in water, and has nothing to do with the colour.
  - user: Sorry, 4.6, not 4.8. I'm looking at the card now and that's just her handwriting.
  - assistant: 4.6 kg, noted.
  - user: She's stirring. Wish me luck
  - assistant: Good luck. I hope the rest of the day is a quiet one.
  commit:
    memories:
    - path: entities/health/milk_allergy
      because: [0, 1]
      content: |
        # Milk allergy
        - Improvement may need 2-4 weeks to show.
        - Bottle feeds switched to a hydrolysed formula costing $54 per can.
        - Doctor suspects cow's milk is behind the baby's skin and stool symptoms.
        - A stool sample was sent to the lab.
      causes:
        Improvement may need 2-4 weeks to show.: [1]
        Bottle feeds switched to a hydrolysed formula costing $54 per can.: [0]
        Doctor suspects cow's milk is behind the baby's skin and stool symptoms.: [0]
        A stool sample was sent to the lab.: []
    - path: entities/organization/alder_street_clinic
      because: [4]
      content: |
        # Alder Street Family Health
        - Offers nurse advice by phone outside opening hours.
        - The baby's clinic; same-day appointments require calling at 08:00.
        - Is a ten-minute walk from home.
      causes:
        Offers nurse advice by phone outside opening hours.: [4]
        The baby's clinic; same-day appointments require calling at 08:00.: [4]
        Is a ten-minute walk from home.: []
    - path: entities/finance/drug_plan
      because: [1, 2]
      content: |
        # Drug plan
        - Claims must be submitted within 90 days.
        - The user's insurance reimburses 80% of prescribed formula.
      causes:
        Claims must be submitted within 90 days.: [2]
        The user's insurance reimburses 80% of prescribed formula.: [1, 2]
    - path: entities/person/daughter
      because: [0, 14, 22, 23]
      content: |
        # Daughter
        - Receives both breast milk and formula, following early weight loss.
        - Born on 2026-01-06 at about 37 weeks.
        - Birth weight was 2.9 kg.
        - Weighed 4.6 kg on 2026-03-10.
        - Settles to the sound of the kitchen extractor fan.
        - Has had her two-month vaccinations.
        - Sleeps in a bassinet in the parents' room and wakes around three times a night.
      causes:
        Weighed 4.6 kg on 2026-03-10.: [22, 23]
        Settles to the sound of the kitchen extractor fan.: [14]
        Has had her two-month vaccinations.: [0]
        Sleeps in a bassinet in the parents' room and wakes around three times a night.: [14]
    - path: entities/person/husband
      because: [2, 14]
      content: |
        # Husband
        - Works at a bakery and leaves home at 03:30.
        - Covers baby care from 19:00 to 23:00.
        - Has no employer health benefits.
      causes:
        Covers baby care from 19:00 to 23:00.: [14]
        Has no employer health benefits.: [2]
    - path: profile
      because: [0, 16]
      content: |
        # Owner
        - Lives in a walk-up apartment, three flights above the street (as of 2026-01-19)
        - First-time mother (as of 2026-01-19)
        - Recovering from a caesarean, with lifting restricted until mid-February (as of 2026-01-19)
        - Takes iron supplements after the delivery (as of 2026-01-19)
        - Referred for help with postpartum anxiety (as of 2026-03-10)
        - Follows a dairy-free diet (as of 2026-03-10)
      causes:
        Referred for help with postpartum anxiety (as of 2026-03-10): [16]
        Follows a dairy-free diet (as of 2026-03-10): [0]
    - path: preferences/owner/food
      because: [11, 12]
      content: |
        - Has a single daily coffee, taken with oat milk.
      causes:
        Has a single daily coffee, taken with oat milk.: [11, 12]
    - path: preferences/owner/privacy
      because: [16, 17]
      content: |
        - Her mental health must not be mentioned in messages to her mother.
      causes:
        Her mental health must not be mentioned in messages to her mother.: [16, 17]
- at: 2026-03-29 07:05
  do: talk
  session: moon
  policy: null
  messages:
  - user: why does the moon look enormous when it's right over the rooftops
  - assistant: 'It''s an illusion, and an old one: a photo shows the moon the same width at the horizon as overhead. The leading explanation is that your brain judges the horizon to be farther away than the top of the sky, so it decides that something the same size on your retina must be bigger. Nearby roofs and trees for comparison may add to it. Hold a fingertip at arm''s length over it now and again in a few hours, and it will cover the same amount.'
  commit:
    memories: []
- at: 2026-04-22 17:20
  do: talk
  session: daycare-hunt
  policy: null
  messages:
  - user: Toured three daycares in two days and they've melted together. Little Herons is the one by the river, 22 a day, they cook on site and can do no-milk, but we're 41st on the list. Maple Loft has a spot whenever we want it, at 68 a day, and shuts at five sharp. Third was a woman's basement with a very large dog, so no.
  - assistant: When do you need the place, and what would pickup look like?
  - user: I'm due back October 5. I build the timetables for Tamarack Transit, so if your bus misses the train by one minute, that's me. Nine years now. I can't get out before five, and my husband's done at noon but he's a zombie until he's had three hours on the couch.
  - assistant: Then he could manage a four o'clock pickup at either. Does Maple Loft want money to hold the spot?
  - user: 300, and you never see it again.
  - assistant: I'd pay it as a fallback and stay on the other list. It's also worth emailing Little Herons on the first of each month, because centres often skip families they haven't heard from.
  - user: Ugh. Yes to both.
  - assistant: Do you want me to draft the first one?
  - user: Not now. What does Montessori actually mean, they all had it on the wall
  - assistant: 'It''s an approach from early twentieth-century Italy: mixed ages, child-sized real tools, long stretches in which children choose their own activity, and adults who observe more than they instruct. The name isn''t protected, so any daycare can put it on the wall next to some wooden toys. For infants, the things that matter most are the same under any label: enough adults, low staff turnover, and people who get down on the floor and talk to the babies.'
  - user: And is there any point to baby sign language
  - assistant: It's harmless and can be fun. Hands come under control before speech does, so many babies can manage signs like more, milk and all done from around nine months. The claims that it raises IQ or speeds up talking haven't held up well in controlled trials. Think of it as a way to head off a few mealtime tantrums.
  - user: She'll have enough on her plate. He only speaks Portuguese to her, so she can talk to his parents in the Azores. I've got about fifty words, all food.
  - assistant: Fifty food words is a respectable start.
  - user: Do two languages make them talk late? Someone in the park said so
  - assistant: No, that's a persistent myth. Children who hear two languages reach the early milestones within the same range as everyone else. They may know fewer words in each language at first, but the total across both is about the same. Mixing the two in one sentence is normal too, and a sign of resourcefulness more than confusion.
  - user: Knew it. Park people are the worst
  - assistant: They do hand out a lot of free opinions.
  - user: So does my physio, but she's earned it. Apparently my stomach muscles have a two finger gap down the middle and I'm not to run until the summer. I used to do a half marathon every fall.
  - assistant: Swimming would be a gentle way back in, if she agrees. Most pools have an early lane hour.
  - user: She said the same. Fine, Saturdays at the Y, while he's got the baby.
  commit:
    memories:
    - path: entities/health/recovery
      because: [18, 19, 20]
      content: |
        # Postnatal recovery
        - Will swim once a week in the meantime.
        - Seeing a physiotherapist for abdominal separation; running is on hold.
      causes:
        Will swim once a week in the meantime.: [19, 20]
        Seeing a physiotherapist for abdominal separation; running is on hold.: [18]
    - path: entities/organization/little_herons
      because: [0, 5, 6]
      content: |
        # Little Herons
        - The user will follow up by email monthly.
        - Riverside daycare charging $22 per day.
        - Family is at position 41 on the waitlist.
        - Its own kitchen can provide dairy-free meals.
        - Has one educator for every three infants.
      causes:
        The user will follow up by email monthly.: [5, 6]
        Riverside daycare charging $22 per day.: [0]
        Family is at position 41 on the waitlist.: [0]
        Its own kitchen can provide dairy-free meals.: [0]
        Has one educator for every three infants.: []
    - path: entities/organization/maple_loft
      because: [0, 4, 5, 6]
      content: |
        # Maple Loft
        - Holding a place takes a non-refundable $300 deposit.
        - Daycare with immediate availability at $68 per day.
        - Chosen as the backup childcare option.
        - Closes at 17:00.
      causes:
        Holding a place takes a non-refundable $300 deposit.: [4]
        Daycare with immediate availability at $68 per day.: [0]
        Chosen as the backup childcare option.: [5, 6]
        Closes at 17:00.: [0]
    - path: profile
      because: [2, 12, 18]
      content: |
        # Owner
        - Lives in a walk-up apartment, three flights above the street (as of 2026-01-19)
        - First-time mother (as of 2026-01-19)
        - Recovering from a caesarean, with lifting restricted until mid-February (as of 2026-01-19)
        - Takes iron supplements after the delivery (as of 2026-01-19)
        - Referred for help with postpartum anxiety (as of 2026-03-10)
        - Follows a dairy-free diet (as of 2026-03-10)
        - Transit scheduler at Tamarack Transit, with nine years of service (as of 2026-04-22)
        - Parental leave ends on 2026-10-05 (as of 2026-04-22)
        - Has a degree in urban planning (as of 2026-04-22)
        - Formerly a regular distance runner (as of 2026-04-22)
        - Knows only a little Portuguese (as of 2026-04-22)
      causes:
        Transit scheduler at Tamarack Transit, with nine years of service (as of 2026-04-22): [2]
        Parental leave ends on 2026-10-05 (as of 2026-04-22): [2]
        Has a degree in urban planning (as of 2026-04-22): []
        Formerly a regular distance runner (as of 2026-04-22): [18]
        Knows only a little Portuguese (as of 2026-04-22): [12]
    - path: entities/person/husband
      because: [2, 12]
      content: |
        # Husband
        - Works at a bakery and leaves home at 03:30.
        - Covers baby care from 19:00 to 23:00.
        - Has no employer health benefits.
        - Uses Portuguese exclusively with the baby.
        - Finishes work at midday and then needs a nap.
        - His parents live in the Azores.
      causes:
        Uses Portuguese exclusively with the baby.: [12]
        Finishes work at midday and then needs a nap.: [2]
        His parents live in the Azores.: [12]
- at: 2026-06-02 18:00
  do: talk
  session: long-nap
  policy: null
  messages:
  - user: She's been asleep on me for an hour and I can't reach the remote, so you're the entertainment. Do octopuses sleep?
  - assistant: They do, and in two stages. In quiet sleep they go pale and still. Then about once an hour they have a minute or so of active sleep, in which their skin flashes through colours and textures and their arms twitch. It looks enough like REM that researchers wonder whether they dream, perhaps replaying a hunt or an escape.
  - user: Does she dream? Her face is doing a lot
  - assistant: Possibly, but there's no way to ask. Young babies spend far more of their sleep in the active stage than adults do, and the smiles, frowns and twitches belong to that. Many researchers think the twitching helps the brain map the body. Dreams with a story seem to arrive years later, along with the ability to imagine scenes while awake.
  - user: Big week, actually. She rolled on Saturday, back to front, and was furious about it. So she's in the crib now, in what used to be my sewing room. And the landlord picked the same day to tell us it's going from 1,780 to 1,850 in September, while the bathroom fan he promised to fix in February is still dead.
  - assistant: Well done her. Did you ask about the fan in writing?
  - user: No, on the stairs. He doesn't do email, he barely does texts. If you want him to act you put a piece of paper in his mailbox.
  - assistant: Then a dated letter, giving him 14 days, and keep a photo of it. I can write one whenever you have a hand free.
  - user: Ok, we'll do that. No sorry-to-bother-you in it. I always stick those in and I want you to take them out, of anything I send.
  - assistant: Agreed, no apologising.
  - user: Why do bathroom mirrors fog but not the tiles
  - assistant: The tiles fog too, you just can't see it. Warm wet air condenses on any cooler surface as tiny droplets, and each one scatters light. On a mirror that ruins the image, while on a tile there was no image to ruin. A thin film of soap or shaving cream makes the water spread into a sheet, which is how anti-fog sprays work.
  - user: Can I complain about my best friend for a second
  - assistant: Of course.
  - user: We roomed together all through university and she's been to see the baby once. She doesn't want kids, fine, but she keeps inviting me to things that start at nine at night. And she's getting married on August 22 at Pike Lake, adults only, and I'm giving the toast. Meanwhile a woman I met in April at library rhyme time, who has twin boys, knows more about my life than she does. We do laps of the reservoir every Thursday.
  - assistant: It may be that she doesn't know what to offer. Would you rather tell her how it feels, or just suggest something that fits your hours?
  - user: The second. Breakfast on a Sunday, maybe first one of the month. I'm no good at big talks.
  - assistant: A standing breakfast is easy to say yes to. Who has the baby during the wedding?
  - user: My sister's driving up. She's a paramedic, so she's the one person I won't text every ten minutes.
  - assistant: Hard to do better than that.
  - user: Why is it called a toast anyway
  - assistant: Because of actual toast. In sixteenth and seventeenth century England, a piece of spiced, charred bread was dropped into wine to improve the flavour. By about 1700 a person whose health was being drunk was called the toast, the idea being that their name flavoured the cup. The bread went away and the word stayed.
  - user: And honeymoon?
  - assistant: 'Less sweet than it sounds. It turns up in the 1500s as a wry remark: love is all honey at first, and then wanes like the moon. The story about newlyweds drinking mead for a month is popular but has no good evidence behind it. The sense of a trip only came along around 1800.'
  - user: Cheerful. The counsellor would call that catastrophizing. I see her every second Tuesday on video now, and it's working, I'm down to checking the crib twice a night. She's got me writing the worries down at 4pm and not before.
  - assistant: That's a big change, and you did the work.
  - user: My arm's gone dead. What are pins and needles, physically
  - assistant: Pressure on a nerve, and on the small vessels that feed it, stops it from signalling properly, so the limb goes numb. When the pressure lifts, the fibres come back at different rates and fire at random for a while, which your brain reads as prickling. It's harmless if it clears in a few minutes. A cushion under the elbow helps next time.
  - user: She's up. Freedom
  - assistant: Enjoy having the arm back.
  commit:
    memories:
    - path: entities/person/daughter
      because: [4]
      content: |
        # Daughter
        - Receives both breast milk and formula, following early weight loss.
        - Born on 2026-01-06 at about 37 weeks.
        - Birth weight was 2.9 kg.
        - Weighed 4.6 kg on 2026-03-10.
        - Settles to the sound of the kitchen extractor fan.
        - Has had her two-month vaccinations.
        - Sleeps in a crib in her own room, formerly used for sewing.
        - First rolled onto her stomach on 2026-05-30.
        - Dislikes bath time.
      causes:
        Sleeps in a crib in her own room, formerly used for sewing.: [4]
        First rolled onto her stomach on 2026-05-30.: [4]
        Dislikes bath time.: []
    - path: entities/place/apartment
      because: [4, 7, 8]
      content: |
        # Apartment
        - Bathroom ventilation has been awaiting repair since February.
        - A written repair request with a two-week deadline is planned.
        - Rent rises by $70 to $1,850 from September 2026.
        - There is mould on the bathroom ceiling.
      causes:
        Bathroom ventilation has been awaiting repair since February.: [4]
        A written repair request with a two-week deadline is planned.: [7, 8]
        Rent rises by $70 to $1,850 from September 2026.: [4]
        There is mould on the bathroom ceiling.: []
    - path: entities/person/landlord
      because: [6]
      content: |
        # Landlord
        - Responds best to paper notes; does not use email.
      causes:
        Responds best to paper notes; does not use email.: [6]
    - path: preferences/owner/writing
      because: [8, 9]
      content: |
        - Apologetic phrases should be removed from her drafts.
      causes:
        Apologetic phrases should be removed from her drafts.: [8, 9]
    - path: entities/person/best_friend
      because: [14, 16, 17]
      content: |
        # Best friend
        - The user intends to propose a monthly Sunday breakfast.
        - Former university roommate, childfree by choice.
        - Has visited only once since the birth, which upsets the user.
        - Works in advertising.
      causes:
        The user intends to propose a monthly Sunday breakfast.: [16, 17]
        Former university roommate, childfree by choice.: [14]
        Has visited only once since the birth, which upsets the user.: [14]
        Works in advertising.: []
    - path: entities/event/wedding
      because: [14, 18]
      content: |
        # Best friend's wedding
        - The user's sister will babysit.
        - Takes place on 2026-08-22 at Pike Lake; children are not invited.
        - The user is to make a speech.
      causes:
        The user's sister will babysit.: [18]
        Takes place on 2026-08-22 at Pike Lake; children are not invited.: [14]
        The user is to make a speech.: [14]
    - path: entities/person/library_friend
      because: [14]
      content: |
        # Friend from the library
        - Weekly walking partner on Thursdays.
        - Mother of twins, met at a baby song session in April.
      causes:
        Weekly walking partner on Thursdays.: [14]
        Mother of twins, met at a baby song session in April.: [14]
    - path: entities/person/sister
      because: [18]
      content: |
        # Sister
        - Works in emergency medical services and is the most trusted sitter.
        - Is three years younger than the user.
      causes:
        Works in emergency medical services and is the most trusted sitter.: [18]
        Is three years younger than the user.: []
    - path: profile
      because: [16, 24]
      content: |
        # Owner
        - Lives in a walk-up apartment, three flights above the street (as of 2026-01-19)
        - First-time mother (as of 2026-01-19)
        - Takes iron supplements after the delivery (as of 2026-01-19)
        - Follows a dairy-free diet (as of 2026-03-10)
        - Transit scheduler at Tamarack Transit, with nine years of service (as of 2026-04-22)
        - Parental leave ends on 2026-10-05 (as of 2026-04-22)
        - Has a degree in urban planning (as of 2026-04-22)
        - Formerly a regular distance runner (as of 2026-04-22)
        - Knows only a little Portuguese (as of 2026-04-22)
        - In fortnightly online therapy for anxiety, which is easing (as of 2026-06-02)
        - Uses a scheduled afternoon worry-writing exercise (as of 2026-06-02)
        - Tends to avoid emotional confrontations (as of 2026-06-02)
      causes:
        In fortnightly online therapy for anxiety, which is easing (as of 2026-06-02): [24]
        Uses a scheduled afternoon worry-writing exercise (as of 2026-06-02): [24]
        Tends to avoid emotional confrontations (as of 2026-06-02): [16]
- at: 2026-07-14 16:10
  do: talk
  session: first-foods
  policy: null
  messages:
  - user: Why can't babies have honey when they can have basically everything else
  - assistant: 'Honey can carry spores of the bacterium that causes botulism. An older gut has enough established bacteria to crowd them out, but under a year old they can take hold and make toxin. Baking doesn''t reliably kill the spores, so honey in crackers counts too. The other things to hold back are mostly about shape or salt: whole nuts, whole grapes, popcorn, and heavily salted food.'
  - user: 'Ok. Report from the high chair, ten days in: sweet potato is a hit, avocado gets wiped in her hair with real contempt, peanut butter three times and nothing happened. We''re skipping the spoon and letting her grab. Neither of us has eaten meat in years, fish yes, so she won''t either till she can ask. Also the landlord fixed the fan four days after he got the letter, and my mother has announced she''s coming for all of October to help.'
  - assistant: Good news on the fan. Without meat, give her something rich in iron twice a day, like lentils, tofu or fortified cereal. And keep the peanut going about three times a week now that it's in.
  - user: Will do. Why does banana come out the other end with little black threads in it
  - assistant: Those are the fibres from the centre of the banana, which darken as they pass through, the same way a cut banana browns on the counter. They look alarmingly like tiny worms and are entirely harmless. Expect similar surprises from blueberries, beets and anything with a skin.
  - user: Good, I'd already photographed it for the nurse. What should I try her on next
  - assistant: Egg, well cooked, in strips she can hold. Offer new allergens at breakfast, so that you have the whole day to watch her.
  - user: Egg on Saturday then, mornings for anything risky. Gagging still terrifies me, so we both did the baby first aid course at the fire hall last weekend.
  commit:
    memories:
    - path: entities/routine/solids
      because: [2, 3, 4, 7, 8]
      content: |
        # Solid food
        - Peanut is to be offered around three times weekly.
        - Baby-led weaning, begun in early July 2026.
        - Likes sweet potato and rejects avocado.
        - Needs two daily servings of iron-rich food.
        - Peanut was introduced with no reaction.
        - Potential allergens are first given early in the day.
        - Egg is the next food to be introduced.
        - Drinks water from an open cup at meals.
      causes:
        Peanut is to be offered around three times weekly.: [3, 4]
        Baby-led weaning, begun in early July 2026.: [2]
        Likes sweet potato and rejects avocado.: [2]
        Needs two daily servings of iron-rich food.: [3, 4]
        Peanut was introduced with no reaction.: [2]
        Potential allergens are first given early in the day.: [7, 8]
        Egg is the next food to be introduced.: [7, 8]
        Drinks water from an open cup at meals.: []
    - path: preferences/owner/food
      because: [2]
      content: |
        - Has a single daily coffee, taken with oat milk.
        - The household is pescatarian.
      causes:
        The household is pescatarian.: [2]
    - path: entities/place/apartment
      because: [2]
      content: |
        # Apartment
        - Rent rises by $70 to $1,850 from September 2026.
        - There is mould on the bathroom ceiling.
        - Bathroom ventilation was repaired promptly after a written request.
      causes:
        Bathroom ventilation was repaired promptly after a written request.: [2]
    - path: profile
      because: [8]
      content: |
        # Owner
        - Lives in a walk-up apartment, three flights above the street (as of 2026-01-19)
        - First-time mother (as of 2026-01-19)
        - Takes iron supplements after the delivery (as of 2026-01-19)
        - Follows a dairy-free diet (as of 2026-03-10)
        - Transit scheduler at Tamarack Transit, with nine years of service (as of 2026-04-22)
        - Parental leave ends on 2026-10-05 (as of 2026-04-22)
        - Has a degree in urban planning (as of 2026-04-22)
        - Formerly a regular distance runner (as of 2026-04-22)
        - Knows only a little Portuguese (as of 2026-04-22)
        - In fortnightly online therapy for anxiety, which is easing (as of 2026-06-02)
        - Uses a scheduled afternoon worry-writing exercise (as of 2026-06-02)
        - Tends to avoid emotional confrontations (as of 2026-06-02)
        - Trained in infant first aid, as is her husband (as of 2026-07-14)
      causes:
        Trained in infant first aid, as is her husband (as of 2026-07-14): [8]
    - path: entities/person/mother
      because: [2]
      content: |
        # Mother
        - Plans a month-long stay in October 2026.
      causes:
        Plans a month-long stay in October 2026.: [2]
- at: 2026-08-27 14:45
  do: talk
  session: back-to-work-plan
  policy: null
  messages:
  - user: LITTLE HERONS CALLED. She starts September 21. The director said it was the monthly emails that did it. Goodbye 300 dollars, I've told Maple Loft we're not coming.
  - assistant: Wonderful. Is there a settling-in period?
  - user: Two weeks of mornings only. Everything has to be labelled, and it's a dollar a minute if you're later than 5:30.
  - assistant: That ends just as you go back. Have you talked to work?
  - user: Yesterday. My old boss retired, and the new one came over from finance and has never written a timetable in her life, but she seems fair. She offered either five short days or four normal ones at 80 percent.
  - assistant: Which way did you go?
  - user: The latter. Wednesdays are mine and the baby's. She also wants me leading the redo of the night buses, which goes to the board on December 10, and while I was away they swapped our software for something called Runcut that I've never seen.
  - assistant: Ask for two days of training on it before you take on any live work. People back from leave are often assumed to have had the course with everyone else.
  - user: Good call, I'll ask. Who invented the five day week anyway
  - assistant: No one person. A New England mill adopted it in 1908 so that Jewish workers could keep Saturday and Christian workers Sunday. Large car plants took it up in the 1920s, partly on the theory that people with leisure buy cars, and unions pushed it the rest of the way. It became the legal norm in much of North America around the middle of the century. There is nothing natural about the number.
  - user: And why is Wednesday spelled like that
  - assistant: It's Woden's day, after the Anglo-Saxon counterpart of Odin. Old English had Wodnesdaeg, with every letter pronounced. Speakers gradually dropped the first d, but the spelling had settled by then. Romance languages named the same day for Mercury, as in mercredi, and German gave up and calls it midweek.
  - user: Oh, the wedding! I got through the toast without crying, the bride did not. We're good again. She's shown up to both breakfasts so far, and she's taken to bringing the baby absurd hats.
  - assistant: I'm really glad to hear it.
  - user: What's the best way to label tiny socks
  - assistant: A laundry stamp or a fine permanent marker on the sole is the most durable, since stick-on labels need a care tag to grip and iron-ons crack when the fabric stretches. For dark socks, use a silver fabric pen. Many parents give up and buy a dozen identical pairs in one loud colour, so that staff can spot them and any two make a pair.
  - user: How do you get marker off a table, asking for no reason
  - assistant: On a sealed surface, try a little rubbing alcohol or hand sanitizer on a cloth, dabbing and not scrubbing, then wipe with water. Test underneath first, because alcohol can cloud some finishes. On varnished wood, plain white toothpaste is gentler. On bare wood it has soaked in and will need light sanding.
  - user: Last thing, mornings. We've no car and don't want one. Bike with a seat on it, or bus?
  - assistant: Bus for now. She shouldn't ride in a bike seat until she's at least a year old and can hold up a helmet.
  - user: The 14 it is, I wrote its schedule so I've only myself to blame. I drop off, he collects.
  - assistant: 'So: daycare from September 21, you take her in on the 14 and your husband picks up, and you work four days with Wednesdays off.'
  commit:
    memories:
    - path: entities/organization/little_herons
      because: [0, 2, 21]
      content: |
        # Little Herons
        - Riverside daycare charging $22 per day.
        - Its own kitchen can provide dairy-free meals.
        - Has one educator for every three infants.
        - Late collection after 17:30 costs $1 per minute.
        - The daughter is enrolled from 2026-09-21.
        - Transition begins with a fortnight of half days.
        - Sends parents daily photos through an app.
      causes:
        Late collection after 17:30 costs $1 per minute.: [2]
        The daughter is enrolled from 2026-09-21.: [0, 21]
        Transition begins with a fortnight of half days.: [2]
        Sends parents daily photos through an app.: []
    - path: entities/organization/maple_loft
      because: [0]
      content: |
        # Maple Loft
        - Holding a place takes a non-refundable $300 deposit.
        - Daycare with immediate availability at $68 per day.
        - Closes at 17:00.
        - The place was given up and the deposit forfeited.
      causes:
        The place was given up and the deposit forfeited.: [0]
    - path: entities/person/manager
      because: [4]
      content: |
        # Manager
        - New in the role, with a finance background and no scheduling experience.
        - Has two teenage children.
      causes:
        New in the role, with a finance background and no scheduling experience.: [4]
        Has two teenage children.: []
    - path: entities/project/night_network
      because: [6]
      content: |
        # Night bus redesign
        - Board presentation is on 2026-12-10.
        - The user has been asked to lead it.
      causes:
        Board presentation is on 2026-12-10.: [6]
        The user has been asked to lead it.: [6]
    - path: entities/tool/runcut
      because: [6, 7, 8]
      content: |
        # Runcut
        - The user will request two days of instruction before using it for real.
        - Scheduling system adopted during the user's leave; unfamiliar to her.
      causes:
        The user will request two days of instruction before using it for real.: [7, 8]
        Scheduling system adopted during the user's leave; unfamiliar to her.: [6]
    - path: profile
      because: [4, 6, 18, 21]
      content: |
        # Owner
        - Lives in a walk-up apartment, three flights above the street (as of 2026-01-19)
        - First-time mother (as of 2026-01-19)
        - Takes iron supplements after the delivery (as of 2026-01-19)
        - Follows a dairy-free diet (as of 2026-03-10)
        - Transit scheduler at Tamarack Transit, with nine years of service (as of 2026-04-22)
        - Parental leave ends on 2026-10-05 (as of 2026-04-22)
        - Has a degree in urban planning (as of 2026-04-22)
        - Formerly a regular distance runner (as of 2026-04-22)
        - Knows only a little Portuguese (as of 2026-04-22)
        - In fortnightly online therapy for anxiety, which is easing (as of 2026-06-02)
        - Uses a scheduled afternoon worry-writing exercise (as of 2026-06-02)
        - Tends to avoid emotional confrontations (as of 2026-06-02)
        - Trained in infant first aid, as is her husband (as of 2026-07-14)
        - Car-free by choice (as of 2026-08-27)
        - Returning on a four-day week at 80%, not working Wednesdays (as of 2026-08-27)
      causes:
        Car-free by choice (as of 2026-08-27): [18]
        Returning on a four-day week at 80%, not working Wednesdays (as of 2026-08-27): [4, 6, 21]
    - path: entities/person/best_friend
      because: [12]
      content: |
        # Best friend
        - Former university roommate, childfree by choice.
        - Works in advertising.
        - The friendship has recovered, and they meet regularly for breakfast.
        - Gives the baby novelty headwear.
      causes:
        The friendship has recovered, and they meet regularly for breakfast.: [12]
        Gives the baby novelty headwear.: [12]
    - path: entities/routine/daycare_run
      because: [19, 20, 21]
      content: |
        # Daycare run
        - The user does mornings and her husband does afternoons.
        - Travel is by bus route 14.
        - Cycling with the baby is ruled out before age one.
        - They leave home at 07:20.
      causes:
        The user does mornings and her husband does afternoons.: [20, 21]
        Travel is by bus route 14.: [19, 20, 21]
        Cycling with the baby is ruled out before age one.: [19]
        They leave home at 07:20.: []
- at: 2026-10-14 06:30
  do: talk
  session: fever
  policy: null
  messages:
  - user: 38.9 and she keeps yanking her left ear. drinking fine, wet diapers, just miserable. third bug since daycare started
  - assistant: Call the clinic when it opens; this doesn't sound like an emergency tonight. Go in right away if she's hard to wake, struggling to breathe, stops drinking or gets a rash that doesn't fade when pressed. Infant acetaminophen is fine meanwhile, dosed by weight from the label. Has she had ear trouble before?
  - user: two weeks ago, same side. they gave her amoxicillin and she came up in hives on day two so that's on her chart now as a never again. she's 8.1 kilos. and daycare won't take her until she's gone a full day without fever, so thank god my mother's on the sofa bed, even if she's rearranged my whole kitchen and thinks everything is caused by no socks
  - assistant: Mention the hives again when you call, even though it's on the chart.
  - user: can you actually catch a cold from cold feet
  - assistant: 'Not directly: colds come from viruses, and no virus means no cold, however chilly you get. There''s a grain of truth nearby, though. Cold air may slightly weaken the defences in the nose, and some viruses survive better in dry winter air. Mostly, winter puts people indoors together, breathing on each other. Socks have little say in it.'
  - user: why do fevers always go up at night
  - assistant: Body temperature has a daily rhythm, lowest near dawn and highest in the evening, and a fever rides on top of it. Cortisol, which damps down inflammation, also falls at night, so the immune response runs hotter. And there's nothing to distract anyone at that hour, so everything feels worse to both patient and parent.
  - user: ok. she's dropping off. thanks
  - assistant: Rest if you can. I hope the morning is easier.
  commit:
    memories:
    - path: entities/health/ear_infections
      because: [0, 2]
      content: |
        # Ear infections
        - Suspected recurrence in the left ear on 2026-10-14, with a temperature of 38.9.
        - An earlier episode occurred around the end of September.
        - Ear tubes may be considered if they continue.
      causes:
        Suspected recurrence in the left ear on 2026-10-14, with a temperature of 38.9.: [0]
        An earlier episode occurred around the end of September.: [2]
        Ear tubes may be considered if they continue.: []
    - path: entities/person/daughter
      because: [0, 2]
      content: |
        # Daughter
        - Receives both breast milk and formula, following early weight loss.
        - Born on 2026-01-06 at about 37 weeks.
        - Birth weight was 2.9 kg.
        - Settles to the sound of the kitchen extractor fan.
        - Has had her two-month vaccinations.
        - Sleeps in a crib in her own room, formerly used for sewing.
        - First rolled onto her stomach on 2026-05-30.
        - Dislikes bath time.
        - Must not be given amoxicillin, which caused an allergic skin reaction.
        - Weighed 8.1 kg on 2026-10-14.
        - Has been ill three times since entering childcare.
      causes:
        Must not be given amoxicillin, which caused an allergic skin reaction.: [2]
        Weighed 8.1 kg on 2026-10-14.: [2]
        Has been ill three times since entering childcare.: [0]
    - path: entities/organization/little_herons
      because: [2]
      content: |
        # Little Herons
        - Riverside daycare charging $22 per day.
        - Its own kitchen can provide dairy-free meals.
        - Has one educator for every three infants.
        - Late collection after 17:30 costs $1 per minute.
        - The daughter is enrolled from 2026-09-21.
        - Transition begins with a fortnight of half days.
        - Sends parents daily photos through an app.
        - Children must be fever-free for 24 hours before returning.
      causes:
        Children must be fever-free for 24 hours before returning.: [2]
    - path: entities/person/mother
      because: [2]
      content: |
        # Mother
        - Currently staying with the family; helpful, though inclined to interfere.
        - Is a retired bookkeeper.
      causes:
        Currently staying with the family; helpful, though inclined to interfere.: [2]
        Is a retired bookkeeper.: []
- at: 2026-10-30 23:10
  do: talk
  session: pumpkin
  policy: null
  messages:
  - user: Can you eat the pumpkin after it's been a jack-o'-lantern
  - assistant: 'Better not, once it has sat out carved for more than a couple of hours, since the cut flesh grows mould and bacteria quickly and may have soot or wax on it. Carving pumpkins are watery and stringy anyway. The seeds are the good part: rinse, dry, toss with oil and salt, and roast at 160 C for about 25 minutes. For soup or pie, buy one of the small sugar pumpkins.'
  - user: Compost then. She's going as a croissant, he sewed it himself on my machine. Night
  commit:
    memories:
    - path: entities/person/husband
      because: [2]
      content: |
        # Husband
        - Works at a bakery and leaves home at 03:30.
        - Covers baby care from 19:00 to 23:00.
        - Has no employer health benefits.
        - Uses Portuguese exclusively with the baby.
        - Finishes work at midday and then needs a nap.
        - His parents live in the Azores.
        - Made the baby's pastry-themed Halloween costume.
      causes:
        Made the baby's pastry-themed Halloween costume.: [2]
- at: 2026-11-18 19:00
  do: talk
  session: wednesday-admin
  policy: null
  messages:
  - user: Day off, she's napping, I have a list. First, what's the difference between baking soda and baking powder, I'm too embarrassed to ask at home
  - assistant: Baking soda is pure sodium bicarbonate and needs something acidic in the recipe, like lemon, yogurt or brown sugar, to make gas. Baking powder is soda with the acid already mixed in, plus starch to keep it dry, so it only needs liquid and heat. Soda is about three times as strong. Swap them one for one and you get either a flat cake or a soapy one.
  - user: Thanks. It's for the milk ladder, the doctor said to start. Muffins have gone down fine for two weeks, pancakes are next, and nothing like yogurt until after her birthday. I stopped nursing at the end of October so I'm back on cheese myself, and I wept. She's got four teeth, she's pulling up on everything, and she says água, which he is unbearable about.
  - assistant: That's a lot of news. With her pulling up, have you anchored the furniture?
  - user: Bookcase yes, dresser no. It's old plaster and the screws just fall out.
  - assistant: Use toggle bolts for the dresser, since they grip behind the lath. And drop the crib mattress to its lowest setting.
  - user: Mattress is down already. I'll get the bolts Saturday.
  - assistant: What's next on the list?
  - user: Money. What's compound interest, like I'm five
  - assistant: 'You put in some money and it earns a little extra. Next year the extra earns extra too, and so on, like a snowball picking up snow. A handy shortcut is to divide 72 by the interest rate to get the years it takes to double: at 6 percent, about twelve. It''s slow and boring at the start, and most of the growth comes at the end, which is why starting early matters more than starting big.'
  - user: We opened her education account at Millrace Credit Union. Is 100 a month pointless?
  - assistant: Not at all. The federal grant adds 20 percent to what you put in, up to 500 dollars a year, so your 100 becomes 120.
  - user: Make it 125 then, that's what we can stand. It can't be more because the owner of the bakery is retiring next summer and has offered my husband first crack at buying it. 140 thousand. We've got 31 put away, which was meant to be for a house. He wants it so badly and I feel sick.
  - assistant: That's a big decision. Before either of you gets attached to a price, have an accountant go through three years of the books, and find out how long the shop's lease has left.
  - user: Lease is good until 2032, he asked. Accountant yes. We've agreed not to decide anything before the end of February.
  - assistant: A date helps. It stops it from being the subject of every dinner.
  - user: Why is a baker's dozen thirteen
  - assistant: The usual story goes back to medieval England, where the price and weight of bread were fixed by law and selling short could get a baker fined or pilloried. Loaves vary, so bakers threw in an extra to be safe. Another explanation is that the thirteenth loaf was the profit margin for street sellers who bought by the dozen. Both may be true.
  - user: And is sourdough really better for you or is that marketing
  - assistant: Some of each. The long fermentation breaks down part of the phytic acid, so minerals are a bit easier to absorb, and some people with touchy guts find it gentler. It isn't gluten free, and the live cultures don't survive the oven. Whether the flour is whole grain matters more than how the loaf was raised.
  - user: Work thing. The board's been pushed to January 21, thank god. Runcut turns out to be fine, I like it better than the old one. But people keep booking me on my day off, and the guy who covered my leave still answers emails meant for me.
  - assistant: For the meetings, set your calendar to decline Wednesdays automatically. For him, would you rather raise it with him or with your manager?
  - user: Him, over coffee. He's not a snake, he's just 26. And yes to the auto thing.
  - assistant: That seems the right size of response.
  - user: Is it bad that I sometimes like being at work more
  - assistant: No. Work has finished tasks, adult conversation and hot drinks, and a day with a baby has none of those. A great many parents feel the same and few say it out loud. Enjoying time away says nothing about how much you love her, and children do well with parents who have something of their own.
  - user: Ok. That's the monitor. Bye
  - assistant: Go on. The rest of the list will keep.
  commit:
    memories:
    - path: entities/health/milk_allergy
      because: [2]
      content: |
        # Milk allergy
        - Improvement may need 2-4 weeks to show.
        - Bottle feeds switched to a hydrolysed formula costing $54 per can.
        - Doctor suspects cow's milk is behind the baby's skin and stool symptoms.
        - A stool sample was sent to the lab.
        - Yogurt is deferred until she has turned one.
        - Gradual reintroduction is under way, and baked milk is tolerated.
        - An allergist appointment is booked for the spring.
      causes:
        Yogurt is deferred until she has turned one.: [2]
        Gradual reintroduction is under way, and baked milk is tolerated.: [2]
        An allergist appointment is booked for the spring.: []
    - path: profile
      because: [2]
      content: |
        # Owner
        - Lives in a walk-up apartment, three flights above the street (as of 2026-01-19)
        - First-time mother (as of 2026-01-19)
        - Takes iron supplements after the delivery (as of 2026-01-19)
        - Transit scheduler at Tamarack Transit, with nine years of service (as of 2026-04-22)
        - Has a degree in urban planning (as of 2026-04-22)
        - Formerly a regular distance runner (as of 2026-04-22)
        - Knows only a little Portuguese (as of 2026-04-22)
        - In fortnightly online therapy for anxiety, which is easing (as of 2026-06-02)
        - Uses a scheduled afternoon worry-writing exercise (as of 2026-06-02)
        - Tends to avoid emotional confrontations (as of 2026-06-02)
        - Trained in infant first aid, as is her husband (as of 2026-07-14)
        - Car-free by choice (as of 2026-08-27)
        - Returning on a four-day week at 80%, not working Wednesdays (as of 2026-08-27)
        - Finished breastfeeding in late October and eats dairy again (as of 2026-11-18)
      causes:
        Finished breastfeeding in late October and eats dairy again (as of 2026-11-18): [2]
    - path: entities/person/daughter
      because: [2]
      content: |
        # Daughter
        - Born on 2026-01-06 at about 37 weeks.
        - Birth weight was 2.9 kg.
        - Settles to the sound of the kitchen extractor fan.
        - Has had her two-month vaccinations.
        - Sleeps in a crib in her own room, formerly used for sewing.
        - First rolled onto her stomach on 2026-05-30.
        - Dislikes bath time.
        - Must not be given amoxicillin, which caused an allergic skin reaction.
        - Weighed 8.1 kg on 2026-10-14.
        - Has been ill three times since entering childcare.
        - Says the Portuguese word for water.
        - Can pull herself to standing and has 4 teeth.
      causes:
        Says the Portuguese word for water.: [2]
        Can pull herself to standing and has 4 teeth.: [2]
    - path: entities/place/apartment
      because: [4, 5, 6]
      content: |
        # Apartment
        - Rent rises by $70 to $1,850 from September 2026.
        - There is mould on the bathroom ceiling.
        - Bathroom ventilation was repaired promptly after a written request.
        - The dresser still has to be secured, using toggle bolts.
        - Plaster walls hold ordinary fixings poorly.
        - A safety gate blocks the kitchen doorway.
      causes:
        The dresser still has to be secured, using toggle bolts.: [4, 5, 6]
        Plaster walls hold ordinary fixings poorly.: [4]
        A safety gate blocks the kitchen doorway.: []
    - path: entities/finance/education_savings
      because: [10, 11, 12]
      content: |
        # Education savings
        - Monthly contribution is $125.
        - The government tops up deposits by 20%, capped at $500 annually.
        - Held at Millrace Credit Union.
      causes:
        Monthly contribution is $125.: [12]
        The government tops up deposits by 20%, capped at $500 annually.: [11]
        Held at Millrace Credit Union.: [10]
    - path: entities/project/bakery_purchase
      because: [12, 13, 14]
      content: |
        # Bakery purchase
        - No decision will be made until the end of February 2027.
        - The couple have $31,000 in savings, originally intended for a home.
        - An accountant is to review the financial records.
        - The husband may buy his workplace for $140,000 when its owner retires.
        - The premises are leased through 2032.
        - He is keen, while the user is apprehensive.
        - His parents have offered a loan.
      causes:
        No decision will be made until the end of February 2027.: [14]
        The couple have $31,000 in savings, originally intended for a home.: [12]
        An accountant is to review the financial records.: [13, 14]
        The husband may buy his workplace for $140,000 when its owner retires.: [12]
        The premises are leased through 2032.: [14]
        He is keen, while the user is apprehensive.: [12]
        His parents have offered a loan.: []
    - path: entities/project/night_network
      because: [20]
      content: |
        # Night bus redesign
        - The user has been asked to lead it.
        - Board presentation postponed to 2027-01-21.
      causes:
        Board presentation postponed to 2027-01-21.: [20]
    - path: entities/tool/runcut
      because: [20]
      content: |
        # Runcut
        - Scheduling system that the user now prefers to its predecessor.
      causes:
        Scheduling system that the user now prefers to its predecessor.: [20]
    - path: entities/person/leave_cover
      because: [20, 21, 22]
      content: |
        # Colleague who covered the leave
        - The user plans an informal word with him instead of escalating.
        - Aged 26; keeps replying to the user's correspondence.
      causes:
        The user plans an informal word with him instead of escalating.: [21, 22]
        Aged 26; keeps replying to the user's correspondence.: [20, 22]
    - path: preferences/owner/work
      because: [21, 22]
      content: |
        - Meeting invitations for Wednesdays are to be rejected automatically.
      causes:
        Meeting invitations for Wednesdays are to be rejected automatically.: [21, 22]
- at: 2026-12-20 20:30
  do: talk
  session: birthday
  policy: null
  messages:
  - user: Why do we put candles on cakes
  - assistant: The custom as we know it comes from eighteenth-century Germany, where children's birthdays were marked with a candle for each year, sometimes with one more for the year to come. You'll often read that it goes back to moon-shaped cakes offered to a Greek goddess, but the link is thin. Blowing them out with a wish spread in the 1800s, and cheap little candles made it universal.
  - user: Party's on January 9, ten in the morning so it's over before the nap. The lady across the hall is lending us her place since it's twice the size. Twelve people, no presents, he's doing a lemon cake. The twins won't be there, they moved to the coast last month and I miss their mum horribly, we do voice notes now. And nobody posts her face online, that's been the rule since day one and my mother needs reminding.
  - assistant: Shall I put the photo rule and the no-presents line in the invitation?
  - user: Yes, but make it funny. She passed pancakes, by the way. And the ears have been clear since October.
  - assistant: 'How about: "Come and watch a small person meet a lemon cake. January 9 at 10, across the hall. No presents, she prefers the box. Take all the photos you like, but keep them off the internet, as she hasn''t signed the release."'
  - user: Perfect. Will she remember any of this
  - assistant: 'Not in a way she can tell you about. Most people''s earliest memories date from around three, probably because the hippocampus is still developing fast and there''s no language yet to file things under. But babies do remember in other ways: faces, songs, routines, who comes when they cry. The party won''t stay, and the general impression that people are glad she exists will.'
  - user: Oh no, I'm going to cry. Why did this year feel so long and so short
  - assistant: Because you judge time in two ways. In the moment, tiredness and waiting make the hours drag. Looking back, you measure by distinct memories, and repetitive days on little sleep leave few of them, so months fold up to almost nothing. Meanwhile she changed so fast that the photos seem to come from different years. Nearly every parent reports the same thing.
  - user: I had my last session with the counsellor on Tuesday. And we're taking her to meet his parents in April, two weeks, so I've signed up for a Monday night class to get past the food words. Her passport's the only thing I haven't started.
  - assistant: That's a good way to end the year. Congratulations, to all three of you.
  - user: How long does one of those take
  - assistant: Allow about six weeks by mail, so send it by the middle of January. Both parents have to sign, and you'll need the long-form birth certificate, the one that lists you both.
  - user: We only ever got the little one. I'll order the other tomorrow.
  - assistant: Good. With a baby under two, also ask the airline for a bulkhead row when you book, as those have the most floor room.
  - user: Bulkhead, got it. Merry everything
  commit:
    memories:
    - path: entities/event/first_birthday
      because: [2, 3, 4, 5]
      content: |
        # First birthday party
        - Guests are asked not to bring gifts.
        - Hosted in the neighbour's larger apartment.
        - The husband is baking a lemon cake.
        - Set for 2027-01-09 at 10:00, with 12 attending.
        - Decorations will have a woodland theme.
      causes:
        Guests are asked not to bring gifts.: [2, 3, 4, 5]
        Hosted in the neighbour's larger apartment.: [2, 5]
        The husband is baking a lemon cake.: [2, 5]
        Set for 2027-01-09 at 10:00, with 12 attending.: [2, 5]
        Decorations will have a woodland theme.: []
    - path: preferences/owner/privacy
      because: [2, 5]
      content: |
        - Her mental health must not be mentioned in messages to her mother.
        - Pictures of the daughter must not be shared on social media.
      causes:
        Pictures of the daughter must not be shared on social media.: [2, 5]
    - path: entities/person/library_friend
      because: [2]
      content: |
        # Friend from the library
        - Mother of twins, met at a baby song session in April.
        - Relocated in November 2026; they keep in touch by audio message.
      causes:
        Relocated in November 2026; they keep in touch by audio message.: [2]
    - path: entities/health/milk_allergy
      because: [4]
      content: |
        # Milk allergy
        - Improvement may need 2-4 weeks to show.
        - Bottle feeds switched to a hydrolysed formula costing $54 per can.
        - Doctor suspects cow's milk is behind the baby's skin and stool symptoms.
        - A stool sample was sent to the lab.
        - Yogurt is deferred until she has turned one.
        - An allergist appointment is booked for the spring.
        - Gradual reintroduction is under way, and both baked milk and pancakes are tolerated.
      causes:
        Gradual reintroduction is under way, and both baked milk and pancakes are tolerated.: [4]
    - path: entities/health/ear_infections
      because: [4]
      content: |
        # Ear infections
        - Suspected recurrence in the left ear on 2026-10-14, with a temperature of 38.9.
        - An earlier episode occurred around the end of September.
        - Ear tubes may be considered if they continue.
        - No further episodes after October.
      causes:
        No further episodes after October.: [4]
    - path: entities/event/azores_trip
      because: [10, 13, 14, 15, 16]
      content: |
        # Trip to the Azores
        - The baby's passport application is outstanding.
        - A full birth certificate has to be obtained first.
        - Front-row seats should be requested for extra space.
        - Passport paperwork should be posted by mid-January.
        - Two-week visit to the paternal grandparents in April 2027.
        - Flights were paid for with loyalty points.
      causes:
        The baby's passport application is outstanding.: [10]
        A full birth certificate has to be obtained first.: [13, 14]
        Front-row seats should be requested for extra space.: [15, 16]
        Passport paperwork should be posted by mid-January.: [13]
        Two-week visit to the paternal grandparents in April 2027.: [10]
        Flights were paid for with loyalty points.: []
    - path: profile
      because: [10]
      content: |
        # Owner
        - Lives in a walk-up apartment, three flights above the street (as of 2026-01-19)
        - First-time mother (as of 2026-01-19)
        - Takes iron supplements after the delivery (as of 2026-01-19)
        - Transit scheduler at Tamarack Transit, with nine years of service (as of 2026-04-22)
        - Has a degree in urban planning (as of 2026-04-22)
        - Formerly a regular distance runner (as of 2026-04-22)
        - Uses a scheduled afternoon worry-writing exercise (as of 2026-06-02)
        - Tends to avoid emotional confrontations (as of 2026-06-02)
        - Trained in infant first aid, as is her husband (as of 2026-07-14)
        - Car-free by choice (as of 2026-08-27)
        - Returning on a four-day week at 80%, not working Wednesdays (as of 2026-08-27)
        - Finished breastfeeding in late October and eats dairy again (as of 2026-11-18)
        - Enrolled in weekly evening Portuguese lessons (as of 2026-12-20)
        - Completed therapy in December 2026 (as of 2026-12-20)
      causes:
        Enrolled in weekly evening Portuguese lessons (as of 2026-12-20): [10]
        Completed therapy in December 2026 (as of 2026-12-20): [10]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
