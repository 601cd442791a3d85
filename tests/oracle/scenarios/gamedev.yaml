# Invented, model-written content with model-labelled causes. A solo developer builds and ships a small puzzle game with a coding assistant.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: gamedev
actors: [default/owner]
steps:
- at: 2026-01-10 20:15
  do: talk
  session: scoping
  policy: null
  messages:
  - user: ok, clean slate. Days I write billing software for a water company, eight years of Java, and nights I have abandoned four games. I'd like to finish one before I turn forty in November. I can't draw, so bear that in mind.
  - assistant: What killed the other four?
  - user: Me. I have a great idea in month three and bolt it on. So if I ever pitch you a new feature, ask what I'm cutting to pay for it. Be annoying about it.
  - assistant: I can be annoying. What's number five?
  - user: You run the elevator in a hotel that's sinking. Every move you make the water comes up a bit, and you have to get the guests to the roof. No clock, nothing happens till you press something. Calling it Going Down for now.
  - assistant: Good hook. Do the guests differ, or are they just cargo?
  - user: Porter takes up two spots because of the trolley. Honeymooners won't ride separately. The kid hits every button so you stop at every floor. And a ghost who weighs nothing but nobody will get in with him.
  - assistant: How many spots in the car?
  - user: Four. Tried five on graph paper and everything solves itself.
  - assistant: How much time do you really have in a week?
  - user: I want to say twenty hours. It's ten. Tuesday and Thursday after dinner, plus Sunday morning.
  - assistant: Then the hundred levels in your notes won't happen. I'd do 40, as five wings of eight, with each wing introducing one idea.
  - user: ugh. Fine. You're right and I resent it.
  - assistant: Unity or Godot? There's an empty project for each in this folder.
  - user: The one that doesn't make me log in.
  - assistant: Godot, then, and I'd pin it at 4.4 until you've shipped. C# would feel closer to your day job, or there's GDScript.
  - user: Closer to my day job is not a selling point. The other one. But types on everything, I'm not an animal. And yes, pin it.
  - assistant: How do you want changes from me?
  - user: Small. If I can't read the diff while the kettle boils, split it. And you can commit but I'm the one who pushes.
  - assistant: Is there any money for this?
  - user: 3,000 euros, which was going to be a new bathroom. When it's gone it's gone.
  - assistant: 'So: a turn-based elevator puzzler, 40 levels, typed GDScript on Godot 4.4. On Tuesday we make a grey box go up and down.'
  - user: Living the dream. Night.
  commit:
    memories:
    - path: profile
      because: [0, 10]
      content: |
        # Owner
        - Employed as a developer of billing systems at a water utility (as of 2026-01-10)
        - Has 8 years of professional Java experience (as of 2026-01-10)
        - Left four earlier game projects unfinished (as of 2026-01-10)
        - Hopes to complete a game before a 40th birthday in November (as of 2026-01-10)
        - Can give the project about 10 hours weekly, over two evenings and Sunday morning (as of 2026-01-10)
        - Holds a degree in computer science (as of 2026-01-10)
      causes:
        Employed as a developer of billing systems at a water utility (as of 2026-01-10): [0]
        Has 8 years of professional Java experience (as of 2026-01-10): [0]
        Left four earlier game projects unfinished (as of 2026-01-10): [0]
        Hopes to complete a game before a 40th birthday in November (as of 2026-01-10): [0]
        Can give the project about 10 hours weekly, over two evenings and Sunday morning (as of 2026-01-10): [10]
        Holds a degree in computer science (as of 2026-01-10): []
    - path: preferences/owner/scope
      because: [2]
      content: |
        - Wants each proposed addition challenged with a request to drop something else.
      causes:
        Wants each proposed addition challenged with a request to drop something else.: [2]
    - path: preferences/owner/coding
      because: [15, 16, 18, 21]
      content: |
        - Prefers GDScript to C#.
        - Requires static type annotations throughout.
        - Changes should arrive in pieces that take only a few minutes to review.
        - The assistant may create commits but must not send them to the remote.
      causes:
        Prefers GDScript to C#.: [15, 16, 21]
        Requires static type annotations throughout.: [16, 21]
        Changes should arrive in pieces that take only a few minutes to review.: [18]
        The assistant may create commits but must not send them to the remote.: [18]
    - path: entities/project/elevator_game
      because: [4, 11, 12, 14, 15, 16, 20, 21]
      content: |
        # Elevator game
        - Turn-based puzzle about evacuating a flooding hotel by lift.
        - Working title is Going Down.
        - Planned size is 40 levels in five wings.
        - Built with Godot, frozen at version 4.4 until release.
        - Total budget is capped at €3,000.
      causes:
        Turn-based puzzle about evacuating a flooding hotel by lift.: [4, 21]
        Working title is Going Down.: [4]
        Planned size is 40 levels in five wings.: [11, 12, 21]
        Built with Godot, frozen at version 4.4 until release.: [14, 15, 16, 21]
        Total budget is capped at €3,000.: [20]
    - path: entities/design/guests
      because: [6, 8]
      content: |
        # Guests
        - The cabin has a capacity of 4.
        - The porter counts double because of his luggage cart.
        - The newlywed couple must travel together.
        - The child forces a halt on each storey.
        - The ghost is weightless, and other passengers refuse to share with him.
      causes:
        The cabin has a capacity of 4.: [8]
        The porter counts double because of his luggage cart.: [6]
        The newlywed couple must travel together.: [6]
        The child forces a halt on each storey.: [6]
        The ghost is weightless, and other passengers refuse to share with him.: [6]
