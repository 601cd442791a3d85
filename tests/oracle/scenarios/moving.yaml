# Invented, model-written content with model-labelled causes. A parent moves a family from South Africa to Finland
# (permits, schools, a flat, money) with an assistant. `causes` has each new line and the messages that said it;
# a line with none was made up by the model.
name: moving
actors: [default/owner]
steps:
- at: 2026-02-09 18:40
  do: talk
  session: the-offer
  policy: null
  messages:
  - user: Well, I signed it. Twenty-two years in Durban keeping paper machines from shaking themselves to bits, and now some Finns want me to do it in Oulu. I have never seen snow. I need somebody to hold the list because my head won't.
  - assistant: Congratulations. I'll hold it. Who is the employer, and when do they want you?
  - user: Kaislakoski Board. They said June, I said the kids have a term to finish, we shook on 3 August. 5,400 a month before the taxman.
  - assistant: Is it permanent?
  - user: Yes, once I get through six months where either of us can walk away. That's the bit that wakes me at three.
  - assistant: Understandable. Who is going with you?
  - user: My wife, our daughter who's thirteen and not speaking to me, our son who's seven and thinks we'll live next door to Father Christmas. And the dog.
  - assistant: Does your wife have work lined up?
  - user: No. She's a physio, mostly stroke patients, and she's giving up her own rooms for this. So it's one pay packet for a good while.
  - assistant: Will the company help with the cost of moving?
  - user: Up to 7,000 euro, but I pay first and hand in the slips. If I leave inside two years they want it back.
  - assistant: Would you go ahead and have the family follow, or all travel together?
  - user: My father worked on the mines and I saw him at Christmas. Nobody is following anybody.
  - assistant: Together, then. Do you own your home, and if so will you sell it or let it?
  - user: We do, three bedrooms in Glenwood. The second, for now. I want something to run back to.
  - assistant: For the budget, shall I work in rand or euros?
  - user: Both, euro first. I still can't feel a number until I see it in rand.
  - assistant: And would you like the whole plan each time, or only what's next?
  - user: Give me three things. If I see forty I go and wash the car.
  - assistant: 'Three it is: check the passports, order the certificates, book the permit appointment. One warning: the mill''s contract is void unless you hold a residence permit by 15 July. It''s in clause 14 of the copy you uploaded.'
    tools:
    - name: read_file
      input:
        path: contract.txt
      output: Clause 14. This agreement lapses if the employee has no valid residence permit on 15 July 2026.
  - user: I read that thing twice and never saw it. This is why I need you.
  - assistant: So all four of you and the dog, in Oulu in time for a first day on 3 August. We'll start on the papers next time.
  commit:
    memories:
    - path: profile
      because: [0, 6, 8, 21]
      content: |
        # Owner
        - Maintains paper-making machinery, with 22 years in the trade (as of 2026-02-09)
        - Lives in Durban and is relocating to Oulu, Finland (as of 2026-02-09)
        - Married, with two children (as of 2026-02-09)
        - Will be the household's sole earner at first (as of 2026-02-09)
        - Holds a mechanical engineering degree from a Durban university (as of 2026-02-09)
      causes:
        Maintains paper-making machinery, with 22 years in the trade (as of 2026-02-09): [0]
        Lives in Durban and is relocating to Oulu, Finland (as of 2026-02-09): [0, 21]
        Married, with two children (as of 2026-02-09): [6]
        Will be the household's sole earner at first (as of 2026-02-09): [8]
        Holds a mechanical engineering degree from a Durban university (as of 2026-02-09): []
    - path: entities/organization/kaislakoski_board
      because: [2, 3, 4, 10, 19, 21]
      content: |
        # Kaislakoski Board
        - New employer; employment begins on 2026-08-03.
        - Gross monthly salary is €5,400.
        - Open-ended position with a half-year probation.
        - Reimburses relocation expenses against receipts, capped at €7,000.
        - Relocation support is repayable on leaving within 24 months.
        - The contract lapses without a residence permit by 2026-07-15.
      causes:
        New employer; employment begins on 2026-08-03.: [2, 21]
        Gross monthly salary is €5,400.: [2]
        Open-ended position with a half-year probation.: [3, 4]
        Reimburses relocation expenses against receipts, capped at €7,000.: [10]
        Relocation support is repayable on leaving within 24 months.: [10]
        The contract lapses without a residence permit by 2026-07-15.: [19]
    - path: entities/person/wife
      because: [8]
      content: |
        # Wife
        - Physiotherapist focused on stroke rehabilitation.
        - Is closing her private practice in order to emigrate.
      causes:
        Physiotherapist focused on stroke rehabilitation.: [8]
        Is closing her private practice in order to emigrate.: [8]
    - path: entities/person/daughter
      because: [6]
      content: |
        # Daughter
        - Aged 13 and unhappy about the move.
      causes:
        Aged 13 and unhappy about the move.: [6]
    - path: entities/person/son
      because: [6]
      content: |
        # Son
        - Seven years old.
      causes:
        Seven years old.: [6]
    - path: entities/property/durban_house
      because: [13, 14]
      content: |
        # Durban house
        - Three-bedroom family home in Glenwood.
        - To be rented out rather than sold, as a fallback.
      causes:
        Three-bedroom family home in Glenwood.: [14]
        To be rented out rather than sold, as a fallback.: [13, 14]
    - path: preferences/owner/planning
      because: [12, 13, 16, 18, 19]
      content: |
        - Insists that the family relocates at the same time, with no period apart.
        - Wants amounts in euros followed by the rand equivalent.
        - Prefers to be given only three tasks at a time.
      causes:
        Insists that the family relocates at the same time, with no period apart.: [12, 13]
        Wants amounts in euros followed by the rand equivalent.: [16]
        Prefers to be given only three tasks at a time.: [18, 19]
