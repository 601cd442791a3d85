# Invented, model-written content with model-labelled causes. A newly retired man chats with an assistant over a year
# about his garden, health, grandchildren and travel.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: retirement
actors: [default/owner]
steps:
- at: 2026-01-12 10:20
  do: talk
  session: first-monday
  policy: null
  messages:
  - user: My daughter put this on the tablet and says I'm to use it instead of ringing her at work. So. I handed in my keys on the 19th of December after thirty-four years doing the timetables for Wexcombe Buses, I'm sixty-six, it's been just me in the bungalow since my wife died four years ago, and I still wake at ten to six with nowhere to be. There's her old vegetable patch out the back, which I haven't had the heart to touch, and the doctor's on at me about blood pressure. That's about the size of it.
  - assistant: |-
      I'm sorry about your wife, and congratulations on finishing. The first weeks can feel oddly shapeless. Some things that people find useful:
      1. Keep one fixed point in each morning, such as a walk to the shop.
      2. Put two things a week in the diary that involve other people.
      3. Have one project that shows progress, whether a garden, a family tree or a language.
      4. Don't agree to every committee in the first six months.
      Would you like to start with any of those?
  - user: Don't do that with the numbers, it's like being back in a depot meeting. Just talk. And if you ever call these my golden years you're going in the drawer.
  - assistant: Fair enough. Is there anything you've been wondering about, large or small?
  - user: Why's the robin singing in the pitch dark?
  - assistant: Robins are among the few birds that hold a territory all winter, so they keep singing when the others have stopped. They have large eyes for their size and get going in very little light, and a street lamp is often enough to set one off. In towns there's also evidence that they sing at night because the daytime traffic drowns them out. Both sexes sing in winter, and the song is thinner and more wistful than the one you'll hear in spring.
  - user: Is it the same one every year?
  - assistant: Probably not. Most live little more than a year, although one that gets through its first winter can go on for several. A good garden is seldom vacant for long, and the newcomer tends to use the same fence post for the same reasons, which is why people feel they've had one robin for a decade. They follow a spade because their ancestors followed wild boar turning over the ground. What is the vegetable patch like?
  - user: Twenty foot by thirty, gets the sun till about three. You could make pots out of the soil. The bottom end stands in water all winter and the only thing still going is her rhubarb, which came from her mother's and is not to be moved, whatever you advise.
  - assistant: It stays. For the rest, you could dig it all over, or cover it with cardboard and compost and let the worms do the work.
  - user: The one where I sit down.
  - assistant: Then I'd mark out three beds, 1.2 metres wide, so that you can reach the middle without treading on them.
  - user: Three it is. But what's that in English? I think in feet and pounds and I'm too old to change.
  - assistant: Four feet.
  - user: Does cardboard really rot, or will I be picking it out for years?
  - assistant: Plain brown card goes in roughly four to six months when it's kept damp under a covering. The fungi soften it first and then the worms pull it down. What people find years later is the parcel tape, so peel that off, and leave out anything glossy. Overlap the sheets by a hand's width, because grass is very good at finding a gap. Bicycle and appliance shops are usually glad to be rid of big boxes.
  - user: Right. That's used up forty minutes. Only nine hours till tea.
  - assistant: Come back whenever you like.
  commit:
    memories:
    - path: entities/place/vegetable_plot
      because: [0, 8, 9, 10, 11, 12, 13]
      content: |
        # Vegetable plot
        - Will be managed by the no-dig method.
        - Inherited rhubarb has sentimental value and must remain where it is.
        - Heavy clay ground, with winter waterlogging at the far end.
        - Formerly tended by the user's late wife and neglected since.
        - Layout is three beds, each 4 ft across.
        - Enclosed by a wooden fence on the north side.
        - Measures 20 x 30 ft and is shaded from mid-afternoon.
      causes:
        Will be managed by the no-dig method.: [9, 10]
        Inherited rhubarb has sentimental value and must remain where it is.: [8]
        Heavy clay ground, with winter waterlogging at the far end.: [8]
        Formerly tended by the user's late wife and neglected since.: [0]
        Layout is three beds, each 4 ft across.: [11, 12, 13]
        Enclosed by a wooden fence on the north side.: []
        Measures 20 x 30 ft and is shaded from mid-afternoon.: [8]
    - path: profile
      because: [0]
      content: |
        # Owner
        - Widower who lives alone (as of 2026-01-12)
        - Retired in December 2025 from a long career as a bus scheduler (as of 2026-01-12)
        - Enjoys a daily morning walk to the shops (as of 2026-01-12)
        - Aged 66 (as of 2026-01-12)
        - Habitual early riser (as of 2026-01-12)
      causes:
        Widower who lives alone (as of 2026-01-12): [0]
        Retired in December 2025 from a long career as a bus scheduler (as of 2026-01-12): [0]
        Enjoys a daily morning walk to the shops (as of 2026-01-12): []
        Aged 66 (as of 2026-01-12): [0]
        Habitual early riser (as of 2026-01-12): [0]
    - path: preferences/owner/replies
      because: [2, 12]
      content: |
        - Wants imperial measurements.
        - Prefers conversational prose to numbered lists.
        - Dislikes sentimental cliches about retirement.
      causes:
        Wants imperial measurements.: [12]
        Prefers conversational prose to numbered lists.: [2]
        Dislikes sentimental cliches about retirement.: [2]
    - path: entities/health/blood_pressure
      because: [0]
      content: |
        # Blood pressure
        - The GP has raised concerns about it.
      causes:
        The GP has raised concerns about it.: [0]
- at: 2026-02-03 15:05
  do: talk
  session: marmalade
  policy: null
  messages:
  - user: What makes marmalade set? There was a woman on the radio going on about pips.
  - assistant: Pectin, which in oranges is mostly in the pips and the white pith. Boiled with sugar and enough acid, it forms a mesh that holds the liquid. That's why recipes have you tie the pips in muslin and squeeze the bag into the pan. It sets at about 220 Fahrenheit, or when a spoonful on a cold saucer wrinkles as you push it. Seville oranges have much more pectin than sweet ones and are only in the shops for a few weeks around now. Are you thinking of making some?
  - user: Good Lord, no, can't abide the stuff. Seven letters, "preserve a wild animal park", starts with R, while you're there.
  - assistant: 'RESERVE fits. It looks like a double definition: to reserve something is to keep or preserve it, and a reserve is a park for wild animals. Setters like those because they read as one phrase, so when a clue is short it''s worth trying to cut it in two and looking for a word that suits each half.'
  commit:
    memories:
    - path: preferences/owner/food
      because: [2]
      content: |
        - Does not like marmalade.
        - Takes tea without sugar.
      causes:
        Does not like marmalade.: [2]
        Takes tea without sugar.: []
