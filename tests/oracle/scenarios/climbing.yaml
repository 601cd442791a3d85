# Invented, model-written content with model-labelled causes. The manager of an indoor climbing centre sorts out classes,
# safety, staff and an extension with an assistant. `causes` has each new line and the messages that said it; a line with none was made up.
name: climbing
actors: [default/owner]
steps:
- at: 2026-01-12 08:40
  do: talk
  session: taking-stock
  policy: null
  messages:
  - user: Morning. I run Gritbox, the climbing wall in the old tram shed at Ketterby. Four years in the job. Before that I dangled off wind turbines for a living, which was more restful. Everything about this place is in my head and I'd like some of it out.
  - assistant: Then let's empty it. What have you got in the building?
  - user: Thirty-two rope lines, eleven metres to the top, and six of those have the machines on that lower you without a partner. Plus a boulder room about the size of a generous garage. That's the bit everyone wants, naturally.
  - assistant: How many people can you have in at once?
  - user: Fire certificate says 180. The boulder room I stop at 35, that's my own number, past that they start landing on each other.
  - assistant: And how many pay you monthly?
  - user: 640, at forty-two quid. No, I tell a lie, 615. We lost a batch when the cards expired.
  - assistant: I've looked at the door log you shared. Tuesday from six to eight is your busiest slot by a distance, and Friday before noon is close to empty, nine people on average.
    tools:
    - name: read_sheet
      input:
        path: door_log.csv
      output: slot,mean_visitors; Tue 18-20,141; Wed 18-20,104; Fri 10-12,9
  - user: I'd have sworn it was Wednesday. Shows what I know.
  - assistant: What hours do you keep?
  - user: Ten till ten in the week. Saturday and Sunday it's nine till six, and by six I'm glad.
  - assistant: Do you own the business, or answer to someone?
  - user: The latter. Five directors, all volunteers, it's a community interest company. They sit on the last Thursday of the month and I can't spend over two grand without their nod.
  - assistant: What do they like to get from you?
  - user: One side of A4. The treasurer turns it over, and if there's anything on the back he sighs.
  - assistant: And for yourself, shall I lay out the options or just say what I'd do?
  - user: Just say. I'll shout if I don't like it. And no red and green in charts, they're the same colour to me. Made for an interesting climbing career.
  - assistant: Blue and orange, then. Do you still get on the wall?
  - user: Not since November, something went ping in my ring finger. I stand underneath and have opinions.
  - assistant: Sorry to hear it. If you got only one thing done this year, what would it be?
  - user: Knock through into next door, the tyre place has gone bust. All boulders, no ropes. But that's for another day, there's a man at the desk holding a wet dog.
  - assistant: Go and see to him. I have 32 lines, 615 on the monthly plan and a hope of expanding into the neighbouring unit.
  commit:
    memories:
    - path: profile
      because: [0, 16, 18]
      content: |
        # Owner
        - Has managed the Gritbox climbing centre for four years (as of 2026-01-12)
        - Formerly worked in rope access in the wind energy sector (as of 2026-01-12)
        - Is red-green colour-blind (as of 2026-01-12)
        - Has been unable to climb since November because of a finger injury (as of 2026-01-12)
      causes:
        Has managed the Gritbox climbing centre for four years (as of 2026-01-12): [0]
        Formerly worked in rope access in the wind energy sector (as of 2026-01-12): [0]
        Is red-green colour-blind (as of 2026-01-12): [16]
        Has been unable to climb since November because of a finger injury (as of 2026-01-12): [18]
    - path: entities/place/gritbox
      because: [0, 2, 4, 7, 10, 21]
      content: |
        # Gritbox
        - Occupies a former tram depot in Ketterby.
        - Offers 32 roped lines on walls 11 m high.
        - Six lines are fitted with auto-belays.
        - Legal occupancy limit is 180.
        - The bouldering area has a self-imposed cap of 35 climbers.
        - Attendance peaks on Tuesdays, 18:00-20:00.
        - Open 10:00-22:00 on weekdays and 09:00-18:00 at weekends.
        - Has a cafe that serves members and spectators.
      causes:
        Occupies a former tram depot in Ketterby.: [0]
        Offers 32 roped lines on walls 11 m high.: [2, 21]
        Six lines are fitted with auto-belays.: [2]
        Legal occupancy limit is 180.: [4]
        The bouldering area has a self-imposed cap of 35 climbers.: [4]
        Attendance peaks on Tuesdays, 18:00-20:00.: [7]
        Open 10:00-22:00 on weekdays and 09:00-18:00 at weekends.: [10]
        Has a cafe that serves members and spectators.: []
    - path: entities/product/membership
      because: [6, 21]
      content: |
        # Membership
        - There are 615 subscribers.
        - Costs £42 per month.
      causes:
        There are 615 subscribers.: [6, 21]
        Costs £42 per month.: [6]
    - path: entities/organization/board
      because: [12]
      content: |
        # Board
        - Five unpaid directors govern the centre as a CIC.
        - Meets monthly, on the final Thursday.
        - Must approve expenditure above £2,000.
      causes:
        Five unpaid directors govern the centre as a CIC.: [12]
        Meets monthly, on the final Thursday.: [12]
        Must approve expenditure above £2,000.: [12]
    - path: preferences/owner/reports
      because: [14, 15, 16]
      content: |
        - Papers for the directors should fit on a single page.
        - Wants one recommendation instead of a list of alternatives.
      causes:
        Papers for the directors should fit on a single page.: [14]
        Wants one recommendation instead of a list of alternatives.: [15, 16]
    - path: entities/project/extension
      because: [20, 21]
      content: |
        # Extension
        - The centre hopes to expand into the vacant adjoining unit.
        - The new space would be for bouldering only.
      causes:
        The centre hopes to expand into the vacant adjoining unit.: [20, 21]
        The new space would be for bouldering only.: [20]