- at: 2026-02-17 20:40
  do: talk
  session: undo-and-solver
  policy: null
  messages:
  - user: Undo is haunted. Go back three moves and the water's right but the porter is standing in the shaft.
  - assistant: Found it. Undo plays each animation backwards, and pressing again mid-animation loses a step. I'd stop reversing things and store a copy of the whole board after each move. A board is about 200 bytes.
    tools:
    - name: read_file
      input:
        path: game/undo.gd
      output: 'func undo() -> void: _tweens.pop_back().play_backwards()'
  - user: Do it. Does that mean I have to cap how far back you can go?
  - assistant: Not at that size. Do you want a cap for design reasons?
  - user: God no. All the way to the start, free, no little shame counter.
  - assistant: While I'm in there, I'd move the rules into sim/ with no engine nodes allowed in it. Then they can run without a window, and we could write a solver.
  - user: Yes to sim/. What's a solver buy me?
  - assistant: 'Proof that each level can be beaten, and the shortest way to do it. Plain breadth-first search will do. Here''s a first run on your twelve levels: number 7 is impossible, and number 9 can be done in 6 moves.'
    tools:
    - name: run_solver
      input:
        path: levels/
      output: 12 levels; 11 solved; 07 unsolvable; 09 shortest=6; slowest 11 (41s)
  - user: SIX? I designed it for nineteen. And I made my sister try 7 for a whole evening.
  - assistant: You may owe her an apology. Is she your regular tester?
  - user: She's my only tester. Nurse, plays on her night shifts, hasn't touched a game since Tetris, which is exactly why she's useful.
  - assistant: Should the solver run on every commit, or nightly?
  - user: How slow is it?
  - assistant: About a minute for the lot, and 41 seconds of that is level 11, the one with ten floors. It blows up past eight.
  - user: Then nightly. And no hotel taller than eight, they don't fit on the screen anyway.
  - assistant: Do you want to keep laying out levels in the scene editor?
  - user: No, I hate it. Text files, one row per floor, letters for guests. I can do those on my phone on the tram.
  - assistant: Done. Sorry about the earlier undo code, I should have caught that, and I apologise for the lost time.
  - user: Please stop saying sorry, it's like pairing with a butler. Tell me what broke and move on. Ooh, wait. What if there were TWO elevators.
  - assistant: What are you cutting to pay for it?
  - user: '...I did ask for this. Nothing. Forget it, sequel. Start a file called LATER.md and put my bright ideas in there to die.'
  - assistant: Created, with the second elevator as its first entry.
  commit:
    memories:
    - path: entities/component/undo
      because: [1, 2, 4]
      content: |
        # Undo
        - Implemented with full state snapshots instead of reversed animations.
        - Each snapshot takes roughly 200 bytes.
        - History is unlimited and carries no penalty for the player.
      causes:
        Implemented with full state snapshots instead of reversed animations.: [1, 2]
        Each snapshot takes roughly 200 bytes.: [1]
        History is unlimited and carries no penalty for the player.: [4]
    - path: entities/component/solver
      because: [7, 8, 11, 14]
      content: |
        # Solver
        - Uses BFS to verify solvability and find optimal solutions.
        - First run showed that level 7 had no solution.
        - Level 9 had a 6-move shortcut against an intended 19.
        - Scheduled to run once per night.
        - Caches its results between runs.
      causes:
        Uses BFS to verify solvability and find optimal solutions.: [7]
        First run showed that level 7 had no solution.: [7]
        Level 9 had a 6-move shortcut against an intended 19.: [7, 8]
        Scheduled to run once per night.: [11, 14]
        Caches its results between runs.: []
    - path: entities/design/levels
      because: [14, 16]
      content: |
        # Levels
        - Building height is limited to 8 storeys.
        - Authored as plain text, with a line for each storey.
      causes:
        Building height is limited to 8 storeys.: [14]
        Authored as plain text, with a line for each storey.: [16]
    - path: entities/person/sister
      because: [10]
      content: |
        # The owner's sister
        - Sole playtester, valued because she is not a gamer.
        - Works nights in nursing.
      causes:
        Sole playtester, valued because she is not a gamer.: [10]
        Works nights in nursing.: [10]
    - path: preferences/owner/communication
      because: [18]
      content: |
        - Dislikes apologies; wants a plain statement of the fault.
      causes:
        Dislikes apologies; wants a plain statement of the fault.: [18]
    - path: preferences/owner/scope
      because: [20, 21]
      content: |
        - Wants each proposed addition challenged with a request to drop something else.
        - Deferred ideas are parked in LATER.md.
      causes:
        Deferred ideas are parked in LATER.md.: [20, 21]
    - path: entities/project/elevator_game
      because: [5, 6, 18, 20, 21]
      content: |
        # Elevator game
        - Turn-based puzzle about evacuating a flooding hotel by lift.
        - Working title is Going Down.
        - Planned size is 40 levels in five wings.
        - Built with Godot, frozen at version 4.4 until release.
        - Total budget is capped at €3,000.
        - Game logic lives in sim/, independent of engine nodes.
        - A second lift was rejected and left for a possible follow-up game.
      causes:
        Game logic lives in sim/, independent of engine nodes.: [5, 6]
        A second lift was rejected and left for a possible follow-up game.: [18, 20, 21]
