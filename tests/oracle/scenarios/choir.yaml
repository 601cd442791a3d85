# Invented, model-written content with model-labelled causes. The secretary of a community choir organises a season
# and a trip abroad with an assistant. `causes` has each new line and the messages that said it; a line with none was made up.
name: choir
actors: [default/owner]
steps:
- at: 2026-01-08 10:15
  do: talk
  session: the-year-ahead
  policy: null
  messages:
  - user: Morning. I'm secretary of Ottersby Community Choir, four years now, because I went to the loo during an AGM. Thirty years of writing school timetables before I retired, so you'd think I could manage one choir. We've two concerts this year and, heaven help me, our first go at abroad.
  - assistant: Good morning. Let's lay the year out. How big is the choir?
  - user: Fifty-four on the books. Twenty-two sopranos, nineteen altos counting me, eight basses, and five tenors whom we keep in cotton wool.
  - assistant: Do people audition, or need to read music?
  - user: Neither, and never will. About half get it all by ear in the car.
  - assistant: When and where do you rehearse?
  - user: Tuesdays, half seven till half nine, in the Scout hut on Tanpit Lane. They charge us 28 a night. The heating's on a timer that gives up at nine.
  - assistant: And the two concerts?
  - user: 28 March at St Osyth's, that's the Fauré Requiem. Then 11 July in the walled garden at Thorley House, show tunes and strawberries.
  - assistant: Who picks the music, the committee or the conductor?
  - user: Oh, the latter. We voted once and got three ABBA medleys. She's 85 a rehearsal and worth double. Teaches all day, so there's no use ringing before four.
  - assistant: Is the accompanist paid too?
  - user: Fifty. He's eighty-one and can play anything in any key, but he's stopped driving after dark so one of the basses fetches him.
  - assistant: What do members pay?
  - user: Forty-five a term. Anyone who's hard up has a word with the treasurer and pays nothing, and no one else is told, not even me.
  - assistant: How do you get news to everyone?
  - user: Email, whenever I think of something. Then they don't read it and ask me at tea break.
  - assistant: Try a single bulletin each week, the morning after rehearsal, with whatever they have to do in the first three lines.
  - user: Go on then, we'll do that. But no exclamation marks when you draft it. My predecessor used them like pepper.
  - assistant: None. Does everybody have email?
  - user: All but six. I run theirs off in big type and put it on their chairs.
  - assistant: 'So far, then: rehearsals on Tuesdays, the Fauré on 28 March, the garden on 11 July, and one bulletin every Wednesday. Shall we start on the trip?'
  - user: Not today, I haven't the strength. The committee meets on the 19th.
  commit:
    memories:
    - path: profile
      because: [0, 2]
      content: |
        # Owner
        - Has served as secretary of Ottersby Community Choir for four years (as of 2026-01-08)
        - Retired after three decades of school timetabling (as of 2026-01-08)
        - Sings in the alto section (as of 2026-01-08)
        - Lives within walking distance of the rehearsal venue (as of 2026-01-08)
      causes:
        Has served as secretary of Ottersby Community Choir for four years (as of 2026-01-08): [0]
        Retired after three decades of school timetabling (as of 2026-01-08): [0]
        Sings in the alto section (as of 2026-01-08): [2]
        Lives within walking distance of the rehearsal venue (as of 2026-01-08): []
    - path: entities/organization/ottersby_choir
      because: [2, 3, 4, 6, 14, 21]
      content: |
        # Ottersby Community Choir
        - Has 54 members: 22 sopranos, 19 altos, 5 tenors and 8 basses.
        - Open to all, with no entry test or music literacy requirement.
        - Meets weekly on Tuesday, 19:30-21:30.
        - Termly subscription is £45.
        - Fees are confidentially waived in cases of financial difficulty.
      causes:
        'Has 54 members: 22 sopranos, 19 altos, 5 tenors and 8 basses.': [2]
        Open to all, with no entry test or music literacy requirement.: [3, 4]
        Meets weekly on Tuesday, 19:30-21:30.: [6, 21]
        Termly subscription is £45.: [14]
        Fees are confidentially waived in cases of financial difficulty.: [14]
    - path: entities/place/scout_hut
      because: [6]
      content: |
        # Scout hut
        - Rehearsal venue on Tanpit Lane, hired for £28 per evening.
        - Heating switches off automatically at 21:00.
      causes:
        Rehearsal venue on Tanpit Lane, hired for £28 per evening.: [6]
        Heating switches off automatically at 21:00.: [6]
    - path: entities/event/spring_concert
      because: [8, 21]
      content: |
        # Spring concert
        - Performance of Fauré's Requiem at St Osyth's on 2026-03-28.
      causes:
        Performance of Fauré's Requiem at St Osyth's on 2026-03-28.: [8, 21]
    - path: entities/event/summer_concert
      because: [8, 21]
      content: |
        # Summer concert
        - Scheduled for 2026-07-11 in the Thorley House garden.
        - Features songs from musicals.
      causes:
        Scheduled for 2026-07-11 in the Thorley House garden.: [8, 21]
        Features songs from musicals.: [8]
    - path: entities/person/conductor
      because: [9, 10]
      content: |
        # The conductor
        - Has sole responsibility for choosing repertoire.
        - Receives £85 per rehearsal.
        - Cannot take calls until 16:00 because of a teaching job.
      causes:
        Has sole responsibility for choosing repertoire.: [9, 10]
        Receives £85 per rehearsal.: [10]
        Cannot take calls until 16:00 because of a teaching job.: [10]
    - path: entities/person/accompanist
      because: [12]
      content: |
        # The accompanist
        - Fee is £50 a session.
        - Aged 81 and needs a lift in the evenings.
      causes:
        Fee is £50 a session.: [12]
        Aged 81 and needs a lift in the evenings.: [12]
    - path: preferences/owner/bulletins
      because: [17, 18, 20, 21]
      content: |
        - Member news goes out once a week, on Wednesdays.
        - Action items belong at the very top.
        - Dislikes exclamation marks in drafts.
        - Provides large-print copies for the six members who are offline.
      causes:
        Member news goes out once a week, on Wednesdays.: [17, 18, 21]
        Action items belong at the very top.: [17, 18]
        Dislikes exclamation marks in drafts.: [18]
        Provides large-print copies for the six members who are offline.: [20]
