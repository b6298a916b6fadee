# Model-written.
title: Present perfect
subject: english
languages: [en]
concepts: [present_perfect]
grades: [6, 12]
---
items:
- id: forms
  bloom: Apply
  stem: Complete the sentences. Use the present perfect.
  pick: 4
  parts:
  - {prompt: Mia ___ (write) three emails so far., answer: has written, alternatives: ["'s written"]}
  - {prompt: We ___ (live) here since 2020., answer: have lived, alternatives: ["'ve lived"]}
  - {prompt: Ben ___ (not finish) his project yet., answer: hasn't finished, alternatives: [has not finished, "'s not finished"]}
  - {prompt: I ___ (know) Sam for five years., answer: have known, alternatives: ["'ve known"]}
  - {prompt: They ___ (see) this show twice., answer: have seen, alternatives: ["'ve seen"]}
  - {prompt: Dad ___ (not make) dinner yet., answer: hasn't made, alternatives: [has not made, "'s not made"]}
  - {prompt: Max ___ (win) four games so far., answer: has won, alternatives: ["'s won"]}
  - {prompt: She ___ (have) her cat since May., answer: has had, alternatives: ["'s had"]}
  - {prompt: You ___ (not answer) my question yet., answer: haven't answered, alternatives: [have not answered, "'ve not answered"]}
  - {prompt: 'Leo ___ (break) his pen, so he needs a new one.', answer: has broken, alternatives: ["'s broken"]}
  - {prompt: The guests ___ (not arrive) yet., answer: haven't arrived, alternatives: [have not arrived]}
  - {prompt: "I ___ (lose) my key, so I can't get in.", answer: have lost, alternatives: ["'ve lost"]}
  - {prompt: He ___ (fly) in a plane only once., answer: has flown, alternatives: ["'s flown"]}
  - {prompt: Amy and Zoe ___ (do) six exercises so far., answer: have done}
  - {prompt: It ___ (not rain) since Monday., answer: hasn't rained, alternatives: [has not rained, "'s not rained"]}
  - {prompt: Ruby ___ (ride) a horse many times., answer: has ridden, alternatives: ["'s ridden"]}
  reveals: [forms]
- id: choice
  stem: Choose the right form of the present perfect.
  pick: 3
  parts:
  - {prompt: My brother … all the cake., right: has eaten, wrong: [{text: have eaten, why: This subject takes “has”.}, {text: has ate, why: The past participle is needed.}]}
  - {prompt: The children … this song before., right: have sung, wrong: [{text: has sung, why: This subject takes “have”.}, {text: have sang, why: The past participle is needed.}]}
  - {prompt: I … five pictures so far., right: have drawn, wrong: [{text: has drawn, why: This subject takes “have”.}, {text: have drew, why: The past participle is needed.}]}
  - {prompt: Emma … ten photos today., right: has taken, wrong: [{text: have taken, why: This subject takes “has”.}, {text: has took, why: The past participle is needed.}]}
  - {prompt: We … to him twice., right: have spoken, wrong: [{text: has spoken, why: This subject takes “have”.}, {text: have spoke, why: The past participle is needed.}]}
  - {prompt: My parents … their old car., right: have sold, wrong: [{text: has sold, why: This subject takes “have”.}, {text: have sell, why: The past participle is needed.}]}
  - {prompt: You … a lot since June., right: have grown, wrong: [{text: has grown, why: This subject takes “have”.}, {text: have grew, why: The past participle is needed.}]}
  - {prompt: Noah … his password again., right: has forgotten, wrong: [{text: have forgotten, why: This subject takes “has”.}, {text: has forgot, why: The past participle is
          needed.}]}
  - {prompt: They … three houses so far., right: have built, wrong: [{text: has built, why: This subject takes “have”.}, {text: have build, why: The past participle is needed.}]}
  - {prompt: The lesson … already., right: has begun, wrong: [{text: have begun, why: This subject takes “has”.}, {text: has began, why: The past participle is needed.}]}
  - {prompt: I … a name for my dog., right: have chosen, wrong: [{text: has chosen, why: This subject takes “have”.}, {text: have chose, why: The past participle is needed.}]}
  - {prompt: She … me lots of help., right: has given, wrong: [{text: have given, why: This subject takes “has”.}, {text: has gave, why: The past participle is needed.}]}
  reveals: [choice]
- id: negatives
  bloom: Apply
  stem: Make the sentences negative. Keep the tense.
  pick: 3
  parts:
  - {prompt: Tom has packed his bag. → Tom ___ his bag., answer: hasn't packed, alternatives: [has not packed, "'s not packed"]}
  - {prompt: We have heard the news. → We ___ the news., answer: haven't heard, alternatives: [have not heard, "'ve not heard"]}
  - {prompt: I have read this book. → I ___ this book., answer: haven't read, alternatives: [have not read, "'ve not read"]}
  - {prompt: Lily has paid for the trip. → Lily ___ for the trip., answer: hasn't paid, alternatives: [has not paid, "'s not paid"]}
  - {prompt: They have found the way. → They ___ the way., answer: haven't found, alternatives: [have not found, "'ve not found"]}
  - {prompt: He has tidied his desk. → He ___ his desk., answer: hasn't tidied, alternatives: [has not tidied, "'s not tidied"]}
  - {prompt: The girls have met the new coach. → The girls ___ the new coach., answer: haven't met, alternatives: [have not met]}
  - {prompt: It has stopped raining. → It ___ raining., answer: hasn't stopped, alternatives: [has not stopped, "'s not stopped"]}
  - {prompt: You have changed a lot. → You ___ a lot., answer: haven't changed, alternatives: [have not changed, "'ve not changed"]}
  - {prompt: Jack has sent the invitations. → Jack ___ the invitations., answer: hasn't sent, alternatives: [has not sent, "'s not sent"]}
  - {prompt: The shops have closed for the day. → The shops ___ for the day., answer: haven't closed, alternatives: [have not closed]}
  - {prompt: She has called her aunt. → She ___ her aunt., answer: hasn't called, alternatives: [has not called, "'s not called"]}
  reveals: [negatives]
- id: word_order
  bloom: Understand
  stem: Put the words in order to make questions.
  pick: 2
  parts:
  - {prompt: her phone / found / in her bag / your sister / has, answer: 'Has your sister found her phone in her bag?', rubric: &marks1 [All the words in the right order], lines: 1}
  - {prompt: you / have / the card / sent / to Ben, answer: 'Have you sent the card to Ben?', rubric: *marks1, lines: 1}
  - {prompt: Max / his dog / to the vet / taken / has, answer: 'Has Max taken his dog to the vet?', rubric: *marks1, lines: 1}
  - {prompt: they / in York / lived / for a long time / have, answer: 'Have they lived in York for a long time?', rubric: *marks1, lines: 1}
  - {prompt: Ella / a present / has / for you / bought, answer: 'Has Ella bought a present for you?', rubric: *marks1, lines: 1}
  - {prompt: put / has / on the table / the plates / he, answer: 'Has he put the plates on the table?', rubric: *marks1, lines: 1}
  - {prompt: known / you / Tom / since 2021 / have, answer: 'Have you known Tom since 2021?', rubric: *marks1, lines: 1}
  - {prompt: the twins / have / for a year / had / their bikes, answer: 'Have the twins had their bikes for a year?', rubric: *marks1, lines: 1}
  - {prompt: Zoe / left / her coat / has / at school, answer: 'Has Zoe left her coat at school?', rubric: *marks1, lines: 1}
  reveals: [word_order]
- id: mistakes
  type: error_analysis
  bloom: Apply
  stem: Each sentence has one mistake. Underline it. Then write the complete verb form in the present perfect.
  pick: 4
  parts:
  - {prompt: My sister have baked two cakes so far. → ___, answer: has baked, alternatives: ["'s baked"], steps: [This subject takes “has”.]}
  - {prompt: The boys have swam in this lake before. → ___, answer: have swum, steps: [The past participle is needed.]}
  - {prompt: Oliver have fixed his bike at last. → ___, answer: has fixed, alternatives: ["'s fixed"], steps: [This subject takes “has”.]}
  - {prompt: We have went over the plan twice. → ___, answer: have gone, alternatives: ["'ve gone"], steps: [The past participle is needed.]}
  - {prompt: I has tried sushi once. → ___, answer: have tried, alternatives: ["'ve tried"], steps: [This subject takes “have”.]}
  - {prompt: Mrs Green has drove this bus since 2019. → ___, answer: has driven, alternatives: ["'s driven"], steps: [The past participle is needed.]}
  - {prompt: My cousins has visited us three times. → ___, answer: have visited, steps: [This subject takes “have”.]}
  - {prompt: He has wore that cap since Monday. → ___, answer: has worn, alternatives: ["'s worn"], steps: [The past participle is needed.]}
  - {prompt: They has worked here for ten years. → ___, answer: have worked, alternatives: ["'ve worked"], steps: [This subject takes “have”.]}
  - {prompt: Sophie has drank all the juice. → ___, answer: has drunk, alternatives: ["'s drunk"], steps: [The past participle is needed.]}
  - {prompt: The train have left already. → ___, answer: has left, alternatives: ["'s left"], steps: [This subject takes “has”.]}
  - {prompt: You have hid my shoes again. → ___, answer: have hidden, alternatives: ["'ve hidden"], steps: [The past participle is needed.]}
  - {prompt: Zoe have opened four presents so far. → ___, answer: has opened, alternatives: ["'s opened"], steps: [This subject takes “has”.]}
  - {prompt: The leaves have fell already. → ___, answer: have fallen, steps: [The past participle is needed.]}
  - {prompt: It have snowed twice this week. → ___, answer: has snowed, alternatives: ["'s snowed"], steps: [This subject takes “has”.]}
  - {prompt: We have threw the old toys away. → ___, answer: have thrown, alternatives: ["'ve thrown"], steps: [The past participle is needed.]}
  reveals: [mistakes]
- id: questions
  bloom: Analyze
  stem: Ask for the words in **bold**. Write complete questions in the same tense.
  pick: 2
  parts:
  - {prompt: Anna has lived in Leeds **for six years**., answer: 'How long has Anna lived in Leeds?', alternatives: ['For how long has Anna lived in Leeds?'], rubric: &marks2 [
      The right question word, 'The right verb forms, in the word order of a question'], lines: 1}
  - {prompt: The twins have lost **their tickets**., answer: 'What have the twins lost?', rubric: *marks2, lines: 1}
  - {prompt: Sam has put the bag **in the car**., answer: 'Where has Sam put the bag?', rubric: *marks2, lines: 1}
  - {prompt: Mr Lee has worked here **since 2015**., answer: 'How long has Mr Lee worked here?', alternatives: ['Since when has Mr Lee worked here?'], rubric: *marks2, lines: 1}
  - {prompt: The girls have made **a salad**., answer: 'What have the girls made?', rubric: *marks2, lines: 1}
  - {prompt: Lucy has seen the show **three times**., answer: 'How often has Lucy seen the show?', alternatives: ['How many times has Lucy seen the show?'], rubric: *marks2,
    lines: 1}
  - {prompt: Harry has broken **a window**., answer: 'What has Harry broken?', rubric: *marks2, lines: 1}
  - {prompt: The boys have hidden the map **under a stone**., answer: 'Where have the boys hidden the map?', rubric: *marks2, lines: 1}
  - {prompt: Ella has had her dog **for a month**., answer: 'How long has Ella had her dog?', alternatives: ['For how long has Ella had her dog?'], rubric: *marks2, lines: 1}
  reveals: [questions]
- id: short_answers_1
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Have you fed the fish yet?', 'Yes, I have.']
  - - Has your brother made breakfast yet?
    - "No, he hasn't."
  - ['Has your aunt used the computer yet?', 'Yes, she has.']
  - - Have your friends watered the plants yet?
    - "No, they haven't."
  spare: ['Yes, it has.']
  reveals: [short_answers]
- id: short_answers_2
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Have you cooked dinner yet?', 'Yes, I have.']
  - ['Has your brother taken the bus yet?', 'Yes, he has.']
  - - Has your aunt helped in the garden yet?
    - "No, she hasn't."
  - ['Have your friends watched the news yet?', 'Yes, they have.']
  spare: ['Yes, it has.']
  reveals: [short_answers]
- id: short_answers_3
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Have you walked the dog yet?', 'Yes, I have.']
  - - Has your brother done the shopping yet?
    - "No, he hasn't."
  - ['Has your aunt called the doctor yet?', 'Yes, she has.']
  - - Have your friends washed the dishes yet?
    - "No, they haven't."
  spare: ['Yes, it has.']
  reveals: [short_answers]
- id: text_1
  bloom: Analyze
  stem: 'Complete the text in the present perfect. Use each verb once: **bake, blow, invite, put, wash**.'
  prompt: We are ready for the party. I ___ up twenty balloons, and Dad ___ a cake. My sisters ___ the plates on the table. Mia ___ ten friends, and we ___ all the dirty glasses.
  answer: have blown; has baked; have put; has invited; have washed
  alternatives:
  - "'ve blown; 's baked; have put; 's invited; 've washed"
  reveals: [text]
- id: text_2
  bloom: Analyze
  stem: 'Complete the text in the present perfect. Use each verb once: **fill, lock, pack, turn, wave**.'
  prompt: Our trip can start. I ___ my suitcase, and Dad ___ the car with fuel. My brothers ___ goodbye to their friends. Ava ___ off the lights, and we ___ the front door.
  answer: have packed; has filled; have waved; has turned; have locked
  alternatives:
  - "'ve packed; 's filled; have waved; 's turned; 've locked"
  reveals: [text]
- id: text_3
  bloom: Analyze
  stem: 'Complete the text in the present perfect. Use each verb once: **climb, listen, look, swim, write**.'
  prompt: Aunt Jo loves adventures. She ___ ten mountains and she ___ across a lake. She ___ two books about her trips. My parents ___ to all her stories, and I ___ at all
    her photos.
  answer: has climbed; has swum; has written; have listened; have looked
  alternatives:
  - "'s climbed; 's swum; 's written; have listened; 've looked"
  reveals: [text]
- id: writing_1
  type: essay
  reveals: [long_text]
  prompt: Write about your experiences. You can invent them. Write six sentences or more. Name places you have visited, food you have tried, and something you have never done.
    Use the present perfect at least four times.
  answer: I have visited Berlin twice. I have also been to the sea. I have tried sushi. I have eaten snails, too. I have never flown in a plane. It is my big dream.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the present perfect (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_2
  type: essay
  reveals: [long_text]
  prompt: Your class party starts soon. Write to your teacher. Write six sentences or more. Say what you have done, what your friends have done, and what nobody has done yet.
    Use the present perfect at least four times.
  answer: Dear Ms Hill, we are nearly ready. I have bought the drinks. I have made a salad. My friends have moved the desks. They have chosen the music. Nobody has brought
    the cups yet.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the present perfect (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_3
  type: essay
  reveals: [long_text]
  prompt: Tell a pen friend about this school year so far. Write six sentences or more. Say what you have learned, what your class has done, and what you have not done yet.
    Use the present perfect at least four times.
  answer: This year is great. I have learned a lot of English. I have started chess. My class has visited a farm. We have won a prize. I have not finished my project yet.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the present perfect (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