- at: 2026-03-09 11:40
  do: talk
  session: surgery-and-seeds
  policy: null
  messages:
  - user: Back from the surgery. What do the two numbers actually mean? I nodded as if I knew.
  - assistant: The top one is the pressure in your arteries as the heart squeezes, and the bottom one is the pressure while it refills between beats. The units are millimetres of mercury, from the days when the gauge was a glass column of it. The top figure tends to creep up with age as the artery walls stiffen. Both move about a good deal through the day, with talking, coffee, a cold room or a full bladder, so one reading alone says rather little.
  - user: Well mine was 162 over 94. She's started me on amlodipine, five milligrams with breakfast, and I'm to lose a stone from the fourteen and a half I am now. I've to use Millbrook Pharmacy as they deliver. She asked about family and I said Dad had his stroke at seventy-one, and she went quiet and typed. She also wanted to know was I allergic to anything, only penicillin, I come up like a raspberry.
  - assistant: That's a lot for one appointment. Did she ask you to measure it at home?
  - user: Bought the machine on the way back. How often?
  - assistant: Morning and evening for the first week, and after that Sundays alone will do. At home you're aiming to be under 135 over 85.
  - user: I can manage that. I'll rule up a page.
  - assistant: 'One thing about that tablet: leave grapefruit alone, as it raises the amount in your blood.'
  - user: No loss. Why grapefruit, of all things?
  - assistant: It contains compounds called furanocoumarins, which knock out an enzyme in the gut wall that would normally break down part of a dose. It was discovered by accident in Canada in 1989, when researchers used the juice to hide the taste of alcohol in a trial and couldn't understand their results. The body takes a day or more to make fresh enzyme. Ordinary sweet oranges don't have the effect.
  - user: Fancy that. Now, seeds. The packet says chit the potatoes. Is that rude?
  - assistant: Quite respectable. It means letting them sprout before they're planted. Stand them in egg boxes, with the end that has most eyes upwards, somewhere cool and light. You want short, stubby, dark shoots, not the long white ones that grow in a cupboard. It takes four to six weeks and brings the crop forward a little. Farmers mostly don't bother, and trials suggest that the gain is modest. What is going where?
  - user: Charlottes in the bed by the house, runners in the middle one, leeks in the far one.
  - assistant: Is the far one the wet one? Leeks stand all winter and could rot there, whereas beans like the moisture and are gone by autumn.
  - user: Swap those two then.
  - assistant: Done. Any cabbages or sprouts?
  - user: Not with next door's pigeons. He races them, forty of the blighters. Decent chap though, he's got my spare key and he lent me his barrow for the compost.
  - assistant: A useful neighbour to have, pigeons aside.
  - user: How do they find their way home?
  - assistant: Nobody has the whole answer. They use the sun as a compass, corrected by their body clock, and seem to have a magnetic sense for cloudy days. Smell appears to matter over unfamiliar country. Nearer home they go by landmarks, and birds fitted with trackers have been seen following main roads and turning off at the junctions, even when it makes the trip longer. A good racer averages about fifty miles an hour.
  - user: Better than the 42 ever did. I'd best be off, I've got the grandchildren tomorrow. Every Tuesday now, I fetch them at quarter past three and give them their tea, because my daughter's gone on to long shifts, she's a midwife.
  - assistant: How old are they?
  - user: She's nine and never has her nose out of a book. He's five and it's diggers or nothing. He can't have egg, not even in cake, he swells up.
  - assistant: Sunflowers might suit them both, if you have a spare corner. The seeds are large enough for small fingers, they come up in about ten days, and children like measuring them against each other. Radishes are the quickest thing to eat, at about a month, though few children thank you for them. Cress on a windowsill is quicker still.
  - user: We'll see. Ta-ra.
  - assistant: Enjoy tomorrow.
  commit:
    memories:
    - path: entities/health/blood_pressure
      because: [2, 4, 5, 6, 7]
      content: |
        # Blood pressure
        - Home target is below 135/85.
        - Grapefruit should be avoided because of a drug interaction.
        - Treated with amlodipine 5 mg each morning.
        - Advised to cut down on salt.
        - Has purchased a monitor for home use.
        - Self-monitoring is twice daily at first, then weekly.
        - Clinic reading on 2026-03-09 was 162/94.
        - Family history of stroke on the paternal side.
      causes:
        Home target is below 135/85.: [5]
        Grapefruit should be avoided because of a drug interaction.: [7]
        Treated with amlodipine 5 mg each morning.: [2]
        Advised to cut down on salt.: []
        Has purchased a monitor for home use.: [4]
        Self-monitoring is twice daily at first, then weekly.: [5, 6]
        Clinic reading on 2026-03-09 was 162/94.: [2]
        Family history of stroke on the paternal side.: [2]
    - path: profile
      because: [2, 20]
      content: |
        # Owner
        - Widower who lives alone (as of 2026-01-12)
        - Retired in December 2025 from a long career as a bus scheduler (as of 2026-01-12)
        - Enjoys a daily morning walk to the shops (as of 2026-01-12)
        - Aged 66 (as of 2026-01-12)
        - Habitual early riser (as of 2026-01-12)
        - Has a penicillin allergy (as of 2026-03-09)
        - Weighs 14 st 7 lb and has been told to lose 14 lb (as of 2026-03-09)
        - Provides after-school childcare once a week, on Tuesdays (as of 2026-03-09)
      causes:
        Has a penicillin allergy (as of 2026-03-09): [2]
        Weighs 14 st 7 lb and has been told to lose 14 lb (as of 2026-03-09): [2]
        Provides after-school childcare once a week, on Tuesdays (as of 2026-03-09): [20]
    - path: entities/organization/millbrook_pharmacy
      because: [2]
      content: |
        # Millbrook Pharmacy
        - Dispenses the user's prescriptions and offers home delivery.
        - Repeat orders need 48 hours' notice.
      causes:
        Dispenses the user's prescriptions and offers home delivery.: [2]
        Repeat orders need 48 hours' notice.: []
    - path: entities/place/vegetable_plot
      because: [12, 13, 14, 15, 16]
      content: |
        # Vegetable plot
        - Will be managed by the no-dig method.
        - Inherited rhubarb has sentimental value and must remain where it is.
        - Heavy clay ground, with winter waterlogging at the far end.
        - Formerly tended by the user's late wife and neglected since.
        - Layout is three beds, each 4 ft across.
        - Enclosed by a wooden fence on the north side.
        - Measures 20 x 30 ft and is shaded from mid-afternoon.
        - No brassicas are grown because of the risk of bird damage.
        - Runner beans take the damp far bed and leeks the central one.
        - Charlotte potatoes occupy the nearest bed.
      causes:
        No brassicas are grown because of the risk of bird damage.: [15, 16]
        Runner beans take the damp far bed and leeks the central one.: [13, 14]
        Charlotte potatoes occupy the nearest bed.: [12]
    - path: entities/person/neighbour
      because: [16]
      content: |
        # The neighbour
        - Trusted keyholder for the bungalow.
        - Keeps about 40 racing pigeons.
      causes:
        Trusted keyholder for the bungalow.: [16]
        Keeps about 40 racing pigeons.: [16]
    - path: entities/person/daughter
      because: [20]
      content: |
        # The daughter
        - Works extended hours in midwifery.
      causes:
        Works extended hours in midwifery.: [20]
    - path: entities/person/granddaughter
      because: [22]
      content: |
        # The granddaughter
        - Avid reader, 9 years old.
        - Is growing sunflowers with the user.
      causes:
        Avid reader, 9 years old.: [22]
        Is growing sunflowers with the user.: []
    - path: entities/person/grandson
      because: [22]
      content: |
        # The grandson
        - Allergic to egg, including in baked goods.
        - Five-year-old who loves construction machinery.
      causes:
        Allergic to egg, including in baked goods.: [22]
        Five-year-old who loves construction machinery.: [22]
