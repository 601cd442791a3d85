# Invented, model-written content with model-labelled causes. Wen, an ecologist, plans and runs a water vole survey
# with an assistant. `causes` has each new line and the messages that said it.
name: fieldwork
actors:
- default/wen
steps:
- at: 2026-03-09 09:00
  do: talk
  session: survey-design
  policy: null
  messages:
  - user: I'm Wen Qiao, second year of a postdoc at the Northern Uplands Institute. Did my PhD on pikas in Qinghai, so small mammals I know, Scottish bogs not so much. I've got one summer to find out whether water voles have come back to Glen Arrach since the mink trapping began.
  - assistant: Happy to help plan it. Is there an earlier survey to compare against?
  - user: One, from 2014. They walked 36 stretches and got sign on 7. Paper maps only, and nobody wrote down how long they searched, which drives me mad.
  - assistant: Then the comparison will be rough. How many stretches can you manage, and how long is each?
  - user: I was thinking 60, a hundred metres apiece. All the old ones plus new ones drawn at random.
  - assistant: With a single visit you can't tell an empty stretch from one where you missed the sign. Would you go to each twice, or three times?
  - user: The former. My knees won't do more.
  - assistant: Fine. For the random draw I'd leave out anything steeper than 3 percent, since upland voles hardly ever settle on fast water, and keep stretches 500 m apart so that one colony isn't counted twice.
  - user: Yes to both. Who am I to argue with a vole.
  - assistant: What will count as presence? Burrows, feeding remains, latrines?
  - user: Only the last. Holes hang around for years after the animals have gone, and field voles leave chopped rushes as well.
  - assistant: 'Droppings are easy to separate: a water vole''s are 8 to 12 mm and blunt at both ends, a field vole''s are much smaller. Will you fix the search time?'
  - user: Twenty minutes, both banks, stopwatch running. I'm not repeating their mistake.
  - assistant: And what is the budget?
  - user: £9,400 from the Heather Fund, and whatever isn't spent by the end of October goes back. They want a report by 30 November.
  - assistant: Does that have to cover help in the field?
  - user: Callum's free, in the sense that he's an MSc student and gets a thesis out of it. He grew up on a hill farm and can drive anything. I never got a licence.
  - assistant: Useful. Shall I write the analysis in Python or R?
  - user: The second, please, and none of that pipe-everything style, I can't debug it. Also stop me if I ever ask for a p-value. Intervals.
  - assistant: Understood. When would you start?
  - user: First round in June, second in August. Before June there's barely anything to find up there.
  - assistant: 'So: 60 stretches of 100 m, each searched in June and again in August, with latrines as the only proof of presence. I''ll draft the site list next.'
  commit:
    memories:
    - path: profile
      because: [0, 16]
      content: |
        # Wen Qiao
        - Postdoctoral ecologist at the Northern Uplands Institute (as of 2026-03-09)
        - Doctoral research was on pikas in Qinghai (as of 2026-03-09)
        - Experienced with small mammals but new to Scottish peatland (as of 2026-03-09)
        - Does not drive (as of 2026-03-09)
      causes:
        Postdoctoral ecologist at the Northern Uplands Institute (as of 2026-03-09): [0]
        Doctoral research was on pikas in Qinghai (as of 2026-03-09): [0]
        Experienced with small mammals but new to Scottish peatland (as of 2026-03-09): [0]
        Does not drive (as of 2026-03-09): [16]
    - path: entities/project/vole_survey
      because: [0, 4, 6, 7, 8, 20, 21]
      content: |
        # Glen Arrach water vole survey
        - Aims to establish whether water voles have recolonised the glen following mink control.
        - Sample consists of 60 stream sections, each 100 m long.
        - Combines all historical sites with randomly selected new ones.
        - Every section is surveyed twice.
        - Rounds are scheduled for June and August.
        - Random selection excludes gradients above 3%.
        - Minimum spacing between sections is 500 m.
      causes:
        Aims to establish whether water voles have recolonised the glen following mink control.: [0]
        Sample consists of 60 stream sections, each 100 m long.: [4, 21]
        Combines all historical sites with randomly selected new ones.: [4]
        Every section is surveyed twice.: [6, 20, 21]
        Rounds are scheduled for June and August.: [20, 21]
        Random selection excludes gradients above 3%.: [7, 8]
        Minimum spacing between sections is 500 m.: [7, 8]
    - path: entities/method/sign_search
      because: [10, 11, 12, 21]
      content: |
        # Sign search
        - A section counts as occupied only if a latrine is found.
        - Burrows are unreliable evidence because they outlast their occupants.
        - Water vole faeces measure 8-12 mm and have rounded ends.
        - Effort is standardised at 20 minutes, covering both sides of the stream.
      causes:
        A section counts as occupied only if a latrine is found.: [10, 21]
        Burrows are unreliable evidence because they outlast their occupants.: [10]
        Water vole faeces measure 8-12 mm and have rounded ends.: [11]
        Effort is standardised at 20 minutes, covering both sides of the stream.: [12]
    - path: entities/dataset/baseline_2014
      because: [2]
      content: |
        # 2014 baseline
        - Found evidence of voles at 7 of 36 sites.
        - Search effort was not documented and the maps are not digitised.
      causes:
        Found evidence of voles at 7 of 36 sites.: [2]
        Search effort was not documented and the maps are not digitised.: [2]
    - path: entities/organization/heather_fund
      because: [14]
      content: |
        # Heather Fund
        - Finances the survey with a grant of £9,400.
        - Unused money is forfeited after 31 October.
        - Final report is due on 2026-11-30.
      causes:
        Finances the survey with a grant of £9,400.: [14]
        Unused money is forfeited after 31 October.: [14]
        Final report is due on 2026-11-30.: [14]
    - path: entities/person/callum
      because: [16]
      content: |
        # Callum
        - Unpaid master's student whose dissertation is based on the survey.
        - Has a farming background and is a capable driver.
      causes:
        Unpaid master's student whose dissertation is based on the survey.: [16]
        Has a farming background and is a capable driver.: [16]
    - path: preferences/wen/analysis
      because: [18]
      content: |
        - Wants analysis code in R, without heavy use of pipes.
        - Prefers interval estimates to significance tests.
      causes:
        Wants analysis code in R, without heavy use of pipes.: [18]
        Prefers interval estimates to significance tests.: [18]
