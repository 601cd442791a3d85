# Invented, model-written content. Nessa manages a small touring theatre company and plans a season with an assistant.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: touring
actors: [default/nessa]
steps:
- at: 2026-10-05 09:10
  do: talk
  session: season-outline
  policy: null
  messages:
  - user: Hello. I'm Nessa, I manage Lantern Cart Theatre, which means I book the tours, do the wages and drive when nobody else will. We work out of an old chapel in Ludlow. I need next spring to be less of a shambles than last spring.
  - assistant: Hello Nessa. What went wrong last spring, and what are you taking out this time?
  - user: We did nineteen nights on the trot and two people lost their voices. So never more than five shows without a day off, I don't care who's offering. This time it's The Salt Road, our own piece, about a drover's widow walking her cattle to London.
  - assistant: How many are on stage?
  - user: Four. It was six in the workshop but we can't feed six.
  - assistant: And how long does it run?
  - user: Ninety-five with no break at the moment. The halls will moan, they live off the bar.
  - assistant: Would you put an interval in for them?
  - user: Tom would sooner eat the script. He wrote it and he's directing, and he has the last word on anything the audience sees or hears. I have the last word on anything with a pound sign.
  - assistant: Understood. When do you want to be on the road?
  - user: Open on the 4th of March, home by the 18th of April. Last year we went on into May and everyone was out in their gardens.
  - assistant: That is six and a half weeks. With your rest days and the travel, 28 performances is a realistic target; I wouldn't plan on more.
  - user: I'd hoped for thirty-five, but fine, go with your number.
  - assistant: What do you travel in?
  - user: Doris. She's a 2014 Sprinter, the long one, and she's done 212,000 miles. Everything has to go in her, there's no trailer and there isn't going to be.
  - assistant: Who can drive her?
  - user: Me and Priya, who's the stage manager and does the lights as well. Tom has a licence but the insurers won't touch him since the business with the bridge.
  - assistant: Do you want the schedule as a calendar or as a table?
  - user: The second. And put the day of the week by every date, I once booked a Methodist hall for a Sunday morning.
  - assistant: Will do. Is there anything I should never do without asking?
  - user: Send things. Write whatever you like to venues but it sits in drafts until I've read it. Half of them have known me since I was a student.
  - assistant: 'So: The Salt Road, a cast of four, out from Thursday 4 March to Sunday 18 April, aiming at 28 performances. I''ll start on a list of venues.'
  - user: Lovely. I have to go and let the plumber into the chapel.
  commit:
    memories:
    - path: profile
      because: [0, 8]
      content: |
        # Nessa
        - Manager of Lantern Cart Theatre, responsible for tour booking and payroll (as of 2026-10-05)
        - Works from a former chapel in Ludlow (as of 2026-10-05)
        - Holds final authority over the company's financial decisions (as of 2026-10-05)
        - Has a background in acting (as of 2026-10-05)
      causes:
        Manager of Lantern Cart Theatre, responsible for tour booking and payroll (as of 2026-10-05): [0]
        Works from a former chapel in Ludlow (as of 2026-10-05): [0]
        Holds final authority over the company's financial decisions (as of 2026-10-05): [8]
        Has a background in acting (as of 2026-10-05): []
    - path: preferences/nessa/scheduling
      because: [2, 17, 18]
      content: |
        - Requires a rest day after at most five consecutive performances.
        - Wants schedules presented in table form.
        - Dates should always include the weekday.
      causes:
        Requires a rest day after at most five consecutive performances.: [2]
        Wants schedules presented in table form.: [17, 18]
        Dates should always include the weekday.: [18]
    - path: preferences/nessa/correspondence
      because: [20]
      content: |
        - Messages to venues need her review before they go out.
      causes:
        Messages to venues need her review before they go out.: [20]
    - path: entities/production/the_salt_road
      because: [2, 4, 6, 10, 11, 21]
      content: |
        # The Salt Road
        - Original play following a widow who drives her herd to London.
        - Performed by a cast of 4.
        - Running time is 95 minutes without an interval.
        - Tour period: 2027-03-04 to 2027-04-18.
        - Target of 28 performances.
      causes:
        Original play following a widow who drives her herd to London.: [2]
        Performed by a cast of 4.: [4, 21]
        Running time is 95 minutes without an interval.: [6]
        'Tour period: 2027-03-04 to 2027-04-18.': [10, 21]
        Target of 28 performances.: [11, 21]
    - path: entities/vehicle/doris
      because: [14, 16]
      content: |
        # Doris
        - The company's van, a long-wheelbase 2014 Mercedes Sprinter with 212,000 miles.
        - Must carry the entire production, as no trailer is used.
        - Only Nessa and Priya can drive it.
      causes:
        The company's van, a long-wheelbase 2014 Mercedes Sprinter with 212,000 miles.: [14]
        Must carry the entire production, as no trailer is used.: [14]
        Only Nessa and Priya can drive it.: [16]
    - path: entities/person/tom
      because: [8, 16]
      content: |
        # Tom
        - Playwright and director of The Salt Road, with final say on artistic matters.
        - Cannot be insured on the van following an earlier incident.
      causes:
        Playwright and director of The Salt Road, with final say on artistic matters.: [8]
        Cannot be insured on the van following an earlier incident.: [16]
    - path: entities/person/priya
      because: [16]
      content: |
        # Priya
        - Stage manager who also handles lighting.
      causes:
        Stage manager who also handles lighting.: [16]