- at: 2026-03-29 10:05
  do: talk
  session: art-and-music
  policy: null
  messages:
  - user: Heard back from both freelancers, brace yourself. The illustrator wants 1,400 for all the guests and five backdrops. Half now, half at the end. Delivery 15 June.
  - assistant: How many rounds of changes?
  - user: Two, then it's 35 an hour.
  - assistant: And who owns the result?
  - user: Me, outright, she just wants to show it in her portfolio. She's in Montevideo so don't expect answers before my afternoon.
  - assistant: And the composer?
  - user: 600 for six tracks, or nothing up front and ten percent forever. Delivery 15 July. Sad lounge piano, like the band on the Titanic but it's one guy.
  - assistant: How many rounds of changes?
  - user: He said "till it's right", which is sweet and going to end badly for him.
  - assistant: And who owns the result?
  - user: He does, I get a licence for the game and trailers. He wants to sell the album himself.
  - assistant: I'd take the flat fee, so you aren't sending him statements in ten years. Also get it in writing that he won't register the tracks with Content ID, or anyone who streams the game will get a claim.
  - user: Flat it is. And wow, yes, that's going in the contract.
  - assistant: Is the art pixel or painted?
  - user: Neither, cut paper. She really cuts it out and scans it. Her first test had the guests told apart by red and green coats and I had to explain I can't see the difference.
  - assistant: Then let's make it a rule that every guest is recognisable from the outline alone. That helps on small screens too.
  - user: Rule. Oh hang on, rereading her mail. 1,400 is without the store banner. With it it's 1,650 and obviously I need it.
  - assistant: So 1,650 to her and 600 to him, leaving 750. I could generate placeholder images until June, if that helps.
  - user: No. Nothing generated goes in, pictures or sound, not even temporarily. Temporary is how things ship. Grey boxes are fine.
  - assistant: Understood. What about sound effects?
  - user: Doing those myself. My building has a 1930s cage lift and the caretaker says I can record it if I'm done before people get up.
  - assistant: Record at 48 kHz WAV, and get more door slams than you think you need. Where do her scans go? They'll be large.
  - user: Not in git, I've made that mistake. Originals on the NAS, only the exported PNGs in the repo.
  - assistant: I'll add the ignore rule.
  commit:
    memories:
    - path: entities/person/illustrator
      because: [0, 2, 4, 14, 16, 17]
      content: |
        # The illustrator
        - Fee is €1,650, including the storefront artwork.
        - Paid in two equal instalments, at the start and on completion.
        - Artwork is due on 2026-06-15.
        - Two revision passes are included; further ones cost €35 hourly.
        - Transfers full rights, keeping only portfolio use.
        - Based in Uruguay, so replies come later in the day.
        - Works in scanned paper collage.
      causes:
        Fee is €1,650, including the storefront artwork.: [16, 17]
        Paid in two equal instalments, at the start and on completion.: [0]
        Artwork is due on 2026-06-15.: [0]
        Two revision passes are included; further ones cost €35 hourly.: [2]
        Transfers full rights, keeping only portfolio use.: [4]
        Based in Uruguay, so replies come later in the day.: [4]
        Works in scanned paper collage.: [14]
    - path: entities/person/composer
      because: [6, 8, 10, 11, 12, 17]
      content: |
        # The composer
        - Receives a one-off €600 for six pieces instead of a revenue share.
        - Music is due on 2026-07-15.
        - Sets no limit on revisions.
        - Retains copyright and will release the soundtrack independently.
        - His agreement is to forbid Content ID registration, to protect streamers.
        - Was found through a game jam.
      causes:
        Receives a one-off €600 for six pieces instead of a revenue share.: [6, 11, 12, 17]
        Music is due on 2026-07-15.: [6]
        Sets no limit on revisions.: [8]
        Retains copyright and will release the soundtrack independently.: [10]
        His agreement is to forbid Content ID registration, to protect streamers.: [11, 12]
        Was found through a game jam.: []
    - path: preferences/owner/assets
      because: [18, 22]
      content: |
        - Refuses AI-made art or audio, even as a stand-in.
        - Keeps source artwork on network storage and out of version control.
      causes:
        Refuses AI-made art or audio, even as a stand-in.: [18]
        Keeps source artwork on network storage and out of version control.: [22]
    - path: entities/design/guests
      because: [15, 16]
      content: |
        # Guests
        - The cabin has a capacity of 4.
        - The porter counts double because of his luggage cart.
        - The newlywed couple must travel together.
        - The child forces a halt on each storey.
        - The ghost is weightless, and other passengers refuse to share with him.
        - Each character must be identifiable by silhouette.
      causes:
        Each character must be identifiable by silhouette.: [15, 16]
    - path: entities/project/elevator_game
      because: [20]
      content: |
        # Elevator game
        - Turn-based puzzle about evacuating a flooding hotel by lift.
        - Working title is Going Down.
        - Planned size is 40 levels in five wings.
        - Built with Godot, frozen at version 4.4 until release.
        - Total budget is capped at €3,000.
        - Game logic lives in sim/, independent of engine nodes.
        - A second lift was rejected and left for a possible follow-up game.
        - Effects audio will be self-recorded from an antique lift in the owner's building.
      causes:
        Effects audio will be self-recorded from an antique lift in the owner's building.: [20]
    - path: profile
      because: [14]
      content: |
        # Owner
        - Employed as a developer of billing systems at a water utility (as of 2026-01-10)
        - Has 8 years of professional Java experience (as of 2026-01-10)
        - Left four earlier game projects unfinished (as of 2026-01-10)
        - Hopes to complete a game before a 40th birthday in November (as of 2026-01-10)
        - Can give the project about 10 hours weekly, over two evenings and Sunday morning (as of 2026-01-10)
        - Holds a degree in computer science (as of 2026-01-10)
        - Has red-green colour blindness (as of 2026-03-29)
      causes:
        Has red-green colour blindness (as of 2026-03-29): [14]