- at: 2026-03-03 19:15
  do: talk
  session: permits
  policy: null
  messages:
  - user: Passports are on the kitchen table. Mine's good till 2031, my wife's till 2029, the girl's till 2029. The boy's runs out this November and in the photo he's basically a potato.
  - assistant: Renew his before applying, since a permit can't outlast the passport. Do you have full birth certificates for both, the kind listing the parents?
  - user: For him, yes. Hers is the short one. Home Affairs says eight weeks, and I stood five hours to be told that.
  - assistant: And the marriage certificate?
  - user: Got it, the long one. But it has her maiden name spelt with one L and everything else has two.
  - assistant: I'd have her swear an affidavit that both spellings are her, rather than wait for a corrected certificate. And each certificate will need an apostille.
  - user: Affidavit, fine, the police station is round the corner. Does it all have to be put into Finnish?
  - assistant: No, English is accepted as it is. For your own application there are two routes, the specialist permit or the EU Blue Card. The Blue Card would mean more evidence about your qualifications.
  - user: I've a trade test and a lot of grease under my nails. Whichever doesn't ask.
  - assistant: Specialist, then. The other three apply on family ties. Everyone has to appear in person in Pretoria for fingerprints, including the children.
  - user: What have they got open?
  - assistant: The list you saved shows 21 April at 09:00 and 12 May at 11:30.
    tools:
    - name: read_file
      input:
        path: appointments.txt
      output: 'Pretoria: 21 April 09:00; 12 May 11:30'
  - user: Take the early one. No, wait, her certificate won't be back. The other.
  - assistant: Right. Will you fly up or drive?
  - user: Drive, and sleep at my sister's in Centurion. She's a bookkeeper, the only one of us who opens her post. She'll have power of attorney for whatever we leave behind.
  - assistant: Good choice. The fees in the mill's guide come to €1,860 for the four of you, about R37,000.
  - user: Eish. HR did say they'd pay that straight, and it doesn't come off my seven thousand.
  - assistant: That helps. Shall I keep the passport numbers so I can fill in forms?
  - user: No. A man opened three clothing accounts in my name in 2019. Leave gaps, I'll write them in with a pen.
  - assistant: I'll leave gaps. How is your daughter taking it?
  - user: She said a whole sentence on Sunday. It was that she's just made the first water polo team and I've ruined her life.
  - assistant: 'A sentence is progress. Your three things: his new passport, the affidavit, and confirming 12 May in Pretoria.'
  commit:
    memories:
    - path: entities/process/residence_permits
      because: [8, 9, 11, 12, 15, 16, 21]
      content: |
        # Residence permits
        - The user applies as a specialist, not for an EU Blue Card.
        - Spouse and children apply on the basis of family ties.
        - All four must give biometrics in Pretoria.
        - The appointment is on 2026-05-12 at 11:30.
        - Application charges total €1,860.
        - The employer covers the charges directly, outside the relocation allowance.
      causes:
        The user applies as a specialist, not for an EU Blue Card.: [8, 9]
        Spouse and children apply on the basis of family ties.: [9]
        All four must give biometrics in Pretoria.: [9]
        The appointment is on 2026-05-12 at 11:30.: [11, 12, 21]
        Application charges total €1,860.: [15]
        The employer covers the charges directly, outside the relocation allowance.: [16]
    - path: entities/document/family_papers
      because: [0, 1, 2, 4, 5, 6, 7]
      content: |
        # Family papers
        - The son's passport expires in November 2026 and must be replaced before applying.
        - The daughter's unabridged birth certificate is pending, with a quoted wait of two months.
        - The marriage certificate misspells the wife's birth surname.
        - A sworn statement will cover the spelling discrepancy.
        - Civil records have to be apostilled.
        - No translations are required.
        - Both adults need police clearance certificates.
      causes:
        The son's passport expires in November 2026 and must be replaced before applying.: [0, 1]
        The daughter's unabridged birth certificate is pending, with a quoted wait of two months.: [2]
        The marriage certificate misspells the wife's birth surname.: [4]
        A sworn statement will cover the spelling discrepancy.: [5, 6]
        Civil records have to be apostilled.: [5]
        No translations are required.: [6, 7]
        Both adults need police clearance certificates.: []
    - path: entities/person/sister
      because: [14]
      content: |
        # Sister
        - Bookkeeper living in Centurion.
        - Will act as the family's legal representative in South Africa.
      causes:
        Bookkeeper living in Centurion.: [14]
        Will act as the family's legal representative in South Africa.: [14]
    - path: preferences/owner/privacy
      because: [18, 19]
      content: |
        - Identity numbers must not be stored; forms are to be left blank for completion by hand.
        - Is cautious after an earlier identity theft.
      causes:
        Identity numbers must not be stored; forms are to be left blank for completion by hand.: [18, 19]
        Is cautious after an earlier identity theft.: [18]
    - path: entities/person/daughter
      because: [20]
      content: |
        # Daughter
        - Aged 13 and unhappy about the move.
        - Recently selected for her school's top water polo side.
      causes:
        Recently selected for her school's top water polo side.: [20]
