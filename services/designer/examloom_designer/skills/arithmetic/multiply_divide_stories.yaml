title: {de: Sachaufgaben mit Mal und Geteilt, en: Multiplication and division stories, pt: Problemas de multiplicação e divisão}
subject: math
concepts: [word_problems, multiply_divide]
grades: [1, 6]
codes: [3.OA.A.3, 3.OA.D.8, 4.OA.A.1, 4.OA.A.2, 4.OA.A.3, BY-GS-M12-1.3-2, BY-GS-M12-1.3-5, BY-GS-M34-1.3-1,
  BY-GS-M34-1.3-2, BY-GS-M34-1.3-4, BY-GYM-M5-3.2-5, EF02MA07, EF03MA07, EF03MA08, EF04MA06, EF04MA07, EF05MA08,
  EF06MA03, ENG-Y2-MD-4, ENG-Y3-MD-3, ENG-Y4-MD-5, ENG-Y5-MD-10, ENG-Y5-MD-11, ENG-Y6-ASMD-8]
---
times:
  larger:
    de: "{who} hat {size} {things}. {other} hat {n}-mal so viele. Wie viele hat {other}?"
    en: "{who} has {size} {things}. {other} has {n} times as many. How many does {other} have?"
    pt: "{who} tem {size} {things}. {other} tem {n} vezes essa quantidade. Quantas {other} tem?"
  smaller:
    de: "{who} hat {total} {things}. Das sind {n}-mal so viele, wie {other} hat. Wie viele hat {other}?"
    en: "{who} has {total} {things}. That is {n} times as many as {other} has. How many does {other} have?"
    pt: "{who} tem {total} {things}. Isso é {n} vezes o que {other} tem. Quantas {other} tem?"
  factor:
    de: "{who} hat {total} {things}, {other} hat {size}. Wievielmal so viele wie {other} hat {who}?"
    en: "{who} has {total} {things} and {other} has {size}. How many times as many does {who} have?"
    pt: "{who} tem {total} {things} e {other} tem {size}. {who} tem quantas vezes a quantidade de {other}?"
  say_factor:
    de: "{who} hat {answer}-mal so viele."
    en: "{who} has {answer} times as many."
    pt: "{who} tem {answer} vezes essa quantidade."
some_used:
  de: "Einen Laden gibt es seit {age} Jahren. Heute bekommt er {n} Kartons mit je {size} {goods}. Er verkauft {used} dieser {goods}. Wie viele sind noch da?"
  en: "A shop opened {age} years ago. Today it gets {n} boxes of {size} {goods}. It sells {used} of the {goods}. How many are left?"
  pt: "Uma loja existe há {age} anos. Hoje recebeu {n} caixas com {size} {goods} cada. Vendeu {used} dessas {goods}. Quantas sobraram?"
left: {de: "Es sind noch {answer} {goods} da.", en: "{answer} {goods} are left.", pt: "Sobraram {answer} {goods}."}
outing:
  de: "{n} Kinder besuchen ein Museum. Das sind die Eintrittspreise."
  en: "{n} children visit a museum. These are the ticket prices."
  pt: "{n} crianças visitam um museu. Estes são os preços dos ingressos."
fares:
  adult: {de: Erwachsene, en: Adults, pt: Adultos}
  child: {de: Kinder, en: Children, pt: Crianças}
  senior: {de: Studierende, en: College students, en-GB: Students, pt: Universitários}
children_pay:
  de: Wie viel kostet der Eintritt für alle Kinder?
  en: How much do the children’s tickets cost in all?
  pt: Quanto custam os ingressos de todas as crianças?
change_left:
  de: "{m} Erwachsene gehen mit. Alle Karten werden zusammen mit {budget} bezahlt. Wie viel Geld gibt es zurück?"
  en: "{m} adults go with them. All the tickets are paid for with {budget}. How much change is there?"
  pt: "{m} adultos vão junto. Todos os ingressos são pagos com {budget}. Qual é o troco?"
change: {de: "Es gibt {answer} zurück.", en: "The change is {answer}.", pt: "O troco é de {answer}."}
