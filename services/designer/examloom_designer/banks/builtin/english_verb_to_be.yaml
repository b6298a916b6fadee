# Model-written.
title: The verb “be”
subject: english
languages: [en]
concepts: [verb_to_be]
grades: [5, 7]
codes: [EF06LI19]
---
items:
- id: forms
  bloom: Apply
  stem: Complete the sentences. Use the present tense of “be”.
  pick: 4
  parts:
  - {prompt: I ___ (be) eleven years old., answer: am, alternatives: ["'m"]}
  - {prompt: My sister ___ (be) in Class 6., answer: is, alternatives: ["'s"]}
  - {prompt: We ___ (be) good friends., answer: are, alternatives: ["'re"]}
  - {prompt: The books ___ (be) on the shelf., answer: are}
  - {prompt: It ___ (not be) cold today., answer: isn't, alternatives: [is not, "'s not"]}
  - {prompt: You ___ (not be) late., answer: aren't, alternatives: [are not, "'re not"]}
  - {prompt: Tom and Ben ___ (be) brothers., answer: are}
  - {prompt: Our school ___ (be) very big., answer: is, alternatives: ["'s"]}
  - {prompt: I ___ (not be) tired., answer: am not, alternatives: ["'m not"]}
  - {prompt: The children ___ (be) in the park., answer: are}
  - {prompt: She ___ (be) my new teacher., answer: is, alternatives: ["'s"]}
  - {prompt: My shoes ___ (not be) dirty., answer: aren't, alternatives: [are not]}
  - {prompt: Our cat ___ (be) black and white., answer: is, alternatives: ["'s"]}
  - {prompt: They ___ (be) from India., answer: are, alternatives: ["'re"]}
  - {prompt: The window ___ (not be) open., answer: isn't, alternatives: [is not, "'s not"]}
  - {prompt: Lily and I ___ (be) in the same class., answer: are}
  reveals: [forms]
- id: choice
  stem: Choose the right form of the present tense of “be”.
  pick: 3
  parts:
  - {prompt: My bag … under the desk., right: is, wrong: [{text: are, why: This subject takes “is”.}, {text: am, why: This subject takes “is”.}]}
  - {prompt: The apples … red., right: are, wrong: [{text: is, why: This subject takes “are”.}, {text: am, why: This subject takes “are”.}]}
  - {prompt: I … in my room., right: am, wrong: [{text: is, why: This subject takes “am”.}, {text: are, why: This subject takes “am”.}]}
  - {prompt: Sam and Amy … at the pool., right: are, wrong: [{text: is, why: This subject takes “are”.}, {text: am, why: This subject takes “are”.}]}
  - {prompt: Mr Hill … our music teacher., right: is, wrong: [{text: are, why: This subject takes “is”.}, {text: am, why: This subject takes “is”.}]}
  - {prompt: You … very kind., right: are, wrong: [{text: is, why: This subject takes “are”.}, {text: am, why: This subject takes “are”.}]}
  - {prompt: The rabbits … in the garden., right: are, wrong: [{text: is, why: This subject takes “are”.}, {text: am, why: This subject takes “are”.}]}
  - {prompt: This song … great., right: is, wrong: [{text: are, why: This subject takes “is”.}, {text: am, why: This subject takes “is”.}]}
  - {prompt: We … in Room 12., right: are, wrong: [{text: is, why: This subject takes “are”.}, {text: am, why: This subject takes “are”.}]}
  - {prompt: His name … Oliver., right: is, wrong: [{text: are, why: This subject takes “is”.}, {text: am, why: This subject takes “is”.}]}
  - {prompt: These pencils … new., right: are, wrong: [{text: is, why: This subject takes “are”.}, {text: am, why: This subject takes “are”.}]}
  - {prompt: I … a big tennis fan., right: am, wrong: [{text: is, why: This subject takes “am”.}, {text: are, why: This subject takes “am”.}]}
  reveals: [choice]
- id: negatives
  bloom: Apply
  stem: Make the sentences negative. Keep the tense.
  pick: 3
  parts:
  - {prompt: The door is green. → The door ___ green., answer: isn't, alternatives: [is not, "'s not"]}
  - {prompt: We are at the station. → We ___ at the station., answer: aren't, alternatives: [are not, "'re not"]}
  - {prompt: I am hungry. → I ___ hungry., answer: am not, alternatives: ["'m not"]}
  - {prompt: My parents are at work. → My parents ___ at work., answer: aren't, alternatives: [are not]}
  - {prompt: He is my cousin. → He ___ my cousin., answer: isn't, alternatives: [is not, "'s not"]}
  - {prompt: The test is easy. → The test ___ easy., answer: isn't, alternatives: [is not, "'s not"]}
  - {prompt: They are in the library. → They ___ in the library., answer: aren't, alternatives: [are not, "'re not"]}
  - {prompt: The milk is cold. → The milk ___ cold., answer: isn't, alternatives: [is not, "'s not"]}
  - {prompt: You are in my team. → You ___ in my team., answer: aren't, alternatives: [are not, "'re not"]}
  - {prompt: Emma is twelve. → Emma ___ twelve., answer: isn't, alternatives: [is not, "'s not"]}
  - {prompt: The shops are open. → The shops ___ open., answer: aren't, alternatives: [are not]}
  - {prompt: It is Monday. → It ___ Monday., answer: isn't, alternatives: [is not, "'s not"]}
  reveals: [negatives]
- id: word_order
  bloom: Understand
  stem: Put the words in order to make questions.
  pick: 2
  parts:
  - {prompt: your school / the park / is / near, answer: 'Is your school near the park?', rubric: &marks1 [All the words in the right order], lines: 1}
  - {prompt: your cousins / from / London / are, answer: 'Are your cousins from London?', rubric: *marks1, lines: 1}
  - {prompt: the bed / the ball / under / is, answer: 'Is the ball under the bed?', rubric: *marks1, lines: 1}
  - {prompt: good at / tennis / you / are, answer: 'Are you good at tennis?', rubric: *marks1, lines: 1}
  - {prompt: in / your class / Grace / is, answer: 'Is Grace in your class?', rubric: *marks1, lines: 1}
  - {prompt: the table / on / the keys / are, answer: 'Are the keys on the table?', rubric: *marks1, lines: 1}
  - {prompt: cats / your dog / is / afraid of, answer: 'Is your dog afraid of cats?', rubric: *marks1, lines: 1}
  - {prompt: we / are / school / late for, answer: 'Are we late for school?', rubric: *marks1, lines: 1}
  - {prompt: the house / behind / are / the bikes, answer: 'Are the bikes behind the house?', rubric: *marks1, lines: 1}
  reveals: [word_order]
- id: mistakes
  type: error_analysis
  bloom: Apply
  stem: Each sentence has one mistake. Underline it. Then write the complete verb form in the present tense of “be”.
  pick: 4
  parts:
  - {prompt: My friends is funny. → ___, answer: are, steps: [This subject takes “are”.]}
  - {prompt: Our house am small. → ___, answer: is, alternatives: ["'s"], steps: [This subject takes “is”.]}
  - {prompt: I is from Leeds. → ___, answer: am, alternatives: ["'m"], steps: [This subject takes “am”.]}
  - {prompt: The boys am on the playground. → ___, answer: are, steps: [This subject takes “are”.]}
  - {prompt: Her bike are blue. → ___, answer: is, alternatives: ["'s"], steps: [This subject takes “is”.]}
  - {prompt: We am a good team. → ___, answer: are, alternatives: ["'re"], steps: [This subject takes “are”.]}
  - {prompt: My uncle are a nurse. → ___, answer: is, alternatives: ["'s"], steps: [This subject takes “is”.]}
  - {prompt: The bananas am yellow. → ___, answer: are, steps: [This subject takes “are”.]}
  - {prompt: Jack and Mia is ten. → ___, answer: are, steps: [This subject takes “are”.]}
  - {prompt: The lesson am interesting. → ___, answer: is, alternatives: ["'s"], steps: [This subject takes “is”.]}
  - {prompt: You is my best friend. → ___, answer: are, alternatives: ["'re"], steps: [This subject takes “are”.]}
  - {prompt: It am sunny today. → ___, answer: is, alternatives: ["'s"], steps: [This subject takes “is”.]}
  - {prompt: My hands is cold. → ___, answer: are, steps: [This subject takes “are”.]}
  - {prompt: The baby am asleep. → ___, answer: is, alternatives: ["'s"], steps: [This subject takes “is”.]}
  - {prompt: These boxes is heavy. → ___, answer: are, steps: [This subject takes “are”.]}
  - {prompt: Our classroom am nice. → ___, answer: is, alternatives: ["'s"], steps: [This subject takes “is”.]}
  reveals: [mistakes]
- id: questions
  bloom: Analyze
  stem: Ask for the words in **bold**. Write complete questions in the same tense.
  pick: 2
  parts:
  - {prompt: The cat is **on the sofa**., answer: 'Where is the cat?', rubric: &marks2 [The right question word, 'The right verb forms, in the word order of a question'], lines: 1}
  - {prompt: Ben is **twelve years old**., answer: 'How old is Ben?', alternatives: ['What age is Ben?'], rubric: *marks2, lines: 1}
  - {prompt: The party is **on Friday**., answer: 'When is the party?', alternatives: ['What day is the party?'], rubric: *marks2, lines: 1}
  - {prompt: The twins are **in the gym**., answer: 'Where are the twins?', rubric: *marks2, lines: 1}
  - {prompt: Her name is **Sophie**., answer: 'What is her name?', rubric: *marks2, lines: 1}
  - {prompt: The concert is **in May**., answer: 'When is the concert?', rubric: *marks2, lines: 1}
  - {prompt: The girls are **ten years old**., answer: 'How old are the girls?', alternatives: ['What age are the girls?'], rubric: *marks2, lines: 1}
  - {prompt: Lucy is happy **because it is her birthday**., answer: 'Why is Lucy happy?', rubric: *marks2, lines: 1}
  - {prompt: The cups are **in the box**., answer: 'Where are the cups?', rubric: *marks2, lines: 1}
  reveals: [questions]
- id: short_answers_1
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Are you at home?', 'Yes, I am.']
  - - Is your brother hungry?
    - "No, he isn't."
  - ['Is your aunt from Canada?', 'Yes, she is.']
  - - Are your friends tired?
    - "No, they aren't."
  spare: ['Yes, it is.']
  reveals: [short_answers]
- id: short_answers_2
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Are you in the garden?', 'Yes, I am.']
  - ['Is your brother good at chess?', 'Yes, he is.']
  - - Is your aunt ready?
    - "No, she isn't."
  - ['Are your friends on the bus?', 'Yes, they are.']
  spare: ['Yes, it is.']
  reveals: [short_answers]
- id: short_answers_3
  grades: [5, 8]
  prompt: Match the questions with the short answers. One answer is left over.
  pairs:
  - ['Are you at the zoo?', 'Yes, I am.']
  - - Is your brother happy?
    - "No, he isn't."
  - ['Is your aunt in the kitchen?', 'Yes, she is.']
  - - Are your friends thirsty?
    - "No, they aren't."
  spare: ['Yes, it is.']
  reveals: [short_answers]
- id: text_1
  bloom: Analyze
  stem: Complete the text. Use the present tense of “be”.
  prompt: Hello! My name ___ (be) Ruby and I ___ (be) eleven. Max and Leo ___ (be) my brothers. They ___ (not be) at my school, because they ___ (be) only four.
  answer: is; am; are; aren't; are
  alternatives:
  - "'s; 'm; are; are not; 're"
  - "'s; 'm; are; 're not; 're"
  reveals: [text]
- id: text_2
  bloom: Analyze
  stem: Complete the text. Use the present tense of “be”.
  prompt: This ___ (be) our classroom. The walls ___ (be) yellow. It ___ (not be) big, but we ___ (be) happy here. I ___ (be) next to the window.
  answer: is; are; isn't; are; am
  alternatives:
  - "'s; are; is not; 're; 'm"
  - "'s; are; 's not; 're; 'm"
  reveals: [text]
- id: text_3
  bloom: Analyze
  stem: Complete the text. Use the present tense of “be”.
  prompt: Hi, I ___ (be) Noah. My pets ___ (be) two rabbits and a dog. The dog ___ (be) very old. The rabbits ___ (not be) old. They ___ (be) still babies.
  answer: am; are; is; aren't; are
  alternatives:
  - "'m; are; 's; are not; 're"
  reveals: [text]
- id: writing_1
  type: essay
  reveals: [long_text]
  prompt: Introduce yourself to a new pen friend. Write six sentences or more. Give your name and age, say where you are from, and describe a friend. Use “am”, “is” or “are”
    at least four times.
  answer: Hi! My name is Alex. I am eleven. I am from a small town. My best friend is Kim. She is twelve. She is very funny.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of “am”, “is” or “are” (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_2
  type: essay
  reveals: [long_text]
  prompt: Describe your classroom to a pen friend. Write six sentences or more. Say what it is like, where your desk is, and who your teacher is. Use “am”, “is” or “are” at
    least four times.
  answer: Our classroom is big. The walls are white. My desk is near the door. It is brown. Our teacher is Mr Berg. He is nice.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of “am”, “is” or “are” (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
- id: writing_3
  type: essay
  reveals: [long_text]
  prompt: Invent a pet and describe it. Write six sentences or more. Give its name and age, say what it is like, and say where it is now. Use “am”, “is” or “are” at least four
    times.
  answer: My pet is a cat. Her name is Luna. She is three. She is black. Her eyes are green. Now she is on my bed.
  rubric:
  - {text: 'Content: all three points of the task (two of them: 1 point)', points: 2}
  - {text: 'Grammar: four right uses of “am”, “is” or “are” (half a point each)', points: 2}
  - At least six sentences in a sensible order
  - 'Words and spelling: the text is easy to understand'
  lines: 10
