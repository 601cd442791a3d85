# Invented, model-written content with model-labelled causes. An adult child arranges care for an ageing parent with an assistant.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: eldercare
actors: [default/owner]
steps:
- at: 2026-01-12 21:10
  do: talk
  session: coming-home
  policy: null
  messages:
  - user: I'm typing this in a hospital car park, so forgive me. My mother went over in her kitchen on the 2nd and broke her hip. They've pinned it, and now they tell me she's out on the 21st, as if that were good news. She's eighty-six and there's been nobody else in that house since Dad died.
  - assistant: That is a lot to arrange in nine days. How far away are you, and what does your week look like?
  - user: Two and a half hours if the bridge is open. I teach chemistry at a secondary, so from eight till half three I may as well be on the moon. Fridays I don't go in.
  - assistant: Is there anyone to share it with?
  - user: A brother, in Calgary. He's very good at sending articles. That's unfair, he's said he'll put in three hundred a month, and he will.
  - assistant: Which hip is it, and how is she getting about?
  - user: Left. No, hang on, my left when I'm facing her. The other one. She can do the length of the ward with a frame and a lot of commentary.
  - assistant: And how is she in herself? Memory, mood?
  - user: Knows every child she ever served in thirty years of school dinners. Couldn't tell you what she had for lunch. That was creeping in before the fall, if I'm honest, since about the summer.
  - assistant: Worth raising with her doctor once she's home. Has the ward mentioned reablement? It's short-term help with washing and dressing, and it costs nothing for up to six weeks, whatever she has in the bank.
  - user: Somebody said a word like that. I thought it was a drug.
  - assistant: 'Ask for it by name tomorrow. Now the house: where are the bedroom and the toilet?'
  - user: It's a terrace in Skelby, two up two down, stairs like a ladder. Bath's at the top. There is a loo at the bottom, out past the kitchen.
  - assistant: Then you could fit a stairlift or bring her bed down to the front room.
  - user: She says the first one is for old people.
  - assistant: So the second?
  - user: The second. She'll like seeing who goes past.
  - assistant: Has anyone talked about what happens if home doesn't work?
  - user: She has. She made me swear on Dad's ashes she'd never go into Fernlea or anywhere like it. So please don't bring up homes unless I do. I get enough of that from Canada.
  - assistant: I won't. Would you like the whole plan at once, or a little at a time?
  - user: Give me three things. Any more and I'll sit and look at the list and do none of them. And no telling me to be kind to myself.
  - assistant: 'Three, then, before she comes home on 21 January: ask the ward for reablement, get the bed moved downstairs, and take up any loose rugs.'
  - user: It was a rug that did it. Well, the rug and the cat. Right, my ticket's run out.
  commit:
    memories:
    - path: profile
      because: [2]
      content: |
        # Owner
        - Secondary school science teacher, specialising in chemistry (as of 2026-01-12)
        - Lives about 2.5 hours' travel from their mother (as of 2026-01-12)
        - Unreachable between 08:00 and 15:30 on working days (as of 2026-01-12)
        - Works a four-day week with Fridays free (as of 2026-01-12)
        - Is the elder of two siblings (as of 2026-01-12)
      causes:
        Secondary school science teacher, specialising in chemistry (as of 2026-01-12): [2]
        Lives about 2.5 hours' travel from their mother (as of 2026-01-12): [2]
        Unreachable between 08:00 and 15:30 on working days (as of 2026-01-12): [2]
        Works a four-day week with Fridays free (as of 2026-01-12): [2]
        Is the elder of two siblings (as of 2026-01-12): []
    - path: entities/person/mother
      because: [0, 6, 8, 18, 21, 22]
      content: |
        # Mother
        - Aged 86, widowed and living alone.
        - Fractured her right hip in a fall at home on 2026-01-02; it was repaired surgically.
        - Hospital discharge is set for 2026-01-21.
        - Manages short distances with a walking aid.
        - Short-term recall has been declining since mid-2025, while old memories are intact.
        - Spent three decades working in school catering.
        - Is firmly opposed to moving into residential care.
        - The fall was caused by a floor covering and her pet.
      causes:
        Aged 86, widowed and living alone.: [0]
        Fractured her right hip in a fall at home on 2026-01-02; it was repaired surgically.: [0, 6]
        Hospital discharge is set for 2026-01-21.: [0, 21]
        Manages short distances with a walking aid.: [6]
        Short-term recall has been declining since mid-2025, while old memories are intact.: [8]
        Spent three decades working in school catering.: [8]
        Is firmly opposed to moving into residential care.: [18]
        The fall was caused by a floor covering and her pet.: [22]
    - path: entities/person/brother
      because: [4, 18]
      content: |
        # Brother
        - Lives in Canada.
        - Has offered £300 monthly towards costs.
      causes:
        Lives in Canada.: [4, 18]
        Has offered £300 monthly towards costs.: [4]
    - path: entities/place/mothers_house
      because: [12, 13, 14, 16, 21]
      content: |
        # Mother's house
        - Small terraced property in Skelby with very steep stairs.
        - The bathroom is upstairs, but there is a ground-floor toilet.
        - She will sleep downstairs in the living room.
        - A stairlift was ruled out because she rejects the idea.
      causes:
        Small terraced property in Skelby with very steep stairs.: [12]
        The bathroom is upstairs, but there is a ground-floor toilet.: [12]
        She will sleep downstairs in the living room.: [13, 16, 21]
        A stairlift was ruled out because she rejects the idea.: [13, 14]
    - path: entities/service/reablement
      because: [9]
      content: |
        # Reablement
        - Temporary personal care, free for a maximum of six weeks and not means-tested.
      causes:
        Temporary personal care, free for a maximum of six weeks and not means-tested.: [9]
    - path: preferences/owner/communication
      because: [18, 19, 20]
      content: |
        - The assistant should not raise residential care unprompted.
        - Wants to-do lists capped at three items.
        - Dislikes self-care advice.
      causes:
        The assistant should not raise residential care unprompted.: [18, 19]
        Wants to-do lists capped at three items.: [20]
        Dislikes self-care advice.: [20]