- at: 2026-02-03 13:15
  do: talk
  session: class-timetable
  policy: null
  messages:
  - user: 'Classes today. The leaflet''s at the printer''s on Friday and the current one is mostly fiction. Start with the little ones: Geckos, five to seven years old, Saturday at half nine, an hour.'
  - assistant: How many to an instructor?
  - user: Six. Any more and one of them's in the cleaning cupboard. And a grown-up has to stay in the building, we're not a creche.
  - assistant: What comes after Geckos?
  - user: Ravens, eight to thirteen, Wednesday at half four, an hour and a half.
  - assistant: How many to an instructor there?
  - user: Eight. That's the one with the queue, there's 47 names on a clipboard.
  - assistant: Does a grown-up have to stay for that too?
  - user: God, no. They only heckle.
  - assistant: With that many waiting I'd run it a second time, Monday at the same hour, when the ropes are nearly idle.
  - user: Monday the scouts have the back wall. Do it Thursday and you're on.
  - assistant: Thursday it is. What do the two cost?
  - user: Small ones nine pounds a go, big ones twelve. Paid by the term, up front. We tried weekly and every sunny day cost me a fortune.
  - assistant: And for adults?
  - user: Learn the Ropes. Three evenings, seventy-five pounds, and at the end they can tie in and hold a fall. Then we never see most of them again.
  - assistant: 'The bookings bear that out: of last year''s 210 beginners only 38 took out a membership, which is 18 percent. You could give them either a free month afterwards or a discount on shoes.'
    tools:
    - name: read_sheet
      input:
        path: bookings_2025.csv
      output: course,finished,joined; beginners,210,38
  - user: First one. There's no margin in shoes.
  - assistant: Is there anything you'd like to drop?
  - user: Yoga. Three people come and one's the teacher's mother. It can run to Easter and then that's that. Birthday parties I'd love to drop, but they pay the gas bill.
  - assistant: Your dead Friday morning might suit an over-60s session, say five pounds with a cup of tea.
  - user: Oh, I like that. Put it in. Only don't call it Silver anything. And nowhere on that leaflet do I want the word extreme, or adrenaline, it frightens off exactly who I'm after.
  - assistant: Plain words throughout. What's the rule when somebody cancels?
  - user: Two clear days and they get a credit. Never cash back. Less than that, hard luck.
  - assistant: So the leaflet gains a second Ravens on Thursday and the Friday morning for over-60s, and loses yoga after Easter. I'll have a proof for you tomorrow.
  commit:
    memories:
    - path: entities/class/geckos
      because: [0, 2, 12]
      content: |
        # Geckos
        - Class for ages 5-7, held on Saturdays 09:30-10:30.
        - Staffing ratio is 1:6.
        - A parent or guardian must remain on site.
        - Priced at £9 per session.
      causes:
        Class for ages 5-7, held on Saturdays 09:30-10:30.: [0]
        Staffing ratio is 1:6.: [2]
        A parent or guardian must remain on site.: [2]
        Priced at £9 per session.: [12]
    - path: entities/class/ravens
      because: [4, 6, 7, 8, 9, 10, 11, 12, 23]
      content: |
        # Ravens
        - 90-minute class for ages 8-13, on Wednesdays at 16:30.
        - Staffing ratio is 1:8.
        - The waiting list holds 47 children.
        - Parents are not required to remain on site.
        - An additional group will run on Thursdays.
        - Priced at £12 per session.
      causes:
        90-minute class for ages 8-13, on Wednesdays at 16:30.: [4]
        Staffing ratio is 1:8.: [6]
        The waiting list holds 47 children.: [6]
        Parents are not required to remain on site.: [7, 8]
        An additional group will run on Thursdays.: [9, 10, 11, 23]
        Priced at £12 per session.: [12]
    - path: entities/class/learn_the_ropes
      because: [14, 15, 16]
      content: |
        # Learn the Ropes
        - Three-session introductory course for adults, costing £75.
        - Only 18% of participants went on to join in 2025.
        - Those who complete it will receive a month's membership at no charge.
        - Participants receive a certificate on completion.
      causes:
        Three-session introductory course for adults, costing £75.: [14]
        Only 18% of participants went on to join in 2025.: [15]
        Those who complete it will receive a month's membership at no charge.: [15, 16]
        Participants receive a certificate on completion.: []
    - path: entities/policy/programme_and_bookings
      because: [12, 18, 19, 20, 22, 23]
      content: |
        # Programme and bookings
        - Children's classes are billed termly in advance.
        - Yoga is being discontinued at Easter owing to poor attendance.
        - A £5 session for older adults is being introduced on Friday mornings.
        - Cancellations with 48 hours' notice earn credit; refunds are not given.
      causes:
        Children's classes are billed termly in advance.: [12]
        Yoga is being discontinued at Easter owing to poor attendance.: [18, 23]
        A £5 session for older adults is being introduced on Friday mornings.: [19, 20, 23]
        Cancellations with 48 hours' notice earn credit; refunds are not given.: [22]
    - path: preferences/owner/marketing
      because: [20]
      content: |
        - Avoids thrill-seeking language in publicity because it deters the target audience.
      causes:
        Avoids thrill-seeking language in publicity because it deters the target audience.: [20]