- at: 2026-05-14 21:00
  do: talk
  session: after-playtest
  policy: null
  messages:
  - user: Back from the meetup. Eleven strangers played it in the back room of the Copper Kettle and I stood behind them sweating. Logs are in the folder.
  - assistant: Read them. Seven of the eleven quit on level 4. Only two ever pressed undo; the rest restarted from scratch each time. The median sitting was 14 minutes.
    tools:
    - name: read_file
      input:
        path: playtest/may.csv
      output: players=11 quit_at_04=7 used_undo=2 median_minutes=14
  - user: 4 is where the ghost turns up. Nobody got him. They all thought he was a rendering bug.
  - assistant: Would you explain him, move him later, or drop him?
  - user: Not explain. I'm not having tutorial popups, if a level can't teach it the level's wrong. Door number three. Ow.
  - assistant: That leaves his wing with no idea. Do you want a replacement?
  - user: A woman there said what about a diver, who's fine underwater so you can leave him till last. I've been furious all the way home that I didn't think of it.
  - assistant: What are you cutting to pay for it?
  - user: The GHOST, I just cut the ghost!
  - assistant: Fair, the diver's in. For undo, I'd make the key pulse on screen the moment a guest gets wet. No words.
  - user: That I'll allow. And it's only ever wet, by the way. Somebody's eight-year-old asked if they die and I said no, they float off on a mattress looking cross. So that's canon now.
  - assistant: Did anyone try it with a controller?
  - user: One guy, on his own Steam Deck. Ran fine, but he had to hold it up to his nose to read the floor numbers.
  - assistant: They're 7 pixels tall at that resolution. Valve's floor is 9; I'd make nothing smaller than 14.
  - user: Go with yours. He also asked for a level editor, and so did two others.
  - assistant: What are you cutting to pay for it?
  - user: Nothing, it's in the graveyard file already. I'm learning. Actually I want to go the other way. I've got 26 levels I like and the well's dry. Could we lose a wing?
  - assistant: Four wings, 32 levels. That's still about three hours for a new player, going by these logs.
  - user: 'Sold. Other thing: the organiser searched for the name in front of me, and there are already three games called that, one of them extremely not for eight-year-olds.'
  - assistant: 'Some options: High Water Hotel, Mind the Damp, Last Lift Up.'
  - user: Middle one. I laughed, that's the whole test.
  - assistant: I'll rename it. Will you go to the meetup again?
  - user: Second Thursday of every month, so yes. But I'm doing less typing for a bit, my right wrist has started buzzing. Physio says 45 minutes and then get up.
  - assistant: Then get up. We're at 50.
  commit:
    memories:
    - path: entities/event/may_playtest
      because: [0, 1, 22]
      content: |
        # May playtest
        - Held with 11 participants at a meetup in the Copper Kettle.
        - Level 4 was where 7 players gave up.
        - Most players never discovered undo.
        - The group gathers monthly, on the second Thursday.
      causes:
        Held with 11 participants at a meetup in the Copper Kettle.: [0]
        Level 4 was where 7 players gave up.: [1]
        Most players never discovered undo.: [1]
        The group gathers monthly, on the second Thursday.: [22]
    - path: entities/design/guests
      because: [2, 3, 4, 6, 9, 10]
      content: |
        # Guests
        - The cabin has a capacity of 4.
        - The porter counts double because of his luggage cart.
        - The newlywed couple must travel together.
        - The child forces a halt on each storey.
        - Each character must be identifiable by silhouette.
        - The ghost was removed because testers mistook him for a graphical glitch.
        - A diver, who tolerates submersion and can be collected last, was added.
        - Nobody dies; those caught by the flood drift away annoyed.
      causes:
        The ghost was removed because testers mistook him for a graphical glitch.: [2, 3, 4]
        A diver, who tolerates submersion and can be collected last, was added.: [6, 9]
        Nobody dies; those caught by the flood drift away annoyed.: [10]
    - path: entities/component/undo
      because: [9, 10]
      content: |
        # Undo
        - Implemented with full state snapshots instead of reversed animations.
        - Each snapshot takes roughly 200 bytes.
        - History is unlimited and carries no penalty for the player.
        - A wordless flashing prompt appears when water reaches a guest.
      causes:
        A wordless flashing prompt appears when water reaches a guest.: [9, 10]
    - path: preferences/owner/game_design
      because: [4]
      content: |
        - Mechanics should be taught through play, never by instruction dialogs.
        - Favours minimalist menus.
      causes:
        Mechanics should be taught through play, never by instruction dialogs.: [4]
        Favours minimalist menus.: []
    - path: entities/project/elevator_game
      because: [13, 14, 16, 17, 18, 19, 20]
      content: |
        # Elevator game
        - Turn-based puzzle about evacuating a flooding hotel by lift.
        - Built with Godot, frozen at version 4.4 until release.
        - Total budget is capped at €3,000.
        - Game logic lives in sim/, independent of engine nodes.
        - A second lift was rejected and left for a possible follow-up game.
        - Effects audio will be self-recorded from an antique lift in the owner's building.
        - Titled Mind the Damp; the earlier name clashed with existing games.
        - Planned size is 32 levels in four wings.
        - Expected playtime is around 3 hours.
        - Minimum text height is 14 px, for handheld legibility.
        - A level editor was requested by testers but shelved.
      causes:
        Titled Mind the Damp; the earlier name clashed with existing games.: [18, 19, 20]
        Planned size is 32 levels in four wings.: [16, 17, 18]
        Expected playtime is around 3 hours.: [17]
        Minimum text height is 14 px, for handheld legibility.: [13, 14]
        A level editor was requested by testers but shelved.: [14, 16]
    - path: profile
      because: [22]
      content: |
        # Owner
        - Employed as a developer of billing systems at a water utility (as of 2026-01-10)
        - Has 8 years of professional Java experience (as of 2026-01-10)
        - Left four earlier game projects unfinished (as of 2026-01-10)
        - Hopes to complete a game before a 40th birthday in November (as of 2026-01-10)
        - Can give the project about 10 hours weekly, over two evenings and Sunday morning (as of 2026-01-10)
        - Holds a degree in computer science (as of 2026-01-10)
        - Has red-green colour blindness (as of 2026-03-29)
        - Has wrist trouble and was advised to take a break every 45 minutes (as of 2026-05-14)
      causes:
        Has wrist trouble and was advised to take a break every 45 minutes (as of 2026-05-14): [22]
