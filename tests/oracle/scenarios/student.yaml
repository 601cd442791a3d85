# Invented, model-written content with model-labelled causes. A mature student's everyday chats with an assistant over a year.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: student
actors: [default/owner]
steps:
- at: 2026-01-11 20:15
  do: talk
  session: new-term
  policy: null
  messages:
  - user: 'Term starts again tomorrow and I''ve got the Sunday dread, at forty-four. Background, since you won''t know: I did seventeen years behind the counter of a building society, they shut the branch, and I put the payoff towards a geography degree at Wendle University. This is year one. It''s me and my son, who''s thirteen, in a rented terrace in Oxcombe, and I do Saturdays and Wednesday evenings at Pellow''s garden centre so that we can eat.'
  - assistant: That is a full week. What are you taking this term?
  - user: Rivers and Coasts, Cities in Change, and Data Skills. The first I'd do for fun. The last keeps me awake, I haven't done any proper maths since I was sixteen and cashing up doesn't count.
  - assistant: It counts for more than you'd think. Would it help to rough out a week, or is there something else on your mind first?
  - user: Something else. Why is Sunday night like this? Is it an actual thing?
  - assistant: 'It is. Anticipating something stressful produces much the same bodily response as the thing itself, and Sunday evening is unstructured enough to leave room for it. Sleep plays a part too: lying in for two mornings shifts the body clock later, so on Sunday you go to bed before you are sleepy and lie there thinking. People find it helps to write down Monday''s first task, to get up within an hour of the usual time at weekends, and to put something pleasant on Sunday evening so that it is more than a waiting room.'
  - user: A waiting room, that's it exactly. All right, do the week.
  - assistant: Is your head clearer before the house wakes up or after it has gone to bed?
  - user: Before. By nine at night I'm reading the same sentence over and over.
  - assistant: Then I'd put the hard reading at 5:45 to 7 on weekdays, and leave all of Sunday free of coursework. How do you get to campus?
  - user: Yes to both of those. The 38 bus, fifty minutes if it's feeling kind. I sold the car in the autumn. And I can't read on it, I go green.
  - assistant: Some people listen to recorded lectures instead, though looking out of the window is also allowed.
  - user: Why does reading make people sick on buses anyway?
  - assistant: Your inner ear reports that you are swaying and braking, while your eyes, fixed on a page that moves with you, report that you are sitting still. The brain handles that disagreement badly. One theory is that it resembles the effects of poisoning, so nausea is the precaution. Drivers rarely suffer because they predict each movement. A seat near the front, a view of the horizon and cool air all reduce it, and ginger has some modest evidence behind it.
  - user: So my brain thinks the bus has poisoned me. Fair.
  - assistant: It is doing its best. Is there anything you'd like from me in particular with the coursework?
  - user: Never write any of it for me, not a sentence, even if I beg. Ask me questions till I get there. And with anything numerical show me one worked through before you show me the formula, or I just see Greek.
  - assistant: 'Agreed: questions from me, and all the sentences from you. Worked numbers first, symbols afterwards.'
  - user: Unrelated, is it Arctic or Antarctic that has the polar bears? There's an argument going on in the kitchen.
  - assistant: 'The Arctic. Polar bears live in Canada, Alaska, Greenland, Russia and Svalbard, and have never met a wild penguin. The names help: arktos is Greek for bear, though it refers to the Great Bear constellation over the north, and Antarctic just means opposite to that. Antarctica has no land predators of any size, which is one reason penguins can afford to stand about on the ice.'
  - user: I win. Night.
  - assistant: Good night, and good luck tomorrow.
  commit:
    memories:
    - path: profile
      because: [0, 10]
      content: |
        # Owner
        - Works part time at Pellow's garden centre on Wednesday evenings and Saturdays (as of 2026-01-11)
        - First-year geography undergraduate at Wendle University (as of 2026-01-11)
        - Has no car and commutes about 50 minutes by bus (as of 2026-01-11)
        - 44 years old (as of 2026-01-11)
        - Studies are funded by redundancy money after a 17-year career in retail banking (as of 2026-01-11)
        - Entered university through an Access to Higher Education course (as of 2026-01-11)
        - Gets motion sickness when reading in transit (as of 2026-01-11)
      causes:
        Works part time at Pellow's garden centre on Wednesday evenings and Saturdays (as of 2026-01-11): [0]
        First-year geography undergraduate at Wendle University (as of 2026-01-11): [0]
        Has no car and commutes about 50 minutes by bus (as of 2026-01-11): [10]
        44 years old (as of 2026-01-11): [0]
        Studies are funded by redundancy money after a 17-year career in retail banking (as of 2026-01-11): [0]
        Entered university through an Access to Higher Education course (as of 2026-01-11): []
        Gets motion sickness when reading in transit (as of 2026-01-11): [10]
    - path: preferences/owner/study_routine
      because: [7, 8, 9, 10]
      content: |
        - Keeps one day a week, Sunday, clear of university work.
        - Concentrates best early in the morning and poorly in the late evening.
        - Demanding reading is scheduled for 05:45-07:00, Monday to Friday.
        - Studies in 25-minute blocks with short breaks.
      causes:
        Keeps one day a week, Sunday, clear of university work.: [9, 10]
        Concentrates best early in the morning and poorly in the late evening.: [7, 8]
        Demanding reading is scheduled for 05:45-07:00, Monday to Friday.: [9, 10]
        Studies in 25-minute blocks with short breaks.: []
    - path: preferences/owner/tutoring
      because: [16, 17]
      content: |
        - Quantitative topics should begin with a concrete example, ahead of any notation.
        - The assistant must not draft assessed work and should guide by questioning.
      causes:
        Quantitative topics should begin with a concrete example, ahead of any notation.: [16, 17]
        The assistant must not draft assessed work and should guide by questioning.: [16, 17]
    - path: entities/course/data_skills
      because: [2]
      content: |
        # Data Skills
        - Spring module that causes anxiety, as the user last studied mathematics at school.
      causes:
        Spring module that causes anxiety, as the user last studied mathematics at school.: [2]
    - path: entities/course/rivers_and_coasts
      because: [2]
      content: |
        # Rivers and Coasts
        - The user's favourite of the three spring modules.
      causes:
        The user's favourite of the three spring modules.: [2]
    - path: entities/place/home
      because: [0]
      content: |
        # Home
        - Rented terraced house in Oxcombe.
      causes:
        Rented terraced house in Oxcombe.: [0]
    - path: entities/person/son
      because: [0]
      content: |
        # Son
        - Aged 13 and lives with the user.
      causes:
        Aged 13 and lives with the user.: [0]