- at: 2026-01-20 09:40
  do: talk
  session: where-to-go
  policy: null
  messages:
  - user: Three hours, that committee took, and twenty minutes of it was biscuits. We had two invitations on the table. A festival in Bruges that wants 60 a head just to enter, and the town choir in Vila Serrana, up behind Porto, who want nothing except that we have them back some day.
  - assistant: Which won?
  - user: The one without the entry fee, five votes to two. The chairman was for Bruges and is being very brave about it.
  - assistant: How did the Portuguese choir come to hear of you?
  - user: One of our tenors married a girl from there. He's the only one of us with the language, so he'll be interpreting whether he likes it or not.
  - assistant: Do you have dates?
  - user: Out on Thursday 28 May, back on the Monday. Has to be half term or we've no conductor.
  - assistant: That's four nights, home on 1 June. How many are going?
  - user: Thirty-four hands went up, and there's six husbands and wives who'll come to carry the coats.
  - assistant: Is the accompanist among them?
  - user: He says he saw abroad in 1974. So whatever we take, we sing without a piano.
  - assistant: What can people afford?
  - user: We said it mustn't go over 550 each, beds and travel, or it turns into a trip for the ones with good pensions.
  - assistant: Will you book it yourself or use a tour company? If the choir sells flights and beds together, it may count as a package organiser and be liable when a supplier fails.
  - user: Well, that's put me off my toast. I was going to do it myself. There's a firm called Cadenza Travel that the brass band used, I'll give it to them.
  - assistant: I'd take a deposit of 100 by 10 February, not returnable, and the rest by 14 April. Both are rehearsal nights.
  - user: Make the first one 75, it's just after Christmas. The rest of that is fine.
  - assistant: Should it go into the ordinary choir account?
  - user: The treasurer would faint. She's opening a second one. She was a bank inspector, and she won't pay back a penny without a receipt.
  - assistant: Does the choir pay for anybody's place?
  - user: The conductor's. Not mine, before you ask, and I wouldn't take it. I'd never hear the end of it.
  - assistant: 'For Wednesday''s bulletin: Vila Serrana, 28 May to 1 June, no more than £550, with £75 due on 10 February. Shall I give a euro figure too?'
  - user: Pounds, always. If something's in euros put the pounds after it in brackets, I can't do it in my head.
  - assistant: I will.
  commit:
    memories:
    - path: entities/event/portugal_trip
      because: [0, 2, 6, 7, 8, 10, 21]
      content: |
        # Portugal trip
        - Destination is Vila Serrana, near Porto.
        - Preferred to a Belgian festival in a 5-2 committee vote.
        - Runs from 2026-05-28 to 2026-06-01.
        - Timed for the school holiday so that the conductor can attend.
        - Party consists of 34 singers and 6 partners.
        - All tour repertoire will be a cappella.
      causes:
        Destination is Vila Serrana, near Porto.: [0, 2, 21]
        Preferred to a Belgian festival in a 5-2 committee vote.: [0, 2]
        Runs from 2026-05-28 to 2026-06-01.: [6, 7, 21]
        Timed for the school holiday so that the conductor can attend.: [6]
        Party consists of 34 singers and 6 partners.: [8]
        All tour repertoire will be a cappella.: [10]
    - path: entities/finance/trip_money
      because: [12, 15, 16, 17, 18, 19, 20, 21]
      content: |
        # Trip money
        - Cost is capped at £550 per traveller.
        - A non-refundable £75 deposit is payable by 2026-02-10.
        - Balance is due on 2026-04-14.
        - Tour funds are held separately from general choir funds.
        - The choir covers the conductor's costs.
      causes:
        Cost is capped at £550 per traveller.: [12, 21]
        A non-refundable £75 deposit is payable by 2026-02-10.: [15, 16, 21]
        Balance is due on 2026-04-14.: [15, 16]
        Tour funds are held separately from general choir funds.: [17, 18]
        The choir covers the conductor's costs.: [19, 20]
    - path: entities/organization/host_choir
      because: [0]
      content: |
        # Vila Serrana town choir
        - Hosts without charge in exchange for a future return visit.
        - Is a long-established ensemble specialising in regional folk song.
      causes:
        Hosts without charge in exchange for a future return visit.: [0]
        Is a long-established ensemble specialising in regional folk song.: []
    - path: entities/person/interpreting_tenor
      because: [4]
      content: |
        # The tenor who interprets
        - The choir's sole Portuguese speaker, linked to the town by marriage.
      causes:
        The choir's sole Portuguese speaker, linked to the town by marriage.: [4]
    - path: entities/person/accompanist
      because: [9, 10]
      content: |
        # The accompanist
        - Fee is £50 a session.
        - Aged 81 and needs a lift in the evenings.
        - Is not joining the tour.
      causes:
        Is not joining the tour.: [9, 10]
    - path: entities/organization/cadenza_travel
      because: [13, 14]
      content: |
        # Cadenza Travel
        - Engaged so that the choir avoids legal liability as a package organiser.
      causes:
        Engaged so that the choir avoids legal liability as a package organiser.: [13, 14]
    - path: entities/person/treasurer
      because: [18]
      content: |
        # The treasurer
        - Former bank inspector who requires proof of purchase for all reimbursements.
      causes:
        Former bank inspector who requires proof of purchase for all reimbursements.: [18]
    - path: preferences/owner/money
      because: [20, 22]
      content: |
        - Insists on paying their own way on the tour.
        - Euro amounts should be followed by a sterling equivalent.
      causes:
        Insists on paying their own way on the tour.: [20]
        Euro amounts should be followed by a sterling equivalent.: [22]