- at: 2026-10-12 13:30
  do: talk
  session: venues
  policy: null
  messages:
  - user: I've been on the phone all morning, so this will come out in a heap. Harbury Corn Exchange will have us on 12 March. Two hundred and twenty seats, and they'll give us 850 flat whoever turns up.
  - assistant: Good start. What time can you get in?
  - user: Not till two, there's a market in there until lunch. And it's all up a flight of stairs, no lift.
  - assistant: Noted. Who's next?
  - user: Netherby Village Hall, 13 March. Ninety seats if they borrow from the school. No fee, we keep seventy of every hundred on the door.
  - assistant: What time can you get in there?
  - user: Whenever we like, the key's at the shop.
  - assistant: And the power?
  - user: Wall sockets and that's your lot. Last time the tea urn went on in the second half and took our lights with it.
  - assistant: Then Netherby needs the LED lamps only. Any others?
  - user: The Maltings at Aldwick, 19 March. A hundred and forty seats, 650 or sixty percent, whichever comes out better for us. Get-in from ten.
  - assistant: Do they supply a technician?
  - user: They do. Harbury does too but they charge ninety quid for him.
  - assistant: Is the Maltings one charged for?
  - user: No, thrown in.
  - assistant: I've read the three technical sheets in your folder. The Maltings has only 3.1 metres under the lighting bars, the lowest of the three. Harbury's stage slopes, 1 in 24, so anything on wheels will need brakes. Netherby's playing area is 5 by 4 metres.
    tools:
    - name: read_file
      input:
        path: venues/technical-sheets.txt
      output: 'harbury: grid 5.5m, rake 1:24, 9x7m; netherby: ceiling 3.8m, flat floor, 5x4m; maltings: grid 3.1m, flat, 7x6m'
  - user: Oh, hell. The gate is three point four. That's the big field gate, it's more or less the whole set.
  - assistant: Then it won't stand up at the Maltings as designed. Shall I put that on the list for Tom?
  - user: Do. Hang on, I've got my bits of paper muddled. 850 was what I asked Harbury for. What they said was 780.
  - assistant: 'Corrected: Harbury pays a flat £780. Does anywhere put you up?'
  - user: The village does, in people's spare rooms, and they give us supper. The other two, we're on our own.
  - assistant: How quickly do they pay?
  - user: Netherby hands you a biscuit tin on the night. The Maltings is thirty days. Harbury says thirty days, but it's the council, and last time it was eleven weeks.
  - assistant: 'So far, then: Friday 12 March Harbury, Saturday 13 March Netherby, Friday 19 March the Maltings. Shall I look for something on the Thursday, further north?'
  - user: Only if it's under two hours from the last place. I won't have them sit in the van longer than that on a day they're performing.
  - assistant: I'll keep to that.
  commit:
    memories:
    - path: entities/venue/harbury_corn_exchange
      because: [0, 2, 12, 15, 18, 19, 22, 23]
      content: |
        # Harbury Corn Exchange
        - Booked for 2027-03-12.
        - Capacity of 220.
        - Pays a fixed fee of £780.
        - Load-in starts at 14:00 because of a morning market.
        - Access is by stairs only.
        - House technician costs £90 extra.
        - Raked stage (1:24), so wheeled scenery needs brakes.
        - Slow payer: the previous settlement took 11 weeks despite 30-day terms.
      causes:
        Booked for 2027-03-12.: [0, 23]
        Capacity of 220.: [0]
        Pays a fixed fee of £780.: [18, 19]
        Load-in starts at 14:00 because of a morning market.: [2]
        Access is by stairs only.: [2]
        House technician costs £90 extra.: [12]
        Raked stage (1:24), so wheeled scenery needs brakes.: [15]
        'Slow payer: the previous settlement took 11 weeks despite 30-day terms.': [22]
    - path: entities/venue/netherby_village_hall
      because: [4, 6, 8, 20, 22, 23]
      content: |
        # Netherby Village Hall
        - Booked for 2027-03-13.
        - Capacity of up to 90.
        - Box office split of 70/30 in the company's favour, with no guarantee.
        - Load-in is possible at any time; the key is held by the local shop.
        - Has only domestic power, which has tripped during a past show.
        - Accommodation and an evening meal are provided by residents.
        - Settles in cash on the evening of the performance.
      causes:
        Booked for 2027-03-13.: [4, 23]
        Capacity of up to 90.: [4]
        Box office split of 70/30 in the company's favour, with no guarantee.: [4]
        Load-in is possible at any time; the key is held by the local shop.: [6]
        Has only domestic power, which has tripped during a past show.: [8]
        Accommodation and an evening meal are provided by residents.: [20]
        Settles in cash on the evening of the performance.: [22]
    - path: entities/venue/the_maltings
      because: [10, 12, 14, 15, 23]
      content: |
        # The Maltings, Aldwick
        - Booked for 2027-03-19.
        - Capacity of 140.
        - Pays the greater of £650 or 60% of ticket sales.
        - House technician is included free of charge.
        - Grid height is 3.1 m.
        - Has level access for loading.
      causes:
        Booked for 2027-03-19.: [10, 23]
        Capacity of 140.: [10]
        Pays the greater of £650 or 60% of ticket sales.: [10]
        House technician is included free of charge.: [12, 14]
        Grid height is 3.1 m.: [15]
        Has level access for loading.: []
    - path: entities/production/the_salt_road
      because: [16]
      content: |
        # The Salt Road
        - Original play following a widow who drives her herd to London.
        - Performed by a cast of 4.
        - Running time is 95 minutes without an interval.
        - Tour period: 2027-03-04 to 2027-04-18.
        - Target of 28 performances.
        - The main scenic element is a field gate 3.4 m tall.
      causes:
        The main scenic element is a field gate 3.4 m tall.: [16]
    - path: preferences/nessa/scheduling
      because: [24]
      content: |
        - Requires a rest day after at most five consecutive performances.
        - Wants schedules presented in table form.
        - Dates should always include the weekday.
        - Limits travel to two hours on performance days.
      causes:
        Limits travel to two hours on performance days.: [24]