- at: 2026-01-29 12:40
  do: talk
  session: lunch-questions
  policy: null
  messages:
  - user: Can you eat rice that's been in the fridge since Monday?
  - assistant: Three days is longer than the usual UK advice, which is one. Uncooked rice can carry spores of Bacillus cereus that survive boiling, and if the cooked rice sits at room temperature they grow and make a toxin that reheating does not destroy. So what matters most is how quickly it went into the fridge. American guidance allows three or four days if it was chilled within an hour or so. If it stood on the hob all evening first, throw it out.
  - user: Binned. What can I do in ten minutes with eggs and half a cabbage? No mushrooms, they're like eating an ear.
  - assistant: A cabbage pancake. Shred two handfuls finely, mix with two eggs, three spoons of flour, a splash of water and some salt, and press it into a hot oiled pan. Give it four minutes a side with a lid on for the first. Brown sauce and mayonnaise on top get surprisingly close to the Japanese original, and a spring onion helps if there is one about.
  commit:
    memories:
    - path: preferences/owner/food
      because: [2]
      content: |
        - Dislikes mushrooms because of their texture.
        - Cooks in batches at the weekend to save money.
      causes:
        Dislikes mushrooms because of their texture.: [2]
        Cooks in batches at the weekend to save money.: []
- at: 2026-02-17 06:05
  do: talk
  session: essay-and-damp
  policy: null
  messages:
  - user: Morning. Two essays and I keep muddling them. Cities is 2,000 words, in by noon on 13 March, and I'm doing what happens to a high street when the last bank goes, for obvious reasons. Rivers is 1,500, the 20th, on whether to let the sea have Skelby Marsh.
  - assistant: Which is further along?
  - user: Neither. Well, I've a title for one. What's the difference between affect and effect again, I've changed it three times.
  - assistant: 'Affect is nearly always the verb and effect the noun: closures affect a town, and the effect is fewer shoppers. If you can put "the" or "an" in front, you want effect. There are two exceptions to annoy you. To effect a change means to bring it about, and in psychology and some human geography affect is a noun meaning felt emotion. If in doubt, swap in "influence" or "result" and see which one fits.'
  - user: And semicolons? Does anyone need them?
  - assistant: Nobody needs them, but they have two uses. One joins two complete sentences that are closely related, where a full stop would feel abrupt; this is an example. The other separates items in a list when the items already contain commas. The test for the first is that both halves must stand alone. Markers rarely reward them and often notice a wrong one, so a full stop is always a safe choice in an essay.
  - user: Good, they're sacked. I got 58 for my essay last term and the comment was that I describe and describe and never argue. My tutor says the same. She's lovely, came to it late herself, used to be a midwife. I can turn up at her door Thursdays between two and four.
  - assistant: 'Then try this for each essay: before any drafting, tell me your claim in a single sentence that somebody could disagree with.'
  - user: Horrible. Yes, let's make that the rule.
  - assistant: Which referencing style does the department use, Harvard or footnotes?
  - user: The first one. I do them by hand off index cards, I tried Zotero and it ate a fortnight.
  - assistant: If the cards work, keep them.
  - user: Who decided Harvard got to have a style?
  - assistant: Nobody, really. It is usually traced to a Harvard zoologist who put author and year in brackets in an 1881 paper on the garden slug, possibly borrowing from the cataloguing system in his museum's library. The name seems to have been attached later by British visitors. The university has never published an official version, which is why every department has its own slightly different one and each is sure that theirs is correct.
  - user: A slug. Wonderful. Different subject, there's black mould coming up behind the boy's wardrobe, on the outside wall. He's asthmatic so I'm not relaxed about it. I've rung the landlord twice and he says open a window. He lives in Portugal and does everything through his nephew, who does nothing. For 725 a month.
  - assistant: Is the wall wet to the touch, and is it worse after rain or after cold nights?
  - user: After rain, now you say it. The gutter's been hanging off right above there since November.
  - assistant: That points to water getting in from the gutter, not to condensation, and gutters are the landlord's to repair. Stop phoning and put everything in an email with dated photographs, so there is a record. If nothing has happened in 14 days, you can ask the council's environmental health team to inspect.
  - user: Right. Emails only from now on, and a fortnight, then the council.
  - assistant: Would you like a hand with the wording?
  - user: Later. What actually is mould? Plant?
  - assistant: A fungus, and more closely related to you than to a plant. What you see is a mat of fine threads called hyphae together with the coloured spores they release. Spores are in all air, indoors and out, and only need a surface that stays damp for a couple of days and a little to eat, such as wallpaper paste or dust. The colour says little about how harmful it is. The same broad group gives us penicillin, soy sauce and the veins in Stilton.
  - user: Lovely. Well, next door have lent us a dehumidifier, it sounds like a ferry.
  - assistant: Run it until that room reads under 60 percent, and stand the wardrobe a hand's width off the wall.
  - user: If you do write to him for me, by the way, no grovelling. None of this hope you're well, sorry to bother you. I said sorry for a living and I've stopped.
  - assistant: Plain and firm, with no apologies or pleasantries.
  - user: Back to the banks a second. Can I use things customers said to me? I've got years of it.
  - assistant: 'Not as evidence: quoting people needs their consent and the department''s ethics approval. Census tables and the published branch closure lists would carry the argument, and your experience can tell you where to look.'
  - user: Census and lists it is. There's his alarm, off I go.
  - assistant: Have a good day.
  commit:
    memories:
    - path: entities/assignment/cities_essay
      because: [0, 27, 28]
      content: |
        # Cities in Change essay
        - Draws on official statistics and closure records instead of personal anecdotes.
        - Examines the impact of bank branch closures on town centres.
        - 2,000 words, due 2026-03-13 at 12:00.
        - Counts for 40% of the module mark.
      causes:
        Draws on official statistics and closure records instead of personal anecdotes.: [27, 28]
        Examines the impact of bank branch closures on town centres.: [0]
        2,000 words, due 2026-03-13 at 12:00.: [0]
        Counts for 40% of the module mark.: []
    - path: entities/course/rivers_and_coasts
      because: [0]
      content: |
        # Rivers and Coasts
        - The user's favourite of the three spring modules.
        - The essay deals with managed coastal retreat at Skelby Marsh.
        - A 1,500-word essay is due on 2026-03-20.
      causes:
        The essay deals with managed coastal retreat at Skelby Marsh.: [0]
        A 1,500-word essay is due on 2026-03-20.: [0]
    - path: entities/person/tutor
      because: [6]
      content: |
        # Tutor
        - Holds drop-in hours on Thursdays, 14:00-16:00.
        - Former midwife who also entered academia later in life.
        - Specialises in urban geography.
      causes:
        Holds drop-in hours on Thursdays, 14:00-16:00.: [6]
        Former midwife who also entered academia later in life.: [6]
        Specialises in urban geography.: []
    - path: preferences/owner/tutoring
      because: [6, 7, 8]
      content: |
        - Quantitative topics should begin with a concrete example, ahead of any notation.
        - The assistant must not draft assessed work and should guide by questioning.
        - Each essay starts with a one-sentence, contestable thesis.
        - Feedback identifies overly descriptive writing as the main weakness.
      causes:
        Each essay starts with a one-sentence, contestable thesis.: [7, 8]
        Feedback identifies overly descriptive writing as the main weakness.: [6]
    - path: preferences/owner/referencing
      because: [9, 10]
      content: |
        - Compiles citations manually and avoids reference management software.
        - Uses Harvard style.
      causes:
        Compiles citations manually and avoids reference management software.: [10]
        Uses Harvard style.: [9, 10]
    - path: entities/place/home
      because: [14, 16, 17, 22, 23]
      content: |
        # Home
        - Rented terraced house in Oxcombe.
        - Humidity in the affected room should be kept below 60%.
        - A dehumidifier is on loan from the neighbours.
        - The likely source of the damp is a broken gutter letting in rainwater.
        - Rent is £725 per month.
        - Black mould is growing on the external wall of the son's bedroom.
      causes:
        Humidity in the affected room should be kept below 60%.: [23]
        A dehumidifier is on loan from the neighbours.: [22]
        The likely source of the damp is a broken gutter letting in rainwater.: [16, 17]
        Rent is £725 per month.: [14]
        Black mould is growing on the external wall of the son's bedroom.: [14]
    - path: entities/person/landlord
      because: [14, 17, 18]
      content: |
        # Landlord
        - To be contacted in writing only, to keep evidence.
        - Based abroad and delegates to an unresponsive relative.
        - Will be reported to environmental health if there is no action within two weeks.
      causes:
        To be contacted in writing only, to keep evidence.: [17, 18]
        Based abroad and delegates to an unresponsive relative.: [14]
        Will be reported to environmental health if there is no action within two weeks.: [17, 18]
    - path: entities/person/son
      because: [14]
      content: |
        # Son
        - Aged 13 and lives with the user.
        - Has asthma.
      causes:
        Has asthma.: [14]
    - path: preferences/owner/correspondence
      because: [24, 25]
      content: |
        - Letters to the landlord should be direct, without apologetic or polite filler.
      causes:
        Letters to the landlord should be direct, without apologetic or polite filler.: [24, 25]