- at: 2026-03-11 20:50
  do: talk
  session: near-miss
  policy: null
  messages:
  - user: We had a bad one last night and I've not slept. A member went up line 14 without clipping to the machine. Got to about seven metres before he noticed the tape wasn't with him.
  - assistant: That's frightening. Is he all right?
  - user: Not a scratch. He hung on, and our Saturday lad, who was only in for a climb, went up the next line and got a sling on him. The chap's been coming for six years. It's never the beginners.
  - assistant: It is often the regulars, because the routine has gone automatic. What's at the foot of that line to stop someone?
  - user: A little triangle of canvas the clip hooks to. You can step round it. He did.
  - assistant: I'd replace those with barriers two metres tall that cover the starting holds, so nobody can leave the ground without taking the clip off. About £140 each.
  - user: Order them, all six. The machines stay off until they're up.
  - assistant: I'll draft the order for you. Was anyone watching the floor?
  - user: In theory someone does a lap every half hour. In practice she was making a toastie.
  - assistant: Make it every fifteen minutes, with a tag to scan at the far wall.
  - user: Twenty, or I've nobody on the till. The tag's good.
  - assistant: Changed. When were the machines last serviced?
  - user: September. They go off to Plumbline Safety once a year, two at a time so we're never without. Nothing wrong with the machine, mind, it just wasn't attached to anybody.
  - assistant: And ropes and harnesses?
  - user: Ropes get run through someone's hands every Monday and binned at nine months however they look. Hire harnesses get a proper going-over each quarter and binned at three years.
  - assistant: Good. As nobody was hurt, this isn't one you have to report under RIDDOR. But clause 9 of your policy with Harrow Mutual says they must hear within seven days of anything that could have led to a claim.
    tools:
    - name: read_file
      input:
        path: insurance_schedule.pdf
      output: 'Harrow Mutual. Clause 9: notify circumstances within 7 days. Excess GBP 1,500. Renewal 1 August.'
  - user: I did not know that. What else is in there?
  - assistant: You pay the first £1,500 of any claim, and it comes up again on 1 August. Where do staff write these things down?
  - user: There's a book, but they think it's for getting people in trouble. I want a form on their phones with no box for a name. Nobody gets a telling-off from me for owning up, ever.
  - assistant: I'll make one. Would you like those in a weekly digest?
  - user: No. Anything to do with safety I want that minute, day off or not. Everything else can leave me alone on Sundays, that's when I take my dad out.
  - assistant: Understood. So the auto-belays are shut until the tall barriers are fitted, the floor is walked three times an hour, and I'll draft the letter to the insurer now. Try to sleep.
  commit:
    memories:
    - path: entities/event/march_near_miss
      because: [0, 2, 15]
      content: |
        # March near miss
        - On 2026-03-10 an experienced member climbed about 7 m while unattached to an auto-belay.
        - An off-duty employee rescued him uninjured.
        - No statutory report is required.
        - The member was suspended pending a reassessment.
      causes:
        On 2026-03-10 an experienced member climbed about 7 m while unattached to an auto-belay.: [0, 2]
        An off-duty employee rescued him uninjured.: [2]
        No statutory report is required.: [15]
        The member was suspended pending a reassessment.: []
    - path: entities/equipment/auto_belays
      because: [4, 5, 6, 12, 21]
      content: |
        # Auto-belays
        - The existing ground gates are small and easily bypassed.
        - Six 2 m barriers are to be bought at roughly £140 apiece.
        - Out of use pending installation of the new barriers.
        - Serviced annually, in pairs, by Plumbline Safety.
      causes:
        The existing ground gates are small and easily bypassed.: [4]
        Six 2 m barriers are to be bought at roughly £140 apiece.: [5, 6]
        Out of use pending installation of the new barriers.: [6, 21]
        Serviced annually, in pairs, by Plumbline Safety.: [12]
    - path: entities/policy/safety_routine
      because: [9, 10, 14, 18, 21]
      content: |
        # Safety routine
        - Staff patrol the climbing area at 20-minute intervals.
        - Patrols are verified by scanning a checkpoint.
        - Ropes are inspected weekly and retired after nine months.
        - Rental harnesses are inspected every three months and have a three-year life.
        - Incident reporting is moving to an anonymous mobile form.
      causes:
        Staff patrol the climbing area at 20-minute intervals.: [10, 21]
        Patrols are verified by scanning a checkpoint.: [9, 10]
        Ropes are inspected weekly and retired after nine months.: [14]
        Rental harnesses are inspected every three months and have a three-year life.: [14]
        Incident reporting is moving to an anonymous mobile form.: [18]
    - path: entities/organization/harrow_mutual
      because: [15, 17]
      content: |
        # Harrow Mutual
        - The centre's insurer; requires notice of potential claims within a week.
        - Policy excess is £1,500.
        - Cover renews on 1 August.
      causes:
        The centre's insurer; requires notice of potential claims within a week.: [15]
        Policy excess is £1,500.: [17]
        Cover renews on 1 August.: [17]
    - path: preferences/owner/notifications
      because: [20]
      content: |
        - Safety matters should be raised immediately, at any time.
        - Does not want routine contact on Sundays.
      causes:
        Safety matters should be raised immediately, at any time.: [20]
        Does not want routine contact on Sundays.: [20]
    - path: profile
      because: [18, 20]
      content: |
        # Owner
        - Has managed the Gritbox climbing centre for four years (as of 2026-01-12)
        - Formerly worked in rope access in the wind energy sector (as of 2026-01-12)
        - Is red-green colour-blind (as of 2026-01-12)
        - Has been unable to climb since November because of a finger injury (as of 2026-01-12)
        - Takes a no-blame approach to staff mistakes (as of 2026-03-11)
        - Spends Sundays with their father (as of 2026-03-11)
      causes:
        Takes a no-blame approach to staff mistakes (as of 2026-03-11): [18]
        Spends Sundays with their father (as of 2026-03-11): [20]
