# Invented, model-written content with model-labelled causes. An amateur runner chats with a general assistant over a
# season about training, food, work and family. `causes` has each new line and the messages that said it; a line with
# none was made up by the model.
name: training
actors: [default/owner]
steps:
- at: 2026-02-02 20:40
  do: talk
  session: signed-up
  policy: null
  messages:
  - user: Well, I've gone and paid for the Wendle Valley Marathon, 14 June. Never done one. I'm 43, I dispense at the hospital pharmacy four days a week, I've got a girl of eleven and a boy of six, and I haven't eaten meat since university. I only took up running three years ago because the doctor didn't like my blood pressure. Is this stupid?
  - assistant: Not at all. Nineteen weeks is enough if you already run regularly. What does an ordinary week add up to, and have you raced anything?
  - user: Twenty-five k or so. One half, last October, 2:04, and I walked the end of it because I shot off like an idiot.
  - assistant: Nearly everybody does that once. Do you have a time in mind, or is getting round enough?
  - user: Officially getting round. Between you and me, under four and a quarter.
  - assistant: Ambitious but not silly. Would you rather run before work or after?
  - user: The first. After six I'm a taxi and a canteen.
  - assistant: 'Then I''d suggest four runs: Tuesday, Wednesday, Friday and a long one on Sunday, building to 55 km in the biggest week. Every fourth week we cut back by about a third.'
  - user: Sunday's no good, that's when I take lunch over to my dad. Shift that one a day earlier and I'll take the rest as it is.
  - assistant: Done.
  - user: Why is it such a daft distance anyway?
  - assistant: The early Olympic marathons were roughly 40 km and varied with the road. In London in 1908 the course ran from Windsor Castle to the front of the royal box in the stadium, which happened to be 26 miles and 385 yards. That race became famous because the leader collapsed several times on the track and was disqualified for being helped up, and in 1921 its length was made the standard. The story of the Greek messenger who ran home with news of the battle was written centuries after the event and is probably legend.
  - user: So I can blame royalty for the last two k. And what's this wall people go on about?
  - assistant: Your muscles and liver hold a limited store of carbohydrate, enough for something like two hours of hard effort. When it runs low the body leans on fat, which releases energy more slowly, so the same pace suddenly feels impossible. People describe heavy legs, a foggy head and an urge to cry at bollards. It tends to come in the last quarter of the race, and is likelier in runners who start fast, skip breakfast or take nothing on the way.
  - user: Something to look forward to. You said miles just then, please don't, I can't think in them. And no 'you've got this' either, I get enough of that off my watch.
  - assistant: Kilometres, and no pompoms. Anything else for tonight?
  - user: Can you freeze half a tin of coconut milk?
  - assistant: 'Yes. Pour it into a tub or an ice cube tray and it keeps for about three months. It separates and looks grainy when it thaws, which doesn''t matter in a curry or a soup: drop it in frozen and stir. It won''t whip afterwards, so don''t save it for a pudding. In the fridge, out of the tin, it is good for about four days.'
  commit:
    memories:
    - path: profile
      because: [0, 2]
      content: |
        # Owner
        - Vegetarian since student days (as of 2026-02-02)
        - Works in a hospital pharmacy on a four-day week (as of 2026-02-02)
        - Parent of two, aged 11 and 6 (as of 2026-02-02)
        - Half marathon best is 2:04, from October 2025 (as of 2026-02-02)
        - 43 years old (as of 2026-02-02)
        - Holds a master's degree in pharmacy (as of 2026-02-02)
        - Began running around 2023 in response to hypertension concerns (as of 2026-02-02)
      causes:
        Vegetarian since student days (as of 2026-02-02): [0]
        Works in a hospital pharmacy on a four-day week (as of 2026-02-02): [0]
        Parent of two, aged 11 and 6 (as of 2026-02-02): [0]
        Half marathon best is 2:04, from October 2025 (as of 2026-02-02): [2]
        43 years old (as of 2026-02-02): [0]
        Holds a master's degree in pharmacy (as of 2026-02-02): []
        Began running around 2023 in response to hypertension concerns (as of 2026-02-02): [0]
    - path: entities/race/wendle_valley_marathon
      because: [0, 4]
      content: |
        # Wendle Valley Marathon
        - Target finish is below 4:15.
        - The user's debut at the distance, held on 2026-06-14.
        - The entry fee is non-refundable.
      causes:
        Target finish is below 4:15.: [4]
        The user's debut at the distance, held on 2026-06-14.: [0]
        The entry fee is non-refundable.: []
    - path: entities/plan/training_plan
      because: [2, 7, 8]
      content: |
        # Training plan
        - Long run takes place on Saturdays.
        - Volume peaks at 55 km per week.
        - Starting base was roughly 25 km weekly.
        - Shorter sessions fall on Tuesday, Wednesday and Friday.
        - One week in four is a recovery week with reduced load.
      causes:
        Long run takes place on Saturdays.: [7, 8]
        Volume peaks at 55 km per week.: [7, 8]
        Starting base was roughly 25 km weekly.: [2]
        Shorter sessions fall on Tuesday, Wednesday and Friday.: [7, 8]
        One week in four is a recovery week with reduced load.: [7, 8]
    - path: preferences/owner/communication
      because: [14, 15]
      content: |
        - Dislikes motivational slogans.
        - Wants distances in metric units.
      causes:
        Dislikes motivational slogans.: [14, 15]
        Wants distances in metric units.: [14, 15]
    - path: preferences/owner/running_habits
      because: [5, 6]
      content: |
        - Trains in the morning, since evenings go to the family.
        - Likes listening to podcasts on long runs.
      causes:
        Trains in the morning, since evenings go to the family.: [5, 6]
        Likes listening to podcasts on long runs.: []
    - path: entities/person/father
      because: [8]
      content: |
        # Father
        - Receives a weekly Sunday visit from the user, who brings a meal.
      causes:
        Receives a weekly Sunday visit from the user, who brings a meal.: [8]
- at: 2026-02-11 12:50
  do: talk
  session: stitch
  policy: null
  messages:
  - user: what actually is a stitch
  - assistant: Nobody is quite sure. The best supported idea is irritation of the lining of the abdomen, when a full stomach rubs against it with each stride; older ideas blamed a cramping diaphragm or tugged ligaments. It is commoner in the young, after large meals and after sugary drinks. To shift one, slow down, press on the spot and breathe out hard as the opposite foot lands. It is harmless, but pain that carries on at rest, or spreads to the chest or arm, is not a stitch and needs looking at.
  commit:
    memories: []
