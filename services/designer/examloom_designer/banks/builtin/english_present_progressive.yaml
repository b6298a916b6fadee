# Model-written.
title: {en-GB: Present progressive, en: Present continuous}
subject: english
languages: [en]
concepts: [present_progressive]
grades: [5, 12]
codes: [EF06LI20]
---
items:
- id: forms
  bloom: Apply
  stem: {en-GB: Complete the sentences. Use the present progressive., en: Complete the sentences. Use the present continuous.}
  pick: 4
  parts:
  - {prompt: Mia ___ (write) an email now., answer: is writing, alternatives: ["'s writing"]}
  - {prompt: The boys ___ (swim) in the lake at the moment., answer: are swimming}
  - {prompt: I ___ (not watch) TV right now., answer: am not watching, alternatives: ["'m not watching"]}
  - {prompt: Dad ___ (make) pancakes at the moment., answer: is making, alternatives: ["'s making"]}
  - {prompt: We ___ (sit) on the bus now., answer: are sitting, alternatives: ["'re sitting"]}
  - {prompt: It ___ (not rain) at the moment., answer: isn't raining, alternatives: [is not raining, "'s not raining"]}
  - {prompt: The dog ___ (run) after a ball right now., answer: is running, alternatives: ["'s running"]}
  - {prompt: They ___ (dance) in the hall now., answer: are dancing, alternatives: ["'re dancing"]}
  - {prompt: You ___ (not listen) to me right now., answer: aren't listening, alternatives: [are not listening, "'re not listening"]}
  - {prompt: I ___ (look) for my keys at the moment., answer: am looking, alternatives: ["'m looking"]}
  - {prompt: Leo ___ (lie) on the sofa now., answer: is lying, alternatives: ["'s lying"]}
  - {prompt: Amy and Sam ___ (shop) in town right now., answer: are shopping}
  - {prompt: She ___ (ride) her pony at the moment., answer: is riding, alternatives: ["'s riding"]}
  - {prompt: The children ___ (not sleep) now., answer: aren't sleeping, alternatives: [are not sleeping]}
  - {prompt: He ___ (cut) the cake right now., answer: is cutting, alternatives: ["'s cutting"]}
  - {prompt: Our teacher ___ (carry) a big box now., answer: is carrying, alternatives: ["'s carrying"]}
  reveals: [forms]
- id: choice
  stem: {en-GB: Choose the right form of the present progressive., en: Choose the right form of the present continuous.}
  pick: 3
  parts:
  - {prompt: My brother … his room now., right: is painting, wrong: [{text: are painting, why: This subject takes “is”.}, {text: is paint, why: The ending -ing is missing.}]}
  - {prompt: The birds … at the moment., right: are singing, wrong: [{text: is singing, why: This subject takes “are”.}, {text: are sing, why: The ending -ing is missing.}]}
  - {prompt: I … a sandwich right now., right: am eating, wrong: [{text: is eating, why: This subject takes “am”.}, {text: am eat, why: The ending -ing is missing.}]}
  - {prompt: Emma … a horse now., right: is drawing, wrong: [{text: are drawing, why: This subject takes “is”.}, {text: is draw, why: The ending -ing is missing.}]}
  - {prompt: We … for the train at the moment., right: are waiting, wrong: [{text: is waiting, why: This subject takes “are”.}, {text: are wait, why: The ending -ing is missing.}]}
  - {prompt: The baby … right now., right: is crying, wrong: [{text: are crying, why: This subject takes “is”.}, {text: is cry, why: The ending -ing is missing.}]}
  - {prompt: My parents … to a friend now., right: are talking, wrong: [{text: is talking, why: This subject takes “are”.}, {text: are talk, why: The ending -ing is missing.}]}
  - {prompt: You … on my foot., right: are standing, wrong: [{text: is standing, why: This subject takes “are”.}, {text: are stand, why: The ending -ing is missing.}]}
  - {prompt: Noah … his teeth now., right: is brushing, wrong: [{text: are brushing, why: This subject takes “is”.}, {text: is brush, why: The ending -ing is missing.}]}
  - {prompt: They … a tree house at the moment., right: are building, wrong: [{text: is building, why: This subject takes “are”.}, {text: are build, why: The ending -ing is
          missing.}]}
  - {prompt: I … a poem now., right: am learning, wrong: [{text: is learning, why: This subject takes “am”.}, {text: am learn, why: The ending -ing is missing.}]}
  - {prompt: The sun … right now., right: is shining, wrong: [{text: are shining, why: This subject takes “is”.}, {text: is shine, why: The ending -ing is missing.}]}
  reveals: [choice]
- id: negatives
  bloom: Apply
  stem: Make the sentences negative. Keep the tense.
  pick: 3
  parts:
  - {prompt: Tom is drinking juice. → Tom ___ juice., answer: isn't drinking, alternatives: [is not drinking, "'s not drinking"]}
  - {prompt: We are playing cards. → We ___ cards., answer: aren't playing, alternatives: [are not playing, "'re not playing"]}
  - {prompt: I am reading a comic. → I ___ a comic., answer: am not reading, alternatives: ["'m not reading"]}
  - {prompt: Lily is wearing a hat. → Lily ___ a hat., answer: isn't wearing, alternatives: [is not wearing, "'s not wearing"]}
  - {prompt: They are working today. → They ___ today., answer: aren't working, alternatives: [are not working, "'re not working"]}
  - {prompt: He is tidying his desk. → He ___ his desk., answer: isn't tidying, alternatives: [is not tidying, "'s not tidying"]}
  - {prompt: The girls are jogging in the park. → The girls ___ in the park., answer: aren't jogging, alternatives: [are not jogging]}
  - {prompt: It is snowing outside. → It ___ outside., answer: isn't snowing, alternatives: [is not snowing, "'s not snowing"]}
  - {prompt: You are using my pen. → You ___ my pen., answer: aren't using, alternatives: [are not using, "'re not using"]}
  - {prompt: Jack is taking photos. → Jack ___ photos., answer: isn't taking, alternatives: [is not taking, "'s not taking"]}
  - {prompt: The cats are hiding under the bed. → The cats ___ under the bed., answer: aren't hiding, alternatives: [are not hiding]}
  - {prompt: She is calling her aunt. → She ___ her aunt., answer: isn't calling, alternatives: [is not calling, "'s not calling"]}
  reveals: [negatives]
- id: word_order
  bloom: Understand
  stem: Put the words in order to make questions.
  pick: 2
  parts:
  - {prompt: her homework / is / doing / your sister / in the kitchen, answer: 'Is your sister doing her homework in the kitchen?', rubric: &marks1 [All the words in the right
        order], lines: 1}
  - {prompt: a message / you / to Ben / are / sending, answer: 'Are you sending a message to Ben?', rubric: *marks1, lines: 1}
  - {prompt: Max / his dog / to the vet / taking / is, answer: 'Is Max taking his dog to the vet?', rubric: *marks1, lines: 1}
  - {prompt: they / in the garden / are / lunch / having, answer: 'Are they having lunch in the garden?', rubric: *marks1, lines: 1}
  - {prompt: Ella / a present / is / for you / buying, answer: 'Is Ella buying a present for you?', rubric: *marks1, lines: 1}
  - {prompt: tennis / at the club / the twins / playing / are, answer: 'Are the twins playing tennis at the club?', rubric: *marks1, lines: 1}
  - {prompt: putting / is / on the table / the plates / he, answer: 'Is he putting the plates on the table?', rubric: *marks1, lines: 1}
  - {prompt: at the station / meeting / are / we / Tom, answer: 'Are we meeting Tom at the station?', rubric: *marks1, lines: 1}
  - {prompt: reading / is / to the baby / Grandpa / a story, answer: 'Is Grandpa reading a story to the baby?', rubric: *marks1, lines: 1}
  reveals: [word_order]
- id: mistakes
  type: error_analysis
  bloom: Apply
  stem: {en-GB: Each sentence has one mistake. Underline it. Then write the complete verb form in the present progressive., en: Each sentence has one mistake. Underline it.
      Then write the complete verb form in the present continuous.}
  pick: 4
  parts:
  - {prompt: My sister are baking a cake now. → ___, answer: is baking, alternatives: ["'s baking"], steps: [This subject takes “is”.]}
  - {prompt: The boys are climb a tree at the moment. → ___, answer: are climbing, steps: [The ending -ing is missing.]}
  - {prompt: Oliver fixing his bike right now. → ___, answer: is fixing, alternatives: ["'s fixing"], steps: [“Is” is missing.]}
  - {prompt: We is learning a new song now. → ___, answer: are learning, alternatives: ["'re learning"], steps: [This subject takes “are”.]}
  - {prompt: I am pack my bag at the moment. → ___, answer: am packing, alternatives: ["'m packing"], steps: [The ending -ing is missing.]}
  - {prompt: Mrs Green driving to work now. → ___, answer: is driving, alternatives: ["'s driving"], steps: [“Is” is missing.]}
  - {prompt: My cousins is visiting us this week. → ___, answer: are visiting, steps: [This subject takes “are”.]}
  - {prompt: He is wash his hair right now. → ___, answer: is washing, alternatives: ["'s washing"], steps: [The ending -ing is missing.]}
  - {prompt: They flying a kite now. → ___, answer: are flying, alternatives: ["'re flying"], steps: [“Are” is missing.]}
  - {prompt: Sophie are speaking to the teacher at the moment. → ___, answer: is speaking, alternatives: ["'s speaking"], steps: [This subject takes “is”.]}
  - {prompt: The phone is ring right now. → ___, answer: is ringing, alternatives: ["'s ringing"], steps: [The ending -ing is missing.]}
  - {prompt: You sitting on my chair. → ___, answer: are sitting, alternatives: ["'re sitting"], steps: [“Are” is missing.]}
  - {prompt: The horses is eating hay now. → ___, answer: are eating, steps: [This subject takes “are”.]}
  - {prompt: Zoe is open her presents now. → ___, answer: is opening, alternatives: ["'s opening"], steps: [The ending -ing is missing.]}
  - {prompt: I helping my dad right now. → ___, answer: am helping, alternatives: ["'m helping"], steps: [“Am” is missing.]}
  - {prompt: The train are leaving now. → ___, answer: is leaving, alternatives: ["'s leaving"], steps: [This subject takes “is”.]}
  reveals: [mistakes]
- id: questions
  bloom: Analyze
  stem: Ask for the words in **bold**. Write complete questions in the same tense.
  pick: 2
  parts:
  - {prompt: Anna is sitting **in the garden**., answer: 'Where is Anna sitting?', rubric: &marks2 [The right question word, 'The right verb forms, in the word order of a question'],
    lines: 1}
  - {prompt: The twins are eating **pizza**., answer: 'What are the twins eating?', rubric: *marks2, lines: 1}
  - {prompt: Sam is running **because he is late**., answer: 'Why is Sam running?', rubric: *marks2, lines: 1}
  - {prompt: Mr Lee is waiting **at the bus stop**., answer: 'Where is Mr Lee waiting?', rubric: *marks2, lines: 1}
  - {prompt: The girls are painting **a poster**., answer: 'What are the girls painting?', rubric: *marks2, lines: 1}
  - {prompt: Lucy is laughing **because the book is funny**., answer: 'Why is Lucy laughing?', rubric: *marks2, lines: 1}
  - {prompt: The cat is sleeping **in a box**., answer: 'Where is the cat sleeping?', rubric: *marks2, lines: 1}
  - {prompt: Harry is carrying **a ladder**., answer: 'What is Harry carrying?', rubric: *marks2, lines: 1}
  - {prompt: The boys are playing **on the beach**., answer: 'Where are the boys playing?', rubric: *marks2, lines: 1}
  reveals: [questions]
- id: short_answers_1
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Are you cooking dinner right now?', 'Yes, I am.']
  - - Is your brother taking the bus right now?
    - "No, he isn't."
  - ['Is your aunt helping in the garden right now?', 'Yes, she is.']
  - - Are your friends watching the news right now?
    - "No, they aren't."
  spare: ['Yes, it is.']
  reveals: [short_answers]
- id: short_answers_2
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Are you walking the dog right now?', 'Yes, I am.']
  - ['Is your brother doing the shopping right now?', 'Yes, he is.']
  - - Is your aunt calling the doctor right now?
    - "No, she isn't."
  - ['Are your friends washing the dishes right now?', 'Yes, they are.']
  spare: ['Yes, it is.']
  reveals: [short_answers]
- id: short_answers_3
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Are you playing chess right now?', 'Yes, I am.']
  - - Is your brother feeding the fish right now?
    - "No, he isn't."
  - ['Is your aunt making breakfast right now?', 'Yes, she is.']
  - - Are your friends using the computer right now?
    - "No, they aren't."
  spare: ['Yes, it is.']
  reveals: [short_answers]
- id: text_1
  bloom: Analyze
  stem: {en-GB: 'Complete the text in the present progressive. Use each verb once: **build, drink, shine, swim, write**.', en: 'Complete the text in the present continuous.
      Use each verb once: **build, drink, shine, swim, write**.'}
  prompt: Hi from the beach! I ___ this postcard under a big umbrella. The sun ___ brightly. My brothers ___ a sandcastle, Dad ___ lemonade, and my aunt ___ in the sea.
  answer: am writing; is shining; are building; is drinking; is swimming
  alternatives:
  - "'m writing; 's shining; are building; 's drinking; 's swimming"
  reveals: [text]
- id: text_2
  bloom: Analyze
  stem: {en-GB: 'Complete the text in the present progressive. Use each verb once: **blow, dance, eat, sit, take**.', en: 'Complete the text in the present continuous. Use
      each verb once: **blow, dance, eat, sit, take**.'}
  prompt: It is party time! Two girls ___ to the music. Ben ___ out the candles, and Mia ___ a photo of him. My cousins ___ sandwiches, and I ___ on the sofa.
  answer: are dancing; is blowing; is taking; are eating; am sitting
  alternatives: [are dancing; 's blowing; 's taking; are eating; 'm sitting]
  reveals: [text]
- id: text_3
  bloom: Analyze
  stem: {en-GB: 'Complete the text in the present progressive. Use each verb once: **draw, listen, look, stand, talk**.', en: 'Complete the text in the present continuous.
      Use each verb once: **draw, listen, look, stand, talk**.'}
  prompt: Look at our class! Mr Hill ___ at the board. Two boys ___ to a song, and Zoe ___ a map. Amy and Sam ___ about their project, and I ___ for my ruler.
  answer: is standing; are listening; is drawing; are talking; am looking
  alternatives:
  - "'s standing; are listening; 's drawing; are talking; 'm looking"
  reveals: [text]
- id: writing_1
  type: essay
  reveals: [long_text]
  prompt: {en-GB: 'You are in a park. Write a message to a friend. Write six sentences or more. Say what you, some children and an animal are doing. Use the present progressive
      at least four times.', en: 'You are in a park. Write a message to a friend. Write six sentences or more. Say what you, some children and an animal are doing. Use the
      present continuous at least four times.'}
  answer: Hi Kim! I am in the park. I am sitting under a tree. Some children are playing ball. They are laughing. A dog is swimming in the pond.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: {en-GB: 'Grammar: four right uses of the present progressive (half a point each)', en: 'Grammar: four right uses of the present continuous (half a point each)'},
    points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_2
  type: essay
  reveals: [long_text]
  prompt: {en-GB: 'You are a reporter at a school party. Write six sentences or more. Say what the band, the teachers and your friends are doing. Use the present progressive
      at least four times.', en: 'You are a reporter at a school party. Write six sentences or more. Say what the band, the teachers and your friends are doing. Use the present
      continuous at least four times.'}
  answer: Hello from the party! The band is playing a song. Two teachers are selling cake. Mr Berg is dancing. My friends are singing. It is great here!
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: {en-GB: 'Grammar: four right uses of the present progressive (half a point each)', en: 'Grammar: four right uses of the present continuous (half a point each)'},
    points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_3
  type: essay
  reveals: [long_text]
  prompt: {en-GB: 'You are at the zoo. Write a message to a friend. Write six sentences or more. Say what the monkeys, the lions and the visitors are doing. Use the present
      progressive at least four times.', en: 'You are at the zoo. Write a message to a friend. Write six sentences or more. Say what the monkeys, the lions and the visitors
      are doing. Use the present continuous at least four times.'}
  answer: Hi Sam! I am at the zoo. The monkeys are climbing a tree. One is eating a banana. The lions are sleeping. The visitors are taking photos.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: {en-GB: 'Grammar: four right uses of the present progressive (half a point each)', en: 'Grammar: four right uses of the present continuous (half a point each)'},
    points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