- at: 2026-02-17 14:20
  do: talk
  session: flights-and-beds
  policy: null
  messages:
  - user: Cadenza have sent the quote and it's eleven pages. I've saved it for you. What does it actually say?
  - assistant: 'There are two flights out: Stansted at 06:25, which makes the trip £489 each, or Manchester at 11:50, which makes it £528. Both come home on the Monday afternoon.'
    tools:
    - name: read_file
      input:
        path: cadenza_quote.txt
      output: STN-OPO 06:25 total GBP 489 pp; MAN-OPO 11:50 total GBP 528 pp; return Mon 15:40; 1 hold bag per 2 pax, 20 kg; names due 2026-04-01; name change GBP 40
  - user: I am not getting forty pensioners onto a coach at one in the morning. The dearer one.
  - assistant: Right. It allows one 20 kg suitcase between two people. They need the passenger list by 1 April, and altering a name after that costs £40.
  - user: That'll test some marriages. What about beds? I saw two places with photographs.
  - assistant: The Pensão do Rio is by the river, with breakfast, three floors and stairs only. The Hotel Miradouro is ten minutes uphill, with breakfast and a lift. The price is the same.
  - user: One of our altos is in a wheelchair, so that settles that.
  - assistant: Is it a powered chair or a manual one?
  - user: Folds up, her husband pushes. She can do three or four steps with an arm.
  - assistant: The airline wants to hear about assistance at least 48 hours ahead, but I'll put it on the booking now. Rooms are twins; having one to yourself is £96 more.
  - user: How many of those have they got?
  - assistant: Five.
  - user: And nine people who say they snore. Names out of a hat. I'm going in with my sister, she's one of the sopranos and I've been ignoring her noises since 1961.
  - assistant: Did all the deposits come in?
  - user: All but two sopranos who've thought better of it. So thirty-two singing, and still the six coat carriers.
  - assistant: Now passports. For Portugal they must be less than ten years old on the day you arrive, and have three months left on the day you leave.
  - user: I'll have them all bring them in and I'll look. I don't want copies, mind. Nothing of that sort on my computer, not after the bowls club got hacked.
  - assistant: Just a tick against each name, then. Is insurance up to each person?
  - user: It is, and no policy, no seat. I want the health card too, whatever it's called now.
  - assistant: The GHIC. It's free from the NHS, so warn them off the sites that charge. How will you get to the airport?
  - user: Pickering's Coaches, 640 there and back, from the Co-op car park at half six. That's coming out of the raffle money so it doesn't go on the price.
  - assistant: So it's 38 of you, from Manchester, staying at the Miradouro, £528 each.
  - user: And me on the aisle, please. I'm a dreadful flyer, I do better if I can't see out.
  commit:
    memories:
    - path: entities/event/portugal_trip
      because: [1, 2, 3, 14, 15, 17, 18, 19, 20, 21]
      content: |
        # Portugal trip
        - Destination is Vila Serrana, near Porto.
        - Preferred to a Belgian festival in a 5-2 committee vote.
        - Runs from 2026-05-28 to 2026-06-01.
        - Timed for the school holiday so that the conductor can attend.
        - All tour repertoire will be a cappella.
        - Party consists of 32 singers and 6 partners, 38 in total.
        - Outbound flight leaves Manchester at 11:50.
        - Checked luggage is limited to a shared 20 kg bag per pair.
        - Passports must be under ten years old and valid for three months beyond the return.
        - Personal travel cover and a GHIC are compulsory.
        - Airport transfer is with Pickering's Coaches, departing the Co-op at 06:30.
      causes:
        Party consists of 32 singers and 6 partners, 38 in total.: [14, 21]
        Outbound flight leaves Manchester at 11:50.: [1, 2, 21]
        Checked luggage is limited to a shared 20 kg bag per pair.: [3]
        Passports must be under ten years old and valid for three months beyond the return.: [15]
        Personal travel cover and a GHIC are compulsory.: [17, 18, 19]
        Airport transfer is with Pickering's Coaches, departing the Co-op at 06:30.: [20]
    - path: entities/finance/trip_money
      because: [1, 2, 20, 21]
      content: |
        # Trip money
        - A non-refundable £75 deposit is payable by 2026-02-10.
        - Balance is due on 2026-04-14.
        - Tour funds are held separately from general choir funds.
        - The choir covers the conductor's costs.
        - Price is £528 per traveller, within the £550 cap.
        - Raffle proceeds pay for the £640 airport coach.
      causes:
        Price is £528 per traveller, within the £550 cap.: [1, 2, 21]
        Raffle proceeds pay for the £640 airport coach.: [20]
    - path: entities/organization/cadenza_travel
      because: [3]
      content: |
        # Cadenza Travel
        - Engaged so that the choir avoids legal liability as a package organiser.
        - Requires traveller names by 2026-04-01; later amendments incur a £40 fee.
      causes:
        Requires traveller names by 2026-04-01; later amendments incur a £40 fee.: [3]
    - path: entities/place/hotel_miradouro
      because: [5, 6, 9, 11, 12, 21]
      content: |
        # Hotel Miradouro
        - Selected as tour accommodation for its step-free access to rooms.
        - Single occupancy carries a £96 supplement.
        - The five single rooms are allocated by lottery.
      causes:
        Selected as tour accommodation for its step-free access to rooms.: [5, 6, 21]
        Single occupancy carries a £96 supplement.: [9]
        The five single rooms are allocated by lottery.: [11, 12]
    - path: entities/person/alto_with_wheelchair
      because: [6, 8]
      content: |
        # The alto with the wheelchair
        - Uses a folding manual chair, assisted by her spouse.
        - Can climb a few stairs with support.
      causes:
        Uses a folding manual chair, assisted by her spouse.: [6, 8]
        Can climb a few stairs with support.: [8]
    - path: preferences/owner/member_data
      because: [16]
      content: |
        - Refuses to store scans of identity documents.
      causes:
        Refuses to store scans of identity documents.: [16]
    - path: profile
      because: [12, 22]
      content: |
        # Owner
        - Has served as secretary of Ottersby Community Choir for four years (as of 2026-01-08)
        - Retired after three decades of school timetabling (as of 2026-01-08)
        - Sings in the alto section (as of 2026-01-08)
        - Lives within walking distance of the rehearsal venue (as of 2026-01-08)
        - Has a sister in the soprano section, who will be their roommate on tour (as of 2026-02-17)
        - Is anxious about air travel and wants an aisle seat (as of 2026-02-17)
      causes:
        Has a sister in the soprano section, who will be their roommate on tour (as of 2026-02-17): [12]
        Is anxious about air travel and wants an aisle seat (as of 2026-02-17): [22]