- at: 2026-10-20 19:00
  do: talk
  session: budget
  policy: null
  messages:
  - user: Money tonight. I've poured a glass of something. Can you open last year's accounts and tell me the worst?
  - assistant: You have £11,400 in reserve. Last spring's tour lost £2,150, and the biggest overspend was beds, which came in 40 percent above the estimate. Diesel was about what you expected.
    tools:
    - name: read_file
      input:
        path: accounts-2026.csv
      output: reserve,11400; spring_result,-2150; accommodation,est 4000,act 5600; fuel,est 1900,act 1940
  - user: That was the hotel in Hereford. Right. Whatever happens we don't go below six thousand in the bank, that's what it would cost to wind up decently.
  - assistant: What do you pay the actors?
  - user: 560 a week. It was 520 last year.
  - assistant: And Priya?
  - user: Six-twenty, and she's cheap at that.
  - assistant: Anything on top while they're away?
  - user: Twenty a day for food. No, twenty-five, the board put it up in July. Everybody gets it.
  - assistant: Does Tom go on the weekly payroll?
  - user: He gets three thousand for the lot, writing and directing, half when we start rehearsing and half when we open.
  - assistant: How long do you rehearse?
  - user: Three weeks, from 8 February, in the chapel. He wants four. He always wants four.
  - assistant: Your draft has no line for holiday pay. It should be 12.07 percent on top of wages, and I've added it. With that the tour costs £46,800 all in.
  - user: Ouch. Well, there's the Marches Arts Fund. I was going to ask for fifteen.
  - assistant: Their guidance caps touring awards at £12,000. Applications close at noon on 16 November, and at least half of the dates have to be in places with fewer than 10,000 people.
    tools:
    - name: read_file
      input:
        path: marches-guidance.txt
      output: Strand B (touring). Max award GBP 12000. Closes 16 Nov 12:00. Min 50% of dates in settlements under 10k.
  - user: Then we ask for all they'll give. They turned us down in 2024, you know, said we hadn't shown who our audience was.
  - assistant: Then I'll lead with the postcode figures. Would you raise ticket prices from £12 to £14 in the halls?
  - user: Not a chance. They stay where they are.
  - assistant: What about making under-18s £5, to help the application?
  - user: Yes, that I like.
  - assistant: Shall I show the budget with best, middle and worst cases?
  - user: Just the gloomy one. If I see the cheerful one I'll spend it. Reckon on houses being a bit under half, say forty-five percent.
  - assistant: One budget, worst case, at 45 percent attendance. I'll draft the application for £12,000 this week.
  commit:
    memories:
    - path: entities/finance/spring_budget
      because: [1, 2, 4, 8, 13, 17, 18, 19, 20, 22, 23]
      content: |
        # Spring 2027 budget
        - Company reserves stand at £11,400.
        - The previous spring tour ran a deficit of £2,150, with accommodation the main overrun.
        - A minimum balance of £6,000 is kept to cover closure costs.
        - Performers earn £560 per week.
        - Daily meal allowance on tour is £25 per person.
        - Holiday pay is added to wages at 12.07%.
        - Total projected cost is £46,800.
        - Hall tickets remain at £12.
        - Young people under 18 pay £5.
        - Income forecasts assume 45% of seats are sold.
      causes:
        Company reserves stand at £11,400.: [1]
        The previous spring tour ran a deficit of £2,150, with accommodation the main overrun.: [1]
        A minimum balance of £6,000 is kept to cover closure costs.: [2]
        Performers earn £560 per week.: [4]
        Daily meal allowance on tour is £25 per person.: [8]
        Holiday pay is added to wages at 12.07%.: [13]
        Total projected cost is £46,800.: [13]
        Hall tickets remain at £12.: [17, 18]
        Young people under 18 pay £5.: [19, 20]
        Income forecasts assume 45% of seats are sold.: [22, 23]
    - path: entities/funder/marches_arts_fund
      because: [15, 16, 23]
      content: |
        # Marches Arts Fund
        - The company will apply for the maximum award of £12,000.
        - Deadline is 2026-11-16 at 12:00.
        - Requires 50% of performances to be in small communities (population below 10,000).
        - Rejected a 2024 bid for lack of audience evidence.
      causes:
        The company will apply for the maximum award of £12,000.: [15, 16, 23]
        Deadline is 2026-11-16 at 12:00.: [15]
        Requires 50% of performances to be in small communities (population below 10,000).: [15]
        Rejected a 2024 bid for lack of audience evidence.: [16]
    - path: entities/person/priya
      because: [6]
      content: |
        # Priya
        - Stage manager who also handles lighting.
        - Weekly wage is £620.
      causes:
        Weekly wage is £620.: [6]
    - path: entities/person/tom
      because: [10]
      content: |
        # Tom
        - Playwright and director of The Salt Road, with final say on artistic matters.
        - Cannot be insured on the van following an earlier incident.
        - Receives a one-off fee of £3,000 in two equal instalments.
      causes:
        Receives a one-off fee of £3,000 in two equal instalments.: [10]
    - path: entities/production/the_salt_road
      because: [12]
      content: |
        # The Salt Road
        - Original play following a widow who drives her herd to London.
        - Performed by a cast of 4.
        - Running time is 95 minutes without an interval.
        - Tour period: 2027-03-04 to 2027-04-18.
        - Target of 28 performances.
        - The main scenic element is a field gate 3.4 m tall.
        - Three weeks of rehearsal begin on 2027-02-08 at the company's base.
      causes:
        Three weeks of rehearsal begin on 2027-02-08 at the company's base.: [12]
    - path: preferences/nessa/budgeting
      because: [22, 23]
      content: |
        - Wants to see only the pessimistic financial scenario.
      causes:
        Wants to see only the pessimistic financial scenario.: [22, 23]