- at: 2026-07-26 09:30
  do: talk
  session: store-page
  policy: null
  messages:
  - user: Store page day. I would rather do my taxes. Which I also have to do, I registered as a sole trader on Friday, as Wet Carpet Games.
  - assistant: Congratulations. Is the art all in?
  - user: Hers came a week early and it's gorgeous. His is late, he's had a baby. We said end of August and I'm not going to hassle him.
  - assistant: Price first, then. Similar short puzzlers in your spreadsheet run from 5 to 13 euros. What were you thinking?
  - user: 2.99? It's only small.
  - assistant: I'd say 7.99, with 15 percent off in launch week. Under five, people assume it's a phone port, and you have no room for sales.
  - user: That feels like robbery but ok. Ten off though, not fifteen.
  - assistant: Which systems?
  - user: Windows and Linux. No Mac, I don't own one and I won't sell something I can't run.
  - assistant: Steam only?
  - user: itch too, same day, same price.
  - assistant: Languages? There are only 310 words in the whole game.
    tools:
    - name: count_words
      input:
        path: locale/en.po
      output: 310 words
  - user: Ha, the upside of no tutorials. English, Dutch which I can do since it's what I speak at home, and the illustrator offered Spanish for nothing.
  - assistant: How much goes in the demo?
  - user: First wing. Should progress carry over?
  - assistant: Yes. If the demo and the full game share a save folder it happens by itself, and nobody has to replay eight levels.
  - user: Good, do that. Date. I was thinking 20 October.
  - assistant: Your notes have the Tinbox Puzzle Festival running 19 to 26 October, and it only takes unreleased games. Applications close on 31 August.
  - user: Ah. Then after. 5 November, that's still nine days inside my deadline.
  - assistant: 'Here''s a draft blurb: "Embark on a unique, charming journey through a cozy world of rising tides."'
  - user: I'd refund that. No journey, no cozy, no adjectives about ourselves at all. Say what you do in it. Actually anything players will read, give me bullet points and I'll write the sentences.
  - assistant: Will do. Do you want a Discord server linked on the page?
  - user: And moderate it when? No. An email address and the Steam forum.
  - assistant: 'So: 7.99, Windows and Linux, out on Thursday 5 November. I''ll fill in the festival form for you to check.'
  commit:
    memories:
    - path: entities/product/store_release
      because: [5, 6, 8, 9, 10, 12, 14, 15, 16, 18, 23]
      content: |
        # Store release
        - List price is €7.99.
        - Opening-week discount of 10%.
        - Supports Windows and Linux.
        - macOS is excluded for lack of test hardware.
        - Sold on Steam and itch.io simultaneously.
        - Localised in English, Dutch and Spanish.
        - The demo covers the opening wing.
        - Demo progress transfers to the full version through a common save location.
        - Launch date: 2026-11-05.
      causes:
        List price is €7.99.: [5, 6, 23]
        Opening-week discount of 10%.: [5, 6]
        Supports Windows and Linux.: [8, 23]
        macOS is excluded for lack of test hardware.: [8]
        Sold on Steam and itch.io simultaneously.: [9, 10]
        Localised in English, Dutch and Spanish.: [12]
        The demo covers the opening wing.: [14]
        Demo progress transfers to the full version through a common save location.: [14, 15, 16]
        'Launch date: 2026-11-05.': [18, 23]
    - path: entities/event/tinbox_festival
      because: [17]
      content: |
        # Tinbox Puzzle Festival
        - Takes place from 2026-10-19 to 2026-10-26.
        - Titles already on sale are ineligible.
        - Charges no entry fee.
      causes:
        Takes place from 2026-10-19 to 2026-10-26.: [17]
        Titles already on sale are ineligible.: [17]
        Charges no entry fee.: []
    - path: entities/person/illustrator
      because: [2, 12]
      content: |
        # The illustrator
        - Fee is €1,650, including the storefront artwork.
        - Paid in two equal instalments, at the start and on completion.
        - Two revision passes are included; further ones cost €35 hourly.
        - Transfers full rights, keeping only portfolio use.
        - Based in Uruguay, so replies come later in the day.
        - Works in scanned paper collage.
        - Delivered the artwork ahead of schedule.
        - Volunteered the Spanish translation unpaid.
      causes:
        Delivered the artwork ahead of schedule.: [2]
        Volunteered the Spanish translation unpaid.: [12]
    - path: entities/person/composer
      because: [2]
      content: |
        # The composer
        - Receives a one-off €600 for six pieces instead of a revenue share.
        - Sets no limit on revisions.
        - Retains copyright and will release the soundtrack independently.
        - His agreement is to forbid Content ID registration, to protect streamers.
        - Was found through a game jam.
        - Deadline moved to late August after the birth of his child.
      causes:
        Deadline moved to late August after the birth of his child.: [2]
    - path: preferences/owner/communication
      because: [20, 21, 22]
      content: |
        - Dislikes apologies; wants a plain statement of the fault.
        - Store copy should describe gameplay and avoid self-praise.
        - Writes all public text personally, from the assistant's outline.
        - Will not run a chat community; support goes through email and the store forum.
      causes:
        Store copy should describe gameplay and avoid self-praise.: [20]
        Writes all public text personally, from the assistant's outline.: [20]
        Will not run a chat community; support goes through email and the store forum.: [21, 22]
    - path: profile
      because: [0, 12]
      content: |
        # Owner
        - Employed as a developer of billing systems at a water utility (as of 2026-01-10)
        - Has 8 years of professional Java experience (as of 2026-01-10)
        - Left four earlier game projects unfinished (as of 2026-01-10)
        - Hopes to complete a game before a 40th birthday in November (as of 2026-01-10)
        - Can give the project about 10 hours weekly, over two evenings and Sunday morning (as of 2026-01-10)
        - Holds a degree in computer science (as of 2026-01-10)
        - Has red-green colour blindness (as of 2026-03-29)
        - Has wrist trouble and was advised to take a break every 45 minutes (as of 2026-05-14)
        - Self-employed on the side under the name Wet Carpet Games (as of 2026-07-26)
        - Speaks Dutch at home (as of 2026-07-26)
      causes:
        Self-employed on the side under the name Wet Carpet Games (as of 2026-07-26): [0]
        Speaks Dutch at home (as of 2026-07-26): [12]