- at: 2026-04-07 17:30
  do: talk
  session: schools
  policy: null
  messages:
  - user: Had three video calls with three schools in one day and they all had the same pale wooden wall behind them. Let me get it down before they run together.
  - assistant: Go ahead. First one?
  - user: Merituuli International. Everything's in English, no fees, which I made her repeat. There's an entrance test on 6 May, they'll let us do it online. Two places in the girl's year, none in the boy's.
  - assistant: Second?
  - user: Koivuranta, the ordinary neighbourhood one. They put foreign kids in a little class of ten for a year to get the language into them, then in with everybody else.
  - assistant: And the third?
  - user: The Steiner one. Lovely people, lots of felt. Forty minutes on two buses, so no.
  - assistant: Then I'd split them. At thirteen she has too little time to learn Finnish before her marks start to count, so Merituuli for her. At seven he'll pick it up in the playground, so Koivuranta for him.
  - user: My wife said the same thing in the car, so that's two against nobody. Done.
  - assistant: Does either of them need any support at school?
  - user: He's deaf on the left, from birth. No aid, he manages, but he has to sit with his good side to the teacher or you'd swear he was being cheeky.
  - assistant: And her?
  - user: Only with her attitude. No, that's unfair. She's a year ahead in maths. She can't have peanuts, she carries the pen.
  - assistant: Both schools serve a free hot lunch, so the kitchen will need a doctor's letter about that. When does term start?
  - user: The 12th of August at Koivuranta. The other one's the day before.
  - assistant: What time does his day finish?
  - user: One o'clock! What do they do with them? There's an afternoon club till four, 120 a month.
  - assistant: Will you take it? Your wife will be at home at first.
  - user: She won't, that's the thing. She's not allowed to touch a patient there until she's registered and has passed a Finnish exam, so she'll be in class all day herself. We'll take it.
  - assistant: I looked through the city brochure you saved. There's a water polo club, Pohjan Hylkeet, whose under-15 girls train on Mondays and Thursdays.
    tools:
    - name: read_file
      input:
        path: city-sports.txt
      output: Pohjan Hylkeet, water polo. U15 girls Mon, Thu. Adults Tue, Sat.
  - user: Don't tell her, let her find it. If it comes from me it's poison. Actually, in general, anything about the kids, I don't say yes till my wife has seen it.
  - assistant: Understood. I'll write those up so that you can forward them to her.
  - user: And I told you wrong, the test is the 8th. The 6th is the dog's injection.
  - assistant: 'Corrected: entrance test on 8 May. Your three: enter her for it, send his enrolment to Koivuranta, and get the doctor''s letter.'
  commit:
    memories:
    - path: entities/school/merituuli_international
      because: [2, 7, 8, 14, 22, 23]
      content: |
        # Merituuli International
        - English-medium school that charges no tuition.
        - Preferred school for the daughter.
        - Admission exam takes place on 2026-05-08.
        - Autumn term opens on 2026-08-11.
      causes:
        English-medium school that charges no tuition.: [2]
        Preferred school for the daughter.: [7, 8]
        Admission exam takes place on 2026-05-08.: [22, 23]
        Autumn term opens on 2026-08-11.: [14]
    - path: entities/school/koivuranta
      because: [4, 7, 8, 14, 16, 18, 23]
      content: |
        # Koivuranta
        - Local school chosen for the son.
        - Newcomers spend a year in a small preparatory language group.
        - Autumn term opens on 2026-08-12.
        - The son will attend after-school care until 16:00, at €120 monthly.
      causes:
        Local school chosen for the son.: [4, 7, 8, 23]
        Newcomers spend a year in a small preparatory language group.: [4]
        Autumn term opens on 2026-08-12.: [14]
        The son will attend after-school care until 16:00, at €120 monthly.: [16, 18]
    - path: entities/person/son
      because: [10]
      content: |
        # Son
        - Seven years old.
        - Has congenital hearing loss in the left ear.
        - Needs classroom seating with his right ear towards the teacher.
      causes:
        Has congenital hearing loss in the left ear.: [10]
        Needs classroom seating with his right ear towards the teacher.: [10]
    - path: entities/person/daughter
      because: [12, 13]
      content: |
        # Daughter
        - Aged 13 and unhappy about the move.
        - Recently selected for her school's top water polo side.
        - Advanced for her age in mathematics.
        - Has a peanut allergy and keeps an adrenaline injector with her.
        - The school canteen requires a medical note about her diet.
      causes:
        Advanced for her age in mathematics.: [12]
        Has a peanut allergy and keeps an adrenaline injector with her.: [12]
        The school canteen requires a medical note about her diet.: [13]
    - path: entities/person/wife
      because: [18]
      content: |
        # Wife
        - Physiotherapist focused on stroke rehabilitation.
        - Is closing her private practice in order to emigrate.
        - Cannot practise in Finland before obtaining a licence and a language qualification.
      causes:
        Cannot practise in Finland before obtaining a licence and a language qualification.: [18]
    - path: entities/organization/pohjan_hylkeet
      because: [19]
      content: |
        # Pohjan Hylkeet
        - Water polo club with junior girls' sessions on Mondays and Thursdays.
      causes:
        Water polo club with junior girls' sessions on Mondays and Thursdays.: [19]
    - path: preferences/owner/planning
      because: [20]
      content: |
        - Insists that the family relocates at the same time, with no period apart.
        - Wants amounts in euros followed by the rand equivalent.
        - Prefers to be given only three tasks at a time.
        - Decisions concerning the children are reviewed by the wife first.
      causes:
        Decisions concerning the children are reviewed by the wife first.: [20]