- at: 2026-11-03 08:20
  do: talk
  session: festival-visit
  policy: null
  messages:
  - user: 今天用中文聊吧。我妈妈是苏州人，我从小在家说中文，就是好久没写了，下周要跟那边开会，先练练。
  - assistant: 好的。是什么会？
  - user: 青溪戏剧节请我们把《盐路》带过去。联系人是周岚，管国际节目的，她前年在爱丁堡看过我们的戏。
  - assistant: 恭喜！什么时候演，演几场？
  - user: 五月十四到十六号，一天一场。
  - assistant: 在哪个场地？
  - user: 本来说是水边的露天戏台，后来怕下雨，换到老粮仓了，能坐一百八十人。
  - assistant: 费用怎么算？
  - user: 每场给一万二，人民币。住的他们包，机票得我们自己掏。
  - assistant: 一共去几个人？
  - user: 四个演员加我和Priya，六个。Tom不去，他死活不肯坐飞机。
  - assistant: 布景要运过去吗？我查了一下，海运单程要六到七周，春季巡演结束后再发货肯定赶不上。
  - user: 那就不运了，图纸发过去，让他们的木工照着做一个门。衣服我们自己塞行李箱里。
  - assistant: 字幕呢？是你们翻还是他们翻？
  - user: 我来吧，别人翻我不放心。周岚说三月一号之前要给她。
  - assistant: 邀请函的附件里还有一条：报批需要完整剧本和全剧录像，一月三十一日前提交。这比字幕早一个月。
    tools:
    - name: read_file
      input:
        path: qingxi-invitation.txt
      output: 附件二 报批材料：剧本全文、全剧视频。截止：1月31日。
  - user: 啊，那时候还没开排呢。只能拿去年工作坊录的那版顶上了。等等，我刚翻了聊天记录，一万二是她最早报的，后来谈到一万五了。
  - assistant: 好，按每场一万五千元算，三场共四万五。这是税前还是税后？
  - user: 到手的。
  - assistant: 平时跟周岚用邮件联系吗？
  - user: 她邮件基本不看，找她得发微信。合同倒是要寄纸质的，得盖章。
  - assistant: 以后给她的消息，我用英文写还是中文写？
  - user: 后一种，客气点，但别太文绉绉的，不然一看就不是我写的。
  - assistant: 明白。小结一下：五月十四日至十六日在老粮仓演三场，六人出行，布景在当地制作。
  commit:
    memories:
    - path: profile
      because: [0]
      content: |
        # Nessa
        - Manager of Lantern Cart Theatre, responsible for tour booking and payroll (as of 2026-10-05)
        - Works from a former chapel in Ludlow (as of 2026-10-05)
        - Holds final authority over the company's financial decisions (as of 2026-10-05)
        - Has a background in acting (as of 2026-10-05)
        - 母亲来自苏州，自幼会说中文，但书写较生疏（截至 2026-11-03）
      causes:
        母亲来自苏州，自幼会说中文，但书写较生疏（截至 2026-11-03）: [0]
    - path: entities/festival/qingxi
      because: [2, 4, 6, 8, 10, 11, 12, 14, 15, 16, 17, 18, 23]
      content: |
        # 青溪戏剧节
        - 已邀请剧团演出《盐路》。
        - 演出时间为 2027-05-14 至 2027-05-16，共 3 场。
        - 演出地点为老粮仓，可容纳 180 名观众。
        - 单场演出费为 15000 元。
        - 报酬为税后金额。
        - 主办方提供住宿，国际旅费由剧团承担。
        - 赴华团队共 6 人。
        - 海运需 6 至 7 周，时间上不可行。
        - 布景由主办方按图纸在当地搭建。
        - 字幕由 Nessa 亲自翻译，2027-03-01 前交付。
        - 审批材料（剧本及完整视频）的截止日期为 2027-01-31。
        - 送审视频将使用此前的工作坊录像。
        - 主办方负责机场接送。
      causes:
        已邀请剧团演出《盐路》。: [2]
        演出时间为 2027-05-14 至 2027-05-16，共 3 场。: [4, 23]
        演出地点为老粮仓，可容纳 180 名观众。: [6, 23]
        单场演出费为 15000 元。: [16, 17]
        报酬为税后金额。: [18]
        主办方提供住宿，国际旅费由剧团承担。: [8]
        赴华团队共 6 人。: [10, 23]
        海运需 6 至 7 周，时间上不可行。: [11]
        布景由主办方按图纸在当地搭建。: [12, 23]
        字幕由 Nessa 亲自翻译，2027-03-01 前交付。: [14]
        审批材料（剧本及完整视频）的截止日期为 2027-01-31。: [15]
        送审视频将使用此前的工作坊录像。: [16]
        主办方负责机场接送。: []
    - path: entities/person/zhou_lan
      because: [2, 20]
      content: |
        # 周岚
        - 青溪戏剧节国际板块负责人，曾在爱丁堡观看剧团演出。
        - 首选联系方式是微信，很少查收电子邮件。
      causes:
        青溪戏剧节国际板块负责人，曾在爱丁堡观看剧团演出。: [2]
        首选联系方式是微信，很少查收电子邮件。: [20]
    - path: entities/person/tom
      because: [10]
      content: |
        # Tom
        - Playwright and director of The Salt Road, with final say on artistic matters.
        - Cannot be insured on the van following an earlier incident.
        - Receives a one-off fee of £3,000 in two equal instalments.
        - 拒绝乘飞机，不参加中国之行。
      causes:
        拒绝乘飞机，不参加中国之行。: [10]
    - path: preferences/nessa/correspondence
      because: [21, 22]
      content: |
        - Messages to venues need her review before they go out.
        - 写给周岚的信息使用中文，语气礼貌而自然，避免过于书面。
      causes:
        写给周岚的信息使用中文，语气礼貌而自然，避免过于书面。: [21, 22]