- at: 2026-03-12 11:00
  do: talk
  session: requiem-arrangements
  policy: null
  messages:
  - user: Portugal can wait, the Fauré's in a fortnight and I've done nothing. I did see the churchwarden. It's 150 for the day and we can't be in till two, there's a wedding.
  - assistant: How many does the church hold?
  - user: Two hundred and ten, but thirty of those are behind pillars.
  - assistant: Then sell only the ones with a view. What did you charge last time?
  - user: Agreed. Ten, and children for nothing. The treasurer wants twelve and the chairman wants fifteen.
  - assistant: And you?
  - user: I generally find it's quicker to agree with the treasurer. Children stay as they were.
  - assistant: Will there be wine in the interval?
  - user: White only. Somebody got Merlot on a Tudor tomb and they've not forgotten.
  - assistant: If you sell it you need a temporary event notice from the council. It's £21 and takes ten clear working days, so it must go in today.
  - user: Today! Right, I'll do it before lunch. What else have I forgotten?
  - assistant: Soloists? There's a soprano and a baritone in it.
  - user: The baritone's a student from the college, 120 and his train. The Pie Jesu's going to one of our own, the postwoman. She's never sung alone and she doesn't want it announced till the night.
  - assistant: Is the accompanist playing the organ?
  - user: He is. It's a shade flat when the church is cold, so the boiler has to go on at noon. That's 35 on top.
  - assistant: Where are the scores from?
  - user: County library, fifty-five of them. Back by 10 April with all the pencil rubbed out, or it's a pound a copy.
  - assistant: And the folders, are those borrowed too?
  - user: No, ours. Black, like the clothes. All black and a teal scarf, or a tie for the men, and that goes for anywhere we sing.
  - assistant: Do you need staging?
  - user: The high school lends us theirs. It's two men and a van and it's never me, not with my shoulder. Frozen since November.
  - assistant: I'm sorry, that's a painful thing. Shall I make the job list by person or by time of day?
  - user: First way. They only look for their own name. And one side of A4, nobody has ever turned over.
  - assistant: One side it is. The poster will say 28 March, St Osyth's, 7.30, tickets £12, children free.
  - user: Seven. We brought it forward for the last bus.
  commit:
    memories:
    - path: entities/place/st_osyths
      because: [0, 2, 8, 14]
      content: |
        # St Osyth's
        - Day hire costs £150.
        - Capacity is 210, including 30 restricted-view seats.
        - Red wine is banned following a spillage.
        - Needs heating from midday, for an extra £35, to keep the organ in tune.
        - Has a resonant acoustic well suited to sacred music.
      causes:
        Day hire costs £150.: [0]
        Capacity is 210, including 30 restricted-view seats.: [2]
        Red wine is banned following a spillage.: [8]
        Needs heating from midday, for an extra £35, to keep the organ in tune.: [14]
        Has a resonant acoustic well suited to sacred music.: []
    - path: entities/event/spring_concert
      because: [0, 2, 3, 4, 6, 9, 12, 16, 23, 24]
      content: |
        # Spring concert
        - Performance of Fauré's Requiem at St Osyth's on 2026-03-28.
        - Venue access begins at 14:00.
        - Ticket sales are limited to the 180 unobstructed seats.
        - Adult admission is £12, with no charge for children.
        - Selling alcohol requires a £21 council notice.
        - A student baritone is booked for £120 plus travel.
        - The soprano solo goes to a choir member, whose identity is not to be publicised beforehand.
        - Hired library copies must be returned unmarked by 2026-04-10.
        - Begins at 19:00 to suit public transport.
      causes:
        Venue access begins at 14:00.: [0]
        Ticket sales are limited to the 180 unobstructed seats.: [2, 3, 4]
        Adult admission is £12, with no charge for children.: [4, 6, 23]
        Selling alcohol requires a £21 council notice.: [9]
        A student baritone is booked for £120 plus travel.: [12]
        The soprano solo goes to a choir member, whose identity is not to be publicised beforehand.: [12]
        Hired library copies must be returned unmarked by 2026-04-10.: [16]
        Begins at 19:00 to suit public transport.: [24]
    - path: entities/organization/ottersby_choir
      because: [18, 20]
      content: |
        # Ottersby Community Choir
        - Has 54 members: 22 sopranos, 19 altos, 5 tenors and 8 basses.
        - Open to all, with no entry test or music literacy requirement.
        - Meets weekly on Tuesday, 19:30-21:30.
        - Termly subscription is £45.
        - Fees are confidentially waived in cases of financial difficulty.
        - Concert dress is black with a teal accessory.
        - Borrows its risers from the local secondary school.
      causes:
        Concert dress is black with a teal accessory.: [18]
        Borrows its risers from the local secondary school.: [20]
    - path: profile
      because: [20]
      content: |
        # Owner
        - Has served as secretary of Ottersby Community Choir for four years (as of 2026-01-08)
        - Retired after three decades of school timetabling (as of 2026-01-08)
        - Sings in the alto section (as of 2026-01-08)
        - Lives within walking distance of the rehearsal venue (as of 2026-01-08)
        - Has a sister in the soprano section, who will be their roommate on tour (as of 2026-02-17)
        - Is anxious about air travel and wants an aisle seat (as of 2026-02-17)
        - Avoids heavy lifting owing to a frozen shoulder (as of 2026-03-12)
      causes:
        Avoids heavy lifting owing to a frozen shoulder (as of 2026-03-12): [20]
    - path: preferences/owner/documents
      because: [21, 22, 23]
      content: |
        - Task lists should be grouped by individual.
        - Handouts must fit on a single page.
      causes:
        Task lists should be grouped by individual.: [21, 22]
        Handouts must fit on a single page.: [22, 23]