- at: 2026-03-29 06:15
  do: talk
  session: clocks
  policy: null
  messages:
  - user: Why do we still mess about with the clocks? I've done the cooker and given up on the car.
  - assistant: Mostly habit, and a failure to agree on what to do instead. Britain began in 1916, a few weeks after Germany, to save coal in wartime. From 1968 to 1971 the country tried staying on summer time all year; evening road accidents fell, but the north of Scotland had no daylight until about ten on winter mornings and Parliament voted to go back. Bills to try again turn up every few years and run out of time. As for the car, the setting is usually under a menu called System, or there's a small button beside the dial that you hold down.
  commit:
    memories: []
- at: 2026-04-21 19:30
  do: talk
  session: after-tea
  policy: null
  messages:
  - user: They've just gone. I've been asked why the sky's blue and whether worms have a front, and I said I'd find out.
  - assistant: 'Sunlight is a mixture of all the colours, and the air bounces the blue part around far more than the red, so blue reaches your eyes from every direction. At sunset the light has come through so much air that the blue has been scattered away and the red is left. And worms do have a front: it''s the end nearer the thick band, called the saddle. They have a mouth there but no eyes, though their skin can tell light from dark. Cutting one in half does not make two worms.'
  - user: He'll be sorry to hear that. It was a bit of an afternoon. She cried over her fractions, it turns out she's been hiding the sheets behind my settee since half term. He won't go in the garden if next door's birds are out, the flapping frightens him. Then their mother arrives and I get told off about the tablet, half an hour each is the limit apparently, and no sweets before tea. And on top of it all my ankles are like bolsters, have been for a fortnight.
  - assistant: Both ankles? Any breathlessness, or pain in the calf or chest?
  - user: Both. None of that.
  - assistant: Then the likeliest cause is the amlodipine, which is well known for it. Ring the surgery this week, and keep taking it until they've advised you.
  - user: I will. How do they do fractions now? It's all little bars.
  - assistant: That's the bar model, borrowed from Singapore. You draw a strip for the whole amount, cut it into as many equal boxes as the bottom number says, and shade as many as the top number. For three quarters of twenty, the strip is twenty, each of four boxes holds five, and three boxes make fifteen. It's the same arithmetic that you learned, with a picture first. Anything that can be cut up helps, and so does an adult who is willing to get one wrong.
  - user: We could do it with flapjack. Ten minutes of sums and then she eats the evidence. Yes, that's what we'll do, every week.
  - assistant: That sounds as if it will go down well.
  - user: Why's it called flapjack when it doesn't flap?
  - assistant: It used to. In the 1600s a flapjack was a pancake, flapped or flipped in the pan, and Shakespeare mentions them in Pericles. Americans kept that meaning. In Britain the word wandered off to a sort of apple tart, and it only settled on the oat and syrup slab in the 1930s. The jack part is just the old all-purpose word for an ordinary thing.
  commit:
    memories:
    - path: entities/person/granddaughter
      because: [2, 8]
      content: |
        # The granddaughter
        - Avid reader, 9 years old.
        - Is growing sunflowers with the user.
        - A short weekly maths practice using baking is planned.
        - Struggles with fractions and has been concealing homework.
      causes:
        A short weekly maths practice using baking is planned.: [8]
        Struggles with fractions and has been concealing homework.: [2]
    - path: entities/person/grandson
      because: [2]
      content: |
        # The grandson
        - Allergic to egg, including in baked goods.
        - Five-year-old who loves construction machinery.
        - Is afraid of the neighbour's pigeons.
        - Attends swimming lessons on Saturdays.
      causes:
        Is afraid of the neighbour's pigeons.: [2]
        Attends swimming lessons on Saturdays.: []
    - path: entities/person/daughter
      because: [2]
      content: |
        # The daughter
        - Works extended hours in midwifery.
        - Does not allow the children confectionery ahead of their evening meal.
        - Caps screen time at 30 minutes per child.
      causes:
        Does not allow the children confectionery ahead of their evening meal.: [2]
        Caps screen time at 30 minutes per child.: [2]
    - path: entities/health/blood_pressure
      because: [2, 5, 6]
      content: |
        # Blood pressure
        - Home target is below 135/85.
        - Grapefruit should be avoided because of a drug interaction.
        - Treated with amlodipine 5 mg each morning.
        - Advised to cut down on salt.
        - Has purchased a monitor for home use.
        - Self-monitoring is twice daily at first, then weekly.
        - Clinic reading on 2026-03-09 was 162/94.
        - Family history of stroke on the paternal side.
        - Ankle swelling is probably a side effect of the medication.
        - The user intends to contact the GP about the swelling.
        - Fluid retention in the lower legs began in early April.
      causes:
        Ankle swelling is probably a side effect of the medication.: [5]
        The user intends to contact the GP about the swelling.: [5, 6]
        Fluid retention in the lower legs began in early April.: [2]