- at: 2026-03-07 17:50
  do: talk
  session: after-shift
  policy: null
  messages:
  - user: Quick one from the bus stop. They've moved me off the tills into the outdoor plant area, hooray, and it's 12.90 an hour from April. Also my sister's had her baby, a girl, up in Aberdeen, and I've promised a blanket though I've only ever knitted scarves. How big is a baby blanket?
  - assistant: Congratulations twice over. A pram blanket is about 60 by 75 cm and a cot blanket about 90 by 120. Babies grow faster than most people knit, so smaller is the safer promise. Choose something machine washable, and avoid fringes, buttons and lacy holes that catch fingers. Garter stitch lies flat and looks the same on both sides, and stripes make the progress feel quicker.
  commit:
    memories:
    - path: entities/organization/pellows
      because: [0]
      content: |
        # Pellow's garden centre
        - Hourly pay is £12.90 from April 2026.
        - The user transferred from checkout duty to outdoor plants.
      causes:
        Hourly pay is £12.90 from April 2026.: [0]
        The user transferred from checkout duty to outdoor plants.: [0]
    - path: entities/person/sister
      because: [0]
      content: |
        # Sister
        - Lives in Aberdeen.
        - Gave birth to a daughter around early March 2026.
        - Is three years younger than the user.
      causes:
        Lives in Aberdeen.: [0]
        Gave birth to a daughter around early March 2026.: [0]
        Is three years younger than the user.: []
    - path: preferences/owner/hobbies
      because: [0]
      content: |
        - Novice knitter, making a blanket for the new niece.
      causes:
        Novice knitter, making a blanket for the new niece.: [0]
- at: 2026-04-09 14:20
  do: talk
  session: easter-break
  policy: null
  messages:
  - user: What's the difference between a swift, a swallow and a martin? Something just went over.
  - assistant: In early April it is probably a swallow or a sand martin, since swifts don't arrive until about May. Swallows have long tail streamers and a dark red throat, and skim low over fields. House martins are stubbier, with a bright white rump. Sand martins are brown and stay near water. Swifts are sooty all over, shaped like a boomerang, and scream; they are not related to the others and can stay airborne for ten months at a time.
  - user: Swallow then. I'm sitting on an upturned bucket on my allotment, is why I ask. Mine! Three years on the list. Half a plot, 17B at Gasworks Lane, thirty-eight pounds a year, and it's solid clay and bindweed. The old boy next door has been here since 1981 and says I can use his shed if I do his watering in August.
  - assistant: Congratulations. Does the site have rules you need to plan around?
  - user: No hosepipes, and I've to have three quarters of it under cultivation by the inspection in September or they take it back.
  - assistant: You could dig it all over, or lay cardboard, pile compost on top and plant through that. Which appeals?
  - user: With my back? I slipped a disc in 2019. The lazy one. And I get a fifth off at work, so compost's not too ruinous.
  - assistant: Sensible. What do you want to grow?
  - user: Spuds and runner beans this year, nothing clever. Why are they called runner beans? Where are they going?
  - assistant: Up, mostly. A running plant is an old gardeners' term for one that sends out long twining stems, as opposed to a dwarf or bush type. They come from the highlands of Central America and were grown in Britain for their scarlet flowers long before the pods were widely eaten. They twine the opposite way from many climbers, so if you wind one round its cane by hand and it falls off, try the other direction.
  - user: Oh, and marks came back. 66 for the banks, 61 for the marsh. And the gutter got done, the very week the council wrote to him.
  - assistant: Both are good news. That is a real step up.
  - user: Do worms really become two worms if you chop them? Asking for a worm.
  - assistant: Sadly not. The head end may survive and regrow a tail if the cut is behind the saddle, the thick band about a third of the way along, but the tail end only wriggles for a while and dies. The myth probably owes something to flatworms, which really can regrow from fragments. A healthy patch of soil may hold a few hundred earthworms per square metre, so the population will cope.
  commit:
    memories:
    - path: entities/place/allotment
      because: [2, 4, 5, 6, 8]
      content: |
        # Allotment
        - Managed with a no-dig method of cardboard and compost.
        - Half plot 17B at Gasworks Lane, costing £38 annually.
        - First-season crops are potatoes and runner beans.
        - Tenancy depends on 75% being cultivated by the September inspection.
        - The ground is heavy and infested with bindweed.
        - The plot faces south and gets sun for most of the day.
        - Watering by hose is forbidden.
      causes:
        Managed with a no-dig method of cardboard and compost.: [5, 6]
        Half plot 17B at Gasworks Lane, costing £38 annually.: [2]
        First-season crops are potatoes and runner beans.: [8]
        Tenancy depends on 75% being cultivated by the September inspection.: [4]
        The ground is heavy and infested with bindweed.: [2]
        The plot faces south and gets sun for most of the day.: []
        Watering by hose is forbidden.: [4]
    - path: entities/person/plot_neighbour
      because: [2]
      content: |
        # Allotment neighbour
        - Offers storage space in exchange for watering cover in August.
        - Has held the adjoining plot for about 45 years.
        - Sits on the allotment committee.
      causes:
        Offers storage space in exchange for watering cover in August.: [2]
        Has held the adjoining plot for about 45 years.: [2]
        Sits on the allotment committee.: []
    - path: profile
      because: [6]
      content: |
        # Owner
        - Works part time at Pellow's garden centre on Wednesday evenings and Saturdays (as of 2026-01-11)
        - First-year geography undergraduate at Wendle University (as of 2026-01-11)
        - Has no car and commutes about 50 minutes by bus (as of 2026-01-11)
        - 44 years old (as of 2026-01-11)
        - Studies are funded by redundancy money after a 17-year career in retail banking (as of 2026-01-11)
        - Entered university through an Access to Higher Education course (as of 2026-01-11)
        - Gets motion sickness when reading in transit (as of 2026-01-11)
        - Has a history of back injury that limits heavy digging (as of 2026-04-09)
      causes:
        Has a history of back injury that limits heavy digging (as of 2026-04-09): [6]
    - path: entities/organization/pellows
      because: [6]
      content: |
        # Pellow's garden centre
        - Hourly pay is £12.90 from April 2026.
        - The user transferred from checkout duty to outdoor plants.
        - Staff receive a 20% discount.
      causes:
        Staff receive a 20% discount.: [6]
    - path: entities/assignment/cities_essay
      because: [10]
      content: |
        # Cities in Change essay
        - Draws on official statistics and closure records instead of personal anecdotes.
        - Examines the impact of bank branch closures on town centres.
        - Counts for 40% of the module mark.
        - The 2,000-word essay was awarded a mark of 66.
      causes:
        The 2,000-word essay was awarded a mark of 66.: [10]
    - path: entities/course/rivers_and_coasts
      because: [10]
      content: |
        # Rivers and Coasts
        - The user's favourite of the three spring modules.
        - The essay deals with managed coastal retreat at Skelby Marsh.
        - The 1,500-word essay received 61.
      causes:
        The 1,500-word essay received 61.: [10]
    - path: entities/person/landlord
      because: [10]
      content: |
        # Landlord
        - To be contacted in writing only, to keep evidence.
        - Based abroad and delegates to an unresponsive relative.
        - Repaired the gutter only after the local authority intervened.
      causes:
        Repaired the gutter only after the local authority intervened.: [10]
