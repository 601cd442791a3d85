# Invented, model-written content with model-labelled causes. A freelance producer makes and launches a documentary
# podcast series with an assistant. `causes` has each new line and the messages that said it; a line with none was made up.
name: podcast
actors: [default/owner]
steps:
- at: 2026-01-12 09:40
  do: talk
  session: the-idea
  policy: null
  messages:
  - user: Morning. I make radio for whoever pays, eleven years on staff at a regional station and three on my own since they shut the features desk. I've finally got a yes for something of mine. In 1974 they flooded a village called Hallowmere to make a reservoir, and I want the people who were moved out on tape while there are some left.
  - assistant: Congratulations. Who said yes, and to what?
  - user: The Tern Audio Fund. Eighteen thousand, half now and half when the last episode's public. I keep the rights, they get a thank-you at the end of each one.
  - assistant: How many episodes did you promise?
  - user: The form says six of forty minutes. I wrote that at one in the morning.
  - assistant: Forty is a lot to fill alone. A finished minute of documentary tends to cost about two hours in the edit. Would they accept six of half an hour?
  - user: They said length's up to me. Go on then, that.
  - assistant: Does it have a name?
  - user: Low Water, for now. You could see the top of the chapel in the drought two summers back, that's what set me off.
  - assistant: Will you narrate it, hire an actor, or let the interviews run without narration?
  - user: The first, God help us. I can't afford the second and I'm not clever enough for the third.
  - assistant: Do you have any connection to the place yourself?
  - user: My grandmother ran the post office there. I've not decided whether to say so on air. She never once talked about it.
  - assistant: That can wait. Where will you work?
  - user: Box room of the flat in Skelby, duvets on the walls. Fine until the nursery next door lets them out to play, so I can only do voice after six.
  - assistant: And is this full time?
  - user: I wish. Mondays and Tuesdays I cut a pensions podcast for an insurer, that's the rent. Don't ever plan anything on those.
  - assistant: I won't. When I draft script for you, how do you want it?
  - user: One thought to a line, so I can breathe. Numbers written out the way you'd say them. And if you ever give me "little did they know" I'm cancelling you.
  - assistant: Fair warning. When do you want it out?
  - user: September. The valve was closed on the seventeenth, it'd be nice to hit the day.
  - assistant: 'So: Low Water, six half-hours in your own voice, first one out on 17 September. I''ll work a schedule back from there.'
  - user: Grand. Kettle's on, and the cat's sat on the grant letter.
  commit:
    memories:
    - path: profile
      because: [0, 12, 14, 16]
      content: |
        # Owner
        - Freelance audio producer, self-employed for three years (as of 2026-01-12)
        - Previously spent 11 years employed in regional broadcasting (as of 2026-01-12)
        - Works from a makeshift home studio in Skelby (as of 2026-01-12)
        - Grandchild of Hallowmere's postmistress (as of 2026-01-12)
        - Earns a living editing a corporate show about pensions (as of 2026-01-12)
        - Holds a degree in journalism (as of 2026-01-12)
      causes:
        Freelance audio producer, self-employed for three years (as of 2026-01-12): [0]
        Previously spent 11 years employed in regional broadcasting (as of 2026-01-12): [0]
        Works from a makeshift home studio in Skelby (as of 2026-01-12): [14]
        Grandchild of Hallowmere's postmistress (as of 2026-01-12): [12]
        Earns a living editing a corporate show about pensions (as of 2026-01-12): [16]
        Holds a degree in journalism (as of 2026-01-12): []
    - path: entities/project/series
      because: [0, 5, 6, 8, 9, 10, 20, 21]
      content: |
        # Documentary series
        - Oral history of the residents displaced when Hallowmere was submerged in 1974.
        - Working title is Low Water.
        - Format is 6 episodes of 30 minutes.
        - Inspired by the chapel re-emerging during a dry spell.
        - The user is the presenter.
        - Launch is planned for 2026-09-17, the anniversary of the flooding.
      causes:
        Oral history of the residents displaced when Hallowmere was submerged in 1974.: [0]
        Working title is Low Water.: [8, 21]
        Format is 6 episodes of 30 minutes.: [5, 6, 21]
        Inspired by the chapel re-emerging during a dry spell.: [8]
        The user is the presenter.: [9, 10, 21]
        Launch is planned for 2026-09-17, the anniversary of the flooding.: [20, 21]
    - path: entities/organization/tern_audio_fund
      because: [2]
      content: |
        # Tern Audio Fund
        - Awarded £18,000 in two equal instalments, the second after the finale is released.
        - Takes no ownership and asks only for a closing credit.
      causes:
        Awarded £18,000 in two equal instalments, the second after the finale is released.: [2]
        Takes no ownership and asks only for a closing credit.: [2]
    - path: preferences/owner/scheduling
      because: [14, 16]
      content: |
        - The first two weekdays are reserved for client work and must stay clear.
        - Records narration only in the evening because of noise from neighbouring children.
      causes:
        The first two weekdays are reserved for client work and must stay clear.: [16]
        Records narration only in the evening because of noise from neighbouring children.: [14]
    - path: preferences/owner/scripts
      because: [18]
      content: |
        - Wants scripts broken into a single idea per line.
        - Figures should be spelled as spoken.
        - Dislikes foreshadowing clichés.
      causes:
        Wants scripts broken into a single idea per line.: [18]
        Figures should be spelled as spoken.: [18]
        Dislikes foreshadowing clichés.: [18]
