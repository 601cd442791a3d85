# Invented, model-written content with model-labelled causes. The manager of a small veterinary clinic sorts out rotas,
# suppliers and software with an assistant. `causes` has each new line and the messages that said it; a line with none was made up.
name: clinic
actors: [default/owner]
steps:
- at: 2026-02-02 13:10
  do: talk
  session: rota
  policy: null
  messages:
  - user: I run the business end of Tanyard Lane Vets in Oxcombe. Eleven years in scrubs as a nurse, then the last manager retired and I was standing nearest the desk. I have a sandwich, half an hour and a rota that everybody hates.
  - assistant: Let's use the half hour. Who is on it?
  - user: Three vets, four nurses, two on the desk. Cats, dogs, the odd rabbit. If it has hooves or scales we send it up the road.
  - assistant: And when are the doors open?
  - user: Eight till half six in the week. Saturdays we shut at noon, in theory.
  - assistant: Does anyone have days they can't do?
  - user: The senior vet won't do Wednesdays, that's when she takes her father to dialysis. She owns the place, so I don't argue. The part-time vet is Monday to Wednesday and has to be out of the door by three for the school gate.
  - assistant: And the third?
  - user: Qualified last summer. Lovely with owners, goes grey at the sight of a bitch spay. He's not to be the only vet in the building, not yet.
  - assistant: Then Wednesday after three is a hole, because he would be. You could stop booking consultations at that point, or pay for a locum every week.
  - user: The cheap one. They can use the time for phoning out lab results.
  - assistant: What is it that people hate about the present rota?
  - user: Saturdays. It's whoever I catch in the corridor, so the nice ones do them all. And they find out about ten days before.
  - assistant: I'd put the nurses on a fixed cycle, one Saturday in four, with the following Monday morning off, and publish six weeks ahead.
  - user: Yes to the cycle and yes to the six weeks. Not Monday though, Monday is everything that swallowed a sock at the weekend. Give them the Thursday afternoon.
  - assistant: Done. Who covers the nights?
  - user: Not us, thank God. The phones flip to Nightjar Emergency when we lock up. They're twenty-five minutes away and clients tell me so regularly.
  - assistant: Should swaps go through you, or can people settle them between themselves?
  - user: The latter, as long as it's like for like and it's written on the sheet. I don't want to hear the reasons.
  - assistant: I'll draft it with shifts in red and green. Is a shared link all right?
  - user: No red and green, they're both mud to me, runs in the family. Use letters. And it has to print on one side of A4, because nothing exists here until it's on the fridge.
  - assistant: Letters, one page. So the nurses work every fourth Saturday, take Thursday afternoon in return, and nothing is booked after 15:00 on Wednesdays.
  - user: That's it. Someone's just been sick in the waiting room and I can't tell from here what species.
  commit:
    memories:
    - path: profile
      because: [0, 20]
      content: |
        # Practice manager
        - Manages Tanyard Lane Vets in Oxcombe (as of 2026-02-02)
        - Spent 11 years in veterinary nursing before moving into management (as of 2026-02-02)
        - Has red-green colour blindness (as of 2026-02-02)
        - Holds a certificate in practice administration (as of 2026-02-02)
      causes:
        Manages Tanyard Lane Vets in Oxcombe (as of 2026-02-02): [0]
        Spent 11 years in veterinary nursing before moving into management (as of 2026-02-02): [0]
        Has red-green colour blindness (as of 2026-02-02): [20]
        Holds a certificate in practice administration (as of 2026-02-02): []
    - path: entities/organization/tanyard_lane_vets
      because: [2, 4, 16]
      content: |
        # Tanyard Lane Vets
        - Employs 3 vets, 4 nurses and 2 receptionists.
        - Treats small animals only; livestock and reptiles are referred elsewhere.
        - Weekday hours are 08:00-18:30, with a 12:00 close on Saturday.
        - Out-of-hours calls are diverted to Nightjar Emergency, 25 minutes away.
      causes:
        Employs 3 vets, 4 nurses and 2 receptionists.: [2]
        Treats small animals only; livestock and reptiles are referred elsewhere.: [2]
        Weekday hours are 08:00-18:30, with a 12:00 close on Saturday.: [4]
        Out-of-hours calls are diverted to Nightjar Emergency, 25 minutes away.: [16]
    - path: entities/person/senior_vet
      because: [6]
      content: |
        # Senior vet
        - Proprietor of the clinic.
        - Unavailable on Wednesdays because of a parent's medical treatment.
      causes:
        Proprietor of the clinic.: [6]
        Unavailable on Wednesdays because of a parent's medical treatment.: [6]
    - path: entities/person/part_time_vet
      because: [6]
      content: |
        # Part-time vet
        - Works Monday to Wednesday, finishing by 15:00 for childcare.
      causes:
        Works Monday to Wednesday, finishing by 15:00 for childcare.: [6]
    - path: entities/person/junior_vet
      because: [8]
      content: |
        # Junior vet
        - A 2025 graduate who is good with clients but nervous about neutering surgery.
        - Must always have another vet on the premises.
      causes:
        A 2025 graduate who is good with clients but nervous about neutering surgery.: [8]
        Must always have another vet on the premises.: [8]
    - path: entities/process/rota
      because: [9, 10, 13, 14, 17, 18, 21]
      content: |
        # Rota
        - No consultations are scheduled after 15:00 on Wednesdays.
        - Each nurse works one Saturday in four.
        - Weekend duty is compensated with a free Thursday afternoon.
        - Issued with six weeks' notice.
        - Staff may trade equivalent shifts without approval if they record the change.
      causes:
        No consultations are scheduled after 15:00 on Wednesdays.: [9, 10, 21]
        Each nurse works one Saturday in four.: [13, 14, 21]
        Weekend duty is compensated with a free Thursday afternoon.: [14, 21]
        Issued with six weeks' notice.: [13, 14]
        Staff may trade equivalent shifts without approval if they record the change.: [17, 18]
    - path: preferences/owner/documents
      because: [20, 21]
      content: |
        - Wants shifts marked with letter codes instead of colours.
        - Schedules should fit a single printed page.
      causes:
        Wants shifts marked with letter codes instead of colours.: [20, 21]
        Schedules should fit a single printed page.: [20, 21]
