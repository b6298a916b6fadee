title:
  de: Arithmetische Folgen
  en: Arithmetic sequences
  en-GB: Linear sequences
  pt: Progressões aritméticas
subject: math
concepts: [arithmetic_sequences, patterns]
grades: [5, 12]
codes: [HSF-IF.A.3, HSF-BF.A.2, HSF-LE.A.2, EF07MA15, EF07MA16, EM13MAT507, ENG-Y6-AL-2, ENG-KS3-A-14, ENG-KS3-A-15]
---
start:
  de: "Eine Folge beginnt mit {terms} und geht in gleichen Schritten weiter."
  en: "A sequence starts {terms} and goes on in equal steps."
  pt: "Uma sequência começa com {terms} e continua em passos iguais."
difference:
  de: "Schrittweite:"
  en: "Common difference:"
  pt: "Diferença entre termos vizinhos:"
far_term:
  de: "{start} Welche Zahl steht an der Stelle {n}?"
  en: "{start} What is term number {n}?"
  pt: "{start} Qual é o termo de posição {n}?"
rule:
  de: "{start} Wie lautet der vereinfachte Term für die Zahl an der Stelle $n$?"
  en: "{start} What is the $n$th term, in simplest form?"
  pt: "{start} Qual é a expressão simplificada do termo de posição $n$?"
same:
  de: "{start} Welche Terme liefern die Zahl an der Stelle $n$?"
  en: "{start} Which expressions give the $n$th term?"
  pt: "{start} Quais expressões dão o termo de posição $n$?"
first_terms:
  de: "Die Zahl an der Stelle $n$ einer Folge ist {whole}. Gib die ersten drei Zahlen der Folge an."
  en: "The $n$th term of a sequence is {whole}. Write the first three terms."
  pt: "O termo de posição $n$ de uma sequência é {whole}. Escreva os três primeiros termos."
belongs:
  de: "Setzt man die Folge {terms} in gleichen Schritten fort, so kommt {number} darin vor."
  en: "If the sequence {terms} goes on in equal steps, {number} is one of its terms."
  pt: "Se a sequência {terms} continuar em passos iguais, {number} será um de seus termos."
whole_steps:
  de: "Der Abstand zur ersten Zahl ist {whole:ein|kein} Vielfaches der Schrittweite."
  en: "The distance from the first term {whole:is|is not} a whole number of steps."
  pt: "A distância ao primeiro termo {whole:é|não é} um múltiplo do passo."
rows:
  seats:
    text:
      de: "In einem Theater hat die erste Reihe {first} Plätze. Jede weitere Reihe hat {step} Plätze mehr als die vorige."
      en: "The first row of a theater has {first} seats. Each row has {step} more seats than the one before."
      en-GB: "The first row of a theatre has {first} seats. Each row has {step} more seats than the one before."
      pt: "A primeira fileira de um teatro tem {first} lugares. Cada fileira tem {step} lugares a mais que a anterior."
    ask:
      de: "Wie viele Plätze hat Reihe {n}?"
      en: "How many seats are in row {n}?"
      pt: "Quantos lugares tem a fileira {n}?"
    total:
      de: "Wie viele Plätze haben die ersten {n} Reihen zusammen?"
      en: "How many seats are in the first {n} rows altogether?"
      pt: "Quantos lugares há, ao todo, nas {n} primeiras fileiras?"
    which:
      de: "Welche Reihe hat {goal} Plätze?"
      en: "Which row has {goal} seats?"
      pt: "Qual fileira tem {goal} lugares?"
  practice:
    text:
      de: "Ein Chor probt in der ersten Woche {first} Minuten für ein Lied. Jede Woche kommen {step} Minuten dazu."
      en: "A choir spends {first} minutes on a song in the first week. Each week it spends {step} minutes more than the week before."
      pt: "Um coral ensaia uma música por {first} minutos na primeira semana. A cada semana, ensaia {step} minutos a mais."
    ask:
      de: "Wie viele Minuten sind es in Woche {n}?"
      en: "How many minutes does it spend in week {n}?"
      pt: "Quantos minutos ele ensaia na semana {n}?"
    total:
      de: "Wie viele Minuten sind es in den ersten {n} Wochen zusammen?"
      en: "How many minutes does it spend in the first {n} weeks altogether?"
      pt: "Quantos minutos ele ensaia, ao todo, nas {n} primeiras semanas?"
    which:
      de: "In welcher Woche sind es {goal} Minuten?"
      en: "In which week does it spend {goal} minutes?"
      pt: "Em qual semana ele ensaia {goal} minutos?"
mistakes:
  start_ignored:
    de: Die erste Zahl der Folge wird nicht berücksichtigt.
    en: The first term is ignored.
    pt: O primeiro termo é ignorado.
  start_multiplied:
    de: Die erste Zahl wird vervielfacht statt der Schrittweite.
    en: The first term is multiplied instead of the difference.
    pt: Multiplica-se o primeiro termo em vez da diferença.
  step_as_rule:
    de: Der Schritt zur nächsten Zahl wird für den Term gehalten.
    en: The step to the next term is taken for the position rule.
    pt: O passo até o termo seguinte é tomado como termo geral.