- at: 2026-04-14 14:00
  do: talk
  session: access-and-kit
  policy: null
  messages:
  - user: Just off the phone with Mrs Rennie, who manages the estate. She'll let us on, but she had a list. And don't email her, she says she looks at it about once a month, ring the office before nine.
  - assistant: What's on the list?
  - user: Nothing on the north side once the stalking starts on 12 August. No dogs anywhere. And the truck stops at the second gate, after that we walk.
  - assistant: 'I checked that against the draft list: 22 of the stretches are on the north side, so those need to come first in round two.'
    tools:
    - name: query_sites
      input:
        path: sites.csv
      output: |-
        side,count
        north,22
        south,38
  - user: There's also a pair of eagles above Coire Dubh. We stay a kilometre off until the end of July, and it's not to appear on any map we hand out.
  - assistant: That takes out D4 and D5 in June. Is the gate locked?
  - user: The first isn't. The second is, key's on a nail in the game larder.
  - assistant: And where will you sleep?
  - user: She offered the lodge annexe at 45 a night or the bothy at 12.
  - assistant: Which did you take?
  - user: What do you think, on my budget. No mains there, mind, so everything charges off the truck.
  - assistant: Then let's go through the kit. Which GPS units does the institute have?
  - user: Two Garmins. The yellow one's fine. The grey one wanders thirty metres on a good day, so it's the spare.
  - assistant: Will you record on a tablet or on paper?
  - user: I drowned a tablet in 2022 along with nine days of data. Pencil, waterproof sheets, and I photograph them every night.
  - assistant: Sensible. Since you'll move between burns, boots should be scrubbed and soaked in 1 percent Virkon before each new catchment. Also, Weil's disease is a risk at these banks, so cover cuts and wear gloves.
  - user: Hadn't thought of either. Do I need a licence for any of this?
  - assistant: Not for looking for sign, as long as you don't dig into or damage a burrow. Trapping would be another matter. Is there phone signal?
  - user: At the bothy, one bar. Past the second gate, nothing. I'm borrowing the department's inReach.
  - assistant: Then I suggest a check-in to institute security at 18:00 every field day, and they raise the alarm if they've heard nothing two hours later.
  - user: Make it seven, we'll still be on the hill at six. The two hours is fine.
  - assistant: Changed. Anything medical for the risk assessment?
  - user: Callum has asthma, inhaler lives in the lid of his rucksack. Me, just the left knee, old ligament repair, it hates going downhill.
  - assistant: I'll add both and send you the form.
  commit:
    memories:
    - path: entities/person/mrs_rennie
      because: [0]
      content: |
        # Mrs Rennie
        - Estate manager who granted access for the survey.
        - Best reached by telephone before 09:00; rarely reads email.
      causes:
        Estate manager who granted access for the survey.: [0]
        Best reached by telephone before 09:00; rarely reads email.: [0]
    - path: entities/place/glen_arrach
      because: [2, 3, 4, 6, 18]
      content: |
        # Glen Arrach
        - Northern ground closes for deer stalking from 12 August.
        - Dogs are prohibited on the estate.
        - Vehicles may not go beyond the second gate.
        - 22 survey sections lie on the north side.
        - A 1 km exclusion zone around the Coire Dubh eagles applies through July.
        - The eagle location must be kept off distributed maps.
        - The key to the second gate is kept in the game larder.
        - There is no mobile coverage in the upper glen.
      causes:
        Northern ground closes for deer stalking from 12 August.: [2]
        Dogs are prohibited on the estate.: [2]
        Vehicles may not go beyond the second gate.: [2]
        22 survey sections lie on the north side.: [3]
        A 1 km exclusion zone around the Coire Dubh eagles applies through July.: [4]
        The eagle location must be kept off distributed maps.: [4]
        The key to the second gate is kept in the game larder.: [6]
        There is no mobile coverage in the upper glen.: [18]
    - path: entities/place/bothy
      because: [8, 10]
      content: |
        # Bothy
        - Chosen as field accommodation, at £12 per night.
        - Has no electricity; devices are charged from the vehicle.
      causes:
        Chosen as field accommodation, at £12 per night.: [8, 10]
        Has no electricity; devices are charged from the vehicle.: [10]
    - path: entities/equipment/gps_units
      because: [12]
      content: |
        # GPS units
        - The grey Garmin is inaccurate by about 30 m and serves as backup.
      causes:
        The grey Garmin is inaccurate by about 30 m and serves as backup.: [12]
    - path: preferences/wen/field_records
      because: [14]
      content: |
        - Records on waterproof paper instead of electronically, after an earlier data loss.
        - Backs up datasheets each evening by taking pictures.
      causes:
        Records on waterproof paper instead of electronically, after an earlier data loss.: [14]
        Backs up datasheets each evening by taking pictures.: [14]
    - path: entities/method/field_safety
      because: [15, 18, 19, 20]
      content: |
        # Field safety
        - Footwear is disinfected with 1% Virkon between catchments.
        - Gloves and covered wounds are advised against leptospirosis.
        - Daily check-in with institute security is at 19:00.
        - The alarm is raised when a check-in is two hours overdue.
        - A borrowed satellite messenger is used for communication.
      causes:
        Footwear is disinfected with 1% Virkon between catchments.: [15]
        Gloves and covered wounds are advised against leptospirosis.: [15]
        Daily check-in with institute security is at 19:00.: [19, 20]
        The alarm is raised when a check-in is two hours overdue.: [19, 20]
        A borrowed satellite messenger is used for communication.: [18]
    - path: entities/method/sign_search
      because: [17]
      content: |
        # Sign search
        - A section counts as occupied only if a latrine is found.
        - Burrows are unreliable evidence because they outlast their occupants.
        - Water vole faeces measure 8-12 mm and have rounded ends.
        - Effort is standardised at 20 minutes, covering both sides of the stream.
        - No permit is required provided that burrows are left intact.
      causes:
        No permit is required provided that burrows are left intact.: [17]
    - path: entities/person/callum
      because: [22]
      content: |
        # Callum
        - Unpaid master's student whose dissertation is based on the survey.
        - Has a farming background and is a capable driver.
        - Is asthmatic and carries medication in his pack.
      causes:
        Is asthmatic and carries medication in his pack.: [22]
    - path: profile
      because: [22]
      content: |
        # Wen Qiao
        - Postdoctoral ecologist at the Northern Uplands Institute (as of 2026-03-09)
        - Doctoral research was on pikas in Qinghai (as of 2026-03-09)
        - Experienced with small mammals but new to Scottish peatland (as of 2026-03-09)
        - Does not drive (as of 2026-03-09)
        - Has had surgery on the left knee and finds descents hard (as of 2026-04-14)
      causes:
        Has had surgery on the left knee and finds descents hard (as of 2026-04-14): [22]