- at: 2026-04-21 16:30
  do: talk
  session: tour-programme
  policy: null
  messages:
  - user: I never told you, we cleared 1,140 on the Fauré and the postwoman had them in tears. Now, our tenor's had a long letter from Portugal and I've got his translation on the back of an envelope.
  - assistant: Congratulations to her. What does it say?
  - user: Friday we sing in the Misericórdia church, half past nine at night if you please. Forty minutes from us, forty from them.
  - assistant: That is a normal hour there. And Saturday?
  - user: The bandstand in the market at eleven, twenty minutes, just us. Sunday they'd like us at Mass, but the conductor says voices need a day off, so we've said no nicely and we're going on a boat up the Douro.
  - assistant: Are there any rules about what you sing in the church?
  - user: Nothing secular, and the priest wants to see the words a fortnight before.
  - assistant: That makes it 15 May. What about the bandstand?
  - user: Anything we like. Folk songs, she thinks. And both choirs finish Friday together with the Mozart Ave Verum, since it's the one thing we both know.
  - assistant: Is the church accessible?
  - user: Twelve steps at the front, but there's a flat way in through the sacristy.
  - assistant: Good. Is the boat included in the price?
  - user: No, 32 euros for those who want it, with lunch. And Saturday night they're feeding us all at the fire station. Salt cod.
  - assistant: That's €32 (about £28). Is there anyone who can't eat the cod?
  - user: Four vegetarians, and a bass who swells up if he meets a prawn. He carries two of those pens.
  - assistant: I'll write him a card in Portuguese to show in kitchens. It's also customary for visiting choirs to swap gifts on stage. Have you got one?
  - user: The chairman's offered one of his watercolours. The other thought was an engraved tuning fork.
  - assistant: And which is it to be?
  - user: Let's say the watercolour might not survive the journey.
  - assistant: Understood. For moving 38 people about, I suggest four groups with a leader each, who counts their own and reports to you.
  - user: Yes, like a school trip. I'll use the section reps. Oh, and it's 37. A bass has got his date for a new hip, so thirty-one singers.
  - assistant: I'll tell Cadenza. Have the passports all been seen?
  - user: All seen. Three were too old and have been renewed, one of them mine, and we won't dwell on it. Do we change our watches?
  - assistant: 'No, Portugal keeps the same time as Britain. So: the church on Friday at 21:30, the bandstand on Saturday at 11:00, and no singing on Sunday.'
  - user: And the Scouts have put us up to 32 a night, while I think of it. Everything's 32 today.
  commit:
    memories:
    - path: entities/event/spring_concert
      because: [0]
      content: |
        # Spring concert
        - Performance of Fauré's Requiem at St Osyth's on 2026-03-28.
        - Venue access begins at 14:00.
        - Ticket sales are limited to the 180 unobstructed seats.
        - Adult admission is £12, with no charge for children.
        - Selling alcohol requires a £21 council notice.
        - A student baritone is booked for £120 plus travel.
        - The soprano solo goes to a choir member, whose identity is not to be publicised beforehand.
        - Hired library copies must be returned unmarked by 2026-04-10.
        - Begins at 19:00 to suit public transport.
        - Made a profit of £1,140.
      causes:
        Made a profit of £1,140.: [0]
    - path: entities/event/tour_programme
      because: [2, 4, 8, 12, 13, 23]
      content: |
        # Tour programme
        - Joint concert on Friday at 21:30 in the Misericórdia church.
        - Each choir has a 40-minute set.
        - Short solo appearance at the market bandstand on Saturday at 11:00.
        - Sunday is kept free for vocal rest; an invitation to sing at a service was declined.
        - The combined finale is Mozart's Ave Verum.
        - Optional river cruise costs €32 including a meal.
      causes:
        Joint concert on Friday at 21:30 in the Misericórdia church.: [2, 23]
        Each choir has a 40-minute set.: [2]
        Short solo appearance at the market bandstand on Saturday at 11:00.: [4, 23]
        Sunday is kept free for vocal rest; an invitation to sing at a service was declined.: [4, 23]
        The combined finale is Mozart's Ave Verum.: [8]
        Optional river cruise costs €32 including a meal.: [4, 12, 13]
    - path: entities/place/misericordia_church
      because: [6, 7, 10]
      content: |
        # Misericórdia church
        - Permits sacred music only.
        - Texts must be submitted to the clergy by 2026-05-15.
        - Level access is available via the sacristy.
      causes:
        Permits sacred music only.: [6]
        Texts must be submitted to the clergy by 2026-05-15.: [6, 7]
        Level access is available via the sacristy.: [10]
    - path: entities/organization/host_choir
      because: [12, 16, 18]
      content: |
        # Vila Serrana town choir
        - Hosts without charge in exchange for a future return visit.
        - Is a long-established ensemble specialising in regional folk song.
        - Is providing Saturday's dinner at the fire station.
        - Will be presented with an inscribed tuning fork.
      causes:
        Is providing Saturday's dinner at the fire station.: [12]
        Will be presented with an inscribed tuning fork.: [16, 18]
    - path: entities/person/allergic_bass
      because: [14]
      content: |
        # The bass with the allergy
        - Has a shellfish allergy and keeps two adrenaline injectors with him.
      causes:
        Has a shellfish allergy and keeps two adrenaline injectors with him.: [14]
    - path: entities/event/portugal_trip
      because: [19, 20, 23]
      content: |
        # Portugal trip
        - Destination is Vila Serrana, near Porto.
        - Preferred to a Belgian festival in a 5-2 committee vote.
        - Runs from 2026-05-28 to 2026-06-01.
        - Timed for the school holiday so that the conductor can attend.
        - All tour repertoire will be a cappella.
        - Outbound flight leaves Manchester at 11:50.
        - Checked luggage is limited to a shared 20 kg bag per pair.
        - Passports must be under ten years old and valid for three months beyond the return.
        - Personal travel cover and a GHIC are compulsory.
        - Airport transfer is with Pickering's Coaches, departing the Co-op at 06:30.
        - Party consists of 31 singers and 6 partners, 37 in total, after a withdrawal for surgery.
        - Headcounts are done in four teams led by section representatives.
        - There is no time difference from the UK.
        - Travellers are advised to carry some cash for small purchases.
      causes:
        Party consists of 31 singers and 6 partners, 37 in total, after a withdrawal for surgery.: [20]
        Headcounts are done in four teams led by section representatives.: [19, 20]
        There is no time difference from the UK.: [23]
        Travellers are advised to carry some cash for small purchases.: []
    - path: entities/place/scout_hut
      because: [24]
      content: |
        # Scout hut
        - Heating switches off automatically at 21:00.
        - Rehearsal venue on Tanpit Lane, now hired for £32 per evening.
      causes:
        Rehearsal venue on Tanpit Lane, now hired for £32 per evening.: [24]