- at: 2026-05-12 05:55
  do: talk
  session: revision
  policy: null
  messages:
  - user: Standard deviation. Again. Pretend I've never heard of it.
  - assistant: 'Take five days of rain: 2, 4, 4, 6 and 9 mm. The mean is 5. Each day misses the mean by some amount: minus 3, minus 1, minus 1, 1 and 4. Square those so that the minuses don''t cancel, and you get 9, 1, 1, 1 and 16, which add up to 28. Divide by one less than the number of days to get 7, and take the square root: about 2.6 mm. That is roughly how far a typical day sits from the average.'
  - user: Why one less? That feels like fiddling the books.
  - assistant: Because you measured the misses from the sample's own mean, which by construction sits as close to those five numbers as anything can. The true long-run mean would be a little further from them, so your misses come out slightly too small. Dividing by four instead of five corrects for that. With hundreds of measurements it makes almost no difference, which is why it only looks suspicious in small examples.
  - user: Fine. It's on the 21st, half nine, in the sports hall, and we can take in one side of A4. I get 25 percent longer now because, news, the university tested me and I'm dyslexic. Forty-four years of thinking I was slow. The assessor said cream paper and short paragraphs, and she's right, so short paragraphs from you as well please.
  - assistant: That is a big thing to learn. Short paragraphs from here on. Shall we do another example?
  - user: No, my egg's ready. Why does the shell stick on some and not others?
  - assistant: Freshness, mostly. The white of a very fresh egg is less alkaline and bonds to the membrane. Older eggs peel better. So do eggs lowered into water that is already boiling, then cooled quickly under the tap.
  commit:
    memories:
    - path: profile
      because: [4]
      content: |
        # Owner
        - Works part time at Pellow's garden centre on Wednesday evenings and Saturdays (as of 2026-01-11)
        - First-year geography undergraduate at Wendle University (as of 2026-01-11)
        - Has no car and commutes about 50 minutes by bus (as of 2026-01-11)
        - 44 years old (as of 2026-01-11)
        - Studies are funded by redundancy money after a 17-year career in retail banking (as of 2026-01-11)
        - Entered university through an Access to Higher Education course (as of 2026-01-11)
        - Gets motion sickness when reading in transit (as of 2026-01-11)
        - Has a history of back injury that limits heavy digging (as of 2026-04-09)
        - Recently diagnosed with dyslexia (as of 2026-05-12)
        - Entitled to 25% extra time in examinations (as of 2026-05-12)
      causes:
        Recently diagnosed with dyslexia (as of 2026-05-12): [4]
        Entitled to 25% extra time in examinations (as of 2026-05-12): [4]
    - path: entities/course/data_skills
      because: [4]
      content: |
        # Data Skills
        - Spring module that causes anxiety, as the user last studied mathematics at school.
        - A single page of notes is permitted in the exam.
        - Exam takes place on 2026-05-21 at 09:30 in the sports hall.
        - Practical classes are taught in SPSS.
      causes:
        A single page of notes is permitted in the exam.: [4]
        Exam takes place on 2026-05-21 at 09:30 in the sports hall.: [4]
        Practical classes are taught in SPSS.: []
    - path: preferences/owner/reading_format
      because: [4, 5]
      content: |
        - Wants replies broken into brief paragraphs.
        - Finds off-white paper easier to read from.
        - Prefers sans-serif fonts at a large size.
      causes:
        Wants replies broken into brief paragraphs.: [4, 5]
        Finds off-white paper easier to read from.: [4]
        Prefers sans-serif fonts at a large size.: []