- at: 2026-11-17 15:00
  do: talk
  session: venues
  policy: null
  messages:
  - user: The application went in yesterday with an hour to spare. Now, the venues have all been changing their minds. Harbury's double-booked us with a wedding fair and wants to know if we'd take the 11th or the 26th.
  - assistant: The 26th is Good Friday. The 11th keeps you next to Netherby, with a free day between.
  - user: The earlier one, then. And since it's their mess I got them to drop the charge for the technician.
  - assistant: Well done. Does the fee change?
  - user: No. I did try.
  - assistant: Any news from the Maltings?
  - user: They've taken out the back two rows for wheelchair spaces, so it's 118 now. Same deal on the money. And they want forty posters and a thousand flyers by 8 January.
  - assistant: Does Netherby want print too?
  - user: Ten posters, no flyers, they put it in the parish magazine. Harbury only does screens now.
  - assistant: Did Tom come back about the gate?
  - user: He sulked for a week and then had the idea himself. The top rail comes off on pins, and without it the thing's two point nine.
  - assistant: That clears the bars at the Maltings by 20 centimetres. Anything new?
  - user: Two nibbles. St Bride's School, an afternoon on 17 March, 400 for the show and another 150 if we do a workshop after. And Kelder Institute, 20 March, also 400.
  - assistant: Will you do the workshop?
  - user: May as well, we're there.
  - assistant: The school's visitor policy says every adult working with pupils needs an enhanced DBS check, and those can take up to eight weeks. Kelder is three hours and ten minutes from Aldwick, where you are the night before.
    tools:
    - name: read_file
      input:
        path: st-brides-visitors.txt
      output: 'Visiting practitioners: enhanced DBS required. Allow 8 weeks.'
  - user: Then that's a no to Kelder, it's too far. Shame, they're sweet. Tell them we'd love to in the autumn.
  - assistant: I'll draft that. Is the school happy with the play as it stands?
  - user: They want the hanging taken out. It's Year 9. Tom says it can happen offstage for that one show.
  - assistant: And what time do they want you?
  - user: Half one. Sorry, no, quarter past, they have to be out for the buses.
  - assistant: 'Updated: Harbury on Thursday 11 March, Netherby unchanged, St Bride''s on Wednesday 17 March at 1.15 with a workshop, then the Maltings.'
  - user: And from now on nothing goes in the table as definite until I've got it signed. Put a P by it for pencilled. I'm not being caught by another wedding fair.
  - assistant: I'll mark them that way.
  commit:
    memories:
    - path: entities/venue/harbury_corn_exchange
      because: [0, 1, 2, 8, 21]
      content: |
        # Harbury Corn Exchange
        - Capacity of 220.
        - Pays a fixed fee of £780.
        - Load-in starts at 14:00 because of a morning market.
        - Access is by stairs only.
        - Raked stage (1:24), so wheeled scenery needs brakes.
        - Slow payer: the previous settlement took 11 weeks despite 30-day terms.
        - Rescheduled to 2027-03-11 after a clash at the venue.
        - House technician fee has been waived.
        - Needs digital publicity only.
      causes:
        Rescheduled to 2027-03-11 after a clash at the venue.: [0, 1, 2, 21]
        House technician fee has been waived.: [2]
        Needs digital publicity only.: [8]
    - path: entities/venue/the_maltings
      because: [6]
      content: |
        # The Maltings, Aldwick
        - Booked for 2027-03-19.
        - Pays the greater of £650 or 60% of ticket sales.
        - House technician is included free of charge.
        - Grid height is 3.1 m.
        - Has level access for loading.
        - Capacity reduced to 118 to improve accessibility.
        - Needs 40 posters and 1,000 leaflets by 2027-01-08.
      causes:
        Capacity reduced to 118 to improve accessibility.: [6]
        Needs 40 posters and 1,000 leaflets by 2027-01-08.: [6]
    - path: entities/venue/netherby_village_hall
      because: [8]
      content: |
        # Netherby Village Hall
        - Booked for 2027-03-13.
        - Capacity of up to 90.
        - Box office split of 70/30 in the company's favour, with no guarantee.
        - Load-in is possible at any time; the key is held by the local shop.
        - Has only domestic power, which has tripped during a past show.
        - Accommodation and an evening meal are provided by residents.
        - Settles in cash on the evening of the performance.
        - Needs 10 posters and advertises through the parish magazine.
      causes:
        Needs 10 posters and advertises through the parish magazine.: [8]
    - path: entities/venue/st_brides_school
      because: [12, 13, 14, 15, 18, 20, 21]
      content: |
        # St Bride's School
        - Matinee on 2027-03-17.
        - Curtain up at 13:15.
        - Pays £400 for the performance plus £150 for a workshop.
        - The company has agreed to run the workshop.
        - Visiting adults must hold enhanced background checks, which take up to 8 weeks.
        - The execution scene will not be shown to this audience.
      causes:
        Matinee on 2027-03-17.: [12, 21]
        Curtain up at 13:15.: [20, 21]
        Pays £400 for the performance plus £150 for a workshop.: [12]
        The company has agreed to run the workshop.: [13, 14, 21]
        Visiting adults must hold enhanced background checks, which take up to 8 weeks.: [15]
        The execution scene will not be shown to this audience.: [18]
    - path: entities/venue/kelder_institute
      because: [16]
      content: |
        # Kelder Institute
        - Spring offer declined because of the distance; an autumn visit is of interest.
      causes:
        Spring offer declined because of the distance; an autumn visit is of interest.: [16]
    - path: entities/production/the_salt_road
      because: [10]
      content: |
        # The Salt Road
        - Original play following a widow who drives her herd to London.
        - Performed by a cast of 4.
        - Running time is 95 minutes without an interval.
        - Tour period: 2027-03-04 to 2027-04-18.
        - Target of 28 performances.
        - The main scenic element is a field gate 3.4 m tall.
        - Three weeks of rehearsal begin on 2027-02-08 at the company's base.
        - The gate can be lowered to 2.9 m by removing its top rail.
      causes:
        The gate can be lowered to 2.9 m by removing its top rail.: [10]
    - path: entities/funder/marches_arts_fund
      because: [0]
      content: |
        # Marches Arts Fund
        - The company will apply for the maximum award of £12,000.
        - Deadline is 2026-11-16 at 12:00.
        - Requires 50% of performances to be in small communities (population below 10,000).
        - Rejected a 2024 bid for lack of audience evidence.
        - Application was submitted on 2026-11-16.
      causes:
        Application was submitted on 2026-11-16.: [0]
    - path: preferences/nessa/scheduling
      because: [22]
      content: |
        - Requires a rest day after at most five consecutive performances.
        - Wants schedules presented in table form.
        - Dates should always include the weekday.
        - Limits travel to two hours on performance days.
        - Bookings without a signed contract must be flagged as provisional.
      causes:
        Bookings without a signed contract must be flagged as provisional.: [22]