- at: 2026-06-05 19:30
  do: talk
  session: round-one
  policy: null
  messages:
  - user: Four days in. Typing from the bothy step with my arm in the air. Can I just read you the sheets?
  - assistant: Go ahead, one stretch at a time.
  - user: Allt Beag first. B1, nothing. Burrows but all cobwebbed.
  - assistant: B1 negative, old burrows only.
  - user: B2, six latrines, lots of chopped rush, very fresh.
  - assistant: B2 positive with six latrines.
  - user: B3, nine latrines, lots of chopped rush, and Callum actually saw one. Black! I thought they were brown.
  - assistant: B3 positive with nine. Upland Scottish water voles are usually black; they descend from an earlier wave of colonists than the brown English ones.
  - user: Then Allt Mor. M1 nothing, M2 nothing, M3 two latrines on a rock.
  - assistant: M1 and M2 negative, M3 positive with two.
  - user: M4 isn't a burn any more, it's gone under the peat. You can hear it but there's no bank. I'm striking it off.
  - assistant: The next on the reserve list is R1, 700 m east. Use that in its place?
  - user: Go on then.
  - assistant: Done. Anything else from Allt Mor?
  - user: A scat under the footbridge at M2. Twisted, about as thick as a pencil, smelled foul. Bagged it.
  - assistant: That sounds like mink. Otter spraint smells sweetish, a bit like hay or jasmine tea. A DNA test would settle it.
  - user: Ugh. Wait, I had two sheets stuck together. The six was B4. The one I gave you it for had four.
  - assistant: 'Corrected: B2 has four latrines and B4 has six. How is the timing working out?'
  - user: Badly. The rushes are waist high and we're not reaching the end. We went to half an hour from the second morning and redid day one, so it's all consistent.
  - assistant: Good. How many are you getting through?
  - user: Five a day if it's dry. And the midges! Nobody warned me. I'm never starting before nine again, there's no breeze until then.
  - assistant: 'One caution: a spate washes latrines away, so after heavy rain leave two days before searching, or you''ll record false absences.'
  - user: Noted. Bed.
  commit:
    memories:
    - path: entities/place/allt_beag
      because: [2, 6, 7, 16, 17]
      content: |
        # Allt Beag
        - B1 had only disused burrows in June.
        - B2 had 4 latrines in June.
        - B3 had 9 latrines in June.
        - B4 had 6 latrines in June.
        - A live dark-coated vole was sighted at B3.
      causes:
        B1 had only disused burrows in June.: [2]
        B2 had 4 latrines in June.: [16, 17]
        B3 had 9 latrines in June.: [6, 7]
        B4 had 6 latrines in June.: [16, 17]
        A live dark-coated vole was sighted at B3.: [6]
    - path: entities/place/allt_mor
      because: [8, 9, 10, 11, 12, 14, 15]
      content: |
        # Allt Mor
        - No vole sign at M1 or M2 in June.
        - M3 was occupied in June (2 latrines).
        - M4 was abandoned because the channel runs underground.
        - Reserve site R1 substitutes for M4.
        - A suspected mink dropping was collected at the M2 footbridge.
      causes:
        No vole sign at M1 or M2 in June.: [8, 9]
        M3 was occupied in June (2 latrines).: [8, 9]
        M4 was abandoned because the channel runs underground.: [10]
        Reserve site R1 substitutes for M4.: [11, 12]
        A suspected mink dropping was collected at the M2 footbridge.: [14, 15]
    - path: entities/species/water_vole
      because: [7]
      content: |
        # Water vole
        - Highland animals are typically black and of a different lineage from English ones.
      causes:
        Highland animals are typically black and of a different lineage from English ones.: [7]
    - path: entities/method/sign_search
      because: [18, 20, 21]
      content: |
        # Sign search
        - A section counts as occupied only if a latrine is found.
        - Burrows are unreliable evidence because they outlast their occupants.
        - Water vole faeces measure 8-12 mm and have rounded ends.
        - No permit is required provided that burrows are left intact.
        - Effort is standardised at 30 minutes because of tall vegetation.
        - Searches should wait 48 hours after heavy rainfall.
        - The team completes about five sections per day in good weather.
      causes:
        Effort is standardised at 30 minutes because of tall vegetation.: [18]
        Searches should wait 48 hours after heavy rainfall.: [21]
        The team completes about five sections per day in good weather.: [20]
    - path: preferences/wen/field_schedule
      because: [20]
      content: |
        - Avoids fieldwork before 09:00 on account of biting insects.
      causes:
        Avoids fieldwork before 09:00 on account of biting insects.: [20]