- at: 2026-04-21 10:05
  do: talk
  session: rota-and-wages
  policy: null
  messages:
  - user: The big barriers went up on the 24th of last month and the machines have been running since, so that's one thing. Today it's people. I've got four on salary and thirteen on casual hours and a rota that looks like a ransom note.
  - assistant: Who do you lean on most?
  - user: My deputy. She does the banking, she's who you go to with any worry about a child, and she's off to have a baby on 3 August. Nine months away, she reckons.
  - assistant: Congratulations to her. Who could step up, the senior instructor or the head setter?
  - user: Not the setter, he'd sooner die than speak to a customer. So the other one. She's got the lead-teaching ticket, only one of us who has, and she's been bored for a year.
  - assistant: I'd pay her an extra £200 a month while she's acting up. She'll also need the advanced safeguarding course before she takes that part on.
  - user: Call it two-fifty, I don't want her poached. Course, yes, obviously.
  - assistant: What do the casuals get?
  - user: Twelve ninety on the desk, fifteen when they're teaching. And they climb for nothing, which is the real wage.
  - assistant: And the setter, how does he work?
  - user: Monday nights after we shut, headphones on. Every boulder gets changed inside six weeks, the roped routes inside twelve. He's six foot four and it shows, the short members are forever complaining.
  - assistant: Is he alone when he does that?
  - user: Er. Usually.
  - assistant: That should stop. Nobody should be working at height without a second person in the building who can get them down.
  - user: You're right, and me of all people. It's a rule as of now. Could I kill two birds and get a small guest setter in?
  - assistant: For part of it. One day a month at the going rate, about £180, would give you problems for shorter reaches.
  - user: Sold. Now, the rota. I put it out on the Friday for the Monday and they hate me.
  - assistant: Would two weeks ahead be manageable, or four?
  - user: Go with the longer, half of them are students with exams. And nobody locks up at night and then opens next morning. I had that done to me on the turbines.
  - assistant: I checked the training file while you were typing. Only five of your staff hold a first aid certificate, and three of those lapse on 30 June.
    tools:
    - name: read_sheet
      input:
        path: training.csv
      output: first_aid_expiry,staff; 2026-06-30,3; 2027-11-02,2
  - user: Hell. There has to be one on every shift. Book the lot, casuals too, the ninth of June, and they're paid for the day.
  - assistant: I'll ask for that date. Should swaps come through you?
  - user: Please no. They can sort it among themselves so long as it's like for like on tickets.
  - assistant: Then the rota goes out four weeks ahead, and the senior instructor covers for your deputy from August at £250 a month on top.
  commit:
    memories:
    - path: entities/equipment/auto_belays
      because: [0]
      content: |
        # Auto-belays
        - Serviced annually, in pairs, by Plumbline Safety.
        - Back in service since full-height barriers were installed on 2026-03-24.
      causes:
        Back in service since full-height barriers were installed on 2026-03-24.: [0]
    - path: entities/team/staff
      because: [0, 8, 19, 20]
      content: |
        # Staff
        - Comprises 4 permanent and 13 casual employees.
        - Hourly pay is £12.90 for reception and £15 for instruction.
        - Three of the five first aiders' qualifications expire at the end of June.
        - Paid first aid training for the whole team is planned for 2026-06-09.
      causes:
        Comprises 4 permanent and 13 casual employees.: [0]
        Hourly pay is £12.90 for reception and £15 for instruction.: [8]
        Three of the five first aiders' qualifications expire at the end of June.: [19]
        Paid first aid training for the whole team is planned for 2026-06-09.: [20]
    - path: entities/person/deputy_manager
      because: [2]
      content: |
        # Deputy manager
        - Acts as safeguarding lead and handles the takings.
        - Begins about nine months of maternity leave on 2026-08-03.
      causes:
        Acts as safeguarding lead and handles the takings.: [2]
        Begins about nine months of maternity leave on 2026-08-03.: [2]
    - path: entities/person/senior_instructor
      because: [3, 4, 5, 6, 23]
      content: |
        # Senior instructor
        - Will provide maternity cover for the deputy manager.
        - Is the sole employee qualified to teach lead climbing.
        - Gets a monthly supplement of £250 during the cover.
        - Must complete higher-level child protection training first.
      causes:
        Will provide maternity cover for the deputy manager.: [3, 4, 23]
        Is the sole employee qualified to teach lead climbing.: [4]
        Gets a monthly supplement of £250 during the cover.: [6, 23]
        Must complete higher-level child protection training first.: [5, 6]
    - path: entities/person/head_setter
      because: [10, 14, 15, 16]
      content: |
        # Head setter
        - Renews bouldering on a 6-week cycle and rope routes on a 12-week cycle.
        - His routes draw criticism for favouring tall climbers.
        - A shorter freelancer will join him monthly, at around £180 a day.
        - Previously competed at national level.
      causes:
        Renews bouldering on a 6-week cycle and rope routes on a 12-week cycle.: [10]
        His routes draw criticism for favouring tall climbers.: [10]
        A shorter freelancer will join him monthly, at around £180 a day.: [14, 15, 16]
        Previously competed at national level.: []
    - path: entities/policy/safety_routine
      because: [13, 14, 20]
      content: |
        # Safety routine
        - Staff patrol the climbing area at 20-minute intervals.
        - Patrols are verified by scanning a checkpoint.
        - Ropes are inspected weekly and retired after nine months.
        - Rental harnesses are inspected every three months and have a three-year life.
        - Incident reporting is moving to an anonymous mobile form.
        - Lone working at height is prohibited.
        - A first aider must be present whenever staff are on duty.
      causes:
        Lone working at height is prohibited.: [13, 14]
        A first aider must be present whenever staff are on duty.: [20]
    - path: preferences/owner/rota
      because: [17, 18, 22, 23]
      content: |
        - Shifts should be published four weeks in advance.
        - Never schedules a closing shift followed by an opening one.
        - Lets equally qualified staff trade shifts without approval.
      causes:
        Shifts should be published four weeks in advance.: [17, 18, 23]
        Never schedules a closing shift followed by an opening one.: [18]
        Lets equally qualified staff trade shifts without approval.: [22]