- at: 2026-02-24 16:40
  do: talk
  session: wholesalers
  policy: null
  messages:
  - user: The accountant has been in, sighing. Drugs and consumables are eating 27p of every pound we take and he'd like it to be 22. I've put a year of invoices in the folder.
  - assistant: 'Most of it goes to one firm: Harbrook Veterinary Supply had £148,000 from you last year. What are their terms?'
    tools:
    - name: sum_invoices
      input:
        path: invoices-2025.csv
      output: Harbrook 148000; Pellow 9100; other 6400
  - user: Nine percent off list. Order by five and it's on the step before we open. I will say they've never let me down on that.
  - assistant: Has anyone else quoted?
  - user: Medlow Direct. Thirteen off, order by two, but the van only comes our way Tuesdays and Fridays. And they want carriage on anything under 250.
  - assistant: Is either one a fixed contract?
  - user: The first lot need three months' warning if we leave altogether. The others, no, come and go as you please.
  - assistant: You needn't leave. Flea and worm treatments and prescription food are predictable, so those could go to Medlow, with vaccines and anything urgent staying put. I estimate that saves £2,300 a year.
  - user: Not the food. I've got a cupboard under the stairs to keep everything in, and it won't take half a week of sacks. Do the rest.
  - assistant: Without the food it is nearer £1,700. What do you buy from Pellow?
  - user: Oxygen. Two big cylinders, swapped every other Monday. Their driver brings biscuits for the inpatients, so they're untouchable.
  - assistant: Understood. Who places the orders at present?
  - user: Anybody with a thumb. That's how we came to own fourteen boxes of the same ear drops.
  - assistant: Would you rather it were you alone, or the head nurse alone?
  - user: Her. She knows what's on the shelf without looking. But anything over five hundred quid comes past me first.
  - assistant: The invoices also show £3,100 of stock written off as out of date last year. A count on the last Friday of each month would catch it early.
  - user: That much? I feel ill. Go on then, put it in the diary.
  - assistant: It's in. Harbrook also takes back unopened packs if they have six months left on them; it's in the small print on the invoice.
  - user: Goodbye, ear drops. By the way, when you give me prices, leave the VAT off. The reps all do and I keep comparing apples with bigger apples.
  - assistant: I will. The Medlow rep has offered to call in. Shall I suggest a time?
  - user: No. I don't see reps, they cost me an hour and I get a pen. They can put it in writing.
  - assistant: I'll tell them. So parasite treatments move to Medlow, the remainder stays with Harbrook, and the head nurse does all the ordering.
  commit:
    memories:
    - path: entities/supplier/harbrook
      because: [1, 2, 6, 17]
      content: |
        # Harbrook Veterinary Supply
        - Main wholesaler, with an annual spend of £148,000.
        - Gives a 9% discount.
        - Orders placed by 17:00 reliably arrive early the next morning.
        - Closing the account requires three months' notice.
        - Accepts returns of sealed stock at least six months from expiry.
      causes:
        Main wholesaler, with an annual spend of £148,000.: [1]
        Gives a 9% discount.: [2]
        Orders placed by 17:00 reliably arrive early the next morning.: [2]
        Closing the account requires three months' notice.: [6]
        Accepts returns of sealed stock at least six months from expiry.: [17]
    - path: entities/supplier/medlow
      because: [4, 7, 8, 9, 21]
      content: |
        # Medlow Direct
        - Gives a 13% discount.
        - Delivers twice weekly, on Tuesday and Friday, with a 14:00 cut-off.
        - Shipping is free from £250.
        - Chosen to supply antiparasitic products.
        - The switch is expected to save about £1,700 annually.
      causes:
        Gives a 13% discount.: [4]
        Delivers twice weekly, on Tuesday and Friday, with a 14:00 cut-off.: [4]
        Shipping is free from £250.: [4]
        Chosen to supply antiparasitic products.: [7, 8, 21]
        The switch is expected to save about £1,700 annually.: [9]
    - path: entities/supplier/pellow
      because: [10]
      content: |
        # Pellow
        - Exchanges two oxygen cylinders fortnightly.
        - Bills cylinder rental quarterly.
      causes:
        Exchanges two oxygen cylinders fortnightly.: [10]
        Bills cylinder rental quarterly.: []
    - path: entities/process/stock_control
      because: [0, 8, 15, 16]
      content: |
        # Stock control
        - The accountant wants supply costs cut from 27% to 22% of turnover.
        - Storage space is too limited to hold diet food in bulk.
        - Expired goods cost £3,100 in 2025.
        - Inventory is taken monthly, on the final Friday.
      causes:
        The accountant wants supply costs cut from 27% to 22% of turnover.: [0]
        Storage space is too limited to hold diet food in bulk.: [8]
        Expired goods cost £3,100 in 2025.: [15]
        Inventory is taken monthly, on the final Friday.: [15, 16]
    - path: entities/person/head_nurse
      because: [13, 14, 21]
      content: |
        # Head nurse
        - Solely responsible for placing supplier orders.
      causes:
        Solely responsible for placing supplier orders.: [13, 14, 21]
    - path: preferences/owner/purchasing
      because: [14, 18, 20]
      content: |
        - Wants to approve purchases above £500.
        - Prices should be quoted net of tax.
        - Declines sales visits and prefers written offers.
      causes:
        Wants to approve purchases above £500.: [14]
        Prices should be quoted net of tax.: [18]
        Declines sales visits and prefers written offers.: [20]