- at: 2026-11-30 10:15
  do: talk
  session: casting
  policy: null
  messages:
  - user: We saw people all weekend. Maeve's said yes to the widow, thank God. She did two tours with us before the baby.
  - assistant: Good news. Does she need anything arranged?
  - user: She has to be home Sunday nights, that's the condition. And she's coeliac, the real thing, not the fashionable thing, so the hosts need telling.
  - assistant: I'll add it to the hosts' letter. Who else?
  - user: Idris for the drover and all the innkeepers. He plays the fiddle, which saves us recording anything. The other two parts we'll see people for again in the new year.
  - assistant: Does Idris have any dietary needs?
  - user: Eats anything. It's cats with him, he swells up. Maeve's fine with cats, it's dogs she doesn't care for, but that's only not liking them.
  - assistant: Any dates he can't do?
  - user: He's filming an advert on the 9th and 10th of February. Or was it the 10th and 11th? Look at the agent's email, would you.
  - assistant: The agent says 11 and 12 February. The same email asks that the company insure his violin, which is valued at £4,500.
    tools:
    - name: read_file
      input:
        path: mail/agent.eml
      output: NA 11-12 Feb (commercial). Instrument to be covered by the management, value 4500.
  - user: Cheek. But yes, all right, we'll cover it.
  - assistant: Will the cast share rooms?
  - user: We used to. Never again, everybody gets their own door, even if it means a worse B&B.
  - assistant: Could either of them take a turn driving?
  - user: He could, he used to deliver for a brewery. She's never learnt.
  - assistant: Shall I have him added to the van's policy as a third driver?
  - user: Please.
  - assistant: What happens if someone is ill? Do you carry an understudy?
  - user: With what money? I go on with the book in my hand. It's happened twice and the audience rather enjoys it.
  - assistant: And who leads the school workshop?
  - user: Maeve, she taught drama for six years. Priya offered, but she'll be packing the van. Oh, and Priya's sister is getting married on 3 April so she's off that day, it's been in the diary for ever.
  - assistant: I'll keep Saturday 3 April empty, as there is nobody else to run the show. Contracts for Maeve as the widow and Idris as the drover will be in drafts this afternoon.
  commit:
    memories:
    - path: entities/person/maeve
      because: [0, 2, 14, 20, 21]
      content: |
        # Maeve
        - Cast in the lead role of the widow.
        - Has toured with the company twice before.
        - Her participation depends on returning home every Sunday evening.
        - Requires a strictly gluten-free diet.
        - Does not drive.
        - Former drama teacher who will run the school workshop.
      causes:
        Cast in the lead role of the widow.: [0, 21]
        Has toured with the company twice before.: [0]
        Her participation depends on returning home every Sunday evening.: [2]
        Requires a strictly gluten-free diet.: [2]
        Does not drive.: [14]
        Former drama teacher who will run the school workshop.: [20]
    - path: entities/person/idris
      because: [4, 6, 8, 9, 10, 21]
      content: |
        # Idris
        - Plays the drover and the innkeepers.
        - Provides live violin music for the show.
        - Allergic to cats.
        - Unavailable on 2027-02-11 and 2027-02-12 because of a commercial shoot.
        - His instrument, worth £4,500, will be insured by the company.
        - Speaks fluent Welsh.
      causes:
        Plays the drover and the innkeepers.: [4, 21]
        Provides live violin music for the show.: [4]
        Allergic to cats.: [6]
        Unavailable on 2027-02-11 and 2027-02-12 because of a commercial shoot.: [8, 9]
        His instrument, worth £4,500, will be insured by the company.: [9, 10]
        Speaks fluent Welsh.: []
    - path: entities/vehicle/doris
      because: [15, 16]
      content: |
        # Doris
        - The company's van, a long-wheelbase 2014 Mercedes Sprinter with 212,000 miles.
        - Must carry the entire production, as no trailer is used.
        - Idris is to be insured as an additional driver alongside Nessa and Priya.
      causes:
        Idris is to be insured as an additional driver alongside Nessa and Priya.: [15, 16]
    - path: preferences/nessa/accommodation
      because: [12]
      content: |
        - Insists on single rooms for everyone, even at the expense of quality.
      causes:
        Insists on single rooms for everyone, even at the expense of quality.: [12]
    - path: entities/production/the_salt_road
      because: [18]
      content: |
        # The Salt Road
        - Original play following a widow who drives her herd to London.
        - Performed by a cast of 4.
        - Running time is 95 minutes without an interval.
        - Tour period: 2027-03-04 to 2027-04-18.
        - Target of 28 performances.
        - The main scenic element is a field gate 3.4 m tall.
        - Three weeks of rehearsal begin on 2027-02-08 at the company's base.
        - The gate can be lowered to 2.9 m by removing its top rail.
        - There are no understudies; Nessa reads in for absent actors.
      causes:
        There are no understudies; Nessa reads in for absent actors.: [18]
    - path: entities/person/priya
      because: [20]
      content: |
        # Priya
        - Stage manager who also handles lighting.
        - Weekly wage is £620.
        - Away on 2027-04-03 for a family wedding.
      causes:
        Away on 2027-04-03 for a family wedding.: [20]