- at: 2026-05-19 20:00
  do: talk
  session: flat-hunt
  policy: null
  messages:
  - user: Pretoria's done, forty fingers and no riot. And she got in! Pretended not to care and then phoned her gran. Now we need a roof. A chap from the mill walked round three flats holding his phone up for us.
  - assistant: Well done her. What must the flat have?
  - user: A door each for the kids. And I won't go past 1,350 with everything in. We're not buying a car the first year, so it's feet, bikes and buses.
  - assistant: Tell me about the first.
  - user: Tervakuja. 88 square metres, three bedrooms, third floor, 1,240. It's got its own sauna, in the bathroom, like that's normal.
  - assistant: Is heating included?
  - user: Yes. Water's on top, 22 a head.
  - assistant: And the second?
  - user: Satamakatu. 95 squares, three bedrooms, looks at the sea, 1,190. My wife made a noise when she saw the kitchen.
  - assistant: Is heating included there?
  - user: Yes, and water too.
  - assistant: The building report for Satamakatu says all the pipes are being replaced from January. That would mean about three months without a bathroom, which probably explains the rent. Tervakuja had its pipes done in 2021.
    tools:
    - name: read_file
      input:
        path: building-reports.txt
      output: 'Satamakatu: full pipe renovation from 01/2027, about 12 weeks. Tervakuja: pipes renewed 2021.'
  - user: Ag, no. Scratch it. The third won't have animals, so that's that, isn't it.
  - assistant: It is. Tervakuja comes to €1,328 with water, about R26,500, just inside your limit. How far is it from things?
  - user: The boy can walk to school, six hundred metres. Twenty minutes on a bike for me. They tell me people ride all winter, I assume it's a joke they play on foreigners.
  - assistant: It isn't. What deposit does the landlord want?
  - user: Two months normally. From us three, because we don't exist on any computer there.
  - assistant: You could ask the mill for a letter of guarantee and offer two on the strength of it.
  - user: Hang on, she's online now. She's a retired dentist, lives on the ground floor. Writes English fine but panics on the phone, so it's all messages.
  - assistant: Take your time.
  - user: She'll take the letter! Two it is. Ours from 15 July, and we can't give notice for the first twelve months.
  - assistant: Note that this is longer than your probation. The lease also requires home insurance before she hands over the keys. And the flat will be bare, without even ceiling lamps.
  - user: They take the LIGHTS? Fine. I'll risk the twelve months. Tell me when something's a bad idea, by the way, like you just did. Don't wrap it up.
  - assistant: 'I will. So it''s Tervakuja from 15 July, with €2,480 down. Your three: the mill''s letter, the insurance, and signing.'
  commit:
    memories:
    - path: entities/property/tervakuja_flat
      because: [4, 5, 6, 14, 17, 20, 21, 22, 23]
      content: |
        # Tervakuja flat
        - The family's chosen home in Oulu, with tenancy starting 2026-07-15.
        - 88 m² on the third floor, with three bedrooms and a private sauna.
        - Base rent is €1,240 per month, heating included.
        - Water is billed separately at €22 per occupant.
        - Within walking distance of the son's school.
        - Security deposit is two months' rent (€2,480), backed by an employer guarantee.
        - The lease has a one-year minimum term.
        - A household policy must be in place before move-in.
        - Has a glazed balcony facing south.
      causes:
        The family's chosen home in Oulu, with tenancy starting 2026-07-15.: [20, 23]
        88 m² on the third floor, with three bedrooms and a private sauna.: [4]
        Base rent is €1,240 per month, heating included.: [4, 5, 6]
        Water is billed separately at €22 per occupant.: [6]
        Within walking distance of the son's school.: [14]
        Security deposit is two months' rent (€2,480), backed by an employer guarantee.: [17, 20, 23]
        The lease has a one-year minimum term.: [20, 22]
        A household policy must be in place before move-in.: [21]
        Has a glazed balcony facing south.: []
    - path: entities/property/satamakatu_flat
      because: [11, 12]
      content: |
        # Satamakatu flat
        - Rejected because of an upcoming plumbing renovation.
      causes:
        Rejected because of an upcoming plumbing renovation.: [11, 12]
    - path: entities/person/landlord
      because: [18]
      content: |
        # Landlord
        - Former dentist who resides in the same building.
        - Should be contacted in writing rather than by calling.
      causes:
        Former dentist who resides in the same building.: [18]
        Should be contacted in writing rather than by calling.: [18]
    - path: preferences/owner/housing
      because: [2]
      content: |
        - Total housing costs are capped at €1,350 a month.
        - Each child should have a separate bedroom.
        - Intends to live car-free for the first year.
      causes:
        Total housing costs are capped at €1,350 a month.: [2]
        Each child should have a separate bedroom.: [2]
        Intends to live car-free for the first year.: [2]
    - path: preferences/owner/communication
      because: [22]
      content: |
        - Wants blunt warnings about poor decisions.
      causes:
        Wants blunt warnings about poor decisions.: [22]
    - path: entities/school/merituuli_international
      because: [0]
      content: |
        # Merituuli International
        - English-medium school that charges no tuition.
        - Admission exam takes place on 2026-05-08.
        - Autumn term opens on 2026-08-11.
        - The daughter has been admitted.
      causes:
        The daughter has been admitted.: [0]