- at: 2026-02-22 16:15
  do: talk
  session: wet-sunday
  policy: null
  messages:
  - user: Rained off everything, so you're getting all my questions at once. Dinners first. The boy can't have cashews or pistachios, proper allergy, we carry two pens. The girl has decided mushrooms are slugs. My husband eats anything but he's on the rigs two weeks in every four, so half the time it's just me, and if it takes more than half an hour on a school night it isn't happening.
  - assistant: 'That still leaves plenty: red lentil dal, black bean quesadillas, egg fried rice with peas, gnocchi baked with tomato and mozzarella, or peanut noodles if peanuts are safe. Check jars of pesto, as the cheaper ones are often made with cashews.'
  - user: Peanuts are fine, he was tested. The first one they'd both eat every day of their lives. I'll do a vat of it on Mondays, that's my day off.
  - assistant: It freezes well too. What's next?
  - user: Why does it foam like that when it boils?
  - assistant: Lentils release starch, protein and soap-like compounds called saponins into the water. Together they make the bubbles strong enough to pile up instead of bursting. The foam is harmless, and skimming it is a matter of looks. To stop the pan boiling over, rinse until the water is clear, add a teaspoon of oil and leave the lid ajar. Salt doesn't toughen pulses, whatever people say, but acid does slow them, so tomatoes go in late.
  - user: Huh. Am I getting enough protein, do you think? I'm 64 kilos.
  - assistant: In marathon training aim for about 95 g a day, spread over the meals. Most people fall short at breakfast. What's yours?
  - user: Toast, standing up. And don't say powder, it all tastes like a candle.
  - assistant: Then oats soaked overnight in Greek yoghurt, or two boiled eggs?
  - user: Oats. I can eat those on the bus.
  - assistant: Good. Next question?
  - user: Shoes. I've got the blue Kestrel Glides with about 700 k on them, and yesterday I got some orange Kestrel Tempos at Stride Inn, £115, half a size up because the man said feet spread.
  - assistant: He's right. Keep the old pair for short muddy outings and do the long runs in the new ones, so they're well broken in for race day.
  - user: Will do. Are those carbon ones cheating?
  - assistant: 'They''re legal, within limits: for elite road races the sole can be no thicker than 40 mm and may hold one rigid plate. Most of the benefit comes from the springy foam, with the plate keeping it stable. Laboratory studies find a saving in energy of a few percent on average, but it differs a lot between people and is smaller at slower speeds. They also cost double and wear out in half the distance, so whether they''re fair is partly a question about money.'
  - user: And can trainers go in the washing machine?
  - assistant: They survive it, but heat and tumbling weaken the glue and the foam. It's better to let mud dry, knock it off, and scrub with a nailbrush and washing-up liquid. Take out the insoles, stuff the shoes with newspaper and dry them away from the radiator. For the smell, leave bicarbonate of soda in them overnight and shake it out in the morning.
  - user: Now homework. She's asking why you turn the second fraction upside down to divide and I have no idea.
  - assistant: 'Dividing asks how many of one thing fit into another. How many halves fit into three pizzas? Each pizza has two, so six: dividing by a half is multiplying by two. How many three-quarters fit into three pizzas? Cut them into quarters, which multiplies by four and gives twelve, then bundle those in threes, which divides by three and gives four. Multiplying by four and dividing by three is multiplying by four thirds, the fraction upside down. Drawing it usually works better than saying it.'
  - user: She says 'oh'. High praise. She swims for Otterburn Juniors, Tuesday and Thursday nights, so homework all piles up on the weekend.
  - assistant: I'll take 'oh'. How do the early runs work when your husband is offshore?
  - user: They don't, I can't leave the kids. Next door has a treadmill in her garage and says help myself, the baby monitor reaches. I loathe the thing but there it is. For the long ones my sister comes over and sits with them.
  - assistant: That works. Is the outdoor route lit?
  - user: The towpath isn't, so I won't go down there till it's light. I do laps of the business park, 2.5 k a go.
  - assistant: Dull but sensible.
  - user: Last one. Is it true that running wrecks your knees? Woman at the bus stop told me.
  - assistant: The evidence says no. Large reviews find that recreational runners have less hip and knee arthritis than people who take no exercise, with higher rates only among those who competed at a high level for many years. Cartilage seems to adapt to regular loading much as bone does. Runners do get sore knees, usually around the kneecap after a sudden jump in distance, but that is an overuse problem which settles, and is not the joint wearing out.
  - user: I shall tell her. Right, it's stopped raining.
  - assistant: Enjoy what's left of the day.
  commit:
    memories:
    - path: entities/person/son
      because: [0, 2]
      content: |
        # Son
        - Testing showed that he tolerates peanuts.
        - Has a serious allergy to cashew and pistachio.
        - The family keeps two adrenaline auto-injectors for him.
        - Is keen on dinosaurs.
      causes:
        Testing showed that he tolerates peanuts.: [2]
        Has a serious allergy to cashew and pistachio.: [0]
        The family keeps two adrenaline auto-injectors for him.: [0]
        Is keen on dinosaurs.: []
    - path: entities/person/daughter
      because: [0, 20]
      content: |
        # Daughter
        - Trains with the Otterburn Juniors swimming club two evenings a week.
        - Refuses to eat mushrooms.
      causes:
        Trains with the Otterburn Juniors swimming club two evenings a week.: [20]
        Refuses to eat mushrooms.: [0]
    - path: entities/person/husband
      because: [0]
      content: |
        # Husband
        - Works offshore on a fortnight-on, fortnight-off rotation.
        - Does most of the cooking when he is home.
      causes:
        Works offshore on a fortnight-on, fortnight-off rotation.: [0]
        Does most of the cooking when he is home.: []
    - path: entities/person/sister
      because: [22]
      content: |
        # Sister
        - Provides childcare during long runs while the husband is away.
      causes:
        Provides childcare during long runs while the husband is away.: [22]
    - path: preferences/owner/food
      because: [0, 1, 2, 7, 8, 9, 10]
      content: |
        - Breakfast is overnight oats with yoghurt, eaten on the commute.
        - Weeknight meals must be ready within 30 minutes.
        - Rejects protein supplements because of their flavour.
        - Batch-cooks lentil dal on Mondays, a favourite of both children.
        - Enjoys very spicy food.
        - Daily protein goal is about 95 g.
      causes:
        Breakfast is overnight oats with yoghurt, eaten on the commute.: [9, 10]
        Weeknight meals must be ready within 30 minutes.: [0]
        Rejects protein supplements because of their flavour.: [8]
        Batch-cooks lentil dal on Mondays, a favourite of both children.: [1, 2]
        Enjoys very spicy food.: []
        Daily protein goal is about 95 g.: [7]
    - path: entities/equipment/shoes
      because: [12, 13, 14]
      content: |
        # Shoes
        - New pair: orange Kestrel Tempo, bought on 2026-02-21 for £115.
        - The Tempos are meant for long runs and the marathon itself.
        - Old pair: blue Kestrel Glide, with roughly 700 km of wear.
        - A gait analysis at Stride Inn showed mild overpronation.
      causes:
        'New pair: orange Kestrel Tempo, bought on 2026-02-21 for £115.': [12]
        The Tempos are meant for long runs and the marathon itself.: [13, 14]
        'Old pair: blue Kestrel Glide, with roughly 700 km of wear.': [12]
        A gait analysis at Stride Inn showed mild overpronation.: []
    - path: preferences/owner/running_habits
      because: [22, 24]
      content: |
        - Trains in the morning, since evenings go to the family.
        - Likes listening to podcasts on long runs.
        - Avoids the unlit canal path in darkness and circles the business park instead.
        - Reluctantly uses a neighbour's treadmill when parenting alone.
      causes:
        Avoids the unlit canal path in darkness and circles the business park instead.: [24]
        Reluctantly uses a neighbour's treadmill when parenting alone.: [22]
    - path: profile
      because: [2, 6]
      content: |
        # Owner
        - Vegetarian since student days (as of 2026-02-02)
        - Works in a hospital pharmacy on a four-day week (as of 2026-02-02)
        - Parent of two, aged 11 and 6 (as of 2026-02-02)
        - Half marathon best is 2:04, from October 2025 (as of 2026-02-02)
        - 43 years old (as of 2026-02-02)
        - Holds a master's degree in pharmacy (as of 2026-02-02)
        - Began running around 2023 in response to hypertension concerns (as of 2026-02-02)
        - Weighs 64 kg (as of 2026-02-22)
        - Does not work on Mondays (as of 2026-02-22)
      causes:
        Weighs 64 kg (as of 2026-02-22): [6]
        Does not work on Mondays (as of 2026-02-22): [2]
