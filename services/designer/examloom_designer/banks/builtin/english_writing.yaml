# Model-written.
title: Writing
subject: english
languages: [en]
concepts: [english_writing]
grades: [5, 12]
codes: [EF06LI14, EF06LI15, EF07LI13, EF07LI14, EF08LI09, EF08LI10, EF08LI11, EF09LI10, EF09LI12]
---
items:
- id: linking_basic
  grades: [5, 8]
  codes: [EF06LI14, EF07LI13, EF08LI10]
  stem: Choose the word that links the ideas.
  pick: 3
  parts:
  - {prompt: I stay in bed … I am ill., right: because, wrong: [but, or]}
  - {prompt: 'It is raining, … I need my umbrella.', right: so, wrong: [or, because]}
  - {prompt: "I like dogs, … I don't like cats.", right: but, wrong: [or, because]}
  - {prompt: 'Do you want tea … milk? You can only have one.', right: or, wrong: [but, so]}
  - {prompt: 'Tom is hungry, … he makes a sandwich.', right: so, wrong: [or, because]}
  - {prompt: We are happy … it is our last day of school., right: because, wrong: [or, but]}
  - {prompt: 'The bag is small, … it is very heavy.', right: but, wrong: [or, because]}
  - {prompt: 'Is your bike red … blue?', right: or, wrong: [so, because]}
  - {prompt: Mia can't come … she has no time., right: because, wrong: [or, but]}
  - {prompt: "The shop is closed, … we can't buy bread.", right: so, wrong: [because, or]}
  - {prompt: "Ben can swim, … he can't dive.", right: but, wrong: [or, because]}
  - {prompt: 'I have two pets: a cat … a fish.', right: and, wrong: [but, so]}
- id: linking_argument
  grades: [9, 12]
  codes: [EF09LI10]
  stem: Choose the words that link the ideas.
  pick: 3
  parts:
  - {prompt: '… it was raining, we went out.', right: Although, wrong: [Despite, However]}
  - {prompt: 'The plan is good. …, it costs too much.', right: However, wrong: [Although, Because]}
  - {prompt: The game was stopped … the storm., right: because of, wrong: [although, therefore]}
  - {prompt: 'Bikes are cheap. …, they keep you fit.', right: Moreover, wrong: [Whereas, Despite]}
  - {prompt: She won … her injury., right: despite, wrong: [although, however]}
  - {prompt: 'He missed the bus. …, he was late.', right: As a result, wrong: [Even though, In spite of]}
  - {prompt: 'I like cities, … my sister prefers villages.', right: whereas, wrong: [despite, because of]}
  - {prompt: 'Many sports are cheap, … running.', right: such as, wrong: [so that, as if]}
  - {prompt: Speak up … everyone can hear you., right: so that, wrong: [despite, in order to]}
  - {prompt: We left early … avoid the traffic., right: in order to, wrong: [so that, because]}
  - {prompt: You will fail … you study., right: unless, wrong: [despite, therefore]}
  - {prompt: '…, I think the advantages are greater.', right: To sum up, wrong: [Such as, As well as]}
- id: message_order_1
  grades: [5, 8]
  codes: [EF06LI14, EF07LI13, EF08LI10]
  reveals: [order]
  prompt: Put the parts of the message in order.
  order: ['Dear Sam,', Thanks for your email. Here is my big news., I have a new dog!, His name is Rex., 'Best wishes, Kim']
- id: message_order_2
  grades: [5, 8]
  codes: [EF06LI14, EF07LI13, EF08LI10]
  reveals: [order]
  prompt: Put the parts of the message in order.
  order: ['Hi Ali,', I have a question for you., 'Can you come to my party?', It starts at three., 'See you, Jo']
- id: message_order_3
  grades: [5, 8]
  codes: [EF06LI14, EF07LI13, EF08LI10]
  reveals: [order]
  prompt: Put the parts of the message in order.
  order: ['Dear Grandma,', Hello from our hotel in Wales!, Next to it there is a lake., We swim in that lake every day., 'Love, Max']
- id: argument_order_1
  grades: [9, 12]
  codes: [EF09LI10]
  reveals: [order]
  prompt: Build a paragraph. Start with the claim.
  order: [Our town needs more bike lanes., 'Firstly, they prevent accidents.', 'Secondly, they reduce traffic.', 'For these reasons, we should build them.']
- id: argument_order_2
  grades: [9, 12]
  codes: [EF09LI10]
  reveals: [order]
  prompt: Build a paragraph. Start with the claim.
  order: [School lunches should be free., 'To begin with, hungry students learn less.', 'In addition, shared meals build friendships.', 'All in all, the money would be well
      spent.']
- id: argument_order_3
  grades: [9, 12]
  codes: [EF09LI10]
  reveals: [order]
  prompt: Build a paragraph. Start with the claim.
  order: [Libraries should open on Sundays., One reason is that many people work all week., Another is that students need a quiet place., 'In conclusion, a change is overdue.']
- id: register_1
  bloom: Remember
  codes: [EF06LI14, EF07LI13, EF08LI09, EF09LI10]
  reveals: [register]
  prompt: Which kind of email are these phrases for?
  categories:
  - {name: to a friend, members: [Hi Tom!, See you soon!, Thanks a lot!]}
  - {name: formal, members: ['Dear Ms Hill,', 'Yours sincerely,', Thank you for your help.]}
- id: register_2
  bloom: Remember
  codes: [EF06LI14, EF07LI13, EF08LI09, EF09LI10]
  reveals: [register]
  prompt: Which kind of email are these phrases for?
  categories:
  - {name: to a friend, members: [Hey Jo!, Bye for now!, Guess what!]}
  - {name: formal, members: ['Dear Mr Lee,', 'Kind regards,', I am writing about the trip.]}
- id: register_3
  bloom: Remember
  codes: [EF06LI14, EF07LI13, EF08LI09, EF09LI10]
  reveals: [register]
  prompt: Which kind of email are these phrases for?
  categories:
  - {name: to a friend, members: [Hi there!, 'Lots of love,', "What's up?"]}
  - {name: formal, members: ['Dear Sir or Madam,', 'Yours faithfully,', 'Could you please help me?']}
- id: editing
  type: error_analysis
  bloom: Apply
  codes: [EF06LI15, EF08LI10, EF09LI12]
  stem: Edit these lines from a draft. Copy them with capital letters and punctuation.
  pick: 2
  parts:
  - {prompt: my friend tom doesnt speak french, answer: My friend Tom doesn't speak French., rubric: &marks1 [All the capital letters, The punctuation], lines: 1}
  - {prompt: where is emmas english book, answer: "Where is Emma's English book?", rubric: *marks1, lines: 1}
  - {prompt: i cant come on monday, answer: I can't come on Monday., rubric: *marks1, lines: 1}
  - {prompt: why isnt ben in london, answer: "Why isn't Ben in London?", rubric: *marks1, lines: 1}
  - {prompt: we dont go to school in august, answer: We don't go to school in August., rubric: *marks1, lines: 1}
  - {prompt: when is lucys party in may, answer: "When is Lucy's party in May?", rubric: *marks1, lines: 1}
  - {prompt: im from a town in spain, answer: I'm from a town in Spain., rubric: *marks1, lines: 1}
  - {prompt: what does sams dog eat, answer: "What does Sam's dog eat?", rubric: *marks1, lines: 1}
  - {prompt: mia and i arent free on friday, answer: Mia and I aren't free on Friday., rubric: *marks1, lines: 1}
- id: joining_basic
  type: short_answer
  bloom: Apply
  grades: [5, 8]
  codes: [EF06LI15, EF07LI14, EF08LI10]
  stem: Improve these lines from a draft. Join the two sentences with the linking word in brackets. Think about which idea must come first.
  pick: 2
  parts:
  - {prompt: I am tired. I go to bed. (so), answer: 'I am tired, so I go to bed.', rubric: &marks2 ['The ideas are linked so that the sentence makes sense, in any order that
        does', One complete sentence with the right word order], lines: 1}
  - {prompt: It is her birthday. Mia is happy. (because), answer: Mia is happy because it is her birthday., rubric: *marks2, lines: 1}
  - {prompt: Ben likes fish. He doesn't like meat. (but), answer: "Ben likes fish, but he doesn't like meat.", rubric: *marks2, lines: 1}
  - {prompt: We stay inside. It is cold. (so), answer: 'It is cold, so we stay inside.', rubric: *marks2, lines: 1}
  - {prompt: The bus is slow. Tom is late. (because), answer: Tom is late because the bus is slow., rubric: *marks2, lines: 1}
  - {prompt: I have a bike. I never ride it. (but), answer: 'I have a bike, but I never ride it.', rubric: *marks2, lines: 1}
  - {prompt: Zoe drinks some water. She is thirsty. (so), answer: 'Zoe is thirsty, so she drinks some water.', rubric: *marks2, lines: 1}
  - {prompt: I can't read. It is too dark. (because), answer: I can't read because it is too dark., rubric: *marks2, lines: 1}
  - {prompt: Our dog is old. It still runs fast. (but), answer: 'Our dog is old, but it still runs fast.', rubric: *marks2, lines: 1}
- id: joining_argument
  type: short_answer
  bloom: Apply
  grades: [9, 12]
  codes: [EF09LI12]
  stem: Improve these lines from a draft. Join the two sentences with the linking word in brackets. Think about which idea must come first.
  pick: 2
  parts:
  - {prompt: The tickets were expensive. The hall was full. (although), answer: 'Although the tickets were expensive, the hall was full.', rubric: *marks2, lines: 1}
  - {prompt: We must act now. Otherwise the forest will disappear. (unless), answer: 'Unless we act now, the forest will disappear.', rubric: *marks2, lines: 1}
  - {prompt: Trains are relaxing. Planes are stressful. (whereas), answer: 'Trains are relaxing, whereas planes are stressful.', rubric: *marks2, lines: 1}
  - {prompt: She took notes. She did not want to forget anything. (so that), answer: She took notes so that she would not forget anything., rubric: *marks2, lines: 1}
  - {prompt: There was heavy rain. The race went ahead. (despite), answer: The race went ahead despite the heavy rain., rubric: *marks2, lines: 1}
  - {prompt: There was a strike. No buses were running. (because of), answer: No buses were running because of a strike., rubric: *marks2, lines: 1}
  - {prompt: He got a job. He wanted to pay for a trip. (in order to), answer: He got a job in order to pay for a trip., rubric: *marks2, lines: 1}
  - {prompt: She had trained hard. She lost. (even though), answer: She lost even though she had trained hard., rubric: *marks2, lines: 1}
  - {prompt: You can borrow it. But you must be careful. (as long as), answer: You can borrow it as long as you are careful., rubric: *marks2, lines: 1}
- id: completing_1
  bloom: Analyze
  grades: [5, 8]
  codes: [EF06LI15, EF07LI14, EF08LI11]
  reveals: [completing]
  stem: 'Complete the text. Use each word once, with a capital letter if it needs one: **because, dear, thanks, what, wishes**.'
  prompt: "___ Sam, ___ for your email. I can't write much today ___ I have a test tomorrow. ___ is your new teacher like? Best ___, Kim"
  answer: Dear; thanks; because; What; wishes
- id: completing_2
  bloom: Analyze
  grades: [5, 8]
  codes: [EF06LI15, EF07LI14, EF08LI11]
  reveals: [completing]
  stem: 'Complete the text. Use each word once, with a capital letter if it needs one: **are, but, can, on, soon**.'
  prompt: "Hi Jo, how ___ you? I want to see the new pool ___ Friday, ___ I don't want to go alone. ___ you come with me? See you ___, Max"
  answer: are; on; but; Can; soon
- id: completing_3
  bloom: Analyze
  grades: [5, 8]
  codes: [EF06LI15, EF07LI14, EF08LI11]
  reveals: [completing]
  stem: 'Complete the text. Use each word once, with a capital letter if it needs one: **back, hello, so, sorry, when**.'
  prompt: "___ Ali, I am ___ that I can't come today. I am ill, ___ I must stay in bed. ___ is our next game? Please write ___. Zoe"
  answer: Hello; sorry; so; When; back
- id: completing_4
  bloom: Analyze
  grades: [9, 12]
  codes: [EF09LI12]
  reveals: [completing]
  stem: 'Complete the text. Use each word once, with a capital letter if it needs one: **addition, although, apply, faithfully, forward**.'
  prompt: Dear Sir or Madam, I am writing to ___ for the job in your café. ___ I am still at school, I have some experience. In ___, I speak two languages. I look ___ to your
    reply. Yours ___, Kim Lee
  answer: apply; Although; addition; forward; faithfully
- id: completing_5
  bloom: Analyze
  grades: [9, 12]
  codes: [EF09LI12]
  reveals: [completing]
  stem: 'Complete the text. Use each word once, with a capital letter if it needs one: **example, hand, however, opinion, sum**.'
  prompt: In my ___, zoos should close. On the one ___, they protect rare animals. ___, most cages are too small. Lions, for ___, need a lot of space. To ___ up, wild animals
    belong in the wild.
  answer: opinion; hand; However; example; sum
- id: completing_6
  bloom: Analyze
  grades: [9, 12]
  codes: [EF09LI12]
  reveals: [completing]
  stem: 'Complete the text. Use each word once, with a capital letter if it needs one: **complain, grateful, regards, result, worse**.'
  prompt: Dear Mr Hill, I am writing to ___ about my room, which was dirty. To make matters ___, the shower was broken. As a ___, I left early. I would be ___ for a refund.
    Kind ___, Jo Park
  answer: complain; worse; result; grateful; regards
- id: short_texts_a
  type: short_answer
  bloom: Apply
  grades: [5, 6]
  codes: [EF06LI15]
  stem: Write three sentences. You can invent the details.
  pick: 1
  parts:
  - {prompt: "You can't come to training. Write a note to your coach: say sorry, give a reason, and say when you can come again.", answer: "Dear Mr Fox, I am sorry. I can't\
      \ come because I am ill. I can come again on Friday.", rubric: &marks3 ['The first point, in an understandable sentence', 'The second point, in an understandable sentence',
      'The third point, in an understandable sentence'], lines: 3}
  - {prompt: 'Invite a friend to a picnic: say when it is, where it is, and what to bring.', answer: 'Hi Jo, come to my picnic on Sunday! It is in the park. Please bring some
      juice.', rubric: *marks3, lines: 3}
  - {prompt: "You can't find your bag. Write a notice: describe it, say what is in it, and say where people can find you.", answer: My bag is big and green. My books are in
      it. You can find me in Room 5., rubric: *marks3, lines: 3}
  - {prompt: 'Write a birthday card: send your wishes, say what your present is, and say why you like your friend.', answer: 'Happy birthday, Sam! My present is a comic. I
      like you because you are funny.', rubric: *marks3, lines: 3}
  - {prompt: 'Leave a note for your host family: say where you are, who is with you, and when you are back.', answer: Hello! I am at the pool. Ben is with me. I am back at
      six., rubric: *marks3, lines: 3}
  - {prompt: 'Write a postcard: say where you are, what the weather is like, and what you do there.', answer: Hi Kim! I am in Italy. It is very hot. I swim every day., rubric: *marks3,
    lines: 3}
- id: text_a1
  type: essay
  reveals: [long_text]
  grades: [5, 6]
  codes: [EF06LI15]
  prompt: Write your first email to a pen friend. Write about yourself, your home and your hobbies. Write about 50 words.
  answer: Hi Jo, my name is Alex and I am eleven. I live in a small town. Our home is near a park. My room is tiny, but I like it. My hobbies are swimming and drawing. I swim
    every Monday with my friend Kim. What are your hobbies? Best wishes, Alex
  rubric:
  - {text: 'Content: one point for each of the three things asked for', points: 3}
  - 'Structure: a fitting beginning and end, and linked sentences'
  - 'Grammar: mistakes do not get in the way'
  - Words and spelling suit the reader
  lines: 10
- id: text_a2
  type: essay
  reveals: [long_text]
  grades: [5, 6]
  codes: [EF06LI15]
  prompt: A guest is coming to your town. Write an email about the town, a place that you like, and what you can do together. Write about 50 words.
  answer: Dear Sam, my town is not big, but it is nice. There is a river and an old castle. I like the park best because it has a skate ramp. We can ride our bikes there. We
    can also eat ice cream at the market. See you soon, Alex
  rubric:
  - {text: 'Content: one point for each of the three things asked for', points: 3}
  - 'Structure: a fitting beginning and end, and linked sentences'
  - 'Grammar: mistakes do not get in the way'
  - Words and spelling suit the reader
  lines: 10
- id: text_a3
  type: essay
  reveals: [long_text]
  grades: [5, 6]
  codes: [EF06LI15]
  prompt: Write an email about your dream school. Write about the building, the lessons and the breaks. Write about 50 words.
  answer: Hi Ali, my dream school is a big tree house. It has a pool and a small zoo. Lessons start at ten. We have art and sport every day. The breaks are very long, so we
    can feed the animals. What is your dream school like? Bye, Alex
  rubric:
  - {text: 'Content: one point for each of the three things asked for', points: 3}
  - 'Structure: a fitting beginning and end, and linked sentences'
  - 'Grammar: mistakes do not get in the way'
  - Words and spelling suit the reader
  lines: 10
- id: short_texts_b
  type: short_answer
  bloom: Apply
  grades: [7, 8]
  codes: [EF07LI14, EF08LI11]
  stem: Write three sentences. You can invent the details.
  pick: 1
  parts:
  - {prompt: "You missed a friend's party. Write a message: say sorry, explain what happened, and suggest a meeting.", answer: 'Sorry I missed your party! My train was late.
      Can we meet on Saturday?', rubric: *marks3, lines: 3}
  - {prompt: 'Thank your host family: say thanks, say what you liked best, and invite them.', answer: Thank you for a great week. I liked the boat trip best. Please visit us
      next summer!, rubric: *marks3, lines: 3}
  - {prompt: 'You left your jacket on a bus. Write to the company: say when it happened, describe it, and ask for help.', answer: 'I left my jacket on your bus on Monday. It
      is blue with a hood. Could you look for it, please?', rubric: *marks3, lines: 3}
  - {prompt: 'Write a short review of a book: say what it is about, what you thought of it, and who should read it.', answer: The book is about a girl and a wolf. I found it
      exciting. All animal fans should read it., rubric: *marks3, lines: 3}
  - {prompt: 'You want to sell your bike. Write a post: describe it, say why you are selling it, and give a price.', answer: My bike is red and two years old. I am selling
      it because it is too small. It costs fifty dollars., rubric: *marks3, lines: 3}
  - {prompt: 'You were ill yesterday. Write to a classmate: explain, ask about the homework, and offer something in return.', answer: 'I stayed at home with a cold. What was
      the homework? I can help you with English next week.', rubric: *marks3, lines: 3}
- id: text_b1
  type: essay
  reveals: [long_text]
  grades: [7, 8]
  codes: [EF07LI14, EF08LI11]
  prompt: Write an email to a friend about a day when everything went wrong. Say how it began, what happened next, and how it ended. Write about 75 words.
  answer: "Hi Jo, yesterday was terrible! First I didn't hear my alarm, so I missed the bus. I took my bike, but it started to rain. When I arrived, I was wet and the test\
    \ was half over. At lunch I dropped my soup on my shoes. In the afternoon I couldn't find my key and waited outside for an hour. Luckily, my friend came by with a pizza,\
    \ and we laughed about it all. Write soon, Alex"
  rubric:
  - {text: 'Content: one point for each of the three things asked for', points: 3}
  - 'Structure: a fitting beginning and end, and linked sentences'
  - 'Grammar: mistakes do not get in the way'
  - Words and spelling suit the reader
  lines: 10
- id: text_b2
  type: essay
  reveals: [long_text]
  grades: [7, 8]
  codes: [EF07LI14, EF08LI11]
  prompt: Write a blog post about a person you admire. Say who it is, what this person did, and why it matters to you. Write about 75 words.
  answer: "My hero is Mrs Novak, who lives next door. She came to our town thirty years ago and didn't know anybody. She learned the language at night and became a nurse. Last\
    \ winter she started a club for lonely people, and now twenty of them cook together every week. I admire her because she never gives up. She showed me that one person can\
    \ change a street. Who is your hero? Tell me below!"
  rubric:
  - {text: 'Content: one point for each of the three things asked for', points: 3}
  - 'Structure: a fitting beginning and end, and linked sentences'
  - 'Grammar: mistakes do not get in the way'
  - Words and spelling suit the reader
  lines: 10
- id: text_b3
  type: essay
  reveals: [long_text]
  grades: [7, 8]
  codes: [EF07LI14, EF08LI11]
  prompt: Write a report on a school event for the website. Say what the event was, what happened, and what people thought of it. Write about 75 words.
  answer: 'Last Friday our school held a sports day. More than three hundred students took part. In the morning there were races, and after lunch the teachers played basketball
    against the oldest class. The teachers lost by two points! Parents sold cake and collected money for new books. Most students loved the day, although some found it too
    hot. Everyone agreed on one thing: we want another sports day next year.'
  rubric:
  - {text: 'Content: one point for each of the three things asked for', points: 3}
  - 'Structure: a fitting beginning and end, and linked sentences'
  - 'Grammar: mistakes do not get in the way'
  - Words and spelling suit the reader
  lines: 10
- id: short_texts_c
  type: short_answer
  bloom: Apply
  grades: [9, 12]
  codes: [EF09LI12]
  stem: Write three sentences. You can invent the details.
  pick: 1
  parts:
  - {prompt: 'Write to a language school: say which course interests you, ask about the price, and ask about rooms.', answer: 'I am interested in your summer course. Could
      you tell me what it costs? I would also like to know if you offer rooms.', rubric: *marks3, lines: 3}
  - {prompt: 'Your new headphones do not work. Write to the shop: say what you bought, describe the fault, and say what you expect.', answer: 'I bought headphones from you
      last week. Unfortunately, the left side is silent. I would like a new pair.', rubric: *marks3, lines: 3}
  - {prompt: 'You cannot attend a job interview. Write to the manager: apologize, give a reason, and suggest another date.', answer: 'I am sorry that I cannot come on Monday.
      I have an exam that day. Would Wednesday be possible?', rubric: *marks3, lines: 3}
  - {prompt: 'Write a post for a clean-up day: name the problem, say why it matters, and call people to act.', answer: Our river is full of plastic. It harms birds and fish.
      Join us on Saturday and help to clean it!, rubric: *marks3, lines: 3}
  - {prompt: 'Ask a teacher for a reference: say what it is for, why you are asking this teacher, and when you need it.', answer: 'I need a reference for a summer job. You
      know my work best. Could you write it by 1 May?', rubric: *marks3, lines: 3}
  - {prompt: 'Reply to the post “Reading is a waste of time”: disagree politely, give a reason, and give an example.', answer: 'I am afraid I see it differently. Books let
      us understand other people. For example, a novel showed me how refugees live.', rubric: *marks3, lines: 3}
- id: text_c1
  type: essay
  reveals: [long_text]
  grades: [9, 12]
  codes: [EF09LI12]
  prompt: Should students wear school uniforms? Write a comment for a magazine. Give two arguments, answer one counter-argument, and draw a conclusion. Write about 80 words.
  answer: Every few years someone demands school uniforms. In my opinion, they would do more harm than good. Firstly, clothes are a way of showing who you are, and young people
    need room to try things out. Secondly, uniforms are expensive, since families still have to buy clothes for the weekend. Supporters claim that uniforms prevent bullying.
    However, bullies will simply pick on shoes or phones instead. To sum up, schools should teach respect rather than hide differences.
  rubric:
  - {text: 'Content: one point for each of the three things asked for', points: 3}
  - 'Structure: a fitting beginning and end, and linked sentences'
  - 'Grammar: mistakes do not get in the way'
  - Words and spelling suit the reader
  lines: 10
- id: text_c2
  type: essay
  reveals: [long_text]
  grades: [9, 12]
  codes: [EF09LI10]
  prompt: Apply for a summer job at a youth camp. Say why you want it, describe your experience, and say when you are free. Write about 80 words.
  answer: Dear Sir or Madam, I am writing to apply for the job of helper at your summer camp. I would like to become a teacher, so working with children would be valuable for
    me. For two years I have helped to train a swimming team. This has taught me to be patient and reliable. In addition, I have completed a first-aid course. I am available
    from July to the middle of August. I look forward to hearing from you. Yours faithfully, Alex Berg
  rubric:
  - {text: 'Content: one point for each of the three things asked for', points: 3}
  - 'Structure: a fitting beginning and end, and linked sentences'
  - 'Grammar: mistakes do not get in the way'
  - Words and spelling suit the reader
  lines: 10
- id: text_c3
  type: essay
  reveals: [long_text]
  grades: [9, 12]
  codes: [EF09LI12]
  prompt: Should social media be only for people over sixteen? Write a comment. Give two arguments, answer one counter-argument, and draw a conclusion. Write about 80 words.
  answer: Many children spend hours online every day. I believe that an age limit would help them. To begin with, these apps are designed to keep us scrolling, which costs
    sleep. Moreover, perfect photos make many young people unhappy with themselves. Critics say that teenagers need social media to stay in touch. Yet they could still call
    or text their friends. All in all, a limit would give children time to grow up first.
  rubric:
  - {text: 'Content: one point for each of the three things asked for', points: 3}
  - 'Structure: a fitting beginning and end, and linked sentences'
  - 'Grammar: mistakes do not get in the way'
  - Words and spelling suit the reader
  lines: 10