- at: 2026-02-05 14:15
  do: talk
  session: contributors-and-kit
  policy: null
  messages:
  - user: I went to the coffee morning at New Hallow, the estate they were all rehoused on, and came away with three people and a jar of chutney. First, the blacksmith's daughter. Eighty-four, sharp as a tack, was the very last to hand in her key.
  - assistant: When is she best to visit?
  - user: Before dinner, meaning before twelve, she sleeps after. And sit on her left, the other ear's gone.
  - assistant: And the second?
  - user: The old sheep farmer. Seventy-nine. Lost two hundred acres and is still livid. Won't have me in the house, he'll only talk walking.
  - assistant: When is he best to visit?
  - user: Any day but Friday, that's the auction. Third one's the awkward one. He was a junior engineer for the water board, did the surveying. He'll talk, but he doesn't want to be recognised, his neighbours have no idea.
  - assistant: You could alter his voice, or have someone else read his words. Which would he prefer?
  - user: I asked, and the latter. He says the other makes you sound like a drug dealer.
  - assistant: What are you recording on?
  - user: MixPre-3, with the shotgun for indoors. I've two clip mics, and the one with red tape on crackles whenever it's cold.
  - assistant: Then use the other on the farmer, under a fur cover. I'd record at 48 kHz in 32-bit float so a shout can't clip, and take a minute of the empty room at each place before you pack up.
  - user: Yes to the settings. The room I always forget, so nag me.
  - assistant: I will. How will you take consent, on paper or on tape?
  - user: Both. Belt and braces. I lost a whole programme in 2019 because a man's son said he'd never agreed.
  - assistant: Can they change their minds afterwards? I'd suggest allowing it up to four weeks before launch.
  - user: Six. I can't re-cut an episode in four.
  - assistant: Six it is. Do they get to hear it first?
  - user: Their own bits, yes, at their kitchen table. They don't get a veto over anyone else's. And nobody's paid, I take cake.
  - assistant: Where do the recordings go when you get home?
  - user: Two drives, one stays with me and one lives at my sister's. I don't wipe a card until both have it. Nothing of the engineer's goes in the cloud, I promised him, and that includes those transcription sites.
  - assistant: Understood. Whisper will run on your laptop with no connection, so his can be transcribed that way.
  - user: Oh, good. Do them all like that, then. The chutney's marrow, by the way. Avoid.
  commit:
    memories:
    - path: entities/person/blacksmiths_daughter
      because: [0, 2]
      content: |
        # The blacksmith's daughter
        - Aged 84, and the final resident to leave the village.
        - Should be interviewed in the morning.
        - Is deaf on the right side.
      causes:
        Aged 84, and the final resident to leave the village.: [0]
        Should be interviewed in the morning.: [2]
        Is deaf on the right side.: [2]
    - path: entities/person/sheep_farmer
      because: [4, 6]
      content: |
        # The sheep farmer
        - Aged 79 and still angry over the loss of 200 acres.
        - Gives interviews only outdoors and on foot.
        - Unavailable on Fridays because of the livestock market.
      causes:
        Aged 79 and still angry over the loss of 200 acres.: [4]
        Gives interviews only outdoors and on foot.: [4]
        Unavailable on Fridays because of the livestock market.: [6]
    - path: entities/person/engineer
      because: [6, 7, 8, 20]
      content: |
        # The engineer
        - Carried out survey work for the water board early in his career.
        - Takes part on condition of anonymity.
        - His testimony will be voiced by another person.
        - His recordings must never be uploaded to online services.
      causes:
        Carried out survey work for the water board early in his career.: [6]
        Takes part on condition of anonymity.: [6]
        His testimony will be voiced by another person.: [7, 8]
        His recordings must never be uploaded to online services.: [20]
    - path: entities/equipment/field_kit
      because: [10, 11, 12]
      content: |
        # Field kit
        - Main setup is a MixPre-3 recorder with a shotgun microphone.
        - The lavalier marked in red is unreliable at low temperatures.
        - Recording format is 48 kHz, 32-bit float.
        - The recorder runs on rechargeable AA batteries.
      causes:
        Main setup is a MixPre-3 recorder with a shotgun microphone.: [10]
        The lavalier marked in red is unreliable at low temperatures.: [10]
        Recording format is 48 kHz, 32-bit float.: [11, 12]
        The recorder runs on rechargeable AA batteries.: []
    - path: entities/method/consent
      because: [13, 14, 15, 16, 17, 18]
      content: |
        # Consent
        - Permission is obtained in writing and also recorded aloud.
        - Contributors can withdraw until six weeks ahead of release.
        - Interviewees may preview their own segments but have no say over others'.
        - Participants receive no fee.
      causes:
        Permission is obtained in writing and also recorded aloud.: [13, 14]
        Contributors can withdraw until six weeks ahead of release.: [15, 16, 17]
        Interviewees may preview their own segments but have no say over others'.: [18]
        Participants receive no fee.: [18]
    - path: preferences/owner/recordings
      because: [11, 12, 20, 21, 22]
      content: |
        - Wants reminders to capture room tone on location.
        - Keeps duplicate backups, one off-site with a sibling, before erasing cards.
        - All interviews are transcribed locally with Whisper.
      causes:
        Wants reminders to capture room tone on location.: [11, 12]
        Keeps duplicate backups, one off-site with a sibling, before erasing cards.: [20]
        All interviews are transcribed locally with Whisper.: [21, 22]