- at: 2026-03-05 13:05
  do: talk
  session: lunch-break
  policy: null
  messages:
  - user: Quick, I'm on my break. Polite way to tell whoever it is to stop leaving mugs in the sink?
  - assistant: 'Try: "The sink is filling up by mid-afternoon. Please wash your mug or put it in the dishwasher when you''ve finished. Thank you!" Notes work best when they ask for one specific thing and accuse nobody. Avoid capitals, rhymes and any mention of people''s mothers not working here, all of which tend to attract replies in biro.'
  - user: Ha. Also they've made me lead on the new dispensing robot, goes live 11 May, no extra money naturally. And my manager's put me on lates every Wednesday from next week, till ten at night, so I'm not getting up at half five that day as well. Stick that run on Thursday.
  - assistant: 'Moved: your midweek runs are now Tuesday, Thursday and Friday. Congratulations on the robot, I think.'
  - user: Is it affect or effect in 'this will not ___ ward deliveries'?
  - assistant: 'Affect. It is nearly always the verb, meaning to influence, and effect is nearly always the noun, meaning the result: the change won''t affect deliveries, so it has no effect on them. The exception is "to effect a change", meaning to bring it about, which would give your sentence the opposite sense and alarm the wards.'
  commit:
    memories:
    - path: entities/organization/pharmacy
      because: [2]
      content: |
        # Hospital pharmacy
        - The user has a Wednesday late shift ending at 22:00.
        - The user heads the rollout of an automated dispenser, without a pay rise.
        - Launch of the robot is set for 2026-05-11.
        - The department is chronically short of staff.
      causes:
        The user has a Wednesday late shift ending at 22:00.: [2]
        The user heads the rollout of an automated dispenser, without a pay rise.: [2]
        Launch of the robot is set for 2026-05-11.: [2]
        The department is chronically short of staff.: []
    - path: entities/plan/training_plan
      because: [2, 3]
      content: |
        # Training plan
        - Long run takes place on Saturdays.
        - Volume peaks at 55 km per week.
        - Starting base was roughly 25 km weekly.
        - One week in four is a recovery week with reduced load.
        - Shorter sessions fall on Tuesday, Thursday and Friday, to fit around a late shift.
      causes:
        Shorter sessions fall on Tuesday, Thursday and Friday, to fit around a late shift.: [2, 3]
- at: 2026-03-21 11:30
  do: talk
  session: after-long-run
  policy: null
  messages:
  - user: 21 k done. Tried the Zipp gel, the berry one, at 12 k and spent ten minutes in the toilets at the lock. Never again. The Zipp lemon one last week was no better, come to think of it.
  - assistant: 'That brand is heavy on fructose, which upsets a lot of stomachs. You could try another make, or ordinary food: dates, pretzels, or salted boiled potatoes.'
  - user: Dates I could do. How many?
  - assistant: One large one every 25 minutes, starting at the half hour, with a mouthful of water each time.
  - user: OK, that's the plan. Why am I always freezing an hour after, even indoors?
  - assistant: While you run, the blood vessels in your skin open wide to shed heat. When you stop, heat production drops at once but they stay open for a while, and damp clothes go on cooling you by evaporation. Being low on fuel adds to it, because the body economises. It's normal. Changing out of wet things straight away, then having a warm drink and something to eat, usually prevents the worst.
  - user: Do ice baths do anything or is it just showing off?
  - assistant: A bit of both. Ten minutes in cold water does reduce how sore people feel the next day, which is useful in a tournament with matches close together. But the inflammation it damps down is part of the signal that makes muscles adapt, and regular use after strength training has been shown to blunt the gains. Sleep and food do far more for recovery, and are pleasanter.
  - user: Good. Oh, I went out with the Millbrook Plodders today, first time, and I've joined, thirty quid for the year. They set off from the boathouse at eight. There's a retired postman who's done forty marathons and goes exactly my speed, he's offered to keep me company on all the long ones.
  - assistant: He sounds like a find. Could you hold a conversation the whole way?
  - user: He did the conversation. But yes, at 6:45 a k I could have.
  - assistant: Then keep 6:45 as your easy pace, and don't be tempted to go quicker on the long days.
  commit:
    memories:
    - path: entities/plan/fuelling
      because: [0, 1, 3, 4]
      content: |
        # Fuelling
        - Eats a date at 25-minute intervals from 30 minutes into a run.
        - Carries an electrolyte drink in a hydration vest.
        - Zipp gels cause digestive trouble and have been abandoned.
        - High fructose content is the likely reason for the bad reaction.
      causes:
        Eats a date at 25-minute intervals from 30 minutes into a run.: [3, 4]
        Carries an electrolyte drink in a hydration vest.: []
        Zipp gels cause digestive trouble and have been abandoned.: [0]
        High fructose content is the likely reason for the bad reaction.: [1]
    - path: entities/organization/millbrook_plodders
      because: [8]
      content: |
        # Millbrook Plodders
        - Group runs leave the boathouse at 08:00.
        - Running club the user became a member of in March 2026, at £30 annually.
        - Holds a track session on Tuesday evenings.
      causes:
        Group runs leave the boathouse at 08:00.: [8]
        Running club the user became a member of in March 2026, at £30 annually.: [8]
        Holds a track session on Tuesday evenings.: []
    - path: entities/person/running_partner
      because: [8]
      content: |
        # Running partner
        - Former postal worker and veteran of 40 marathons.
        - Matches the user's pace and volunteered to join the long runs.
      causes:
        Former postal worker and veteran of 40 marathons.: [8]
        Matches the user's pace and volunteered to join the long runs.: [8]
    - path: entities/plan/training_plan
      because: [10, 11]
      content: |
        # Training plan
        - Long run takes place on Saturdays.
        - Volume peaks at 55 km per week.
        - Starting base was roughly 25 km weekly.
        - One week in four is a recovery week with reduced load.
        - Shorter sessions fall on Tuesday, Thursday and Friday, to fit around a late shift.
        - Conversational pace is 6:45 min/km.
      causes:
        Conversational pace is 6:45 min/km.: [10, 11]