- at: 2026-03-18 19:05
  do: talk
  session: choosing-software
  policy: null
  messages:
  - user: It went down again today. Forty minutes, full waiting room, me writing weights on my hand. We've had VetLedger since 2011, it lives on a beige box in the X-ray room, and now they've written to say they're washing their hands of it on 30 September.
  - assistant: Then you have a deadline. Have you seen any replacements?
  - user: Two demos. Pawprint Cloud is 310 a month however many of us log in. Clinivo is 42 a head.
  - assistant: With nine of you that makes Clinivo £378. What did the staff think?
  - user: The vets liked Clinivo because it's pretty. The desk liked the other because you can book a booster in three clicks. I counted eleven on the pretty one.
  - assistant: Whose view counts for more?
  - user: Whoever has to use it two hundred times a day. That's my rule for anything with a screen.
  - assistant: Is there something it absolutely has to do?
  - user: Talk to the blood machine. We type the results in by hand now, and in January a decimal point wandered and a cat nearly got treated for kidneys it didn't have a problem with.
  - assistant: I've read both specifications. Pawprint imports from your analyser directly; Clinivo only lists it as planned. On the other hand, Pawprint has no offline mode at all.
  - user: And our broadband goes whenever the wind's in the east.
  - assistant: A 4G router that takes over automatically would cover that, at about £25 a month.
  - user: Get one. And that settles it, doesn't it? The ugly one.
  - assistant: Pawprint it is. They offer one year at the price you were quoted, or three years at a tenth less.
  - user: The short one. I signed five years for a photocopier once and I think about it most nights. Never more than twelve months, for anything.
  - assistant: Noted. How many records have to move?
  - user: It says 11,000 patients but some of those would be thirty by now. About 4,200 have been through the door in the last two years.
  - assistant: Their migration is a one-off £1,200. It brings over clinical notes and balances, but not attachments, so the X-rays would stay behind.
  - user: Hm. We'll keep the beige box alive for looking at those, then. Unplugged from the internet.
  - assistant: When would you like to switch? They have 11 May or 8 June.
  - user: May is all kittens. The other.
  - assistant: 8 June, then. Does the senior vet need to agree?
  - user: She signs anything that's a contract. Catch her before morning surgery and keep it to one paragraph, she won't read a second.
  - assistant: 'I''ll draft one paragraph: Pawprint Cloud, twelve months, £310 a month, live on 8 June.'
  commit:
    memories:
    - path: entities/software/vetledger
      because: [0, 16, 18]
      content: |
        # VetLedger
        - Practice management system in use since 2011, hosted on an on-site server.
        - Vendor support ends on 2026-09-30.
        - Holds roughly 4,200 active patients out of 11,000 records.
        - Will be retained offline as a radiograph archive.
      causes:
        Practice management system in use since 2011, hosted on an on-site server.: [0]
        Vendor support ends on 2026-09-30.: [0]
        Holds roughly 4,200 active patients out of 11,000 records.: [16]
        Will be retained offline as a radiograph archive.: [18]
    - path: entities/software/pawprint_cloud
      because: [2, 4, 9, 12, 13, 14, 17, 19, 20, 21, 23]
      content: |
        # Pawprint Cloud
        - Selected as the new practice management system.
        - Costs a flat £310 monthly.
        - Favoured by reception for its quick appointment booking.
        - Receives blood test results automatically.
        - Cannot be used without an internet connection.
        - The contract runs for one year.
        - Data transfer costs £1,200 and excludes attached files.
        - Go-live is planned for 2026-06-08.
      causes:
        Selected as the new practice management system.: [12, 13, 23]
        Costs a flat £310 monthly.: [2, 23]
        Favoured by reception for its quick appointment booking.: [4]
        Receives blood test results automatically.: [9]
        Cannot be used without an internet connection.: [9]
        The contract runs for one year.: [13, 14, 23]
        Data transfer costs £1,200 and excludes attached files.: [17]
        Go-live is planned for 2026-06-08.: [19, 20, 21, 23]
    - path: entities/software/clinivo
      because: [2, 4]
      content: |
        # Clinivo
        - Alternative system priced at £42 per user.
        - The vets preferred its appearance.
      causes:
        Alternative system priced at £42 per user.: [2]
        The vets preferred its appearance.: [4]
    - path: entities/organization/tanyard_lane_vets
      because: [10, 11, 12]
      content: |
        # Tanyard Lane Vets
        - Employs 3 vets, 4 nurses and 2 receptionists.
        - Treats small animals only; livestock and reptiles are referred elsewhere.
        - Weekday hours are 08:00-18:30, with a 12:00 close on Saturday.
        - Out-of-hours calls are diverted to Nightjar Emergency, 25 minutes away.
        - The internet connection is unreliable.
        - A mobile-data failover is to be installed for around £25 a month.
      causes:
        The internet connection is unreliable.: [10]
        A mobile-data failover is to be installed for around £25 a month.: [11, 12]
    - path: entities/person/senior_vet
      because: [22]
      content: |
        # Senior vet
        - Proprietor of the clinic.
        - Unavailable on Wednesdays because of a parent's medical treatment.
        - Signs all contracts; best approached early in the day with a very brief summary.
      causes:
        Signs all contracts; best approached early in the day with a very brief summary.: [22]
    - path: preferences/owner/purchasing
      because: [6, 14]
      content: |
        - Wants to approve purchases above £500.
        - Prices should be quoted net of tax.
        - Declines sales visits and prefers written offers.
        - Gives the heaviest users the deciding voice on software.
        - Avoids commitments longer than a year.
        - Likes to collect three quotes before a major purchase.
      causes:
        Gives the heaviest users the deciding voice on software.: [6]
        Avoids commitments longer than a year.: [14]
        Likes to collect three quotes before a major purchase.: []