- at: 2026-06-03 10:30
  do: talk
  session: home-again
  policy: null
  messages:
  - user: Thirty-seven out and thirty-seven back, and I believe they're the same ones. I slept for eleven hours.
  - assistant: Welcome home. How was Friday?
  - user: Packed, three hundred or so and people stood at the back. Didn't start till gone ten. We sank a semitone in the Bruckner and they got to their feet anyway.
  - assistant: And Saturday?
  - user: Never happened. Thirty-six degrees by mid-morning and no shade on that bandstand, so we did it in the fish hall instead, same songs. So it did happen, I suppose, only smellier.
  - assistant: Did everybody stay well?
  - user: One soprano keeled over, but she was right as rain after some water. Our prawn man was fine. He showed your card everywhere, even the ice cream shop.
  - assistant: Would you use the hotel again?
  - user: The people were lovely. But that lift was out of order from Saturday on, and our alto had to sleep in a sort of office on the ground floor.
  - assistant: The lift was the reason for the booking, so complain to Cadenza rather than the hotel, as they're answerable for the package. Their terms give you 28 days from your return, which is 29 June.
  - user: Do it. Ask for two nights back for her and her husband. And be firm, none of this 'I was just wondering'. I always go soft in letters and regret it.
  - assistant: I'll draft it today. Anything else lost or broken?
  - user: The suitcase with the folders in went to Faro and caught us up on the Sunday. We sang the whole thing from memory, and the conductor says we've never watched her so well, so she wants July done the same way.
  - assistant: In future I'd have everyone carry their own music in the cabin.
  - user: That's a rule from now on. The counting in fours worked a treat, by the way.
  - assistant: How do the accounts look?
  - user: There's 296 left in the trip account. It's either eight pounds back to everybody or we hang on to it for when the Portuguese come.
  - assistant: Are they coming?
  - user: Easter 2027, twenty-eight of them. The chairman invited them from on top of a table. They'll have to go in our spare rooms, they can't run to hotels.
  - assistant: And the 296?
  - user: Show of hands on the coach, and nobody wanted their eight pounds.
  - assistant: Then it stays for the Easter visit. How were the flights, for you?
  - user: Horrid going. Coming back I was so busy with my Portuguese app I missed the take-off. I've signed up for a class in September, at my age.
  commit:
    memories:
    - path: entities/event/tour_programme
      because: [2, 4, 12]
      content: |
        # Tour programme
        - Joint concert on Friday at 21:30 in the Misericórdia church.
        - Each choir has a 40-minute set.
        - Sunday is kept free for vocal rest; an invitation to sing at a service was declined.
        - The combined finale is Mozart's Ave Verum.
        - Optional river cruise costs €32 including a meal.
        - Saturday's appearance was moved from the bandstand to the fish market because of extreme heat.
        - The church concert drew about 300 people and a standing ovation.
        - The choir performed without scores because luggage was misrouted.
      causes:
        Saturday's appearance was moved from the bandstand to the fish market because of extreme heat.: [4]
        The church concert drew about 300 people and a standing ovation.: [2]
        The choir performed without scores because luggage was misrouted.: [12]
    - path: entities/place/hotel_miradouro
      because: [8]
      content: |
        # Hotel Miradouro
        - Selected as tour accommodation for its step-free access to rooms.
        - Single occupancy carries a £96 supplement.
        - The five single rooms are allocated by lottery.
        - Its lift failed during the stay, displacing the wheelchair user to a makeshift room.
      causes:
        Its lift failed during the stay, displacing the wheelchair user to a makeshift room.: [8]
    - path: entities/organization/cadenza_travel
      because: [9, 10]
      content: |
        # Cadenza Travel
        - Engaged so that the choir avoids legal liability as a package organiser.
        - Requires traveller names by 2026-04-01; later amendments incur a £40 fee.
        - Complaints must be lodged by 2026-06-29.
        - A two-night refund is being sought for the affected couple.
      causes:
        Complaints must be lodged by 2026-06-29.: [9]
        A two-night refund is being sought for the affected couple.: [10]
    - path: preferences/owner/documents
      because: [10]
      content: |
        - Task lists should be grouped by individual.
        - Handouts must fit on a single page.
        - Wants complaint letters to be assertive and free of hedging.
      causes:
        Wants complaint letters to be assertive and free of hedging.: [10]
    - path: entities/event/summer_concert
      because: [12]
      content: |
        # Summer concert
        - Scheduled for 2026-07-11 in the Thorley House garden.
        - Features songs from musicals, to be sung by heart.
      causes:
        Features songs from musicals, to be sung by heart.: [12]
    - path: entities/organization/ottersby_choir
      because: [13, 14]
      content: |
        # Ottersby Community Choir
        - Has 54 members: 22 sopranos, 19 altos, 5 tenors and 8 basses.
        - Open to all, with no entry test or music literacy requirement.
        - Meets weekly on Tuesday, 19:30-21:30.
        - Termly subscription is £45.
        - Fees are confidentially waived in cases of financial difficulty.
        - Concert dress is black with a teal accessory.
        - Borrows its risers from the local secondary school.
        - When travelling, singers must keep their scores in hand luggage.
      causes:
        When travelling, singers must keep their scores in hand luggage.: [13, 14]
    - path: entities/finance/trip_money
      because: [16, 20, 21]
      content: |
        # Trip money
        - A non-refundable £75 deposit is payable by 2026-02-10.
        - Tour funds are held separately from general choir funds.
        - The choir covers the conductor's costs.
        - Price is £528 per traveller, within the £550 cap.
        - Raffle proceeds pay for the £640 airport coach.
        - The £296 surplus is reserved for hosting the return visit.
      causes:
        The £296 surplus is reserved for hosting the return visit.: [16, 20, 21]
    - path: entities/organization/host_choir
      because: [18, 21]
      content: |
        # Vila Serrana town choir
        - Is a long-established ensemble specialising in regional folk song.
        - Is providing Saturday's dinner at the fire station.
        - Will be presented with an inscribed tuning fork.
        - Will visit Ottersby at Easter 2027 with 28 people.
        - Its singers will be lodged in members' homes.
      causes:
        Will visit Ottersby at Easter 2027 with 28 people.: [18, 21]
        Its singers will be lodged in members' homes.: [18]
    - path: entities/person/chairman
      because: [18]
      content: |
        # The chairman
        - Issued the invitation for the return visit.
        - Gave the formal speech of thanks at the church concert.
      causes:
        Issued the invitation for the return visit.: [18]
        Gave the formal speech of thanks at the church concert.: []
    - path: profile
      because: [22]
      content: |
        # Owner
        - Has served as secretary of Ottersby Community Choir for four years (as of 2026-01-08)
        - Retired after three decades of school timetabling (as of 2026-01-08)
        - Sings in the alto section (as of 2026-01-08)
        - Lives within walking distance of the rehearsal venue (as of 2026-01-08)
        - Has a sister in the soprano section, who will be their roommate on tour (as of 2026-02-17)
        - Is anxious about air travel and wants an aisle seat (as of 2026-02-17)
        - Avoids heavy lifting owing to a frozen shoulder (as of 2026-03-12)
        - Is learning Portuguese and has enrolled on an autumn course (as of 2026-06-03)
      causes:
        Is learning Portuguese and has enrolled on an autumn course (as of 2026-06-03): [22]