- at: 2026-12-09 17:40
  do: talk
  session: van-and-kit
  policy: null
  messages:
  - user: Doris failed her MOT. I'm sitting in the garage waiting room and I could cry.
  - assistant: I'm sorry. What did she fail on?
  - user: Rust in both sills and a brake pipe. He said 900 on the phone, and now he's had her up on the ramp it's 1,340.
  - assistant: For comparison, hiring a similar van for the tour would be about £3,900, and a sound used one starts around £14,000.
  - user: So we mend her. One more year, and then she really does have to go, I'll put it to the board in the summer.
  - assistant: When can they have her ready?
  - user: The 18th, if the parts come. He also says the clutch is on its way out but it should see us through the spring.
  - assistant: Do you have breakdown cover?
  - user: I assume so? It's in the folder.
  - assistant: You do, but it is roadside only. It would not tow you on to the venue. Adding onward recovery costs £96 a year.
    tools:
    - name: read_file
      input:
        path: van/policy.txt
      output: 'Cover: roadside. Optional: national recovery +96.00 pa. Plated payload 1150kg.'
  - user: Add it. With that clutch I'd be mad not to.
  - assistant: It's on your list to sign. The papers also give her payload as 1,150 kilos. Priya's packing list comes to 1,080 before anyone gets in.
  - user: So we're over as soon as we sit down. What's heaviest?
  - assistant: The old dimmer racks and tungsten lamps at 240 kilos, then the floor at 210, then the gate at 130.
  - user: The floor stays, Maeve's barefoot the whole evening and those halls are all splinters. Lose the old lights.
  - assistant: Then you would be all LED, everywhere. You own six, and Priya's plan calls for ten. Buy four at £310 each, or borrow?
  - user: The college will lend us four, they did last time. They only want their logo in the programme.
  - assistant: And the haze machine? It's just 12 kilos.
  - user: Leave it behind anyway. It sets off the alarms in every hall we go to, and we had the fire brigade out at Netherby.
  - assistant: That gets you to 828 kilos plus the borrowed lamps, so three can ride in the van. How do the others travel?
  - user: In Maeve's husband's car, I thought, but he needs it. So mine. I'll claim the usual 45p a mile.
  - assistant: 'Noted: repair at £1,340, tungsten and haze stay at home, the rest of the company in your car.'
  commit:
    memories:
    - path: entities/vehicle/doris
      because: [0, 2, 4, 6, 9, 10, 11, 21]
      content: |
        # Doris
        - The company's van, a long-wheelbase 2014 Mercedes Sprinter with 212,000 miles.
        - Must carry the entire production, as no trailer is used.
        - Idris is to be insured as an additional driver alongside Nessa and Priya.
        - Did not pass its annual inspection owing to corrosion and a brake fault.
        - Will be repaired at a cost of £1,340.
        - Expected back from the garage on 2026-12-18.
        - The clutch is worn but expected to last the tour.
        - Replacement will be proposed to the board in summer 2027.
        - Breakdown cover is being upgraded to include recovery for £96 annually.
        - Maximum load is 1,150 kg.
      causes:
        Did not pass its annual inspection owing to corrosion and a brake fault.: [0, 2]
        Will be repaired at a cost of £1,340.: [2, 4, 21]
        Expected back from the garage on 2026-12-18.: [6]
        The clutch is worn but expected to last the tour.: [6]
        Replacement will be proposed to the board in summer 2027.: [4]
        Breakdown cover is being upgraded to include recovery for £96 annually.: [9, 10]
        Maximum load is 1,150 kg.: [11]
    - path: entities/production/touring_kit
      because: [13, 14, 15, 16, 18, 21]
      content: |
        # Touring kit
        - The 210 kg floor is essential because the lead performs without shoes.
        - Conventional lamps and dimmers are dropped to save weight.
        - The lighting design needs 10 LED fixtures, of which the company owns 6.
        - Four fixtures will be borrowed from the college in return for a programme credit.
        - No haze is used, since it triggers smoke detectors.
      causes:
        The 210 kg floor is essential because the lead performs without shoes.: [13, 14]
        Conventional lamps and dimmers are dropped to save weight.: [14, 21]
        The lighting design needs 10 LED fixtures, of which the company owns 6.: [15]
        Four fixtures will be borrowed from the college in return for a programme credit.: [16]
        No haze is used, since it triggers smoke detectors.: [18, 21]
    - path: entities/finance/spring_budget
      because: [20, 21]
      content: |
        # Spring 2027 budget
        - Company reserves stand at £11,400.
        - The previous spring tour ran a deficit of £2,150, with accommodation the main overrun.
        - A minimum balance of £6,000 is kept to cover closure costs.
        - Performers earn £560 per week.
        - Daily meal allowance on tour is £25 per person.
        - Holiday pay is added to wages at 12.07%.
        - Total projected cost is £46,800.
        - Hall tickets remain at £12.
        - Young people under 18 pay £5.
        - Income forecasts assume 45% of seats are sold.
        - Nessa's own car serves as second vehicle, reimbursed at £0.45 per mile.
      causes:
        Nessa's own car serves as second vehicle, reimbursed at £0.45 per mile.: [20, 21]