- at: 2026-10-27 19:50
  do: talk
  session: release-candidate
  policy: null
  messages:
  - user: Festival's over. Went in with 640 wishlists, came out with 2,310. Most of that is one streamer who does crosswords normally and got stuck on level 6 for an hour, live.
  - assistant: That's a good week. Any bug reports from the demo?
  - user: Three. One person lost their save when their laptop died. One says the water's invisible. One says the music restarts every time you undo, which, yes, it does, I'd stopped hearing it.
  - assistant: The save is overwritten in place, so a power cut leaves half a file. I'll write to a temporary file and rename it, and keep the previous one as a .bak.
    tools:
    - name: read_file
      input:
        path: game/save.gd
      output: FileAccess.open("user://progress.json", FileAccess.WRITE)
  - user: Yes please. And the water?
  - assistant: Their log shows an old Intel graphics chip, where the shader fails under Vulkan. Switching to the Compatibility renderer fixes it, but you lose the glow on the lamps.
  - user: It's a game about water. Lose the glow.
  - assistant: 'And the music restarts because its player is inside the level scene, which undo reloads. I''ve moved it to an autoload. One more thing: saves record progress by level number, so reordering levels would scramble them. They should use the file name.'
  - user: Do it now, before there's anyone to upset. What else is on the list?
  - assistant: Achievements, cloud saves, and the hint system. There's time for two.
  - user: First two. Hints can come in a patch if people scream.
  - assistant: How many achievements?
  - user: Twelve. No wait, eleven, I killed the one for never using undo. Goes against the whole religion.
  - assistant: When do we stop changing things?
  - user: Sunday the 1st, noon. After that only crashes and lost saves, and you're to refuse me if I ask for anything else.
  - assistant: Agreed. I'd also upload every build to a private beta branch first, and have someone else start it on a clean machine before it goes live.
  - user: My sister's got a ten-year-old laptop with nothing on it. She's hired. She's in the credits as Head of Suffering, did I tell you?
  - assistant: You didn't. The credits also need Godot's MIT notice and the font's OFL text, and both are missing now.
  - user: Add them. Did the last track ever go in?
  - assistant: All six have been in since 12 September. Are you working on launch day?
  - user: Took the Thursday and Friday off. Told my manager it's a plumbing thing, which is sort of true. Button gets pressed at 18:00.
  - assistant: 18:00 on the 5th, then, and the code freezes at noon this Sunday.
  commit:
    memories:
    - path: entities/event/tinbox_festival
      because: [0]
      content: |
        # Tinbox Puzzle Festival
        - Takes place from 2026-10-19 to 2026-10-26.
        - Titles already on sale are ineligible.
        - Charges no entry fee.
        - Raised the wishlist count from 640 to 2,310.
        - The gain came mainly from a single broadcaster.
      causes:
        Raised the wishlist count from 640 to 2,310.: [0]
        The gain came mainly from a single broadcaster.: [0]
    - path: entities/component/saves
      because: [2, 3, 4, 7, 8, 9, 10]
      content: |
        # Saves
        - Written atomically, with one backup copy retained.
        - A demo player's progress was destroyed by a sudden shutdown.
        - Levels are identified by filename instead of position.
        - Cloud sync is included at launch.
      causes:
        Written atomically, with one backup copy retained.: [3, 4]
        A demo player's progress was destroyed by a sudden shutdown.: [2]
        Levels are identified by filename instead of position.: [7, 8]
        Cloud sync is included at launch.: [9, 10]
    - path: entities/project/elevator_game
      because: [5, 6, 7, 9, 10, 12]
      content: |
        # Elevator game
        - Turn-based puzzle about evacuating a flooding hotel by lift.
        - Built with Godot, frozen at version 4.4 until release.
        - Total budget is capped at €3,000.
        - Game logic lives in sim/, independent of engine nodes.
        - A second lift was rejected and left for a possible follow-up game.
        - Effects audio will be self-recorded from an antique lift in the owner's building.
        - Titled Mind the Damp; the earlier name clashed with existing games.
        - Planned size is 32 levels in four wings.
        - Expected playtime is around 3 hours.
        - Minimum text height is 14 px, for handheld legibility.
        - A level editor was requested by testers but shelved.
        - Uses the Compatibility renderer so that water displays on older Intel GPUs.
        - Background audio was made global so that undo no longer resets it.
        - Hints are postponed until after release, depending on demand.
        - Has 11 achievements.
      causes:
        Uses the Compatibility renderer so that water displays on older Intel GPUs.: [5, 6]
        Background audio was made global so that undo no longer resets it.: [7]
        Hints are postponed until after release, depending on demand.: [9, 10]
        Has 11 achievements.: [12]
    - path: entities/process/release_process
      because: [14, 15, 16, 17, 18, 21]
      content: |
        # Release process
        - Code freeze begins on 2026-11-01 at 12:00.
        - During the freeze only crash and data-loss fixes are accepted.
        - Builds are staged on a hidden branch and checked on a fresh computer before publication.
        - Engine and typeface licences must appear in the credits.
        - Each release is tagged with a semantic version.
      causes:
        Code freeze begins on 2026-11-01 at 12:00.: [14, 21]
        During the freeze only crash and data-loss fixes are accepted.: [14, 15]
        Builds are staged on a hidden branch and checked on a fresh computer before publication.: [15, 16]
        Engine and typeface licences must appear in the credits.: [17, 18]
        Each release is tagged with a semantic version.: []
    - path: entities/person/sister
      because: [15, 16]
      content: |
        # The owner's sister
        - Works nights in nursing.
        - Playtester who now also checks builds on her old laptop.
        - Credited as "Head of Suffering".
      causes:
        Playtester who now also checks builds on her old laptop.: [15, 16]
        Credited as "Head of Suffering".: [16]
    - path: entities/person/composer
      because: [19]
      content: |
        # The composer
        - Receives a one-off €600 for six pieces instead of a revenue share.
        - Sets no limit on revisions.
        - Retains copyright and will release the soundtrack independently.
        - His agreement is to forbid Content ID registration, to protect streamers.
        - Was found through a game jam.
        - The complete soundtrack was integrated by 2026-09-12.
      causes:
        The complete soundtrack was integrated by 2026-09-12.: [19]
    - path: entities/product/store_release
      because: [20, 21]
      content: |
        # Store release
        - List price is €7.99.
        - Opening-week discount of 10%.
        - Supports Windows and Linux.
        - macOS is excluded for lack of test hardware.
        - Sold on Steam and itch.io simultaneously.
        - Localised in English, Dutch and Spanish.
        - The demo covers the opening wing.
        - Demo progress transfers to the full version through a common save location.
        - Launch date: 2026-11-05, at 18:00.
      causes:
        'Launch date: 2026-11-05, at 18:00.': [20, 21]