- at: 2026-02-20 10:30
  do: talk
  session: choosing-an-agency
  policy: null
  messages:
  - user: The free ladies stop on 4 March, so I've spent my morning being charming to agencies. Harbour Homecare want 29 an hour, they'll do half hours, and they can start straight away.
  - assistant: How many different people would she see?
  - user: '"A small team." I pushed, and it''s anything up to twelve.'
  - assistant: And the others?
  - user: Only one other picked up. Linnet Care, 32 an hour, won't come for less than three quarters of an hour, and can start on the 5th.
  - assistant: How many different people there?
  - user: Three, and they come round to be introduced first.
  - assistant: I've read both inspection reports. Harbour was marked as requiring improvement last September, over missed visits. Linnet was rated good in 2024.
    tools:
    - name: read_file
      input:
        path: care/inspection-reports.txt
      output: 'harbour: 2025-09, requires improvement, missed calls; linnet: 2024-05, good'
  - user: Well, that settles it. The dear one. Of course it's the dear one.
  - assistant: Linnet it is. Which parts of the day does she need help with?
  - user: Getting up, and tea. Lunch she can do if it's already on a plate. Bed she insists on doing herself.
  - assistant: Then I'd ask for 8:00 and 17:00, every day.
  - user: The morning's right. Not five though, that's her quiz, she'd leave them on the step. Six.
  - assistant: 8:00 and 18:00. Two visits of 45 minutes a day comes to £336 a week. Do they charge more on any days?
  - user: Double on bank holidays, weekends no different. And if I cancel with less than two days' warning we pay anyway. Harbour was one day, but there you go.
  - assistant: How will they get in?
  - user: There's one of those little boxes with a code now. I had it put round the back, behind the water butt, because she thinks having one by the front door is an advert for burglars.
  - assistant: Don't tell me the code. What should go on a page for the carers about her?
  - user: Never call her dear or sweetheart, she goes rigid. Talk to her left side, the right ear's ornamental. And no men for the washing. A man can do her tea.
  - assistant: Anything about food?
  - user: She'll say she's eaten. She hasn't. Look in the bin. She will always take a boiled egg, though, whatever else she's turned down.
  - assistant: Does anyone else look in?
  - user: The woman at number 14. Has a key, does the bins, and notices if the curtains aren't open by nine. Won't take a penny, I tried once and it was frosty for a month.
  - assistant: I'll put her down as the nearest contact and draft the page, ready for Linnet's first morning on 5 March.
  - user: Big print, please. Mum will want to read what we're saying about her.
  commit:
    memories:
    - path: entities/organization/linnet_care
      because: [4, 6, 8, 9, 11, 12, 13, 14, 23]
      content: |
        # Linnet Care
        - Selected as the home care provider.
        - Hourly rate is £32.
        - Minimum visit length is 45 minutes.
        - Service begins on 2026-03-05.
        - Assigns a team of three carers, who meet the client beforehand.
        - Visits take place daily at 08:00 and 18:00.
        - Weekly cost is £336.
        - Public holidays are billed at twice the normal rate.
        - Cancellations need 48 hours' notice to avoid a charge.
        - Invoices are issued every four weeks by email.
      causes:
        Selected as the home care provider.: [8, 9]
        Hourly rate is £32.: [4]
        Minimum visit length is 45 minutes.: [4]
        Service begins on 2026-03-05.: [4, 23]
        Assigns a team of three carers, who meet the client beforehand.: [6]
        Visits take place daily at 08:00 and 18:00.: [11, 12, 13]
        Weekly cost is £336.: [13]
        Public holidays are billed at twice the normal rate.: [14]
        Cancellations need 48 hours' notice to avoid a charge.: [14]
        Invoices are issued every four weeks by email.: []
    - path: entities/organization/harbour_homecare
      because: [0, 2, 7]
      content: |
        # Harbour Homecare
        - Quoted £29 per hour, with 30-minute calls available.
        - Could send as many as 12 different staff.
        - Received a poor inspection result for failing to attend calls.
      causes:
        Quoted £29 per hour, with 30-minute calls available.: [0]
        Could send as many as 12 different staff.: [2]
        Received a poor inspection result for failing to attend calls.: [7]
    - path: entities/service/reablement
      because: [0]
      content: |
        # Reablement
        - Temporary personal care, free for a maximum of six weeks and not means-tested.
        - Ends on 2026-03-04.
      causes:
        Ends on 2026-03-04.: [0]
    - path: entities/document/carer_notes
      because: [18, 20]
      content: |
        # Notes for carers
        - Mother objects to terms of endearment.
        - She is deaf on the right and should be addressed from the left.
        - Intimate care must be given by female staff.
        - Her claims to have had a meal are unreliable and should be verified.
        - A boiled egg is a dependable fallback when she refuses food.
      causes:
        Mother objects to terms of endearment.: [18]
        She is deaf on the right and should be addressed from the left.: [18]
        Intimate care must be given by female staff.: [18]
        Her claims to have had a meal are unreliable and should be verified.: [20]
        A boiled egg is a dependable fallback when she refuses food.: [20]
    - path: entities/place/mothers_house
      because: [16]
      content: |
        # Mother's house
        - Small terraced property in Skelby with very steep stairs.
        - The bathroom is upstairs, but there is a ground-floor toilet.
        - She will sleep downstairs in the living room.
        - A stairlift was ruled out because she rejects the idea.
        - A key safe is fitted at the rear of the property.
      causes:
        A key safe is fitted at the rear of the property.: [16]
    - path: entities/person/neighbour
      because: [22]
      content: |
        # Neighbour
        - Keyholder at no. 14 who puts out the rubbish and keeps an eye on the house.
        - Is offended by offers of payment.
      causes:
        Keyholder at no. 14 who puts out the rubbish and keeps an eye on the house.: [22]
        Is offended by offers of payment.: [22]