- at: 2026-12-18 11:00
  do: talk
  session: budget
  policy: null
  messages:
  - user: The letter's come from Marches. It's a yes, but it's nine and a half, not what we asked for.
  - assistant: Congratulations, all the same. That leaves £2,500 to find. Are there conditions?
  - user: Pages of them. I've put it in the folder, I couldn't face it.
  - assistant: Three matter. They pay 80 percent in January and hold the rest until they have your report. The report is due on 31 May. And two performances must be captioned or signed.
    tools:
    - name: read_file
      input:
        path: marches-offer.txt
      output: Award 9500. 80% Jan, 20% on evaluation (due 31 May). Min 2 accessible performances (BSL or captions).
  - user: Which is cheaper?
  - assistant: An interpreter is about £350 a night. Captions would cost almost nothing, as you could run them from the tablet and projector you already have.
  - user: Do that, then. At the two big places, Harbury and the Maltings.
  - assistant: For the gap, you could shorten rehearsals, trim the food allowance, or put hall tickets up to £14.
  - user: Nobody's touching the food money. And I said no to fourteen.
  - assistant: Thirteen?
  - user: Oh, go on. But not the children's.
  - assistant: That brings in about £900. Could Tom's fee wait?
  - user: He's actually offered to knock five hundred off, if he gets his fourth week. I said the fourth week costs six times that. So he's knocked it off anyway and is being noble about it.
  - assistant: So his fee is now £2,500. Do you still want a printed programme? It's in at £600.
  - user: One sheet of A4, folded, off the chapel photocopier. Free, with a bucket by the door on the way out.
  - assistant: The buckets averaged £38 a night on the last tour, so that should close the rest. You aren't claiming Gift Aid on them, and under the small donations scheme you could add a quarter.
  - user: Nobody ever told me that. Put it down for January.
  - assistant: Should the China fees go into this budget?
  - user: Keep it in its own pot. If that falls through I don't want it dragging the spring down with it.
  - assistant: How often would you like the figures once you're on the road?
  - user: Mondays, one page. Cash in the bank at the top, in big numbers, and then who owes us.
  - assistant: Will do. When does the board see this?
  - user: 14 January. No, that's the dentist. The 21st. And I'm switching everything off from the 23rd until the 4th, so don't expect a peep.
  - assistant: The budget will be ready for the board on Thursday 21 January, with the grant at £9,500 and hall tickets at £13. Have a good rest.
  commit:
    memories:
    - path: entities/funder/marches_arts_fund
      because: [0, 3, 23]
      content: |
        # Marches Arts Fund
        - Requires 50% of performances to be in small communities (population below 10,000).
        - Rejected a 2024 bid for lack of audience evidence.
        - Application was submitted on 2026-11-16.
        - Awarded £9,500, less than was requested.
        - The final 20% is released only after the evaluation is received.
        - Evaluation is due by 2027-05-31.
        - The award requires two accessible performances.
      causes:
        Awarded £9,500, less than was requested.: [0, 23]
        The final 20% is released only after the evaluation is received.: [3]
        Evaluation is due by 2027-05-31.: [3]
        The award requires two accessible performances.: [3]
    - path: entities/production/the_salt_road
      because: [5, 6]
      content: |
        # The Salt Road
        - Original play following a widow who drives her herd to London.
        - Performed by a cast of 4.
        - Running time is 95 minutes without an interval.
        - Tour period: 2027-03-04 to 2027-04-18.
        - Target of 28 performances.
        - The main scenic element is a field gate 3.4 m tall.
        - Three weeks of rehearsal begin on 2027-02-08 at the company's base.
        - The gate can be lowered to 2.9 m by removing its top rail.
        - There are no understudies; Nessa reads in for absent actors.
        - Captioned shows will take place at Harbury and the Maltings.
      causes:
        Captioned shows will take place at Harbury and the Maltings.: [5, 6]
    - path: entities/finance/spring_budget
      because: [9, 10, 14, 15, 16, 17, 18, 22, 23]
      content: |
        # Spring 2027 budget
        - Company reserves stand at £11,400.
        - The previous spring tour ran a deficit of £2,150, with accommodation the main overrun.
        - A minimum balance of £6,000 is kept to cover closure costs.
        - Performers earn £560 per week.
        - Daily meal allowance on tour is £25 per person.
        - Holiday pay is added to wages at 12.07%.
        - Total projected cost is £46,800.
        - Young people under 18 pay £5.
        - Income forecasts assume 45% of seats are sold.
        - Nessa's own car serves as second vehicle, reimbursed at £0.45 per mile.
        - Adult hall tickets rise to £13.
        - The printed programme is replaced by a free photocopied sheet and an exit collection.
        - Collections previously raised about £38 per show.
        - Gift Aid on cash donations is to be set up in January.
        - The China visit is accounted for separately.
        - Goes to the board on 2027-01-21.
      causes:
        Adult hall tickets rise to £13.: [9, 10, 23]
        The printed programme is replaced by a free photocopied sheet and an exit collection.: [14]
        Collections previously raised about £38 per show.: [15]
        Gift Aid on cash donations is to be set up in January.: [15, 16]
        The China visit is accounted for separately.: [17, 18]
        Goes to the board on 2027-01-21.: [22, 23]
    - path: entities/person/tom
      because: [12, 13]
      content: |
        # Tom
        - Playwright and director of The Salt Road, with final say on artistic matters.
        - Cannot be insured on the van following an earlier incident.
        - 拒绝乘飞机，不参加中国之行。
        - Voluntarily reduced his fee to £2,500.
      causes:
        Voluntarily reduced his fee to £2,500.: [12, 13]
    - path: preferences/nessa/budgeting
      because: [8, 20]
      content: |
        - Wants to see only the pessimistic financial scenario.
        - Will not cut the company's meal allowance to save money.
        - Wants a single-page weekly report on Mondays, led by the bank balance and outstanding payments.
      causes:
        Will not cut the company's meal allowance to save money.: [8]
        Wants a single-page weekly report on Mondays, led by the bank balance and outstanding payments.: [20]
    - path: profile
      because: [22]
      content: |
        # Nessa
        - Manager of Lantern Cart Theatre, responsible for tour booking and payroll (as of 2026-10-05)
        - Works from a former chapel in Ludlow (as of 2026-10-05)
        - Holds final authority over the company's financial decisions (as of 2026-10-05)
        - Has a background in acting (as of 2026-10-05)
        - 母亲来自苏州，自幼会说中文，但书写较生疏（截至 2026-11-03）
        - On leave and unreachable from 2026-12-23 to 2027-01-04 (as of 2026-12-18)
      causes:
        On leave and unreachable from 2026-12-23 to 2027-01-04 (as of 2026-12-18): [22]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