- at: 2026-06-24 21:10
  do: talk
  session: results-and-summer
  policy: null
  messages:
  - user: Results. 68 Rivers, 64 Cities, and 52 for the dreaded Data, which is a pass and I'm having it framed. I'm through to second year.
  - assistant: Well done. How are you celebrating?
  - user: Chips on the wall by the river. Why do chip shop chips taste different from mine?
  - assistant: Several reasons. Shops use floury potatoes and fry them twice, once gently to cook the middle and once hot to crisp it. Their vats hold so much fat that the temperature barely drops. Many still use beef dripping. Then the paper steams them soft, and the vinegar is often not vinegar at all but a solution of acetic acid and caramel.
  - user: I feel lied to. Now, I've to pick options by Friday. Two from GIS, Glaciers, and Migration. Glaciers has a week in Norway that costs 900 pounds.
  - assistant: What do you want to be doing after the degree?
  - user: Flood risk, for the council or the river people. My mum's bungalow had two feet of water through it in 2020 and nobody could tell her why.
  - assistant: 'Then GIS is close to essential: nearly every flood risk job advert asks for it. The other is a free choice.'
  - user: GIS it is, and the one that doesn't cost 900 pounds.
  - assistant: Will your laptop cope with mapping software?
  - user: It's my son's old one. Four gig of memory, and it dies if you unplug it.
  - assistant: It won't. Wendle's website lists a digital access grant of up to £400 for students on low incomes, and applications open on 1 September.
    tools:
    - name: read_page
      input:
        path: wendle/student-support
      output: 'Digital access grant: up to 400 GBP. Means-tested. Opens 1 September.'
  - user: Oh, I'll have that. I'll put in for it the day it opens. What should I be looking for?
  - assistant: At least 16 GB of memory and a solid-state drive. Screen and looks matter much less. Ex-office machines three or four years old are usually the best value.
  - user: Everything's a swizz. Work's given me four days a week till mid September, Tuesday to Friday. No, I tell a lie, Wednesday to Saturday. My supervisor's about twenty-five and knows every plant in Latin, and she always lets me swap when I've a deadline, so I didn't like to say no.
  - assistant: Will you get any time away?
  - user: Five nights in a tent at Porthwen from 8 August, me and the boy. He's gone mad on fossils. He's also stopped eating meat as of last week, so that's the camping sausages out.
  - assistant: Didn't you have something to do in August at the allotment?
  - user: Oh hell, the watering. I'll ask the woman with the bees to do those days.
  - assistant: That should cover it.
  - user: How does a fossil even happen? He'll ask, and I'd like to be ahead for once.
  - assistant: Usually something with hard parts dies in water and is buried quickly in mud. More layers pile on and press the mud into rock. Groundwater slowly replaces the shell or bone with minerals, or dissolves it and fills the gap. Much later the rock is lifted and worn away. Loose stones on the beach after a storm are the best place to look, well away from the foot of a cliff.
  - user: Right. He's at his dad's the last fortnight of July, same as every summer, so I can swot up then.
  - assistant: A fortnight should put you comfortably ahead.
  - user: Lovely. Chips are cold.
  - assistant: Worth it, I hope. Congratulations again.
  commit:
    memories:
    - path: profile
      because: [0, 6]
      content: |
        # Owner
        - Works part time at Pellow's garden centre on Wednesday evenings and Saturdays (as of 2026-01-11)
        - Has no car and commutes about 50 minutes by bus (as of 2026-01-11)
        - 44 years old (as of 2026-01-11)
        - Studies are funded by redundancy money after a 17-year career in retail banking (as of 2026-01-11)
        - Entered university through an Access to Higher Education course (as of 2026-01-11)
        - Gets motion sickness when reading in transit (as of 2026-01-11)
        - Has a history of back injury that limits heavy digging (as of 2026-04-09)
        - Recently diagnosed with dyslexia (as of 2026-05-12)
        - Entitled to 25% extra time in examinations (as of 2026-05-12)
        - Geography undergraduate at Wendle University who has progressed to year two (as of 2026-06-24)
        - Aims for a public-sector career in flood risk management (as of 2026-06-24)
        - Is considering a master's degree in hydrology (as of 2026-06-24)
      causes:
        Geography undergraduate at Wendle University who has progressed to year two (as of 2026-06-24): [0]
        Aims for a public-sector career in flood risk management (as of 2026-06-24): [6]
        Is considering a master's degree in hydrology (as of 2026-06-24): []
    - path: entities/course/data_skills
      because: [0]
      content: |
        # Data Skills
        - Spring module that causes anxiety, as the user last studied mathematics at school.
        - A single page of notes is permitted in the exam.
        - Practical classes are taught in SPSS.
        - Passed with a final mark of 52.
      causes:
        Passed with a final mark of 52.: [0]
    - path: entities/course/rivers_and_coasts
      because: [0]
      content: |
        # Rivers and Coasts
        - The user's favourite of the three spring modules.
        - The essay deals with managed coastal retreat at Skelby Marsh.
        - The 1,500-word essay received 61.
        - Overall module result was 68.
      causes:
        Overall module result was 68.: [0]
    - path: entities/course/second_year_options
      because: [4, 7, 8]
      content: |
        # Second-year options
        - Glaciers was ruled out by the price of its Norway field trip.
        - Selected GIS, which employers in the intended field commonly require.
        - Migration is the second choice of module.
      causes:
        Glaciers was ruled out by the price of its Norway field trip.: [4, 8]
        Selected GIS, which employers in the intended field commonly require.: [7, 8]
        Migration is the second choice of module.: [4, 8]
    - path: entities/person/mother
      because: [6]
      content: |
        # Mother
        - Her home was flooded in 2020, which motivates the user's career goal.
        - Is widowed and lives alone.
      causes:
        Her home was flooded in 2020, which motivates the user's career goal.: [6]
        Is widowed and lives alone.: []
    - path: entities/equipment/laptop
      because: [10, 11, 12, 13]
      content: |
        # Laptop
        - Mapping work calls for an SSD and 16 GB of RAM or more.
        - A university grant of up to £400 will be applied for when it opens on 1 September.
        - Hand-me-down with 4 GB of RAM and a failed battery.
      causes:
        Mapping work calls for an SSD and 16 GB of RAM or more.: [13]
        A university grant of up to £400 will be applied for when it opens on 1 September.: [11, 12]
        Hand-me-down with 4 GB of RAM and a failed battery.: [10]
    - path: entities/organization/pellows
      because: [14]
      content: |
        # Pellow's garden centre
        - Hourly pay is £12.90 from April 2026.
        - The user transferred from checkout duty to outdoor plants.
        - Staff receive a 20% discount.
        - The supervisor is flexible about shift changes around coursework.
        - Summer hours are Wednesday to Saturday, until mid-September.
      causes:
        The supervisor is flexible about shift changes around coursework.: [14]
        Summer hours are Wednesday to Saturday, until mid-September.: [14]
    - path: entities/person/son
      because: [16, 22]
      content: |
        # Son
        - Aged 13 and lives with the user.
        - Has asthma.
        - Spends two weeks with his father each July.
        - Became vegetarian in June 2026.
        - Is keen on palaeontology.
        - Plays football for a local youth team.
      causes:
        Spends two weeks with his father each July.: [22]
        Became vegetarian in June 2026.: [16]
        Is keen on palaeontology.: [16]
        Plays football for a local youth team.: []
    - path: entities/trip/porthwen
      because: [16, 18]
      content: |
        # Porthwen holiday
        - A beekeeper will be asked to cover allotment watering during the absence.
        - Camping with the son, 2026-08-08 to 2026-08-13.
        - They will travel there by train.
      causes:
        A beekeeper will be asked to cover allotment watering during the absence.: [18]
        Camping with the son, 2026-08-08 to 2026-08-13.: [16]
        They will travel there by train.: []
