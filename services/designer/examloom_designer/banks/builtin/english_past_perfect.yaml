# Model-written.
title: Past perfect
subject: english
languages: [en]
concepts: [past_perfect]
grades: [7, 12]
---
items:
- id: forms
  bloom: Apply
  stem: Complete the sentences. Use the past perfect.
  pick: 4
  parts:
  - {prompt: The train ___ (leave) before we reached the station., answer: had left}
  - {prompt: 'Mia ___ (not eat) anything, so she was hungry.', answer: hadn't eaten, alternatives: [had not eaten]}
  - {prompt: 'We ___ (see) the show before, so we knew the ending.', answer: had seen, alternatives: ["'d seen"]}
  - {prompt: 'I ___ (forget) my key, so I had to wait outside.', answer: had forgotten, alternatives: ["'d forgotten"]}
  - {prompt: 'They ___ (not book) a table, so they had to wait.', answer: hadn't booked, alternatives: [had not booked, "'d not booked"]}
  - {prompt: 'Leo ___ (break) his leg, so he could not play.', answer: had broken}
  - {prompt: The concert ___ (begin) by the time we arrived., answer: had begun}
  - {prompt: 'She ___ (not fly) before, so she was nervous.', answer: hadn't flown, alternatives: [had not flown, "'d not flown"]}
  - {prompt: Dad ___ (make) dinner by the time I got home., answer: had made}
  - {prompt: 'It ___ (rain) all night, so the field was wet.', answer: had rained, alternatives: ["'d rained"]}
  - {prompt: 'He ___ (lose) his ticket, so he bought another.', answer: had lost, alternatives: ["'d lost"]}
  - {prompt: The guests ___ (go) home by midnight., answer: had gone}
  - {prompt: 'I ___ (not study) enough, so I failed.', answer: hadn't studied, alternatives: [had not studied, "'d not studied"]}
  - {prompt: Amy ___ (write) ten pages by noon., answer: had written}
  - {prompt: We ___ (spend) all our money by Friday., answer: had spent, alternatives: ["'d spent"]}
  - {prompt: 'Ruby ___ (take) my bike, so I walked.', answer: had taken}
  reveals: [forms]
- id: choice
  stem: Choose the right form of the past perfect.
  pick: 3
  parts:
  - {prompt: My brother … the milk before I got up., right: had drunk, wrong: [{text: had drank, why: The past participle is needed.}, {text: had drinking, why: The -ing form
          is not the past participle.}]}
  - {prompt: The choir … twice by eight., right: had sung, wrong: [{text: had sang, why: The past participle is needed.}, {text: had singing, why: The -ing form is not the
          past participle.}]}
  - {prompt: I … the map before we set off., right: had drawn, wrong: [{text: had drew, why: The past participle is needed.}, {text: had drawing, why: The -ing form is not
          the past participle.}]}
  - {prompt: Emma … to the coach before the game., right: had spoken, wrong: [{text: had spoke, why: The past participle is needed.}, {text: had speaking, why: The -ing form
          is not the past participle.}]}
  - {prompt: We … the shopping by ten., right: had done, wrong: [{text: had did, why: The past participle is needed.}, {text: had doing, why: The -ing form is not the past
          participle.}]}
  - {prompt: My parents … the car before we moved., right: had sold, wrong: [{text: had sell, why: The past participle is needed.}, {text: had selling, why: The -ing form is
          not the past participle.}]}
  - {prompt: The tree … before the storm ended., right: had fallen, wrong: [{text: had fell, why: The past participle is needed.}, {text: had falling, why: The -ing form is
          not the past participle.}]}
  - {prompt: Noah … the gift before Zoe came., right: had hidden, wrong: [{text: had hid, why: The past participle is needed.}, {text: had hiding, why: The -ing form is not
          the past participle.}]}
  - {prompt: They … the wall by May., right: had built, wrong: [{text: had build, why: The past participle is needed.}, {text: had building, why: The -ing form is not the past
          participle.}]}
  - {prompt: She … a song before the party., right: had chosen, wrong: [{text: had chose, why: The past participle is needed.}, {text: had choosing, why: The -ing form is not
          the past participle.}]}
  - {prompt: The bell … before I sat down., right: had rung, wrong: [{text: had rang, why: The past participle is needed.}, {text: had ringing, why: The -ing form is not the
          past participle.}]}
  - {prompt: He … up before help came., right: had given, wrong: [{text: had gave, why: The past participle is needed.}, {text: had giving, why: The -ing form is not the past
          participle.}]}
  reveals: [choice]
- id: negatives
  bloom: Apply
  stem: Make the sentences negative. Keep the tense.
  pick: 3
  parts:
  - {prompt: Tom had packed by then. → Tom ___ by then., answer: hadn't packed, alternatives: [had not packed]}
  - {prompt: We had heard the story before. → We ___ the story before., answer: hadn't heard, alternatives: [had not heard, "'d not heard"]}
  - {prompt: I had read the rules. → I ___ the rules., answer: hadn't read, alternatives: [had not read, "'d not read"]}
  - {prompt: Lily had paid the bill. → Lily ___ the bill., answer: hadn't paid, alternatives: [had not paid]}
  - {prompt: They had found a hotel by six. → They ___ a hotel by six., answer: hadn't found, alternatives: [had not found, "'d not found"]}
  - {prompt: He had locked the door. → He ___ the door., answer: hadn't locked, alternatives: [had not locked, "'d not locked"]}
  - {prompt: The girls had met before. → The girls ___ before., answer: hadn't met, alternatives: [had not met]}
  - {prompt: It had stopped snowing by noon. → It ___ snowing by noon., answer: hadn't stopped, alternatives: [had not stopped, "'d not stopped"]}
  - {prompt: Jack had sent the form. → Jack ___ the form., answer: hadn't sent, alternatives: [had not sent]}
  - {prompt: The shop had closed by then. → The shop ___ by then., answer: hadn't closed, alternatives: [had not closed]}
  - {prompt: She had charged her phone. → She ___ her phone., answer: hadn't charged, alternatives: [had not charged, "'d not charged"]}
  - {prompt: You had warned us. → You ___ us., answer: hadn't warned, alternatives: [had not warned, "'d not warned"]}
  reveals: [negatives]
- id: word_order
  bloom: Understand
  stem: Put the words in order to make questions.
  pick: 2
  parts:
  - {prompt: by Monday / her essay / your sister / finished / had, answer: 'Had your sister finished her essay by Monday?', rubric: &marks1 [All the words in the right order],
    lines: 1}
  - {prompt: Rome / had / you / visited / before that trip, answer: 'Had you visited Rome before that trip?', rubric: *marks1, lines: 1}
  - {prompt: by then / fed / the dog / had / Max, answer: 'Had Max fed the dog by then?', rubric: *marks1, lines: 1}
  - {prompt: reached / they / had / by noon / the top, answer: 'Had they reached the top by noon?', rubric: *marks1, lines: 1}
  - {prompt: learned / had / her lines / by Friday / Ella, answer: 'Had Ella learned her lines by Friday?', rubric: *marks1, lines: 1}
  - {prompt: he / repaired / the roof / before the storm / had, answer: 'Had he repaired the roof before the storm?', rubric: *marks1, lines: 1}
  - {prompt: the twins / had / the kitchen / by six / cleaned, answer: 'Had the twins cleaned the kitchen by six?', rubric: *marks1, lines: 1}
  - {prompt: before that day / you / had / a whale / seen, answer: 'Had you seen a whale before that day?', rubric: *marks1, lines: 1}
  - {prompt: Zoe / the book / had / by then / returned, answer: 'Had Zoe returned the book by then?', rubric: *marks1, lines: 1}
  reveals: [word_order]
- id: mistakes
  type: error_analysis
  bloom: Apply
  stem: Each sentence has one mistake. Underline it. Then write the complete verb form in the past perfect.
  pick: 4
  parts:
  - {prompt: My sister had bake a cake before we arrived. → ___, answer: had baked, steps: [The past participle is needed.]}
  - {prompt: The boys had swimming a mile by nine. → ___, answer: had swum, steps: [The -ing form is not the past participle.]}
  - {prompt: Oliver had fix the light before it got dark. → ___, answer: had fixed, steps: [The past participle is needed.]}
  - {prompt: We had going to bed before the storm began. → ___, answer: had gone, alternatives: ["'d gone"], steps: [The -ing form is not the past participle.]}
  - {prompt: Mrs Green had drove for hours before she stopped. → ___, answer: had driven, steps: [The past participle is needed.]}
  - {prompt: I had trying twice before it worked. → ___, answer: had tried, alternatives: ["'d tried"], steps: [The -ing form is not the past participle.]}
  - {prompt: He had wore the coat only once before he lost it. → ___, answer: had worn, alternatives: ["'d worn"], steps: [The past participle is needed.]}
  - {prompt: They had moving away by 2020. → ___, answer: had moved, alternatives: ["'d moved"], steps: [The -ing form is not the past participle.]}
  - {prompt: Someone had stole the bike before I came back. → ___, answer: had stolen, steps: [The past participle is needed.]}
  - {prompt: Sophie had winning two races by lunchtime. → ___, answer: had won, steps: [The -ing form is not the past participle.]}
  - {prompt: The plants had grew a lot by June. → ___, answer: had grown, steps: [The past participle is needed.]}
  - {prompt: We had buying the tickets before prices rose. → ___, answer: had bought, alternatives: ["'d bought"], steps: [The -ing form is not the past participle.]}
  - {prompt: Zoe had threw the note away before I saw it. → ___, answer: had thrown, steps: [The past participle is needed.]}
  - {prompt: The snow had melting by March. → ___, answer: had melted, steps: [The -ing form is not the past participle.]}
  - {prompt: I had rode a horse once before that day. → ___, answer: had ridden, alternatives: ["'d ridden"], steps: [The past participle is needed.]}
  - {prompt: Dad had telling me before you called. → ___, answer: had told, steps: [The -ing form is not the past participle.]}
  reveals: [mistakes]
- id: questions
  bloom: Analyze
  stem: Ask for the words in **bold**. Write complete questions in the same tense.
  pick: 2
  parts:
  - {prompt: Anna had left her bag **on the bus**., answer: 'Where had Anna left her bag?', rubric: &marks2 [The right question word, 'The right verb forms, in the word order
        of a question'], lines: 1}
  - {prompt: The twins had lost **their passports**., answer: 'What had the twins lost?', rubric: *marks2, lines: 1}
  - {prompt: Sam had stayed at home **because he was ill**., answer: 'Why had Sam stayed at home?', rubric: *marks2, lines: 1}
  - {prompt: Mr Lee had lived there **for ten years**., answer: 'How long had Mr Lee lived there?', alternatives: ['For how long had Mr Lee lived there?'], rubric: *marks2,
    lines: 1}
  - {prompt: The girls had ordered **two pizzas**., answer: 'What had the girls ordered?', rubric: *marks2, lines: 1}
  - {prompt: Lucy had parked the car **behind the hotel**., answer: 'Where had Lucy parked the car?', rubric: *marks2, lines: 1}
  - {prompt: Harry had forgotten **his lunch**., answer: 'What had Harry forgotten?', rubric: *marks2, lines: 1}
  - {prompt: The boys had put the tent **in the garage**., answer: 'Where had the boys put the tent?', rubric: *marks2, lines: 1}
  - {prompt: Ella had known Tom **for a year**., answer: 'How long had Ella known Tom?', alternatives: ['For how long had Ella known Tom?'], rubric: *marks2, lines: 1}
  reveals: [questions]
- id: short_answers_1
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Had you watered the plants by then?', 'Yes, I had.']
  - - Had your brother cooked dinner by then?
    - "No, he hadn't."
  - ['Had your aunt taken the bus by then?', 'Yes, she had.']
  - - Had your friends helped in the garden by then?
    - "No, they hadn't."
  spare: ['Yes, it had.']
  reveals: [short_answers]
- id: short_answers_2
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - - Had you watched the news by then?
    - "No, I hadn't."
  - ['Had your brother walked the dog by then?', 'Yes, he had.']
  - - Had your aunt done the shopping by then?
    - "No, she hadn't."
  - ['Had your friends called the doctor by then?', 'Yes, they had.']
  spare: ['Yes, it had.']
  reveals: [short_answers]
- id: short_answers_3
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Had you washed the dishes by then?', 'Yes, I had.']
  - - Had your brother played chess by then?
    - "No, he hadn't."
  - ['Had your aunt fed the fish by then?', 'Yes, she had.']
  - - Had your friends made breakfast by then?
    - "No, they hadn't."
  spare: ['Yes, it had.']
  reveals: [short_answers]
- id: text_1
  bloom: Analyze
  stem: 'Complete the text in the past perfect. Use each verb once: **blow, climb, eat, fall, knock**.'
  prompt: When we came home, we got a shock. The dog ___ our dinner and it ___ over a lamp. The wind ___ the door open. A picture ___ off the wall, and the cat ___ up the curtains.
  answer: had eaten; had knocked; had blown; had fallen; had climbed
  alternatives: [had eaten; 'd knocked; had blown; had fallen; had climbed]
  reveals: [text]
- id: text_2
  bloom: Analyze
  stem: 'Complete the text in the past perfect. Use each verb once: **go, help, listen, read, sleep**.'
  prompt: Zoe was ready for her talk. She ___ three books and she ___ to a podcast. Her brother ___ her with the poster. She ___ to bed early, and she ___ for nine hours.
  answer: had read; had listened; had helped; had gone; had slept
  alternatives:
  - "'d read; 'd listened; had helped; 'd gone; 'd slept"
  reveals: [text]
- id: text_3
  bloom: Analyze
  stem: 'Complete the text in the past perfect. Use each verb once: **drink, go, miss, run, stop**.'
  prompt: Ben reached the party very late. He ___ the bus, and his phone ___ out of power. By then the band ___ playing. The guests ___ all the lemonade, and most of them ___
    home.
  answer: had missed; had run; had stopped; had drunk; had gone
  alternatives:
  - "'d missed; had run; had stopped; had drunk; had gone"
  reveals: [text]
- id: writing_1
  type: essay
  reveals: [long_text]
  prompt: 'Continue this story: “When I opened the door, the room was a mess.” Write six sentences or more. Say what had happened, who had done it, and how you felt. Use the
    past perfect at least four times.'
  answer: A vase had fallen down. Someone had torn my comics. The plant had lost its leaves. Then I saw our cat. She had done it all. I felt angry at first.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the past perfect (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_2
  type: essay
  reveals: [long_text]
  prompt: You were late for a trip last week. Explain why in an email. Write six sentences or more. Say what had gone wrong at home, what had happened on the way, and that
    you are sorry. Use the past perfect at least four times.
  answer: Dear Mr Hill, I was late on Monday. My alarm had stopped. I had also lost my shoes. At the stop, the bus had just left. An accident had blocked the road. I am very
    sorry.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the past perfect (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_3
  type: essay
  reveals: [long_text]
  prompt: 'Continue this story: “At last our team held the cup.” Write six sentences or more. Say how you had trained, who had helped you, and how you felt. Use the past perfect
    at least four times.'
  answer: We had trained for months. We had run every morning. Our coach had taught us new tricks. Our friends had cheered at every game. Now it was over. I felt so proud.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the past perfect (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