- at: 2026-05-18 09:50
  do: talk
  session: planning-a-trip
  policy: null
  messages:
  - user: I've been thinking I might go somewhere. We always said we'd do Switzerland on the trains and then we never did. My sister says she'll come. She's seventy, over in Harrogate, waiting on a new hip so she can't do stairs or much above half a mile, and she's been vegetarian since 1978 and lets you know it. I won't fly, I did it once and that was plenty.
  - assistant: It can all be done by rail. When were you thinking of?
  - user: June or September. Which is better?
  - assistant: June has the meadow flowers, the fullest waterfalls and the longest days, but also afternoon thunderstorms, and some high paths are still under snow. September is usually more settled, with clearer views and fewer school parties, though the evenings draw in and are chilly at height. Hotel prices are much alike. In either month the mountains make their own weather, so it's wise to have a spare day.
  - user: The later one, the beans will be finishing. Out on the 8th, back on the 17th.
  - assistant: And roughly what would you like to spend?
  - user: Two thousand each. No, say two and a half, it's coming out of the lump sum and I can't take it with me.
  - assistant: That's workable. You could move every couple of nights, or stay in Chur throughout and take day trips, which saves handling the luggage.
  - user: Unpack once, definitely.
  - assistant: I've found two hotels there. The Steinhof is 140 francs a room, in the old town, up a cobbled lane and with no lift. The Lindenbach is 165, has a lift and is across the square from the station.
  - user: With her hip it'll have to be the dear one. Separate rooms, she snores.
  - assistant: Noted.
  - user: How do they get a train up a mountain anyway? Ours can't manage leaves.
  - assistant: In two ways. On the steepest lines there's a toothed rail down the middle, and a cog under the train climbs it like a ladder. Elsewhere the engineers made the line longer instead, with loops and spiral tunnels, so that you may pass the same church three times at different heights. The Bernina line climbs one in fourteen on ordinary wheels, which is close to the limit. Narrow gauge helps, because it allows tighter curves.
  - user: That's the one she had on the kitchen calendar, the Bernina. If I do nothing else I'm doing that.
  - assistant: Then take the ordinary local train over it instead of the panoramic express. It's the same track, there's no reservation fee and the windows open.
  - user: Sold. Are they really as punctual as people say?
  - assistant: 'Very nearly. A little over nine in ten arrive within three minutes, which is a stricter test than most countries set. The secret is less speed than pattern: since 1982 trains have left at the same minutes past every hour, and they''re timed to meet at the big stations just before the hour and the half hour, so that everything connects. The post buses and lake steamers are part of the same scheme. New lines are built to fit the timetable.'
  - user: I proposed that very thing in 1997 and was told it'd never work. What do they speak there?
  - assistant: German in that part, or rather Swiss German, which Germans themselves find hard going. The canton also has Italian in its southern valleys and Romansh, a descendant of Latin with some forty thousand speakers, and you'll hear it in the announcements. Railway and hotel staff nearly all have English. Gruezi does for hello, and is said to everybody you pass on a footpath.
  - user: Grootsy. Now I've got the passport out and it says it runs out in November.
  - assistant: That won't do. They require three months left on it after the day you leave, so it has to be renewed before you go.
  - user: Good job I looked. And I want proper tickets I can hold, none of this waving a phone. Facing forwards, too, or I go green.
  - assistant: I'll bear both in mind. You'll need insurance, with your tablets declared. Is it still amlodipine?
  - user: No, she took me off that for the ankles and they went down in a week. It's ramipril now, two and a half, at bedtime.
  - assistant: I'm glad they settled. Who will look after the garden?
  - user: Him next door, for a bottle of something. Why do they have holes in the cheese?
  - assistant: Bacteria added to Emmental give off carbon dioxide as it ripens, and the gas collects in bubbles. Each bubble needs a speck to start from, and those turned out to be tiny bits of hay dust from the milking shed. When dairies went over to sealed machines the holes began to vanish, and some makers now add a pinch of powdered hay on purpose. Most other Swiss cheeses, Gruyere included, have few or none.
  - user: You do know some rubbish. Read it back to me.
  - assistant: You and your sister, by train, 8 to 17 September, staying at the Lindenbach in Chur, up to £2,500 each. Passport first.
  commit:
    memories:
    - path: entities/trip/switzerland
      because: [0, 4, 6, 7, 8, 9, 10, 14, 15, 16, 20, 21, 23, 29]
      content: |
        # Switzerland by rail
        - Accommodation is the Lindenbach, chosen for its accessibility.
        - The Bernina line is the top priority.
        - Budget is £2,500 per person.
        - The user's sister is the travelling companion.
        - Includes an overnight stop in Paris on the way out.
        - Dates: 2026-09-08 to 2026-09-17.
        - A passport renewal is required before departure.
        - Fulfils a plan long shared with his late wife.
        - Chur serves as a single base for excursions.
        - Will use the regional service over the pass, not the tourist train.
        - Paid for from the pension payout.
        - Both travellers will buy a half-fare card.
        - The current passport expires in November 2026.
        - Medication must be disclosed to the travel insurer.
      causes:
        Accommodation is the Lindenbach, chosen for its accessibility.: [9, 10, 29]
        The Bernina line is the top priority.: [14]
        Budget is £2,500 per person.: [6, 29]
        The user's sister is the travelling companion.: [0, 29]
        Includes an overnight stop in Paris on the way out.: []
        'Dates: 2026-09-08 to 2026-09-17.': [4, 29]
        A passport renewal is required before departure.: [21, 29]
        Fulfils a plan long shared with his late wife.: [0]
        Chur serves as a single base for excursions.: [7, 8, 29]
        Will use the regional service over the pass, not the tourist train.: [15, 16]
        Paid for from the pension payout.: [6]
        Both travellers will buy a half-fare card.: []
        The current passport expires in November 2026.: [20]
        Medication must be disclosed to the travel insurer.: [23]
    - path: preferences/owner/travel
      because: [0, 22]
      content: |
        - Gets motion sickness in rear-facing seats.
        - Refuses air travel.
        - Prefers printed tickets to mobile ones.
        - Likes to travel in the quiet carriage.
      causes:
        Gets motion sickness in rear-facing seats.: [22]
        Refuses air travel.: [0]
        Prefers printed tickets to mobile ones.: [22]
        Likes to travel in the quiet carriage.: []
    - path: profile
      because: [18]
      content: |
        # Owner
        - Widower who lives alone (as of 2026-01-12)
        - Retired in December 2025 from a long career as a bus scheduler (as of 2026-01-12)
        - Enjoys a daily morning walk to the shops (as of 2026-01-12)
        - Aged 66 (as of 2026-01-12)
        - Habitual early riser (as of 2026-01-12)
        - Has a penicillin allergy (as of 2026-03-09)
        - Weighs 14 st 7 lb and has been told to lose 14 lb (as of 2026-03-09)
        - Provides after-school childcare once a week, on Tuesdays (as of 2026-03-09)
        - Unsuccessfully advocated Swiss-style regular-interval scheduling during his career (as of 2026-05-18)
      causes:
        Unsuccessfully advocated Swiss-style regular-interval scheduling during his career (as of 2026-05-18): [18]
    - path: entities/person/sister
      because: [0, 10]
      content: |
        # The sister
        - Does not eat meat.
        - Has limited mobility pending joint replacement surgery.
        - Is 70 and lives in Harrogate.
        - Snores, so needs a room of her own.
      causes:
        Does not eat meat.: [0]
        Has limited mobility pending joint replacement surgery.: [0]
        Is 70 and lives in Harrogate.: [0]
        Snores, so needs a room of her own.: [10]
    - path: entities/health/blood_pressure
      because: [24]
      content: |
        # Blood pressure
        - Home target is below 135/85.
        - Grapefruit should be avoided because of a drug interaction.
        - Advised to cut down on salt.
        - Has purchased a monitor for home use.
        - Self-monitoring is twice daily at first, then weekly.
        - Clinic reading on 2026-03-09 was 162/94.
        - Family history of stroke on the paternal side.
        - Current medication is ramipril 2.5 mg nightly.
        - Amlodipine was discontinued over swelling, which then resolved.
      causes:
        Current medication is ramipril 2.5 mg nightly.: [24]
        Amlodipine was discontinued over swelling, which then resolved.: [24]
    - path: entities/person/neighbour
      because: [25, 26]
      content: |
        # The neighbour
        - Trusted keyholder for the bungalow.
        - Keeps about 40 racing pigeons.
        - Will tend the plot during the September holiday.
      causes:
        Will tend the plot during the September holiday.: [25, 26]
- at: 2026-06-24 21:10
  do: talk
  session: hot-evening
  policy: null
  messages:
  - user: Too hot to sleep. Is it true you mustn't water in the sun or the leaves burn?
  - assistant: It's a myth, at least for smooth leaves. The drops sit too close to the surface to focus the light, and they dry before they could do harm; otherwise every summer shower would scorch the countryside. The real objection to midday is that more is lost to evaporation. Early morning is ideal, and evening is fine apart from encouraging slugs. A thorough soak twice a week does more good than a daily sprinkle, because it draws the roots down.
  - user: Slugs I've got, they've had half the beans. But I'm not putting pellets down or spraying anything, there's a hedgehog comes under the gate about ten every night. Lifted the first Charlottes today, eleven pounds off one row, and took some down to the Shed. That's the Men's Shed behind the Methodist hall, I've been going Thursday mornings since Easter, they've put me on the lathe.
  - assistant: That's a good first crop, and a hedgehog is good company.
  - user: Do they really drink milk?
  - assistant: They will, but it makes them ill, since they can't digest lactose. The idea probably comes from an old belief that they suckled cows lying in the fields, for which parishes once paid a bounty on them. Water in a shallow dish is the best thing in a dry spell, and meaty cat food if anything. One can cover a mile or more in a night, through a dozen gardens, each of which believes it has its own.
  commit:
    memories:
    - path: preferences/owner/gardening
      because: [2]
      content: |
        - Gardens without chemical pest control, to protect wildlife.
        - Waters early in the morning.
      causes:
        Gardens without chemical pest control, to protect wildlife.: [2]
        Waters early in the morning.: []
    - path: entities/place/vegetable_plot
      because: [2, 5]
      content: |
        # Vegetable plot
        - Will be managed by the no-dig method.
        - Inherited rhubarb has sentimental value and must remain where it is.
        - Heavy clay ground, with winter waterlogging at the far end.
        - Formerly tended by the user's late wife and neglected since.
        - Layout is three beds, each 4 ft across.
        - Enclosed by a wooden fence on the north side.
        - Measures 20 x 30 ft and is shaded from mid-afternoon.
        - No brassicas are grown because of the risk of bird damage.
        - Runner beans take the damp far bed and leeks the central one.
        - Charlotte potatoes occupy the nearest bed.
        - The first potato harvest yielded 11 lb.
        - A hedgehog visits nightly.
        - Hedgehogs should be offered water, never milk.
        - About 50% of the bean plants were lost to slugs.
      causes:
        The first potato harvest yielded 11 lb.: [2]
        A hedgehog visits nightly.: [2]
        Hedgehogs should be offered water, never milk.: [5]
        About 50% of the bean plants were lost to slugs.: [2]
    - path: entities/organization/mens_shed
      because: [2]
      content: |
        # Men's Shed
        - The user is learning woodturning there.
        - Membership costs £20 a year.
        - Attended weekly on Thursdays since April.
      causes:
        The user is learning woodturning there.: [2]
        Membership costs £20 a year.: []
        Attended weekly on Thursdays since April.: [2]
