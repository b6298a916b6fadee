# Model-written.
title: Simple past
subject: english
languages: [en]
concepts: [simple_past, irregular_verbs]
grades: [5, 12]
codes: [EF07LI15, EF07LI18]
---
items:
- id: regular
  bloom: Apply
  concepts: [simple_past]
  reveals: [regular]
  stem: Put the verbs into the simple past. Mind the spelling.
  pick: 4
  parts:
  - {prompt: We ___ (visit) a museum last week., answer: visited}
  - {prompt: Tim ___ (stop) at the red light a minute ago., answer: stopped}
  - {prompt: She ___ (study) for the test last night., answer: studied}
  - {prompt: They ___ (dance) all evening yesterday., answer: danced}
  - {prompt: I ___ (not clean) my room last Saturday., answer: didn't clean, alternatives: [did not clean]}
  - {prompt: The baby ___ (cry) last night., answer: cried}
  - {prompt: Ava ___ (play) the drums yesterday., answer: played}
  - {prompt: We ___ (plan) our trip last month., answer: planned}
  - {prompt: He ___ (not answer) my email last week., answer: didn't answer, alternatives: [did not answer]}
  - {prompt: My aunt ___ (move) to York in 2020., answer: moved}
  - {prompt: I ___ (try) sushi two days ago., answer: tried}
  - {prompt: Leo ___ (drop) a plate yesterday., answer: dropped}
  - {prompt: It ___ (not rain) last week., answer: didn't rain, alternatives: [did not rain]}
  - {prompt: The girls ___ (stay) at home last Sunday., answer: stayed}
  - {prompt: We ___ (hurry) home last night., answer: hurried}
  - {prompt: Dad ___ (bake) bread yesterday., answer: baked}
- id: forms
  bloom: Apply
  stem: Complete the sentences. Use the simple past.
  pick: 4
  parts:
  - {prompt: Mia ___ (buy) new shoes yesterday., answer: bought}
  - {prompt: We ___ (go) to the zoo last Sunday., answer: went}
  - {prompt: Ben ___ (not see) the sign yesterday., answer: didn't see, alternatives: [did not see]}
  - {prompt: I ___ (lose) my key two days ago., answer: lost}
  - {prompt: They ___ (swim) in the sea last summer., answer: swam}
  - {prompt: Dad ___ (make) a pizza last night., answer: made}
  - {prompt: She ___ (not come) to school yesterday., answer: didn't come, alternatives: [did not come]}
  - {prompt: Our team ___ (win) the cup last year., answer: won}
  - {prompt: Leo ___ (write) a story last week., answer: wrote}
  - {prompt: The cat ___ (catch) a mouse yesterday., answer: caught}
  - {prompt: You ___ (not tell) me about it last week., answer: didn't tell, alternatives: [did not tell]}
  - {prompt: Amy ___ (break) her arm in 2022., answer: broke}
  - {prompt: We ___ (meet) our new teacher yesterday., answer: met}
  - {prompt: He ___ (leave) an hour ago., answer: left}
  - {prompt: I ___ (not sleep) well last night., answer: didn't sleep, alternatives: [did not sleep]}
  - {prompt: Ruby ___ (bring) a cake last Friday., answer: brought}
  reveals: [forms]
- id: choice
  stem: Choose the right form of the simple past.
  pick: 3
  parts:
  - {prompt: My brother … a coin yesterday., right: found, wrong: [{text: finded, why: This verb is irregular.}, {text: did found, why: “Did” never goes with a past form.}]}
  - {prompt: The children … two songs last night., right: sang, wrong: [{text: singed, why: This verb is irregular.}, {text: did sang, why: “Did” never goes with a past form.}]}
  - {prompt: Emma … us a game last week., right: taught, wrong: [{text: teached, why: This verb is irregular.}, {text: did taught, why: “Did” never goes with a past form.}]}
  - {prompt: We … fish last Friday., right: ate, wrong: [{text: eated, why: This verb is irregular.}, {text: did ate, why: “Did” never goes with a past form.}]}
  - {prompt: I … this picture a year ago., right: drew, wrong: [{text: drawed, why: This verb is irregular.}, {text: did drew, why: “Did” never goes with a past form.}]}
  - {prompt: Noah … the wrong bus yesterday., right: took, wrong: [{text: taked, why: This verb is irregular.}, {text: did took, why: “Did” never goes with a past form.}]}
  - {prompt: They … this bridge in 1990., right: built, wrong: [{text: builded, why: This verb is irregular.}, {text: did built, why: “Did” never goes with a past form.}]}
  - {prompt: She … me a book last week., right: gave, wrong: [{text: gived, why: This verb is irregular.}, {text: did gave, why: “Did” never goes with a past form.}]}
  - {prompt: Grandpa … to Leeds yesterday., right: drove, wrong: [{text: drived, why: This verb is irregular.}, {text: did drove, why: “Did” never goes with a past form.}]}
  - {prompt: You … your bag yesterday., right: forgot, wrong: [{text: forgetted, why: This verb is irregular.}, {text: did forgot, why: “Did” never goes with a past form.}]}
  - {prompt: The girls … a race last Monday., right: ran, wrong: [{text: runned, why: This verb is irregular.}, {text: did ran, why: “Did” never goes with a past form.}]}
  - {prompt: Max … me a card last month., right: sent, wrong: [{text: sended, why: This verb is irregular.}, {text: did sent, why: “Did” never goes with a past form.}]}
  reveals: [choice]
- id: negatives
  bloom: Apply
  stem: Make the sentences negative. Keep the tense.
  pick: 3
  parts:
  - {prompt: Tom drank the juice. → Tom ___ the juice., answer: didn't drink, alternatives: [did not drink]}
  - {prompt: We heard the bell. → We ___ the bell., answer: didn't hear, alternatives: [did not hear]}
  - {prompt: Lily rode a camel. → Lily ___ a camel., answer: didn't ride, alternatives: [did not ride]}
  - {prompt: I knew the answer. → I ___ the answer., answer: didn't know, alternatives: [did not know]}
  - {prompt: They sold their car. → They ___ their car., answer: didn't sell, alternatives: [did not sell]}
  - {prompt: He did his homework. → He ___ his homework., answer: didn't do, alternatives: [did not do]}
  - {prompt: Grace paid for the tickets. → Grace ___ for the tickets., answer: didn't pay, alternatives: [did not pay]}
  - {prompt: Jack wore a cap. → Jack ___ a cap., answer: didn't wear, alternatives: [did not wear]}
  - {prompt: We had a test. → We ___ a test., answer: didn't have, alternatives: [did not have]}
  - {prompt: She threw the ball. → She ___ the ball., answer: didn't throw, alternatives: [did not throw]}
  - {prompt: The boys felt cold. → The boys ___ cold., answer: didn't feel, alternatives: [did not feel]}
  - {prompt: You chose the red one. → You ___ the red one., answer: didn't choose, alternatives: [did not choose]}
  reveals: [negatives]
- id: word_order
  bloom: Understand
  stem: Put the words in order to make questions.
  pick: 2
  parts:
  - {prompt: tennis / your sister / play / last Friday / did, answer: 'Did your sister play tennis last Friday?', rubric: &marks1 [All the words in the right order], lines: 1}
  - {prompt: you / your aunt / did / visit / last week, answer: 'Did you visit your aunt last week?', rubric: *marks1, lines: 1}
  - {prompt: to the park / take / did / Max / his dog, answer: 'Did Max take his dog to the park?', rubric: *marks1, lines: 1}
  - {prompt: they / a picnic / have / did / on Sunday, answer: 'Did they have a picnic on Sunday?', rubric: *marks1, lines: 1}
  - {prompt: her friend / Ella / last night / did / call, answer: 'Did Ella call her friend last night?', rubric: *marks1, lines: 1}
  - {prompt: the twins / did / watch / yesterday / the game, answer: 'Did the twins watch the game yesterday?', rubric: *marks1, lines: 1}
  - {prompt: he / the milk / put / did / in the fridge, answer: 'Did he put the milk in the fridge?', rubric: *marks1, lines: 1}
  - {prompt: last Saturday / you / did / enjoy / the party, answer: 'Did you enjoy the party last Saturday?', rubric: *marks1, lines: 1}
  - {prompt: yesterday / did / Zoe / finish / her project, answer: 'Did Zoe finish her project yesterday?', rubric: *marks1, lines: 1}
  reveals: [word_order]
- id: mistakes
  type: error_analysis
  bloom: Apply
  stem: Each sentence has one mistake. Underline it. Then write the complete verb form in the simple past.
  pick: 4
  parts:
  - {prompt: My sister flied to Rome last year. → ___, answer: flew, steps: [This verb is irregular.]}
  - {prompt: The boys did climbed a hill yesterday. → ___, answer: climbed, steps: [“Did” never goes with a past form.]}
  - {prompt: Oliver falled off his bike last week. → ___, answer: fell, steps: [This verb is irregular.]}
  - {prompt: We did spent a week in Wales last May. → ___, answer: spent, steps: [“Did” never goes with a past form.]}
  - {prompt: I feeded the ducks yesterday. → ___, answer: fed, steps: [This verb is irregular.]}
  - {prompt: It did snowed last night. → ___, answer: snowed, steps: [“Did” never goes with a past form.]}
  - {prompt: Sophie speaked to the coach yesterday. → ___, answer: spoke, steps: [This verb is irregular.]}
  - {prompt: The lesson did began ten minutes ago. → ___, answer: began, steps: [“Did” never goes with a past form.]}
  - {prompt: They were arrive an hour ago. → ___, answer: arrived, steps: [This tense has no form of “be”.]}
  - {prompt: Dad did grew tomatoes last summer. → ___, answer: grew, steps: [“Did” never goes with a past form.]}
  - {prompt: Zoe hided the present yesterday. → ___, answer: hid, steps: [This verb is irregular.]}
  - {prompt: He did carried my bag yesterday. → ___, answer: carried, steps: [“Did” never goes with a past form.]}
  - {prompt: The phone ringed a minute ago. → ___, answer: rang, steps: [This verb is irregular.]}
  - {prompt: We did sat in the first row last night. → ___, answer: sat, steps: [“Did” never goes with a past form.]}
  - {prompt: I thinked about it yesterday. → ___, answer: thought, steps: [This verb is irregular.]}
  - {prompt: The wind did blew hard last night. → ___, answer: blew, steps: [“Did” never goes with a past form.]}
  reveals: [mistakes]
- id: questions
  bloom: Analyze
  stem: Ask for the words in **bold**. Write complete questions in the same tense.
  pick: 2
  parts:
  - {prompt: Anna found her ring **under the bed**., answer: 'Where did Anna find her ring?', rubric: &marks2 [The right question word, 'The right verb forms, in the word order
        of a question'], lines: 1}
  - {prompt: The twins came home **at six**., answer: 'When did the twins come home?', alternatives: ['What time did the twins come home?', 'At what time did the twins come
        home?'], rubric: *marks2, lines: 1}
  - {prompt: Sam bought **a kite** yesterday., answer: 'What did Sam buy yesterday?', rubric: *marks2, lines: 1}
  - {prompt: Mr Lee left his hat **on the train**., answer: 'Where did Mr Lee leave his hat?', rubric: *marks2, lines: 1}
  - {prompt: The girls saw **a fox** last night., answer: 'What did the girls see last night?', rubric: *marks2, lines: 1}
  - {prompt: Lucy ran **because she was late**., answer: 'Why did Lucy run?', rubric: *marks2, lines: 1}
  - {prompt: Harry went to Paris **by train**., answer: 'How did Harry go to Paris?', rubric: *marks2, lines: 1}
  - {prompt: The boys won **a medal**., answer: 'What did the boys win?', rubric: *marks2, lines: 1}
  - {prompt: Ella met Tom **last Monday**., answer: 'When did Ella meet Tom?', rubric: *marks2, lines: 1}
  reveals: [questions]
- id: short_answers_1
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Did you watch the news yesterday?', 'Yes, I did.']
  - - Did your brother walk the dog yesterday?
    - "No, he didn't."
  - ['Did your aunt do the shopping yesterday?', 'Yes, she did.']
  - - Did your friends call the doctor yesterday?
    - "No, they didn't."
  spare: ['Yes, it did.']
  reveals: [short_answers]
- id: short_answers_2
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - - Did you wash the dishes yesterday?
    - "No, I didn't."
  - ['Did your brother play chess yesterday?', 'Yes, he did.']
  - - Did your aunt feed the fish yesterday?
    - "No, she didn't."
  - ['Did your friends make breakfast yesterday?', 'Yes, they did.']
  spare: ['Yes, it did.']
  reveals: [short_answers]
- id: short_answers_3
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Did you use the computer yesterday?', 'Yes, I did.']
  - - Did your brother water the plants yesterday?
    - "No, he didn't."
  - ['Did your aunt cook dinner yesterday?', 'Yes, she did.']
  - - Did your friends take the bus yesterday?
    - "No, they didn't."
  spare: ['Yes, it did.']
  reveals: [short_answers]
- id: text_1
  bloom: Analyze
  stem: 'Complete the text in the simple past. Use each verb once: **eat, go, sleep, swim, take**.'
  prompt: Last Saturday we ___ camping. We ___ in the cold water and ___ our sandwiches. Dad ___ lots of photos. At night we ___ in a tent.
  answer: went; swam; ate; took; slept
  reveals: [text]
- id: text_2
  bloom: Analyze
  stem: 'Complete the text in the simple past. Use each verb once: **break, fall, forget, have, lose**.'
  prompt: Yesterday Leo ___ a bad day. He ___ off his chair and ___ his glasses. Then he ___ his friend's birthday. In the afternoon his team ___ the game 0–5.
  answer: had; fell; broke; forgot; lost
  reveals: [text]
- id: text_3
  bloom: Analyze
  stem: 'Complete the text in the simple past. Use each verb once: **drink, give, make, ride, sing**.'
  prompt: Last week Ava ___ a party for her friends. Her father ___ a big cake in the kitchen. We ___ lemonade and ___ her a song. Later I ___ my bike home.
  answer: gave; made; drank; sang; rode
  reveals: [text]
- id: writing_1
  type: essay
  reveals: [long_text]
  prompt: Tell a pen friend about last weekend. You can invent it. Write six sentences or more. Say where you went, what you did, and what you liked best. Use the simple past
    at least four times.
  answer: Last Saturday I went to the lake. My friend came with me. We swam for an hour. Then we ate ice cream. On Sunday I read a comic. I liked the lake best.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the simple past (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_2
  type: essay
  reveals: [long_text]
  prompt: Write about a class trip. You can invent it. Write six sentences or more. Say where you went, what you saw, and how the day ended. Use the simple past at least four
    times.
  answer: Last month we went to a castle. We took the bus. We saw old swords. A guide told us a story. We came home at five. I fell asleep at once.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the simple past (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_3
  type: essay
  reveals: [long_text]
  prompt: Write a story about something that you lost. Write six sentences or more. Say what you lost, where you looked, and who found it. Use the simple past at least four
    times.
  answer: Yesterday I lost my key. First I looked in my bag. Then I ran back to school. I felt terrible. In the end my friend found it. I gave her some chocolate.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the simple past (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
