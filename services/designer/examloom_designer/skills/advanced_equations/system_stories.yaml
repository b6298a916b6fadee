title:
  de: Sachaufgaben mit Gleichungssystemen
  en: Word problems with two unknowns
  pt: Problemas com sistemas de equações
subject: math
concepts: [linear_systems]
grades: [8, 12]
codes: [8.EE.C.8c, HSA-CED.A.3, BY-GYM-M8-6-1, EF08MA08, EM13MAT301]
---
let:
  all: "{unknowns}."
which:
  de: "{text} {unknowns}. Welches Gleichungssystem passt?"
  en: "{text} {unknowns}. Which pair of equations fits?"
  pt: "{text} {unknowns}. Qual sistema representa a situação?"
write:
  de: "{unknowns}. Stelle ein Gleichungssystem auf."
  en: "{unknowns}. Write two equations."
  pt: "{unknowns}. Escreva um sistema de equações."
on_your_own:
  de: "{text} {ask} Löse mit einem Gleichungssystem."
  en: "{text} {ask} Write two equations and solve them."
  pt: "{text} {ask} Resolva com um sistema de equações."
modelled:
  de: Variablen festgelegt und passendes Gleichungssystem aufgestellt
  en: Defines the unknowns and writes two equations that fit
  pt: Define as incógnitas e escreve um sistema adequado
rooms:
  text:
    de: "Eine Jugendherberge hat {count} Zimmer mit insgesamt {total} Betten. Die großen Zimmer haben {high} Betten, die kleinen {low}."
    en: "A hostel has {count} rooms with {total} beds in all. The large rooms have {high} beds and the small rooms have {low}."
    pt: "Uma pousada tem {count} quartos, com {total} camas ao todo. Os quartos grandes têm {high} camas e os pequenos, {low}."
  let:
    de: Es gibt $x$ große und $y$ kleine Zimmer
    en: There are $x$ large rooms and $y$ small rooms
    pt: Há $x$ quartos grandes e $y$ pequenos
  ask:
    de: Wie viele große und wie viele kleine Zimmer gibt es?
    en: How many large and how many small rooms are there?
    pt: Quantos são os quartos grandes e quantos são os pequenos?
  answer:
    de: "Es gibt {first_value} große und {second_value} kleine Zimmer."
    en: "There are {first_value} large and {second_value} small rooms."
    pt: "Há {first_value} quartos grandes e {second_value} pequenos."
tickets:
  text:
    de: "Für ein Schulkonzert werden {count} Karten für insgesamt {total} verkauft. Erwachsene zahlen {high}, Kinder {low}."
    en: "A school sells {count} concert tickets for a total of {total}. Adults pay {high} and children pay {low}."
    pt: "Uma escola vende {count} ingressos para um show e arrecada {total}. Adultos pagam {high} e crianças, {low}."
  let:
    de: Es sind $x$ Karten für Erwachsene und $y$ für Kinder
    en: There are $x$ adult tickets and $y$ child tickets
    pt: São $x$ ingressos de adulto e $y$ de criança
  ask:
    de: Wie viele Karten gehen an Erwachsene, wie viele an Kinder?
    en: How many adult tickets and how many child tickets are sold?
    pt: Quantos ingressos de adulto e quantos de criança são vendidos?
  answer:
    de: "Es sind {first_value} Karten für Erwachsene und {second_value} für Kinder."
    en: "The school sells {first_value} adult tickets and {second_value} child tickets."
    pt: "São {first_value} ingressos de adulto e {second_value} de criança."
quiz:
  text:
    de: "Ein Quiz hat {count} Fragen und insgesamt {total} Punkte. Schwere Fragen zählen {high} Punkte, leichte {low} Punkte."
    en: "A quiz has {count} questions worth {total} points in all. Hard questions are worth {high} points and easy ones {low} points."
    pt: "Uma gincana tem {count} perguntas, que valem {total} pontos ao todo. As difíceis valem {high} pontos e as fáceis, {low}."
  let:
    de: Es gibt $x$ schwere und $y$ leichte Fragen
    en: There are $x$ hard questions and $y$ easy ones
    pt: Há $x$ perguntas difíceis e $y$ fáceis
  ask:
    de: Wie viele Fragen sind schwer, wie viele leicht?
    en: How many questions are hard, and how many are easy?
    pt: Quantas perguntas são difíceis e quantas são fáceis?
  answer:
    de: "Es gibt {first_value} schwere und {second_value} leichte Fragen."
    en: "There are {first_value} hard and {second_value} easy questions."
    pt: "Há {first_value} perguntas difíceis e {second_value} fáceis."