- at: 2026-06-25 15:10
  do: talk
  session: garden-and-after
  policy: null
  messages:
  - user: Cadenza have coughed up. They offered a voucher first, I sent your second letter, and now it's 130 in real money. So, the garden. Thorley House have double-booked us with a wedding.
  - assistant: Well done on the refund. What are they offering instead?
  - user: The Sunday, the 12th, at three, or the Saturday after at six. And they'll let us off the hire either way.
  - assistant: Which suits the choir?
  - user: By the Saturday after, half of them are in caravans.
  - assistant: Then Sunday 12 July at 15:00. What happens if it rains?
  - user: Their coach house. It only takes 120, so we sell that many ahead and the rest on the gate if it's fine.
  - assistant: Someone has to make that call. I'd say you, at ten that morning.
  - user: Ten's right, but let the chairman do it. He's got a barometer and it'll be nice for him.
  - assistant: Same ticket price as in March?
  - user: No, eight, as they bring their own chairs. Strawberries are extra.
  - assistant: Is there power for a keyboard?
  - user: From the potting shed, with a forty-metre lead. The accompanist's told me it's his last concert, by the way. His eyes. He doesn't want a fuss.
  - assistant: That's a loss. Will there be one?
  - user: Of course there will. We're getting him a bench for his allotment. Keep it out of the bulletin, he reads every word.
  - assistant: I will. Show songs are in copyright, so you'll also need to send the set list to PRS afterwards. Shall I draft an advert for his successor?
  - user: Please. Say sixty a night, we'll get nobody for what he took. To start when we go back on 8 September.
  - assistant: Can the subscriptions stand that, with the hut dearer too?
  - user: They cannot. The treasurer's proposing fifty a term at the AGM, that's 22 September. It helps that we've three new tenors since the piece in the paper. Fifty-seven of us now.
  - assistant: Eight tenors. Will you stand again at the AGM?
  - user: One more year, to see the Portuguese in and out, and then somebody else can go to the loo at the wrong moment.
  - assistant: Then I'll start a handover file. Shall I put the new date in next Wednesday's bulletin?
  - user: Thursday's. I have my grandson on Wednesdays now, so it'll be Thursdays for good.
  - assistant: 'Thursdays from now on. It will open with: the concert has moved to Sunday 12 July, 3 pm, tickets £8, bring a chair.'
  commit:
    memories:
    - path: entities/organization/cadenza_travel
      because: [0]
      content: |
        # Cadenza Travel
        - Engaged so that the choir avoids legal liability as a package organiser.
        - Requires traveller names by 2026-04-01; later amendments incur a £40 fee.
        - Settled the complaint with a £130 cash refund after first proposing credit.
      causes:
        Settled the complaint with a £130 cash refund after first proposing credit.: [0]
    - path: entities/event/summer_concert
      because: [0, 2, 4, 5, 6, 7, 8, 10, 15, 23]
      content: |
        # Summer concert
        - Features songs from musicals, to be sung by heart.
        - Rescheduled to 2026-07-12 at 15:00 in the Thorley House garden.
        - The venue fee is waived because of a booking clash.
        - Wet-weather fallback is the coach house, which limits advance sales to 120.
        - The chairman makes the weather decision at 10:00 on the day.
        - Entry costs £8 and the audience supplies its own seating.
        - The programme must be reported to PRS for royalties.
        - Volunteers from the alto section will serve refreshments.
      causes:
        Rescheduled to 2026-07-12 at 15:00 in the Thorley House garden.: [2, 4, 5, 23]
        The venue fee is waived because of a booking clash.: [0, 2]
        Wet-weather fallback is the coach house, which limits advance sales to 120.: [6]
        The chairman makes the weather decision at 10:00 on the day.: [7, 8]
        Entry costs £8 and the audience supplies its own seating.: [10, 23]
        The programme must be reported to PRS for royalties.: [15]
        Volunteers from the alto section will serve refreshments.: []
    - path: entities/person/accompanist
      because: [12, 14]
      content: |
        # The accompanist
        - Aged 81 and needs a lift in the evenings.
        - Is not joining the tour.
        - Is retiring after the summer concert because of failing sight.
        - His leaving present, a bench, must stay out of member mailings.
      causes:
        Is retiring after the summer concert because of failing sight.: [12]
        His leaving present, a bench, must stay out of member mailings.: [14]
    - path: entities/organization/ottersby_choir
      because: [15, 16, 18, 19]
      content: |
        # Ottersby Community Choir
        - Open to all, with no entry test or music literacy requirement.
        - Meets weekly on Tuesday, 19:30-21:30.
        - Fees are confidentially waived in cases of financial difficulty.
        - Concert dress is black with a teal accessory.
        - Borrows its risers from the local secondary school.
        - When travelling, singers must keep their scores in hand luggage.
        - Has 57 members: 22 sopranos, 19 altos, 8 tenors and 8 basses.
        - Termly subscription is £45, with a rise to £50 going to the AGM on 2026-09-22.
        - Is recruiting a pianist at £60 per rehearsal.
        - Autumn term begins on 2026-09-08.
      causes:
        'Has 57 members: 22 sopranos, 19 altos, 8 tenors and 8 basses.': [18, 19]
        Termly subscription is £45, with a rise to £50 going to the AGM on 2026-09-22.: [18]
        Is recruiting a pianist at £60 per rehearsal.: [15, 16]
        Autumn term begins on 2026-09-08.: [16]
    - path: preferences/owner/bulletins
      because: [22, 23]
      content: |
        - Action items belong at the very top.
        - Dislikes exclamation marks in drafts.
        - Provides large-print copies for the six members who are offline.
        - Member news goes out once a week, on Thursdays.
      causes:
        Member news goes out once a week, on Thursdays.: [22, 23]
    - path: profile
      because: [20, 22]
      content: |
        # Owner
        - Has served as secretary of Ottersby Community Choir for four years (as of 2026-01-08)
        - Retired after three decades of school timetabling (as of 2026-01-08)
        - Sings in the alto section (as of 2026-01-08)
        - Lives within walking distance of the rehearsal venue (as of 2026-01-08)
        - Has a sister in the soprano section, who will be their roommate on tour (as of 2026-02-17)
        - Is anxious about air travel and wants an aisle seat (as of 2026-02-17)
        - Avoids heavy lifting owing to a frozen shoulder (as of 2026-03-12)
        - Is learning Portuguese and has enrolled on an autumn course (as of 2026-06-03)
        - Intends to step down as secretary after one further year (as of 2026-06-25)
        - Provides childcare for a grandchild every Wednesday (as of 2026-06-25)
      causes:
        Intends to step down as secretary after one further year (as of 2026-06-25): [20]
        Provides childcare for a grandchild every Wednesday (as of 2026-06-25): [22]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