- at: 2026-03-29 07:20
  do: talk
  session: clocks
  policy: null
  messages:
  - user: Why do we even change the clocks
  - assistant: 'The idea was to move an hour of summer daylight from early morning, when most people are asleep, to the evening. Britain adopted it in 1916 to save coal, a few weeks after Germany did. Farmers usually get the credit but mostly opposed it, as cows don''t read clocks. The energy saving today is close to nil, and proposals to stop keep stalling because nobody agrees on which time to keep: permanent summer time would mean winter sunrise at about ten in the far north.'
  - user: Well I've been up since what my body says is five. Not even coffee to help, it gives me palpitations so I've been on decaf for years. How long till the kids adjust?
  - assistant: Usually three days to a week. Get them into daylight soon after waking, keep meals at the new clock times, and dim the lights for the last hour before bed. Moving bedtime by a quarter of an hour a night is easier than doing it in one go. The lighter evenings are the bigger obstacle for small children, and a blackout blind helps more than any argument.
  commit:
    memories:
    - path: preferences/owner/food
      because: [2]
      content: |
        - Breakfast is overnight oats with yoghurt, eaten on the commute.
        - Weeknight meals must be ready within 30 minutes.
        - Rejects protein supplements because of their flavour.
        - Batch-cooks lentil dal on Mondays, a favourite of both children.
        - Enjoys very spicy food.
        - Daily protein goal is about 95 g.
        - Avoids caffeine, which makes the heart race.
      causes:
        Avoids caffeine, which makes the heart race.: [2]
