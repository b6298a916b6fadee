# Model-written.
title: Mediation
subject: english
languages: [en]
concepts: [mediation]
grades: [5, 12]
---
items:
- id: signs
  stem: A guest asks you about these German signs. Choose what you tell her.
  pick: 3
  parts:
  - {prompt: „Montags Ruhetag“, right: It's closed on Mondays., wrong: [It's quiet on Mondays., It's cheap on Mondays.]}
  - {prompt: „Eintritt frei“, right: You don't have to pay., wrong: [You can't go in., There are free seats.]}
  - {prompt: „Bitte nicht füttern“, right: Don't give them food., wrong: [Don't touch them., Don't take photos.]}
  - {prompt: „Baden verboten“, right: You can't swim here., wrong: [You can't park here., The water is warm.]}
  - {prompt: „Kein Trinkwasser“, right: Don't drink this water., wrong: [Water is free here., You can buy drinks here.]}
  - {prompt: „Aufzug außer Betrieb“, right: We must take the stairs., wrong: [We must wait outside., We must buy a ticket.]}
  - {prompt: „Nur Barzahlung“, right: You can't pay by card., wrong: [You must pay at the bar., You can pay later.]}
  - {prompt: „Hunde an die Leine“, right: Dogs can't run free., wrong: [Dogs can't come in., Dogs can swim here.]}
  - {prompt: „Frisch gestrichen“, right: The paint is wet., wrong: [The food is fresh., The floor is clean.]}
  - {prompt: „Handys ausschalten“, right: Turn off your phone., wrong: [Wash your hands., Leave your bag here.]}
  - {prompt: „Heute alles zum halben Preis“, right: Things are cheaper today., wrong: [You can win a prize today., It closes early today.]}
  - {prompt: „Notausgang“, right: It's a way out in a fire., wrong: [It isn't a way out., It's the main way in.]}
  countries: de
- id: explaining_1
  bloom: Remember
  reveals: [explaining]
  prompt: Your guest does not know these German words. Match them with the explanations. One is left over.
  pairs:
  - [Hausmeister, He repairs things at school.]
  - [Schultüte, It's a present for the first day of school.]
  - [Zeugnis, It shows how good you are in each subject.]
  - [Mensa, You can have lunch there.]
  spare: [You can borrow books there.]
  countries: de
- id: explaining_2
  bloom: Remember
  reveals: [explaining]
  prompt: Your guest does not know these German words. Match them with the explanations. One is left over.
  pairs:
  - [Wandertag, The class goes on a trip.]
  - [Klassensprecher, This student speaks for the class.]
  - [Hitzefrei, We go home early because it is hot.]
  - [Stundenplan, It shows when your lessons are.]
  spare: [You keep your pens in it.]
  countries: de
- id: explaining_3
  bloom: Remember
  reveals: [explaining]
  prompt: Your guest does not know these German words. Match them with the explanations. One is left over.
  pairs:
  - [Pfand, You get this money back for a bottle.]
  - [Freibad, You can swim outside there.]
  - [Apfelschorle, It's juice with water.]
  - [Flohmarkt, People sell old things there.]
  spare: [You wait for the bus there.]
  countries: de
- id: interpreting_a
  type: short_answer
  bloom: Apply
  grades: [5, 7]
  reveals: [interpreting]
  stem: Your grandmother speaks no English. She asks you to talk to your guest Tom. Write what you say to him.
  pick: 2
  parts:
  - {prompt: '„Frag, ob er Hunger hat.“', answer: 'Are you hungry?', rubric: &marks1 ['The message gets across, in any wording', The English is correct], lines: 1}
  - {prompt: '„Sag, dass der Bus um acht kommt.“', answer: The bus comes at eight., rubric: *marks1, lines: 1}
  - {prompt: '„Frag, ob er Haustiere hat.“', answer: 'Do you have any pets?', rubric: *marks1, lines: 1}
  - {prompt: '„Sag, dass das Bad oben ist.“', answer: The bathroom is upstairs., rubric: *marks1, lines: 1}
  - {prompt: '„Frag, was er trinken möchte.“', answer: 'What would you like to drink?', rubric: *marks1, lines: 1}
  - {prompt: '„Sag, dass er dein Fahrrad nehmen kann.“', answer: You can take my bike., rubric: *marks1, lines: 1}
  - {prompt: '„Frag, wann er Geburtstag hat.“', answer: 'When is your birthday?', rubric: *marks1, lines: 1}
  - {prompt: '„Sag, dass er eine Jacke braucht.“', answer: You need a jacket., rubric: *marks1, lines: 1}
  - {prompt: '„Frag, ob er schwimmen kann.“', answer: 'Can you swim?', rubric: *marks1, lines: 1}
  countries: de
- id: interpreting_b
  type: short_answer
  bloom: Apply
  grades: [8, 12]
  reveals: [interpreting]
  stem: Your grandmother speaks no English. She asks you to talk to your guest Tom. Write what you say to him.
  pick: 2
  parts:
  - {prompt: '„Frag, ob er etwas nicht essen darf.“', answer: "Is there anything you can't eat?", rubric: *marks1, lines: 1}
  - {prompt: '„Sag, dass der Zug heute ausfällt.“', answer: The train isn't running today., rubric: *marks1, lines: 1}
  - {prompt: '„Frag, wie lange er schon Deutsch lernt.“', answer: 'How long have you been learning German?', rubric: *marks1, lines: 1}
  - {prompt: '„Sag, dass er in Köln umsteigen muss.“', answer: You have to change trains in Cologne., rubric: *marks1, lines: 1}
  - {prompt: '„Frag, ob er sich schon eingelebt hat.“', answer: 'Do you feel at home here yet?', rubric: *marks1, lines: 1}
  - {prompt: '„Sag, dass er Bescheid geben soll, wenn es später wird.“', answer: Let us know if you are going to be late., rubric: *marks1, lines: 1}
  - {prompt: '„Frag, worauf er am Wochenende Lust hat.“', answer: 'What would you like to do this weekend?', rubric: *marks1, lines: 1}
  - {prompt: '„Sag, dass sich der Ausflug bei Regen nicht lohnt.“', answer: The trip isn't worth it if it rains., rubric: *marks1, lines: 1}
  - {prompt: '„Frag, ob ihm der Hund etwas ausmacht.“', answer: 'Do you mind the dog?', rubric: *marks1, lines: 1}
  countries: de
- id: notices
  type: short_answer
  bloom: Apply
  reveals: [notices]
  stem: Read the German notices. Answer your guest in English, with only what she wants to know.
  pick: 2
  parts:
  - {prompt: '„Zoo: täglich ab 9 Uhr. Kinder zahlen 6 Euro. Hunde bleiben draußen.“ Your guest asks: “When does it open, and can we take the dog?”', answer: It opens at nine.
      We can't take the dog., rubric: [It opens at nine, We can't take the dog], lines: 2}
  - {prompt: '„Theater-AG: dienstags in Raum 12. Neue Mitglieder sind willkommen.“ Your guest asks: “What day is the club, and where is it?”', answer: It is on Tuesdays. It
      is in Room 12., rubric: [It is on Tuesdays, It is in Room 12], lines: 2}
  - {prompt: '„Heute in der Mensa: Nudeln mit Tomatensoße, danach ein Apfel. 4 Euro.“ Your guest asks: “Is there fruit, and how much is lunch?”', answer: There is an apple.
      Lunch is four euros., rubric: [There is an apple, Lunch is four euros], lines: 2}
  - {prompt: '„Radtour am Sonntag! Start um 10 Uhr am Bahnhof. Helm nicht vergessen.“ Your guest asks: “Where does it start, and what do I need?”', answer: It starts at the
      station. You need a helmet., rubric: [It starts at the station, You need a helmet], lines: 2}
  - {prompt: '„Bücherei: Ausweis kostenlos. Englische Bücher stehen neben der Treppe.“ Your guest asks: “Is the card free, and where are the English books?”', answer: The card
      is free. They are next to the stairs., rubric: [The card is free, They are next to the stairs], lines: 2}
  - {prompt: '„Hallenbad: bis 20 Uhr geöffnet. Die Rutsche ist heute gesperrt.“ Your guest asks: “When does it close, and can we use the slide?”', answer: It closes at eight.
      We can't use the slide today., rubric: [It closes at eight, We can't use the slide today], lines: 2}
  - {prompt: '„Kinoabend am Freitag in der Turnhalle. Bringt ein Kissen mit!“ Your guest asks: “What day is it, and where is it?”', answer: It is on Friday. It is in the gym.,
    rubric: [It is on Friday, It is in the gym], lines: 2}
  - {prompt: '„Museum: montags geschlossen. Fotografieren erlaubt. Café im Hof.“ Your guest asks: “Can we go on Monday, and can I take photos?”', answer: It is closed on Mondays.
      You can take photos., rubric: [It is closed on Mondays, You can take photos], lines: 2}
  - {prompt: '„Bootsverleih: 5 Euro pro Stunde. Höchstens drei Personen pro Boot.“ Your guest asks: “How much is it, and how many can go in a boat?”', answer: It is five euros
      an hour. Three people can go in a boat., rubric: [It is five euros an hour, Three people can go in a boat], lines: 2}
  countries: de
- id: into_german
  type: short_answer
  bloom: Apply
  reveals: [into_german]
  stem: Your grandfather speaks no English. Read what your guest says, and answer his question in German. Give only what he wants to know.
  pick: 2
  parts:
  - {prompt: "“I love your kitchen! I don't eat meat, but I like cheese.” Your grandfather asks: „Was isst sie nicht, und was mag sie?“", answer: Sie isst kein Fleisch. Sie
      mag Käse., rubric: [Sie isst kein Fleisch, Sie mag Käse], lines: 2}
  - {prompt: "“My train leaves on Tuesday at half past nine. It's a long trip.” Your grandfather asks: „An welchem Tag fährt sie, und um wie viel Uhr?“", answer: Sie fährt
      am Dienstag. Der Zug geht um halb zehn., rubric: [Sie fährt am Dienstag, Der Zug geht um halb zehn], lines: 2}
  - {prompt: "“The room is great, but I'm cold at night. Can I have a blanket?” Your grandfather asks: „Was ist los, und was braucht sie?“", answer: Sie friert nachts. Sie
      braucht eine Decke., rubric: [Sie friert nachts, Sie braucht eine Decke], lines: 2}
  - {prompt: '“We live near the sea. My mother is a nurse and my father is a cook.” Your grandfather asks: „Wo wohnt sie, und was macht ihre Mutter?“', answer: Sie wohnt nah
      am Meer. Ihre Mutter ist Krankenpflegerin., rubric: [Sie wohnt nah am Meer, Ihre Mutter ist Krankenpflegerin], lines: 2}
  - {prompt: "“I can't find my glasses. They're new. I think they're in the car.” Your grandfather asks: „Was sucht sie, und wo könnte es sein?“", answer: Sie sucht ihre Brille.
      Die Brille ist wohl im Auto., rubric: [Sie sucht ihre Brille, Die Brille ist wohl im Auto], lines: 2}
  - {prompt: '“What a nice day! I want to go to the castle and buy a present for my aunt.” Your grandfather asks: „Wohin will sie, und für wen ist das Geschenk?“', answer: Sie
      will zur Burg (zum Schloss). Das Geschenk ist für ihre Tante., rubric: [Sie will zur Burg (zum Schloss), Das Geschenk ist für ihre Tante], lines: 2}
  - {prompt: "“I don't want any lunch, thanks. My head hurts and I want to sleep.” Your grandfather asks: „Was fehlt ihr, und was möchte sie?“", answer: Sie hat Kopfschmerzen.
      Sie möchte schlafen., rubric: [Sie hat Kopfschmerzen, Sie möchte schlafen], lines: 2}
  - {prompt: '“I play the violin, and I go riding twice a week. My horse is brown.” Your grandfather asks: „Welches Instrument spielt sie, und wie oft reitet sie?“', answer: Sie
      spielt Geige. Sie reitet zweimal pro Woche., rubric: [Sie spielt Geige, Sie reitet zweimal pro Woche], lines: 2}
  - {prompt: "“Your dog is sweet, but I'm afraid of him. At home we only have a rabbit.” Your grandfather asks: „Was hat sie denn, und hat sie ein Haustier?“", answer: Sie
      hat Angst vor dem Hund. Sie hat ein Kaninchen., rubric: [Sie hat Angst vor dem Hund, Sie hat ein Kaninchen], lines: 2}
  countries: de
- id: phrases
  stem: You are in England with your family. Choose what you say for them.
  pick: 3
  parts:
  - {prompt: '„Frag, was das kostet.“', right: 'How much is it?', wrong: ['How many are there?', 'How old is it?']}
  - {prompt: '„Frag, wo der Bahnhof ist.“', right: 'Where is the station?', wrong: ['Who is at the station?', 'When is the next train?']}
  - {prompt: „Bitte um die Speisekarte.“, right: 'Can we have the menu?', wrong: ['Can we have the map?', 'Can we have the card?']}
  - {prompt: '„Frag, wie spät es ist.“', right: 'What time is it?', wrong: ['Are we too late?', 'How long is it?']}
  - {prompt: '„Sag, dass ich Pommes möchte.“', right: She'd like chips., wrong: [She'd like apples., She'd like crisps.]}
  - {prompt: '„Frag, ob der Platz frei ist.“', right: 'Is anyone sitting here?', wrong: ['Is the ticket free?', 'Is this the right place?']}
  - {prompt: '„Sag, dass wir hier nicht parken dürfen.“', right: We mustn't park here., wrong: [We needn't park here., We want to park here.]}
  - {prompt: '„Sag, dass mein Handy weg ist.“', right: She can't find her phone., wrong: [She can't find her way., She can't move her hand.]}
  - {prompt: '„Bitte ihn, langsamer zu sprechen.“', right: 'Can you speak more slowly?', wrong: ['Can you speak for longer?', 'Can you speak more quietly?']}
  - {prompt: '„Frag, wer das ist.“', right: 'Who is that?', wrong: ['Where is that?', 'How is that?']}
  - {prompt: '„Sag, dass wir zahlen wollen.“', right: We'd like to pay., wrong: [We'd like to count., We'd like to order.]}
  - {prompt: '„Sag, dass wir um halb acht kommen.“', right: We can come at 7.30., wrong: [We can come at 8.30., We can come at 8.00.]}
  countries: de
- id: message_a1
  type: justify
  bloom: Create
  grades: [5, 6]
  reveals: [message]
  prompt: |-
    Your friend Jo speaks no German and asks about the school party. Write Jo a message in English. Explain when and where it is, what you can do there, and what to bring. Do not translate word for word.

    „Unser Schulfest steigt am Samstag um 14 Uhr auf dem Schulhof. Ihr könnt Fußball spielen und tanzen. Die Schule wird dieses Jahr 50 Jahre alt. Kuchen gibt es genug, aber bringt bitte eine Tasse mit. Parkplätze sind knapp.“
  answer: Hi Jo, the school party is on Saturday at two, in the school yard. You can play football and dance there. Please bring a cup. See you, Alex
  rubric:
  - Saturday at two, in the school yard
  - Football and dancing
  - A cup
  - A message to Jo, with nothing that was not asked for
  - {text: The English is easy to understand and mostly correct, points: 2}
  lines: 7
  countries: de
- id: message_a2
  type: justify
  bloom: Create
  grades: [5, 6]
  reveals: [message]
  prompt: |-
    Your friend Jo speaks no German and asks about the class trip. Write Jo a message in English. Explain where you go, when and where you meet, and what to bring. Do not translate word for word.

    „Am Donnerstag besucht die Klasse einen Bauernhof. Er gehört seit 100 Jahren der Familie Kruse. Wir treffen uns um 8 Uhr an der Bushaltestelle. Bitte bringt alte Schuhe und etwas zu trinken mit. Frau Roth begleitet uns.“
  answer: Hi Jo, our trip is to a farm. We meet on Thursday at eight, at the bus stop. Please bring old shoes and a drink. See you, Alex
  rubric:
  - A farm
  - Thursday at eight, at the bus stop
  - Old shoes and a drink
  - A message to Jo, with nothing that was not asked for
  - {text: The English is easy to understand and mostly correct, points: 2}
  lines: 7
  countries: de
- id: message_a3
  type: justify
  bloom: Create
  grades: [5, 6]
  reveals: [message]
  prompt: |-
    Your friend Jo speaks no German and asks about the cooking course. Write Jo a message in English. Explain when it is, what you make, and what it costs. Do not translate word for word.

    „Kochkurs für Kinder! Jeden Mittwoch um 16 Uhr machen wir Pizza und Obstsalat. Unsere Küche ist ganz neu. Ein Nachmittag kostet 3 Euro. Kursleiter Jan hat früher in einem Hotel gearbeitet.“
  answer: Hi Jo, the cooking course is every Wednesday at four. We make pizza and fruit salad. One afternoon is three euros. Do you want to come? Alex
  rubric:
  - Every Wednesday at four
  - Pizza and fruit salad
  - Three euros an afternoon
  - A message to Jo, with nothing that was not asked for
  - {text: The English is easy to understand and mostly correct, points: 2}
  lines: 7
  countries: de
- id: message_b1
  type: justify
  bloom: Create
  grades: [7, 8]
  reveals: [message]
  prompt: |-
    Your friend Jo speaks no German and asks about the climbing park. Write Jo a message in English. Explain who may climb, what to wear, and what happens in bad weather. Do not translate word for word.

    „Der Kletterwald wurde 2015 eröffnet und bietet acht Strecken. Klettern darf, wer mindestens zwölf Jahre alt ist und die Unterschrift der Eltern mitbringt. Feste Schuhe und lange Hosen sind Pflicht. Bei Regen bleibt der Park offen, bei Gewitter wird er geschlossen. Am Kiosk gibt es Eis aus der Region.“
  answer: Hi Jo, you can climb if you are at least twelve and your parents sign a form. You must wear strong shoes and long trousers. The park stays open in the rain, but it
    closes in a thunderstorm. Shall we go? Alex
  rubric:
  - "From twelve, with the parents' signature"
  - Strong shoes and long trousers
  - Open in rain, closed in a thunderstorm
  - A message to Jo, with nothing that was not asked for
  - {text: The English is easy to understand and mostly correct, points: 2}
  lines: 7
  countries: de
- id: message_b2
  type: justify
  bloom: Create
  grades: [7, 8]
  reveals: [message]
  prompt: |-
    Your friend Jo speaks no German and asks about the youth hostel. Write Jo a message in English. Explain the meal times, the rules for the night, and what to do before leaving. Do not translate word for word.

    „Willkommen in unserer Burg aus dem 14. Jahrhundert! Frühstück gibt es von 7 bis 9 Uhr, Abendessen um 18 Uhr. Ab 22 Uhr gilt Nachtruhe, dann wird auch die Haustür abgeschlossen. Vor der Abreise bitte das Zimmer fegen und den Schlüssel abgeben. Postkarten verkauft die Rezeption.“
  answer: Hi Jo, breakfast is from seven to nine, and dinner is at six. After ten we must be quiet, and they lock the front door. Before we leave, we have to sweep the room
    and give back the key. Alex
  rubric:
  - Breakfast from seven to nine, dinner at six
  - Quiet from ten, and the door is locked
  - Sweep the room and return the key
  - A message to Jo, with nothing that was not asked for
  - {text: The English is easy to understand and mostly correct, points: 2}
  lines: 7
  countries: de
- id: message_b3
  type: justify
  bloom: Create
  grades: [7, 8]
  reveals: [message]
  prompt: |-
    Your friend Jo speaks no German and asks about the photo contest. Write Jo a message in English. Explain the topic, how to take part, and the prize. Do not translate word for word.

    „Zum zehnten Mal sucht die Stadtbücherei das beste Foto. Das Thema lautet diesmal ‚Tiere in der Stadt‘. Schickt höchstens zwei Bilder bis zum 30. Mai per E-Mail. Im letzten Jahr gab es über 200 Einsendungen. Wer gewinnt, erhält eine Kamera und zwei Zookarten.“
  answer: Hi Jo, the topic of the contest is animals in the city. You can send one or two photos by email, but you must do it by 30 May. The winner gets a camera and two zoo
    tickets. Good luck! Alex
  rubric:
  - Animals in the city
  - Up to two photos, by email, by 30 May
  - A camera and two zoo tickets
  - A message to Jo, with nothing that was not asked for
  - {text: The English is easy to understand and mostly correct, points: 2}
  lines: 7
  countries: de
- id: message_c1
  type: justify
  bloom: Create
  grades: [9, 12]
  reveals: [message]
  prompt: |-
    Your friend Jo speaks no German and asks about volunteering at the festival. Write Jo a message in English. Explain the tasks, the conditions, and what helpers get. Do not translate word for word.

    „Das Seefestival, das einst als kleine Gartenparty begann, sucht Freiwillige. Sie kontrollieren Eintrittskarten und betreuen die Bands. Voraussetzung sind ein Mindestalter von 16 Jahren und die Bereitschaft, drei Schichten zu übernehmen. Ein Lohn wird nicht gezahlt, dafür sind Eintritt und Verpflegung frei. Der Bürgermeister lobte das Fest als Aushängeschild der Region.“
  answer: "Hi Jo, volunteers at the festival check tickets and look after the bands. You have to be at least sixteen and work three shifts. You won't be paid, but you get in\
    \ for free and don't pay for meals. Shall we apply? Alex"
  rubric:
  - Checking tickets and looking after bands
  - At least sixteen, and three shifts
  - No pay, but free entry and meals
  - A message to Jo, with nothing that was not asked for
  - {text: The English is easy to understand and mostly correct, points: 2}
  lines: 7
  countries: de
- id: message_c2
  type: justify
  bloom: Create
  grades: [9, 12]
  reveals: [message]
  prompt: |-
    Your friend Jo speaks no German and asks about your school's phone rules. Write Jo a message in English. Explain the rule, the reasons for it, and what critics say. Do not translate word for word.

    „Seit Februar müssen Handys an der Lindenschule bis Unterrichtsschluss im Schließfach bleiben. Die Schulleitung begründet das mit ständiger Ablenkung und heimlich aufgenommenen Videos. Die Fächer lieferte eine Firma aus dem Nachbarort. Die Schülervertretung hält dagegen, so lerne niemand einen vernünftigen Umgang mit dem Gerät. Außerdem sei sie nicht gefragt worden.“
  answer: "Hi Jo, phones have to stay in our lockers until lessons end. The school says that they distracted us and that people were filmed secretly. The student council argues\
    \ that we won't learn to use phones sensibly, and that nobody asked them. Alex"
  rubric:
  - Phones stay in lockers until lessons end
  - Distraction and secret videos
  - No sensible use is learned, and students were not asked
  - A message to Jo, with nothing that was not asked for
  - {text: The English is easy to understand and mostly correct, points: 2}
  lines: 7
  countries: de
- id: message_c3
  type: justify
  bloom: Create
  grades: [9, 12]
  reveals: [message]
  prompt: |-
    Your friend Jo speaks no German and asks about a project against food waste. Write Jo a message in English. Explain how it works, its rules, and its main problem. Do not translate word for word.

    „Vor dem Rathaus, das gerade renoviert wird, steht ein öffentlicher Kühlschrank. Wer Lebensmittel übrig hat, legt sie hinein, und jeder darf sich kostenlos bedienen. Rohes Fleisch und geöffnete Packungen sind tabu. Die Idee hatte eine Studentin. Sorgen bereitet dem Verein, dass sich kaum Freiwillige für die tägliche Reinigung finden.“
  answer: "Hi Jo, our town has a public fridge. People put in food they don't need, and anyone can take it for free. Raw meat and open packets are not allowed. The main problem\
    \ is that there are too few volunteers to clean it every day. Alex"
  rubric:
  - People leave spare food, which anyone can take free
  - No raw meat or open packets
  - Too few volunteers for cleaning
  - A message to Jo, with nothing that was not asked for
  - {text: The English is easy to understand and mostly correct, points: 2}
  lines: 7
  countries: de