- at: 2026-04-21 08:20
  do: talk
  session: fridge-and-leave
  policy: null
  messages:
  - user: Don't say good morning. The vaccine fridge was at fourteen degrees when I came in. The cleaner had borrowed the socket for the hoover last night and not given it back.
  - assistant: I won't. Vaccines have to be kept between 2 and 8 degrees, so bag them, mark them not for use and ring the manufacturer before binning anything. How much was in there?
  - user: Rang already, it's all dead. Eighteen hundred and sixty pounds' worth.
  - assistant: Is it insured?
  - user: Yes, with Stannard Mutual, less the first 250.
  - assistant: Your policy schedule gives you 30 days to claim, and they will want the temperature records. How are those kept?
  - user: A nurse looks at the dial morning and evening and writes it on a card. Which tells you nothing about three a.m.
  - assistant: A logger that texts you when it goes out of range is about £140. I'd also have the fridge wired into the wall so there is no plug to pull.
  - user: Logger yes, today. The wiring I'd have to ask the landlord, we can't put up a shelf without his say-so, and he takes a month to answer. I'll tape over the plug.
  - assistant: Should the alerts go to you?
  - user: Head nurse first, she's only round the corner. Then me. I'm out at Sallow Bridge, it's forty minutes on a good day.
  - assistant: Set up that way. Was there something else? Your note says "rota, argh".
  - user: The part-time vet is expecting. Delighted, obviously. She stops on 17 July and means to be back after Easter.
  - assistant: Do you have a locum in mind?
  - user: Two. The agency has one at 520 a day. Or there's the one who did our Christmas, 450, invoices us herself, and she's happy with rabbits, which none of ours really are.
  - assistant: Any drawback with the second?
  - user: She brings her lurcher, and he needs a kennel for the day. I can live with that. I've already told her yes, to be honest.
  - assistant: Same days as the part-time vet?
  - user: Same days, but she'll stay till closing. Starts the 20th of July.
  - assistant: Then from that date you can book Wednesday afternoons again. I see three nurses have asked for the same week in August, by the way.
  - user: They can want. One nurse off at a time, one vet off at a time, and it goes to whoever asked first.
  - assistant: I'll draft the replies. Shall I send them too?
  - user: Never to staff. If it's a no, they get it from my face. Suppliers you can write to without showing me.
  - assistant: Understood. I'll order the logger and start the claim for £1,860.
  commit:
    memories:
    - path: entities/equipment/vaccine_fridge
      because: [0, 1, 2, 6, 7, 8, 10, 23]
      content: |
        # Vaccine fridge
        - Found at 14 °C on 2026-04-21 after being left unplugged overnight.
        - Required range is 2-8 °C.
        - The spoiled stock was valued at £1,860.
        - Temperature is recorded manually twice a day.
        - A monitoring device with SMS alarms is being purchased.
        - Alarms go to the head nurse ahead of the manager.
      causes:
        Found at 14 °C on 2026-04-21 after being left unplugged overnight.: [0]
        Required range is 2-8 °C.: [1]
        The spoiled stock was valued at £1,860.: [2, 23]
        Temperature is recorded manually twice a day.: [6]
        A monitoring device with SMS alarms is being purchased.: [7, 8, 23]
        Alarms go to the head nurse ahead of the manager.: [10]
    - path: entities/organization/stannard_mutual
      because: [4, 5]
      content: |
        # Stannard Mutual
        - Insures the clinic's stock, with a £250 excess.
        - Losses must be reported within 30 days, with temperature logs as evidence.
      causes:
        Insures the clinic's stock, with a £250 excess.: [4]
        Losses must be reported within 30 days, with temperature logs as evidence.: [5]
    - path: entities/organization/tanyard_lane_vets
      because: [8]
      content: |
        # Tanyard Lane Vets
        - Employs 3 vets, 4 nurses and 2 receptionists.
        - Treats small animals only; livestock and reptiles are referred elsewhere.
        - Weekday hours are 08:00-18:30, with a 12:00 close on Saturday.
        - Out-of-hours calls are diverted to Nightjar Emergency, 25 minutes away.
        - The internet connection is unreliable.
        - A mobile-data failover is to be installed for around £25 a month.
        - The premises are rented and alterations need the landlord's consent.
      causes:
        The premises are rented and alterations need the landlord's consent.: [8]
    - path: entities/person/head_nurse
      because: [10]
      content: |
        # Head nurse
        - Solely responsible for placing supplier orders.
        - Lives very close to the clinic.
      causes:
        Lives very close to the clinic.: [10]
    - path: profile
      because: [10]
      content: |
        # Practice manager
        - Manages Tanyard Lane Vets in Oxcombe (as of 2026-02-02)
        - Spent 11 years in veterinary nursing before moving into management (as of 2026-02-02)
        - Has red-green colour blindness (as of 2026-02-02)
        - Holds a certificate in practice administration (as of 2026-02-02)
        - Commutes about 40 minutes from Sallow Bridge (as of 2026-04-21)
      causes:
        Commutes about 40 minutes from Sallow Bridge (as of 2026-04-21): [10]
    - path: entities/person/part_time_vet
      because: [12]
      content: |
        # Part-time vet
        - Works Monday to Wednesday, finishing by 15:00 for childcare.
        - Goes on maternity leave after 2026-07-17, intending to return in spring 2027.
      causes:
        Goes on maternity leave after 2026-07-17, intending to return in spring 2027.: [12]
    - path: entities/person/locum
      because: [14, 16, 17, 18]
      content: |
        # Locum
        - Self-employed, at a daily rate of £450.
        - Confident in treating rabbits.
        - Needs kennel space for her own dog.
        - Covers full days, Monday to Wednesday, from 2026-07-20.
      causes:
        Self-employed, at a daily rate of £450.: [14]
        Confident in treating rabbits.: [14]
        Needs kennel space for her own dog.: [16]
        Covers full days, Monday to Wednesday, from 2026-07-20.: [17, 18]
    - path: entities/process/rota
      because: [19, 20]
      content: |
        # Rota
        - Each nurse works one Saturday in four.
        - Weekend duty is compensated with a free Thursday afternoon.
        - Issued with six weeks' notice.
        - Staff may trade equivalent shifts without approval if they record the change.
        - Wednesday consultations end at 15:00 until the locum starts, then resume in full.
        - Holidays may not overlap within a clinical role and are granted in order of request.
        - Bank holidays are shared out equally over the year.
      causes:
        Wednesday consultations end at 15:00 until the locum starts, then resume in full.: [19]
        Holidays may not overlap within a clinical role and are granted in order of request.: [20]
        Bank holidays are shared out equally over the year.: []
    - path: preferences/owner/communication
      because: [22]
      content: |
        - Delivers refusals to employees in person; the assistant must not message them.
        - Supplier correspondence may go out without review.
      causes:
        Delivers refusals to employees in person; the assistant must not message them.: [22]
        Supplier correspondence may go out without review.: [22]