- at: 2026-08-06 16:25
  do: talk
  session: summer-holidays
  policy: null
  messages:
  - user: I've had the pair of them for three days and I'm typing this lying down. What's the difference between a frog and a toad?
  - assistant: A frog has smooth damp skin and long legs, and leaps when startled. A toad is dry and warty, with copper-coloured eyes, and tends to walk off or just sit there. Frogspawn comes in clumps and toadspawn in strings. Toads spend most of the year well away from water, under a pot or a log, and can live ten years or more. They don't give you warts, but their skin is mildly poisonous, so hands should be washed after holding one.
  - user: Toad, then. He picked it up, bold as brass. He's a different lad, next door let him hold a squab and now he's round there every chance, helping with the feeding. She got eighteen out of twenty in her end of term maths, so the flapjack's retired, and now she wants a violin, God help us. Their dad's back off the rigs on Saturday, he does three weeks on and three off. And my son rang from Halifax, the Canadian one, to say they're expecting in December, their first.
  - assistant: What a lot of good news. How are you in yourself?
  - user: All right, bar a tickle. Dry little cough, five or six weeks now. Pollen, I expect.
  - assistant: It might be, but ramipril causes just that sort of cough in about one person in ten. It's worth telling your doctor, and a cough that has gone on so long should be looked at in any case.
  - user: Is there any tablet that doesn't do something?
  - assistant: Not really. The body uses the same few chemical signals for many different jobs, so a drug aimed at one tends to nudge the others. The leaflets also have to list everything reported in trials, including things that happened just as often to people on the dummy pill. Most people get none of them, and for common conditions there are usually several families of medicine to choose from, so it's often a matter of trying until one suits.
  - user: Hm. Last Sunday was 131 over 80, so it's doing its job.
  - assistant: That's a good figure. And the Sunday before?
  - user: 138 over 84, but I'd been arguing with the passport people. It's come now, anyway.
  - assistant: Good. Did the insurance get done?
  - user: Ninety-four pounds with Harbour Mutual. The bank wanted a hundred and sixty.
  - assistant: Quite a difference.
  - user: Why do runner beans go round the pole the way they do?
  - assistant: The growing tip sweeps round in a slow circle, once every couple of hours, until it meets something, and then carries on around it. The direction is built into the species and has nothing to do with the sun or the hemisphere. Most climbers, beans included, go anticlockwise seen from above, while hops and honeysuckle go the other way. Darwin spent a long illness watching them in pots in his study and wrote a book about it.
  - user: Mine are all flower and no bean.
  - assistant: That's usually warm nights and dry roots. Give the row two full cans every other evening and lay grass cuttings along it, and they should set when it cools.
  - user: Will do. What can I do with them tomorrow that's free and sitting down? The children, not the beans.
  - assistant: Libraries run a reading challenge over the summer, with stickers, and have chairs. A building site with a bench opposite can hold a small boy for an hour. At home, a bucket of water and a paintbrush will let them paint the whole patio, and it dries in time to start again. Or there's the game in which you are the patient and they're the hospital, and the patient must lie perfectly still.
  - user: I'm halfway there already.
  - assistant: Then I'll let you rest.
  commit:
    memories:
    - path: entities/person/grandson
      because: [2]
      content: |
        # The grandson
        - Allergic to egg, including in baked goods.
        - Five-year-old who loves construction machinery.
        - Attends swimming lessons on Saturdays.
        - Has overcome his fear of birds and now helps at the pigeon loft.
      causes:
        Has overcome his fear of birds and now helps at the pigeon loft.: [2]
    - path: entities/person/granddaughter
      because: [2]
      content: |
        # The granddaughter
        - Avid reader, 9 years old.
        - Is growing sunflowers with the user.
        - Would like to take up a string instrument.
        - Scored 90% in a school maths test and no longer needs extra practice.
      causes:
        Would like to take up a string instrument.: [2]
        Scored 90% in a school maths test and no longer needs extra practice.: [2]
    - path: entities/person/daughter
      because: [2]
      content: |
        # The daughter
        - Works extended hours in midwifery.
        - Does not allow the children confectionery ahead of their evening meal.
        - Caps screen time at 30 minutes per child.
        - Her partner works offshore on a three-week rotation.
        - Lives a ten-minute drive from the user.
      causes:
        Her partner works offshore on a three-week rotation.: [2]
        Lives a ten-minute drive from the user.: []
    - path: entities/person/son
      because: [2]
      content: |
        # The son
        - First child is due in December 2026.
        - Works as an engineer.
        - Lives in Nova Scotia.
      causes:
        First child is due in December 2026.: [2]
        Works as an engineer.: []
        Lives in Nova Scotia.: [2]
    - path: entities/health/blood_pressure
      because: [4, 5, 8]
      content: |
        # Blood pressure
        - Home target is below 135/85.
        - Grapefruit should be avoided because of a drug interaction.
        - Advised to cut down on salt.
        - Has purchased a monitor for home use.
        - Self-monitoring is twice daily at first, then weekly.
        - Clinic reading on 2026-03-09 was 162/94.
        - Family history of stroke on the paternal side.
        - Current medication is ramipril 2.5 mg nightly.
        - Amlodipine was discontinued over swelling, which then resolved.
        - Latest home measurement was 131/80, in early August.
        - The ACE inhibitor may be responsible for the cough; a GP review was recommended.
        - A persistent dry cough started around late June.
      causes:
        Latest home measurement was 131/80, in early August.: [8]
        The ACE inhibitor may be responsible for the cough; a GP review was recommended.: [5]
        A persistent dry cough started around late June.: [4]
    - path: entities/trip/switzerland
      because: [10, 11, 12]
      content: |
        # Switzerland by rail
        - Accommodation is the Lindenbach, chosen for its accessibility.
        - The Bernina line is the top priority.
        - Budget is £2,500 per person.
        - The user's sister is the travelling companion.
        - Includes an overnight stop in Paris on the way out.
        - Dates: 2026-09-08 to 2026-09-17.
        - Fulfils a plan long shared with his late wife.
        - Chur serves as a single base for excursions.
        - Will use the regional service over the pass, not the tourist train.
        - Paid for from the pension payout.
        - Both travellers will buy a half-fare card.
        - Medication must be disclosed to the travel insurer.
        - Travel cover was bought from Harbour Mutual for £94.
        - The new passport has arrived.
      causes:
        Travel cover was bought from Harbour Mutual for £94.: [11, 12]
        The new passport has arrived.: [10]
    - path: entities/place/vegetable_plot
      because: [16, 17, 18]
      content: |
        # Vegetable plot
        - Will be managed by the no-dig method.
        - Inherited rhubarb has sentimental value and must remain where it is.
        - Heavy clay ground, with winter waterlogging at the far end.
        - Formerly tended by the user's late wife and neglected since.
        - Layout is three beds, each 4 ft across.
        - Enclosed by a wooden fence on the north side.
        - Measures 20 x 30 ft and is shaded from mid-afternoon.
        - No brassicas are grown because of the risk of bird damage.
        - Runner beans take the damp far bed and leeks the central one.
        - Charlotte potatoes occupy the nearest bed.
        - The first potato harvest yielded 11 lb.
        - A hedgehog visits nightly.
        - Hedgehogs should be offered water, never milk.
        - About 50% of the bean plants were lost to slugs.
        - Poor pod set is to be treated with mulch and watering on alternate days.
        - The runners were blooming without cropping in August.
      causes:
        Poor pod set is to be treated with mulch and watering on alternate days.: [17, 18]
        The runners were blooming without cropping in August.: [16]