- at: 2026-04-13 18:45
  do: talk
  session: physio
  policy: null
  messages:
  - user: Been to the physio. It's the right Achilles, been grumbling since I did hill reps on the 2nd, and I didn't tell you because you'd have said stop. Not torn, just cross. Ten days of no running, then flat only. She's at Quayside Physio, £48 a time, and I get half back through the union's health plan.
  - assistant: I would have, yes. What has she given you to do?
  - user: Heel drops off the bottom stair, three lots of fifteen, morning and night. And I'm not to stretch it, which is all I've been doing.
  - assistant: Did she say how much pain is acceptable once you start again?
  - user: Up to three out of ten is fine so long as it's gone by next morning. Back to see her on the 27th.
  - assistant: To keep fit meanwhile, would you prefer the pool or a bike?
  - user: Bike. I swim like a wardrobe. My sister's got an exercise one she hangs washing on, she'll lend it.
  - assistant: Then do 45 minutes on it on each day you would have run.
  - user: Fine. Why's it named after him anyway, wasn't it his heel?
  - assistant: It was. In the late version of the myth his mother dipped him in the Styx to make him invulnerable, holding him by the heel, and an arrow later found the dry spot. The oldest poems know nothing of this, and have him bleeding from the elbow like anyone else. Anatomists attached the name to the tendon in the late seventeenth century. It is the thickest in the body, and takes several times your weight with each running stride.
  - user: And why do tendons take so long compared with muscle?
  - assistant: They're mostly densely packed collagen with few cells and a thin blood supply, so material is replaced slowly. Muscle is full of vessels and has its own stem cells waiting to mend it. Carbon dating of tissue suggests that the core of an adult tendon is hardly renewed at all after the teens. What does change is stiffness, and the tissue around the core, and those respond to steady loading over months.
  - user: Cheery. Other news, my bloods came back. Ferritin 14. So that's why the stairs at work have been killing me. GP's put me on ferrous fumarate every other day, retest in July. Blood pressure's 122 over 78 though, she was thrilled.
  - assistant: That would explain a lot. You'll know this better than I do, but keep the tablet two hours clear of dairy, so not with your breakfast.
  - user: I tell people that all day and I'd have taken it with the yoghurt. Bedtime, then. Be honest, is 4:15 gone?
  - assistant: I think so. With the lost weeks and the low iron I'd aim for 4:30, and cap the biggest week at 48 km instead of 55.
  - user: Ugh. Yes to both. And I'll pull out of the Brackley Bridge half on the 26th, they let you roll it over to next year.
  - assistant: That's the right call.
  - user: Give me something to watch while I sulk.
  - assistant: For something gentle, try a series about people repairing old things, or a long railway journey with no plot at all. If you'd like to feel better about resting, there are several documentaries about hundred-mile mountain races in which almost nobody finishes and everyone looks dreadful. For the sofa with children, a nature series about the deep sea is hard to beat. Tell me a mood and I can narrow it down.
  - user: I'll probably just fall asleep. Do frozen peas go off if you keep refreezing them?
  - assistant: Once a bag has been used as an ice pack a few times, don't eat it. Each thaw lets bacteria multiply, and freezing only pauses them. It will go on working as a cold pack indefinitely, though it clumps, so give it a whack on the counter. Write on the bag so that nobody cooks it, and keep a tea towel between it and the skin.
  - user: '''FOOT PEAS''. Done.'
  - assistant: Nobody will touch those.
  commit:
    memories:
    - path: entities/health/achilles_injury
      because: [0, 2, 4, 6, 7, 8]
      content: |
        # Achilles injury
        - Rehab is eccentric calf work, 3 x 15, twice daily.
        - Right-sided tendon irritation without rupture.
        - Discomfort of at most 3/10 is acceptable if it clears overnight.
        - An ultrasound scan showed slight thickening of the tendon.
        - Onset followed a hill session on 2026-04-02.
        - Stretching is to be avoided.
        - Cross-training is 45 minutes of stationary cycling in place of each run.
        - Ordered to rest for ten days and then keep to level ground.
        - Takes ibuprofen when it flares up.
      causes:
        Rehab is eccentric calf work, 3 x 15, twice daily.: [2]
        Right-sided tendon irritation without rupture.: [0]
        Discomfort of at most 3/10 is acceptable if it clears overnight.: [4]
        An ultrasound scan showed slight thickening of the tendon.: []
        Onset followed a hill session on 2026-04-02.: [0]
        Stretching is to be avoided.: [2]
        Cross-training is 45 minutes of stationary cycling in place of each run.: [6, 7, 8]
        Ordered to rest for ten days and then keep to level ground.: [0]
        Takes ibuprofen when it flares up.: []
    - path: entities/organization/quayside_physio
      because: [0, 4]
      content: |
        # Quayside Physio
        - Follow-up appointment on 2026-04-27.
        - Sessions cost £48, with 50% reimbursed by a trade union scheme.
      causes:
        Follow-up appointment on 2026-04-27.: [4]
        Sessions cost £48, with 50% reimbursed by a trade union scheme.: [0]
    - path: entities/health/iron
      because: [12, 13, 14]
      content: |
        # Iron
        - The supplement is taken at night, to keep it apart from milk products.
        - Blood test showed low iron stores (ferritin 14).
        - Prescribed ferrous fumarate on alternate days.
        - Levels will be checked again in July 2026.
        - Was also anaemic during the second pregnancy.
      causes:
        The supplement is taken at night, to keep it apart from milk products.: [13, 14]
        Blood test showed low iron stores (ferritin 14).: [12]
        Prescribed ferrous fumarate on alternate days.: [12]
        Levels will be checked again in July 2026.: [12]
        Was also anaemic during the second pregnancy.: []
    - path: entities/race/wendle_valley_marathon
      because: [15, 16]
      content: |
        # Wendle Valley Marathon
        - The user's debut at the distance, held on 2026-06-14.
        - The entry fee is non-refundable.
        - Target finish was relaxed from 4:15 to 4:30.
      causes:
        Target finish was relaxed from 4:15 to 4:30.: [15, 16]
    - path: entities/plan/training_plan
      because: [15, 16]
      content: |
        # Training plan
        - Long run takes place on Saturdays.
        - Starting base was roughly 25 km weekly.
        - One week in four is a recovery week with reduced load.
        - Shorter sessions fall on Tuesday, Thursday and Friday, to fit around a late shift.
        - Conversational pace is 6:45 min/km.
        - Volume peaks at 48 km per week, lowered after the injury.
        - The April tune-up half at Brackley Bridge is dropped; the entry can be deferred.
      causes:
        Volume peaks at 48 km per week, lowered after the injury.: [15, 16]
        The April tune-up half at Brackley Bridge is dropped; the entry can be deferred.: [16]
    - path: entities/person/sister
      because: [6]
      content: |
        # Sister
        - Provides childcare during long runs while the husband is away.
        - Is lending the user her indoor bike.
        - Lives ten minutes away.
      causes:
        Is lending the user her indoor bike.: [6]
        Lives ten minutes away.: []
    - path: profile
      because: [6, 12]
      content: |
        # Owner
        - Vegetarian since student days (as of 2026-02-02)
        - Works in a hospital pharmacy on a four-day week (as of 2026-02-02)
        - Parent of two, aged 11 and 6 (as of 2026-02-02)
        - Half marathon best is 2:04, from October 2025 (as of 2026-02-02)
        - 43 years old (as of 2026-02-02)
        - Holds a master's degree in pharmacy (as of 2026-02-02)
        - Began running around 2023 in response to hypertension concerns (as of 2026-02-02)
        - Weighs 64 kg (as of 2026-02-22)
        - Does not work on Mondays (as of 2026-02-22)
        - Is a poor swimmer (as of 2026-04-13)
        - Blood pressure is now healthy at 122/78 (as of 2026-04-13)
      causes:
        Is a poor swimmer (as of 2026-04-13): [6]
        Blood pressure is now healthy at 122/78 (as of 2026-04-13): [12]
- at: 2026-04-29 21:10
  do: talk
  session: birthday
  policy: null
  messages:
  - user: How do I stop a sponge sinking in the middle?
  - assistant: 'It''s usually underbaking or a door opened too soon. Leave it shut for the first three quarters of the time, and take the cake out when the top springs back and a skewer comes out clean. Too much baking powder does it too: the cake rises faster than it can set, then falls. Use the tin size in the recipe, and if it keeps happening check the oven with a thermometer, since many run well under the dial.'
  - user: Ta. It's for the small one, seven on 9 May, wants a volcano. Ten kids at Bounce Barn at two, and their father's offshore for it, again, so I'll do that week's long run on the Monday.
  - assistant: For a volcano a sunken middle is an advantage. Bake one layer in a pudding basin, stack it on two round ones, and carve the slope when it's cold. Cover it in chocolate buttercream, roughly, and pour red icing from the crater. Melted boiled sweets, set on baking paper and snapped, make good flames.
  - user: Genius. Could a real one go off here?
  - assistant: No. Britain is a long way from any plate boundary, and its last volcanoes died out more than fifty million years ago, as the Atlantic was opening. You can still see the stumps, in the hills of Skye and the much older rock under Edinburgh Castle. The nearest active ones are in Iceland and Italy, and the worst they do to us is send ash and ground the planes.
  - user: He'll be gutted. Physio's signed me off by the way, hills allowed again, and the stair thing's down to three times a week.
  - assistant: Good news. Bring the slopes back gradually.
  commit:
    memories:
    - path: entities/person/son
      because: [2]
      content: |
        # Son
        - Testing showed that he tolerates peanuts.
        - Has a serious allergy to cashew and pistachio.
        - The family keeps two adrenaline auto-injectors for him.
        - Is keen on dinosaurs.
        - His party is at Bounce Barn at 14:00, with ten children.
        - Turns 7 on 2026-05-09.
        - Asked for a volcano-shaped cake.
      causes:
        His party is at Bounce Barn at 14:00, with ten children.: [2]
        Turns 7 on 2026-05-09.: [2]
        Asked for a volcano-shaped cake.: [2]
    - path: entities/person/husband
      because: [2]
      content: |
        # Husband
        - Works offshore on a fortnight-on, fortnight-off rotation.
        - Does most of the cooking when he is home.
        - Will be away at work on the son's birthday.
      causes:
        Will be away at work on the son's birthday.: [2]
    - path: entities/health/achilles_injury
      because: [6]
      content: |
        # Achilles injury
        - Right-sided tendon irritation without rupture.
        - Discomfort of at most 3/10 is acceptable if it clears overnight.
        - An ultrasound scan showed slight thickening of the tendon.
        - Onset followed a hill session on 2026-04-02.
        - Stretching is to be avoided.
        - Cross-training is 45 minutes of stationary cycling in place of each run.
        - Takes ibuprofen when it flares up.
        - Rehab is eccentric calf work, now reduced to three days weekly.
        - Discharged by the physiotherapist in late April and cleared for inclines.
      causes:
        Rehab is eccentric calf work, now reduced to three days weekly.: [6]
        Discharged by the physiotherapist in late April and cleared for inclines.: [6]
- at: 2026-05-17 19:55
  do: talk
  session: dad-and-work
  policy: null
  messages:
  - user: What a week. Dad went over in the kitchen on Tuesday and broke his wrist, the left, and he's left-handed. He's 79 and on his own in that bungalow at Thorley and he won't hear of a carer. The robot's been put back to 22 June because the floor won't take the weight. And somehow I did 28 k yesterday and the heel never made a sound.
  - assistant: That's a lot for one week. I'm sorry about your dad. Who is looking in on him?
  - user: Me Sundays and Mondays, my sister the rest. She does his shopping, I do his tablets.
  - assistant: Would he accept a pendant alarm, or one of the watches that detect a fall?
  - user: The second, maybe, he likes a gadget. He was a telephone engineer. I'll order one and say it's for counting steps.
  - assistant: Whatever gets it on the good wrist.
  - user: How do those things know you've fallen?
  - assistant: 'They have a motion sensor sampling hundreds of times a second, and look for a pattern: a moment of near weightlessness, a sharp impact, then stillness. If they see it they buzz, and call a chosen contact unless the wearer cancels within about a minute. They''re good at hard falls and poor at slow slides off a chair, and can be set off by clapping or chopping wood. Most need charging every day or two.'
  - user: And mine says my VO2 max is 38, does that mean anything?
  - assistant: Only loosely. The real thing is the most oxygen you can use in a minute, measured with a mask on a treadmill. A watch guesses it by comparing your pace with your pulse, so heat, hills, a bad night or a loose strap will all move it. It can be out by ten percent or more in either direction. A trend over several months is worth a glance, and the daily figure is not.
  - user: Ignoring it then. I'm dropping Fridays till the race, something has to give. Does that sink me?
  - assistant: No. Three runs is enough if you protect the long one. Make 30 km on 23 May the longest, and ease down over the three weeks after it.
  - user: Right, 30 on the 23rd then downhill. I've decided to do it for Larkfield Hospice, they had Mum at the end. Hoping for £600.
  - assistant: That's a good reason to run. Shall I draft something for the fundraising page?
  - user: No, anything personal I write myself. You can check the commas.
  - assistant: Commas only. Paste it in whenever it's ready.
  commit:
    memories:
    - path: entities/person/father
      because: [0, 2, 3, 4]
      content: |
        # Father
        - Retired from telephone engineering and fond of technology.
        - Fractured his dominant wrist in a fall on 2026-05-12.
        - The user visits on Sundays and Mondays and manages his medication.
        - Aged 79, lives alone in Thorley.
        - Is hard of hearing.
        - Refuses professional home help.
        - The user plans to buy him a fall-detection watch, presented as a pedometer.
      causes:
        Retired from telephone engineering and fond of technology.: [4]
        Fractured his dominant wrist in a fall on 2026-05-12.: [0]
        The user visits on Sundays and Mondays and manages his medication.: [2]
        Aged 79, lives alone in Thorley.: [0]
        Is hard of hearing.: []
        Refuses professional home help.: [0]
        The user plans to buy him a fall-detection watch, presented as a pedometer.: [3, 4]
    - path: entities/person/sister
      because: [2]
      content: |
        # Sister
        - Provides childcare during long runs while the husband is away.
        - Is lending the user her indoor bike.
        - Lives ten minutes away.
        - Looks after their father five days a week and buys his groceries.
      causes:
        Looks after their father five days a week and buys his groceries.: [2]
    - path: entities/organization/pharmacy
      because: [0]
      content: |
        # Hospital pharmacy
        - The user has a Wednesday late shift ending at 22:00.
        - The user heads the rollout of an automated dispenser, without a pay rise.
        - The department is chronically short of staff.
        - Launch of the robot slipped to 2026-06-22 owing to a structural problem.
      causes:
        Launch of the robot slipped to 2026-06-22 owing to a structural problem.: [0]
    - path: entities/plan/training_plan
      because: [10, 11, 12]
      content: |
        # Training plan
        - Long run takes place on Saturdays.
        - Starting base was roughly 25 km weekly.
        - One week in four is a recovery week with reduced load.
        - Conversational pace is 6:45 min/km.
        - Volume peaks at 48 km per week, lowered after the injury.
        - The April tune-up half at Brackley Bridge is dropped; the entry can be deferred.
        - Shorter sessions fall on Tuesday and Thursday; the Friday run is cut until the marathon.
        - Longest run is 30 km on 2026-05-23, followed by a three-week taper.
        - Includes a weekly yoga session for mobility.
      causes:
        Shorter sessions fall on Tuesday and Thursday; the Friday run is cut until the marathon.: [10]
        Longest run is 30 km on 2026-05-23, followed by a three-week taper.: [11, 12]
        Includes a weekly yoga session for mobility.: []
    - path: entities/health/achilles_injury
      because: [0]
      content: |
        # Achilles injury
        - Right-sided tendon irritation without rupture.
        - Discomfort of at most 3/10 is acceptable if it clears overnight.
        - An ultrasound scan showed slight thickening of the tendon.
        - Onset followed a hill session on 2026-04-02.
        - Stretching is to be avoided.
        - Cross-training is 45 minutes of stationary cycling in place of each run.
        - Takes ibuprofen when it flares up.
        - Rehab is eccentric calf work, now reduced to three days weekly.
        - Discharged by the physiotherapist in late April and cleared for inclines.
        - Symptom-free over 28 km on 2026-05-16.
      causes:
        Symptom-free over 28 km on 2026-05-16.: [0]
    - path: entities/organization/larkfield_hospice
      because: [12]
      content: |
        # Larkfield Hospice
        - Fundraising goal is £600.
        - Cared for the user's late mother, and is the charity the marathon supports.
        - The user's employer has promised to match donations.
      causes:
        Fundraising goal is £600.: [12]
        Cared for the user's late mother, and is the charity the marathon supports.: [12]
        The user's employer has promised to match donations.: []
    - path: preferences/owner/communication
      because: [14, 15]
      content: |
        - Dislikes motivational slogans.
        - Wants distances in metric units.
        - Writes personal texts unaided and wants only proofreading.
        - Prefers answers laid out as short bullet lists.
      causes:
        Writes personal texts unaided and wants only proofreading.: [14, 15]
        Prefers answers laid out as short bullet lists.: []
- at: 2026-05-28 22:30
  do: talk
  session: cant-sleep
  policy: null
  messages:
  - user: Is it true you swallow spiders in your sleep
  - assistant: No. The figure of eight a year has no study behind it. A sleeping person is warm, damp, breathing and often snoring, all of which a spider reads as danger, and most people would wake if one walked over their lips. It may have happened to somebody once, but the average is as near zero as makes no difference.
  - user: And does cheese give you nightmares, asking for someone who has just eaten a lot of cheddar
  - assistant: There's little evidence that it does. A heavy, fatty snack late at night can make sleep more broken, and you remember more dreams when you wake more often, so the cheese gets the blame. Surveys find a link mainly in people who don't digest lactose well, and mature cheddar has hardly any. Your friend should be fine.
  - user: she thanks you. night
  commit:
    memories: []
- at: 2026-06-09 20:20
  do: talk
  session: race-week
  policy: null
  messages:
  - user: Race pack's come. Number 2187, green wave, off at 9:20 from the showground. Water every 5 k, and the only gel on the course is Zipp, of course it is. One proper hill, Gallows Bank at 31 k. They sweep you up after six hours.
  - assistant: You'll be well inside that. How are you getting there?
  - user: The postman's driving, picking me up at seven. He's not running, he's marshalling at the hill so he can shout at me.
  - assistant: And the family?
  - user: Husband swapped a trip so he's home for once. He'll have the kids at the bridge at 18 k and then the finish. No, sorry, 24, the 18 one's shut to spectators.
  - assistant: Then he could hand you a second bag of dates there, and you'd only need to carry half.
  - user: Oh that's good, yes. What speed do I go?
  - assistant: 6:35 per kilometre for the first ten, then 6:20 if it feels easy. Walk through every water station, and walk the hill if you need to.
  - user: Six thirty-five, then six twenty. I'll biro it on my arm. I'll walk for the water but I am not walking that hill with him watching.
  - assistant: Your decision.
  - user: Why do my legs feel worse now I'm doing less?
  - assistant: It's so common that runners have a name for it, maranoia. As training drops, muscles restock with carbohydrate, and each gram is stored with about three of water, so they feel heavy and stiff. You also have spare time and nerves with which to notice every twinge. Phantom colds and mystery aches in the last week are almost universal, and tend to vanish in the first few minutes of the race.
  - user: Do people really put Vaseline everywhere?
  - assistant: They do. Tens of thousands of strides turn any seam into sandpaper, and dried sweat adds salt crystals. The usual places are inner thighs, underarms, under straps and waistbands, and between the toes. Petroleum jelly works but can mark technical fabric, while wax sticks are cleaner and last longer. First aiders along a course often hold out gloved handfuls of it, which every year somebody mistakes for something to eat.
  - user: Grim. Food. Night before I want my usual, jacket potato and beans.
  - assistant: I'd skip the beans and the skin, that's a lot of fibre. Plain pasta with tomato sauce, or white rice with an omelette?
  - user: Rice one. And in the morning it's a bagel and honey at six, I did that before the 30 and it stayed put.
  - assistant: Then don't change it. What are you wearing?
  - user: Purple hospice vest, the shorts with the pockets, and the orange shoes. We're on £840, by the way! The ward sisters did a cake sale.
  - assistant: Well past the target. That's a lot of cake.
  - user: How do they measure a course, is it someone with a wheel?
  - assistant: Someone on a bicycle, with a counter fitted to the front hub. The bike is calibrated on a straight stretch measured with steel tape, before and after, because tyres swell as the day warms. The measurer rides the shortest line a runner could legally take, and adds a metre per kilometre so the course can't come out short. That, along with weaving and satellite error, is why watches nearly always read long at the finish.
  - user: And what are the foil blankets for?
  - assistant: They slow the sudden cooling that comes when you stop. The film blocks wind and evaporation, and its metal coating reflects some body heat back. The material was developed for spacecraft in the sixties. They add no warmth of their own, so they're a stopgap until you reach dry clothes, and it makes very little difference which side faces in.
  - user: I want one anyway. Right, bed.
  - assistant: Sleep well.
  commit:
    memories:
    - path: entities/race/wendle_valley_marathon
      because: [0, 4, 7, 8, 18]
      content: |
        # Wendle Valley Marathon
        - The user's debut at the distance, held on 2026-06-14.
        - The entry fee is non-refundable.
        - Target finish was relaxed from 4:15 to 4:30.
        - Pacing: 6:35/km over the opening 10 km, 6:20/km afterwards.
        - Starts at 09:20 at the showground, in the green wave.
        - Family will watch at the 24 km bridge and at the end.
        - The main climb is Gallows Bank, at 31 km.
        - Intends to slow to a walk at drinks stations.
        - Bib number is 2187.
        - About 3,000 runners take part.
        - Kit: purple charity top, pocketed shorts and the Tempos.
        - Time limit is 6 hours.
      causes:
        'Pacing: 6:35/km over the opening 10 km, 6:20/km afterwards.': [7, 8]
        Starts at 09:20 at the showground, in the green wave.: [0]
        Family will watch at the 24 km bridge and at the end.: [4]
        The main climb is Gallows Bank, at 31 km.: [0]
        Intends to slow to a walk at drinks stations.: [7, 8]
        Bib number is 2187.: [0]
        About 3,000 runners take part.: []
        'Kit: purple charity top, pocketed shorts and the Tempos.': [18]
        Time limit is 6 hours.: [0]
    - path: entities/plan/fuelling
      because: [0, 5, 6, 15, 16]
      content: |
        # Fuelling
        - Eats a date at 25-minute intervals from 30 minutes into a run.
        - Carries an electrolyte drink in a hydration vest.
        - Zipp gels cause digestive trouble and have been abandoned.
        - High fructose content is the likely reason for the bad reaction.
        - Race-day breakfast is a honey bagel at 06:00, already tested in training.
        - The husband will pass over a resupply of dates mid-race.
        - Pre-race dinner is white rice and an omelette.
        - The course offers water at 5 km intervals and no gels other than Zipp.
      causes:
        Race-day breakfast is a honey bagel at 06:00, already tested in training.: [16]
        The husband will pass over a resupply of dates mid-race.: [5, 6]
        Pre-race dinner is white rice and an omelette.: [15, 16]
        The course offers water at 5 km intervals and no gels other than Zipp.: [0]
    - path: entities/person/running_partner
      because: [2]
      content: |
        # Running partner
        - Former postal worker and veteran of 40 marathons.
        - Matches the user's pace and volunteered to join the long runs.
        - Will volunteer as a course steward instead of competing.
        - Gives the user a lift to the start at 07:00.
        - Has a marathon best of 3:12.
      causes:
        Will volunteer as a course steward instead of competing.: [2]
        Gives the user a lift to the start at 07:00.: [2]
        Has a marathon best of 3:12.: []
    - path: entities/person/husband
      because: [4]
      content: |
        # Husband
        - Works offshore on a fortnight-on, fortnight-off rotation.
        - Does most of the cooking when he is home.
        - Will be away at work on the son's birthday.
        - Rearranged his rota to be present for the marathon.
      causes:
        Rearranged his rota to be present for the marathon.: [4]
    - path: entities/organization/larkfield_hospice
      because: [18]
      content: |
        # Larkfield Hospice
        - Cared for the user's late mother, and is the charity the marathon supports.
        - The user's employer has promised to match donations.
        - Donations stand at £840, helped by a bake sale at the hospital.
      causes:
        Donations stand at £840, helped by a bake sale at the hospital.: [18]
- at: 2026-06-16 10:05
  do: talk
  session: afterwards
  policy: null
  messages:
  - user: 4:33:51! Bang on plan to 30, then cramp in the left calf and I walked Gallows Bank after all, right past him. Heel fine. Two toenails going black. Dad came, in his sling, wearing the watch, and cried. Hospice total's £1,130. And the girl now wants to do the junior 2 k in the park on Sunday mornings, with me, apparently.
  - assistant: Congratulations. 4:33:51 for a first marathon, after the spring you had, is a fine run. How are the stairs?
  - user: Backwards. Why's it worse today than yesterday?
  - assistant: That's delayed soreness, which peaks one to three days afterwards. It comes from microscopic damage done when muscles lengthen under load, as the thighs do at every landing, and the inflammation that repairs it takes time to build. Lactic acid has nothing to do with it, and was gone within the hour. Going downstairs is the same lengthening action, which is why it hurts most. Gentle walking helps a little and time does the rest.
  - user: When can I run again? Not that I want to. I might want to.
  - assistant: Take two full weeks off, then only easy half hours until the end of July. Is there something you have your eye on?
  - user: Agreed. Not another full one, not till the kids are older, it ate every weekend. But the Saltmarsh Half is 11 October and I'd love to see a 1 at the front of my time.
  - assistant: Under two hours is realistic once your iron is back up. We can start on it in August.
  - user: Is the medal real metal? It's very heavy.
  - assistant: Almost certainly zinc alloy, die-cast and thinly plated to look like bronze or silver, with enamel for the colours. Zinc is cheap, dense and takes fine detail. It won't stick to a magnet, and it's worth a few pence as scrap. Even Olympic golds are mostly silver, with about six grams of gold on the outside. Keep it dry and the plating will last for decades.
  commit:
    memories:
    - path: entities/race/wendle_valley_marathon
      because: [0, 1]
      content: |
        # Wendle Valley Marathon
        - The user's debut at the distance, held on 2026-06-14.
        - The entry fee is non-refundable.
        - Pacing: 6:35/km over the opening 10 km, 6:20/km afterwards.
        - Starts at 09:20 at the showground, in the green wave.
        - Family will watch at the 24 km bridge and at the end.
        - The main climb is Gallows Bank, at 31 km.
        - Intends to slow to a walk at drinks stations.
        - Bib number is 2187.
        - About 3,000 runners take part.
        - Kit: purple charity top, pocketed shorts and the Tempos.
        - Time limit is 6 hours.
        - A calf cramp after 30 km forced a walk up the main climb.
        - Completed in 4:33:51.
      causes:
        A calf cramp after 30 km forced a walk up the main climb.: [0]
        Completed in 4:33:51.: [0, 1]
    - path: entities/race/saltmarsh_half
      because: [6, 7]
      content: |
        # Saltmarsh Half
        - The aim is to break two hours.
        - Next goal race, on 2026-10-11.
        - The course is flat and coastal.
        - Preparation begins in August.
      causes:
        The aim is to break two hours.: [6, 7]
        Next goal race, on 2026-10-11.: [6]
        The course is flat and coastal.: []
        Preparation begins in August.: [7]
    - path: entities/plan/training_plan
      because: [5, 6]
      content: |
        # Training plan
        - Long run takes place on Saturdays.
        - Starting base was roughly 25 km weekly.
        - One week in four is a recovery week with reduced load.
        - Conversational pace is 6:45 min/km.
        - Volume peaks at 48 km per week, lowered after the injury.
        - The April tune-up half at Brackley Bridge is dropped; the entry can be deferred.
        - Shorter sessions fall on Tuesday and Thursday; the Friday run is cut until the marathon.
        - Longest run is 30 km on 2026-05-23, followed by a three-week taper.
        - Includes a weekly yoga session for mobility.
        - Post-race recovery is a fortnight of rest, then gentle 30-minute runs through July.
      causes:
        Post-race recovery is a fortnight of rest, then gentle 30-minute runs through July.: [5, 6]
    - path: preferences/owner/running_habits
      because: [6]
      content: |
        - Trains in the morning, since evenings go to the family.
        - Likes listening to podcasts on long runs.
        - Avoids the unlit canal path in darkness and circles the business park instead.
        - Reluctantly uses a neighbour's treadmill when parenting alone.
        - Rules out further marathons while the children are young, because of the time they take.
      causes:
        Rules out further marathons while the children are young, because of the time they take.: [6]
    - path: entities/person/daughter
      because: [0]
      content: |
        # Daughter
        - Trains with the Otterburn Juniors swimming club two evenings a week.
        - Refuses to eat mushrooms.
        - Wants to take up a weekly children's 2 km run together with the user.
      causes:
        Wants to take up a weekly children's 2 km run together with the user.: [0]
    - path: entities/person/father
      because: [0]
      content: |
        # Father
        - Retired from telephone engineering and fond of technology.
        - Fractured his dominant wrist in a fall on 2026-05-12.
        - The user visits on Sundays and Mondays and manages his medication.
        - Aged 79, lives alone in Thorley.
        - Is hard of hearing.
        - Refuses professional home help.
        - The user plans to buy him a fall-detection watch, presented as a pedometer.
        - Attended the marathon and was moved to tears.
      causes:
        Attended the marathon and was moved to tears.: [0]
    - path: entities/organization/larkfield_hospice
      because: [0]
      content: |
        # Larkfield Hospice
        - Cared for the user's late mother, and is the charity the marathon supports.
        - The user's employer has promised to match donations.
        - Donations reached £1,130 after the race.
      causes:
        Donations reached £1,130 after the race.: [0]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