- at: 2026-06-16 09:30
  do: talk
  session: money
  policy: null
  messages:
  - user: Public holiday, rain, and a shoebox of bank statements. Permits came on Friday, all four, two years each. So now it's real and I have to look at the money.
  - assistant: That's the big one out of the way. What have you got to work with?
  - user: R410,000 saved. The bakkie should fetch another 180, my wife's brother wants it and he'll collect the day we leave.
  - assistant: And the house? Have you found a tenant?
  - user: Ja, about that. The agent says 14,000 a month, and the bond and rates come to 16,500. I'd be paying for strangers to live there. We had a cry and it's going on the market.
  - assistant: That's a sound reason. At what price?
  - user: Asking 1.95 million. My sister can sign anything from 1.8 up without phoning me.
  - assistant: How much is still owed?
  - user: 1.1.
  - assistant: For sending the savings over, the quotes you saved show your bank taking 2.4 percent on the rate and Karoo FX taking 0.6. I'd use Karoo, in three instalments a month apart, so one bad day for the rand doesn't hit all of it.
    tools:
    - name: read_file
      input:
        path: fx-quotes.txt
      output: 'own bank: margin 2.4%; Karoo FX: margin 0.6%'
  - user: Karoo, yes. But all in one go. I'd be staring at the rate for three months and be no use to anyone.
  - assistant: One transfer, then. When does the mill first pay you?
  - user: Last day of August. So five weeks or so of only spending.
  - assistant: Get a tax card before then, or payroll has to withhold 60 percent. What about your retirement fund?
  - user: It stays where it is and I don't want to hear about it. Not for flights, not for furniture, not if we're eating the dog.
  - assistant: I won't bring it up. Will anything still need paying in South Africa?
  - user: My mother. She's in a home in Pinetown and I put in 4,000 a month. My sister puts in 3,000. That carries on whatever happens.
  - assistant: Then keep your current account open for that debit order. A Finnish account can take several weeks after you arrive.
  - user: Makes sense, I'll leave it running. How much should we keep for disasters?
  - assistant: I'd put €6,000 aside, about R120,000. That would fly all four of you home at short notice.
  - user: Make it eight. My mother's eighty-four and it won't be a cheap week when it comes.
  - assistant: Eight thousand. Are you claiming the flights from the mill?
  - user: Flights and the movers, yes. The dog they won't pay for, I asked.
  - assistant: 'Your three: open the Karoo FX account, sign the agent''s mandate for the sale, and start an envelope for receipts.'
  commit:
    memories:
    - path: entities/process/residence_permits
      because: [0]
      content: |
        # Residence permits
        - The user applies as a specialist, not for an EU Blue Card.
        - Spouse and children apply on the basis of family ties.
        - All four must give biometrics in Pretoria.
        - Application charges total €1,860.
        - The employer covers the charges directly, outside the relocation allowance.
        - Granted to the whole family on 2026-06-12, valid for two years.
      causes:
        Granted to the whole family on 2026-06-12, valid for two years.: [0]
    - path: entities/property/durban_house
      because: [4, 6, 7, 8]
      content: |
        # Durban house
        - Three-bedroom family home in Glenwood.
        - Being sold, since rental income would not cover its running costs.
        - Listed at R1,950,000.
        - Outstanding mortgage is R1.1 million.
      causes:
        Being sold, since rental income would not cover its running costs.: [4]
        Listed at R1,950,000.: [6]
        Outstanding mortgage is R1.1 million.: [7, 8]
    - path: entities/person/sister
      because: [6]
      content: |
        # Sister
        - Bookkeeper living in Centurion.
        - Will act as the family's legal representative in South Africa.
        - May accept offers on the house of at least R1.8 million without consulting the user.
      causes:
        May accept offers on the house of at least R1.8 million without consulting the user.: [6]
    - path: entities/finance/moving_budget
      because: [2, 9, 10, 11, 12, 13, 17, 18, 20, 21, 23]
      content: |
        # Moving budget
        - Savings stand at R410,000.
        - The pickup truck goes to the brother-in-law for about R180,000.
        - Currency will be exchanged through Karoo FX.
        - Funds move as a single lump sum.
        - First Finnish salary arrives on 2026-08-31.
        - Without a tax card, 60% of pay is withheld.
        - The South African bank account remains active.
        - Emergency reserve is set at €8,000.
      causes:
        Savings stand at R410,000.: [2]
        The pickup truck goes to the brother-in-law for about R180,000.: [2]
        Currency will be exchanged through Karoo FX.: [9, 10, 23]
        Funds move as a single lump sum.: [10, 11]
        First Finnish salary arrives on 2026-08-31.: [12]
        Without a tax card, 60% of pay is withheld.: [13]
        The South African bank account remains active.: [17, 18]
        Emergency reserve is set at €8,000.: [20, 21]
    - path: preferences/owner/money
      because: [14, 15]
      content: |
        - Pension savings are off limits and should not be suggested as a source of funds.
        - Avoids using credit cards for large purchases.
      causes:
        Pension savings are off limits and should not be suggested as a source of funds.: [14, 15]
        Avoids using credit cards for large purchases.: []
    - path: entities/person/mother
      because: [16, 20]
      content: |
        # Mother
        - Aged 84, living in residential care in Pinetown.
        - The user contributes R4,000 monthly to her care.
      causes:
        Aged 84, living in residential care in Pinetown.: [16, 20]
        The user contributes R4,000 monthly to her care.: [16]
    - path: entities/organization/kaislakoski_board
      because: [22]
      content: |
        # Kaislakoski Board
        - New employer; employment begins on 2026-08-03.
        - Gross monthly salary is €5,400.
        - Open-ended position with a half-year probation.
        - Reimburses relocation expenses against receipts, capped at €7,000.
        - Relocation support is repayable on leaving within 24 months.
        - The contract lapses without a residence permit by 2026-07-15.
        - Pet transport is not an eligible expense.
      causes:
        Pet transport is not an eligible expense.: [22]