- at: 2026-05-19 15:30
  do: talk
  session: next-door
  policy: null
  messages:
  - user: I've been round next door with the landlord and a torch. It's 310 square metres, five and a half to the underside of the roof, and it stinks of rubber.
  - assistant: That height is enough for boulder walls of 4.5 m, which is as tall as you should go over matting. What does he want for it?
  - user: Nineteen thousand a year on a ten-year lease. I pulled a face and got the first six months for nothing.
  - assistant: Well done. Ask for a way out at year five as well.
  - user: I will. Two prices in for the walls. Facet Walls say 118 thousand with the mats, fourteen weeks from order. Northply say 97, ten weeks.
  - assistant: Is that with the mats too?
  - user: Hang on. No. Cheeky beggars, it's on page six, another 26.
  - assistant: Then the cheaper one is £5,000 dearer. Have you seen work by either?
  - user: I've climbed on both. Northply's paint goes like glass in a year. It's the first lot, I'd decided before I asked you.
  - assistant: What has to happen to the building itself?
  - user: Hole through the party wall with a steel over it, 14 thousand. And there's an inspection pit in the middle of the floor that wants filling.
  - assistant: You'll also need planning permission, since a tyre workshop and indoor sport are different use classes; allow eight weeks. And a roof of that age should have an asbestos survey before anyone drills into it.
  - user: Joy. What's it all come to?
  - assistant: With holds, lighting, fees and a tenth on top for surprises, £176,000. What can you put towards it?
  - user: Sixty from reserves, and not a penny more or the treasurer will need a lie-down. Eighty borrowed from Wharfe Community Bank, seven years at 6.5. The rest I thought we'd ask the members for.
  - assistant: That leaves £36,000. You could sell them community shares, or sell two-year memberships in advance.
  - user: Shares means lawyers. The other.
  - assistant: Fine. On my figures you need 95 more members to cover the rent and the repayments.
  - user: 'We turn that many away from the boulder room in a month. One thing I won''t budge on: a fenced-off corner for kids, so they''re not wandering about under the adults.'
  - assistant: And a sauna? It was top of the members' survey.
  - user: It can stay there. We're not having one. I want the doors open on 7 November, when the weather's turned and everybody comes in off the crags.
  - assistant: 'Tight but possible. For the directors, then: Facet Walls, £176,000 all in, opening on the first Saturday of November.'
  commit:
    memories:
    - path: entities/place/adjoining_unit
      because: [0, 2, 3, 4, 11]
      content: |
        # Adjoining unit
        - Floor area is 310 m², with 5.5 m of headroom.
        - Offered at an annual rent of £19,000 for a ten-year term.
        - An initial half-year is rent-free.
        - A five-year break clause is to be requested.
        - Needs change-of-use consent, expected to take about two months.
      causes:
        Floor area is 310 m², with 5.5 m of headroom.: [0]
        Offered at an annual rent of £19,000 for a ten-year term.: [2]
        An initial half-year is rent-free.: [2]
        A five-year break clause is to be requested.: [3, 4]
        Needs change-of-use consent, expected to take about two months.: [11]
    - path: entities/project/extension
      because: [4, 6, 7, 8, 10, 13, 18, 19, 20, 21]
      content: |
        # Extension
        - The centre hopes to expand into the vacant adjoining unit.
        - The new space would be for bouldering only.
        - Facet Walls is the chosen contractor, at £118,000 including matting.
        - Northply's bid was higher once its £26,000 for matting was added.
        - The structural opening between the units will cost £14,000.
        - Total budget is £176,000, including 10% contingency.
        - Will include a separate children's zone.
        - A sauna has been ruled out despite member demand.
        - Target opening date is 2026-11-07.
      causes:
        Facet Walls is the chosen contractor, at £118,000 including matting.: [4, 8, 21]
        Northply's bid was higher once its £26,000 for matting was added.: [6, 7]
        The structural opening between the units will cost £14,000.: [10]
        Total budget is £176,000, including 10% contingency.: [13, 21]
        Will include a separate children's zone.: [18]
        A sauna has been ruled out despite member demand.: [19, 20]
        Target opening date is 2026-11-07.: [20, 21]
    - path: entities/project/extension_funding
      because: [14, 15, 16, 17]
      content: |
        # Extension funding
        - At most £60,000 will come from the centre's savings.
        - Wharfe Community Bank is to lend £80,000 over seven years at 6.5%.
        - The remaining £36,000 is to be raised through prepaid two-year memberships.
        - Breaking even requires 95 additional members.
        - A national sports council grant has been applied for.
      causes:
        At most £60,000 will come from the centre's savings.: [14]
        Wharfe Community Bank is to lend £80,000 over seven years at 6.5%.: [14]
        The remaining £36,000 is to be raised through prepaid two-year memberships.: [15, 16]
        Breaking even requires 95 additional members.: [17]
        A national sports council grant has been applied for.: []