- at: 2026-03-19 17:30
  do: talk
  session: record-office
  policy: null
  messages:
  - user: Back from the county record office, smelling of dust. Useless hours, Wednesday to Friday, ten till four, and you have to order boxes two days ahead. I photographed the whole compensation ledger, it's in the folder. What does it say?
  - assistant: It lists 43 households. The 12 that owned their homes got £3,100 on average. The 31 tenants got a flat £150 each for removal.
    tools:
    - name: read_file
      input:
        path: archive/ledger.csv
      output: tenure,households,mean_paid; owner,12,3100; tenant,31,150
  - user: A hundred and fifty quid. That's an episode. That's episode three, in fact, the money.
  - assistant: Did you find anything on the churchyard?
  - user: Yes, and it's odd. The board's minutes say every grave was moved. But the blacksmith's daughter swears the unmarked ones by the north wall were left, her baby brother among them.
  - assistant: Are there numbers anywhere?
  - user: Burial register has 312. The contractor billed for 268.
  - assistant: That leaves 44 unaccounted for. It doesn't prove they're still there, since the invoice could be one of several. I'd say "we could find no record" and not "they were left".
  - user: Agreed, annoyingly. Nothing goes in as fact unless I've got it from two places. Otherwise it's somebody's memory and we say so.
  - assistant: Is there any sound from the time?
  - user: Two lots. Northern Television has a news report of the last day, four minutes long. They want ninety pounds for every thirty seconds, and that's for five years.
  - assistant: And the other?
  - user: A reel of the last service in the chapel, hymns and all. The organist's family had it in a loft. They want nothing for it, only a copy on CD.
  - assistant: Have you played it?
  - user: Started to. It squealed and left brown muck on the heads.
  - assistant: Please stop there. That's sticky-shed, the binder has absorbed water. It needs baking at low heat by a specialist before anyone plays it again.
  - user: Christ. Right. There's a place in Darnley, Spool Works, I'll drive it over, I'm not trusting the post.
  - assistant: How much of the news report do you need?
  - user: I'd love all of it. I'll have a minute and a half.
  - assistant: That comes to £270. Shall I keep a log of sources as we go?
  - user: Please. Box and page for paper, file and timecode for tape. Oh, and I told you wrong about the hours, they shut at one on the Friday. Found that out from a sign on the way out.
  - assistant: Noted. I've started the log with the ledger, the register and the invoice.
  commit:
    memories:
    - path: entities/organization/record_office
      because: [0, 20]
      content: |
        # County record office
        - Open Wednesday to Friday from 10:00 to 16:00.
        - Closes early, at 13:00, on Fridays.
        - Material must be requested 48 hours in advance.
      causes:
        Open Wednesday to Friday from 10:00 to 16:00.: [0]
        Closes early, at 13:00, on Fridays.: [20]
        Material must be requested 48 hours in advance.: [0]
    - path: entities/topic/compensation
      because: [1, 2]
      content: |
        # Compensation
        - Records show that 43 households were displaced.
        - Homeowners averaged £3,100, whereas renters received just £150.
        - Is the subject of the third episode.
      causes:
        Records show that 43 households were displaced.: [1]
        Homeowners averaged £3,100, whereas renters received just £150.: [1, 2]
        Is the subject of the third episode.: [2]
    - path: entities/topic/graves
      because: [4, 6, 7, 8]
      content: |
        # The graves
        - Official records claim that the churchyard was fully cleared.
        - A gap of 44 exists between recorded burials and invoiced exhumations.
        - The script will speak of missing records instead of asserting abandonment.
      causes:
        Official records claim that the churchyard was fully cleared.: [4]
        A gap of 44 exists between recorded burials and invoiced exhumations.: [6, 7]
        The script will speak of missing records instead of asserting abandonment.: [7, 8]
    - path: entities/person/blacksmiths_daughter
      because: [4]
      content: |
        # The blacksmith's daughter
        - Aged 84, and the final resident to leave the village.
        - Should be interviewed in the morning.
        - Is deaf on the right side.
        - Maintains that her infant sibling's grave was never relocated.
      causes:
        Maintains that her infant sibling's grave was never relocated.: [4]
    - path: entities/recording/news_report
      because: [10, 18, 19]
      content: |
        # Television news report
        - Licensed by Northern Television at £90 per half-minute for a five-year term.
        - 90 seconds will be used, costing £270.
      causes:
        Licensed by Northern Television at £90 per half-minute for a five-year term.: [10]
        90 seconds will be used, costing £270.: [18, 19]
    - path: entities/recording/chapel_reel
      because: [12, 14, 15, 16]
      content: |
        # Chapel reel
        - Captures the village's final act of worship; lent by the organist's relatives.
        - Free to use in return for a disc copy.
        - The tape has degraded and requires heat treatment before playback.
        - Will be delivered by hand to Spool Works for restoration.
      causes:
        Captures the village's final act of worship; lent by the organist's relatives.: [12]
        Free to use in return for a disc copy.: [12]
        The tape has degraded and requires heat treatment before playback.: [14, 15]
        Will be delivered by hand to Spool Works for restoration.: [16]
    - path: preferences/owner/sourcing
      because: [8, 19, 20]
      content: |
        - Requires two independent sources for factual claims; anything else is attributed as recollection.
        - Wants citations logged with page references or timecodes.
        - Prefers original documents to published local histories.
      causes:
        Requires two independent sources for factual claims; anything else is attributed as recollection.: [8]
        Wants citations logged with page references or timecodes.: [19, 20]
        Prefers original documents to published local histories.: []