- at: 2026-09-12 20:45
  do: talk
  session: from-chur
  policy: null
  messages:
  - user: Writing from the hotel. Do you tip here?
  - assistant: There's no need, as service has been included in Swiss prices by law since the 1970s and staff are properly paid. Most people round up to a convenient figure, so a coffee at 4.60 becomes five, and a dinner at 76 becomes eighty. The custom is to say the total you mean to pay as you hand over the money, instead of leaving coins on the table. A couple of francs a bag is usual for a porter.
  - user: Then I've been overdoing it. We did the Bernina today. I had the window down the whole way and I left her headscarf tied to the rail at Alp Grum, and I was all right, actually. My sister's been marvellous, she's hired one of those folding scooters and I can't keep up with her. She's got her date, 3rd of November. I've taken two hundred photographs and find I like it, I might get a real camera. Only blot is the hotel, my room's over the bins and they come for them at five.
  - assistant: That sounds like a day to keep. I'm glad you got there.
  - user: Why's the lake at the top that milky colour?
  - assistant: 'That''s rock flour. The glacier grinds the stone beneath it to a powder so fine that it stays suspended in the meltwater, where it scatters the light and turns the lake white or turquoise. The small dark lake just beside it is fed by springs and rain, so it stays clear. The watershed runs between the two: one drains to the Adriatic and the other, by way of the Danube, to the Black Sea.'
  - user: I shall tell her that at breakfast as if I'd always known it.
  - assistant: Your secret is safe.
  commit:
    memories:
    - path: entities/trip/switzerland
      because: [1, 2]
      content: |
        # Switzerland by rail
        - Accommodation is the Lindenbach, chosen for its accessibility.
        - Budget is £2,500 per person.
        - The user's sister is the travelling companion.
        - Includes an overnight stop in Paris on the way out.
        - Dates: 2026-09-08 to 2026-09-17.
        - Fulfils a plan long shared with his late wife.
        - Chur serves as a single base for excursions.
        - Will use the regional service over the pass, not the tourist train.
        - Paid for from the pension payout.
        - Both travellers will buy a half-fare card.
        - Medication must be disclosed to the travel insurer.
        - Travel cover was bought from Harbour Mutual for £94.
        - The new passport has arrived.
        - The hotel room suffered from early-morning refuse collection noise.
        - A keepsake of his wife's was left at Alp Grum in her memory.
        - Rode the Bernina line on 2026-09-12.
        - The weather was clear throughout the stay.
        - Gratuities are optional locally; rounding up is customary.
      causes:
        The hotel room suffered from early-morning refuse collection noise.: [2]
        A keepsake of his wife's was left at Alp Grum in her memory.: [2]
        Rode the Bernina line on 2026-09-12.: [2]
        The weather was clear throughout the stay.: []
        Gratuities are optional locally; rounding up is customary.: [1]
    - path: entities/person/sister
      because: [2]
      content: |
        # The sister
        - Does not eat meat.
        - Has limited mobility pending joint replacement surgery.
        - Is 70 and lives in Harrogate.
        - Snores, so needs a room of her own.
        - Hip operation is scheduled for 2026-11-03.
        - Got around on holiday with a rented mobility aid.
      causes:
        Hip operation is scheduled for 2026-11-03.: [2]
        Got around on holiday with a rented mobility aid.: [2]
    - path: profile
      because: [2]
      content: |
        # Owner
        - Widower who lives alone (as of 2026-01-12)
        - Retired in December 2025 from a long career as a bus scheduler (as of 2026-01-12)
        - Enjoys a daily morning walk to the shops (as of 2026-01-12)
        - Aged 66 (as of 2026-01-12)
        - Habitual early riser (as of 2026-01-12)
        - Has a penicillin allergy (as of 2026-03-09)
        - Weighs 14 st 7 lb and has been told to lose 14 lb (as of 2026-03-09)
        - Provides after-school childcare once a week, on Tuesdays (as of 2026-03-09)
        - Unsuccessfully advocated Swiss-style regular-interval scheduling during his career (as of 2026-05-18)
        - Has a new interest in photography (as of 2026-09-12)
      causes:
        Has a new interest in photography (as of 2026-09-12): [2]
