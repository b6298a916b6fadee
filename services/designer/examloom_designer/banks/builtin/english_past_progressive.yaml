# Model-written.
title: {en-GB: Past progressive, en: Past continuous}
subject: english
languages: [en]
concepts: [past_progressive]
grades: [6, 12]
codes: [EF07LI18]
---
items:
- id: forms
  bloom: Apply
  stem: {en-GB: Complete the sentences. Use the past progressive., en: Complete the sentences. Use the past continuous.}
  pick: 4
  parts:
  - {prompt: Mia ___ (write) a letter at five yesterday., answer: was writing}
  - {prompt: The boys ___ (swim) at ten yesterday morning., answer: were swimming}
  - {prompt: I ___ (not sleep) at midnight., answer: wasn't sleeping, alternatives: [was not sleeping]}
  - {prompt: Dad ___ (make) soup at noon yesterday., answer: was making}
  - {prompt: We ___ (sit) in the car at that time., answer: were sitting}
  - {prompt: It ___ (not rain) at eight last night., answer: wasn't raining, alternatives: [was not raining]}
  - {prompt: They ___ (dance) all evening., answer: were dancing}
  - {prompt: You ___ (not listen) at that moment., answer: weren't listening, alternatives: [were not listening]}
  - {prompt: I ___ (look) for my cat all afternoon., answer: was looking}
  - {prompt: Leo ___ (lie) in bed at nine last night., answer: was lying}
  - {prompt: Amy and Sam ___ (shop) at four yesterday., answer: were shopping}
  - {prompt: She ___ (ride) home at that time., answer: was riding}
  - {prompt: The children ___ (not work) at three yesterday., answer: weren't working, alternatives: [were not working]}
  - {prompt: He ___ (run) in the park at seven yesterday., answer: was running}
  - {prompt: Our dogs ___ (bark) all night., answer: were barking}
  - {prompt: Ruby ___ (study) at six last night., answer: was studying}
  reveals: [forms]
- id: choice
  stem: {en-GB: Choose the right form of the past progressive., en: Choose the right form of the past continuous.}
  pick: 3
  parts:
  - {prompt: My brother … the fence at two yesterday., right: was painting, wrong: [{text: were painting, why: This subject takes “was”.}, {text: was paint, why: The ending
          -ing is missing.}]}
  - {prompt: The birds … at five this morning., right: were singing, wrong: [{text: was singing, why: This subject takes “were”.}, {text: were sing, why: The ending -ing is
          missing.}]}
  - {prompt: I … dinner at seven last night., right: was eating, wrong: [{text: were eating, why: This subject takes “was”.}, {text: was eat, why: The ending -ing is missing.}]}
  - {prompt: Emma … at that time., right: was drawing, wrong: [{text: were drawing, why: This subject takes “was”.}, {text: was draw, why: The ending -ing is missing.}]}
  - {prompt: We … for a taxi at ten last night., right: were waiting, wrong: [{text: was waiting, why: This subject takes “were”.}, {text: were wait, why: The ending -ing is
          missing.}]}
  - {prompt: The baby … at midnight., right: was crying, wrong: [{text: were crying, why: This subject takes “was”.}, {text: was cry, why: The ending -ing is missing.}]}
  - {prompt: My parents … in the kitchen at that time., right: were talking, wrong: [{text: was talking, why: This subject takes “were”.}, {text: were talk, why: The ending
          -ing is missing.}]}
  - {prompt: You … by the door at that moment., right: were standing, wrong: [{text: was standing, why: This subject takes “were”.}, {text: were stand, why: The ending -ing
          is missing.}]}
  - {prompt: Noah … at three yesterday., right: was skating, wrong: [{text: were skating, why: This subject takes “was”.}, {text: was skate, why: The ending -ing is missing.}]}
  - {prompt: They … a snowman at noon yesterday., right: were building, wrong: [{text: was building, why: This subject takes “were”.}, {text: were build, why: The ending -ing
          is missing.}]}
  - {prompt: I … a poem at eight last night., right: was learning, wrong: [{text: were learning, why: This subject takes “was”.}, {text: was learn, why: The ending -ing is
          missing.}]}
  - {prompt: The wind … all night., right: was blowing, wrong: [{text: were blowing, why: This subject takes “was”.}, {text: was blow, why: The ending -ing is missing.}]}
  reveals: [choice]
- id: negatives
  bloom: Apply
  stem: Make the sentences negative. Keep the tense.
  pick: 3
  parts:
  - {prompt: Tom was drinking tea at four. → Tom ___ tea at four., answer: wasn't drinking, alternatives: [was not drinking]}
  - {prompt: We were playing cards at nine. → We ___ cards at nine., answer: weren't playing, alternatives: [were not playing]}
  - {prompt: I was reading at that time. → I ___ at that time., answer: wasn't reading, alternatives: [was not reading]}
  - {prompt: Lily was wearing a helmet. → Lily ___ a helmet., answer: wasn't wearing, alternatives: [was not wearing]}
  - {prompt: They were working at noon. → They ___ at noon., answer: weren't working, alternatives: [were not working]}
  - {prompt: He was tidying his desk. → He ___ his desk., answer: wasn't tidying, alternatives: [was not tidying]}
  - {prompt: The girls were jogging at six. → The girls ___ at six., answer: weren't jogging, alternatives: [were not jogging]}
  - {prompt: It was snowing at midnight. → It ___ at midnight., answer: wasn't snowing, alternatives: [was not snowing]}
  - {prompt: You were using the tablet. → You ___ the tablet., answer: weren't using, alternatives: [were not using]}
  - {prompt: Jack was taking photos. → Jack ___ photos., answer: wasn't taking, alternatives: [was not taking]}
  - {prompt: The cats were hiding in the shed. → The cats ___ in the shed., answer: weren't hiding, alternatives: [were not hiding]}
  - {prompt: She was driving fast. → She ___ fast., answer: wasn't driving, alternatives: [was not driving]}
  reveals: [negatives]
- id: word_order
  bloom: Understand
  stem: Put the words in order to make questions.
  pick: 2
  parts:
  - {prompt: her homework / at five / was / doing / your sister, answer: 'Was your sister doing her homework at five?', rubric: &marks1 [All the words in the right order], lines: 1}
  - {prompt: TV / watching / at eight / you / were, answer: 'Were you watching TV at eight?', rubric: *marks1, lines: 1}
  - {prompt: his dog / Max / was / at that time / walking, answer: 'Was Max walking his dog at that time?', rubric: *marks1, lines: 1}
  - {prompt: at one / they / having / were / lunch, answer: 'Were they having lunch at one?', rubric: *marks1, lines: 1}
  - {prompt: playing / the piano / at six / Ella / was, answer: 'Was Ella playing the piano at six?', rubric: *marks1, lines: 1}
  - {prompt: cleaning / the twins / at ten / their room / were, answer: 'Were the twins cleaning their room at ten?', rubric: *marks1, lines: 1}
  - {prompt: cooking / at seven / was / dinner / he, answer: 'Was he cooking dinner at seven?', rubric: *marks1, lines: 1}
  - {prompt: at noon / your bike / were / riding / you, answer: 'Were you riding your bike at noon?', rubric: *marks1, lines: 1}
  - {prompt: Grandpa / reading / the paper / at nine / was, answer: 'Was Grandpa reading the paper at nine?', rubric: *marks1, lines: 1}
  reveals: [word_order]
- id: mistakes
  type: error_analysis
  bloom: Apply
  stem: {en-GB: Each sentence has one mistake. Underline it. Then write the complete verb form in the past progressive., en: Each sentence has one mistake. Underline it. Then
      write the complete verb form in the past continuous.}
  pick: 4
  parts:
  - {prompt: My sister were baking at three yesterday. → ___, answer: was baking, steps: [This subject takes “was”.]}
  - {prompt: The boys were climb a tree at that time. → ___, answer: were climbing, steps: [The ending -ing is missing.]}
  - {prompt: Oliver fixing his bike at noon yesterday. → ___, answer: was fixing, steps: [“Was” is missing.]}
  - {prompt: We was singing at ten yesterday morning. → ___, answer: were singing, steps: [This subject takes “were”.]}
  - {prompt: I was pack my bag at nine last night. → ___, answer: was packing, steps: [The ending -ing is missing.]}
  - {prompt: Mrs Green driving home at six yesterday. → ___, answer: was driving, steps: [“Was” is missing.]}
  - {prompt: My cousins was camping this time last week. → ___, answer: were camping, steps: [This subject takes “were”.]}
  - {prompt: He was wash his hair at that moment. → ___, answer: was washing, steps: [The ending -ing is missing.]}
  - {prompt: They flying to Rome this time yesterday. → ___, answer: were flying, steps: [“Were” is missing.]}
  - {prompt: Sophie were speaking to Ben at that moment. → ___, answer: was speaking, steps: [This subject takes “was”.]}
  - {prompt: You were sit behind me at that time. → ___, answer: were sitting, steps: [The ending -ing is missing.]}
  - {prompt: The horses eating at five yesterday. → ___, answer: were eating, steps: [“Were” is missing.]}
  - {prompt: Zoe were sleeping at eleven last night. → ___, answer: was sleeping, steps: [This subject takes “was”.]}
  - {prompt: I was help Dad at four yesterday. → ___, answer: was helping, steps: [The ending -ing is missing.]}
  - {prompt: The fans shouting all evening. → ___, answer: were shouting, steps: [“Were” is missing.]}
  - {prompt: The sun were shining at noon yesterday. → ___, answer: was shining, steps: [This subject takes “was”.]}
  reveals: [mistakes]
- id: questions
  bloom: Analyze
  stem: Ask for the words in **bold**. Write complete questions in the same tense.
  pick: 2
  parts:
  - {prompt: Anna was sitting **in the library** at two., answer: 'Where was Anna sitting at two?', rubric: &marks2 [The right question word, 'The right verb forms, in the word
        order of a question'], lines: 1}
  - {prompt: The twins were eating **noodles** at six., answer: 'What were the twins eating at six?', rubric: *marks2, lines: 1}
  - {prompt: Sam was running **because it was raining**., answer: 'Why was Sam running?', rubric: *marks2, lines: 1}
  - {prompt: Mr Lee was waiting **outside the bank** at noon., answer: 'Where was Mr Lee waiting at noon?', rubric: *marks2, lines: 1}
  - {prompt: The girls were painting **a wall** at ten., answer: 'What were the girls painting at ten?', rubric: *marks2, lines: 1}
  - {prompt: Lucy was smiling **because her team was winning**., answer: 'Why was Lucy smiling?', rubric: *marks2, lines: 1}
  - {prompt: The cat was sleeping **on the roof** at that time., answer: 'Where was the cat sleeping at that time?', rubric: *marks2, lines: 1}
  - {prompt: Harry was carrying **a suitcase**., answer: 'What was Harry carrying?', rubric: *marks2, lines: 1}
  - {prompt: The boys were playing **in the yard** at four., answer: 'Where were the boys playing at four?', rubric: *marks2, lines: 1}
  reveals: [questions]
- id: short_answers_1
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Were you calling the doctor at six yesterday?', 'Yes, I was.']
  - - Was your brother washing the dishes at six yesterday?
    - "No, he wasn't."
  - ['Was your aunt playing chess at six yesterday?', 'Yes, she was.']
  - - Were your friends feeding the fish at six yesterday?
    - "No, they weren't."
  spare: ['Yes, it was.']
  reveals: [short_answers]
- id: short_answers_2
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - - Were you making breakfast at six yesterday?
    - "No, I wasn't."
  - ['Was your brother using the computer at six yesterday?', 'Yes, he was.']
  - - Was your aunt watering the plants at six yesterday?
    - "No, she wasn't."
  - ['Were your friends cooking dinner at six yesterday?', 'Yes, they were.']
  spare: ['Yes, it was.']
  reveals: [short_answers]
- id: short_answers_3
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Were you taking the bus at six yesterday?', 'Yes, I was.']
  - - Was your brother helping in the garden at six yesterday?
    - "No, he wasn't."
  - ['Was your aunt watching the news at six yesterday?', 'Yes, she was.']
  - - Were your friends walking the dog at six yesterday?
    - "No, they weren't."
  spare: ['Yes, it was.']
  reveals: [short_answers]
- id: text_1
  bloom: Analyze
  stem: {en-GB: 'Complete the text in the past progressive. Use each verb once: **do, lie, listen, read, wash**.', en: 'Complete the text in the past continuous. Use each verb
      once: **do, lie, listen, read, wash**.'}
  prompt: At eight last night everyone was busy. Dad ___ the dishes, and my sisters ___ to music. Grandma ___ a book. I ___ my homework, and our cat ___ on my bed.
  answer: was washing; were listening; was reading; was doing; was lying
  reveals: [text]
- id: text_2
  bloom: Analyze
  stem: {en-GB: 'Complete the text in the past progressive. Use each verb once: **feed, kick, ride, shine, sit**.', en: 'Complete the text in the past continuous. Use each
      verb once: **feed, kick, ride, shine, sit**.'}
  prompt: At noon yesterday the park was full. The sun ___ brightly. Two boys ___ a ball, and a woman ___ the ducks. Some girls ___ their bikes, and I ___ on a bench.
  answer: was shining; were kicking; was feeding; were riding; was sitting
  reveals: [text]
- id: text_3
  bloom: Analyze
  stem: {en-GB: 'Complete the text in the past progressive. Use each verb once: **cry, drink, eat, play, wait**.', en: 'Complete the text in the past continuous. Use each verb
      once: **cry, drink, eat, play, wait**.'}
  prompt: At six yesterday the station was noisy. Lots of people ___ for their trains. A man ___ the violin, and two women ___ coffee. A baby ___ loudly, and I ___ a sandwich.
  answer: were waiting; was playing; were drinking; was crying; was eating
  reveals: [text]
- id: writing_1
  type: essay
  reveals: [long_text]
  prompt: {en-GB: "A detective asks you about six o'clock yesterday evening. Write six sentences or more. Say what you were doing, what two other people were doing, and what\
      \ the weather was like. Use the past progressive at least four times.", en: "A detective asks you about six o'clock yesterday evening. Write six sentences or more. Say\
      \ what you were doing, what two other people were doing, and what the weather was like. Use the past continuous at least four times."}
  answer: At six I was sitting in my room. I was reading a comic. My friend Kim was drawing. Her brother was cooking. It was raining. The wind was blowing, too.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: {en-GB: 'Grammar: four right uses of the past progressive (half a point each)', en: 'Grammar: four right uses of the past continuous (half a point each)'}, points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_2
  type: essay
  reveals: [long_text]
  prompt: {en-GB: 'Describe a photo from last summer. You can invent it. Write six sentences or more. Say what you were doing, what you were wearing, and what other people
      were doing. Use the past progressive at least four times.', en: 'Describe a photo from last summer. You can invent it. Write six sentences or more. Say what you were
      doing, what you were wearing, and what other people were doing. Use the past continuous at least four times.'}
  answer: This photo is from July. I was standing on a beach. I was eating ice cream. I was wearing a red cap. My friends were swimming. A man was selling fruit.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: {en-GB: 'Grammar: four right uses of the past progressive (half a point each)', en: 'Grammar: four right uses of the past continuous (half a point each)'}, points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_3
  type: essay
  reveals: [long_text]
  prompt: {en-GB: "Describe the school yard at ten o'clock yesterday. Write six sentences or more. Say what you, your friends and a teacher were doing. Use the past progressive\
      \ at least four times.", en: "Describe the school yard at ten o'clock yesterday. Write six sentences or more. Say what you, your friends and a teacher were doing. Use\
      \ the past continuous at least four times."}
  answer: At ten the yard was full. I was eating an apple. I was talking to Sam. My friends were playing ball. They were shouting. A teacher was watching them.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: {en-GB: 'Grammar: four right uses of the past progressive (half a point each)', en: 'Grammar: four right uses of the past continuous (half a point each)'}, points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