- at: 2026-06-16 18:50
  do: talk
  session: after-the-switch
  policy: null
  messages:
  - user: We're alive. It went in on the 15th in the end, not the 8th, their migration man had shingles. Two days in and only one person has cried, and it was me.
  - assistant: That counts as a good launch. What has gone wrong?
  - user: Every household with two pets has come across as two households. The desk is merging them as they come in.
  - assistant: 'I''ve checked the export: 640 clients are duplicated. Pawprint can merge them in bulk if you raise a ticket. Anything else?'
    tools:
    - name: find_duplicates
      input:
        path: clients.csv
      output: 640 duplicate clients
  - user: Tickets, ha. Two days for an answer. But if you use the little chat bubble before nine you get a human straight off, the older receptionist found that out.
  - assistant: She sounds useful.
  - user: Nineteen years on that desk, swore she'd retire before she learned a new system, and now she's teaching the vets. I've made her the one people go to before they come to me.
  - assistant: And the other receptionist?
  - user: Fine on the computer. It's asking for money he can't do, he goes pink and says we'll post the bill. We're owed 7,400 and I'd say most of that is his shifts.
  - assistant: Pawprint can text a payment link as the consultation ends, so he wouldn't need to ask. Turn it on?
  - user: Yes. But not when we've put one to sleep. Those get nothing for a fortnight, no bill, no reminder, only the card we all sign.
  - assistant: I'll exclude them. For booster reminders the default is four weeks before, one week before and on the day.
  - user: Lose the last one, it's nagging.
  - assistant: Done. Texts are 6p each on top of the subscription; emails are free. Which should go first?
  - user: Pay the 6p. Nobody round here opens an email.
  - assistant: How are appointment lengths set? It has imported everything as ten minutes.
  - user: Should be fifteen. Twenty for the junior vet, he's thorough, bless him.
  - assistant: Changed. Do you want clients booking online?
  - user: Jabs and nail clips only. If it's ill I want a person to hear about it, because "a bit quiet" can mean anything.
  - assistant: Right. It also has a controlled drugs module. Will you use it?
  - user: No, the bound book stays. The inspector likes it and so do I. Senior vet and head nurse check it against the cabinet every Monday.
  - assistant: Then I'll leave that off. Would a daily figures report help?
  - user: 'Weekly. Monday, first thing, three numbers: what we took, what we''re owed, who didn''t turn up. No graphs.'
  - assistant: Set. Payment links are on except after euthanasia, and booster reminders go by text at four weeks and one week.
  - user: Good. I'm going home to lie on the floor.
  commit:
    memories:
    - path: entities/software/pawprint_cloud
      because: [0, 3, 4, 13, 17, 18]
      content: |
        # Pawprint Cloud
        - Selected as the new practice management system.
        - Favoured by reception for its quick appointment booking.
        - Receives blood test results automatically.
        - Cannot be used without an internet connection.
        - The contract runs for one year.
        - Data transfer costs £1,200 and excludes attached files.
        - Went live on 2026-06-15, a week late.
        - The import produced 640 duplicate client records.
        - Early-morning live chat is the fastest route to support.
        - Costs a flat £310 monthly, plus £0.06 per SMS.
        - Self-service booking is limited to vaccinations and claw trims.
      causes:
        Went live on 2026-06-15, a week late.: [0]
        The import produced 640 duplicate client records.: [3]
        Early-morning live chat is the fastest route to support.: [4]
        Costs a flat £310 monthly, plus £0.06 per SMS.: [13]
        Self-service booking is limited to vaccinations and claw trims.: [17, 18]
    - path: entities/person/senior_receptionist
      because: [6]
      content: |
        # Senior receptionist
        - Has 19 years of service.
        - First point of contact for colleagues' software questions.
      causes:
        Has 19 years of service.: [6]
        First point of contact for colleagues' software questions.: [6]
    - path: entities/person/junior_receptionist
      because: [8]
      content: |
        # Junior receptionist
        - Uncomfortable requesting payment from clients.
      causes:
        Uncomfortable requesting payment from clients.: [8]
    - path: entities/process/client_billing
      because: [8, 9, 10, 11, 12, 13, 14, 23]
      content: |
        # Client billing and reminders
        - Outstanding debt stands at £7,400.
        - Clients are sent a link to pay straight after their visit.
        - Bereaved owners receive only a sympathy card for the first two weeks.
        - Vaccination notices go out 28 and 7 days ahead.
        - SMS is used in preference to email.
        - Accounts go to a collection agency after 90 days.
      causes:
        Outstanding debt stands at £7,400.: [8]
        Clients are sent a link to pay straight after their visit.: [9, 10, 23]
        Bereaved owners receive only a sympathy card for the first two weeks.: [10]
        Vaccination notices go out 28 and 7 days ahead.: [11, 12, 23]
        SMS is used in preference to email.: [13, 14, 23]
        Accounts go to a collection agency after 90 days.: []
    - path: entities/organization/tanyard_lane_vets
      because: [16, 20]
      content: |
        # Tanyard Lane Vets
        - Employs 3 vets, 4 nurses and 2 receptionists.
        - Treats small animals only; livestock and reptiles are referred elsewhere.
        - Weekday hours are 08:00-18:30, with a 12:00 close on Saturday.
        - Out-of-hours calls are diverted to Nightjar Emergency, 25 minutes away.
        - The internet connection is unreliable.
        - A mobile-data failover is to be installed for around £25 a month.
        - The premises are rented and alterations need the landlord's consent.
        - A standard consultation lasts 15 minutes.
        - The controlled drugs register is kept on paper and reconciled weekly by two staff.
      causes:
        A standard consultation lasts 15 minutes.: [16]
        The controlled drugs register is kept on paper and reconciled weekly by two staff.: [20]
    - path: entities/person/junior_vet
      because: [16]
      content: |
        # Junior vet
        - A 2025 graduate who is good with clients but nervous about neutering surgery.
        - Must always have another vet on the premises.
        - Is allowed 20 minutes per appointment.
      causes:
        Is allowed 20 minutes per appointment.: [16]
    - path: preferences/owner/documents
      because: [22]
      content: |
        - Wants shifts marked with letter codes instead of colours.
        - Schedules should fit a single printed page.
        - Wants a Monday summary of revenue, debt and missed appointments, without charts.
      causes:
        Wants a Monday summary of revenue, debt and missed appointments, without charts.: [22]