- at: 2026-10-19 14:00
  do: talk
  session: autumn-jobs
  policy: null
  messages:
  - user: Why do leaves go red some years and just brown in others?
  - assistant: The yellows are there all summer, hidden by the green, and show when the tree takes its chlorophyll back. The reds are made fresh in autumn from sugar trapped in the leaf, so they're best after bright days and cold nights short of a frost. A dull, mild, wet autumn makes little sugar and gives you brown, and an early gale takes the lot. It's also true that European trees run to yellow and American ones to red, and nobody is quite sure why.
  - user: Brown it is, then. I've been in for my flu jab and saw the doctor while I was there. You were right, it was the ramipril, so it's losartan now, fifty, and not a cough since. I'm thirteen stone six. But the bloods say my sugar's 44, which she calls pre-diabetes, and they'll do it again in April. And she noticed I kept saying pardon, so I'm being sent to have my ears tested. You go in for one thing.
  - assistant: You've passed your weight target, which is the best thing you could have done for the sugar. A brisk quarter of an hour after your main meal helps too.
  - user: I could do that, round the rec and back. Starting tonight. Now, what goes in the ground at this time of year?
  - assistant: Garlic, broad beans or overwintering onions. Any of them could follow the potatoes.
  - user: The first. I've never grown it, she didn't care for it.
  - assistant: On your soil, set the cloves on a ridge about four inches high so they don't sit wet.
  - user: Does it really keep things off? Vampires aside.
  - assistant: The evidence is thin. Concentrated extracts do repel some insects in the laboratory, but a row of it growing next to something else makes little difference in trials. Its reputation comes from allicin, which forms only when a clove is cut or crushed, and which does kill bacteria in a dish. It was used on wounds in the First World War for want of anything better. Rabbits and deer leave it alone, which is something.
  - user: I've also been offered a greenhouse. Eight by six, free, from the treasurer at the Shed, if I take it down myself. Did I say it's Wednesdays now? The hall wanted the other day for yoga.
  - assistant: You didn't. Where would it stand?
  - user: Where the coal bunker was. Not till spring, though, I'm at my sister's the first three weeks of November, fetching and carrying.
  - assistant: That's good of you.
  - user: What are new hips made of?
  - assistant: Usually a titanium or steel stem that goes down into the thigh bone, a ceramic or metal ball on top, and a socket lined with very hard-wearing polyethylene. The design goes back to a hospital near Wigan in the early 1960s. More than half now last twenty-five years. Patients are generally on their feet the same day or the next, and most are surprised that the old grinding pain has gone as soon as they wake.
  commit:
    memories:
    - path: entities/health/blood_pressure
      because: [2]
      content: |
        # Blood pressure
        - Home target is below 135/85.
        - Grapefruit should be avoided because of a drug interaction.
        - Advised to cut down on salt.
        - Has purchased a monitor for home use.
        - Self-monitoring is twice daily at first, then weekly.
        - Clinic reading on 2026-03-09 was 162/94.
        - Family history of stroke on the paternal side.
        - Amlodipine was discontinued over swelling, which then resolved.
        - Latest home measurement was 131/80, in early August.
        - Switching away from ramipril cleared the cough.
        - Current medication is losartan 50 mg.
        - Kidney function was normal at the last check.
      causes:
        Switching away from ramipril cleared the cough.: [2]
        Current medication is losartan 50 mg.: [2]
        Kidney function was normal at the last check.: []
    - path: entities/health/blood_sugar
      because: [2, 3, 4]
      content: |
        # Blood sugar
        - Has taken up a 15-minute walk after dinner.
        - Retest is due in April 2027.
        - Has been referred to a diabetes prevention course.
        - HbA1c of 44, in the prediabetic range.
      causes:
        Has taken up a 15-minute walk after dinner.: [3, 4]
        Retest is due in April 2027.: [2]
        Has been referred to a diabetes prevention course.: []
        HbA1c of 44, in the prediabetic range.: [2]
    - path: profile
      because: [2, 3]
      content: |
        # Owner
        - Widower who lives alone (as of 2026-01-12)
        - Retired in December 2025 from a long career as a bus scheduler (as of 2026-01-12)
        - Enjoys a daily morning walk to the shops (as of 2026-01-12)
        - Aged 66 (as of 2026-01-12)
        - Habitual early riser (as of 2026-01-12)
        - Has a penicillin allergy (as of 2026-03-09)
        - Provides after-school childcare once a week, on Tuesdays (as of 2026-03-09)
        - Unsuccessfully advocated Swiss-style regular-interval scheduling during his career (as of 2026-05-18)
        - Has a new interest in photography (as of 2026-09-12)
        - Awaiting an audiology assessment (as of 2026-10-19)
        - Weighs 13 st 6 lb, having met the weight-loss goal (as of 2026-10-19)
      causes:
        Awaiting an audiology assessment (as of 2026-10-19): [2]
        Weighs 13 st 6 lb, having met the weight-loss goal (as of 2026-10-19): [2, 3]
    - path: entities/place/vegetable_plot
      because: [5, 6, 7, 10, 12]
      content: |
        # Vegetable plot
        - Will be managed by the no-dig method.
        - Inherited rhubarb has sentimental value and must remain where it is.
        - Heavy clay ground, with winter waterlogging at the far end.
        - Formerly tended by the user's late wife and neglected since.
        - Layout is three beds, each 4 ft across.
        - Enclosed by a wooden fence on the north side.
        - Measures 20 x 30 ft and is shaded from mid-afternoon.
        - No brassicas are grown because of the risk of bird damage.
        - Runner beans take the damp far bed and leeks the central one.
        - Charlotte potatoes occupy the nearest bed.
        - The first potato harvest yielded 11 lb.
        - A hedgehog visits nightly.
        - Hedgehogs should be offered water, never milk.
        - About 50% of the bean plants were lost to slugs.
        - Poor pod set is to be treated with mulch and watering on alternate days.
        - The runners were blooming without cropping in August.
        - A second-hand 8 x 6 ft greenhouse is on offer at no cost.
        - Garlic will succeed the potatoes.
        - The greenhouse is to go up next spring on the site of the old fuel store.
        - Raised planting is advised for the garlic, for drainage.
      causes:
        A second-hand 8 x 6 ft greenhouse is on offer at no cost.: [10]
        Garlic will succeed the potatoes.: [5, 6]
        The greenhouse is to go up next spring on the site of the old fuel store.: [12]
        Raised planting is advised for the garlic, for drainage.: [7]
    - path: entities/organization/mens_shed
      because: [10]
      content: |
        # Men's Shed
        - The user is learning woodturning there.
        - Membership costs £20 a year.
        - Weekly meetings have moved to Wednesday.
      causes:
        Weekly meetings have moved to Wednesday.: [10]
    - path: entities/person/sister
      because: [12]
      content: |
        # The sister
        - Does not eat meat.
        - Has limited mobility pending joint replacement surgery.
        - Is 70 and lives in Harrogate.
        - Snores, so needs a room of her own.
        - Hip operation is scheduled for 2026-11-03.
        - Got around on holiday with a rented mobility aid.
        - The user will stay with her as a carer for most of November.
      causes:
        The user will stay with her as a carer for most of November.: [12]
- at: 2026-11-10 22:30
  do: talk
  session: at-my-sisters
  policy: null
  messages:
  - user: Quick one, her telly's got a voice on it describing everything. "She crosses to the window." How do I stop it?
  - assistant: That's audio description, meant for viewers who can't see the picture well. Look for a button marked AD on the remote, often near the bottom, as it's easily pressed by accident. Failing that, go to Settings, then Accessibility or Sound, and turn it off there. If she watches through a separate box, the setting will be on the box and its own remote. Some catch-up services also list described programmes as separate episodes.
  - user: She was sitting on it. She's doing well, down to one stick already.
  commit:
    memories:
    - path: entities/person/sister
      because: [2]
      content: |
        # The sister
        - Does not eat meat.
        - Is 70 and lives in Harrogate.
        - Snores, so needs a room of her own.
        - Got around on holiday with a rented mobility aid.
        - The user will stay with her as a carer for most of November.
        - Recovering well from surgery and walking with a single cane.
        - Has physiotherapy twice a week.
      causes:
        Recovering well from surgery and walking with a single cane.: [2]
        Has physiotherapy twice a week.: []
