# Model-written.
title: Reading
subject: english
languages: [en]
concepts: [english_reading]
grades: [5, 12]
codes: [EF06LI08, EF06LI09, EF07LI07, EF07LI09, EF08LI05, EF09LI06, EF09LI07]
---
items:
- id: passage_a1
  type: short_answer
  bloom: Understand
  grades: [5, 6]
  codes: [EF06LI09]
  stem: |-
    Read the text and answer the questions.

    **A new school**

    My name is Priya and I am eleven. I am new at Park School. I live near the school, so I walk there with my brother. Lessons start at nine. I like art best because we paint big pictures. Music is hard for me. At lunch I sit with Holly. She is in my class and she is very funny. On Wednesdays we go to the chess club together. Holly always wins, but that is OK. After school I feed my two rabbits. Then I do my homework in the kitchen.
  parts:
  - {prompt: Priya goes to school by bus., holds: false, steps: [She walks.]}
  - {prompt: 'When is the chess club?', answer: on Wednesdays, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'Who is Holly?', right: a girl in Priya's class, wrong: [Priya's big sister, Priya's art teacher]}
  - {prompt: 'Which two things does Priya do after school?', answer: She feeds her rabbits. She does her homework., rubric: [She feeds her rabbits, She does her homework],
    lines: 2}
- id: passage_a2
  type: short_answer
  bloom: Understand
  grades: [5, 6]
  codes: [EF06LI09]
  stem: |-
    Read the text and answer the questions.

    **Life on a farm**

    Owen is twelve and lives on a farm in Wales. His family has two hundred sheep, ten hens and a dog. Owen gets up at six every day. First he collects the eggs. Then he gives the dog fresh water. The school bus comes at half past seven. The trip takes forty minutes, so Owen often reads comics on the bus. He likes spring best because there are lots of lambs. There is only one problem. His friends all live in town, and he can only see them at school.
  parts:
  - {prompt: Owen's family has ten hens., holds: true, steps: [The text says “ten hens”.]}
  - {prompt: 'How long is the trip to school?', answer: forty minutes, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: "What is Owen's problem?", right: His friends live far away., wrong: [His dog is often ill., His bus is always late.]}
  - {prompt: 'Which two jobs does Owen do in the morning?', answer: He collects the eggs. He gives the dog water., rubric: [He collects the eggs, He gives the dog water], lines: 2}
- id: passage_a3
  type: short_answer
  bloom: Understand
  grades: [5, 6]
  codes: [EF06LI09]
  stem: |-
    Read the text and answer the questions.

    **An invitation**

    Dear Sam, my birthday is on Thursday, but my party is on Saturday. Can you come? We can meet at my house at two. Then my aunt can take us to the lake in her van. There is a boat there for six people. Please bring a towel and a warm pullover. You don't need any food because my dad is making pizza for us all. In the evening we can sing songs by the fire. Your parents can pick you up at eight. Please call me before Friday. Love, Nina
  parts:
  - {prompt: The party is on Thursday., holds: false, steps: [It is on Saturday.]}
  - {prompt: 'Who is making the food?', answer: Nina's dad, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'How can the children get to the lake?', right: in a van, wrong: [on their bikes, by train]}
  - {prompt: 'Which two things must Sam bring?', answer: A towel. A warm pullover., rubric: [A towel, A warm pullover], lines: 2}
- id: passage_a4
  type: short_answer
  bloom: Understand
  grades: [5, 6]
  codes: [EF06LI09]
  stem: |-
    Read the text and answer the questions.

    **A clever dog**

    Pepper is a black dog with a special job. She lives with Mr Clark in a small house in Leeds. Mr Clark can't hear, so Pepper is his ears. When someone is at the door, she touches his leg. In the morning she wakes him up. She always wears a red coat at work. Then people know that they must not play with her. On Sundays Pepper is free. She runs on the beach and swims in the sea. She loves carrots, but she doesn't like cats at all.
  parts:
  - {prompt: Pepper likes cats., holds: false, steps: [She doesn't like them at all.]}
  - {prompt: 'What does Pepper wear at work?', answer: a red coat, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'Why does Mr Clark need Pepper?', right: He can't hear., wrong: [He can't see., He can't walk.]}
  - {prompt: 'Which two things does Pepper do on Sundays?', answer: She runs on the beach. She swims in the sea., rubric: [She runs on the beach, She swims in the sea], lines: 2}
- id: passage_a5
  type: short_answer
  bloom: Understand
  grades: [5, 6]
  codes: [EF06LI09]
  stem: |-
    Read the text and answer the questions.

    **The garden club**

    Our school has a garden behind the gym. Fifteen children work there every Monday after lessons. Mrs Patel, our science teacher, helps us. We grow tomatoes, beans and potatoes. We don't take them home. We give them to the school kitchen, and the cook makes soup for everyone. In winter it is too cold for the plants. Then we build bird houses and clean our tools. The club is free, and we need more helpers. Do you want to join us? Come to Room 4 and ask for Ben.
  parts:
  - {prompt: The club costs no money., holds: true, steps: [The club is free.]}
  - {prompt: 'Where is the garden?', answer: behind the gym, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'Who gets the vegetables?', right: the school kitchen, wrong: [the children's parents, the science teacher]}
  - {prompt: 'Which two things does the club do in winter?', answer: They build bird houses. They clean their tools., rubric: [They build bird houses, They clean their tools],
    lines: 2}
- id: passage_a6
  type: short_answer
  bloom: Understand
  grades: [5, 6]
  codes: [EF06LI09]
  stem: |-
    Read the text and answer the questions.

    **A postcard**

    Hi Grandpa! We are in Scotland for ten days. Our tent is next to a river. It rains every morning, but the afternoons are sunny. Dad goes fishing every day, but he never catches anything. So we eat a lot of noodles! I have a new friend here. His name is Luis and he is from Spain. We ride our bikes and play cards together. There is an old castle on the hill, and I want to see it. We come home on Sunday. Is my hamster OK? Love, Jake
  parts:
  - {prompt: The afternoons are sunny., holds: true, steps: [It only rains in the morning.]}
  - {prompt: 'Where is Luis from?', answer: Spain, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'Why does the family eat a lot of noodles?', right: Dad catches no fish., wrong: [Jake doesn't like fish., The shop has no fish.]}
  - {prompt: 'Which two things do Jake and Luis do together?', answer: They ride their bikes. They play cards., rubric: [They ride their bikes, They play cards], lines: 2}
- id: reply_a1
  type: justify
  bloom: Create
  grades: [5, 6]
  codes: [EF06LI09]
  reveals: [reply]
  prompt: |-
    Read the message. Answer all three questions in complete sentences.

    “Hi! I'm Jo from York. I have a dog and I love tennis. Do you have a pet? What is your hobby? What is your town like?”
  answer: Hi Jo! I have no pet, but I like cats. My hobby is dancing. My town is small and quiet.
  rubric:
  - Answers the first question
  - Answers the second question
  - Answers the third question
  - {text: Complete sentences that are easy to understand, points: 2}
  lines: 5
- id: reply_a2
  type: justify
  bloom: Create
  grades: [5, 6]
  codes: [EF06LI09]
  reveals: [reply]
  prompt: |-
    Read the message. Answer all three questions in complete sentences.

    “Hello! I'm Ali. My school starts at nine and I like art. When does your school start? What subject do you like? How do you get there?”
  answer: Hi Ali! My school starts at eight. I like music. I go there by bike.
  rubric:
  - Answers the first question
  - Answers the second question
  - Answers the third question
  - {text: Complete sentences that are easy to understand, points: 2}
  lines: 5
- id: reply_a3
  type: justify
  bloom: Create
  grades: [5, 6]
  codes: [EF06LI09]
  reveals: [reply]
  prompt: |-
    Read the message. Answer all three questions in complete sentences.

    “Hi! I'm Kate. I love pizza and I often cook on Sundays. What food do you like? Can you cook? What do you do on Sundays?”
  answer: Hi Kate! I like noodles. I can cook eggs. On Sundays I meet my friends.
  rubric:
  - Answers the first question
  - Answers the second question
  - Answers the third question
  - {text: Complete sentences that are easy to understand, points: 2}
  lines: 5
- id: passage_b1
  type: short_answer
  bloom: Understand
  grades: [7, 8]
  codes: [EF07LI09, EF08LI05]
  stem: |-
    Read the text and answer the questions.

    **The wrong bag**

    Last Friday Maya took the train to her cousin's house. She put her blue bag on the shelf and fell asleep. When the train stopped in Bath, she woke up, took a bag and ran out. That evening she wanted to brush her teeth. But in the bag she only found a camera and a big book about birds. Luckily, there was a phone number in the book. A man answered at once. “Do you have a green toothbrush?” he laughed. They met at the station the next morning. Since that day Maya always puts her name on her things.
  parts:
  - {prompt: Maya noticed her mistake on the train., holds: false, steps: [She noticed it that evening.]}
  - {prompt: 'Where did Maya find the phone number?', answer: in the book, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: "What does the man's question show?", right: He had Maya's bag., wrong: [He was a dentist., He was very angry.]}
  - {prompt: 'Which two things were in the wrong bag?', answer: A camera. A book about birds., rubric: [A camera, A book about birds], lines: 2}
- id: passage_b2
  type: short_answer
  bloom: Understand
  grades: [7, 8]
  codes: [EF07LI09, EF08LI05]
  stem: |-
    Read the text and answer the questions.

    **A week without phones**

    In March, Class 8 at Hill School tried something new. All the students locked their phones in a box for seven days. It was not the teacher's idea: a student called Omar suggested it. The first two days were hard. “My hand went to my pocket every five minutes,” said Lucy. Some students were late because they had no alarm clock. But then things changed. Many of them slept better, and they talked more during the breaks. On the last day the teacher opened the box. Three students asked her to keep their phones until Monday. The class wants to do it again next year.
  parts:
  - {prompt: A student had the idea., holds: true, steps: [Omar suggested it.]}
  - {prompt: 'Why were some students late?', answer: They had no alarm clock., rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: "What do Lucy's words show?", right: Checking her phone was a habit., wrong: [Her phone was still in her pocket., She often had very cold hands.]}
  - {prompt: 'Which two good changes did the students notice?', answer: They slept better. They talked more., rubric: [They slept better, They talked more], lines: 2}
- id: passage_b3
  type: short_answer
  bloom: Understand
  grades: [7, 8]
  codes: [EF07LI09, EF08LI05]
  stem: |-
    Read the text and answer the questions.

    **Saved by a whistle**

    Last autumn Ben and his aunt went walking in the hills. At first the sky was blue, but at three o'clock thick fog came down. Soon they could not see the path. Then Ben's aunt fell and hurt her foot. Their phones did not work up there. Ben stayed calm. He put his jacket around his aunt and gave her hot tea. Then he remembered the whistle on his bag. He blew it every minute. After two hours a farmer heard it and took them down on his tractor. “I laughed when Ben packed that whistle,” said his aunt. “I won't laugh again.”
  parts:
  - {prompt: The weather was bad all day., holds: false, steps: [At first the sky was blue.]}
  - {prompt: 'Who found Ben and his aunt?', answer: a farmer, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'What does the aunt think of the whistle now?', right: It is useful., wrong: [It is funny., It is too loud.]}
  - {prompt: 'Which two things did Ben do to keep his aunt warm?', answer: He put his jacket around her. He gave her hot tea., rubric: [He put his jacket around her, He gave
        her hot tea], lines: 2}
- id: passage_b4
  type: short_answer
  bloom: Understand
  grades: [7, 8]
  codes: [EF07LI09, EF08LI05]
  stem: |-
    Read the text and answer the questions.

    **The repair club**

    Two years ago, Tara's headphones broke. A new pair was too expensive, so she watched a video and repaired them herself. Soon her friends brought her their broken things, too. Tara asked the head teacher for a room and started a club. At first only four students came. Today there are thirty, and some have to sit on the floor. They mostly fix lamps and bikes. Mr Wood, who was an engineer for forty years, checks everything before it goes home. Nobody pays for a repair, but many people bring a cake. Last month the club repaired its five hundredth object: an old radio.
  parts:
  - {prompt: People have to pay for repairs., holds: false, steps: [Nobody pays.]}
  - {prompt: 'How did Tara learn to repair her headphones?', answer: She watched a video., rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: "What can you tell about the club's room?", right: It has too few chairs., wrong: [It has too few lamps., It is in Tara's house.]}
  - {prompt: 'Which two kinds of things does the club mostly fix?', answer: Lamps. Bikes., rubric: [Lamps, Bikes], lines: 2}
- id: passage_b5
  type: short_answer
  bloom: Understand
  grades: [7, 8]
  codes: [EF07LI09, EF08LI05]
  stem: |-
    Read the text and answer the questions.

    **The first concert**

    Leo's band had its first concert at the summer fair. They had only three songs, and Leo did not eat anything all day. His hands were shaking when he walked on stage. During the second song the power suddenly went off. The guitars were silent, and the hall was dark. Leo wanted to run away. But Ava, the drummer, did not stop, so he went on singing without a microphone. People began to clap, and they held up their phones for light. After ten minutes the power came back. Later a woman asked the band to play in her café. “But please do it without power again,” she said.
  parts:
  - {prompt: Ava went on playing in the dark., holds: true, steps: [She did not stop.]}
  - {prompt: 'Where does the woman want the band to play?', answer: in her café, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'How did Leo feel before the concert?', right: nervous, wrong: [bored, proud]}
  - {prompt: 'In which two ways did the people in the hall help?', answer: They clapped. They made light with their phones., rubric: [They clapped, They made light with their
        phones], lines: 2}
- id: passage_b6
  type: short_answer
  bloom: Understand
  grades: [7, 8]
  codes: [EF07LI09, EF08LI05]
  stem: |-
    Read the text and answer the questions.

    **A message from the sea**

    When Erin was nine, she put a letter in a bottle and threw it off a boat near Ireland. Then she forgot all about it. Four years later an envelope from Norway arrived. It was from Nils, a boy of her age. His dog found the bottle between some rocks. The paper was wet, and Nils could only read Erin's first name and the name of her school. So he wrote to the school. He sent a photo of his dog and a map of his island. Now the two write to each other every week. Erin is saving her pocket money, and she is learning some Norwegian.
  parts:
  - {prompt: Nils sent his letter to Erin's home., holds: false, steps: [He wrote to her school.]}
  - {prompt: 'How old was Erin when the answer came?', answer: thirteen, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'What is Erin probably planning?', right: a trip to Norway, wrong: [a move to a new school, a party on a boat]}
  - {prompt: 'Which two things did Nils send with his letter?', answer: A photo of his dog. A map of his island., rubric: [A photo of his dog, A map of his island], lines: 2}
- id: reply_b1
  type: justify
  bloom: Create
  grades: [7, 8]
  codes: [EF07LI09, EF08LI05]
  reveals: [reply]
  prompt: |-
    Read the post and reply. Say what the problem is, give two tips, and give a reason for one of them.

    “My best friend moved away last month. Now I sit alone at lunch, and the weekends are so long. I am too shy to talk to new people. Robin”
  answer: Dear Robin, I understand that you feel lonely. Join a club, because it is easier to talk there. You can also call your friend on Saturdays.
  rubric:
  - Shows that the problem was understood
  - {text: Two tips that fit the problem, points: 2}
  - A reason
  - Clear sentences
  lines: 5
- id: reply_b2
  type: justify
  bloom: Create
  grades: [7, 8]
  codes: [EF07LI09, EF08LI05]
  reveals: [reply]
  prompt: |-
    Read the post and reply. Say what the problem is, give two tips, and give a reason for one of them.

    “I got a bad mark again. I wanted to study, but my phone was next to me, and suddenly it was ten o'clock. Now I am angry with myself. Alex”
  answer: Dear Alex, I know that phones make studying hard. Put yours in another room, because then you will forget it. Take short breaks, too.
  rubric:
  - Shows that the problem was understood
  - {text: Two tips that fit the problem, points: 2}
  - A reason
  - Clear sentences
  lines: 5
- id: reply_b3
  type: justify
  bloom: Create
  grades: [7, 8]
  codes: [EF07LI09, EF08LI05]
  reveals: [reply]
  prompt: |-
    Read the post and reply. Say what the problem is, give two tips, and give a reason for one of them.

    “I borrowed my friend's book and dropped it in the bath. She asked for it yesterday, and I said I was still reading it. I feel terrible. Chris”
  answer: Dear Chris, you feel bad because you hid the truth. Tell her today, because a lie only gets bigger. Then offer her a new book.
  rubric:
  - Shows that the problem was understood
  - {text: Two tips that fit the problem, points: 2}
  - A reason
  - Clear sentences
  lines: 5
- id: passage_c1
  type: short_answer
  bloom: Understand
  grades: [9, 12]
  codes: [EF09LI07]
  stem: |-
    Read the text and answer the questions.

    **Should school start later?**

    At Westfield High, lessons used to begin at eight. Since last year they have started at nine. Head teacher Ann Cole made the change because so many students were falling asleep in class. She is pleased with the result: fewer students arrive late, and test scores have risen slightly. Not everyone shares her view, however. Sports coaches complain that training now ends after dark. Some parents have to leave for work before their children are up. Student Raj Mehta doubts that the extra hour is really spent sleeping. “Most of us just stay online longer,” he admits. The school will therefore ask all families for their opinion in June before it makes a final decision.
  parts:
  - {prompt: The school has decided to keep the new time for good., holds: false, steps: [It will ask the families first.]}
  - {prompt: 'Why did Ann Cole change the time?', answer: Many students were falling asleep in class., rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: "What is Raj's point?", right: Students may not be sleeping more., wrong: [Students need faster internet., Students should train after dark.]}
  - {prompt: 'Which two results support the later start?', answer: Fewer students are late. Test scores have risen., rubric: [Fewer students are late, Test scores have risen],
    lines: 2}
- id: passage_c2
  type: short_answer
  bloom: Understand
  grades: [9, 12]
  codes: [EF09LI07]
  stem: |-
    Read the text and answer the questions.

    **Second-hand first**

    A year ago, sixteen-year-old Chloe Park promised herself not to buy any new clothes for twelve months. She had seen a report on how much water the fashion industry uses. Since then she has found almost everything at markets or swapped it with friends. She says that she has saved a lot of money and developed her own style. Still, the year was not easy. Searching takes time, and she never found running shoes in her size, so she broke her promise once. Shop owner Dan Reed warns that second-hand is no magic answer. “Some customers buy ten shirts just because they are cheap,” he says. “What really helps is buying less.” Chloe agrees and plans to continue.
  parts:
  - {prompt: Chloe bought nothing new during the year., holds: false, steps: ['She broke her promise once, for shoes.']}
  - {prompt: 'What gave Chloe the idea?', answer: a report on the fashion industry's use of water, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'What does Dan Reed argue?', right: The amount people buy matters most., wrong: [Used clothes have become too expensive., Markets are bad for his business.]}
  - {prompt: 'Which two advantages does Chloe name?', answer: She has saved money. She has developed her own style., rubric: [She has saved money, She has developed her own
        style], lines: 2}
- id: passage_c3
  type: short_answer
  bloom: Understand
  grades: [9, 12]
  codes: [EF09LI07]
  stem: |-
    Read the text and answer the questions.

    **A street without cars**

    Last summer the town of Milford closed its main street to cars for three months. Many shop owners protested, as they expected to lose customers. In fact, the number of visitors rose by a fifth. People who live in the street reported cleaner air and quieter nights. Yet the experiment had its losers. Traffic in the side streets doubled, and some older people found the walk from the bus stop too long. Furniture dealer Sue Lamb sold less than ever. “Nobody carries a sofa home on a bike,” she points out. The mayor still wants to close the street permanently. She has promised a small electric bus for those who cannot walk far, but she has no answer for the side streets yet.
  parts:
  - {prompt: More people visited the street during the experiment., holds: true, steps: [The number rose by a fifth.]}
  - {prompt: 'Which problem has the mayor no answer for?', answer: the traffic in the side streets, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'What does Sue Lamb mean?', right: Her customers need cars., wrong: [Her sofas are badly made., Her street needs bike lanes.]}
  - {prompt: 'Which two advantages did people living in the street report?', answer: Cleaner air. Quieter nights., rubric: [Cleaner air, Quieter nights], lines: 2}
- id: passage_c4
  type: short_answer
  bloom: Understand
  grades: [9, 12]
  codes: [EF09LI07]
  stem: |-
    Read the text and answer the questions.

    **Homework by machine**

    When teacher Paul Grant received five almost identical essays, he knew that a computer program had written them. Instead of punishing anyone, he changed his lessons. Now his students ask the program for an essay and then search it for mistakes. They have already discovered invented facts and books that do not exist. Grant believes that this teaches them to read critically. His colleague Maria Silva is not convinced. In her opinion, young people only learn to think clearly by struggling with their own sentences. “You don't get fit by watching someone else run,” she says. On one point the two agree: all important essays at their school are now written in the classroom, with pen and paper.
  parts:
  - {prompt: Paul Grant punished five students., holds: false, steps: [He changed his lessons instead.]}
  - {prompt: 'What made Grant sure that a program had been used?', answer: Five essays were almost identical., rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'What does Maria Silva mean by her comparison?', right: Students must do the writing themselves., wrong: [Students should do more sport at school., Students learn
        best by watching others.]}
  - {prompt: 'Which two kinds of mistakes have the students found?', answer: Invented facts. Books that do not exist., rubric: [Invented facts, Books that do not exist], lines: 2}
- id: passage_c5
  type: short_answer
  bloom: Understand
  grades: [9, 12]
  codes: [EF09LI07]
  stem: |-
    Read the text and answer the questions.

    **A year between**

    After leaving school, Daniel Okoro did not go straight to university. He spent a year working at an animal shelter in Canada. His parents were against the plan because they feared he would never return to his books. To pay for the flight, he had delivered pizzas for six months. The work at the shelter was harder than expected, and during the first weeks he often felt lonely. Looking back, however, he says that he became more independent and discovered what he wanted to study. He has dropped his plan to become a lawyer and is now training to be a vet. “A year can look like a detour,” he says, “but mine saved me from five years on the wrong road.”
  parts:
  - {prompt: Daniel's parents paid for his flight., holds: false, steps: [He delivered pizzas to pay for it.]}
  - {prompt: 'Why were his parents against the plan?', answer: They feared that he would not go back to studying., rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'What does Daniel mean by “the wrong road”?', right: studying law, wrong: [living in Canada, delivering pizzas]}
  - {prompt: 'Which two things did he gain from the year?', answer: He became more independent. He found out what to study., rubric: [He became more independent, He found out
        what to study], lines: 2}
- id: passage_c6
  type: short_answer
  bloom: Understand
  grades: [9, 12]
  codes: [EF09LI07]
  stem: |-
    Read the text and answer the questions.

    **Too many visitors**

    Until recently, few people had heard of the island of Skerra. Then a video of its white beach was shared millions of times. Now up to two thousand visitors arrive each day, although only three hundred people live there. Café owner Iona Bell welcomes them. Tourism has created jobs, she argues, and it has paid for a new ferry. Fisherman Rob Muir sees things differently. So many houses are rented to tourists that his daughter cannot find a home. “We are turning into a museum that closes in winter,” he says. The island council does not want to ban visitors. From next spring, however, each of them will pay a small fee, which will be used to build homes for local families.
  parts:
  - {prompt: The council plans to keep tourists off the island., holds: false, steps: ['It does not want a ban, only a fee.']}
  - {prompt: 'What made the island famous?', answer: a video of its beach, rubric: ['This answer, in any wording'], lines: 1}
  - {prompt: 'What does Rob Muir fear?', right: Normal island life will disappear., wrong: [The island's museum will close., There will be no fish left.]}
  - {prompt: 'Which two arguments for tourism does Iona Bell give?', answer: It has created jobs. It has paid for a new ferry., rubric: [It has created jobs, It has paid for
        a new ferry], lines: 2}
- id: reply_c1
  type: justify
  bloom: Evaluate
  grades: [9, 12]
  codes: [EF09LI07]
  reveals: [reply]
  prompt: |-
    Read the comment. Sum up the claim and its two arguments. Then give your view, with a reason and an example.

    “Schools should ban phones completely. Students cannot concentrate when messages keep arriving. Besides, nobody talks during breaks any more.”
  answer: The writer wants a ban because phones distract students and stop them talking. I only partly agree, since phones can be useful. For example, we use them as dictionaries.
  rubric:
  - States the writer's claim
  - {text: Names both arguments, points: 2}
  - A view with a reason
  - A fitting example
  lines: 5
- id: reply_c2
  type: justify
  bloom: Evaluate
  grades: [9, 12]
  codes: [EF09LI07]
  reveals: [reply]
  prompt: |-
    Read the comment. Sum up the claim and its two arguments. Then give your view, with a reason and an example.

    “Buses should be free for everyone. Fewer people would drive, so the air would be cleaner. It would also help those with little money.”
  answer: The writer wants free buses for cleaner air and to help poorer people. I agree, because price matters. For example, my friends walk far to save the fare.
  rubric:
  - States the writer's claim
  - {text: Names both arguments, points: 2}
  - A view with a reason
  - A fitting example
  lines: 5
- id: reply_c3
  type: justify
  bloom: Evaluate
  grades: [9, 12]
  codes: [EF09LI07]
  reveals: [reply]
  prompt: |-
    Read the comment. Sum up the claim and its two arguments. Then give your view, with a reason and an example.

    “Every student should have to do a month of voluntary work. It teaches responsibility, and many clubs urgently need helpers.”
  answer: "The writer wants students to volunteer because they learn responsibility and clubs need help. I disagree, as forced help is seldom good. For example, a bored helper\
    \ can spoil a children's training."
  rubric:
  - States the writer's claim
  - {text: Names both arguments, points: 2}
  - A view with a reason
  - A fitting example
  lines: 5
- id: notes_a
  grades: [5, 6]
  codes: [EF06LI08, EF06LI09]
  stem: Read each short text and choose the answer.
  pick: 3
  parts:
  - {prompt: "“The pool is open every day, but not on Mondays.” When can't you swim?", right: on Monday, wrong: [on Friday, on Sunday]}
  - {prompt: '“Tom, your lunch is in the fridge. The cake is for Grandma! Dad” What is for Tom?', right: the lunch, wrong: [the cake, the fridge]}
  - {prompt: '“Lost: small white cat with black ears. Call Amy.” What is Amy looking for?', right: her pet, wrong: [her phone, her friend]}
  - {prompt: '“No art club today. Mrs Lee is ill.” What is this note about?', right: a club, wrong: [a test, a trip]}
  - {prompt: "“Please don't feed the ducks. Bread is bad for them.” Where is this sign?", right: at a pond, wrong: [in a bakery, on a bus]}
  - {prompt: "“Ben, I'm at the shop. Back at five. Zoe” Who is shopping?", right: Zoe, wrong: [Ben, Ben and Zoe]}
  - {prompt: '“Bike for sale. Two years old. New lights.” What is new?', right: the lights, wrong: [the bike, the bell]}
  - {prompt: '“Quiet, please! People are reading.” Where is this sign?', right: in a library, wrong: [in a gym, at a pool]}
  - {prompt: '“Children under six go free.” Who must pay?', right: 'Mia, 8', wrong: ['Leo, 5', 'Ava, 3']}
  - {prompt: "“Sam, don't come at three. Come at four. Max” When can Sam come?", right: at four, wrong: [at three, at two]}
  - {prompt: '“Mix the eggs and the milk. Then add sugar.” Where is this from?', right: a cookbook, wrong: [a postcard, a ticket]}
  - {prompt: "“Today's game is in the gym, not in the park.” What is different today?", right: the place, wrong: [the time, the team]}
- id: notes_b
  grades: [7, 12]
  codes: [EF07LI09, EF08LI05]
  stem: Read each short text and choose the answer.
  pick: 3
  parts:
  - {prompt: '“Sorry, I missed the bus. Start without me! Jo” What is true of Jo?', right: Jo will be late., wrong: [Jo is at home ill., Jo is already there.]}
  - {prompt: '“Buy two books and get a third one free.” How many of three books do you pay for?', right: two, wrong: [three, one]}
  - {prompt: '“Found: keys, near the gym. Ask at the office.” Where are the keys now?', right: in the office, wrong: [in the gym, in the street]}
  - {prompt: '“Wet paint! Please use the other door.” What should you do?', right: go in another way, wrong: [paint the door, wait until it rains]}
  - {prompt: '“Thanks for the scarf. I wear it every day! Kim” Why did Kim write?', right: She got a present., wrong: [She lost her scarf., She wants to go shopping.]}
  - {prompt: '“The trip is full. You can join the waiting list.” What do you learn?', right: There are no places left., wrong: [The trip was last week., The bus will be late.]}
  - {prompt: '“I read it in one night and want part two!” What does the writer think of the book?', right: It is exciting., wrong: [It is boring., It is difficult.]}
  - {prompt: '“Helmets are included in the price.” What do you learn?', right: Helmets cost nothing extra., wrong: [You must buy a helmet., There are no helmets.]}
  - {prompt: "“Take an umbrella. You'll need it later! Dad” What does Dad expect?", right: rain, wrong: [visitors, a hot day]}
  - {prompt: '“Return all books by Friday. We close for the summer.” Who wrote this?', right: a library, wrong: [a hotel, a sports club]}
  - {prompt: '“Training moves from Monday to Tuesday this week only.” When is training next week?', right: on Monday, wrong: [on Tuesday, on both days]}
  - {prompt: '“We waited an hour, and the soup was cold.” What is this text?', right: a complaint, wrong: [a recipe, an invitation]}
- id: fact_or_opinion_1
  bloom: Remember
  grades: [9, 12]
  codes: [EF09LI06]
  prompt: Which sentences can be checked, and which give an opinion?
  categories:
  - {name: fact, members: [The bridge was opened in 1932., The school has 840 students., The concert lasted two hours.]}
  - {name: opinion, members: [It is the most beautiful bridge in the country., Homework is a waste of time., The tickets were far too expensive.]}
- id: fact_or_opinion_2
  bloom: Remember
  grades: [9, 12]
  codes: [EF09LI06]
  prompt: Which sentences can be checked, and which give an opinion?
  categories:
  - {name: fact, members: [The town has three bus lines., The team won nine games last year., The novel has 312 pages.]}
  - {name: opinion, members: [Everyone should learn an instrument., The new uniform looks awful., Its ending is disappointing.]}
- id: fact_or_opinion_3
  bloom: Remember
  grades: [9, 12]
  codes: [EF09LI06]
  prompt: Which sentences can be checked, and which give an opinion?
  categories:
  - {name: fact, members: [The museum closes at six., The app costs nothing to download., The park covers ten hectares.]}
  - {name: opinion, members: [Cats make better pets than dogs., Video games are more fun than books., Our town ought to plant more trees.]}
- id: headings_low1
  bloom: Remember
  grades: [5, 6]
  codes: [EF06LI08]
  reveals: [headings]
  prompt: Match each text with its heading. One heading is left over.
  pairs:
  - [We have a cat and two fish., Pets]
  - [I eat toast and drink milk at seven., Breakfast]
  - [It is cold and it often rains., Weather]
  - [I wear jeans and a red cap., Clothes]
  spare: [Computers]
- id: headings_low2
  bloom: Remember
  grades: [5, 6]
  codes: [EF06LI08]
  reveals: [headings]
  prompt: Match each text with its heading. One heading is left over.
  pairs:
  - [I have a sister and two uncles., Family]
  - ['We run, swim and play tennis.', Sport]
  - [My bed is next to my desk., My room]
  - [I sing and play the piano., Music]
  spare: [Books]
- id: headings_low3
  bloom: Remember
  grades: [5, 6]
  codes: [EF06LI08]
  reveals: [headings]
  prompt: Match each text with its heading. One heading is left over.
  pairs:
  - [We have English and art today., School]
  - [I buy apples at the market., Shopping]
  - [There is a cake with twelve candles., Birthday]
  - [We fly to Spain and stay in a hotel., Travel]
  spare: [Flowers]
- id: headings_high1
  bloom: Remember
  grades: [7, 12]
  codes: [EF07LI07, EF08LI05]
  reveals: [headings]
  prompt: Match each text with its heading. One heading is left over.
  pairs:
  - [Trains stood still after a tree fell on the line., Travel delays]
  - [A girl of ten beat all the adults at chess., Young champion]
  - [The river rose and filled the streets., Town under water]
  - [A parrot flew home after two years., Pet returns]
  spare: [New mayor]
- id: headings_high2
  bloom: Remember
  grades: [7, 12]
  codes: [EF07LI07, EF08LI05]
  reveals: [headings]
  prompt: Match each text with its heading. One heading is left over.
  pairs:
  - [Bread now costs twice as much., Rising prices]
  - [Workers dug up a pot of Roman coins., Treasure found]
  - [The band will never play together again., Last concert]
  - [Temperatures reached a new record., Hottest day]
  spare: [Forest fire]
- id: headings_high3
  bloom: Remember
  grades: [7, 12]
  codes: [EF07LI07, EF08LI05]
  reveals: [headings]
  prompt: Match each text with its heading. One heading is left over.
  pairs:
  - [Two paintings vanished from the gallery., Art stolen]
  - [Students collected ten bags of plastic., Big clean-up]
  - [All the lights in town went out., Power cut]
  - [The old pool welcomes swimmers again., Open once more]
  spare: [Trip to space]