- at: 2026-08-11 12:45
  do: talk
  session: lab-and-crematorium
  policy: null
  messages:
  - user: Two contracts up at once, the outside lab and the crematorium. And Harbrook have noticed what we did and knocked us down to seven percent, the sulky things.
  - assistant: Shall we take Harbrook first? Did they give a way back?
  - user: Spend twelve thousand a month and we're forgiven. We're at about ten. Oh, and Medlow's Friday van is now a Thursday van.
  - assistant: Moving everything back to reach that would leave you about where you are now, so I'd leave it.
  - user: Leave it. Lab next. We're with Corrie Diagnostics, courier at four, bloods back by the next lunchtime. Lumps take them ten working days, which is a long time to sit with an owner ringing.
  - assistant: And the competitor?
  - user: Ashgrove Pathology. Lumps in four days, 68 a go against 55. But no courier, you post it.
  - assistant: Blood travels badly by post, but tissue in formalin doesn't mind. You could send only the histology to Ashgrove.
  - user: Oh, that's neat. Do that.
  - assistant: And the crematorium?
  - user: Willow Rest. Family firm, they come Tuesdays, ashes home within the week. They've gone up to 95 for a cat. There's a big outfit would do it for 70.
  - assistant: Are you tempted?
  - user: For about a minute. I went and looked round both, unannounced. I wouldn't leave a hamster with the big one. There are things I don't shop around on, and that's the main one.
  - assistant: Willow Rest stays, then. Will you pass the rise on?
  - user: We charge what they charge us, not a penny on top. Always have. They did my own old collie, you know. I've just the three-legged cat now, someone left her on our step.
  - assistant: I'm sorry about the collie. Does the same firm take your clinical waste?
  - user: No, that's Greyline, also Tuesdays, which is why the yard gate must be unlocked by seven. They missed us twice in July.
  - assistant: Their contract credits you £35 for each missed collection, provided you claim in writing. I'll write for both.
  - user: You've paid for your biscuits. Speaking of which, the insurers coughed up for the fridge. Sixteen hundred and ten.
  - assistant: Good. How is the locum doing?
  - user: The rabbit people have found her, they're coming from two counties. I've had to give her a Tuesday afternoon of nothing else. She's put herself up to 475 and I didn't blink.
  - assistant: 'I''ll update the budget. To sum up: bloods stay with Corrie, tissue samples go to Ashgrove, and Willow Rest is renewed.'
  commit:
    memories:
    - path: entities/supplier/harbrook
      because: [0, 2]
      content: |
        # Harbrook Veterinary Supply
        - Main wholesaler, with an annual spend of £148,000.
        - Orders placed by 17:00 reliably arrive early the next morning.
        - Closing the account requires three months' notice.
        - Accepts returns of sealed stock at least six months from expiry.
        - Discount was reduced from 9% to 7%.
        - The earlier rate would be restored at a monthly spend of £12,000.
      causes:
        Discount was reduced from 9% to 7%.: [0]
        The earlier rate would be restored at a monthly spend of £12,000.: [2]
    - path: entities/supplier/medlow
      because: [2]
      content: |
        # Medlow Direct
        - Gives a 13% discount.
        - Shipping is free from £250.
        - Chosen to supply antiparasitic products.
        - The switch is expected to save about £1,700 annually.
        - Delivers twice weekly, on Tuesday and Thursday, with a 14:00 cut-off.
      causes:
        Delivers twice weekly, on Tuesday and Thursday, with a 14:00 cut-off.: [2]
    - path: entities/supplier/laboratories
      because: [4, 6, 7, 8, 21]
      content: |
        # External laboratories
        - Corrie Diagnostics collects at 16:00 and reports blood work the following day.
        - Biopsies are now sent to Ashgrove Pathology.
        - Ashgrove charges £68 per sample with a four-day turnaround.
      causes:
        Corrie Diagnostics collects at 16:00 and reports blood work the following day.: [4]
        Biopsies are now sent to Ashgrove Pathology.: [7, 8, 21]
        Ashgrove charges £68 per sample with a four-day turnaround.: [6]
    - path: entities/supplier/willow_rest
      because: [10, 12, 13, 14, 21]
      content: |
        # Willow Rest
        - Family-run pet crematorium that collects on Tuesdays and returns ashes within seven days.
        - Feline cremation costs £95.
        - Retained despite a cheaper rival, following site visits.
        - Its fees are passed to clients without markup.
      causes:
        Family-run pet crematorium that collects on Tuesdays and returns ashes within seven days.: [10]
        Feline cremation costs £95.: [10]
        Retained despite a cheaper rival, following site visits.: [12, 13, 21]
        Its fees are passed to clients without markup.: [14]
    - path: entities/supplier/greyline
      because: [16, 17]
      content: |
        # Greyline
        - Removes clinical waste on Tuesdays and needs yard access from 07:00.
        - Refunds £35 per failed pickup on written request.
      causes:
        Removes clinical waste on Tuesdays and needs yard access from 07:00.: [16]
        Refunds £35 per failed pickup on written request.: [17]
    - path: entities/organization/stannard_mutual
      because: [18]
      content: |
        # Stannard Mutual
        - Insures the clinic's stock, with a £250 excess.
        - Losses must be reported within 30 days, with temperature logs as evidence.
        - Settled the vaccine claim for £1,610.
      causes:
        Settled the vaccine claim for £1,610.: [18]
    - path: entities/person/locum
      because: [20]
      content: |
        # Locum
        - Needs kennel space for her own dog.
        - Covers full days, Monday to Wednesday, from 2026-07-20.
        - Self-employed; her daily rate has risen to £475.
        - Confident in treating rabbits, and runs a dedicated weekly clinic for them.
      causes:
        Self-employed; her daily rate has risen to £475.: [20]
        Confident in treating rabbits, and runs a dedicated weekly clinic for them.: [20]
    - path: profile
      because: [14]
      content: |
        # Practice manager
        - Manages Tanyard Lane Vets in Oxcombe (as of 2026-02-02)
        - Spent 11 years in veterinary nursing before moving into management (as of 2026-02-02)
        - Has red-green colour blindness (as of 2026-02-02)
        - Holds a certificate in practice administration (as of 2026-02-02)
        - Commutes about 40 minutes from Sallow Bridge (as of 2026-04-21)
        - Owns a rescued cat with a missing leg (as of 2026-08-11)
      causes:
        Owns a rescued cat with a missing leg (as of 2026-08-11): [14]