- at: 2026-07-08 16:10
  do: talk
  session: boxes-and-dog
  policy: null
  messages:
  - user: I am sitting on a box marked MISC 14. The movers have been round to measure and I have to tell one of them today.
  - assistant: What are the offers?
  - user: Bluff Removals, a whole twenty-foot container, 6,900 euro, seven weeks. Or Southern Cross, a corner of somebody else's, nine cubic metres, 3,100, eleven weeks.
  - assistant: The first would use almost all of the allowance before flights. What can't you leave behind?
  - user: My wife's treatment table. My grandfather's lathe. Photos. The rest is just brown furniture.
  - assistant: That fits in the smaller one.
  - user: Then that's the one. They can fetch on the 17th.
  - assistant: It would reach you about 2 October, so anything for school must go in suitcases. Used household goods enter duty-free if you've had them six months, so don't buy anything new to ship. What about the piano?
  - user: Going to the church. Nobody's opened it since lockdown.
  - assistant: Are your flights booked?
  - user: Leave on the 24th, through Doha and Helsinki, land in Oulu the 25th. Two bags each.
  - assistant: And is the dog on the same flight?
  - user: I wish. Her rabies blood was only drawn on 8 June and they make you wait three months from then. She's a ridgeback cross, ten years old, she's never slept a night outside our room.
  - assistant: So 8 September at the earliest. Kennels, or your sister?
  - user: Not kennels.
  - assistant: I'll note that she stays in Centurion. She'll also need a tapeworm dose from a vet one to five days before she enters Finland. Who is shipping her?
  - user: Paws Abroad, on the 15th of September. 2,700 with the crate. She's costing more than any two of us.
  - assistant: Have you told your son?
  - user: Last night. He's made a chart to cross off the days. He's a terrible traveller, by the way, sick in anything that moves, so he gets the window and a tablet an hour before.
  - assistant: Keep those tablets, your daughter's pens and all the original certificates in the cabin bag, never in the hold.
  - user: Yes, in the blue folder, and my wife carries it because I once left a laptop at security. Should I be buying coats here?
  - assistant: No. What's sold in Durban won't do for minus twenty-five. Buy them second-hand in Oulu in September.
  - user: Good, one less thing. Oh, the movers just messaged, it's the 20th, the truck's full on the 17th.
  - assistant: 'Then Southern Cross collects on 20 July, and delivery moves to about 5 October. Your three: pay them, get the pens renewed, and drive the dog up.'
  commit:
    memories:
    - path: entities/process/shipment
      because: [2, 4, 5, 6, 7, 22, 23]
      content: |
        # Shipment
        - Household goods travel with Southern Cross in a shared container.
        - 9 m³ booked for €3,100.
        - Pickup is on 2026-07-20.
        - Expected in Oulu around 2026-10-05.
        - Includes a therapy bench and an inherited lathe.
        - Belongings owned for at least half a year are exempt from customs charges.
        - The cargo is insured for its full replacement value.
      causes:
        Household goods travel with Southern Cross in a shared container.: [2, 5, 6, 23]
        9 m³ booked for €3,100.: [2]
        Pickup is on 2026-07-20.: [22, 23]
        Expected in Oulu around 2026-10-05.: [23]
        Includes a therapy bench and an inherited lathe.: [4]
        Belongings owned for at least half a year are exempt from customs charges.: [7]
        The cargo is insured for its full replacement value.: []
    - path: entities/process/journey
      because: [10, 19, 20, 21, 22]
      content: |
        # Journey
        - The family departs on 2026-07-24 via Doha and Helsinki, arriving the next day.
        - Medication and original documents go in hand luggage.
        - Winter clothing will be bought used after arrival.
      causes:
        The family departs on 2026-07-24 via Doha and Helsinki, arriving the next day.: [10]
        Medication and original documents go in hand luggage.: [19, 20]
        Winter clothing will be bought used after arrival.: [21, 22]
    - path: entities/pet/dog
      because: [12, 13, 14, 15, 16]
      content: |
        # Dog
        - Ten-year-old female ridgeback mix.
        - Cannot travel with the family because of the waiting period after her rabies test.
        - Stays with the user's sister in the meantime.
        - Requires deworming within five days before entry.
        - Flies with Paws Abroad on 2026-09-15, at a cost of €2,700.
      causes:
        Ten-year-old female ridgeback mix.: [12]
        Cannot travel with the family because of the waiting period after her rabies test.: [12]
        Stays with the user's sister in the meantime.: [13, 14, 15]
        Requires deworming within five days before entry.: [15]
        Flies with Paws Abroad on 2026-09-15, at a cost of €2,700.: [16]
    - path: entities/person/son
      because: [18]
      content: |
        # Son
        - Seven years old.
        - Has congenital hearing loss in the left ear.
        - Needs classroom seating with his right ear towards the teacher.
        - Prone to motion sickness and is medicated before trips.
      causes:
        Prone to motion sickness and is medicated before trips.: [18]