- at: 2026-06-22 18:00
  do: talk
  session: round-one
  policy: null
  messages:
  - user: Round one's finished, back in town. I've uploaded the typed sheets. Tell me what we've got.
  - assistant: There are 58 stretches with data and 17 have latrines. Of the 7 that were positive in 2014, 5 still are. Two rows look odd.
    tools:
    - name: read_file
      input:
        path: round1.csv
      output: |-
        rows,58
        positive,17
        old_positive_retained,5
  - user: Odd how?
  - assistant: K2 has 41 latrines, three times the next highest. And K6 plots in the middle of the loch.
  - user: First one's real, I counted it twice. It's a flat sedgy meadow inside the deer fence, best place in the glen.
  - assistant: And the other?
  - user: That was the day the yellow one died. Water in the battery door, it's not coming back. I read the grid ref off the map and must have swapped two digits. Should end 4827.
  - assistant: Fixed, it's on the burn now. Did you and Callum search the same stretches at any point?
  - user: Ten of them, separately, no conferring. We agreed on nine. The one we didn't, he found it and I'd walked right past.
  - assistant: That's good agreement. Could he lead stretches by himself in August?
  - user: On skill, absolutely. But no. Nobody goes up there alone, not after I went in to the waist at K5.
  - assistant: Understood. Is K5 worth flagging as a hazard?
  - user: Yes, the bright green bit on the east bank is floating. Come at it from the west.
  - assistant: Flagged. Any news on the scat?
  - user: Lab rang this morning. Pine marten! So much for your nose. Cost me 65 quid to find out.
  - assistant: I was wrong, then. Was there any other sign of mink?
  - user: Not a print. The estate has eight rafts out and Mrs Rennie says the last one they caught was in autumn 2023.
  - assistant: Good news for the voles. How is the money?
  - user: 3,100 gone. Diesel's the killer, about double what I put down.
  - assistant: I'll update the sheet. Do you want the map coloured red and green for absent and present?
  - user: Callum can't tell those apart. Filled and hollow circles, and do that for everything from now on, it photocopies better too.
  - assistant: Filled and hollow circles it is. The map will be in the project folder.
  commit:
    memories:
    - path: entities/project/vole_survey
      because: [1, 8]
      content: |
        # Glen Arrach water vole survey
        - Aims to establish whether water voles have recolonised the glen following mink control.
        - Sample consists of 60 stream sections, each 100 m long.
        - Combines all historical sites with randomly selected new ones.
        - Every section is surveyed twice.
        - Rounds are scheduled for June and August.
        - Random selection excludes gradients above 3%.
        - Minimum spacing between sections is 500 m.
        - Round one detected voles in 17 of 58 sections.
        - Five of the seven historically occupied sites remain occupied.
        - Independent duplicate searches matched in 90% of cases.
      causes:
        Round one detected voles in 17 of 58 sections.: [1]
        Five of the seven historically occupied sites remain occupied.: [1]
        Independent duplicate searches matched in 90% of cases.: [8]
    - path: entities/place/k_sections
      because: [3, 4, 6, 12]
      content: |
        # K sections
        - K2 has the highest count, a verified 41 latrines.
        - K2 is level sedge meadow protected from deer.
        - K6's position was mistranscribed; the reference ends in 4827.
        - K5 has quaking bog on its eastern side and should be approached from the west.
      causes:
        K2 has the highest count, a verified 41 latrines.: [3, 4]
        K2 is level sedge meadow protected from deer.: [4]
        K6's position was mistranscribed; the reference ends in 4827.: [6]
        K5 has quaking bog on its eastern side and should be approached from the west.: [12]
    - path: entities/place/allt_mor
      because: [14]
      content: |
        # Allt Mor
        - No vole sign at M1 or M2 in June.
        - M3 was occupied in June (2 latrines).
        - M4 was abandoned because the channel runs underground.
        - Reserve site R1 substitutes for M4.
        - The dropping from the M2 footbridge proved to be from a pine marten.
      causes:
        The dropping from the M2 footbridge proved to be from a pine marten.: [14]
    - path: entities/place/glen_arrach
      because: [16]
      content: |
        # Glen Arrach
        - Northern ground closes for deer stalking from 12 August.
        - Dogs are prohibited on the estate.
        - Vehicles may not go beyond the second gate.
        - 22 survey sections lie on the north side.
        - A 1 km exclusion zone around the Coire Dubh eagles applies through July.
        - The eagle location must be kept off distributed maps.
        - The key to the second gate is kept in the game larder.
        - There is no mobile coverage in the upper glen.
        - The estate monitors mink with 8 rafts.
        - No mink has been captured since autumn 2023.
      causes:
        The estate monitors mink with 8 rafts.: [16]
        No mink has been captured since autumn 2023.: [16]
    - path: entities/equipment/gps_units
      because: [6]
      content: |
        # GPS units
        - The grey Garmin is inaccurate by about 30 m and serves as backup.
        - The yellow Garmin failed permanently through water ingress.
      causes:
        The yellow Garmin failed permanently through water ingress.: [6]
    - path: entities/method/field_safety
      because: [10]
      content: |
        # Field safety
        - Footwear is disinfected with 1% Virkon between catchments.
        - Gloves and covered wounds are advised against leptospirosis.
        - Daily check-in with institute security is at 19:00.
        - The alarm is raised when a check-in is two hours overdue.
        - A borrowed satellite messenger is used for communication.
        - Lone working is not permitted.
      causes:
        Lone working is not permitted.: [10]
    - path: entities/organization/heather_fund
      because: [18]
      content: |
        # Heather Fund
        - Finances the survey with a grant of £9,400.
        - Unused money is forfeited after 31 October.
        - Final report is due on 2026-11-30.
        - £3,100 had been spent by 2026-06-22, with fuel well over budget.
      causes:
        £3,100 had been spent by 2026-06-22, with fuel well over budget.: [18]
    - path: entities/person/callum
      because: [20]
      content: |
        # Callum
        - Unpaid master's student whose dissertation is based on the survey.
        - Has a farming background and is a capable driver.
        - Is asthmatic and carries medication in his pack.
        - Has red-green colour blindness.
      causes:
        Has red-green colour blindness.: [20]
    - path: preferences/wen/figures
      because: [20]
      content: |
        - Maps should show presence with solid and open symbols instead of colour.
      causes:
        Maps should show presence with solid and open symbols instead of colour.: [20]