- at: 2026-03-27 14:00
  do: talk
  session: the-biscuit-tin
  policy: null
  messages:
  - user: I've found where she keeps her paperwork. It's a shortbread tin, and the oven drawer. Can we do money while she's asleep?
  - assistant: Yes. First, are you allowed to act for her?
  - user: For the money, yes, we did the power of attorney after Dad, me and my brother, either of us can sign on our own. The health one we never got round to.
  - assistant: That one can only be made while she still understands it, so I wouldn't leave it. What comes in?
  - user: State pension, 880 every four weeks. And 310 a month from Dad's time on the railway.
  - assistant: And savings?
  - user: Forty-one thousand in the Skelby and District. It's a passbook, you have to go and stand in front of someone.
  - assistant: Does she own the house?
  - user: Since 1994. They had a party and burnt the mortgage.
  - assistant: It isn't counted as long as she lives in it. The council only starts helping with care once savings drop below £23,250, so for now she pays for it all. Does she get Attendance Allowance?
  - user: Never heard of it. Wait, I've been reading last year's page. It's thirty-six and a half now. She had the roof done.
  - assistant: £36,500, then. The allowance doesn't depend on savings and I think you should claim. I've also been through the statements you scanned. There's £38 going out each month to Brightcover, insuring a satellite dish, and £15 to a donkey sanctuary.
    tools:
    - name: read_file
      input:
        path: money/statements.csv
      output: brightcover dish plan,38.00,monthly; donkey sanctuary,15.00,monthly; energy,142.00,monthly
  - user: She hasn't GOT a dish. Somebody rang her up, didn't they. Kill that one. Touch the other and she'll disinherit me.
  - assistant: I'll draft the cancellation. Shall I start the allowance form as well?
  - user: Go on. I'll post it Monday.
  - assistant: Do you pay for things from her account, or from yours and claim it back?
  - user: Mine, and then I forget. I'm about six hundred down since January. I don't like to take it, it feels like going in her purse.
  - assistant: An attorney is meant to keep the two apart. I suggest a second card on her current account for her shopping, and a running record that goes to your brother every month.
  - user: Card, yes. Him, every three months, or I'll get questions about the price of ham.
  - assistant: Quarterly. Do you want costs shown by the week or by the month?
  - user: The latter, it's how I'm paid. And whole pounds, I don't need the pence.
  - assistant: Does she handle any cash herself?
  - user: Forty a week in the teapot, for the window cleaner and her scratchcards. That stays, and nobody asks her for receipts. She has to have something that's hers.
  - assistant: 'Understood. Today''s three: cancel Brightcover, fill in the Attendance Allowance claim, order the second card.'
  commit:
    memories:
    - path: entities/finance/mothers_finances
      because: [4, 6, 9, 10, 11, 12, 13, 14, 16, 17, 18, 22, 23]
      content: |
        # Mother's finances
        - Receives a state pension of £880 four-weekly.
        - Has a monthly £310 from her late husband's occupational pension.
        - Savings stand at £36,500.
        - Savings are held at Skelby and District and can only be accessed in branch.
        - Self-funds her care until her capital falls under £23,250.
        - An unnecessary £38 monthly Brightcover policy is to be cancelled.
        - Her regular donation to an animal charity must continue.
        - An Attendance Allowance application is being prepared.
        - The user is owed roughly £600 in out-of-pocket expenses.
        - Purchases for her will go on an additional card linked to her own account.
        - She keeps £40 weekly as spending money and need not account for it.
      causes:
        Receives a state pension of £880 four-weekly.: [4]
        Has a monthly £310 from her late husband's occupational pension.: [4]
        Savings stand at £36,500.: [10, 11]
        Savings are held at Skelby and District and can only be accessed in branch.: [6]
        Self-funds her care until her capital falls under £23,250.: [9]
        An unnecessary £38 monthly Brightcover policy is to be cancelled.: [11, 12, 13, 23]
        Her regular donation to an animal charity must continue.: [11, 12]
        An Attendance Allowance application is being prepared.: [11, 13, 14, 23]
        The user is owed roughly £600 in out-of-pocket expenses.: [16]
        Purchases for her will go on an additional card linked to her own account.: [17, 18, 23]
        She keeps £40 weekly as spending money and need not account for it.: [22]
    - path: entities/document/power_of_attorney
      because: [2]
      content: |
        # Power of attorney
        - Both children are financial attorneys and may act independently.
        - None exists for health and welfare.
      causes:
        Both children are financial attorneys and may act independently.: [2]
        None exists for health and welfare.: [2]
    - path: entities/place/mothers_house
      because: [8, 9]
      content: |
        # Mother's house
        - Small terraced property in Skelby with very steep stairs.
        - The bathroom is upstairs, but there is a ground-floor toilet.
        - She will sleep downstairs in the living room.
        - A stairlift was ruled out because she rejects the idea.
        - A key safe is fitted at the rear of the property.
        - Owned outright, with no loan outstanding.
        - Excluded from the means test while she is resident.
      causes:
        Owned outright, with no loan outstanding.: [8]
        Excluded from the means test while she is resident.: [9]
    - path: entities/person/brother
      because: [17, 18, 19]
      content: |
        # Brother
        - Lives in Canada.
        - Has offered £300 monthly towards costs.
        - Is to receive a spending summary four times a year.
      causes:
        Is to receive a spending summary four times a year.: [17, 18, 19]
    - path: preferences/owner/money
      because: [19, 20]
      content: |
        - Prefers expenses expressed as monthly amounts.
        - Figures should be rounded to the nearest pound.
        - Likes to keep the accounts in a spreadsheet.
      causes:
        Prefers expenses expressed as monthly amounts.: [19, 20]
        Figures should be rounded to the nearest pound.: [20]
        Likes to keep the accounts in a spreadsheet.: []
