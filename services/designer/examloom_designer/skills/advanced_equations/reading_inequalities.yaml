title:
  de: Ungleichungen darstellen
  en: Writing and graphing inequalities
  en-GB: Inequalities and number lines
  pt: Desigualdades na reta numérica
subject: math
concepts: [inequalities]
grades: [6, 10]
codes: [6.EE.B.5, 6.EE.B.8, BY-GYM-M8-2-4, ENG-KS3-A-3]
---
as_inequality:
  de: Gib die passende Ungleichung für $x$ an.
  en: Give the inequality for $x$.
  pt: Indique a desigualdade para $x$.
limits:
  riders:
    de: "Eine Führung findet statt, wenn die Zahl $x$ der Gäste mindestens {bound} ist."
    en: "A tour takes place if the number of guests, $x$, is at least {bound}."
    pt: "Um passeio acontece se o número $x$ de visitantes for no mínimo {bound}."
  lift:
    de: "In einem Aufzug darf die Zahl $x$ der Personen höchstens {bound} sein."
    en: "The number of people in an elevator, $x$, may be at most {bound}."
    en-GB: "The number of people in a lift, $x$, may be at most {bound}."
    pt: "O número $x$ de pessoas em um elevador pode ser no máximo {bound}."
  age:
    de: "Der Eintritt ist frei, wenn das Alter $x$ unter {bound} Jahren liegt."
    en: "Entry is free if a child’s age, $x$, is under {bound} years."
    pt: "A entrada é gratuita se a idade $x$ for inferior a {bound} anos."
  points:
    de: "Für den Sieg muss die Punktzahl $x$ größer als {bound} sein."
    en: "To win, a team’s score, $x$, must be more than {bound}."
    pt: "Para vencer, a pontuação $x$ deve ser maior que {bound}."
amounts:
  parcel:
    de: "Ein Paket wiegt $x$ Kilogramm. Es wiegt {limit} {bound} Kilogramm."
    en: "A package weighs $x$ kilograms. It weighs {limit} {bound} kilograms."
    pt: "Um pacote tem $x$ quilogramas. Ele tem {limit} {bound} quilogramas."
  wait:
    de: "Die Wartezeit beträgt $x$ Minuten. Man wartet {limit} {bound} Minuten."
    en: "The wait for a bus is $x$ minutes. It lasts {limit} {bound} minutes."
    pt: "A espera por um ônibus é de $x$ minutos. Ela dura {limit} {bound} minutos."
words:
  w0:
    de: weniger als
    en: less than
    pt: menos de
  w1:
    de: mindestens
    en: at least
    pt: no mínimo
  w2:
    de: mehr als
    en: more than
    pt: mais de
  w3:
    de: höchstens
    en: at most
    pt: no máximo
counts:
  de: "Der Wert {bound} selbst gehört {closed:dazu|nicht dazu}."
  en: "The value {bound} itself is {closed:included|not included}."
  pt: "O valor {bound} {closed:está|não está} incluído."
shown:
  de: Gib die dargestellte Ungleichung für $x$ an.
  en: "Write the inequality for $x$ that {parts:the|each} number line shows."
  pt: Escreva a desigualdade em $x$ representada na reta.
show:
  de: "Stelle {claim} auf der Zahlengeraden dar."
  en: "Show {claim} on the number line."
  pt: "Represente {claim} na reta numérica."
show_it:
  de: Stelle deine Ungleichung auf der Zahlengeraden dar.
  en: Show your inequality on the number line.
  pt: Represente sua desigualdade na reta numérica.
among:
  de: "Welche dieser Zahlen erfüllen {claim}?"
  en: "Which of these numbers make {claim} true?"
  pt: "Quais destes números satisfazem {claim}?"
solves:
  de: "Die Zahl {number} erfüllt die Ungleichung {claim}."
  en: "The number {number} is a solution of {claim}."
  pt: "O número {number} é solução de {claim}."
compared:
  de: "Der Vergleich von {outcome} mit {limit} zeigt: Die Ungleichung ist {holds:erfüllt|nicht erfüllt}."
  en: "Comparing {outcome} with {limit} shows that the inequality is {holds:true|false}."
  pt: "Comparando {outcome} com {limit}, a desigualdade é {holds:verdadeira|falsa}."
greatest:
  de: "Welches ist die größte ganze Zahl, die {claim} erfüllt? Begründe, warum keine größere passt."
  en: "What is the greatest whole number that makes {claim} true? Explain why no greater one works."
  pt: "Qual é o maior número inteiro que satisfaz {claim}? Explique por que nenhum maior serve."
grows:
  de: Für größere Zahlen wird die linke Seite noch größer.
  en: Greater numbers make the left side greater still.
  pt: Números maiores tornam o primeiro membro ainda maior.
greatest_is:
  de: "Die größte passende Zahl ist {answer}."
  en: "The greatest such number is {answer}."
  pt: "O maior número é {answer}."