- at: 2026-07-13 20:00
  do: talk
  session: edna-plan
  policy: null
  messages:
  - user: 今天脑子转不动了，用中文聊吧，毕竟是母语。不过凡是要给别人看的东西还是写英文。
  - assistant: 好的。今天想讨论什么？
  - user: 八月那一轮我想顺便采水样做eDNA，看看和找粪堆的结果对不对得上。钱不够全做，就挑二十个点。
  - assistant: 建议六月有粪堆的和没有的各选一半，这样漏检和误报都能看出来。
  - user: 行，就这么办。
  - assistant: 每个点采多少水？一升还是两升？
  - user: 后者吧。不对，上次试过，泥炭水太浑，滤到一半就堵了。还是前者，每个点三份。
  - assistant: 那滤膜别用0.22微米的，换成0.45的，不容易堵。另外腐殖酸会抑制PCR，要请实验室加一步去抑制处理。
  - user: 好。是先找粪堆还是先采水？
  - assistant: 先采水，在样段最下游的位置，人还没下去之前。否则靴子会把别处的DNA带进来。
  - user: 明白。问题是小屋没冰箱，样品得放一个多星期。
  - assistant: 可以往滤器里加Longmire缓冲液，常温放几周没问题。空白对照打算怎么做？
  - user: 每天收工前拿超市的瓶装水滤一份，跟真样品一样操作。
  - assistant: 可以。送哪家实验室？
  - user: 问了两家。Tayside Genomics一个样28镑，要等六周；Corran Labs一个样39镑，两周就出。
  - assistant: 你倾向哪家？
  - user: 便宜的那家。反正报告十一月底才交，等得起。就是他们周五不收件，别让我忘了。
  - assistant: 记下了。六十个样加四个空白，一共1792镑。这笔钱原来的预算里有吗？
  - user: 没有，从红外相机那一项挪，相机不买了。基金会回信说两千以内的调整不用审批。
  - assistant: 那就够了。八月之前还有别的安排吗？
  - user: 我七月二十号到三十一号回成都看我妈，那段时间别给我排任何事。器材让Callum去订，泵他会从他家农场借一台。
  - assistant: 好的，我把采购清单用英文写好给他。
  commit:
    memories:
    - path: profile
      because: [0, 20]
      content: |
        # Wen Qiao
        - Postdoctoral ecologist at the Northern Uplands Institute (as of 2026-03-09)
        - Doctoral research was on pikas in Qinghai (as of 2026-03-09)
        - Experienced with small mammals but new to Scottish peatland (as of 2026-03-09)
        - Does not drive (as of 2026-03-09)
        - Has had surgery on the left knee and finds descents hard (as of 2026-04-14)
        - 母语为中文（截至 2026-07-13）
        - 7月20日至31日赴成都探亲，期间不安排工作（截至 2026-07-13）
      causes:
        母语为中文（截至 2026-07-13）: [0]
        7月20日至31日赴成都探亲，期间不安排工作（截至 2026-07-13）: [20]
    - path: preferences/wen/language
      because: [0]
      content: |
        - Documents meant for other people must be in English, even when the chat is in Chinese.
      causes:
        Documents meant for other people must be in English, even when the chat is in Chinese.: [0]
    - path: entities/method/edna
      because: [2, 3, 4, 6, 7, 9, 11, 12]
      content: |
        # eDNA 采样
        - 第二轮调查将在20个样点增加环境DNA检测，以验证痕迹调查。
        - 样点中首轮阳性与阴性各占10个。
        - 每个样点取3个重复，每个1 L。
        - 为避免堵塞，采用0.45 µm孔径滤膜。
        - 提取时需去除腐殖质等PCR抑制物。
        - 取水须在痕迹搜索之前、于下游端进行，以防污染。
        - 样品以Longmire缓冲液室温保存。
        - 每日设一个瓶装水阴性对照。
      causes:
        第二轮调查将在20个样点增加环境DNA检测，以验证痕迹调查。: [2]
        样点中首轮阳性与阴性各占10个。: [3, 4]
        每个样点取3个重复，每个1 L。: [6]
        为避免堵塞，采用0.45 µm孔径滤膜。: [7]
        提取时需去除腐殖质等PCR抑制物。: [7]
        取水须在痕迹搜索之前、于下游端进行，以防污染。: [9]
        样品以Longmire缓冲液室温保存。: [11]
        每日设一个瓶装水阴性对照。: [12]
    - path: entities/organization/tayside_genomics
      because: [14, 16, 17]
      content: |
        # Tayside Genomics
        - 选定的eDNA检测机构，单价£28，周期6周。
        - 星期五不接收样品。
        - 检测费用预计共£1,792。
      causes:
        选定的eDNA检测机构，单价£28，周期6周。: [14, 16]
        星期五不接收样品。: [16]
        检测费用预计共£1,792。: [17]
    - path: entities/organization/heather_fund
      because: [18]
      content: |
        # Heather Fund
        - Finances the survey with a grant of £9,400.
        - Unused money is forfeited after 31 October.
        - Final report is due on 2026-11-30.
        - £3,100 had been spent by 2026-06-22, with fuel well over budget.
        - Reallocations under £2,000 need no approval.
        - The camera trap purchase was cancelled to pay for eDNA.
      causes:
        Reallocations under £2,000 need no approval.: [18]
        The camera trap purchase was cancelled to pay for eDNA.: [18]
    - path: entities/person/callum
      because: [20]
      content: |
        # Callum
        - Unpaid master's student whose dissertation is based on the survey.
        - Has a farming background and is a capable driver.
        - Is asthmatic and carries medication in his pack.
        - Has red-green colour blindness.
        - Is responsible for ordering the sampling supplies and borrowing a pump.
      causes:
        Is responsible for ordering the sampling supplies and borrowing a pump.: [20]