zoo:
  text:
    de: "Im Zoo zahlen {a} Erwachsene und {b} Kinder zusammen {one}. Für {c} Erwachsene und {d} Kinder kostet der Eintritt {two}."
    en: "At a zoo, {a} adults and {b} children pay {one} in all. For {c} adults and {d} children the cost is {two}."
    pt: "No zoológico, {a} adultos e {b} crianças pagam {one} ao todo. Para {c} adultos e {d} crianças, o total é {two}."
  let:
    de: Der Preis für Erwachsene ist $x$, der für Kinder $y$
    en: An adult ticket costs $x$ and a child ticket costs $y$
    pt: O ingresso de adulto custa $x$ e o de criança, $y$
  ask:
    de: Wie viel kostet eine Karte für Erwachsene, wie viel eine für Kinder?
    en: What is the price for an adult, and what is it for a child?
    pt: Quanto custa o ingresso de adulto e quanto custa o de criança?
  answer:
    de: "Erwachsene zahlen {first_value}, Kinder {second_value}."
    en: "An adult pays {first_value} and a child pays {second_value}."
    pt: "Um adulto paga {first_value} e uma criança, {second_value}."
stationery:
  text:
    de: "{who} zahlt für {a} Ordner und {b} Stifte {one}. {other} zahlt im selben Laden für {c} Ordner und {d} Stifte {two}."
    en: "{who} pays {one} for {a} binders and {b} pens. At the same shop, {other} pays {two} for {c} binders and {d} pens."
    pt: "{who} paga {one} por {a} pastas e {b} canetas. Na mesma loja, {other} paga {two} por {c} pastas e {d} canetas."
  let:
    de: Der Preis eines Ordners ist $x$, der eines Stifts $y$
    en: A binder costs $x$ and a pen costs $y$
    pt: Uma pasta custa $x$ e uma caneta, $y$
  ask:
    de: Wie viel kostet ein Ordner, wie viel ein Stift?
    en: What is the price of a binder, and of a pen?
    pt: Quanto custa uma pasta e quanto custa uma caneta?
  answer:
    de: "Ein Ordner kostet {first_value}, ein Stift {second_value}."
    en: "A binder costs {first_value} and a pen costs {second_value}."
    pt: "Uma pasta custa {first_value} e uma caneta, {second_value}."
numbers:
  text:
    de: "Die Summe zweier Zahlen ist {total}, ihre Differenz ist {gap}."
    en: "Two numbers have a sum of {total} and a difference of {gap}."
    pt: "A soma de dois números é {total} e a diferença entre eles é {gap}."
  let:
    de: Die größere Zahl ist $x$, die kleinere $y$
    en: The larger number is $x$ and the smaller is $y$
    pt: O número maior é $x$ e o menor, $y$
  ask:
    de: Wie heißt die größere, wie die kleinere Zahl?
    en: What is the larger number, and what is the smaller?
    pt: Qual é o número maior e qual é o menor?
  answer:
    de: "Die Zahlen sind {first_value} und {second_value}."
    en: "The numbers are {first_value} and {second_value}."
    pt: "Os números são {first_value} e {second_value}."
mistakes:
  totals_swapped:
    de: Die beiden Gesamtwerte sind vertauscht.
    en: The two totals are swapped.
    pt: Os dois totais estão trocados.
  roles_swapped:
    de: In einer Gleichung sind die Zahlen vor $x$ und $y$ vertauscht.
    en: In one equation the coefficients of $x$ and $y$ are swapped.
    pt: Em uma equação, os coeficientes de $x$ e $y$ estão trocados.
  operation:
    de: Es wird subtrahiert, obwohl eine Summe gegeben ist.
    en: A difference is written where a total is given.
    pt: Escreve-se uma diferença onde é dado um total.