- at: 2026-11-15 10:20
  do: talk
  session: post-launch
  policy: null
  messages:
  - user: I'm forty, I'm hungover, and I have shipped a video game. Give me the numbers, quietly.
  - assistant: Happy birthday for yesterday. 612 copies on Steam and 47 on itch. Refunds are at 4 percent. There are 31 reviews, 29 of them positive.
    tools:
    - name: read_file
      input:
        path: reports/sales.csv
      output: steam=612 itch=47 refund_rate=0.04 reviews=31 positive=29
  - user: Is that a bathroom?
  - assistant: After tax on sales, refunds and the stores' cut it's about 2,500, so most of one. Steam pays around the end of the following month, so nothing arrives until 30 December.
  - user: I spent 2,780 in the end, so nearly even. When it crosses I want to send the illustrator 200 extra, half the reviews are about her paper.
  - assistant: And the composer?
  - user: He's fine, he's sold ninety albums, he sent me a photo of the baby in a tiny hat. What do the two bad ones say?
  - assistant: 'One says it''s too short. The other is stuck on level 21, and so is much of the forum: 38 percent of the players who reach it stop there.'
  - user: I wrote a reply to the too-short guy at 2 a.m. and deleted it. New rule, I don't answer reviews. And don't show me them except Sundays, I've been refreshing in meetings.
  - assistant: Sundays only. For 21, you could swap it with 23, which is easier, or let players skip ahead.
  - user: Both? No. Skipping. You can have two unsolved behind you at any time.
  - assistant: And hints? The solver could show the next correct move, but it's too slow to run live, so I'd precompute the first three moves of each level.
  - user: People did scream. OK, that, and the skipping, and that's 1.1. By 10 December. Not a Friday, is it? I'm never patching on a Friday again after the 6th.
  - assistant: It's a Thursday. For the record, the patch on the 6th broke the Linux build for five hours because the upload lost the executable bit. The script checks that now.
  - user: Also got a mail from a publisher, Brasswick Interactive. They want to do a Switch port. They pay for everything and keep sixty percent.
  - assistant: Of console sales, or of everything?
  - user: Console. But there's a bit on page four about first dibs on my next two games.
  - assistant: I'd ask them to strike that, and have a lawyer read the rest. When do they need an answer?
  - user: End of January. And yeah, if that bit stays it's a no. Nineteen people have asked for Mac as well.
  - assistant: Has your answer changed?
  - user: A colleague's selling her old Mini for 250, so, yes. Spring. Don't announce it.
  - assistant: I won't. And the day job?
  - user: Keeping it, are you mad, I made minus 280 euros. But they've agreed to four days a week from February. Wednesdays are for two elevators.
  - assistant: What are you cutting to pay for it?
  - user: Twenty percent of my salary. Go away.
  commit:
    memories:
    - path: entities/product/store_release
      because: [1, 3, 18, 20]
      content: |
        # Store release
        - List price is €7.99.
        - Opening-week discount of 10%.
        - Supports Windows and Linux.
        - Sold on Steam and itch.io simultaneously.
        - Localised in English, Dutch and Spanish.
        - The demo covers the opening wing.
        - Demo progress transfers to the full version through a common save location.
        - Launch date: 2026-11-05, at 18:00.
        - A macOS version is planned for spring but must not be made public yet.
        - Sold 659 units across both stores by 2026-11-15.
        - 29 of 31 user reviews are favourable.
        - First Steam payout is expected on 2026-12-30.
      causes:
        A macOS version is planned for spring but must not be made public yet.: [18, 20]
        Sold 659 units across both stores by 2026-11-15.: [1]
        29 of 31 user reviews are favourable.: [1]
        First Steam payout is expected on 2026-12-30.: [3]
    - path: entities/project/elevator_game
      because: [4, 11, 12]
      content: |
        # Elevator game
        - Turn-based puzzle about evacuating a flooding hotel by lift.
        - Built with Godot, frozen at version 4.4 until release.
        - Game logic lives in sim/, independent of engine nodes.
        - A second lift was rejected and left for a possible follow-up game.
        - Effects audio will be self-recorded from an antique lift in the owner's building.
        - Titled Mind the Damp; the earlier name clashed with existing games.
        - Planned size is 32 levels in four wings.
        - Expected playtime is around 3 hours.
        - Minimum text height is 14 px, for handheld legibility.
        - A level editor was requested by testers but shelved.
        - Uses the Compatibility renderer so that water displays on older Intel GPUs.
        - Background audio was made global so that undo no longer resets it.
        - Has 11 achievements.
        - Final cost was €2,780 against a €3,000 cap.
        - Hints will reveal three opening moves, calculated in advance.
        - Update 1.1, with hints and level skipping, is due by 2026-12-10.
      causes:
        Final cost was €2,780 against a €3,000 cap.: [4]
        Hints will reveal three opening moves, calculated in advance.: [11, 12]
        Update 1.1, with hints and level skipping, is due by 2026-12-10.: [12]
    - path: entities/design/levels
      because: [7, 9, 10, 12]
      content: |
        # Levels
        - Building height is limited to 8 storeys.
        - Authored as plain text, with a line for each storey.
        - Level 21 is a difficulty spike that loses 38% of those who get there.
        - Players will be allowed to bypass up to two puzzles.
      causes:
        Level 21 is a difficulty spike that loses 38% of those who get there.: [7]
        Players will be allowed to bypass up to two puzzles.: [9, 10, 12]
    - path: entities/person/illustrator
      because: [4]
      content: |
        # The illustrator
        - Fee is €1,650, including the storefront artwork.
        - Paid in two equal instalments, at the start and on completion.
        - Two revision passes are included; further ones cost €35 hourly.
        - Transfers full rights, keeping only portfolio use.
        - Based in Uruguay, so replies come later in the day.
        - Works in scanned paper collage.
        - Delivered the artwork ahead of schedule.
        - Volunteered the Spanish translation unpaid.
        - Is to receive a €200 bonus once the game breaks even.
      causes:
        Is to receive a €200 bonus once the game breaks even.: [4]
    - path: entities/organization/brasswick_interactive
      because: [14, 16, 17, 18]
      content: |
        # Brasswick Interactive
        - Publisher offering to fund a Nintendo Switch version for 60% of console revenue.
        - The deal will be declined unless its option on two future titles is removed.
        - Expects a decision by 2027-01-31.
      causes:
        Publisher offering to fund a Nintendo Switch version for 60% of console revenue.: [14, 16]
        The deal will be declined unless its option on two future titles is removed.: [16, 17, 18]
        Expects a decision by 2027-01-31.: [18]
    - path: entities/process/release_process
      because: [12, 13]
      content: |
        # Release process
        - Code freeze begins on 2026-11-01 at 12:00.
        - During the freeze only crash and data-loss fixes are accepted.
        - Builds are staged on a hidden branch and checked on a fresh computer before publication.
        - Engine and typeface licences must appear in the credits.
        - Each release is tagged with a semantic version.
        - No updates are published on Fridays.
        - The upload script verifies Linux execute permission, following an outage on 2026-11-06.
      causes:
        No updates are published on Fridays.: [12]
        The upload script verifies Linux execute permission, following an outage on 2026-11-06.: [13]
    - path: preferences/owner/communication
      because: [8, 9]
      content: |
        - Dislikes apologies; wants a plain statement of the fault.
        - Store copy should describe gameplay and avoid self-praise.
        - Writes all public text personally, from the assistant's outline.
        - Will not run a chat community; support goes through email and the store forum.
        - Does not respond to player reviews.
        - Wants to see reviews just once a week, on Sunday.
      causes:
        Does not respond to player reviews.: [8]
        Wants to see reviews just once a week, on Sunday.: [8, 9]
    - path: profile
      because: [0, 22]
      content: |
        # Owner
        - Employed as a developer of billing systems at a water utility (as of 2026-01-10)
        - Has 8 years of professional Java experience (as of 2026-01-10)
        - Left four earlier game projects unfinished (as of 2026-01-10)
        - Can give the project about 10 hours weekly, over two evenings and Sunday morning (as of 2026-01-10)
        - Holds a degree in computer science (as of 2026-01-10)
        - Has red-green colour blindness (as of 2026-03-29)
        - Has wrist trouble and was advised to take a break every 45 minutes (as of 2026-05-14)
        - Self-employed on the side under the name Wet Carpet Games (as of 2026-07-26)
        - Speaks Dutch at home (as of 2026-07-26)
        - Aged 40, with a first game released (as of 2026-11-15)
        - Moves to a four-day working week in February to make a sequel (as of 2026-11-15)
      causes:
        Aged 40, with a first game released (as of 2026-11-15): [0]
        Moves to a four-day working week in February to make a sequel (as of 2026-11-15): [22]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