- at: 2026-05-14 11:05
  do: talk
  session: rough-cut
  policy: null
  messages:
  - user: I played the rough of episode one to my old boss last night. She's agreed to be story editor, three hundred an episode, two passes each. She was brutal.
  - assistant: What did she say?
  - user: That it's nine minutes before anybody but me speaks. And that I'm hiding. She thinks Gran has to be in it from the top.
  - assistant: And what do you think?
  - user: I sulked, and she's right. It goes in the first minute.
  - assistant: What would you open on? You have the key being handed in, the farmer at the water's edge, or the hymn, now that the reel is back.
  - user: Middle one. He points at nothing and says "that's my kitchen". The hymn I'm saving for the very end of the last one.
  - assistant: How did the transfer come out?
  - user: Twenty-six minutes of thirty-four survived. Cost me 140. I cried in their car park.
  - assistant: I'm glad most of it made it. Does the structure still hold at six?
  - user: No. Four and five are the same episode, it's all people being sad in new bungalows. I'm squashing them together. Tern don't mind, I rang.
  - assistant: Five episodes, then, with the graves as the fourth. What about music?
  - user: There's a cornet player from the valley band who composes. Twelve hundred for a theme and ten cues. I get them for the podcast for ever, but she can put them out as a record if she likes.
  - assistant: When does she deliver?
  - user: End of June. I've told her no piano. Every sad podcast has that same piano.
  - assistant: Will the music run under the interviews?
  - user: Under me, if it must. Never under them, I won't tell people what to feel. And leave their pauses alone when you mark up transcripts, you keep tidying.
  - assistant: Sorry, I'll leave them in. Have you found a reader for the engineer?
  - user: My downstairs neighbour, retired, does am-dram. Wants a bottle of malt. He's not to be told whose words they are.
  - assistant: You should also tell listeners it's a stand-in each time he first appears in an episode. What are you cutting in?
  - user: Will do. Reaper. I had Pro Tools at the station and I'm not paying rent on software. I do the first pass on paper, mind, with scissors, on the floor.
  - assistant: And how do you want the editor's notes back, in one list or by episode?
  - user: Neither, worst first. I only ever get through the top five. Oh, and she won't use shared documents, she listens on the dog walk and sends voice notes.
  - assistant: Then I'll transcribe those and sort them by severity.
  commit:
    memories:
    - path: entities/person/story_editor
      because: [0, 2, 22]
      content: |
        # The story editor
        - The user's former manager, paid £300 per episode for two rounds of feedback.
        - Felt that the first draft had too much narration before any interviewee.
        - Gives comments as audio messages and avoids collaborative files.
      causes:
        The user's former manager, paid £300 per episode for two rounds of feedback.: [0]
        Felt that the first draft had too much narration before any interviewee.: [2]
        Gives comments as audio messages and avoids collaborative files.: [22]
    - path: entities/project/series
      because: [2, 4, 5, 6, 10, 11]
      content: |
        # Documentary series
        - Oral history of the residents displaced when Hallowmere was submerged in 1974.
        - Working title is Low Water.
        - Inspired by the chapel re-emerging during a dry spell.
        - The user is the presenter.
        - Launch is planned for 2026-09-17, the anniversary of the flooding.
        - Reduced to 5 episodes after two were merged with the funder's approval.
        - The family link to the village is disclosed at the very start.
        - The opening scene is the farmer beside the reservoir.
      causes:
        Reduced to 5 episodes after two were merged with the funder's approval.: [10, 11]
        The family link to the village is disclosed at the very start.: [2, 4]
        The opening scene is the farmer beside the reservoir.: [5, 6]
    - path: entities/recording/chapel_reel
      because: [6, 8]
      content: |
        # Chapel reel
        - Captures the village's final act of worship; lent by the organist's relatives.
        - Free to use in return for a disc copy.
        - Restored for £140, with 26 of 34 minutes recovered.
        - Reserved for the close of the finale.
      causes:
        Restored for £140, with 26 of 34 minutes recovered.: [8]
        Reserved for the close of the finale.: [6]
    - path: entities/topic/graves
      because: [11]
      content: |
        # The graves
        - Official records claim that the churchyard was fully cleared.
        - A gap of 44 exists between recorded burials and invoiced exhumations.
        - The script will speak of missing records instead of asserting abandonment.
        - Covered in episode 4.
      causes:
        Covered in episode 4.: [11]
    - path: entities/person/composer
      because: [12, 14]
      content: |
        # The composer
        - Local brass musician commissioned for a theme and 10 cues at £1,200.
        - Grants a perpetual licence for the series but may release the score herself.
        - Music is due by 2026-06-30.
      causes:
        Local brass musician commissioned for a theme and 10 cues at £1,200.: [12]
        Grants a perpetual licence for the series but may release the score herself.: [12]
        Music is due by 2026-06-30.: [14]
    - path: entities/person/engineer
      because: [18, 19, 20]
      content: |
        # The engineer
        - Carried out survey work for the water board early in his career.
        - Takes part on condition of anonymity.
        - His recordings must never be uploaded to online services.
        - His testimony is voiced by an amateur actor from the user's building, who does not know his identity.
        - The substitution is announced in every episode that features him.
      causes:
        His testimony is voiced by an amateur actor from the user's building, who does not know his identity.: [18]
        The substitution is announced in every episode that features him.: [19, 20]
    - path: preferences/owner/editing
      because: [14, 15, 16, 17, 20, 22, 23]
      content: |
        - Does not want piano in the score.
        - Music may accompany narration but never testimony.
        - Speakers' hesitations must be preserved in transcripts.
        - Edits in Reaper and avoids subscription tools.
        - Wants feedback ordered by seriousness.
        - Checks mixes on closed-back headphones.
      causes:
        Does not want piano in the score.: [14]
        Music may accompany narration but never testimony.: [15, 16]
        Speakers' hesitations must be preserved in transcripts.: [16, 17]
        Edits in Reaper and avoids subscription tools.: [20]
        Wants feedback ordered by seriousness.: [22, 23]
        Checks mixes on closed-back headphones.: []