- at: 2026-08-23 15:00
  do: talk
  session: a-month-in
  policy: null
  messages:
  - user: Greetings from the floor of Tervakuja, where we have four mattresses and, since Tuesday, a light. I've been picking blueberries with my foreman. He said nine words in three hours and I think we're best friends.
  - assistant: That sounds like a success. How is the work?
  - user: Good. They've moved me off the machine floor already, I'm running the vibration monitoring for the whole mill. Days only, seven to half three, on call one week in five.
  - assistant: Did you get the tax card?
  - user: I did, 24 percent. Bank account too, at Lakeus Savings. My wife's still waiting for hers, they've sent the marriage certificate upstairs. That blessed L.
  - assistant: Did she show them the affidavit?
  - user: They want it apostilled as well. My sister's on it.
  - assistant: And has her course begun?
  - user: Starts 7 September at the adult college, five days a week. Meanwhile she's got Saturdays helping at an old age home, no pay, just to hear the language.
  - assistant: How are the children?
  - user: He walks to school on his own. Seven! Everyone's does. I followed him behind the trees the first week. His teacher's given him one of those things where she wears a microphone and it goes to his good ear.
  - assistant: And your daughter?
  - user: Found the water polo by herself, as planned. They've put her in goal. Only your brochure's old, it's Tuesdays and Fridays now.
  - assistant: Thanks, I'll correct that. Any news on the house?
  - user: Two offers. 1.87 from people who have to sell theirs first, 1.82 cash.
  - assistant: Which did your sister take?
  - user: She's a bookkeeper. The one that's actually money. Should go through end of October.
  - assistant: That leaves roughly €36,000, about R720,000, after the bond and before the agent's cut. Have you claimed from the mill? Their guide says receipts must be in within 60 days of your first day, which is 2 October.
  - user: Not yet. It comes to 6,480 with the flights. I'll do it tomorrow.
  - assistant: Please do. Is the dog still on for the 15th?
  - user: The 22nd now, the airline changed planes and the crate doesn't fit the new one. We had to add a row to the chart.
  - assistant: Then the tapeworm dose moves too. For the claim, that's €6,480, about R130,000.
  - user: You can drop the rands, you know. I keep converting the price of a tomato and it's making me miserable. And throw me a Finnish word now and then, I'm the worst in the house.
  - assistant: 'Euros only from here. Today''s word is kuitti, a receipt. Your three: hand in the claim, chase the apostille, and rebook the vet.'
  commit:
    memories:
    - path: profile
      because: [0, 2]
      content: |
        # Owner
        - Married, with two children (as of 2026-02-09)
        - Will be the household's sole earner at first (as of 2026-02-09)
        - Holds a mechanical engineering degree from a Durban university (as of 2026-02-09)
        - Has moved from Durban and now lives in Oulu (as of 2026-08-23)
        - Leads mill-wide vibration monitoring, after 22 years in paper machine maintenance (as of 2026-08-23)
        - Works 07:00-15:30, with standby duty every fifth week (as of 2026-08-23)
      causes:
        Has moved from Durban and now lives in Oulu (as of 2026-08-23): [0]
        Leads mill-wide vibration monitoring, after 22 years in paper machine maintenance (as of 2026-08-23): [2]
        Works 07:00-15:30, with standby duty every fifth week (as of 2026-08-23): [2]
    - path: entities/finance/moving_budget
      because: [3, 4, 17, 18, 21, 23]
      content: |
        # Moving budget
        - Savings stand at R410,000.
        - The pickup truck goes to the brother-in-law for about R180,000.
        - Currency will be exchanged through Karoo FX.
        - Funds move as a single lump sum.
        - First Finnish salary arrives on 2026-08-31.
        - The South African bank account remains active.
        - Emergency reserve is set at €8,000.
        - Tax card obtained, with a withholding rate of 24%.
        - The user banks locally with Lakeus Savings.
        - A relocation claim of €6,480 is still to be submitted.
        - The deadline for expense claims is 2026-10-02.
      causes:
        Tax card obtained, with a withholding rate of 24%.: [3, 4]
        The user banks locally with Lakeus Savings.: [4]
        A relocation claim of €6,480 is still to be submitted.: [18, 21, 23]
        The deadline for expense claims is 2026-10-02.: [17]
    - path: entities/person/wife
      because: [4, 8]
      content: |
        # Wife
        - Physiotherapist focused on stroke rehabilitation.
        - Is closing her private practice in order to emigrate.
        - Cannot practise in Finland before obtaining a licence and a language qualification.
        - Her bank application is held up by the surname discrepancy.
        - Begins full-time Finnish studies on 2026-09-07.
        - Volunteers weekly at a care home for the elderly.
      causes:
        Her bank application is held up by the surname discrepancy.: [4]
        Begins full-time Finnish studies on 2026-09-07.: [8]
        Volunteers weekly at a care home for the elderly.: [8]
    - path: entities/person/son
      because: [10]
      content: |
        # Son
        - Seven years old.
        - Has congenital hearing loss in the left ear.
        - Needs classroom seating with his right ear towards the teacher.
        - Prone to motion sickness and is medicated before trips.
        - Uses a remote microphone system in lessons.
        - Has joined a junior ice hockey group.
      causes:
        Uses a remote microphone system in lessons.: [10]
        Has joined a junior ice hockey group.: []
    - path: entities/person/daughter
      because: [12]
      content: |
        # Daughter
        - Aged 13 and unhappy about the move.
        - Advanced for her age in mathematics.
        - Has a peanut allergy and keeps an adrenaline injector with her.
        - The school canteen requires a medical note about her diet.
        - Plays water polo as a goalkeeper for a club in Oulu.
      causes:
        Plays water polo as a goalkeeper for a club in Oulu.: [12]
    - path: entities/organization/pohjan_hylkeet
      because: [12]
      content: |
        # Pohjan Hylkeet
        - Water polo club with junior girls' sessions on Tuesdays and Fridays.
      causes:
        Water polo club with junior girls' sessions on Tuesdays and Fridays.: [12]
    - path: entities/property/durban_house
      because: [14, 16]
      content: |
        # Durban house
        - Three-bedroom family home in Glenwood.
        - Outstanding mortgage is R1.1 million.
        - Sold to a cash buyer for R1.82 million.
        - Transfer of ownership is expected in late October 2026.
      causes:
        Sold to a cash buyer for R1.82 million.: [14, 16]
        Transfer of ownership is expected in late October 2026.: [16]
    - path: entities/pet/dog
      because: [20]
      content: |
        # Dog
        - Ten-year-old female ridgeback mix.
        - Cannot travel with the family because of the waiting period after her rabies test.
        - Stays with the user's sister in the meantime.
        - Requires deworming within five days before entry.
        - Flies with Paws Abroad on 2026-09-22, at a cost of €2,700.
      causes:
        Flies with Paws Abroad on 2026-09-22, at a cost of €2,700.: [20]
    - path: preferences/owner/planning
      because: [22, 23]
      content: |
        - Insists that the family relocates at the same time, with no period apart.
        - Prefers to be given only three tasks at a time.
        - Decisions concerning the children are reviewed by the wife first.
        - Wants amounts in euros only.
      causes:
        Wants amounts in euros only.: [22, 23]
    - path: preferences/owner/communication
      because: [22]
      content: |
        - Wants blunt warnings about poor decisions.
        - Would like occasional Finnish vocabulary in replies.
      causes:
        Would like occasional Finnish vocabulary in replies.: [22]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