- at: 2026-07-14 11:20
  do: talk
  session: summer-snags
  policy: null
  messages:
  - user: It's thirty-one degrees at the top of the ropes and I have news, some of it good. Which do you want?
  - assistant: The good, please.
  - user: Council said yes on the 9th. One string attached, no music in the new bit after nine at night, because of the flats behind.
  - assistant: That's liveable. And the rest?
  - user: The survey found the white stuff. Not in the roof, the roof's clean, it's the boards round the old compressor. Eleven thousand two hundred to take out and three weeks when nobody else can go in.
  - assistant: That fits inside the contingency, though it leaves only £4,800 of it. It does move the opening to 28 November.
  - user: I'd got there myself and was hoping you'd say different. The 28th, then. Don't put it on the website. I'm not giving the public a date for anything until the mats are physically in the building.
  - assistant: Agreed. Did the landlord give you the way out at year five?
  - user: Six. I signed on Friday. He's going halves on the asbestos, though, I'll say that for him.
  - assistant: Then you have £10,400 of contingency after all. How are the advance memberships selling?
  - user: Fifty-two gone at eight hundred each. Took nine days. One woman bought one for her ex-husband on condition he comes on different nights.
  - assistant: That's £41,600, comfortably past what you needed. I'd stop there, as each one is two years of monthly income you won't see.
  - user: Taking it down now. Next thing. Harrow have sent the renewal, and it's gone from 8,900 to 10,300.
  - assistant: Because of March?
  - user: They say not, they say it's everybody. But they'll knock five percent off if we retest people's belaying every two years. At the moment you pass once and you're good for life.
  - assistant: I'd do it regardless. It takes ten minutes, and the desk system can flag who is due.
  - user: Go on then, from September. The old boys will be livid. They're the worst, too, half of them let go to point at things.
  - assistant: Did the first aid day go ahead?
  - user: A week late, the trainer had, and I'm not making this up, cut his hand. All seventeen passed. He shamed me into a defibrillator too, it's behind the desk next to the lost property.
  - assistant: And the heat, do you have a rule for it?
  - user: I do now. Over thirty up top and the kids' classes stay on the low walls. Over thirty-four and the ropes shut for everyone.
  - assistant: I'll write that up. And the finger?
  - user: Physio's let me back on. Big holds only, twice a week. I was overtaken by a Gecko on Saturday.
  commit:
    memories:
    - path: entities/place/adjoining_unit
      because: [2, 4, 7, 8]
      content: |
        # Adjoining unit
        - Floor area is 310 m², with 5.5 m of headroom.
        - Offered at an annual rent of £19,000 for a ten-year term.
        - An initial half-year is rent-free.
        - Change of use was approved on 2026-07-09.
        - A planning condition bans music after 21:00.
        - Asbestos panels were discovered; removal costs £11,200 and takes three weeks.
        - The lease has been signed, with a break clause at year six.
        - The landlord is paying 50% of the asbestos removal.
      causes:
        Change of use was approved on 2026-07-09.: [2]
        A planning condition bans music after 21:00.: [2]
        Asbestos panels were discovered; removal costs £11,200 and takes three weeks.: [4]
        The lease has been signed, with a break clause at year six.: [7, 8]
        The landlord is paying 50% of the asbestos removal.: [8]
    - path: entities/project/extension
      because: [5, 6, 9]
      content: |
        # Extension
        - The centre hopes to expand into the vacant adjoining unit.
        - The new space would be for bouldering only.
        - Facet Walls is the chosen contractor, at £118,000 including matting.
        - Northply's bid was higher once its £26,000 for matting was added.
        - The structural opening between the units will cost £14,000.
        - Total budget is £176,000, including 10% contingency.
        - Will include a separate children's zone.
        - A sauna has been ruled out despite member demand.
        - Opening has slipped to 2026-11-28.
        - Remaining contingency stands at £10,400.
      causes:
        Opening has slipped to 2026-11-28.: [5, 6]
        Remaining contingency stands at £10,400.: [9]
    - path: entities/project/extension_funding
      because: [10, 11, 12]
      content: |
        # Extension funding
        - At most £60,000 will come from the centre's savings.
        - Wharfe Community Bank is to lend £80,000 over seven years at 6.5%.
        - Breaking even requires 95 additional members.
        - A national sports council grant has been applied for.
        - Prepaid memberships exceeded their target, with 52 sold for a total of £41,600.
        - The prepaid offer has been closed to protect recurring revenue.
      causes:
        Prepaid memberships exceeded their target, with 52 sold for a total of £41,600.: [10, 11]
        The prepaid offer has been closed to protect recurring revenue.: [11, 12]
    - path: entities/organization/harrow_mutual
      because: [12, 14]
      content: |
        # Harrow Mutual
        - The centre's insurer; requires notice of potential claims within a week.
        - Policy excess is £1,500.
        - Cover renews on 1 August.
        - The premium is rising to £10,300.
        - Offers a 5% discount in return for periodic competence checks.
      causes:
        The premium is rising to £10,300.: [12]
        Offers a 5% discount in return for periodic competence checks.: [14]
    - path: entities/policy/safety_routine
      because: [14, 15, 16, 18, 20]
      content: |
        # Safety routine
        - Staff patrol the climbing area at 20-minute intervals.
        - Patrols are verified by scanning a checkpoint.
        - Ropes are inspected weekly and retired after nine months.
        - Rental harnesses are inspected every three months and have a three-year life.
        - Incident reporting is moving to an anonymous mobile form.
        - Lone working at height is prohibited.
        - A first aider must be present whenever staff are on duty.
        - From September, climbers must repeat the belay assessment every two years.
        - An AED is kept at reception.
        - Junior sessions are kept off the high walls above 30 °C, and roped climbing stops above 34 °C.
      causes:
        From September, climbers must repeat the belay assessment every two years.: [14, 15, 16]
        An AED is kept at reception.: [18]
        Junior sessions are kept off the high walls above 30 °C, and roped climbing stops above 34 °C.: [20]
    - path: entities/team/staff
      because: [18]
      content: |
        # Staff
        - Comprises 4 permanent and 13 casual employees.
        - Hourly pay is £12.90 for reception and £15 for instruction.
        - All 17 employees are now qualified first aiders.
      causes:
        All 17 employees are now qualified first aiders.: [18]
    - path: preferences/owner/marketing
      because: [6, 7]
      content: |
        - Avoids thrill-seeking language in publicity because it deters the target audience.
        - Will not announce an opening date before the matting is delivered.
      causes:
        Will not announce an opening date before the matting is delivered.: [6, 7]
    - path: profile
      because: [22]
      content: |
        # Owner
        - Has managed the Gritbox climbing centre for four years (as of 2026-01-12)
        - Formerly worked in rope access in the wind energy sector (as of 2026-01-12)
        - Is red-green colour-blind (as of 2026-01-12)
        - Takes a no-blame approach to staff mistakes (as of 2026-03-11)
        - Spends Sundays with their father (as of 2026-03-11)
        - Has resumed easy climbing twice weekly while recovering from a finger injury (as of 2026-07-14)
      causes:
        Has resumed easy climbing twice weekly while recovering from a finger injury (as of 2026-07-14): [22]