- at: 2026-08-19 19:00
  do: talk
  session: round-two
  policy: null
  messages:
  - user: Sorry for the silence. Mrs Rennie brought the stalking forward to the 8th, some party from Denmark, so we ran round the north side like lunatics.
  - assistant: Did you get all 22?
  - user: All but three. N7, N8 and N9 will only ever have June.
  - assistant: The model can cope with that. What about the two by the eagles?
  - user: Done at last, both blank. The chick fledged, by the way, we watched it make a mess of landing.
  - assistant: Lovely. And Allt Beag?
  - user: B2, eleven latrines. B3, seven latrines, lots of chopped rush. B4 nothing at all, the bank's been trampled to soup by cattle.
  - assistant: B2 eleven, B3 seven, B4 negative. Was B1 still empty?
  - user: No! Three, and little droppings in among the big ones.
  - assistant: Small droppings in the same latrine as adult ones usually mean young of the year, so they have probably bred there. Allt Mor?
  - user: M1 nothing, M2 nothing, M3 five latrines on the same rock.
  - assistant: Logged. Did the rain rule hold?
  - user: Mostly. We did K3 and K4 the morning after a downpour because we'd run out of days. Both blank, and I don't believe either.
  - assistant: I'll mark them. How did the water sampling go?
  - user: The farm pump lasted one afternoon. We did the rest with big syringes and a sealant gun, which honestly works better. Only got 18 sites, though, two burns had dried up.
  - assistant: Are the filters with the lab?
  - user: Went yesterday. To Corran in the end, the other lot's machine is down until October. They matched the price when I whined.
  - assistant: Good. Any trouble with check-ins?
  - user: Once. I forgot on the 6th and security rang the estate at nine, exactly as they should. Mortifying. It's Callum's job now, he has an alarm on his watch.
  - assistant: At least the system works. And the bothy?
  - user: Roof leaks over the left bunk and mice got the oats. Next year I'm paying for the annexe, I don't care what it costs.
  - assistant: I'll put that in the notes for next year's budget.
  commit:
    memories:
    - path: entities/place/glen_arrach
      because: [0, 4]
      content: |
        # Glen Arrach
        - Dogs are prohibited on the estate.
        - Vehicles may not go beyond the second gate.
        - 22 survey sections lie on the north side.
        - A 1 km exclusion zone around the Coire Dubh eagles applies through July.
        - The eagle location must be kept off distributed maps.
        - The key to the second gate is kept in the game larder.
        - There is no mobile coverage in the upper glen.
        - The estate monitors mink with 8 rafts.
        - No mink has been captured since autumn 2023.
        - Northern ground closed for deer stalking on 8 August, earlier than planned.
        - The eagles raised one young in 2026.
      causes:
        Northern ground closed for deer stalking on 8 August, earlier than planned.: [0]
        The eagles raised one young in 2026.: [4]
    - path: entities/project/vole_survey
      because: [2, 4]
      content: |
        # Glen Arrach water vole survey
        - Aims to establish whether water voles have recolonised the glen following mink control.
        - Sample consists of 60 stream sections, each 100 m long.
        - Combines all historical sites with randomly selected new ones.
        - Every section is surveyed twice.
        - Rounds are scheduled for June and August.
        - Random selection excludes gradients above 3%.
        - Minimum spacing between sections is 500 m.
        - Round one detected voles in 17 of 58 sections.
        - Five of the seven historically occupied sites remain occupied.
        - Independent duplicate searches matched in 90% of cases.
        - N7-N9 did not receive a second visit.
        - D4 and D5 were negative when finally surveyed.
      causes:
        N7-N9 did not receive a second visit.: [2]
        D4 and D5 were negative when finally surveyed.: [4]
    - path: entities/place/allt_beag
      because: [6, 7, 8, 9]
      content: |
        # Allt Beag
        - B1 had only disused burrows in June.
        - B2 had 4 latrines in June.
        - B3 had 9 latrines in June.
        - B4 had 6 latrines in June.
        - A live dark-coated vole was sighted at B3.
        - B2 had 11 latrines in August.
        - B3 had 7 latrines in August.
        - B4 was vacant in August following livestock damage.
        - B1 was newly occupied in August (3 latrines).
        - Breeding is likely to have occurred at B1.
      causes:
        B2 had 11 latrines in August.: [6, 7]
        B3 had 7 latrines in August.: [6, 7]
        B4 was vacant in August following livestock damage.: [6, 7]
        B1 was newly occupied in August (3 latrines).: [8]
        Breeding is likely to have occurred at B1.: [9]
    - path: entities/place/allt_mor
      because: [10]
      content: |
        # Allt Mor
        - No vole sign at M1 or M2 in June.
        - M3 was occupied in June (2 latrines).
        - M4 was abandoned because the channel runs underground.
        - Reserve site R1 substitutes for M4.
        - The dropping from the M2 footbridge proved to be from a pine marten.
        - M3 was occupied in August (5 latrines).
      causes:
        M3 was occupied in August (5 latrines).: [10]
    - path: entities/place/k_sections
      because: [12]
      content: |
        # K sections
        - K2 has the highest count, a verified 41 latrines.
        - K2 is level sedge meadow protected from deer.
        - K6's position was mistranscribed; the reference ends in 4827.
        - K5 has quaking bog on its eastern side and should be approached from the west.
        - August absences at K3 and K4 are doubtful, having been recorded just after heavy rain.
      causes:
        August absences at K3 and K4 are doubtful, having been recorded just after heavy rain.: [12]
    - path: entities/method/edna
      because: [14]
      content: |
        # eDNA 采样
        - 第二轮调查将在20个样点增加环境DNA检测，以验证痕迹调查。
        - 样点中首轮阳性与阴性各占10个。
        - 每个样点取3个重复，每个1 L。
        - 为避免堵塞，采用0.45 µm孔径滤膜。
        - 提取时需去除腐殖质等PCR抑制物。
        - 取水须在痕迹搜索之前、于下游端进行，以防污染。
        - 样品以Longmire缓冲液室温保存。
        - 每日设一个瓶装水阴性对照。
        - Manual syringe filtration replaced the broken pump.
        - Water was obtained from 18 sites, as two were dry.
      causes:
        Manual syringe filtration replaced the broken pump.: [14]
        Water was obtained from 18 sites, as two were dry.: [14]
    - path: entities/organization/corran_labs
      because: [16]
      content: |
        # Corran Labs
        - Received the eDNA work because of an equipment outage at Tayside Genomics.
        - Agreed to charge the same rate as its competitor.
      causes:
        Received the eDNA work because of an equipment outage at Tayside Genomics.: [16]
        Agreed to charge the same rate as its competitor.: [16]
    - path: entities/person/callum
      because: [18]
      content: |
        # Callum
        - Unpaid master's student whose dissertation is based on the survey.
        - Has a farming background and is a capable driver.
        - Is asthmatic and carries medication in his pack.
        - Has red-green colour blindness.
        - Is responsible for ordering the sampling supplies and borrowing a pump.
        - Took over the evening safety message after one was missed.
      causes:
        Took over the evening safety message after one was missed.: [18]
    - path: preferences/wen/accommodation
      because: [20]
      content: |
        - Wants to stay in the lodge annexe in future seasons regardless of price.
      causes:
        Wants to stay in the lodge annexe in future seasons regardless of price.: [20]
