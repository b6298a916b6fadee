# Model-written.
title: Simple present
subject: english
languages: [en]
concepts: [simple_present]
grades: [5, 12]
codes: [EF06LI19]
---
items:
- id: forms
  bloom: Apply
  stem: Complete the sentences. Use the simple present.
  pick: 4
  parts:
  - {prompt: Mia ___ (play) the guitar every evening., answer: plays}
  - {prompt: My father ___ (wash) the car on Saturdays., answer: washes}
  - {prompt: We ___ (not go) to school on Sundays., answer: don't go, alternatives: [do not go]}
  - {prompt: Ben ___ (study) French on Mondays., answer: studies}
  - {prompt: The shops ___ (close) at six every day., answer: close}
  - {prompt: My cat ___ (not like) water., answer: doesn't like, alternatives: [does not like]}
  - {prompt: She ___ (go) swimming twice a week., answer: goes}
  - {prompt: I ___ (visit) my grandma every weekend., answer: visit}
  - {prompt: Our teacher ___ (have) two dogs., answer: has}
  - {prompt: Leo ___ (not eat) meat., answer: doesn't eat, alternatives: [does not eat]}
  - {prompt: The baby ___ (cry) every night., answer: cries}
  - {prompt: Amy and Sam ___ (walk) to school every day., answer: walk}
  - {prompt: He ___ (watch) cartoons after school., answer: watches}
  - {prompt: They ___ (not live) in a city., answer: don't live, alternatives: [do not live]}
  - {prompt: My aunt ___ (fly) to Spain every summer., answer: flies}
  - {prompt: Ruby ___ (do) her homework after lunch., answer: does}
  reveals: [forms]
- id: choice
  stem: Choose the right form of the simple present.
  pick: 3
  parts:
  - {prompt: My brother … old coins., right: collects, wrong: [{text: collect, why: 'He, she and it need the ending -s.'}, {text: is collect, why: This tense has no form of
          “be”.}]}
  - {prompt: The children … in a choir on Fridays., right: sing, wrong: [{text: sings, why: 'Only he, she and it take the ending -s.'}, {text: are sing, why: This tense has
          no form of “be”.}]}
  - {prompt: Emma … music at our school., right: teaches, wrong: [{text: teach, why: 'He, she and it need the ending -s.'}, {text: is teach, why: This tense has no form of
          “be”.}]}
  - {prompt: We … fish once a week., right: eat, wrong: [{text: eats, why: 'Only he, she and it take the ending -s.'}, {text: are eat, why: This tense has no form of “be”.}]}
  - {prompt: The bus … at eight every morning., right: leaves, wrong: [{text: leave, why: 'He, she and it need the ending -s.'}, {text: is leave, why: This tense has no form
          of “be”.}]}
  - {prompt: I … in my diary every day., right: write, wrong: [{text: writes, why: 'Only he, she and it take the ending -s.'}, {text: am write, why: This tense has no form
          of “be”.}]}
  - {prompt: Cows … grass., right: eat, wrong: [{text: eats, why: 'Only he, she and it take the ending -s.'}, {text: are eat, why: This tense has no form of “be”.}]}
  - {prompt: Noah … his lunch in a box., right: carries, wrong: [{text: carry, why: 'He, she and it need the ending -s.'}, {text: is carry, why: This tense has no form of “be”.}]}
  - {prompt: My parents … to the radio every morning., right: listen, wrong: [{text: listens, why: 'Only he, she and it take the ending -s.'}, {text: are listen, why: This
          tense has no form of “be”.}]}
  - {prompt: She … her teeth twice a day., right: brushes, wrong: [{text: brush, why: 'He, she and it need the ending -s.'}, {text: is brush, why: This tense has no form of
          “be”.}]}
  - {prompt: You … English very well., right: speak, wrong: [{text: speaks, why: 'Only he, she and it take the ending -s.'}, {text: are speak, why: This tense has no form of
          “be”.}]}
  - {prompt: Our dog … us the newspaper., right: brings, wrong: [{text: bring, why: 'He, she and it need the ending -s.'}, {text: is bring, why: This tense has no form of “be”.}]}
  reveals: [choice]
- id: negatives
  bloom: Apply
  stem: Make the sentences negative. Keep the tense.
  pick: 3
  parts:
  - {prompt: Tom drinks tea. → Tom ___ tea., answer: doesn't drink, alternatives: [does not drink]}
  - {prompt: We need a map. → We ___ a map., answer: don't need, alternatives: [do not need]}
  - {prompt: Lily rides a horse. → Lily ___ a horse., answer: doesn't ride, alternatives: [does not ride]}
  - {prompt: I know his name. → I ___ his name., answer: don't know, alternatives: [do not know]}
  - {prompt: The library opens on Mondays. → The library ___ on Mondays., answer: doesn't open, alternatives: [does not open]}
  - {prompt: They sell stamps. → They ___ stamps., answer: don't sell, alternatives: [do not sell]}
  - {prompt: He tidies his room. → He ___ his room., answer: doesn't tidy, alternatives: [does not tidy]}
  - {prompt: My friends like jazz. → My friends ___ jazz., answer: don't like, alternatives: [do not like]}
  - {prompt: Grace catches the early train. → Grace ___ the early train., answer: doesn't catch, alternatives: [does not catch]}
  - {prompt: You work here. → You ___ here., answer: don't work, alternatives: [do not work]}
  - {prompt: Jack wears glasses. → Jack ___ glasses., answer: doesn't wear, alternatives: [does not wear]}
  - {prompt: Bats sleep at night. → Bats ___ at night., answer: don't sleep, alternatives: [do not sleep]}
  reveals: [negatives]
- id: word_order
  bloom: Understand
  stem: Put the words in order to make questions.
  pick: 2
  parts:
  - {prompt: your sister / does / on Fridays / tennis / play, answer: 'Does your sister play tennis on Fridays?', rubric: &marks1 [All the words in the right order], lines: 1}
  - {prompt: comics / in bed / you / read / do, answer: 'Do you read comics in bed?', rubric: *marks1, lines: 1}
  - {prompt: to the park / take / does / Max / his dog, answer: 'Does Max take his dog to the park?', rubric: *marks1, lines: 1}
  - {prompt: they / lunch / have / do / at school, answer: 'Do they have lunch at school?', rubric: *marks1, lines: 1}
  - {prompt: his car / does / your uncle / drive / to work, answer: 'Does your uncle drive his car to work?', rubric: *marks1, lines: 1}
  - {prompt: need / on Monday / we / do / our books, answer: 'Do we need our books on Monday?', rubric: *marks1, lines: 1}
  - {prompt: Ella / after school / meet / does / her friends, answer: 'Does Ella meet her friends after school?', rubric: *marks1, lines: 1}
  - {prompt: in the evening / the twins / TV / do / watch, answer: 'Do the twins watch TV in the evening?', rubric: *marks1, lines: 1}
  - {prompt: bread / he / every morning / buy / does, answer: 'Does he buy bread every morning?', rubric: *marks1, lines: 1}
  reveals: [word_order]
- id: mistakes
  type: error_analysis
  bloom: Apply
  stem: Each sentence has one mistake. Underline it. Then write the complete verb form in the simple present.
  pick: 4
  parts:
  - {prompt: My sister love animals. → ___, answer: loves, steps: ['He, she and it need the ending -s.']}
  - {prompt: The boys are swim every Tuesday. → ___, answer: swim, steps: [This tense has no form of “be”.]}
  - {prompt: Oliver want a new bike. → ___, answer: wants, steps: ['He, she and it need the ending -s.']}
  - {prompt: We are learn English at school. → ___, answer: learn, steps: [This tense has no form of “be”.]}
  - {prompt: Mrs Green bake bread every week. → ___, answer: bakes, steps: ['He, she and it need the ending -s.']}
  - {prompt: I am feed my hamster every day. → ___, answer: feed, steps: [This tense has no form of “be”.]}
  - {prompt: It snow here every winter. → ___, answer: snows, steps: ['He, she and it need the ending -s.']}
  - {prompt: My cousins are live in Leeds. → ___, answer: live, steps: [This tense has no form of “be”.]}
  - {prompt: He fix bikes in his free time. → ___, answer: fixes, steps: ['He, she and it need the ending -s.']}
  - {prompt: Sophie is speak three languages. → ___, answer: speaks, steps: [This tense has no form of “be”.]}
  - {prompt: They goes camping every summer. → ___, answer: go, steps: ['Only he, she and it take the ending -s.']}
  - {prompt: The lesson is begin at nine every day. → ___, answer: begins, steps: [This tense has no form of “be”.]}
  - {prompt: Bees makes honey. → ___, answer: make, steps: ['Only he, she and it take the ending -s.']}
  - {prompt: Dad is read the news every morning. → ___, answer: reads, steps: [This tense has no form of “be”.]}
  - {prompt: Zoe miss her old school. → ___, answer: misses, steps: ['He, she and it need the ending -s.']}
  - {prompt: You are ask good questions. → ___, answer: ask, steps: [This tense has no form of “be”.]}
  reveals: [mistakes]
- id: questions
  bloom: Analyze
  stem: Ask for the words in **bold**. Write complete questions in the same tense.
  pick: 2
  parts:
  - {prompt: Anna lives **in Bristol**., answer: 'Where does Anna live?', rubric: &marks2 [The right question word, 'The right verb forms, in the word order of a question'],
    lines: 1}
  - {prompt: The twins play hockey **on Mondays**., answer: 'When do the twins play hockey?', alternatives: ['What day do the twins play hockey?', 'On which day do the twins
        play hockey?'], rubric: *marks2, lines: 1}
  - {prompt: Sam eats **an apple** every morning., answer: 'What does Sam eat every morning?', rubric: *marks2, lines: 1}
  - {prompt: Mr Lee works **in a hospital**., answer: 'Where does Mr Lee work?', rubric: *marks2, lines: 1}
  - {prompt: The girls collect **postcards**., answer: 'What do the girls collect?', rubric: *marks2, lines: 1}
  - {prompt: Lucy runs **because it is fun**., answer: 'Why does Lucy run?', rubric: *marks2, lines: 1}
  - {prompt: The show starts **at seven**., answer: 'When does the show start?', alternatives: ['What time does the show start?', 'At what time does the show start?'], rubric: *marks2,
    lines: 1}
  - {prompt: Harry goes to school **by bike**., answer: 'How does Harry go to school?', rubric: *marks2, lines: 1}
  - {prompt: The boys meet **in the park**., answer: 'Where do the boys meet?', rubric: *marks2, lines: 1}
  reveals: [questions]
- id: short_answers_1
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Do you make breakfast every day?', 'Yes, I do.']
  - - Does your brother use the computer every day?
    - "No, he doesn't."
  - ['Does your aunt water the plants every day?', 'Yes, she does.']
  - - Do your friends cook dinner every day?
    - "No, they don't."
  spare: ['Yes, it does.']
  reveals: [short_answers]
- id: short_answers_2
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - - Do you take the bus every day?
    - "No, I don't."
  - ['Does your brother help in the garden every day?', 'Yes, he does.']
  - - Does your aunt watch the news every day?
    - "No, she doesn't."
  - ['Do your friends walk the dog every day?', 'Yes, they do.']
  spare: ['Yes, it does.']
  reveals: [short_answers]
- id: short_answers_3
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Do you do the shopping every day?', 'Yes, I do.']
  - - Does your brother call the doctor every day?
    - "No, he doesn't."
  - ['Does your aunt wash the dishes every day?', 'Yes, she does.']
  - - Do your friends play chess every day?
    - "No, they don't."
  spare: ['Yes, it does.']
  reveals: [short_answers]
- id: text_1
  bloom: Analyze
  stem: 'Complete the text in the simple present. Use each verb once: **drink, put, ride, ring, wait**.'
  prompt: "Every morning Ella's alarm clock ___ at seven. She ___ on her clothes and ___ a glass of milk. Her brothers ___ their bikes to school, but Ella ___ for the bus."
  answer: rings; puts; drinks; ride; waits
  reveals: [text]
- id: text_2
  bloom: Analyze
  stem: 'Complete the text in the simple present. Use each verb once: **ask, give, go, take, work**.'
  prompt: Mr Brown ___ at the zoo. Every day he ___ fish to the penguins. The visitors ___ him lots of questions, and they ___ photos of the animals. At five he ___ home.
  answer: works; gives; ask; take; goes
  reveals: [text]
- id: text_3
  bloom: Analyze
  stem: 'Complete the text in the simple present. Use each verb once: **cook, listen, play, read, wash**.'
  prompt: On Saturdays my friends and I ___ basketball. After the game Dad ___ spaghetti for us. My sister ___ the dirty plates. Then we ___ to music, and Dad ___ his book.
  answer: play; cooks; washes; listen; reads
  reveals: [text]
- id: writing_1
  type: essay
  reveals: [long_text]
  prompt: Tell a pen friend about your school day. Write six sentences or more. Say what you do in the morning, at school and in the evening. Use the simple present at least
    four times.
  answer: I get up at seven. Then I walk to school. We have six lessons. I eat lunch with my friends. In the evening I read. I go to bed at nine.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the simple present (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_2
  type: essay
  reveals: [long_text]
  prompt: "Write about a friend's normal weekend. Write six sentences or more. Say what your friend does on Saturdays, does on Sundays, and never does. Use the simple present\
    \ at least four times."
  answer: My friend Kim loves weekends. On Saturdays she plays tennis. Then she meets me. On Sundays she visits her grandpa. They cook together. She never gets up early.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the simple present (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_3
  type: essay
  reveals: [long_text]
  prompt: Write about a hobby for the school magazine. Write six sentences or more. Say what you do, when you do it, and why you like it. Use the simple present at least four
    times.
  answer: My hobby is swimming. I swim in a club. I train on Mondays. My friend comes with me. We often have races. I like it because it keeps me fit.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of the simple present (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