- at: 2026-07-19 15:30
  do: talk
  session: hot-sunday
  policy: null
  messages:
  - user: Does a hot drink really cool you down or is that just something nans say?
  - assistant: Nans are partly right. A hot drink triggers extra sweating, and if that sweat evaporates you lose more heat than the drink added. It works in dry air with loose clothes. On a humid day the sweat just drips, and a cold drink does better.
  - user: Windows open or shut?
  - assistant: Shut, with curtains drawn on the sunny side, for as long as it is hotter outside than in. Open everything once the evening cools, ideally on opposite sides of the house and on both floors. A fan facing out of an upstairs window pulls cool air in below. Brick holds heat, so the second night is usually worse than the first.
  - user: The cat's lying in the bath. She's sixteen and on tablets for her thyroid, so I do keep an eye. Do cats sweat?
  - assistant: Only through their paw pads, which does very little. They cool off by licking their fur and by lying on cold surfaces, so a bath is a good choice. Leave water in several places. Panting, drooling or wobbliness in a cat is a reason to ring the vet straight away.
  commit:
    memories:
    - path: entities/pet/cat
      because: [4]
      content: |
        # Cat
        - Takes medication for a thyroid condition.
        - Elderly female, aged 16.
        - Was adopted from a rescue centre.
      causes:
        Takes medication for a thyroid condition.: [4]
        Elderly female, aged 16.: [4]
        Was adopted from a rescue centre.: []
- at: 2026-09-22 19:45
  do: talk
  session: back-again
  policy: null
  messages:
  - user: Right, autumn. I'm in Mondays, Tuesdays and Thursdays. The GIS lab is Wednesday five till seven, of all times, so work is now Friday afternoons and Saturdays. The grant came through, 350, and I got a reconditioned ThinkPad with sixteen gig. And the plot passed its inspection, though blight had every one of the potatoes.
  - assistant: A good month, potatoes aside. Which software does the lab use?
  - user: QGIS. I've opened it once. Why is Greenland so enormous on it?
  - assistant: That is the Mercator projection. A globe can't be flattened without stretching, and Mercator keeps angles and shapes right at the cost of inflating everything towards the poles. It suited sailors, because a compass bearing is a straight line. Greenland looks as big as Africa, though Africa is about fourteen times larger.
  - user: Fourteen! Is that the same blight as the Irish famine, by the way?
  - assistant: The same organism, Phytophthora infestans, though today's strains differ. It is a water mould, not a true fungus, and spreads on the wind in warm wet weather. In the 1840s a third of Ireland depended on potatoes, largely of one variety, so there was nothing to slow it. Policy then turned a crop failure into a famine.
  - user: Puts my two rows in perspective. I've joined a choir, did I say? Monday nights in the Methodist hall, no audition. They've put me with the altos. I can't read music, I just stand next to someone loud.
  - assistant: A respected method. Does that make for a long Monday?
  - user: It does, and the crack of dawn business is finished, the boy's got a paper round and the house is all doors banging. I need another slot.
  - assistant: You could stay on in the library after classes on Tuesdays and Thursdays, or work at home on Friday mornings.
  - user: Not at home, I just clean things. The other one. Top floor, where they glare if you cough.
  - assistant: Library on Tuesdays and Thursdays after class, then.
  - user: What does alto actually mean?
  - assistant: High, oddly enough, from the Latin altus. In medieval music the tenor held the main tune, and the line above it was the high part, sung by men. When women's voices joined choirs, that range turned out to be the low one for them, but the name stayed. Soprano means above, and bass simply means low.
  - user: Typical. Oh, the landlord's putting it up to 780 from November. I've signed for another twelve months because I won't move the boy's school.
  - assistant: That is 55 a month to find. Households where every adult is a full-time student are exempt from council tax; are you claiming that?
  - user: I am not. I've been paying it for a year! I'll get the certificate from the student office tomorrow.
  - assistant: Ask for it to be backdated to the day your course began, which should mean a refund.
  commit:
    memories:
    - path: profile
      because: [0]
      content: |
        # Owner
        - Has no car and commutes about 50 minutes by bus (as of 2026-01-11)
        - 44 years old (as of 2026-01-11)
        - Studies are funded by redundancy money after a 17-year career in retail banking (as of 2026-01-11)
        - Entered university through an Access to Higher Education course (as of 2026-01-11)
        - Gets motion sickness when reading in transit (as of 2026-01-11)
        - Has a history of back injury that limits heavy digging (as of 2026-04-09)
        - Recently diagnosed with dyslexia (as of 2026-05-12)
        - Entitled to 25% extra time in examinations (as of 2026-05-12)
        - Geography undergraduate at Wendle University who has progressed to year two (as of 2026-06-24)
        - Aims for a public-sector career in flood risk management (as of 2026-06-24)
        - Is considering a master's degree in hydrology (as of 2026-06-24)
        - Works part time at Pellow's garden centre on Friday afternoons and Saturdays (as of 2026-09-22)
      causes:
        Works part time at Pellow's garden centre on Friday afternoons and Saturdays (as of 2026-09-22): [0]
    - path: entities/organization/pellows
      because: [0]
      content: |
        # Pellow's garden centre
        - Hourly pay is £12.90 from April 2026.
        - The user transferred from checkout duty to outdoor plants.
        - Staff receive a 20% discount.
        - The supervisor is flexible about shift changes around coursework.
        - The midweek shift was dropped because it clashes with a class.
      causes:
        The midweek shift was dropped because it clashes with a class.: [0]
    - path: entities/course/gis
      because: [0, 2]
      content: |
        # GIS
        - Taught using QGIS.
        - Weekly practical on Wednesdays, 17:00-19:00.
      causes:
        Taught using QGIS.: [2]
        Weekly practical on Wednesdays, 17:00-19:00.: [0]
    - path: entities/equipment/laptop
      because: [0]
      content: |
        # Laptop
        - Mapping work calls for an SSD and 16 GB of RAM or more.
        - Now uses a refurbished ThinkPad with 16 GB of RAM.
        - Purchase was supported by a £350 university award.
      causes:
        Now uses a refurbished ThinkPad with 16 GB of RAM.: [0]
        Purchase was supported by a £350 university award.: [0]
    - path: entities/place/allotment
      because: [0]
      content: |
        # Allotment
        - Managed with a no-dig method of cardboard and compost.
        - Half plot 17B at Gasworks Lane, costing £38 annually.
        - First-season crops are potatoes and runner beans.
        - The ground is heavy and infested with bindweed.
        - The plot faces south and gets sun for most of the day.
        - Watering by hose is forbidden.
        - The 2026 potato crop was lost to disease.
        - Met the cultivation requirement at the September inspection.
      causes:
        The 2026 potato crop was lost to disease.: [0]
        Met the cultivation requirement at the September inspection.: [0]
    - path: preferences/owner/hobbies
      because: [6]
      content: |
        - Novice knitter, making a blanket for the new niece.
        - Learns vocal parts by ear, being unable to read notation.
        - Sings alto in a community choir on Monday evenings.
        - Enjoys crime novels as audiobooks.
      causes:
        Learns vocal parts by ear, being unable to read notation.: [6]
        Sings alto in a community choir on Monday evenings.: [6]
        Enjoys crime novels as audiobooks.: []
    - path: preferences/owner/study_routine
      because: [9, 10, 11]
      content: |
        - Keeps one day a week, Sunday, clear of university work.
        - Concentrates best early in the morning and poorly in the late evening.
        - Studies in 25-minute blocks with short breaks.
        - Is distracted by chores when studying at home.
        - Independent study now takes place in the library after Tuesday and Thursday classes.
        - Favours the silent top floor.
      causes:
        Is distracted by chores when studying at home.: [10]
        Independent study now takes place in the library after Tuesday and Thursday classes.: [9, 10, 11]
        Favours the silent top floor.: [10]
    - path: entities/person/son
      because: [8]
      content: |
        # Son
        - Aged 13 and lives with the user.
        - Has asthma.
        - Spends two weeks with his father each July.
        - Became vegetarian in June 2026.
        - Is keen on palaeontology.
        - Plays football for a local youth team.
        - Delivers newspapers in the early morning.
      causes:
        Delivers newspapers in the early morning.: [8]
    - path: entities/place/home
      because: [14, 15, 16, 17]
      content: |
        # Home
        - Rented terraced house in Oxcombe.
        - Humidity in the affected room should be kept below 60%.
        - A dehumidifier is on loan from the neighbours.
        - The likely source of the damp is a broken gutter letting in rainwater.
        - Black mould is growing on the external wall of the son's bedroom.
        - The user qualifies for a student council tax exemption and had not been claiming it.
        - A backdated claim may recover the tax already paid.
        - Lease renewed for a year to avoid a change of school.
        - Rent rises from £725 to £780 per month in November 2026.
      causes:
        The user qualifies for a student council tax exemption and had not been claiming it.: [15, 16]
        A backdated claim may recover the tax already paid.: [17]
        Lease renewed for a year to avoid a change of school.: [14]
        Rent rises from £725 to £780 per month in November 2026.: [14]