- at: 2026-09-15 10:00
  do: talk
  session: analysis
  policy: null
  messages:
  - user: Everything's typed in and Corran's spreadsheet came. Run the occupancy model and tell me the worst.
  - assistant: Fitted with unmarked. Occupancy is 0.41, interval 0.28 to 0.55. The chance of finding sign on one visit, where voles are present, is 0.74.
    tools:
    - name: run_script
      input:
        path: occupancy.R
      output: |-
        psi,0.41,0.28,0.55
        p,0.74
  - user: Is that with the two rainy ones in?
  - assistant: Yes, as absences. Shall I treat those visits as missing instead?
  - user: Do. And that's the version we quote.
  - assistant: Then it's 0.43, from 0.30 to 0.57. Detection hardly moves.
    tools:
    - name: run_script
      input:
        path: occupancy.R
      output: |-
        psi,0.43,0.30,0.57
        p,0.75
  - user: Does anything explain where they are?
  - assistant: Width of the rush and sedge fringe does, strongly. Altitude does nothing. Grazing looks negative, but its interval spans zero.
  - user: Then we don't claim grazing, however cross I am about B4. What about 2014? Seven out of 36 is about 0.19, so we've doubled.
  - assistant: 'That sets a raw figure against a corrected one. The fair comparison is June only, on the old stretches: 12 of 36 now, against 7 then.'
  - user: Fine, less exciting. The word doubled is banned. And we can't say the trapping did it either, there's no glen without trapping to compare.
  - assistant: Agreed. On to the water samples?
  - user: Go.
  - assistant: DNA turned up at all 9 sampled stretches with latrines, and at 3 of the 9 without. The blanks were all clean.
    tools:
    - name: read_file
      input:
        path: edna.csv
      output: |-
        latrine_sites,9/9
        other_sites,3/9
        blanks,0/4
  - user: Three we missed?
  - assistant: Perhaps one. The other two are less than a kilometre below K2, so it may just have washed down from that colony.
  - user: Then keep it out of the model, it gets its own appendix. How many of the three bottles had to come up for you to call it?
  - assistant: Two. Should I loosen that?
  - user: No, leave it.
  - assistant: All right. Where should the scripts and data live?
  - user: Institute GitLab, private for now. And the typed sheets are sacred, nobody edits them. Any fix goes in a script where I can see it.
  - assistant: I'll move the K6 correction into the cleaning script, then.
  commit:
    memories:
    - path: entities/analysis/occupancy_model
      because: [1, 4, 5, 7, 8, 9, 10]
      content: |
        # Occupancy model
        - Implemented with the R package unmarked.
        - Headline occupancy estimate is 0.43 (0.30-0.57).
        - Per-visit detection probability is roughly 0.74.
        - The rain-affected K3 and K4 visits are coded as missing data.
        - Breadth of riparian vegetation is the main predictor; elevation has no effect.
        - Evidence for a grazing effect is inconclusive and will not be asserted.
        - Like-for-like change since 2014 is from 7 to 12 occupied sites.
        - The increase cannot be attributed to mink control, for lack of a control area.
      causes:
        Implemented with the R package unmarked.: [1]
        Headline occupancy estimate is 0.43 (0.30-0.57).: [5]
        Per-visit detection probability is roughly 0.74.: [1]
        The rain-affected K3 and K4 visits are coded as missing data.: [4]
        Breadth of riparian vegetation is the main predictor; elevation has no effect.: [7]
        Evidence for a grazing effect is inconclusive and will not be asserted.: [7, 8]
        Like-for-like change since 2014 is from 7 to 12 occupied sites.: [9]
        The increase cannot be attributed to mink control, for lack of a control area.: [10]
    - path: entities/method/edna
      because: [13, 15, 16, 17, 18]
      content: |
        # eDNA 采样
        - 第二轮调查将在20个样点增加环境DNA检测，以验证痕迹调查。
        - 样点中首轮阳性与阴性各占10个。
        - 每个样点取3个重复，每个1 L。
        - 为避免堵塞，采用0.45 µm孔径滤膜。
        - 提取时需去除腐殖质等PCR抑制物。
        - 取水须在痕迹搜索之前、于下游端进行，以防污染。
        - 样品以Longmire缓冲液室温保存。
        - 每日设一个瓶装水阴性对照。
        - Manual syringe filtration replaced the broken pump.
        - Water was obtained from 18 sites, as two were dry.
        - Detected voles at every site with field sign and at a third of the others.
        - Negative controls showed no contamination.
        - Two detections may reflect downstream transport from K2.
        - Results are reported separately from the occupancy analysis.
        - A site is positive when at least 2 of 3 replicates amplify.
      causes:
        Detected voles at every site with field sign and at a third of the others.: [13]
        Negative controls showed no contamination.: [13]
        Two detections may reflect downstream transport from K2.: [15]
        Results are reported separately from the occupancy analysis.: [16]
        A site is positive when at least 2 of 3 replicates amplify.: [17, 18]
    - path: preferences/wen/analysis
      because: [20]
      content: |
        - Wants analysis code in R, without heavy use of pipes.
        - Prefers interval estimates to significance tests.
        - Raw data must remain unmodified, with corrections made in code.
      causes:
        Raw data must remain unmodified, with corrections made in code.: [20]
    - path: entities/project/vole_survey
      because: [20]
      content: |
        # Glen Arrach water vole survey
        - Aims to establish whether water voles have recolonised the glen following mink control.
        - Sample consists of 60 stream sections, each 100 m long.
        - Combines all historical sites with randomly selected new ones.
        - Every section is surveyed twice.
        - Rounds are scheduled for June and August.
        - Random selection excludes gradients above 3%.
        - Minimum spacing between sections is 500 m.
        - Round one detected voles in 17 of 58 sections.
        - Five of the seven historically occupied sites remain occupied.
        - Independent duplicate searches matched in 90% of cases.
        - N7-N9 did not receive a second visit.
        - D4 and D5 were negative when finally surveyed.
        - Code and data are held in a private repository on the institute's GitLab.
      causes:
        Code and data are held in a private repository on the institute's GitLab.: [20]