- at: 2026-07-09 16:20
  do: talk
  session: legal-read
  policy: null
  messages:
  - user: Bad week. The solicitor's been through the scripts. Four hundred and fifty for the read, and worth it, I suppose.
  - assistant: What did she flag?
  - user: Two things. The farmer says the board's land agent took backhanders. I assumed the man was dead. He's ninety-one and lives in Portugal.
  - assistant: Do you have anything besides the farmer's word?
  - user: Not a scrap. So it's out. I've told the farmer and now he's not picking up.
  - assistant: I'm sorry. And the second?
  - user: The engineer mentions he'd a glass eye. There was one surveyor in the county with a glass eye. That's out too, I should have caught it.
  - assistant: Has the water company been asked about the graves? It inherited the board's duties, so it should get a right of reply.
  - user: Not yet. That's Caldervale Water. Their press office only takes things in writing. How long do I give them, a week?
  - assistant: For something fifty years old I'd give 21 days, so they can't say they had no time to search. I can draft it today.
  - user: Fine, do that. But I send it. Anything with my name on, I press the button.
  - assistant: Of course. Are you insured?
  - user: I am as of Tuesday. Quill Mutual, 620 for the year, covers me to a million. Only holds if the solicitor's signed off the final scripts, and the first two and a half thousand's on me.
  - assistant: 'Then any late rewrite has to go back to her. One more thing from me: I searched the directories, and there''s already an active show called Low Water, about fly fishing, with 200 episodes.'
    tools:
    - name: search_directory
      input:
        path: podcasts/low-water
      output: 'Low Water; category: fishing; episodes: 200; last published: 2026-07-06'
  - user: Oh, for pity's sake. Options?
  - assistant: Under Hallowmere, The Last Key, or What the Water Kept.
  - user: Third one sounds like a book club. First one, nobody can spell it. So that leaves it, doesn't it.
  - assistant: It does, and nobody else is using it. Does the artwork need to change?
  - user: Not started, luckily. My niece is doing a linocut, the chapel with a line across it. I'm paying her two hundred whether she likes it or not.
  - assistant: It has to be square, 3000 pixels a side, and legible at thumbnail size. How is the money holding up?
  - user: Eleven hundred left of the first half. No, hang on, that's before the insurance. Four eighty.
  - assistant: That's tight until the autumn. Can you take on more paid work?
  - user: Already have, the pensions lot get Wednesdays too until the end of August. And my right wrist's gone from the mouse, so I'm dictating this. Forgive any nonsense.
  - assistant: None so far. I'll keep Monday to Wednesday clear, and the Caldervale letter will be in your drafts with a three-week deadline.
  commit:
    memories:
    - path: entities/topic/legal_review
      because: [0, 2, 4]
      content: |
        # Legal review
        - A lawyer vetted the scripts for £450.
        - An uncorroborated bribery allegation against a living person was removed.
      causes:
        A lawyer vetted the scripts for £450.: [0]
        An uncorroborated bribery allegation against a living person was removed.: [2, 4]
    - path: entities/person/sheep_farmer
      because: [4]
      content: |
        # The sheep farmer
        - Aged 79 and still angry over the loss of 200 acres.
        - Gives interviews only outdoors and on foot.
        - Unavailable on Fridays because of the livestock market.
        - Stopped answering calls after his accusation was cut.
      causes:
        Stopped answering calls after his accusation was cut.: [4]
    - path: entities/person/engineer
      because: [6]
      content: |
        # The engineer
        - Carried out survey work for the water board early in his career.
        - Takes part on condition of anonymity.
        - His recordings must never be uploaded to online services.
        - His testimony is voiced by an amateur actor from the user's building, who does not know his identity.
        - The substitution is announced in every episode that features him.
        - A physical detail that could identify him was deleted from the script.
      causes:
        A physical detail that could identify him was deleted from the script.: [6]
    - path: entities/organization/caldervale_water
      because: [7, 8, 9, 10, 23]
      content: |
        # Caldervale Water
        - Successor to the water board, entitled to respond on the graves.
        - Accepts only written media enquiries.
        - Will be allowed three weeks to answer.
      causes:
        Successor to the water board, entitled to respond on the graves.: [7, 8]
        Accepts only written media enquiries.: [8]
        Will be allowed three weeks to answer.: [9, 10, 23]
    - path: entities/organization/quill_mutual
      because: [12, 13]
      content: |
        # Quill Mutual
        - Provides £1m of cover for an annual premium of £620.
        - The policy depends on legal approval of the finished scripts, including later changes.
        - The excess is £2,500.
      causes:
        Provides £1m of cover for an annual premium of £620.: [12]
        The policy depends on legal approval of the finished scripts, including later changes.: [12, 13]
        The excess is £2,500.: [12]
    - path: entities/project/series
      because: [13, 15, 16, 17, 18]
      content: |
        # Documentary series
        - Oral history of the residents displaced when Hallowmere was submerged in 1974.
        - Inspired by the chapel re-emerging during a dry spell.
        - The user is the presenter.
        - Launch is planned for 2026-09-17, the anniversary of the flooding.
        - Reduced to 5 episodes after two were merged with the funder's approval.
        - The family link to the village is disclosed at the very start.
        - The opening scene is the farmer beside the reservoir.
        - Titled The Last Key.
        - The earlier name was dropped because an angling podcast already has it.
        - Cover art is a print by the user's niece, for a fee of £200.
      causes:
        Titled The Last Key.: [15, 16, 17]
        The earlier name was dropped because an angling podcast already has it.: [13]
        Cover art is a print by the user's niece, for a fee of £200.: [18]
    - path: entities/organization/tern_audio_fund
      because: [20]
      content: |
        # Tern Audio Fund
        - Awarded £18,000 in two equal instalments, the second after the finale is released.
        - Takes no ownership and asks only for a closing credit.
        - £480 of the initial instalment remained on 2026-07-09.
        - Requires receipts for all spending.
      causes:
        £480 of the initial instalment remained on 2026-07-09.: [20]
        Requires receipts for all spending.: []
    - path: preferences/owner/correspondence
      because: [10]
      content: |
        - The assistant may draft letters, but the user sends them personally.
      causes:
        The assistant may draft letters, but the user sends them personally.: [10]
    - path: preferences/owner/scheduling
      because: [22, 23]
      content: |
        - Records narration only in the evening because of noise from neighbouring children.
        - Monday to Wednesday are reserved for client work through August.
      causes:
        Monday to Wednesday are reserved for client work through August.: [22, 23]
    - path: profile
      because: [22]
      content: |
        # Owner
        - Freelance audio producer, self-employed for three years (as of 2026-01-12)
        - Previously spent 11 years employed in regional broadcasting (as of 2026-01-12)
        - Works from a makeshift home studio in Skelby (as of 2026-01-12)
        - Grandchild of Hallowmere's postmistress (as of 2026-01-12)
        - Earns a living editing a corporate show about pensions (as of 2026-01-12)
        - Holds a degree in journalism (as of 2026-01-12)
        - Has a strain injury from computer use and relies on voice input (as of 2026-07-09)
      causes:
        Has a strain injury from computer use and relies on voice input (as of 2026-07-09): [22]