- at: 2026-09-22 09:25
  do: talk
  session: autumn-plans
  policy: null
  messages:
  - user: New term. The clipboard's down to twelve names, so Thursday did its job. But the oldest Ravens are turning fourteen and I've nothing to give them.
  - assistant: Do they want to compete, or mostly to be somewhere with their friends?
  - user: Mostly the second, and I've no wish to deal with squad parents. Friday at six, two hours, up to seventeen. They've named it themselves. Choughs. They think it sounds rude.
  - assistant: Twelve pounds, like Ravens?
  - user: Ten. It's their own pocket money at that age.
  - assistant: How are the older Friday crowd getting on?
  - user: Twenty-six most weeks! The surgery's started sending people. I've had to put it up to six pounds, purely on account of the biscuits.
  - assistant: 'The free month is working too: 31 percent of beginners have joined since February. You''re at 702 on the monthly plan.'
    tools:
    - name: read_sheet
      input:
        path: members.csv
      output: monthly,702; beginner_conversion,0.31
  - user: Seven hundred, blimey. The treasurer wants it to go to forty-eight when the new room opens.
  - assistant: I'd go to £45, from 1 January, once they've had a month to enjoy it, and leave students and anyone on benefits where they are.
  - user: Yes, all of that. I'll tell him forty-eight was considered.
  - assistant: Who will staff the new room?
  - user: I need two more, full time. The Saturday lad's getting one, he's earned it, and I'll advertise the other. No CVs. I have them teach me to tie a knot while I pretend to be seven, that tells me everything.
  - assistant: You can't see that room from the desk, so I'd put in two cameras with a screen at reception. Footage should be wiped after 30 days.
  - user: Fine, but not pointing at the kids' corner. I'll have a human being there.
  - assistant: What limit will you put on numbers?
  - user: Fire officer came on Tuesday. Seventy in the new room, and the whole place goes up to 250, provided the roller door's swapped for a proper push-bar exit.
  - assistant: And does the old boulder room stay as it is?
  - user: No, that turns into a training room, weights and finger boards. Sixteen and over. I know what those boards do to fingers.
  - assistant: When do the wall builders arrive?
  - user: 12 October. We'll have to shut altogether for two days while the hole's knocked through, the 5th and 6th. Sorry, the 6th and 7th, the builder's at a wedding on the Monday.
  - assistant: I'll warn members. Do you want a competition for the opening?
  - user: I do not. Free climbing all day for anybody with a Ketterby postcode, and a cake. No speeches, I go to pieces with a microphone.
  - assistant: Cake and no microphone. I'll draft the notice for the two closed days in October and the letter about £45.
  commit:
    memories:
    - path: entities/class/ravens
      because: [0]
      content: |
        # Ravens
        - 90-minute class for ages 8-13, on Wednesdays at 16:30.
        - Staffing ratio is 1:8.
        - Parents are not required to remain on site.
        - An additional group will run on Thursdays.
        - Priced at £12 per session.
        - The waiting list has fallen to 12.
      causes:
        The waiting list has fallen to 12.: [0]
    - path: entities/class/choughs
      because: [0, 1, 2, 4]
      content: |
        # Choughs
        - Non-competitive club for ages 14-17.
        - Meets on Fridays, 18:00-20:00.
        - Priced at £10 per session.
      causes:
        Non-competitive club for ages 14-17.: [0, 1, 2]
        Meets on Fridays, 18:00-20:00.: [2]
        Priced at £10 per session.: [4]
    - path: entities/class/learn_the_ropes
      because: [7]
      content: |
        # Learn the Ropes
        - Three-session introductory course for adults, costing £75.
        - Those who complete it will receive a month's membership at no charge.
        - Participants receive a certificate on completion.
        - Conversion to membership has risen to 31% with the complimentary month.
      causes:
        Conversion to membership has risen to 31% with the complimentary month.: [7]
    - path: entities/policy/programme_and_bookings
      because: [6]
      content: |
        # Programme and bookings
        - Children's classes are billed termly in advance.
        - Yoga is being discontinued at Easter owing to poor attendance.
        - Cancellations with 48 hours' notice earn credit; refunds are not given.
        - The Friday session for older adults now costs £6 and attracts about 26 people.
        - Some older participants are referred by the local GP practice.
      causes:
        The Friday session for older adults now costs £6 and attracts about 26 people.: [6]
        Some older participants are referred by the local GP practice.: [6]
    - path: entities/product/membership
      because: [7, 8, 9, 10, 23]
      content: |
        # Membership
        - There are 702 subscribers.
        - The monthly fee rises to £45 on 2027-01-01.
        - Concession rates are exempt from the increase.
      causes:
        There are 702 subscribers.: [7, 8]
        The monthly fee rises to £45 on 2027-01-01.: [9, 10, 23]
        Concession rates are exempt from the increase.: [9, 10]
    - path: entities/team/staff
      because: [12]
      content: |
        # Staff
        - Comprises 4 permanent and 13 casual employees.
        - Hourly pay is £12.90 for reception and £15 for instruction.
        - All 17 employees are now qualified first aiders.
        - Two full-time posts are being added, one by promoting a weekend worker.
      causes:
        Two full-time posts are being added, one by promoting a weekend worker.: [12]
    - path: preferences/owner/hiring
      because: [12]
      content: |
        - Assesses applicants through a teaching role-play instead of written applications.
      causes:
        Assesses applicants through a teaching role-play instead of written applications.: [12]
    - path: entities/project/extension
      because: [13, 14, 20, 22]
      content: |
        # Extension
        - The centre hopes to expand into the vacant adjoining unit.
        - The new space would be for bouldering only.
        - Facet Walls is the chosen contractor, at £118,000 including matting.
        - Northply's bid was higher once its £26,000 for matting was added.
        - The structural opening between the units will cost £14,000.
        - Total budget is £176,000, including 10% contingency.
        - Will include a separate children's zone.
        - A sauna has been ruled out despite member demand.
        - Opening has slipped to 2026-11-28.
        - Remaining contingency stands at £10,400.
        - CCTV will be monitored from the front desk, with recordings kept for a month.
        - The children's zone will be supervised in person and not filmed.
        - Wall installation starts on 2026-10-12.
        - The launch will offer local residents a day of free entry.
        - The local newspaper has been invited to the launch.
      causes:
        CCTV will be monitored from the front desk, with recordings kept for a month.: [13, 14]
        The children's zone will be supervised in person and not filmed.: [14]
        Wall installation starts on 2026-10-12.: [20]
        The launch will offer local residents a day of free entry.: [22]
        The local newspaper has been invited to the launch.: []
    - path: entities/place/gritbox
      because: [16, 17, 18, 20, 23]
      content: |
        # Gritbox
        - Occupies a former tram depot in Ketterby.
        - Offers 32 roped lines on walls 11 m high.
        - Six lines are fitted with auto-belays.
        - The bouldering area has a self-imposed cap of 35 climbers.
        - Attendance peaks on Tuesdays, 18:00-20:00.
        - Open 10:00-22:00 on weekdays and 09:00-18:00 at weekends.
        - Has a cafe that serves members and spectators.
        - Legal occupancy limit will rise to 250 once a new emergency exit is fitted.
        - The original bouldering area will become a gym for ages 16 and up.
        - Closed on 6-7 October 2026 for structural work.
      causes:
        Legal occupancy limit will rise to 250 once a new emergency exit is fitted.: [16]
        The original bouldering area will become a gym for ages 16 and up.: [17, 18]
        Closed on 6-7 October 2026 for structural work.: [20, 23]
    - path: profile
      because: [22]
      content: |
        # Owner
        - Has managed the Gritbox climbing centre for four years (as of 2026-01-12)
        - Formerly worked in rope access in the wind energy sector (as of 2026-01-12)
        - Is red-green colour-blind (as of 2026-01-12)
        - Takes a no-blame approach to staff mistakes (as of 2026-03-11)
        - Spends Sundays with their father (as of 2026-03-11)
        - Has resumed easy climbing twice weekly while recovering from a finger injury (as of 2026-07-14)
        - Dislikes public speaking (as of 2026-09-22)
      causes:
        Dislikes public speaking (as of 2026-09-22): [22]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