- at: 2026-10-08 15:00
  do: talk
  session: analysis
  policy: null
  messages:
  - user: The Heather Fund wrote. Their trustees meet earlier this year so they want it on the 16th, not the 30th. Eight pages at most, and a one-page version for people who don't know what a vole is.
  - assistant: That's still over five weeks. Shall I draft the whole thing?
  - user: Methods and tables, yes. Hands off the discussion, I only find out what I think by writing it.
  - assistant: Understood. Do I give the estimate as 0.43 or as a percentage?
  - user: In the short one say about four stretches in ten. Decimals make trustees glaze over.
  - assistant: And the site coordinates?
  - user: Rounded to the kilometre square in anything public. The county records centre can have them exact.
  - assistant: Does the estate see it beforehand?
  - user: She gets a week with it before anyone else, I promised. And she wants it on paper, naturally.
  - assistant: Then it has to be posted in early November. What are you recommending?
  - user: Fence the cattle off the lower Allt Beag. She's surprisingly keen, as long as they can still get to water somewhere.
  - assistant: From the map that's about 650 m of fencing, roughly £5,200 at £8 a metre. I'd also keep the rafts going, as one female mink can wipe out a colony in a season.
  - user: Put both in. How much have I got left, 900?
  - assistant: The ledger says £1,140. The deposit for the bothy key and the truck came back last week.
    tools:
    - name: read_file
      input:
        path: ledger.csv
      output: balance,1140
  - user: Oh good. A new GPS then, and the rest on Callum's fare to the mammal conference. He's doing a poster, his first.
  - assistant: Both need invoicing this month. How did his thesis go?
  - user: Distinction! He starts with the river trust in January, so I'll need somebody else next summer.
  - assistant: So there will be a next summer? All 60 again, or a subset?
  - user: Half, but three visits each. I know what I said about my knees.
  - assistant: And is there a paper in this year's data, or will you wait?
  - user: Wait. One season is an anecdote. He'll be second author whenever it happens.
  - assistant: I'll start on the methods and tables for the 16 November deadline.
  commit:
    memories:
    - path: entities/organization/heather_fund
      because: [0, 13, 14, 21]
      content: |
        # Heather Fund
        - Finances the survey with a grant of £9,400.
        - Unused money is forfeited after 31 October.
        - £3,100 had been spent by 2026-06-22, with fuel well over budget.
        - Reallocations under £2,000 need no approval.
        - The camera trap purchase was cancelled to pay for eDNA.
        - Final report is due on 2026-11-16.
        - The report is limited to 8 pages, plus a lay summary.
        - Remaining balance is £1,140.
        - Leftover funds will go to a replacement GPS and conference travel.
      causes:
        Final report is due on 2026-11-16.: [0, 21]
        The report is limited to 8 pages, plus a lay summary.: [0]
        Remaining balance is £1,140.: [13]
        Leftover funds will go to a replacement GPS and conference travel.: [14]
    - path: preferences/wen/writing
      because: [2, 4]
      content: |
        - Writes discussion sections personally; delegates methods and tables.
        - Prefers natural frequencies to decimals for non-specialist readers.
      causes:
        Writes discussion sections personally; delegates methods and tables.: [2]
        Prefers natural frequencies to decimals for non-specialist readers.: [4]
    - path: entities/project/vole_survey
      because: [6, 18, 20]
      content: |
        # Glen Arrach water vole survey
        - Aims to establish whether water voles have recolonised the glen following mink control.
        - Sample consists of 60 stream sections, each 100 m long.
        - Combines all historical sites with randomly selected new ones.
        - Every section is surveyed twice.
        - Rounds are scheduled for June and August.
        - Random selection excludes gradients above 3%.
        - Minimum spacing between sections is 500 m.
        - Round one detected voles in 17 of 58 sections.
        - Five of the seven historically occupied sites remain occupied.
        - Independent duplicate searches matched in 90% of cases.
        - N7-N9 did not receive a second visit.
        - D4 and D5 were negative when finally surveyed.
        - Code and data are held in a private repository on the institute's GitLab.
        - Published locations are coarsened to 1 km; only the records centre gets full precision.
        - The 2027 plan is 30 sections with three visits each.
        - Journal publication is deferred until there is more than one year of data.
      causes:
        Published locations are coarsened to 1 km; only the records centre gets full precision.: [6]
        The 2027 plan is 30 sections with three visits each.: [18]
        Journal publication is deferred until there is more than one year of data.: [20]
    - path: entities/person/mrs_rennie
      because: [8, 10]
      content: |
        # Mrs Rennie
        - Estate manager who granted access for the survey.
        - Best reached by telephone before 09:00; rarely reads email.
        - Is to receive a printed copy of the report seven days ahead of release.
        - Supports stock exclusion provided that the cattle keep a drinking point.
      causes:
        Is to receive a printed copy of the report seven days ahead of release.: [8]
        Supports stock exclusion provided that the cattle keep a drinking point.: [10]
    - path: entities/place/allt_beag
      because: [11]
      content: |
        # Allt Beag
        - B1 had only disused burrows in June.
        - B2 had 4 latrines in June.
        - B3 had 9 latrines in June.
        - B4 had 6 latrines in June.
        - A live dark-coated vole was sighted at B3.
        - B2 had 11 latrines in August.
        - B3 had 7 latrines in August.
        - B4 was vacant in August following livestock damage.
        - B1 was newly occupied in August (3 latrines).
        - Breeding is likely to have occurred at B1.
        - The proposed fence is about 650 m long and would cost around £5,200.
      causes:
        The proposed fence is about 650 m long and would cost around £5,200.: [11]
    - path: entities/person/callum
      because: [16, 20]
      content: |
        # Callum
        - Unpaid master's student whose dissertation is based on the survey.
        - Has a farming background and is a capable driver.
        - Is asthmatic and carries medication in his pack.
        - Has red-green colour blindness.
        - Is responsible for ordering the sampling supplies and borrowing a pump.
        - Took over the evening safety message after one was missed.
        - Passed his MSc with distinction.
        - Joins the river trust in January and is unavailable for the next season.
        - Will be second author of the eventual paper.
      causes:
        Passed his MSc with distinction.: [16]
        Joins the river trust in January and is unavailable for the next season.: [16]
        Will be second author of the eventual paper.: [20]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