- at: 2026-08-27 10:00
  do: talk
  session: launch-plan
  policy: null
  messages:
  - user: Three weeks to go and I've been dreaming in waveforms. Caldervale answered on day twenty. They "have no reason to doubt the records of the time", but they'll do a sonar survey next spring.
  - assistant: That's real news. Will you read the statement out?
  - user: Every word, at the end of four. Solicitor's seen it. Now, where do I put the thing? I've got tabs open for Castlight and Burrow.
  - assistant: Castlight is free but inserts its own adverts. Burrow is £14 a month with none, and lets you take the feed with you if you leave.
  - user: I'm not having a mattress advert after a dead baby.
  - assistant: Burrow, then. All five at once, or weekly?
  - user: Two on the day, then one every Thursday. Five in the morning, for the milking and the commuters.
  - assistant: That puts the last one on 8 October. For the masters, aim at minus 16 LUFS with peaks under minus 1. I measured them, and episode two is at minus 20, the rest are fine.
    tools:
    - name: measure_loudness
      input:
        path: masters/
      output: ep1 -16.1; ep2 -20.0; ep3 -15.9; ep4 -16.2; ep5 -16.0
  - user: That's the one I did at night with the baby upstairs asleep. I'll redo it. When does the trailer want to go?
  - assistant: By 3 September. The directories can take several days to approve a new feed, and the trailer gets that over with.
  - user: Right you are. The other thing is half the people in it wouldn't know a podcast if it bit them. I've booked New Hallow community centre for the night before, so they hear it ahead of strangers.
  - assistant: How many does it hold?
  - user: Eighty. Thirty-five pounds with the urn. There's a hearing loop but the caretaker has to be asked to switch it on.
  - assistant: And for those who can't come?
  - user: Twenty sets of CDs, left at the library. And full transcripts on the site, that's not optional, my sister's deaf and she's never been able to follow a thing I've made.
  - assistant: I'll prepare them. Any press?
  - user: The Skelby Courier's doing a page on the 12th. And Earshot, the newsletter, might review it, they want the audio ten days ahead.
  - assistant: Do they both get the graves story?
  - user: Neither does. Not a word until that episode's out, the families hear it from me first.
  - assistant: Understood. Do you want social posts drafted?
  - user: Instagram only, and no video of my face. I came off the rest and I sleep better.
  - assistant: What would count as success?
  - user: Tern's form says ten thousand downloads by Christmas. Mine is the farmer turning up.
  - assistant: 'So: trailer by the 3rd, the village hears it on the 16th, two episodes on Burrow on the 17th and then weekly. And episode two to remaster.'
  commit:
    memories:
    - path: entities/organization/caldervale_water
      because: [0, 1, 2]
      content: |
        # Caldervale Water
        - Successor to the water board, entitled to respond on the graves.
        - Accepts only written media enquiries.
        - Replied within the deadline, standing by the historical records.
        - Has promised an underwater scan in spring 2027.
        - Its response is quoted in full in the fourth episode.
      causes:
        Replied within the deadline, standing by the historical records.: [0]
        Has promised an underwater scan in spring 2027.: [0]
        Its response is quoted in full in the fourth episode.: [1, 2]
    - path: entities/plan/release
      because: [3, 4, 5, 6, 7, 8, 9, 10, 14, 17, 18, 23]
      content: |
        # Release plan
        - Hosted on Burrow at £14 monthly.
        - A double premiere is followed by weekly episodes on Thursdays at 05:00.
        - The finale is scheduled for 2026-10-08.
        - Loudness target is -16 LUFS.
        - Episode 2 is too quiet and needs a new master.
        - The trailer goes out by 2026-09-03 to allow for directory approval.
        - Twenty disc sets will be available from the library.
        - The burial findings are withheld from journalists until broadcast.
      causes:
        Hosted on Burrow at £14 monthly.: [3, 4, 5, 23]
        A double premiere is followed by weekly episodes on Thursdays at 05:00.: [6, 23]
        The finale is scheduled for 2026-10-08.: [7]
        Loudness target is -16 LUFS.: [7]
        Episode 2 is too quiet and needs a new master.: [7, 8, 23]
        The trailer goes out by 2026-09-03 to allow for directory approval.: [9, 10, 23]
        Twenty disc sets will be available from the library.: [14]
        The burial findings are withheld from journalists until broadcast.: [17, 18]
    - path: entities/event/listening_night
      because: [10, 12, 23]
      content: |
        # Listening night
        - Preview for former villagers at New Hallow community centre on 2026-09-16.
        - The venue seats 80 and costs £35.
        - The induction loop is turned on only on request.
      causes:
        Preview for former villagers at New Hallow community centre on 2026-09-16.: [10, 23]
        The venue seats 80 and costs £35.: [12]
        The induction loop is turned on only on request.: [12]
    - path: entities/organization/tern_audio_fund
      because: [22]
      content: |
        # Tern Audio Fund
        - Awarded £18,000 in two equal instalments, the second after the finale is released.
        - Takes no ownership and asks only for a closing credit.
        - £480 of the initial instalment remained on 2026-07-09.
        - Requires receipts for all spending.
        - The stated audience goal is 10,000 downloads by late December.
      causes:
        The stated audience goal is 10,000 downloads by late December.: [22]
    - path: preferences/owner/publishing
      because: [4, 14, 20]
      content: |
        - Rejects automatically inserted advertising in the series.
        - Insists on text versions of episodes, because a sibling cannot hear.
        - Uses Instagram as the sole social channel and will not appear on camera.
      causes:
        Rejects automatically inserted advertising in the series.: [4]
        Insists on text versions of episodes, because a sibling cannot hear.: [14]
        Uses Instagram as the sole social channel and will not appear on camera.: [20]