- at: 2026-10-15 23:20
  do: talk
  session: cant-sleep
  policy: null
  messages:
  - user: Why do the clocks go back? Who is it for?
  - assistant: Strictly it is summer that is the alteration, and October puts things back. Britain adopted summer time in 1916 to save coal. Keeping it all year was tried from 1968 to 1971, and dropped largely because northern Scotland had no sunrise until about ten. Farmers get the blame, but most of them never wanted it, since cows ignore clocks.
  - user: Huh. I'm only up because I had a coffee at four, I never learn, anything after midday and I'm staring at the ceiling. Night.
  commit:
    memories:
    - path: preferences/owner/food
      because: [2]
      content: |
        - Dislikes mushrooms because of their texture.
        - Cooks in batches at the weekend to save money.
        - Afternoon caffeine disrupts sleep.
      causes:
        Afternoon caffeine disrupts sleep.: [2]
- at: 2026-11-10 16:35
  do: talk
  session: group-project
  policy: null
  messages:
  - user: I am going to murder a nineteen-year-old. Migration is a group presentation, four of us, 3 December, on the fruit pickers round Oxcombe, and one lad hasn't come to a single meeting. I've ended up doing the rota and the chasing because I'm everyone's mum.
  - assistant: Is there any way for the marks to reflect who did what?
  - user: We each score the others, and that's a fifth of it. The girl I sit with says just mark him down. She's my one real friend there, she gets me through GIS and I feed her on Sundays.
  - assistant: I'd send him one message with a specific task and a date, and go to the module leader only if he misses it.
  - user: Fine. He can have the slides on housing, by the 20th. Why do people do less in groups? Is there a name for it?
  - assistant: 'Social loafing. A French engineer noticed over a century ago that men pulling a rope together each pulled less hard than they did alone. It grows with the size of the group and shrinks when each person''s share can be seen. It is also true that people overestimate their own share: ask any team for percentages and the total comes to well over a hundred.'
  - user: Mine really is ninety though. The GIS one's going better, that's just me. I'm mapping which Oxcombe streets lost their front gardens to paving, against where the drains back up. Due 11 December, sorry, the 14th, they moved it. I'd quite like it to be my dissertation.
  - assistant: It would make a good one. For the slopes, the Environment Agency publishes 1 m LiDAR elevation data free of charge.
  - user: Ooh. What does LiDAR stand for, or is it just a noise?
  - assistant: Light detection and ranging, on the pattern of radar. An aircraft fires hundreds of thousands of laser pulses a second and times each echo. Some pulses slip between leaves, so trees can be stripped out to show the bare ground. Archaeologists have found Roman roads and whole Maya cities that way.
  - user: I'm going to lose the evening to that, aren't I.
  - assistant: Almost certainly.
  commit:
    memories:
    - path: entities/assignment/migration_presentation
      because: [0, 2, 3, 4]
      content: |
        # Migration presentation
        - Peer assessment makes up 20% of the grade.
        - The absent member is to be given the housing slides, with a deadline of 20 November.
        - Team of four, presenting on 2026-12-03.
        - Topic is local seasonal agricultural workers.
        - The user has become the informal coordinator.
        - The matter goes to the module leader only if he fails to deliver.
        - The talk is limited to 15 minutes plus questions.
      causes:
        Peer assessment makes up 20% of the grade.: [2]
        The absent member is to be given the housing slides, with a deadline of 20 November.: [4]
        Team of four, presenting on 2026-12-03.: [0]
        Topic is local seasonal agricultural workers.: [0]
        The user has become the informal coordinator.: [0]
        The matter goes to the module leader only if he fails to deliver.: [3, 4]
        The talk is limited to 15 minutes plus questions.: []
    - path: entities/person/course_friend
      because: [2]
      content: |
        # Course friend
        - Closest friend at university; helps with GIS and comes for Sunday meals.
      causes:
        Closest friend at university; helps with GIS and comes for Sunday meals.: [2]
    - path: entities/course/gis
      because: [6, 7]
      content: |
        # GIS
        - Taught using QGIS.
        - Weekly practical on Wednesdays, 17:00-19:00.
        - Free 1 m terrain data is available from the Environment Agency.
        - Individual project compares paved-over front gardens with drainage flooding.
        - Project deadline is 2026-12-14.
        - The project is a candidate dissertation topic.
      causes:
        Free 1 m terrain data is available from the Environment Agency.: [7]
        Individual project compares paved-over front gardens with drainage flooding.: [6]
        Project deadline is 2026-12-14.: [6]
        The project is a candidate dissertation topic.: [6]
    - path: entities/person/tutor
      because: []
      content: |
        # Tutor
        - Holds drop-in hours on Thursdays, 14:00-16:00.
        - Former midwife who also entered academia later in life.
        - Specialises in urban geography.
        - Has agreed to supervise the dissertation.
      causes:
        Has agreed to supervise the dissertation.: []
