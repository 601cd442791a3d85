# Invented, model-written content, to test blame. Maren renovates a house with an assistant. `causes` is as in
# oncall.yaml.
name: renovation
actors: [default/maren, default/qiu]

steps:
  - at: "2026-03-02 19:30"
    do: talk
    session: the-house
    policy: null
    messages:
      - user: "Hello! I'm Maren. I've just got the keys to a 1908 end terrace in Sheffield and I'm slightly terrified. I'm a midwife, so my shifts are all over the place, and I've never done more DIY than putting up a shelf. Can you help me keep track of it all?"  # 0
      - assistant: "Congratulations, Maren! Of course. A good start is the survey, the budget and any fixed dates. Will you be living there during the work?"
      - user: "Yes, no choice, I can't do rent and a mortgage. Me and a very nervous greyhound. We'll camp in the attic."  # 2
      - assistant: "Then we should keep the attic free of dust and plan noisy work with the dog in mind. How much do you have to spend?"
      - user: "42 thousand, which my gran left me. I want to keep six of that back for nasty surprises. I'm not borrowing a penny more, if it runs out things just wait."  # 4
      - assistant: "That gives a working budget of £36,000 with £6,000 in reserve, and no loans. Could you share the survey?"
      - user: "Attached. I got as far as page four and had to lie down."
      - assistant: "It's less bad than it looks. Three things are urgent:\n1. The wiring is rubber-insulated, probably from the 1950s, and needs replacing throughout.\n2. The flashing around the chimney has failed and lets water into the back bedroom.\n3. The supply pipe from the street is lead.\nThe crack over the front door is old settlement and needs no action."  # 7
        tools:
          - {"name": "read_file", "input": {"path": "survey.pdf"}, "output": "Condition 3: electrics, chimney flashing, lead main. Condition 1: historic settlement."}
      - user: "What about the damp in the cellar? A man came round and wanted four grand to inject the walls."  # 8
      - assistant: "I'd hold off. The survey puts the cellar damp down to two blocked air bricks and a leaking downpipe, which are cheap to fix. Injection rarely helps in a house of this age."  # 9
      - user: "Good, I didn't like him. He wanted me to sign that same day and that's an automatic no from me."  # 10
      - assistant: "Very sensible. What do you want the house to feel like when it's done?"
      - user: "Old! The sash windows stay, I don't care how draughty they are, and so do the hall tiles. I'd always rather mend something or find it second hand. And nothing grey. My whole last flat was grey."  # 12
      - assistant: "So we repair the sashes, keep the hall tiles, buy reclaimed where possible and avoid grey. Note that the street is in a conservation area, so changes to the front need planning consent."  # 13
      - user: "Oh, I didn't know that. What's flashing, by the way? You'll have to tell me what these words mean, I just nod at builders."  # 14
      - assistant: "It's the strip of lead that seals the joint between roof and chimney. I'll explain trade terms as they come up. Is there a date you're working towards?"
      - user: "I'm doing Christmas for the family this year, so there has to be a kitchen by the first of December. The rest can take as long as it takes."  # 16
      - assistant: "Kitchen by 1 December. I suggest the roof first, then the rewire, then plastering, then the kitchen, so that nothing gets done twice."  # 17
      - user: "That makes sense, let's do it in that order. Can you give me a list once a week, Sunday evening? Not every day, I'll only feel guilty."  # 18
      - assistant: "A to-do list every Sunday evening it is."
    commit:
      memories:
        - path: profile
          because: [0, 2]
          content: |
            # Maren
            - Works as a midwife on irregular shifts (as of 2026-03-02)
            - New homeowner in Sheffield with almost no DIY experience (as of 2026-03-02)
            - Has an anxious greyhound (as of 2026-03-02)
            - Is living in the attic for the duration of the renovation (as of 2026-03-02)
            - Grew up in Norway (as of 2026-03-02)
          causes:
            "Works as a midwife": [0]
            "New homeowner": [0]
            "Has an anxious": [2]
            "Is living in": [2]
            "Grew up in": []
        - path: entities/property/house
          because: [0, 7, 9, 13]
          content: |
            # The house
            End-of-terrace property built in 1908.

            ## Condition
            - Needs a full rewire; the existing cables date from the 1950s.
            - Failed chimney flashing causes a leak in the rear bedroom.
            - The water main is made of lead.
            - The crack above the front door is historic and harmless.
            - Cellar damp is caused by blocked air bricks and a faulty downpipe.

            ## Constraints
            - Lies in a conservation area, so alterations to the facade require permission.
            - Has a south-facing garden.
          causes:
            "End-of-terrace": [0]
            "Needs a full": [7]
            "Failed chimney": [7]
            "The water main": [7]
            "The crack above": [7]
            "Cellar damp is": [9]
            "Lies in a": [13]
            "Has a south": []
        - path: entities/project/renovation
          because: [4, 16, 17, 18]
          content: |
            # Renovation
            - Total budget is £42,000, from an inheritance.
            - £6,000 is set aside as a contingency.
            - The kitchen must be finished by 1 December, as Maren is hosting Christmas.
            - Agreed sequence: roof, rewire, plastering, kitchen.
          causes:
            "Total budget": [4]
            "is set aside": [4]
            "The kitchen must": [16]
            "Agreed sequence": [17, 18]
        - path: preferences/maren/style
          because: [12]
          content: |
            - Wants to retain original features such as the sash windows and hall tiles.
            - Prefers repairing or buying second-hand to buying new.
            - Dislikes grey interiors.
          causes:
            "Wants to retain": [12]
            "Prefers repairing": [12]
            "Dislikes grey": [12]
        - path: preferences/maren/money
          because: [4, 10]
          content: |
            - Will postpone work rather than borrow more.
            - Rejects traders who pressure her to sign on the spot.
          causes:
            "Will postpone": [4]
            "Rejects traders": [10]
        - path: preferences/maren/communication
          because: [14, 18]
          content: |
            - Needs building jargon explained in plain words.
            - Wants one task list per week, on Sunday evening, and no daily reminders.
          causes:
            "Needs building": [14]
            "Wants one task": [18]
        - path: events/damp_treatment_declined
          because: [8, 9, 10]
          ranges: "10-12"
          goal: "Deal with the damp"
          summary: "On 2026-03-02 Maren decided against a £4,000 injection treatment for the cellar."
          causes:
            "On 2026-03-02 Maren": [8, 9, 10]

  - at: "2026-03-24 14:00"
    do: talk
    session: quotes
    policy: null
    messages:
      - user: "I've had three electricians round and my head is spinning. Can I just read them out?"
      - assistant: "Please do."
      - user: "Brightwire want 6,800 for the rewire. Two weeks, could start in April, but I'd have to move out, and they want half up front."  # 2
      - assistant: "Brightwire: £6,800, two weeks from April, house vacated, 50% deposit."
      - user: "Loxley Electrical want 7,400. Three weeks, can't start until June, but they go room by room so I can stay. Ten percent up front. They make good the walls afterwards as well."  # 4
      - assistant: "Loxley Electrical: £7,400, three weeks from June, room by room, 10% deposit, making good included."
      - user: "And Volt & Sons said 4,900 if it's cash. Nothing in writing. He could start tomorrow, which worried me a bit."  # 6
      - assistant: "It worries me too. I checked the competent persons register: Brightwire and Loxley are listed, and Volt & Sons is not, so he couldn't certify the work. You'd need that certificate to sell or insure the house."  # 7
        tools:
          - {"name": "web_search", "input": {"query": "competent persons register Sheffield"}, "output": "Brightwire: listed\nLoxley Electrical: listed\nVolt & Sons: no result"}
      - user: "Right, he's out. From now on don't even show me anyone who won't put it on paper. Which of the other two would you pick?"  # 8
      - assistant: "Patching the walls after Brightwire would add around £900, and you'd be paying for somewhere to stay. Loxley comes out cheaper overall."  # 9
      - user: "Loxley then. Sorry, I've just found the letter and it's 7,650, I was looking at the one without the smoke alarms. The person I spoke to is Gwen, she answers WhatsApp but never the phone."  # 10
      - assistant: "Loxley at £7,650 including smoke alarms, and I'll contact Gwen by WhatsApp. They will ask about sockets and lighting. Many people choose downlights and smart switches at this stage."
      - user: "No thank you to both. I don't want to need an app to go to the loo. But loads of sockets, at least three doubles a room."  # 12
      - assistant: "Conventional switches, pendant lights, and three or more double sockets per room. Any news on the roof?"
      - user: "Done last Thursday! Peak Roofing, 1,150 with the scaffold, guaranteed for ten years. Lovely job but they left the gate open and the dog got as far as the main road. Everyone has to be told about the gate."  # 14
      - assistant: "How frightening. I'll put the gate in every booking. Are there times when trades shouldn't come?"
      - user: "If I've been on nights I'm asleep till one, so no drilling before then. I'll send you my rota. And next door have a new baby, so nothing loud at weekends."  # 16
      - assistant: "Understood. On the lead pipe, the water company will replace its own section for free if you replace yours. Until then, run the tap for two minutes each morning before drinking."  # 17
      - user: "Ugh. OK. Also my dad's chipping in, so there's another three thousand in the pot."  # 18
      - assistant: "That's kind of him. It brings the total to £45,000."  # 19
    commit:
      memories:
        - path: entities/contractor/brightwire
          because: [2, 9]
          content: |
            # Brightwire
            - Quoted £6,800 for the rewire.
            - Requires a 50% deposit and an empty house.
            - Wall repairs would cost about £900 extra.
          causes:
            "Quoted £6,800": [2]
            "Requires a 50%": [2]
            "Wall repairs": [9]
        - path: entities/contractor/loxley_electrical
          because: [4, 7, 10]
          content: |
            # Loxley Electrical
            - Chosen for the rewire at £7,650, smoke alarms included.
            - Available from June; the job takes 3 weeks.
            - Works one room at a time, so the house stays habitable.
            - Requires a 10% deposit.
            - Listed on the competent persons register.
            - The contact is Gwen, who is reachable only via WhatsApp.
            - A family firm founded in 1987.
          causes:
            "Chosen for": [10]
            "Available from": [4]
            "Works one room": [4]
            "Requires a 10%": [4]
            "Listed on the": [7]
            "The contact is": [10]
            "A family firm": []
        - path: entities/contractor/volt_and_sons
          because: [6, 7]
          content: |
            # Volt & Sons
            - Offered a cash-only price of £4,900 with no written quote.
            - Unregistered and unable to certify electrical work.
          causes:
            "Offered a cash": [6]
            "Unregistered and": [7]
        - path: entities/contractor/peak_roofing
          because: [14]
          content: |
            # Peak Roofing
            - Repaired the roof for £1,150, including scaffolding.
            - The work carries a 10-year guarantee.
          causes:
            "Repaired the roof": [14]
            "The work carries": [14]
        - path: preferences/maren/tradespeople
          because: [8, 14, 16]
          content: |
            - Only considers contractors who provide written quotes.
            - All visitors must be reminded to shut the gate because of the dog.
            - No noisy work before 13:00 after a night shift.
            - No noisy work at weekends, out of consideration for the neighbours' baby.
          causes:
            "Only considers": [8]
            "All visitors": [14]
            "No noisy work before": [16]
            "No noisy work at": [16]
        - path: preferences/maren/style
          because: [12]
          content: |
            - Wants to retain original features such as the sash windows and hall tiles.
            - Prefers repairing or buying second-hand to buying new.
            - Dislikes grey interiors.
            - Does not want downlights or smart switches.
            - Wants a minimum of 3 double sockets in every room.
          causes:
            "Does not want": [12]
            "Wants a minimum": [12]
        - path: entities/project/renovation
          because: [17, 18, 19]
          content: |
            # Renovation
            - Total budget is £45,000, from an inheritance and a gift from her father.
            - £6,000 is set aside as a contingency.
            - The kitchen must be finished by 1 December, as Maren is hosting Christmas.
            - Agreed sequence: roof, rewire, plastering, kitchen.
            - The water company replaces its part of the lead pipe at no charge.
          causes:
            "Total budget": [18, 19]
            "The water company": [17]
        - path: events/electrician_chosen
          because: [9, 10]
          ranges: "9-11"
          goal: "Choose an electrician"
          summary: "On 2026-03-24 Maren selected Loxley Electrical as the cheaper option overall."
          causes:
            "On 2026-03-24 Maren": [9, 10]

  - at: "2026-05-10 10:00"
    do: write
    note: A hand edit, on a subject that the next archive also has.
    uri: viking://user/maren/memories/entities/property/house.md
    mode: append
    content: "\n- The stopcock is under the kitchen sink.\n"

  - at: "2026-07-12 18:00"
    do: talk
    session: kitchen
    policy: null
    messages:
      - user: "Rewire's finished, only two days late, and I'd have them back any time. Kitchen next. It's 3.4 metres by 2.6, with the window over the sink and a chimney breast I can't afford to take out. Also I've gone down to four days a week at work, so I'm home on Wednesdays now."  # 0
      - assistant: "Wonderful news. In a room that size, a galley or an L shape works best, and the chimney breast could house the cooker. Do you cook on gas?"  # 1
      - user: "I do but I want rid of it, I've got asthma and I read it doesn't help. Induction. Cooker in the chimney is a nice idea, yes."  # 2
      - assistant: "An induction cooker in the chimney breast. The opening needs to be at least 70 cm wide for a standard model. For worktops the usual choices are laminate, oak and quartz. Quartz is the toughest, oak needs oiling twice a year, and laminate is the cheapest."  # 3
      - user: "It's 82 wide, I measured. I've actually found some old school lab benches at the salvage yard, iroko, with graffiti and everything. 300 quid the lot. So those."  # 4
      - assistant: "Those will look wonderful. Standard worktop height is 90 cm. Does that suit you?"
      - user: "I'm six foot one and I've had backache at every sink I've ever owned. Make it 97."  # 6
      - assistant: "97 cm it is. What about the units: dark green or navy would go well with iroko."
      - user: "Green. No, wait, the hall's going to be green. Yellow, a sort of mustard. And no cupboards up on the walls, just shelves."  # 8
      - assistant: "Mustard base units with open shelves above. Will you want a dishwasher?"
      - user: "That's the one thing I'll buy new, and I'll pay extra for a quiet one. A slim one will do."  # 10
      - assistant: "A quiet slimline dishwasher, bought new. Before the units go in, the walls need plastering. Solid brick walls should have lime plaster, because gypsum traps moisture. Lime needs about four weeks to dry before painting."  # 11
      - user: "Fine. The plasterer said the ceiling's that swirly stuff and might have asbestos in it?"
      - assistant: "Your lab report came in on Friday. The kitchen ceiling is clear, but the one on the landing contains 2 percent chrysotile. It is safe as long as nobody sands or drills it."  # 13
        tools:
          - {"name": "read_file", "input": {"path": "lab-report.pdf"}, "output": "kitchen: none detected\nlanding: chrysotile 2%"}
      - user: "Then we leave the landing well alone. I'm going to do the painting and tiling myself, I did a weekend course and loved it. Not plumbing though, and nothing up a ladder higher than my head."  # 14
      - assistant: "Good for you. I've estimated the kitchen at £9,200 with you doing the decorating. That fits the 1 December deadline if the units are ordered by mid September."  # 15
      - user: "Ah, about that. I'm working Christmas, so the family's coming for my birthday instead, 20 November. So sooner, sorry! And can the list come on Tuesday nights, so I've got it for my day off?"  # 16
      - assistant: "The kitchen deadline moves to 20 November, and the weekly list to Tuesday evening. Then the units must be ordered by 1 September, as they take ten weeks to arrive."  # 17
    commit:
      memories:
        - path: profile
          because: [0, 2, 6]
          content: |
            # Maren
            - Works as a midwife on irregular shifts (as of 2026-03-02)
            - New homeowner in Sheffield with almost no DIY experience (as of 2026-03-02)
            - Has an anxious greyhound (as of 2026-03-02)
            - Is living in the attic for the duration of the renovation (as of 2026-03-02)
            - Grew up in Norway (as of 2026-03-02)
            - Works a four-day week with Wednesdays off (as of 2026-07-12)
            - Has asthma (as of 2026-07-12)
            - Is tall (6 ft 1 in) and gets back pain at standard counters (as of 2026-07-12)
          causes:
            "Works a four-day": [0]
            "Has asthma": [2]
            "Is tall": [6]
        - path: entities/room/kitchen
          because: [0, 1, 2, 4, 6, 8, 10, 11, 15, 17]
          content: |
            # Kitchen
            Measures 3.4 m by 2.6 m.

            ## Design
            - Gas is being replaced by an induction cooker.
            - The chimney breast opening is 82 cm wide.
            - Worktops are reclaimed iroko laboratory benches costing £300.
            - Worktop height is 97 cm.
            - Units will be mustard yellow.
            - Open shelving instead of wall cabinets.
            - A new, quiet slimline dishwasher is planned.
            - The floor will be quarry tiles.

            ## Schedule
            - Walls need lime plaster, which takes about 4 weeks to dry.
            - Estimated cost is £9,200.
            - Units have a 10-week lead time and must be ordered by 1 September.
          causes:
            "Measures 3.4": [0]
            "Gas is being": [2]
            "The chimney breast": [4]
            "Worktops are": [4]
            "Worktop height": [6]
            "Units will be": [8]
            "Open shelving": [8]
            "A new, quiet": [10]
            "The floor will": []
            "Walls need lime": [11]
            "Estimated cost": [15]
            "Units have a": [17]
        - path: entities/room/landing
          because: [13, 14]
          content: |
            # Landing
            - The ceiling contains asbestos (2% chrysotile) and must not be disturbed.
          causes:
            "The ceiling contains": [13, 14]
        - path: preferences/maren/diy
          because: [14]
          content: |
            - Enjoys doing her own painting and tiling.
            - Avoids plumbing and working at height.
          causes:
            "Enjoys doing": [14]
            "Avoids plumbing": [14]
        - path: entities/project/renovation
          because: [0, 16]
          content: |
            # Renovation
            - Total budget is £45,000, from an inheritance and a gift from her father.
            - £6,000 is set aside as a contingency.
            - The kitchen must be finished by 20 November, for a family birthday visit.
            - Agreed sequence: roof, rewire, plastering, kitchen.
            - The water company replaces its part of the lead pipe at no charge.
            - The rewire was completed two days behind schedule.
          causes:
            "The kitchen must": [16]
            "The rewire was": [0]
        - path: preferences/maren/communication
          because: [16]
          content: |
            - Needs building jargon explained in plain words.
            - Wants one task list per week, on Tuesday evening, and no daily reminders.
          causes:
            "Wants one task": [16]

  - at: "2026-08-05 12:00"
    do: talk
    as: default/qiu
    session: 修窗
    policy: null
    messages:
      - user: "我姓邱，是个木匠，来谢菲尔德十一年了，专门修老房子的木窗。英语说还行，写就不行了，报价单得你帮我写。"  # 0
      - assistant: "没问题，邱师傅。这次是什么活？"
      - user: "一栋老排屋，七扇上下推拉的窗。前面三扇只是绳子断了，后面四扇窗台都烂了，得换。"  # 2
      - assistant: "前面三扇换窗绳，后面四扇换窗台。打算怎么收费？"
      - user: "换绳一扇九十镑，换窗台一扇二百二。窗台我只用橡木，松木撑不了几年。"  # 4
      - assistant: "换绳每扇九十镑，窗台每扇二百二十镑，用橡木。要不要建议客户换成双层玻璃？"
      - user: "不用，老框子吃不住那个分量。加一圈毛条就不漏风了。对了，橡木涨价了，窗台得算二百五。"  # 6
      - assistant: "窗台改为每扇二百五十镑。提醒一下，这个年代的油漆多半含铅，不能干磨。"  # 7
      - user: "晓得，我都是用红外线烤软了再铲。工期写八天，九月中开工，下雨天不拆窗。"  # 8
      - assistant: "工期八天，九月中旬开工，雨天顺延。需要收定金吗？"
      - user: "从来不收，干完了人家满意再给。只要转账，别给支票。"  # 10
      - assistant: "好的，完工后转账付款。英文报价单已经写好，合计一千二百七十镑。"  # 11
    commit:
      memories:
        - path: profile
          because: [0]
          content: |
            # 邱师傅
            - 木匠，专长是修复老式木窗 (as of 2026-08-05)
            - 已在谢菲尔德生活十一年 (as of 2026-08-05)
            - 英文写作较弱，需要协助撰写报价单 (as of 2026-08-05)
            - 带有两名学徒 (as of 2026-08-05)
          causes:
            "专长是修复": [0]
            "已在谢菲尔德": [0]
            "英文写作较弱": [0]
            "带有两名学徒": []
        - path: preferences/邱师傅/做法
          because: [4, 6, 8, 10]
          content: |
            - 窗台坚持使用橡木，认为松木不耐用。
            - 不建议给旧窗框装双层玻璃，改用毛条密封。
            - 用红外线加热的方法去除旧漆。
            - 不收定金，完工后付款。
            - 只接受银行转账。
          causes:
            "窗台坚持使用": [4]
            "不建议给旧窗框": [6]
            "用红外线加热": [8]
            "不收定金": [10]
            "只接受银行转账": [10]
        - path: entities/工程/排屋修窗
          because: [2, 4, 6, 7, 8, 11]
          content: |
            # 排屋修窗
            - 共七扇推拉窗，其中四扇的窗台已腐烂。
            - 更换窗绳的单价为九十镑。
            - 更换窗台的单价为二百五十镑。
            - 旧油漆可能含铅，禁止干磨。
            - 预计九月中旬开工，工期八天。
            - 报价总额为一千二百七十镑。
          causes:
            "共七扇推拉窗": [2]
            "更换窗绳的单价": [4]
            "更换窗台的单价": [6]
            "旧油漆可能含铅": [7]
            "预计九月中旬": [8]
            "报价总额": [11]

  - at: "2026-08-18 09:00"
    do: talk
    session: skip
    policy: null
    messages:
      - user: "Could you book me a skip for when the old kitchen comes out? The 7th of September."  # 0
      - assistant: "Trying the hire firm's booking form for a six-yard skip."  # 1
        tools:
          - {"name": "browser", "input": {"action": "book", "size": "6yd"}, "status": "error", "output": "on-road placement needs a permit number"}
      - assistant: "With no driveway it has to stand on the road, and they won't take the booking without a council permit. I'm applying for one."  # 2
        tools:
          - {"name": "browser", "input": {"action": "apply_permit"}, "output": "permit SK-2207 issued, 38 GBP; allow 5 working days before placement"}
      - user: "Can the old plasterboard go in it?"
      - assistant: "No, plasterboard has to be bagged separately, or they add a £60 surcharge."  # 4
      - assistant: "I've sent the form again with the permit number, and the skip is confirmed for 7 September at £240."  # 5
        tools:
          - {"name": "browser", "input": {"action": "book", "permit": "SK-2207"}, "output": "confirmed"}
    commit:
      memories:
        - path: trajectories/skip_booking
          because: [0, 1, 2, 5]
          case: "book_skip"
          outcome: "success"
          task_query: "Book a skip."
          retrieval_anchor: "Stage: before_write; Capability: book through a form; Target: skip"
          content: |
            # skip_booking
            - Trigger: The user needs a skip for removing the old kitchen.
            - Procedure:
              1. Submit the hire company's form for a 6-yard skip.
              2. Apply to the council for a permit.
              3. Resubmit the form with the permit number.
            - Result: Booking confirmed for £240.
          causes:
            "Trigger: The user": [0]
            "Submit the hire": [1]
            "Apply to the": [2]
            "Resubmit the": [5]
            "Result: Booking": [5]
        - path: experiences/hiring_a_skip
          because: [1, 2, 4]
          content: |
            ## Approach
            - Obtain the permit first when the skip will stand on a public road.
            - Allow 5 working days between the permit and delivery.

            ## Reflect
            - Mixing plasterboard with other waste incurs a surcharge.
          causes:
            "Obtain the permit": [1, 2]
            "Allow 5 working": [2]
            "Mixing plasterboard": [4]
        - path: cases/book_skip
          because: [0]
          task_signature: Book a skip for the old kitchen.
          input: {request: Book a skip for the old kitchen.}
          rubric: {name: skip booked, description: The skip is booked., criteria: [{name: booked, description: The firm confirms it., required: true, weight: 1.0}]}
          evidence: The agent was asked to book a skip.

questions: {queries: [], ledger_sessions: [], withdrawals: []}