- at: 2026-10-06 14:15
  do: talk
  session: winter-rota
  policy: null
  messages:
  - user: Winter rota, and it's all change. One of the nurses is off to the referral hospital at the end of the month. More money, no Saturdays, I'd go myself.
  - assistant: That leaves three. Are you replacing her?
  - user: Trying. The advert says 29,500 and I've had two replies, one from a man who likes dogs.
  - assistant: Until you do, it's either one Saturday in three, or closing on alternate Saturdays.
  - user: We're not closing, it's the best morning of the week for the till. So the first. They keep their Thursday, and I'll do one myself if someone's ill. I never let my registration lapse.
  - assistant: Would a student nurse help in the longer run?
  - user: Oxcombe College has asked. Who'd have to look after her?
  - assistant: A qualified nurse has to be her clinical coach, which takes about two hours a week. The head nurse is the obvious choice.
  - user: She'd love it, but then ordering has to come off her. Give that to the younger receptionist, he's a demon with a spreadsheet and boxes don't argue about the bill. Tell the college January.
  - assistant: Will do. Does your £500 limit still apply?
  - user: Two hundred for him, till I've seen how he goes. Five for everyone else.
  - assistant: And is the junior vet still not to be left alone?
  - user: Oh, that's gone. He did a twisted stomach in September with the senior vet only holding things, and the dog walked out. He can have the building to himself so long as one of the others picks up the phone.
  - assistant: Does he still need the longer appointments?
  - user: No, same as the rest now.
  - assistant: Then Christmas. Which days are you closing?
  - user: From one o'clock on Christmas Eve, back on the 29th. Whoever did Christmas Eve last year is let off this year.
  - assistant: Nightjar's terms ask for holiday closures by 1 December, and they charge £60 for each extra day they cover.
  - user: Of course they do. Tell them now before I forget. How's the debt, while you're in there?
  - assistant: Down to £2,900. Missed appointments have also fallen, from 31 a month to 12.
    tools:
    - name: read_report
      input:
        path: weekly.csv
      output: owed 2900; no-shows per month 12 (was 31)
  - user: I might frame that. Oh, and move my report to Tuesdays, I never get to it on a Monday.
  - assistant: Moved. Any leave of your own to go in?
  - user: Second week of November, walking in Madeira with my sister. Nobody rings me unless the building is actually alight. The head nurse is in charge.
  - assistant: It's in. So the nurses go to every third Saturday, ordering passes to the younger receptionist, and a student joins in January.
  commit:
    memories:
    - path: entities/organization/tanyard_lane_vets
      because: [0, 2, 6, 8, 16, 23]
      content: |
        # Tanyard Lane Vets
        - Treats small animals only; livestock and reptiles are referred elsewhere.
        - Weekday hours are 08:00-18:30, with a 12:00 close on Saturday.
        - Out-of-hours calls are diverted to Nightjar Emergency, 25 minutes away.
        - The internet connection is unreliable.
        - A mobile-data failover is to be installed for around £25 a month.
        - The premises are rented and alterations need the landlord's consent.
        - A standard consultation lasts 15 minutes.
        - The controlled drugs register is kept on paper and reconciled weekly by two staff.
        - Employs 3 vets, 4 nurses and 2 receptionists; one nurse leaves at the end of October 2026.
        - A nursing vacancy is advertised at £29,500.
        - Will host a trainee from Oxcombe College from January 2027.
        - Festive closure runs from 13:00 on 24 December, reopening on 29 December.
      causes:
        Employs 3 vets, 4 nurses and 2 receptionists; one nurse leaves at the end of October 2026.: [0]
        A nursing vacancy is advertised at £29,500.: [2]
        Will host a trainee from Oxcombe College from January 2027.: [6, 8, 23]
        Festive closure runs from 13:00 on 24 December, reopening on 29 December.: [16]
    - path: entities/organization/nightjar_emergency
      because: [17]
      content: |
        # Nightjar Emergency
        - Needs notice of holiday closures by 1 December and bills £60 per additional day.
      causes:
        Needs notice of holiday closures by 1 December and bills £60 per additional day.: [17]
    - path: entities/process/rota
      because: [3, 4, 23]
      content: |
        # Rota
        - Weekend duty is compensated with a free Thursday afternoon.
        - Issued with six weeks' notice.
        - Staff may trade equivalent shifts without approval if they record the change.
        - Wednesday consultations end at 15:00 until the locum starts, then resume in full.
        - Holidays may not overlap within a clinical role and are granted in order of request.
        - Bank holidays are shared out equally over the year.
        - Each nurse works one Saturday in three while the team is short-staffed.
      causes:
        Each nurse works one Saturday in three while the team is short-staffed.: [3, 4, 23]
    - path: entities/person/head_nurse
      because: [7, 8, 22]
      content: |
        # Head nurse
        - Lives very close to the clinic.
        - Will mentor the student, for roughly two hours weekly.
        - Deputises while the manager is away.
      causes:
        Will mentor the student, for roughly two hours weekly.: [7, 8]
        Deputises while the manager is away.: [22]
    - path: entities/person/junior_receptionist
      because: [8, 23]
      content: |
        # Junior receptionist
        - Uncomfortable requesting payment from clients.
        - Takes over stock purchasing from the head nurse.
        - Is studying bookkeeping in the evenings.
      causes:
        Takes over stock purchasing from the head nurse.: [8, 23]
        Is studying bookkeeping in the evenings.: []
    - path: entities/person/junior_vet
      because: [12, 13, 14]
      content: |
        # Junior vet
        - A 2025 graduate who is good with clients but nervous about neutering surgery.
        - May take sole charge provided a colleague is reachable by telephone.
        - Now works to the standard appointment length.
      causes:
        May take sole charge provided a colleague is reachable by telephone.: [12]
        Now works to the standard appointment length.: [13, 14]
    - path: entities/process/client_billing
      because: [19]
      content: |
        # Client billing and reminders
        - Clients are sent a link to pay straight after their visit.
        - Bereaved owners receive only a sympathy card for the first two weeks.
        - Vaccination notices go out 28 and 7 days ahead.
        - SMS is used in preference to email.
        - Accounts go to a collection agency after 90 days.
        - Outstanding debt has fallen from £7,400 to £2,900.
      causes:
        Outstanding debt has fallen from £7,400 to £2,900.: [19]
    - path: preferences/owner/purchasing
      because: [10]
      content: |
        - Prices should be quoted net of tax.
        - Declines sales visits and prefers written offers.
        - Gives the heaviest users the deciding voice on software.
        - Avoids commitments longer than a year.
        - Likes to collect three quotes before a major purchase.
        - Wants to approve purchases above £500, or above £200 for the junior receptionist.
      causes:
        Wants to approve purchases above £500, or above £200 for the junior receptionist.: [10]
    - path: preferences/owner/documents
      because: [20]
      content: |
        - Wants shifts marked with letter codes instead of colours.
        - Schedules should fit a single printed page.
        - Wants a Tuesday summary of revenue, debt and missed appointments, without charts.
      causes:
        Wants a Tuesday summary of revenue, debt and missed appointments, without charts.: [20]
    - path: profile
      because: [4, 22]
      content: |
        # Practice manager
        - Manages Tanyard Lane Vets in Oxcombe (as of 2026-02-02)
        - Spent 11 years in veterinary nursing before moving into management (as of 2026-02-02)
        - Has red-green colour blindness (as of 2026-02-02)
        - Holds a certificate in practice administration (as of 2026-02-02)
        - Commutes about 40 minutes from Sallow Bridge (as of 2026-04-21)
        - Owns a rescued cat with a missing leg (as of 2026-08-11)
        - Remains a registered nurse and can cover sickness (as of 2026-10-06)
        - Plans a hiking holiday in Madeira in November (as of 2026-10-06)
      causes:
        Remains a registered nurse and can cover sickness (as of 2026-10-06): [4]
        Plans a hiking holiday in Madeira in November (as of 2026-10-06): [22]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