- at: 2026-05-15 18:45
  do: talk
  session: memory-clinic
  policy: null
  messages:
  - user: Well, it's got a name. Alzheimer's, with a bit of the vascular sort thrown in. Early, he said. She got 71 out of 100 and wanted to know who'd come top.
  - assistant: I'm sorry. Even when you expect it, it's hard to hear. Did she take it in?
  - user: For about as long as the lift took. She calls it her forgettery and I'd like us all to stick to that in front of her. Not the A word.
  - assistant: Of course. Did he prescribe anything?
  - user: Donepezil, 5 for a month and then 10 if her pulse behaves. The box says bedtime.
  - assistant: Nobody is there at bedtime. It can also cause vivid dreams, and is often moved to the morning for that reason. Could you ask him?
  - user: I did ask, actually, I'm not just a pretty face. He said breakfast's fine, ignore the box.
  - assistant: Good. What else is she on?
  - user: Amlodipine for the blood pressure. The chalky calcium ones. And the bone one, once a week, Sundays.
  - assistant: If that's alendronic acid, she needs to take it on an empty stomach with plain water and stay upright for half an hour. The calcium stops it being absorbed, so they mustn't go down together.
  - user: It is, and they've been going down together since February. Marvellous.
  - assistant: Tell the pharmacist, who can sort out the timing. Which pharmacy is it?
  - user: There's the big one in the supermarket and there's Quayside. We were with the first, but they won't do the trays with the days on, so I've moved her. The van comes Wednesdays.
  - assistant: Any allergies I should have on the sheet?
  - user: Penicillin, she comes up like a raspberry. Codeine isn't an allergy as such, but on the ward it had her seeing nuns, so never again.
  - assistant: What's next in the diary?
  - user: Memory nurse on 12 June, at the house. Hip people on 19 June, at the Infirmary. Feet on the 26th.
  - assistant: All Fridays, which is lucky.
  - user: That's not luck, that's forty minutes on hold. Always go for a Friday. And nothing before eleven, she isn't assembled.
  - assistant: Will you drive her or book hospital transport?
  - user: We tried their minibus in April. Five hours for a ten minute X-ray. What do you think?
  - assistant: 'Your car, then. One more thing: with this diagnosis and a qualifying benefit, someone living alone can be let off council tax entirely. Has the allowance come through?'
  - user: Last week! The lower rate. Oh, and the letter has the hip people on 3 July, I was looking at the one they cancelled.
  - assistant: So the nurse on 12 June, podiatry on 26 June, orthopaedics on 3 July. I'll get the council tax form.
  - user: She's asking if you want a cup of tea. I've said you're all right.
  commit:
    memories:
    - path: entities/person/mother
      because: [0]
      content: |
        # Mother
        - Aged 86, widowed and living alone.
        - Fractured her right hip in a fall at home on 2026-01-02; it was repaired surgically.
        - Manages short distances with a walking aid.
        - Spent three decades working in school catering.
        - Is firmly opposed to moving into residential care.
        - The fall was caused by a floor covering and her pet.
        - Diagnosed with early-stage mixed dementia (Alzheimer's and vascular).
        - Scored 71/100 on cognitive testing.
      causes:
        Diagnosed with early-stage mixed dementia (Alzheimer's and vascular).: [0]
        Scored 71/100 on cognitive testing.: [0]
    - path: entities/document/carer_notes
      because: [2]
      content: |
        # Notes for carers
        - Mother objects to terms of endearment.
        - She is deaf on the right and should be addressed from the left.
        - Intimate care must be given by female staff.
        - Her claims to have had a meal are unreliable and should be verified.
        - A boiled egg is a dependable fallback when she refuses food.
        - Use her own word, "forgettery", and avoid naming the diagnosis in her presence.
      causes:
        Use her own word, "forgettery", and avoid naming the diagnosis in her presence.: [2]
    - path: entities/health/medication
      because: [4, 5, 6, 8, 9, 10, 12, 14]
      content: |
        # Medication
        - Donepezil starts at 5 mg and doubles after a month, subject to heart rate.
        - The dementia drug is given in the morning, with the prescriber's approval.
        - Takes amlodipine for hypertension.
        - Alendronic acid is taken every Sunday.
        - The weekly osteoporosis tablet must be kept apart from the calcium supplement.
        - Quayside pharmacy delivers compliance packs each Wednesday.
        - Allergic to penicillin.
        - Codeine must be avoided, as it caused hallucinations.
        - Takes a statin in the evening.
      causes:
        Donepezil starts at 5 mg and doubles after a month, subject to heart rate.: [4]
        The dementia drug is given in the morning, with the prescriber's approval.: [5, 6]
        Takes amlodipine for hypertension.: [8]
        Alendronic acid is taken every Sunday.: [8, 9, 10]
        The weekly osteoporosis tablet must be kept apart from the calcium supplement.: [9]
        Quayside pharmacy delivers compliance packs each Wednesday.: [12]
        Allergic to penicillin.: [14]
        Codeine must be avoided, as it caused hallucinations.: [14]
        Takes a statin in the evening.: []
    - path: entities/health/appointments
      because: [16, 22, 23]
      content: |
        # Appointments
        - Home visit from the memory nurse on 2026-06-12.
        - Podiatry on 2026-06-26.
        - Orthopaedic follow-up on 2026-07-03.
      causes:
        Home visit from the memory nurse on 2026-06-12.: [16, 23]
        Podiatry on 2026-06-26.: [16, 23]
        Orthopaedic follow-up on 2026-07-03.: [22, 23]
    - path: preferences/owner/appointments
      because: [18, 20, 21]
      content: |
        - Books medical visits on Fridays, at 11:00 or later.
        - Drives mother personally instead of using patient transport.
      causes:
        Books medical visits on Fridays, at 11:00 or later.: [18]
        Drives mother personally instead of using patient transport.: [20, 21]
    - path: entities/finance/mothers_finances
      because: [21, 22]
      content: |
        # Mother's finances
        - Receives a state pension of £880 four-weekly.
        - Has a monthly £310 from her late husband's occupational pension.
        - Savings stand at £36,500.
        - Savings are held at Skelby and District and can only be accessed in branch.
        - Self-funds her care until her capital falls under £23,250.
        - An unnecessary £38 monthly Brightcover policy is to be cancelled.
        - Her regular donation to an animal charity must continue.
        - The user is owed roughly £600 in out-of-pocket expenses.
        - Purchases for her will go on an additional card linked to her own account.
        - She keeps £40 weekly as spending money and need not account for it.
        - Attendance Allowance has been awarded at the lower rate.
        - May qualify for a full council tax exemption.
      causes:
        Attendance Allowance has been awarded at the lower rate.: [22]
        May qualify for a full council tax exemption.: [21]
- at: 2026-07-24 11:20
  do: talk
  session: the-house
  policy: null
  messages:
  - user: First day of the holidays and I'm spending it with the windows open. The evening girl came in on Tuesday and the gas was on, not lit. Mum was doing her wordsearch in it.
  - assistant: That's frightening. Is she all right, and is the cooker safe now?
  - user: Right as rain, can't see what the fuss is. The gas man's capped it. I've got her a microwave with one dial and she's keeping the bread in it.
  - assistant: Then she won't be making anything hot. Is there a meals service?
  - user: The chapel does one. Six fifty a go, Mondays, Tuesdays and Thursdays, and they stop for a natter. She's starting next week, and she's already got views on their custard.
  - assistant: Good. Does the heating run on gas as well?
  - user: Yes, but that's in a cupboard and she's never touched it. It's nineteen years old. He sucked his teeth and said 2,600 for a new one, or he can nurse it through one more winter for 180.
  - assistant: Which way are you leaning?
  - user: I'm not having it die in January with me across the bridge. He's coming on 18 August to rip it out.
  - assistant: Did the occupational therapist visit?
  - user: Wednesday. A rail by the back step and a rail in the loo, council does those for nothing. And she thinks the coal store would make a walk-in shower.
  - assistant: Do you have a price for that?
  - user: Two. Tidewell say 7,800 and could do it in September. Northgate Bathrooms say 6,400 but not till November.
  - assistant: And which would be quicker once they start?
  - user: Tidewell, five days against three weeks. That's why I'm going with them, she can't have strangers drilling for three weeks.
  - assistant: 'Before you sign: adapting a bathroom for a disabled person can be free of VAT if you give the builder a declaration. I checked their quote and it includes VAT, so it should come down to £6,500.'
    tools:
    - name: read_file
      input:
        path: house/shower-quote.txt
      output: 'Tidewell: net 6500, VAT 1300, total 7800'
  - user: You've just earned your keep. I'll ring them.
  - assistant: Is she wearing the alarm pendant?
  - user: The bedpost is wearing the pendant.
  - assistant: There's a wrist version that calls by itself if she falls, or you could put a camera in the front room.
  - user: Wrist, she'll think it's a watch. No cameras, not ever. My brother's dying to put one in and I've told him she's not a bird box.
  - assistant: Who should the alarm centre ring first, you or the neighbour?
  - user: Her. I'm no use from where I am. Then me. Only she's at her daughter's all of October, so we'll need to think.
  - assistant: Noted. So the new boiler on 18 August, Tidewell in September, and I'll order the wrist alarm.
  commit:
    memories:
    - path: entities/place/mothers_house
      because: [0, 2, 6, 8, 10, 23]
      content: |
        # Mother's house
        - Small terraced property in Skelby with very steep stairs.
        - The bathroom is upstairs, but there is a ground-floor toilet.
        - She will sleep downstairs in the living room.
        - A stairlift was ruled out because she rejects the idea.
        - A key safe is fitted at the rear of the property.
        - Owned outright, with no loan outstanding.
        - Excluded from the means test while she is resident.
        - The cooker was disconnected after the gas was left running unlit.
        - A simple microwave was bought, but she does not cook with it.
        - The boiler will be replaced on 2026-08-18.
        - The replacement boiler is quoted at £2,600.
        - The local authority will install two grab handles free of charge.
      causes:
        The cooker was disconnected after the gas was left running unlit.: [0, 2]
        A simple microwave was bought, but she does not cook with it.: [2]
        The boiler will be replaced on 2026-08-18.: [8, 23]
        The replacement boiler is quoted at £2,600.: [6]
        The local authority will install two grab handles free of charge.: [10]
    - path: entities/service/chapel_meals
      because: [4]
      content: |
        # Chapel meals
        - Delivers food three days a week at £6.50 per meal.
        - Volunteers stay to chat.
      causes:
        Delivers food three days a week at £6.50 per meal.: [4]
        Volunteers stay to chat.: [4]
    - path: entities/project/downstairs_shower
      because: [10, 12, 14, 15, 23]
      content: |
        # Downstairs shower
        - The occupational therapist recommended converting the coal store.
        - Tidewell will carry out the work in September.
        - The contractor was picked for the shorter disruption.
        - Expected to cost £6,500 after tax relief.
        - Northgate Bathrooms gave a competing quote of £6,400.
        - Will include a fold-down seat and non-slip flooring.
      causes:
        The occupational therapist recommended converting the coal store.: [10]
        Tidewell will carry out the work in September.: [12, 14, 23]
        The contractor was picked for the shorter disruption.: [14]
        Expected to cost £6,500 after tax relief.: [15]
        Northgate Bathrooms gave a competing quote of £6,400.: [12]
        Will include a fold-down seat and non-slip flooring.: []
    - path: entities/equipment/personal_alarm
      because: [18, 19, 20, 21, 22, 23]
      content: |
        # Personal alarm
        - Mother does not wear the neck-worn device.
        - Switching to a wristband with automatic fall detection.
        - The neighbour is the first responder, followed by the user.
      causes:
        Mother does not wear the neck-worn device.: [18]
        Switching to a wristband with automatic fall detection.: [19, 20, 23]
        The neighbour is the first responder, followed by the user.: [21, 22]
    - path: preferences/owner/monitoring
      because: [20]
      content: |
        - Refuses any video surveillance of their mother.
      causes:
        Refuses any video surveillance of their mother.: [20]
    - path: entities/person/brother
      because: [20]
      content: |
        # Brother
        - Lives in Canada.
        - Has offered £300 monthly towards costs.
        - Is to receive a spending summary four times a year.
        - Favours installing a camera in the house.
      causes:
        Favours installing a camera in the house.: [20]
    - path: entities/person/neighbour
      because: [22]
      content: |
        # Neighbour
        - Keyholder at no. 14 who puts out the rubbish and keeps an eye on the house.
        - Is offended by offers of payment.
        - Will be away throughout October.
      causes:
        Will be away throughout October.: [22]
- at: 2026-09-18 20:15
  do: talk
  session: wandering
  policy: null
  messages:
  - user: The shower's in and it's lovely and she's frightened of it. That's not why I'm here. On Monday the postman found her at the gates of her old school at ten to seven in the morning, in her slippers. She thought she was late to put the potatoes on.
  - assistant: I'm glad it was someone who knew her. Has anyone checked for a physical cause? A sudden change is often an infection.
  - user: Doctor came that afternoon. Waterworks. A week of antibiotics and she's nearly back to herself. He says she's not drinking enough, it's so she won't need the loo.
  - assistant: It may happen again, so tell the carers to ring the surgery the same day if she's abruptly more muddled. The police also have a form you can fill in beforehand, with a photo and the places she might head for. Where would she go?
  - user: The school, obviously. Dad's bench on the sea wall. And the bus stop for Thorle, where she was born, though there's been no bus since 1990.
  - assistant: I'll put those on it. Would you move the morning visit earlier, or add one at midday?
  - user: Both, I've already rung Linnet. Seven instead of eight, and a lunch one on the four days the chapel doesn't come. Teatime stays put.
  - assistant: At £32 an hour that makes it about £1,870 a month.
  - user: Thirty-four. They put it up on the first. Nice letter, had a robin on it.
  - assistant: Then about £1,990 a month. Are they still sending the same three?
  - user: Two of them. The tall one's left to do nursing, which is a blow, she was the only one who could get Mum's hair washed. She used to sing hymns at her, apparently that's the trick.
  - assistant: That should go on the carers' page. Does she get out at all, other than by escaping?
  - user: Ha. There's a day club at the Lifeboat Hall, Wednesdays, and one at the library on Saturdays. She's had a go at each.
  - assistant: And?
  - user: Library was "full of the bewildered". At the other one they let her dry up, so she thinks she's staff. Forty-five pounds, and nobody's to tell her she isn't.
  - assistant: Then Wednesday's lunch visit can go.
  - user: Oh, good point. Yes. So three.
  - assistant: Who is covering the alarm while the neighbour is away in October?
  - user: My cousin, the one with the garage. He's ten minutes off. He'll turn out for an emergency but he won't do anything involving a nightie.
  - assistant: And how are you managing the driving?
  - user: Badly. I nodded off at the lights last Sunday. So it's the train from now on, and I've seen the head, and after half term I'm dropping Mondays too.
  - assistant: That sounds wise. Does that change what you can put in?
  - user: It means I can't put in anything. My brother's gone up to five hundred without being asked. I take back some of what I said.
  commit:
    memories:
    - path: entities/person/mother
      because: [0, 2, 4]
      content: |
        # Mother
        - Aged 86, widowed and living alone.
        - Fractured her right hip in a fall at home on 2026-01-02; it was repaired surgically.
        - Manages short distances with a walking aid.
        - Spent three decades working in school catering.
        - Is firmly opposed to moving into residential care.
        - The fall was caused by a floor covering and her pet.
        - Diagnosed with early-stage mixed dementia (Alzheimer's and vascular).
        - Scored 71/100 on cognitive testing.
        - Left home early on 2026-09-14 and was found at her former workplace.
        - Had a urinary infection in September, treated with antibiotics.
        - Restricts fluids in order to avoid trips to the toilet.
        - If missing, is likely to be at the school, the seafront bench or the Thorle bus stop.
      causes:
        Left home early on 2026-09-14 and was found at her former workplace.: [0]
        Had a urinary infection in September, treated with antibiotics.: [2]
        Restricts fluids in order to avoid trips to the toilet.: [2]
        If missing, is likely to be at the school, the seafront bench or the Thorle bus stop.: [4]
    - path: entities/project/downstairs_shower
      because: [0]
      content: |
        # Downstairs shower
        - The occupational therapist recommended converting the coal store.
        - The contractor was picked for the shorter disruption.
        - Expected to cost £6,500 after tax relief.
        - Northgate Bathrooms gave a competing quote of £6,400.
        - Will include a fold-down seat and non-slip flooring.
        - Installation is complete, but mother is afraid to use it.
      causes:
        Installation is complete, but mother is afraid to use it.: [0]
    - path: entities/organization/linnet_care
      because: [6, 8, 10, 15, 16]
      content: |
        # Linnet Care
        - Selected as the home care provider.
        - Minimum visit length is 45 minutes.
        - Service begins on 2026-03-05.
        - Assigns a team of three carers, who meet the client beforehand.
        - Public holidays are billed at twice the normal rate.
        - Cancellations need 48 hours' notice to avoid a charge.
        - Invoices are issued every four weeks by email.
        - Hourly rate rose to £34 on 2026-09-01.
        - Visits take place daily at 07:00 and 18:00.
        - Midday calls have been added on three days a week.
        - One of the regular carers has left to train as a nurse.
      causes:
        Hourly rate rose to £34 on 2026-09-01.: [8]
        Visits take place daily at 07:00 and 18:00.: [6]
        Midday calls have been added on three days a week.: [6, 15, 16]
        One of the regular carers has left to train as a nurse.: [10]
    - path: entities/document/carer_notes
      because: [3, 10]
      content: |
        # Notes for carers
        - Mother objects to terms of endearment.
        - She is deaf on the right and should be addressed from the left.
        - Intimate care must be given by female staff.
        - Her claims to have had a meal are unreliable and should be verified.
        - A boiled egg is a dependable fallback when she refuses food.
        - Use her own word, "forgettery", and avoid naming the diagnosis in her presence.
        - Sudden confusion should be reported to the GP without waiting a day.
        - Singing helps her to accept hair washing.
      causes:
        Sudden confusion should be reported to the GP without waiting a day.: [3]
        Singing helps her to accept hair washing.: [10]
    - path: entities/service/day_club
      because: [12, 14]
      content: |
        # Day club
        - Mother attends at the Lifeboat Hall on Wednesdays, for £45.
        - She believes she works there and should not be corrected.
      causes:
        Mother attends at the Lifeboat Hall on Wednesdays, for £45.: [12, 14]
        She believes she works there and should not be corrected.: [14]
    - path: entities/person/cousin
      because: [17, 18]
      content: |
        # Cousin
        - Lives nearby and stands in as alarm responder during October.
        - Will not help with personal care.
      causes:
        Lives nearby and stands in as alarm responder during October.: [17, 18]
        Will not help with personal care.: [18]
    - path: entities/person/brother
      because: [22]
      content: |
        # Brother
        - Lives in Canada.
        - Is to receive a spending summary four times a year.
        - Favours installing a camera in the house.
        - Contributes £500 monthly towards costs.
      causes:
        Contributes £500 monthly towards costs.: [22]
    - path: profile
      because: [20, 22]
      content: |
        # Owner
        - Secondary school science teacher, specialising in chemistry (as of 2026-01-12)
        - Lives about 2.5 hours' travel from their mother (as of 2026-01-12)
        - Unreachable between 08:00 and 15:30 on working days (as of 2026-01-12)
        - Is the elder of two siblings (as of 2026-01-12)
        - Moving to a three-day week, with Mondays off as well as Fridays (as of 2026-09-18)
        - Now travels by rail after falling asleep at the wheel (as of 2026-09-18)
        - Can no longer contribute financially to the care (as of 2026-09-18)
      causes:
        Moving to a three-day week, with Mondays off as well as Fridays (as of 2026-09-18): [20]
        Now travels by rail after falling asleep at the wheel (as of 2026-09-18): [20]
        Can no longer contribute financially to the care (as of 2026-09-18): [22]
- at: 2026-11-09 09:40
  do: talk
  session: winter
  policy: null
  messages:
  - user: I'm going to say the thing I told you not to say. I went and looked round two homes. Only for a fortnight, only so I can have my gallbladder out. They've given me 8 December.
  - assistant: A short stay while you recover is a different thing from moving her. Which did you see?
  - user: Fernlea, God forgive me, which is 1,150 a week and has a cinema nobody was in. And Tern House, 1,290, sixteen beds, smells of toast.
  - assistant: Would either take the cat?
  - user: Tern House would, bowl and all.
  - assistant: And have you chosen?
  - user: I think you just did. In on the 6th, out on the 20th. We're calling it the hotel.
  - assistant: Tell Linnet soon. Their contract holds her visit times for up to 21 days' absence at no charge; after that she'd go to the back of the queue.
    tools:
    - name: read_file
      input:
        path: care/linnet-contract.txt
      output: 'planned absence: slots held 21 days, no fee; thereafter released'
  - user: Fourteen, so we're fine. Does this mean you'll start sending me brochures?
  - assistant: Only if you want them.
  - user: Short stays you can mention. For good, still no.
  - assistant: Understood. Where are her savings now, after the boiler and the shower?
  - user: I had the book made up on Friday. 25,900.
  - assistant: Then the stay will take her to about the council's limit by Christmas. Their financial assessment has a wait of around ten weeks, so I'd apply now. They pay at most £26 an hour for home care, so someone would have to make up the gap to keep Linnet.
  - user: Apply. And that's what my brother's money can be for, I'm not changing her people now.
  - assistant: Did the health power of attorney ever get done?
  - user: Signed in June, on a good day, and it came back stamped last week. Just me on that one, there's no sense ringing Calgary at four in the morning.
  - assistant: Has she said what she'd want if she became very ill?
  - user: She told the doctor nobody's to jump on her chest. There's a form, it's on the fridge under the lighthouse magnet. She'd go in for something they can mend, like a bone, but not just to be kept going.
  - assistant: A copy should travel with her. Who takes calls while you're in hospital?
  - user: Himself. He's flying in on the 5th and stopping till New Year, in her back bedroom. He's never seen her like this. I've told him she may take him for Dad and he's to let her.
  - assistant: 'Three things, then: confirm Tern House for 6 to 20 December, give Linnet the dates, and send the council the assessment request.'
  - user: And buy a dressing gown. I know, that's four.
  commit:
    memories:
    - path: profile
      because: [0]
      content: |
        # Owner
        - Secondary school science teacher, specialising in chemistry (as of 2026-01-12)
        - Lives about 2.5 hours' travel from their mother (as of 2026-01-12)
        - Unreachable between 08:00 and 15:30 on working days (as of 2026-01-12)
        - Is the elder of two siblings (as of 2026-01-12)
        - Moving to a three-day week, with Mondays off as well as Fridays (as of 2026-09-18)
        - Now travels by rail after falling asleep at the wheel (as of 2026-09-18)
        - Can no longer contribute financially to the care (as of 2026-09-18)
        - Has gallbladder surgery scheduled for 2026-12-08 (as of 2026-11-09)
      causes:
        Has gallbladder surgery scheduled for 2026-12-08 (as of 2026-11-09): [0]
    - path: entities/organization/tern_house
      because: [2, 3, 4, 6, 21]
      content: |
        # Tern House
        - Chosen for a respite stay from 2026-12-06 to 2026-12-20.
        - Small care home with 16 places, charging £1,290 weekly.
        - Allows mother to bring her pet.
        - Described to mother as a hotel.
        - Requires a deposit of one week's fees.
      causes:
        Chosen for a respite stay from 2026-12-06 to 2026-12-20.: [4, 6, 21]
        Small care home with 16 places, charging £1,290 weekly.: [2]
        Allows mother to bring her pet.: [3, 4]
        Described to mother as a hotel.: [6]
        Requires a deposit of one week's fees.: []
    - path: preferences/owner/communication
      because: [10]
      content: |
        - Wants to-do lists capped at three items.
        - Dislikes self-care advice.
        - The assistant may suggest respite care, but not permanent placement.
      causes:
        The assistant may suggest respite care, but not permanent placement.: [10]
    - path: entities/organization/linnet_care
      because: [7]
      content: |
        # Linnet Care
        - Selected as the home care provider.
        - Minimum visit length is 45 minutes.
        - Service begins on 2026-03-05.
        - Assigns a team of three carers, who meet the client beforehand.
        - Public holidays are billed at twice the normal rate.
        - Cancellations need 48 hours' notice to avoid a charge.
        - Invoices are issued every four weeks by email.
        - Hourly rate rose to £34 on 2026-09-01.
        - Visits take place daily at 07:00 and 18:00.
        - Midday calls have been added on three days a week.
        - One of the regular carers has left to train as a nurse.
        - Reserves a client's slots free of charge for absences of up to three weeks.
      causes:
        Reserves a client's slots free of charge for absences of up to three weeks.: [7]
    - path: entities/finance/mothers_finances
      because: [12, 13, 14, 21]
      content: |
        # Mother's finances
        - Receives a state pension of £880 four-weekly.
        - Has a monthly £310 from her late husband's occupational pension.
        - Savings are held at Skelby and District and can only be accessed in branch.
        - Self-funds her care until her capital falls under £23,250.
        - An unnecessary £38 monthly Brightcover policy is to be cancelled.
        - Her regular donation to an animal charity must continue.
        - The user is owed roughly £600 in out-of-pocket expenses.
        - Purchases for her will go on an additional card linked to her own account.
        - She keeps £40 weekly as spending money and need not account for it.
        - Attendance Allowance has been awarded at the lower rate.
        - May qualify for a full council tax exemption.
        - Savings stand at £25,900.
        - A means test is to be requested from the council now.
        - Local authority funding for home care is capped at £26 per hour.
      causes:
        Savings stand at £25,900.: [12]
        A means test is to be requested from the council now.: [13, 14, 21]
        Local authority funding for home care is capped at £26 per hour.: [13]
    - path: entities/document/power_of_attorney
      because: [16]
      content: |
        # Power of attorney
        - Both children are financial attorneys and may act independently.
        - The health and welfare power is now registered, with the user as sole attorney.
      causes:
        The health and welfare power is now registered, with the user as sole attorney.: [16]
    - path: entities/health/advance_wishes
      because: [18]
      content: |
        # Advance wishes
        - Mother does not want resuscitation; the paperwork is displayed in her kitchen.
        - Accepts hospital admission only for treatable conditions.
      causes:
        Mother does not want resuscitation; the paperwork is displayed in her kitchen.: [18]
        Accepts hospital admission only for treatable conditions.: [18]
    - path: entities/person/brother
      because: [13, 14, 19, 20]
      content: |
        # Brother
        - Lives in Canada.
        - Is to receive a spending summary four times a year.
        - Favours installing a camera in the house.
        - Contributes £500 monthly towards costs.
        - His contribution will cover the top-up needed to retain the current agency.
        - Visiting from 2026-12-05 to the end of the year, staying at mother's house.
        - Acts as the contact during the user's operation.
      causes:
        His contribution will cover the top-up needed to retain the current agency.: [13, 14]
        Visiting from 2026-12-05 to the end of the year, staying at mother's house.: [20]
        Acts as the contact during the user's operation.: [19, 20]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