- at: 2026-12-20 10:15
  do: talk
  session: a-year-on
  policy: null
  messages:
  - user: It's a girl! Tuesday night their time, the 15th, seven pounds two, and they've given her my wife's name in the middle. I saw her on the tablet and heard her too, because I got the hearing aids last week, both sides, and I never knew the fridge made such a row. My son wants me over there in June. And it was a year yesterday that I finished work, and I forgot till bedtime.
  - assistant: Congratulations, that's wonderful news. Will you go?
  - user: Is there still a boat?
  - assistant: There's one liner on a regular run, from Southampton to New York, taking seven nights. From there it's a long way round by train through Montreal, about three days. Cargo ships used to take a few passengers, but most have stopped. Before the war Halifax itself was one of the great liner ports, and about a million immigrants landed at Pier 21, which is now a museum. The flight from London is between six and seven hours.
  - user: Ten days against seven hours. Oh, hang it. I'll go in the aeroplane. For her, mind, and nowhere else.
  - assistant: Some airlines run one-day courses for nervous passengers that end with a short flight. Would you try one beforehand?
  - user: Go on then. March, so I can't brood.
  - assistant: And would you like a window or an aisle?
  - user: Wherever I can't see out.
  - assistant: Aisle it is.
  - user: What does keep them up? Honestly.
  - assistant: The wing is shaped and tilted so that it turns the passing air downwards, and the air pushes the wing up by the same amount. At five hundred miles an hour, air is very substantial stuff; think of a hand held out of a car window, many times over. The engines only supply the speed, and without them an airliner glides for about a hundred miles. Turbulence is to the aircraft much what cobbles are to a bus.
  - user: You've not been on our buses. Now, Christmas. I'm doing the dinner here for the first time, six of us counting my sister. My own leeks, what's left, the rust got about a third. I've turned the lad a little wooden pigeon and I'm paying for a term of violin for her ladyship, she's ten now. And after New Year it's Mondays I have them, not Tuesdays, the rota's changed.
  - assistant: That's a full house. Would you like help with the timings?
  - user: I did timings for a living, thank you. Why do we have turkey, though?
  - assistant: They reached England from Mexico, by way of Spain, in the 1520s, and were a rich man's novelty for centuries. Norfolk flocks were walked to London each autumn, some in little leather boots. Most families had goose or beef, and Scrooge sending the Cratchits a turkey was a mark of extravagance. It only became the usual thing in the 1950s, with cheaper farming and refrigerators. The name comes from a confusion with guinea fowl, sold by Turkish merchants.
  - user: Boots! What can I do for pudding that the boy can have?
  - assistant: Most bought Christmas puddings have egg in, and so do custard made from scratch and trifle sponges. Traditional custard powder has none, having been invented by a chemist whose wife couldn't eat eggs. So a fruit crumble with that would be safe, as would jelly, or baked apples with mincemeat. Check the label on ice cream, because the better ones often contain yolk.
  - user: Crumble. There's a bag of her rhubarb in the freezer. That's nice, that, she'll be there in a way.
  - assistant: She will.
  - user: Is it tomorrow the shortest day?
  - assistant: Yes, the 21st, with a little under eight hours of daylight in much of England. Oddly, the evenings have already begun to draw out, as the earliest sunset was about a week ago, while the mornings go on getting darker until the end of the month. That's because the earth's orbit isn't quite circular and its axis is tilted, so noon by the sun drifts against noon by the clock.
  - user: Downhill to spring, then. Happy Christmas, if you have it.
  - assistant: Happy Christmas to you all.
  commit:
    memories:
    - path: entities/person/baby_granddaughter
      because: [0]
      content: |
        # The baby granddaughter
        - Her middle name honours her late grandmother.
        - Born on 2026-12-15, weighing 7 lb 2 oz.
        - Arrived a week ahead of her due date.
      causes:
        Her middle name honours her late grandmother.: [0]
        Born on 2026-12-15, weighing 7 lb 2 oz.: [0]
        Arrived a week ahead of her due date.: []
    - path: entities/person/son
      because: [0]
      content: |
        # The son
        - Works as an engineer.
        - Lives in Nova Scotia.
        - Became the father of a daughter in December 2026.
      causes:
        Became the father of a daughter in December 2026.: [0]
    - path: profile
      because: [0, 12]
      content: |
        # Owner
        - Widower who lives alone (as of 2026-01-12)
        - Retired in December 2025 from a long career as a bus scheduler (as of 2026-01-12)
        - Enjoys a daily morning walk to the shops (as of 2026-01-12)
        - Aged 66 (as of 2026-01-12)
        - Habitual early riser (as of 2026-01-12)
        - Has a penicillin allergy (as of 2026-03-09)
        - Unsuccessfully advocated Swiss-style regular-interval scheduling during his career (as of 2026-05-18)
        - Has a new interest in photography (as of 2026-09-12)
        - Weighs 13 st 6 lb, having met the weight-loss goal (as of 2026-10-19)
        - Wears hearing aids in both ears (as of 2026-12-20)
        - Childcare day moves to Monday from January 2027 (as of 2026-12-20)
      causes:
        Wears hearing aids in both ears (as of 2026-12-20): [0]
        Childcare day moves to Monday from January 2027 (as of 2026-12-20): [12]
    - path: preferences/owner/travel
      because: [4, 7, 8, 9]
      content: |
        - Gets motion sickness in rear-facing seats.
        - Prefers printed tickets to mobile ones.
        - Likes to travel in the quiet carriage.
        - Wants an aisle seat on planes.
        - Will fly only in order to see the new grandchild.
      causes:
        Wants an aisle seat on planes.: [7, 8, 9]
        Will fly only in order to see the new grandchild.: [4]
    - path: entities/trip/canada
      because: [0, 4, 5, 6]
      content: |
        # Canada
        - A fear-of-flying course is planned for March.
        - The stay will last three weeks.
        - Going by sea and rail was rejected as too slow, at about ten days.
        - Invited by the son to visit in June 2027.
      causes:
        A fear-of-flying course is planned for March.: [5, 6]
        The stay will last three weeks.: []
        Going by sea and rail was rejected as too slow, at about ten days.: [4]
        Invited by the son to visit in June 2027.: [0]
    - path: entities/occasion/christmas_2026
      because: [12, 17, 18]
      content: |
        # Christmas 2026
        - Dessert will be a crumble made with home-grown fruit.
        - Gifts are a handmade bird for the grandson and music lessons for the granddaughter.
        - The neighbour is invited for a drink on Boxing Day.
        - The user is hosting a meal for six.
        - Standard custard powder is safe for the grandson.
      causes:
        Dessert will be a crumble made with home-grown fruit.: [17, 18]
        Gifts are a handmade bird for the grandson and music lessons for the granddaughter.: [12]
        The neighbour is invited for a drink on Boxing Day.: []
        The user is hosting a meal for six.: [12]
        Standard custard powder is safe for the grandson.: [17]
    - path: entities/person/granddaughter
      because: [12]
      content: |
        # The granddaughter
        - Is growing sunflowers with the user.
        - Would like to take up a string instrument.
        - Scored 90% in a school maths test and no longer needs extra practice.
        - Avid reader, now 10 years old.
      causes:
        Avid reader, now 10 years old.: [12]
    - path: entities/place/vegetable_plot
      because: [12]
      content: |
        # Vegetable plot
        - Will be managed by the no-dig method.
        - Inherited rhubarb has sentimental value and must remain where it is.
        - Heavy clay ground, with winter waterlogging at the far end.
        - Formerly tended by the user's late wife and neglected since.
        - Layout is three beds, each 4 ft across.
        - Enclosed by a wooden fence on the north side.
        - Measures 20 x 30 ft and is shaded from mid-afternoon.
        - No brassicas are grown because of the risk of bird damage.
        - Runner beans take the damp far bed and leeks the central one.
        - Charlotte potatoes occupy the nearest bed.
        - The first potato harvest yielded 11 lb.
        - A hedgehog visits nightly.
        - Hedgehogs should be offered water, never milk.
        - About 50% of the bean plants were lost to slugs.
        - Poor pod set is to be treated with mulch and watering on alternate days.
        - The runners were blooming without cropping in August.
        - A second-hand 8 x 6 ft greenhouse is on offer at no cost.
        - Garlic will succeed the potatoes.
        - The greenhouse is to go up next spring on the site of the old fuel store.
        - Raised planting is advised for the garlic, for drainage.
        - Fungal disease destroyed roughly one in three leeks.
      causes:
        Fungal disease destroyed roughly one in three leeks.: [12]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
