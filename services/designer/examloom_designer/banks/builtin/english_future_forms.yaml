# Model-written.
title: The future
subject: english
languages: [en]
concepts: [future_forms]
grades: [6, 12]
codes: [EF08LI14]
---
items:
- id: will_forms
  bloom: Apply
  stem: Complete the sentences. Use the will-future.
  pick: 4
  parts:
  - {prompt: Mia ___ (visit) her aunt next week., answer: will visit}
  - {prompt: We ___ (move) to Leeds next year., answer: will move, alternatives: ["'ll move"]}
  - {prompt: Ben ___ (not play) on Saturday., answer: won't play, alternatives: [will not play]}
  - {prompt: I ___ (call) you tonight., answer: will call, alternatives: ["'ll call"]}
  - {prompt: They ___ (build) a new school soon., answer: will build, alternatives: ["'ll build"]}
  - {prompt: It ___ (not rain) tomorrow., answer: won't rain, alternatives: [will not rain, "'ll not rain"]}
  - {prompt: Dad ___ (cook) dinner this evening., answer: will cook}
  - {prompt: She ___ (study) art next year., answer: will study, alternatives: ["'ll study"]}
  - {prompt: You ___ (not need) a coat tomorrow., answer: won't need, alternatives: [will not need, "'ll not need"]}
  - {prompt: Leo ___ (join) the chess club next month., answer: will join}
  - {prompt: The shops ___ (not open) next Monday., answer: won't open, alternatives: [will not open]}
  - {prompt: I ___ (buy) a new bag tomorrow., answer: will buy, alternatives: ["'ll buy"]}
  - {prompt: He ___ (fly) to Dublin in June., answer: will fly, alternatives: ["'ll fly"]}
  - {prompt: Amy and Zoe ___ (sing) at the next concert., answer: will sing}
  - {prompt: We ___ (not stay) long tonight., answer: won't stay, alternatives: [will not stay, "'ll not stay"]}
  - {prompt: Ruby ___ (start) a new hobby soon., answer: will start}
  reveals: [forms]
- id: will_choice
  stem: Choose the right form of the will-future.
  pick: 3
  parts:
  - {prompt: My brother … his room next week., right: will paint, wrong: [{text: will to paint, why: There is no “to” after “will”.}, {text: will paints, why: The verb after
          “will” has no ending.}]}
  - {prompt: The children … in a tent tonight., right: will sleep, wrong: [{text: will to sleep, why: There is no “to” after “will”.}, {text: will sleeps, why: The verb after
          “will” has no ending.}]}
  - {prompt: I … to you soon., right: will write, wrong: [{text: will to write, why: There is no “to” after “will”.}, {text: will writes, why: The verb after “will” has no
          ending.}]}
  - {prompt: Emma … the train tomorrow., right: will take, wrong: [{text: will to take, why: There is no “to” after “will”.}, {text: will takes, why: The verb after “will”
          has no ending.}]}
  - {prompt: We … at six tonight., right: will meet, wrong: [{text: will to meet, why: There is no “to” after “will”.}, {text: will meets, why: The verb after “will” has no
          ending.}]}
  - {prompt: My parents … the car next year., right: will sell, wrong: [{text: will to sell, why: There is no “to” after “will”.}, {text: will sells, why: The verb after “will”
          has no ending.}]}
  - {prompt: You … this book., right: will love, wrong: [{text: will to love, why: There is no “to” after “will”.}, {text: will loves, why: The verb after “will” has no ending.}]}
  - {prompt: Noah … Spanish next year., right: will learn, wrong: [{text: will to learn, why: There is no “to” after “will”.}, {text: will learns, why: The verb after “will”
          has no ending.}]}
  - {prompt: They … tomorrow., right: will arrive, wrong: [{text: will to arrive, why: There is no “to” after “will”.}, {text: will arrives, why: The verb after “will” has
          no ending.}]}
  - {prompt: The game … soon., right: will begin, wrong: [{text: will to begin, why: There is no “to” after “will”.}, {text: will begins, why: The verb after “will” has no
          ending.}]}
  - {prompt: I … some juice tomorrow., right: will bring, wrong: [{text: will to bring, why: There is no “to” after “will”.}, {text: will brings, why: The verb after “will”
          has no ending.}]}
  - {prompt: She … us next Friday., right: will help, wrong: [{text: will to help, why: There is no “to” after “will”.}, {text: will helps, why: The verb after “will” has no
          ending.}]}
  reveals: [choice]
- id: will_negatives
  bloom: Apply
  stem: Make the sentences negative. Keep the tense.
  pick: 3
  parts:
  - {prompt: Tom will come tomorrow. → Tom ___ tomorrow., answer: won't come, alternatives: [will not come]}
  - {prompt: We will win the next game. → We ___ the next game., answer: won't win, alternatives: [will not win, "'ll not win"]}
  - {prompt: I will watch TV tonight. → I ___ TV tonight., answer: won't watch, alternatives: [will not watch, "'ll not watch"]}
  - {prompt: Lily will pay for the tickets. → Lily ___ for the tickets., answer: won't pay, alternatives: [will not pay]}
  - {prompt: They will wait for us. → They ___ for us., answer: won't wait, alternatives: [will not wait, "'ll not wait"]}
  - {prompt: He will tidy the garage. → He ___ the garage., answer: won't tidy, alternatives: [will not tidy, "'ll not tidy"]}
  - {prompt: The girls will swim tomorrow. → The girls ___ tomorrow., answer: won't swim, alternatives: [will not swim]}
  - {prompt: It will snow tonight. → It ___ tonight., answer: won't snow, alternatives: [will not snow, "'ll not snow"]}
  - {prompt: You will like the ending. → You ___ the ending., answer: won't like, alternatives: [will not like, "'ll not like"]}
  - {prompt: Jack will drive to York. → Jack ___ to York., answer: won't drive, alternatives: [will not drive]}
  - {prompt: We will eat out on Sunday. → We ___ out on Sunday., answer: won't eat, alternatives: [will not eat, "'ll not eat"]}
  - {prompt: She will work next week. → She ___ next week., answer: won't work, alternatives: [will not work, "'ll not work"]}
  reveals: [negatives]
- id: will_word_order
  bloom: Understand
  stem: Put the words in order to make questions.
  pick: 2
  parts:
  - {prompt: play / will / next Friday / tennis / your sister, answer: 'Will your sister play tennis next Friday?', rubric: &marks1 [All the words in the right order], lines: 1}
  - {prompt: you / will / the card / send / to Ben, answer: 'Will you send the card to Ben?', rubric: *marks1, lines: 1}
  - {prompt: Max / his dog / to the vet / take / will, answer: 'Will Max take his dog to the vet?', rubric: *marks1, lines: 1}
  - {prompt: they / a picnic / have / will / on Sunday, answer: 'Will they have a picnic on Sunday?', rubric: *marks1, lines: 1}
  - {prompt: Ella / a present / will / for you / buy, answer: 'Will Ella buy a present for you?', rubric: *marks1, lines: 1}
  - {prompt: the car / will / he / tomorrow / wash, answer: 'Will he wash the car tomorrow?', rubric: *marks1, lines: 1}
  - {prompt: Tom / see / you / will / next week, answer: 'Will you see Tom next week?', rubric: *marks1, lines: 1}
  - {prompt: tonight / their room / the twins / clean / will, answer: 'Will the twins clean their room tonight?', rubric: *marks1, lines: 1}
  - {prompt: by Monday / her project / Zoe / will / finish, answer: 'Will Zoe finish her project by Monday?', rubric: *marks1, lines: 1}
  reveals: [word_order]
- id: will_mistakes
  type: error_analysis
  bloom: Apply
  stem: Each sentence has one mistake. Underline it. Then write the complete verb form in the will-future.
  pick: 4
  parts:
  - {prompt: My sister will to bake a cake tomorrow. → ___, answer: will bake, steps: [There is no “to” after “will”.]}
  - {prompt: The boys will climbs the hill on Sunday. → ___, answer: will climb, steps: [The verb after “will” has no ending.]}
  - {prompt: Oliver will fixing his bike soon. → ___, answer: will fix, steps: [The verb after “will” has no ending.]}
  - {prompt: We will to go camping next summer. → ___, answer: will go, alternatives: ["'ll go"], steps: [There is no “to” after “will”.]}
  - {prompt: I will tries again tomorrow. → ___, answer: will try, alternatives: ["'ll try"], steps: [The verb after “will” has no ending.]}
  - {prompt: Mrs Green will teaching us next year. → ___, answer: will teach, steps: [The verb after “will” has no ending.]}
  - {prompt: My cousins will to stay with us in May. → ___, answer: will stay, steps: [There is no “to” after “will”.]}
  - {prompt: He will wears a suit tonight. → ___, answer: will wear, alternatives: ["'ll wear"], steps: [The verb after “will” has no ending.]}
  - {prompt: They will planting trees next month. → ___, answer: will plant, alternatives: ["'ll plant"], steps: [The verb after “will” has no ending.]}
  - {prompt: Sophie will to speak to the coach tomorrow. → ___, answer: will speak, steps: [There is no “to” after “will”.]}
  - {prompt: The bus will leaves soon. → ___, answer: will leave, steps: [The verb after “will” has no ending.]}
  - {prompt: You will enjoying the trip. → ___, answer: will enjoy, alternatives: ["'ll enjoy"], steps: [The verb after “will” has no ending.]}
  - {prompt: Zoe will to make a poster tonight. → ___, answer: will make, steps: [There is no “to” after “will”.]}
  - {prompt: I will reads it next week. → ___, answer: will read, alternatives: ["'ll read"], steps: [The verb after “will” has no ending.]}
  - {prompt: We will asking her tomorrow. → ___, answer: will ask, alternatives: ["'ll ask"], steps: [The verb after “will” has no ending.]}
  - {prompt: Dad will to carry the boxes later. → ___, answer: will carry, steps: [There is no “to” after “will”.]}
  reveals: [mistakes]
- id: will_questions
  bloom: Analyze
  stem: Ask for the words in **bold**. Write complete questions in the same tense.
  pick: 2
  parts:
  - {prompt: Anna will live **in Bristol** next year., answer: 'Where will Anna live next year?', rubric: &marks2 [The right question word, 'The right verb forms, in the word
        order of a question'], lines: 1}
  - {prompt: The twins will come back **on Monday**., answer: 'When will the twins come back?', alternatives: ['What day will the twins come back?'], rubric: *marks2, lines: 1}
  - {prompt: Sam will buy **a tent** tomorrow., answer: 'What will Sam buy tomorrow?', rubric: *marks2, lines: 1}
  - {prompt: Mr Lee will work **at home** next week., answer: 'Where will Mr Lee work next week?', rubric: *marks2, lines: 1}
  - {prompt: The girls will make **a video**., answer: 'What will the girls make?', rubric: *marks2, lines: 1}
  - {prompt: Lucy will leave early **because she has a test**., answer: 'Why will Lucy leave early?', rubric: *marks2, lines: 1}
  - {prompt: Harry will get to Paris **by train**., answer: 'How will Harry get to Paris?', rubric: *marks2, lines: 1}
  - {prompt: The boys will play **in the gym** tomorrow., answer: 'Where will the boys play tomorrow?', rubric: *marks2, lines: 1}
  - {prompt: Ella will call Tom **at eight**., answer: 'When will Ella call Tom?', alternatives: ['What time will Ella call Tom?', 'At what time will Ella call Tom?'], rubric: *marks2,
    lines: 1}
  reveals: [questions]
- id: will_short_answers_1
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Will you help in the garden tomorrow?', 'Yes, I will.']
  - - Will your brother watch the news tomorrow?
    - "No, he won't."
  - ['Will your aunt walk the dog tomorrow?', 'Yes, she will.']
  - - Will your friends do the shopping tomorrow?
    - "No, they won't."
  spare: ['Yes, it will.']
  reveals: [short_answers]
- id: will_short_answers_2
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - - Will you call the doctor tomorrow?
    - "No, I won't."
  - ['Will your brother wash the dishes tomorrow?', 'Yes, he will.']
  - - Will your aunt play chess tomorrow?
    - "No, she won't."
  - ['Will your friends feed the fish tomorrow?', 'Yes, they will.']
  spare: ['Yes, it will.']
  reveals: [short_answers]
- id: will_short_answers_3
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Will you make breakfast tomorrow?', 'Yes, I will.']
  - - Will your brother use the computer tomorrow?
    - "No, he won't."
  - ['Will your aunt water the plants tomorrow?', 'Yes, she will.']
  - - Will your friends cook dinner tomorrow?
    - "No, they won't."
  spare: ['Yes, it will.']
  reveals: [short_answers]
- id: will_text_1
  bloom: Analyze
  stem: 'Complete the text in the will-future. Use each verb once: **eat, fly, live, speak, wash**.'
  prompt: What about life in 2080? I think people ___ in very tall houses. Robots ___ our dirty clothes, and cars ___ through the air. We ___ less meat, and everyone ___ three
    languages.
  answer: will live; will wash; will fly; will eat; will speak
  alternatives: [will live; will wash; will fly; 'll eat; will speak]
  reveals: [text]
- id: will_text_2
  bloom: Analyze
  stem: 'Complete the text in the will-future. Use each verb once: **drive, feel, pay, shine, take**.'
  prompt: "Don't worry about the trip. I'm sure the sun ___ all day. Dad ___ us to the station, and I ___ for the tickets. You ___ fine, and we ___ lots of photos."
  answer: will shine; will drive; will pay; will feel; will take
  alternatives: [will shine; will drive; 'll pay; 'll feel; 'll take]
  reveals: [text]
- id: will_text_3
  bloom: Analyze
  stem: 'Complete the text in the will-future. Use each verb once: **begin, go, score, sing, win**.'
  prompt: "I'm sure Saturday's game ___ on time. I think Ava ___ two goals. The fans ___ our club song, and we ___ the cup. Afterwards everyone ___ home happy."
  answer: will begin; will score; will sing; will win; will go
  alternatives: [will begin; will score; will sing; 'll win; will go]
  reveals: [text]
- id: writing_1
  type: essay
  reveals: [long_text]
  prompt: Write about your life in twenty years. Write six sentences or more. Say where you will live, what job you will have, and what you will do in your free time. Use “will”
    or “going to” at least four times.
  answer: I think I will live by the sea. I will have a small house. I will be a vet. I will help many animals. In my free time I will sail. I hope I will be happy.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of “will” or “going to” (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_2
  type: essay
  reveals: [long_text]
  prompt: Tell a pen friend about your plans for the summer. You can invent them. Write six sentences or more. Say where you are going to be, what you are going to do, and
    what weather you expect. Use “will” or “going to” at least four times.
  answer: "I am going to stay at home. My cousin is going to visit me. We are going to swim. We are going to camp, too. I think it will be hot. I hope it won't rain."
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of “will” or “going to” (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_3
  type: essay
  reveals: [long_text]
  prompt: Write about school in the year 2080. Write six sentences or more. Say what classrooms will look like, how children will learn, and what will stay the same. Use “will”
    or “going to” at least four times.
  answer: Classrooms will be full of plants. There will be no boards. Children will learn with robots. They won't carry books. But they will still have breaks. Friends will
    still play together.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of “will” or “going to” (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: going_to_forms
  bloom: Apply
  stem: Complete the sentences. Use the going-to future.
  pick: 4
  parts:
  - {prompt: Mia ___ (visit) her aunt next week., answer: is going to visit, alternatives: ["'s going to visit"]}
  - {prompt: We ___ (move) to Leeds next year., answer: are going to move, alternatives: ["'re going to move"]}
  - {prompt: Ben ___ (not play) on Saturday., answer: isn't going to play, alternatives: [is not going to play, "'s not going to play"]}
  - {prompt: I ___ (call) you tonight., answer: am going to call, alternatives: ["'m going to call"]}
  - {prompt: They ___ (build) a new school soon., answer: are going to build, alternatives: ["'re going to build"]}
  - {prompt: It ___ (not rain) tomorrow., answer: isn't going to rain, alternatives: [is not going to rain, "'s not going to rain"]}
  - {prompt: Dad ___ (cook) dinner this evening., answer: is going to cook, alternatives: ["'s going to cook"]}
  - {prompt: She ___ (study) art next year., answer: is going to study, alternatives: ["'s going to study"]}
  - {prompt: You ___ (not need) a coat tomorrow., answer: aren't going to need, alternatives: [are not going to need, "'re not going to need"]}
  - {prompt: Leo ___ (join) the chess club next month., answer: is going to join, alternatives: ["'s going to join"]}
  - {prompt: The shops ___ (not open) next Monday., answer: aren't going to open, alternatives: [are not going to open]}
  - {prompt: I ___ (buy) a new bag tomorrow., answer: am going to buy, alternatives: ["'m going to buy"]}
  - {prompt: He ___ (fly) to Dublin in June., answer: is going to fly, alternatives: ["'s going to fly"]}
  - {prompt: Amy and Zoe ___ (sing) at the next concert., answer: are going to sing}
  - {prompt: We ___ (not stay) long tonight., answer: aren't going to stay, alternatives: [are not going to stay, "'re not going to stay"]}
  - {prompt: Ruby ___ (start) a new hobby soon., answer: is going to start, alternatives: ["'s going to start"]}
  reveals: [forms]
- id: going_to_choice
  stem: Choose the right form of the going-to future.
  pick: 3
  parts:
  - {prompt: My brother … his room next week., right: is going to paint, wrong: [{text: are going to paint, why: This subject takes “is”.}, {text: is going paint, why: “To”
          is missing.}]}
  - {prompt: The children … in a tent tonight., right: are going to sleep, wrong: [{text: is going to sleep, why: This subject takes “are”.}, {text: are going sleep, why: “To”
          is missing.}]}
  - {prompt: I … to you soon., right: am going to write, wrong: [{text: is going to write, why: This subject takes “am”.}, {text: am going write, why: “To” is missing.}]}
  - {prompt: Emma … the train tomorrow., right: is going to take, wrong: [{text: are going to take, why: This subject takes “is”.}, {text: is going take, why: “To” is missing.}]}
  - {prompt: We … at six tonight., right: are going to meet, wrong: [{text: is going to meet, why: This subject takes “are”.}, {text: are going meet, why: “To” is missing.}]}
  - {prompt: My parents … the car next year., right: are going to sell, wrong: [{text: is going to sell, why: This subject takes “are”.}, {text: are going sell, why: “To” is
          missing.}]}
  - {prompt: You … this book., right: are going to love, wrong: [{text: is going to love, why: This subject takes “are”.}, {text: are going love, why: “To” is missing.}]}
  - {prompt: Noah … Spanish next year., right: is going to learn, wrong: [{text: are going to learn, why: This subject takes “is”.}, {text: is going learn, why: “To” is missing.}]}
  - {prompt: They … tomorrow., right: are going to arrive, wrong: [{text: is going to arrive, why: This subject takes “are”.}, {text: are going arrive, why: “To” is missing.}]}
  - {prompt: The game … soon., right: is going to begin, wrong: [{text: are going to begin, why: This subject takes “is”.}, {text: is going begin, why: “To” is missing.}]}
  - {prompt: I … some juice tomorrow., right: am going to bring, wrong: [{text: is going to bring, why: This subject takes “am”.}, {text: am going bring, why: “To” is missing.}]}
  - {prompt: She … us next Friday., right: is going to help, wrong: [{text: are going to help, why: This subject takes “is”.}, {text: is going help, why: “To” is missing.}]}
  reveals: [choice]
- id: going_to_negatives
  bloom: Apply
  stem: Make the sentences negative. Keep the tense.
  pick: 3
  parts:
  - {prompt: Tom is going to come tomorrow. → Tom ___ tomorrow., answer: isn't going to come, alternatives: [is not going to come, "'s not going to come"]}
  - {prompt: We are going to win the next game. → We ___ the next game., answer: aren't going to win, alternatives: [are not going to win, "'re not going to win"]}
  - {prompt: I am going to watch TV tonight. → I ___ TV tonight., answer: am not going to watch, alternatives: ["'m not going to watch"]}
  - {prompt: Lily is going to pay for the tickets. → Lily ___ for the tickets., answer: isn't going to pay, alternatives: [is not going to pay, "'s not going to pay"]}
  - {prompt: They are going to wait for us. → They ___ for us., answer: aren't going to wait, alternatives: [are not going to wait, "'re not going to wait"]}
  - {prompt: He is going to tidy the garage. → He ___ the garage., answer: isn't going to tidy, alternatives: [is not going to tidy, "'s not going to tidy"]}
  - {prompt: The girls are going to swim tomorrow. → The girls ___ tomorrow., answer: aren't going to swim, alternatives: [are not going to swim]}
  - {prompt: It is going to snow tonight. → It ___ tonight., answer: isn't going to snow, alternatives: [is not going to snow, "'s not going to snow"]}
  - {prompt: You are going to like the ending. → You ___ the ending., answer: aren't going to like, alternatives: [are not going to like, "'re not going to like"]}
  - {prompt: Jack is going to drive to York. → Jack ___ to York., answer: isn't going to drive, alternatives: [is not going to drive, "'s not going to drive"]}
  - {prompt: We are going to eat out on Sunday. → We ___ out on Sunday., answer: aren't going to eat, alternatives: [are not going to eat, "'re not going to eat"]}
  - {prompt: She is going to work next week. → She ___ next week., answer: isn't going to work, alternatives: [is not going to work, "'s not going to work"]}
  reveals: [negatives]
- id: going_to_word_order
  bloom: Understand
  stem: Put the words in order to make questions.
  pick: 2
  parts:
  - {prompt: going to play / is / next Friday / tennis / your sister, answer: 'Is your sister going to play tennis next Friday?', rubric: *marks1, lines: 1}
  - {prompt: you / are / the card / going to send / to Ben, answer: 'Are you going to send the card to Ben?', rubric: *marks1, lines: 1}
  - {prompt: Max / his dog / to the vet / going to take / is, answer: 'Is Max going to take his dog to the vet?', rubric: *marks1, lines: 1}
  - {prompt: they / a picnic / going to have / are / on Sunday, answer: 'Are they going to have a picnic on Sunday?', rubric: *marks1, lines: 1}
  - {prompt: Ella / a present / is / for you / going to buy, answer: 'Is Ella going to buy a present for you?', rubric: *marks1, lines: 1}
  - {prompt: the car / is / he / tomorrow / going to wash, answer: 'Is he going to wash the car tomorrow?', rubric: *marks1, lines: 1}
  - {prompt: Tom / going to see / you / are / next week, answer: 'Are you going to see Tom next week?', rubric: *marks1, lines: 1}
  - {prompt: tonight / their room / the twins / going to clean / are, answer: 'Are the twins going to clean their room tonight?', rubric: *marks1, lines: 1}
  - {prompt: by Monday / her project / Zoe / is / going to finish, answer: 'Is Zoe going to finish her project by Monday?', rubric: *marks1, lines: 1}
  reveals: [word_order]
- id: going_to_mistakes
  type: error_analysis
  bloom: Apply
  stem: Each sentence has one mistake. Underline it. Then write the complete verb form in the going-to future.
  pick: 4
  parts:
  - {prompt: My sister are going to bake a cake tomorrow. → ___, answer: is going to bake, alternatives: ["'s going to bake"], steps: [This subject takes “is”.]}
  - {prompt: The boys are going climb the hill on Sunday. → ___, answer: are going to climb, steps: [“To” is missing.]}
  - {prompt: Oliver going to fix his bike soon. → ___, answer: is going to fix, alternatives: ["'s going to fix"], steps: [“Is” is missing.]}
  - {prompt: We is going to go camping next summer. → ___, answer: are going to go, alternatives: ["'re going to go"], steps: [This subject takes “are”.]}
  - {prompt: I am going try again tomorrow. → ___, answer: am going to try, alternatives: ["'m going to try"], steps: [“To” is missing.]}
  - {prompt: Mrs Green going to teach us next year. → ___, answer: is going to teach, alternatives: ["'s going to teach"], steps: [“Is” is missing.]}
  - {prompt: My cousins is going to stay with us in May. → ___, answer: are going to stay, steps: [This subject takes “are”.]}
  - {prompt: He is going wear a suit tonight. → ___, answer: is going to wear, alternatives: ["'s going to wear"], steps: [“To” is missing.]}
  - {prompt: They going to plant trees next month. → ___, answer: are going to plant, alternatives: ["'re going to plant"], steps: [“Are” is missing.]}
  - {prompt: Sophie are going to speak to the coach tomorrow. → ___, answer: is going to speak, alternatives: ["'s going to speak"], steps: [This subject takes “is”.]}
  - {prompt: The bus is going leave soon. → ___, answer: is going to leave, alternatives: ["'s going to leave"], steps: [“To” is missing.]}
  - {prompt: You going to enjoy the trip. → ___, answer: are going to enjoy, alternatives: ["'re going to enjoy"], steps: [“Are” is missing.]}
  - {prompt: Zoe are going to make a poster tonight. → ___, answer: is going to make, alternatives: ["'s going to make"], steps: [This subject takes “is”.]}
  - {prompt: I am going read it next week. → ___, answer: am going to read, alternatives: ["'m going to read"], steps: [“To” is missing.]}
  - {prompt: We going to ask her tomorrow. → ___, answer: are going to ask, alternatives: ["'re going to ask"], steps: [“Are” is missing.]}
  - {prompt: Dad are going to carry the boxes later. → ___, answer: is going to carry, alternatives: ["'s going to carry"], steps: [This subject takes “is”.]}
  reveals: [mistakes]
- id: going_to_questions
  bloom: Analyze
  stem: Ask for the words in **bold**. Write complete questions in the same tense.
  pick: 2
  parts:
  - {prompt: Anna is going to live **in Bristol** next year., answer: 'Where is Anna going to live next year?', rubric: *marks2, lines: 1}
  - {prompt: The twins are going to come back **on Monday**., answer: 'When are the twins going to come back?', alternatives: ['What day are the twins going to come back?'],
    rubric: *marks2, lines: 1}
  - {prompt: Sam is going to buy **a tent** tomorrow., answer: 'What is Sam going to buy tomorrow?', rubric: *marks2, lines: 1}
  - {prompt: Mr Lee is going to work **at home** next week., answer: 'Where is Mr Lee going to work next week?', rubric: *marks2, lines: 1}
  - {prompt: The girls are going to make **a video**., answer: 'What are the girls going to make?', rubric: *marks2, lines: 1}
  - {prompt: Lucy is going to leave early **because she has a test**., answer: 'Why is Lucy going to leave early?', rubric: *marks2, lines: 1}
  - {prompt: Harry is going to get to Paris **by train**., answer: 'How is Harry going to get to Paris?', rubric: *marks2, lines: 1}
  - {prompt: The boys are going to play **in the gym** tomorrow., answer: 'Where are the boys going to play tomorrow?', rubric: *marks2, lines: 1}
  - {prompt: Ella is going to call Tom **at eight**., answer: 'When is Ella going to call Tom?', alternatives: ['What time is Ella going to call Tom?', 'At what time is Ella
        going to call Tom?'], rubric: *marks2, lines: 1}
  reveals: [questions]
- id: going_to_short_answers_1
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Are you going to do the shopping tomorrow?', 'Yes, I am.']
  - - Is your brother going to call the doctor tomorrow?
    - "No, he isn't."
  - ['Is your aunt going to wash the dishes tomorrow?', 'Yes, she is.']
  - - Are your friends going to play chess tomorrow?
    - "No, they aren't."
  spare: ['Yes, it is.']
  reveals: [short_answers]
- id: going_to_short_answers_2
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Are you going to feed the fish tomorrow?', 'Yes, I am.']
  - ['Is your brother going to make breakfast tomorrow?', 'Yes, he is.']
  - - Is your aunt going to use the computer tomorrow?
    - "No, she isn't."
  - ['Are your friends going to water the plants tomorrow?', 'Yes, they are.']
  spare: ['Yes, it is.']
  reveals: [short_answers]
- id: going_to_short_answers_3
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Are you going to cook dinner tomorrow?', 'Yes, I am.']
  - - Is your brother going to take the bus tomorrow?
    - "No, he isn't."
  - ['Is your aunt going to help in the garden tomorrow?', 'Yes, she is.']
  - - Are your friends going to watch the news tomorrow?
    - "No, they aren't."
  spare: ['Yes, it is.']
  reveals: [short_answers]
- id: going_to_text_1
  bloom: Analyze
  stem: 'Complete the text in the going-to future. Use each verb once: **bake, blow, dance, invite, sing**.'
  prompt: "We have plans for Dad's birthday. I ___ a cake, and my sisters ___ a song. Ben ___ up the balloons. Ava ___ Dad's friends, and we ___ to his old records."
  answer: am going to bake; are going to sing; is going to blow; is going to invite; are going to dance
  alternatives:
  - "'m going to bake; are going to sing; 's going to blow; 's going to invite; 're going to dance"
  reveals: [text]
- id: going_to_text_2
  bloom: Analyze
  stem: 'Complete the text in the going-to future. Use each verb once: **catch, climb, ride, sleep, swim**.'
  prompt: Here is our plan for the weekend. We ___ in a tent by the lake. Dad ___ some fish, and I ___ in the cold water. My brothers ___ their bikes, and Ava ___ a tree.
  answer: are going to sleep; is going to catch; am going to swim; are going to ride; is going to climb
  alternatives:
  - "'re going to sleep; 's going to catch; 'm going to swim; are going to ride; 's going to climb"
  reveals: [text]
- id: going_to_text_3
  bloom: Analyze
  stem: 'Complete the text in the going-to future. Use each verb once: **cut, paint, pay, plant, write**.'
  prompt: Our class has a plan for the school garden. We ___ three young trees. Leo ___ the long grass, and two girls ___ the fence green. Mr Hill ___ for the tools, and I
    ___ a report.
  answer: are going to plant; is going to cut; are going to paint; is going to pay; am going to write
  alternatives:
  - "'re going to plant; 's going to cut; are going to paint; 's going to pay; 'm going to write"
  reveals: [text]