- at: 2026-10-15 15:45
  do: talk
  session: afterwards
  policy: null
  messages:
  - user: It's all out. I slept eleven hours. Go on, give me the numbers, I've not dared look.
  - assistant: 23,400 downloads so far. Episode four is the biggest, at 6,900. About 78 percent of those who start an episode finish it.
    tools:
    - name: read_file
      input:
        path: stats/summary.csv
      output: total 23400; ep1 5800; ep2 4100; ep3 3500; ep4 6900; ep5 3100; completion 0.78
  - user: Is that good?
  - assistant: It's more than double what you told Tern, two months early. Most of the jump came the day after Earshot made it their pick of the week. You never said how the evening at the centre went.
  - user: Ninety-six came, we had them sat on tables. And he came. Stood at the back in his coat, and afterwards he said "you got the dog's name right" and left me a dozen eggs.
  - assistant: The farmer?
  - user: Who else. We're speaking again.
  - assistant: I'm glad. Any complaints?
  - user: One, and it's fair. In three I say the school shut in seventy-two. It was seventy-one, a woman sent me her last report card.
  - assistant: You can swap the audio quietly, or swap it and say so in the episode notes.
  - user: Say so. Always. I've done the swap already.
  - assistant: I'll add the note. Has the second payment come?
  - user: They want two pages on how it went first, by the 6th of November. Then thirty days.
  - assistant: Anything from broadcasters?
  - user: National radio want it as a single hour, for Easter. They offered two thousand, I laughed, we settled on three and a half.
  - assistant: Check the television clip before you sign. That licence is for podcast use only, so broadcast would need a new one. The same goes for the score.
  - user: The composer's already said yes for another three hundred. The telly clip I'll just drop.
  - assistant: And the raw interviews? They ought to be kept somewhere lasting.
  - user: Record office is having them, all thirty-eight hours. Except the engineer's. Although, he rang. He's told his neighbours, and he says they can have his once he's dead.
  - assistant: Does that change anything in the published episodes?
  - user: No, leave those as they are. I'll do one extra when the sonar's done, and that's the lot. No second series, whatever anyone says.
  - assistant: And you? How is the wrist?
  - user: Mended, I bought a trackball. I've dropped the pensions people to Mondays only. And I'm taking December off, all of it, so if I start pitching things, stop me.
  - assistant: I will. Next up is the two-page report for Tern, due 6 November.
  commit:
    memories:
    - path: entities/project/series
      because: [0, 1, 3, 8, 10, 20]
      content: |
        # Documentary series
        - Oral history of the residents displaced when Hallowmere was submerged in 1974.
        - Inspired by the chapel re-emerging during a dry spell.
        - The user is the presenter.
        - Reduced to 5 episodes after two were merged with the funder's approval.
        - The family link to the village is disclosed at the very start.
        - The opening scene is the farmer beside the reservoir.
        - Titled The Last Key.
        - The earlier name was dropped because an angling podcast already has it.
        - Cover art is a print by the user's niece, for a fee of £200.
        - Fully released, with 23,400 downloads by 2026-10-15.
        - The fourth episode drew the largest audience.
        - A newsletter recommendation drove most of the growth.
        - The school's closing year was corrected to 1971 in episode 3.
        - One bonus episode will follow the underwater scan; no further season is planned.
        - Has been entered for a national audio award.
      causes:
        Fully released, with 23,400 downloads by 2026-10-15.: [0, 1]
        The fourth episode drew the largest audience.: [1]
        A newsletter recommendation drove most of the growth.: [3]
        The school's closing year was corrected to 1971 in episode 3.: [8, 10]
        One bonus episode will follow the underwater scan; no further season is planned.: [20]
        Has been entered for a national audio award.: []
    - path: entities/event/listening_night
      because: [4]
      content: |
        # Listening night
        - Preview for former villagers at New Hallow community centre on 2026-09-16.
        - The venue seats 80 and costs £35.
        - The induction loop is turned on only on request.
        - Attendance was 96, above capacity.
      causes:
        Attendance was 96, above capacity.: [4]
    - path: entities/person/sheep_farmer
      because: [4, 6]
      content: |
        # The sheep farmer
        - Aged 79 and still angry over the loss of 200 acres.
        - Gives interviews only outdoors and on foot.
        - Unavailable on Fridays because of the livestock market.
        - Attended the preview and has reconciled with the user.
      causes:
        Attended the preview and has reconciled with the user.: [4, 6]
    - path: entities/organization/tern_audio_fund
      because: [12, 23]
      content: |
        # Tern Audio Fund
        - Awarded £18,000 in two equal instalments, the second after the finale is released.
        - Takes no ownership and asks only for a closing credit.
        - Requires receipts for all spending.
        - The stated audience goal is 10,000 downloads by late December.
        - The balance is paid 30 days after a short report, due 2026-11-06.
      causes:
        The balance is paid 30 days after a short report, due 2026-11-06.: [12, 23]
    - path: entities/plan/radio_version
      because: [14, 15, 16]
      content: |
        # Radio version
        - A 60-minute national broadcast at Easter was agreed for £3,500.
        - The archive news footage is omitted because its licence excludes broadcast.
      causes:
        A 60-minute national broadcast at Easter was agreed for £3,500.: [14]
        The archive news footage is omitted because its licence excludes broadcast.: [15, 16]
    - path: entities/person/composer
      because: [16]
      content: |
        # The composer
        - Local brass musician commissioned for a theme and 10 cues at £1,200.
        - Grants a perpetual licence for the series but may release the score herself.
        - Will receive an extra £300 for radio use of her music.
      causes:
        Will receive an extra £300 for radio use of her music.: [16]
    - path: entities/organization/record_office
      because: [17, 18]
      content: |
        # County record office
        - Open Wednesday to Friday from 10:00 to 16:00.
        - Closes early, at 13:00, on Fridays.
        - Material must be requested 48 hours in advance.
        - Will hold the 38 hours of unedited interviews.
      causes:
        Will hold the 38 hours of unedited interviews.: [17, 18]
    - path: entities/person/engineer
      because: [18]
      content: |
        # The engineer
        - Carried out survey work for the water board early in his career.
        - Takes part on condition of anonymity.
        - His recordings must never be uploaded to online services.
        - His testimony is voiced by an amateur actor from the user's building, who does not know his identity.
        - The substitution is announced in every episode that features him.
        - A physical detail that could identify him was deleted from the script.
        - Allows his tapes to be archived posthumously.
      causes:
        Allows his tapes to be archived posthumously.: [18]
    - path: preferences/owner/publishing
      because: [9, 10]
      content: |
        - Rejects automatically inserted advertising in the series.
        - Insists on text versions of episodes, because a sibling cannot hear.
        - Uses Instagram as the sole social channel and will not appear on camera.
        - Corrections must be acknowledged publicly.
      causes:
        Corrections must be acknowledged publicly.: [9, 10]
    - path: preferences/owner/scheduling
      because: [22, 23]
      content: |
        - Records narration only in the evening because of noise from neighbouring children.
        - Only Monday is reserved for client work.
        - Plans no work in December and wants to be held to that.
      causes:
        Only Monday is reserved for client work.: [22]
        Plans no work in December and wants to be held to that.: [22, 23]
    - path: profile
      because: [22]
      content: |
        # Owner
        - Freelance audio producer, self-employed for three years (as of 2026-01-12)
        - Previously spent 11 years employed in regional broadcasting (as of 2026-01-12)
        - Works from a makeshift home studio in Skelby (as of 2026-01-12)
        - Grandchild of Hallowmere's postmistress (as of 2026-01-12)
        - Earns a living editing a corporate show about pensions (as of 2026-01-12)
        - Holds a degree in journalism (as of 2026-01-12)
        - Recovered from a strain injury after changing pointing device (as of 2026-10-15)
      causes:
        Recovered from a strain injury after changing pointing device (as of 2026-10-15): [22]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