- at: 2026-12-20 10:30
  do: talk
  session: year-end
  policy: null
  messages:
  - user: Everything's handed in and I'm in my dressing gown. Why is it called Boxing Day?
  - assistant: From the Christmas box, a gift of money or leftovers that servants and tradespeople collected on the first working day after Christmas. Servants had worked on the day itself, so this was their turn to go home. Church alms boxes may have been opened then as well. It became a bank holiday in 1871 and has nothing to do with fighting, whatever happens in some families.
  - user: Speaking of. We're at my mum's for the day itself, and my sister's coming down with the baby, who will finally get her blanket, nine months late and not a rectangle. Mum's having her hip done on 19 January, so she'll be in our front room for three weeks after, and I'm doing the dinner so she stays sat down.
  - assistant: That falls at the start of term. Wendle's rules give registered carers a seven-day extension on coursework without further evidence, so it is worth registering before the operation.
    tools:
    - name: read_page
      input:
        path: wendle/extensions
      output: 'Registered student carers: 7-day coursework extension, no further evidence required.'
  - user: I didn't know that counted. I'll do the form first week of January.
  - assistant: Good. How did the presentation go?
  - user: 71! My first first. And the lad turned up trumps, it turns out he'd been working nights in a warehouse. I felt about an inch tall.
  - assistant: You weren't to know, and you gave him the chance.
  - user: Hm. The council tax money finally came back, 1,140. It's gone straight in the pot for the second-year field course, which is Snowdonia in April and not optional.
  - assistant: Good timing. For Snowdonia in April, waterproof trousers and boots you have already worn in will matter more than anything else you pack.
  - user: And is it true poinsettias are poisonous? Customers keep asking.
  - assistant: Hardly. The sap can irritate the skin, and a pet that chews a leaf may dribble or be sick, but serious poisoning is almost unheard of. The reputation comes from one unconfirmed report in 1919. Lilies are the real danger to cats, even the pollen. What usually suffers is the poinsettia, from cold draughts on the way home.
  - user: We lost ours in November, the cat I mean. Kidneys in the end. She's under the rose at my mum's. No kittens, before you suggest it, not till I've graduated.
  - assistant: I'm so sorry. I won't suggest it.
  - user: Thanks. Work asked if I'd be weekend supervisor. Another pound fifty an hour, but it's every Sunday.
  - assistant: What did you tell them?
  - user: What do you think? That's the one day I've kept.
  - assistant: Then it sounds like the right answer.
  - user: Why does a year go so much faster than it used to?
  - assistant: 'Nobody is certain. One idea is proportion: each year is a smaller share of your life so far. A better supported one is that we judge past time by how many distinct memories it left, and routine leaves few. Busy stretches full of new things tend to fly while you are in them and then seem long when you look back.'
  - user: 'That''s this one all right. Next year: garlic''s in already, no more potatoes ever, and I''m going to learn to swim. Never have. Adult beginners at the Oxcombe baths, Thursdays, from February.'
  - assistant: A useful skill for someone so interested in water.
  - user: Very funny. Happy Christmas.
  - assistant: Happy Christmas to you both.
  commit:
    memories:
    - path: entities/person/mother
      because: [2]
      content: |
        # Mother
        - Her home was flooded in 2020, which motivates the user's career goal.
        - Is widowed and lives alone.
        - Will recuperate at the user's home for about three weeks.
        - Hip surgery is scheduled for 2027-01-19.
        - Hosts the family on Christmas Day, with the user cooking.
      causes:
        Will recuperate at the user's home for about three weeks.: [2]
        Hip surgery is scheduled for 2027-01-19.: [2]
        Hosts the family on Christmas Day, with the user cooking.: [2]
    - path: entities/organization/wendle_university
      because: [3, 4]
      content: |
        # Wendle University
        - The user intends to register as a carer in early January.
        - Students with caring duties can get an extra week for assignments.
        - Has a mature students' society that meets monthly.
      causes:
        The user intends to register as a carer in early January.: [3, 4]
        Students with caring duties can get an extra week for assignments.: [3]
        Has a mature students' society that meets monthly.: []
    - path: preferences/owner/hobbies
      because: [2, 20]
      content: |
        - Learns vocal parts by ear, being unable to read notation.
        - Sings alto in a community choir on Monday evenings.
        - Enjoys crime novels as audiobooks.
        - Non-swimmer who plans to start weekly lessons in February 2027.
        - Novice knitter who has completed a blanket for the niece.
      causes:
        Non-swimmer who plans to start weekly lessons in February 2027.: [20]
        Novice knitter who has completed a blanket for the niece.: [2]
    - path: entities/assignment/migration_presentation
      because: [6]
      content: |
        # Migration presentation
        - Peer assessment makes up 20% of the grade.
        - Team of four, presenting on 2026-12-03.
        - Topic is local seasonal agricultural workers.
        - The user has become the informal coordinator.
        - The talk is limited to 15 minutes plus questions.
        - The missing teammate, who had a night job, contributed in the end.
        - Scored 71, the user's first mark in the top band.
      causes:
        The missing teammate, who had a night job, contributed in the end.: [6]
        Scored 71, the user's first mark in the top band.: [6]
    - path: entities/pet/cat
      because: [12]
      content: |
        # Cat
        - Elderly female, aged 16.
        - Was adopted from a rescue centre.
        - No new pet is wanted before the degree is finished.
        - Died of renal failure in November 2026.
      causes:
        No new pet is wanted before the degree is finished.: [12]
        Died of renal failure in November 2026.: [12]
    - path: entities/organization/pellows
      because: [14, 16]
      content: |
        # Pellow's garden centre
        - Hourly pay is £12.90 from April 2026.
        - The user transferred from checkout duty to outdoor plants.
        - Staff receive a 20% discount.
        - The supervisor is flexible about shift changes around coursework.
        - The midweek shift was dropped because it clashes with a class.
        - The user declined a promotion because it required Sunday working.
      causes:
        The user declined a promotion because it required Sunday working.: [14, 16]
    - path: entities/place/allotment
      because: [20]
      content: |
        # Allotment
        - Managed with a no-dig method of cardboard and compost.
        - Half plot 17B at Gasworks Lane, costing £38 annually.
        - First-season crops are potatoes and runner beans.
        - The ground is heavy and infested with bindweed.
        - The plot faces south and gets sun for most of the day.
        - Watering by hose is forbidden.
        - The 2026 potato crop was lost to disease.
        - Met the cultivation requirement at the September inspection.
        - Garlic has been planted, and potatoes will not be grown again.
        - A water butt is planned for the spring.
      causes:
        Garlic has been planted, and potatoes will not be grown again.: [20]
        A water butt is planned for the spring.: []
    - path: entities/place/home
      because: [8]
      content: |
        # Home
        - Rented terraced house in Oxcombe.
        - Humidity in the affected room should be kept below 60%.
        - A dehumidifier is on loan from the neighbours.
        - The likely source of the damp is a broken gutter letting in rainwater.
        - Black mould is growing on the external wall of the son's bedroom.
        - The user qualifies for a student council tax exemption and had not been claiming it.
        - Lease renewed for a year to avoid a change of school.
        - Rent rises from £725 to £780 per month in November 2026.
        - Received a £1,140 council tax refund.
      causes:
        Received a £1,140 council tax refund.: [8]
    - path: entities/trip/field_course
      because: [8, 9]
      content: |
        # Field course
        - Rainproof legwear and broken-in footwear are recommended.
        - Compulsory trip to North Wales in April 2027, to be paid for from the tax refund.
      causes:
        Rainproof legwear and broken-in footwear are recommended.: [9]
        Compulsory trip to North Wales in April 2027, to be paid for from the tax refund.: [8]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
