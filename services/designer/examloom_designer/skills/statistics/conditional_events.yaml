title: {de: Bedingte Wahrscheinlichkeit, en: Conditional probability, pt: Probabilidade condicional}
subject: math
concepts: [conditional_probability]
grades: [9, 12]
codes: [HSS-CP.A.2, HSS-CP.A.3, HSS-CP.A.4, HSS-CP.B.6, EF09MA20, EM13MAT312]
---
given_a:
  de: "Eine zufällig ausgewählte Person {a}. Mit welcher Wahrscheinlichkeit gilt dann auch: Sie {b}?"
  en: "A person picked at random {a}. Given this, what is the probability that the person also {b}?"
  pt: "Sabe-se que uma pessoa sorteada {a}. Qual é a probabilidade de ser alguém que também {b}?"
given_b:
  de: "Eine zufällig ausgewählte Person {b}. Mit welcher Wahrscheinlichkeit gilt dann auch: Sie {a}?"
  en: "A person picked at random {b}. Given this, what is the probability that the person also {a}?"
  pt: "Sabe-se que uma pessoa sorteada {b}. Qual é a probabilidade de ser alguém que também {a}?"
independent:
  de: "Die Ereignisse ‚{a}‘ und ‚{b}‘ sind stochastisch unabhängig."
  en: "The events ‘{a}’ and ‘{b}’ are independent."
  pt: "Os eventos ‘{a}’ e ‘{b}’ são independentes."
among: {de: "„{b}“ unter der Bedingung „{a}“:", en: "“{b}”, given “{a}”:", pt: "“{b}”, dado que “{a}”:"}
overall: {de: "Ohne Bedingung:", en: "With no condition:", pt: "Sem condição:"}
agree:
  de: "Die Werte sind {same:gleich|verschieden}, die Ereignisse also {same:unabhängig|abhängig}."
  en: "The values are {same:equal|different}, so the events are {same:independent|not independent}."
  pt: "Os valores são {same:iguais|diferentes}; logo, os eventos são {same:independentes|dependentes}."
sources:
  machines:
    text:
      de: "Maschine A stellt {part} aller Teile her, Maschine B den Rest. Bei A sind {p} der Teile fehlerhaft, bei B {q}."
      en: "Machine A makes {part} of all parts, and Machine B makes the rest. Of the parts from A, {p} are faulty; of those from B, {q}."
      pt: "A máquina A produz {part} das peças, e a máquina B, o restante. São defeituosas {p} das peças de A e {q} das peças de B."
    total:
      de: "Mit welcher Wahrscheinlichkeit ist ein zufällig gewähltes Teil fehlerhaft?"
      en: "What is the probability that a part picked at random is faulty?"
      pt: "Qual é a probabilidade de uma peça sorteada ser defeituosa?"
    back:
      de: "Ein Teil ist fehlerhaft. Mit welcher Wahrscheinlichkeit stammt es von A?"
      en: "A part is faulty. What is the probability that it came from A?"
      pt: "Uma peça é defeituosa. Qual é a probabilidade de ter vindo de A?"
  parcels:
    text:
      de: "Ein Laden verschickt {part} seiner Pakete mit Dienst A, den Rest mit Dienst B. Bei A kommen {p} der Pakete zu spät, bei B {q}."
      en: "A shop sends {part} of its orders with Carrier A and the rest with Carrier B. With A, {p} arrive late; with B, {q}."
      pt: "Uma loja envia {part} dos pedidos pela transportadora A e o restante pela B. Atrasam {p} dos pedidos de A e {q} dos de B."
    total:
      de: "Mit welcher Wahrscheinlichkeit kommt ein zufällig gewähltes Paket zu spät?"
      en: "What is the probability that an order picked at random arrives late?"
      pt: "Qual é a probabilidade de um pedido sorteado atrasar?"
    back:
      de: "Ein Paket kommt zu spät. Mit welcher Wahrscheinlichkeit wurde es mit A verschickt?"
      en: "An order arrives late. What is the probability that it went with A?"
      pt: "Um pedido atrasou. Qual é a probabilidade de ter ido pela transportadora A?"
rounded:
  de: "{question} Gib eine Dezimalzahl an und runde auf zwei Nachkommastellen."
  en: "{question} Round to two decimal places."
  pt: "{question} Arredonde para duas casas decimais."
mistakes:
  reversed:
    de: Bedingung und Ereignis werden vertauscht.
    en: The condition and the event are swapped.
    pt: Trocam-se a condição e o evento.
  unconditional: {de: Die Bedingung wird nicht beachtet., en: The condition is ignored., pt: A condição é ignorada.}
  opposite:
    de: Das ist die Wahrscheinlichkeit des Gegenereignisses.
    en: This is the probability of the complement.
    pt: Essa é a probabilidade do evento complementar.
